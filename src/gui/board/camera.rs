//! Which part of the map is in view, and how large.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::gui::request::Nudge;
use crate::session::Piece;
use crate::world::Cell;

pub const MARGIN: f32 = 14.0;
/// A map is shown whole if its cells can be at least this large. If not, they have the usual size.
const LEAST_FITTED: f32 = 14.0;
const USUAL: f32 = 32.0;
/// What the designer can zoom to.
const SIZES: std::ops::RangeInclusive<f32> = 5.0..=256.0;
/// A fitted map stops growing at this size, or at this share of the view's height if that is more.
const LARGE: (f32, f32) = (72.0, 0.125);
/// Fitted cells are a multiple of this, so that the pixels of a sprite come out even.
const NOTCH: f32 = 8.0;
/// The share of the view, around its middle, in which the actor in play moves without the view following.
const SLACK: f32 = 0.3;
/// In seconds, about how long the view takes to catch up.
const EASING: f32 = 0.08;

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub struct Camera {
    origin: Pos2,
    pub cell_size: f32,
}

/// What the board keeps of its view from one frame to the next. Places are in cells.
#[derive(Default)]
pub struct Lens {
    /// None to fit the map.
    zoomed_to: Option<f32>,
    /// Where the middle of the view is, and where it is going.
    center: Option<(Vec2, Vec2)>,
    /// The view follows again once this has changed, and so not while the designer looks around.
    followed: Option<Cell>,
}

impl Lens {
    /// `seconds` have passed since the last frame.
    pub fn camera(&mut self, area: Rect, map: Vec2, focus: Option<Cell>, seconds: f32) -> Camera {
        let area = area.shrink(MARGIN);
        let cell_size = self.zoomed_to.unwrap_or_else(|| fitted_size(area.size(), map)).floor();
        let view = area.size().max(Vec2::ZERO) / cell_size;
        let point = focus.map(|it| vec2(it.x.into(), it.y.into()) + Vec2::splat(0.5));
        let (center, mut goal) =
            self.center.unwrap_or_else(|| (point.unwrap_or(map / 2.0), point.unwrap_or(map / 2.0)));
        if let Some(point) = point.filter(|_| std::mem::replace(&mut self.followed, focus) != focus) {
            goal = goal.clamp(point - view * SLACK / 2.0, point + view * SLACK / 2.0);
        }
        let spare = (map - view).max(Vec2::ZERO) / 2.0;
        let [center, goal] = [center, goal].map(|it| it.clamp(map / 2.0 - spare, map / 2.0 + spare));
        let eased = goal + (center - goal) * (-seconds / EASING).exp();
        let center = if (eased - goal).length() * cell_size < 1.0 { goal } else { eased };
        self.center = Some((center, goal));
        Camera { origin: (area.center() - center * cell_size).round(), cell_size }
    }

    pub fn is_moving(&self) -> bool {
        self.center.is_some_and(|(center, goal)| center != goal)
    }

    /// Zooms so that what is `offset` points from the middle of the view stays there.
    pub fn zoom(&mut self, camera: Camera, factor: f32, offset: Vec2) {
        let size = (self.zoomed_to.unwrap_or(camera.cell_size) * factor).clamp(*SIZES.start(), *SIZES.end());
        self.zoomed_to = Some(size);
        self.pan(offset / camera.cell_size - offset / size.floor());
    }

    pub fn pan(&mut self, cells: Vec2) {
        self.center = self.center.map(|(center, _)| (center + cells, center + cells));
    }

    pub fn nudge(&mut self, nudge: Nudge, camera: Camera, area: Rect) {
        match nudge {
            Nudge::Zoom(factor) => self.zoom(camera, factor, Vec2::ZERO),
            Nudge::Pan(step) => {
                let stride = vec2(step.x.into(), step.y.into()) * area.size() / camera.cell_size / 4.0;
                self.center = self.center.map(|(center, goal)| (center, goal + stride));
            }
            Nudge::Reset => *self = Self::default(),
        }
    }
}

fn fitted_size(room: Vec2, map: Vec2) -> f32 {
    match (room / map.max(Vec2::splat(1.0))).min_elem().min(LARGE.0.max(LARGE.1 * room.y)) {
        size @ USUAL.. => (size / NOTCH).floor() * NOTCH,
        size @ LEAST_FITTED.. => size,
        _ => USUAL,
    }
}

impl Camera {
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
