//! From source to a function.

use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Result, Table};

use super::memo::Memo;
use super::meter::metered;

static BYTECODE: Memo<Arc<[u8]>> = Memo::new();

/// If it `is_metered`, the function takes the one that charges for its work.
pub fn compile(lua: &Lua, name: &str, source: &str, is_metered: bool, environment: Table) -> Result<Function> {
    let load = |code: &[u8], mode| {
        lua.load(code).set_name(format!("@{name}")).set_mode(mode).set_environment(environment.clone()).into_function()
    };
    let plain = || load(source.as_bytes(), ChunkMode::Text);
    let from_source = || match is_metered {
        // A syntax error should quote only what the designer wrote.
        true => load(metered(source).as_bytes(), ChunkMode::Text).map_err(|error| plain().err().unwrap_or(error)),
        false => plain(),
    };
    let bytecode = BYTECODE.get(name, source, || from_source().map(|it| it.dump(false).into()))?;
    load(&bytecode, ChunkMode::Binary)
}
