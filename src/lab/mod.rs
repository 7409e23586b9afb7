//! Playing scenarios without a window: their steps, their expectations, and whole folders of them as tests.

pub mod balance;
mod expectation;
mod generate;
mod probe;
mod step;
mod suite;
mod unattended;
mod verify;
#[cfg(feature = "window")]
pub mod workbench;

pub use generate::generate;
pub use step::{Playback, Step};
pub use suite::{Verdict, check, log_lines, scenario_files, test_file};
pub use unattended::{StandIn, Unattended, stand_in};
