//! From source to a function. Most scripts are the same from one VM to the next, so their bytecode is kept.

use std::sync::{LazyLock, Mutex};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Result, Table};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::meter::metered;

/// Further files are compiled each time.
const MOST_KEPT: usize = 2000;

struct Compiled {
    source_hash: u128,
    bytecode: Vec<u8>,
}

/// By name, the latest version only.
static KEPT: LazyLock<Mutex<FxHashMap<String, Compiled>>> = LazyLock::new(Mutex::default);

/// If it `is_metered`, the function takes the one that charges for its work.
pub fn compile(lua: &Lua, name: &str, source: &str, is_metered: bool, environment: Table) -> Result<Function> {
    let load = |code: &[u8], mode| {
        lua.load(code).set_name(format!("@{name}")).set_mode(mode).set_environment(environment.clone()).into_function()
    };
    let source_hash = xxh3_128(source.as_bytes());
    let kept = KEPT
        .lock()
        .ok()
        .and_then(|kept| kept.get(name).filter(|it| it.source_hash == source_hash).map(|it| it.bytecode.clone()));
    if let Some(bytecode) = kept {
        return load(&bytecode, ChunkMode::Binary);
    }
    let plain = || load(source.as_bytes(), ChunkMode::Text);
    let function = match is_metered {
        // A syntax error should quote only what the designer wrote.
        true => load(metered(source).as_bytes(), ChunkMode::Text).map_err(|error| plain().err().unwrap_or(error))?,
        false => plain()?,
    };
    if let Some(mut kept) = KEPT.lock().ok().filter(|kept| kept.len() < MOST_KEPT || kept.contains_key(name)) {
        kept.insert(name.into(), Compiled { source_hash, bytecode: function.dump(false) });
    }
    Ok(function)
}
