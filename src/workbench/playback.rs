//! Fights that play themselves onto the timeline: a scenario's steps, and one run of a study.

use std::collections::VecDeque;
use std::sync::Arc;

use super::thinking::{Act, Acted};
use super::{Notice, Wanted, Workbench};
use crate::debugger;
use crate::session::{Error, Input, Party, Session, Setting, Until};
use crate::study::{DEFAULT_LIMIT, Unattended, stand_in};
use crate::testing::{Playback, Step};
use crate::world::{Name, Tick};

/// The game time between two marks.
const STRIDE: Tick = 1000;

/// What is left to play. It lasts beyond one frame only if a brain is slow.
pub struct Playthrough {
    /// Which of the workbench's fights it belongs to.
    fight: usize,
    acts: VecDeque<Act>,
    /// The one that is being played.
    current: Option<Act>,
    /// The seed of a study's run, which goes on to an outcome.
    run: Option<u64>,
    /// Whom to give back to the person at the end.
    party: Vec<Name>,
}

impl Workbench {
    /// Starts again and plays the scenario's steps. What fails in them becomes the problems.
    pub fn play_steps(&mut self) {
        let starts = self.starts;
        self.restart();
        if self.starts != starts {
            self.play_through(None);
        }
    }

    /// Opens a scenario on its own seed, and plays its steps.
    pub fn replay(&mut self, scenario: String) {
        if self.switch_to(Wanted { scenario: Some(scenario), ..Wanted::default() }) {
            self.play_through(None);
        }
    }

    /// Plays one fight of a study as the study did.
    pub fn revisit(&mut self, scenario: String, mut settings: Vec<Setting>, seed: u64) {
        let found = self.project.scenario(&scenario).and_then(|it| it.with(&settings));
        // What is wrong with it is reported when it fails to start.
        let planned = found.and_then(|it| Unattended::new(&self.project, &it, None)).ok();
        let (party, stand_in) = planned.map(|it| (it.party, it.stand_in)).unwrap_or_default();
        settings.extend(stand_in.filter(|it| it.from_start).map(|it| it.setting));
        if self.switch_to(Wanted { scenario: Some(scenario), settings, seed: Some(seed) }) {
            self.play_through(Some((seed, party)));
        }
    }

    /// For a study's run, the stand-in takes over the person's party after the steps.
    fn play_through(&mut self, run: Option<(u64, Vec<Name>)>) {
        let Some(fight) = &mut self.fight else { return };
        let (seed, person) = run.unzip();
        let party = person
            .clone()
            .unwrap_or_else(|| fight.session.party.iter().map(|id| fight.session.handle_of(*id)).collect());
        let prepared = Step::prepare(&self.project, &fight.scenario, None);
        let (steps, begun) =
            prepared.map_or_else(|error| (Vec::new(), Err(error)), |(.., steps)| (steps, Ok(Vec::new())));
        if steps.iter().any(Step::reads_log) {
            fight.session.keep_whole_log();
        }
        // As in a test, every brain plays unless a step says otherwise.
        let let_go: Act = Arc::new(|session| session.control(&[]).map(|()| Vec::new()));
        let play = |(index, step): (usize, Step)| -> Act {
            Arc::new(move |session| {
                let mut playback = Playback::default();
                step.play(index, session, &mut playback).map(|()| playback.failures)
            })
        };
        let hand_over =
            |party: Vec<Name>| -> Act { Arc::new(move |session| stand_in(session, &party).map(|()| Vec::new())) };
        let acts = [let_go].into_iter().chain(steps.into_iter().enumerate().map(play)).chain(person.map(hand_over));
        self.thinking = None;
        self.playthrough =
            Some(Playthrough { fight: self.starts, acts: acts.collect(), current: None, run: seed, party });
        self.resume_playthrough(begun);
    }

    /// Goes on from an act that has come out so, until the end or until a brain is slow.
    pub(super) fn resume_playthrough(&mut self, mut acted: Acted) {
        loop {
            let has_failed = acted.is_err();
            if let (Err(Error::Script(problem)), Some(act)) =
                (&acted, self.playthrough.as_mut().and_then(|it| it.current.take()))
            {
                self.keep_failure(problem, debugger::Act::Other(Arc::new(move |session| act(session).map(drop))));
            }
            self.problems.extend(acted.unwrap_or_else(|error| error.into_problems()));
            let Some(act) = self.next_act().filter(|_| !has_failed) else { break };
            self.playthrough.iter_mut().for_each(|it| it.current = Some(act.clone()));
            let Some(next) = self.act_or_delegate(act) else { return };
            acted = next;
        }
        let seed = self.playthrough.as_ref().and_then(|it| it.run);
        self.abandon_playthrough();
        if !self.problems.is_empty() {
            self.notice = Some(Notice::Stopped);
        } else if let Some(seed) = seed {
            let outcome = self.session().and_then(Session::outcome).unwrap_or("none".into());
            self.notice = Some(Notice::Done(format!("Seed {seed}, outcome {outcome}. The timeline rewinds it.")));
        }
    }

    fn next_act(&mut self) -> Option<Act> {
        let (playthrough, session) = (self.playthrough.as_mut()?, &self.fight.as_ref()?.session);
        playthrough.acts.pop_front().or_else(|| {
            let is_on = playthrough.run.is_some() && session.outcome().is_none();
            let due = session.next_due(None).filter(|due| is_on && *due <= DEFAULT_LIMIT)?;
            let until = Until::Outcome(due.max(session.now() + STRIDE).min(DEFAULT_LIMIT));
            Some(Arc::new(move |session| session.advance(until, None).map(|()| Vec::new())))
        })
    }

    /// Gives the person an actor again, unless the fight has been rewound or replaced meanwhile.
    pub(super) fn abandon_playthrough(&mut self) {
        let playthrough = self.playthrough.take().filter(|it| it.fight == self.starts);
        if let (Some(playthrough), Some(fight)) = (playthrough, &mut self.fight)
            && fight.session.party.is_empty()
            && fight.timeline.position() == fight.timeline.end()
        {
            // Refused only if the steps removed the player, and then there is nobody to control.
            let _ = fight.session.apply(Input::Control(Party(playthrough.party)));
        }
    }
}
