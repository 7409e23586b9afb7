//! The small project in `yard/`, which most tests here start from.

use std::fs;
use std::path::Path;

use pell::{Error, Session};

use crate::support::{Folder, REPOSITORY, give};

pub const FIGHT: &str = "fight.yaml";
pub const PACK: &str = "content/yard/pack.yaml";
pub const THINGS: &str = "content/yard/things.yaml";
pub const SCRIPT: &str = "scripts/yard/hitter.lua";

/// A copy of it. Empty packs stand in for the built-in ones, which would take most of the time of each load.
pub fn yard() -> Folder {
    let (folder, repository) = (Folder::new(&[]), Path::new(REPOSITORY));
    for path in [FIGHT, PACK, THINGS, SCRIPT] {
        folder.write(path, &fs::read_to_string(repository.join("tests/trust/yard").join(path)).unwrap());
    }
    for pack in fs::read_dir(repository.join("content")).unwrap().flatten().filter(|it| it.path().is_dir()) {
        folder.write(&format!("content/{}/pack.yaml", pack.file_name().display()), "");
    }
    folder
}

pub fn edited(path: &str, old: &str, new: &str) -> Folder {
    let folder = yard();
    folder.replace(path, old, new);
    folder
}

/// The fight after one blow.
pub fn fight(folder: &Folder) -> Result<Session, Error> {
    let mut session = folder.start(FIGHT)?;
    give(&mut session, "H", "hitter a")?;
    Ok(session)
}

/// Why the fight cannot be had, with each problem as `file:line message`.
#[track_caller]
pub fn complaint(folder: &Folder) -> String {
    let problems = match fight(folder) {
        Ok(_) => return "nothing is wrong".into(),
        Err(Error::Content(problems)) => problems,
        Err(Error::Script(problem)) => vec![problem],
        Err(error) => panic!("no file is blamed for: {error}"),
    };
    let line = |problem: &pell::Problem| {
        let at = problem.location.as_ref().unwrap_or_else(|| panic!("no file is blamed for: {problem}"));
        format!("{}:{} {}\n", at.file.rsplit('/').next().unwrap(), at.line, problem.message)
    };
    problems.iter().map(line).collect()
}
