//! Pell is a data-driven combat scripting engine. Rust offers entities, stats, a clock and a grid; every rule is a
//! Lua script with some YAML.
//!
#![doc = include_str!("../docs/embedding.md")]
#![warn(missing_docs)]
// The window uses parts of the session that nothing else does.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod authoring;
#[doc(hidden)]
pub mod cli;
mod content;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod gui;
mod script;
mod session;
mod study;
mod testing;
#[cfg(feature = "window")]
mod workbench;
/// Without the window, `pell test --watch` still needs the watcher.
#[cfg(not(feature = "window"))]
mod workbench {
    mod watch;
    pub use watch::Watcher;
}
mod world;

pub use content::{
    ActionSpec, Argument, Binding, Color, Explanation, Location, Look, Problem, Severity, Shape, Term, Trigger, Unit,
};
pub use script::{
    Badge, Banner, Change, Entry, EntryKind, ItemState, Meter, Overlay, Panel, PanelItem, Trace, View, Working,
};
pub use session::{
    Action, Command, Error, Inspection, Loaded, Phase, Piece, Project, Scenario, Session, Snapshot, StatReading, Until,
};
pub use world::{Cell, EntityId, Operation, Tick};
