//! A list or a tree that a pack has asked for.

use egui::epaint::CubicBezierShape;
use egui::{Button, Color32, Rect, Response, RichText, Sense, Stroke, Ui, vec2};

use crate::gui::request::Request;
use crate::gui::theme;
use crate::script::{ItemState, Panel, PanelItem};

const NODE_HEIGHT: f32 = 36.0;
const GAP: egui::Vec2 = vec2(12.0, 28.0);

pub fn show(ui: &mut Ui, panel: &Panel, requests: &mut Vec<Request>) {
    if let Some(text) = &panel.text {
        ui.label(text);
        ui.add_space(4.0);
    }
    let (nodes, rows): (Vec<_>, Vec<_>) = panel.items.iter().partition(|item| item.row.is_some());
    show_tree(ui, &nodes, requests);
    for item in rows {
        let row = ui.add(button(item).right_text(()).min_size(vec2(ui.available_width(), 24.0)));
        react(&row, item, requests);
        if let Some(detail) = item.detail.as_ref().filter(|detail| !detail.is_empty()) {
            ui.label(RichText::new(detail).size(12.5).weak());
        }
        ui.add_space(3.0);
    }
}

fn show_tree(ui: &mut Ui, nodes: &[&PanelItem], requests: &mut Vec<Request>) {
    let place = |item: &PanelItem| vec2(item.column.unwrap_or(0).into(), item.row.unwrap_or(0).into());
    let Some((first, last)) = nodes.iter().map(|it| (place(it), place(it))).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    else {
        return;
    };
    let count = last - first + vec2(1.0, 1.0);
    let pitch = vec2(((ui.available_width() + GAP.x) / count.x).max(60.0), NODE_HEIGHT + GAP.y);
    let (area, _) = ui.allocate_exact_size(pitch * count - GAP, Sense::hover());
    let rect_of = |item: &PanelItem| Rect::from_min_size(area.min + (place(item) - first) * pitch, pitch - GAP);

    for node in nodes {
        for parent in nodes.iter().filter(|parent| node.after.contains(&parent.label)) {
            let (from, to) = (rect_of(parent).center_bottom(), rect_of(node).center_top());
            let is_pointed = [parent, node].iter().any(|end| ui.rect_contains_pointer(rect_of(end)));
            let color = if parent.state == ItemState::On { theme::GOOD } else { theme::DIM };
            let stroke =
                if is_pointed { Stroke::new(2.0, theme::TEXT) } else { Stroke::new(1.4, color.gamma_multiply(0.8)) };
            let points = [from, from + vec2(0.0, GAP.y), to - vec2(0.0, GAP.y), to];
            ui.painter().add(CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke));
        }
    }
    for node in nodes {
        let response = ui.place(rect_of(node), button(node).wrap());
        react(&response, node, requests);
        if let Some(detail) = &node.detail {
            response.on_hover_text(detail);
        }
    }
    ui.add_space(8.0);
}

/// A locked item can still be clicked, as the refusal says what is missing.
fn button(item: &PanelItem) -> Button<'_> {
    let (fill, edge, ink) = match item.state {
        ItemState::On => (theme::PANEL.lerp_to_gamma(theme::GOOD, 0.25), theme::GOOD, theme::TEXT),
        ItemState::Open if item.command.is_some() => (theme::RAISED, theme::ACCENT.gamma_multiply(0.7), theme::TEXT),
        ItemState::Open => (theme::RAISED, theme::LINE, theme::TEXT),
        ItemState::Locked => (theme::BACKDROP, theme::LINE, theme::DIM),
    };
    let sense = if item.command.is_some() { Sense::click() } else { Sense::hover() };
    Button::new(RichText::new(&item.label).size(13.0).color(ink)).fill(fill).stroke(Stroke::new(1.0, edge)).sense(sense)
}

fn react(response: &Response, item: &PanelItem, requests: &mut Vec<Request>) {
    requests.extend(item.command.clone().filter(|_| response.clicked()).map(Request::Text));
}
