//! Entities that a reload took out of a fight because their definitions were gone. They return when those do, so
//! that a file which is empty or half-written for a moment costs nothing.

use std::sync::Arc;

use crate::content::Content;
use crate::script::place_near;
use crate::session::{Input, Snapshot};
use crate::world::{Cell, Entity, EntityId, World};

/// The reloads that are remembered.
const MOST_LOSSES: usize = 16;

/// Oldest first.
#[derive(Clone, Default)]
pub struct Missing(Vec<Loss>);

#[derive(Clone)]
struct Loss {
    before: Snapshot,
    /// Those whose own definition was gone. Their attachments come back with them.
    entities: Vec<EntityId>,
    /// The cells whose terrain was gone.
    cells: Vec<Cell>,
}

impl Missing {
    /// Takes note of what was there `before` the fight took up new content, and is not there `after`.
    pub fn note(&mut self, before: Snapshot, after: &World, content: &Content) {
        let world = &before.world;
        let removed: Vec<_> = world.entities.iter().filter(|(id, _)| after.get(**id).is_err()).collect();
        let is_gone = |key| !content.definitions.contains_key(key);
        let entities = removed.iter().filter(|(_, it)| is_gone(&it.definition)).map(|(id, _)| **id).collect();
        let has_lost_terrain = world.grid.palette.iter().any(is_gone);
        let cells = world.grid.cells().take_while(|_| has_lost_terrain);
        let cells: Vec<_> = cells.filter(|cell| world.grid.terrain(*cell).is_some_and(is_gone)).collect();
        if !removed.is_empty() || !cells.is_empty() {
            self.0.push(Loss { before, entities, cells });
            self.0.drain(..self.0.len().saturating_sub(MOST_LOSSES));
        }
    }

    /// The state to go on from under `content`, with all that it defines again put back.
    pub fn restore(&mut self, mut state: Snapshot, content: &Content) -> Snapshot {
        // If nothing has been played since, it is as if that reload had never been.
        if let Some(loss) = self.0.pop_if(|loss| loss.before.history == state.history) {
            state = loss.before;
        }
        for Loss { before, entities, cells } in
            self.0.iter_mut().filter(|it| leads_to(&it.before.history, &state.history))
        {
            let (old, world) = (&before.world, &mut state.world);
            let is_defined = |key| content.definitions.contains_key(key);
            for id in entities.extract_if(.., |id| old.get(*id).is_ok_and(|it| is_defined(&it.definition))) {
                // This fails if its host has gone meanwhile, and then it has no place to return to.
                let _ = put_back(world, old, id, content);
            }
            for cell in cells.extract_if(.., |cell| old.grid.terrain(*cell).is_some_and(is_defined)) {
                let _ = old.grid.terrain(cell).map(|terrain| world.set_terrain(cell, terrain));
            }
        }
        state
    }
}

/// Whether a fight has gone on from `earlier`, and not been rewound to before it. A last span of time grows in place.
fn leads_to(earlier: &imbl::Vector<Input>, history: &imbl::Vector<Input>) -> bool {
    let settled = earlier.iter().rposition(Input::is_deliberate).map_or(0, |last| last + 1);
    earlier.iter().take(settled).eq(history.iter().take(settled))
}

/// It stands as near as it can to where it stood, and its timers have what they had left.
fn put_back(world: &mut World, old: &World, id: EntityId, content: &Content) -> Result<(), String> {
    let entity = old.get(id)?;
    if world.get(id).is_ok() {
        return Ok(());
    }
    entity.host.map(|host| world.get(host)).transpose()?;
    let bare = Entity { host: None, at: None, attachments: Vec::new(), timers: Vec::new(), ..entity.clone() };
    world.entities.insert(id, Arc::new(bare));
    if let Some(label) = &entity.label {
        world.labels.entry(label.clone()).or_insert(id);
    }
    if let Some(host) = entity.host {
        world.set_host(id, Some(host))?;
        let grant = old.get(host)?.grants.iter().find(|(_, granted)| *granted == id);
        let grants = Arc::make_mut(&mut world.get_mut(host)?.grants);
        grants.extend(grant.filter(|it| !grants.contains(it)).cloned());
    }
    if let Some(at) = entity.at {
        place_near(content, world, id, at)?;
    }
    world.set_links(id, old.grid.links.iter().copied().filter(|link| link.owner == id).collect());
    for timer in &entity.timers {
        world.schedule(id, &timer.name, timer.remaining(old.clock.now), timer.data.clone(), timer.is_first)?;
        world.pause_timers(id, Some(&timer.name), timer.paused)?;
    }
    world.clock.ready.extend(old.clock.ready.iter().find(|it| **it == id));
    entity.attachments.iter().try_for_each(|attachment| put_back(world, old, *attachment, content))
}
