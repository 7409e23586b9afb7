//! Named saves, which lie in `saves/` under the project's root.

use std::path::{Path, PathBuf};

use crate::workbench::{Notice, Record, Workbench};

pub const QUICK: &str = "quick";

/// A name that any file system takes.
pub fn safe_name(name: &str) -> String {
    name.trim().chars().take(80).map(|c| if c.is_alphanumeric() || " -_".contains(c) { c } else { '_' }).collect()
}

pub fn path(root: &Path, name: &str) -> PathBuf {
    let name = safe_name(name);
    // On Windows these are devices, whatever follows the dot.
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let mark = if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*stem) { "_" } else { "" };
    root.join("saves").join(format!("{}{mark}.json", if name.is_empty() { QUICK } else { &name }))
}

pub fn save(bench: &Workbench, name: &str) -> Notice {
    let path = path(&bench.root, name);
    let shown = path.strip_prefix(&bench.root).unwrap_or(&path).display();
    match bench.fight.as_ref().map(|fight| Record::of(fight).write(&path)) {
        Some(Ok(())) => Notice::Done(format!("Saved as {shown}")),
        Some(Err(error)) => Notice::Declined(format!("Cannot write {shown}: {error}.")),
        None => Notice::Declined("No fight is running.".into()),
    }
}
