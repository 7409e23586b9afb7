//! The Lua sandbox, and its bindings to the world and the content.
//!
//! Rust offers flat functions over ids, as the module `pell.raw`. The Lua files in `pell/` build on those the API
//! that scripts see, and `pell/host.lua` holds the entry points that a [`Vm`] calls.

mod bind_content;
mod bind_entity;
mod bind_grid;
mod bind_output;
mod binder;
mod budget;
mod convert;
mod fault;
mod instance;
mod lint;
mod loader;
mod trace;
mod view;
mod working;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Table};
use rustc_hash::FxHashSet;

pub use instance::{create, reconcile};
pub use trace::{Entry, EntryKind, Trace};
pub use view::{Badge, Banner, ItemState, Meter, Overlay, Panel, PanelItem, View};
pub use working::{Change, Working};

use crate::content::{Content, Problem, Problems};
use crate::world::{EntityId, Name, World};
use budget::Budget;

/// What the bindings reach. Each borrows for the length of its own call, and never across a call into Lua.
struct Shared {
    content: Arc<Content>,
    world: RefCell<World>,
    trace: RefCell<Trace>,
    view: RefCell<View>,
    problems: RefCell<Problems>,
    budget: Budget,
    /// Set while a script may look at the world and not change it.
    read_only: Cell<bool>,
    /// Counts the changes that scripts have made to the world.
    writes: Cell<u64>,
    watched: Cell<Option<EntityId>>,
}

/// One version of the content, loaded into Lua, with the world that it runs on.
pub struct Vm {
    lua: Lua,
    host: Table,
    shared: Rc<Shared>,
    /// The definitions whose script has `think`.
    brains: FxHashSet<Name>,
}

impl Vm {
    /// Loads and checks every script of the content's packs. The result is fit to run only if no error was added.
    pub fn new(content: Arc<Content>, problems: &mut Problems) -> Result<Self, Problem> {
        let shared = Rc::new(Shared {
            content,
            world: RefCell::default(),
            trace: RefCell::default(),
            view: RefCell::default(),
            problems: RefCell::default(),
            budget: Budget::default(),
            read_only: Cell::new(false),
            writes: Cell::new(0),
            watched: Cell::new(None),
        });
        let (lua, host) = loader::start(&shared).map_err(|error| Problem::new(format!("cannot start Lua: {error}")))?;
        let mut vm = Self { lua, host, shared, brains: FxHashSet::default() };
        vm.load_scripts(problems);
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

    pub fn take_view(&self) -> View {
        self.shared.view.take()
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

    pub fn set_tracing(&self, enabled: bool) {
        self.shared.trace.borrow_mut().enabled = enabled;
        self.forget();
    }

    /// Has the trace say what each of an entity's handlers does.
    pub fn watch(&self, entity: Option<EntityId>) {
        self.shared.watched.set(entity);
        self.forget();
    }

    pub fn has_brain(&self, id: EntityId) -> bool {
        let mut found = false;
        self.world().visit_active(id, &mut |_, entity| found |= self.brains.contains(&entity.definition));
        found
    }

    /// Calls an entry point under a fresh budget. After an error, the caller restores the world.
    pub fn call<R: FromLuaMulti>(&self, entry: &str, arguments: impl IntoLuaMulti) -> Result<R, Problem> {
        self.shared.budget.renew();
        self.host.raw_get::<Function>(entry).and_then(|entry| entry.call(arguments)).map_err(|error| {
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
        let _ = self.unlimited(|| {
            self.host.raw_get::<Function>("forget")?.call::<()>((tracing, keeps_messages, self.shared.watched.get()))
        });
    }

    fn unlimited<R>(&self, run: impl FnOnce() -> mlua::Result<R>) -> mlua::Result<R> {
        self.lua.set_memory_limit(0)?;
        let result = run();
        self.lua.set_memory_limit(budget::MAX_MEMORY)?;
        result
    }
}
