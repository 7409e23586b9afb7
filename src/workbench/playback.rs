//! Fights that play themselves onto the timeline: a scenario's steps, and one run of a study.

use super::{Notice, Wanted, Workbench};
use crate::session::{Error, Input, Setting, Until};
use crate::study::{DEFAULT_LIMIT, Unattended, stand_in};
use crate::testing::{Playback, Step};
use crate::world::{Name, Tick};

/// The game time between two marks.
const STRIDE: Tick = 1000;

impl Workbench {
    /// Starts again and plays the scenario's steps. What fails in them becomes the problems.
    pub fn play_steps(&mut self) {
        let starts = self.starts;
        self.restart();
        if self.starts != starts {
            self.play_through(None);
        }
    }

    /// Plays one fight of a study as the study did.
    pub fn revisit(&mut self, scenario: String, mut settings: Vec<Setting>, seed: u64) {
        let found = self.project.scenario(&scenario).and_then(|it| it.with(&settings));
        // What is wrong with it is reported when it fails to start.
        let planned = found.and_then(|it| Unattended::new(&self.project, &it, None)).ok();
        let (person, stand_in) = planned.map(|it| (it.person, it.stand_in)).unwrap_or_default();
        settings.extend(stand_in.filter(|it| it.from_start).map(|it| it.setting));
        if self.switch_to(Wanted { scenario: Some(scenario), settings, seed: Some(seed) }) {
            self.play_through(Some((DEFAULT_LIMIT, person)));
            let outcome = self.session().and_then(|session| session.outcome()).unwrap_or("none".into());
            self.notice = Some(Notice::Done(format!("Seed {seed}, outcome {outcome}. The timeline rewinds it.")));
        }
    }

    /// With a limit, the stand-in takes over the person's actor after the steps, and time runs until an outcome.
    fn play_through(&mut self, ending: Option<(Tick, Option<Name>)>) {
        let Some(fight) = &mut self.fight else { return };
        let (session, timeline) = (&mut fight.session, &mut fight.timeline);
        let (limit, person) = ending.unzip();
        let player = person.clone().unwrap_or_else(|| session.player.map(|id| session.handle_of(id)));
        let mut playback = Playback::default();
        // As in a test, every brain plays unless a step says otherwise.
        let played = timeline.record(session, |session| session.apply(Input::Control(None))).and_then(|()| {
            let (.., steps) = Step::prepare(&self.project, &fight.scenario, None)?;
            if steps.iter().any(Step::reads_log) {
                session.keep_whole_log();
            }
            for (index, step) in steps.iter().enumerate() {
                timeline.record(session, |session| step.play(index, session, &mut playback))?;
            }
            if let Some(person) = &person {
                timeline.record(session, |session| stand_in(session, person.as_deref()))?;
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
