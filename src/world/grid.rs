use std::sync::Arc;

use imbl::OrdSet;
use serde::{Deserialize, Serialize};

use super::{Cell, EntityId, Name, Record, Value, World};

pub const MAX_SIDE: usize = 1000;

/// The terrain, the data kept on cells, and who stands where.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grid {
    pub width: u16,
    pub height: u16,
    /// The terrain definitions in use; `terrain` holds indices into this.
    pub palette: Vec<Name>,
    pub(super) terrain: Arc<Vec<u16>>,
    /// Sorted by cell.
    states: Arc<Vec<(Cell, Value)>>,
    /// An entity is listed on each cell that it covers.
    occupants: OrdSet<(Cell, EntityId)>,
    /// Sorted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
}

/// A step from one cell to another that need not be next to it, as a portal or a stair allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Link {
    pub from: Cell,
    pub to: Cell,
    /// The link goes when this does.
    pub owner: EntityId,
}

impl Grid {
    /// An empty grid of the given rows of terrain, which are all of one length.
    pub fn new(rows: &[Vec<Name>]) -> Self {
        let mut grid =
            Self { width: rows.first().map_or(0, Vec::len) as u16, height: rows.len() as u16, ..Self::default() };
        grid.terrain = Arc::new(rows.iter().flatten().map(|terrain| grid.palette_index(terrain)).collect());
        grid
    }

    pub(super) fn is_whole(&self) -> bool {
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        width.max(height) <= MAX_SIDE
            && self.terrain.len() == width * height
            && self.cells().all(|it| self.terrain(it).is_some())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width as i16;
        (0..self.height as i16).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn terrain(&self, cell: Cell) -> Option<&Name> {
        self.palette.get(usize::from(*self.terrain.get(self.index(cell)?)?))
    }

    pub(super) fn has_terrain_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.terrain, &other.terrain) && self.palette == other.palette
    }

    /// Whether it still shares its terrain and its cells' states with a grid that it was copied from.
    pub(super) fn has_cells_of(&self, other: &Self) -> bool {
        self.has_terrain_of(other) && Arc::ptr_eq(&self.states, &other.states)
    }

    pub fn state(&self, cell: Cell) -> Option<&Value> {
        self.states.binary_search_by_key(&cell, |(cell, _)| *cell).ok().map(|found| &self.states[found].1)
    }

    pub fn set_state(&mut self, cell: Cell, state: Value) {
        if self.state(cell).unwrap_or(&Value::Nil) == &state {
            return;
        }
        let states = Arc::make_mut(&mut self.states);
        match (states.binary_search_by_key(&cell, |(cell, _)| *cell), state) {
            (Ok(found), Value::Nil) => drop(states.remove(found)),
            (Ok(found), state) => states[found].1 = state,
            (Err(gap), state) => states.insert(gap, (cell, state)),
        }
    }

    /// The entities on a cell, oldest first.
    pub fn occupants(&self, cell: Cell) -> impl Iterator<Item = EntityId> {
        // Not a range, which would allocate even for an empty cell.
        let from =
            move |id: u32| self.occupants.get_next(&(cell, EntityId(id))).filter(|it| it.0 == cell).map(|it| it.1);
        std::iter::successors(from(0), move |last| from(last.0.checked_add(1)?))
    }

    /// The entities at most `radius` steps from `center`, in reading order.
    pub fn occupants_within(&self, center: Cell, radius: i32) -> impl Iterator<Item = (Cell, EntityId)> {
        let radius = radius.max(0);
        let (first, last) = (center.offset(-radius, -radius), center.offset(radius, radius));
        (first.y.max(0)..=last.y.min(self.height as i16)).flat_map(move |y| {
            self.occupants
                .range((Cell::new(first.x, y), EntityId(0))..=(Cell::new(last.x, y), EntityId(u32::MAX)))
                .copied()
        })
    }

    pub fn all_occupants(&self) -> impl Iterator<Item = (Cell, EntityId)> {
        self.occupants.iter().copied()
    }

    pub(super) fn set_occupant(&mut self, cell: Cell, id: EntityId, is_there: bool) {
        if is_there {
            self.occupants.insert((cell, id));
        } else {
            self.occupants.remove(&(cell, id));
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (u16::try_from(cell.x).ok()?, u16::try_from(cell.y).ok()?);
        (x < self.width && y < self.height).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }

    fn palette_index(&mut self, terrain: &Name) -> u16 {
        let found = self.palette.iter().position(|known| known == terrain).unwrap_or_else(|| {
            self.palette.push(terrain.clone());
            self.palette.len() - 1
        });
        found as u16
    }
}

impl World {
    pub fn set_terrain(&mut self, cell: Cell, terrain: &Name) -> Result<(), String> {
        let index = self.grid.index(cell).ok_or_else(|| format!("{cell} is off the map"))?;
        let terrain = self.grid.palette_index(terrain);
        Arc::make_mut(&mut self.grid.terrain)[index] = terrain;
        self.journal.records.push(Record::Cell(cell));
        Ok(())
    }

    /// Replaces all the links that an entity owns.
    pub fn set_links(&mut self, owner: EntityId, links: Vec<Link>) {
        self.grid.links.retain(|link| link.owner != owner);
        self.grid.links.extend(links);
        self.grid.links.sort();
    }

    /// Replaces the map, and takes everything off it.
    pub fn set_grid(&mut self, grid: Grid) -> Result<(), String> {
        for (_, id) in self.grid.all_occupants().collect::<Vec<_>>() {
            self.set_position(id, None)?;
        }
        self.grid = grid;
        self.journal.records.push(Record::Map);
        Ok(())
    }
}
