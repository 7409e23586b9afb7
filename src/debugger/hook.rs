//! Tells a listener of each line that a script runs. The engine's own Lua is passed over, so the count of lines does
//! not depend on what is cached.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::debug::Debug;
use mlua::{HookTriggers, Lua, Table, VmState};

use super::Scripts;
use crate::script::Insight;
use crate::world::DIRECTIONS;

/// What a listener is told of.
#[derive(Clone, Copy, PartialEq)]
pub enum Hears {
    Errors,
    /// Errors, and the lines of the fight itself.
    Lines,
    /// Those, and the lines of imagined futures.
    Futures,
}

#[derive(Clone, Copy)]
pub enum Sign {
    /// The index of a script, and the number of a line that is about to run.
    Line(usize, usize),
    /// An error has been raised, and the stack has yet to unwind.
    Error,
}

/// Gives what it wants to hear from then on, if anything.
pub type Listener = Box<dyn FnMut(&Lua, &Hook, Sign) -> Option<Hears>>;

pub struct Hook {
    pub insight: Insight,
    pub scripts: Arc<Scripts>,
    /// Borrowed while it runs, so that it hears nothing of the Lua that it calls.
    listener: RefCell<Option<Listener>>,
    hears: Cell<Option<Hears>>,
    lines_heard: Cell<usize>,
    /// The last line, unless it was passed over.
    last: Cell<Option<(usize, usize)>>,
    /// The depth of each thread that is waiting for a coroutine.
    resumers: RefCell<Vec<usize>>,
    last_depth: Cell<usize>,
}

impl Hook {
    pub fn new(insight: Insight, scripts: Arc<Scripts>) -> Rc<Self> {
        let (listener, hears, lines_heard, last, resumers, last_depth) = Default::default();
        Rc::new(Self { insight, scripts, listener, hears, lines_heard, last, resumers, last_depth })
    }

    pub fn start(self: &Rc<Self>, lua: &Lua, hears: Hears, listener: Listener) {
        self.listener.replace(Some(listener));
        self.hears.set(Some(hears));
        self.lines_heard.take();
        self.last.take();
        self.attach(lua);
    }

    pub fn stop(&self, lua: &Lua) {
        lua.remove_global_hook();
        self.listener.take();
        self.hears.take();
    }

    /// How many calls lie around the line that is running.
    pub fn depth(&self, lua: &Lua) -> usize {
        // Lua can only say whether a level exists, so the search starts from the last answer.
        let (exists, mut depth) = (|level| lua.inspect_stack(level, |_| ()).is_some(), self.last_depth.get());
        while depth > 0 && !exists(depth - 1) {
            depth -= 1;
        }
        while exists(depth) {
            depth += 1;
        }
        self.last_depth.set(depth);
        depth + self.resumers.borrow().last().unwrap_or(&0)
    }

    /// The script and the line of a frame, unless it is the engine's or a file's top level.
    pub fn line_of(&self, frame: &Debug) -> Option<(usize, usize)> {
        let source = frame.source();
        let path =
            source.source.as_deref()?.strip_prefix('@').filter(|it| it.starts_with('s') && source.what != "main")?;
        self.scripts.index_of(path).zip(frame.current_line())
    }

    /// What `follow.lua` and `reasons.lua` call.
    pub fn callbacks(self: &Rc<Self>, lua: &Lua) -> mlua::Result<Table> {
        let table = lua.create_table()?;
        let bind = |name: &str, body: fn(&Lua, &Rc<Self>)| {
            let hook = self.clone();
            let function = lua.create_function(move |lua, ()| {
                body(lua, &hook);
                Ok(())
            });
            table.set(name, function?)
        };
        bind("on_error", |lua, hook| hook.tell(lua, Sign::Error))?;
        bind("after_future", |lua, hook| hook.attach(lua))?;
        bind("before_resume", |lua, hook| {
            let depth = hook.depth(lua);
            hook.resumers.borrow_mut().push(depth);
        })?;
        bind("after_resume", |_, hook| {
            hook.resumers.borrow_mut().pop();
        })?;
        let hook = self.clone();
        table.set("lines_heard", lua.create_function(move |_, ()| Ok(hook.lines_heard.get()))?)?;
        let name_of = |step| DIRECTIONS.iter().find(|(_, it)| *it == step).map(|(name, _)| *name);
        table.set("direction_name", lua.create_function(move |_, step| Ok(name_of(step)))?)?;
        Ok(table)
    }

    fn wants_lines(&self) -> bool {
        match self.hears.get() {
            Some(Hears::Futures) => true,
            Some(Hears::Lines) => !self.insight.is_imagining(),
            Some(Hears::Errors) | None => false,
        }
    }

    fn attach(self: &Rc<Self>, lua: &Lua) {
        if self.wants_lines() {
            let hook = self.clone();
            // Setting a global hook cannot fail.
            let _ = lua.set_global_hook(HookTriggers::EVERY_LINE, move |lua, frame| {
                hook.on_line(lua, frame);
                Ok(VmState::Continue)
            });
        }
    }

    fn on_line(&self, lua: &Lua, frame: &Debug) {
        // Any hook slows every instruction, so it is taken off for the length of a future.
        if !self.wants_lines() {
            return lua.remove_global_hook();
        }
        let Some((index, number)) = self.line_of(frame).filter(|_| self.listener.try_borrow().is_ok()) else { return };
        let script = &self.scripts.all[index];
        // The countdown that Pell writes into a `for` makes Lua report that line twice on each pass.
        let is_echo = self.last.take() == Some((index, number)) && script.opens_loop(number);
        if !is_echo && script.has_code(number) && !self.insight.is_catching_up() {
            self.last.set(Some((index, number)));
            self.tell(lua, Sign::Line(index, number));
            self.lines_heard.set(self.lines_heard.get() + 1);
        }
    }

    fn tell(&self, lua: &Lua, sign: Sign) {
        if let Ok(mut listener) = self.listener.try_borrow_mut()
            && let Some(listener) = listener.as_mut().filter(|_| self.hears.get().is_some())
        {
            self.hears.set(listener(lua, self, sign));
        }
    }
}
