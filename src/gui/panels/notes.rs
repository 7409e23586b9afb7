//! What a playtester wrote during the fight.

use egui::{Label, ScrollArea, Ui};

use crate::gui::request::Request;
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::workbench::Fight;

const MOST_SHOWN: usize = 500;

pub fn show(ui: &mut Ui, fight: &Fight, scene: &Scene, requests: &mut Vec<Request>) {
    ScrollArea::vertical().id_salt("notes").auto_shrink(false).show(ui, |ui| {
        for note in fight.notes.iter().take(MOST_SHOWN) {
            ui.horizontal_top(|ui| {
                let go = ui.small_button(format!("Go to {}", theme::moment(note.tick, scene.is_in_rounds())));
                requests.extend(go.clicked().then(|| Request::Seek(note.position_in(fight))));
                ui.add(Label::new(note.text.chars().take(5000).collect::<String>()).wrap());
            });
        }
    });
}
