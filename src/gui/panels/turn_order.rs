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
        Some(Round { number, order, .. }) => {
            (format!("Round {number}"), SHOWN_OF_A_ROUND, order.iter().map(|id| (*id, None)).collect())
        }
        None => {
            let order = scene.turn_order.iter().map(|(id, wait)| (*id, Some(*wait)));
            ("Turn order".into(), SHOWN, order.collect())
        }
    };
    rows.retain(|(id, _)| scene.shows(*id));
    theme::section(ui, &title);
    let mut skipped = 0;
    for (place, (id, wait)) in rows.into_iter().enumerate() {
        // The party is shown however far down it is.
        if place >= most && !session.party.contains(&id) {
            skipped += 1;
            continue;
        } else if skipped > 0 {
            ui.weak(format!("{} more, and then", std::mem::take(&mut skipped)));
        }
        let is_done = scene.view.round.as_ref().is_some_and(|it| it.done.contains(&id));
        let when = wait.map_or(if is_done { "done".into() } else { String::new() }, theme::seconds);
        show_row(ui, session, id, &when, requests);
    }
    if skipped > 0 {
        ui.weak(format!("and {skipped} more"));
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
