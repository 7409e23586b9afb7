//! Paths past layers, with the search shared between those who want the same goals on the same terms.

use crate::content::Content;
use crate::world::distances::{Distances, Ground};
use crate::world::{Cell, EntityId, Name, Record, World, search};

const MOST_KEPT: usize = 8;
/// Over all that are kept, apart from the latest. A cell takes about 50 bytes.
const MOST_CELLS: usize = 500_000;
/// The cells that a first try may look at. Each further try gets twice as many.
const FIRST_TRY: usize = 64;

/// A search that calls no script.
#[derive(Clone, PartialEq)]
pub struct Terms {
    pub blocked_by: u32,
    pub corners: Option<u32>,
    /// The kind that blocks nothing, and what a step onto one costs.
    pub passes: Option<(Name, u64)>,
}

impl Terms {
    /// Of a step onto a cell. A path is mostly to somebody, so it may end on a goal that is blocked.
    pub fn cost(&self, content: &Content, world: &World, goals: &[Cell], cell: Cell) -> Option<u64> {
        match goals.binary_search(&cell) {
            Ok(_) => world.grid.contains(cell).then_some(search::STEP),
            Err(_) => self.cost_for(content, world, None, cell),
        }
    }

    /// Of covering a cell, for a mover that does not stand in its own way.
    pub fn cost_for(&self, content: &Content, world: &World, mover: Option<EntityId>, cell: Cell) -> Option<u64> {
        let terrain = world.grid.terrain(cell)?;
        let others = world.grid.occupants(cell).filter(|id| Some(*id) != mover);
        let occupants = others.filter_map(|id| Some(&world.get(id).ok()?.definition));
        let definitions = [terrain].into_iter().chain(occupants).filter_map(|key| content.definitions.get(key));
        definitions.filter(|it| it.blocks & self.blocked_by != 0).try_fold(search::STEP, |_, blocker| {
            self.passes.as_ref().filter(|(kind, _)| blocker.is_kind(kind)).map(|(_, cost)| search::STEP.max(*cost))
        })
    }
}

/// The distances that were last asked for, latest last.
#[derive(Default)]
pub struct Routes(Vec<(Terms, Distances)>);

impl Routes {
    pub fn notice(&mut self, record: &Record) {
        self.0.retain_mut(|(_, distances)| matches!(record, Record::Cell(cell) if distances.notice(*cell)));
    }

    /// A search from the start and the shared one from the goals take turns, and the first to finish answers. Both
    /// give the same path. So a short way needs no sharing, and a goal that is shut in is soon found out.
    pub fn path(
        &mut self,
        (content, world): (&Content, &World),
        terms: &Terms,
        start: Cell,
        goals: &[Cell],
    ) -> Option<Vec<Cell>> {
        let is_corner = |cell| terms.corners.is_some_and(|mask| content.is_blocked(world, cell, mask));
        let ground = |cell| Ground { cost: terms.cost(content, world, goals, cell), is_corner: is_corner(cell) };
        let from_start = |cells: usize| {
            let mut steps_left = cells.saturating_mul(4);
            search::path(start, goals, &[], u64::MAX, |from, to| {
                steps_left = steps_left.checked_sub(1).ok_or(())?;
                let is_cut = || from.corners_toward(to).is_some_and(|[one, other]| is_corner(one) || is_corner(other));
                Ok::<_, ()>(terms.cost(content, world, goals, to).filter(|_| !is_cut()))
            })
        };
        let kept = self.0.iter().position(|(known, distances)| known == terms && distances.goals == goals);
        if kept.is_none()
            && let Ok(path) = from_start(FIRST_TRY)
        {
            return path;
        }
        let mut distances = kept.map_or_else(|| Distances::new(goals.into(), &ground), |index| self.0.remove(index).1);
        // Distances that were kept are likely to be asked for again, so they get the greater share.
        let share = if kept.is_some() { 16 } else { 1 };
        let mut cells = FIRST_TRY;
        let path = loop {
            cells = cells.saturating_mul(2);
            if distances.reach(start, cells.saturating_mul(share), &ground) {
                break distances.path(start, &ground);
            } else if let Ok(path) = from_start(cells) {
                break path;
            }
        };
        while self.0.len() >= MOST_KEPT || self.0.iter().map(|(_, it)| it.cells()).sum::<usize>() > MOST_CELLS {
            self.0.remove(0);
        }
        self.0.push((terms.clone(), distances));
        path
    }
}
