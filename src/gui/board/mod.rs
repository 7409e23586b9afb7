//! The arena, and the mouse on it.

pub mod advice;
mod camera;
mod canvas;
mod effects;
mod motions;
mod pieces;
pub mod preview;
pub mod status;
pub mod still;
mod terrain;

use egui::{
    Align2, Color32, FontId, Id, Painter, PointerButton, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use rustc_hash::FxHashMap;

use super::input::aim::Sights;
use super::request::{Brush, Nudge, Request};
use super::theme;
use crate::content::Argument;
use crate::script::View;
use crate::session::Session;
use crate::workbench::Advice;
use crate::world::{Cell, EntityId};
use camera::{Camera, Lens, MARGIN};
use canvas::{Canvas, rounding};
use effects::Effects;
use preview::Preview;

/// How many cells beyond the view something may happen, and still be animated.
const NEARBY: f32 = 8.0;
/// Of the wheel's travel.
const ZOOM_PER_POINT: f32 = 0.004;

/// What is drawn over the fight itself.
pub struct Marks<'a> {
    pub preview: &'a Preview,
    pub advice: &'a [Advice],
    pub inspected: Option<EntityId>,
}

pub struct Board {
    pub effects: Effects,
    /// Which fight it shows.
    pub fight: usize,
    /// What the keys have asked of the view since the last frame.
    pub nudges: Vec<Nudge>,
    lens: Lens,
    is_pressed: bool,
}

impl Board {
    pub fn new(fight: usize, session: Option<&Session>) -> Self {
        let mut effects = Effects::default();
        session.inspect(|session| effects.skip_to(&session.trace()));
        Self { effects, fight, nudges: Vec::new(), lens: Lens::default(), is_pressed: false }
    }

    pub fn is_moving(&self) -> bool {
        self.effects.is_playing() || self.lens.is_moving()
    }

    /// Gives the cell under the mouse.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sights: Sights,
        Marks { preview, advice, inspected }: Marks,
        brush: Option<&Brush>,
        requests: &mut Vec<Request>,
    ) -> Option<Cell> {
        let (Sights { scene, session, aim }, now) = (sights, ui.input(|input| input.time));
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
        let world = session.world();
        let map = vec2(world.grid.width.into(), world.grid.height.into());
        let camera = self.aim_camera(ui, &response, map, in_play(sights, inspected));
        let hovered =
            response.hover_pos().map(|position| camera.cell(position)).filter(|cell| world.grid.contains(*cell));

        let mut canvas = Canvas::new(&painter);
        let scenery = scene.map.as_ref().map(|it| (&it.scenery, &**session.content()));
        terrain::paint(&mut canvas, (camera, response.rect), &world, &scene.terrain, scenery, |cell| {
            scene.is_in_fog(cell)
        });
        for overlay in &scene.view.overlays {
            let color = theme::paint(overlay.color);
            tint(&mut canvas, camera, &overlay.cells, color, if overlay.glyph.is_some() { 0.9 } else { 0.2 });
            for (glyph, cell) in overlay.glyph.iter().flat_map(|glyph| overlay.cells.iter().map(move |it| (glyph, it)))
            {
                canvas.glyph(
                    camera.rect(*cell).center(),
                    glyph.clone(),
                    camera.cell_size * 0.7,
                    theme::BACKDROP,
                    &[0.0, 0.7],
                );
            }
        }
        tint(&mut canvas, camera, &preview.choices, theme::ACCENT, 0.25);
        tint(&mut canvas, camera, &preview.affected, theme::ERROR, 0.35);
        let surroundings = response.rect.expand(NEARBY * camera.cell_size);
        self.effects.update(session, scene, |cell| surroundings.intersects(camera.rect(cell)), now);
        self.effects.paint_flashes(&mut canvas, camera, now);
        drop(canvas);
        self.effects.motions.paint_ghosts(&painter, camera, now);

        let (mut canvas, mut drawn) = (Canvas::new(&painter), FxHashMap::default());
        for piece in scene.pieces.iter().filter(|piece| response.rect.intersects(camera.covered(piece))) {
            let corner = camera.rect_at(self.effects.motions.place_of(piece, now)).min;
            let rect = Rect::from_min_size(corner, camera.covered(piece).size());
            if Some(piece.id) == scene.player {
                canvas.add(Shape::circle_filled(
                    rect.center(),
                    rect.size().min_elem() * 0.48,
                    Color32::from_white_alpha(26),
                ));
            }
            pieces::paint_piece(&mut canvas, rect, piece);
            // With a party, or in rounds, it is not plain whose turn it is.
            let shows_turn = (scene.is_in_rounds() || session.party.len() > 1) && session.is_ready(piece.id);
            let is_in_play = shows_turn && (Some(piece.id) == scene.player || !session.controls(piece.id));
            let marks = [
                (aim.picked.iter().copied().find(|it| *it == piece.id).or(aim.target), theme::ERROR),
                (is_in_play.then_some(piece.id), theme::WARNING),
                (inspected.filter(|it| Some(*it) != scene.player), theme::DIM),
            ];
            if let Some((_, color)) = marks.into_iter().find(|(marked, _)| *marked == Some(piece.id)) {
                canvas.add(Shape::rect_stroke(rect, 5.0, Stroke::new(1.5, color), StrokeKind::Inside));
            }
            let name = || format!("{} at {}", session.name(piece.id).unwrap_or_default(), piece.at);
            ui.interact(camera.covered(piece), Id::unique(("piece", piece.id)), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
            drawn.insert(piece.id, rect);
        }
        pieces::paint_marks(&mut canvas, &drawn, &scene.view, camera.cell_size);
        drop(canvas);
        if let Some(cell) = hovered {
            painter.rect_stroke(
                camera.rect(cell),
                3.0,
                Stroke::new(1.0, Color32::from_white_alpha(90)),
                StrokeKind::Inside,
            );
        }
        advice::paint(&painter, camera, advice);
        self.effects.motions.paint_shots(&painter, camera, now);
        self.effects.paint_floats(&painter, camera, now);
        show_captions(ui, &painter, response.rect, &scene.view);

        preview.paint_arrows(&painter, camera);
        if let Some(brush) = brush {
            let caption = response.rect.center_bottom() - vec2(0.0, 2.0);
            painter.text(caption, Align2::CENTER_BOTTOM, brush.hint(), FontId::proportional(12.5), theme::WARNING);
            let (is_down, is_new) = ui.input(|input| (input.pointer.primary_down(), input.pointer.primary_pressed()));
            let cell = hovered.filter(|_| is_new || (is_down && response.is_pointer_button_down_on()));
            requests.extend(cell.map(|cell| brush.stroke(sights, cell, is_new)).unwrap_or_default());
        } else {
            self.read_mouse(ui, sights, (hovered, response.secondary_clicked()), requests);
        }
        // The card would cover the area that is being aimed.
        let pointed_at = hovered.filter(|_| !sights.armed().is_some_and(|it| it.spec.accepts(Argument::Cell)));
        if let Some(id) = pointed_at.and_then(|cell| sights.entity_on(cell)).filter(|id| Some(*id) != scene.player) {
            response.on_hover_ui_at_pointer(|ui| status::summary(ui, session, &scene.view, id));
        }
        hovered
    }

    /// Follows the actor in play, and takes up the wheel, a drag and the keys that move the view.
    fn aim_camera(&mut self, ui: &Ui, response: &Response, map: Vec2, focus: Option<Cell>) -> Camera {
        let (seconds, scroll, pinch) = ui.input(|it| (it.stable_dt.min(0.1), it.smooth_scroll_delta, it.zoom_delta()));
        let (lens, area) = (&mut self.lens, response.rect);
        let camera = lens.camera(area, map, focus, seconds);
        self.nudges.drain(..).for_each(|nudge| lens.nudge(nudge, camera, area));
        if let Some(pointer) = response.hover_pos().filter(|_| scroll != Vec2::ZERO || pinch != 1.0) {
            lens.pan(vec2(-scroll.x, 0.0) / camera.cell_size);
            lens.zoom(camera, pinch * (scroll.y * ZOOM_PER_POINT).exp(), pointer - area.center());
        }
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            lens.pan(-response.drag_delta() / camera.cell_size);
        }
        lens.camera(area, map, focus, 0.0)
    }

    fn read_mouse(
        &mut self,
        ui: &Ui,
        sights: Sights,
        (hovered, is_right_click): (Option<Cell>, bool),
        requests: &mut Vec<Request>,
    ) {
        let (pointer, modifiers) = ui.input(|input| (input.pointer.clone(), input.modifiers));
        if let Some(cell) = hovered.filter(|_| !egui::Popup::is_any_open(ui.ctx())) {
            let commands = if pointer.primary_pressed() { sights.for_click(cell, modifiers) } else { Vec::new() };
            if let Some(choice) = sights.choice_on(cell).filter(|_| pointer.primary_pressed()) {
                requests.push(choice);
            } else if !commands.is_empty() {
                requests.push(Request::Command(commands));
                self.is_pressed = true;
            } else if pointer.primary_pressed() || is_right_click {
                requests.extend(sights.entity_on(cell).map(Request::Inspect));
            }
        }
        if self.is_pressed && !pointer.primary_down() {
            self.is_pressed = false;
            requests.push(Request::Release);
        }
    }
}

/// Where the view should be: in rounds, at whoever is seen to have the turn, and otherwise at the player.
fn in_play(Sights { scene, session, .. }: Sights, inspected: Option<EntityId>) -> Option<Cell> {
    let ready = if scene.is_anothers_turn(session) { session.world().clock.ready.clone() } else { Vec::new() };
    let first_actor = || scene.turn_order.iter().map(|(id, _)| *id).min();
    let ids = ready.into_iter().chain(scene.player).chain(inspected).chain(std::iter::once_with(first_actor).flatten());
    ids.filter(|id| scene.shows(*id)).find_map(|id| session.position(id))
}

fn tint(canvas: &mut Canvas, camera: Camera, cells: &[Cell], color: Color32, strength: f32) {
    for cell in cells {
        canvas.rect(camera.rect(*cell).shrink(1.0), rounding(3.0, camera.cell_size), color.gamma_multiply(strength));
    }
}

/// The overlays' legend and the banners.
fn show_captions(ui: &mut Ui, painter: &Painter, area: Rect, view: &View) {
    let (mut corner, mut shown) = (area.left_bottom() + vec2(MARGIN, -3.0), Vec::new());
    for (label, color) in view
        .overlays
        .iter()
        .filter(|it| !it.cells.is_empty())
        .filter_map(|it| Some((it.label.as_ref()?, theme::paint(it.color))))
    {
        if !shown.contains(&label) {
            painter.rect_filled(Rect::from_min_size(corner + vec2(0.0, -11.0), Vec2::splat(9.0)), 2.0, color);
            corner.x = painter
                .text(corner + vec2(13.0, 0.0), Align2::LEFT_BOTTOM, label, FontId::proportional(11.5), theme::TEXT)
                .max
                .x
                + 12.0;
            shown.push(label);
        }
    }
    if let Some(banner) = view.banners.last() {
        let strip =
            Rect::from_center_size(area.center_top() + vec2(0.0, area.height() * 0.22), vec2(area.width(), 84.0));
        let backdrop = painter.add(Shape::Noop);
        let mut ui = ui.new_child(
            egui::UiBuilder::new().max_rect(strip.shrink(9.0)).layout(egui::Layout::top_down(egui::Align::Center)),
        );
        ui.label(egui::RichText::new(&banner.text).size(34.0).color(theme::paint(banner.color)));
        let detail = ui.weak(banner.detail.as_deref().unwrap_or("F5 starts again"));
        let strip = strip.with_max_y(strip.max.y.max(detail.rect.max.y + 9.0));
        painter.set(backdrop, Shape::rect_filled(strip, 0.0, Color32::from_black_alpha(200)));
    }
}
