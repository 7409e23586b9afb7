//! Runs any step of a recording again, in a session of its own.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use mlua::Table;

use super::hook::{Hears, Hook, Listener};
use super::{Act, Scripts, StepId, Stretch};
use crate::content::{Content, Problem};
use crate::script::Trace;
use crate::session::{Error, Input, Session, Snapshot, Until};
use crate::world::{EntityId, Tick};

/// The state between two steps.
#[derive(Clone)]
pub struct Cursor {
    pub state: Snapshot,
    pub trace_end: usize,
    act: usize,
    /// How many steps of that act have been taken, if it is a span of time.
    steps_taken: usize,
}

/// How one step went.
pub struct Outcome {
    pub after: Cursor,
    pub failure: Option<Problem>,
    /// Whose timer or brain it was. None for a command.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window explains turns"))]
    pub doer: Option<Doer>,
    /// Each entry that it added to the trace, with its index.
    #[cfg(feature = "window")]
    pub entries: Vec<(usize, super::finding::EntrySort)>,
}

#[derive(Clone)]
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window explains turns"))]
pub struct Doer {
    pub entity: EntityId,
    /// None if its brain was thinking.
    pub timer: Option<String>,
}

/// The Lua halves of the debugger, loaded into one VM.
#[derive(Clone)]
pub struct Tools {
    pub hook: Rc<Hook>,
    pub inspect: Table,
    pub reasons: Table,
}

/// The steps of one stretch that have been run so far.
struct Known {
    stretch: usize,
    first: Cursor,
    outcomes: Vec<Outcome>,
}

pub struct Replay {
    pub session: Session,
    pub scripts: Arc<Scripts>,
    pub stretches: Arc<[Stretch]>,
    pub tools: Tools,
    /// Set once an expression may have changed a script's file-level locals.
    pub is_tainted: bool,
    known: Option<Known>,
    interrupt: Arc<AtomicBool>,
}

impl Replay {
    pub fn new(content: Arc<Content>, stretches: Arc<[Stretch]>) -> Result<Self, Error> {
        let scripts = Arc::new(Scripts::of_ruleset(&content));
        let (session, tools) = start(content, &scripts)?;
        Ok(Self { session, scripts, stretches, tools, is_tainted: false, known: None, interrupt: Arc::default() })
    }

    #[cfg(feature = "window")]
    pub fn load(&mut self, stretches: Arc<[Stretch]>) {
        (self.stretches, self.known) = (stretches, None);
    }

    pub fn set_interrupt(&mut self, flag: Arc<AtomicBool>) {
        self.session.set_interrupt(Some(flag.clone()));
        self.interrupt = flag;
    }

    /// Loads the scripts again if an expression may have changed them.
    pub fn cleanse(&mut self) -> Result<(), Error> {
        if self.is_tainted {
            (self.session, self.tools) = start(self.session.content().clone(), &self.scripts)?;
            self.is_tainted = false;
            self.set_interrupt(self.interrupt.clone());
        }
        Ok(())
    }

    /// The first step that there is, counting from one that may lie beyond the end of its stretch.
    pub fn step_from(&mut self, mut step: StepId) -> Result<Option<StepId>, Error> {
        while step.stretch < self.stretches.len() {
            if self.outcome(step)?.is_some() {
                return Ok(Some(step));
            }
            step = StepId { stretch: step.stretch + 1, index: 0 };
        }
        Ok(None)
    }

    pub fn step_before(&mut self, step: StepId) -> Result<Option<StepId>, Error> {
        for stretch in (0..self.stretches.len().min(step.stretch.saturating_add(1))).rev() {
            let most = if stretch == step.stretch { step.index } else { usize::MAX };
            if let Some(index) = self.run_up_to(stretch, most)?.outcomes.len().min(most).checked_sub(1) {
                return Ok(Some(StepId { stretch, index }));
            }
        }
        Ok(None)
    }

    pub fn outcome(&mut self, step: StepId) -> Result<Option<&Outcome>, Error> {
        Ok(self.run_up_to(step.stretch, step.index.saturating_add(1))?.outcomes.get(step.index))
    }

    /// The state just before a step.
    pub fn cursor(&mut self, step: StepId) -> Result<Cursor, Error> {
        let known = self.run_up_to(step.stretch, step.index)?;
        let earlier = step.index.checked_sub(1).map(|index| known.outcomes.get(index).map(|it| &it.after));
        earlier.unwrap_or(Some(&known.first)).cloned().ok_or_else(gone)
    }

    /// Runs a step with a listener, and gives back what `reasons.lua` noted of it.
    pub fn listen_to(&mut self, step: StepId, hears: Hears, listener: Listener) -> Result<Table, Error> {
        let cursor = self.cursor(step)?;
        self.tools.hook.start(self.session.vm().lua(), hears, listener);
        let ran = self.run(step.stretch, cursor);
        self.tools.hook.stop(self.session.vm().lua());
        ran?.map(|(_, notes)| notes).ok_or_else(gone)
    }

    /// Runs as many of a stretch's steps as it has, up to a count.
    fn run_up_to(&mut self, stretch: usize, count: usize) -> Result<&Known, Error> {
        let mut known = match self.known.take().filter(|it| it.stretch == stretch) {
            Some(known) => known,
            None => Known { stretch, first: self.first_cursor(stretch)?, outcomes: Vec::new() },
        };
        while known.outcomes.len() < count {
            self.cleanse()?;
            let cursor = known.outcomes.last().map_or(&known.first, |it| &it.after).clone();
            let Some((outcome, _)) = self.run(stretch, cursor)? else { break };
            known.outcomes.push(outcome);
        }
        Ok(self.known.insert(known))
    }

    /// The stretch may have been played under other content, so its state is brought up to date.
    fn first_cursor(&mut self, stretch: usize) -> Result<Cursor, Error> {
        let Stretch { start, trace_start, .. } = self.stretches.get(stretch).ok_or_else(gone)?.clone();
        match start {
            Some(state) => drop(self.session.adopt(&state)?),
            None => self.session.restore(&Snapshot::of(Default::default())),
        }
        self.session.history.clear();
        Ok(Cursor { state: self.session.snapshot(), trace_end: trace_start, act: 0, steps_taken: 0 })
    }

    /// Runs the step that follows a cursor, if the stretch has one.
    fn run(&mut self, stretch: usize, from: Cursor) -> Result<Option<(Outcome, Table)>, Error> {
        let Cursor { state, trace_end, mut act, mut steps_taken } = from;
        let (session, stretches) = (&mut self.session, self.stretches.clone());
        session.restore(&state);
        *session.trace_mut() = Trace::starting_at(trace_end);
        while let Some(current) = stretches[stretch].acts.get(act) {
            let returns = session.world().returns;
            let (result, span) = match current {
                Act::Input(Input::Advance { max_steps: Some(most), .. }) if steps_taken >= *most => {
                    (Ok(()), Some(None))
                }
                Act::Input(Input::Advance { until, held, .. }) => {
                    let one_step = Input::Advance { until: *until, held: held.clone(), max_steps: Some(1) };
                    (session.apply(one_step), Some(Some(*until)))
                }
                Act::Input(input) => (session.apply(input.clone()), None),
                Act::Other(act) => (act(session), None),
            };
            let notes: Table =
                self.tools.reasons.get::<mlua::Function>("take").and_then(|it| it.call(())).map_err(lost)?;
            if self.interrupt.load(Ordering::Relaxed) {
                return Err(Error::Refused("the debugger was stopped".into()));
            }
            let doer = notes.get("entity").ok().map(|entity| Doer { entity, timer: notes.get("timer").ok() });
            if span.is_some() && doer.is_none() {
                (act, steps_taken) = (act + 1, 0);
                continue;
            }
            let runs_past_a_return = matches!(span, Some(Some(Until::Outcome(_) | Until::Ready(Tick::MAX))));
            let goes_on =
                span.is_some() && result.is_ok() && (runs_past_a_return || session.world().returns == returns);
            (act, steps_taken) = if goes_on { (act, steps_taken + 1) } else { (act + 1, 0) };
            session.history.clear();
            let outcome = Outcome {
                after: Cursor { state: session.snapshot(), trace_end: session.trace().end(), act, steps_taken },
                failure: if let Err(Error::Script(problem)) = result { Some(problem) } else { None },
                doer,
                #[cfg(feature = "window")]
                entries: session.trace().since(trace_end).map(|(index, entry)| (index, entry.into())).collect(),
            };
            return Ok(Some((outcome, notes)));
        }
        Ok(None)
    }
}

fn start(content: Arc<Content>, scripts: &Arc<Scripts>) -> Result<(Session, Tools), Error> {
    let session = Session::empty(content, true)?;
    let (vm, hook) = (session.vm(), Hook::new(session.vm().insight(), scripts.clone()));
    let load = || -> mlua::Result<Tools> {
        let callbacks = hook.callbacks(vm.lua())?;
        let resumers: Table = vm.run_tool("debugger/follow", include_str!("follow.lua"), &callbacks)?;
        let inspect = vm.run_tool("debugger/inspect", include_str!("inspect.lua"), resumers)?;
        let reasons = vm.run_tool("debugger/reasons", include_str!("reasons.lua"), &callbacks)?;
        Ok(Tools { hook: hook.clone(), inspect, reasons })
    };
    let tools = load().map_err(lost)?;
    Ok((session, tools))
}

pub fn gone() -> Error {
    Error::Refused("under the files as they are now, that no longer happens".into())
}

fn lost(error: mlua::Error) -> Error {
    Error::Refused(format!("the debugger cannot follow the scripts: {error}"))
}
