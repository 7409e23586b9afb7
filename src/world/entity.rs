use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Aspect, Cell, Fields, Modifier, Name, Record, Timer, Value, World, shapes};

const MAX_ENTITIES: usize = 200_000;
/// The most cells across that one entity covers.
pub const MAX_FOOTPRINT: i16 = 16;
pub(super) const MAX_NESTING: usize = 32;

/// Names one entity for the length of a fight. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntityId(pub(crate) u32);

impl EntityId {
    /// The instance of the ruleset, which hosts whatever belongs to the fight as a whole.
    pub(crate) const WORLD: Self = Self(1);
}

impl fmt::Display for EntityId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{}", self.0)
    }
}

/// An instance of a definition. It stands on the grid, is attached to a host, or does neither.
///
/// What is large and seldom changes is shared, as a timeline keeps a copy of each actor for every command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entity {
    pub definition: Name,
    pub label: Option<Name>,
    /// The fields in which this instance differs from its definition.
    pub overrides: Arc<Fields>,
    pub state: Value,
    /// Base values set since, or at, its creation.
    pub stats: BTreeMap<Name, f64>,
    pub modifiers: Vec<Modifier>,
    pub tags: BTreeSet<Name>,
    pub at: Option<Cell>,
    pub host: Option<EntityId>,
    pub source: Option<EntityId>,
    pub attachments: Vec<EntityId>,
    /// The attachments that came with the definition, so that a reload can tell which are new and which are gone.
    pub grants: Arc<Vec<(Name, EntityId)>>,
    /// A dormant attachment, with all that it hosts, hears nothing, modifies nothing and offers no action.
    pub dormant: bool,
    pub timers: Vec<Timer>,
    /// All its timers are held, even those that are started from now on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// The width and height of the cells that it covers, if that is more than one. `at` is the top left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub footprint: Option<Cell>,
    /// The fields of its topmost host that it replaces, while it is active.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub imposed: Vec<(Name, Value)>,
}

impl Entity {
    /// The cells that it covers with its top left on one, in reading order.
    pub fn cells_from(&self, at: Option<Cell>) -> impl Iterator<Item = Cell> + use<> {
        let size = self.footprint.unwrap_or(Cell::new(1, 1));
        at.into_iter().flat_map(move |at| shapes::rectangle(at, size))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_from(self.at)
    }
}

/// Its numbers are all finite. This lets `Arc` see that a shared entity is unchanged without reading it.
impl Eq for Entity {}

/// Each write either fails and changes nothing, or succeeds and leaves records in the journal.
impl World {
    pub fn get(&self, id: EntityId) -> Result<&Entity, String> {
        self.entities.get(&id).map(Arc::as_ref).ok_or_else(|| gone(id))
    }

    /// Like [`Self::get`], but it also finds an entity that this step has removed.
    pub fn last_seen(&self, id: EntityId) -> Result<&Entity, String> {
        self.entities.get(&id).or_else(|| self.journal.departed.get(&id)).map(Arc::as_ref).ok_or_else(|| gone(id))
    }

    /// For any change but of its place, host or dormancy. The writes below spoil less of what is cached.
    pub fn get_mut(&mut self, id: EntityId) -> Result<&mut Entity, String> {
        self.record(|world, journal| world.note_whole(id, journal));
        self.unrecorded(id)
    }

    pub(super) fn unrecorded(&mut self, id: EntityId) -> Result<&mut Entity, String> {
        self.entities.get_mut(&id).map(Arc::make_mut).ok_or_else(|| gone(id))
    }

    pub fn modifiers_mut(&mut self, id: EntityId) -> Result<&mut Vec<Modifier>, String> {
        self.record(|world, journal| world.note_upward(Some(id), &Aspect::Modifiers, journal));
        Ok(&mut self.unrecorded(id)?.modifiers)
    }

    pub fn set_tag(&mut self, id: EntityId, tag: &str, is_wanted: bool) -> Result<(), String> {
        if self.get(id)?.tags.contains(tag) != is_wanted {
            self.record(|world, journal| world.note_tags(id, journal));
            let tags = &mut self.unrecorded(id)?.tags;
            let _ = if is_wanted { tags.insert(tag.into()) } else { tags.remove(tag) };
        }
        Ok(())
    }

    pub fn set_base(&mut self, id: EntityId, stat: &Name, base: f64) -> Result<(), String> {
        self.unrecorded(id)?.stats.insert(stat.clone(), base);
        self.journal.note(id, Aspect::Stat(stat.clone()));
        Ok(())
    }

    pub fn set_state(&mut self, id: EntityId, state: Value) -> Result<(), String> {
        if self.get(id)?.state != state {
            self.unrecorded(id)?.state = state;
            self.journal.note(id, Aspect::State);
        }
        Ok(())
    }

    pub fn set_dormant(&mut self, id: EntityId, dormant: bool) -> Result<(), String> {
        if self.get(id)?.dormant != dormant {
            self.record(|world, journal| world.note_branch(id, journal));
            self.unrecorded(id)?.dormant = dormant;
            self.record(|world, journal| world.note_branch(id, journal));
            self.journal.note(id, Aspect::Ancestry);
        }
        Ok(())
    }

    /// Adds an entity that is nowhere yet.
    pub fn spawn(&mut self, entity: Entity) -> Result<EntityId, String> {
        if self.entities.len() >= MAX_ENTITIES {
            return Err(format!("the world is full: it holds at most {MAX_ENTITIES} entities"));
        }
        self.last_id = self.last_id.checked_add(1).ok_or("the world has run out of entity ids")?;
        let id = EntityId(self.last_id);
        if let Some(label) = &entity.label {
            self.labels.insert(label.clone(), id);
        }
        self.journal.note(id, Aspect::Identity(entity.definition.clone()));
        self.entities.insert(id, Arc::new(entity));
        Ok(id)
    }

    /// Removes an entity with its attachments, and so with their modifiers and timers.
    pub fn remove(&mut self, id: EntityId) -> Result<(), String> {
        if id == EntityId::WORLD {
            return Err("the world itself cannot be removed".into());
        }
        for attachment in self.get(id)?.attachments.clone() {
            self.remove(attachment)?;
        }
        self.set_position(id, None)?;
        self.cancel_timers(id)?;
        self.set_links(id, Vec::new());
        self.set_controller(id, None);
        self.clock.suspended.retain(|(suspended, _)| *suspended != id);
        self.record(|world, journal| world.note_whole(id, journal));
        let entity = self.entities.remove(&id).ok_or_else(|| gone(id))?;
        if let Some(host) = entity.host {
            self.unrecorded(host)?.attachments.retain(|attachment| *attachment != id);
        }
        if let Some(label) = &entity.label {
            self.labels.remove(label);
        }
        self.journal.departed.insert(id, entity);
        Ok(())
    }

    /// Moves an entity to a new host, and off the grid, or frees it from the host that it has.
    pub fn set_host(&mut self, id: EntityId, host: Option<EntityId>) -> Result<(), String> {
        let old = self.get(id)?.host;
        if let Some(host) = host {
            self.get(host)?;
            if id == EntityId::WORLD || self.hosts(host).any(|ancestor| ancestor == id) {
                return Err("an entity cannot be attached to itself or to one of its own attachments".into());
            }
            if self.hosts(host).count() + self.height(id) > MAX_NESTING {
                return Err(format!("attachments nest at most {MAX_NESTING} deep"));
            }
            self.set_position(id, None)?;
        }
        if let Some(old) = old {
            self.record(|world, journal| world.note_branch(id, journal));
            self.unrecorded(old)?.attachments.retain(|attachment| *attachment != id);
            self.journal.note(old, Aspect::Attachments);
        }
        if old != host {
            self.unrecorded(id)?.host = host;
            self.journal.note(id, Aspect::Ancestry);
        }
        if let Some(host) = host {
            self.unrecorded(host)?.attachments.push(id);
            self.journal.note(host, Aspect::Attachments);
            self.record(|world, journal| world.note_branch(id, journal));
        }
        if self.clock.suspended.is_empty() { Ok(()) } else { self.refresh_suspension(id) }
    }

    pub fn set_position(&mut self, id: EntityId, at: Option<Cell>) -> Result<(), String> {
        if self.get(id)?.at != at {
            let entity = self.unrecorded(id)?;
            let (left, entered) = (entity.cells(), entity.cells_from(at));
            entity.at = at;
            self.journal.note(id, Aspect::Place);
            for (cell, is_entered) in left.map(|cell| (cell, false)).chain(entered.map(|cell| (cell, true))) {
                self.grid.set_occupant(cell, id, is_entered);
                self.journal.records.push(Record::Cell(cell));
            }
        }
        Ok(())
    }

    /// Each entity on the grid once, with its top left cell, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, EntityId)> {
        self.grid.all_occupants().filter(|(cell, id)| self.get(*id).is_ok_and(|it| it.at == Some(*cell)))
    }

    /// The entity itself, then its host, then that one's host.
    pub fn hosts(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        std::iter::successors(Some(id), |id| self.entities.get(id)?.host)
    }

    /// Visits an entity and then, depth first, its attachments that are not dormant.
    pub fn visit_active<'w>(&'w self, id: EntityId, visit: &mut impl FnMut(EntityId, &'w Entity)) {
        if let Some(entity) = self.entities.get(&id) {
            self.visit_from(id, entity, visit);
        }
    }

    fn visit_from<'w>(&'w self, id: EntityId, entity: &'w Entity, visit: &mut impl FnMut(EntityId, &'w Entity)) {
        visit(id, entity);
        for id in &entity.attachments {
            if let Some(attachment) = self.entities.get(id).filter(|attachment| !attachment.dormant) {
                self.visit_from(*id, attachment, visit);
            }
        }
    }

    /// Whether the test holds for an entity or for one of its active attachments. The newest are tried first.
    pub fn has_active(&self, id: EntityId, test: &impl Fn(&Entity) -> bool) -> bool {
        let is_awake = |id: &&EntityId| self.get(**id).is_ok_and(|it| !it.dormant);
        self.get(id).is_ok_and(|entity| {
            test(entity) || entity.attachments.iter().rev().filter(is_awake).any(|id| self.has_active(*id, test))
        })
    }

    fn height(&self, id: EntityId) -> usize {
        let below = self.entities.get(&id).and_then(|entity| entity.attachments.iter().map(|a| self.height(*a)).max());
        1 + below.unwrap_or(0)
    }
}

fn gone(id: EntityId) -> String {
    format!("entity {id} has been removed; test `entity.exists` before using one that was stored")
}
