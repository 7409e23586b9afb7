use egui::{Label, RichText, ScrollArea, Sense, Ui};

use crate::gui::request::{Question, Request};
use crate::gui::theme;
use crate::script::{EntryKind, Trace};

const ROW_HEIGHT: f32 = 17.0;

/// Only the rows in view are laid out.
#[derive(Default)]
pub struct Log {
    /// The index in the trace of each message.
    messages: Vec<usize>,
    seen: usize,
}

impl Log {
    pub fn catch_up(&mut self, trace: &Trace, echo: Option<fn(&str)>) {
        self.messages.truncate(self.messages.partition_point(|index| *index < trace.end()));
        for (index, entry) in trace.since(self.seen).filter(|(_, entry)| matches!(entry.kind, EntryKind::Message(_))) {
            self.messages.push(index);
            echo.inspect(|echo| echo(&entry.text));
        }
        self.messages.drain(..self.messages.partition_point(|index| trace.get(*index).is_none()));
        self.seen = trace.end();
    }

    pub fn show(&self, ui: &mut Ui, trace: &Trace, description: &str, requests: &mut Vec<Request>) {
        if self.messages.is_empty() {
            ui.weak(description);
        }

        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let area = ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, ROW_HEIGHT, self.messages.len(), |ui, rows| {
            for (index, entry) in self.messages[rows].iter().filter_map(|index| Some((*index, trace.get(*index)?))) {
                let color =
                    if let EntryKind::Message(Some(color)) = entry.kind { theme::paint(color) } else { theme::TEXT };
                ui.horizontal(|ui| {
                    ui.label(RichText::new(format!("{:>8}", theme::seconds(entry.tick))).monospace().size(11.0).weak());
                    let line =
                        ui.add(Label::new(RichText::new(&entry.text).color(color)).truncate().sense(Sense::click()));
                    if line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                        requests.push(Request::Explain(Question::Message(index)));
                    }
                });
            }
        });
    }
}
