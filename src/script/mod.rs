//! The Lua sandbox, and its bindings to the world and the content.
//!
//! Rust offers flat functions over ids, as the module `pell.raw`. The Lua files in `pell/` build on those the API
//! that scripts see, and `pell/host.lua` holds the entry points that a [`Vm`] calls.

mod bind_content;
mod bind_entity;
mod bind_grid;
mod bind_output;
mod bind_search;
mod binder;
mod budget;
mod code;
mod compile;
mod convert;
mod fault;
mod instance;
mod lexer;
mod lint;
mod loader;
mod memo;
mod meter;
mod shared_roll;
mod trace;
mod view;
mod working;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua};
use rustc_hash::{FxHashMap, FxHashSet};

pub use budget::STACK_BYTES;
pub use instance::{create, reconcile, stats_beyond_limits};
pub use trace::{Detail, Entry, EntryKind, Trace};
pub use view::{Badge, Banner, ItemState, Meter, Overlay, Panel, PanelItem, View};
pub use working::{Change, Working};

use crate::content::{Content, Node, Problem, Problems};
use crate::world::{EntityId, Name, World};
use budget::Budget;

/// What the bindings reach. Each borrows for the length of its own call, and never across a call into Lua.
struct Shared {
    content: Arc<Content>,
    world: RefCell<World>,
    trace: RefCell<Trace>,
    view: RefCell<View>,
    problems: RefCell<Problems>,
    /// Where a scenario wrote each entity whose scripts are about to start.
    references: RefCell<FxHashMap<EntityId, Node>>,
    /// The stats that may be written beyond their limits.
    probed: RefCell<Vec<Name>>,
    budget: Budget,
    /// Set while a script may look at the world and not change it.
    read_only: Cell<bool>,
    /// Counts the changes that scripts have made to the world.
    writes: Cell<u64>,
    watched: Cell<Option<EntityId>>,
    /// For each name of a function, the definitions whose script has it.
    definers: RefCell<FxHashMap<String, FxHashSet<Name>>>,
    /// Of the entities that have been asked about since their attachments last changed.
    has_brain: RefCell<FxHashMap<EntityId, bool>>,
}

/// One version of the content, loaded into Lua, with the world that it runs on.
pub struct Vm {
    lua: Lua,
    host: FxHashMap<String, Function>,
    shared: Rc<Shared>,
    /// The most that Lua may hold with no entities.
    memory: usize,
}

impl Vm {
    /// Loads and checks every script of the content's packs. The result is fit to run only if no error was added.
    pub fn new(content: Arc<Content>, problems: &mut Problems) -> Result<Self, Problem> {
        let is_unchecked = content.has_sound_scripts.get().is_none();
        Self::load(content, is_unchecked, problems)
    }

    /// Unless it `checks`, it finds only what keeps a script from loading.
    pub fn load(content: Arc<Content>, checks: bool, problems: &mut Problems) -> Result<Self, Problem> {
        let shared = Rc::new(Shared {
            content,
            world: RefCell::default(),
            trace: RefCell::default(),
            view: RefCell::default(),
            problems: RefCell::default(),
            references: RefCell::default(),
            probed: RefCell::default(),
            budget: Budget::default(),
            read_only: Cell::new(false),
            writes: Cell::new(0),
            watched: Cell::new(None),
            definers: RefCell::default(),
            has_brain: RefCell::default(),
        });
        let (lua, host) = loader::start(&shared).map_err(|error| Problem::new(format!("cannot start Lua: {error}")))?;
        let scripts = shared.content.sources.files.values().filter(|file| file.is_script());
        let memory = budget::MAX_MEMORY
            + budget::MEMORY_PER_SCRIPT_BYTE * scripts.map(|file| file.text.len()).sum::<usize>()
            + budget::MEMORY_PER_DEFINITION * shared.content.definitions.len();
        let vm = Self { lua, host, shared, memory };
        vm.load_scripts(checks, problems);
        Ok(vm)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.shared.content
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.shared.world.borrow()
    }

    pub fn trace(&self) -> &RefCell<Trace> {
        &self.shared.trace
    }

    pub fn swap_view(&self, view: View) -> View {
        self.shared.view.replace(view)
    }

    /// Changes the clock or the random streams, of which Lua remembers nothing.
    pub fn edit_uncached<R>(&self, edit: impl FnOnce(&mut World) -> R) -> R {
        edit(&mut self.shared.world.borrow_mut())
    }

    /// Changes the world in any way, and has Lua forget what it knew of it.
    pub fn edit<R>(&self, edit: impl FnOnce(&mut World) -> R) -> R {
        let result = self.edit_uncached(edit);
        self.forget();
        result
    }

    /// Swaps the world for another. Lua goes on remembering the entities that the two share.
    pub fn restore(&self, world: World) {
        let old = self.shared.world.replace(world);
        let (altered, replaced) = old.changes_to(&self.world());
        self.shared.has_brain.borrow_mut().clear();
        self.shared.budget.renew();
        if replaced.contains(&EntityId::WORLD) || self.call_unlimited::<()>("forget_some", (altered, replaced)).is_err()
        {
            self.forget();
        }
    }

    pub fn set_tracing(&self, enabled: bool) {
        self.shared.trace.borrow_mut().enabled = enabled;
        self.forget();
    }

    /// Has the trace say what each of an entity's handlers does.
    pub fn watch(&self, entity: Option<EntityId>) {
        self.shared.watched.set(entity);
        self.forget();
    }

    /// Runs `start`, which starts these entities' scripts, and gives the problems in the stats written for them.
    pub fn checking_stats<R>(&self, references: Vec<(EntityId, Node)>, start: impl FnOnce() -> R) -> (R, Problems) {
        self.shared.problems.take();
        self.shared.references.replace(references.into_iter().collect());
        let result = start();
        self.shared.references.take();
        (result, self.shared.problems.take())
    }

    /// The stats that the fight's scenario may write beyond their limits.
    pub fn probed(&self) -> &RefCell<Vec<Name>> {
        &self.shared.probed
    }

    /// While the flag is set, every call fails at once, and so does a script that is already running.
    pub fn set_interrupt(&self, flag: Option<Arc<AtomicBool>>) {
        self.shared.budget.interrupt.replace(flag);
    }

    pub fn has_brain(&self, id: EntityId) -> bool {
        *self.shared.has_brain.borrow_mut().entry(id).or_insert_with(|| self.has_function(id, "think"))
    }

    /// Whether an entity's script has it, or that of an active attachment.
    pub fn has_function(&self, id: EntityId, name: &str) -> bool {
        let (definers, mut found) = (self.shared.definers.borrow(), false);
        let Some(definers) = definers.get(name) else { return false };
        self.world().visit_active(id, &mut |_, entity| found = found || definers.contains(&entity.definition));
        found
    }

    /// Calls an entry point under a fresh budget. After an error, the caller restores the world.
    pub fn call<R: FromLuaMulti>(&self, entry: &str, arguments: impl IntoLuaMulti) -> Result<R, Problem> {
        self.shared.budget.renew();
        if self.shared.budget.is_interrupted() {
            return Err(Problem::new(budget::INTERRUPTED));
        }
        let memory = self.memory + budget::MEMORY_PER_ENTITY * self.world().entities.len();
        let entry = self.lua.set_memory_limit(memory).and_then(|_| self.entry(entry));
        entry.and_then(|entry| entry.call(arguments)).map_err(|error| {
            let problem = self.explain_fault(&error);
            self.forget();
            // What a runaway script piled up is garbage now.
            let _ = self.lua.gc_collect();
            problem
        })
    }

    fn forget(&self) {
        self.shared.budget.renew();
        self.shared.read_only.set(false);
        let Trace { enabled: tracing, keeps_messages, .. } = *self.shared.trace.borrow();
        // It only drops tables; under a renewed budget and no memory limit that cannot fail.
        let _ = self.call_unlimited::<()>("forget", (tracing, keeps_messages, self.shared.watched.get()));
        self.shared.has_brain.borrow_mut().clear();
    }

    fn call_unlimited<R: FromLuaMulti>(&self, entry: &str, arguments: impl IntoLuaMulti) -> mlua::Result<R> {
        self.lua.set_memory_limit(0)?;
        self.entry(entry)?.call(arguments)
    }

    fn entry(&self, name: &str) -> mlua::Result<&Function> {
        self.host.get(name).ok_or_else(|| mlua::Error::runtime(format!("there is no entry point `{name}`")))
    }
}
