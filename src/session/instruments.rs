//! What tests, studies and the workbench need of a session, and a game does not.

use std::cell::RefMut;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Error, Session};
use crate::content::Problem;
use crate::script::Trace;
use crate::world::{EntityId, Value};

impl Session {
    pub(crate) fn trace_mut(&mut self) -> RefMut<'_, Trace> {
        self.vm.trace().borrow_mut()
    }

    /// From now on, log lines are kept even when the trace is off or has dropped the rest of their entries.
    pub(crate) fn keep_whole_log(&mut self) {
        self.trace_mut().keeps_whole_log = true;
        self.trace_mut().keeps_messages = true;
        let is_tracing = self.trace().enabled;
        self.set_tracing(is_tracing);
    }

    /// Another VM with no fight yet, for snapshots of this one.
    pub(crate) fn blank(&self) -> Result<Self, Error> {
        let mut blank = Self::empty(self.content().clone(), false)?;
        blank.set_setup(self.setup.clone());
        Ok(blank)
    }

    /// Why a stat of an entity may not be given this base, unless the scenario is probing that stat's limits.
    pub(crate) fn beyond_limits(&self, id: EntityId, stat: &str, value: f64) -> Option<String> {
        self.content().beyond_limits(&self.world(), id, stat, value, &self.vm.probed().borrow())
    }

    /// While the flag is set, every call fails at once, and so does a script that is already running.
    pub(crate) fn set_interrupt(&mut self, flag: Option<Arc<AtomicBool>>) {
        self.vm.set_interrupt(flag);
    }

    /// The first call takes note of all that the scripts hold outside the world. A later one names what has changed.
    pub(crate) fn find_leak(&self) -> Option<Problem> {
        self.vm.find_leak()
    }

    /// Starts or stops noting which watched attachments have any effect.
    pub(crate) fn watch_for_effects(&mut self, is_on: bool) -> Result<(), Error> {
        self.call("watch_for_effects", is_on)
    }

    /// By "owner: name", whether each watched attachment has had an effect since the last `starts_over`.
    pub(crate) fn take_fired(&mut self, starts_over: bool) -> Result<BTreeMap<String, bool>, Error> {
        self.call("take_fired", starts_over)
    }

    /// How many commands each actor has had accepted since this was last called.
    pub(crate) fn take_command_counts(&mut self) -> Result<BTreeMap<EntityId, u64>, Error> {
        self.call("take_commands", ())
    }

    /// Calls a function of an entity's script. This is no input, so the history does not have it.
    pub(crate) fn call_function(&mut self, entity: EntityId, function: &str) -> Result<Value, Error> {
        self.call("call", (entity, function))
    }

    /// Removes an entity. This is no input either.
    pub(crate) fn discard(&mut self, entity: EntityId) -> Result<(), Error> {
        self.introduce(Vec::new(), vec![entity])
    }
}

#[cfg(feature = "window")]
impl Session {
    /// For a replay of content that another VM checks. It keeps only its log, which is twice as fast as a trace.
    pub(crate) fn start_replay(content: Arc<crate::content::Content>, setup: &super::Setup) -> Result<Self, Error> {
        let mut problems = crate::content::Problems::default();
        let vm = crate::script::Vm::load(content, false, &mut problems).map_err(Error::Script)?;
        vm.trace().borrow_mut().keeps_messages = true;
        vm.set_tracing(false);
        let mut session = Self::on(vm, problems)?;
        session.begin(setup, setup.seed())?;
        Ok(session)
    }

    /// Runs anything on this fight, with a trace of its own, and then puts it all back.
    pub(crate) fn try_out<R>(&mut self, run: impl FnOnce(&mut Self) -> R) -> R {
        let (before, revision, trace) = (self.snapshot(), self.revision, self.vm.trace().take());
        self.set_tracing(true);
        let result = run(self);
        self.vm.trace().replace(trace);
        self.watch(None);
        self.restore(&before);
        self.revision = revision;
        result
    }

    /// Has the trace say what each of an entity's handlers does.
    pub(crate) fn watch(&mut self, entity: Option<EntityId>) {
        self.vm.watch(entity);
    }

    /// The event handlers of an entity's script, if it exists.
    pub(crate) fn handlers(&self, entity: EntityId) -> Result<Option<Vec<String>>, Error> {
        self.call("handlers", entity)
    }
}
