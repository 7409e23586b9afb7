//! What the debugger's thread keeps, and the moves that it makes.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Query, Sighting};
use crate::content::Content;
use crate::debugger::{Breakpoint, Cause, Condition, Debugger, EntryKey, Motion, Place, Scan, Search, Stretch};
use crate::session::Error;

/// A recording, and the content to run it under.
#[derive(Clone)]
pub struct Subject {
    pub content: Arc<Content>,
    pub stretches: Arc<[Stretch]>,
}

/// Where to go.
#[derive(Clone)]
pub enum Goal {
    Entry(EntryKey),
    /// The error that the recording ends in.
    Failure,
    /// The line that last made this true.
    Change(Condition),
    At(Place),
    /// Where a search has stopped, and why.
    Hit(Place, Cause),
    Step(Motion),
    /// On to the next breakpoint, or else back to the fight.
    Continue,
    /// Back to the last breakpoint.
    Reverse,
    /// The same moment, read again.
    Stay,
}

pub enum Reply {
    Sighting(Box<Sighting>),
    /// No breakpoint lies ahead.
    Finished,
}

pub struct Desk {
    pub debugger: Debugger,
    pub place: Option<Place>,
}

impl std::fmt::Debug for Goal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Goal")
    }
}

impl Desk {
    /// Under other content, its place moves to the one that is most like it.
    pub fn take_up<'a>(
        kept: &'a mut Option<Self>,
        subject: &Subject,
        stop: Arc<AtomicBool>,
    ) -> Result<&'a mut Self, Error> {
        let Subject { content, stretches } = subject.clone();
        let desk = match kept.take() {
            Some(desk) => kept.insert(desk),
            None => kept.insert(Self { debugger: Debugger::new(content.clone(), stretches.clone())?, place: None }),
        };
        desk.debugger.set_interrupt(stop.clone());
        if desk.debugger.load(stretches) {
            desk.place = None;
        }
        if !Arc::ptr_eq(desk.debugger.content(), &content) {
            desk.place = desk.debugger.reload(content, desk.place.take())?;
            desk.debugger.set_interrupt(stop);
        }
        Ok(desk)
    }

    /// The first breakpoint from a place on, up to another.
    pub fn search(
        &mut self,
        from: Place,
        last: Option<Place>,
        breakpoints: &[Breakpoint],
    ) -> Result<Option<(Place, Cause)>, Error> {
        let mut search = Search { breakpoints, stops_at_errors: true, should_yield: &|| false, log: &mut |_, _| () };
        Ok(match self.debugger.run_on(from, last, &mut search)? {
            Scan::Stopped(place, cause) => Some((place, cause)),
            Scan::Yielded(_) | Scan::Ended => None,
        })
    }

    pub fn go(&mut self, goal: Goal, breakpoints: &[Breakpoint], query: &Query) -> Result<Reply, Error> {
        let refuse = |reason: &str| Error::Refused(reason.into());
        let here = self.place.ok_or_else(|| refuse("under the files as they are now, that no longer happens"));
        let (debugger, plainly) = (&mut self.debugger, |place| (place, None));
        debugger.steps_everywhere = query.steps_everywhere;
        let (place, cause) = match goal {
            Goal::Entry(key) => plainly(debugger.find_entry(&key)?),
            Goal::Failure => plainly(debugger.find_failure()?),
            Goal::Change(condition) => plainly(debugger.find_change(&condition)?),
            Goal::At(place) => plainly(place),
            Goal::Hit(place, cause) => (place, Some(cause)),
            Goal::Stay => plainly(here?),
            Goal::Step(Motion::Back) => plainly(
                debugger.step(here?, Motion::Back)?.ok_or_else(|| refuse("none of your scripts ran before this"))?,
            ),
            Goal::Step(motion) => {
                let (here, ended) =
                    (here?, || refuse("none of your scripts has run since; Continue lets the fight go on"));
                let next = debugger.step(here, motion)?.ok_or_else(ended)?;
                let on_the_way =
                    if breakpoints.is_empty() { None } else { self.search(here.next(), Some(next), breakpoints)? };
                on_the_way.map_or(plainly(next), |(place, cause)| (place, Some(cause)))
            }
            Goal::Continue => match here.map(|here| self.search(here.next(), None, breakpoints)) {
                Ok(Ok(Some((place, cause)))) => (place, Some(cause)),
                Ok(Err(error)) => return Err(error),
                Ok(Ok(None)) | Err(_) => return Ok(Reply::Finished),
            },
            Goal::Reverse => {
                let search =
                    Search { breakpoints, stops_at_errors: false, should_yield: &|| false, log: &mut |_, _| () };
                let found =
                    debugger.run_back(here?, &search)?.ok_or_else(|| refuse("no breakpoint was hit before this"))?;
                (found.0, Some(found.1))
            }
        };
        let sighting = Sighting::take(&mut self.debugger, place, cause, query)?;
        self.place = Some(place);
        Ok(Reply::Sighting(Box::new(sighting)))
    }
}
