//! Scenarios as tests: their steps, their expectations, and whole folders of them.

mod expectation;
mod probe;
mod step;
mod suite;
pub mod transcript;
mod verify;

pub use step::{Playback, Step};
pub use suite::{Method, TestResult, check, log_lines, scenario_files, test_file, waiting_question};
