//! Finding the files of all packs, on disk and in the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::file::{composed, decode, pack_of};
use super::{File, Problem};

static BUILT_IN: [(&str, Dir); 2] = [
    ("content", include_dir!("$CARGO_MANIFEST_DIR/content")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
];

/// Read once, and shared by every version of the sources.
static BUILT_IN_FILES: LazyLock<Vec<Arc<File>>> =
    LazyLock::new(|| BUILT_IN.iter().flat_map(|(folder, dir)| built_in_files(folder, dir)).collect());

/// The files of all packs at one moment: the project's own, over those built into the binary.
#[derive(Default)]
pub struct Sources {
    pub files: BTreeMap<String, Arc<File>>,
    /// What lies in a pack's `templates/` folders, for `pell new` to copy. It is never loaded.
    pub templates: BTreeMap<String, Arc<File>>,
    /// The files that could not be read, by path.
    pub unreadable: Vec<(String, Problem)>,
}

impl Sources {
    /// A project pack with its own `pack.yaml` replaces the built-in pack of that name. One without lies over it
    /// file by file.
    pub fn read(root: Option<&Path>) -> Self {
        let mut sources = Self::default();
        if let Some(root) = root.and_then(|root| root.canonicalize().ok()) {
            for (folder, _) in &BUILT_IN {
                sources.read_folder(&root, folder);
            }
        }
        let own: BTreeSet<String> = sources.files.keys().map(|path| with_usual_extension(path)).collect();
        let replaced: BTreeSet<_> =
            own.iter().filter_map(|path| path.strip_prefix("content/")?.strip_suffix("/pack.yaml")).collect();
        let is_wanted =
            |file: &&Arc<File>| !own.contains(&file.path) && file.pack().is_some_and(|it| !replaced.contains(it));
        sources.files.extend(BUILT_IN_FILES.iter().filter(is_wanted).map(|file| (file.path.clone(), file.clone())));
        let is_template = |path: &String| path.split('/').nth(2) == Some("templates");
        sources.templates = sources.files.extract_if(.., |path, _| is_template(path)).collect();
        sources
    }

    /// Whether a pack is one of Pell's, and has not been replaced by one of the project's.
    pub fn is_built_in(&self, pack: &str) -> bool {
        self.files.get(&format!("content/{pack}/pack.yaml")).is_some_and(|file| file.built_in)
    }

    fn read_folder(&mut self, root: &Path, folder: &str) {
        if !root.join(folder).is_dir() {
            return;
        }
        let walk = walkdir::WalkDir::new(root.join(folder)).follow_links(true).sort_by_file_name();
        let mut walk = walk.into_iter().filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()));
        let mut linked_folder: Option<PathBuf> = None;
        while let Some(entry) = walk.next() {
            let path = entry.as_ref().map_or_else(|error| error.path().unwrap_or(root), |entry| entry.path());
            let parts: Vec<_> = path.strip_prefix(root).unwrap_or(path).iter().map(|it| it.to_string_lossy()).collect();
            let shown = composed(parts.join("/"));
            let fail = |message: &str| Err(Problem::at(&File::new(&shown, ""), 1, None, message));
            let (is_folder, is_link) = (path.is_dir(), path.is_symlink());
            let read = match (&entry, is_link.then(|| link_fault(path, root, linked_folder.as_deref())).flatten()) {
                // The walk gives a dangling link, such as an editor's lock, without asking the filter.
                _ if parts.iter().any(|part| is_litter(part)) || (!is_folder && !is_source(&shown)) => continue,
                (_, Some(fault)) => {
                    if is_folder && entry.is_ok() {
                        walk.skip_current_dir();
                    }
                    fail(fault)
                }
                (Err(error), _) if is_folder => fail(&format!("cannot read {shown}: {error}")),
                _ if is_folder => {
                    linked_folder = is_link.then(|| path.into()).or(linked_folder);
                    continue;
                }
                _ if pack_of(&shown).is_none() => {
                    fail(&format!("this file is in no pack; move it into {folder}/<pack>/"))
                }
                _ => File::read(path, &shown),
            };
            match read {
                Ok(file) => drop(self.files.insert(file.path.clone(), Arc::new(file))),
                Err(problem) => self.unreadable.push((shown, problem)),
            }
        }
    }
}

#[cfg(feature = "window")]
impl Sources {
    /// The paths that were edited, added or deleted between `older` and these.
    pub fn changes_since<'a>(&'a self, older: &'a Self) -> Vec<&'a str> {
        let edited = self.files.iter().filter(|(path, file)| older.files.get(*path) != Some(file));
        let deleted = older.files.iter().filter(|(path, _)| !self.files.contains_key(*path));
        edited.chain(deleted).map(|(path, _)| path.as_str()).collect()
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.files == other.files && self.unreadable == other.unreadable
    }
}

fn built_in_files(folder: &str, dir: &Dir) -> Vec<Arc<File>> {
    let files = dir.files().filter_map(|file| {
        let path = format!("{folder}/{}", file.path().to_string_lossy().replace('\\', "/"));
        (is_source(&path) && !path.split('/').any(is_litter)).then(|| {
            Arc::new(File { built_in: true, ..File::new(&path, &decode(file.contents()).unwrap_or_default()) })
        })
    });
    files.chain(dir.dirs().flat_map(|dir| built_in_files(folder, dir))).collect()
}

/// Why a symbolic link must not be followed. `linked_folder` is the last link to a folder that was.
fn link_fault(link: &Path, root: &Path, linked_folder: Option<&Path>) -> Option<&'static str> {
    match link.canonicalize() {
        Err(_) => Some("this link leads nowhere, or round in a loop; remove it"),
        Ok(real) if !real.starts_with(root) => Some("this link leads out of the project; copy the files in instead"),
        Ok(real) if link.starts_with(&real) => Some("this link leads round in a loop; remove it"),
        // Each level of such links could double the number of paths to read.
        Ok(real) if real.is_dir() && linked_folder.is_some_and(|outer| link.starts_with(outer)) => {
            Some("this link to a folder is inside another such link; link to the folder directly")
        }
        Ok(_) => None,
    }
}

/// `a.yml` and `a.YAML` as `a.yaml`.
fn with_usual_extension(path: &str) -> String {
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    format!("{stem}.{}", if path.starts_with("scripts/") { "lua" } else { "yaml" })
}

/// Whether a file or folder name is an editor's or an operating system's own.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || name.contains("___jb_") || name == "__MACOSX"
}

fn is_source(path: &str) -> bool {
    let extensions: &[&str] = if path.starts_with("scripts/") { &["lua"] } else { &["yaml", "yml"] };
    path.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|known| known.eq_ignore_ascii_case(found)))
}
