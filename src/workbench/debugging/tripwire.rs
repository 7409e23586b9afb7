//! Breakpoints in the fight that is being played. The fight itself runs at full speed. While there are breakpoints, the
//! debugger replays whatever has just happened, and no more time passes until it has.

use super::desk::{Desk, Subject};
use super::{Goal, recording};
use crate::debugger::{Act, Bookmark, Cause, Place, StepId, Stretch};
use crate::session::Input;
use crate::workbench::Workbench;
use crate::workbench::thinking::Moment;
use crate::workbench::worker::Errand;

/// A state of the fight, and how many of the timeline's marks came before it.
#[derive(Clone)]
struct Point {
    moment: Moment,
    bookmark: Bookmark,
    marks: usize,
}

/// A search that is under way.
struct Check {
    subject: Subject,
    end: Point,
    errand: Errand<Option<(Place, Cause)>>,
}

#[derive(Default)]
pub struct Tripwire {
    /// How far the fight has been searched. None if not even its opening has.
    checked: Option<Point>,
    check: Option<Check>,
    /// A command that has just been refused, whose `check` may have a breakpoint.
    refused: Option<Act>,
    /// The steps up to a breakpoint are being played again, and must not trip it twice.
    is_retaking: bool,
}

impl Workbench {
    /// Whether the fight has to wait for the debugger.
    pub(in crate::workbench) fn is_held_by_debugger(&self) -> bool {
        let Tripwire { checked, check, refused, .. } = &self.debugging.tripwire;
        // A refused command leaves the fight at the same moment.
        let is_unchecked =
            || refused.is_some() || check.is_some() || checked.as_ref().map(|it| it.moment) != self.moment();
        self.debugging.is_open || (!self.debugging.breakpoints.is_empty() && is_unchecked())
    }

    pub(in crate::workbench) fn note_refusal(&mut self, act: Act) {
        self.debugging.tripwire.refused = Some(act);
    }

    /// Nothing that has happened so far will trip a breakpoint.
    pub(in crate::workbench) fn pass_over_history(&mut self) {
        self.debugging.tripwire = Tripwire { checked: self.present(), ..Tripwire::default() };
    }

    /// A fight has begun, and all of it may trip a breakpoint.
    pub(in crate::workbench) fn watch_from_start(&mut self) {
        self.debugging.tripwire = Tripwire::default();
    }

    /// Says whether a search has ended.
    pub(super) fn watch_for_breakpoints(&mut self) -> bool {
        let (moment, tripwire) = (self.moment(), &mut self.debugging.tripwire);
        let has_news = tripwire.checked.as_ref().map(|it| it.moment) != moment || tripwire.refused.is_some();
        if self.debugging.breakpoints.is_empty() || tripwire.is_retaking {
            if (has_news || tripwire.is_retaking) && !self.is_awaiting_brain() {
                self.pass_over_history();
            }
        } else if self.debugging.is_open {
            tripwire.check = None;
        } else if let Some(check) = tripwire.check.take() {
            match check.errand.poll() {
                None => tripwire.check = Some(check),
                Some(Ok(Some((place, cause)))) => {
                    self.stop_at(check, place, cause);
                    return true;
                }
                Some(_) => {
                    tripwire.checked = Some(check.end);
                    self.watch_for_breakpoints();
                    return true;
                }
            }
        } else if has_news {
            self.debugging.tripwire.check = self.start_check();
        }
        false
    }

    fn present(&self) -> Option<Point> {
        let fight = self.fight.as_ref()?;
        Some(Point {
            moment: self.moment()?,
            bookmark: Bookmark::of(&fight.session),
            marks: recording::marks_so_far(fight),
        })
    }

    fn start_check(&mut self) -> Option<Check> {
        let (end, fight, debugging) = (self.present()?, self.fight.as_ref()?, &mut self.debugging);
        let mut stretches = match &debugging.tripwire.checked {
            Some(start) => recording::since(fight, start.marks, &start.bookmark),
            None => recording::of(fight),
        };
        stretches.extend(debugging.tripwire.refused.take().map(|act| Stretch::new(&end.bookmark, vec![act])));
        let subject = Subject { content: fight.session.content().clone(), stretches: stretches.into() };
        let (own, breakpoints) = (subject.clone(), debugging.breakpoints.clone());
        let errand = debugging.worker.send(self.wake.clone(), move |kept, stop| {
            Desk::take_up(kept, &own, stop)?.search(Place::default(), None, &breakpoints)
        });
        Some(Check { subject, end, errand })
    }

    /// Opens the debugger, on a recording that also has all that came before the part which was searched.
    fn stop_at(&mut self, Check { subject, end, .. }: Check, mut place: Place, cause: Cause) {
        let start = self.debugging.tripwire.checked.replace(end.clone());
        let Some(fight) = &self.fight else { return };
        let mut stretches = start.as_ref().map_or_else(Vec::new, |it| recording::until(fight, it.marks, &it.bookmark));
        let is_in_span = subject.stretches[place.step.stretch].is_span_of_time();
        match start.filter(|_| is_in_span).and_then(|start| self.take_back(&start, &end, place.step.index + 1)) {
            Some(shortened) => {
                place.step = StepId { stretch: stretches.len(), ..place.step };
                stretches.push(shortened);
            }
            None => {
                place.step.stretch += stretches.len();
                stretches.extend_from_slice(&subject.stretches);
            }
        }
        self.open_moment(Subject { stretches: stretches.into(), ..subject }, Goal::Hit(place, cause));
    }

    /// If only a span of time has passed since `start`, plays just its first steps instead, and gives those. So the
    /// fight stands at the turn or timer that hit the breakpoint, and not at the end of the span.
    fn take_back(&mut self, start: &Point, end: &Point, steps: usize) -> Option<Stretch> {
        let is_untouched = self.moment() == Some(end.moment) && !self.is_awaiting_brain() && self.playthrough.is_none();
        let session = &mut self.fight.as_mut().filter(|_| is_untouched)?.session;
        let [Input::Advance { until, held, .. }] = &start.bookmark.inputs_until(&end.bookmark, &session.history)[..]
        else {
            return None;
        };
        let shorter = Input::Advance { until: *until, held: held.clone(), max_steps: Some(steps) };
        session.restore(&start.bookmark.state);
        session.trace_mut().truncate(start.bookmark.trace_end);
        self.debugging.tripwire.is_retaking = true;
        let input = shorter.clone();
        // These steps have just gone well.
        let _ = self.pass_time_regardless(move |session| session.apply(input.clone()));
        Some(Stretch::new(&start.bookmark, vec![Act::Input(shorter)]))
    }
}
