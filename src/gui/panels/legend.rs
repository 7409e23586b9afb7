//! The window's own keys. Those of the actions are on the action bar.

use egui::{RichText, Ui};

use crate::gui::theme;

const COMPASSES: [&str; 2] = ["y k u\nh · l\nb j n", "7 8 9\n4 · 6\n1 2 3"];

const KEYS: [(&str, &str); 8] = [
    ("Click", "step or attack"),
    ("Right-click", "inspect"),
    ("Tab, Esc", "pick, drop a target"),
    ("Ctrl+Z", "undo; with Shift, redo"),
    ("P, F10", "pause, single step"),
    ("- +", "speed"),
    ("F6, F9", "save, load"),
    ("F5, F12", "restart, debugger"),
];

pub fn show(ui: &mut Ui) {
    let key = |text: &str| RichText::new(text).monospace().size(11.5);
    theme::section(ui, "Keys");
    ui.horizontal(|ui| {
        for compass in COMPASSES {
            egui::Frame::new()
                .fill(theme::BACKDROP)
                .corner_radius(5)
                .inner_margin(6)
                .show(ui, |ui| ui.label(key(compass)));
        }
        ui.add(egui::Label::new(RichText::new("or the arrows; two make a diagonal").small().weak()).wrap());
    });
    egui::Grid::new("keys").spacing([10.0, 0.0]).min_row_height(16.0).show(ui, |ui| {
        for (keys, meaning) in KEYS {
            ui.label(key(keys));
            ui.label(RichText::new(meaning).small().weak());
            ui.end_row();
        }
    });
}
