//! Which folder is the project.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::content::File;

/// The nearest folder at or above `start` that has packs, as a path from `start`.
pub fn find_root(start: &Path) -> Option<PathBuf> {
    let levels = start.canonicalize().ok()?.ancestors().position(has_packs)?;
    Some((0..levels).fold(start.to_path_buf(), |path, _| path.join("..")))
}

/// Refuses a folder that was named as a project and is none, as it would silently stand for the built-in packs.
pub fn check_root(folder: &Path) -> Result<(), String> {
    let shown = folder.display();
    if !folder.is_dir() {
        return Err(format!("{shown} is not a folder"));
    } else if folder.join("content").is_dir() || has_packs(folder) {
        return Ok(());
    }
    match find_root(folder).and_then(|root| root.canonicalize().ok()) {
        Some(root) => Err(format!("{shown} is only a part of a project; did you mean {}?", root.display())),
        None if ["scripts", "tests"].iter().any(|it| folder.join(it).is_dir()) || has_scenario(folder) => Ok(()),
        None => Err(format!("{shown} is not a project; name the folder that holds content/, or run `pell init` there")),
    }
}

/// Folders called `content` and `scripts` are common, so what is in them counts too.
fn has_packs(folder: &Path) -> bool {
    let holds = |name: &str, extensions: &[&str]| {
        let files = WalkDir::new(folder.join(name)).min_depth(2).max_depth(4).into_iter().flatten();
        files.into_iter().any(|file| has_extension(file.path(), extensions))
    };
    folder.join(".pell").is_dir() || holds("content", &["yaml", "yml"]) || holds("scripts", &["lua"])
}

fn has_scenario(folder: &Path) -> bool {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files = paths.filter(|path| has_extension(path, &["yaml", "yml"])).flat_map(|path| File::read(&path, ""));
    files.any(|file| file.text.contains("ruleset:"))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}
