//! Whether skill matters in this fight, what each ability is worth, and what is broken.

use std::sync::Arc;

use egui::{Grid, Ui};

use super::background::{Background, Work, controls, show_error};
use super::{Subject, plots};
use crate::content::Unit;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::playtest::{DEFAULT_RUNS, Plan, Playtest, Report, Rung};
use crate::session::{Error, Project};
use crate::study::{DEFAULT_LIMIT, Figure};

pub struct PlaytestForm {
    runs: u64,
    playtest: Option<(Subject, Background<Playtest>)>,
}

impl Default for PlaytestForm {
    fn default() -> Self {
        Self { runs: DEFAULT_RUNS, playtest: None }
    }
}

impl Work for Playtest {
    type Results = Report;

    fn finish(&self) -> Result<Report, Error> {
        self.run(|| ())
    }

    fn so_far(&self) -> Option<(Report, f32)> {
        let report = self.progress();
        let share = report.runs as f32 / report.planned_runs as f32;
        (report.runs > 0).then_some((report, share))
    }
}

impl PlaytestForm {
    pub fn poll(&mut self, context: &egui::Context) {
        self.playtest.iter_mut().for_each(|(_, work)| work.poll(context));
    }

    /// That of the last playtest.
    pub fn subject(&self) -> Option<&Subject> {
        self.playtest.as_ref().map(|(subject, _)| subject)
    }

    pub fn rerun(&mut self, project: &Arc<Project>) {
        if let Some((mut subject, _)) = self.playtest.take() {
            subject.reload(project);
            self.start(subject, true);
        }
    }

    pub fn start(&mut self, subject: Subject, waits: bool) {
        let (Subject { project, scenario, settings }, runs) = (subject.clone(), self.runs);
        let work = Background::start(waits, move |stop| {
            let scenario = scenario.with(&settings)?;
            let (abilities, limit) = (Vec::new(), DEFAULT_LIMIT);
            Playtest::new(Plan { project, scenario, actor: None, abilities, seed: None, limit, runs, stop })
        });
        self.playtest = Some((subject, work));
    }

    /// Says whether to start.
    pub fn show_form(&mut self, ui: &mut Ui) -> bool {
        controls(ui, "Run playtest", &mut self.runs, self.playtest.as_ref().map(|(_, work)| work))
    }

    pub fn show_results(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let Some((subject, work)) = &self.playtest else {
            return drop(ui.weak("Run has brains of rising skill play the hero, with and without each ability."));
        };
        show_error(ui, None, Some(work));
        let Some(report) = &work.results else { return };
        theme::section(ui, &format!("{}, {} runs", subject.scenario.name, report.runs));
        ui.strong("Does skill matter?");
        let wins: Vec<_> = report.ladder.iter().map(|it| (it.brain.clone(), it.wins)).collect();
        plots::bars(ui, "Wins by brain", &wins);
        report.ladder.iter().filter_map(Rung::caveat).for_each(|it| drop(ui.colored_label(theme::ERROR, it)));
        if !report.abilities.is_empty() {
            ui.strong("What is each ability worth?");
            show_worths(ui, report);
        }
        ui.add_space(6.0);
        ui.strong("What is broken?");
        for finding in &report.findings {
            ui.horizontal_wrapped(|ui| {
                theme::chip(ui, finding.kind, if finding.problem.is_some() { theme::ERROR } else { theme::WARNING });
                ui.label(&finding.text);
                let link = ui.link("Open its replay").on_hover_text("Pin then keeps it as a test");
                requests.extend(link.clicked().then(|| Request::Replay(Box::new(finding.clone()))));
            });
        }
        if report.findings.is_empty() {
            ui.weak(if work.is_running { "The findings come at the end." } else { "Nothing was found." });
        }
    }
}

fn show_worths(ui: &mut Ui, report: &Report) {
    let bars: Vec<_> = report.abilities.iter().map(|it| (it.name.clone(), it.headline().wins)).collect();
    plots::bars(ui, "Wins lost without it", &bars);
    let (wins, health) = (Figure::outcome("wins"), Figure::metric("health", Unit::Plain));
    Grid::new("worths").striped(true).spacing([12.0, 4.0]).show(ui, |ui| {
        ["without", "played by", "wins lost", "health lost"].into_iter().for_each(|title| drop(ui.weak(title)));
        ui.end_row();
        for ability in &report.abilities {
            for (index, loss) in ability.losses.iter().enumerate() {
                ui.label(if index == 0 { &ability.name } else { "" });
                ui.label(&loss.brain).on_hover_text(loss.uses.map_or("Passive".into(), |it| format!("{it} uses")));
                for (figure, estimate) in [(&wins, loss.health.and(Some(loss.wins))), (&health, loss.health)] {
                    let Some(estimate) = estimate else { continue };
                    let color = if estimate.excludes_zero() { theme::TEXT } else { theme::DIM };
                    ui.colored_label(color, figure.show(estimate.mean))
                        .on_hover_text(figure.show_with_interval(estimate));
                }
                ui.end_row();
            }
        }
    });
}
