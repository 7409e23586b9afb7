//! The sums of a playtest, and one fight as an example of each thing worth showing. Neither depends on the order in
//! which the runs end.

use std::collections::BTreeMap;

use super::bout::{Bout, Usage};
use super::stage::Stage;
use crate::study::Sample;

/// Of different script errors, and of different loops.
const MOST_FAULTS: usize = 8;

/// One brain's fights on one seed.
pub struct Round {
    pub free: Bout,
    /// One for each ability, with that forbidden. None if the fight would be the same.
    pub restricted: Vec<Option<Bout>>,
}

/// What a fight is an example of.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    /// A script error, by its place.
    Failure(String),
    /// By the actions in it.
    FreeLoop(Vec<String>),
    /// These by the rung of the brain.
    Stall(usize),
    Flawless(usize),
    /// The best brain used this ability, or could have and did not.
    Used(usize),
    Unused(usize),
}

#[derive(Clone, Default)]
pub struct RungTally {
    pub wins: u64,
    pub flawless: u64,
    pub stalls: u64,
    pub failures: u64,
    pub usage: Usage,
    /// One for each ability.
    pub losses: Vec<LossTally>,
}

/// How pairs of fights differed, with an ability and without.
#[derive(Clone, Default)]
pub struct LossTally {
    pub pairs: u64,
    pub won_only_with: u64,
    pub won_only_without: u64,
    pub health: Sample,
    /// The pairs whose two fights differed in length or in health.
    pub changed: u64,
}

#[derive(Clone)]
pub struct Tally {
    pub runs: u64,
    pub rungs: Vec<RungTally>,
    /// Each with the number of its run. It is the first, and of those the lowest rung's.
    pub examples: BTreeMap<Sight, (u64, Bout)>,
}

impl Tally {
    pub fn new(stage: &Stage) -> Self {
        let rung = RungTally { losses: vec![LossTally::default(); stage.abilities.len()], ..RungTally::default() };
        Self { runs: 0, rungs: vec![rung; stage.ladder.len()], examples: BTreeMap::new() }
    }

    pub fn add(&mut self, stage: &Stage, number: u64, rounds: Vec<Round>) {
        self.runs += 1;
        for (tally, Round { free, restricted }) in self.rungs.iter_mut().zip(&rounds) {
            let has_won = free.has_won && free.failure.is_none();
            tally.wins += u64::from(has_won);
            tally.flawless += u64::from(free.is_flawless());
            tally.stalls += u64::from(free.has_stalled());
            tally.failures += u64::from(free.failure.is_some());
            tally.usage.merge(&free.usage);
            for (loss, without) in tally.losses.iter_mut().zip(restricted) {
                loss.add(free, without.as_ref().unwrap_or(free));
            }
        }
        for Round { free, .. } in &rounds {
            for sight in sights(stage, free) {
                if self.examples.get(&sight).is_none_or(|(first, _)| number < *first) {
                    self.examples.insert(sight, (number, free.clone()));
                }
            }
        }
        self.keep_few(|sight| matches!(sight, Sight::Failure(_)));
        self.keep_few(|sight| matches!(sight, Sight::FreeLoop(_)));
    }

    fn keep_few(&mut self, is_of_the_sort: impl Fn(&Sight) -> bool) {
        let extra: Vec<_> = self.examples.keys().filter(|it| is_of_the_sort(it)).skip(MOST_FAULTS).cloned().collect();
        self.examples.retain(|sight, _| !extra.contains(sight));
    }
}

impl LossTally {
    /// A fight that fails without the ability is left out, as the game never lacks it.
    fn add(&mut self, with: &Bout, without: &Bout) {
        if without.failure.is_none() {
            self.pairs += 1;
            self.won_only_with += u64::from(with.has_won && !without.has_won);
            self.won_only_without += u64::from(without.has_won && !with.has_won);
            self.health.add(with.health - without.health, with.seed);
            self.changed += u64::from((with.end, with.health) != (without.end, without.health));
        }
    }
}

fn sights(stage: &Stage, bout: &Bout) -> Vec<Sight> {
    let mut sights = Vec::new();
    sights.extend(bout.free_loop.as_ref().map(|found| {
        let mut actions: Vec<_> = found.cycle.iter().map(|it| it.action.clone()).collect();
        actions.sort();
        Sight::FreeLoop(actions)
    }));
    if let Some(problem) = &bout.failure {
        let place = problem.location.as_ref().map(|at| format!("{}:{}", at.file, at.line));
        sights.push(Sight::Failure(place.unwrap_or_else(|| problem.message.clone())));
        return sights;
    }
    sights.extend(bout.has_stalled().then_some(Sight::Stall(bout.rung)));
    sights.extend(bout.is_flawless().then_some(Sight::Flawless(bout.rung)));
    for (index, ability) in stage.abilities.iter().enumerate().filter(|_| bout.rung + 1 == stage.ladder.len()) {
        sights.push(if bout.usage.has_used(&ability.id) { Sight::Used(index) } else { Sight::Unused(index) });
    }
    sights
}
