//! Finding the files of all packs, on disk and in the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::asset::{FONT, PICTURE, has_extension};
use super::file::{composed, decode, is_sheet, pack_of};
use super::{Asset, File, Problem};

static BUILT_IN: [(&str, Dir); 2] = [
    ("content", include_dir!("$CARGO_MANIFEST_DIR/content")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
];

/// Read once, and shared by every version of the sources.
static BUILT_IN_FILES: LazyLock<Vec<Arc<File>>> =
    LazyLock::new(|| BUILT_IN.iter().flat_map(|(folder, dir)| built_in_files(folder, dir)).collect());

static BUILT_IN_ASSETS: LazyLock<Vec<(String, Arc<Asset>)>> = LazyLock::new(|| built_in_assets(&BUILT_IN[0].1));

/// The files of all packs at one moment: the project's own, over those built into the binary.
#[derive(Default)]
pub struct Sources {
    pub files: BTreeMap<String, Arc<File>>,
    /// What lies in a pack's `templates/` folders, for `pell new` to copy. It is never loaded.
    pub templates: BTreeMap<String, Arc<File>>,
    /// Pictures and fonts.
    pub assets: BTreeMap<String, Arc<Asset>>,
    /// The files that could not be read, by path.
    pub unreadable: Vec<(String, Problem)>,
    /// The same for sheets, which matter only if a pack lists them.
    pub unreadable_sheets: BTreeMap<String, Problem>,
}

impl Sources {
    pub fn read(root: Option<&Path>) -> Self {
        let mut sources = Self::default();
        if let Some(root) = root.and_then(|root| root.canonicalize().ok()) {
            for (folder, _) in &BUILT_IN {
                sources.read_folder(&root, folder);
            }
        }
        sources.over_built_in()
    }

    /// A project pack with its own `pack.yaml` replaces the built-in pack of that name. One without lies over it
    /// file by file.
    pub fn over_built_in(self) -> Self {
        let mut sources = self;
        let own = sources.files.values().filter(|it| !it.is_sheet());
        let own: BTreeSet<String> = own.map(|it| with_usual_extension(&it.path)).collect();
        let replaced: BTreeSet<_> =
            own.iter().filter_map(|path| path.strip_prefix("content/")?.strip_suffix("/pack.yaml")).collect();
        let is_wanted =
            |file: &&Arc<File>| !own.contains(&file.path) && file.pack().is_some_and(|it| !replaced.contains(it));
        sources.files.extend(BUILT_IN_FILES.iter().filter(is_wanted).map(|file| (file.path.clone(), file.clone())));
        for (path, asset) in
            BUILT_IN_ASSETS.iter().filter(|(path, _)| pack_of(path).is_some_and(|it| !replaced.contains(it)))
        {
            sources.assets.entry(path.clone()).or_insert_with(|| asset.clone());
        }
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
                _ if parts.iter().any(|part| is_litter(part)) => continue,
                (Ok(_), None) if is_asset(&shown) && !is_folder => {
                    self.assets.extend(Asset::on_disk(path).map(|it| (shown, Arc::new(it))));
                    continue;
                }
                _ if !is_folder && !is_source(&shown) && !is_sheet(&shown) => continue,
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
                Err(problem) if is_sheet(&shown) => drop(self.unreadable_sheets.insert(shown, problem)),
                Err(problem) => self.unreadable.push((shown, problem)),
            }
        }
    }
}

#[cfg(feature = "window")]
impl Sources {
    /// Whether Pell has a file of this path, which a project's file would be a copy of.
    pub fn has_built_in(path: &str) -> bool {
        BUILT_IN_FILES.iter().any(|file| file.path == path)
    }

    /// The paths that were edited, added or deleted between `older` and these.
    pub fn changes_since<'a>(&'a self, older: &'a Self) -> Vec<&'a str> {
        fn changed<'a, T: PartialEq>(new: &'a BTreeMap<String, T>, old: &'a BTreeMap<String, T>) -> Vec<&'a str> {
            let edited = new.iter().filter(|(path, file)| old.get(*path) != Some(file));
            let deleted = old.iter().filter(|(path, _)| !new.contains_key(*path));
            edited.chain(deleted).map(|(path, _)| path.as_str()).collect()
        }
        [changed(&self.files, &older.files), changed(&self.assets, &older.assets)].concat()
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.files, &self.assets) == (&other.files, &other.assets)
            && (&self.unreadable, &self.unreadable_sheets) == (&other.unreadable, &other.unreadable_sheets)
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

fn built_in_assets(dir: &Dir<'static>) -> Vec<(String, Arc<Asset>)> {
    let files = dir.files().map(|it| (format!("content/{}", it.path().to_string_lossy().replace('\\', "/")), it));
    let assets =
        files.filter(|(path, _)| is_asset(path)).map(|(path, it)| (path, Arc::new(Asset::built_in(it.contents()))));
    assets.chain(dir.dirs().flat_map(built_in_assets)).collect()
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
    has_extension(path, if path.starts_with("scripts/") { &["lua"] } else { &["yaml", "yml"] })
}

fn is_asset(path: &str) -> bool {
    path.starts_with("content/") && (has_extension(path, PICTURE) || has_extension(path, FONT))
}
