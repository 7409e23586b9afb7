//! What a playtester sends back: a save, with their notes and the rules that they played under.
//!
//! It comes from a stranger. Its scripts get the same sandbox and checks as a project's own, and stay in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fight, Workbench};
use crate::content::{File, MAX_FILE_BYTES, Sources};
use crate::session::{Project, Session};
use crate::world::Tick;

/// Something that a playtester wrote, at one moment of a fight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    pub tick: Tick,
    /// How many inputs the fight had had.
    inputs: usize,
}

/// By path, the text of the project's own YAML, scripts and sheets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rules(BTreeMap<String, String>);

impl Note {
    pub fn now(text: String, session: &Session) -> Self {
        Self { text, tick: session.now(), inputs: session.history.len() }
    }

    /// The first position of the timeline that is not before it.
    pub fn position_in(&self, fight: &Fight) -> usize {
        let marks = fight.timeline.marks.iter().enumerate().skip(fight.timeline.start());
        let mut later = marks.filter(|(_, it)| it.inputs >= self.inputs && it.world.clock.now >= self.tick);
        later.next().map_or(fight.timeline.end(), |(position, _)| position)
    }
}

impl Rules {
    pub fn of(sources: &Sources) -> Self {
        Self(sources.files.values().filter(|it| !it.built_in).map(|it| (it.path.clone(), it.text.clone())).collect())
    }

    /// With the pictures of today's project.
    pub(super) fn into_project(self, today: &Project) -> Project {
        let files = self.0.into_iter().map(|(path, text)| File::new(path, &text));
        let files = files.filter(|it| it.pack().is_some() && it.text.len() as u64 <= MAX_FILE_BYTES);
        let files = files.map(|it| (it.path.clone(), Arc::new(it))).collect();
        let sources = Sources { files, assets: today.library.sources.assets.clone(), ..Sources::default() };
        today.with_sources(sources.over_built_in())
    }
}

impl Workbench {
    pub fn leave_note(&mut self, text: String) {
        if let Some(fight) = &mut self.fight {
            fight.notes.push(Note::now(text, &fight.session));
            fight.is_played = true;
        }
    }
}
