//! A fight in progress, and the project that it comes from: the API that a game embeds.

mod command;
mod error;
mod input;
mod inspect;
#[cfg(feature = "cli")]
mod instruments;
mod names;
mod party;
mod placement;
mod project;
mod query;
mod question;
mod save;
mod scenario;
mod setting;
mod snapshot;
mod stored;
mod time;
mod variation;

use std::cell::Ref;
use std::sync::Arc;

use imbl::Vector;

pub use command::{Command, Phase};
pub use error::Error;
pub use input::Input;
pub use inspect::{Inspection, Piece, StatReading};
pub use party::Party;
pub use project::Project;
pub use query::Action;
pub use question::Pending;
#[cfg(feature = "window")]
pub use save::LOG_LINES_KEPT;
pub use save::Loaded;
#[cfg(feature = "protocol")]
pub use save::Save;
pub use scenario::{Scenario, Setup};
pub use setting::Setting;
pub use snapshot::Snapshot;
pub use stored::{read_stored, write_atomically};
pub use time::Until;
#[cfg(feature = "cli")]
pub use {placement::Placement, scenario::read_rolls};

use crate::content::{Content, Node, Problems};
use crate::script::{Trace, Vm};
use crate::world::{EntityId, Tick, World};

/// One fight.
pub struct Session {
    vm: Vm,
    /// Every input since the start that was not refused or undone. Its copies share their inputs.
    pub(crate) history: Vector<Input>,
    /// Those whom a person has taken control of.
    pub(crate) party: Vec<EntityId>,
    /// Which of them plays, if several could. It changes nothing in the fight.
    pub(crate) focus: Option<EntityId>,
    pub(crate) pending: Option<Arc<Pending>>,
    /// Counts the inputs applied, and is never taken back.
    pub(crate) revision: u64,
    /// What the fight began from. None for a save whose scenario no longer starts.
    setup: Option<Arc<Setup>>,
    /// The world as the fight began, if the seed had no part in it.
    opening: Option<World>,
}

impl Session {
    pub(crate) fn start(content: Arc<Content>, setup: &Setup, tracing: bool) -> Result<Self, Error> {
        let mut session = Self::empty(content, tracing)?;
        session.begin(setup, setup.seed())?;
        Ok(session)
    }

    /// Starts a fight in place of the one that it had.
    pub(crate) fn begin(&mut self, setup: &Setup, seed: u64) -> Result<(), Error> {
        self.set_setup(Some(Arc::new(setup.clone())));
        self.play_opening(setup, seed)
    }

    fn play_opening(&mut self, setup: &Setup, seed: u64) -> Result<(), Error> {
        (self.history, self.party, self.pending) = (Vector::new(), Vec::new(), None);
        let created = self.vm.edit(|world| setup.populate(self.content(), seed, world));
        self.introduce_written(created.map_err(|problem| Error::Content(vec![problem]))?)?;
        self.opening = Some(self.vm.world().clone()).filter(|world| world.random.is_untouched());
        Ok(())
    }

    fn set_setup(&mut self, setup: Option<Arc<Setup>>) {
        self.vm.probed().replace(setup.as_ref().map_or_else(Vec::new, |it| it.probed.clone()));
        (self.setup, self.opening) = (setup, None);
    }

    /// Starts the fight again on another seed, with an empty trace. This is far quicker than [`Project::start`].
    pub fn restart(&mut self, seed: u64) -> Result<(), Error> {
        let setup =
            self.setup.clone().ok_or_else(|| Error::Refused("this fight's scenario no longer starts".into()))?;
        let empty = self.trace().emptied();
        // The opening has to be played again for its part of the log.
        let is_silent = !(empty.enabled || empty.keeps_messages);
        let trace = self.vm.trace().replace(empty);
        if let Some(mut world) = self.opening.clone().filter(|_| is_silent) {
            world.random.seed = seed;
            self.restore(&Snapshot::of(world));
            return Ok(());
        }
        let before = self.snapshot();
        self.play_opening(&setup, seed).inspect_err(|_| {
            self.restore(&before);
            self.vm.trace().replace(trace);
        })
    }

    pub(crate) fn empty(content: Arc<Content>, tracing: bool) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let vm = Vm::new(content, &mut problems).map_err(Error::Script)?;
        vm.set_tracing(tracing);
        Self::on(vm, problems)
    }

    fn on(vm: Vm, problems: Problems) -> Result<Self, Error> {
        match problems.has_errors() {
            true => Err(problems.into()),
            false => {
                let (history, party) = (Vector::new(), Vec::new());
                Ok(Self { vm, history, party, focus: None, pending: None, revision: 0, setup: None, opening: None })
            }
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

    /// Turned off, every cache is dropped before every step. The fight is slower, and must come out the same.
    #[doc(hidden)]
    pub fn set_caching(&mut self, enabled: bool) {
        self.vm.keeps_caches = enabled;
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

    fn call<R: mlua::FromLuaMulti>(&self, entry: &str, arguments: impl mlua::IntoLuaMulti) -> Result<R, Error> {
        self.vm.call(entry, arguments).map_err(Error::Script)
    }
}
