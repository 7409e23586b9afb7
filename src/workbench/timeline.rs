//! A snapshot before each command, to go back to. Snapshots share all that did not change between them.

use std::collections::VecDeque;
use std::sync::Arc;

use imbl::Vector;

use crate::script::Entry;
use crate::session::{Error, Input, Pending, Session, Snapshot, Until};
use crate::testing::transcript::step_text;
use crate::world::{EntityId, Tick, World};

/// While time runs and nobody gives a command, a snapshot is kept this often.
const SNAPSHOT_INTERVAL: Tick = 1000;

/// A fight at one position.
#[derive(Clone)]
pub struct Mark {
    pub(super) world: World,
    pub(super) party: Vec<EntityId>,
    pub(super) pending: Option<Arc<Pending>>,
    pub(super) inputs: usize,
    /// The last of those as it was then, since a span of time grows in place.
    pub(super) last_input: Option<Input>,
    pub(super) trace_end: usize,
    /// What was done next.
    pub(super) label: String,
    /// Whether the trace has what happened after it. That of a fight from a file has only the log.
    pub(super) is_traced: bool,
}

/// What lies ahead of a fight that has been rewound, until something else is done.
struct Future {
    position: usize,
    history: Vector<Input>,
    trace: VecDeque<Entry>,
}

pub struct Timeline {
    /// While there is a future, the last of these is its end.
    pub(super) marks: Vec<Mark>,
    future: Option<Future>,
}

impl Mark {
    fn of(session: &Session) -> Self {
        let (inputs, last_input) = (session.history.len(), session.history.last().cloned());
        let (world, trace_end) = (session.world().clone(), session.trace().end());
        Self {
            world,
            party: session.party.clone(),
            pending: session.pending.clone(),
            inputs,
            last_input,
            trace_end,
            label: "time passes".into(),
            is_traced: true,
        }
    }

    pub(super) fn snapshot(&self, history: Vector<Input>) -> Snapshot {
        Snapshot { world: self.world.clone(), history, party: self.party.clone(), pending: self.pending.clone() }
    }
}

impl Timeline {
    pub fn new(session: &Session) -> Self {
        Self { marks: vec![Mark { label: "the start".into(), ..Mark::of(session) }], future: None }
    }

    /// Adds what a fight from a file had ahead of it. The first of the marks is the present.
    pub(super) fn add_future(&mut self, marks: Vec<Mark>, history: Vector<Input>) {
        if !marks.is_empty() {
            self.future = Some(Future { position: self.marks.len(), history, trace: VecDeque::new() });
            self.marks.extend(marks);
        }
    }

    /// If the fight has been rewound, all of its inputs as they were before that.
    pub(super) fn future_history(&self) -> Vector<Input> {
        self.future.as_ref().map(|future| future.history.clone()).unwrap_or_default()
    }

    /// The last position, which is the latest state of the fight.
    pub fn end(&self) -> usize {
        self.marks.len() - usize::from(self.future.is_some())
    }

    pub fn position(&self) -> usize {
        self.future.as_ref().map_or(self.end(), |future| future.position)
    }

    /// The first position that is worth going back to: the mark of the start is only there to replay from.
    pub fn start(&self) -> usize {
        1.min(self.end())
    }

    /// What was done next, if the fight has been rewound.
    pub fn next(&self) -> Option<&str> {
        self.marks.get(self.position()).filter(|_| self.position() < self.end()).map(|mark| &*mark.label)
    }

    /// Does something to the fight. If that changes it, the future is dropped and the state before it is marked.
    pub fn record<T>(&mut self, session: &mut Session, act: impl FnOnce(&mut Session) -> T) -> T {
        let (mut before, revision) = (Mark::of(session), session.revision);
        let result = act(session);
        if session.revision == revision {
            return result;
        }
        if let Some(future) = self.future.take() {
            self.marks.truncate(future.position.max(1));
            // A fight from a file starts where it was loaded, and may since have been rewound to before that.
            if let Some(start) = self.marks.first_mut().filter(|start| start.inputs > before.inputs) {
                *start = before.clone();
            }
        }
        let is_due =
            self.marks.last().is_some_and(|last| before.world.clock.now >= last.world.clock.now + SNAPSHOT_INTERVAL);
        match (session.history.iter().skip(before.inputs).find(|input| input.is_deliberate()), &before.last_input) {
            // One drag of a number is one edit.
            (Some(Input::SetStat(who, stat, _)), Some(Input::SetStat(same, as_before, _)))
                if (who, stat) == (same, as_before) => {}
            (Some(input), _) => {
                before.label = step_text(input, session.content());
                self.marks.push(before);
            }
            (None, _)
                if is_due
                    && matches!(
                        session.history.last(),
                        Some(Input::Advance { until: Until::Tick(_) | Until::Outcome(_), .. })
                    ) =>
            {
                self.marks.push(before)
            }
            (None, _) => {}
        }
        result
    }

    /// Puts the fight at a position, under the content that it has now.
    pub fn seek(&mut self, session: &mut Session, position: usize) -> Result<(), Error> {
        let position = position.clamp(self.start(), self.end());
        if position == self.position() {
            return Ok(());
        }
        let future = self.future.get_or_insert_with(|| {
            self.marks.push(Mark::of(session));
            Future { position, history: session.history.clone(), trace: VecDeque::new() }
        });
        let Some(mark) = self.marks.get(position) else { return Ok(()) };
        future.position = position;
        session.trace_mut().wind_to(mark.trace_end, &mut future.trace);
        let mut history = future.history.take(mark.inputs.saturating_sub(1).min(future.history.len()));
        history.extend(mark.last_input.clone());
        // What scripts log as they take up newer content would shift the trace's indices.
        session.set_tracing(false);
        let reconciled = session.adopt(&mark.snapshot(history));
        session.set_tracing(true);
        reconciled.map(drop)
    }
}
