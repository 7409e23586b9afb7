//! What Pell writes for a designer: new projects and definitions, and what an editor needs to know of them.

mod annotations;
#[cfg(feature = "window")]
mod bundle;
mod editor;
mod export;
mod files;
mod reference;
mod scaffold;
mod schema;

use std::collections::BTreeMap;

use crate::content::{self, title};
#[cfg(feature = "window")]
pub use bundle::{Bundle, bundle};
pub use editor::set_up_editor;
pub use export::Export;
pub use scaffold::{copy_pack, init, new_definition};

/// Text by path from the project's root, with forward slashes.
type Files = BTreeMap<String, String>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The call was wrong, and nothing was written.
    #[error("{0}")]
    Refused(String),
    #[error("cannot write {path}: {source}")]
    Write { path: String, source: std::io::Error },
}

/// What a command did.
#[derive(Default, serde::Serialize)]
pub struct Report {
    pub written: Vec<String>,
    /// Files that were there already, and were left as they are.
    pub kept: Vec<String>,
    /// What the designer should know or do next.
    pub notes: Vec<String>,
}

fn parse_yaml(text: &str) -> Vec<content::Node> {
    content::parse(&content::File::new("", text).into(), &mut content::Problems::default()).unwrap_or_default()
}
