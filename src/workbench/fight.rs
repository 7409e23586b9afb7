use std::time::{Duration, Instant, SystemTime};

use super::Timeline;
use super::missing::Missing;
use super::record::Extras;
use super::recording::Note;
use crate::content::Problem;
use crate::session::{Error, Input, Loaded, Project, Scenario, Session};

/// How long loading may spend on playing a fight again.
const LONGEST_RETRACING: Duration = Duration::from_millis(500);
/// The same for a playtester's recording, which is opened in order to ask why.
const LONGEST_RETRACING_OF_A_RECORDING: Duration = Duration::from_secs(20);

/// A session, with where it came from and how it got here.
pub struct Fight {
    pub scenario: Scenario,
    pub session: Session,
    pub timeline: Timeline,
    /// When it was started or loaded, which tells it from any other.
    pub opened_at: SystemTime,
    /// Whether it holds anything of the designer's that is not in a save, and so would be a loss.
    pub is_played: bool,
    /// About its scenario and its packs. They do not keep it from running.
    pub warnings: Vec<Problem>,
    pub notes: Vec<Note>,
    missing: Missing,
}

impl Fight {
    fn new(scenario: Scenario, session: Session) -> Self {
        let (timeline, opened_at) = (Timeline::new(&session), SystemTime::now());
        Self {
            timeline,
            scenario,
            session,
            opened_at,
            is_played: false,
            warnings: Vec::new(),
            notes: Vec::new(),
            missing: Missing::default(),
        }
    }

    pub(super) fn start(project: &Project, scenario: Scenario, seed: Option<u64>) -> Result<Self, Error> {
        let (content, setup, warnings) = project.prepare_and_warn(&scenario, seed)?;
        let mut session = Session::start(content, &setup, true)?;
        session.control(&session.players())?;
        Ok(Self { warnings: warnings.into_sorted(), ..Self::new(scenario, session) })
    }

    /// A loaded fight. If its inputs still lead to the same state, they are played again, so that its log can be
    /// explained. If not, it is rewound through the states that its file has.
    pub(super) fn resume(project: &Project, loaded: Loaded, Extras { timeline: stored, notes, rules }: Extras) -> Self {
        let longest = if rules.is_some() { LONGEST_RETRACING_OF_A_RECORDING } else { LONGEST_RETRACING };
        let Loaded { scenario, session: loaded, saved, .. } = loaded;
        let retrace = || {
            let mut fight = Self::start(project, scenario.clone(), Some(loaded.world().random.seed)).ok()?;
            let deadline = Instant::now() + longest;
            for input in played(&loaded).take_while(|_| Instant::now() < deadline) {
                let apply = |session: &mut Session| session.apply_before(input.clone(), Some(deadline));
                fight.timeline.record(&mut fight.session, apply).ok()?;
            }
            let Session { history, party, .. } = &fight.session;
            (*history == loaded.history && *party == loaded.party && fight.session.hash() == loaded.hash())
                .then_some(fight)
        };
        let (mut fight, is_retraced) = retrace().map_or_else(|| (Self::new(scenario, loaded), false), |it| (it, true));
        let (past, future, future_history) = stored.restore(&saved.world, &fight.session);
        fight.timeline.marks.extend(past.into_iter().filter(|_| !is_retraced));
        fight.timeline.add_future(future, future_history);
        fight.missing.note(saved, &fight.session.world(), fight.session.content());
        Self { notes, ..fight }
    }

    /// Goes on under the project's content, and gives what that no longer defines. On an error nothing changes.
    pub(super) fn reload(&mut self, project: &Project, scenario: Scenario) -> Result<Vec<String>, Error> {
        let (content, _, warnings) = project.prepare_and_warn(&scenario, None)?;
        let mut missing = self.missing.clone();
        let state = missing.restore(self.session.snapshot(), &content);
        let gone = self.session.swap_content(content.clone(), &state)?;
        missing.note(state, &self.session.world(), &content);
        (self.warnings, self.scenario, self.missing) = (warnings.into_sorted(), scenario, missing);
        Ok(gone)
    }

    /// Whether anything has been done in it, beyond taking control at its start.
    pub(super) fn has_begun(&self) -> bool {
        played(&self.session).any(Input::is_deliberate)
    }
}

/// A fight's inputs, less the taking of control at its start. A fight that a game saved has no such input.
pub(super) fn played(session: &Session) -> impl Iterator<Item = &Input> {
    session.history.iter().skip(usize::from(matches!(session.history.front(), Some(Input::Control(_)))))
}
