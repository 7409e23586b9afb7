use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Estimate, Sample};
use crate::content::Problem;
use crate::world::Name;

pub const STALEMATE: &str = "stalemate";
pub const ERROR: &str = "error";
pub const DURATION: &str = "duration";
/// Watching for what never fires is slow, so only the first runs of each point are watched.
pub const WATCHED_RUNS: u64 = 50;

/// How one fight came out. A part of a metric is named as in `metric/part`.
#[derive(Default, PartialEq)]
pub struct Reading {
    pub seed: u64,
    pub outcome: String,
    pub actions: u64,
    /// A fight that lacks one of these counts as zero.
    pub totals: BTreeMap<String, f64>,
    /// A fight that lacks one of these does not count.
    pub means: BTreeMap<String, f64>,
    /// By label, whether each actor gave a command.
    pub acted: BTreeMap<Name, bool>,
    pub failure: Option<Problem>,
}

/// A script's error or a step that went wrong, with the seed that shows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub seed: u64,
    pub problem: serde_json::Value,
    pub text: String,
}

/// An action that an actor could have used, though its hand-written brain may not know of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance {
    /// First, so that of two accounts of one action the least is one in which it was used.
    pub is_missed: bool,
    pub brain: String,
    /// A brain that would try it, and the setting that gives the actor that brain.
    pub better: String,
    pub setting: String,
}

/// How many fights came out, or how the two fights of many pairs differed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub runs: u64,
    /// The runs in which no script failed.
    measured: u64,
    /// The commands that were accepted.
    pub actions: u64,
    pub outcomes: BTreeMap<String, Sample>,
    totals: BTreeMap<String, Sample>,
    means: BTreeMap<String, Sample>,
    /// Whether each watched attachment has had any effect.
    pub fired: BTreeMap<String, bool>,
    /// By "owner: name".
    #[serde(default)]
    pub chances: BTreeMap<String, Chance>,
    /// By label, whether each actor has given any command.
    #[serde(default)]
    pub acted: BTreeMap<Name, bool>,
    /// Of pairs: those whose two fights agree in every figure.
    #[serde(default)]
    pub identical: u64,
    /// The one with the lowest seed.
    pub failure: Option<Failure>,
    is_of_differences: bool,
}

fn add(samples: &mut BTreeMap<String, Sample>, name: &str, value: f64, seed: u64) {
    match samples.get_mut(name) {
        Some(sample) => sample.add(value, seed),
        None => samples.entry(name.into()).or_default().add(value, seed),
    }
}

impl Tally {
    pub(super) fn add(&mut self, reading: &Reading) {
        let seed = reading.seed;
        self.runs += 1;
        self.actions += reading.actions;
        self.measured += u64::from(reading.failure.is_none());
        add(&mut self.outcomes, &reading.outcome, 1.0, seed);
        reading.totals.iter().for_each(|(name, value)| add(&mut self.totals, name, *value, seed));
        reading.means.iter().for_each(|(name, value)| add(&mut self.means, name, *value, seed));
        self.note_actors(&reading.acted);
        let failure =
            |problem: &Problem| Failure { seed, problem: serde_json::json!(problem), text: problem.to_string() };
        self.keep_first(reading.failure.as_ref().map(failure));
    }

    /// Adds by how much a fight differs from the one of the same seed under other content.
    pub(super) fn add_difference(&mut self, base: &Reading, new: &Reading) {
        (self.runs, self.is_of_differences) = (self.runs + 1, true);
        if base.outcome != new.outcome {
            add(&mut self.outcomes, &new.outcome, 1.0, new.seed);
            add(&mut self.outcomes, &base.outcome, -1.0, new.seed);
        }
        if base.failure.is_some() || new.failure.is_some() {
            return;
        }
        self.measured += 1;
        self.identical += u64::from(base == new);
        for name in new.totals.keys().chain(base.totals.keys().filter(|name| !new.totals.contains_key(*name))) {
            let total = |side: &Reading| side.totals.get(name).copied().unwrap_or(0.0);
            add(&mut self.totals, name, total(new) - total(base), new.seed);
        }
        for (name, difference) in new.means.iter().filter_map(|(name, it)| Some((name, it - base.means.get(name)?))) {
            add(&mut self.means, name, difference, new.seed);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.runs = self.runs.saturating_add(other.runs);
        self.measured = self.measured.saturating_add(other.measured);
        self.actions = self.actions.saturating_add(other.actions);
        self.is_of_differences |= other.is_of_differences;
        for (own, more) in
            [(&mut self.outcomes, &other.outcomes), (&mut self.totals, &other.totals), (&mut self.means, &other.means)]
        {
            more.iter().for_each(|(name, sample)| own.entry(name.clone()).or_default().merge(sample));
        }
        other.fired.iter().for_each(|(name, fired)| *self.fired.entry(name.clone()).or_default() |= fired);
        self.identical = self.identical.saturating_add(other.identical);
        self.note_actors(&other.acted);
        self.note_chances(&other.chances);
        self.keep_first(other.failure.clone());
    }

    fn note_actors(&mut self, acted: &BTreeMap<Name, bool>) {
        acted.iter().for_each(|(label, has)| *self.acted.entry(label.clone()).or_default() |= has);
    }

    pub(super) fn note_chances(&mut self, chances: &BTreeMap<String, Chance>) {
        for (title, chance) in chances {
            let known = self.chances.entry(title.clone()).or_insert_with(|| chance.clone());
            *known = chance.min(known).clone();
        }
    }

    pub fn missed(&self) -> impl Iterator<Item = (&String, &Chance)> {
        self.chances.iter().filter(|(_, chance)| chance.is_missed)
    }

    fn keep_first(&mut self, failure: Option<Failure>) {
        self.failure = self.failure.take().into_iter().chain(failure).min_by_key(|it| it.seed);
    }

    pub fn rate(&self, outcome: &str) -> Option<Estimate> {
        let none = Sample::default();
        let sample = self.outcomes.get(outcome).unwrap_or(&none);
        match self.is_of_differences {
            true => {
                let count = |sign: f64| sample.bins().find(|(value, ..)| *value == sign).map_or(0, |(_, it, _)| it);
                (self.runs > 0).then(|| Estimate::of_paired_rates(count(1.0), count(-1.0), self.runs))
            }
            false => (self.runs > 0).then(|| Estimate::of_rate(sample.count, self.runs)),
        }
    }

    /// `is_total` says that a metric which no fight measured is zero.
    pub fn mean(&self, metric: &str, is_total: bool) -> Option<Estimate> {
        match is_total {
            true => self.totals.get(metric).unwrap_or(&Sample::default()).estimate(self.measured),
            false => self.means.get(metric).and_then(|sample| sample.estimate(sample.count)),
        }
    }

    /// Each with whether it is a total.
    pub fn metrics(&self) -> impl Iterator<Item = (&String, bool)> {
        self.totals.keys().map(|name| (name, true)).chain(self.means.keys().map(|name| (name, false)))
    }

    #[cfg(feature = "window")]
    pub fn sample(&self, metric: &str) -> Option<&Sample> {
        self.totals.get(metric).or(self.means.get(metric))
    }

    pub fn never_fired(&self) -> impl Iterator<Item = &String> {
        self.fired.iter().filter(|(_, fired)| !**fired).map(|(name, _)| name)
    }

    pub fn never_acted(&self) -> impl Iterator<Item = &Name> {
        self.acted.iter().filter(|(_, has)| !**has).map(|(label, _)| label)
    }

    /// Of the outcome that is least well known.
    pub(super) fn worst_error(&self) -> f64 {
        // An outcome that never came about stands for all those.
        let names = self.outcomes.keys().map(String::as_str).chain([""]);
        let floor = Estimate::of_rate(0, self.runs).error();
        names.filter_map(|name| self.rate(name)).map(|it| it.error()).fold(floor, f64::max)
    }
}

/// Joins sorted names of the form `owner: name` into one line for each owner.
pub fn by_owner<'n>(names: impl Iterator<Item = &'n String>) -> Vec<String> {
    let names: Vec<_> = names.filter_map(|name| name.split_once(": ")).collect();
    let line =
        |own: &[(&str, &str)]| format!("{}: {}", own[0].0, own.iter().map(|it| it.1).collect::<Vec<_>>().join(", "));
    names.chunk_by(|a, b| a.0 == b.0).map(line).collect()
}
