//! Painting thousands of small shapes cheaply.

use egui::emath::GuiRounding;
use egui::{Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, vec2};

/// In a smaller cell, round corners, rims and shadows hardly show, and in a crowd they would be most of a frame's work.
pub const SMALL_CELL: f32 = 32.0;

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
}

impl<'p> Canvas<'p> {
    pub fn new(painter: &'p Painter) -> Self {
        Self { painter, shapes: Vec::new(), quads: Mesh::default() }
    }

    pub fn add(&mut self, shape: Shape) {
        self.end_quads();
        self.shapes.push(shape);
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color32) {
        match radius > 0.0 {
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
        let galley = self.painter.layout_no_wrap(glyph, FontId::monospace(size.round().max(1.0)), color);
        for nudge in nudges {
            self.add(Shape::galley(center + vec2(*nudge, 0.0) - galley.size() / 2.0, galley.clone(), color));
        }
    }

    fn end_quads(&mut self) {
        if !self.quads.is_empty() {
            self.shapes.push(Shape::mesh(std::mem::take(&mut self.quads)));
        }
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.end_quads();
        self.painter.extend(self.shapes.drain(..));
    }
}
