//! Fights that play themselves onto the timeline: a scenario's steps, and one run of a study.

use super::{Notice, Wanted, Workbench};
use crate::lab::balance::DEFAULT_LIMIT;
use crate::lab::{Playback, Step};
use crate::session::{Error, Input, Setting, Until};
use crate::world::Tick;

/// The game time between two marks.
const STRIDE: Tick = 1000;

impl Workbench {
    /// Starts again and plays the scenario's steps. What fails in them becomes the problems.
    pub fn play_steps(&mut self) {
        self.restart();
        self.play_through(None);
    }

    /// Plays one fight of a study as the study did.
    pub fn revisit(&mut self, scenario: String, settings: Vec<Setting>, seed: u64) {
        if self.switch_to(Wanted { scenario: Some(scenario), settings, seed: Some(seed) }) {
            self.play_through(Some(DEFAULT_LIMIT));
            let outcome = self.session().and_then(|session| session.outcome()).unwrap_or("none".into());
            self.notice = Some(Notice::Done(format!("Seed {seed}, outcome {outcome}. The timeline rewinds it.")));
        }
    }

    /// With a limit, the brains go on after the steps until there is an outcome.
    fn play_through(&mut self, limit: Option<Tick>) {
        let Some(fight) = &mut self.fight else { return };
        let (session, timeline) = (&mut fight.session, &mut fight.timeline);
        let (mut playback, player) = (Playback::default(), session.player.map(|id| session.handle_of(id)));
        // As in a test, every brain plays unless a step says otherwise.
        let played = timeline.record(session, |session| session.apply(Input::Control(None))).and_then(|()| {
            let (.., steps) = Step::prepare(&self.project, &fight.scenario, None)?;
            for (index, step) in steps.iter().enumerate() {
                timeline.record(session, |session| step.play(index, session, &mut playback))?;
            }
            let is_due = |due: &Tick| limit.is_some_and(|limit| *due <= limit);
            while let Some(due) = session.next_due(None).filter(is_due).filter(|_| session.outcome().is_none()) {
                let until = Until::Outcome(due.max(session.now() + STRIDE).min(limit.unwrap_or(due)));
                timeline.record(session, |session| session.advance(until, None))?;
            }
            Ok(())
        });
        if session.player.is_none() {
            // Refused only if the steps removed the player, and then there is nobody to control.
            let _ = session.apply(Input::Control(player));
        }
        self.problems.extend(playback.failures);
        self.problems.extend(played.err().map(Error::into_problems).unwrap_or_default());
    }
}
