//! Every definition: find it, see what uses it, tune its numbers, and put it in the fight.

use std::sync::{Arc, Weak};

use egui::{DragValue, Label, RichText, TextEdit, Ui};

use super::{compare, source};
use crate::content::Location;
use crate::gui::input::brush::reference;
use crate::gui::request::{Brush, Request};
use crate::gui::theme;
use crate::session::{Input, Project};
use crate::workbench::{Article, Knob, Workbench, articles, fill_in_descriptions};
use crate::world::{EntityId, Name, show_number};

const MOST_LISTED: usize = 60;
const LABEL_WIDTH: f32 = 110.0;

/// An article's pack, heading and id.
type Identity = (Name, Name, Name);

#[derive(Default)]
pub struct LibraryPanel {
    query: String,
    articles: Vec<Article>,
    /// What `articles` were read from, and for which fight.
    read_from: (Weak<Project>, usize),
    are_descriptions_filled: bool,
    chosen: Option<Identity>,
    page: Option<Page>,
}

struct Page {
    article: usize,
    location: Option<Box<Location>>,
    knobs: Vec<Knob>,
    uses: Vec<Location>,
}

impl LibraryPanel {
    pub fn show(&mut self, ui: &mut Ui, bench: &Workbench, inspected: Option<EntityId>, requests: &mut Vec<Request>) {
        if !self.read_from.0.ptr_eq(&Arc::downgrade(&bench.project)) || self.read_from.1 != bench.starts {
            self.articles = articles(&bench.project, bench.session().map(|session| &**session.content()));
            self.read_from = (Arc::downgrade(&bench.project), bench.starts);
            self.are_descriptions_filled = false;
            self.turn_to_chosen(&bench.project);
        }
        let shows_a_template = self.page.as_ref().is_none_or(|it| self.articles[it.article].description.contains('{'));
        if shows_a_template && !std::mem::replace(&mut self.are_descriptions_filled, true) {
            fill_in_descriptions(&mut self.articles, &bench.project);
        }
        let search =
            ui.add(TextEdit::singleline(&mut self.query).hint_text("Search every pack").desired_width(f32::INFINITY));
        search.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, "Search"));
        if search.changed() {
            (self.chosen, self.page) = (None, None);
        }
        // Always laid out, so that a field being dragged does not move when its first change appears.
        ui.add_enabled_ui(bench.tuning.len() > 0, |ui| {
            ui.horizontal(|ui| {
                requests.extend(ui.button("Save to files").clicked().then_some(Request::SaveTuning));
                requests.extend(ui.button("Discard").clicked().then_some(Request::DiscardTuning));
                ui.label(format!("{} tuned", bench.tuning.len()));
            });
        });
        match &self.page {
            Some(page) => {
                let goes_back = ui.small_button("Back to the list").clicked();
                show_page(ui, &self.articles[page.article], page, bench, inspected, requests);
                if goes_back {
                    (self.chosen, self.page) = (None, None);
                }
            }
            None => self.show_list(ui, &bench.project),
        }
    }

    fn show_list(&mut self, ui: &mut Ui, project: &Project) {
        let mut found: Vec<_> = self.articles.iter().filter(|article| article.matches(&self.query)).collect();
        let query = self.query.trim().to_lowercase().replace(' ', "_");
        found.sort_by_key(|article| (*article.id != *query, !article.id.contains(&query), article.key.is_none()));
        for article in found.iter().take(MOST_LISTED) {
            let title = format!("{}  ({} in {})", article.id, article.heading, article.pack);
            if ui.add(egui::Button::new(title).frame(false).truncate()).clicked() {
                self.chosen = Some((article.pack.clone(), article.heading.clone(), article.id.clone()));
            }
            if !article.description.is_empty() {
                ui.add_space(-6.0);
                ui.add(Label::new(RichText::new(&article.description).small().weak()).truncate());
            }
        }
        match found.len() {
            0 => drop(ui.weak("Nothing has all of those words.")),
            count if count > MOST_LISTED => {
                drop(ui.weak(format!("and {} more; search to narrow them", count - MOST_LISTED)))
            }
            _ => {}
        }
        if self.chosen.is_some() {
            self.turn_to_chosen(project);
            ui.ctx().request_repaint();
        }
    }

    fn turn_to_chosen(&mut self, project: &Project) {
        let is_chosen = |it: &Article| {
            self.chosen
                .as_ref()
                .is_some_and(|(pack, heading, id)| (pack, heading, id) == (&it.pack, &it.heading, &it.id))
        };
        self.page = self.articles.iter().position(is_chosen).map(|index| {
            let article = &self.articles[index];
            Page {
                article: index,
                location: article.origin.problem("").location,
                knobs: article.knobs(),
                uses: article.uses(project),
            }
        });
    }
}

fn show_page(
    ui: &mut Ui,
    article: &Article,
    page: &Page,
    bench: &Workbench,
    inspected: Option<EntityId>,
    requests: &mut Vec<Request>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.heading(&*article.id);
        ui.weak(format!("{} in {}", article.heading, article.pack));
    });
    ui.horizontal_wrapped(|ui| {
        page.location.iter().for_each(|at| source::short_link(ui, &at.file, at.line, &at.source, requests));
        article.script.iter().for_each(|script| source::short_link(ui, script, 1, "", requests));
    });
    if !page.knobs.is_empty() {
        theme::section(ui, "Numbers");
        page.knobs
            .chunk_by(|_, next| !next.is_first())
            .for_each(|knobs| show_knobs(ui, article, knobs, bench, requests));
        // So that a drag shows at once what it does to the fight just played.
        if let Some(comparison) = bench.comparison.as_ref().and_then(|it| it.verdict.as_ref()) {
            theme::section(ui, "Your fight as played, and replayed with these");
            compare::show_endings(ui, comparison);
        }
    }
    ui.add_space(4.0);
    ui.label(&article.description);
    if let Some((key, session)) = article.key.as_ref().zip(bench.session()) {
        ui.horizontal_wrapped(|ui| {
            if &*article.heading == "terrain" {
                requests.extend(
                    ui.button("Paint on the board").clicked().then(|| Request::Brush(Some(Brush::Paint(key.clone())))),
                );
                return;
            }
            requests.extend(
                ui.button("Place on the board").clicked().then(|| Request::Brush(Some(Brush::Add(key.clone())))),
            );
            if let Some((host, name)) = inspected.and_then(|id| Some((id, session.name(id)?))) {
                let grant = || Request::Stage(Input::Attach(session.handle_of(host), reference(key)));
                requests.extend(ui.button(format!("Grant to {name}")).clicked().then(grant));
            }
        });
    }
    theme::section(ui, if page.uses.is_empty() { "Nothing names it" } else { "Used by" });
    for at in &page.uses {
        ui.horizontal(|ui| {
            source::short_link(ui, &at.file, at.line, &at.source, requests);
            ui.add(Label::new(RichText::new(at.source.trim()).monospace().size(11.0).weak()).truncate());
        });
    }
}

/// The numbers of one value, with the text between them.
fn show_knobs(ui: &mut Ui, article: &Article, knobs: &[Knob], bench: &Workbench, requests: &mut Vec<Request>) {
    let is_tuned = knobs.iter().any(|knob| bench.tuning.is_tuned(knob));
    ui.horizontal_wrapped(|ui| {
        let label = ui.label(RichText::new(&knobs[0].label).color(if is_tuned { theme::WARNING } else { theme::TEXT }));
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        ui.spacing_mut().item_spacing.x = 2.0;
        for knob in knobs {
            let (mut value, is_whole) = (knob.value, bench.tuning.in_file(knob).fract() == 0.0);
            let speed = if is_whole { (bench.tuning.in_file(knob).abs() / 100.0).max(0.1) } else { 0.01 };
            show_text(ui, &knob.before);
            let field = DragValue::new(&mut value).speed(speed).range(-1e12..=1e12).update_while_editing(false);
            if ui.add(field.custom_formatter(|it, _| show_number(it))).labelled_by(label.id).changed() {
                // Dragging a whole number keeps it whole; typing may give any.
                let value = if is_whole && ui.input(|input| input.pointer.any_down()) {
                    value.round()
                } else {
                    (value * 1e4).round() / 1e4
                };
                requests.extend((value != knob.value).then(|| Request::Tune(knob.clone(), value)));
            }
            show_text(ui, &knob.after);
        }
        if let Some(axis) = article.axis(knobs) {
            ui.add_space(8.0);
            let button = ui.small_button("Sweep").on_hover_text(format!("Study {axis} in the lab"));
            requests.extend(button.clicked().then_some(Request::Sweep(axis)));
        }
    });
}

/// An empty label would send a wrapping row back to its start.
fn show_text(ui: &mut Ui, text: &str) {
    if text.is_empty() {
        // A plus sign comes and goes during a drag, and the field after it must keep its id.
        ui.skip_ahead_auto_ids(1);
    } else {
        ui.monospace(text);
    }
}
