//! One fight taking the place of another, and the way back.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::record::Extras;
use super::{Fight, Notice, Record, Wanted, Workbench};
use crate::debugger::Stretch;
use crate::session::Error;

/// How many restarts can be undone. Each keeps a Lua state alive.
const MOST_SET_ASIDE: usize = 4;

/// A played fight, as it was when another took its place.
pub struct Departed {
    pub opened_at: SystemTime,
    pub scenario: String,
    pub record: Record,
}

impl Departed {
    pub fn of(fight: &Fight) -> Self {
        Self { opened_at: fight.opened_at, scenario: fight.scenario.name.clone(), record: Record::of(fight) }
    }
}

impl Workbench {
    pub fn choose(&mut self, id: &str) {
        self.switch_to(Wanted { scenario: Some(id.into()), settings: Vec::new(), seed: self.seed });
    }

    pub fn restart(&mut self) {
        self.switch_to(self.wanted.clone());
    }

    /// Begins another fight, if it starts, and says whether it did.
    pub(super) fn switch_to(&mut self, wanted: Wanted) -> bool {
        let previous = std::mem::replace(&mut self.wanted, wanted.clone());
        let started = self.find_scenario().and_then(|scenario| Fight::start(&self.project, scenario, wanted.seed));
        if let Err(Error::Script(problem)) = &started
            && let Ok((content, setup)) = self.find_scenario().and_then(|it| self.project.prepare(&it, wanted.seed))
        {
            let seed = setup.seed();
            self.keep_failure_in(problem, content, vec![Stretch::opening(setup.into(), seed)]);
        }
        if self.fight.is_some() {
            self.wanted = previous;
        }
        match started {
            Ok(fight) => self.begin(fight, wanted, Notice::Started),
            Err(error) => {
                self.report(error.into_problems(), Notice::Broken);
                return false;
            }
        }
        self.watch_from_start();
        true
    }

    /// Goes on from a save. If it cannot be read, the fight stays as it is.
    pub fn load(&mut self, path: &Path) -> Result<Vec<String>, Error> {
        let extras = Extras::read(path);
        // A recording opens under the rules that it was played under, so that Why explains what the playtester saw.
        let then = extras.rules.as_deref().cloned().map(|rules| rules.into_project(&self.project));
        let as_played = then.and_then(|project| Some((project.load(path).ok()?, Arc::new(project))));
        let is_recording = as_played.is_some();
        let (loaded, project) =
            as_played.map_or_else(|| self.project.load(path).map(|it| (it, self.project.clone())), Ok)?;
        let (gone, scenario) = (loaded.gone.clone(), &loaded.scenario);
        let wanted =
            Wanted { scenario: Some(scenario.id.clone()), settings: scenario.settings.clone(), seed: self.seed };
        self.begin(Fight::resume(&project, loaded, extras), wanted, Notice::Started);
        if is_recording {
            let scenario = self.find_scenario();
            self.reload(scenario, true);
            // A script that fails today should be shown to fail, and not fall back on the recording's.
            self.earlier.clear();
        }
        Ok(if let Some(Notice::Reloaded(_, more)) = self.notice.clone() { [gone, more].concat() } else { gone })
    }

    /// Goes on from the replay under the new rules.
    pub fn keep_replay(&mut self) {
        match self.comparison.take().map(|comparison| comparison.into_fight(&self.project)) {
            Some(Ok(mut fight)) => {
                fight.is_played = true;
                self.begin(fight, self.wanted.clone(), Notice::Done("The fight goes on from the replay.".into()));
            }
            Some(Err(error)) => self.report(error.into_problems(), Notice::Broken),
            None => {}
        }
    }

    /// Whether this fight has nothing of its own to undo, and took the place of one that was played.
    pub fn can_go_back(&self) -> bool {
        let has_nothing_to_undo = |fight: &Fight| {
            fight.timeline.position() <= fight.timeline.start()
                || (fight.session.held().is_some() && !fight.has_begun())
        };
        !self.set_aside.is_empty() && self.fight.as_ref().is_some_and(has_nothing_to_undo)
    }

    /// Returns to the fight that this one replaced, under the content as it is now.
    pub fn go_back(&mut self) {
        let Some((mut fight, wanted)) = self.set_aside.pop() else { return };
        // If the files do not load now, it goes on with the content that it had.
        let problems = fight.reload(&self.project, fight.scenario.clone()).err().map(Error::into_problems);
        self.replace_fight(fight, wanted);
        self.report(problems.unwrap_or_default(), Notice::Done("Back in the fight that you left.".into()));
    }

    fn begin(&mut self, fight: Fight, wanted: Wanted, notice: Notice) {
        let left = self.replace_fight(fight, wanted).filter(|(fight, _)| fight.is_played);
        let notice = match (notice, &left) {
            (Notice::Started, Some(_)) => Notice::Done("Undo goes back to the fight that you left.".into()),
            (notice, _) => notice,
        };
        self.set_aside.extend(left);
        self.set_aside.drain(..self.set_aside.len().saturating_sub(MOST_SET_ASIDE));
        self.report(Vec::new(), notice);
    }

    fn replace_fight(&mut self, fight: Fight, wanted: Wanted) -> Option<(Fight, Wanted)> {
        let packs = fight.session.content().packs.clone();
        let (old, was_wanted) = (self.fight.replace(fight), std::mem::replace(&mut self.wanted, wanted));
        if let Some(old) = &old {
            self.remember(old.session.content().clone());
            self.departed.extend(old.is_played.then(|| Departed::of(old)));
        }
        self.earlier.retain(|content| content.packs == packs);
        (self.starts, self.comparison) = (self.starts + 1, None);
        self.debug_after_jump();
        // The default scenario is whichever fight is running, so the one that is left needs its name.
        old.map(|old| {
            let scenario = was_wanted.scenario.clone().or(Some(old.scenario.id.clone()));
            (old, Wanted { scenario, ..was_wanted })
        })
    }
}
