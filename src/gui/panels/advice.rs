//! The expert's help: what it would do, and letting it play.

use egui::{Grid, RichText, Ui};

use crate::gui::board::advice::points;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::workbench::Workbench;
use crate::world::EntityId;

const SCORE: &str = "How much better it expects your position to get. 100 is about the whole strength of one side.";

pub fn show(ui: &mut Ui, bench: &Workbench, handed_over: &[EntityId], requests: &mut Vec<Request>) {
    let Some(session) = bench.session().filter(|it| it.content().ruleset_field("referee").is_some()) else { return };
    let can_act = |id: &EntityId| session.next_turn(*id).is_some();
    if session.player().filter(can_act).is_some() {
        let ask = ui.button("What would an expert do?").on_hover_text("Marks its best commands on the board");
        let play = ui.button("Play for me").on_hover_text("The expert plays on until you take over");
        requests.extend(ask.clicked().then_some(Request::Advise).or(play.clicked().then_some(Request::HandOver)));
    } else if handed_over.iter().any(can_act) && session.party.is_empty() {
        let take_over = Request::Stage(session.control_input(handed_over));
        requests.extend(ui.button("Take over").clicked().then_some(take_over));
    }
    match bench.consultation.as_ref().map(|it| &it.answer) {
        Some(None) => drop(ui.weak("The expert is thinking…")),
        Some(Some(Err(reason))) => drop(ui.colored_label(theme::WARNING, theme::sentence(reason))),
        Some(Some(Ok(_))) => drop(Grid::new("advice").num_columns(2).show(ui, |ui| {
            for (place, advice) in bench.advice().iter().enumerate() {
                let color = if place == 0 { theme::GOOD } else { theme::TEXT };
                ui.label(RichText::new(points(advice)).monospace().color(color)).on_hover_text(SCORE);
                ui.add(egui::Label::new(RichText::new(&advice.text).color(color)).truncate());
                ui.end_row();
            }
        })),
        None => {}
    }
    ui.add_space(4.0);
}
