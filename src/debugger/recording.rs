//! A fight as the debugger is given it: stretches, each with the state that it starts from and what was done next.

use std::sync::Arc;

use imbl::Vector;

use crate::session::{Error, Input, Session, Setup, Snapshot};

/// Something that was done to a fight, and can be done again.
#[derive(Clone)]
pub enum Act {
    Input(Input),
    /// What is in no history, such as a command that failed. It counts as one step.
    Other(Arc<Deed>),
}

type Deed = dyn Fn(&mut Session) -> Result<(), Error> + Send + Sync;

#[derive(Clone)]
pub struct Stretch {
    /// None for the one that sets the fight up.
    pub(super) start: Option<Snapshot>,
    pub(super) trace_start: usize,
    pub(super) acts: Vec<Act>,
}

/// A fight at one point of its history.
#[derive(Clone)]
pub struct Bookmark {
    /// Its history is not read.
    pub state: Snapshot,
    pub inputs: usize,
    /// The last of those as it was then, since a span of time grows in place.
    pub last_input: Option<Input>,
    pub trace_end: usize,
}

impl Bookmark {
    pub fn of(session: &Session) -> Self {
        let (inputs, last_input) = (session.history.len(), session.history.last().cloned());
        Self { state: session.snapshot(), inputs, last_input, trace_end: session.trace().end() }
    }

    /// What takes the fight from here to a later point of the same history.
    pub fn inputs_until(&self, end: &Self, history: &Vector<Input>) -> Vec<Input> {
        let as_it_was =
            |index: usize| if index + 1 == end.inputs { end.last_input.as_ref() } else { history.get(index) };
        let resumed = self.last_input.as_ref().zip(self.inputs.checked_sub(1).and_then(as_it_was));
        let later = (self.inputs..end.inputs).filter_map(as_it_was).cloned();
        resumed.and_then(|(part, whole)| rest_of(whole, part)).into_iter().chain(later).collect()
    }
}

/// What is left of a span of time after a part of it.
fn rest_of(whole: &Input, part: &Input) -> Option<Input> {
    let mut rest = Some(whole.clone()).filter(|_| whole != part)?;
    if let (Input::Advance { max_steps: Some(left), .. }, Input::Advance { max_steps: Some(done), .. }) =
        (&mut rest, part)
    {
        *left = left.saturating_sub(*done);
    }
    Some(rest)
}

impl Stretch {
    pub fn opening(setup: Arc<Setup>, seed: u64) -> Self {
        let begin = Act::Other(Arc::new(move |session| session.begin(&setup, seed)));
        Self { start: None, trace_start: 0, acts: vec![begin] }
    }

    pub fn between(start: &Bookmark, end: &Bookmark, history: &Vector<Input>) -> Self {
        Self::new(start, start.inputs_until(end, history).into_iter().map(Act::Input).collect())
    }

    /// Whether time passes in it, and nothing else is done.
    #[cfg(feature = "window")]
    pub fn is_span_of_time(&self) -> bool {
        matches!(self.acts[..], [Act::Input(Input::Advance { .. })])
    }

    pub fn new(start: &Bookmark, acts: Vec<Act>) -> Self {
        Self { start: Some(start.state.clone()), trace_start: start.trace_end, acts }
    }
}
