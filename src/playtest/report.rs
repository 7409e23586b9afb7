//! What a playtest has found, as figures with their intervals.

use super::Finding;
use super::stage::{Ability, Stage};
use super::tally::{RungTally, Tally};
use crate::study::Estimate;

#[derive(Clone)]
pub struct Report {
    /// The label of the actor that was played.
    pub hero: String,
    pub runs: u64,
    /// It has fewer if it was stopped.
    pub planned_runs: u64,
    /// The weakest brain comes first. This and `abilities` are empty until a run is finished.
    pub ladder: Vec<Rung>,
    /// The one that is worth the most comes first.
    pub abilities: Vec<AbilityWorth>,
    pub findings: Vec<Finding>,
}

/// How one brain does with all of the hero's abilities.
#[derive(Clone)]
pub struct Rung {
    pub brain: String,
    pub wins: Estimate,
    /// How many of its fights ended in a script error. None of those is a win.
    pub errors: u64,
}

#[derive(Clone)]
pub struct AbilityWorth {
    pub id: String,
    pub name: String,
    /// One for each brain that weighed it, weakest first. There is at least one.
    pub losses: Vec<Loss>,
}

/// How much worse one brain does when an ability is forbidden.
#[derive(Clone)]
pub struct Loss {
    pub brain: String,
    /// In all its fights. A passive ability has none.
    pub uses: Option<u64>,
    /// The share of fights that it no longer wins.
    pub wins: Estimate,
    /// How much less health it ends with. None if no pair of fights could be played.
    pub health: Option<Estimate>,
    /// Whether any fight went differently.
    pub has_effect: bool,
}

impl Rung {
    /// Why its rate of wins may be too low.
    pub fn caveat(&self) -> Option<String> {
        (self.errors > 0).then(|| format!("A script error ended {} of the fights of {}.", self.errors, self.brain))
    }
}

impl AbilityWorth {
    /// That of the weakest brain to which it makes any difference: the nearest thing to an ordinary player.
    pub fn headline(&self) -> &Loss {
        self.losses.iter().find(|loss| loss.has_effect).unwrap_or(&self.losses[0])
    }
}

impl Report {
    pub(super) fn of(stage: &Stage, tally: &Tally) -> Self {
        let rate = |(brain, rung): (&String, &RungTally)| Rung {
            brain: brain.clone(),
            wins: Estimate::of_rate(rung.wins, tally.runs),
            errors: rung.failures,
        };
        // Such as a weapon's special, for a weapon that has none.
        let is_beside_the_point = |it: &Ability| {
            it.is_common && tally.rungs.iter().map(|rung| rung.usage.of(&it.id)).all(|it| it.chances + it.uses == 0)
        };
        let worth = |(index, ability): (usize, &Ability)| AbilityWorth {
            id: ability.id.clone(),
            name: ability.name.clone(),
            losses: stage.judges().map(|rung| loss(stage, tally, rung, index)).collect(),
        };
        let listed = stage.abilities.iter().enumerate().filter(|(_, it)| tally.runs > 0 && !is_beside_the_point(it));
        let mut abilities: Vec<_> = listed.map(worth).collect();
        let size = |it: &AbilityWorth| (it.headline().wins.mean, it.headline().health.map_or(0.0, |it| it.mean));
        abilities.sort_by(|a, b| size(b).partial_cmp(&size(a)).unwrap_or(std::cmp::Ordering::Equal));
        let ladder = stage.ladder.iter().zip(&tally.rungs).filter(|_| tally.runs > 0).map(rate).collect();
        Self {
            hero: stage.names(),
            runs: tally.runs,
            planned_runs: stage.plan.runs,
            ladder,
            abilities,
            findings: Vec::new(),
        }
    }
}

fn loss(stage: &Stage, tally: &Tally, rung: usize, index: usize) -> Loss {
    let (ability, own) = (&stage.abilities[index], &tally.rungs[rung]);
    let pairs = &own.losses[index];
    Loss {
        brain: stage.ladder[rung].clone(),
        uses: ability.is_action.then(|| own.usage.of(&ability.id).uses),
        wins: Estimate::of_paired_rates(pairs.won_only_with, pairs.won_only_without, pairs.pairs),
        health: pairs.health.estimate(pairs.pairs),
        has_effect: pairs.changed + pairs.won_only_with + pairs.won_only_without > 0,
    }
}
