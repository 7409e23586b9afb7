//! A fight that follows the files on disk, and survives whatever is saved there.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Error, Input, Project, Scenario, Session};
use crate::content::{Content, Problem};
use crate::world::{EntityId, Name};

/// How many earlier versions of the content are kept to fall back on.
const EARLIER_VERSIONS: usize = 4;
/// How long the search among them may go on, when each attempt runs until a limit stops it.
const LONGEST_SEARCH: Duration = Duration::from_millis(500);

/// What came of a change on disk.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The fight now runs on these changed files. The second list is the definitions that are gone.
    Reloaded(Vec<String>, Vec<String>),
    /// The scenario's own file changed in mid-fight, which only a restart takes up.
    NeedsRestart,
    /// The fight has begun afresh.
    Started,
    /// The new content does not load.
    Broken,
    /// A script failed. `true` if the fight has gone back to earlier content, on which it does not.
    Failed(bool),
}

pub struct Live {
    root: PathBuf,
    pub project: Project,
    /// The scenario asked for; none for the default.
    wanted: Option<String>,
    seed: Option<u64>,
    pub scenario: Option<Scenario>,
    pub session: Option<Session>,
    pub player: Option<EntityId>,
    /// Why what is on disk is not what is running.
    pub problems: Vec<Problem>,
    /// The latest, not yet shown.
    pub notice: Option<Notice>,
    /// Counts the fights begun, so that a window knows when to forget the last one.
    pub starts: usize,
    /// Oldest first.
    earlier: Vec<Arc<Content>>,
}

impl Live {
    pub fn open(root: PathBuf, wanted: Option<String>, seed: Option<u64>) -> Self {
        let project = Project::open(&root);
        let (scenario, session, player, notice) = (None, None, None, None);
        let (problems, earlier) = (Vec::new(), Vec::new());
        let mut live =
            Self { root, project, wanted, seed, scenario, session, player, problems, notice, starts: 0, earlier };
        live.restart();
        live.notice = None;
        live
    }

    /// Switches to another scenario, if it starts.
    pub fn choose(&mut self, id: &str) {
        let (previous, starts) = (self.wanted.replace(id.into()), self.starts);
        self.restart();
        if self.starts == starts && self.session.is_some() {
            self.wanted = previous;
        }
    }

    pub fn restart(&mut self) {
        let started = self.find_scenario().and_then(|scenario| {
            let (content, setup) = self.project.prepare(&scenario, self.seed)?;
            let session = Session::start(content, &setup, true)?;
            let takes_orders = |id: &EntityId| session.next_turn(*id).is_some() && !session.has_brain(*id);
            let mut labelled = setup.placements.iter().filter_map(|placement| session.labelled(&placement.label));
            let player =
                setup.player.and_then(|label| session.labelled(&label)).or_else(|| labelled.find(takes_orders));
            Ok((scenario, session, player))
        });
        match started {
            Ok((scenario, session, player)) => {
                let ruleset = session.content().ruleset.clone();
                if let Some(old) = self.session.replace(session) {
                    self.remember(old.content().clone());
                }
                self.earlier.retain(|content| content.ruleset == ruleset);
                (self.scenario, self.player, self.starts) = (Some(scenario), player, self.starts + 1);
                self.report(Vec::new(), Notice::Started);
            }
            Err(error) => self.report(error.into_problems(), Notice::Broken),
        }
    }

    /// Reads the files again and, if any changed, has the fight take them up. Says whether any did.
    pub fn refresh(&mut self) -> bool {
        let previous = std::mem::replace(&mut self.project, Project::open(&self.root));
        let (now, before) = (&self.project.library.sources, &previous.library.sources);
        let scenario = match self.find_scenario() {
            // Its file is gone, which is no reason to stop taking up the others.
            Err(Error::Refused(reason)) => self.scenario.clone().ok_or(Error::Refused(reason)),
            found => found,
        };
        let is_same_scenario = scenario.as_ref().ok().map(Scenario::file) == self.scenario.as_ref().map(Scenario::file);
        let is_same_content = now.changes_since(before).is_empty() && now.unreadable == before.unreadable;
        if is_same_content && is_same_scenario && !self.problems.iter().any(|it| self.is_in_scenario(it)) {
            return false;
        }
        let is_unplayed = |it: &Session| !it.history().iter().any(|input| !matches!(input, Input::Advance { .. }));
        let Some(session) = self.session.as_mut().filter(|session| is_same_scenario || !is_unplayed(session)) else {
            self.restart();
            return true;
        };
        let old = session.content().clone();
        let changed = now.changes_since(&old.sources).into_iter().map(String::from).collect();
        match scenario.and_then(|scenario| Ok((self.project.reload(&scenario, session)?, scenario))) {
            Ok((vanished, scenario)) => {
                self.scenario = Some(scenario);
                self.remember(old);
                self.report(
                    Vec::new(),
                    if is_same_scenario { Notice::Reloaded(changed, vanished) } else { Notice::NeedsRestart },
                );
            }
            Err(error) => self.report(error.into_problems(), Notice::Broken),
        }
        true
    }

    /// Does something with the fight. If a script fails at it, the failure is undone and noted, and the fight goes
    /// back to the newest earlier content on which the same thing works.
    pub fn attempt<T>(&mut self, act: impl Fn(&mut Session) -> Result<T, Error>) -> Result<T, Error> {
        let session = self.session.as_mut().ok_or_else(|| Error::Refused("no fight is running".into()))?;
        let result = act(session);
        if let Err(Error::Script(problem)) = &result
            && !self.problems.contains(problem)
        {
            let began = Instant::now();
            let works = |content: &Arc<Content>| {
                began.elapsed() < LONGEST_SEARCH
                    && session.fork_on(content.clone()).is_ok_and(|(mut fork, gone): (_, Vec<Name>)| {
                        gone.is_empty() && !matches!(act(&mut fork), Err(Error::Script(_)))
                    })
            };
            let good = self.earlier.iter().rposition(works);
            let good = good.filter(|index| session.swap_content(self.earlier[*index].clone()).is_ok());
            self.earlier.truncate(good.unwrap_or(usize::MAX));
            self.problems.push(problem.clone());
            self.notice = Some(Notice::Failed(good.is_some()));
        }
        result
    }

    /// The scenario's file, for a watcher.
    pub fn scenario_path(&self) -> Option<PathBuf> {
        let name = self.wanted.as_ref()?;
        self.project.path_on_disk(name).or_else(|| self.project.path_on_disk(name.rsplit_once('#')?.0))
    }

    fn find_scenario(&self) -> Result<Scenario, Error> {
        let name = self.wanted.as_ref().or(self.scenario.as_ref().map(|scenario| &scenario.id));
        name.map_or_else(|| self.project.default_scenario(), |name| self.project.scenario(name))
    }

    fn is_in_scenario(&self, problem: &Problem) -> bool {
        problem
            .location
            .as_ref()
            .zip(self.scenario.as_ref())
            .is_some_and(|(at, scenario)| scenario.id.starts_with(&at.file))
    }

    fn remember(&mut self, content: Arc<Content>) {
        let is_running = self.session.as_ref().is_some_and(|session| Arc::ptr_eq(session.content(), &content));
        self.earlier.extend((!is_running).then_some(content));
        self.earlier.drain(..self.earlier.len().saturating_sub(EARLIER_VERSIONS));
    }

    fn report(&mut self, problems: Vec<Problem>, notice: Notice) {
        (self.problems, self.notice) = (problems, Some(notice));
    }
}
