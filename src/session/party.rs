//! The actors that a person plays. Control follows the turn, and passes to whoever they control in the fight.

use serde::{Deserialize, Serialize};

use super::{Error, Input, Session, Setup};
use crate::world::{EntityId, Name, TURN, Value};

/// Some actors. A file has one by itself, and none as null.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored<T>", into = "Stored<T>")]
pub struct Party<T: Clone>(pub Vec<T>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored<T> {
    Several(Vec<T>),
    One(Option<T>),
}

impl<T: Clone> Default for Party<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> From<Stored<T>> for Party<T> {
    fn from(stored: Stored<T>) -> Self {
        match stored {
            Stored::Several(all) => Self(all),
            Stored::One(one) => Self(one.into_iter().collect()),
        }
    }
}

impl<T: Clone> From<Party<T>> for Stored<T> {
    fn from(Party(mut all): Party<T>) -> Self {
        if all.len() > 1 { Self::Several(all) } else { Self::One(all.pop()) }
    }
}

impl Session {
    /// The actors that the scenario gives to a person. [`Self::control`] takes control of them.
    pub fn players(&self) -> Vec<EntityId> {
        let labels = self.setup.as_ref().map(|setup| self.person(setup)).unwrap_or_default();
        labels.iter().filter_map(|label| self.labelled(label)).collect()
    }

    /// Takes control of a party, in place of any other. When one of them is held, so are all that they control.
    pub fn control(&mut self, party: &[EntityId]) -> Result<(), Error> {
        self.apply(self.control_input(party))
    }

    pub(crate) fn control_input(&self, party: &[EntityId]) -> Input {
        Input::Control(Party(party.iter().map(|id| self.handle_of(*id)).collect()))
    }

    /// Whether an actor takes the party's orders now. One of the party may not, and an outsider may.
    pub fn controls(&self, actor: EntityId) -> bool {
        self.party.contains(&self.world().controller(actor))
    }

    /// Of the actors that take the party's orders, the one whose turn it is, or else whose turn comes first.
    pub fn player(&self) -> Option<EntityId> {
        let world = self.world();
        let urgency = |id: &EntityId| {
            let (turn, is_ready) = (world.timer(*id, TURN), self.is_ready(*id));
            let wait = turn.map(|it| (it.is_held(), it.remaining(world.clock.now)));
            (!is_ready, wait.is_none(), wait, self.focus != Some(*id))
        };
        self.party.iter().copied().chain(world.controlled()).filter(|id| self.controls(*id)).min_by_key(urgency)
    }

    /// What to give as `held`, for the whole party.
    pub fn held(&self) -> Option<EntityId> {
        self.party.first().copied()
    }

    /// Those whose orders come from outside while one entity is held.
    pub(super) fn outsiders(&self, held: Option<EntityId>) -> Vec<EntityId> {
        match held {
            Some(id) if self.is_of_party(id) => self.party.clone(),
            other => other.into_iter().collect(),
        }
    }

    pub(super) fn is_of_party(&self, id: EntityId) -> bool {
        self.party.contains(&id) || self.controls(id)
    }

    /// The scenario's `player`. Without one, it is the first actor who takes turns and has no brain. One of the
    /// ruleset's `bystanders` is chosen only if nobody else could act at all.
    pub(crate) fn person(&self, setup: &Setup) -> Vec<Name> {
        if let Some(party) = &setup.party {
            return party.clone();
        }
        let actors = setup.placements.iter().filter_map(|it| Some((&it.label, self.labelled(&it.label)?)));
        let actors: Vec<_> = actors.filter(|(_, id)| self.next_turn(*id).is_some()).collect();
        let has_only_bystanders = actors.iter().all(|(_, id)| self.is_bystander(*id) && !self.has_brain(*id));
        let takes_orders = |id: EntityId| !self.has_brain(id) && (has_only_bystanders || !self.is_bystander(id));
        actors.into_iter().filter(|(_, id)| takes_orders(*id)).map(|(label, _)| label.clone()).take(1).collect()
    }

    fn is_bystander(&self, actor: EntityId) -> bool {
        let (world, content) = (self.world(), self.content());
        let listed = world.get(EntityId::WORLD).ok().and_then(|it| content.param(it, "bystanders"));
        let definition = world.get(actor).and_then(|it| content.definition_of(it));
        definition.is_ok_and(|it| listed.is_some_and(|ids| ids.items().contains(&Value::Text(it.id.clone()))))
    }
}
