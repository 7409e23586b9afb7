//! The map under the pieces. Only the cells in view are visited.

use egui::{Align2, Color32, Rect, Vec2};
use rustc_hash::FxHashMap;

use super::camera::Camera;
use super::canvas::Canvas;
use super::pieces;
use crate::content::{Content, Look, Map};
use crate::gui::theme;
use crate::import::Scenery;
use crate::world::{Cell, Name, World};

/// How much of the terrain's colour fog takes away.
const FOG: f32 = 0.72;

pub fn paint(
    canvas: &mut Canvas,
    (camera, area): (Camera, Rect),
    world: &World,
    looks: &FxHashMap<Name, Look>,
    scenery: Option<(&Scenery, &Content)>,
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
    if let Some((scenery, content)) = scenery {
        paint_scenery(canvas, camera, (world, content), scenery, cells());
    }
    for cell in cells().filter(|cell| is_in_fog(*cell) && world.grid.contains(*cell)) {
        canvas.rect(camera.rect(cell), 0.0, theme::BACKDROP.gamma_multiply(FOG));
    }
}

/// A Tiled map's tiles lie over the terrain's own look, on each cell that still has the terrain that the map gave it.
fn paint_scenery(
    canvas: &mut Canvas,
    camera: Camera,
    (world, content): (&World, &Content),
    scenery: &Scenery,
    cells: impl Iterator<Item = Cell>,
) {
    if scenery.size != [world.grid.width, world.grid.height].map(usize::from) {
        return;
    }
    let ground = Map::ground(content).ok();
    let id = |name: &Name| name.rsplit('.').next().map(Name::from);
    let classes: Vec<_> = scenery.classes.iter().map(id).collect();
    let as_drawn: Vec<_> = (world.grid.palette.iter())
        .map(|key| (key, Some(key) == ground.as_ref(), classes.iter().map(|it| *it == id(key)).collect::<Vec<_>>()))
        .collect();
    let index_if_unchanged = |cell: Cell| {
        let (key, index) = (world.grid.terrain(cell)?, cell.y as usize * scenery.size[0] + cell.x as usize);
        let (_, is_ground, is_class) = as_drawn.iter().find(|it| it.0 == key)?;
        scenery.terrain[index].map_or(*is_ground, |class| is_class[usize::from(class)]).then_some((cell, index))
    };
    let cells: Vec<_> = cells.filter_map(index_if_unchanged).collect();
    let scale = Vec2::splat(camera.cell_size) / Vec2::from(scenery.cell_size.map(|it| it as f32));
    let mut textures = FxHashMap::default();
    for layer in &scenery.layers {
        let tint = Color32::WHITE.gamma_multiply(layer.opacity.min(1.0));
        for (cell, number) in cells.iter().filter_map(|(cell, index)| Some((*cell, layer.cells[*index]?))) {
            let tile = &scenery.tiles[number as usize];
            if let Some((texture, pixels)) = *textures.entry(number).or_insert_with(|| canvas.texture(&tile.sprite)) {
                // A tile that is larger than a cell grows up and to the right.
                let place = camera.rect(cell).translate(Vec2::from(layer.offset) * scale);
                let rect = Align2::LEFT_BOTTOM.anchor_size(place.left_bottom(), pixels * scale);
                canvas.turned_tile(rect, texture, tile.flips, tint);
            }
        }
        canvas.end_quads();
    }
}
