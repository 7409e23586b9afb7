//! Everything that lasts, as plain data. No Lua, no I/O, no definitions.

mod cell;
mod checkpoint;
mod clock;
#[cfg(feature = "window")]
mod difference;
pub mod distances;
mod entity;
mod future;
mod grid;
mod influence;
mod journal;
mod long_list;
mod measure;
mod modifier;
mod random;
pub mod search;
pub mod shapes;
mod value;

use std::sync::Arc;

use imbl::OrdMap;
use serde::{Deserialize, Serialize};

pub use cell::{Cell, DIRECTIONS};
pub use clock::{Clock, MAX_DURATION, TURN, Tick, Timer};
#[cfg(feature = "window")]
pub use difference::Difference;
pub use entity::{Entity, EntityId, MAX_FOOTPRINT};
pub use grid::{Grid, Link, MAX_SIDE};
pub use journal::{Aspect, Journal, Record};
pub use long_list::LongList;
pub use measure::Measure;
pub use modifier::{Modifier, Operation, Tally};
pub use random::{ChanceMode, DiceMode, MAX_DICE, MAX_SIDES, Pool, Random};
pub use value::{Fields, Key, Name, Value, show_number};

/// The whole state of a fight. A clone is a snapshot, and shares all that has not changed with its original.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct World {
    pub entities: OrdMap<EntityId, Arc<Entity>>,
    pub labels: OrdMap<Name, EntityId>,
    last_id: u32,
    pub clock: Clock,
    pub grid: Grid,
    pub random: Random,
    pub outcome: Option<Name>,
    pub metrics: Measure,
    /// Each attachment that has its owner take another's orders, with that other. Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    controllers: Vec<(EntityId, EntityId)>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    checkpoints: Vec<checkpoint::Checkpoint>,
    /// How often the fight has gone back to one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub returns: usize,
    #[serde(skip)]
    pub journal: Journal,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl World {
    pub fn new(random: Random) -> Self {
        Self { random, ..Self::default() }
    }

    /// Of the newest entity that it has ever had.
    pub fn last_id(&self) -> u32 {
        self.last_id
    }

    /// Whether the links in a world that was read from a file hold together.
    pub fn check_structure(&self) -> Result<(), String> {
        self.get(EntityId::WORLD)?;
        if !self.clock.is_in_range() {
            return Err("its clock does not add up".into());
        }
        for (id, entity) in &self.entities {
            let is_hosted =
                entity.host.is_none_or(|host| self.get(host).is_ok_and(|host| host.attachments.contains(id)));
            let hosts_its_own = entity.attachments.iter().all(|it| self.get(*it).is_ok_and(|it| it.host == Some(*id)));
            if id.0 > self.last_id || !is_hosted || !hosts_its_own || self.hosts(*id).nth(entity::MAX_NESTING).is_some()
            {
                return Err(format!("the attachments of entity {id} do not add up"));
            } else if entity.footprint.is_some_and(|it| it.x.min(it.y) < 1 || it.x.max(it.y) > MAX_FOOTPRINT) {
                return Err(format!("the footprint of entity {id} does not add up"));
            }
        }
        self.checkpoints.iter().try_for_each(|it| it.world.check_structure())?;
        let is_in_place =
            |(cell, id)| self.grid.contains(cell) && self.get(id).is_ok_and(|it| it.cells().any(|it| it == cell));
        if self.grid.is_whole() && self.grid.all_occupants().all(is_in_place) {
            Ok(())
        } else {
            Err("its map does not add up".into())
        }
    }

    /// Equal for equal worlds, in any process.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).unwrap_or_default())
    }
}
