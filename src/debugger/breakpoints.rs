//! Finding the next or the last place at which a breakpoint holds.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::hook::{Hears, Hook, Sign};
use super::{Debugger, Halt, Place, StepId};
use crate::content::File;
use crate::session::Error;

#[derive(Clone, Debug)]
pub struct Breakpoint {
    /// The text that `line` counts in.
    pub file: Arc<File>,
    pub line: usize,
    /// An expression. If there is none, it always holds.
    pub condition: String,
    /// With one, it logs this and does not stop. Each `{expression}` is filled in.
    pub message: Option<String>,
}

/// Why a search has stopped.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// By its index, with the error in its condition if there was one.
    Breakpoint(usize, Option<String>),
    Error,
    Endless,
}

/// What to look for.
pub struct Search<'a> {
    pub breakpoints: &'a [Breakpoint],
    pub stops_at_errors: bool,
    /// Asked before each step but the first.
    pub should_yield: &'a dyn Fn() -> bool,
    /// Given each log point's text, and the index that the trace's next entry has there.
    pub log: &'a mut dyn FnMut(String, usize),
}

pub enum Scan {
    Stopped(Place, Cause),
    /// It can go on from this step.
    Yielded(StepId),
    /// It has found nothing.
    Ended,
}

/// What one line of a tape comes to.
#[derive(Clone)]
enum Hit {
    Stop(Cause),
    Log(String),
}

impl Debugger {
    /// Searches forward from a place, which counts, up to another or to the end.
    pub fn run_on(&mut self, from: Place, last: Option<Place>, search: &mut Search) -> Result<Scan, Error> {
        let mut next = from.step;
        while let Some(step) = self.replay.step_from(next)?.filter(|step| last.is_none_or(|it| *step <= it.step)) {
            if next != from.step && (search.should_yield)() {
                return Ok(Scan::Yielded(step));
            }
            let end = last.filter(|it| it.step == step).map_or(usize::MAX, |it| it.line + 1);
            let lines = if step == from.step { from.line } else { 0 }..end;
            for (line, hit) in self.hits(step, lines, search, true)? {
                match hit {
                    Hit::Stop(cause) => return Ok(Scan::Stopped(Place { step, line }, cause)),
                    Hit::Log(text) => (search.log)(text, self.trace_end_at(Place { step, line })?),
                }
            }
            next = step.next();
        }
        Ok(Scan::Ended)
    }

    /// Searches backward from a place, which does not count. Log points say nothing.
    pub fn run_back(&mut self, from: Place, search: &Search) -> Result<Option<(Place, Cause)>, Error> {
        let mut current = Some(from.step);
        while let Some(step) = current {
            let lines = 0..if step == from.step { from.line } else { usize::MAX };
            for (line, hit) in self.hits(step, lines, search, false)?.into_iter().rev() {
                if let Hit::Stop(cause) = hit {
                    return Ok(Some((Place { step, line }, cause)));
                }
            }
            current = self.replay.step_before(step)?.filter(|_| !search.breakpoints.is_empty());
        }
        Ok(None)
    }

    /// In the order of their lines.
    fn hits(
        &mut self,
        step: StepId,
        lines: Range<usize>,
        search: &Search,
        needs_only_first_stop: bool,
    ) -> Result<Vec<(usize, Hit)>, Error> {
        if search.breakpoints.is_empty() && self.replay.outcome(step)?.is_some_and(|it| it.failure.is_none()) {
            return Ok(Vec::new());
        }
        let (tape, scripts) = (self.tape(step)?, self.scripts());
        let places: Vec<_> = search.breakpoints.iter().map(|it| (scripts.index_of(&it.file.path), it.line)).collect();
        let error_itself = tape.failure.as_ref().filter(|it| it.errors_before.is_some()).map(|it| it.line);
        let mut candidates = Vec::new();
        for (index, line) in tape.lines.iter().enumerate().take(lines.end).skip(lines.start) {
            let set_here = places.iter().enumerate().filter(|(_, it)| **it == (Some(line.script), line.number));
            candidates.extend(set_here.filter(|_| Some(index) != error_itself).map(|(which, _)| (index, which)));
        }
        let is_plain = |which: usize| search.breakpoints.get(which).is_some_and(Breakpoint::is_plain);
        let mut hits = match candidates.iter().all(|(_, which)| is_plain(*which)) {
            true => candidates.iter().map(|&(line, which)| (line, Hit::Stop(Cause::Breakpoint(which, None)))).collect(),
            false => self.evaluate_at(step, candidates, search.breakpoints.to_vec(), needs_only_first_stop)?,
        };
        let failure = tape.failure.as_ref().filter(|_| search.stops_at_errors).map(|it| (it.line, Cause::Error));
        let faults = tape.endless.map(|line| (line, Cause::Endless)).into_iter().chain(failure);
        hits.extend(faults.filter(|(line, _)| lines.contains(line)).map(|(line, cause)| (line, Hit::Stop(cause))));
        hits.sort_by_key(|(line, _)| *line);
        Ok(hits)
    }

    /// Runs a step again, and tries a breakpoint at each of the candidate lines.
    fn evaluate_at(
        &mut self,
        step: StepId,
        candidates: Vec<(usize, usize)>,
        breakpoints: Vec<Breakpoint>,
        needs_only_first_stop: bool,
    ) -> Result<Vec<(usize, Hit)>, Error> {
        self.replay.cleanse()?;
        let (hits, inspect) = (Rc::new(RefCell::new(Vec::new())), self.replay.tools.inspect.clone());
        let (own, mut candidates, mut heard) = (hits.clone(), candidates.into_iter().peekable(), 0);
        let listener = move |_: &mlua::Lua, hook: &Hook, sign: Sign| {
            let mut is_done = false;
            while let Some((line, which)) = candidates.next_if(|it| it.0 == heard && matches!(sign, Sign::Line(..))) {
                let hit = breakpoints[which].try_at(which, &Halt::new(hook, &inspect));
                is_done |= needs_only_first_stop && matches!(hit, Some(Hit::Stop(_)));
                own.borrow_mut().extend(hit.map(|hit| (line, hit)));
            }
            heard += usize::from(matches!(sign, Sign::Line(..)));
            if is_done || candidates.peek().is_none() {
                hook.insight.abandon_step();
                return None;
            }
            Some(Hears::Lines)
        };
        self.replay.listen_to(step, Hears::Lines, Box::new(listener))?;
        Ok(hits.take())
    }
}

impl Breakpoint {
    fn is_plain(&self) -> bool {
        self.condition.trim().is_empty() && self.message.is_none()
    }

    /// A condition that fails stops there, or its slip would pass for a line that never runs.
    fn try_at(&self, index: usize, halt: &Halt) -> Option<Hit> {
        let condition = Some(self.condition.trim()).filter(|it| !it.is_empty());
        match (condition.map_or(Ok(true), |code| halt.evaluate(0, code, true).map(|it| it.is_true)), &self.message) {
            (Err(error), _) => Some(Hit::Stop(Cause::Breakpoint(index, Some(error)))),
            (Ok(false), _) => None,
            (Ok(true), None) => Some(Hit::Stop(Cause::Breakpoint(index, None))),
            (Ok(true), Some(message)) => Some(Hit::Log(fill(message, halt))),
        }
    }
}

/// Replaces each `{expression}` by its value.
fn fill(mut message: &str, halt: &Halt) -> String {
    let mut text = String::new();
    while let Some((before, (code, after))) = message.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        text.extend([before, &halt.evaluate(0, code, true).map_or_else(|error| format!("<{error}>"), |it| it.in_full)]);
        message = after;
    }
    text + message
}
