//! The record of what has changed in a world. It is the only thing that a cache of the world has to read.

use std::collections::BTreeMap;
use std::sync::Arc;

use imbl::ordmap::DiffItem;

use super::{Cell, Entity, EntityId, Name, Timer, World};

#[derive(Debug)]
pub enum Record {
    Entity(EntityId, Aspect),
    /// What the cell is made of, or who stands on it.
    Cell(Cell),
    /// Any number of cells.
    Map,
}

/// What has changed about an entity.
#[derive(Clone, Debug)]
pub enum Aspect {
    /// Anything at all: it was made, removed or replaced. With the key of its definition.
    Identity(Name),
    /// An instance of this definition may have joined or left its active attachments, at any depth.
    Member(Name),
    /// The list of its own attachments, dormant ones too.
    Attachments,
    /// Its host or its dormancy. That bears on all that it hosts too, which has no record of its own.
    Ancestry,
    Place,
    Tags,
    /// The tags of an attachment, at any depth.
    TagsBelow,
    /// Its own, or an attachment's.
    Modifiers,
    /// The base of this stat.
    Stat(Name),
    State,
    /// Whether its turn has come.
    Turn,
    /// It may have gained a timer, other than its turn.
    Timers,
}

#[derive(Debug, Default)]
pub struct Journal {
    pub records: Vec<Record>,
    /// The entities removed in this step, as they last were. Scripts can read them until it ends.
    pub(super) departed: BTreeMap<EntityId, Arc<Entity>>,
}

/// A copy of a world starts with an empty journal, as nothing has cached it yet.
impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Journal {
    pub(super) fn note(&mut self, id: EntityId, aspect: Aspect) {
        self.records.push(Record::Entity(id, aspect));
    }
}

impl World {
    /// Makes several writes, and takes them all back if one fails.
    pub fn transaction<R, E>(&mut self, write: impl FnOnce(&mut Self) -> Result<R, E>) -> Result<R, E> {
        let before = self.clone();
        write(self).inspect_err(|_| self.replace_with(before))
    }

    /// Becomes `other`, and records how the two differ. Between snapshots of one fight, the cost follows what changed.
    pub fn replace_with(&mut self, other: Self) {
        let mut old = std::mem::replace(self, other);
        let mut journal = std::mem::take(&mut old.journal);
        for item in old.entities.diff(&self.entities) {
            match item {
                DiffItem::Add(id, _) => self.note_whole(*id, &mut journal),
                DiffItem::Remove(id, _) => old.note_whole(*id, &mut journal),
                DiffItem::Update { old: (id, before), new: (_, after) } => {
                    note_differences(*id, (&old, before), (self, after), &mut journal);
                }
            }
        }
        if old.clock.ready != self.clock.ready {
            old.clock.ready.iter().chain(&self.clock.ready).for_each(|id| journal.note(*id, Aspect::Turn));
        }
        if !old.grid.has_terrain_of(&self.grid) {
            journal.records.push(Record::Map);
        }
        self.journal = journal;
    }

    /// Lets go of the entities that the step has removed.
    pub fn end_step(&mut self) {
        while let Some((id, entity)) = self.journal.departed.pop_first() {
            self.journal.note(id, Aspect::Identity(entity.definition.clone()));
        }
    }

    /// Runs one of the functions below on this world's own journal.
    pub(super) fn record(&mut self, note: impl FnOnce(&Self, &mut Journal)) {
        let mut journal = std::mem::take(&mut self.journal);
        note(self, &mut journal);
        self.journal = journal;
    }

    /// Notes everything about one entity.
    pub(super) fn note_whole(&self, id: EntityId, journal: &mut Journal) {
        let Ok(entity) = self.get(id) else { return };
        journal.note(id, Aspect::Identity(entity.definition.clone()));
        journal.records.extend(entity.cells().map(Record::Cell));
        journal.records.extend(entity.host.map(|host| Record::Entity(host, Aspect::Attachments)));
        self.note_member(entity.host, entity, journal);
    }

    /// Notes that an entity and its active attachments are joining or leaving the hosts above it, unless it is dormant.
    pub(super) fn note_branch(&self, id: EntityId, journal: &mut Journal) {
        if let Some(host) = self.get(id).ok().filter(|it| !it.dormant).and_then(|it| it.host) {
            self.visit_active(id, &mut |_, member| self.note_member(Some(host), member, journal));
        }
    }

    /// What a member brings beyond its definition has records of its own.
    fn note_member(&self, host: Option<EntityId>, member: &Entity, journal: &mut Journal) {
        self.note_upward(host, &Aspect::Member(member.definition.clone()), journal);
        if !member.tags.is_empty() || member.overrides.contains_key("tags") {
            self.note_upward(host, &Aspect::TagsBelow, journal);
        }
        if !member.modifiers.is_empty() {
            self.note_upward(host, &Aspect::Modifiers, journal);
        }
        if let Some(host) = host.filter(|_| !member.imposed.is_empty()) {
            self.note_whole(self.owner(host), journal);
        }
    }

    pub(super) fn note_tags(&self, id: EntityId, journal: &mut Journal) {
        journal.note(id, Aspect::Tags);
        self.note_upward(self.get(id).ok().and_then(|it| it.host), &Aspect::TagsBelow, journal);
    }

    /// Notes an aspect of an entity and of each host above it.
    pub(super) fn note_upward(&self, id: Option<EntityId>, aspect: &Aspect, journal: &mut Journal) {
        id.into_iter().flat_map(|id| self.hosts(id)).for_each(|host| journal.note(host, aspect.clone()));
    }
}

fn note_differences(id: EntityId, old: (&World, &Entity), new: (&World, &Entity), journal: &mut Journal) {
    // Taken apart in full, so that a new field cannot be forgotten here. Nothing caches those that are ignored.
    #[rustfmt::skip]
    let Entity {
        definition, overrides, source, host, dormant, attachments, at, state, stats, modifiers, tags, footprint, imposed,
        timers, label: _, grants: _, paused: _,
    } = old.1;
    let (worlds, after) = ([old.0, new.0], new.1);
    if (definition, overrides, source) != (&after.definition, &after.overrides, &after.source)
        || (footprint, imposed) != (&after.footprint, &after.imposed)
    {
        worlds.iter().for_each(|world| world.note_whole(id, journal));
    }
    if (host, dormant) != (&after.host, &after.dormant) {
        journal.note(id, Aspect::Ancestry);
        worlds.iter().for_each(|world| world.note_branch(id, journal));
    }
    if *attachments != after.attachments {
        journal.note(id, Aspect::Attachments);
        // Those that came or went have records of their own. The others matter only if their order has changed.
        let stayed = |world: &World, ids: &[EntityId]| -> Vec<_> {
            ids.iter().copied().filter(|it| world.get(*it).is_ok_and(|it| it.host == Some(id))).collect()
        };
        let shared = attachments.iter().zip(&after.attachments).take_while(|(a, b)| a == b).count();
        let order = stayed(new.0, &attachments[shared..]);
        if order != stayed(old.0, &after.attachments[shared..]) {
            order.iter().for_each(|attachment| new.0.note_branch(*attachment, journal));
        }
    }
    if *at != after.at {
        journal.note(id, Aspect::Place);
        journal.records.extend(old.1.cells().chain(after.cells()).map(Record::Cell));
    }
    if *state != after.state {
        journal.note(id, Aspect::State);
    }
    let changed = stats.iter().filter(|(name, base)| after.stats.get(*name) != Some(base)).map(|(name, _)| name);
    for name in changed.chain(after.stats.keys().filter(|name| !stats.contains_key(*name))) {
        journal.note(id, Aspect::Stat(name.clone()));
    }
    if Timer::any_but_turn(&after.timers) && !Timer::any_but_turn(timers) {
        journal.note(id, Aspect::Timers);
    }
    if *modifiers != after.modifiers {
        new.0.note_upward(Some(id), &Aspect::Modifiers, journal);
    }
    if *tags != after.tags {
        new.0.note_tags(id, journal);
    }
}
