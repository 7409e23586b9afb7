//! The folder of recent fights. Each has a file of its own, so that no fight and no window overwrites another's.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::save_files::safe_name;

const MOST_KEPT: usize = 30;

/// A played fight on disk.
#[derive(Clone, Debug, PartialEq)]
pub struct Recent {
    pub path: PathBuf,
    pub written_at: SystemTime,
}

impl Recent {
    pub fn at(path: PathBuf) -> Option<Self> {
        Some(Self { written_at: path.metadata().ok()?.modified().ok()?, path })
    }

    /// The name of its scenario.
    pub fn title(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem.split_once('+').map_or("An earlier fight", |(_, name)| name).into()
    }

    /// Deletes it, unless another window has written to it since it was listed.
    pub fn remove_if_unchanged(&self) {
        if Self::at(self.path.clone()).as_ref() == Some(self) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

pub fn path_for(memory: &Path, opened_at: SystemTime, scenario: &str) -> PathBuf {
    let nanoseconds = opened_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    let name: String = safe_name(scenario).chars().take(40).collect();
    memory.join("fights").join(format!("{nanoseconds}-{}+{name}.json", std::process::id()))
}

/// Newest first. Format 1 kept its last fight in `fight.json`, and one that did not load in `unloaded.json`.
pub fn list(memory: &Path) -> Vec<Recent> {
    let paths = fs::read_dir(memory.join("fights")).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "json"));
    let all = paths.chain(["fight.json", "unloaded.json"].map(|name| memory.join(name)));
    let mut fights: Vec<_> = all.filter_map(Recent::at).collect();
    fights.sort_by(|a, b| (b.written_at, &b.path).cmp(&(a.written_at, &a.path)));
    fights
}

pub fn remove_oldest(memory: &Path) {
    list(memory).iter().skip(MOST_KEPT).for_each(Recent::remove_if_unchanged);
}
