//! A fight that follows the files on disk, survives whatever is saved there, and can be questioned and rewound.

mod advice;
mod catalog;
mod comparison;
mod debugging;
mod fight;
mod forecast;
mod knob;
mod missing;
mod numerals;
mod odds;
mod pin;
mod playback;
mod record;
mod recording;
mod rewrite;
mod rewrite_cell;
mod succession;
mod thinking;
mod timeline;
mod tuning;
mod understudy;
mod watch;
mod why_not;
mod worker;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use advice::Advice;
pub use catalog::{Article, articles, fill_in_descriptions};
pub use comparison::{Account, Comparison, Verdict};
pub use debugging::{Debugging, Goal, Row, Sighting};
pub use fight::Fight;
pub use forecast::Forecast;
pub use knob::Knob;
pub use record::Record;
pub use recording::Rules;
pub use succession::Departed;
pub use timeline::Timeline;
pub use tuning::Tuning;
pub use watch::Watcher;
pub use why_not::{Finding, why_not};

use crate::content::{Content, Problem, Sources};
use crate::debugger::Act;
use crate::session::{Action, Error, Input, Project, Scenario, Session, Setting};
use crate::world::EntityId;

/// How many earlier versions of the content are kept to fall back on.
const EARLIER_VERSIONS: usize = 4;
/// How long the search among them may go on, when each attempt runs until a limit stops it.
const LONGEST_SEARCH: Duration = Duration::from_millis(500);

/// Called from another thread, when there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What came of a change on disk, or of a request.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The fight now runs on these changed files. The second list is what is no longer defined.
    Reloaded(Vec<String>, Vec<String>),
    /// The scenario's own file changed in mid-fight, which only a restart takes up.
    NeedsRestart,
    /// The fight has begun afresh.
    Started,
    /// The new content does not load.
    Broken,
    /// A script failed. `true` if the fight has gone back to earlier content, on which it does not.
    Failed(bool),
    /// Steps were being played, and have run into the problems.
    Stopped,
    Done(String),
    /// What was asked has not been done, or not all of it.
    Declined(String),
}

/// The fight that a restart begins.
#[derive(Clone, Default)]
pub struct Wanted {
    /// None for the default.
    pub scenario: Option<String>,
    pub settings: Vec<Setting>,
    pub seed: Option<u64>,
}

pub struct Workbench {
    pub root: PathBuf,
    pub project: Arc<Project>,
    pub tuning: Tuning,
    wanted: Wanted,
    /// The files of the wanted scenario's Tiled map, even if that does not load.
    map_paths: Vec<PathBuf>,
    /// The one that the window was opened with.
    seed: Option<u64>,
    pub fight: Option<Fight>,
    pub comparison: Option<Comparison>,
    /// Why what is on disk is not what is running.
    pub problems: Vec<Problem>,
    /// The latest, not yet shown.
    pub notice: Option<Notice>,
    /// Counts the fights begun or loaded, so that a window knows when to forget the last one.
    pub starts: usize,
    /// The played fights that others have replaced, for the window to put on disk.
    pub departed: Vec<Departed>,
    /// The same fights, oldest first, so that a restart can be undone.
    set_aside: Vec<(Fight, Wanted)>,
    /// Oldest first.
    earlier: Vec<Arc<Content>>,
    wake: Wake,
    understudy: understudy::Understudy,
    thinking: Option<thinking::Thinking>,
    playthrough: Option<playback::Playthrough>,
    pub consultation: Option<advice::Consultation>,
    pub debugging: Debugging,
}

impl Workbench {
    pub fn open(root: PathBuf, wanted: Wanted, mut tuning: Tuning, wake: Wake) -> Self {
        let mut sources = Sources::read(Some(&root));
        let overtaken = tuning.lay_over(&mut sources);
        let mut workbench = Self {
            project: Arc::new(Project::of_sources(Some(root.clone()), sources)),
            root,
            tuning,
            departed: Vec::new(),
            set_aside: Vec::new(),
            seed: wanted.seed,
            wanted,
            map_paths: Vec::new(),
            fight: None,
            comparison: None,
            problems: Vec::new(),
            notice: None,
            starts: 0,
            earlier: Vec::new(),
            wake,
            understudy: Default::default(),
            thinking: None,
            playthrough: None,
            consultation: None,
            debugging: Debugging::default(),
        };
        workbench.restart();
        workbench.notice = overtaken_notice(&overtaken);
        workbench
    }

    pub fn session(&self) -> Option<&Session> {
        self.fight.as_ref().map(|fight| &fight.session)
    }

    pub fn player(&self) -> Option<EntityId> {
        self.session()?.player()
    }

    /// Reads the files again and, if any changed, has the fight take them up. Says whether any did.
    pub fn refresh(&mut self) -> bool {
        let mut sources = Sources::read(Some(&self.root));
        let overtaken = self.tuning.lay_over(&mut sources);
        let project = Arc::new(self.project.with_sources(sources));
        let previous = std::mem::replace(&mut self.project, project);
        let is_same_content = self.project.library.sources.is_same_as(&previous.library.sources);
        let scenario = self.find_scenario();
        let (new, old) = (scenario.as_ref().ok(), self.fight.as_ref().map(|it| &it.scenario));
        let [written, was_written] = [new, old].map(|it| it.map(|it| (it.file(), &it.imported)));
        let [drawn, was_drawn] = [new, old].map(|it| it?.tiled.as_ref().map(|it| (&it.scenery, &it.problems)));
        let is_same_scenario = written == was_written;
        if is_same_content
            && is_same_scenario
            && drawn == was_drawn
            && !self.problems.iter().any(|it| self.is_in_scenario(it))
        {
            return false;
        }
        match self.fight.as_ref().is_some_and(|fight| is_same_scenario || fight.has_begun() || fight.is_played) {
            true => self.reload(scenario, is_same_scenario),
            false => self.restart(),
        }
        if let Some(notice) = overtaken_notice(&overtaken).filter(|_| self.problems.is_empty()) {
            self.notice = Some(notice);
        }
        true
    }

    fn reload(&mut self, scenario: Result<Scenario, Error>, is_same_scenario: bool) {
        let Some(fight) = &mut self.fight else { return };
        // Begun first, so that it runs while the fight takes up the new content.
        self.comparison =
            scenario.as_ref().ok().filter(|_| fight.has_begun()).and_then(|scenario| {
                Comparison::start(self.project.clone(), scenario, &fight.session, self.wake.clone())
            });
        let old = fight.session.content().clone();
        let changed = self.project.library.sources.changes_since(&old.sources).into_iter().map(String::from).collect();
        match scenario.and_then(|scenario| fight.reload(&self.project, scenario)) {
            Ok(gone) => {
                self.remember(old);
                self.debug_after_reload();
                self.report(
                    Vec::new(),
                    if is_same_scenario { Notice::Reloaded(changed, gone) } else { Notice::NeedsRestart },
                );
            }
            Err(error) => {
                self.comparison = None;
                self.report(error.into_problems(), Notice::Broken);
            }
        }
    }

    /// Does something with the fight. If a script fails at it, the failure is undone and noted, and the fight goes
    /// back to the newest earlier content on which the same thing works.
    pub fn attempt<T>(
        &mut self,
        act: impl Fn(&mut Session) -> Result<T, Error> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        let Fight { session, timeline, is_played, .. } =
            self.fight.as_mut().ok_or_else(|| Error::Refused("no fight is running".into()))?;
        let recorded = session.history.len();
        let result = timeline.record(session, &act);
        if session.history.iter().skip(recorded).any(Input::is_deliberate) {
            (self.comparison, *is_played) = (None, true);
        }
        result.inspect_err(|error| self.note_failure(error, act))
    }

    fn note_failure<T>(
        &mut self,
        error: &Error,
        act: impl Fn(&mut Session) -> Result<T, Error> + Send + Sync + 'static,
    ) {
        let act = Arc::new(move |session: &mut Session| act(session).map(drop));
        match error {
            Error::Script(problem) => self.keep_failure(problem, Act::Other(act.clone())),
            Error::Refused(_) => self.note_refusal(Act::Other(act.clone())),
            _ => {}
        }
        if let (Error::Script(problem), Some(Fight { session, .. })) = (error, &mut self.fight)
            && !self.problems.iter().any(|known| known.repeats(problem))
        {
            let (began, now) = (Instant::now(), session.snapshot());
            let works = |content: &Arc<Content>| {
                let is_fine =
                    |(mut fork, gone): (_, Vec<_>)| gone.is_empty() && !matches!(act(&mut fork), Err(Error::Script(_)));
                began.elapsed() < LONGEST_SEARCH && session.fork_from(content.clone(), &now).is_ok_and(is_fine)
            };
            let good = self.earlier.iter().rposition(works);
            let good = good.filter(|index| session.swap_content(self.earlier[*index].clone(), &now).is_ok());
            self.earlier.truncate(good.unwrap_or(usize::MAX));
            self.problems.push(problem.clone());
            self.notice = Some(Notice::Failed(good.is_some()));
            good.inspect(|_| self.pass_over_history());
        }
    }

    /// An actor's actions. Each whose script fails is refused, and its failure is among the problems.
    pub fn actions_despite_failures(&mut self, actor: EntityId) -> Vec<Action> {
        let (Some(fight), problems) = (&self.fight, &mut self.problems) else { return Vec::new() };
        let refuse = |action: &mut Action, error: Error| {
            action.refusal = Some(format!("its script fails: {}", error.clone().summary()));
            let new: Vec<_> = error
                .into_problems()
                .into_iter()
                .filter(|it| !problems.iter().any(|known| known.repeats(it)))
                .collect();
            problems.extend(new);
            Ok(())
        };
        fight.session.judge_actions(actor, refuse).unwrap_or_default()
    }

    /// Goes to a position on the timeline.
    pub fn seek(&mut self, position: usize) {
        let Some(Fight { session, timeline, .. }) = &mut self.fight else { return };
        self.comparison = None;
        if let Err(error) = timeline.seek(session, position) {
            self.report(error.into_problems(), Notice::Failed(false));
        }
        self.debug_after_jump();
    }

    /// The scenario's file and those of its Tiled map, for a watcher.
    pub fn scenario_paths(&self) -> Vec<PathBuf> {
        let own = self.wanted.scenario.as_ref().and_then(|name| self.project.path_on_disk(Scenario::split_id(name).0));
        own.into_iter().chain(self.map_paths.iter().cloned()).collect()
    }

    fn find_scenario(&mut self) -> Result<Scenario, Error> {
        let current = self.fight.as_ref().map(|fight| &fight.scenario);
        let name = self.wanted.scenario.as_ref().or(current.map(|scenario| &scenario.id));
        match (name.map_or_else(|| self.project.default_scenario(), |name| self.project.scenario(name)), current) {
            // Its file is gone, which is no reason to stop playing it.
            (Err(Error::Unknown(_)), Some(current)) if name.is_some_and(|name| current.id.contains(name)) => {
                Ok(current.clone())
            }
            (found, _) => {
                let found = found?;
                self.map_paths = found.tiled.as_ref().map(|it| it.paths.clone()).unwrap_or_default();
                found.with(&self.wanted.settings)
            }
        }
    }

    fn is_in_scenario(&self, problem: &Problem) -> bool {
        let is_its_own = |file: &str| {
            self.fight.as_ref().is_some_and(|it| it.scenario.id.starts_with(file))
                || self.map_paths.iter().any(|it| it.ends_with(file))
        };
        problem.location.as_ref().is_some_and(|at| is_its_own(&at.file))
    }

    fn remember(&mut self, content: Arc<Content>) {
        let is_running = self.session().is_some_and(|session| Arc::ptr_eq(session.content(), &content));
        self.earlier.extend((!is_running).then_some(content));
        self.earlier.drain(..self.earlier.len().saturating_sub(EARLIER_VERSIONS));
    }

    fn report(&mut self, problems: Vec<Problem>, notice: Notice) {
        (self.problems, self.notice) = (problems, Some(notice));
    }
}

fn overtaken_notice(names: &[String]) -> Option<Notice> {
    (!names.is_empty())
        .then(|| Notice::Declined(format!("Changed on disk, so no longer tuned here: {}", names.join(", "))))
}
