//! How the numbers of a log line came about, read from the trace of the calculation that ran.

use super::{Entry, EntryKind, Trace};
use crate::content::Unit;
use crate::world::{Name, Operation, Tally};

/// What was done to one number of one event.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The index of the first change to the same number.
    pub(super) first: usize,
    pub(super) step: Step,
    pub(super) amount: f64,
    pub(super) unit: Unit,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Base,
    Modify(Operation, Option<Name>),
    Total,
}

/// A roll, a cancellation or a change.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Working<'a> {
    /// What happened, who did it and where.
    pub entry: &'a Entry,
    /// For a modifier, its number before and after it.
    pub effect: Option<(String, String)>,
    /// Of the entry, in the trace.
    pub index: usize,
}

impl Trace {
    /// What led to a message: its own rolls, those that it shares with other messages, and every number touched
    /// among those. Each number's changes stand together, in the order that they apply in.
    pub fn working(&self, message: usize) -> Vec<Working<'_>> {
        // Newest first, with the last index at which each number was touched.
        let (mut found, mut numbers) = (Vec::new(), Vec::<(usize, usize)>::new());
        let shared = self.shared_rolls(message);
        for (index, entry, is_own) in self.before(message) {
            match &entry.kind {
                EntryKind::Roll | EntryKind::Cancel if is_own || shared.contains(&index) => {
                    found.push((index, 0, index, entry))
                }
                EntryKind::Change(change) => {
                    let known = numbers.iter().find(|(first, _)| *first == change.first).map(|(_, last)| *last);
                    numbers.extend((known.is_none() && is_own).then_some((change.first, index)));
                    let last = known.or(is_own.then_some(index));
                    let is_stale_total = change.step == Step::Total && last != Some(index);
                    found.extend(last.filter(|_| !is_stale_total).map(|last| (last, change.step.rank(), index, entry)));
                }
                _ => {}
            }
        }
        found.sort_by_key(|(last, rank, index, _)| (*last, *rank, *index));

        let mut lines = Vec::new();
        for number in found.chunk_by(|a, b| a.0 == b.0) {
            let (mut base, mut tally) = (0.0, Tally::default());
            for (.., index, entry) in number {
                let mut effect = None;
                match &entry.kind {
                    EntryKind::Change(Change { step: Step::Base, amount, .. }) => base = *amount,
                    EntryKind::Change(Change { step: Step::Modify(operation, bucket), amount, unit, .. }) => {
                        let before = unit.show(tally.apply(base));
                        tally.include(*operation, bucket.as_deref(), *amount);
                        effect = Some((before, unit.show(tally.apply(base))));
                    }
                    _ => {}
                }
                lines.push(Working { entry, effect, index: *index });
            }
        }
        lines
    }

    /// What came before a message in its command, newest first, and whether each is that message's own. An entry
    /// belongs to the next message whose event it lies within, so that a handler which logs takes nothing from the
    /// work that it interrupts. If there is no such message, it belongs to the very next.
    fn before(&self, message: usize) -> impl Iterator<Item = (usize, &Entry, bool)> {
        let is_message = |entry: &Entry| matches!(entry.kind, EntryKind::Message(_));
        let later = self.since(message + 1).map(|(_, entry)| entry);
        let later = later.take_while(|entry| entry.kind != EntryKind::Command && entry.cause.is_some());
        // Each of these three is the index at which the outermost event of some messages began.
        let later_start = later.filter(|entry| is_message(entry)).filter_map(|entry| entry.cause).min();
        let own_start = self.get(message).and_then(|entry| entry.cause).unwrap_or(0);
        let mut passed_start: Option<usize> = None;

        let earlier = (0..message).rev().map_while(|index| Some((index, self.get(index)?)));
        earlier.take_while(|(_, entry)| entry.kind != EntryKind::Command).map(move |(index, entry)| {
            if is_message(entry) {
                passed_start = Some(entry.cause.unwrap_or(0).min(passed_start.unwrap_or(usize::MAX)));
            }
            let lies_within = |start: Option<usize>| start.is_some_and(|start| start <= index);
            let is_left_over = passed_start.is_none() && !lies_within(later_start);
            (index, entry, !lies_within(passed_start) && (own_start <= index || is_left_over))
        })
    }

    /// The command and the events inside which an entry happened, outermost first.
    pub fn causes(&self, index: usize) -> Vec<&Entry> {
        let cause_of = |entry: &&Entry| self.get(entry.cause?);
        let mut causes: Vec<_> = std::iter::successors(self.get(index), cause_of).skip(1).collect();
        causes.reverse();
        causes
    }
}

impl Change {
    /// Whether it only says what its number starts at.
    #[cfg(feature = "window")]
    pub(crate) fn is_start(&self) -> bool {
        self.step == Step::Base
    }

    /// The amount, if this is where its number starts.
    pub(super) fn base(&self) -> Option<f64> {
        (self.step == Step::Base).then_some(self.amount)
    }
}

impl Step {
    fn rank(&self) -> u8 {
        match self {
            Self::Base => 0,
            Self::Modify(operation, _) => 1 + *operation as u8,
            Self::Total => u8::MAX,
        }
    }
}
