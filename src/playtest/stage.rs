//! A scenario that is ready to be playtested: its hero, the brains that play it, and the abilities to weigh.

use std::ops::Range;
use std::sync::Arc;

use super::Plan;
use super::bout::Bout;
use crate::content::{Content, unknown};
use crate::session::{Error, Input, Session, Setup};
use crate::testing::{Playback, Step};
use crate::world::{EntityId, Name, Value};

const HUNCHES: u64 = 1_000_000;

pub struct Stage {
    pub plan: Plan,
    pub content: Arc<Content>,
    pub setup: Setup,
    steps: Vec<Step>,
    pub hero: Name,
    /// The names of brains, weakest first.
    pub ladder: Vec<String>,
    pub abilities: Vec<Ability>,
}

/// One of the hero's.
pub struct Ability {
    pub id: String,
    pub name: String,
    /// An action is forbidden by refusing it, and a passive ability by removing it.
    pub is_action: bool,
    /// Whether every actor has it.
    pub is_common: bool,
    key: String,
}

impl Stage {
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let (content, setup, steps) = Step::prepare(&plan.project, &plan.scenario, plan.seed)?;
        let mut session = Session::start(content.clone(), &setup, false)?;
        let hero = choose_hero(&plan, &session, &setup)?;
        let ladder = session.ask_referee("ladder", None)?;
        let ladder = ladder.items().iter().filter_map(Value::as_text).map(|it| content.shortest_name(it).to_string());
        let ladder: Vec<_> = ladder.collect();
        if ladder.is_empty() {
            let help = "have its pack require `core`, or give it a `referee` with a `ladder`";
            return Err(Error::Refused(format!("this ruleset has no brains to playtest with; {help}")));
        }
        let mut stage = Self { plan, content, setup, steps, hero, ladder, abilities: Vec::new() };
        let hero = stage.open(&mut session, stage.setup.seed())?;
        let read = |it: &Value| Ability {
            id: it.text_in("id").into(),
            name: it.text_in("name").into(),
            is_action: it.is_true("is_action"),
            is_common: stage
                .content
                .definitions
                .get(it.text_in("key"))
                .is_some_and(|it| it.nodes.contains_key("every")),
            key: it.text_in("key").into(),
        };
        let abilities = session.ask_referee("abilities", Some(hero))?;
        stage.abilities = abilities.items().iter().map(read).filter(|it| it.is_action || !it.is_common).collect();
        let (wanted, ids) = (&stage.plan.abilities, || stage.abilities.iter().map(|it| &*it.id));
        if let Some(id) = wanted.iter().find(|id| ids().all(|it| it != *id)) {
            return Err(Error::Unknown(unknown("ability of the hero", id, ids())));
        }
        stage.abilities.retain(|it| wanted.is_empty() || wanted.contains(&it.id));
        Ok(stage)
    }

    /// The rungs whose brains weigh the abilities: all but the lowest, which knows of none.
    pub fn judges(&self) -> Range<usize> {
        1.min(self.ladder.len() - 1)..self.ladder.len()
    }

    /// Begins a fight and plays its steps. Gives the hero.
    pub fn open(&self, session: &mut Session, seed: u64) -> Result<EntityId, Error> {
        if self.steps.iter().any(Step::reads_log) {
            session.keep_whole_log();
        }
        session.trace_mut().truncate(0);
        session.begin(&self.setup, seed)?;
        Step::play_all(&self.steps, session, &mut Playback { keeps_its_vm: true, ..Playback::default() })?;
        session.entity_named(&self.hero).map_err(Error::Refused)
    }

    /// Gives the hero the brain of a rung, in place of any that it has. The brain's hunch differs from seed to seed:
    /// otherwise it would open every fight alike, and one lucky opening would pass for an ability's worth.
    pub fn hand_over(&self, session: &mut Session, hero: EntityId, bout: &Bout) -> Result<(), Error> {
        if session.player.is_some() {
            session.apply(Input::Control(None))?;
        }
        session.swap_brain(hero, &self.ladder[bout.rung], Some(bout.seed % HUNCHES))
    }
}

impl Ability {
    pub fn forbid(&self, session: &mut Session, hero: EntityId) -> Result<(), Error> {
        if self.is_action {
            return session.forbid(Some((hero, &self.id)));
        }
        let world = session.world().clone();
        let copies = world
            .entities
            .iter()
            .filter(|(id, it)| *it.definition == *self.key && world.hosts(**id).any(|it| it == hero));
        copies.into_iter().try_for_each(|(id, _)| session.discard(*id))
    }
}

/// The actor that was asked for, or that a person would play, or else the first that takes turns.
fn choose_hero(plan: &Plan, session: &Session, setup: &Setup) -> Result<Name, Error> {
    let acts = |label: &&Name| session.labelled(label).is_some_and(|id| session.next_turn(id).is_some());
    let actors = || setup.placements.iter().map(|it| &it.label).filter(acts);
    match &plan.actor {
        Some(label) => (actors().find(|it| ***it == **label).cloned())
            .ok_or_else(|| Error::Unknown(unknown("actor", label, actors().map(|it| &**it)))),
        None => (session.person(setup).or_else(|| actors().next().cloned()))
            .ok_or_else(|| Error::Refused("nobody in this scenario takes turns; add an actor to playtest".into())),
    }
}
