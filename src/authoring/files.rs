//! Writing several new files as one: all of them or none, and never over what is there.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use include_dir::Dir;

use super::{Error, Files};

/// The files of a built-in folder. `dot_` in a name stands for a dot, so that Git and Cargo pass it by.
pub fn unpack(dir: &Dir) -> Files {
    let text = |file: &include_dir::File| {
        let path = file.path().to_string_lossy().replace('\\', "/").replace("dot_", ".");
        (path, file.contents_utf8().unwrap_or_default().replace("\r\n", "\n"))
    };
    dir.files().map(text).chain(dir.dirs().flat_map(unpack)).collect()
}

/// A link counts, even one that leads nowhere.
pub fn exists(root: &Path, path: &str) -> bool {
    root.join(path).symlink_metadata().is_ok()
}

/// Gives their paths.
pub fn create_all(root: &Path, files: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<Vec<String>, Error> {
    if let Some(path) = files.keys().find(|path| exists(root, path)) {
        return Err(Error::Refused(format!("{path} is in the way; nothing was written, so move it and try again")));
    }
    let mut made = Vec::new();
    for (path, contents) in files {
        if let Err(source) = create(&root.join(path), contents.as_ref(), &mut made) {
            made.iter().rev().for_each(|it| drop(fs::remove_file(it).or_else(|_| fs::remove_dir(it))));
            return Err(Error::Write { path: path.clone(), source });
        }
    }
    Ok(files.keys().cloned().collect())
}

/// Notes in `made` each folder and file as it comes to be.
fn create(path: &Path, contents: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let missing: Vec<_> = path.ancestors().skip(1).take_while(|it| !it.exists() && *it != Path::new("")).collect();
    for folder in missing.into_iter().rev().filter(|it| it.file_name().is_some() && !it.exists()) {
        fs::create_dir(folder)?;
        made.push(folder.into());
    }
    let mut file = fs::File::create_new(path)?;
    made.push(path.into());
    file.write_all(contents)
}
