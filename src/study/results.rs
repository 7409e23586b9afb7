use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::axis::{scale, suffix};
use super::tally::{Chance, DURATION, ERROR, STALEMATE};
use super::{Axis, Estimate, StandIn, Tally};
use crate::content::{Unit, unknown};
use crate::session::{Setting, read_stored};
use crate::world::Tick;

const FORMAT: u64 = 1;

/// How a study, or one shard of it, came out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Results {
    format: u64,
    /// A hash of the content and the design, which all shards of one study share.
    study: String,
    /// Which of how many, counted from 1.
    shard: (u64, u64),
    /// False while it runs, and if it was stopped.
    pub is_complete: bool,
    pub limit: Tick,
    pub axes: Vec<Axis>,
    /// One for each combination of the axes' values, with the last axis changing fastest.
    pub points: Vec<Point>,
    /// The outcomes and metrics that the packs declare, in their order.
    pub(super) declared: Vec<Figure>,
}

/// One fight of a study, over all its seeds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Point {
    pub scenario: String,
    /// What was asked to be laid over the scenario.
    pub settings: Vec<Setting>,
    /// In a comparison, how many of the last settings only the new side has.
    #[serde(default)]
    pub(super) changes: usize,
    #[serde(default)]
    pub stand_in: Option<StandIn>,
    /// Why its value on an axis does not take effect, if that is beyond a stat's limit.
    #[serde(default)]
    pub held: Option<String>,
    /// Its value on each axis.
    pub values: Vec<String>,
    pub tally: Tally,
    /// In a comparison, the fight under the other content, and the differences from it.
    pub base: Option<(Tally, Tally)>,
}

/// An outcome's rate, or the mean of a metric.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub name: String,
    pub is_outcome: bool,
    is_total: bool,
    #[serde(with = "SerializedUnit")]
    pub unit: Unit,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Unit", rename_all = "snake_case")]
enum SerializedUnit {
    Plain,
    Percent,
    Duration,
}

impl Figure {
    pub fn outcome(name: &str) -> Self {
        Self { name: name.into(), is_outcome: true, is_total: false, unit: Unit::Percent }
    }

    pub fn metric(name: &str, unit: Unit) -> Self {
        Self { name: name.into(), is_outcome: false, is_total: false, unit }
    }

    pub fn of(&self, tally: &Tally) -> Option<Estimate> {
        if self.is_outcome { tally.rate(&self.name) } else { tally.mean(&self.name, self.is_total) }
    }

    /// What turns its values into seconds or points.
    pub fn scale(&self) -> f64 {
        scale(self.unit)
    }

    /// With about as many digits as a study can support.
    pub fn show(&self, value: f64) -> String {
        if value.is_nan() {
            return "?".into();
        }
        let (value, suffix) = (value * self.scale(), self.suffix());
        let decimals = if self.unit != Unit::Percent && value.abs() < 10.0 { 2 } else { 1 };
        let text = format!("{value:.decimals$}{suffix}");
        if text.contains(['1', '2', '3', '4', '5', '6', '7', '8', '9']) { text } else { text.replace('-', "") }
    }

    /// As in `70.0% (61.2% to 77.5%)`.
    pub fn show_with_interval(&self, estimate: Estimate) -> String {
        let [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map(|it| self.show(it));
        if low == high || estimate.low.is_nan() { mean } else { format!("{mean} ({low} to {high})") }
    }

    pub fn show_signed(&self, difference: f64) -> String {
        let text = self.show(difference);
        if text.starts_with('-') || text == self.show(0.0) { text } else { format!("+{text}") }
    }

    pub fn suffix(&self) -> &'static str {
        suffix(self.unit)
    }
}

impl Point {
    /// Its settings, and the stand-in if that is one too.
    pub fn all_settings(&self) -> Vec<Setting> {
        let stand_in = self.stand_in.iter().filter(|it| it.from_start).map(|it| &it.setting);
        self.settings.iter().chain(stand_in).cloned().collect()
    }

    /// The settings of the side that it is compared with.
    pub fn base_settings(&self) -> &[Setting] {
        &self.settings[..self.settings.len().saturating_sub(self.changes)]
    }

    /// Whether it is a comparison in which no pair of fights differed in any figure.
    pub fn is_identical(&self) -> bool {
        self.difference().is_some_and(|it| it.runs > 0 && it.identical == it.runs)
    }

    pub fn difference(&self) -> Option<&Tally> {
        self.base.as_ref().map(|(_, difference)| difference)
    }

    /// What a table or a plot of many points shows: the differences, if it is a comparison.
    pub fn headline(&self) -> &Tally {
        self.difference().unwrap_or(&self.tally)
    }

    /// The fight itself, and the one that it is compared with.
    pub fn sides(&self) -> impl Iterator<Item = &Tally> {
        [&self.tally].into_iter().chain(self.base.as_ref().map(|(base, _)| base))
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.tally.merge(&other.tally);
        if let Some(((base, difference), more)) = self.base.as_mut().zip(other.base.as_ref()) {
            base.merge(&more.0);
            difference.merge(&more.1);
        }
    }
}

impl Results {
    pub(super) fn new(study: String, shard: (u64, u64), limit: Tick, axes: Vec<Axis>, points: Vec<Point>) -> Self {
        Self { format: FORMAT, study, shard, is_complete: false, limit, axes, points, declared: Vec::new() }
    }

    pub fn runs(&self) -> u64 {
        self.points.iter().fold(0, |sum, point| sum.saturating_add(point.tally.runs))
    }

    pub fn actions(&self) -> u64 {
        self.points.iter().flat_map(Point::sides).fold(0, |sum, tally| sum.saturating_add(tally.actions))
    }

    /// The outcomes, the duration, and then each metric with its parts. What the packs declare comes first.
    pub fn figures(&self) -> Vec<Figure> {
        let tallies = || self.points.iter().flat_map(Point::sides);
        let place = |name: &str, is_outcome: bool| {
            let found = self.declared.iter().position(|it| it.name == name && it.is_outcome == is_outcome);
            found.unwrap_or(self.declared.len())
        };
        let declared = self.declared.iter().filter(|it| it.is_outcome).map(|it| &*it.name);
        let outcomes =
            tallies().flat_map(|tally| tally.outcomes.keys()).map(|it| &**it).chain(declared).chain([STALEMATE]);
        let outcomes: BTreeMap<_, _> = outcomes
            .map(|name| ((name == ERROR, name == STALEMATE, place(name, true), name), Figure::outcome(name)))
            .collect();

        let metric = |(name, is_total): (&String, bool)| {
            let path: Vec<String> = name.split('/').map(String::from).collect();
            let place = place(&path[0], false);
            let unit = if name == DURATION {
                Unit::Duration
            } else {
                self.declared.get(place).map_or(Unit::Plain, |it| it.unit)
            };
            ((name != DURATION, place, path), Figure { is_total, ..Figure::metric(name, unit) })
        };
        let metrics: BTreeMap<_, _> = tallies().flat_map(Tally::metrics).map(metric).collect();
        outcomes.into_values().chain(metrics.into_values()).collect()
    }

    pub fn figure(&self, name: &str) -> Result<Figure, String> {
        let figures = self.figures();
        let found = figures.iter().find(|figure| figure.name == name).cloned();
        found.ok_or_else(|| unknown("figure", name, figures.iter().map(|it| &*it.name)))
    }

    /// A sentence for each actor whose hand-written brain used some action at no point, though it could have.
    pub fn oversights(&self) -> Vec<String> {
        let mut all = Tally::default();
        self.points.iter().for_each(|point| all.note_chances(&point.tally.chances));
        let missed: Vec<_> = all.missed().filter_map(|(title, it)| Some((title.split_once(": ")?, it))).collect();
        let sentence = |own: &[((&str, &str), &Chance)]| {
            let (((owner, _), Chance { brain, better, setting, .. }), names) = (own[0], own.iter().map(|it| it.0.1));
            let (names, them) = (names.collect::<Vec<_>>().join(", "), if own.len() == 1 { "it" } else { "them" });
            let advice = format!("`{better}` would try {them}: set {setting}");
            format!("{owner} could have used {names}, but its brain `{brain}` never did. The brain {advice}")
        };
        missed.chunk_by(|a, b| a.0.0 == b.0.0).map(sentence).collect()
    }

    pub fn read_shard(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error| format!("it is not a whole shard ({error}); write it again with --shard");
        let shard: Self = read_stored(bytes, FORMAT, damaged)?;
        let size = shard.axes.iter().try_fold(1usize, |size, axis| size.checked_mul(axis.values.len()));
        let is_whole =
            size == Some(shard.points.len()) && shard.points.iter().all(|it| it.values.len() == shard.axes.len());
        (is_whole && !shard.points.is_empty())
            .then_some(shard)
            .ok_or("its points do not match its axes; write it again with --shard".into())
    }

    /// The whole study, from every one of its shards, each with the name of its file.
    pub fn merge(mut shards: Vec<(String, Self)>) -> Result<Self, String> {
        shards.sort_by_key(|(_, shard)| shard.shard);
        let (first_name, mut whole) = shards.first().cloned().ok_or("there is nothing to merge; name the shards")?;
        let count = whole.shard.1;
        if let Some((name, _)) = shards.iter().find(|(_, it)| (&it.study, it.shard.1) != (&whole.study, count)) {
            return Err(format!(
                "{name} and {first_name} are of different studies; run every shard with the same content and arguments"
            ));
        }
        if let Some(pair) = shards.windows(2).find(|pair| pair[0].1.shard == pair[1].1.shard) {
            return Err(format!("{} and {} are the same shard; leave one out", pair[0].0, pair[1].0));
        }
        if let Some(missing) = (1..=count).find(|number| !shards.iter().any(|(_, it)| it.shard.0 == *number)) {
            return Err(format!("shard {missing}/{count} is missing; name all {count} files"));
        }
        for (_, shard) in &shards[1..] {
            whole.is_complete &= shard.is_complete;
            whole.points.iter_mut().zip(&shard.points).for_each(|(point, more)| point.merge(more));
        }
        Ok(whole)
    }
}
