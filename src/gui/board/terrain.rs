//! The map under the pieces. Only the cells in view are visited.

use egui::Rect;
use rustc_hash::FxHashMap;

use super::camera::Camera;
use super::canvas::Canvas;
use super::pieces;
use crate::content::Look;
use crate::gui::theme;
use crate::world::{Cell, Name, World};

/// How much of the terrain's colour fog takes away.
const FOG: f32 = 0.72;

pub fn paint(
    canvas: &mut Canvas,
    (camera, area): (Camera, Rect),
    world: &World,
    looks: &FxHashMap<Name, Look>,
    is_in_fog: impl Fn(Cell) -> bool,
) {
    let looks: FxHashMap<_, _> = looks.iter().map(|(key, look)| (key, (look, canvas.sprite_of(look)))).collect();
    let (first, last) = (camera.cell(area.min), camera.cell(area.max));
    let (columns, rows) = (first.x.max(0)..=last.x, first.y.max(0)..=last.y);
    let cells = || rows.clone().flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)));
    let mut covered = Vec::new();
    for cell in cells() {
        match world.grid.terrain(cell).and_then(|terrain| looks.get(terrain)) {
            Some((look, Some((texture, _)))) => covered.push((camera.rect(cell), look.color, *texture)),
            Some((look, None)) => pieces::paint_glyph(canvas, camera.rect(cell), look),
            None => {}
        }
    }
    for (rect, color, texture) in covered {
        // Its colour shows where the sprite is clear.
        canvas.rect(rect, 0.0, theme::paint(color));
        canvas.tile(rect, texture);
    }
    canvas.end_quads();
    for cell in cells().filter(|cell| is_in_fog(*cell) && world.grid.contains(*cell)) {
        canvas.rect(camera.rect(cell), 0.0, theme::BACKDROP.gamma_multiply(FOG));
    }
}
