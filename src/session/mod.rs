//! A fight in progress, and the project that it comes from: the API that a game embeds.

mod command;
mod input;
mod inspect;
mod person;
mod project;
mod query;
mod save;
mod scenario;
mod setting;
mod stored;
mod time;
mod variation;

use std::cell::Ref;
use std::path::PathBuf;
use std::sync::Arc;

pub use command::{Command, Phase};
pub use input::Input;
pub use inspect::{Inspection, Piece, StatReading};
pub use project::Project;
pub use query::Action;
pub use save::{LOG_LINES_KEPT, Loaded, Save};
pub use scenario::{Placement, Scenario, Setup, read_rolls};
pub use setting::Setting;
pub use stored::{read_stored, write_atomically};
pub use time::Until;

use crate::content::{Content, Node, Problem, Problems};
use crate::script::{self, Trace, Vm};
use crate::world::{EntityId, Tick, World};

/// Why a session did not do what it was asked. In every case it is as it was before.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The rules do not allow it, for this reason.
    #[error("{0}")]
    Refused(String),
    /// A name or a typed command means nothing here, as this message explains.
    #[error("{0}")]
    Unknown(String),
    /// A save could not be read from the disk.
    #[error("cannot load {}: {source}", path.display())]
    Io {
        /// As it was given.
        path: PathBuf,
        /// What the system said.
        source: Arc<std::io::Error>,
    },
    /// A save is damaged, or from a newer Pell.
    #[error("{0}")]
    Save(String),
    /// A script failed while it ran.
    #[error("{0}")]
    Script(Problem),
    /// The content or the scenario does not load.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))]
    Content(Vec<Problem>),
}

impl Error {
    /// In one line: the reason, or the first problem.
    pub(crate) fn summary(self) -> String {
        self.into_problems().into_iter().next().map(|problem| problem.message).unwrap_or_default()
    }

    pub(crate) fn into_problems(self) -> Vec<Problem> {
        match self {
            Self::Script(problem) => vec![problem],
            Self::Content(problems) => problems,
            other => vec![Problem::new(other.to_string())],
        }
    }
}

impl From<Problems> for Error {
    fn from(problems: Problems) -> Self {
        Self::Content(problems.into_sorted())
    }
}

/// The whole state of a fight at one moment.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) world: World,
    pub(crate) history: Vec<Input>,
    pub(crate) player: Option<EntityId>,
}

/// One fight.
pub struct Session {
    pub(crate) vm: Vm,
    /// Every input since the start that was not refused or undone.
    pub(crate) history: Vec<Input>,
    /// Whom the person at the window controls.
    pub(crate) player: Option<EntityId>,
    /// Counts the inputs applied, and is never taken back.
    pub(crate) revision: u64,
    /// Without the snapshot that this takes before each input, it runs faster, and is of no use after an error.
    pub(crate) undoes_failures: bool,
}

impl Session {
    pub(crate) fn start(content: Arc<Content>, setup: &Setup, tracing: bool) -> Result<Self, Error> {
        let mut session = Self::empty(content, tracing)?;
        session.begin(setup, setup.seed())?;
        Ok(session)
    }

    /// Starts a fight in place of the one that it had.
    pub(crate) fn begin(&mut self, setup: &Setup, seed: u64) -> Result<(), Error> {
        (self.history, self.player) = (Vec::new(), None);
        self.vm.probed().replace(setup.probed.clone());
        let created = self.vm.edit(|world| setup.populate(self.content(), seed, world));
        self.introduce_written(created.map_err(|problem| Error::Content(vec![problem]))?)
    }

    pub(crate) fn empty(content: Arc<Content>, tracing: bool) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let vm = Vm::new(content, &mut problems).map_err(Error::Script)?;
        vm.set_tracing(tracing);
        Self::on(vm, problems)
    }

    /// For a replay of content that another VM checks. It keeps only its log, which is twice as fast as a trace.
    pub(crate) fn start_replay(content: Arc<Content>, setup: &Setup) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let vm = Vm::load(content, false, &mut problems).map_err(Error::Script)?;
        vm.trace().borrow_mut().keeps_messages = true;
        let mut session = Self::on(vm, problems)?;
        session.begin(setup, setup.seed())?;
        Ok(session)
    }

    fn on(vm: Vm, problems: Problems) -> Result<Self, Error> {
        match problems.has_errors() {
            true => Err(problems.into()),
            false => Ok(Self { vm, history: Vec::new(), player: None, revision: 0, undoes_failures: true }),
        }
    }

    /// Gives an entity a command. It must be that entity's turn, unless the action says otherwise.
    pub fn submit(&mut self, actor: EntityId, command: &Command) -> Result<(), Error> {
        self.apply(self.command_input(actor, command))
    }

    /// Sets the base of a stat, as a designer does from outside the rules.
    pub fn set_stat(&mut self, entity: EntityId, stat: &str, value: f64) -> Result<(), Error> {
        self.content().stat(stat).map_err(Error::Unknown)?;
        self.apply(Input::SetStat(self.handle_of(entity), stat.into(), value))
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

    /// The total that scripts have measured under a name, or under a part of it, as in `damage/player`.
    pub fn metric(&self, name: &str) -> f64 {
        let metrics = &self.world().metrics;
        let part = || name.split('/').try_fold(metrics, |measure, part| measure.parts.get(part));
        metrics.parts.get(name).or_else(part).map_or(0.0, |it| it.total)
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

    /// From now on, log lines are kept even when the trace is off or has dropped the rest of their entries.
    pub(crate) fn keep_whole_log(&self) {
        let mut trace = self.vm.trace().borrow_mut();
        let was_logging = trace.enabled || trace.keeps_messages;
        (trace.keeps_whole_log, trace.keeps_messages) = (true, true);
        drop(trace);
        if !was_logging {
            self.vm.set_tracing(false);
        }
    }

    /// The present state, to come back to.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { world: self.world().clone(), history: self.history.clone(), player: self.player }
    }

    /// Goes to a state that was taken under the same content.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.vm.restore(snapshot.world.clone());
        self.history.clone_from(&snapshot.history);
        self.player = snapshot.player;
    }

    /// An independent copy, with an empty trace.
    pub fn fork(&self) -> Result<Self, Error> {
        self.fork_on(self.content().clone()).map(|(fork, _)| fork)
    }

    /// A copy that runs on other content, with what this has and the other no longer defines.
    pub(crate) fn fork_on(&self, content: Arc<Content>) -> Result<(Self, Vec<String>), Error> {
        self.fork_from(content, &self.snapshot())
    }

    fn fork_from(&self, content: Arc<Content>, state: &Snapshot) -> Result<(Self, Vec<String>), Error> {
        let mut fork = Self { revision: self.revision, ..Self::empty(content, self.trace().enabled)? };
        fork.vm.probed().replace(self.vm.probed().borrow().clone());
        let gone = fork.adopt(state)?;
        Ok((fork, gone))
    }

    /// Goes to a state that was taken under any version of the content, and brings it up to this one.
    fn adopt(&mut self, snapshot: &Snapshot) -> Result<Vec<String>, Error> {
        self.restore(snapshot);
        self.reconcile()
    }

    /// Brings the world in step with the content. Gives what the content no longer defines.
    pub(crate) fn reconcile(&mut self) -> Result<Vec<String>, Error> {
        let changes = self.vm.edit(|world| script::reconcile(self.content(), world));
        let changes = changes.map_err(|message| Error::Content(vec![Problem::new(message)]))?;
        self.introduce(changes.created, changes.revoked)?;
        Ok(changes.vanished.iter().map(|name| name.to_string()).collect())
    }

    /// Runs anything on this fight, with an empty history and trace, and then puts it all back. It needs no new VM.
    pub(crate) fn on_fork<R>(&mut self, run: impl FnOnce(&mut Self) -> R) -> R {
        let (world, history, player, revision) =
            (self.vm.world().clone(), std::mem::take(&mut self.history), self.player, self.revision);
        let trace = self.vm.trace().take();
        self.vm.set_tracing(true);
        let result = run(self);
        self.vm.trace().replace(trace);
        self.vm.watch(None);
        self.vm.edit(|current| *current = world);
        (self.history, self.player, self.revision) = (history, player, revision);
        result
    }

    /// Swaps the content under the fight, or fails and changes nothing.
    pub(crate) fn swap_content(&mut self, content: Arc<Content>) -> Result<Vec<String>, Error> {
        self.swap_content_from(content, &self.snapshot())
    }

    /// Like [`Self::swap_content`], but it goes on from `state`.
    pub(crate) fn swap_content_from(&mut self, content: Arc<Content>, state: &Snapshot) -> Result<Vec<String>, Error> {
        let (next, gone) = self.fork_from(content, state)?;
        next.vm.trace().swap(self.vm.trace());
        *self = next;
        Ok(gone)
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        self.vm.content()
    }

    pub(crate) fn world(&self) -> Ref<'_, World> {
        self.vm.world()
    }

    /// Starts entities that a scenario or a designer asked for, each with the node that it was written in.
    fn introduce_written(&self, created: Vec<(EntityId, Node)>) -> Result<(), Error> {
        let ids = created.iter().map(|(id, _)| *id).collect();
        let (result, problems) = self.vm.checking_stats(created, || self.introduce(ids, Vec::new()));
        if problems.has_errors() { Err(problems.into()) } else { result }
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
