//! All that the window shows of one moment, read in one go.

use std::collections::BTreeSet;

use crate::debugger::{Cause, Debugger, Frame, Halt, Place, SCOPES, Turn, Variable};
use crate::script::View;
use crate::session::{Error, Piece, Snapshot};
use crate::world::{Name, World};

/// What the designer wants to see.
#[derive(Clone)]
pub struct Query {
    /// None for the innermost or, at an error, the innermost of their own.
    pub frame: Option<usize>,
    /// The paths of the rows that are unfolded. They are names, so they stay unfolded from one moment to the next.
    pub unfolded: BTreeSet<Vec<String>>,
    pub watches: Vec<String>,
    pub steps_everywhere: bool,
}

/// One line of a tree of variables.
pub struct Row {
    /// A scope or an expression, and then the names that lead down to it.
    pub path: Vec<String>,
    pub variable: Variable,
    pub is_error: bool,
}

pub struct Sighting {
    pub place: Place,
    /// What is wrong here, if anything.
    pub alarm: Option<String>,
    /// Innermost first.
    pub frames: Vec<Frame>,
    /// Whose variables these are.
    pub frame: usize,
    /// The command and the events that are under way, outermost first.
    pub events: Vec<String>,
    pub variables: Vec<Row>,
    pub watches: Vec<Row>,
    /// If the step is a brain's turn: whose, and what it tries.
    pub turn: Option<(Name, Turn)>,
    /// The lines of the log from this index on have yet to be written.
    pub trace_end: usize,
    pub world: World,
    pub pieces: Vec<Piece>,
    pub view: View,
}

impl Default for Query {
    fn default() -> Self {
        let unfolded = SCOPES[..3].iter().map(|scope| vec![scope.to_string()]).collect();
        Self { frame: None, unfolded, watches: Vec::new(), steps_everywhere: false }
    }
}

impl Sighting {
    pub(super) fn take(
        debugger: &mut Debugger,
        place: Place,
        cause: Option<Cause>,
        query: &Query,
    ) -> Result<Self, Error> {
        let failure = debugger.failure_at(place)?.map(|it| it.message);
        let is_endless = debugger.is_endless_at(place)?;
        let own: Vec<_> = debugger.scripts().all.iter().filter(|it| it.is_own).map(|it| it.file.path.clone()).collect();
        let (Query { frame: wanted, unfolded, .. }, is_at_fault) = (query.clone(), failure.is_some() || is_endless);
        let (frames, frame, events, variables, world) = debugger.look(place, move |halt| {
            let blamed = || halt.frames.iter().position(|it| is_at_fault && own.contains(&it.path));
            let frame = wanted.filter(|it| *it < halt.frames.len()).or_else(blamed).unwrap_or(0);
            let scope = |name: &str| {
                let has_parts = !halt.variables(frame, &[name.into()]).is_empty();
                Row::of(&[], Variable { name: name.into(), has_parts, ..Variable::default() })
            };
            let rows = SCOPES.into_iter().flat_map(|name| scope(name).unfold(halt, frame, &unfolded)).collect();
            (halt.frames.clone(), frame, halt.events(), rows, halt.insight.world().clone())
        })?;
        let alarm = match cause {
            _ if is_endless => Some("this loop never ends, so it is paused on an early pass".into()),
            Some(Cause::Breakpoint(_, Some(error))) => Some(format!("this breakpoint's condition failed: {error}")),
            _ => failure,
        };
        let (turn, trace_end) = (debugger.turn_at(place.step)?, debugger.trace_end_at(place)?);
        let (pieces, view, turn) = debugger.with_session(|session| {
            session.restore(&Snapshot::of(world.clone()));
            let turn = turn.map(|(actor, turn)| (session.name(actor).unwrap_or_default(), turn));
            (session.pieces(), session.view(None).unwrap_or_default(), turn)
        });
        let watches = watch(debugger, (place, frame), query)?;
        Ok(Self { place, alarm, frames, frame, events, variables, watches, turn, trace_end, world, pieces, view })
    }
}

fn watch(debugger: &mut Debugger, (place, frame): (Place, usize), query: &Query) -> Result<Vec<Row>, Error> {
    let unfolded = query.unfolded.clone();
    let trees = debugger.evaluate((place, frame), &query.watches, move |halt, result| match result {
        Ok(it) => Row::of(&[], it.variable).unfold(halt, frame, &unfolded),
        Err(text) => vec![Row { path: Vec::new(), variable: Variable { text, ..Variable::default() }, is_error: true }],
    })?;
    let named = |(mut rows, code): (Vec<Row>, &String)| {
        rows.iter_mut().take(1).for_each(|it| (it.path, it.variable.name) = (vec![code.clone()], code.clone()));
        rows
    };
    Ok(trees.into_iter().zip(&query.watches).flat_map(named).collect())
}

impl Row {
    fn of(parent: &[String], variable: Variable) -> Self {
        Self { path: parent.iter().chain([&variable.name]).cloned().collect(), variable, is_error: false }
    }

    /// Itself, and then all that is unfolded beneath it.
    fn unfold(self, halt: &Halt, frame: usize, unfolded: &BTreeSet<Vec<String>>) -> Vec<Self> {
        let parts = if unfolded.contains(&self.path) { halt.variables(frame, &self.path) } else { Vec::new() };
        let below: Vec<_> =
            parts.into_iter().flat_map(|it| Self::of(&self.path, it).unfold(halt, frame, unfolded)).collect();
        [self].into_iter().chain(below).collect()
    }
}
