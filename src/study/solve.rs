//! Finding the value of one setting that gives an outcome a wanted rate.
//!
//! A few values across the range find two neighbours with the rate between them, and bisection closes in. Every value
//! plays the same seeds, so the curve is far smoother than the error of any one point. The answer is then played on
//! seeds that had no part in choosing it.

use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use super::axis::{Range, written};
use super::tally::ERROR;
use super::{Design, Estimate, Study, Target};
use crate::content::{Problem, Unit, quantity, unknown};
use crate::session::{Error, Project, Scenario, Setting};
use crate::testing::Step;
use crate::world::Tick;

/// How many values are tried across the whole range, as the rate may rise and then fall.
const SURVEYED: u64 = 7;
/// A value gets this many runs first, and the rest only if its rate may be the wanted one.
const FIRST_RUNS: u64 = 100;
/// A range with no step that is not of whole numbers is cut into at least this many.
const FINE_STEPS: f64 = 100.0;
/// A rate this near the wanted one counts as it.
const TOLERANCE: f64 = 0.03;
/// Added to the seed for the runs that confirm.
const FRESH: u64 = 1_000_003;

/// `TARGET=FROM..TO`, perhaps with `:STEP`.
#[derive(Clone, Debug)]
pub struct Span {
    pub target: String,
    range: Range,
    step: f64,
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const HELP: &str = "write it as TARGET=FROM..TO or TARGET=FROM..TO:STEP, as in a.max_hp=10..100";
        let Setting { target, value } = text.parse().map_err(|_| HELP)?;
        let range = value.split_once("..").ok_or(HELP.into()).and_then(|(from, rest)| Range::read(from, rest))?;
        let range = Range { from: range.from.min(range.to), to: range.from.max(range.to), ..range };
        let fine = 10f64.powf(((range.to - range.from) / FINE_STEPS).log10().floor());
        // `1.0..3.0` asks for more than three values.
        let is_whole = range.is_whole() && (range.unit == Unit::Duration || !value.replace("..", "").contains('.'));
        let step = range.step.unwrap_or(match (is_whole, range.unit) {
            (true, Unit::Duration) => fine.max(1.0),
            (true, _) => 1.0,
            _ => fine,
        });
        match (range.to - range.from) / step {
            steps if !(1.0..1e12).contains(&steps) => Err("this range has only one value; widen it".into()),
            _ => Ok(Self { target, range, step }),
        }
    }
}

impl Span {
    /// What turns its numbers into seconds or points.
    #[cfg(feature = "window")]
    pub fn scale(&self) -> f64 {
        super::axis::scale(self.range.unit)
    }

    fn last(&self) -> u64 {
        ((self.range.to - self.range.from) / self.step + 1e-9) as u64
    }

    fn setting(&self, index: u64) -> Setting {
        let value = written(self.range.from + index as f64 * self.step, self.range.unit);
        Setting { target: self.target.clone(), value }
    }
}

/// `OUTCOME=RATE`.
#[derive(Clone, Debug)]
pub struct Goal {
    pub outcome: String,
    pub rate: f64,
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |(outcome, rate): (&str, &str)| match quantity(rate.trim()).ok()? {
            (rate, Unit::Percent | Unit::Plain) if (0.0..=1.0).contains(&rate) => {
                Some(Self { outcome: outcome.trim().into(), rate })
            }
            _ => None,
        };
        text.rsplit_once('=').and_then(read).ok_or("write an outcome and its rate, as in player=70%".into())
    }
}

/// What to solve.
pub struct Question {
    pub project: Arc<Project>,
    pub scenario: Scenario,
    pub settings: Vec<Setting>,
    pub span: Span,
    pub goal: Goal,
    pub seed: Option<u64>,
    pub limit: Tick,
    /// For a value near the answer.
    pub runs: u64,
    pub stop: Arc<AtomicBool>,
}

/// One value, and the rate that it gave.
#[derive(Clone, Debug)]
pub struct Probe {
    index: u64,
    pub setting: Setting,
    /// In ticks, as a fraction, or plain.
    pub number: f64,
    pub rate: Estimate,
    pub runs: u64,
}

/// How the search stands.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// In the order of their values.
    pub probes: Vec<Probe>,
    /// The value that came nearest, on fresh seeds.
    pub nearest: Option<Probe>,
    /// Whether that gave the wanted rate.
    pub is_found: bool,
    pub is_complete: bool,
}

impl Solution {
    /// What it comes to, in a sentence or two.
    pub fn verdict(&self, goal: &Goal) -> String {
        let percent = |rate: f64| format!("{:.0}%", 100.0 * rate);
        let (outcome, wanted) = (&goal.outcome, Unit::Percent.show(goal.rate));
        let Some(Probe { setting, rate, runs, .. }) = &self.nearest else { return "Stopped before the end.".into() };
        let [mean, low, high] = [rate.mean, rate.low, rate.high].map(percent);
        let result = format!("`{outcome}` {mean} of the time ({low} to {high}), in {runs} runs on fresh seeds");
        if self.is_found {
            return format!("{setting} gives {result}.");
        }
        let is_above = |it: &Probe| it.rate.mean > goal.rate;
        let why = match self.probes.windows(2).find(|pair| is_above(&pair[0]) != is_above(&pair[1])) {
            Some([a, b]) => {
                let [from, to] = [a, b].map(|it| format!("{} at {}", percent(it.rate.mean), it.setting.value));
                format!("The rate jumps from {from} to {to}.")
            }
            _ if self.probes.iter().all(is_above) => "The rate is higher at every value that was tried.".into(),
            _ => "The rate is lower at every value that was tried.".into(),
        };
        format!(
            "No value in this range gives `{outcome}` a rate of {wanted}. {why}\nThe nearest, {setting}, gives {result}."
        )
    }
}

pub struct Solver {
    question: Question,
    solution: Mutex<Solution>,
}

impl Solver {
    pub fn new(question: Question) -> Self {
        Self { question, solution: Mutex::default() }
    }

    /// As it stands.
    pub fn solution(&self) -> MutexGuard<'_, Solution> {
        self.solution.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Plays on every thread of the current pool. `progress` is told of each few runs that are done.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Result<(), Error> {
        let Question { project, scenario, settings, span, goal, seed, runs, .. } = &self.question;
        // A mistake at either end is reported before anything is played.
        let prepare = |index| {
            let scenario = scenario.clone().with(settings)?.with(&[span.setting(index)])?;
            Step::prepare(project, &scenario, *seed).map(|(_, setup, _)| setup.seed())
        };
        let seed = prepare(0).and(prepare(span.last()))?;

        let mut surveyed: Vec<_> = (0..SURVEYED).map(|place| span.last() * place / (SURVEYED - 1)).collect();
        surveyed.dedup();
        let mut next = surveyed.into_iter();
        while let Some(index) = next.next().or_else(|| self.next_to_try()) {
            let Some(mut probe) = self.play(index, seed, FIRST_RUNS.min(*runs), &progress)? else { return Ok(()) };
            if *runs > FIRST_RUNS && (probe.rate.mean - goal.rate).abs() <= 1.5 * probe.rate.error() {
                let Some(closer) = self.play(index, seed, *runs, &progress)? else { return Ok(()) };
                probe = closer;
            }
            let probes = &mut self.solution().probes;
            probes.insert(probes.partition_point(|it| it.index < index), probe);
        }

        let distance = |it: &&Probe| (it.rate.mean - goal.rate).abs();
        let nearest = self.solution().probes.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).cloned();
        let Some(nearest) = self.play(nearest.map_or(0, |it| it.index), seed.wrapping_add(FRESH), *runs, &progress)?
        else {
            return Ok(());
        };
        let is_found = nearest.rate.low <= goal.rate + TOLERANCE && nearest.rate.high >= goal.rate - TOLERANCE;
        let mut solution = self.solution();
        (solution.nearest, solution.is_found, solution.is_complete) = (Some(nearest), is_found, true);
        Ok(())
    }

    /// Halfway between two neighbours that have the wanted rate between them, until one value is as near as its runs
    /// can tell.
    fn next_to_try(&self) -> Option<u64> {
        let (probes, wanted) = (&self.solution().probes, self.question.goal.rate);
        if probes
            .iter()
            .any(|it| it.runs == self.question.runs && (it.rate.mean - wanted).abs() < it.rate.error() / 4.0)
        {
            return None;
        }
        let straddles = |pair: &&[Probe]| (pair[0].rate.mean > wanted) != (pair[1].rate.mean > wanted);
        let pair = probes.windows(2).filter(straddles).min_by_key(|pair| pair[1].index - pair[0].index)?;
        Some(pair[0].index.midpoint(pair[1].index)).filter(|middle| *middle != pair[0].index)
    }

    /// Gives nothing if it was stopped.
    fn play(&self, index: u64, seed: u64, runs: u64, progress: impl Fn(u64) + Sync) -> Result<Option<Probe>, Error> {
        let Question { project, scenario, settings, span, goal, limit, stop, .. } = &self.question;
        let setting = span.setting(index);
        let study = Study::new(Design {
            project: project.clone(),
            scenarios: vec![scenario.clone()],
            settings: settings.iter().chain([&setting]).cloned().collect(),
            axes: Vec::new(),
            baseline: None,
            seed: Some(seed),
            limit: *limit,
            target: Target { runs, error: None },
            shard: (1, 1),
            stop: stop.clone(),
        })?;
        study.run(progress)?;
        let results = study.results();
        let (tally, figures) = (&results.points[0].tally, results.figures());
        if let Some(failure) = tally.failure.as_ref().filter(|_| goal.outcome != ERROR) {
            let place = format!("the fight with {setting} and --seed {} fails", failure.seed);
            return Err(Error::Script(Problem::new(format!("{place}\n\n{}", failure.text))));
        } else if stop.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let outcomes = || figures.iter().filter(|it| it.is_outcome).map(|it| &*it.name);
        // One that is not declared may yet come about at another value, unless it looks like a slip.
        if outcomes().all(|it| it != goal.outcome) && crate::content::suggest(&goal.outcome, outcomes()).is_some() {
            return Err(Error::Unknown(unknown("outcome", &goal.outcome, outcomes())));
        }
        let number = quantity(&setting.value).map_or(0.0, |(number, _)| number);
        Ok(tally.rate(&goal.outcome).map(|rate| Probe { index, setting, number, rate, runs }))
    }
}
