//! A Lua debugger that can step backward.
//!
//! It never holds a script still. A fight is a list of steps, each of which can be run again exactly. So a place in it
//! is only a step and a count of lines, and to look at one, the debugger runs that step on a copy up to that line.

mod breakpoints;
mod bytecode;
mod coverage;
#[cfg(feature = "window")]
mod editing;
#[cfg(feature = "window")]
mod finding;
mod halt;
mod hook;
#[cfg(feature = "window")]
mod reasons;
mod recording;
mod replay;
mod scripts;
mod tape;

use std::rc::Rc;
use std::sync::Arc;

pub use breakpoints::{Breakpoint, Cause, Scan, Search};
pub use coverage::Coverage;
#[cfg(feature = "window")]
pub use finding::{Condition, EntryKey};
pub use halt::{Frame, Halt, SCOPES, Variable};
#[cfg(feature = "window")]
pub use reasons::{Setback, Turn, Verdict};
pub use recording::{Act, Bookmark, Stretch};
pub use scripts::{Script, Scripts};
pub use tape::Motion;

use crate::content::{Content, Problem};
use crate::session::Error;
use replay::Replay;
use tape::{Line, Tape};

/// One command, timer or brain's turn: the `index`th of a stretch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StepId {
    pub stretch: usize,
    pub index: usize,
}

/// The moment just before a line of a script runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub step: StepId,
    /// How many lines the step has run before it.
    pub line: usize,
}

pub struct Debugger {
    replay: Replay,
    /// That of the step which was last looked at.
    tape: Option<(StepId, Rc<Tape>)>,
    /// Whether stepping stops in the built-in scripts too.
    pub steps_everywhere: bool,
}

impl StepId {
    fn next(self) -> Self {
        Self { index: self.index + 1, ..self }
    }
}

impl Place {
    pub fn start_of(step: StepId) -> Self {
        Self { step, line: 0 }
    }

    pub fn next(self) -> Self {
        Self { line: self.line + 1, ..self }
    }
}

impl Debugger {
    pub fn new(content: Arc<Content>, stretches: Arc<[Stretch]>) -> Result<Self, Error> {
        Ok(Self { replay: Replay::new(content, stretches)?, tape: None, steps_everywhere: false })
    }

    pub fn scripts(&self) -> &Arc<Scripts> {
        &self.replay.scripts
    }

    /// Where a motion leads. It leads nowhere if no line that stepping stops at lies that way.
    pub fn step(&mut self, from: Place, motion: Motion) -> Result<Option<Place>, Error> {
        let tape = self.tape(from.step)?;
        let stops_at = self.stepping_rule(tape.lines.get(from.line));
        if let Some(line) = tape.follow(from.line, motion, &stops_at) {
            return Ok(Some(Place { line, ..from }));
        }
        match motion {
            Motion::Back => self.last_before(from.step, &stops_at),
            _ => self.first_from(from.step.next(), &stops_at),
        }
    }

    /// The first line that stepping stops at, in a step or after it.
    pub fn first_stop(&mut self, from: StepId) -> Result<Option<Place>, Error> {
        self.first_from(from, &self.stepping_rule(None))
    }

    /// The error that is raised at a place, if one is.
    pub fn failure_at(&mut self, place: Place) -> Result<Option<Problem>, Error> {
        let tape = self.tape(place.step)?;
        Ok(tape.failure.as_ref().filter(|it| it.line == place.line).map(|it| it.problem.clone()))
    }

    /// The index that the trace's next entry will have.
    pub fn trace_end_at(&mut self, place: Place) -> Result<usize, Error> {
        Ok(self.tape(place.step)?.lines.get(place.line).map_or(0, |it| it.trace_end))
    }

    /// Whether stepping stops in a script, wherever it starts from.
    pub fn steps_in(&self, path: &str) -> bool {
        self.steps_everywhere || self.scripts().get(path).is_some_and(|it| it.is_own)
    }

    /// Stepping also stays in the script that it starts from, unless that is one of `core`'s.
    fn stepping_rule(&self, from: Option<&Line>) -> impl Fn(&Line) -> bool + use<> {
        let (scripts, is_everywhere) = (self.scripts().clone(), self.steps_everywhere);
        let current = from.map(|it| it.script).filter(|it| !scripts.all[*it].is_in_core());
        move |line| is_everywhere || scripts.all[line.script].is_own || Some(line.script) == current
    }

    fn first_from(&mut self, mut from: StepId, is_wanted: &impl Fn(&Line) -> bool) -> Result<Option<Place>, Error> {
        while let Some(step) = self.replay.step_from(from)? {
            if let Some(line) = self.tape(step)?.lines.iter().position(is_wanted) {
                return Ok(Some(Place { step, line }));
            }
            from = step.next();
        }
        Ok(None)
    }

    fn last_before(&mut self, mut from: StepId, is_wanted: &impl Fn(&Line) -> bool) -> Result<Option<Place>, Error> {
        while let Some(step) = self.replay.step_before(from)? {
            if let Some(line) = self.tape(step)?.lines.iter().rposition(is_wanted) {
                return Ok(Some(Place { step, line }));
            }
            from = step;
        }
        Ok(None)
    }

    fn tape(&mut self, step: StepId) -> Result<Rc<Tape>, Error> {
        match self.tape.as_ref().filter(|(taped, _)| *taped == step) {
            Some((_, tape)) => Ok(tape.clone()),
            None => {
                let tape = Rc::new(Tape::record(&mut self.replay, step)?);
                Ok(self.tape.insert((step, tape)).1.clone())
            }
        }
    }
}

#[cfg(feature = "window")]
impl Debugger {
    pub fn content(&self) -> &Arc<Content> {
        self.replay.session.content()
    }

    /// Takes up a recording. Says whether it is another than the one that it had.
    pub fn load(&mut self, stretches: Arc<[Stretch]>) -> bool {
        let is_new = !Arc::ptr_eq(&stretches, &self.replay.stretches);
        if is_new {
            self.replay.load(stretches);
            self.tape = None;
        }
        is_new
    }

    /// While the flag is set, all work fails at once.
    pub fn set_interrupt(&mut self, flag: Arc<std::sync::atomic::AtomicBool>) {
        self.replay.set_interrupt(flag);
    }

    /// Runs anything on the debugger's own session.
    pub fn with_session<R>(&mut self, use_it: impl FnOnce(&mut crate::Session) -> R) -> R {
        use_it(&mut self.replay.session)
    }
}
