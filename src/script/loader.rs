//! Starts Lua, and loads the scripts into it.

use std::rc::Rc;

use include_dir::{Dir, include_dir};
use mlua::{BorrowedStr, Error, Function, Lua, LuaOptions, Result, StdLib, Table};
use rustc_hash::FxHashMap;

use super::binder::Binder;
use super::compile::compile;
use super::convert::Constructors;
use super::{Shared, Vm, bind_content, bind_entity, bind_grid, bind_output, budget, lint, meter};
use crate::content::{File, Problem, Problems, unknown};

static PRELUDE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lua_api");

/// These do no more work than the world's size or Lua's memory allows, and most run on every action.
const UNMETERED: &str = "api brains cell changes command deferred dispatch entity event handle host leaks listeners \
    numbers options placement stale state stats template timers";

const BOOT: &str = "
    local modules, compile = ...
    function require(name)
      modules[name] = modules[name] or compile(name)()
      return modules[name]
    end
    return require('lua_api.host')";

/// Returns Lua with its entry points.
pub fn start(shared: &Rc<Shared>) -> Result<(Lua, FxHashMap<String, Function>)> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8 | StdLib::DEBUG;
    // SAFETY: the `debug` library is what makes this unsafe. Only the prelude can reach it, and only reads with it.
    let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::default()) };
    // Loading makes little garbage, and at the memory limit Lua collects all the same.
    lua.gc_stop();
    let raw = lua.create_table()?;
    let binder = Binder { lua: &lua, raw: &raw, shared };
    for bind in [bind_content::bind, bind_entity::bind, bind_grid::bind, bind_output::bind, bind_modules] {
        bind(&binder)?;
    }

    let charge: Function = raw.raw_get("charge")?;
    let compile_module = lua.create_function(move |lua, name: String| {
        let name = name.trim_start_matches("lua_api.");
        let source = PRELUDE.get_file(format!("{name}.lua")).and_then(|file| file.contents_utf8()).unwrap_or_default();
        let is_metered = UNMETERED.split(' ').all(|it| it != name);
        compile(lua, &format!("pell/{name}.lua"), source, is_metered, lua.globals())?.bind(&charge)
    })?;
    let modules = lua.create_table_from([("lua_api.raw", raw)])?;
    let host: Table = lua.load(BOOT).set_name("@pell/boot").call((modules, compile_module))?;
    lua.set_app_data(Constructors { entity: host.raw_get("entity")?, cell: host.raw_get("cell")? });
    let entries = host.pairs().collect::<Result<_>>()?;
    Ok((lua, entries))
}

fn bind_modules(binder: &Binder) -> Result<()> {
    binder.function("module_path", |_, shared, name: BorrowedStr| {
        let module_of = |file: &File| file.path["scripts/".len()..file.path.len() - ".lua".len()].replace('/', ".");
        let path = format!("scripts/{}.lua", name.replace('.', "/"));
        shared.content.sources.files.get(&path).filter(|file| is_loaded(shared, file)).map(|_| path.clone()).ok_or_else(
            || {
                let modules: Vec<_> = scripts(shared).map(module_of).collect();
                Error::runtime(unknown("module", &name, modules.iter().map(String::as_str)))
            },
        )
    })?;
    binder.raw.raw_set("counter_name", meter::COUNTER)?;
    binder.function("charge", |_, shared, ()| {
        shared.budget.check().map(|()| budget::COUNTDOWN).map_err(Error::runtime)
    })?;
    binder.function("compile_line", |lua, _, (code, environment): (String, _)| {
        compile(lua, "pell/console", &code, true, environment)
    })?;
    binder.function("compile", |lua, shared, (path, environment): (String, _)| {
        let file = shared.content.sources.files.get(&path).ok_or_else(|| Error::runtime("missing script"))?;
        compile(lua, &path, &file.text, true, environment)
    })
}

fn scripts(shared: &Shared) -> impl Iterator<Item = &File> {
    shared.content.sources.files.values().map(|file| &**file).filter(|file| file.is_script() && is_loaded(shared, file))
}

/// Whether it is in one of the ruleset's packs.
fn is_loaded(shared: &Shared, file: &File) -> bool {
    file.pack().is_some_and(|pack| shared.content.packs.iter().any(|loaded| **loaded == *pack))
}

impl Vm {
    pub(super) fn load_scripts(&self, checks: bool, problems: &mut Problems) {
        let shared = self.shared.clone();
        let content = &shared.content;
        let own_methods = if checks { lint::own_methods(content) } else { Vec::new() };
        let has_sound_yaml = !problems.has_errors();
        // Every script that requires a broken one fails at the same place; without a traceback, those count as one.
        let brief = |problem| Problem { traceback: Vec::new(), ..problem };
        let mut broken = Vec::new();
        for file in scripts(&shared) {
            if checks {
                lint::check_names(file, content, &own_methods, problems);
            }
            if let Err(problem) = self.call::<()>("load", &*file.path) {
                problems.push(brief(problem));
                broken.push(&file.path);
            }
        }
        let handlers = if checks { lint::handlers(content) } else { Default::default() };
        let mut registered = FxHashMap::<&String, Option<Vec<String>>>::default();
        for definition in content.definitions.values() {
            let Some(path) = definition.script.as_ref().filter(|path| !broken.contains(path)) else {
                if !definition.nodes.contains_key("script") {
                    lint::check_action(definition, &[], problems);
                }
                continue;
            };
            let register = || self.call("register", &**path).map_err(|problem| problems.push(brief(problem))).ok();
            let Some(functions) = registered.entry(path).or_insert_with(register) else { continue };
            for function in &*functions {
                shared.definers.borrow_mut().entry(function.clone()).or_default().insert(definition.key.clone());
            }
            if let Some(file) = content.sources.files.get(path).filter(|_| checks) {
                lint::check_action(definition, functions, problems);
                lint::check_script(definition, file, functions, &handlers, problems);
            }
        }
        // A script's own checks may take for granted that the fields have their declared types.
        if checks && has_sound_yaml && broken.is_empty() {
            for definition in content.definitions.values().filter(|it| it.script.is_some() && !it.is_abstract) {
                problems.extend(self.call::<()>("validate", &*definition.key).err());
            }
            problems.extend(shared.problems.take().into_sorted());
        }
        self.lua.gc_restart();
        if checks && !problems.has_errors() {
            let _ = content.has_sound_scripts.set(());
        }
    }
}
