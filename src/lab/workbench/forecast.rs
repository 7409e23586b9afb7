//! What a command would do, from running it on forks of the real world with other dice.

use std::time::{Duration, Instant};

use indexmap::IndexMap;

use crate::content::Unit;
use crate::script::EntryKind;
use crate::session::{Command, Error, Phase, Session};
use crate::world::{Cell, EntityId, World, show_number};

const MOST_SAMPLES: usize = 200;
const FEWEST_SAMPLES: usize = 12;
const TIME_ALLOWED: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Forecast {
    /// Those that flash.
    pub cells: Vec<Cell>,
    /// From where to where.
    pub moves: Vec<(Cell, Cell)>,
    /// What is observed, each pool that changes, and the wait for the next turn.
    pub lines: Vec<String>,
    /// 1 where no die is rolled, and the figures are exact.
    pub samples: usize,
}

#[derive(Default)]
struct Tallies {
    /// How often each came about.
    observed: IndexMap<String, usize>,
    amounts: IndexMap<String, (Vec<f64>, Unit)>,
}

impl Forecast {
    /// Nothing, if the command would be refused or a script fails at it.
    pub fn of(session: &mut Session, actor: EntityId, command: &Command) -> Self {
        let command = Command { phase: Phase::Run, ..command.clone() };
        session.on_fork(|fork| {
            let (mut forecast, mut tallies, began) = (Self::default(), Tallies::default(), Instant::now());
            let mut start = fork.world().clone();
            if !fork.is_ready(actor) {
                // As if its turn had come, with everyone where they are now.
                let _ = start.cancel_timers(actor, Some(crate::world::TURN));
                start.clock.ready.push(actor);
            }
            while forecast.samples < FEWEST_SAMPLES
                || (forecast.samples < MOST_SAMPLES && began.elapsed() < TIME_ALLOWED)
            {
                match forecast.sample(fork, &start, actor, &command, &mut tallies) {
                    Ok(true) => {}
                    Ok(false) => break,
                    Err(_) => return Self::default(),
                }
            }
            Self { lines: tallies.lines(forecast.samples), ..forecast }
        })
    }

    /// Says whether any die was rolled.
    fn sample(
        &mut self,
        fork: &mut Session,
        start: &World,
        actor: EntityId,
        command: &Command,
        tallies: &mut Tallies,
    ) -> Result<bool, Error> {
        let seed = !start.random.seed ^ (self.samples as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut world = start.clone();
        world.random = start.random.reseeded(seed);
        fork.vm.restore(world);
        fork.vm.trace().borrow_mut().truncate(0);
        fork.submit(actor, command)?;
        self.samples += 1;

        let (mut has_rolled, mut observed) = (false, IndexMap::<&String, bool>::new());
        let (trace, end, content) = (fork.trace(), fork.world(), fork.content());
        for (_, entry) in trace.since(0) {
            match &entry.kind {
                EntryKind::Roll => has_rolled = true,
                EntryKind::Observation(came_about) => *observed.entry(&entry.text).or_default() |= came_about,
                EntryKind::Flash(cells, _) => cells.iter().for_each(|cell| push_new(&mut self.cells, *cell)),
                _ => {}
            }
        }
        for (text, came_about) in observed {
            *tallies.observed.entry(text.clone()).or_default() += usize::from(came_about);
        }
        let pairs = start.entities.iter().filter_map(|(id, before)| Some((*id, before, end.entities.get(id)?)));
        for (id, before, after) in pairs.filter(|(_, before, after)| !std::sync::Arc::ptr_eq(before, after)) {
            if let Some((from, to)) = before.at.zip(after.at).filter(|(from, to)| from != to) {
                push_new(&mut self.moves, (from, to));
            }
            for (pool, now) in
                after.stats.iter().filter(|(name, _)| content.stats.get(*name).is_some_and(|it| it.is_pool))
            {
                if let Some(change) = before.stats.get(pool).map(|was| now - was).filter(|change| *change != 0.0) {
                    let place = before.at.filter(|_| id != actor).map(|at| format!(" at {at}")).unwrap_or_default();
                    tallies.add(format!("{}{place}: {pool}", content.name_of(before)), change, Unit::Plain);
                }
            }
        }
        fork.next_turn(actor).inspect(|wait| tallies.add("Next turn in".into(), *wait as f64, Unit::Duration));
        Ok(has_rolled)
    }
}

impl Tallies {
    fn add(&mut self, what: String, amount: f64, unit: Unit) {
        self.amounts.entry(what).or_insert((Vec::new(), unit)).0.push(amount);
    }

    fn lines(mut self, samples: usize) -> Vec<String> {
        let share = |times: usize| format!("{:.0}%", 100.0 * times as f64 / samples as f64);
        self.amounts.sort_by_cached_key(|_, (_, unit)| *unit == Unit::Duration);
        let amounts = self.amounts.iter().map(|(what, (amounts, unit))| {
            let show = |it: f64| {
                if *unit == Unit::Plain {
                    format!("{}{}", if it > 0.0 { "+" } else { "" }, show_number(it))
                } else {
                    unit.show(it)
                }
            };
            let by_size = |a: &&f64, b: &&f64| a.abs().total_cmp(&b.abs());
            let [least, most] =
                [amounts.iter().min_by(by_size), amounts.iter().max_by(by_size)].map(|it| show(*it.unwrap_or(&0.0)));
            let range = if least == most { least } else { format!("{least} to {most}") };
            let often =
                if amounts.len() < samples { format!(", {} of the time", share(amounts.len())) } else { String::new() };
            format!("{what} {range}{often}")
        });
        self.observed.iter().map(|(text, times)| format!("{text}: {}", share(*times))).chain(amounts).collect()
    }
}

fn push_new<T: PartialEq>(all: &mut Vec<T>, one: T) {
    if !all.contains(&one) {
        all.push(one);
    }
}
