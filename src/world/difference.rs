//! One world, stored by how it differs from another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EntityId, World};

#[derive(Serialize, Deserialize)]
pub struct Difference {
    /// Without the entities, and perhaps the terrain, that the other has too.
    rest: World,
    /// The other's entities that this one lacks.
    absent: Vec<EntityId>,
    shares_terrain: bool,
}

impl Difference {
    /// It is small only if the two are snapshots of one fight, which share what has not changed.
    pub fn between(world: &World, other: &World) -> Self {
        let is_own =
            |(id, entity): &(&EntityId, &Arc<_>)| other.entities.get(*id).is_none_or(|it| !Arc::ptr_eq(it, entity));
        let entities = world.entities.iter().filter(is_own).map(|(id, entity)| (*id, entity.clone())).collect();
        let (mut rest, shares_terrain) =
            (World { entities, ..world.clone() }, world.grid.terrain == other.grid.terrain);
        if shares_terrain {
            rest.grid.terrain = Arc::default();
        }
        let absent = other.entities.keys().filter(|id| !world.entities.contains_key(*id)).copied().collect();
        Self { rest, absent, shares_terrain }
    }

    /// Roughly how many bytes it takes in a file.
    pub fn size(&self) -> usize {
        self.rest.size()
    }

    /// The world again, if the result holds together.
    pub fn applied_to(self, other: &World) -> Option<World> {
        let (mut world, mut entities) = (self.rest, other.entities.clone());
        self.absent.iter().for_each(|id| drop(entities.remove(id)));
        entities.extend(world.entities);
        world.entities = entities;
        if self.shares_terrain {
            world.grid.terrain = other.grid.terrain.clone();
        }
        world.check_structure().is_ok().then_some(world)
    }
}

impl World {
    /// Roughly how many bytes it takes in a file.
    pub fn size(&self) -> usize {
        let kept: usize = self.checkpoints.iter().map(|it| it.world.size()).sum();
        1000 + 400 * self.entities.len() + 100 * self.clock.queue.len() + 2 * self.grid.terrain.len() + kept
    }
}
