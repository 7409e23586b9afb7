//! The list of breakpoints, with their conditions.

use egui::{RichText, Role, TextEdit, Ui, WidgetInfo};

use super::short_place;
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::Debugging;

/// Gives the script and the line of one that was clicked.
pub fn show(ui: &mut Ui, debugging: &Debugging, requests: &mut Vec<Request>) -> Option<(String, usize)> {
    theme::section(ui, "Breakpoints");
    if debugging.breakpoints.is_empty() {
        ui.weak("Click a line's number to set one.");
    }
    let mut clicked = None;
    for (index, breakpoint) in debugging.breakpoints.iter().enumerate() {
        let (path, line) = (breakpoint.file.path.clone(), breakpoint.line);
        ui.horizontal(|ui| {
            if ui.small_button("×").on_hover_text("Remove it").clicked() {
                requests.push(Request::Debug(Debug::RemoveBreakpoint(index)));
            }
            if ui.link(RichText::new(short_place(&path, line)).monospace().color(theme::ACCENT)).clicked() {
                clicked = Some((path, line));
            }
            let mut condition = breakpoint.condition.clone();
            let edit = TextEdit::singleline(&mut condition).code_editor().lock_focus(false).hint_text("Only if…");
            let edit = ui.add(edit.desired_width(f32::INFINITY));
            edit.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, "Condition"));
            requests.extend(edit.changed().then_some(Request::Debug(Debug::Condition(index, condition))));
        });
    }
    clicked
}
