//! A frame's variables and the designer's expressions, as trees.

use egui::collapsing_header::paint_default_icon;
use egui::{Key, Label, RichText, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};

use crate::debugger::Variable;
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::{Debugging, Row};

const INDENT: f32 = 13.0;

#[derive(Default)]
pub struct Variables {
    expression: String,
}

impl Variables {
    /// Gives the one under the mouse.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        debugging: &'a Debugging,
        requests: &mut Vec<Request>,
    ) -> Option<&'a Variable> {
        let sighting = debugging.sighting.as_ref()?;
        let edit =
            TextEdit::singleline(&mut self.expression).code_editor().lock_focus(false).hint_text("Evaluate on a copy");
        let line = ui.add(edit.desired_width(f32::INFINITY));
        line.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, "Expression"));
        if line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let code = std::mem::take(&mut self.expression).trim().to_string();
            let is_new = !code.is_empty() && !debugging.query.watches.contains(&code);
            requests.extend(is_new.then_some(Request::Debug(Debug::Watch(code))));
        }
        let rows = sighting.watches.iter().map(|it| (it, true)).chain(sighting.variables.iter().map(|it| (it, false)));
        let show_all = |ui: &mut Ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(4.0, 1.0), 16.0);
            rows.filter(|(row, is_watch)| show_row(ui, debugging, row, *is_watch, requests))
                .fold(None, |_, (row, _)| Some(&row.variable))
        };
        ui.scope(show_all).inner
    }
}

/// Says whether the mouse is on it.
fn show_row(ui: &mut Ui, debugging: &Debugging, row: &Row, is_watch: bool, requests: &mut Vec<Request>) -> bool {
    let (Row { path, variable, is_error }, is_root) = (row, row.path.len() == 1);
    if is_root {
        ui.add_space(5.0);
    }
    let drawn = ui.horizontal(|ui| {
        ui.add_space(INDENT * (path.len() - 1) as f32);
        let (_, arrow) = ui.allocate_exact_size(vec2(11.0, 11.0), Sense::click());
        if variable.has_parts {
            paint_default_icon(ui, f32::from(debugging.query.unfolded.contains(path)), &arrow);
        }
        if is_root && is_watch && ui.small_button("×").on_hover_text("Stop watching it").clicked() {
            requests.push(Request::Debug(Debug::Watch(variable.name.clone())));
        }
        let color = match &*variable.kind {
            _ if *is_error => theme::ERROR,
            "entity" | "cell" => theme::WARNING,
            "string" => theme::GOOD,
            "table" | "function" | "nil" => theme::DIM,
            _ => theme::TEXT,
        };
        let mut job = egui::text::LayoutJob::default();
        let mut write =
            |text: RichText| text.append_to(&mut job, ui.style(), egui::FontSelection::Default, egui::Align::Center);
        if is_root && !is_watch {
            write(RichText::new(&variable.name).size(12.0).color(theme::DIM));
            write(RichText::new(if variable.has_parts { "" } else { ": none" }).size(12.0).color(theme::DIM));
        } else {
            write(RichText::new(format!("{} = ", variable.name)).monospace().color(theme::ACCENT));
            write(RichText::new(&variable.text).monospace().color(color));
        }
        let label = Label::new(job).sense(Sense::click());
        let label = ui.add(if is_root && is_watch { label.wrap() } else { label.truncate() });
        if variable.has_parts && (arrow.clicked() || label.clicked()) {
            requests.push(Request::Debug(Debug::Fold(path.clone())));
        }
    });
    drawn.response.contains_pointer()
}
