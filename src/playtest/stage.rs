//! A scenario that is ready to be playtested: its heroes, the brains that play them, and the abilities to weigh.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::Plan;
use super::bout::Bout;
use crate::content::{Content, unknown};
use crate::session::{Error, Session, Setup};
use crate::study::stand_in;
use crate::testing::{Playback, Step};
use crate::world::{EntityId, Name, Value};

const HUNCHES: u64 = 1_000_000;

pub struct Stage {
    pub plan: Plan,
    pub content: Arc<Content>,
    pub setup: Setup,
    steps: Vec<Step>,
    /// One actor, or a party that is judged together.
    pub heroes: Vec<Name>,
    /// The names of brains, weakest first.
    pub ladder: Vec<String>,
    pub abilities: Vec<Ability>,
}

/// One that a hero has.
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
        let heroes = choose_heroes(&plan, &session, &setup)?;
        let ladder = session.ask_referee("ladder", None)?;
        let ladder = ladder.items().iter().filter_map(Value::as_text).map(|it| content.shortest_name(it).to_string());
        let ladder: Vec<_> = ladder.collect();
        if ladder.is_empty() {
            let help = "have its pack require `core`, or give it a `referee` with a `ladder`";
            return Err(Error::Refused(format!("this ruleset has no brains to playtest with; {help}")));
        }
        let mut stage = Self { plan, content, setup, steps, heroes, ladder, abilities: Vec::new() };
        let heroes = stage.open(&mut session, stage.setup.seed())?;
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
        let mut abilities = IndexMap::new();
        for hero in heroes {
            let own = session.ask_referee("abilities", Some(hero))?;
            abilities.extend(own.items().iter().map(read).map(|it| (it.key.clone(), it)));
        }
        stage.abilities = abilities.into_values().filter(|it| it.is_action || !it.is_common).collect();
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

    /// Begins a fight and plays its steps. Gives the heroes.
    pub fn open(&self, session: &mut Session, seed: u64) -> Result<Vec<EntityId>, Error> {
        if self.steps.iter().any(Step::reads_log) {
            session.keep_whole_log();
        }
        session.trace_mut().truncate(0);
        session.begin(&self.setup, seed)?;
        Step::play_all(&self.steps, session, &mut Playback { keeps_its_vm: true, ..Playback::default() })?;
        self.heroes.iter().map(|hero| session.entity_named(hero).map_err(Error::Refused)).collect()
    }

    /// As in `H`, or `A, B and C`.
    pub fn names(&self) -> String {
        match self.heroes.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => self.heroes.concat(),
        }
    }

    /// Gives each hero the brain of a rung, in place of any that it has. The brain's hunch differs from seed to seed:
    /// otherwise it would open every fight alike, and one lucky opening would pass for an ability's worth.
    pub fn hand_over(&self, session: &mut Session, heroes: &[EntityId], bout: &Bout) -> Result<(), Error> {
        // With one hero picked out, the rest of its party still needs somebody to play it.
        let others: Vec<_> = session.person(&self.setup).into_iter().filter(|it| !self.heroes.contains(it)).collect();
        stand_in(session, &others)?;
        heroes.iter().try_for_each(|hero| session.swap_brain(*hero, &self.ladder[bout.rung], Some(bout.seed % HUNCHES)))
    }
}

impl Ability {
    pub fn forbid(&self, session: &mut Session, heroes: &[EntityId]) -> Result<(), Error> {
        if self.is_action {
            return session.forbid(heroes, &self.id);
        }
        let world = session.world().clone();
        let copies =
            world.entities.iter().filter(|(id, it)| *it.definition == *self.key && heroes.contains(&world.owner(**id)));
        copies.into_iter().try_for_each(|(id, _)| session.discard(*id))
    }
}

/// The actor that was asked for, or those that a person would play, or else the first that takes turns.
fn choose_heroes(plan: &Plan, session: &Session, setup: &Setup) -> Result<Vec<Name>, Error> {
    let acts = |label: &&Name| session.labelled(label).is_some_and(|id| session.next_turn(id).is_some());
    let actors = || setup.placements.iter().map(|it| &it.label).filter(acts);
    match &plan.actor {
        Some(label) => (actors().find(|it| ***it == **label).map(|it| vec![it.clone()]))
            .ok_or_else(|| Error::Unknown(unknown("actor", label, actors().map(|it| &**it)))),
        None => {
            (Some(session.person(setup)).filter(|it| !it.is_empty()).or_else(|| Some(vec![actors().next()?.clone()])))
                .ok_or_else(|| Error::Refused("nobody in this scenario takes turns; add an actor to playtest".into()))
        }
    }
}
