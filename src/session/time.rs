//! Letting time pass. A step is one timer coming due, or one brain spending its turn.

use std::time::Instant;

use super::{Error, Input, Session};
use crate::content::Problem;
use crate::world::{EntityId, MAX_DURATION, TURN, Tick};

/// Beyond two for each entity. More than this at one tick means that time has stopped.
const MAX_STEPS_A_TICK: usize = 2000;
/// How long to wait for a turn that keeps being put off.
const MAX_STEPS_TO_A_TURN: usize = 100_000;

/// Where running time stops. It also stops at a question and, unless it is to run on to a turn or an outcome, when a
/// script sends the fight back to a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Until {
    /// At this tick, after everything that is due by then.
    Tick(Tick),
    /// When the held entity's turn has come, or at once if it has none coming; at this tick at the latest. For one of
    /// the party, the turn of any of them will do.
    Ready(Tick),
    /// When the fight has an outcome or nothing is left to happen; at this tick at the latest.
    Outcome(Tick),
    /// As `Tick`. The history has this for a span that a return to a checkpoint ended, so that no later one joins it.
    #[doc(hidden)]
    Return(Tick),
}

/// How far one input has let time pass.
#[derive(Default)]
pub(super) struct Progress {
    pub steps: usize,
    pub deadline: Option<Instant>,
    pub is_cut_short: bool,
    /// Where the latest step's entries begin.
    pub trace_start: usize,
    /// The tick that it was running to, if it was ended by a return to a checkpoint.
    pub returned_before: Option<Tick>,
}

impl From<usize> for Progress {
    fn from(trace_start: usize) -> Self {
        Self { trace_start, ..Self::default() }
    }
}

impl Session {
    /// Lets time pass. The brain of `held`, if it has one, gives no commands.
    pub fn advance(&mut self, until: Until, held: Option<EntityId>) -> Result<(), Error> {
        self.advance_by(until, held, None)
    }

    /// Lets time pass toward a tick for about as long as a frame can spare.
    #[cfg(feature = "window")]
    pub(crate) fn advance_for(
        &mut self,
        slice: std::time::Duration,
        tick: Tick,
        held: Option<EntityId>,
    ) -> Result<(), Error> {
        let input =
            Input::Advance { until: Until::Tick(tick), held: held.map(|id| self.handle_of(id)), max_steps: None };
        self.apply_before(input, Some(Instant::now() + slice))
    }

    /// Lets time pass until an entity may act. Says whether it now may. It may not if a question has come first.
    pub fn await_turn(&mut self, actor: EntityId) -> Result<bool, Error> {
        if !self.is_ready(actor) {
            self.await_party(actor)?;
        }
        // Others of the party whose turns come first leave them unspent.
        for _ in 0..if self.is_of_party(actor) { MAX_STEPS_TO_A_TURN } else { 0 } {
            if self.is_ready(actor) || self.pending.is_some() || self.next_turn(actor).is_none() {
                break;
            }
            self.step(Some(actor))?;
        }
        Ok(self.is_ready(actor) && self.pending.is_none())
    }

    /// Lets time pass until an entity may act or, if it is of the party, any of them may.
    pub(crate) fn await_party(&mut self, member: EntityId) -> Result<(), Error> {
        self.advance_by(Until::Ready(Tick::MAX), Some(member), Some(MAX_STEPS_TO_A_TURN))
    }

    /// Runs the one next timer or turn.
    pub fn step(&mut self, held: Option<EntityId>) -> Result<(), Error> {
        let until = Until::Tick(self.next_due(held).unwrap_or(self.now()));
        self.advance_by(until, held, Some(1))
    }

    pub(crate) fn advance_by(
        &mut self,
        until: Until,
        held: Option<EntityId>,
        max_steps: Option<usize>,
    ) -> Result<(), Error> {
        self.apply(Input::Advance { until, held: held.map(|id| self.handle_of(id)), max_steps })
    }

    /// Whether an entity's turn has come and is unspent.
    pub fn is_ready(&self, actor: EntityId) -> bool {
        self.world().clock.ready.contains(&actor)
    }

    /// When something next happens of its own accord.
    pub fn next_due(&self, held: Option<EntityId>) -> Option<Tick> {
        let next_timer = || self.world().clock.queue.get_min().map(|slot| slot.due);
        self.next_thinker(&self.outsiders(held)).map(|_| self.now()).or_else(next_timer)
    }

    /// Whose brain the next step asks for a command, if it is no timer.
    pub(crate) fn next_thinker(&self, outsiders: &[EntityId]) -> Option<EntityId> {
        self.vm.next_thinker(|id| !outsiders.is_empty() && outsiders.contains(&self.world().controller(id)))
    }

    /// Whether an entity gives its own commands.
    pub fn has_brain(&self, actor: EntityId) -> bool {
        self.vm.has_brain(actor)
    }

    pub(super) fn run(
        &self,
        until: Until,
        held: Option<EntityId>,
        max_steps: usize,
        Progress { steps: done, deadline, is_cut_short, trace_start, returned_before }: &mut Progress,
    ) -> Result<(), Error> {
        let (Until::Tick(limit) | Until::Ready(limit) | Until::Outcome(limit) | Until::Return(limit)) = until;
        let limit = limit.min(64 * MAX_DURATION);
        let patience = MAX_STEPS_A_TICK + 2 * self.world().entities.len();
        let (mut tick, mut first_step_of_tick) = (self.now(), 0);
        let (outsiders, returns) = (self.outsiders(held), self.world().returns);
        let stops_at_a_return = !matches!(until, Until::Outcome(_) | Until::Ready(Tick::MAX));
        while *done < max_steps && !self.has_reached(until, held) {
            *trace_start = self.trace().end();
            let actor = if let Some(thinker) = self.next_thinker(&outsiders) {
                self.vm.think(thinker).map_err(Error::Script)?;
                thinker
            } else if let Some((owner, timer)) = self.vm.pop_timer(limit) {
                // The debugger, which keeps a trace, hears every turn.
                if &*timer.name != TURN || self.trace().enabled || self.vm.is_turn_heard(owner) {
                    self.call::<()>("fire", (owner, &*timer.name, timer.data))?;
                }
                owner
            } else {
                if matches!(until, Until::Tick(_) | Until::Return(_)) || self.next_due(held).is_some() {
                    self.vm.skip_to(limit);
                }
                break;
            };
            if self.now() != tick {
                (tick, first_step_of_tick) = (self.now(), *done);
            } else if *done - first_step_of_tick > patience {
                *done = first_step_of_tick;
                return Err(Error::Script(self.stopped_time(actor)));
            }
            *done += 1;
            if stops_at_a_return && self.world().returns != returns {
                *returned_before = Some(limit);
                break;
            }
            // Time that has stopped makes many steps at one tick, and is let run on until that is found out.
            *is_cut_short = deadline.is_some_and(|it| Instant::now() > it) && self.steps_at_this_tick(*done) < patience;
            if *is_cut_short {
                break;
            }
        }
        Ok(())
    }

    /// At most, counting those of the frames before in which time was cut short.
    fn steps_at_this_tick(&self, done: usize) -> usize {
        match self.history.last() {
            Some(Input::Advance { max_steps: Some(earlier), .. }) => done.saturating_add(*earlier),
            _ => done,
        }
    }

    fn has_reached(&self, until: Until, held: Option<EntityId>) -> bool {
        match until {
            Until::Tick(_) | Until::Return(_) => false,
            Until::Ready(_) => held.is_none_or(|id| self.has_turn_come(id)),
            Until::Outcome(_) => self.world().outcome.is_some(),
        }
    }

    /// Also true if no turn is coming. A party waits for those of its turns that follow at once, so as to choose.
    pub(crate) fn has_turn_come(&self, held: EntityId) -> bool {
        let world = self.world();
        let Some(player) = self.is_of_party(held).then(|| self.player()).flatten() else {
            return world.timer(held, TURN).is_none();
        };
        let next = world.clock.queue.get_min().filter(|slot| slot.is_turn && slot.due <= world.clock.now);
        let is_another_due =
            next.is_some_and(|slot| self.controls(slot.owner)) && self.next_thinker(&self.party).is_none();
        world.timer(player, TURN).is_none() && !is_another_due
    }

    /// Of an entity and its active attachments, the last in handler order whose script has a function.
    pub(crate) fn last_with(&self, entity: EntityId, function: &str) -> Result<Option<EntityId>, Error> {
        self.call("last_with", (entity, function))
    }

    /// Blames the script that handles the actor's turns, or else the actor's definition.
    fn stopped_time(&self, actor: EntityId) -> Problem {
        let message = "time has stopped, as turns keep coming at one tick; make each of them take some time";
        let handler = |name| self.last_with(actor, name).ok().flatten().zip(Some(name));
        let (culprit, function) = handler("on_turn").or_else(|| handler("think")).unwrap_or((actor, ""));
        let (world, content) = (self.world(), self.content());
        let Ok(definition) = world.get(culprit).and_then(|it| content.definition_of(it)) else {
            return Problem::new(message);
        };
        match definition.script.as_ref().and_then(|script| content.sources.files.get(script)) {
            Some(file) => Problem::at(file, file.line_with(function).unwrap_or(1), None, message),
            None => definition.origin.problem(message),
        }
    }
}
