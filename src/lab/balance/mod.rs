//! The balance lab: many seeds of a fight, for each combination of some settings.
//!
//! A [`Design`] says what to play, a [`Study`] plays it, and [`Results`] hold how it came out.

mod axis;
mod play;
mod results;
mod sample;
mod study;
mod tally;

pub use axis::Axis;
pub use results::{Figure, Point, Results};
pub use sample::{Estimate, Sample};
pub use study::{Baseline, DEFAULT_LIMIT, Design, Study, Target, thread_pool};
pub use tally::{DURATION, Failure, Tally, WATCHED_RUNS, by_owner};
