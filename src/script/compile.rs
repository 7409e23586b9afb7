//! From source to a function, with the checks that Pell writes into it.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Result, Table};

use super::guard::guarded_assignments;
use super::memo::Memo;
use super::meter::countdowns;
use crate::content::{File, Sources};

/// The names of the locals that the checks add begin with this.
pub const OWN_PREFIX: &str = "pell_meter";

/// A piece of the source, and what takes its place.
pub type Edit = (Range<usize>, String);

#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    /// For `lua_api`, which does no more work than the size of the world and of its arguments allows.
    None,
    /// For Pell's own code, which assigns only what it may, but could be told to count to any number.
    Loops,
    /// Loops, calls and assignments.
    All,
}

impl Checks {
    /// A copy of a built-in script counts as built in until it is edited.
    pub fn for_script(file: &File) -> Self {
        static BUILT_IN: LazyLock<Sources> = LazyLock::new(|| Sources::read(None));
        let is_unedited = file.built_in || BUILT_IN.files.get(&file.path).is_some_and(|it| it.text == file.text);
        if is_unedited { Self::Loops } else { Self::All }
    }
}

static BYTECODE: Memo<Arc<[u8]>> = Memo::new();

/// The checks find their two functions in `environment`: the one that charges for work at 1, and the guard at 2.
pub fn compile(lua: &Lua, name: &str, source: &str, checks: Checks, environment: Table) -> Result<Function> {
    let load = |code: &[u8], mode| {
        lua.load(code).set_name(format!("@{name}")).set_mode(mode).set_environment(environment.clone()).into_function()
    };
    let from_source = || {
        // Lua passes over a first line such as `#!/usr/bin/lua` in a file.
        let source = &*format!("{}{source}", if source.starts_with("#!") { "--" } else { "" });
        let plain = || load(source.as_bytes(), ChunkMode::Text);
        let checked = || load(with_checks(source, checks).as_bytes(), ChunkMode::Text);
        match checks {
            Checks::None => plain(),
            Checks::Loops => checked(),
            // As written first, so that a syntax error quotes only what the designer wrote.
            Checks::All => plain().and_then(|_| checked()),
        }
    };
    let bytecode = BYTECODE.get(name, source, || from_source().map(|it| it.dump(false).into()))?;
    load(&bytecode, ChunkMode::Binary)
}

/// Every line keeps its number.
fn with_checks(source: &str, checks: Checks) -> String {
    // A name that the script does not use is one that it cannot reset.
    let taken = source.match_indices(OWN_PREFIX).map(|(at, _)| &source[at + OWN_PREFIX.len()..]);
    let padding = taken.map(|rest| 1 + rest.bytes().take_while(|byte| *byte == b'_').count()).max().unwrap_or(0);
    let [left, charge, guard] = [0, 1, 2].map(|extra| format!("{OWN_PREFIX}{}", "_".repeat(padding + extra)));

    let mut edits = countdowns(source, &left, &charge, checks == Checks::All);
    if checks == Checks::All {
        edits.extend(guarded_assignments(source, &guard));
    }
    edits.sort_by_key(|(span, _)| span.start);
    let (mut text, mut copied) = (format!("local {left},{charge},{guard}=0,_ENV[1],_ENV[2];"), 0);
    for (span, replacement) in edits {
        text.extend([source.get(copied..span.start).unwrap_or_default(), &replacement]);
        copied = span.end;
    }
    text + &source[copied..]
}
