//! Flood and path. The caller prices each step; `None` forbids it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Cell, Link};

/// Costs are in thousandths of a plain step, so that ties are exact.
pub const STEP: u64 = 1000;

/// Every cell that costs at most `budget` to reach, with that cost, cheapest first and then in reading order.
pub fn flood<E>(
    start: Cell,
    links: &[Link],
    budget: u64,
    price: impl FnMut(Cell, Cell) -> Result<Option<u64>, E>,
) -> Result<Vec<(Cell, u64)>, E> {
    let mut reached = Vec::new();
    explore(start, None, links, price, |cell, cost| {
        reached.extend((cost <= budget).then_some((cell, cost)));
        cost > budget
    })?;
    Ok(reached)
}

/// The cheapest steps after `start`, up to and including the nearest of `goals`, which are sorted. Among equals it
/// keeps near the straight line.
pub fn path<E>(
    start: Cell,
    goals: &[Cell],
    links: &[Link],
    budget: u64,
    price: impl FnMut(Cell, Cell) -> Result<Option<u64>, E>,
) -> Result<Option<Vec<Cell>>, E> {
    let corner =
        |pick: fn(i16, i16) -> i16| goals.iter().copied().reduce(|a, b| Cell::new(pick(a.x, b.x), pick(a.y, b.y)));
    let Some(bounds) = corner(i16::min).zip(corner(i16::max)) else { return Ok(None) };
    let mut found = None;
    let visited = explore(start, Some(bounds), links, price, |cell, cost| {
        found = (cost <= budget && goals.binary_search(&cell).is_ok()).then_some(cell);
        found.is_some() || cost > budget
    })?;
    Ok(found.map(|goal| {
        let back = std::iter::successors(Some(goal), |cell| visited.get(cell).map(|(_, previous)| *previous));
        let mut steps: Vec<_> = back.take_while(|cell| *cell != start).collect();
        steps.reverse();
        steps
    }))
}

/// A* toward the box between two corners, or Dijkstra without one, until `stop` says so. Gives each cell's cost and
/// predecessor.
fn explore<E>(
    start: Cell,
    goal: Option<(Cell, Cell)>,
    links: &[Link],
    mut price: impl FnMut(Cell, Cell) -> Result<Option<u64>, E>,
    mut stop: impl FnMut(Cell, u64) -> bool,
) -> Result<FxHashMap<Cell, (u64, Cell)>, E> {
    let mut best = FxHashMap::from_iter([(start, (0, start))]);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, start, 0))]);
    while let Some(Reverse((_, _, cell, cost))) = frontier.pop() {
        if best.get(&cell).is_some_and(|(known, _)| *known < cost) {
            continue;
        }
        if stop(cell, cost) {
            break;
        }
        for next in cell.neighbors().chain(links.iter().filter(|link| link.from == cell).map(|link| link.to)) {
            let known = best.get(&next).map_or(u64::MAX, |(known, _)| *known);
            if known <= cost + STEP {
                continue;
            }
            let Some(total) = price(cell, next)?.map(|step| cost + step.max(STEP)).filter(|total| *total < known)
            else {
                continue;
            };
            best.insert(next, (total, cell));
            let nearest =
                |(low, high): (Cell, Cell)| Cell::new(next.x.clamp(low.x, high.x), next.y.clamp(low.y, high.y));
            let (dx, dy) = goal.map_or((0, 0), |goal| next.delta(nearest(goal)));
            // Any link may be a short cut, so no more can be counted on than the way to the nearest.
            let steps = links.iter().fold(dx.abs().max(dy.abs()), |steps, link| steps.min(next.distance(link.from)));
            let estimate = total + STEP * u64::from(steps.unsigned_abs());
            frontier.push(Reverse((estimate, i64::from(dx).pow(2) + i64::from(dy).pow(2), next, total)));
        }
    }
    Ok(best)
}
