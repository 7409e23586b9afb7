//! Looking at one place: the step is run up to it, read, and then abandoned.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, Lua, Table};

use super::hook::{Hears, Hook, Sign};
use super::replay::gone;
use super::{Debugger, Place};
use crate::script::{Insight, root_message};
use crate::session::Error;
use crate::world::{Cell, EntityId};

/// The groups of variables that each frame has. `inspect.lua` fills them.
pub const SCOPES: [&str; 4] = ["Locals", "self.state", "Payload", "Outer locals"];

/// One call of a script's function that has not yet returned.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub path: String,
    pub line: usize,
    pub function: String,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window has a board"))]
pub struct Variable {
    pub name: String,
    /// In about one line.
    pub text: String,
    /// Its Lua type, or else "entity" or "cell".
    pub kind: String,
    pub has_parts: bool,
    /// For an entity, what stands for it on the board.
    pub piece: Option<EntityId>,
    pub cell: Option<Cell>,
}

/// The result of an expression.
pub struct Evaluation {
    pub variable: Variable,
    pub is_true: bool,
    /// As the console would print it.
    pub in_full: String,
}

/// A step that is standing still.
pub struct Halt<'a> {
    pub insight: &'a Insight,
    /// Innermost first.
    pub frames: Vec<Frame>,
    inspect: &'a Table,
}

impl Variable {
    fn read(table: &Table) -> Self {
        let text = |field| table.get::<mlua::LuaString>(field).map(|it| it.to_string_lossy()).unwrap_or_default();
        let (piece, cell) = (table.get("piece").unwrap_or_default(), table.get("cell").unwrap_or_default());
        let has_parts = table.get("has_parts").unwrap_or_default();
        Self { name: text("name"), text: text("text"), kind: text("kind"), has_parts, piece, cell }
    }
}

impl<'a> Halt<'a> {
    pub(super) fn new(hook: &'a Hook, inspect: &'a Table) -> Self {
        let mut halt = Self { insight: &hook.insight, frames: Vec::new(), inspect };
        let read = |frame: Table| {
            let path: String = frame.get("path").ok()?;
            let function = hook.scripts.get(&path)?.function_at(frame.get("first_line").ok()?);
            Some(Frame { path, line: frame.get("line").ok()?, function })
        };
        halt.frames = halt.call::<Vec<Table>>("halt", ()).unwrap_or_default().into_iter().map_while(read).collect();
        halt
    }

    /// The command and the events that are under way, outermost first.
    pub fn events(&self) -> Vec<String> {
        let trace = self.insight.trace();
        let chain = trace.cause.into_iter().flat_map(|last| trace.causes(last).into_iter().chain(trace.get(last)));
        let future = self.insight.is_imagining().then(|| "a future that a script is imagining".to_string());
        chain.map(|entry| entry.text.clone()).chain(future).collect()
    }

    /// `path` is a scope or an expression that has been evaluated, and then the names that lead down from it.
    pub fn variables(&self, frame: usize, path: &[String]) -> Vec<Variable> {
        let found = self.call::<Vec<Table>>("variables", (frame + 1, path.to_vec()));
        found.unwrap_or_default().iter().map(Variable::read).collect()
    }

    pub fn evaluate(&self, frame: usize, code: &str, is_read_only: bool) -> Result<Evaluation, String> {
        if frame >= self.frames.len() {
            return Err("there is no such frame".into());
        }
        let result: Table = self.call("evaluate", (frame + 1, code, is_read_only))?;
        let in_full = result.get::<mlua::LuaString>("in_full").map(|it| it.to_string_lossy()).unwrap_or_default();
        Ok(Evaluation { variable: Variable::read(&result), is_true: result.get("is_true").unwrap_or(false), in_full })
    }

    /// Each call has a budget of its own, so an endless expression is stopped and spoils nothing else.
    fn call<R: mlua::FromLuaMulti>(&self, name: &str, arguments: impl mlua::IntoLuaMulti) -> Result<R, String> {
        self.insight.renew_budget();
        let result = self.inspect.get::<Function>(name).and_then(|function| function.call(arguments));
        self.insight.renew_budget();
        result.map_err(|error| {
            let message = root_message(&error);
            let message = message.lines().next().unwrap_or_default();
            message.strip_prefix("pell/").and_then(|it| it.split_once(": ")).map_or(message, |(_, rest)| rest).into()
        })
    }
}

impl Debugger {
    /// Reads a place.
    pub fn look<R: 'static>(&mut self, place: Place, read: impl FnOnce(&Halt) -> R + 'static) -> Result<R, Error> {
        self.replay.cleanse()?;
        self.halt_at(place, read)
    }

    /// Evaluates each expression on a copy of its own, and has `read` look at the result.
    pub fn evaluate<R: 'static>(
        &mut self,
        (place, frame): (Place, usize),
        expressions: &[String],
        read: impl Fn(&Halt, Result<Evaluation, String>) -> R + Clone + 'static,
    ) -> Result<Vec<R>, Error> {
        self.replay.cleanse()?;
        let evaluate = |code: &String| {
            let (code, read) = (code.clone(), read.clone());
            self.halt_at(place, move |halt| read(halt, halt.evaluate(frame, &code, false)))
        };
        let results = expressions.iter().map(evaluate).collect();
        // Only a call or an assignment can change anything.
        self.replay.is_tainted |= expressions.iter().any(|code| code.contains(['(', '{', '"', '\'', '=']));
        results
    }

    fn halt_at<R: 'static>(&mut self, place: Place, read: impl FnOnce(&Halt) -> R + 'static) -> Result<R, Error> {
        let tape = self.tape(place.step)?;
        let errors_before = tape.failure.as_ref().filter(|it| it.line == place.line).and_then(|it| it.errors_before);
        let (hears, mut to_pass) = errors_before.map_or((Hears::Lines, place.line), |count| (Hears::Errors, count));
        let (result, inspect) = (Rc::new(RefCell::new(None)), self.replay.tools.inspect.clone());
        let (own, mut read) = (result.clone(), Some(read));
        let listener = move |_: &Lua, hook: &Hook, sign: Sign| {
            if matches!(sign, Sign::Error) != (hears == Hears::Errors) {
                return Some(hears);
            } else if to_pass > 0 {
                to_pass -= 1;
                return Some(hears);
            }
            own.replace(read.take().map(|read| read(&Halt::new(hook, &inspect))));
            hook.insight.abandon_step();
            None
        };
        self.replay.listen_to(place.step, hears, Box::new(listener))?;
        result.take().ok_or_else(gone)
    }
}
