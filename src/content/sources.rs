use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::Problem;

static BUILT_IN: [(&str, Dir); 2] = [
    ("content", include_dir!("$CARGO_MANIFEST_DIR/content")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
];

const MAX_FILE_BYTES: u64 = 4 << 20;

/// The text of one YAML file or script.
#[derive(Debug, PartialEq)]
pub struct File {
    /// From the project's root, with forward slashes.
    pub path: String,
    pub text: String,
    pub built_in: bool,
}

/// The files of all packs at one moment: the project's own, over those built into the binary.
#[derive(Default)]
pub struct Sources {
    pub files: BTreeMap<String, Arc<File>>,
    /// What lies in a pack's `templates/` folders, for `pell new` to copy. It is never loaded.
    pub templates: BTreeMap<String, Arc<File>>,
    /// The files that could not be read, by path.
    pub unreadable: Vec<(String, Problem)>,
}

impl File {
    pub fn new(path: impl Into<String>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { path: path.into(), text, built_in: false }
    }

    /// Reads a file as UTF-8 or, after a byte-order mark, UTF-16. `shown` is its name in messages.
    pub fn read(path: &Path, shown: &str) -> Result<Self, Problem> {
        let fail =
            |reason: String| Problem::at(&Self::new(shown, ""), 1, None, format!("cannot read {shown}: {reason}"));
        let metadata = fs::metadata(path).map_err(|error| fail(error.to_string()))?;
        if !metadata.is_file() {
            return Err(fail("it is not a file".into()));
        }
        if metadata.len() > MAX_FILE_BYTES {
            return Err(fail(format!("it is over {} MiB; split it into smaller files", MAX_FILE_BYTES >> 20)));
        }
        let bytes = fs::read(path).map_err(|error| fail(error.to_string()))?;
        let text = decode(&bytes);
        text.map(|text| Self::new(shown, &text)).ok_or_else(|| {
            let lossy = Self::new(shown, &String::from_utf8_lossy(&bytes));
            let line = lossy.text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0);
            Problem::at(&lossy, line + 1, None, "this file is not Unicode text; save it as UTF-8")
        })
    }

    pub fn pack(&self) -> Option<&str> {
        pack_of(&self.path)
    }

    /// The number of the first line that holds some text.
    pub fn line_with(&self, text: &str) -> Option<usize> {
        self.text.lines().position(|line| line.contains(text)).map(|index| index + 1)
    }

    pub fn is_script(&self) -> bool {
        self.path.starts_with("scripts/")
    }

    /// Whether it lies in `content/<pack>/scenarios/`.
    pub fn is_scenario(&self) -> bool {
        !self.is_script() && self.path.splitn(3, '/').nth(2).is_some_and(|rest| rest.starts_with("scenarios/"))
    }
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
        let is_manifest = |path: &&String| path.splitn(3, '/').nth(2).is_some_and(|rest| rest == "pack.yaml");
        let replaced: Vec<String> =
            sources.files.keys().filter(is_manifest).filter_map(|path| pack_of(path)).map(String::from).collect();
        for (folder, built_in) in &BUILT_IN {
            sources.add_built_in(folder, built_in, &replaced);
        }
        let is_template = |path: &String| path.split('/').nth(2) == Some("templates");
        sources.templates = sources.files.extract_if(.., |path, _| is_template(path)).collect();
        sources
    }

    /// The paths that were edited, added or deleted between `older` and these.
    pub fn changes_since<'a>(&'a self, older: &'a Self) -> Vec<&'a str> {
        let edited = self.files.iter().filter(|(path, file)| older.files.get(*path) != Some(file));
        let deleted = older.files.iter().filter(|(path, _)| !self.files.contains_key(*path));
        edited.chain(deleted).map(|(path, _)| path.as_str()).collect()
    }

    fn read_folder(&mut self, root: &Path, folder: &str) {
        if !root.join(folder).is_dir() {
            return;
        }
        let mut links = Vec::new();
        let walk = walkdir::WalkDir::new(root.join(folder)).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
            let path = entry.as_ref().map_or_else(|error| error.path().unwrap_or(root), |entry| entry.path());
            let parts: Vec<_> = path.strip_prefix(root).unwrap_or(path).iter().map(|it| it.to_string_lossy()).collect();
            let shown = parts.join("/");
            links.extend(entry.as_ref().is_ok_and(walkdir::DirEntry::path_is_symlink).then(|| path.to_path_buf()));
            let is_linked = links.iter().any(|link| path.starts_with(link));
            let fail = |message: String| Err(Problem::at(&File::new(&shown, ""), 1, None, message));
            let read = match &entry {
                Err(error) if error.loop_ancestor().is_some() => {
                    fail("this link leads round in a loop; remove it".into())
                }
                _ if !is_source(&shown) || entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()) => continue,
                _ if pack_of(&shown).is_none() => {
                    fail(format!("this file is in no pack; move it into {folder}/<pack>/"))
                }
                _ if is_linked && path.canonicalize().is_ok_and(|real| !real.starts_with(root)) => {
                    fail("this link leads out of the project; copy the file in instead".into())
                }
                _ => File::read(path, &shown),
            };
            match read {
                Ok(file) => drop(self.files.insert(shown, Arc::new(file))),
                Err(problem) => self.unreadable.push((shown, problem)),
            }
        }
    }

    fn add_built_in(&mut self, folder: &str, dir: &Dir, replaced: &[String]) {
        for file in dir.files() {
            let path = format!("{folder}/{}", file.path().to_string_lossy().replace('\\', "/"));
            let is_wanted = pack_of(&path).is_some_and(|pack| !replaced.iter().any(|it| it == pack));
            if is_wanted && is_source(&path) && !path.split('/').any(is_litter) && !self.files.contains_key(&path) {
                let file = File { built_in: true, ..File::new(&path, file.contents_utf8().unwrap_or_default()) };
                self.files.insert(path, Arc::new(file));
            }
        }
        dir.dirs().for_each(|dir| self.add_built_in(folder, dir, replaced));
    }
}

/// UTF-8 or, after a byte-order mark, UTF-16. The mark stays in the text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>()).ok()
    };
    match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(String::from),
    }
}

/// In the encoding of `original`.
pub fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    match original {
        [0xff, 0xfe, ..] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

pub fn pack_of(path: &str) -> Option<&str> {
    let inside = path.strip_prefix("content/").or_else(|| path.strip_prefix("scripts/"))?;
    inside.split_once('/').map(|(pack, _)| pack)
}

/// Whether a file or folder name is an editor's or an operating system's own.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || name.contains("___jb_") || name == "__MACOSX"
}

fn is_source(path: &str) -> bool {
    let extensions: &[&str] = if path.starts_with("scripts/") { &["lua"] } else { &["yaml", "yml"] };
    path.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|known| known.eq_ignore_ascii_case(found)))
}
