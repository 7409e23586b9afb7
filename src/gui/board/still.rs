//! The board as it stood at the debugger's moment, with the entities and cells in its variables lit up.

use egui::{Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use rustc_hash::FxHashMap;

use super::camera::Lens;
use super::canvas::Canvas;
use super::{pieces, terrain};
use crate::content::Content;
use crate::debugger::Variable;
use crate::gui::scene::terrain_looks;
use crate::gui::theme;
use crate::workbench::Sighting;

pub fn show(ui: &mut Ui, height: f32, sighting: &Sighting, content: &Content, pointed_at: Option<&Variable>) {
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), height), Sense::hover());
    let Sighting { world, pieces: all, view, variables, watches, .. } = sighting;
    let corner_of =
        |it: &Variable| it.cell.or_else(|| all.iter().find(|piece| Some(piece.id) == it.piece).map(|it| it.at));
    let shown = || watches.iter().chain(variables).map(|row| &row.variable);
    // Many cells in a script are directions, so a cell is lit only while it is pointed at.
    let lit = || shown().filter(|it| it.piece.is_some()).chain(pointed_at);
    let map = vec2(world.grid.width.into(), world.grid.height.into());
    let focus = pointed_at.into_iter().chain(lit()).find_map(corner_of);
    let camera = Lens::default().camera(response.rect, map, focus, 0.0);

    let (mut canvas, mut drawn) = (Canvas::new(&painter), FxHashMap::default());
    canvas.rect(response.rect, 4.0, theme::BACKDROP);
    terrain::paint(&mut canvas, (camera, response.rect), world, &terrain_looks(world, content), None, |_| false);
    for piece in all.iter().filter(|it| response.rect.intersects(camera.covered(it))) {
        pieces::paint_piece(&mut canvas, camera.covered(piece), piece);
        drawn.insert(piece.id, camera.covered(piece));
    }
    pieces::paint_marks(&mut canvas, &drawn, view, camera.cell_size);
    for variable in lit() {
        let rect = variable.piece.and_then(|id| drawn.get(&id).copied()).or(variable.cell.map(|it| camera.rect(it)));
        let is_pointed_at = pointed_at.is_some_and(|it| std::ptr::eq(it, variable));
        let stroke = if is_pointed_at { Stroke::new(3.0, theme::TEXT) } else { Stroke::new(1.5, theme::WARNING) };
        rect.into_iter().for_each(|rect| canvas.add(Shape::rect_stroke(rect, 4.0, stroke, StrokeKind::Inside)));
    }
    response.widget_info(|| {
        let mut places: Vec<_> = lit().filter_map(corner_of).map(|it| it.to_string()).collect();
        places.sort();
        places.dedup();
        WidgetInfo::labeled(Role::Canvas, true, format!("Board at that moment, lit at {}", places.join(" and ")))
    });
}
