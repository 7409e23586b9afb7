//! A fight in progress, and the project that it comes from: the API that a game embeds.

mod command;
mod inspect;
mod live;
mod project;
mod query;
mod scenario;
mod time;
mod watch;

use std::cell::Ref;
use std::sync::Arc;

pub use command::{Command, Phase};
pub use inspect::{Inspection, Piece, StatReading};
pub use live::{Live, Notice};
pub use project::Project;
pub use query::Action;
pub use scenario::{Placement, Scenario, Setup, read_rolls};
pub use time::Until;
pub use watch::Watcher;

use crate::content::{Content, Problem, Problems};
use crate::script::{self, Trace, Vm};
use crate::world::{Entity, EntityId, Name, Tick, Value, World};

/// Why a session did not do what it was asked. In every case it is as it was before.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The rules do not allow it, for this reason.
    #[error("{0}")]
    Refused(String),
    /// A script failed while it ran.
    #[error("{0}")]
    Script(Problem),
    /// The content or the scenario does not load.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))]
    Content(Vec<Problem>),
}

impl Error {
    pub(crate) fn into_problems(self) -> Vec<Problem> {
        match self {
            Self::Refused(reason) => vec![Problem::new(reason)],
            Self::Script(problem) => vec![problem],
            Self::Content(problems) => problems,
        }
    }
}

impl From<Problems> for Error {
    fn from(problems: Problems) -> Self {
        Self::Content(problems.into_sorted())
    }
}

/// Anything from outside that changes a fight. The same inputs on the same content and seed give the same hash.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Command(EntityId, Command),
    Advance { until: Until, held: Option<EntityId>, max_steps: usize },
    SetStat(EntityId, Name, f64),
    Spawn(Placement),
    Attach(EntityId, Value),
    ForceRolls(Name, Vec<u32>),
}

/// The whole state of a fight at one moment.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) world: World,
    pub(crate) history: Vec<Input>,
}

/// One fight.
pub struct Session {
    vm: Vm,
    /// Every input since the start that was not refused or undone.
    history: Vec<Input>,
}

impl Session {
    pub(crate) fn start(content: Arc<Content>, setup: &Setup, tracing: bool) -> Result<Self, Error> {
        let session = Self::empty(content, tracing)?;
        let created = session.vm.edit(|world| setup.populate(session.content(), world));
        let created = created.map_err(|problem| Error::Content(vec![problem]))?;
        session.introduce(created, Vec::new())?;
        Ok(session)
    }

    pub(crate) fn empty(content: Arc<Content>, tracing: bool) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let vm = Vm::new(content, &mut problems).map_err(Error::Script)?;
        vm.set_tracing(tracing);
        if problems.has_errors() { Err(problems.into()) } else { Ok(Self { vm, history: Vec::new() }) }
    }

    /// Gives an entity a command. It must be that entity's turn, unless the action says otherwise.
    pub fn submit(&mut self, actor: EntityId, command: &Command) -> Result<(), Error> {
        self.apply(Input::Command(actor, command.clone()))
    }

    /// Sets the base of a stat, as a designer does from outside the rules.
    pub fn set_stat(&mut self, entity: EntityId, stat: &str, value: f64) -> Result<(), Error> {
        self.apply(Input::SetStat(entity, stat.into(), value))
    }

    /// The current tick.
    pub fn now(&self) -> Tick {
        self.world().clock.now
    }

    /// Equal for equal states, in any process.
    pub fn hash(&self) -> u64 {
        self.world().hash()
    }

    /// How the scripts say that the fight came out, once it has.
    pub fn outcome(&self) -> Option<String> {
        self.world().outcome.as_deref().map(String::from)
    }

    /// The entity that the scenario gave a label.
    pub fn labelled(&self, label: &str) -> Option<EntityId> {
        self.world().labels.get(label).copied()
    }

    /// All that has happened lately.
    pub fn trace(&self) -> Ref<'_, Trace> {
        self.vm.trace().borrow()
    }

    /// Turns the trace on or off. A fight runs faster without it, and comes out the same.
    pub fn set_tracing(&mut self, enabled: bool) {
        self.vm.set_tracing(enabled);
    }

    /// The present state, to come back to.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { world: self.world().clone(), history: self.history.clone() }
    }

    /// Goes to a state that was taken under the same content.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.vm.edit(|world| *world = snapshot.world.clone());
        self.history.clone_from(&snapshot.history);
    }

    /// An independent copy, with an empty trace.
    pub fn fork(&self) -> Result<Self, Error> {
        self.fork_on(self.content().clone()).map(|(fork, _)| fork)
    }

    /// A copy that runs on other content, with the definitions that this has instances of and the other lacks.
    fn fork_on(&self, content: Arc<Content>) -> Result<(Self, Vec<Name>), Error> {
        let mut fork = Self::empty(content, self.trace().enabled)?;
        fork.restore(&self.snapshot());
        let changes = fork.vm.edit(|world| script::reconcile(fork.content(), world));
        let changes = changes.map_err(|message| Error::Content(vec![Problem::new(message)]))?;
        fork.introduce(changes.created, changes.revoked)?;
        Ok((fork, changes.vanished))
    }

    /// Swaps the content under the fight, or fails and changes nothing.
    pub(crate) fn swap_content(&mut self, content: Arc<Content>) -> Result<Vec<Name>, Error> {
        let (next, vanished) = self.fork_on(content)?;
        next.vm.trace().swap(self.vm.trace());
        *self = next;
        Ok(vanished)
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        self.vm.content()
    }

    pub(crate) fn world(&self) -> Ref<'_, World> {
        self.vm.world()
    }

    pub(crate) fn history(&self) -> &[Input] {
        &self.history
    }

    /// Applies an input as a transaction, and records it.
    pub(crate) fn apply(&mut self, input: Input) -> Result<(), Error> {
        let before = (self.world().clone(), self.trace().end());
        let mut steps_done = 0;
        let Err(error) = self.perform(&input, &mut steps_done) else {
            time::record(&mut self.history, input);
            return Ok(());
        };
        self.vm.edit(|world| *world = before.0);
        self.vm.trace().borrow_mut().truncate(before.1);
        // Only the step that failed is undone. Running the others again is cheaper than a snapshot before each.
        if let (Input::Advance { until, held, .. }, 1..) = (input, steps_done) {
            self.apply(Input::Advance { until, held, max_steps: steps_done })?;
        }
        Err(error)
    }

    fn perform(&self, input: &Input, steps_done: &mut usize) -> Result<(), Error> {
        match input {
            Input::Command(actor, command) => {
                let refusal: Option<String> = self.call("give", (*actor, &*command.action, command.arguments()))?;
                refusal.map_or(Ok(()), |reason| Err(Error::Refused(reason)))
            }
            Input::Advance { until, held, max_steps } => self.run(*until, *held, *max_steps, steps_done),
            Input::SetStat(_, _, value) if !value.is_finite() => Err(Error::Refused("a stat must be finite".into())),
            Input::SetStat(id, stat, value) => {
                self.vm.edit(|world| self.content().set_stat(world, *id, stat, *value)).map_err(Error::Refused)?;
                self.call("edited", (*id, &**stat))
            }
            Input::Spawn(placement) => self.create(&placement.reference, placement.template()),
            Input::Attach(host, reference) => self.create(reference, Entity { host: Some(*host), ..Entity::default() }),
            Input::ForceRolls(stream, results) => {
                self.vm.edit_uncached(|world| world.random.force(stream.clone(), results));
                Ok(())
            }
        }
    }

    fn create(&self, reference: &Value, template: Entity) -> Result<(), Error> {
        let mut created = Vec::new();
        self.vm
            .edit(|world| script::create(self.content(), world, reference, template, &mut created))
            .map_err(Error::Refused)?;
        self.introduce(created, Vec::new())
    }

    /// In batches, so that a large scenario does not count against one budget.
    fn introduce(&self, created: Vec<EntityId>, revoked: Vec<EntityId>) -> Result<(), Error> {
        self.call::<()>("introduce", (Vec::<EntityId>::new(), revoked))?;
        created.chunks(500).try_for_each(|batch| self.call("introduce", (batch.to_vec(), Vec::<EntityId>::new())))
    }

    pub(crate) fn call<R: mlua::FromLuaMulti>(
        &self,
        entry: &str,
        arguments: impl mlua::IntoLuaMulti,
    ) -> Result<R, Error> {
        self.vm.call(entry, arguments).map_err(Error::Script)
    }
}
