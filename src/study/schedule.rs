//! Sharing a study's fights among threads. No result depends on which thread played what, or in what order.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::axis::MAX_POINTS;
use super::play::{FightRunner, Trial};
use super::{Axis, Figure, Point, Results, WATCHED_RUNS};
use crate::script::STACK_BYTES;
use crate::session::{Error, Project, Scenario, Setting};
use crate::world::{Name, Tick};

/// Ten minutes.
pub const DEFAULT_LIMIT: Tick = 600_000;
/// The runs that a thread plays before it adds them to the results.
const BLOCK: u64 = 10;
/// Each round plays at most this many times the runs so far, so that every point has some result early.
const GROWTH: u64 = 8;
/// How many runs every point has after each of the first rounds. They are short, so that a chart is soon whole.
const FIRST_ROUNDS: [u64; 4] = [2, 8, 30, 100];
/// A study with up to this many points keeps their trials. A larger one prepares a point again whenever it plays it,
/// because each trial may have its own copy of the content, which takes over a megabyte.
const MOST_POINTS_KEPT: usize = 32;
/// In a larger study, a round is cut into about this many jobs for each thread.
const JOBS_PER_THREAD: u64 = 16;
/// Raised when the same design comes to play other fights, so that shards from before and after are not merged.
const METHOD: u32 = 3;

thread_local! {
    /// Kept from one round to the next, as a new VM costs as much as several fights.
    static RUNNERS: RefCell<Vec<FightRunner>> = const { RefCell::new(Vec::new()) };
}

/// What to play.
pub struct Design {
    pub project: Arc<Project>,
    /// With more than one, they are the first axis.
    pub scenarios: Vec<Scenario>,
    pub settings: Vec<Setting>,
    pub axes: Vec<Axis>,
    pub baseline: Option<Baseline>,
    pub seed: Option<u64>,
    /// A fight with no outcome by this tick is a stalemate.
    pub limit: Tick,
    pub target: Target,
    /// Which of how many, counted from 1.
    pub shard: (u64, u64),
    /// Setting this ends the study at once, with the fights that are finished.
    pub stop: Arc<AtomicBool>,
}

/// The other side of a comparison: this project, without the `changes` that the design's own side has.
pub struct Baseline {
    pub project: Arc<Project>,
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
    design: Design,
    points: usize,
    /// Each point's trials, or nothing if there are over [`MOST_POINTS_KEPT`] points.
    kept: Vec<Trials>,
    results: Mutex<Results>,
}

/// A point's fight, and perhaps the one that it is compared with.
type Trials = Vec<Arc<Trial>>;

/// With no count, it has a thread for each core.
pub fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    (rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build())
        .map_err(|error| Error::Refused(format!("cannot start that many threads: {error}")))
}

impl Design {
    /// Every combination of a scenario and one value of each axis.
    fn points(&self) -> Result<Vec<Point>, Error> {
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
        let mut points: Vec<_> = self.scenarios.iter().map(start).collect();
        for Axis { target, values } in &self.axes {
            let crossed = points.iter().flat_map(|point| values.iter().map(move |value| (point.clone(), value)));
            let crossed = crossed.map(|(mut point, value)| {
                point.settings.push(Setting { target: target.clone(), value: value.clone() });
                point.values.push(value.clone());
                point
            });
            points = crossed.collect();
        }
        if let Some(baseline) = &self.baseline {
            for point in &mut points {
                (point.base, point.changes) = (Some(Default::default()), baseline.changes.len());
                point.settings.extend(baseline.changes.clone());
            }
        }
        Ok(points)
    }

    /// Prepares the point at `index`, and notes its stand-in and any limit that it crosses.
    fn trials(&self, index: usize, point: &mut Point) -> Result<Trials, Error> {
        let points_per_scenario: usize = self.axes.iter().map(|axis| axis.values.len()).product();
        let scenario = &self.scenarios[index / points_per_scenario];
        let mut held = None;
        let mut trial = |project, settings: &[Setting]| {
            let mut scenario = scenario.clone().with(settings)?;
            Trial::new(project, &scenario, self.seed).or_else(|error| {
                // An axis may cross a stat's limit, to show the fight on both sides of it.
                scenario.probed.extend(self.axes.iter().filter_map(|it| it.target.rsplit('.').next()).map(Name::from));
                Trial::new(project, &scenario, self.seed).inspect(|_| held = Some(error.clone())).map_err(|_| error)
            })
        };
        let own = trial(&self.project, &point.settings)?;
        let base = self.baseline.as_ref().map(|it| trial(&it.project, point.base_settings())).transpose()?;
        point.stand_in.clone_from(&own.fight.stand_in);
        point.held = held.map(Error::summary);
        Ok([own].into_iter().chain(base).map(Arc::new).collect())
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Leaves out the paths of scenarios, which differ from machine to machine.
    fn identity(&self, points: &[Point]) -> String {
        let mut hash = Xxh3::new();
        let projects = [&self.project].into_iter().chain(self.baseline.as_ref().map(|it| &it.project));
        let files = projects.flat_map(|it| it.library.files_in_use());
        files.chain(self.scenarios.iter().filter_map(Scenario::file)).for_each(|it| hash.update(it.text.as_bytes()));
        self.scenarios.iter().flat_map(|it| &it.imported).for_each(|map| hash.update(map.as_bytes()));
        let settings: Vec<_> =
            points.iter().map(|point| (Scenario::split_id(&point.scenario).1, &point.settings)).collect();
        let design = (env!("CARGO_PKG_VERSION"), METHOD, settings, self.seed, self.limit, self.target);
        hash.update(format!("{design:?}").as_bytes());
        format!("{:016x}", hash.digest())
    }
}

/// The seed of run `number`, counted from 0, in a study whose own seed is `seed`. The first run has that very seed.
/// The others count up from a point that is far from any other study's, so that a second seed plays other fights.
pub fn seed_of_run(seed: u64, number: u64) -> u64 {
    // 2⁶⁴ over the golden ratio spreads neighbours apart. 52 bits survive JSON readers that use doubles.
    let start = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 12;
    if number == 0 { seed } else { start.wrapping_add(number) }
}

/// The outcomes and metrics that a trial's packs declare.
fn declared_figures(trial: &Trial) -> impl Iterator<Item = Figure> {
    let outcomes = trial.fight.content.definitions.values().filter(|it| it.is_kind("outcome") && !it.is_abstract);
    outcomes.map(|it| Figure::outcome(&it.id)).chain(trial.metrics.iter().map(|it| Figure::metric(&it.id, it.unit)))
}

fn split(runs: &Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    runs.clone().step_by(size as usize).map(move |start| start..runs.end.min(start.saturating_add(size)))
}

impl Study {
    /// Prepares every point once, so that whatever is wrong is reported before any fight is played.
    pub fn new(design: Design) -> Result<Self, Error> {
        let mut points = design.points()?;
        let keeps_trials = points.len() <= MOST_POINTS_KEPT;
        let prepare = |(index, point)| {
            let trials = if design.is_stopped() { Vec::new() } else { design.trials(index, point)? };
            let figures: Vec<_> = trials.iter().flat_map(|trial| declared_figures(trial)).collect();
            Ok((figures, keeps_trials.then_some(trials)))
        };
        let prepared: Vec<Result<_, Error>> = points.par_iter_mut().enumerate().map(prepare).collect();
        let (figures, kept): (Vec<_>, Vec<_>) = prepared.into_iter().collect::<Result<_, _>>()?;
        if let Some(reason) =
            points.first().and_then(|it| it.held.clone()).filter(|_| points.iter().all(|it| it.held.is_some()))
        {
            return Err(Error::Refused(reason));
        }

        let scenarios =
            Axis { target: "scenario".into(), values: design.scenarios.iter().map(Scenario::short_id).collect() };
        let axes = (design.scenarios.len() > 1).then_some(scenarios).into_iter().chain(design.axes.clone()).collect();
        let mut results = Results::new(design.identity(&points), design.shard, design.limit, axes, points);
        for figure in figures.into_iter().flatten() {
            if !results.declared.contains(&figure) {
                results.declared.push(figure);
            }
        }
        let kept = kept.into_iter().flatten().collect();
        Ok(Self { design, points: results.points.len(), kept, results: Mutex::new(results) })
    }

    /// As they stand.
    pub fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// The most runs that it can come to.
    pub fn most_runs(&self) -> u64 {
        self.design.target.runs.div_ceil(self.design.shard.1).saturating_mul(self.points as u64)
    }

    /// Plays on every thread of the current pool. `progress` is told of each few runs that are done.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Result<(), Error> {
        let played = self.play_rounds(progress);
        rayon::broadcast(|_| drop(RUNNERS.take()));
        played
    }

    fn play_rounds(&self, progress: impl Fn(u64) + Sync) -> Result<(), Error> {
        let mut round = vec![0..0; self.points];
        while !self.design.is_stopped() {
            round = round.iter().enumerate().map(|(point, last)| last.end..self.next_goal(point, last.end)).collect();
            if round.iter().all(Range::is_empty) {
                self.results().is_complete = true;
                break;
            }
            let size = self.job_size(&round);
            let jobs = round.iter().enumerate().flat_map(|(point, runs)| split(runs, size).map(move |it| (point, it)));
            let jobs = Mutex::new(jobs);
            let next = || jobs.lock().ok()?.next().filter(|_| !self.design.is_stopped());
            let stop = |_: &Error| self.design.stop.store(true, Ordering::Relaxed);
            let work = |_: rayon::BroadcastContext| self.work(next, &progress).inspect_err(stop);
            rayon::broadcast(work).into_iter().collect::<Result<(), _>>()?;
        }
        Ok(())
    }

    /// How many runs a point should have after the next round.
    fn next_goal(&self, point: usize, done: u64) -> u64 {
        // Where each round has to prepare every point again, only one of them is short.
        let mut first_rounds = FIRST_ROUNDS.into_iter().step_by(if self.kept.is_empty() { 3 } else { 1 });
        if let Some(goal) = first_rounds.find(|goal| *goal > done) {
            return goal.min(self.design.target.runs);
        }
        let most = done.saturating_mul(GROWTH);
        let goal = match (self.design.target.error, self.results().points[point].headline().worst_error()) {
            (None, _) if self.points == 1 => u64::MAX,
            (Some(wanted), error) if error <= wanted => done,
            (Some(wanted), error) => {
                let needed = (done as f64 * (error / wanted).powi(2)) as u64;
                needed.max(done + done / 20).clamp(done + BLOCK, most)
            }
            _ => most,
        };
        goal.min(self.design.target.runs)
    }

    /// How many runs a thread takes at once. If that means preparing the point again, it takes many.
    fn job_size(&self, round: &[Range<u64>]) -> u64 {
        let runs = round.iter().fold(0u64, |sum, runs| sum.saturating_add(runs.end - runs.start));
        let share = runs / (JOBS_PER_THREAD * rayon::current_num_threads() as u64);
        // A short round is shared out run by run, as one fight of a searching brain may take a second.
        match self.points {
            1 => share.clamp(1, BLOCK),
            _ if self.kept.is_empty() => share.max(BLOCK),
            _ => BLOCK,
        }
    }

    fn trials(&self, point: usize) -> Result<Trials, Error> {
        if let Some(kept) = self.kept.get(point) {
            return Ok(kept.clone());
        }
        let mut copy = self.results().points[point].clone();
        self.design.trials(point, &mut copy)
    }

    fn work(&self, next: impl Fn() -> Option<(usize, Range<u64>)>, progress: impl Fn(u64)) -> Result<(), Error> {
        let mut runners = RUNNERS.take();
        while let Some((point, job)) = next() {
            let trials = self.trials(point)?;
            if !(runners.len() == trials.len() && runners.iter().zip(&trials).all(|(it, trial)| it.can_play(trial))) {
                runners.drain(..).try_for_each(|runner| runner.check_for_leaks())?;
                runners =
                    trials.iter().map(|trial| FightRunner::new(trial, &self.design.stop)).collect::<Result<_, _>>()?;
            }
            for numbers in split(&job, BLOCK).take_while(|_| !self.design.is_stopped()) {
                let block = self.play_block(&mut runners, &trials, numbers)?;
                self.results().points[point].merge(&block);
                progress(block.tally.runs);
            }
        }
        runners.iter().try_for_each(FightRunner::check_for_leaks).map(|()| RUNNERS.set(runners))
    }

    fn play_block(
        &self,
        runners: &mut [FightRunner],
        trials: &[Arc<Trial>],
        numbers: Range<u64>,
    ) -> Result<Point, Error> {
        let (mut block, mut base) = (Point::default(), (super::Tally::default(), super::Tally::default()));
        let is_own = |number: &u64| number % self.design.shard.1 + 1 == self.design.shard.0;
        for number in numbers.filter(is_own).take_while(|_| !self.design.is_stopped()) {
            let (seed, is_watched) = (seed_of_run(trials[0].fight.setup.seed(), number), number < WATCHED_RUNS);
            let Some(own) = runners[0].play(&trials[0], seed, self.design.limit, is_watched)? else { break };
            if let ([_, runner], [_, trial]) = (&mut *runners, trials) {
                let Some(other) = runner.play(trial, seed, self.design.limit, false)? else { break };
                base.0.add(&other);
                base.1.add_difference(&other, &own);
            }
            block.tally.add(&own);
        }
        (block.tally.fired, block.tally.chances) = (runners[0].fired()?, runners[0].chances()?);
        Ok(Point { base: Some(base), ..block })
    }
}
