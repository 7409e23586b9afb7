//! Studies for the balance lab: many seeds of a fight with nobody at the keyboard, for each combination of settings.
//!
//! A [`Design`] says what to play, a [`Study`] plays it, and [`Results`] hold how it came out.

mod axis;
mod generate;
mod play;
mod results;
mod sample;
mod schedule;
mod solve;
mod tally;
mod unattended;

pub use axis::Axis;
pub use generate::generate;
pub use results::{Figure, Point, Results};
pub use sample::{Estimate, Sample};
pub use schedule::{Baseline, DEFAULT_LIMIT, Design, Study, Target, seed_of_run, thread_pool};
pub use solve::{Goal, Probe, Question, Solution, Solver, Span};
pub use tally::{Chance, DURATION, Failure, Tally, WATCHED_RUNS, by_owner};
pub use unattended::{StandIn, Unattended, stand_in};
