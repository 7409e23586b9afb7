//! What an attachment decides for its topmost host: the value of a field, and whose orders it takes. Both end when the
//! attachment goes or is dormant, so nothing has to be undone.

use super::{EntityId, Name, Value, World};

/// One actor may be controlled by another that is itself controlled. A longer chain than this is a circle.
const LONGEST_CHAIN: usize = 8;

impl World {
    /// Has an entity replace a field of its topmost host or, with nil, stop doing so.
    pub fn impose(&mut self, holder: EntityId, field: Name, value: Value) -> Result<(), String> {
        let owner = self.owner(holder);
        let imposed = &mut self.unrecorded(holder)?.imposed;
        imposed.retain(|(known, _)| *known != field);
        imposed.extend((value != Value::Nil).then_some((field, value)));
        self.record(|world, journal| world.note_whole(owner, journal));
        Ok(())
    }

    /// The fields that are replaced for an entity. Of two for one field, the later counts.
    pub fn imposed_on(&self, id: EntityId) -> Vec<&(Name, Value)> {
        let mut imposed = Vec::new();
        if self.get(id).is_ok_and(|it| it.host.is_none()) {
            self.visit_active(id, &mut |_, holder| imposed.extend(&holder.imposed));
        }
        imposed
    }

    /// Has the holder's topmost host take its orders from whoever gives those of `controller`.
    pub fn set_controller(&mut self, holder: EntityId, controller: Option<EntityId>) {
        self.controllers.retain(|(known, _)| *known != holder);
        self.controllers.extend(controller.map(|controller| (holder, controller)));
    }

    /// Whose orders an entity takes in the end: its own, unless it is controlled.
    pub fn controller(&self, id: EntityId) -> EntityId {
        let next = |id: &EntityId| {
            let is_awake = |holder| self.hosts(holder).all(|it| it == *id || self.get(it).is_ok_and(|it| !it.dormant));
            let found = self.controllers.iter().rfind(|(holder, _)| self.owner(*holder) == *id && is_awake(*holder));
            found.map(|(_, controller)| self.owner(*controller))
        };
        std::iter::successors(Some(id), next).take(LONGEST_CHAIN).last().unwrap_or(id)
    }

    /// Those that may take another's orders.
    pub fn controlled(&self) -> impl Iterator<Item = EntityId> {
        self.controllers.iter().map(|(holder, _)| self.owner(*holder))
    }

    /// Its topmost host, or itself.
    pub fn owner(&self, id: EntityId) -> EntityId {
        self.hosts(id).last().unwrap_or(id)
    }
}
