//! Many seeds of one fight.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::statistics::Mean;
use super::{Playback, Step};
use crate::content::{Content, Problem};
use crate::session::{Error, Project, Scenario, Session, Setup, Until};
use crate::world::{Name, Tick};

/// The runs that share one VM. Blocks are summed in order, so the result is the same on any number of threads.
const BLOCK: u64 = 64;
/// The blocks whose results are held at once.
const ROUND: u64 = 64;

const STALEMATE: &str = "stalemate";
const FAILURE: &str = "error";

pub struct Study {
    content: Arc<Content>,
    setup: Setup,
    steps: Vec<Step>,
    /// A fight with no outcome by this tick is a stalemate.
    limit: Tick,
}

#[derive(Default)]
pub struct Results {
    pub runs: u64,
    /// The commands that were accepted.
    pub actions: u64,
    pub outcomes: BTreeMap<Name, u64>,
    /// Of the fights that came to an outcome.
    pub duration: Mean,
    /// Over the runs that did not fail.
    pub metrics: BTreeMap<Name, Mean>,
    /// The first, with the seed that shows it.
    pub failure: Option<(u64, Problem)>,
}

impl Study {
    pub fn new(project: &Project, scenario: &Scenario, seed: Option<u64>, limit: Tick) -> Result<Self, Error> {
        let (content, setup, steps) = Step::prepare(project, scenario, seed)?;
        Session::start(content.clone(), &setup, false)?;
        Ok(Self { content, setup, steps, limit })
    }

    /// Run number `n`, counted from 0, has the scenario's seed plus `n`. `progress` is told of each batch that is done.
    pub fn run(&self, runs: u64, progress: impl Fn(u64) + Sync) -> Result<Results, Error> {
        let mut total = Results::default();
        for round in (0..runs).step_by((BLOCK * ROUND) as usize) {
            let starts: Vec<u64> =
                (round..runs.min(round.saturating_add(BLOCK * ROUND))).step_by(BLOCK as usize).collect();
            let run_block =
                |start: &u64| self.run_block(*start..runs.min(start + BLOCK)).inspect(|block| progress(block.runs));
            for block in starts.par_iter().map(run_block).collect::<Vec<_>>() {
                total.include(block?);
            }
        }
        let completed = total.runs - total.outcomes.get(FAILURE).unwrap_or(&0);
        total.metrics.values_mut().for_each(|mean| mean.pad_with_zeros(completed));
        Ok(total)
    }

    fn run_block(&self, numbers: Range<u64>) -> Result<Results, Error> {
        let (mut session, mut results) = (Session::empty(self.content.clone(), false)?, Results::default());
        for seed in numbers.map(|number| self.setup.seed().wrapping_add(number)) {
            let played = self.play(&mut session, seed);
            let (world, outcome) = (session.world(), session.outcome());
            let verdict = if played.is_err() { FAILURE } else { outcome.as_deref().unwrap_or(STALEMATE) };
            *results.outcomes.entry(verdict.into()).or_default() += 1;
            results.runs += 1;
            if let Err(error) = played {
                results.failure = results.failure.or(error.into_problems().pop().map(|problem| (seed, problem)));
                continue;
            }
            outcome.inspect(|_| results.duration.add(world.clock.now as f64));
            world.metrics.iter().for_each(|(name, total)| results.metrics.entry(name.clone()).or_default().add(*total));
        }
        results.actions = session.call("commands_accepted", ())?;
        Ok(results)
    }

    fn play(&self, session: &mut Session, seed: u64) -> Result<(), Error> {
        session.begin(&self.setup, seed)?;
        let mut playback = Playback::default();
        self.steps.iter().enumerate().try_for_each(|(index, step)| step.play(index, session, &mut playback))?;
        session.advance(Until::Outcome(self.limit), None)
    }
}

impl Results {
    fn include(&mut self, more: Self) {
        self.runs += more.runs;
        self.actions += more.actions;
        self.duration.merge(&more.duration);
        more.outcomes.into_iter().for_each(|(outcome, count)| *self.outcomes.entry(outcome).or_default() += count);
        more.metrics.into_iter().for_each(|(name, mean)| self.metrics.entry(name).or_default().merge(&mean));
        self.failure = self.failure.take().or(more.failure);
    }
}
