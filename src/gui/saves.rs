//! The menu of saved fights, which lie in `saves/` under the project's root.

use std::path::{Path, PathBuf};

use egui::{TextEdit, Ui};

use super::{Request, theme};
use crate::lab::workbench::{Notice, Workbench};

pub const QUICK: &str = "quick";

#[derive(Default)]
pub struct Saves {
    name: String,
}

pub fn path(root: &Path, name: &str) -> PathBuf {
    let name: String =
        name.trim().chars().take(80).map(|c| if c.is_alphanumeric() || " -_".contains(c) { c } else { '_' }).collect();
    // On Windows these are devices, whatever follows the dot.
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let mark = if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*stem) { "_" } else { "" };
    root.join("saves").join(format!("{}{mark}.json", if name.is_empty() { QUICK } else { &name }))
}

pub fn save(bench: &Workbench, name: &str) -> Notice {
    let path = path(&bench.root, name);
    let shown = path.strip_prefix(&bench.root).unwrap_or(&path).display();
    match bench.fight.as_ref().map(|fight| fight.session.save(&fight.scenario, &path)) {
        Some(Ok(())) => Notice::Done(format!("Saved as {shown}")),
        Some(Err(error)) => Notice::Declined(format!("Cannot write {shown}: {error}.")),
        None => Notice::Declined("No fight is running.".into()),
    }
}

impl Saves {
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
            if requests.len() > asked {
                ui.close();
            }
        });
    }
}
