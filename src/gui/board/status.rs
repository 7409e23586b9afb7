//! An entity's meters and badges.

use egui::{Align, Layout, RichText, Sense, Ui, Vec2, vec2};

use super::canvas::Canvas;
use super::pieces;
use crate::gui::theme;
use crate::script::View;
use crate::session::Session;
use crate::world::EntityId;

pub fn summary(ui: &mut Ui, session: &Session, view: &View, id: EntityId) {
    ui.set_max_width(ui.available_width().min(240.0));
    ui.horizontal(|ui| {
        portrait(ui, session, id, 30.0);
        ui.add(egui::Label::new(RichText::new(&*session.name(id).unwrap_or_default()).heading()).truncate());
    });
    for meter in view.meters.iter().filter(|meter| meter.entity == id) {
        let numbers = || format!("{} / {}", (meter.value + 1e-6).floor(), (meter.max + 1e-6).floor());
        ui.horizontal(|ui| {
            ui.label(RichText::new(&meter.label).size(12.5));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(meter.text.clone().unwrap_or_else(numbers)).monospace().size(11.5));
            });
        });
        ui.add_space(-4.0);
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
        pieces::paint_bar(&mut Canvas::new(ui.painter()), bar, meter.value, meter.max, theme::paint(meter.color));
    }
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        for badge in view.badges.iter().filter(|badge| badge.entity == id) {
            let chip = theme::chip(ui, &badge.label, theme::paint(badge.color));
            if let Some(detail) = badge.detail.as_ref().filter(|detail| !detail.is_empty()) {
                chip.on_hover_text(detail);
            }
        }
    });
}

pub fn portrait(ui: &mut Ui, session: &Session, id: EntityId, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    pieces::paint_look(&mut Canvas::new(ui.painter()), rect.expand(size * 0.1), &session.look(id));
}
