//! Everything from outside that changes a fight. The same inputs on the same content and seed give the same hash.
//!
//! An input names entities as a scenario does, and not by id, so that it means the same under edited content.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::time::Progress;
use super::{Command, Error, Party, Session, Until};
use crate::content::Node;
use crate::script;
use crate::world::{Cell, Entity, EntityId, Name, Tick, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// `target` and `more_targets` stand in for the command's own.
    Command {
        actor: Name,
        /// Boxed, as a history makes room for 64 inputs at a time.
        command: Box<Command>,
        target: Option<Name>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        more_targets: Vec<Name>,
    },
    Answer(Name),
    Advance {
        until: Until,
        held: Option<Name>,
        max_steps: Option<usize>,
    },
    Control(Party<Name>),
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

impl Input {
    pub fn command(actor: Name, command: &Command, targets: impl IntoIterator<Item = Name>) -> Self {
        let (command, mut targets) = (Box::new(command.clone().with_targets([])), targets.into_iter());
        Self::Command { actor, command, target: targets.next(), more_targets: targets.collect() }
    }

    /// Whether it is more than time passing.
    #[cfg(feature = "window")]
    pub fn is_deliberate(&self) -> bool {
        !matches!(self, Self::Advance { .. })
    }
}

impl Session {
    pub(crate) fn command_input(&self, actor: EntityId, command: &Command) -> Input {
        Input::command(self.handle_of(actor), command, command.targets().map(|target| self.handle_of(target)))
    }

    /// Applies an input as a transaction, and records it.
    pub(crate) fn apply(&mut self, input: Input) -> Result<(), Error> {
        self.apply_before(input, None)
    }

    /// Time that is still passing at the deadline stops there, and is recorded by the steps that it took.
    pub(crate) fn apply_before(&mut self, mut input: Input, deadline: Option<Instant>) -> Result<(), Error> {
        match (&input, self.question()) {
            (Input::Answer(option), _) => {
                return self.resume_with(option).map(|()| self.record(input, &Progress::default()));
            }
            (Input::Advance { .. }, Some(_)) => return Ok(()),
            (Input::Control(_), _) | (_, None) => {}
            (_, Some(question)) => {
                return Err(Error::Refused(format!("first answer the question “{}”", question.text)));
            }
        }
        let (world, trace_end) = (self.world().clone(), self.trace().end());
        let mut progress = Progress { deadline, ..Progress::from(trace_end) };
        let (mut result, dialogue) = self.perform_asking(&input, Vec::new(), &mut progress);
        if dialogue.unanswered.is_some() {
            result = self.wait_at(dialogue, input.clone(), world.clone(), &progress);
        }
        let Err(error) = result else {
            if let (Input::Advance { max_steps, .. }, true) = (&mut input, progress.is_cut_short) {
                *max_steps = Some(progress.steps);
            }
            self.record(input, &progress);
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

    pub(super) fn perform(&mut self, input: &Input, progress: &mut Progress) -> Result<(), Error> {
        let entity = |name: &Name| self.entity_named(name).map_err(Error::Refused);
        match input {
            Input::Command { actor, command, target, more_targets } => {
                let targets: Vec<_> = target.iter().chain(more_targets).map(entity).collect::<Result<_, _>>()?;
                let command = Command::clone(command).with_targets(targets);
                let refusal: Option<String> = self.call("give", command.for_lua(entity(actor)?))?;
                refusal.map_or(Ok(()), |reason| Err(Error::Refused(reason)))
            }
            // `apply` deals with an answer, which runs another input.
            Input::Answer(_) => Ok(()),
            Input::Advance { until, held, max_steps } => {
                let held = held.as_ref().and_then(|name| entity(name).ok());
                self.run(*until, held, max_steps.unwrap_or(usize::MAX), progress)
            }
            Input::Control(party) => {
                self.party = party.0.iter().map(entity).collect::<Result<_, _>>()?;
                Ok(())
            }
            Input::SetStat(_, _, value) if !value.is_finite() => Err(Error::Refused("a stat must be finite".into())),
            Input::SetStat(name, stat, value) => {
                let id = entity(name)?;
                let declared = self.content().stat(stat).map_err(Error::Refused)?;
                self.vm
                    .edit(|world| self.content().set_stat(world, id, declared, *value, None))
                    .map_err(Error::Refused)?;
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
    fn record(&mut self, mut input: Input, progress: &Progress) {
        if let (Input::Advance { until, .. }, Some(limit)) = (&mut input, progress.returned_before) {
            *until = Until::Return(limit);
        }
        if let Input::Advance { until: until @ Until::Ready(_), held: Some(held), max_steps: None } = &mut input {
            let has_come = self.pending.is_some() || self.entity_named(held).is_ok_and(|id| self.has_turn_come(id));
            *until = if has_come { Until::Ready(Tick::MAX) } else { Until::Tick(self.now()) };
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
                (Some(earlier), Some(steps)) if progress.is_cut_short => {
                    (*steps, *new) = (*steps + earlier, *old.max(new));
                    self.history.pop_back();
                }
                _ => {}
            }
        }
        // The window waits for a turn a step at a time.
        if let (
            Some(Input::Advance { until: Until::Ready(Tick::MAX), held: was_held, max_steps: Some(earlier) }),
            Input::Advance { until: Until::Ready(Tick::MAX), held, max_steps: Some(steps) },
        ) = (self.history.last(), &mut input)
            && was_held == held
        {
            *steps = steps.saturating_add(*earlier);
            self.history.pop_back();
        }
        self.history.push_back(input);
        self.revision += 1;
    }
}
