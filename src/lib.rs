//! Pell is a data-driven combat scripting engine. Rust offers entities, stats, a clock and a grid; every rule is a
//! Lua script with some YAML.
//!
//! ```
//! # fn main() -> Result<(), pell::Error> {
//! let project = pell::Project::built_in();
//! let mut fight = project.start(&project.scenario("arena")?, Some(7))?;
//! let hero = fight.labelled("H").expect("the arena has a hero");
//! let start = fight.position(hero).expect("who stands on the grid");
//!
//! fight.await_turn(hero)?;
//! fight.submit(hero, &fight.parse("move east")?)?;
//! assert_eq!(fight.position(hero), Some(pell::Cell::new(start.x + 1, start.y)));
//! # Ok(())
//! # }
//! ```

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
mod lab;
mod script;
mod session;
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
