//! Which actor a person plays.

#![cfg(feature = "cli")]

use super::{Session, Setup};
use crate::world::{EntityId, Name, Value};

impl Session {
    /// The scenario's `player`. Without one, it is the first actor who takes turns and has no brain. One of the
    /// ruleset's `bystanders` is chosen only if nobody else could act at all.
    pub(crate) fn person(&self, setup: &Setup) -> Option<Name> {
        if setup.names_player {
            return setup.player.clone();
        }
        let actors = setup.placements.iter().filter_map(|it| Some((&it.label, self.labelled(&it.label)?)));
        let actors: Vec<_> = actors.filter(|(_, id)| self.next_turn(*id).is_some()).collect();
        let has_only_bystanders = actors.iter().all(|(_, id)| self.is_bystander(*id) && !self.has_brain(*id));
        let takes_orders = |id: EntityId| !self.has_brain(id) && (has_only_bystanders || !self.is_bystander(id));
        actors.into_iter().find(|(_, id)| takes_orders(*id)).map(|(label, _)| label.clone())
    }

    fn is_bystander(&self, actor: EntityId) -> bool {
        let (world, content) = (self.world(), self.content());
        let listed = world.get(EntityId::WORLD).ok().and_then(|it| content.param(it, "bystanders"));
        let definition = world.get(actor).and_then(|it| content.definition_of(it));
        definition.is_ok_and(|it| listed.is_some_and(|ids| ids.items().contains(&Value::Text(it.id.clone()))))
    }
}
