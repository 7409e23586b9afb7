//! Starts Lua, and loads the scripts into it.

use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::{BorrowedStr, Error, Function, HookTriggers, Lua, LuaOptions, Result, StdLib, Table, VmState};
use rustc_hash::FxHashMap;

use super::binder::Binder;
use super::convert::Constructors;
use super::{Shared, Vm, bind_content, bind_entity, bind_grid, bind_output, budget, lint};
use crate::content::{File, Problem, Problems, unknown};

/// Each after the modules that it requires.
const PRELUDE: [(&str, &str); 16] = [
    ("frozen", include_str!("pell/frozen.lua")),
    ("cell", include_str!("pell/cell.lua")),
    ("definition", include_str!("pell/definition.lua")),
    ("handle", include_str!("pell/handle.lua")),
    ("dispatch", include_str!("pell/dispatch.lua")),
    ("event", include_str!("pell/event.lua")),
    ("command", include_str!("pell/command.lua")),
    ("entity", include_str!("pell/entity.lua")),
    ("timers", include_str!("pell/timers.lua")),
    ("grid", include_str!("pell/grid.lua")),
    ("view", include_str!("pell/view.lua")),
    ("api", include_str!("pell/api.lua")),
    ("strings", include_str!("pell/strings.lua")),
    ("sandbox", include_str!("pell/sandbox.lua")),
    ("watch", include_str!("pell/watch.lua")),
    ("host", include_str!("pell/host.lua")),
];

/// Returns Lua with the table of entry points.
pub fn start(shared: &Rc<Shared>) -> Result<(Lua, Table)> {
    let lua = Lua::new_with(StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8, LuaOptions::default())?;
    // Loading makes little garbage, and at the memory limit Lua collects all the same.
    lua.gc_stop();
    let raw = lua.create_table()?;
    let binder = Binder { lua: &lua, raw: &raw, shared };
    for bind in [bind_content::bind, bind_entity::bind, bind_grid::bind, bind_output::bind, bind_modules] {
        bind(&binder)?;
    }

    let modules = lua.create_table_from([("pell.raw", raw)])?;
    let require: Function =
        lua.load("local modules = ...; return function(name) return modules[name] end").call(&modules)?;
    lua.globals().raw_set("require", require)?;
    for (name, source) in PRELUDE {
        let module: Table = lua.load(source).set_name(format!("@pell/{name}.lua")).call(())?;
        modules.raw_set(format!("pell.{name}"), module)?;
    }
    let host: Table = modules.raw_get("pell.host")?;
    lua.set_app_data(Constructors { entity: host.raw_get("entity")?, cell: host.raw_get("cell")? });

    let shared = shared.clone();
    lua.set_memory_limit(budget::MAX_MEMORY)?;
    lua.set_hook(HookTriggers::new().every_nth_instruction(budget::INSTRUCTIONS_PER_CHECK), move |_, _| {
        shared.budget.check().map(|()| VmState::Continue).map_err(Error::runtime)
    })?;
    Ok((lua, host))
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
    binder.function("compile_line", |lua, _, (code, environment): (String, Table)| {
        lua.load(code).set_name("@pell/console").set_mode(ChunkMode::Text).set_environment(environment).into_function()
    })?;
    binder.function("compile", |lua, shared, (path, environment): (String, Table)| {
        let file = shared.content.sources.files.get(&path).ok_or_else(|| Error::runtime("missing script"))?;
        let chunk = lua.load(&file.text).set_name(format!("@{path}")).set_mode(ChunkMode::Text);
        chunk.set_environment(environment).into_function()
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
    pub(super) fn load_scripts(&mut self, problems: &mut Problems) {
        let shared = self.shared.clone();
        let content = &shared.content;
        let (has_sound_yaml, is_unchecked) = (!problems.has_errors(), content.has_sound_scripts.get().is_none());
        // Every script that requires a broken one fails at the same place; without a traceback, those count as one.
        let brief = |problem| Problem { traceback: Vec::new(), ..problem };
        let mut broken = Vec::new();
        for file in scripts(&shared) {
            if is_unchecked {
                lint::check_names(file, content, problems);
            }
            if let Err(problem) = self.call::<()>("load", &*file.path) {
                problems.push(brief(problem));
                broken.push(&file.path);
            }
        }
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
            self.brains.extend(functions.iter().any(|it| it == "think").then(|| definition.key.clone()));
            if let Some(file) = content.sources.files.get(path).filter(|_| is_unchecked) {
                lint::check_action(definition, functions, problems);
                lint::check_script(definition, file, functions, content, problems);
            }
        }
        // A script's own checks may take for granted that the fields have their declared types.
        if is_unchecked && has_sound_yaml && broken.is_empty() {
            for definition in content.definitions.values().filter(|it| it.script.is_some() && !it.is_abstract) {
                problems.extend(self.call::<()>("validate", &*definition.key).err());
            }
            problems.extend(shared.problems.take().into_sorted());
        }
        self.lua.gc_restart();
        if !problems.has_errors() {
            let _ = content.has_sound_scripts.set(());
        }
    }
}
