//! Finding the project, and the project's own names before the built-in ones.

use crate::support::{DUEL, Folder, assert_holds, pell_in};

const SLIP: (&str, &str) = ("content/mine/deep/a.yaml", "wepon: {stick: {}}");

#[test]
fn a_command_in_a_subfolder_finds_the_project_above_it() {
    let folder = Folder::new(&[SLIP, ("notes/old/plan.txt", ""), ("tests/duel.yaml", DUEL)]);
    for inside in ["content", "content/mine/deep", "notes/old", "tests"] {
        let output = pell_in(&folder.path(inside), &["check"]);
        assert_eq!(output.status, 1, "{inside}");
        assert_holds(&output.stderr, "content/mine/deep/a.yaml:1");
    }
    assert_holds(&pell_in(&folder.path("notes"), &["test"]).stdout, "1 passed");
}

#[test]
fn a_content_folder_of_something_else_is_no_project() {
    let folder = Folder::new(&[("content/posts/hello.md", ""), ("game/notes.txt", "")]);
    assert_eq!(pell_in(&folder.path("game"), &["copy", "melee"]).status, 0);
    assert!(folder.path("game/content/melee/pack.yaml").exists());
}

#[test]
fn a_folder_that_is_named_as_a_project_must_be_one() {
    let (project, other) = (Folder::new(&[SLIP, ("duel.yaml", DUEL)]), Folder::new(&[("notes.txt", "")]));
    for (folder, complaint) in [(other.root().into(), "is not a project"), (project.path("content"), "did you mean")] {
        let folder = folder.to_str().unwrap();
        for arguments in [&["check", "--root", folder][..], &["compare", "duel.yaml", "--against", folder]] {
            let output = project.pell(arguments);
            assert_eq!(output.status, 2, "{arguments:?}");
            assert_holds(&output.stderr, complaint);
        }
    }
}

#[test]
fn the_projects_own_scenario_and_ruleset_come_before_built_in_ones_of_that_name() {
    let folder = Folder::new(&[
        ("content/mine/pack.yaml", "pack: {mine: {requires: [core]}}\nruleset: {melee: {}}\nactor: {imp: {}}"),
        ("content/mine/scenarios/hallway.yaml", "ruleset: melee\nmap: i\nactors: {i: imp}"),
    ]);
    assert_eq!(folder.pell(&["run", "hallway", "--json"]).json()["actors"]["i"]["is"], "imp");
}
