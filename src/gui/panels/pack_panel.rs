//! A list or a tree that a pack has asked for.

use egui::{Button, Response, RichText, Sense, Stroke, Ui, vec2};

use super::tree;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::script::{ItemState, Panel, PanelItem};

pub fn show(ui: &mut Ui, panel: &Panel, requests: &mut Vec<Request>) {
    if let Some(text) = &panel.text {
        ui.label(text);
        ui.add_space(4.0);
    }
    let (nodes, rows): (Vec<_>, Vec<_>) =
        panel.items.iter().partition(|item| item.row.is_some() || item.level.is_some());
    tree::show(ui, &nodes, requests);
    for item in rows {
        let row = ui.add(button(item).wrap().right_text(()).min_size(vec2(ui.available_width(), 24.0)));
        react(&row, item, requests);
        if let Some(detail) = item.detail.as_ref().filter(|detail| !detail.is_empty()) {
            ui.label(RichText::new(detail).size(12.5).weak());
        }
        ui.add_space(3.0);
    }
}

/// A locked item can still be clicked, as the refusal says what is missing.
pub(super) fn button(item: &PanelItem) -> Button<'_> {
    let (fill, edge, ink) = match item.state {
        ItemState::On => (theme::PANEL.lerp_to_gamma(theme::GOOD, 0.25), theme::GOOD, theme::TEXT),
        ItemState::Open if item.command.is_some() => (theme::RAISED, theme::ACCENT.gamma_multiply(0.7), theme::TEXT),
        ItemState::Open => (theme::RAISED, theme::LINE, theme::TEXT),
        ItemState::Locked => (theme::BACKDROP, theme::LINE, theme::DIM),
    };
    let sense = if item.command.is_some() { Sense::click() } else { Sense::hover() };
    Button::new(RichText::new(&item.label).size(13.0).color(ink)).fill(fill).stroke(Stroke::new(1.0, edge)).sense(sense)
}

pub(super) fn react(response: &Response, item: &PanelItem, requests: &mut Vec<Request>) {
    requests.extend(item.command.clone().filter(|_| response.clicked()).map(Request::Text));
}
