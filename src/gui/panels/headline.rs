//! The strip above the board: the scenario's instructions or else the latest notice, and the panels' switches.

use egui::{
    Align, Color32, Layout as Flow, Rect, RichText, Role, Sense, StrokeKind, TextStyle, Ui, WidgetInfo, pos2, vec2,
};

use super::toast::Toast;
use crate::gui::driver::Pause;
use crate::gui::layout::Layout;
use crate::gui::theme;

/// It always has room for this many lines, so that a notice seldom moves the board.
const LINES: f32 = 2.0;
const TEXT_SIZE: f32 = 13.0;

pub fn show(
    ui: &mut Ui,
    toast: &mut Toast,
    (instructions, pause): (&str, Pause),
    (layout, has_errors, has_side_panel): (&mut Layout, bool, bool),
) {
    let is_wide = !layout.is_narrow();
    ui.horizontal_top(|ui| {
        ui.with_layout(Flow::right_to_left(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            // A shut log would hide an error.
            let alarm = has_errors && layout.shows_bottom == Some(false);
            if has_side_panel {
                switch(ui, "Side panel", [0.65, 0.0, 1.0, 1.0], (&mut layout.shows_side, is_wide), false);
            }
            switch(ui, "Bottom panel", [0.0, 0.6, 1.0, 1.0], (&mut layout.shows_bottom, true), alarm);
            switch(ui, "Status panel", [0.0, 0.0, 0.35, 1.0], (&mut layout.shows_status, true), false);
            ui.with_layout(Flow::top_down(Align::Min), |ui| {
                let paused = match pause {
                    Pause::No => None,
                    Pause::UntilCommand => Some("Paused until you act"),
                    Pause::Yes => Some("Paused"),
                };
                let font = egui::FontId { size: TEXT_SIZE, ..TextStyle::Body.resolve(ui.style()) };
                // The room for both is kept whether or not the fight is paused.
                let fullest = ui.painter().layout(
                    format!("Paused until you act    {instructions}"),
                    font,
                    theme::DIM,
                    ui.available_width(),
                );
                ui.set_min_height(fullest.size().y.max(LINES * fullest.rows.first().map_or(0.0, |it| it.height())));
                ui.horizontal_wrapped(|ui| {
                    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(8.0, 0.0), 0.0);
                    paused.map(|text| ui.label(RichText::new(text).size(TEXT_SIZE).color(theme::WARNING)));
                    let (text, color) = toast.current(ui).unwrap_or((instructions, theme::DIM));
                    ui.label(RichText::new(text).size(TEXT_SIZE).color(color));
                });
            });
        });
    });
}

/// A small picture of the window, with the panel's part filled in while it is open. `part` is in shares of it.
fn switch(ui: &mut Ui, name: &str, part: [f32; 4], (wish, usual): (&mut Option<bool>, bool), is_alarming: bool) {
    let ((rect, response), is_open) = (ui.allocate_exact_size(vec2(22.0, 18.0), Sense::click()), wish.unwrap_or(usual));
    let (frame, color) = (
        rect.shrink(2.0),
        if is_alarming {
            theme::ERROR
        } else if response.hovered() {
            theme::TEXT
        } else {
            theme::DIM
        },
    );
    let at = |x: f32, y: f32| pos2(frame.min.x + x * frame.width(), frame.min.y + y * frame.height());
    let fill = if is_open { color } else { Color32::TRANSPARENT };
    ui.painter().rect(
        Rect::from_min_max(at(part[0], part[1]), at(part[2], part[3])),
        1.0,
        fill,
        (1.0, color),
        StrokeKind::Inside,
    );
    ui.painter().rect_stroke(frame, 2.0, (1.0, color), StrokeKind::Inside);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_open, name));
    if response
        .on_hover_text(format!("{} the {}", if is_open { "Hide" } else { "Show" }, name.to_lowercase()))
        .clicked()
    {
        *wish = Some(!is_open);
    }
}
