//! The pictures and fonts in a pack. They may be large, so they are read only when they are used.

use std::borrow::Cow;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::{Node, Problems, Sources, suggest};

pub const PICTURE: &[&str] = &["png"];
pub const FONT: &[&str] = &["ttf", "otf", "ttc"];
const MAX_BYTES: u64 = 64 << 20;
/// In pixels, across or down.
const MAX_PICTURE_SIDE: u32 = 4096;

#[derive(Debug)]
pub struct Asset {
    store: Store,
    picture_size: OnceLock<Result<[u32; 2], String>>,
}

#[derive(Debug, PartialEq)]
enum Store {
    BuiltIn(&'static [u8]),
    /// With the length and the time that tell one version of the file from the next.
    Disk(PathBuf, u64, Option<SystemTime>),
}

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.store == other.store
    }
}

impl Asset {
    pub(super) fn built_in(bytes: &'static [u8]) -> Self {
        Self { store: Store::BuiltIn(bytes), picture_size: OnceLock::new() }
    }

    pub fn on_disk(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|it| it.is_file())?;
        Some(Self {
            store: Store::Disk(path.into(), metadata.len(), metadata.modified().ok()),
            picture_size: OnceLock::new(),
        })
    }

    /// An error is said of the file, as in "is over 64 MiB; ...".
    pub fn bytes(&self) -> Result<Cow<'static, [u8]>, String> {
        match &self.store {
            Store::BuiltIn(bytes) => Ok(Cow::Borrowed(bytes)),
            Store::Disk(_, MAX_BYTES.., _) => Err(format!("is over {} MiB; use a smaller file", MAX_BYTES >> 20)),
            Store::Disk(path, ..) => {
                std::fs::read(path).map(Cow::Owned).map_err(|error| format!("cannot be read: {error}"))
            }
        }
    }

    /// Its width and height, if it is a picture that is not too large.
    pub fn picture_size(&self) -> Result<[u32; 2], String> {
        let measure = || {
            let mut decoder = png::Decoder::new(Cursor::new(self.bytes()?));
            let header = decoder.read_header_info().map_err(|_| "is not a PNG picture; save it again as one")?;
            match [header.width, header.height] {
                [width, height] if width.max(height) > MAX_PICTURE_SIDE => {
                    Err(format!("is {width} × {height} pixels; make it at most {MAX_PICTURE_SIDE} each way"))
                }
                size => Ok(size),
            }
        };
        self.picture_size.get_or_init(measure).clone()
    }
}

pub(super) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|known| known.eq_ignore_ascii_case(found)))
}

/// The path from the project's root. It is written from the YAML file's own folder, unless it starts with `content/`.
pub(super) fn path_in(node: &Node) -> Result<String, String> {
    let written = node.text()?.trim().replace('\\', "/");
    let file = node.origin.file.as_ref().filter(|_| !written.starts_with("content/"));
    let mut parts: Vec<_> = file.into_iter().flat_map(|it| it.path.split('/')).collect();
    parts.pop();
    for part in written.split('/').filter(|it| !matches!(*it, "" | ".")) {
        match part {
            ".." if parts.last().is_some_and(|it| *it != "..") => parts.truncate(parts.len() - 1),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}

/// A fight plays as well without a picture or a font, so what is wrong with one is only a warning.
pub(super) fn warn(node: &Node, problems: &mut Problems, message: String) {
    if !problems.is_full() {
        problems.push(node.origin.problem(message).into_warning());
    }
}

impl Sources {
    /// `what` is "picture" or "font".
    pub(super) fn asset(&self, path: &str, what: &str, extensions: &[&str]) -> Result<&Asset, String> {
        if let Some(asset) = self.assets.get(path).filter(|_| has_extension(path, extensions)) {
            return Ok(asset);
        }
        let name = |path: &str| path.rsplit('/').next().unwrap_or(path).to_lowercase();
        let stem = |path: &str| name(path).split('.').next().unwrap_or_default().to_string();
        let known = || self.assets.keys().map(String::as_str).filter(|it| has_extension(it, extensions));
        let help = match known().find(|it| stem(it) == stem(path)).or_else(|| suggest(path, known())) {
            _ if !has_extension(path, extensions) => format!("a {what} must be a .{} file", extensions.join(" or .")),
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None if path.starts_with("content/") => "put it there, or correct the name".into(),
            None => format!("put it in a pack, and name it as in `content/mine/{}`", name(path)),
        };
        Err(format!("there is no {what} {path}; {help}"))
    }
}
