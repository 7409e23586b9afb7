//! The text of one file, however it was saved.

use std::fs;
use std::path::Path;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Problem;

const MAX_FILE_BYTES: u64 = 4 << 20;

/// The text of one YAML file or script.
#[derive(Debug, PartialEq, Eq)]
pub struct File {
    /// From the project's root, with forward slashes.
    pub path: String,
    pub text: String,
    pub built_in: bool,
}

impl File {
    pub fn new(path: impl Into<String>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { path: path.into(), text: composed(text), built_in: false }
    }

    /// Reads a file as UTF-8 or UTF-16. `shown` is its name in messages.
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

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// By the byte-order mark or, without one, by the zero half of the first character.
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }
}

/// UTF-8 or UTF-16. A byte-order mark stays in the text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok().filter(|_| rest.is_empty())
    };
    match Encoding::of(bytes) {
        Encoding::Utf8 => str::from_utf8(bytes).ok().map(String::from),
        Encoding::Utf16Little => utf16(u16::from_le_bytes),
        Encoding::Utf16Big => utf16(u16::from_be_bytes),
    }
}

/// In the encoding of `original`.
pub fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    match Encoding::of(original) {
        Encoding::Utf8 => text.into(),
        Encoding::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// A Mac may keep `é` as `e` and an accent, in a file's name or its text. It has to match the `é` that is typed.
pub(super) fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

pub fn pack_of(path: &str) -> Option<&str> {
    let inside = path.strip_prefix("content/").or_else(|| path.strip_prefix("scripts/"))?;
    inside.split_once('/').map(|(pack, _)| pack)
}
