use egui::{Pos2, Rect, Vec2, vec2};

use crate::session::Piece;
use crate::world::Cell;

const CELL_SIZES: std::ops::RangeInclusive<f32> = 22.0..=72.0;
pub const MARGIN: f32 = 14.0;

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub struct Camera {
    origin: Pos2,
    pub cell_size: f32,
}

impl Camera {
    /// Fits the map in the area or, if it is too large for that, keeps `focus` in the middle.
    pub fn new(area: Rect, map: Vec2, focus: Cell) -> Self {
        let area = area.shrink(MARGIN);
        let cell_size =
            (area.size() / map.max(Vec2::splat(1.0))).min_elem().clamp(*CELL_SIZES.start(), *CELL_SIZES.end()).floor();
        let slack = (map * cell_size - area.size()).max(Vec2::ZERO) / 2.0;
        let toward_focus = (map / 2.0 - vec2(focus.x.into(), focus.y.into())) * cell_size;
        Self { origin: (area.center() - map * cell_size / 2.0 + toward_focus.clamp(-slack, slack)).round(), cell_size }
    }

    pub fn rect(self, cell: Cell) -> Rect {
        self.rect_at(vec2(cell.x.into(), cell.y.into()))
    }

    /// All the cells of a piece.
    pub fn covered(self, piece: &Piece) -> Rect {
        Rect::from_min_size(self.rect(piece.at).min, vec2(piece.size.x.into(), piece.size.y.into()) * self.cell_size)
    }

    pub fn rect_at(self, place: Vec2) -> Rect {
        Rect::from_min_size(self.origin + place * self.cell_size, Vec2::splat(self.cell_size))
    }

    pub fn cell(self, position: Pos2) -> Cell {
        let place = ((position - self.origin) / self.cell_size).floor();
        Cell::new(place.x as i16, place.y as i16)
    }
}
