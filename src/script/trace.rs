use std::collections::VecDeque;

use super::Change;
use crate::content::Color;
use crate::world::{Cell, EntityId, Name, Tick};

/// A power of two, because the ring buffer rounds its capacity up to one.
const MAX_ENTRIES: usize = 1 << 17;
/// The most memory for log lines that have left the ring buffer.
const MAX_OLD_LINE_BYTES: usize = 256 << 20;

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum EntryKind {
    /// A command was accepted, or a timer came due.
    Command,
    /// An event that something heard.
    Event,
    /// A number of an event was changed or read.
    Change(Change),
    /// An event was cancelled.
    Cancel,
    /// Something that a preview should count came about, or did not.
    Observation(bool),
    /// What a watched handler did, by that handler's name.
    #[doc(hidden)]
    Finding(Name, Name),
    /// A random result.
    Roll,
    /// A line for the log.
    Message(Option<Color>),
    /// Cells to light up for a moment.
    Flash(Vec<Cell>, Color),
    /// Text that rises from a cell.
    Float(Cell, Color),
    /// Something for a window to animate: who, from where, and how.
    Motion(EntityId, Cell, Motion),
}

/// How an entity on the grid is seen to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// It has gone to this cell.
    Move(Cell),
    /// It has left the grid.
    Vanish,
    /// It jabs toward this cell, and stays where it is.
    Jab(Cell),
    /// Something flies from it to this cell.
    Shot(Cell),
    /// Its next move is not of its own will.
    Thrown,
}

/// One thing that happened.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// When.
    pub tick: Tick,
    /// The index of the command or event during which it happened.
    pub cause: Option<usize>,
    /// What sort of thing.
    pub kind: EntryKind,
    /// In words.
    pub text: String,
    /// The name of the attachment that did it.
    pub by: Option<Name>,
    /// The script and line that did it.
    pub source: Option<(Name, usize)>,
    pub(crate) detail: Option<Box<Detail>>,
    pub(crate) veils: Option<Box<Veils>>,
}

/// For each side that does not see all that a message is about: what that side is told instead, if anything.
pub type Veils = Vec<(String, Option<String>)>;

/// What the tools that read a trace need to know of an entry, besides its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// Dice, rolled on this stream.
    Dice(Name),
    /// A message, with a hash of the call stack that wrote it. Each pass of a loop has the same one.
    Calls(u64),
    /// An observation about these entities.
    About(Vec<EntityId>),
}

impl Entry {
    /// Its text as a side may read it, with the names of what that side could not see left out. There is none if the
    /// side saw nothing of it.
    pub fn text_for(&self, side: &str) -> Option<&str> {
        let veil = self.veils.iter().flat_map(|it| it.iter()).find(|(known, _)| known == side);
        veil.map_or(Some(&self.text), |(_, text)| text.as_deref())
    }

    /// Who did it and where, as in `Lunge, lunge.lua:12`.
    pub fn credit(&self) -> String {
        let place =
            self.source.iter().map(|(file, line)| format!("{}:{line}", file.rsplit('/').next().unwrap_or(file)));
        self.by.iter().map(Name::to_string).chain(place).collect::<Vec<_>>().join(", ")
    }
}

/// The causal log. It lies outside the world, so keeping it changes no hash. Only the latest entries are kept, and
/// each keeps its index.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    entries: VecDeque<Entry>,
    dropped: usize,
    /// With `keeps_whole_log`, the messages among the dropped entries, each with its index.
    old_lines: Vec<(usize, Entry)>,
    old_line_bytes: usize,
    /// How many lines of the log are gone for good.
    pub(crate) lost_lines: usize,
    pub(crate) keeps_whole_log: bool,
    pub(crate) cause: Option<usize>,
    pub(crate) enabled: bool,
    /// Keeps the log's lines even while it is not enabled.
    pub(crate) keeps_messages: bool,
}

impl Trace {
    /// The index that the next entry will have.
    pub fn end(&self) -> usize {
        self.dropped + self.entries.len()
    }

    /// The entry of an index, if it is still kept.
    pub fn get(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index.checked_sub(self.dropped)?)
    }

    /// The entries from an index on, each with its index.
    pub fn since(&self, index: usize) -> impl DoubleEndedIterator<Item = (usize, &Entry)> {
        let first = index.clamp(self.dropped, self.end());
        (first..self.end()).zip(self.entries.range(first - self.dropped..))
    }

    /// The log's lines, each with its index.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = (usize, &Entry)> {
        let old = self.old_lines.iter().map(|(index, entry)| (*index, entry));
        old.chain(self.since(0).filter(|(_, entry)| matches!(entry.kind, EntryKind::Message(_))))
    }

    /// One with the same settings and no entries.
    pub(crate) fn emptied(&self) -> Self {
        let Self { keeps_whole_log, enabled, keeps_messages, .. } = *self;
        Self { keeps_whole_log, enabled, keeps_messages, ..Self::default() }
    }

    /// Keeps nothing until `resume` is given what this returns.
    pub(super) fn silence(&mut self) -> (bool, bool) {
        (std::mem::take(&mut self.enabled), std::mem::take(&mut self.keeps_messages))
    }

    pub(super) fn resume(&mut self, settings: (bool, bool)) {
        (self.enabled, self.keeps_messages) = settings;
    }

    pub(crate) fn push(&mut self, entry: Entry) {
        if self.entries.len() == MAX_ENTRIES {
            self.drop_oldest();
        }
        self.entries.push_back(Entry { cause: self.cause, ..entry });
    }

    pub(super) fn note_motion(&mut self, tick: Tick, entity: EntityId, from: Option<Cell>, motion: Motion) {
        if let Some(from) = from.filter(|_| self.enabled) {
            let (kind, text) = (EntryKind::Motion(entity, from, motion), String::new());
            self.push(Entry { tick, cause: None, kind, text, by: None, source: None, detail: None, veils: None });
        }
    }

    /// Adds to the entry that has just been pushed, if the trace is on.
    pub(super) fn add_detail(&mut self, detail: impl FnOnce() -> Detail) {
        if let Some(entry) = self.entries.back_mut().filter(|_| self.enabled) {
            entry.detail = Some(Box::new(detail()));
        }
    }

    /// For the message that has just been pushed.
    pub(super) fn veil(&mut self, side: String, text: Option<String>) {
        if let Some(entry) = self.entries.back_mut() {
            entry.veils.get_or_insert_default().push((side, text));
        }
    }

    fn drop_oldest(&mut self) {
        match self.entries.pop_front().filter(|entry| matches!(entry.kind, EntryKind::Message(_))) {
            Some(line) if self.keeps_whole_log && self.old_line_bytes < MAX_OLD_LINE_BYTES => {
                self.old_line_bytes += size_of::<Entry>() + line.text.len();
                self.old_lines.push((self.dropped, line));
            }
            Some(_) => self.lost_lines += 1,
            None => {}
        }
        self.dropped += 1;
    }

    /// Makes the last entry the cause of those that follow. Returns the cause that it replaces.
    pub(super) fn open(&mut self) -> Option<usize> {
        let last = self.end().checked_sub(1);
        std::mem::replace(&mut self.cause, last)
    }

    /// An empty one, switched on, whose first entry will have this index.
    #[cfg(feature = "cli")]
    pub(crate) fn starting_at(index: usize) -> Self {
        Self { dropped: index, enabled: true, ..Self::default() }
    }

    /// An empty one whose indices go on from this one's end, for another session to write in.
    #[cfg(feature = "window")]
    pub(crate) fn sequel(&self) -> Self {
        Self { dropped: self.end(), ..self.emptied() }
    }

    /// Adds the entries of its sequel.
    #[cfg(feature = "window")]
    pub(crate) fn append(&mut self, sequel: Self) {
        // A sequel that has dropped entries of its own would leave a gap in the indices.
        if sequel.dropped > self.end() {
            (0..self.entries.len()).for_each(|_| self.drop_oldest());
            self.old_lines.extend(sequel.old_lines);
            (self.dropped, self.lost_lines) = (sequel.dropped, self.lost_lines + sequel.lost_lines);
        }
        // One that has run a step again, to answer a question, begins before this one's end.
        self.truncate(sequel.dropped);
        self.extend(sequel.entries);
    }

    /// Adds entries that already have their causes.
    pub(crate) fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        for entry in entries {
            self.cause = entry.cause;
            self.push(entry);
        }
        self.cause = None;
    }

    /// Moves its end to an index, taking entries from the front of `later` or putting them there.
    #[cfg(feature = "window")]
    pub(crate) fn wind_to(&mut self, end: usize, later: &mut VecDeque<Entry>) {
        while self.end() > end.max(self.dropped) {
            self.entries.pop_back().into_iter().for_each(|entry| later.push_front(entry));
        }
        self.entries.extend(later.drain(..end.saturating_sub(self.end()).min(later.len())));
    }

    pub(crate) fn truncate(&mut self, end: usize) {
        self.entries.truncate(end.saturating_sub(self.dropped));
        self.dropped = self.dropped.min(end);
        for (_, line) in self.old_lines.drain(self.old_lines.partition_point(|(index, _)| *index < end)..) {
            self.old_line_bytes -= size_of::<Entry>() + line.text.len();
        }
        if end == 0 {
            self.lost_lines = 0;
        }
        self.cause = None;
    }
}
