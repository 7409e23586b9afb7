use std::rc::Rc;

use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, Result, Table};

use super::Shared;
use crate::content::Content;
use crate::world::World;

/// A call into Rust costs about as much as this many Lua instructions.
const WORK_PER_CALL: u64 = 20;

const READ_ONLY: &str = "the world cannot be changed, or dice rolled, while checking, aiming, drawing or loading; \
    do it in a handler that runs after the command is accepted";

type Outcome<R> = std::result::Result<R, String>;

/// Adds functions to `pell.raw`. Results are converted for Lua only after the world's borrow has ended.
pub struct Binder<'a> {
    pub lua: &'a Lua,
    pub raw: &'a Table,
    pub shared: &'a Rc<Shared>,
}

impl Binder<'_> {
    pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Shared, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let shared = self.shared.clone();
        let function = self.lua.create_function(move |lua, arguments| {
            shared.budget.spend(WORK_PER_CALL).map_err(Error::runtime)?;
            body(lua, &shared, arguments)
        })?;
        self.raw.raw_set(name, function)
    }

    pub fn read<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Content, &World, A) -> Outcome<R> + 'static,
    ) -> Result<()> {
        self.function(name, move |_, shared, arguments| {
            body(&shared.content, &shared.world.borrow(), arguments).map_err(Error::runtime)
        })
    }

    pub fn write<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Content, &mut World, A) -> Outcome<R> + 'static,
    ) -> Result<()> {
        self.function(name, move |_, shared, arguments| {
            shared.writes.set(shared.writes.get() + 1);
            shared.change(|world| body(&shared.content, world, arguments))
        })
    }
}

impl Shared {
    pub(super) fn change<R>(&self, change: impl FnOnce(&mut World) -> Outcome<R>) -> Result<R> {
        if self.read_only.get() {
            return Err(Error::runtime(READ_ONLY));
        }
        change(&mut self.world.borrow_mut()).map_err(Error::runtime)
    }
}
