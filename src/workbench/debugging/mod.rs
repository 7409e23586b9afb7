//! The debugger's part of the workbench. All its work is done on other threads, on copies of the fight.

mod desk;
mod marks;
mod recording;
mod sighting;
mod tripwire;

use std::collections::VecDeque;
use std::sync::Arc;

pub use desk::Goal;
pub use sighting::{Query, Row, Sighting};

use super::worker::{Errand, Worker};
use super::{Notice, Workbench};
use crate::content::{Content, Problem};
use crate::debugger::{Act, Bookmark, Breakpoint, EntryKey, Scripts, Stretch, Turn};
use crate::session::Error;
use crate::world::EntityId;
use desk::{Desk, Reply, Subject};

#[derive(Default)]
pub struct Debugging {
    /// While it is open, no time passes in the fight.
    pub is_open: bool,
    pub breakpoints: Vec<Breakpoint>,
    pub query: Query,
    /// The moment that is open, if one is.
    pub sighting: Option<Sighting>,
    /// Why the last request led nowhere.
    pub remark: Option<String>,
    pub marks: marks::Marks,
    pub inquiry: Option<Inquiry>,
    /// The scripts that are shown, and the content that they are from.
    scripts: Option<(Arc<Content>, Arc<Scripts>)>,
    /// What the open moment is in.
    subject: Option<Subject>,
    /// Each script error that is among the problems, and a recording that ends in it.
    failures: Vec<(Problem, Subject)>,
    tripwire: tripwire::Tripwire,
    worker: Worker<Desk>,
    errands: VecDeque<Errand<Reply>>,
}

/// "Why did it do that?", asked about one actor.
pub struct Inquiry {
    pub actor: EntityId,
    /// How many turns were asked for.
    pub count: usize,
    /// Newest first. None until the answer has come.
    pub answer: Option<Result<Vec<Turn>, String>>,
    subject: Subject,
    errand: Errand<Vec<Turn>>,
}

impl Debugging {
    pub fn scripts(&self) -> Option<&Arc<Scripts>> {
        self.scripts.as_ref().map(|(_, scripts)| scripts)
    }

    pub fn content(&self) -> Option<&Content> {
        self.scripts.as_ref().map(|(content, _)| &**content)
    }

    pub fn is_busy(&self) -> bool {
        !self.errands.is_empty() || self.is_inquiring()
    }

    pub fn can_open(&self, problem: &Problem) -> bool {
        self.failures.iter().any(|(known, _)| known.repeats(problem))
    }

    /// Sets a breakpoint on a line, or on the next that has code, or takes away the one that is there.
    pub fn toggle_breakpoint(&mut self, path: &str, line: usize) {
        let Some(script) = self.scripts().and_then(|it| it.get(path)) else { return };
        let is_at = |line: usize| move |it: &Breakpoint| it.file.path == path && it.line == line;
        let line = if self.breakpoints.iter().any(is_at(line)) { Some(line) } else { script.code_from(line) };
        let (Some(line), file) = (line, script.file.clone()) else { return };
        match self.breakpoints.iter().position(is_at(line)) {
            Some(index) => drop(self.breakpoints.remove(index)),
            None => self.breakpoints.push(Breakpoint { file, line, condition: String::new(), message: None }),
        }
    }

    /// Drops the work that is under way, and stays at the moment that is shown.
    pub fn stop_looking(&mut self) {
        self.errands.clear();
    }

    pub fn close(&mut self) {
        self.leave_moment();
        self.is_open = false;
    }

    fn is_inquiring(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| it.answer.is_none())
    }

    fn leave_moment(&mut self) {
        (self.sighting, self.subject, self.remark) = (None, None, None);
        self.errands.clear();
    }

    fn show_scripts_of(&mut self, content: &Arc<Content>) {
        if !self.scripts.as_ref().is_some_and(|(shown, _)| Arc::ptr_eq(shown, content)) {
            let scripts = Arc::new(Scripts::of_ruleset(content));
            self.breakpoints.iter_mut().for_each(|it| it.follow(&scripts));
            self.scripts = Some((content.clone(), scripts));
        }
    }
}

impl Workbench {
    /// Opens the moment at which an entry of the trace was made.
    pub fn debug_entry(&mut self, index: usize) {
        let (Some(subject), Some(session)) = (self.subject(), self.session()) else { return };
        let key = EntryKey::of(index, &session.trace(), &subject.stretches);
        match key {
            Ok(key) => self.open_moment(subject, Goal::Entry(key)),
            Err(error) => self.decline_to_debug(error),
        }
    }

    /// Opens the moment of a script's error.
    pub fn debug_failure(&mut self, problem: &Problem) {
        if let Some((_, subject)) = self.debugging.failures.iter().find(|(known, _)| known.repeats(problem)) {
            self.open_moment(subject.clone(), Goal::Failure);
        }
    }

    /// Moves on from the open moment. With none open, it looks in the last inquiry's recording or else in the fight.
    pub fn debug(&mut self, goal: Goal) {
        let inquired = self.debugging.inquiry.as_ref().filter(|_| matches!(goal, Goal::At(_))).map(|it| &it.subject);
        match (self.debugging.subject.clone(), inquired) {
            (Some(subject), _) => self.send_to_desk(subject, goal),
            (None, Some(subject)) => self.open_moment(subject.clone(), goal),
            (None, None) => match goal {
                Goal::Change(_) => {
                    self.subject().into_iter().zip([goal]).for_each(|(it, goal)| self.open_moment(it, goal))
                }
                Goal::Continue => self.debugging.close(),
                _ => {}
            },
        }
    }

    /// Asks what an actor's brain tried on its latest turns.
    pub fn inquire(&mut self, actor: EntityId, count: usize) {
        let Some(subject) = self.subject() else { return };
        let own = subject.clone();
        let errand = self.debugging.worker.send(self.wake.clone(), move |kept, stop| {
            Desk::take_up(kept, &own, stop)?.debugger.turns_of(actor, count)
        });
        self.debugging.inquiry = Some(Inquiry { actor, count, answer: None, subject, errand });
    }

    /// Takes up what the debugger's threads have finished. Says whether there was anything.
    pub fn poll_debugger(&mut self) -> bool {
        let debugging = &mut self.debugging;
        let (errands, was_inquiring) = (debugging.errands.len(), debugging.is_inquiring());
        while let Some(reply) = debugging.errands.front().and_then(Errand::poll) {
            debugging.errands.pop_front();
            match reply {
                Ok(Reply::Sighting(sighting)) => {
                    debugging.query.frame = Some(sighting.frame).filter(|_| debugging.errands.is_empty());
                    (debugging.sighting, debugging.remark) = (Some(*sighting), None);
                }
                Ok(Reply::Finished) => debugging.close(),
                Err(error) => {
                    debugging.remark = Some(error.summary());
                    debugging.subject.take_if(|_| debugging.sighting.is_none() && debugging.errands.is_empty());
                }
            }
        }
        if let Some(inquiry) = debugging.inquiry.as_mut().filter(|it| it.answer.is_none()) {
            inquiry.answer = inquiry.errand.poll().map(|answer| answer.map_err(Error::summary));
        }
        let has_answers = (errands, was_inquiring) != (debugging.errands.len(), debugging.is_inquiring());
        let running = self.fight.as_ref().map(|it| it.session.content());
        if let Some(content) = debugging.subject.as_ref().map(|it| &it.content).or(running).cloned() {
            debugging.show_scripts_of(&content);
        }
        self.update_marks() | self.watch_for_breakpoints() | has_answers
    }

    /// The fight has taken up new content, so the open moment runs again under it.
    pub(super) fn debug_after_reload(&mut self) {
        self.pass_over_history();
        if let Some((old, session)) = self.debugging.subject.clone().zip(self.session()) {
            self.send_to_desk(Subject { content: session.content().clone(), ..old }, Goal::Stay);
        }
    }

    /// The fight has been rewound, or another has taken its place.
    pub(super) fn debug_after_jump(&mut self) {
        self.debugging.leave_moment();
        self.debugging.inquiry = None;
        self.pass_over_history();
    }

    /// Keeps what it takes to open a script's error: `act`, done to the fight as it stands, raises it again.
    pub(super) fn keep_failure(&mut self, problem: &Problem, act: Act) {
        let Some(fight) = &self.fight else { return };
        let mut stretches = recording::of(fight);
        stretches.push(Stretch::new(&Bookmark::of(&fight.session), vec![act]));
        self.keep_failure_in(problem, fight.session.content().clone(), stretches);
    }

    pub(super) fn keep_failure_in(&mut self, problem: &Problem, content: Arc<Content>, stretches: Vec<Stretch>) {
        let (failures, problems) = (&mut self.debugging.failures, &self.problems);
        failures.retain(|(known, _)| !known.repeats(problem) && problems.iter().any(|it| it.repeats(known)));
        failures.push((problem.clone(), Subject { content, stretches: stretches.into() }));
    }

    /// The fight so far, under the content that it has now.
    fn subject(&self) -> Option<Subject> {
        let fight = self.fight.as_ref()?;
        Some(Subject { content: fight.session.content().clone(), stretches: recording::of(fight).into() })
    }

    fn open_moment(&mut self, subject: Subject, goal: Goal) {
        self.debugging.leave_moment();
        self.debugging.is_open = true;
        self.send_to_desk(subject, goal);
    }

    fn send_to_desk(&mut self, subject: Subject, goal: Goal) {
        let debugging = &mut self.debugging;
        debugging.show_scripts_of(&subject.content);
        debugging.query.frame.take_if(|_| !matches!(goal, Goal::Stay));
        // After work has been dropped, the desk may have got further than what is shown.
        let shown = debugging.sighting.as_ref().filter(|_| debugging.errands.is_empty()).map(|it| it.place);
        let (query, breakpoints) = (debugging.query.clone(), debugging.breakpoints.clone());
        debugging.subject = Some(subject.clone());
        let errand = debugging.worker.send(self.wake.clone(), move |kept, stop| {
            kept.iter_mut().for_each(|desk| desk.place = shown.or(desk.place));
            Desk::take_up(kept, &subject, stop)?.go(goal, &breakpoints, &query)
        });
        debugging.errands.push_back(errand);
    }

    fn decline_to_debug(&mut self, error: Error) {
        self.notice = Some(Notice::Declined(format!("Cannot debug it: {}.", error.summary())));
    }
}
