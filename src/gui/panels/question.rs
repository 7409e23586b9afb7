//! The question that the fight is waiting on, over the foot of the board.

use egui::{Align2, Area, Frame, Id, Rect, RichText, Ui, vec2};

use crate::gui::board::status;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::Session;

/// The digits answer with so many of the options.
const KEYED: usize = 9;

pub fn show(ui: &Ui, board: Rect, session: &Session, requests: &mut Vec<Request>) {
    let Some(question) = session.question() else { return };
    let frame = Frame::new().fill(theme::PANEL).stroke((1.5, theme::WARNING)).corner_radius(8).inner_margin(10);
    let area = Area::new(Id::unique("question"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(board.center_bottom() - vec2(0.0, 6.0));
    area.show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width((board.width() - 60.0).clamp(120.0, 460.0));
            ui.horizontal_wrapped(|ui| {
                status::portrait(ui, session, question.actor, 22.0);
                ui.label(RichText::new(&question.text).size(15.0));
            });
            ui.horizontal_wrapped(|ui| {
                for (index, option) in question.options.iter().enumerate() {
                    let key = if index < KEYED { (index + 1).to_string() } else { String::new() };
                    let button = egui::Button::new(option.replace('_', " ")).min_size(vec2(70.0, 28.0));
                    let button = ui.add(button.shortcut_text(RichText::new(key).monospace().color(theme::ACCENT)));
                    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, option));
                    requests.extend(button.clicked().then(|| Request::Answer(option.clone())));
                }
            });
        });
    });
}
