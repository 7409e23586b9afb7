//! Letting time pass without holding up the window. When a brain is slow to look ahead, the whole input is undone and
//! played on the understudy instead, so the fight and its history come out just as they would have.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::worker::Errand;
use super::{Fight, Workbench};
use crate::content::Problem;
use crate::script::Trace;
use crate::session::{Error, Session, Snapshot};

/// How long a frame waits for a brain.
const PATIENCE: Duration = Duration::from_millis(8);

/// What comes of an act: the problems that did not stop it, or the error that did.
pub type Acted = Result<Vec<Problem>, Error>;
/// Something to do to a fight, in which brains may think.
pub type Act = Arc<dyn Fn(&mut Session) -> Acted + Send + Sync>;

/// Tells one state of the workbench's fight from any other.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    fight: usize,
    revision: u64,
    position: usize,
    content: usize,
}

pub struct Thinking {
    moment: Moment,
    act: Act,
    errand: Errand<(Acted, Snapshot, Trace)>,
}

impl Workbench {
    pub(super) fn moment(&self) -> Option<Moment> {
        let Fight { session, timeline, .. } = self.fight.as_ref()?;
        let (revision, content) = (session.revision, Arc::as_ptr(session.content()).addr());
        Some(Moment { fight: self.starts, revision, position: timeline.position(), content })
    }

    /// Whether time has to stand still, for a brain or for the debugger.
    pub fn is_waiting(&self) -> bool {
        self.is_awaiting_brain() || self.is_held_by_debugger()
    }

    pub(super) fn is_awaiting_brain(&self) -> bool {
        self.thinking.as_ref().is_some_and(|it| Some(it.moment) == self.moment())
    }

    /// Lets time pass, now or in the background. A script's failure is dealt with as [`Self::attempt`] does.
    pub fn pass_time(&mut self, pass: impl Fn(&mut Session) -> Result<(), Error> + Send + Sync + 'static) -> Acted {
        if self.is_held_by_debugger() { Ok(Vec::new()) } else { self.pass_time_regardless(pass) }
    }

    /// Even while the debugger holds the fight.
    pub(super) fn pass_time_regardless(
        &mut self,
        pass: impl Fn(&mut Session) -> Result<(), Error> + Send + Sync + 'static,
    ) -> Acted {
        let act: Act = Arc::new(move |session| pass(session).map(|()| Vec::new()));
        let acted = if self.is_awaiting_brain() { None } else { self.act_or_delegate(act.clone()) };
        acted.unwrap_or(Ok(Vec::new())).inspect_err(|error| self.note_failure(error, move |session| act(session)))
    }

    /// Answers the waiting question. That runs a brain's turn again, which may be slow.
    pub fn answer(&mut self, option: String) -> Acted {
        self.comparison = None;
        self.fight.iter_mut().for_each(|fight| fight.is_played = true);
        self.pass_time_regardless(move |session| session.answer(&option))
    }

    /// Gives nothing if it has been left to the understudy.
    pub(super) fn act_or_delegate(&mut self, act: Act) -> Option<Acted> {
        let Fight { session, timeline, .. } = self.fight.as_mut()?;
        let acted = timeline.record(session, |session| session.unless_slow(Instant::now() + PATIENCE, &*act));
        if acted.is_none() {
            let own = act.clone();
            let work = move |copy: &mut Session| (own(copy), copy.snapshot(), std::mem::take(&mut *copy.trace_mut()));
            let errand = self.understudy.send(session, self.wake.clone(), work);
            self.thinking = Some(Thinking { moment: self.moment()?, act, errand });
        }
        acted
    }

    /// Takes up what the understudy has finished, if it has. Work on a state that the fight has left is dropped.
    pub fn poll_thinking(&mut self) -> Option<Acted> {
        if !self.is_awaiting_brain() {
            self.thinking.take()?;
            self.abandon_playthrough();
            return Some(Ok(Vec::new()));
        }
        let answer = self.thinking.as_ref()?.errand.poll()?;
        let (act, Fight { session, timeline, .. }) = (self.thinking.take()?.act, self.fight.as_mut()?);
        let acted = answer.and_then(|(acted, state, trace)| {
            timeline.record(session, |session| session.catch_up(&state, trace));
            acted
        });
        if self.playthrough.is_some() {
            self.resume_playthrough(acted);
            return Some(Ok(Vec::new()));
        }
        Some(acted.inspect_err(|error| self.note_failure(error, move |session| act(session))))
    }
}
