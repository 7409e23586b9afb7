//! How far each cell is from a goal, for all who are heading there to share.
//!
//! It is worked out only as far from the goal as anyone has asked, and when a cell changes, only the distances that
//! depend on it are worked out again (Lifelong Planning A*, without a heuristic). The distances are exact, so the path
//! that it gives is the very one that [`search::path`] finds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::convert::Infallible;

use rustc_hash::FxHashMap;

use super::{Cell, search};

const FAR: u64 = u64::MAX;

/// What a cell means to someone who walks.
#[derive(Clone, Copy, PartialEq)]
pub struct Ground {
    /// Of a step onto it, at least [`search::STEP`]. None if it is closed.
    pub cost: Option<u64>,
    /// It closes the diagonal steps that pass it.
    pub is_corner: bool,
}

#[derive(Clone, Copy)]
struct Node {
    ground: Ground,
    distance: u64,
    /// What its neighbours' distances make it. Until the two agree, the cell is in the queue.
    implied: u64,
}

impl Node {
    /// The distance from a neighbour whose first step is to this cell.
    fn offer(&self) -> u64 {
        self.ground.cost.map_or(FAR, |cost| self.distance.saturating_add(cost))
    }
}

pub struct Distances {
    /// Sorted.
    pub goals: Vec<Cell>,
    nodes: FxHashMap<Cell, Node>,
    queue: BinaryHeap<Reverse<(u64, Cell)>>,
    changed: Vec<Cell>,
}

impl Distances {
    pub fn new(goals: Vec<Cell>, ground: &impl Fn(Cell) -> Ground) -> Self {
        let mut distances = Self { goals, nodes: FxHashMap::default(), queue: BinaryHeap::new(), changed: Vec::new() };
        distances.goals.clone().into_iter().for_each(|goal| distances.imply(goal, 0, ground));
        distances
    }

    /// How many it has looked at.
    pub fn cells(&self) -> usize {
        self.nodes.len()
    }

    /// Takes note of a cell that may have other ground now. False if starting afresh has become cheaper.
    pub fn notice(&mut self, cell: Cell) -> bool {
        self.changed.extend(self.nodes.contains_key(&cell).then_some(cell));
        self.changed.len() + self.queue.len() / 4 <= self.nodes.len()
    }

    /// Works on at most so many cells, and says whether the distance from `start` is known now.
    pub fn reach(&mut self, start: Cell, most_cells: usize, ground: &impl Fn(Cell) -> Ground) -> bool {
        for cell in std::mem::take(&mut self.changed) {
            let (now, node) = (ground(cell), self.node(cell, ground));
            let before = *node;
            node.ground = now;
            if now.is_corner != before.ground.is_corner {
                cell.neighbors().for_each(|next| self.reconsider(next, ground));
            } else if now != before.ground {
                self.tell_neighbors(cell, before.offer(), ground);
            }
        }
        for _ in 0..most_cells {
            let own = *self.node(start, ground);
            let is_next = |Reverse((key, _)): &&Reverse<_>| own.distance != own.implied || *key < own.distance;
            let Some(&Reverse((key, cell))) = self.queue.peek().filter(is_next) else { return true };
            self.queue.pop();
            self.settle(cell, key, ground);
        }
        false
    }

    /// The steps from a cell that has been reached. It searches only the steps that lie on some cheapest way.
    pub fn path(&self, start: Cell, ground: &impl Fn(Cell) -> Ground) -> Option<Vec<Cell>> {
        let Ok(path) = search::path::<Infallible>(start, &self.goals, &[], FAR, |from, to| {
            let here = self.nodes.get(&from).map_or(FAR, |it| it.distance);
            let next = self.nodes.get(&to).filter(|it| here != FAR && it.offer() == here);
            Ok(next.filter(|_| self.is_open(from, to, ground)).and_then(|it| it.ground.cost))
        });
        path
    }

    fn settle(&mut self, cell: Cell, key: u64, ground: &impl Fn(Cell) -> Ground) {
        let node = self.node(cell, ground);
        let before @ Node { distance, implied, .. } = *node;
        if distance == implied || key != distance.min(implied) {
            return;
        }
        // A distance that has to grow is forgotten first, as others may have been worked out from it.
        node.distance = if implied < distance { implied } else { FAR };
        if implied > distance {
            self.imply(cell, implied, ground);
        }
        self.tell_neighbors(cell, before.offer(), ground);
    }

    /// After a change to what a cell offers.
    fn tell_neighbors(&mut self, cell: Cell, old_offer: u64, ground: &impl Fn(Cell) -> Ground) {
        let offer = self.node(cell, ground).offer();
        if offer == old_offer {
            return;
        }
        for next in cell.neighbors() {
            let implied = self.node(next, ground).implied;
            if offer < implied && self.is_open(next, cell, ground) {
                self.imply(next, offer, ground);
            } else if offer > old_offer && implied == old_offer {
                self.reconsider(next, ground);
            }
        }
    }

    /// Whether no corner closes the step between two neighbours.
    fn is_open(&self, from: Cell, to: Cell, ground: &impl Fn(Cell) -> Ground) -> bool {
        let is_corner = |cell| self.nodes.get(&cell).map_or_else(|| ground(cell), |it| it.ground).is_corner;
        !from.corners_toward(to).is_some_and(|[one, other]| is_corner(one) || is_corner(other))
    }

    fn reconsider(&mut self, cell: Cell, ground: &impl Fn(Cell) -> Ground) {
        if self.goals.binary_search(&cell).is_err() {
            let mut best = FAR;
            for next in cell.neighbors() {
                let offer = self.node(next, ground).offer();
                if offer < best && self.is_open(cell, next, ground) {
                    best = offer;
                }
            }
            self.imply(cell, best, ground);
        }
    }

    fn imply(&mut self, cell: Cell, implied: u64, ground: &impl Fn(Cell) -> Ground) {
        let node = self.node(cell, ground);
        node.implied = implied;
        let key = (node.distance != implied).then_some(node.distance.min(implied));
        self.queue.extend(key.map(|key| Reverse((key, cell))));
    }

    fn node(&mut self, cell: Cell, ground: &impl Fn(Cell) -> Ground) -> &mut Node {
        self.nodes.entry(cell).or_insert_with(|| Node { ground: ground(cell), distance: FAR, implied: FAR })
    }
}
