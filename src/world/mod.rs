//! Everything that lasts, as plain data. No Lua, no I/O, no definitions.

mod cell;
mod clock;
mod entity;
mod grid;
mod modifier;
mod random;
pub mod search;
pub mod shapes;
mod value;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use cell::{Cell, DIRECTIONS};
pub use clock::{Clock, MAX_DURATION, TURN, Tick, Timer};
pub use entity::{Entity, EntityId};
pub use grid::{Grid, MAX_SIDE};
pub use modifier::{Modifier, Operation, Tally};
pub use random::{ChanceMode, DiceMode, MAX_DICE, MAX_SIDES, Random};
pub use value::{Fields, Key, Name, Value, show_number};

/// The whole state of a fight. A clone is a snapshot, and shares unchanged entities with its original.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct World {
    pub entities: BTreeMap<EntityId, Arc<Entity>>,
    pub labels: BTreeMap<Name, EntityId>,
    last_id: u32,
    pub clock: Clock,
    pub grid: Grid,
    pub random: Random,
    pub outcome: Option<Name>,
    pub metrics: BTreeMap<Name, f64>,
}

impl World {
    pub fn new(random: Random) -> Self {
        Self { random, ..Self::default() }
    }

    /// Equal for equal worlds, in any process.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).unwrap_or_default())
    }
}
