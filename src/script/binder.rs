//! Adds Rust functions to the two tables through which the Lua half of the API reaches the world.

use std::rc::Rc;

use mlua::{Error, FromLuaMulti, IntoLua, IntoLuaMulti, Lua, Result, Table};

use super::Shared;
use crate::content::Content;
use crate::world::World;

/// A write costs about as much as this many Lua instructions. A read is free, so that what Lua has cached makes no
/// difference to what a script may do.
const WORK_PER_WRITE: u64 = 20;

type Outcome<R> = std::result::Result<R, String>;

/// Results are converted for Lua only after the world's borrow has ended.
pub struct Binder<'a> {
    pub lua: &'a Lua,
    /// `lua_api.raw`: all that leaves the world as it is.
    pub raw: &'a Table,
    /// `lua_api.raw_writes`, which `access.lua` withholds while the world is read-only.
    pub writes: &'a Table,
    pub shared: &'a Rc<Shared>,
}

impl Binder<'_> {
    pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Shared, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let shared = self.shared.clone();
        self.raw.raw_set(name, self.lua.create_function(move |lua, arguments| body(lua, &shared, arguments))?)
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

    /// A function that may change the world. The caches have read the journal by the time that it returns.
    pub fn writing_function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Shared, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let shared = self.shared.clone();
        let function = self.lua.create_function(move |lua, arguments| {
            shared.budget.spend(WORK_PER_WRITE).map_err(Error::runtime)?;
            let result = body(lua, &shared, arguments);
            shared.update_caches().and(result)
        })?;
        self.writes.raw_set(name, function)
    }

    pub fn write<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Content, &mut World, A) -> Outcome<R> + 'static,
    ) -> Result<()> {
        self.write_with_shared(name, move |shared, world, arguments| body(&shared.content, world, arguments))
    }

    /// For a frequent write. It gives its last record before its result, and Lua must pass that to `journal.read`.
    pub fn quick_write<A: FromLuaMulti, R: IntoLua>(
        &self,
        name: &str,
        body: impl Fn(&Content, &mut World, A) -> Outcome<R> + 'static,
    ) -> Result<()> {
        self.writing_function(name, move |_, shared, arguments| {
            let result = counted_write(shared, |world| body(&shared.content, world, arguments))?;
            Ok((shared.take_record(), result))
        })
    }

    /// For a write that needs more than the content, such as the trace.
    pub fn write_with_shared<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Shared, &mut World, A) -> Outcome<R> + 'static,
    ) -> Result<()> {
        self.writing_function(name, move |_, shared, arguments| {
            counted_write(shared, |world| body(shared, world, arguments))
        })
    }
}

fn counted_write<R>(shared: &Shared, write: impl FnOnce(&mut World) -> Outcome<R>) -> Result<R> {
    shared.writes.set(shared.writes.get() + 1);
    write(&mut shared.world.borrow_mut()).map_err(Error::runtime)
}
