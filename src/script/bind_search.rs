//! Floods and paths, and what stands in their way.

use mlua::{Error, FromLua, Function, Lua, Result, Table, Value as LuaValue};

use super::Shared;
use super::binder::Binder;
use super::convert::{Finite, Word};
use crate::content::unknown;
use crate::world::{Cell, Value, search};

/// After this many steps have been priced, a search makes sure that there is a path before it goes on.
const QUICK_SEARCH: usize = 2000;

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
}

/// A script's `SearchOptions`.
struct Terms {
    blocked_by: Obstacle,
    corners: Option<Obstacle>,
    cost: Option<Function>,
    limit: Option<u64>,
    /// The kind that blocks nothing, and what a step onto one costs.
    passes: Option<(Word, u64)>,
}

impl Terms {
    fn read(shared: &Shared, table: &Table) -> Result<Self> {
        let number = |name| table.raw_get::<Option<Finite>>(name).map(|it| it.as_ref().map(thousandths));
        let passes: Option<Word> = table.raw_get("passes")?;
        if let Some(kind) = passes.as_ref().filter(|kind| !shared.content.kinds.contains_key(&***kind)) {
            return Err(Error::runtime(unknown("kind", kind, shared.content.kinds.keys().map(|it| &**it))));
        }
        Ok(Self {
            blocked_by: table.raw_get("blocked_by")?,
            corners: table.raw_get("corners")?,
            cost: table.raw_get("cost")?,
            limit: number("limit")?,
            passes: passes.zip(number("passing_cost")?.or(Some(search::STEP))),
        })
    }

    /// What it costs to step onto a cell that is blocked, if all that blocks it may be passed.
    fn passing_cost(&self, shared: &Shared, cell: Cell) -> Option<u64> {
        let (Some((kind, cost)), Obstacle::Layers(mask)) = (&self.passes, &self.blocked_by) else { return None };
        let (world, content) = (shared.world.borrow(), &shared.content);
        let terrain = content.definitions.get(world.grid.terrain(cell)?);
        let occupants = world.grid.occupants(cell).filter_map(|id| content.definition_of(world.get(id).ok()?).ok());
        terrain.into_iter().chain(occupants).all(|it| it.blocks & mask == 0 || it.is_kind(kind)).then_some(*cost)
    }

    /// `goals` are sorted.
    fn price(&self, shared: &Shared, goals: &[Cell], from: Cell, to: Cell) -> Result<Option<u64>> {
        // A path is mostly to somebody, who blocks its last cell.
        let is_goal = goals.binary_search(&to).is_ok() && shared.world.borrow().grid.contains(to);
        let is_blocked = !is_goal && self.blocked_by.blocks(shared, to)?;
        let Some(least) = (if is_blocked { self.passing_cost(shared, to) } else { Some(search::STEP) }) else {
            return Ok(None);
        };
        if let Some(corners) = self.corners.as_ref().filter(|_| from.x != to.x && from.y != to.y)
            && (corners.blocks(shared, Cell::new(from.x, to.y))? || corners.blocks(shared, Cell::new(to.x, from.y))?)
        {
            return Ok(None);
        }
        let Some(cost) = &self.cost else { return Ok(Some(least)) };
        Ok(cost.call::<Option<Finite>>((to, from))?.map(|cost| thousandths(&cost).max(least)))
    }

    fn path(&self, shared: &Shared, start: Cell, goals: &[Cell]) -> Result<Option<Vec<Cell>>> {
        let (limit, price) = (self.limit.unwrap_or(u64::MAX), |from, to| self.price(shared, goals, from, to));
        // A script's own costs may differ by direction, and a limit keeps a search small as it is.
        if self.cost.is_some() || self.limit.is_some() {
            return search::path(start, goals, limit, price);
        }
        let (mut priced, mut is_hopeless) = (0, false);
        search::path(start, goals, limit, |from, to| {
            priced += 1;
            if priced == QUICK_SEARCH {
                is_hopeless = !search::is_reachable(start, goals, |from, to| price(from, to).map(|it| it.is_some()))?;
            }
            if is_hopeless { Ok(None) } else { price(from, to) }
        })
    }
}

fn thousandths(cost: &Finite) -> u64 {
    (cost.0.clamp(0.0, 1e9) * search::STEP as f64).round() as u64
}

pub fn bind(binder: &Binder) -> Result<()> {
    binder.function("flood", |_, shared, (start, terms): (_, Table)| {
        let terms = Terms::read(shared, &terms)?;
        let reached =
            search::flood(start, terms.limit.unwrap_or(u64::MAX), |from, to| terms.price(shared, &[], from, to))?;
        let costs = reached.into_iter().map(|(cell, cost)| (cell, Value::number(cost as f64 / search::STEP as f64)));
        Ok(costs.collect::<(Vec<_>, Vec<_>)>())
    })?;
    binder.function("path", |_, shared, (start, mut goals, terms): (_, Vec<Cell>, Table)| {
        goals.sort();
        Terms::read(shared, &terms)?.path(shared, start, &goals)
    })
}
