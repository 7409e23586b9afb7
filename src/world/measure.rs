use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Name;

/// Amounts that scripts have measured, summed under each name and each part of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Measure {
    pub total: f64,
    pub count: u64,
    /// In the order that they were first measured. Every snapshot has a copy, and a tree's nodes would be mostly empty.
    pub parts: IndexMap<Name, Measure, FxBuildHasher>,
}

impl Measure {
    /// Adds to this, to the part named first in `path`, and so on down.
    pub fn add(&mut self, path: &[&str], amount: f64) {
        self.total = (self.total + amount).clamp(f64::MIN, f64::MAX);
        self.count = self.count.saturating_add(1);
        let Some((name, rest)) = path.split_first() else { return };
        match self.parts.get_mut(*name) {
            Some(part) => part.add(rest, amount),
            None => self.parts.entry((*name).into()).or_default().add(rest, amount),
        }
    }
}
