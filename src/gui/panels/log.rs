use egui::{Label, RichText, ScrollArea, Sense, Ui};

use crate::gui::request::{Debug, Question, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::script::EntryKind;
use crate::session::Session;
use crate::workbench::{Debugging, Fight};

const ROW_HEIGHT: f32 = 17.0;

/// Only the rows in view are laid out.
#[derive(Default)]
pub struct Log {
    /// The index in the trace of each message.
    messages: Vec<usize>,
    /// The entries before this are listed for good. Those of a step that waits at a question may yet be replaced.
    settled: usize,
    echoed: usize,
    /// Whose knowledge `messages` is limited to.
    side: Option<String>,
}

impl Log {
    pub fn catch_up(&mut self, session: &Session, side: Option<&str>, echo: Option<fn(&str)>) {
        let trace = session.trace();
        if self.side.as_deref() != side {
            (self.side, self.settled) = (side.map(String::from), 0);
        }
        self.messages.truncate(self.messages.partition_point(|index| *index < self.settled.min(trace.end())));
        for (index, entry) in trace.since(self.settled).filter(|(_, it)| matches!(it.kind, EntryKind::Message(_))) {
            self.messages.extend(side.is_none_or(|side| entry.text_for(side).is_some()).then_some(index));
            echo.filter(|_| index >= self.echoed).inspect(|echo| echo(&entry.text));
        }
        self.messages.drain(..self.messages.partition_point(|index| trace.get(*index).is_none()));
        (self.settled, self.echoed) = (session.settled_trace_end(), trace.end());
    }

    pub fn show(&self, ui: &mut Ui, fight: &Fight, scene: &Scene, debugging: &Debugging, requests: &mut Vec<Request>) {
        if self.messages.is_empty() {
            ui.weak(&fight.scenario.description);
        }
        // The lines that come after the debugger's moment are faint.
        let (trace, present) =
            (fight.session.trace(), debugging.sighting.as_ref().map_or(usize::MAX, |it| it.trace_end));

        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let area = ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, ROW_HEIGHT, self.messages.len(), |ui, rows| {
            for (index, entry) in self.messages[rows].iter().filter_map(|index| Some((*index, trace.get(*index)?))) {
                let color =
                    if let EntryKind::Message(Some(color)) = entry.kind { theme::paint(color) } else { theme::TEXT };
                let color = if index < present { color } else { color.gamma_multiply(0.45) };
                ui.horizontal(|ui| {
                    let time = theme::moment(entry.tick, scene.is_in_rounds());
                    ui.label(RichText::new(format!("{time:>8}")).monospace().size(11.0).weak());
                    let text = scene.side().and_then(|side| entry.text_for(side)).unwrap_or(&entry.text);
                    let line = ui.add(Label::new(RichText::new(text).color(color)).truncate().sense(Sense::click()));
                    let line = line.on_hover_cursor(egui::CursorIcon::PointingHand);
                    if line.secondary_clicked() || (line.clicked() && debugging.is_open) {
                        requests.push(Request::Debug(Debug::Entry(index)));
                    } else if line.clicked() {
                        requests.push(Request::Explain(Question::Message(index)));
                    }
                });
            }
        });
    }
}
