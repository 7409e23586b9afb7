//! Finds the dice that were rolled once for several targets, as an area spell's are.
//!
//! Pell cannot see a number move through a script's variables, so it goes by the shape of the trace. A roll is shared
//! with a later message if its stream was not rolled again for another target, and that message is like the first one
//! to use the roll: written by the same loop, or starting from the same amount, half of it or twice it.

use super::{Detail, Entry, EntryKind, Trace};

/// A message, with the numbers that were started since the last one.
struct Line<'t> {
    index: usize,
    entry: &'t Entry,
    starts: Vec<Start<'t>>,
}

struct Start<'t> {
    index: usize,
    number: &'t str,
    amount: f64,
}

impl Start<'_> {
    fn is_like(&self, other: &Self) -> bool {
        let (a, b) = (self.amount, other.amount);
        self.number == other.number && (a == b || (a / 2.0 - b).abs() < 1.0 || (b / 2.0 - a).abs() < 1.0)
    }
}

impl Trace {
    /// The indices of the rolls that a message shares with those before it.
    pub(super) fn shared_rolls(&self, message: usize) -> Vec<usize> {
        let Some(cause) = self.get(message).and_then(|entry| entry.cause) else { return Vec::new() };
        let within = self.since(cause + 1).take_while(|(_, entry)| entry.cause.is_some_and(|it| it >= cause));
        let (mut lines, mut dice, mut starts) = (Vec::new(), Vec::new(), Vec::new());
        for (index, entry) in within.filter(|(_, entry)| entry.cause == Some(cause)) {
            match (&entry.kind, entry.detail.as_deref()) {
                (EntryKind::Message(_), _) => lines.push(Line { index, entry, starts: std::mem::take(&mut starts) }),
                (EntryKind::Change(change), _) => {
                    let number = entry.text.split(' ').next().unwrap_or_default();
                    starts.extend(change.base().map(|amount| Start { index, number, amount }));
                }
                // With the number of lines before it.
                (_, Some(Detail::Dice(stream))) => dice.push((index, stream, lines.len())),
                _ => {}
            }
        }
        let Some(own) = lines.iter().find(|line| line.index == message) else { return Vec::new() };
        let is_used_here = |roll: usize, later: &[Line]| {
            let first_use = later.iter().find_map(|line| Some((line, line.starts.iter().find(|it| it.index > roll)?)));
            let is_in_its_loop = |first: &Line| first.index <= message && first.entry.detail == own.entry.detail;
            match first_use {
                Some((line, start)) => is_in_its_loop(line) || own.starts.iter().any(|it| it.is_like(start)),
                None => later.first().is_some_and(is_in_its_loop),
            }
        };
        let shared = dice.iter().filter(|(index, stream, place)| {
            let is_only_one = || dice.iter().all(|(_, other, elsewhere)| other != stream || elsewhere == place);
            *index < message && is_only_one() && is_used_here(*index, &lines[*place..])
        });
        shared.map(|(index, ..)| *index).collect()
    }
}
