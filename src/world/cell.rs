use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on the grid, counted from the top left, or the offset between two places. Ordered as text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Cell {
    /// The row, growing southward.
    pub y: i16,
    /// The column, growing eastward.
    pub x: i16,
}

/// Clockwise from north.
pub const DIRECTIONS: [(&str, Cell); 8] = [
    ("north", Cell::new(0, -1)),
    ("northeast", Cell::new(1, -1)),
    ("east", Cell::new(1, 0)),
    ("southeast", Cell::new(1, 1)),
    ("south", Cell::new(0, 1)),
    ("southwest", Cell::new(-1, 1)),
    ("west", Cell::new(-1, 0)),
    ("northwest", Cell::new(-1, -1)),
];

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub(crate) fn offset(self, dx: i32, dy: i32) -> Self {
        let shift = |from: i16, by: i32| (i32::from(from) + by).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self::new(shift(self.x, dx), shift(self.y, dy))
    }

    pub(crate) fn delta(self, to: Self) -> (i32, i32) {
        (i32::from(to.x) - i32::from(self.x), i32::from(to.y) - i32::from(self.y))
    }

    /// The number of steps to `other`, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) = self.delta(other);
        dx.abs().max(dy.abs())
    }

    /// The two cells beside the step to a neighbour, if that step is diagonal.
    pub(crate) fn corners_toward(self, to: Self) -> Option<[Self; 2]> {
        (self.x != to.x && self.y != to.y).then_some([Self::new(self.x, to.y), Self::new(to.x, self.y)])
    }

    pub(crate) fn neighbors(self) -> impl Iterator<Item = Self> {
        DIRECTIONS.iter().map(move |(_, step)| self.offset(step.x.into(), step.y.into()))
    }
}

impl From<[i16; 2]> for Cell {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}, {}]", self.x, self.y)
    }
}
