//! The balance lab: studies of the scenario being played, which run again on each reload.

mod plots;
mod point;
mod runner;

use std::sync::Arc;

use egui::{ComboBox, DragValue, Grid, Key, ProgressBar, TextEdit, Ui};

use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::{Project, Setting};
use crate::study::{Figure, Results};
use crate::workbench::Workbench;
use runner::{Order, Runner};

pub struct Lab {
    axes: [String; 2],
    change: String,
    runs: u64,
    /// Why the form cannot be run.
    mistake: Option<String>,
    study: Option<(Order, Runner)>,
    /// How the same study came out before the last reload.
    ghost: Option<Results>,
    figure: String,
    point: usize,
    /// Those of the fight that was last opened from here, which are no part of the next study.
    opened: Vec<Setting>,
}

impl Default for Lab {
    fn default() -> Self {
        let (axes, change, mistake, study, ghost, figure, point, opened) = Default::default();
        Self { axes, change, runs: 200, mistake, study, ghost, figure, point, opened }
    }
}

impl Lab {
    pub fn poll(&mut self, context: &egui::Context) {
        self.study.iter_mut().for_each(|(_, runner)| runner.poll(context));
    }

    pub fn sweep(&mut self, axis: String, bench: &Workbench) {
        (self.axes, self.change) = ([axis, String::new()], String::new());
        self.start(bench);
    }

    pub fn rerun(&mut self, project: &Arc<Project>) {
        let Some((order, runner)) = &mut self.study else { return };
        // A number that is dragged reloads many times; the ghost stays the last result that was seen whole.
        self.ghost = runner.results.take().filter(|results| results.is_complete).or(self.ghost.take());
        order.scenario = project.scenario(&order.scenario.id).unwrap_or_else(|_| order.scenario.clone());
        *runner = Runner::start(project.clone(), order.clone(), true);
    }

    fn start(&mut self, bench: &Workbench) {
        let order = self.order(bench);
        self.mistake = order.as_ref().err().cloned();
        if let Ok(order) = order {
            let runner = Runner::start(bench.project.clone(), order.clone(), false);
            (self.study, self.ghost, self.point) = (Some((order, runner)), None, 0);
        }
    }

    fn order(&self, bench: &Workbench) -> Result<Order, String> {
        let current = &bench.fight.as_ref().ok_or("no fight is running")?.scenario;
        let axes = self.axes.iter().filter(|text| !text.trim().is_empty()).map(|text| text.parse());
        let change = match self.change.trim() {
            "" => None,
            pack if !pack.contains('=') => Some(Setting { target: "packs".into(), value: pack.into() }),
            setting => Some(setting.parse()?),
        };
        Ok(Order {
            scenario: bench.project.scenario(&current.id).unwrap_or_else(|_| current.clone()),
            settings: if current.settings == self.opened { Vec::new() } else { current.settings.clone() },
            axes: axes.collect::<Result<_, _>>()?,
            changes: change.into_iter().collect(),
            runs: self.runs,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &Workbench, requests: &mut Vec<Request>) {
        if self.show_form(ui, bench) {
            self.start(bench);
        }
        let error = self.mistake.as_ref().or(self.study.as_ref().and_then(|(_, runner)| runner.error.as_ref()));
        error.inspect(|error| drop(ui.colored_label(theme::ERROR, theme::sentence(error.trim_end_matches('?')))));
        let Some((order, runner)) = &self.study else {
            return drop(
                ui.weak("Run plays this scenario many times, with brains on all sides, and again on every save."),
            );
        };
        let Some(results) = runner.results.as_ref().or(self.ghost.as_ref().filter(|_| runner.is_running)) else {
            return;
        };
        theme::section(ui, &format!("{}, {} fights", order.scenario.name, results.runs()));

        let figures = results.figures();
        let is_default = |it: &&Figure| it.is_outcome != results.axes.is_empty();
        let chosen = figures.iter().find(|it| it.name == self.figure).or(figures.iter().find(is_default));
        let Some(figure) = chosen.or(figures.first()) else { return };
        ComboBox::from_label("Figure").selected_text(&figure.name).height(420.0).show_ui(ui, |ui| {
            figures.iter().for_each(|it| drop(ui.selectable_value(&mut self.figure, it.name.clone(), &it.name)))
        });
        let ghost = self.ghost.as_ref().filter(|ghost| ghost.axes == results.axes);
        let clicked = match results.axes.len() {
            0 => None,
            1 => plots::curve(ui, results, ghost, figure),
            _ => plots::heat_map(ui, results, ghost, figure),
        };
        self.point = clicked.unwrap_or(self.point);
        let Some(point) = results.points.get(self.point) else { return };
        let earlier = ghost.and_then(|ghost| ghost.points.get(self.point));
        let seed = point::show(ui, point, earlier, &figures, figure);
        if let Some(seed) = seed.or(clicked.and_then(|_| point::example(&point.tally, figure))) {
            self.opened = point.all_settings();
            requests.push(Request::Revisit(point.scenario.clone(), point.settings.clone(), seed));
        }
    }

    /// Says whether to start.
    fn show_form(&mut self, ui: &mut Ui, bench: &Workbench) -> bool {
        let (mut starts, [first, second]) = (false, &mut self.axes);
        let example = example_target(bench);
        let rows = [
            ("Vary", first, format!("{example}=0..10")),
            ("Across", second, "ID.FIELD=A,B,C".into()),
            ("Compare", &mut self.change, "with a pack, or ID.FIELD=VALUE".into()),
        ];
        Grid::new("study").num_columns(2).show(ui, |ui| {
            for (title, text, hint) in rows {
                let label = ui.label(title);
                let field = ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY));
                starts |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                field.labelled_by(label.id);
                ui.end_row();
            }
        });
        ui.horizontal(|ui| {
            let running = self.study.as_ref().map(|(_, runner)| runner).filter(|runner| runner.is_running);
            match (ui.button(if running.is_some() { "Stop" } else { "Run study" }).clicked(), running) {
                (true, Some(runner)) => runner.stop(),
                (is_clicked, _) => starts |= is_clicked,
            }
            let runs = ui.add(DragValue::new(&mut self.runs).range(1..=1_000_000).speed(5));
            runs.labelled_by(ui.label("runs each").id);
            if let Some(runner) = running {
                ui.add(ProgressBar::new(runner.progress()).desired_height(6.0));
            }
        });
        starts
    }
}

fn example_target(bench: &Workbench) -> String {
    let label = bench.session().zip(bench.player()).map(|(session, player)| session.handle_of(player));
    format!("{}.STAT", label.as_deref().unwrap_or("LABEL"))
}
