//! The Rust half of the scripts' API: it starts Lua, and offers it flat functions over ids.
//!
//! The Lua half, in `src/lua_api`, builds on those the objects that scripts see. Its `host.lua` lists the entry points
//! that a [`Vm`] calls.

mod bind_content;
mod bind_entity;
mod bind_grid;
mod bind_limits;
mod bind_output;
mod bind_search;
mod bind_state;
mod binder;
mod budget;
mod caches;
mod code;
mod compile;
mod convert;
mod fault;
mod guard;
mod imagine;
mod instance;
mod lexer;
mod lint;
mod loader;
mod memo;
mod meter;
mod pattern;
mod question;
mod routes;
mod shared_roll;
#[cfg(feature = "cli")]
mod tools;
mod trace;
mod view;
mod working;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua};
use rustc_hash::{FxHashMap, FxHashSet};

#[cfg(feature = "cli")]
pub use budget::STACK_BYTES;
#[cfg(feature = "cli")]
pub use fault::root_message;
#[cfg(feature = "window")]
pub use instance::place_near;
pub use instance::{create, reconcile, stats_beyond_limits};
pub use question::{Dialogue, Question};
#[cfg(feature = "cli")]
pub use tools::{Insight, Token, is_designers, tokens};
pub use trace::{Detail, Entry, EntryKind, Motion, Trace, Veils};
pub use view::{Badge, Banner, ItemState, Meter, Overlay, Panel, PanelItem, Round, Sight, View};
pub use working::{Change, Working};

use crate::content::{Content, Node, Problem, Problems};
use crate::world::{EntityId, Name, Tick, Timer, World};
use budget::Budget;
use caches::Caches;

/// What the bindings reach. Each borrows for the length of its own call, and never across a call into Lua.
#[derive(Default)]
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
    /// Counts the changes that scripts have made to the world.
    writes: Cell<u64>,
    watched: Cell<Option<EntityId>>,
    /// For each name of a function, the definitions whose script has it.
    definers: RefCell<FxHashMap<String, FxHashSet<Name>>>,
    caches: Caches,
    imagination: imagine::Imagination,
    dialogue: RefCell<Dialogue>,
    /// Set if a script may have weak tables: how much Lua held after it last collected garbage.
    collected_to: Cell<Option<usize>>,
}

impl Shared {
    fn has_brain(&self, id: EntityId) -> bool {
        *self.caches.has_brain.borrow_mut().entry(id).or_insert_with(|| self.has_function(id, "think"))
    }

    fn has_function(&self, id: EntityId, name: &str) -> bool {
        let (definers, world) = (self.definers.borrow(), self.world.borrow());
        definers.get(name).is_some_and(|keys| world.has_active(id, &|it| keys.contains(&it.definition)))
    }

    fn next_thinker(&self, is_held: impl Fn(EntityId) -> bool) -> Option<EntityId> {
        self.world.borrow().clock.ready.iter().copied().find(|id| !is_held(*id) && self.has_brain(*id))
    }

    /// Where scripts may have weak tables, Lua's own collector is off, so that none sees an entry go in the middle of
    /// a step. This collects instead, if Lua holds more than `most` of what it held after the last time.
    fn collect_beyond(&self, lua: &Lua, most: impl FnOnce(usize) -> usize) {
        if self.collected_to.get().is_some_and(|held| lua.used_memory() > most(held)) {
            let _ = lua.gc_collect();
            self.collected_to.set(Some(lua.used_memory()));
        }
    }
}

/// One version of the content, loaded into Lua, with the world that it runs on.
pub struct Vm {
    lua: Lua,
    host: FxHashMap<String, Function>,
    shared: Rc<Shared>,
    /// The most that Lua may hold with no entities.
    memory: usize,
    /// Unset to prove that the caches change no result.
    pub keeps_caches: bool,
    /// Whether an error lists the locals where it was raised. That costs a little on every call.
    notes_locals: bool,
}

impl Vm {
    /// Loads and checks every script of the content's packs. The result is fit to run only if no error was added.
    pub fn new(content: Arc<Content>, problems: &mut Problems) -> Result<Self, Problem> {
        let is_unchecked = content.has_sound_scripts.get().is_none();
        Self::load(content, is_unchecked, problems)
    }

    /// Unless it `checks`, it finds only what keeps a script from loading.
    pub fn load(content: Arc<Content>, checks: bool, problems: &mut Problems) -> Result<Self, Problem> {
        Self::without_scripts(content).inspect(|vm| vm.load_scripts(checks, problems))
    }

    /// Lua with Pell's API in it, ready for [`Self::load_scripts`].
    pub fn without_scripts(content: Arc<Content>) -> Result<Self, Problem> {
        let shared = Rc::new(Shared { content, ..Shared::default() });
        let (lua, host) = loader::start(&shared).map_err(|error| Problem::new(format!("cannot start Lua: {error}")))?;
        let scripts = shared.content.sources.files.values().filter(|file| file.is_script());
        let memory = budget::MAX_MEMORY
            + budget::MEMORY_PER_SCRIPT_BYTE * scripts.map(|file| file.text.len()).sum::<usize>()
            + budget::MEMORY_PER_DEFINITION * shared.content.definitions.len();
        Ok(Self { lua, host, shared, memory, keeps_caches: true, notes_locals: true })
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

    /// What scripts have drawn since it was last taken.
    pub fn take_view(&self) -> View {
        self.shared.view.take()
    }

    /// Changes the world in any way or, on an error, not at all.
    pub fn edit<R, E>(&self, edit: impl FnOnce(&mut World) -> Result<R, E>) -> Result<R, E> {
        let mut world = self.world().clone();
        edit(&mut world).inspect(|_| self.restore(world))
    }

    /// Swaps the world for another. What is cached of the parts that they share stays.
    pub fn restore(&self, world: World) {
        self.shared.world.borrow_mut().replace_with(world);
        self.update_caches();
    }

    /// Jumps to the next timer that is due by `limit`, and takes it off the clock.
    pub fn pop_timer(&self, limit: Tick) -> Option<(EntityId, Timer)> {
        self.shared.world.borrow_mut().pop_timer(limit)
    }

    /// Moves the clock on to a tick before which no timer is due.
    pub fn skip_to(&self, tick: Tick) {
        let clock = &mut self.shared.world.borrow_mut().clock;
        clock.now = clock.now.max(tick);
    }

    pub fn set_tracing(&self, enabled: bool) {
        self.shared.trace.borrow_mut().enabled = enabled;
        self.reset();
    }

    /// Has the trace say what each of an entity's handlers does.
    #[cfg(feature = "window")]
    pub fn watch(&self, entity: Option<EntityId>) {
        self.shared.watched.set(entity);
        self.reset();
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
    #[cfg(feature = "cli")]
    pub fn set_interrupt(&self, flag: Option<Arc<std::sync::atomic::AtomicBool>>) {
        self.shared.budget.interrupt.replace(flag);
    }

    pub fn has_brain(&self, id: EntityId) -> bool {
        self.shared.has_brain(id)
    }

    /// False if no script could hear that an entity's turn has come.
    pub fn is_turn_heard(&self, id: EntityId) -> bool {
        let shared = &self.shared;
        *shared.caches.hears_turns.borrow_mut().entry(id).or_insert_with(|| {
            shared.has_function(id, "on_turn") || shared.definers.borrow().contains_key("on_any_turn")
        })
    }

    /// The first actor whose turn has come and whose brain is not held.
    pub fn next_thinker(&self, is_held: impl Fn(EntityId) -> bool) -> Option<EntityId> {
        self.shared.next_thinker(is_held)
    }

    /// Says who is asked from outside from now on, and gives back what came of that until now.
    pub fn swap_dialogue(&self, dialogue: Dialogue) -> Dialogue {
        self.shared.dialogue.replace(dialogue)
    }

    /// Past the deadline, a script that looks ahead fails. Says whether one did under the last deadline.
    #[cfg(feature = "window")]
    pub fn set_patience(&self, deadline: Option<std::time::Instant>) -> bool {
        self.shared.imagination.deadline.set(deadline);
        self.shared.imagination.has_given_up.take()
    }

    pub fn has_run_out_of_patience(&self) -> bool {
        self.shared.imagination.has_given_up.get()
    }

    /// Whether an entity's script has it, or that of an active attachment.
    pub fn has_function(&self, id: EntityId, name: &str) -> bool {
        self.shared.has_function(id, name)
    }

    /// Calls an entry point under a fresh budget. After an error, the caller restores the world.
    pub fn call<R: FromLuaMulti>(&self, entry: &str, arguments: impl IntoLuaMulti) -> Result<R, Problem> {
        self.call_with(entry, || arguments)
    }

    /// Has an actor's brain spend its turn. The record that the turn has come goes with this call, which saves one.
    pub fn think(&self, actor: EntityId) -> Result<(), Problem> {
        self.call_with("think", || (actor, self.shared.take_record()))
    }

    /// The arguments are made only once the call is sure to go ahead.
    fn call_with<R: FromLuaMulti, A: IntoLuaMulti>(&self, entry: &str, make: impl FnOnce() -> A) -> Result<R, Problem> {
        if self.shared.budget.is_interrupted() {
            return Err(Problem::new(budget::INTERRUPTED));
        }
        let arguments = make();
        self.update_caches();
        self.shared.budget.renew();
        self.shared.imagination.renew();
        let memory = self.memory + budget::MEMORY_PER_ENTITY * self.world().entities.len();
        let entry = self.lua.set_memory_limit(memory).and_then(|_| self.entry(entry));
        let result = entry.and_then(|entry| match self.notes_locals {
            true => self.entry("call_noting")?.call((entry, arguments)),
            false => entry.call(arguments),
        });
        let result = result.map_err(|error| {
            let problem = self.explain_fault(&error);
            self.reset();
            self.drop_caches();
            // What a runaway script piled up is garbage now.
            let _ = self.lua.gc_collect();
            problem
        });
        self.shared.world.borrow_mut().end_step();
        self.update_caches();
        self.shared.collect_beyond(&self.lua, |held| 2 * held);
        result
    }

    /// Clears what a step has left half done, and tells Lua what to trace.
    fn reset(&self) {
        let Trace { enabled: tracing, keeps_messages, .. } = *self.shared.trace.borrow();
        // This and the next only drop tables, which cannot fail without a limit on memory.
        let watched = self.shared.watched.get();
        let _ = self.call_unlimited::<()>("reset", (tracing, keeps_messages, watched, self.notes_locals));
    }

    fn update_caches(&self) {
        if !self.keeps_caches || self.shared.update_caches().is_err() {
            self.drop_caches();
        }
    }

    fn drop_caches(&self) {
        let _ = self.call_unlimited::<()>("drop_caches", ());
        self.shared.world.borrow_mut().journal.records.clear();
        self.shared.caches.has_brain.take();
        self.shared.caches.hears_turns.take();
        self.shared.caches.holders.take();
        self.shared.caches.routes.take();
    }

    fn call_unlimited<R: FromLuaMulti>(&self, entry: &str, arguments: impl IntoLuaMulti) -> mlua::Result<R> {
        self.shared.budget.renew();
        self.lua.set_memory_limit(0)?;
        self.entry(entry)?.call(arguments)
    }

    fn entry(&self, name: &str) -> mlua::Result<&Function> {
        self.host.get(name).ok_or_else(|| mlua::Error::runtime(format!("there is no entry point `{name}`")))
    }
}
