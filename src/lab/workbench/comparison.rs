//! The commands just played, run again from the start on new content.

use std::time::{Duration, Instant};

use super::{Fight, pin};
use crate::session::{Error, Input, Project, Session};
use crate::world::{Tick, show_number};

/// One side of a comparison.
#[derive(Default, PartialEq)]
pub struct Account {
    pub log: Vec<(Tick, String)>,
    /// How it stands at its end: the outcome, and each labelled entity's pools.
    pub ending: Vec<String>,
}

pub struct Comparison {
    pub old: Account,
    /// Empty until the replay is done.
    pub new: Account,
    /// The first line in which the logs differ.
    pub first_difference: Option<usize>,
    /// Why the replay ended early.
    pub stopped: Option<String>,
    /// It keeps only its log, which is all that a comparison needs and twice as fast.
    replay: Fight,
    inputs: Vec<Input>,
    done: usize,
    is_done: bool,
}

impl Account {
    fn of(session: &Session) -> Self {
        let (world, content) = (session.world(), session.content());
        let standing = world.labels.iter().filter_map(|(label, id)| {
            let pools = content.stats.iter().filter(|(_, stat)| stat.is_pool);
            let pools: Vec<_> = pools
                .filter_map(|(name, _)| Some(format!("{name} {}", show_number(session.stat(*id, name)?))))
                .collect();
            let has_acted =
                session.next_turn(*id).is_some() || world.get(*id).is_ok_and(|it| it.at.is_none() && it.host.is_none());
            has_acted.then(|| format!("{} ({label}): {}", session.name(*id).unwrap_or_default(), pools.join(", ")))
        });
        let outcome = format!("Outcome: {}", world.outcome.as_deref().unwrap_or("none yet"));
        let log = session.trace().messages().map(|(_, entry)| (entry.tick, entry.text.clone())).collect();
        Self { log, ending: [outcome].into_iter().chain(standing).collect() }
    }
}

impl Comparison {
    /// None if the scenario no longer starts.
    pub(super) fn new(project: &Project, old: &Fight) -> Option<Self> {
        let mut replay = Fight::start(project, old.scenario.clone(), Some(old.session.world().random.seed)).ok()?;
        replay.session.vm.trace().borrow_mut().keeps_messages = true;
        replay.session.set_tracing(false);
        let inputs = old.session.history.iter().skip(1).cloned().collect();
        let (new, first_difference, stopped) = Default::default();
        Some(Self {
            old: Account::of(&old.session),
            new,
            first_difference,
            stopped,
            replay,
            inputs,
            done: 0,
            is_done: false,
        })
    }

    /// The replay once more, with its whole trace and timeline, to go on from.
    pub(super) fn into_fight(self, project: &Project) -> Result<Fight, Error> {
        let mut fight = Fight::start(project, self.replay.scenario, Some(self.replay.session.world().random.seed))?;
        for input in self.inputs.into_iter().take(self.done) {
            fight.timeline.record(&mut fight.session, |session| session.apply_in_turn(input))?;
        }
        Ok(fight)
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn differs(&self) -> bool {
        self.first_difference.is_some() || self.stopped.is_some() || self.old.ending != self.new.ending
    }

    /// Replays for about `slice`, so that a long fight never holds up a frame for long.
    pub fn work(&mut self, slice: Duration) {
        let began = Instant::now();
        while !self.is_done && began.elapsed() < slice {
            let Some(input) = self.inputs.get(self.done) else { return self.finish() };
            if let Err(error) = self.replay.session.apply_in_turn(input.clone()) {
                let number = self.inputs[..=self.done].iter().filter(|input| input.is_deliberate()).count();
                let step = pin::step_text(input, self.replay.session.content());
                let reason = match error {
                    Error::Refused(reason) => format!("is no longer allowed: {reason}"),
                    other => format!("fails: {}", other.summary()),
                };
                self.stopped = Some(format!("The replay stops at command {number}, `{step}`, which {reason}."));
                return self.finish();
            }
            self.done += 1;
        }
    }

    fn finish(&mut self) {
        (self.new, self.is_done) = (Account::of(&self.replay.session), true);
        // A loaded or very long fight keeps only the end of its log.
        let (old_start, new_start) = (self.old.log.first().map(|it| it.0), self.new.log.first().map(|it| it.0));
        if self.old.log.len() >= crate::session::LOG_LINES_KEPT && old_start != new_start {
            let common_start = old_start.max(new_start).unwrap_or(0);
            self.old.log.retain(|(tick, _)| *tick > common_start);
            self.new.log.retain(|(tick, _)| *tick > common_start);
        }
        let (old, new) = (&self.old.log, &self.new.log);
        self.first_difference = (0..old.len().max(new.len())).find(|line| old.get(*line) != new.get(*line));
    }
}
