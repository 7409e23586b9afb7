//! Who acts next or, in rounds, the whole order. It leaves out whoever the player's side does not see.

use egui::{Align, Layout, RichText, Ui};

use crate::gui::board::status;
use crate::gui::request::Request;
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::script::Round;
use crate::session::Session;
use crate::world::EntityId;

const SHOWN: usize = 8;
const SHOWN_OF_A_ROUND: usize = 60;

pub fn show(ui: &mut Ui, session: &Session, scene: &Scene, requests: &mut Vec<Request>) {
    let (title, most, mut rows): (_, _, Vec<_>) = match &scene.view.round {
        Some(Round { number, order, done }) => {
            let when = |id| if done.contains(id) { "done".into() } else { String::new() };
            (format!("Round {number}"), SHOWN_OF_A_ROUND, order.iter().map(|id| (*id, when(id))).collect())
        }
        None => {
            let order = session.turn_order().into_iter().map(|(id, wait)| (id, theme::seconds(wait)));
            ("Turn order".into(), SHOWN, order.collect())
        }
    };
    rows.retain(|(id, _)| scene.shows(*id));
    theme::section(ui, &title);
    rows.iter().take(most).for_each(|(id, when)| show_row(ui, session, *id, when, requests));
    if rows.len() > most {
        ui.weak(format!("and {} more", rows.len() - most));
    }
}

fn show_row(ui: &mut Ui, session: &Session, id: EntityId, when: &str, requests: &mut Vec<Request>) {
    ui.horizontal(|ui| {
        status::portrait(ui, session, id, 20.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let when = match session.is_ready(id) {
                true => RichText::new("now").color(theme::GOOD),
                false => RichText::new(when).weak(),
            };
            ui.label(when.monospace().size(11.5));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = egui::Button::new(&*session.name(id).unwrap_or_default()).frame(false).truncate();
                let can_play = session.is_ready(id) && session.controls(id) && session.player() != Some(id);
                let (hint, request) =
                    if can_play { ("Play", Request::Focus(id)) } else { ("Inspect", Request::Inspect(id)) };
                requests.extend(ui.add(name).on_hover_text(hint).clicked().then_some(request));
            });
        });
    });
}
