//! Links to a line of a file: in the designer's editor, or in the debugger.

use egui::{Response, RichText, Ui};

use crate::gui::request::{Debug, Request};
use crate::gui::theme;

pub fn link(ui: &mut Ui, text: &str, file: &str, line: usize, requests: &mut Vec<Request>) -> Response {
    let response = ui.link(RichText::new(text).monospace().size(11.5).color(theme::ACCENT));
    requests.extend(response.clicked().then(|| Request::Open(file.into(), line)));
    response
}

/// As `lunge.lua:12`, with that line on hovering.
pub fn short_link(ui: &mut Ui, file: &str, line: usize, text_of_line: &str, requests: &mut Vec<Request>) {
    let name = format!("{}:{line}", file.rsplit('/').next().unwrap_or(file));
    link(ui, &name, file, line, requests).on_hover_ui(|ui| {
        ui.weak(file);
        ui.monospace(text_of_line.trim());
    });
}

pub fn debug_button(ui: &mut Ui, request: Debug, requests: &mut Vec<Request>) {
    let button = ui.add(egui::Button::new(RichText::new("Debug").size(11.5)).small());
    requests
        .extend(button.on_hover_text("Open this moment in the debugger").clicked().then_some(Request::Debug(request)));
}
