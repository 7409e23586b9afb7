//! Moving through a recorded fight, and telling the editor where that stops.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use emmy_dap_types::events::{Event, ExitedEventBody, StoppedEventBody};
use emmy_dap_types::types::{OutputEventCategory, StoppedEventReason};

use super::adapter::{Adapter, THREAD};
use super::wire::Output;
use crate::content::Problem;
use crate::debugger::{Cause, Debugger, Motion, Place, Scan, Search, StepId};
use crate::session::Error;

/// How long it runs before it looks for a request.
const MOMENT: Duration = Duration::from_millis(30);
const ENDLESS: &str = "This loop never ends, so it is paused on an early pass";

#[derive(Clone, Copy)]
pub enum Order {
    Continue,
    Reverse,
    Step(Motion),
    Pause,
    Terminate,
}

pub struct Fight {
    pub debugger: Debugger,
    /// Where it is stopped, or else where it goes on from.
    pub place: Place,
    pub is_stopped: bool,
    /// The lines that have yet to be printed, each with its index in the trace.
    log: VecDeque<(usize, String)>,
    problems: Vec<Problem>,
}

impl Fight {
    pub fn is_running(&self) -> bool {
        !self.is_stopped
    }
}

/// Prints the log's lines that come before an index of the trace. Stepping back does not print them again.
fn print_log(log: &mut VecDeque<(usize, String)>, trace_end: usize, output: &mut Output) {
    while let Some((_, text)) = log.pop_front_if(|(index, _)| *index < trace_end) {
        output.say(OutputEventCategory::Stdout, &text);
    }
}

impl Adapter {
    pub fn stopped(&mut self) -> Result<&mut Fight, String> {
        self.fight.as_mut().filter(|it| it.is_stopped).ok_or("the fight is not stopped".into())
    }

    pub fn run_for_a_moment(&mut self) {
        let result = if self.fight.is_some() { self.run_on(None) } else { self.begin() };
        self.give_up_on(result);
    }

    pub fn obey(&mut self, order: Order) {
        let result = match order {
            Order::Continue => {
                self.fight.iter_mut().for_each(|it| (it.place, it.is_stopped) = (it.place.next(), false));
                Ok(())
            }
            Order::Reverse => self.run_back(),
            Order::Step(motion) => self.step(motion),
            Order::Pause => self.pause(),
            Order::Terminate => {
                self.plans.clear();
                self.fight = None;
                self.output.event(Event::Terminated(None));
                Ok(())
            }
        };
        self.give_up_on(result);
    }

    fn give_up_on(&mut self, result: Result<(), Error>) {
        if let Err(error) = result {
            self.output.say(OutputEventCategory::Stderr, &error.to_string());
            (self.has_failed, self.fight) = (true, None);
            self.plans.clear();
            self.finish();
        }
    }

    /// Records the next scenario.
    fn begin(&mut self) -> Result<(), Error> {
        let Some(plan) = self.plans.pop_front() else { return Ok(()) };
        self.output.say(OutputEventCategory::Console, &format!("Playing {}", plan.name));
        let recording = plan.record()?;
        let mut debugger = Debugger::new(plan.content, recording.stretches.into())?;
        debugger.steps_everywhere = self.launch.step_through_core;
        let wants_entry = std::mem::take(&mut self.launch.stop_on_entry) && !self.never_stops;
        let entry = if wants_entry { debugger.first_stop(StepId::default())? } else { None };
        let (log, problems) = (recording.log.into(), recording.problems);
        self.fight = Some(Fight { debugger, place: Place::default(), is_stopped: false, log, problems });
        entry.map_or(Ok(()), |place| self.stop_at(place, StoppedEventReason::Entry, None, None))
    }

    /// Runs up to a breakpoint. With a `goal` it stops there at the latest, and otherwise it yields after a moment.
    fn run_on(&mut self, goal: Option<Place>) -> Result<(), Error> {
        let Some(Fight { debugger, place, log, .. }) = &mut self.fight else { return Ok(()) };
        let (ids, breakpoints) = self.sources.breakpoints_in(debugger.scripts(), &self.root);
        let (deadline, output) = (Instant::now() + MOMENT, &mut self.output);
        let mut search = Search {
            breakpoints: &breakpoints,
            stops_at_errors: self.stops_at_errors,
            should_yield: &|| goal.is_none() && Instant::now() > deadline,
            log: &mut |text, trace_end| {
                print_log(log, trace_end, output);
                output.say(OutputEventCategory::Console, &text);
            },
        };
        let scan = if self.never_stops { None } else { Some(debugger.run_on(*place, goal, &mut search)?) };
        match (scan, goal) {
            (Some(Scan::Stopped(place, cause)), _) => return self.stop_for(place, cause, &ids),
            (Some(Scan::Yielded(step)), _) => *place = Place::start_of(step),
            (_, Some(goal)) => return self.stop_at(goal, StoppedEventReason::Step, None, None),
            (_, None) => self.finish(),
        }
        Ok(())
    }

    /// With no breakpoint behind it, it goes to the first line.
    fn run_back(&mut self) -> Result<(), Error> {
        let Some(Fight { debugger, place, .. }) = &mut self.fight else { return Ok(()) };
        let (ids, breakpoints) = self.sources.breakpoints_in(debugger.scripts(), &self.root);
        let search =
            Search { breakpoints: &breakpoints, stops_at_errors: false, should_yield: &|| false, log: &mut |_, _| () };
        match debugger.run_back(*place, &search)? {
            Some((place, cause)) => self.stop_for(place, cause, &ids),
            None => {
                let first = debugger.first_stop(StepId::default())?.map_or(*place, |it| it.min(*place));
                self.stop_at(first, StoppedEventReason::Entry, None, None)
            }
        }
    }

    fn step(&mut self, motion: Motion) -> Result<(), Error> {
        let Some(fight) = &mut self.fight else { return Ok(()) };
        let (from, goal) = (fight.place, fight.debugger.step(fight.place, motion)?);
        if motion == Motion::Back {
            return self.stop_at(goal.unwrap_or(from), StoppedEventReason::Step, None, None);
        }
        (fight.place, fight.is_stopped) = (from.next(), false);
        self.run_on(goal)
    }

    fn pause(&mut self) -> Result<(), Error> {
        if self.fight.is_none() && self.is_running() {
            self.begin()?;
        }
        let Some(Fight { debugger, place, is_stopped, .. }) = &mut self.fight else { return Ok(()) };
        let next = match place.line.checked_sub(1) {
            _ if *is_stopped => Some(*place),
            Some(line) => debugger.step(Place { line, ..*place }, Motion::Into)?,
            None => debugger.first_stop(place.step)?,
        };
        next.map_or(Ok(()), |place| self.stop_at(place, StoppedEventReason::Pause, None, None))
    }

    fn stop_for(&mut self, place: Place, cause: Cause, ids: &[i64]) -> Result<(), Error> {
        match cause {
            Cause::Breakpoint(index, error) => {
                let text = error.map(|error| format!("This breakpoint's condition failed: {error}"));
                text.iter().for_each(|text| self.output.say(OutputEventCategory::Stderr, text));
                self.stop_at(place, StoppedEventReason::Breakpoint, text, ids.get(index).copied())
            }
            Cause::Endless => self.stop_at(place, StoppedEventReason::Pause, Some(ENDLESS.into()), None),
            Cause::Error => {
                let failure = self.fight.as_mut().map_or(Ok(None), |it| it.debugger.failure_at(place))?;
                self.stop_at(place, StoppedEventReason::Exception, failure.map(|it| it.message), None)
            }
        }
    }

    fn stop_at(
        &mut self,
        place: Place,
        reason: StoppedEventReason,
        text: Option<String>,
        breakpoint: Option<i64>,
    ) -> Result<(), Error> {
        let Some(fight) = &mut self.fight else { return Ok(()) };
        (fight.place, fight.is_stopped) = (place, true);
        self.references.clear();
        print_log(&mut fight.log, fight.debugger.trace_end_at(place)?, &mut self.output);
        self.output.event(Event::Stopped(StoppedEventBody {
            reason,
            description: text.clone(),
            thread_id: Some(THREAD),
            preserve_focus_hint: None,
            text,
            all_threads_stopped: Some(true),
            hit_breakpoint_ids: breakpoint.map(|id| vec![id]),
        }));
        Ok(())
    }

    /// Ends one scenario and, after the last, the whole run.
    fn finish(&mut self) {
        if let Some(Fight { mut log, problems, .. }) = self.fight.take() {
            print_log(&mut log, usize::MAX, &mut self.output);
            problems.iter().for_each(|it| self.output.say(OutputEventCategory::Stderr, &it.to_string()));
            self.has_failed |= !problems.is_empty();
        }
        if self.plans.is_empty() {
            self.output.event(Event::Exited(ExitedEventBody { exit_code: self.has_failed.into() }));
            self.output.event(Event::Terminated(None));
        }
    }
}
