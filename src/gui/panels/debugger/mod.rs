//! The debugger's panels.

pub mod breakpoints;
mod colors;
pub mod controls;
mod listing;
pub mod stack;
mod variables;

/// What they keep from one frame to the next.
#[derive(Default)]
pub struct DebuggerPanel {
    pub source: listing::Listing,
    pub variables: variables::Variables,
}

/// As `lunge.lua:12`.
fn short_place(path: &str, line: usize) -> String {
    format!("{}:{line}", path.rsplit('/').next().unwrap_or(path))
}
