//! Counts what happened in a forecast's samples, by entity, and puts it into words.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::content::{Content, Unit};
use crate::world::{EntityId, Name, Tick, World, show_number};

#[derive(Default)]
pub struct Odds {
    /// How often each came about.
    observed: IndexMap<Observation, usize>,
    /// By entity and pool.
    changes: IndexMap<(EntityId, Name), Spread>,
    waits: Option<Spread>,
}

#[derive(PartialEq, Eq, Hash)]
struct Observation {
    text: String,
    about: Vec<EntityId>,
    /// From 1, where one command observes the same thing several times, as two blows at one target do.
    ordinal: usize,
}

/// The lowest and highest of some amounts, and how many there were.
#[derive(Clone, Copy)]
struct Spread {
    least: f64,
    most: f64,
    count: usize,
}

impl Spread {
    fn with(spread: Option<Self>, amount: f64) -> Self {
        let Self { least, most, count } = spread.unwrap_or(Self { least: amount, most: amount, count: 0 });
        Self { least: least.min(amount), most: most.max(amount), count: count + 1 }
    }

    fn show(self, samples: usize, show: impl Fn(f64) -> String) -> String {
        let ends = if self.most < 0.0 { [self.most, self.least] } else { [self.least, self.most] };
        let [from, to] = ends.map(show);
        let range = if from == to { from } else { format!("{from} to {to}") };
        if self.count < samples { format!("{range}, {} of the time", share(self.count, samples)) } else { range }
    }
}

impl Odds {
    /// All of one sample's observations: the text, the entities in it, and whether it came about.
    pub fn observe(&mut self, sample: &[(&String, &Vec<EntityId>, bool)]) {
        let mut seen = HashMap::<_, usize>::new();
        for &(text, about, came_about) in sample {
            let ordinal = *seen.entry((text, about)).and_modify(|count| *count += 1).or_insert(1);
            let observation = Observation { text: text.clone(), about: about.clone(), ordinal };
            *self.observed.entry(observation).or_default() += usize::from(came_about);
        }
    }

    pub fn change(&mut self, entity: EntityId, pool: &Name, amount: f64) {
        let key = (entity, pool.clone());
        let spread = Spread::with(self.changes.get(&key).copied(), amount);
        self.changes.insert(key, spread);
    }

    pub fn wait(&mut self, ticks: Tick) {
        self.waits = Some(Spread::with(self.waits, ticks as f64));
    }

    /// Entities are told apart by where they stood at the `start`.
    pub fn lines(&self, samples: usize, start: &World, content: &Content, actor: EntityId) -> Vec<String> {
        let place = |id: EntityId| {
            let cell = start.hosts(id).find_map(|it| start.get(it).ok()?.at.filter(|_| it != actor));
            cell.map(|at| format!(" at {at}")).unwrap_or_default()
        };
        let observed = self.observed.iter().map(|(own, times)| {
            let namesakes = || self.observed.keys().filter(|it| it.text == own.text);
            let differs = |(index, id): &(usize, &EntityId)| namesakes().any(|it| it.about.get(*index) != Some(id));
            let places: String = own.about.iter().enumerate().filter(differs).map(|(_, id)| place(*id)).collect();
            let is_repeated = namesakes().any(|it| it.about == own.about && it.ordinal > 1);
            let ordinal = if is_repeated { format!(" (#{})", own.ordinal) } else { String::new() };
            format!("{}{places}{ordinal}: {}", own.text, share(*times, samples))
        });
        let signed = |amount: f64| format!("{}{}", if amount > 0.0 { "+" } else { "" }, show_number(amount));
        let changes = self.changes.iter().filter_map(|((id, pool), spread)| {
            let name = content.name_of(start.get(*id).ok()?);
            Some(format!("{name}{}: {pool} {}", place(*id), spread.show(samples, signed)))
        });
        let wait = self.waits.map(|it| format!("Next turn in {}", it.show(samples, |it| Unit::Duration.show(it))));
        observed.chain(changes).chain(wait).collect()
    }
}

/// Only what always happened is 100%, and only what never did is 0%.
fn share(times: usize, samples: usize) -> String {
    let percent = 100.0 * times as f64 / samples as f64;
    format!("{:.0}%", if times == 0 || times == samples { percent } else { percent.clamp(1.0, 99.0) })
}
