//! "Why did it do that?": what a brain tried on a turn, and what came of each command.

use std::sync::Arc;

use mlua::Table;

use super::replay::Doer;
use super::{Condition, Debugger, Place, StepId};
use crate::session::Error;
use crate::world::{EntityId, TURN, Tick, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Given,
    Refused(String),
    /// What the brain told `pell.consider`.
    Considered(Option<f64>, Option<String>),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub command: String,
    pub verdict: Verdict,
    /// The line of the tape that tried it.
    pub line: usize,
}

/// What kept a brain from thinking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    /// Its turn came, and a handler spent it.
    Lost,
    /// Its next turn was moved this much later.
    PutOff(Tick),
}

/// A step that bears on what one actor did.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Where it begins, or the line that caused its setback.
    pub place: Place,
    pub tick: Tick,
    pub setback: Option<Setback>,
    pub attempts: Vec<Attempt>,
}

impl Attempt {
    /// From the notes of `reasons.lua`. A command that is refused again for the same reason is listed once.
    pub(super) fn read_all(notes: &Table) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for note in notes.sequence_values::<Table>().flatten() {
            let text = |field| note.get::<mlua::LuaString>(field).ok().map(|it| it.to_string_lossy());
            let verdict = match (text("refusal"), note.get("is_given").unwrap_or(false)) {
                (Some(reason), _) => Verdict::Refused(reason),
                (None, true) => Verdict::Given,
                (None, false) => Verdict::Considered(note.get("score").unwrap_or_default(), text("note")),
            };
            let (command, line) = (text("text").unwrap_or_default(), note.get::<usize>("line").unwrap_or_default());
            if verdict == Verdict::Given || !all.iter().any(|it| it.command == command && it.verdict == verdict) {
                all.push(Self { command, verdict, line: line.saturating_sub(1) });
            }
        }
        all
    }
}

/// The tick of an actor's next turn, unless that has come or none is coming.
fn turn_due(world: &World, actor: EntityId) -> Option<Tick> {
    world.timer(actor, TURN).filter(|it| !it.is_held()).map(|it| world.clock.now + it.remaining(world.clock.now))
}

impl Debugger {
    /// If a step is a brain's turn: whose, and what it tries.
    pub fn turn_at(&mut self, step: StepId) -> Result<Option<(EntityId, Turn)>, Error> {
        let outcome = self.replay.outcome(step)?.map(|it| (it.doer.clone(), it.after.state.world.clock.now));
        let Some((Some(Doer { entity, timer: None }), tick)) = outcome else { return Ok(None) };
        let attempts = self.tape(step)?.attempts.clone();
        Ok(Some((entity, Turn { place: Place::start_of(step), tick, setback: None, attempts })))
    }

    /// An actor's latest turns and setbacks, newest first.
    pub fn turns_of(&mut self, actor: EntityId, count: usize) -> Result<Vec<Turn>, Error> {
        let (mut turns, mut later) = (Vec::new(), StepId { stretch: usize::MAX, index: 0 });
        while turns.len() < count
            && let Some(step) = self.replay.step_before(later)?
        {
            let doer = self.replay.outcome(step)?.and_then(|it| it.doer.as_ref()).filter(|it| it.entity == actor);
            turns.extend(match doer.map(|it| it.timer.as_deref()) {
                Some(None) => self.turn_at(step)?.map(|(_, turn)| turn),
                timer => {
                    let has_come = timer == Some(Some(TURN));
                    self.setback_in(step, actor, has_come)?
                }
            });
            later = step;
        }
        Ok(turns)
    }

    fn setback_in(&mut self, step: StepId, actor: EntityId, has_turn_come: bool) -> Result<Option<Turn>, Error> {
        let (before, after) = (self.replay.cursor(step)?.state.world, self.replay.cursor(step.next())?.state.world);
        let due = turn_due(&after, actor);
        let setback = match turn_due(&before, actor).zip(due) {
            _ if has_turn_come && !after.clock.ready.contains(&actor) => Setback::Lost,
            Some((was_due, due)) if due > was_due => Setback::PutOff(due - was_due),
            _ => return Ok(None),
        };
        let is_moved: Condition = Arc::new(move |_, world| turn_due(world, actor) == due);
        let place = Place { step, line: self.line_that_makes(step, &is_moved)?.unwrap_or(0) };
        Ok(Some(Turn { place, tick: after.clock.now, setback: Some(setback), attempts: Vec::new() }))
    }
}
