//! Painting thousands of small shapes cheaply.

use egui::emath::GuiRounding;
use egui::{Color32, FontFamily, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureId, Vec2, pos2, vec2};

use crate::content::{Look, Sprite};
use crate::gui::fonts;
use crate::gui::pictures::Pictures;

/// In a smaller cell, round corners, rims and shadows hardly show, and in a crowd they would be most of a frame's work.
pub const SMALL_CELL: f32 = 32.0;

/// A smaller glyph cannot be read.
const LEAST_GLYPH: f32 = 5.0;

/// A corner's radius in a cell of this size.
pub fn rounding(radius: f32, cell_size: f32) -> f32 {
    if cell_size < SMALL_CELL { 0.0 } else { radius }
}

/// Gathers shapes, and hands them to its painter when it is dropped.
pub struct Canvas<'p> {
    painter: &'p Painter,
    shapes: Vec<Shape>,
    /// The square-cornered rectangles since the last other shape.
    quads: Mesh,
    /// The sprites of terrain since then, by their texture. They lie over the rectangles.
    tiles: Vec<Mesh>,
    pictures: Pictures,
    family: FontFamily,
}

impl<'p> Canvas<'p> {
    pub fn new(painter: &'p Painter) -> Self {
        let (pictures, family) = (Pictures::of(painter.ctx()), fonts::on_board(painter.ctx(), 1.0).family);
        Self { painter, shapes: Vec::new(), quads: Mesh::default(), tiles: Vec::new(), pictures, family }
    }

    /// A look's sprite with its size in pixels, if it has one that can be drawn.
    pub fn sprite_of(&self, look: &Look) -> Option<(TextureId, Vec2)> {
        self.texture(look.sprite.as_ref()?)
    }

    pub fn texture(&self, sprite: &Sprite) -> Option<(TextureId, Vec2)> {
        self.pictures.texture(self.painter.ctx(), sprite)
    }

    pub fn sprite(&mut self, rect: Rect, texture: TextureId) {
        self.end_quads();
        self.tile(rect, texture);
        self.end_quads();
    }

    /// A sprite that overlaps no other, so that all those of one texture can be drawn at once.
    pub fn tile(&mut self, rect: Rect, texture: TextureId) {
        self.turned_tile(rect, texture, [false; 3], Color32::WHITE);
    }

    /// The same, mirrored about its diagonal, then left to right, and then top to bottom.
    pub fn turned_tile(&mut self, rect: Rect, texture: TextureId, [diagonal, across, down]: [bool; 3], tint: Color32) {
        let index = self.tiles.iter().position(|it| it.texture_id == texture).unwrap_or_else(|| {
            self.tiles.push(Mesh::with_texture(texture));
            self.tiles.len() - 1
        });
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let mesh = &mut self.tiles[index];
        mesh.add_rect_with_uv(rect.round_to_pixels(self.painter.pixels_per_point()), whole, tint);
        for uv in mesh.vertices.iter_mut().rev().take(4).map(|corner| &mut corner.uv) {
            let (x, y) = (if across { 1.0 - uv.x } else { uv.x }, if down { 1.0 - uv.y } else { uv.y });
            *uv = if diagonal { pos2(y, x) } else { pos2(x, y) };
        }
    }

    pub fn is_in_view(&self, rect: Rect) -> bool {
        self.painter.clip_rect().intersects(rect)
    }

    pub fn add(&mut self, shape: Shape) {
        self.end_quads();
        self.shapes.push(shape);
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color32) {
        match radius > 0.0 {
            _ if !self.is_in_view(rect) => {}
            true => self.add(Shape::rect_filled(rect, radius, color)),
            false => self.quads.add_colored_rect(rect.round_to_pixels(self.painter.pixels_per_point()), color),
        }
    }

    /// As two discs, since a small one is only a square of texture.
    pub fn ringed_disc(&mut self, center: Pos2, radius: f32, fill: Color32, ring: Stroke) {
        self.add(Shape::circle_filled(center, radius + ring.width, ring.color));
        self.add(Shape::circle_filled(center, radius, fill));
    }

    /// Once for each nudge to the side.
    pub fn glyph(&mut self, center: Pos2, glyph: String, size: f32, color: Color32, nudges: &[f32]) {
        if size < LEAST_GLYPH || !self.is_in_view(Rect::from_center_size(center, Vec2::splat(2.0 * size))) {
            return;
        }
        let galley = self.painter.layout_no_wrap(glyph, FontId::new(size.round(), self.family.clone()), color);
        for nudge in nudges {
            self.add(Shape::galley(center + vec2(*nudge, 0.0) - galley.size() / 2.0, galley.clone(), color));
        }
    }

    /// What is drawn after this lies over all that was drawn before.
    pub fn end_quads(&mut self) {
        if !self.quads.is_empty() {
            self.shapes.push(Shape::mesh(std::mem::take(&mut self.quads)));
        }
        self.shapes.extend(self.tiles.drain(..).map(Shape::mesh));
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.end_quads();
        self.painter.extend(self.shapes.drain(..));
    }
}
