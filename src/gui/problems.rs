//! What is wrong, in the running fight or anywhere else in the project.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Label, RichText, ScrollArea, Ui};

use super::theme;
use crate::content::Problem;
use crate::lab;
use crate::session::Project;

/// Checks the whole project on a thread of its own, so that a reload need not wait for packs that are not in play.
pub struct Checker {
    requests: Sender<()>,
    results: Receiver<Vec<Problem>>,
    found: Vec<Problem>,
}

impl Checker {
    pub fn new(root: PathBuf, context: egui::Context) -> Self {
        let ((requests, wanted), (report, results)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            while wanted.recv().is_ok() {
                let mut problems = lab::check(&Project::open(&root));
                while wanted.try_iter().count() > 0 {
                    problems = lab::check(&Project::open(&root));
                }
                if !problems.is_empty() && report.send(problems).is_ok() {
                    context.request_repaint();
                }
            }
        });
        let mut checker = Self { requests, results, found: Vec::new() };
        checker.start_over();
        checker
    }

    pub fn start_over(&mut self) {
        self.results.try_iter().for_each(drop);
        self.found.clear();
        let _ = self.requests.send(());
    }

    /// The fight's own problems, then the others.
    pub fn merged_with(&mut self, own: &[Problem]) -> Vec<Problem> {
        if let Some(latest) = self.results.try_iter().last() {
            self.found = latest;
        }
        let is_new =
            |problem: &&Problem| !own.iter().any(|it| it.location == problem.location && it.message == problem.message);
        own.iter().chain(self.found.iter().filter(is_new)).cloned().collect()
    }
}

pub fn show(ui: &mut Ui, problems: &[Problem]) {
    if problems.is_empty() {
        ui.weak("No problems.");
    }
    ScrollArea::vertical().id_salt("problems").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for problem in problems {
            let color = if problem.is_error() { theme::ERROR } else { theme::WARNING };
            let (title, help) = problem.title_and_help();
            ui.label(RichText::new(title).color(color));
            if let Some(at) = &problem.location {
                let place =
                    RichText::new(format!("{}:{}:{}", at.file, at.line, at.column)).monospace().color(theme::ACCENT);
                ui.add(Label::new(place).selectable(true));
                let indent = at.source.chars().take_while(|c| c.is_whitespace()).count();
                let pointed = format!(
                    "{}\n{:>column$}",
                    at.source.trim_start(),
                    "^",
                    column = at.column.saturating_sub(indent).min(400)
                );
                egui::Frame::new().fill(theme::BACKDROP).corner_radius(4).inner_margin(5).show(ui, |ui| {
                    ui.add(Label::new(RichText::new(pointed).monospace()).truncate());
                });
            }
            if let Some(help) = help {
                ui.label(help);
            }
            for frame in &problem.traceback {
                ui.label(RichText::new(format!("  {frame}")).monospace().small().weak());
            }
            ui.add_space(8.0);
        }
    });
}
