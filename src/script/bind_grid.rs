//! The grid, and queries over it.

use indexmap::IndexSet;
use mlua::{BorrowedStr, Error, Result, Variadic};
use rustc_hash::FxBuildHasher;

use super::bind_search::Obstacle;
use super::binder::Binder;
use super::convert::{Finite, Word};
use super::{Motion, Shared, instance};
use crate::content::Map;
use crate::world::{Cell, EntityId, Link, MAX_SIDE, Value, World, shapes};

const MAX_RADIUS: u32 = 200;
const MAX_LINKS: usize = 1000;

pub fn bind(binder: &Binder) -> Result<()> {
    bind_cells(binder)?;
    bind_shapes(binder)?;
    super::bind_search::bind(binder)?;
    binder.function("sees", |_, shared, (from, to, obstacle, corners): (_, _, Obstacle, Option<Obstacle>)| {
        let mut previous = from;
        for cell in shapes::line(from, to) {
            let is_cut = corners.as_ref().map_or(Ok(false), |it| it.closes_step(shared, previous, cell))?;
            if is_cut || (cell != to && obstacle.blocks(shared, cell)?) {
                return Ok(false);
            }
            previous = cell;
        }
        Ok(true)
    })?;
    binder.function("ray", |_, shared, (from, toward, length, obstacle): (_, _, Finite, Obstacle)| {
        let mut cells = Vec::new();
        let length = length.whole("a length", 0..=MAX_SIDE as u32).map_err(Error::runtime)?;
        for cell in shapes::ray(from, toward).take(length as usize) {
            cells.extend(shared.world.borrow().grid.contains(cell).then_some(cell));
            if obstacle.blocks(shared, cell)? {
                break;
            }
        }
        Ok(cells)
    })
}

fn bind_cells(binder: &Binder) -> Result<()> {
    binder.read("size", |_, world, ()| Ok((world.grid.width, world.grid.height)))?;
    binder.read("at", |_, world, id| Ok(world.get(id)?.at))?;
    binder.read("layer_mask", |content, _, layer: BorrowedStr| content.layer_mask(&layer))?;
    binder.read("blocked", |content, world, (cell, mask)| Ok(content.is_blocked(world, cell, mask)))?;
    binder.read("blocker", |content, world, (cell, mask): (_, u32)| {
        let blocks = |id: &EntityId| {
            world.get(*id).and_then(|it| content.definition_of(it)).is_ok_and(|it| it.blocks & mask != 0)
        };
        Ok(world.grid.occupants(cell).find(blocks))
    })?;
    binder.read("terrain", |_, world, cell| Ok(world.grid.terrain(cell).cloned().map(Value::Text)))?;
    binder.read("occupants", |_, world, cell| Ok(world.grid.occupants(cell).collect::<Variadic<_>>()))?;
    binder.read("within", |_, world, (center, Finite(radius)): (Cell, _)| {
        let mut found: Vec<_> = world.grid.occupants_within(center, radius.min(2.0 * MAX_SIDE as f64) as i32).collect();
        found.sort_by_key(|(cell, _)| {
            let (dx, dy) = center.delta(*cell);
            (center.distance(*cell), dx.abs() + dy.abs())
        });
        // A large entity counts once, by its nearest cell.
        let ids: IndexSet<_, FxBuildHasher> = found.into_iter().map(|(_, id)| id).collect();
        Ok(Vec::from_iter(ids))
    })?;
    binder.read("footprint", |_, world, id| Ok(world.last_seen(id)?.footprint))?;
    binder.read("links", |_, world, from: Cell| {
        let mut ends: Vec<_> = world.grid.links.iter().filter(|link| link.from == from).map(|link| link.to).collect();
        ends.dedup();
        Ok(ends)
    })?;
    binder.read("has_links", |_, world, ()| Ok(!world.grid.links.is_empty()))?;
    binder.write("link", |_, world, (owner, ends): (EntityId, Option<[Cell; 2]>)| {
        world.get(owner)?;
        if let Some(cell) = ends.iter().flatten().find(|cell| !world.grid.contains(**cell)) {
            return Err(format!("{cell} is off the map; link two cells that are on it"));
        } else if world.grid.links.len() >= MAX_LINKS && ends.is_some() {
            return Err(format!("a map has at most {MAX_LINKS} links; remove some"));
        }
        let new = ends.map(|[from, to]| Link { from, to, owner });
        let kept = world.grid.links.iter().copied().filter(|it| it.owner == owner && new.is_some_and(|new| new != *it));
        world.set_links(owner, kept.chain(new).collect());
        Ok(())
    })?;
    binder.write("set_terrain", |content, world, (cell, name, pack): (_, Word, Option<Word>)| {
        world.set_terrain(cell, &content.find(&name, Some("terrain"), pack.as_deref())?.key)
    })?;
    binder.write("load_map", |content, world, text: BorrowedStr| {
        let map = Map::read(&text, content, char::is_alphanumeric)
            .map_err(|(cell, it)| format!("at {cell} of the map, {it}"))?;
        world.set_grid(map.grid)?;
        let mark = |(symbol, cell): (char, Cell)| {
            Value::map([("symbol", Value::text(&symbol.to_string())), ("at", Value::Cell(cell))])
        };
        Ok(Value::list(map.marks, mark))
    })?;
    binder.write_with_shared("lift", |shared, world, id| {
        let from = world.get(id).ok().and_then(|it| it.at);
        shared.trace.borrow_mut().note_motion(world.clock.now, id, from, Motion::Vanish);
        world.set_position(id, None)
    })?;
    binder.write_with_shared("place", |shared, world, (id, cell)| relocate(shared, world, &[id], &[cell]))?;
    binder.write_with_shared("relocate", |shared, world, (ids, cells): (Vec<EntityId>, Vec<Cell>)| {
        relocate(shared, world, &ids, &cells)
    })
}

/// Moves all of them or, if any could not stand on its cell, none.
fn relocate(shared: &Shared, world: &mut World, ids: &[EntityId], cells: &[Cell]) -> std::result::Result<bool, String> {
    let before: Vec<_> = ids.iter().map(|id| world.get(*id).map(|it| it.at)).collect::<std::result::Result<_, _>>()?;
    ids.iter().try_for_each(|id| world.set_position(*id, None))?;
    for (id, cell) in ids.iter().zip(cells) {
        if instance::can_stand(&shared.content, world, *id, *cell) != Ok(true) {
            return ids.iter().zip(before).try_for_each(|(id, at)| world.set_position(*id, at)).map(|()| false);
        }
        world.set_position(*id, Some(*cell))?;
    }
    for ((id, from), to) in ids.iter().zip(before).zip(cells) {
        shared.trace.borrow_mut().note_motion(world.clock.now, *id, from, Motion::Move(*to));
    }
    ids.iter().try_for_each(|id| world.set_host(*id, None)).map(|()| true)
}

fn bind_shapes(binder: &Binder) -> Result<()> {
    fn on_map(shared: &Shared, cells: impl Iterator<Item = Cell>) -> Result<Vec<Cell>> {
        let (world, cells): (_, Vec<_>) = (shared.world.borrow(), cells.collect());
        shared.budget.spend(cells.len() as u64).map_err(Error::runtime)?;
        Ok(cells.into_iter().filter(|cell| world.grid.contains(*cell)).collect())
    }
    fn radius(radius: &Finite) -> Result<i32> {
        radius.whole("a radius", 0..=MAX_RADIUS).map(|radius| radius as i32).map_err(Error::runtime)
    }
    fn facing(direction: Cell) -> Result<usize> {
        shapes::facing(direction)
            .ok_or_else(|| Error::runtime(format!("{direction} is not one of the eight directions")))
    }
    binder.function("line", |_, shared, (from, to)| on_map(shared, shapes::line(from, to)))?;
    binder.function("ring", |_, shared, (center, size)| on_map(shared, shapes::ring(center, radius(&size)?)))?;
    binder.function("radius", |_, shared, (center, size)| on_map(shared, shapes::disc(center, radius(&size)?)))?;
    binder.function("arc", |_, shared, (center, direction, spread, size)| {
        on_map(shared, shapes::arc(center, facing(direction)?, radius(&spread)?, radius(&size)?))
    })?;
    binder.function("cone", |_, shared, (center, direction, size)| {
        on_map(shared, shapes::cone(center, facing(direction)?, radius(&size)?))
    })?;
    binder.function("pattern", |_, shared, (center, direction, offsets): (Cell, _, Vec<Cell>)| {
        let eighths = facing(direction)?;
        let turned = offsets.into_iter().map(|offset| shapes::rotate(offset, eighths));
        on_map(shared, turned.map(|offset| center.offset(offset.x.into(), offset.y.into())))
    })?;
    binder.function("rotate", |_, _, (offset, eighths): (_, i64)| {
        Ok(shapes::rotate(offset, eighths.rem_euclid(8) as usize))
    })?;
    binder.function("direction", |_, _, (from, to)| Ok(shapes::direction(from, to)))
}
