//! Sharing a study's fights among threads. No result depends on which thread played what, or in what order.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::axis::MAX_POINTS;
use super::play::{Player, Trial};
use super::{Axis, Figure, Point, Results, WATCHED_RUNS};
use crate::script::STACK_BYTES;
use crate::session::{Error, Project, Scenario, Setting};
use crate::world::{Tick, Value};

/// Ten minutes.
pub const DEFAULT_LIMIT: Tick = 600_000;
/// The runs that a thread takes at once.
const BLOCK: u64 = 10;
/// Each round plays at most this many times the runs so far, so that every point has some result early.
const GROWTH: u64 = 8;
const FIRST_ROUND: u64 = 100;

/// What to play.
pub struct Design<'p> {
    pub project: &'p Project,
    /// With more than one, they are the first axis.
    pub scenarios: Vec<Scenario>,
    pub settings: Vec<Setting>,
    pub axes: Vec<Axis>,
    pub baseline: Option<Baseline<'p>>,
    pub seed: Option<u64>,
    /// A fight with no outcome by this tick is a stalemate.
    pub limit: Tick,
    pub target: Target,
    /// Which of how many, counted from 1.
    pub shard: (u64, u64),
}

/// The other side of a comparison: this project, without the `changes` that the design's own side has.
pub struct Baseline<'p> {
    pub project: &'p Project,
    pub changes: Vec<Setting>,
}

/// When a point has been played enough.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub runs: u64,
    /// Sooner, once every outcome's rate is known to within this.
    pub error: Option<f64>,
}

pub struct Study {
    /// For each point: its fight, and perhaps the one that it is compared with.
    trials: Vec<Vec<Trial>>,
    target: Target,
    limit: Tick,
    shard: (u64, u64),
    results: Mutex<Results>,
    is_stopped: AtomicBool,
}

/// With no count, it has a thread for each core.
pub fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    (rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build())
        .map_err(|error| Error::Refused(format!("cannot start that many threads: {error}")))
}

impl Design<'_> {
    /// Every combination of a scenario and one value of each axis.
    fn points(&self) -> Result<Vec<(&Scenario, Point)>, Error> {
        let size = self.axes.iter().fold(self.scenarios.len(), |size, axis| size.saturating_mul(axis.values.len()));
        if size > MAX_POINTS {
            return Err(Error::Refused(format!("this study has over {MAX_POINTS} points; vary fewer values")));
        }
        let start = |scenario: &Scenario| Point {
            scenario: scenario.id.clone(),
            settings: self.settings.clone(),
            values: (self.scenarios.len() > 1).then(|| scenario.short_id()).into_iter().collect(),
            ..Point::default()
        };
        let mut points: Vec<_> = self.scenarios.iter().map(|scenario| (scenario, start(scenario))).collect();
        for Axis { target, values } in &self.axes {
            let crossed = points.iter().flat_map(|point| values.iter().map(move |value| (point.clone(), value)));
            let crossed = crossed.map(|((scenario, mut point), value)| {
                point.settings.push(Setting { target: target.clone(), value: value.clone() });
                point.values.push(value.clone());
                (scenario, point)
            });
            points = crossed.collect();
        }
        Ok(points)
    }

    fn trials(&self, scenario: &Scenario, point: &mut Point) -> Result<Vec<Trial>, Error> {
        let trial = |project, settings: &[Setting]| Trial::new(project, &scenario.clone().with(settings)?, self.seed);
        let unchanged = point.settings.len();
        point.settings.extend(self.baseline.iter().flat_map(|baseline| baseline.changes.clone()));
        let mut own = trial(self.project, &point.settings)?;
        let stand_in = stand_in(&own);
        if let Some(setting) = stand_in.clone() {
            point.settings.insert(unchanged, setting);
            own = trial(self.project, &point.settings)?;
        }
        let shared = &point.settings[..unchanged + usize::from(stand_in.is_some())];
        let base = self.baseline.as_ref().map(|baseline| trial(baseline.project, shared)).transpose()?;
        point.base = base.as_ref().map(|_| Default::default());
        Ok([own].into_iter().chain(base).collect())
    }

    /// Leaves out the paths of scenarios, which differ from machine to machine.
    fn identity(&self, points: &[Point]) -> String {
        let mut hash = Xxh3::new();
        let projects = [self.project].into_iter().chain(self.baseline.as_ref().map(|it| it.project));
        let files = projects.flat_map(|it| it.library.sources.files.values());
        files.chain(self.scenarios.iter().filter_map(Scenario::file)).for_each(|it| hash.update(it.text.as_bytes()));
        let settings: Vec<_> =
            points.iter().map(|point| (Scenario::split_id(&point.scenario).1, &point.settings)).collect();
        let design = (env!("CARGO_PKG_VERSION"), settings, self.seed, self.limit, self.target);
        hash.update(format!("{design:?}").as_bytes());
        format!("{:016x}", hash.digest())
    }
}

/// What has the scenario's `player` play itself: the field of the ruleset's `stand_in`, if it has no value for that.
fn stand_in(trial: &Trial) -> Option<Setting> {
    let (content, label) = (&trial.content, trial.setup.player.as_ref().filter(|_| !trial.has_steps())?);
    let reference = &trial.setup.placements.iter().find(|it| it.label == *label)?.reference;
    let definition = content.definitions.get(reference.get("is")?.as_text()?)?;
    let lacks = |name: &str| {
        definition.fields.contains_key(name)
            && reference.get(name).or(definition.params.get(name)).is_none_or(|it| *it == Value::Nil)
    };
    let (field, value) =
        content.definitions.get(&content.ruleset)?.params.get("stand_in")?.fields().find(|(it, _)| lacks(it))?;
    Some(Setting { target: format!("{label}.{field}"), value: value.to_string() })
}

impl Study {
    pub fn new(design: &Design) -> Result<Self, Error> {
        let mut points = design.points()?;
        let trials: Vec<_> = points.par_iter_mut().map(|(scenario, point)| design.trials(scenario, point)).collect();
        let trials: Vec<Vec<Trial>> = trials.into_iter().collect::<Result<_, _>>()?;
        let points: Vec<_> = points.into_iter().map(|(_, point)| point).collect();

        let scenarios =
            Axis { target: "scenario".into(), values: design.scenarios.iter().map(Scenario::short_id).collect() };
        let axes = (design.scenarios.len() > 1).then_some(scenarios).into_iter().chain(design.axes.clone()).collect();
        let mut results = Results::new(design.identity(&points), design.shard, design.limit, axes, points);
        for trial in trials.iter().flatten() {
            let outcomes = trial.content.definitions.values().filter(|it| it.is_kind("outcome") && !it.is_abstract);
            let metrics = trial.metrics.iter().map(|it| Figure::metric(&it.id, it.unit));
            for figure in outcomes.map(|it| Figure::outcome(&it.id)).chain(metrics) {
                if !results.declared.contains(&figure) {
                    results.declared.push(figure);
                }
            }
        }
        let (target, limit, shard) = (design.target, design.limit, design.shard);
        Ok(Self { trials, target, limit, shard, results: Mutex::new(results), is_stopped: AtomicBool::new(false) })
    }

    /// As they stand.
    pub fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// The most runs that it can come to.
    pub fn most_runs(&self) -> u64 {
        self.target.runs.div_ceil(self.shard.1).saturating_mul(self.trials.len() as u64)
    }

    /// Has [`Self::run`] return as soon as each thread's fight is over.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    /// Plays on every thread of the current pool. Run `n` of a point, counted from 0, has its seed plus `n`.
    /// `progress` is told of each few runs that are done.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Result<(), Error> {
        let mut round = vec![0..0; self.trials.len()];
        while !self.is_stopped() {
            round = round.iter().enumerate().map(|(point, last)| last.end..self.next_goal(point, last.end)).collect();
            if round.iter().all(Range::is_empty) {
                self.results().is_complete = true;
                break;
            }
            let blocks = round.iter().enumerate().flat_map(|(point, runs)| {
                runs.clone()
                    .step_by(BLOCK as usize)
                    .map(move |start| (point, start..runs.end.min(start.saturating_add(BLOCK))))
            });
            let blocks = Mutex::new(blocks);
            let next = || blocks.lock().ok()?.next().filter(|_| !self.is_stopped());
            let work = |_: rayon::BroadcastContext| self.work(next, &progress).inspect_err(|_| self.stop());
            rayon::broadcast(work).into_iter().collect::<Result<(), _>>()?;
        }
        Ok(())
    }

    /// How many runs a point should have after the next round.
    fn next_goal(&self, point: usize, done: u64) -> u64 {
        let most = done.saturating_mul(GROWTH).max(FIRST_ROUND);
        let goal = match (self.target.error, self.results().points[point].headline().worst_error()) {
            (None, _) if self.trials.len() == 1 => u64::MAX,
            (Some(wanted), error) if done > 0 && error <= wanted => done,
            (Some(wanted), error) if done > 0 => {
                let needed = (done as f64 * (error / wanted).powi(2)) as u64;
                needed.max(done + done / 20).clamp(done + BLOCK, most)
            }
            _ => most,
        };
        goal.min(self.target.runs)
    }

    fn work(&self, next: impl Fn() -> Option<(usize, Range<u64>)>, progress: impl Fn(u64)) -> Result<(), Error> {
        let mut players: Vec<Player> = Vec::new();
        while let Some((point, numbers)) = next() {
            let trials = &self.trials[point];
            if !(players.len() == trials.len() && players.iter().zip(trials).all(|(it, trial)| it.can_play(trial))) {
                players.drain(..).try_for_each(|player| player.check_for_leaks())?;
                players = trials.iter().map(Player::new).collect::<Result<_, _>>()?;
            }
            let block = self.play_block(&mut players, trials, numbers)?;
            self.results().points[point].merge(&block);
            progress(block.tally.runs);
        }
        players.iter().try_for_each(Player::check_for_leaks)
    }

    fn play_block<'s>(
        &self,
        players: &mut [Player<'s>],
        trials: &'s [Trial],
        numbers: Range<u64>,
    ) -> Result<Point, Error> {
        let (mut block, mut base) = (Point::default(), (super::Tally::default(), super::Tally::default()));
        let is_own = |number: &u64| number % self.shard.1 + 1 == self.shard.0;
        for number in numbers.filter(is_own).take_while(|_| !self.is_stopped()) {
            let (seed, is_watched) = (trials[0].setup.seed().wrapping_add(number), number < WATCHED_RUNS);
            let own = players[0].play(&trials[0], seed, self.limit, is_watched)?;
            block.tally.add(&own);
            if let ([_, player], [_, trial]) = (&mut *players, trials) {
                let other = player.play(trial, seed, self.limit, false)?;
                base.0.add(&other);
                base.1.add_difference(&other, &own);
            }
        }
        block.tally.fired = players[0].fired()?;
        Ok(Point { base: Some(base), ..block })
    }
}
