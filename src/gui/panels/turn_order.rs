use egui::{Align, Layout, RichText, Ui};

use crate::gui::board::status;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::Session;

const SHOWN: usize = 8;

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Vec<Request>) {
    theme::section(ui, "Turn order");
    let order = session.turn_order();
    for &(id, wait) in order.iter().take(SHOWN) {
        ui.horizontal(|ui| {
            status::portrait(ui, session, id, 20.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let when = if session.is_ready(id) {
                    RichText::new("now").color(theme::GOOD)
                } else {
                    RichText::new(theme::seconds(wait)).weak()
                };
                ui.label(when.monospace().size(11.5));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let name = egui::Button::new(&*session.name(id).unwrap_or_default()).frame(false).truncate();
                    requests.extend(ui.add(name).on_hover_text("Inspect").clicked().then_some(Request::Inspect(id)));
                });
            });
        });
    }
    if order.len() > SHOWN {
        ui.weak(format!("and {} more", order.len() - SHOWN));
    }
}
