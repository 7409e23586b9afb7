//! Playtesting one scenario: whether skill matters, what each ability is worth, and what is broken.
//!
//! On each seed, every brain of a ladder plays the hero, and the better ones play again without each ability. The
//! ruleset's `referee` module names those brains and abilities, and says who has won. Nothing here knows the game.

mod bout;
mod findings;
mod replay;
mod report;
mod stage;
mod tally;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

pub use findings::Finding;
pub use report::{AbilityWorth, Loss, Report, Rung};

use crate::session::{Error, Project, Scenario, Session};
use crate::study::seed_of_run;
use crate::world::Tick;
use bout::Bout;
use stage::Stage;
use tally::{Round, Tally};

pub const DEFAULT_RUNS: u64 = 40;
/// Where replays go by default, under the project's root.
pub const REPLAY_FOLDER: &str = "saves/playtest";
/// Looking for a loop is slow, so it is done only in the first runs.
const RUNS_SEARCHED_FOR_LOOPS: u64 = 3;

/// What to play.
pub struct Plan {
    pub project: Arc<Project>,
    /// With its settings laid over it.
    pub scenario: Scenario,
    /// The label of the hero, if it is not the actor that a person would play.
    pub actor: Option<String>,
    /// The ids of the abilities to weigh. With none, all of the hero's are.
    pub abilities: Vec<String>,
    pub seed: Option<u64>,
    /// A fight with no outcome by this tick has stalled.
    pub limit: Tick,
    pub runs: u64,
    /// Setting this ends the playtest at once, with the runs that are finished.
    pub stop: Arc<AtomicBool>,
}

pub struct Playtest {
    stage: Stage,
    tally: Mutex<Tally>,
}

impl Playtest {
    /// Reports whatever is wrong with the scenario before any fight is played.
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let stage = Stage::new(plan)?;
        Ok(Self { tally: Mutex::new(Tally::new(&stage)), stage })
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// The figures so far, with no findings.
    pub fn progress(&self) -> Report {
        Report::of(&self.stage, &self.tally())
    }

    /// Plays on every thread of the current pool. `progress` is told of each run that is done.
    pub fn run(&self, progress: impl Fn() + Sync) -> Result<Report, Error> {
        let (next, stop) = (AtomicU64::new(0), &self.stage.plan.stop);
        let work = |_: rayon::BroadcastContext| {
            self.work(&next, &progress).inspect_err(|_| stop.store(true, Ordering::Relaxed))
        };
        rayon::broadcast(work).into_iter().collect::<Result<(), _>>()?;
        let tally = self.tally().clone();
        Ok(Report { findings: findings::of(&self.stage, &tally)?, ..Report::of(&self.stage, &tally) })
    }

    fn work(&self, next: &AtomicU64, progress: impl Fn()) -> Result<(), Error> {
        let Plan { runs, stop, .. } = &self.stage.plan;
        let mut session = Session::empty(self.stage.content.clone(), false)?;
        session.find_leak();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= *runs {
                return Ok(());
            }
            session.set_interrupt(Some(stop.clone()));
            let round = self.play_round(&mut session, number);
            session.set_interrupt(None);
            if stop.load(Ordering::Relaxed) {
                return Ok(());
            } else if let Some(problem) = session.find_leak() {
                return Err(Error::Script(problem));
            }
            self.tally().add(&self.stage, number, round);
            progress();
        }
    }

    /// All the fights of one seed.
    fn play_round(&self, session: &mut Session, number: u64) -> Vec<Round> {
        let (stage, seed) = (&self.stage, seed_of_run(self.stage.setup.seed(), number));
        let play_rung = |rung: usize| {
            let seeks_loops = number < RUNS_SEARCHED_FOR_LOOPS && rung + 1 < stage.ladder.len().max(2);
            let free = Bout::play(stage, session, seed, rung, None, seeks_loops);
            // A brain that never wanted an action would play the same fight without it.
            let play_without = |ability: &stage::Ability| {
                let may_differ = !ability.is_action || free.usage.has_used(&ability.id);
                may_differ.then(|| Bout::play(stage, session, seed, rung, Some(ability), false))
            };
            let judged = stage.abilities.iter().filter(|_| stage.judges().contains(&rung) && free.failure.is_none());
            Round { restricted: judged.map(play_without).collect(), free }
        };
        (0..stage.ladder.len()).map(play_rung).collect()
    }
}
