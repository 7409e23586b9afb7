//! What the debugger and the other tools outside the runtime may do with a VM, beyond calling its entry points.

use std::cell::Ref;
use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua};

use super::compile::{Checks, compile};
pub use super::lexer::{Token, tokens};
use super::{Shared, Trace, Vm};
use crate::content::File;

/// A VM as it is seen from inside a step, by a hook or a callback.
#[derive(Clone)]
pub struct Insight(Rc<Shared>);

impl Insight {
    #[cfg(feature = "window")]
    pub fn content(&self) -> &crate::content::Content {
        &self.0.content
    }

    #[cfg(feature = "window")]
    pub fn world(&self) -> Ref<'_, crate::world::World> {
        self.0.world.borrow()
    }

    pub fn trace(&self) -> Ref<'_, Trace> {
        self.0.trace.borrow()
    }

    pub fn is_imagining(&self) -> bool {
        self.0.imagination.is_on()
    }

    /// Whether the step is being run again, and has yet to reach the question that has just been answered.
    pub fn is_catching_up(&self) -> bool {
        !self.0.dialogue.borrow().answers.is_empty()
    }

    /// Forgets the work and the time that the step has used.
    pub fn renew_budget(&self) {
        self.0.budget.renew();
    }

    /// Has the step fail at the next chance.
    pub fn abandon_step(&self) {
        self.0.budget.stop("this step was abandoned");
    }

    /// For a tool that slows scripts down: lets each step take this many times as long.
    pub fn allow_time(&self, factor: u32) {
        self.0.budget.extra_time.set(factor.saturating_sub(1));
    }
}

impl Vm {
    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    pub fn insight(&self) -> Insight {
        Insight(self.shared.clone())
    }

    /// Runs a tool's own Lua, which is trusted as `lua_api` is and can `require` its modules.
    pub fn run_tool<R: FromLuaMulti>(&self, name: &str, source: &str, arguments: impl IntoLuaMulti) -> mlua::Result<R> {
        compile(&self.lua, &format!("pell/{name}.lua"), source, Checks::None, self.lua.globals())?.call(arguments)
    }

    /// Says whether errors list their locals from now on, and gives back whether they did.
    pub fn note_locals(&mut self, is_wanted: bool) -> bool {
        let did = std::mem::replace(&mut self.notes_locals, is_wanted);
        self.reset();
        did
    }
}

/// Whether a script is the project's own, and no unedited copy of a built-in one.
pub fn is_designers(file: &File) -> bool {
    Checks::for_script(file) == Checks::All
}
