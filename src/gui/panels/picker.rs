//! The menu of scenarios, by pack, with a search.

use egui::{ComboBox, Key, PopupCloseBehavior, Role, ScrollArea, TextEdit, Ui, WidgetInfo};

use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::{Project, Scenario};

#[derive(Default)]
pub struct Picker {
    /// The project's own packs come first.
    scenarios: Vec<Scenario>,
    query: String,
    was_open: bool,
}

fn pack_of(scenario: &Scenario) -> &str {
    scenario.file().and_then(|file| file.pack()).unwrap_or_default()
}

impl Picker {
    pub fn read(&mut self, project: &Project) {
        self.scenarios = project.listed_scenarios();
        self.scenarios
            .sort_by_cached_key(|it| (project.library.sources.is_built_in(pack_of(it)), pack_of(it).to_string()));
    }

    /// Drops the built-in scenarios, if the project has any of its own.
    pub fn keep_own(&mut self, project: &Project) {
        let is_own = |it: &Scenario| it.file().is_some_and(|file| !file.built_in);
        if project.scenario_files().any(|file| !file.built_in) {
            self.scenarios.retain(is_own);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, current: Option<&Scenario>, width: f32, requests: &mut Vec<Request>) {
        let menu = ComboBox::from_id_salt("scenario").selected_text(current.map_or("Choose a scenario", |it| &it.name));
        let menu =
            menu.width(width).height(f32::INFINITY).truncate().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let menu = ui.scope(|ui| {
            ui.set_max_width(width);
            menu.show_ui(ui, |ui| {
                if let Some(id) = self.show_list(ui, current) {
                    requests.push(Request::Choose(id));
                    ui.close();
                }
            })
        });
        menu.inner.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, "Scenario"));
        self.was_open = menu.inner.inner.is_some();
        if !self.was_open {
            self.query.clear();
        }
    }

    /// Gives the one that is chosen. Enter chooses the first that matches.
    fn show_list(&mut self, ui: &mut Ui, current: Option<&Scenario>) -> Option<String> {
        let search = ui.add(TextEdit::singleline(&mut self.query).hint_text("Search").desired_width(220.0));
        search.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, "Find a scenario"));
        let is_entered = search.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !self.was_open || ui.memory(|it| it.focused().is_none()) {
            search.request_focus();
        }
        let query = self.query.to_lowercase();
        let has_every_word = |text: String| query.split_whitespace().all(|word| text.to_lowercase().contains(word));
        let by_name = |it: &&Scenario| has_every_word(format!("{} {}", it.name, it.short_id()));
        let matches = |it: &&Scenario| has_every_word(format!("{} {} {}", it.name, it.short_id(), it.description));
        let found: Vec<_> = self.scenarios.iter().filter(matches).collect();
        let mut chosen = found.iter().copied().find(by_name).or(found.first().copied()).filter(|_| is_entered);
        let height = ui.ctx().content_rect().height() - 120.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for group in found.chunk_by(|a, b| pack_of(a) == pack_of(b)) {
                theme::section(ui, &format!("In the pack {}", pack_of(group[0])));
                for scenario in group {
                    let row = ui.selectable_label(current.is_some_and(|it| it.id == scenario.id), &scenario.name);
                    let row =
                        if scenario.description.is_empty() { row } else { row.on_hover_text(&scenario.description) };
                    chosen = chosen.or(row.clicked().then_some(*scenario));
                }
            }
            if found.is_empty() {
                ui.weak("No scenario has all of those words.");
            }
        });
        chosen.map(|it| it.id.clone())
    }
}
