//! The window's own keys. Those of the actions are on the action bar.

use egui::{RichText, Ui};

use crate::gui::theme;

const COMPASSES: [&str; 2] = ["y k u\nh · l\nb j n", "7 8 9\n4 · 6\n1 2 3"];

pub const WIDTH: f32 = 212.0;

const KEYS: [(&str, &str); 5] = [
    ("Click", "step or attack"),
    ("Wheel", "zoom; or Alt with + - 0"),
    ("Right-drag", "pan; or Alt+arrows"),
    ("Tab, Esc", "pick, drop a target"),
    ("- +", "speed"),
];
const DESIGNER_KEYS: &[(&str, &str)] = &[
    ("Right-click", "inspect"),
    ("Ctrl+Z", "undo; with Shift, redo"),
    ("P, F10", "pause, single step"),
    ("F6, F9", "save, load"),
    ("F5, F12", "restart, debugger"),
];
const PLAYTESTER_KEYS: &[(&str, &str)] = &[("P, F5", "pause, restart"), ("F2", "leave a note")];

/// Where there is little room, it is behind a button.
pub fn show(ui: &mut Ui, is_folded: bool, has_tools: bool) {
    if is_folded {
        ui.menu_button("Keys", |ui| {
            ui.set_width(WIDTH + 20.0);
            show_keys(ui, has_tools);
        });
    } else {
        theme::section(ui, "Keys");
        show_keys(ui, has_tools);
    }
}

fn show_keys(ui: &mut Ui, has_tools: bool) {
    let key = |text: &str| RichText::new(text).monospace().size(11.5);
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
        for (keys, meaning) in KEYS.iter().chain(if has_tools { DESIGNER_KEYS } else { PLAYTESTER_KEYS }) {
            ui.label(key(keys));
            ui.label(RichText::new(*meaning).small().weak());
            ui.end_row();
        }
    });
}
