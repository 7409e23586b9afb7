//! `pell bundle`. The window's tests cover what a playtester sees.

use std::fs;

use crate::support::{Folder, WEAPONS_SHEET, assert_holds, pell_in};

fn files_in(folder: &Folder, part: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(folder.path(part)).sort_by_file_name().into_iter().flatten();
    files.filter(|it| it.path().is_file()).map(|it| it.file_name().to_string_lossy().into()).collect()
}

#[test]
fn a_bundle_has_what_its_fights_need_and_nothing_private_and_keeps_its_recordings() {
    let folder = Folder::with_keep();
    for private in ["content/keep/budget.csv", "content/keep/plot.txt", "tests/a.yaml", "saves/quick.json"] {
        folder.write(private, "secret");
    }
    folder.write("content/keep/old.yaml", "actor: {ghost: {}}");
    assert_eq!(folder.pell(&["bundle", "out"]).status, 0);
    folder.write("out/recordings/one.json", "{}");
    fs::remove_file(folder.path("content/keep/old.yaml")).unwrap();
    assert_eq!(folder.pell(&["bundle", "out"]).status, 0);

    let program = format!("play{}", std::env::consts::EXE_SUFFIX);
    let content = ["tiles.png", "tiles.tsx", "foes.csv", "pack.yaml", "yard.tmx", "yard.yaml", "weapons.csv"];
    assert_eq!(files_in(&folder, "out"), [&content[..], &["pell-bundle.json", &program, "one.json"]].concat());
    assert_eq!(pell_in(&folder.path("out"), &["run", "yard"]).stdout, folder.pell(&["run", "yard"]).stdout);
}

#[test]
fn nothing_is_written_over_other_files_or_from_a_broken_project() {
    let folder = Folder::with_keep();
    folder.write("letters/a.txt", "Dear Sam");
    for (target, complaint) in
        [("letters", "has other files"), (".", "project's own files"), ("content/keep/out", "project's own")]
    {
        let output = folder.pell(&["bundle", target]);
        assert_eq!(output.status, 2);
        assert_holds(&output.stderr, complaint);
    }
    folder.replace(WEAPONS_SHEET, "2d4", "2x4");
    assert_eq!(folder.pell(&["bundle", "out"]).status, 1);
    assert_eq!((files_in(&folder, "letters").len(), folder.path("out").exists()), (1, false));
}
