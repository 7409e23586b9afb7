//! The menu of saved fights and recent ones.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{TextEdit, Ui};

use crate::gui::request::Request;
use crate::gui::save_files::{QUICK, path};
use crate::gui::{recent, theme};

pub struct Saves {
    name: String,
    /// The folder that holds the recent fights.
    memory: Option<PathBuf>,
}

/// As in "5 min ago".
fn age(time: SystemTime) -> String {
    match time.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

impl Saves {
    pub fn new(memory: Option<PathBuf>) -> Self {
        Self { name: String::new(), memory }
    }

    fn show_recent(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let fights = self.memory.as_deref().map(recent::list).unwrap_or_default();
        if fights.is_empty() {
            return;
        }
        theme::section(ui, "Recent fights");
        egui::ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
            for fight in fights {
                let is_clicked = ui.button(format!("{}, {}", fight.title(), age(fight.written_at))).clicked();
                requests.extend(is_clicked.then_some(Request::Reopen(fight)));
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, root: &Path, requests: &mut Vec<Request>) {
        let menu = egui::Popup::menu(&ui.button("Saves")).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        menu.show(|ui| {
            let asked = requests.len();
            ui.horizontal(|ui| {
                let field = ui.add(TextEdit::singleline(&mut self.name).hint_text(QUICK).desired_width(150.0));
                field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, "Name"));
                let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
                let verb = if path(root, &self.name).exists() { "Save over" } else { "Save" };
                requests.extend((ui.button(verb).clicked() || is_entered).then(|| Request::Save(self.name.clone())));
            });
            let files = std::fs::read_dir(root.join("saves")).into_iter().flatten().flatten().map(|entry| entry.path());
            let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "json")).collect();
            files.sort_by_key(|path| std::cmp::Reverse(path.metadata().and_then(|it| it.modified()).ok()));
            theme::section(ui, if files.is_empty() { "Nothing is saved yet" } else { "Load, newest first" });
            for file in files.into_iter().take(30) {
                requests.extend(
                    ui.button(file.file_stem().unwrap_or_default().to_string_lossy())
                        .clicked()
                        .then_some(Request::Load(file)),
                );
            }
            self.show_recent(ui, requests);
            if requests.len() > asked {
                ui.close();
            }
        });
    }
}
