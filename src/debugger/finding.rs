//! Finding the place where something happened: an entry of the trace, an error, or a change in the world.

use std::cell::Cell;
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;
use std::sync::Arc;

use super::hook::{Hears, Hook, Sign};
use super::replay::gone;
use super::{Debugger, Place, StepId, Stretch};
use crate::content::Content;
use crate::script::{Entry, EntryKind, Trace};
use crate::session::Error;
use crate::world::{Name, World};

/// Something that may be true of the world.
pub type Condition = Arc<dyn Fn(&Content, &World) -> bool + Send + Sync>;

/// What sort of entry it is, and which script made it.
#[derive(Clone, PartialEq)]
pub struct EntrySort(Discriminant<EntryKind>, Option<Name>);

/// An entry of the trace, as the nth of its sort in a stretch. Unlike an index, that survives most edits.
#[derive(Clone)]
pub struct EntryKey {
    stretch: usize,
    sort: EntrySort,
    earlier: usize,
}

impl From<&Entry> for EntrySort {
    fn from(entry: &Entry) -> Self {
        Self(discriminant(&entry.kind), entry.source.as_ref().map(|(file, _)| file.clone()))
    }
}

impl EntryKey {
    pub fn of(index: usize, trace: &Trace, stretches: &[Stretch]) -> Result<Self, Error> {
        let refuse = |reason: &str| Error::Refused(reason.into());
        let stretch = stretches.iter().rposition(|it| it.trace_start <= index);
        let stretch = stretch.ok_or_else(|| refuse("that is from before this fight was loaded"))?;
        let entry = trace.get(stretches[stretch].trace_start).and(trace.get(index));
        let sort = EntrySort::from(entry.ok_or_else(|| refuse("that is too long ago"))?);
        let before = trace.since(stretches[stretch].trace_start).take_while(|(other, _)| *other < index);
        Ok(Self { stretch, earlier: before.filter(|(_, it)| EntrySort::from(*it) == sort).count(), sort })
    }
}

impl Debugger {
    /// The line that made an entry.
    pub fn find_entry(&mut self, key: &EntryKey) -> Result<Place, Error> {
        let (mut step, mut to_pass) = (StepId { stretch: key.stretch, index: 0 }, key.earlier);
        let index = loop {
            let entries = &self.replay.outcome(step)?.ok_or_else(gone)?.entries;
            let alike: Vec<_> = entries.iter().filter(|(_, sort)| *sort == key.sort).map(|(index, _)| *index).collect();
            match alike.get(to_pass) {
                Some(index) => break *index,
                None => (step, to_pass) = (step.next(), to_pass - alike.len()),
            }
        };
        // Recording the tape runs the step again, which leaves its entries in the trace.
        self.tape = None;
        let tape = self.tape(step)?;
        let source = self.replay.session.trace().get(index).and_then(|it| it.source.clone());
        let source = source.and_then(|(path, line)| Some((self.scripts().index_of(&path)?, line)));
        let last = tape.lines.iter().rposition(|it| it.trace_end <= index).ok_or_else(by_no_script)?;
        // The line may have called other functions before it made the entry.
        let begun = tape.lines[..=last].iter().rposition(|it| Some((it.script, it.number)) == source);
        Ok(Place { step, line: begun.unwrap_or(last) })
    }

    /// The error in the last stretch or, if that is an endless loop, an early pass of it.
    pub fn find_failure(&mut self) -> Result<Place, Error> {
        let mut step = StepId { stretch: self.replay.stretches.len().saturating_sub(1), index: 0 };
        while self.replay.outcome(step)?.ok_or_else(gone)?.failure.is_none() {
            step = step.next();
        }
        let tape = self.tape(step)?;
        let line = tape.endless.or(tape.failure.as_ref().map(|it| it.line)).ok_or_else(by_no_script)?;
        Ok(Place { step, line })
    }

    pub fn is_endless_at(&mut self, place: Place) -> Result<bool, Error> {
        Ok(self.tape(place.step)?.endless == Some(place.line))
    }

    /// The line that last made something true.
    pub fn find_change(&mut self, condition: &Condition) -> Result<Place, Error> {
        let content = self.content().clone();
        let was_false = |it: &Stretch| it.start.as_ref().is_none_or(|state| !condition(&content, &state.world));
        let stretch = self.replay.stretches.iter().rposition(was_false);
        let stretch = stretch.ok_or_else(|| Error::Refused("that is from before this fight was loaded".into()))?;
        let mut step = StepId { stretch: stretch + 1, index: 0 };
        loop {
            step = self.replay.step_before(step)?.filter(|it| it.stretch == stretch).ok_or_else(by_no_script)?;
            if !condition(&content, &self.replay.cursor(step)?.state.world) {
                break;
            }
        }
        self.line_that_makes(step, condition)?.map(|line| Place { step, line }).ok_or_else(by_no_script)
    }

    /// The last line of a step before which something was still false.
    pub(super) fn line_that_makes(&mut self, step: StepId, condition: &Condition) -> Result<Option<usize>, Error> {
        let (found, condition, mut heard) = (Rc::new(Cell::new(None)), condition.clone(), 0);
        let (own, length) = (found.clone(), self.tape(step)?.lines.len());
        let listener = move |_: &mlua::Lua, hook: &Hook, sign: Sign| {
            if matches!(sign, Sign::Line(..)) {
                if !condition(hook.insight.content(), &hook.insight.world()) {
                    own.set(Some(heard));
                }
                heard += 1;
            }
            (heard < length).then_some(Hears::Lines)
        };
        self.replay.listen_to(step, Hears::Lines, Box::new(listener))?;
        Ok(found.get())
    }
}

fn by_no_script() -> Error {
    Error::Refused("no line of a script did that".into())
}
