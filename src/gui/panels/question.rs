//! The question that the fight is waiting on, over the foot of the board.

use egui::{Align2, Area, Frame, Id, Rect, RichText, Ui, vec2};

use crate::gui::board::status;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::Session;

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
                    ui.spacing_mut().interact_size.y = 28.0;
                    let button = theme::option_button(ui, option, Some(index));
                    requests.extend(button.clicked().then(|| Request::Answer(option.clone())));
                }
            });
        });
    });
}
