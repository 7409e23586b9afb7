//! Playing scenarios without a window: their steps, their expectations, and whole folders of them as tests.

mod expectation;
mod generate;
mod statistics;
mod step;
mod study;
mod suite;
mod verify;
#[cfg(feature = "window")]
pub mod workbench;

pub use generate::generate;
pub use statistics::{Mean, rate_interval};
pub use step::{Playback, Step};
pub use study::{Results, Study};
pub use suite::{Verdict, check, log_lines, scenario_files, test_file};
