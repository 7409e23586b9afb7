//! What a world needs in order to stand for a possible future of another.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use imbl::ordmap::DiffItem;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{Aspect, Entity, EntityId, World};

impl World {
    /// A copy to come back to in the middle of a step. It remembers the entities that the step has removed.
    pub fn branch(&self) -> Self {
        let mut copy = self.clone();
        copy.journal.departed.clone_from(&self.journal.departed);
        copy
    }

    pub fn return_to(&mut self, mut branch: Self) {
        let departed = std::mem::take(&mut branch.journal.departed);
        self.end_step();
        self.replace_with(branch);
        departed.iter().for_each(|(id, it)| self.journal.note(*id, Aspect::Identity(it.definition.clone())));
        self.journal.departed = departed;
    }

    /// Takes dice that owe nothing to the real ones. The seed is mixed, so that it does not happen to be the fight's.
    pub fn imagine_dice(&mut self, seed: u64) {
        self.random = self.random.reseeded(xxh3_64(&seed.to_le_bytes()));
    }

    /// From now on, rolls come from streams that belong to this entity's topmost host. An actor then has the same luck
    /// in two futures, whatever the others do, so the two can be compared after far fewer tries.
    pub fn roll_for(&mut self, id: EntityId) {
        let top = self.owner(id);
        // A label is the same however many entities were made before it.
        let label = self.get(top).ok().and_then(|it| it.label.as_ref());
        self.random.roller = Some(label.map_or(top.0.into(), |it| xxh3_64(it.as_bytes())));
    }

    /// Equal for two futures of `present` that stand alike, whatever their time, dice and metrics.
    pub fn fingerprint(&self, present: &Self) -> u64 {
        let mut hash = Xxh3::new();
        for item in present.entities.diff(&self.entities) {
            let (id, before, after) = match item {
                DiffItem::Add(id, new) => (id, None, Some(new)),
                DiffItem::Remove(id, old) => (id, Some(old), None),
                DiffItem::Update { old: (id, old), new: (_, new) } => (id, Some(old), Some(new)),
            };
            // What stays switched off, such as a brain that another one hosts, may keep notes that change nothing.
            let is_off = |world: &Self| world.hosts(*id).any(|it| world.get(it).is_ok_and(|it| it.dormant));
            if before.zip(after).is_some_and(|(old, new)| old.host == new.host) && is_off(present) && is_off(self) {
                continue;
            }
            let described = after.map(|it| self.describe(it));
            let is_as_before = |(old, new): (&Arc<Entity>, &Arc<Entity>)| {
                old.state == new.state && Some(present.describe(old)) == described
            };
            if !before.zip(after).is_some_and(is_as_before) {
                (id, described).hash(&mut hash);
            }
        }
        (&self.clock.ready, &self.outcome, &self.controllers, &self.grid.links).hash(&mut hash);
        if !self.grid.has_cells_of(&present.grid) {
            serde_json::to_vec(&self.grid).ok().hash(&mut hash);
        }
        hash.finish()
    }

    /// An entity as bytes, with the time left on its timers in place of when they are due.
    fn describe(&self, entity: &Entity) -> Vec<u8> {
        let Entity { state, stats, modifiers, tags, at, host, attachments, dormant, timers, .. } = entity;
        let mut timers: Vec<_> = timers.iter().map(|it| (&it.name, it.remaining(self.clock.now), &it.data)).collect();
        timers.sort_by_key(|(name, ..)| *name);
        let parts = (&entity.definition, state, stats, modifiers, tags, at, host, attachments, dormant, timers);
        serde_json::to_vec(&(parts, &entity.imposed)).unwrap_or_default()
    }
}
