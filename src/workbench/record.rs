//! A fight in a file together with its timeline, so that undo and redo outlast the window and a change of the rules.
//!
//! The file is an ordinary save with more fields, which anything else that reads saves passes over.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Fight;
use super::recording::{Note, Rules};
use super::timeline::Mark;
use crate::content::decode;
use crate::session::{Input, Party, Pending, Save, Session, write_atomically};
use crate::world::{Difference, EntityId, World};

/// In each direction from the present, the most positions that are kept and roughly the most bytes for them.
const MOST_MARKS: usize = 1000;
const MOST_BYTES: usize = 4 << 20;

/// Quick to take, as it shares its worlds with the fight. The work is in writing it.
pub struct Record {
    save: Save,
    present: World,
    /// Both run outward from the present. With each mark, how many lines have been logged since.
    past: Vec<(Mark, usize)>,
    future: Vec<(Mark, usize)>,
    future_history: imbl::Vector<Input>,
    notes: Vec<Note>,
    /// Only a playtester's recording has them.
    pub rules: Option<Arc<Rules>>,
}

#[derive(Serialize)]
struct Written<'r> {
    #[serde(flatten)]
    save: &'r Save,
    #[serde(flatten)]
    extras: Extras,
}

/// What the file has besides the save.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    pub(super) timeline: StoredTimeline,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) notes: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<Arc<Rules>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredTimeline {
    past: Vec<StoredMark>,
    future: Vec<StoredMark>,
    future_history: imbl::Vector<Input>,
}

#[derive(Serialize, Deserialize)]
struct StoredMark {
    /// From the mark that is next nearer to the present.
    world: Difference,
    player: Party<EntityId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    question: Option<Pending>,
    inputs: usize,
    last_input: Option<Input>,
    label: String,
    lines_since: usize,
}

impl Record {
    pub fn of(Fight { session, scenario, timeline, notes, .. }: &Fight) -> Self {
        let (past, future) = timeline.marks.split_at(timeline.position());
        let past: Vec<_> = past.iter().skip(1).rev().take(MOST_MARKS).collect();
        let trace = session.trace();
        let oldest = past.last().map_or(usize::MAX, |mark| mark.trace_end);
        let lines: Vec<_> = trace.messages().rev().map(|(index, _)| index).take_while(|it| *it >= oldest).collect();
        let with_lines = |mark: &Mark| (mark.clone(), lines.partition_point(|index| *index >= mark.trace_end));
        Self {
            save: Save::of(session, scenario),
            present: session.world().clone(),
            past: past.into_iter().map(with_lines).collect(),
            future: future.iter().take(MOST_MARKS).map(with_lines).collect(),
            future_history: timeline.future_history(),
            notes: notes.clone(),
            rules: None,
        }
    }

    pub fn write(self, path: &Path) -> std::io::Result<()> {
        let (past, future) = (store(&self.past, &self.present), store(&self.future, &self.present));
        let timeline = StoredTimeline { past, future, future_history: self.future_history };
        let extras = Extras { timeline, notes: self.notes, rules: self.rules };
        write_atomically(path, &serde_json::to_vec(&Written { save: &self.save, extras })?)
    }
}

fn store<'w>(marks: &'w [(Mark, usize)], mut nearer: &'w World) -> Vec<StoredMark> {
    let mut bytes = 0;
    let stored = marks.iter().map_while(|(mark, lines_since)| {
        let world = Difference::between(&mark.world, std::mem::replace(&mut nearer, &mark.world));
        let has_room = bytes < MOST_BYTES;
        let Mark { party, pending, inputs, last_input, label, .. } = mark.clone();
        let (player, question) = (Party(party), pending.as_deref().cloned());
        bytes += world.size() + question.as_ref().map_or(0, |it| it.before.size());
        has_room.then_some(StoredMark { world, player, question, inputs, last_input, label, lines_since: *lines_since })
    });
    stored.collect()
}

impl Extras {
    /// Empty if the save has none.
    pub fn read(path: &Path) -> Self {
        let bytes = path.is_file().then(|| std::fs::read(path).ok()).flatten();
        serde_json::from_str(&bytes.and_then(|it| decode(&it).ok()).unwrap_or_default()).unwrap_or_default()
    }
}

impl StoredTimeline {
    /// The earlier marks and the later ones, both in order of time, and the history up to the last of them.
    /// `saved` is the world as the file has it, and `session` is the fight that goes on from there.
    pub fn restore(self, saved: &World, session: &Session) -> (Vec<Mark>, Vec<Mark>, imbl::Vector<Input>) {
        let trace = session.trace();
        let restore = |stored: Vec<StoredMark>| {
            let mut nearer = saved.clone();
            let marks = stored.into_iter().map_while(|it| {
                let StoredMark { world, player: Party(party), question, inputs, last_input, label, lines_since } = it;
                nearer = world.applied_to(&nearer)?;
                let trace_end = trace.end().saturating_sub(lines_since);
                question.iter().try_for_each(|it| it.before.check_structure()).ok()?;
                let pending = question.map(|it| it.logged_up_to(trace_end));
                Some(Mark {
                    world: nearer.clone(),
                    party,
                    pending,
                    inputs,
                    last_input,
                    trace_end,
                    label,
                    is_traced: false,
                })
            });
            marks.collect::<Vec<_>>()
        };
        (restore(self.past).into_iter().rev().collect(), restore(self.future), self.future_history)
    }
}
