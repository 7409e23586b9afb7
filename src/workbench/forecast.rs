//! What a command would do, from running it on forks of the real world with other dice.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::odds::Odds;
use crate::script::{Detail, EntryKind};
use crate::session::{Command, Error, Phase, Session, Snapshot};
use crate::study::Estimate;
use crate::world::{Cell, EntityId, TURN, World};

/// Enough to know any share to within one point.
const MOST_SAMPLES: usize = 10_000;
const FEWEST_SAMPLES: usize = 12;

pub struct Forecast {
    /// Those that flash.
    pub cells: Vec<Cell>,
    /// From where to where.
    pub moves: Vec<(Cell, Cell)>,
    /// What is observed, each pool that changes, and the wait for the next turn.
    pub lines: Vec<String>,
    /// 1 where no die is rolled, and the figures are exact.
    pub samples: usize,
    /// Whether more samples would tell nothing new.
    pub is_finished: bool,
    /// The answer that it takes the first question to get, if there is any question.
    assumed: Option<String>,
    /// Whether the wait for the actor's next turn is worth a line.
    pub tells_the_wait: bool,
    odds: Odds,
    start: World,
    actor: EntityId,
    command: Command,
}

impl Forecast {
    /// It has no samples until it is refined.
    pub fn new(session: &Session, actor: EntityId, command: &Command) -> Self {
        let mut start = session.world().clone();
        if !session.is_ready(actor) {
            // As if its turn had come, with everyone where they are now.
            let _ = start.cancel_timer(actor, TURN);
            start.clock.ready.push(actor);
        }
        Self {
            cells: Vec::new(),
            moves: Vec::new(),
            lines: Vec::new(),
            samples: 0,
            is_finished: false,
            assumed: None,
            tells_the_wait: true,
            odds: Odds::default(),
            command: Command { phase: Phase::Run, ..command.clone() },
            start,
            actor,
        }
    }

    /// Takes samples for about this long. It is left empty if the command is refused or a script fails at it.
    pub fn refine(&mut self, session: &mut Session, time: Duration) {
        let began = Instant::now();
        let sampled = session.try_out(|fork| {
            while !self.is_finished && (self.samples < FEWEST_SAMPLES || began.elapsed() < time) {
                self.is_finished = !self.sample(fork)? || self.samples == MOST_SAMPLES;
            }
            Ok::<_, Error>(())
        });
        match sampled {
            Ok(()) => {
                self.lines = self.odds.lines(self.samples, &self.start, session.content(), self.actor);
                self.lines.extend(self.assumed.iter().map(|it| format!("If asked, the answer is taken to be “{it}”")));
            }
            Err(_) => (self.cells, self.moves, self.lines, self.is_finished) = (vec![], vec![], vec![], true),
        }
    }

    /// How far any share may be from the truth, with 95% confidence. None if the figures are exact.
    pub fn margin(&self) -> Option<f64> {
        (self.samples > 1).then(|| Estimate::of_rate(self.samples as u64 / 2, self.samples as u64).error())
    }

    /// Says whether any die was rolled.
    fn sample(&mut self, fork: &mut Session) -> Result<bool, Error> {
        let seed = !self.start.random.seed ^ (self.samples as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        fork.restore(&Snapshot::of(self.start.clone()).reseeded(seed));
        fork.trace_mut().truncate(0);
        fork.submit(self.actor, &self.command)?;
        while let Some(option) = fork.question().and_then(|it| it.options.first().cloned()) {
            self.assumed.get_or_insert_with(|| option.clone());
            fork.answer(&option)?;
        }
        self.samples += 1;

        let (mut has_rolled, mut observed) = (false, Vec::new());
        let (trace, end, content) = (fork.trace(), fork.world(), fork.content());
        for (_, entry) in trace.since(0) {
            match (&entry.kind, entry.detail.as_deref()) {
                (EntryKind::Roll, _) => has_rolled = true,
                (EntryKind::Observation(came_about), Some(Detail::About(entities))) => {
                    observed.push((&entry.text, entities, *came_about))
                }
                (EntryKind::Flash(cells, _), _) => cells.iter().for_each(|cell| push_new(&mut self.cells, *cell)),
                _ => {}
            }
        }
        self.odds.observe(&observed);
        let pairs = self.start.entities.iter().filter_map(|(id, before)| Some((*id, before, end.entities.get(id)?)));
        for (id, before, after) in pairs.filter(|(_, before, after)| !Arc::ptr_eq(before, after)) {
            if let Some((from, to)) = before.at.zip(after.at).filter(|(from, to)| from != to) {
                push_new(&mut self.moves, (from, to));
            }
            let pools = after.stats.iter().filter(|(name, _)| content.stats.get(*name).is_some_and(|it| it.is_pool));
            for (pool, now) in pools {
                if let Some(change) = before.stats.get(pool).map(|was| now - was).filter(|change| *change != 0.0) {
                    self.odds.change(id, pool, change);
                }
            }
        }
        fork.next_turn(self.actor).filter(|_| self.tells_the_wait).inspect(|wait| self.odds.wait(*wait));
        Ok(has_rolled)
    }
}

fn push_new<T: PartialEq>(all: &mut Vec<T>, one: T) {
    if !all.contains(&one) {
        all.push(one);
    }
}
