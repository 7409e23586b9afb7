//! The text of one file, however it was saved.

use std::fs;
use std::path::Path;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Problem;
use super::asset::has_extension;

pub const MAX_FILE_BYTES: u64 = 4 << 20;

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
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { path: path.into(), text: composed(text), built_in: false }
    }

    /// `shown` is the file's name in messages.
    pub fn read(path: &Path, shown: &str) -> Result<Self, Problem> {
        Self::read_up_to(MAX_FILE_BYTES, path, shown)
    }

    pub fn read_up_to(most_bytes: u64, path: &Path, shown: &str) -> Result<Self, Problem> {
        let fail =
            |reason: String| Problem::at(&Self::new(shown, ""), 1, None, format!("cannot read {shown}: {reason}"));
        let metadata = fs::metadata(path).map_err(|error| fail(error.to_string()))?;
        if !metadata.is_file() {
            return Err(fail("it is not a file".into()));
        }
        if metadata.len() > most_bytes {
            return Err(fail(format!("it is over {} MiB; split it into smaller files", most_bytes >> 20)));
        }
        let bytes = fs::read(path).map_err(|error| fail(error.to_string()))?;
        decode(&bytes).map(|text| Self::new(shown, &text)).map_err(|error| {
            let readable = Self::new(shown, if let DecodeError::Malformed(text) = &error { text } else { "" });
            Problem::at(&readable, readable.line_with("\u{fffd}").unwrap_or(1), None, error.to_string())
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

    pub fn is_sheet(&self) -> bool {
        is_sheet(&self.path)
    }

    pub fn is_yaml(&self) -> bool {
        !self.is_script() && !self.is_sheet()
    }

    /// Whether it lies in `content/<pack>/scenarios/`.
    pub fn is_scenario(&self) -> bool {
        self.is_yaml() && self.path.splitn(3, '/').nth(2).is_some_and(|rest| rest.starts_with("scenarios/"))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("this file looks like UTF-16 with no byte-order mark; save it as UTF-8")]
    Unmarked,
    /// Holds the text, with U+FFFD in place of each byte that could not be read.
    #[error("this file is not Unicode text; save it as UTF-8")]
    Malformed(String),
}

/// Reads UTF-8, unless a byte-order mark says UTF-16. The mark is dropped.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    match encoding_rs::UTF_8.decode(bytes) {
        // A zero byte is valid UTF-8, but a parser's complaint about it would not name the cause.
        _ if bytes.iter().take(2).any(|byte| *byte == 0) => Err(DecodeError::Unmarked),
        (text, _, true) => Err(DecodeError::Malformed(text.into())),
        (text, _, false) => Ok(text.into()),
    }
}

/// A Mac may keep `é` as `e` and an accent, in a file's name or its text. It has to match the `é` that is typed.
pub(super) fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

pub(super) fn is_sheet(path: &str) -> bool {
    path.starts_with("content/") && has_extension(path, &["csv", "tsv"])
}

pub fn pack_of(path: &str) -> Option<&str> {
    let inside = path.strip_prefix("content/").or_else(|| path.strip_prefix("scripts/"))?;
    inside.split_once('/').map(|(pack, _)| pack)
}
