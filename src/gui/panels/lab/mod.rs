//! The balance lab: studies, playtests and searches on the scenario being played. They run again on each reload.

mod background;
mod playtest;
mod plots;
mod point;
mod solve;
mod study;

use std::sync::Arc;

use egui::{Grid, Key, TextEdit, Ui};

use crate::gui::request::Request;
use crate::session::{Project, Scenario, Setting};
use crate::workbench::Workbench;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Study,
    Playtest,
    Solve,
}

#[derive(Default)]
pub struct Lab {
    mode: Mode,
    study: study::StudyForm,
    playtest: playtest::PlaytestForm,
    solve: solve::SolveForm,
    /// The settings of the fight that was last opened from here, which are no part of the next study.
    opened: Vec<Setting>,
}

/// The fight that the lab is asked about.
#[derive(Clone)]
struct Subject {
    project: Arc<Project>,
    /// As its file last was.
    scenario: Scenario,
    settings: Vec<Setting>,
}

impl Subject {
    fn reload(&mut self, project: &Arc<Project>) {
        self.project = project.clone();
        self.scenario = project.scenario(&self.scenario.id).unwrap_or_else(|_| self.scenario.clone());
    }
}

impl Lab {
    pub fn poll(&mut self, context: &egui::Context) {
        self.study.poll(context);
        self.playtest.poll(context);
        self.solve.poll(context);
    }

    pub fn sweep(&mut self, axis: String, bench: &Workbench) {
        self.mode = Mode::Study;
        self.subject(bench).into_iter().for_each(|subject| self.study.sweep(axis.clone(), subject));
    }

    pub fn rerun(&mut self, project: &Arc<Project>) {
        self.study.rerun(project);
        self.playtest.rerun(project);
        self.solve.rerun(project);
    }

    /// While a finding's replay is open, that is still the scenario in which it was found.
    fn subject(&self, bench: &Workbench) -> Option<Subject> {
        let current = &bench.fight.as_ref()?.scenario;
        let settings = if current.settings == self.opened { Vec::new() } else { current.settings.clone() };
        let own = || Subject { project: bench.project.clone(), scenario: current.clone(), settings };
        let mut subject = self.playtest.subject().filter(|_| current.is_replay()).cloned().unwrap_or_else(own);
        subject.reload(&bench.project);
        Some(subject)
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &Workbench, requests: &mut Vec<Request>) {
        ui.horizontal(|ui| {
            let modes = [(Mode::Study, "Study"), (Mode::Playtest, "Playtest"), (Mode::Solve, "Solve")];
            modes.into_iter().for_each(|(mode, title)| drop(ui.selectable_value(&mut self.mode, mode, title)));
        });
        let label = bench.session().zip(bench.player()).map(|(session, player)| session.handle_of(player));
        let example = format!("{}.STAT", label.as_deref().unwrap_or("LABEL"));
        let starts = match self.mode {
            Mode::Study => self.study.show_form(ui, &example),
            Mode::Playtest => self.playtest.show_form(ui),
            Mode::Solve => self.solve.show_form(ui, &example),
        };
        match (starts.then(|| self.subject(bench)).flatten(), self.mode) {
            (Some(subject), Mode::Study) => self.study.start(subject),
            (Some(subject), Mode::Playtest) => self.playtest.start(subject, false),
            (Some(subject), Mode::Solve) => self.solve.start(subject),
            (None, _) => {}
        }
        match self.mode {
            Mode::Study => self.study.show_results(ui, &mut self.opened, requests),
            Mode::Playtest => self.playtest.show_results(ui, requests),
            Mode::Solve => self.solve.show_results(ui),
        }
    }
}

/// A row for each title, text and hint. Says whether Enter was pressed in one.
fn fields<'a>(ui: &mut Ui, rows: impl IntoIterator<Item = (&'a str, &'a mut String, String)>) -> bool {
    let mut is_entered = false;
    Grid::new("fields").num_columns(2).show(ui, |ui| {
        for (title, text, hint) in rows {
            let label = ui.label(title);
            let field = ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY));
            is_entered |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            field.labelled_by(label.id);
            ui.end_row();
        }
    });
    is_entered
}
