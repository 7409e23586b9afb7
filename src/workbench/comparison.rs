//! The commands just played, run again from the start on new content.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::fight::played;
use super::{Fight, Wake};
use crate::script::STACK_BYTES;
use crate::session::{Error, Input, LOG_LINES_KEPT, Project, Scenario, Session};
use crate::testing::transcript::step_text;
use crate::world::{Tick, show_number};

/// One side of a comparison.
#[derive(Default, PartialEq)]
pub struct Account {
    pub log: Vec<(Tick, String)>,
    /// How it stands at its end: the outcome, and each labelled entity's pools.
    pub ending: Vec<String>,
}

/// A replay on a thread of its own. Dropping it stops that.
pub struct Comparison {
    recording: Arc<Recording>,
    /// Until the replay is done.
    old: Account,
    replayed: Receiver<Replayed>,
    pub verdict: Option<Verdict>,
}

pub struct Verdict {
    pub old: Account,
    pub new: Account,
    /// The first line in which the logs differ.
    pub first_difference: Option<usize>,
    /// Why the replay ended early.
    pub stopped: Option<String>,
    inputs_played: usize,
}

struct Recording {
    scenario: Scenario,
    seed: u64,
    inputs: Vec<Input>,
}

#[derive(Default)]
struct Replayed {
    account: Account,
    stopped: Option<String>,
    inputs_played: usize,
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

impl Recording {
    fn replay(self: &Arc<Self>, project: &Project) -> Result<Replayed, Error> {
        let (content, setup) = project.prepare(&self.scenario, Some(self.seed))?;
        let mut session = Session::start_replay(content, &setup)?;
        let mut replayed = Replayed::default();
        // It gives up once nobody else holds the recording.
        for (index, input) in self.inputs.iter().enumerate().take_while(|_| Arc::strong_count(self) > 1) {
            if let Err(error) = session.apply_in_turn(input.clone()) {
                let number = self.inputs[..=index].iter().filter(|input| input.is_deliberate()).count();
                let step = step_text(input, session.content());
                let reason = match error {
                    Error::Refused(reason) => format!("is no longer allowed: {reason}"),
                    other => format!("fails: {}", other.summary()),
                };
                replayed.stopped = Some(format!("The replay stops at command {number}, `{step}`, which {reason}."));
                break;
            }
            replayed.inputs_played += 1;
        }
        Ok(Replayed { account: Account::of(&session), ..replayed })
    }
}

impl Comparison {
    /// None if no thread can be started.
    pub(super) fn start(project: Arc<Project>, scenario: &Scenario, old: &Session, wake: Wake) -> Option<Self> {
        let (seed, inputs) = (old.world().random.seed, played(old).cloned().collect());
        let recording = Arc::new(Recording { scenario: scenario.clone(), seed, inputs });
        let (own_recording, (sender, replayed)) = (recording.clone(), mpsc::channel());
        let replay = move || {
            let replayed = own_recording.replay(&project).unwrap_or_else(|error| Replayed {
                stopped: Some(format!("The scenario no longer starts: {}.", error.summary())),
                ..Replayed::default()
            });
            let _ = sender.send(replayed);
            wake();
        };
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(replay).ok()?;
        Some(Self { recording, old: Account::of(old), replayed, verdict: None })
    }

    /// The replay once more, with its whole trace and timeline, to go on from.
    pub(super) fn into_fight(self, project: &Project) -> Result<Fight, Error> {
        let Recording { scenario, seed, inputs } = &*self.recording;
        let mut fight = Fight::start(project, scenario.clone(), Some(*seed))?;
        for input in inputs.iter().take(self.verdict.map_or(0, |verdict| verdict.inputs_played)) {
            fight.timeline.record(&mut fight.session, |session| session.apply_in_turn(input.clone()))?;
        }
        Ok(fight)
    }

    /// Gives the verdict once, when the replay has just come to its end.
    pub fn poll(&mut self) -> Option<&Verdict> {
        let replayed = self.replayed.try_recv().ok()?;
        let (mut old, mut new) = (std::mem::take(&mut self.old), replayed.account);
        // A loaded or very long fight keeps only the end of its log.
        let (old_start, new_start) = (old.log.first().map(|it| it.0), new.log.first().map(|it| it.0));
        if old.log.len() >= LOG_LINES_KEPT && old_start != new_start {
            let common_start = old_start.max(new_start).unwrap_or(0);
            [&mut old, &mut new].into_iter().for_each(|side| side.log.retain(|(tick, _)| *tick > common_start));
        }
        let first_difference =
            (0..old.log.len().max(new.log.len())).find(|line| old.log.get(*line) != new.log.get(*line));
        let Replayed { stopped, inputs_played, .. } = replayed;
        Some(self.verdict.insert(Verdict { old, new, first_difference, stopped, inputs_played }))
    }
}

impl Verdict {
    pub fn differs(&self) -> bool {
        self.first_difference.is_some() || self.stopped.is_some() || self.old.ending != self.new.ending
    }
}
