//! The value of one setting that gives an outcome a wanted rate.

use std::sync::Arc;

use egui::Ui;

use super::background::{Background, Work, controls, show_error};
use super::{Subject, fields, plots};
use crate::gui::theme;
use crate::session::{Error, Project};
use crate::study::{DEFAULT_LIMIT, Goal, Question, Solution, Solver, Span};

/// About as many values as a search tries.
const USUAL_PROBES: f32 = 12.0;

pub struct SolveForm {
    span: String,
    goal: String,
    runs: u64,
    /// Why the form cannot be run.
    mistake: Option<String>,
    search: Option<Search>,
}

struct Search {
    subject: Subject,
    span: Span,
    goal: Goal,
    work: Background<Solver>,
}

impl Default for SolveForm {
    fn default() -> Self {
        Self { span: String::new(), goal: "player=70%".into(), runs: 400, mistake: None, search: None }
    }
}

impl Work for Solver {
    type Results = Solution;

    fn finish(&self) -> Result<Solution, Error> {
        self.run(drop).map(|()| self.solution().clone())
    }

    fn so_far(&self) -> Option<(Solution, f32)> {
        let solution = self.solution().clone();
        let share = (solution.probes.len() as f32 / USUAL_PROBES).min(0.95);
        (share > 0.0).then_some((solution, share))
    }
}

impl Search {
    fn start(subject: Subject, span: Span, goal: Goal, runs: u64, waits: bool) -> Self {
        let (Subject { project, scenario, settings }, asked) = (subject.clone(), (span.clone(), goal.clone()));
        let work = Background::start(waits, move |stop| {
            let ((span, goal), limit) = (asked, DEFAULT_LIMIT);
            Ok(Solver::new(Question { project, scenario, settings, span, goal, seed: None, limit, runs, stop }))
        });
        Self { subject, span, goal, work }
    }
}

impl SolveForm {
    pub fn poll(&mut self, context: &egui::Context) {
        self.search.iter_mut().for_each(|search| search.work.poll(context));
    }

    pub fn rerun(&mut self, project: &Arc<Project>) {
        if let Some(Search { mut subject, span, goal, .. }) = self.search.take() {
            subject.reload(project);
            self.search = Some(Search::start(subject, span, goal, self.runs, true));
        }
    }

    pub fn start(&mut self, subject: Subject) {
        let asked = self.span.parse().and_then(|span| Ok((span, self.goal.parse()?)));
        self.mistake = asked.as_ref().err().cloned();
        if let Ok((span, goal)) = asked {
            self.search = Some(Search::start(subject, span, goal, self.runs, false));
        }
    }

    /// Says whether to start.
    pub fn show_form(&mut self, ui: &mut Ui, example: &str) -> bool {
        let rows =
            [("Vary", &mut self.span, format!("{example}=0..10")), ("For", &mut self.goal, "OUTCOME=RATE".into())];
        fields(ui, rows) | controls(ui, "Find the value", &mut self.runs, self.search.as_ref().map(|it| &it.work))
    }

    pub fn show_results(&self, ui: &mut Ui) {
        show_error(ui, self.mistake.as_ref(), self.search.as_ref().map(|it| &it.work));
        let Some(Search { subject, span, goal, work }) = &self.search else {
            return drop(ui.weak("This finds the value that gives an outcome the rate you want. It changes no file."));
        };
        let Some(solution) = &work.results else { return };
        theme::section(ui, &subject.scenario.name);
        plots::search(ui, solution, span, goal);
        if !work.is_running {
            ui.colored_label(if solution.is_found { theme::GOOD } else { theme::WARNING }, solution.verdict(goal));
        }
    }
}
