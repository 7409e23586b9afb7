//! What has been made from each script's text. Most scripts are the same from one reload to the next.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use xxhash_rust::xxh3::xxh3_128;

/// Further or longer files are worked through each time, which bounds what the process keeps.
const MOST_FILES: usize = 2000;
const LONGEST_TEXT: usize = 64 << 10;

/// By path, for the latest text only.
pub struct Memo<T>(Mutex<BTreeMap<String, (u128, T)>>);

impl<T: Clone> Memo<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// A failure is not kept.
    pub fn get<E>(&self, path: &str, text: &str, make: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = xxh3_128(text.as_bytes());
        if let Some((_, kept)) = lock().get(path).filter(|(kept_for, _)| *kept_for == hash) {
            return Ok(kept.clone());
        }
        let (made, mut kept) = (make()?, lock());
        if text.len() <= LONGEST_TEXT && (kept.len() < MOST_FILES || kept.contains_key(path)) {
            kept.insert(path.into(), (hash, made.clone()));
        }
        Ok(made)
    }
}
