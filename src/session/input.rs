//! Everything from outside that changes a fight. The same inputs on the same content and seed give the same hash.
//!
//! An input names entities as a scenario does, and not by id, so that it means the same under edited content.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::time::Progress;
use super::{Command, Error, Session, Until};
use crate::content::Node;
use crate::script;
use crate::world::{Cell, Entity, EntityId, Name, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// `target` stands in for the command's own.
    Command {
        actor: Name,
        command: Command,
        target: Option<Name>,
    },
    Advance {
        until: Until,
        held: Option<Name>,
        max_steps: Option<usize>,
    },
    Control(Option<Name>),
    SetStat(Name, Name, f64),
    Spawn {
        label: Name,
        reference: Value,
        at: Option<Cell>,
    },
    Attach(Name, Value),
    Place(Name, Cell),
    Remove(Name),
    Paint(Name, Cell),
    Lua(Name),
    ForceRolls(Name, Vec<u32>),
}

#[cfg(feature = "window")]
impl Input {
    /// Whether it is more than time passing.
    pub fn is_deliberate(&self) -> bool {
        !matches!(self, Self::Advance { .. })
    }
}

impl Session {
    pub(crate) fn command_input(&self, actor: EntityId, command: &Command) -> Input {
        let target = command.target.map(|target| self.handle_of(target));
        Input::Command { actor: self.handle_of(actor), command: Command { target: None, ..command.clone() }, target }
    }

    /// Applies an input as a transaction, and records it.
    pub(crate) fn apply(&mut self, input: Input) -> Result<(), Error> {
        self.apply_before(input, None)
    }

    /// Time that is still passing at the deadline stops there, and is recorded by the steps that it took.
    pub(crate) fn apply_before(&mut self, mut input: Input, deadline: Option<Instant>) -> Result<(), Error> {
        let (world, trace_end) = (self.world().clone(), self.trace().end());
        let mut progress = Progress { steps: 0, deadline, is_cut_short: false };
        let Err(error) = self.perform(&input, &mut progress) else {
            if let (Input::Advance { max_steps, .. }, true) = (&mut input, progress.is_cut_short) {
                *max_steps = Some(progress.steps);
            }
            self.record(input, progress.is_cut_short);
            return Ok(());
        };
        self.vm.restore(world);
        self.vm.trace().borrow_mut().truncate(trace_end);
        // Only the step that failed is undone. Running the others again is cheaper than a snapshot before each.
        if let (Input::Advance { until, held, .. }, 1..) = (input, progress.steps)
            && !self.vm.has_run_out_of_patience()
        {
            self.apply(Input::Advance { until, held, max_steps: Some(progress.steps) })?;
        }
        Err(error)
    }

    /// Like [`Self::apply`], but a command first waits for its actor's turn if it needs one.
    #[cfg(feature = "cli")]
    pub(crate) fn apply_in_turn(&mut self, input: Input) -> Result<(), Error> {
        if let Input::Command { actor, command, .. } = &input
            && command.needs_turn(self.content())
        {
            self.await_turn(self.entity_named(actor).map_err(Error::Refused)?)?;
        }
        self.apply(input)
    }

    fn perform(&mut self, input: &Input, progress: &mut Progress) -> Result<(), Error> {
        let entity = |name: &Name| self.entity_named(name).map_err(Error::Refused);
        match input {
            Input::Command { actor, command, target } => {
                let target = target.as_ref().map(entity).transpose()?;
                let refusal: Option<String> = self.call("give", command.for_lua(entity(actor)?, target))?;
                refusal.map_or(Ok(()), |reason| Err(Error::Refused(reason)))
            }
            Input::Advance { until, held, max_steps } => {
                let held = held.as_ref().and_then(|name| entity(name).ok());
                self.run(*until, held, max_steps.unwrap_or(usize::MAX), progress)
            }
            Input::Control(player) => {
                self.player = player.as_ref().map(entity).transpose()?;
                Ok(())
            }
            Input::SetStat(_, _, value) if !value.is_finite() => Err(Error::Refused("a stat must be finite".into())),
            Input::SetStat(name, stat, value) => {
                let id = entity(name)?;
                self.vm.edit(|world| self.content().set_stat(world, id, stat, *value, None)).map_err(Error::Refused)?;
                self.call("edited", (id, &**stat))
            }
            Input::Spawn { label, .. } if self.labelled(label).is_some() => {
                Err(Error::Refused(format!("`{label}` is taken")))
            }
            Input::Spawn { label, reference, at } => {
                self.create(reference, Entity { label: Some(label.clone()), at: *at, ..Entity::default() })
            }
            Input::Attach(host, reference) => {
                self.create(reference, Entity { host: Some(entity(host)?), ..Entity::default() })
            }
            Input::Place(name, cell) => match self.call("place", (entity(name)?, *cell))? {
                true => Ok(()),
                false => Err(Error::Refused(format!("it cannot stand on {cell}"))),
            },
            Input::Remove(name) => match entity(name)? {
                id if id == EntityId::WORLD || self.world().get(id).is_err() => {
                    Err(Error::Refused("that cannot be removed".into()))
                }
                id => self.introduce(Vec::new(), vec![id]),
            },
            Input::Paint(terrain, cell) => {
                let key = &self.content().find(terrain, Some("terrain"), None).map_err(Error::Refused)?.key;
                self.vm.edit(|world| world.set_terrain(*cell, key)).map_err(Error::Refused)
            }
            // A slip at the console is no fault of the content's.
            Input::Lua(code) => self.vm.call("console", &**code).map_err(|problem| Error::Refused(problem.message)),
            Input::ForceRolls(stream, results) => {
                let mut world = self.world().clone();
                world.random.force(stream.clone(), results);
                self.vm.restore(world);
                Ok(())
            }
        }
    }

    fn create(&self, reference: &Value, template: Entity) -> Result<(), Error> {
        let mut created = Vec::new();
        let made = self.vm.edit(|world| script::create(self.content(), world, reference, template, &mut created));
        made.map_err(Error::Refused)?;
        match self.introduce_written(created.into_iter().map(|id| (id, Node::default())).collect()) {
            Err(Error::Content(problems)) if problems.iter().any(|it| it.location.is_none()) => {
                Err(Error::Refused(Error::Content(problems).summary()))
            }
            result => result,
        }
    }

    /// Running time arrives a frame at a time, and is kept as one span.
    fn record(&mut self, mut input: Input, is_cut_short: bool) {
        if let Input::Advance { until: until @ Until::Ready(_), held: Some(held), max_steps: None } = &mut input {
            let has_come = self.entity_named(held).is_ok_and(|id| self.next_turn(id).is_none() || self.is_ready(id));
            *until = if has_come { Until::Ready(crate::Tick::MAX) } else { Until::Tick(self.now()) };
        }
        if let (
            Some(Input::Advance { until: Until::Tick(old), held: was_held, max_steps: earlier }),
            Input::Advance { until: Until::Tick(new), held, max_steps },
        ) = (self.history.last(), &mut input)
            && was_held == held
        {
            // A whole span holds all that came before it, and one that was cut short goes on from the last that was.
            match (earlier, max_steps) {
                (earlier, None) if old <= new || (earlier.is_some() && self.now() == *new) => {
                    drop(self.history.pop_back())
                }
                (Some(earlier), Some(steps)) if is_cut_short => {
                    (*steps, *new) = (*steps + earlier, *old.max(new));
                    self.history.pop_back();
                }
                _ => {}
            }
        }
        self.history.push_back(input);
        self.revision += 1;
    }
}
