//! What tests, studies and the workbench need of a session, and a game does not.

use std::cell::RefMut;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Command, Error, Input, Session};
use crate::content::Problem;
use crate::script::{Trace, Vm};
use crate::world::{EntityId, Value};

impl Session {
    /// For the debugger, which follows scripts line by line.
    pub(crate) fn vm(&self) -> &Vm {
        &self.vm
    }

    /// What the fight began from.
    #[cfg(feature = "window")]
    pub(crate) fn setup(&self) -> Option<Arc<super::Setup>> {
        self.setup.clone()
    }

    /// Says whether errors list their locals from now on, and gives back whether they did.
    pub(crate) fn note_locals(&mut self, is_wanted: bool) -> bool {
        self.vm.note_locals(is_wanted)
    }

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

    /// By "owner: name", the actions that actors with a hand-written brain could have used while they were watched.
    pub(crate) fn take_chances(&mut self, starts_over: bool) -> Result<Value, Error> {
        self.call("take_chances", starts_over)
    }

    /// Calls a function of the ruleset's `referee` module, which may not change the fight. It gives nil if there is none.
    pub(crate) fn ask_referee(&self, question: &str, about: Option<EntityId>) -> Result<Value, Error> {
        self.call("ask_referee", (question, about))
    }

    /// Has one action refused to these actors from now on, and to no others. This is no input.
    pub(crate) fn forbid(&mut self, actors: &[EntityId], action: &str) -> Result<(), Error> {
        self.call("forbid", (actors.to_vec(), action))
    }

    /// Records the commands of these actors from now on, and of no others.
    pub(crate) fn record_commands(&mut self, actors: &[EntityId]) -> Result<(), Error> {
        self.call("record", actors.to_vec())
    }

    /// The commands since it was last called, each with its actor and whether a brain's own script gave it.
    pub(crate) fn take_recorded(&mut self) -> Result<Vec<(EntityId, Command, bool)>, Error> {
        let recorded: Value = self.call("take_recorded", ())?;
        let read = |it: &Value| match it.get("actor") {
            Some(Value::Entity(actor)) => Some((*actor, Command::from_value(it), it.is_true("is_by_brain"))),
            _ => None,
        };
        Ok(recorded.items().iter().filter_map(read).collect())
    }

    /// Calls a function of an entity's script. This is no input, so the history does not have it.
    pub(crate) fn call_function(&mut self, entity: EntityId, function: &str) -> Result<Value, Error> {
        self.call("call", (entity, function))
    }

    /// Attaches a brain to an actor, in place of its attachments of the same kind. If the brain has the parameter
    /// `hunch`, which varies how it plays, that is set to the one given.
    pub(crate) fn swap_brain(&mut self, actor: EntityId, brain: &str, hunch: Option<u64>) -> Result<(), Error> {
        let definition = self.content().find(brain, None, None).map_err(Error::Unknown)?;
        let (key, hunch) = (definition.key.clone(), hunch.filter(|_| definition.params.contains_key("hunch")));
        let own: Vec<_> = {
            let (world, content) = (self.world(), self.content());
            let definition_of = |id: &EntityId| world.get(*id).and_then(|it| content.definition_of(it));
            let attachments = world.get(actor).into_iter().flat_map(|it| it.attachments.iter().copied());
            attachments.filter(|id| definition_of(id).is_ok_and(|it| it.is_kind(definition.kind()))).collect()
        };
        own.into_iter().try_for_each(|id| self.apply(Input::Remove(self.handle_of(id))))?;
        let fields = [("is", Value::Text(key))].into_iter().chain(hunch.map(|it| ("hunch", Value::number(it as f64))));
        self.apply(Input::Attach(self.handle_of(actor), Value::map(fields)))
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

    /// Asks something of the fight as it would be if these entities were not on the grid.
    pub(crate) fn without<R>(&mut self, hidden: &[EntityId], ask: impl FnOnce(&mut Self) -> R) -> R {
        let whole = self.world().clone();
        let _ = self.vm.edit(|world| hidden.iter().try_for_each(|id| world.set_position(*id, None)));
        let answer = ask(self);
        self.vm.restore(whole);
        answer
    }

    /// Does something, unless a script is still looking ahead at the deadline. Then it is all undone, and gives nothing.
    pub(crate) fn unless_slow<R>(
        &mut self,
        deadline: std::time::Instant,
        act: impl FnOnce(&mut Self) -> R,
    ) -> Option<R> {
        let (before, revision, trace_end) = (self.snapshot(), self.revision, self.trace().end());
        self.vm.set_patience(Some(deadline));
        let result = act(self);
        if !self.vm.set_patience(None) {
            return Some(result);
        }
        self.restore(&before);
        self.trace_mut().truncate(trace_end);
        self.revision = revision;
        None
    }

    /// Goes on from where another session has taken this fight, with what that one has added to the trace.
    pub(crate) fn catch_up(&mut self, state: &super::Snapshot, sequel: Trace) {
        self.restore(state);
        self.trace_mut().append(sequel);
        self.revision += 1;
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
