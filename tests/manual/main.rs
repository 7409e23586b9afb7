//! What a newcomer meets: the manual's examples, new projects, editor support and the embedding example.

mod editor;
mod embedding;
mod pages;
mod projects;
#[allow(dead_code)]
#[path = "../suite/support.rs"]
mod support;

use std::collections::BTreeMap;
use std::path::Path;

use support::{Folder, Output};

fn new_project() -> Folder {
    let folder = Folder::new(&[]);
    succeed(&folder, &["init", "."]);
    folder
}

#[track_caller]
fn succeed(folder: &Folder, arguments: &[&str]) -> Output {
    let output = folder.pell(arguments);
    assert_eq!(output.status, 0, "pell {}:\n{}{}", arguments.join(" "), output.stdout, output.stderr);
    output
}

/// The text of every file under a folder, by its path from there.
fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        (path, String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).replace("\r\n", "\n"))
    };
    files.map(read).collect()
}
