//! "Why did it do that?": what a brain tried on its turns.

use egui::{ComboBox, Label, RichText, Sense, Ui};

use super::source;
use crate::debugger::{Place, Setback, Turn, Verdict};
use crate::gui::request::{Debug, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::workbench::{Goal, Workbench};
use crate::world::EntityId;

const TURNS_AT_FIRST: usize = 4;

pub fn show_inquiry(
    ui: &mut Ui,
    bench: &Workbench,
    scene: &Scene,
    inspected: Option<EntityId>,
    requests: &mut Vec<Request>,
) {
    let (Some(session), inquiry) = (bench.session(), &bench.debugging.inquiry) else { return };
    ui.add_space(10.0);
    ui.separator();
    theme::section(ui, "Why did it do that?");
    let title = |id: EntityId| {
        let place = session.position(id).map(|at| format!(" at {at}")).unwrap_or_default();
        format!("{}{place}", session.name(id).unwrap_or("Something gone".into()))
    };
    let mut ask = |id, count| requests.push(Request::Debug(Debug::Turns(id, count)));
    let chosen = inquiry.as_ref().map(|it| it.actor);
    ui.horizontal_wrapped(|ui| {
        let picker =
            ComboBox::from_label("Brain").height(420.0).selected_text(chosen.map_or("Choose one".into(), title));
        picker.show_ui(ui, |ui| {
            let mut thinkers: Vec<_> =
                scene.pieces.iter().map(|it| it.id).filter(|id| session.has_brain(*id)).collect();
            thinkers.sort_by_key(|id| Some(*id) != inspected);
            for id in thinkers.into_iter().filter(|id| ui.selectable_label(chosen == Some(*id), title(*id)).clicked()) {
                ask(id, TURNS_AT_FIRST);
            }
        });
        if let Some(inquiry) = inquiry {
            ui.button("Latest turns").clicked().then(|| ask(inquiry.actor, TURNS_AT_FIRST));
            ui.button("More turns").clicked().then(|| ask(inquiry.actor, inquiry.count.saturating_mul(2)));
        }
    });
    match inquiry.as_ref().map(|it| &it.answer) {
        None => {}
        Some(None) => drop(ui.weak("Playing its turns again…")),
        Some(Some(Err(reason))) => drop(ui.colored_label(theme::WARNING, theme::sentence(reason))),
        Some(Some(Ok(turns))) if turns.is_empty() => drop(ui.weak("Its brain has not had a turn yet.")),
        Some(Some(Ok(turns))) => turns.iter().for_each(|turn| {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.label(RichText::new(theme::moment(turn.tick, scene.is_in_rounds())).monospace().weak());
                source::debug_button(ui, Debug::Go(Goal::At(turn.place)), requests);
            });
            show_turn(ui, turn, requests);
        }),
    }
}

/// A click on a command opens the line that tried it.
pub fn show_turn(ui: &mut Ui, turn: &Turn, requests: &mut Vec<Request>) {
    for attempt in &turn.attempts {
        let (verdict, color) = match &attempt.verdict {
            Verdict::Given => ("given".into(), theme::GOOD),
            Verdict::Refused(reason) => (format!("refused: {reason}"), theme::WARNING),
            Verdict::Considered(score, note) => {
                let score = score.map(|it| format!("scores {it:+.1}").replace("-0.0", "+0.0"));
                (score.into_iter().chain(note.clone()).collect::<Vec<_>>().join(", "), theme::DIM)
            }
        };
        ui.horizontal_wrapped(|ui| {
            let command = ui.add(Label::new(RichText::new(&attempt.command).monospace()).sense(Sense::click()));
            let is_clicked = command.on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
            requests.extend(
                is_clicked.then(|| Request::Debug(Debug::Go(Goal::At(Place { line: attempt.line, ..turn.place })))),
            );
            ui.label(RichText::new(verdict).size(12.5).color(color));
        });
    }
    let remark = match turn.setback {
        Some(Setback::Lost) => "It lost this turn before its brain could think.".into(),
        Some(Setback::PutOff(ticks)) => format!("Its next turn was put off by {}.", theme::seconds(ticks)),
        None if turn.attempts.iter().any(|it| it.verdict == Verdict::Given) => return,
        None if turn.attempts.is_empty() => "Its brain tried no command, so it stood idle.".into(),
        None => "No command was accepted, so it stood idle.".into(),
    };
    ui.colored_label(theme::WARNING, remark);
}
