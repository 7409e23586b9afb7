//! A fight that follows the files on disk, survives whatever is saved there, and can be questioned and rewound.

mod catalog;
mod comparison;
mod fight;
mod forecast;
mod pin;
mod playback;
mod timeline;
mod tuning;
mod why_not;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use catalog::{Article, articles};
pub use comparison::{Account, Comparison, Verdict};
pub use fight::Fight;
pub use forecast::Forecast;
pub use timeline::Timeline;
pub use tuning::{Knob, Tuning};
pub use why_not::{Finding, why_not};

use crate::content::{Content, Problem, Sources};
use crate::session::{Error, Input, Loaded, Project, Scenario, Session, Setting};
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
    /// The one that the window was opened with.
    seed: Option<u64>,
    pub fight: Option<Fight>,
    pub comparison: Option<Comparison>,
    /// Begun while a save was still going on.
    anticipated: Option<Comparison>,
    /// Why what is on disk is not what is running.
    pub problems: Vec<Problem>,
    /// The latest, not yet shown.
    pub notice: Option<Notice>,
    /// Counts the fights begun or loaded, so that a window knows when to forget the last one.
    pub starts: usize,
    /// Oldest first.
    earlier: Vec<Arc<Content>>,
    wake: Wake,
}

impl Workbench {
    pub fn open(root: PathBuf, wanted: Wanted, wake: Wake) -> Self {
        let mut workbench = Self {
            project: Arc::new(Project::open(&root)),
            root,
            tuning: Tuning::default(),
            seed: wanted.seed,
            wanted,
            fight: None,
            comparison: None,
            anticipated: None,
            problems: Vec::new(),
            notice: None,
            starts: 0,
            earlier: Vec::new(),
            wake,
        };
        workbench.restart();
        workbench.notice = None;
        workbench
    }

    pub fn session(&self) -> Option<&Session> {
        self.fight.as_ref().map(|fight| &fight.session)
    }

    pub fn player(&self) -> Option<EntityId> {
        self.session()?.player
    }

    pub fn choose(&mut self, id: &str) {
        self.switch_to(Wanted { scenario: Some(id.into()), settings: Vec::new(), seed: self.seed });
    }

    /// Begins another fight, if it starts, and says whether it did.
    fn switch_to(&mut self, wanted: Wanted) -> bool {
        let (previous, starts) = (std::mem::replace(&mut self.wanted, wanted), self.starts);
        self.restart();
        if self.starts == starts && self.fight.is_some() {
            self.wanted = previous;
        }
        self.starts != starts
    }

    pub fn restart(&mut self) {
        match self.find_scenario().and_then(|scenario| Fight::start(&self.project, scenario, self.wanted.seed)) {
            Ok(fight) => self.begin(fight, Notice::Started),
            Err(error) => self.report(error.into_problems(), Notice::Broken),
        }
    }

    /// Goes on from a save. If it cannot be read, the fight stays as it is.
    pub fn load(&mut self, path: &Path) -> Result<Vec<String>, Error> {
        let Loaded { scenario, session, gone } = self.project.load(path)?;
        self.wanted =
            Wanted { scenario: Some(scenario.id.clone()), settings: scenario.settings.clone(), seed: self.seed };
        self.begin(Fight::resume(&self.project, scenario, session), Notice::Started);
        Ok(gone)
    }

    /// Goes on from the replay under the new rules.
    pub fn keep_replay(&mut self) {
        match self.comparison.take().map(|comparison| comparison.into_fight(&self.project)) {
            Some(Ok(fight)) => self.begin(fight, Notice::Done("The fight goes on from the replay.".into())),
            Some(Err(error)) => self.report(error.into_problems(), Notice::Broken),
            None => {}
        }
    }

    /// Begins the replay on files that may be half-written. [`Self::refresh`] keeps it only if they stay as they are.
    pub fn anticipate(&mut self) {
        let (project, root) = (self.project.clone(), self.root.clone());
        let read = move || Arc::new(project.with_sources(Sources::read(Some(&root))));
        let fight = self.fight.as_ref().filter(|fight| fight.has_begun());
        self.anticipated = fight.and_then(|it| Comparison::start(read, &it.scenario, &it.session, self.wake.clone()));
    }

    /// Reads the files again and, if any changed, has the fight take them up. Says whether any did.
    pub fn refresh(&mut self) -> bool {
        let (mut sources, anticipated) = (Sources::read(Some(&self.root)), self.anticipated.take());
        let overtaken = self.tuning.lay_over(&mut sources);
        let project = Arc::new(self.project.with_sources(sources));
        let previous = std::mem::replace(&mut self.project, project);
        let is_same_content = self.project.library.sources.is_same_as(&previous.library.sources);
        let scenario = self.find_scenario();
        let is_same_scenario =
            scenario.as_ref().ok().map(Scenario::file) == self.fight.as_ref().map(|it| it.scenario.file());
        if is_same_content && is_same_scenario && !self.problems.iter().any(|it| self.is_in_scenario(it)) {
            return false;
        }
        match self.fight.as_ref().is_some_and(|fight| is_same_scenario || fight.has_begun()) {
            true => self.reload(scenario, is_same_scenario, anticipated),
            false => self.restart(),
        }
        if !overtaken.is_empty() && self.problems.is_empty() {
            self.notice =
                Some(Notice::Declined(format!("Changed on disk, so no longer tuned here: {}", overtaken.join(", "))));
        }
        true
    }

    fn reload(&mut self, scenario: Result<Scenario, Error>, is_same_scenario: bool, anticipated: Option<Comparison>) {
        let Some(fight) = &mut self.fight else { return };
        // Begun first, so that it runs while the fight takes up the new content.
        self.comparison = scenario.as_ref().ok().filter(|_| fight.has_begun()).and_then(|scenario| {
            let project = self.project.clone();
            anticipated
                .filter(|it| it.is_of(&project, scenario, &fight.session))
                .or_else(|| Comparison::start(move || project, scenario, &fight.session, self.wake.clone()))
        });
        let old = fight.session.content().clone();
        let changed = self.project.library.sources.changes_since(&old.sources).into_iter().map(String::from).collect();
        match scenario.and_then(|scenario| Ok((self.project.reload(&scenario, &mut fight.session)?, scenario))) {
            Ok((gone, scenario)) => {
                fight.scenario = scenario;
                self.remember(old);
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
    pub fn attempt<T>(&mut self, act: impl Fn(&mut Session) -> Result<T, Error>) -> Result<T, Error> {
        let Fight { session, timeline, .. } =
            self.fight.as_mut().ok_or_else(|| Error::Refused("no fight is running".into()))?;
        let recorded = session.history.len();
        let result = timeline.record(session, &act);
        if session.history.iter().skip(recorded).any(Input::is_deliberate) {
            self.comparison = None;
        }
        if let Err(Error::Script(problem)) = &result
            && !self.problems.contains(problem)
        {
            let began = Instant::now();
            let works = |content: &Arc<Content>| {
                let is_fine =
                    |(mut fork, gone): (_, Vec<_>)| gone.is_empty() && !matches!(act(&mut fork), Err(Error::Script(_)));
                began.elapsed() < LONGEST_SEARCH && session.fork_on(content.clone()).is_ok_and(is_fine)
            };
            let good = self.earlier.iter().rposition(works);
            let good = good.filter(|index| session.swap_content(self.earlier[*index].clone()).is_ok());
            self.earlier.truncate(good.unwrap_or(usize::MAX));
            self.problems.push(problem.clone());
            self.notice = Some(Notice::Failed(good.is_some()));
        }
        result
    }

    /// Goes to a position on the timeline.
    pub fn seek(&mut self, position: usize) {
        let Some(Fight { session, timeline, .. }) = &mut self.fight else { return };
        self.comparison = None;
        if let Err(error) = timeline.seek(session, position) {
            self.report(error.into_problems(), Notice::Failed(false));
        }
    }

    /// The scenario's file, for a watcher.
    pub fn scenario_path(&self) -> Option<PathBuf> {
        self.project.path_on_disk(Scenario::split_id(self.wanted.scenario.as_ref()?).0)
    }

    fn find_scenario(&self) -> Result<Scenario, Error> {
        let current = self.fight.as_ref().map(|fight| &fight.scenario);
        let name = self.wanted.scenario.as_ref().or(current.map(|scenario| &scenario.id));
        match (name.map_or_else(|| self.project.default_scenario(), |name| self.project.scenario(name)), current) {
            // Its file is gone, which is no reason to stop playing it.
            (Err(Error::Unknown(_)), Some(current)) if name.is_some_and(|name| current.id.contains(name)) => {
                Ok(current.clone())
            }
            (found, _) => found?.with(&self.wanted.settings),
        }
    }

    fn is_in_scenario(&self, problem: &Problem) -> bool {
        problem
            .location
            .as_ref()
            .zip(self.fight.as_ref())
            .is_some_and(|(at, fight)| fight.scenario.id.starts_with(&at.file))
    }

    fn begin(&mut self, fight: Fight, notice: Notice) {
        let packs = fight.session.content().packs.clone();
        if let Some(old) = self.fight.replace(fight) {
            self.remember(old.session.content().clone());
        }
        self.earlier.retain(|content| content.packs == packs);
        (self.starts, self.comparison) = (self.starts + 1, None);
        self.report(Vec::new(), notice);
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
