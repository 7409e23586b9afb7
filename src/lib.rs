//! Pell is a data-driven combat scripting engine. Rust offers entities, stats, a clock and a grid; every rule is a
//! Lua script with some YAML.
//!
#![doc = include_str!("../docs/embedding.md")]
#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod authoring;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod content;
#[cfg(feature = "cli")]
mod dap;
#[cfg(feature = "cli")]
mod debugger;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod gui;
#[cfg(feature = "import")]
mod import;
#[cfg(feature = "cli")]
mod playtest;
#[cfg(feature = "protocol")]
mod protocol;
mod script;
mod session;
#[cfg(feature = "cli")]
mod study;
#[cfg(feature = "cli")]
mod testing;
#[cfg(feature = "window")]
mod workbench;
/// Without the window, `pell test --watch` still needs the watcher.
#[cfg(all(feature = "cli", not(feature = "window")))]
mod workbench {
    mod watch;
    pub use watch::Watcher;
}
mod world;

pub use content::{
    ActionSpec, Argument, Binding, Color, Explanation, Location, Look, Problem, Severity, Shape, Sprite, Term, Trigger,
    Unit,
};
#[cfg(feature = "protocol")]
pub use protocol::Server;
pub use script::{
    Badge, Banner, Change, Entry, EntryKind, ItemState, Meter, Motion, Overlay, Panel, PanelItem, Question, Round,
    Sight, Trace, View, Working,
};
pub use session::{
    Action, Command, Error, Inspection, Loaded, Phase, Piece, Project, Scenario, Session, Snapshot, StatReading, Until,
};
pub use world::{Cell, EntityId, Operation, Tick};
