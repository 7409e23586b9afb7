//! Copies of the world that a script can send the fight back to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EntityId, Name, Random, World};

const MAX_CHECKPOINTS: usize = 64;
/// A fight that goes back more often than this is caught in a loop, and would never reach any limit on its time.
const MAX_RETURNS: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    owner: EntityId,
    name: Name,
    /// Without dice or checkpoints, as a return keeps those of the present.
    pub world: Arc<World>,
}

impl World {
    /// It replaces the owner's checkpoint of that name.
    pub fn keep_checkpoint(&mut self, owner: EntityId, name: Name) -> Result<(), String> {
        let is_kept = |it: &&Checkpoint| self.get(it.owner).is_ok() && (it.owner, &it.name) != (owner, &name);
        let mut checkpoints: Vec<_> = self.checkpoints.iter().filter(is_kept).cloned().collect();
        if checkpoints.len() >= MAX_CHECKPOINTS {
            return Err(format!("a fight keeps at most {MAX_CHECKPOINTS} checkpoints; use one name again"));
        }
        let world = Arc::new(Self { random: Random::default(), checkpoints: Vec::new(), ..self.clone() });
        checkpoints.push(Checkpoint { owner, name, world });
        self.checkpoints = checkpoints;
        Ok(())
    }

    pub fn checkpoint(&self, owner: EntityId, name: &str) -> Option<usize> {
        self.checkpoints.iter().position(|it| it.owner == owner && *it.name == *name)
    }

    /// The world to go back to. Its dice go on from the present's, or the same things would happen for ever.
    pub fn at_checkpoint(&self, owner: EntityId, name: &str) -> Result<Self, String> {
        let index = self.checkpoint(owner, name).ok_or("that checkpoint is gone")?;
        if self.returns >= MAX_RETURNS {
            return Err(format!("this fight has gone back {MAX_RETURNS} times; make the script stop returning"));
        }
        let (random, checkpoints) = (self.random.clone(), self.checkpoints[..=index].to_vec());
        let earlier = Self::clone(&self.checkpoints[index].world);
        Ok(Self { random, checkpoints, returns: self.returns + 1, last_id: self.last_id, ..earlier })
    }
}
