//! A fight with nobody at the keyboard. The ruleset's `stand_in` plays the actors that a person would.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Field, Node, Problems};
use crate::session::{Error, Input, Project, Scenario, Session, Setting, Setup};
use crate::testing::{Playback, Step};
use crate::world::{EntityId, Name, Value};

/// A scenario that is ready to play itself, on any seed.
pub struct Unattended {
    pub content: Arc<Content>,
    pub setup: Setup,
    pub steps: Vec<Step>,
    /// The labels of the actors that the window would hand to a person.
    pub party: Vec<Name>,
    pub stand_in: Option<StandIn>,
}

/// What plays in a person's place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandIn {
    /// As in `H.brain=chaser`, or for a party `A.brain+B.brain=chaser`.
    pub setting: Setting,
    /// Whether it is laid over the scenario. If not, it is attached when the steps have been played.
    pub from_start: bool,
}

impl Unattended {
    pub fn new(project: &Project, scenario: &Scenario, seed: Option<u64>) -> Result<Self, Error> {
        let (content, setup, steps) = Step::prepare(project, scenario, seed)?;
        let mut opening = Session::empty(content.clone(), false)?;
        // A script may fail on one seed only, and that is a result to count.
        if let Err(error @ Error::Content(_)) = opening.begin(&setup, setup.seed()) {
            return Err(error);
        }
        let party = opening.person(&setup);
        let lacks: Vec<_> =
            party.iter().filter_map(|it| Some((it, lacking(&opening, opening.labelled(it)?)?))).collect();
        let stand_in = lacks.first().map(|(_, (name, field, value))| {
            // A setting would reach every actor that is marked with the same letter.
            let is_alone = |label: &Name| {
                scenario.node.get("actors").is_some_and(|actors| actors.get(label).is_some())
                    && !setup.placements.iter().any(|it| *it.label == *format!("{label}2"))
            };
            let from_start = !field.attach || (steps.is_empty() && lacks.iter().all(|(label, _)| is_alone(label)));
            let target = lacks.iter().map(|(label, _)| format!("{label}.{name}")).collect::<Vec<_>>().join("+");
            StandIn { setting: Setting { target, value: as_setting(value, &content) }, from_start }
        });
        let (content, setup, steps) = match stand_in.as_ref().filter(|it| it.from_start) {
            Some(it) => Step::prepare(project, &scenario.clone().with(std::slice::from_ref(&it.setting))?, seed)?,
            None => (content, setup, steps),
        };
        Ok(Self { content, setup, steps, party, stand_in })
    }

    /// Plays the steps, and then hands over to the stand-in.
    pub fn play_steps(&self, session: &mut Session, playback: &mut Playback) -> Result<(), Error> {
        Step::play_all(&self.steps, session, playback)?;
        stand_in(session, &self.party)
    }
}

fn as_setting(value: &Value, content: &Content) -> String {
    value.as_text().map_or_else(|| value.to_json().to_string(), |name| content.shortest_name(name).into())
}

/// Attaches the ruleset's stand-in to a party and to the actors under control, if they have no brain. A question that
/// is waiting gets its first option, and nobody is in control afterwards.
pub fn stand_in(session: &mut Session, party: &[Name]) -> Result<(), Error> {
    while let Some(option) = session.question().and_then(|it| it.options.first().cloned()) {
        session.answer(&option)?;
    }
    let labelled = party.iter().filter_map(|label| session.labelled(label));
    let actors: Vec<_> = labelled.chain(session.party.iter().copied()).collect();
    if !session.party.is_empty() {
        session.control(&[])?;
    }
    for id in actors {
        let Some((_, field, value)) = lacking(session, id).filter(|(_, field, _)| field.attach) else { continue };
        let mut problems = Problems::default();
        let references = session.content().read_value(&field.holds, &Node::from(&value), &mut problems);
        if problems.has_errors() {
            return Err(problems.into());
        }
        for reference in references.items() {
            session.apply(Input::Attach(session.handle_of(id), reference.clone()))?;
        }
    }
    Ok(())
}

/// The field of the ruleset's `stand_in` that an actor without a brain has no value for, and the value to give it.
fn lacking(session: &Session, actor: EntityId) -> Option<(Name, Field, Value)> {
    if session.has_brain(actor) {
        return None;
    }
    let (world, content) = (session.world(), session.content());
    let entity = world.get(actor).ok()?;
    content.param(world.get(EntityId::WORLD).ok()?, "stand_in")?.fields().find_map(|(name, value)| {
        let field = content.definition_of(entity).ok()?.fields.get(name)?;
        let is_unset = content.param(entity, name).is_none_or(|it| it.items().is_empty());
        is_unset.then(|| (name.clone(), field.clone(), value.clone()))
    })
}
