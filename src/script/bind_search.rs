//! Floods and paths, and what stands in their way.

use std::cmp::Reverse;

use mlua::{Error, FromLua, Function, Lua, Result, Table, Value as LuaValue};

use super::Shared;
use super::binder::Binder;
use super::convert::{Finite, Word};
use super::routes;
use crate::world::{Cell, EntityId, Link, Value, search, shapes};

/// What stops a query: layers, as a mask, or a function of the caller's.
pub enum Obstacle {
    Layers(u32),
    Ask(Function),
}

impl FromLua for Obstacle {
    fn from_lua(value: LuaValue, lua: &Lua) -> Result<Self> {
        match value {
            LuaValue::Function(ask) => Ok(Self::Ask(ask)),
            mask => u32::from_lua(mask, lua).map(Self::Layers),
        }
    }
}

impl Obstacle {
    pub fn blocks(&self, shared: &Shared, cell: Cell) -> Result<bool> {
        shared.budget.spend(4).map_err(Error::runtime)?;
        match self {
            Self::Layers(mask) => Ok(shared.content.is_blocked(&shared.world.borrow(), cell, *mask)),
            Self::Ask(_) if !shared.world.borrow().grid.contains(cell) => Ok(true),
            Self::Ask(ask) => ask.call(cell),
        }
    }

    /// Whether a step is diagonal, and this blocks a cell beside it.
    pub fn closes_step(&self, shared: &Shared, from: Cell, to: Cell) -> Result<bool> {
        let Some([one, other]) = from.corners_toward(to) else { return Ok(false) };
        Ok(self.blocks(shared, one)? || self.blocks(shared, other)?)
    }

    fn layers(&self) -> Option<u32> {
        if let Self::Layers(mask) = self { Some(*mask) } else { None }
    }
}

/// A script's `SearchOptions`.
struct Terms {
    blocked_by: Obstacle,
    corners: Option<Obstacle>,
    cost: Option<Function>,
    limit: Option<u64>,
    /// One that covers several cells, with its width and height.
    large_mover: Option<(EntityId, Cell)>,
    links: Vec<Link>,
    /// The part of them that calls no script.
    layers: routes::Terms,
}

impl Terms {
    fn read(shared: &Shared, table: &Table) -> Result<Self> {
        let number = |name| table.raw_get::<Option<Finite>>(name).map(|it| it.as_ref().map(thousandths));
        let kind_named = |name: Word| shared.content.kind(&name).cloned().map_err(Error::runtime);
        let passes = table.raw_get::<Option<Word>>("passes")?.map(kind_named).transpose()?;
        let (blocked_by, corners): (Obstacle, Option<Obstacle>) =
            (table.raw_get("blocked_by")?, table.raw_get("corners")?);
        let layers = routes::Terms {
            blocked_by: blocked_by.layers().unwrap_or(0),
            corners: corners.as_ref().and_then(Obstacle::layers),
            passes: passes.zip(number("passing_cost")?.or(Some(search::STEP))),
        };
        let (world, mover) = (shared.world.borrow(), table.raw_get::<Option<EntityId>>("mover")?);
        let large_mover = mover.and_then(|id| Some((id, world.get(id).ok()?.footprint?)));
        let links = if table.raw_get("follows_links")? { world.grid.links.clone() } else { Vec::new() };
        let (cost, limit) = (table.raw_get("cost")?, number("limit")?);
        drop(world);
        Self { blocked_by, corners, cost, limit, large_mover, links, layers }.with_links_for_mover(shared)
    }

    /// A large mover enters a link by any of its cells, and comes out where it best covers the far end.
    fn with_links_for_mover(mut self, shared: &Shared) -> Result<Self> {
        let Some((_, size)) = self.large_mover else { return Ok(self) };
        let covering = |cell: Cell| shapes::rectangle(cell.offset(1 - i32::from(size.x), 1 - i32::from(size.y)), size);
        for link in std::mem::take(&mut self.links) {
            let mut arrivals = Vec::new();
            for at in covering(link.to) {
                arrivals.extend(self.cost_of_standing(shared, &[], at)?.map(|cost| (cost, Reverse(at))));
            }
            if let Some((_, Reverse(to))) = arrivals.into_iter().min() {
                self.links.extend(covering(link.from).map(|from| Link { from, to, ..link }));
            }
        }
        Ok(self)
    }

    /// The least that it costs to stand with the mover's top left on a cell, if it can. `goals` are sorted.
    fn cost_of_standing(&self, shared: &Shared, goals: &[Cell], at: Cell) -> Result<Option<u64>> {
        let is_asked = self.blocked_by.layers().is_none();
        let Some((mover, size)) = self.large_mover else {
            let least = self.layers.cost(&shared.content, &shared.world.borrow(), goals, at);
            let is_asked = is_asked && least.is_some() && goals.binary_search(&at).is_err();
            return Ok(if is_asked && self.blocked_by.blocks(shared, at)? { None } else { least });
        };
        let mut dearest = search::STEP;
        for cell in shapes::rectangle(at, size) {
            shared.budget.spend(4).map_err(Error::runtime)?;
            let cost = self.layers.cost_for(&shared.content, &shared.world.borrow(), Some(mover), cell);
            match cost {
                Some(cost) if !(is_asked && self.blocked_by.blocks(shared, cell)?) => dearest = dearest.max(cost),
                _ => return Ok(None),
            }
        }
        Ok(Some(dearest))
    }

    fn cuts_a_corner(&self, shared: &Shared, from: Cell, to: Cell) -> Result<bool> {
        let is_link = self.links.iter().any(|link| (link.from, link.to) == (from, to));
        let Some(corners) = self.corners.as_ref().filter(|_| !is_link) else { return Ok(false) };
        let size = self.large_mover.map_or(Cell::new(1, 1), |(_, size)| size);
        let mut steps = shapes::rectangle(from, size).zip(shapes::rectangle(to, size));
        steps.try_fold(false, |is_cut, (from, to)| Ok(is_cut || corners.closes_step(shared, from, to)?))
    }

    fn price(&self, shared: &Shared, goals: &[Cell], from: Cell, to: Cell) -> Result<Option<u64>> {
        shared.budget.spend(4 + self.links.len() as u64 / 4).map_err(Error::runtime)?;
        let Some(least) = self.cost_of_standing(shared, goals, to)? else { return Ok(None) };
        if self.cuts_a_corner(shared, from, to)? {
            return Ok(None);
        }
        let Some(cost) = &self.cost else { return Ok(Some(least)) };
        Ok(cost.call::<Option<Finite>>((to, from))?.map(|cost| thousandths(&cost).max(least)))
    }

    fn path(&self, shared: &Shared, start: Cell, goals: &[Cell]) -> Result<Option<Vec<Cell>>> {
        let asks_script = [&self.blocked_by].into_iter().chain(&self.corners).any(|it| it.layers().is_none());
        let is_plain = self.large_mover.is_none() && self.links.is_empty();
        if asks_script || self.cost.is_some() || self.limit.is_some() || !is_plain {
            let price = |from, to| self.price(shared, goals, from, to);
            return search::path(start, goals, &self.links, self.limit.unwrap_or(u64::MAX), price);
        }
        let mut routes = shared.caches.routes.borrow_mut();
        let path = routes.path((&shared.content, &shared.world.borrow()), &self.layers, start, goals);
        // By the result, as the effort depends on what earlier searches have left.
        shared.budget.spend(200 + 20 * path.as_ref().map_or(0, Vec::len) as u64).map_err(Error::runtime)?;
        Ok(path)
    }
}

fn thousandths(cost: &Finite) -> u64 {
    (cost.0.clamp(0.0, 1e9) * search::STEP as f64).round() as u64
}

pub fn bind(binder: &Binder) -> Result<()> {
    binder.function("flood", |_, shared, (start, terms): (_, Table)| {
        let terms = Terms::read(shared, &terms)?;
        let price = |from, to| terms.price(shared, &[], from, to);
        let reached = search::flood(start, &terms.links, terms.limit.unwrap_or(u64::MAX), price)?;
        let costs = reached.into_iter().map(|(cell, cost)| (cell, Value::number(cost as f64 / search::STEP as f64)));
        Ok(costs.collect::<(Vec<_>, Vec<_>)>())
    })?;
    binder.function("path", |_, shared, (start, mut goals, terms): (_, Vec<Cell>, Table)| {
        goals.sort();
        Terms::read(shared, &terms)?.path(shared, start, &goals)
    })
}
