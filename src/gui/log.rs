use egui::{Label, RichText, ScrollArea, Ui};

use super::theme;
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
        for (index, entry) in trace.since(self.seen).filter(|(_, entry)| matches!(entry.kind, EntryKind::Message(_))) {
            self.messages.push(index);
            echo.inspect(|echo| echo(&entry.text));
        }
        self.messages.drain(..self.messages.partition_point(|index| trace.get(*index).is_none()));
        self.seen = trace.end();
    }

    pub fn show(&self, ui: &mut Ui, trace: &Trace, description: &str) {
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
                    let line = ui.add(Label::new(RichText::new(&entry.text).color(color)).truncate());
                    if line.hovered() && !trace.working(index).is_empty() {
                        line.on_hover_ui(|ui| show_working(ui, trace, index));
                    }
                });
            }
        });
    }
}

fn show_working(ui: &mut Ui, trace: &Trace, message: usize) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    egui::Grid::new("working").min_row_height(0.0).spacing([18.0, 2.0]).show(ui, |ui| {
        for entry in trace.working(message).into_iter().take(40) {
            ui.monospace(&entry.text);
            ui.label(RichText::new(entry.credit()).small().weak());
            ui.end_row();
        }
    });
}
