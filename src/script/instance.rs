//! Making entities from definitions, and keeping them in step with those definitions over a reload.

use std::sync::Arc;

use crate::content::{Content, Definition, Map, Problem};
use crate::world::{Cell, Entity, EntityId, Fields, Name, Value, World};

/// Makes an entity from a checked reference, with all that it grants. Pushes the new ids, each after its attachments.
pub fn create(
    content: &Content,
    world: &mut World,
    reference: &Value,
    template: Entity,
    created: &mut Vec<EntityId>,
) -> Result<EntityId, String> {
    let (definition, overrides) = split(reference)?;
    let stats = reference.get("stats").into_iter().flat_map(Value::fields);
    let stats = stats.filter_map(|(name, value)| Some((name.clone(), value.as_number()?))).collect();
    let (host, at) = (template.host, template.at);
    let mut entity = Entity { definition, overrides, stats, host: None, at: None, ..template };
    entity.footprint = content.footprint(&entity);
    let grants = content.definition_of(&entity)?.grants(&entity.overrides);
    let id = world.spawn(entity)?;
    world.set_host(id, host)?;
    if let Some(cell) = at
        && !can_stand(content, world, id, cell)?
    {
        let entity = world.get(id)?;
        let room = entity.footprint.map(|it| format!(", with {} × {} free to its right and below", it.x, it.y));
        let (name, room) = (content.name_of(entity), room.unwrap_or_default());
        return Err(format!("`{name}` cannot stand on {cell}; choose a free cell on the map{room}"));
    }
    world.set_position(id, at)?;
    let mut granted = Vec::new();
    for grant in &grants {
        granted.extend(add_grant(content, world, id, grant, created)?);
    }
    if !granted.is_empty() {
        world.get_mut(id)?.grants = granted.into();
    }
    created.push(id);
    Ok(id)
}

/// The stats that definitions write beyond their limits, found by making one of each without starting its scripts.
pub fn stats_beyond_limits(content: &Content) -> Vec<Problem> {
    let check = |definition: &Definition| {
        let (mut world, mut created) = (World::default(), Vec::new());
        let reference = Value::map([("is", Value::Text(definition.key.clone()))]);
        let id = create(content, &mut world, &reference, Entity::default(), &mut created).ok()?;
        // An attachment's `created` may raise a limit, and only a fight can tell by how much.
        let scripts = world.entities.iter().filter(|(other, _)| **other != id);
        let mut scripts =
            scripts.filter_map(|(_, it)| content.sources.files.get(content.definition_of(it).ok()?.script.as_ref()?));
        let problem = content.check_written_stats(&world, id, None, &[])?;
        let written = definition.params.get("stats")?.fields();
        let limits = written.filter_map(|(name, _)| content.stats.get(name)).flat_map(|it| it.limit_inputs());
        let calls: Vec<_> = limits
            .flat_map(|it| ["modify(\"", "modify('", "_stat(\"", "_stat('"].map(|call| format!("{call}{it}")))
            .collect();
        let may_raise_it = |text: &str| text.contains("created") && calls.iter().any(|call| text.contains(call));
        (!scripts.any(|file| may_raise_it(&file.text))).then_some(problem)
    };
    let has_stats = |it: &&Definition| !it.is_abstract && it.nodes.contains_key("stats");
    content.definitions.values().filter(has_stats).filter_map(check).collect()
}

/// Whether all the cells that an entity would cover from one are on the map, and free on its layer.
pub fn can_stand(content: &Content, world: &World, id: EntityId, at: Cell) -> Result<bool, String> {
    let entity = world.get(id)?;
    let layer = content.definition_of(entity)?.layer;
    Ok(!entity.cells_from(Some(at)).any(|cell| content.is_blocked(world, cell, layer)))
}

/// Puts an entity that is off the grid as near to a cell as it fits. Says whether it fits anywhere.
pub fn place_near(content: &Content, world: &mut World, id: EntityId, at: Cell) -> Result<bool, String> {
    let free = world.grid.cells().filter(|cell| can_stand(content, world, id, *cell) == Ok(true));
    let nearest = free.min_by_key(|cell| at.distance(*cell));
    world.set_position(id, nearest).map(|()| nearest.is_some())
}

/// Gives an entity the footprint that its definition has now.
fn resize(content: &Content, world: &mut World, id: EntityId) -> Result<(), String> {
    let entity = world.get(id)?;
    let (footprint, at, name) = (content.footprint(entity), entity.at, content.name_of(entity));
    if footprint == entity.footprint {
        return Ok(());
    }
    world.set_position(id, None)?;
    world.get_mut(id)?.footprint = footprint;
    match at.map_or(Ok(true), |at| place_near(content, world, id, at))? {
        true => Ok(()),
        false => Err(format!("the map has no room for `{name}` at its new size; give it a smaller footprint")),
    }
}

/// What a reload changed among the live entities.
#[derive(Default)]
pub struct Reconciled {
    pub created: Vec<EntityId>,
    /// No longer granted. Their scripts still have to hear that they are removed.
    pub revoked: Vec<EntityId>,
    /// The definitions that no longer exist. Their instances are gone already.
    pub vanished: Vec<Name>,
}

pub fn reconcile(content: &Content, world: &mut World) -> Result<Reconciled, String> {
    let mut changes = Reconciled::default();
    let is_gone = |terrain: &Name| !content.definitions.contains_key(terrain);
    if world.grid.palette.iter().any(is_gone) {
        let ground = Map::ground(content)?;
        for cell in world.grid.cells() {
            if let Some(terrain) = world.grid.terrain(cell).filter(|terrain| is_gone(terrain)) {
                changes.vanished.push(terrain.clone());
                world.set_terrain(cell, &ground)?;
            }
        }
    }
    if world.get(EntityId::WORLD)?.definition != content.ruleset {
        return Err("this fight began under another ruleset; restart it".into());
    }
    for id in world.entities.keys().copied().collect::<Vec<_>>() {
        if let Some(entity) = world.entities.get(&id).filter(|it| !content.definitions.contains_key(&it.definition)) {
            changes.vanished.push(entity.definition.clone());
            world.remove(id)?;
        }
    }
    let stats = world.entities.values().flat_map(|entity| entity.stats.keys());
    let stale: Vec<_> = stats.filter(|stat| !content.stats.contains_key(*stat)).cloned().collect();
    for id in world.entities.keys().copied().filter(|_| !stale.is_empty()).collect::<Vec<_>>() {
        world.get_mut(id)?.stats.retain(|stat, _| !stale.contains(stat));
    }
    changes.vanished.extend(stale.iter().map(|stat| format!("stat.{stat}").into()));
    changes.vanished.sort();
    changes.vanished.dedup();
    for id in world.entities.keys().copied().collect::<Vec<_>>() {
        resize(content, world, id)?;
        let entity = world.get(id)?;
        let wanted = content.definition_of(entity)?.grants(&entity.overrides);
        let (mut old, mut kept) = (entity.grants.to_vec(), Vec::new());
        old.retain(|(key, _)| content.definitions.contains_key(key));
        for grant in &wanted {
            let (key, overrides) = split(grant)?;
            match old.iter().position(|(granted, _)| *granted == key).map(|found| old.remove(found)) {
                Some((key, child)) => {
                    if world.get(child).is_ok_and(|child| child.overrides != overrides) {
                        world.get_mut(child)?.overrides = overrides;
                    }
                    kept.push((key, child));
                }
                None => kept.extend(add_grant(content, world, id, grant, &mut changes.created)?),
            }
        }
        // Only what differs is touched, so that the rest stays shared with earlier snapshots.
        if *world.get(id)?.grants != kept {
            world.get_mut(id)?.grants = kept.into();
        }
        changes.revoked.extend(
            old.iter().map(|(_, child)| *child).filter(|it| world.get(*it).is_ok_and(|it| it.host == Some(id))),
        );
    }
    Ok(changes)
}

fn add_grant(
    content: &Content,
    world: &mut World,
    host: EntityId,
    grant: &Value,
    created: &mut Vec<EntityId>,
) -> Result<Option<(Name, EntityId)>, String> {
    let (key, _) = split(grant)?;
    // An instance's own overrides can name a definition that a reload has since taken away.
    if !content.definitions.contains_key(&key) {
        return Ok(None);
    }
    Ok(Some((key, create(content, world, grant, Entity { host: Some(host), ..Entity::default() }, created)?)))
}

fn split(reference: &Value) -> Result<(Name, Arc<Fields>), String> {
    let key = reference.get("is").and_then(Value::as_text).ok_or("a reference names no definition")?;
    let overrides = reference.fields().filter(|(name, _)| !matches!(&***name, "is" | "stats"));
    Ok((key.clone(), Arc::new(overrides.map(|(name, value)| (name.clone(), value.clone())).collect())))
}
