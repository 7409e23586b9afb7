//! Starts Lua, and loads the scripts into it.

use std::rc::Rc;

use include_dir::{Dir, include_dir};
use mlua::{BorrowedStr, Error, Function, Lua, LuaOptions, Result, StdLib, Table};
use rustc_hash::FxHashMap;

use super::binder::Binder;
use super::compile::{Checks, OWN_PREFIX, compile};
use super::convert::Constructors;
use super::{
    Shared, Vm, bind_content, bind_entity, bind_grid, bind_limits, bind_output, bind_state, imagine, lint, question,
};
use crate::content::{File, Problem, Problems, unknown};

static LUA_API: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lua_api");

const BOOT: &str = "
    local modules, compile = ...
    function require(name)
      modules[name] = modules[name] or compile(name)()
      return modules[name]
    end
    return require('lua_api.host')";

/// Returns Lua with its entry points.
pub fn start(shared: &Rc<Shared>) -> Result<(Lua, FxHashMap<String, Function>)> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8 | StdLib::COROUTINE | StdLib::DEBUG;
    // SAFETY: the `debug` library is what makes this unsafe. Only `lua_api` can reach it, and only reads with it.
    let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::default()) };
    // Loading makes little garbage, and at the memory limit Lua collects all the same.
    lua.gc_stop();
    let (raw, writes) = (lua.create_table()?, lua.create_table()?);
    let binder = Binder { lua: &lua, raw: &raw, writes: &writes, shared };
    let groups = [bind_content::bind, bind_entity::bind, bind_grid::bind, bind_output::bind, bind_state::bind];
    groups
        .into_iter()
        .chain([bind_limits::bind, imagine::bind, question::bind, bind_modules])
        .try_for_each(|bind| bind(&binder))?;

    let compile_module = lua.create_function(move |lua, name: String| {
        let name = name.trim_start_matches("lua_api.").replace('.', "/");
        let source = LUA_API.get_file(format!("{name}.lua")).and_then(|file| file.contents_utf8()).unwrap_or_default();
        compile(lua, &format!("pell/{name}.lua"), source, Checks::None, lua.globals())
    })?;
    let modules = lua.create_table_from([("lua_api.raw", raw), ("lua_api.raw_writes", writes)])?;
    let host: Table = lua.load(BOOT).set_name("@pell/boot").call((modules, compile_module))?;
    lua.set_app_data(Constructors::of(&host)?);
    let _ = shared.caches.readers.set((host.raw_get("read_record")?, host.raw_get("read_records")?));
    let entries = host.pairs().collect::<Result<_>>()?;
    Ok((lua, entries))
}

fn bind_modules(binder: &Binder) -> Result<()> {
    binder.function("module_path", |_, shared, name: BorrowedStr| {
        let is_there =
            |path: &String| shared.content.sources.files.get(path).is_some_and(|it| shared.content.has_pack_of(it));
        let paths = [".lua", "/init.lua"].map(|ending| format!("scripts/{}{ending}", name.replace('.', "/")));
        paths.into_iter().find(is_there).ok_or_else(|| {
            let module_of = |file: &File| file.path["scripts/".len()..file.path.len() - ".lua".len()].replace('/', ".");
            let modules: Vec<_> = scripts(shared).map(module_of).collect();
            Error::runtime(unknown("module", &name, modules.iter().map(String::as_str)))
        })
    })?;
    binder.raw.raw_set("own_prefix", OWN_PREFIX)?;
    binder.function("is_designers", |_, shared, path: BorrowedStr| {
        Ok(shared.content.sources.files.get(&*path).is_some_and(|file| Checks::for_script(file) == Checks::All))
    })?;
    binder.function("compile_line", |lua, _, (code, environment): (String, _)| {
        compile(lua, "pell/console", &code, Checks::All, environment)
    })?;
    binder.function("compile", |lua, shared, (path, unchecked, checked): (String, _, _)| {
        let file = shared.content.sources.files.get(&path).ok_or_else(|| Error::runtime("missing script"))?;
        let checks = Checks::for_script(file);
        compile(lua, &path, &file.text, checks, if checks == Checks::All { checked } else { unchecked })
    })
}

fn scripts(shared: &Shared) -> impl Iterator<Item = &File> {
    shared
        .content
        .sources
        .files
        .values()
        .map(|file| &**file)
        .filter(|file| file.is_script() && shared.content.has_pack_of(file))
}

impl Vm {
    pub fn load_scripts(&self, checks: bool, problems: &mut Problems) {
        let shared = self.shared.clone();
        let content = &shared.content;
        let own_methods = if checks { lint::own_methods(content) } else { Vec::new() };
        let has_sound_yaml = !problems.has_errors();
        // Every script that requires a broken one fails at the same place; without a traceback, those count as one.
        let brief = |problem| Problem { traceback: Vec::new(), locals: None, ..problem };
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
        problems.extend(self.call::<()>("finish_loading", ()).err());
        self.drop_caches();
        // A script's own checks may take for granted that the fields have their declared types.
        if checks && has_sound_yaml && broken.is_empty() {
            for definition in content.definitions.values().filter(|it| it.script.is_some() && !it.is_abstract) {
                problems.extend(self.call::<()>("validate", (&*definition.key, definition.script.as_deref())).err());
            }
            problems.extend(shared.problems.take().into_sorted());
        }
        match scripts(&shared).any(|file| !file.built_in && file.text.contains("__mode")) {
            true => shared.collected_to.set(Some(0)),
            false => self.lua.gc_restart(),
        }
        shared.collect_beyond(&self.lua, |_| 0);
        if checks && !problems.has_errors() {
            let _ = content.has_sound_scripts.set(());
        }
    }
}
