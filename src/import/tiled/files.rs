//! Reading a map and the files that it names, none of which may lie outside the project.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::outline::Outline;
use crate::content::{File, Origin, Problem, Spot};

/// A map of 1000 × 1000 takes about 4 MiB for each layer.
const MAX_BYTES: u64 = 64 << 20;
const MAX_READS: usize = 500;

pub struct Files {
    /// The scenario's own.
    folder: Option<PathBuf>,
    /// The project or, for a scenario that is in none, its folder.
    bounds: Option<PathBuf>,
    root: Option<PathBuf>,
    /// By the paths that the `tiled` crate knows them by.
    read: BTreeMap<PathBuf, (Arc<File>, Outline)>,
    map: PathBuf,
    asked_for: Vec<PathBuf>,
    /// The crate keeps only the text of a reader's error.
    failure: Option<Problem>,
}

/// Lends the files to the crate's loader, with where the map is named.
struct Reader<'f>(&'f mut Files, &'f Origin);

impl tiled::ResourceReader for Reader<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.0.read(path, self.1).map(Cursor::new).map_err(|problem| {
            self.0.failure = Some(problem);
            io::ErrorKind::InvalidData.into()
        })
    }
}

impl Files {
    pub fn new(scenario: Option<PathBuf>, root: Option<&Path>) -> Self {
        let folder = scenario.and_then(|it| Some(it.canonicalize().ok()?.parent()?.to_path_buf()));
        let root = root.and_then(|it| it.canonicalize().ok());
        let project = root.clone().filter(|root| folder.as_ref().is_none_or(|it| it.starts_with(root)));
        let (bounds, map) = (project.or(folder.clone()), PathBuf::new());
        Self { folder, bounds, root, read: BTreeMap::new(), map, asked_for: Vec::new(), failure: None }
    }

    /// `name` starts from the scenario's folder, or from the root if it begins with `content/`.
    pub fn load(&mut self, name: &str, origin: &Origin) -> Result<tiled::Map, Problem> {
        let start = if name.starts_with("content/") { &self.root } else { &self.folder };
        let start = start.as_ref().ok_or_else(|| origin.problem(format!("there is no folder to find {name} in")))?;
        let path = start.join(name);
        self.map.clone_from(&path);
        let loaded = tiled::Loader::with_reader(Reader(self, origin)).load_tmx_map(&path);
        loaded.map_err(|error| {
            let message =
                format!("this map or its tileset cannot be read ({error}); open it in Tiled and save it again");
            self.failure.take().unwrap_or_else(|| self.origin(&path, "", "the map").problem(message))
        })
    }

    fn read(&mut self, path: &Path, named_at: &Origin) -> Result<String, Problem> {
        let is_map = path == self.map;
        let naming = if is_map { named_at.clone() } else { self.naming(path) };
        let (real, shown) = self.find(path).map_err(|message| naming.problem(message))?;
        if self.asked_for.len() > MAX_READS {
            return Err(naming.problem(format!("this map uses over {MAX_READS} files; use fewer")));
        }
        let file = Arc::new(File::read_up_to(MAX_BYTES, &real, &shown)?);
        let tiles = self.read.values().map(|(_, outline)| outline.tiles).sum();
        let outline =
            Outline::of(&file.text, tiles).map_err(|(line, message)| Problem::at(&file, line, None, message))?;
        self.read.insert(path.into(), (file.clone(), outline));
        Ok(file.text.clone())
    }

    /// Where a file really is, and its name in messages.
    pub fn find(&mut self, path: &Path) -> Result<(PathBuf, String), String> {
        let real = path.canonicalize().unwrap_or_else(|_| without_dots(path));
        if !self.bounds.as_ref().is_some_and(|it| real.starts_with(it)) {
            let name = path.file_name().unwrap_or_default().display();
            return Err(format!("{name} is outside the project; copy it in beside the map, and use that copy"));
        }
        let inside = self.root.as_ref().and_then(|root| real.strip_prefix(root).ok()).unwrap_or(&real);
        let shown = inside.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        self.asked_for.push(real.clone());
        match real.is_file() {
            true => Ok((real, shown)),
            false => Err(format!("there is no file {shown}; put it there, or correct the name")),
        }
    }

    /// The line that names a file.
    pub fn naming(&self, path: &Path) -> Origin {
        let key = format!("file {}", path.file_name().unwrap_or_default().display());
        let namer = self.read.iter().find(|(_, (_, outline))| outline.lines.contains_key(&key));
        let caption = if namer.is_none_or(|(path, _)| *path == self.map) { "the map" } else { "the tileset" };
        self.origin(namer.map_or(&self.map, |(path, _)| path), &key, caption)
    }

    /// `key` is one of [`Outline::lines`].
    pub fn origin(&self, path: &Path, key: &str, caption: &str) -> Origin {
        let Some((file, outline)) = self.read.get(path) else { return Origin::default() };
        let (line, column) = outline.lines.get(key).copied().unwrap_or((1, 1));
        Origin::at(file, Spot { line, column, caption: caption.into(), header: None })
    }

    pub fn into_paths(mut self) -> Vec<PathBuf> {
        self.asked_for.sort();
        self.asked_for.dedup();
        self.asked_for
    }
}

/// For a file that does not exist, and so cannot be asked where it is.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
