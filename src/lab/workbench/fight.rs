use std::time::{Duration, Instant};

use super::Timeline;
use crate::session::{Error, Input, Project, Scenario, Session};
use crate::world::EntityId;

/// How long loading may spend on playing a fight again.
const LONGEST_RETRACING: Duration = Duration::from_millis(500);

/// A session, with where it came from and how it got here.
pub struct Fight {
    pub scenario: Scenario,
    pub session: Session,
    pub timeline: Timeline,
}

impl Fight {
    fn new(scenario: Scenario, session: Session) -> Self {
        Self { timeline: Timeline::new(&session), scenario, session }
    }

    /// The person at the window controls the scenario's `player`, or else the first who takes turns and has no brain.
    pub(super) fn start(project: &Project, scenario: Scenario, seed: Option<u64>) -> Result<Self, Error> {
        let (content, setup) = project.prepare(&scenario, seed)?;
        let mut session = Session::start(content, &setup, true)?;
        let takes_orders = |id: EntityId| session.next_turn(id).is_some() && !session.has_brain(id);
        let first =
            setup.placements.into_iter().map(|it| it.label).find(|it| session.labelled(it).is_some_and(takes_orders));
        session.apply(Input::Control(setup.player.or(first)))?;
        Ok(Self::new(scenario, session))
    }

    /// A loaded fight. If its inputs still lead to the same state, they are played again, so that it can be rewound
    /// and explained.
    pub(super) fn resume(project: &Project, scenario: Scenario, loaded: Session) -> Self {
        let retrace = || {
            let mut fight = Self::start(project, scenario.clone(), Some(loaded.world().random.seed)).ok()?;
            let deadline = Instant::now() + LONGEST_RETRACING;
            for input in played(&loaded).iter().take_while(|_| Instant::now() < deadline) {
                let apply = |session: &mut Session| session.apply_before(input.clone(), Some(deadline));
                fight.timeline.record(&mut fight.session, apply).ok()?;
            }
            let Session { history, player, .. } = &fight.session;
            (*history == loaded.history && *player == loaded.player && fight.session.hash() == loaded.hash())
                .then_some(fight)
        };
        retrace().unwrap_or_else(|| Self::new(scenario, loaded))
    }

    /// Whether anything has been done in it, beyond taking control at its start.
    pub(super) fn has_begun(&self) -> bool {
        played(&self.session).iter().any(Input::is_deliberate)
    }
}

/// A fight's inputs, less the taking of control at its start. A fight that a game saved has no such input.
pub(super) fn played(session: &Session) -> &[Input] {
    match &session.history[..] {
        [Input::Control(_), rest @ ..] => rest,
        all => all,
    }
}
