//! What is wrong: in the running fight, elsewhere in the project, and in its tests.

use egui::{Label, RichText, ScrollArea, Ui};

use super::source;
use crate::content::Problem;
use crate::gui::checker::TestRun;
use crate::gui::request::Request;
use crate::gui::theme;

/// Broken content fails every test alike.
const MOST_TESTS_SHOWN: usize = 50;

pub fn show(ui: &mut Ui, problems: &[Problem], requests: &mut Vec<Request>) {
    ScrollArea::vertical().id_salt("problems").auto_shrink(false).show(ui, |ui| {
        if problems.is_empty() {
            ui.weak("No problems.");
        }
        problems.iter().for_each(|problem| show_problem(ui, problem, requests));
    });
}

pub fn show_tests(ui: &mut Ui, tests: &TestRun, requests: &mut Vec<Request>) {
    ScrollArea::vertical().id_salt("tests").auto_shrink(false).show(ui, |ui| {
        ui.weak(match tests.passed {
            Some(passed) => format!("{passed} passed, {} failed", tests.failed.len()),
            None if tests.has_started => "Running the scenarios under tests/.".into(),
            None => "The scenarios under tests/ run after each reload. Pin makes one of this fight.".into(),
        });
        for result in tests.failed.iter().take(MOST_TESTS_SHOWN) {
            ui.horizontal(|ui| {
                requests.extend(ui.small_button("Play").clicked().then(|| Request::Choose(result.id.clone())));
                ui.label(&result.name);
            });
            result.problems.iter().take(3).for_each(|problem| show_problem(ui, problem, requests));
        }
    });
}

fn show_problem(ui: &mut Ui, problem: &Problem, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (title, help) = problem.title_and_help();
    ui.label(RichText::new(title).color(if problem.is_error() { theme::ERROR } else { theme::WARNING }));
    if let Some(at) = &problem.location {
        source::link(ui, &format!("{}:{}:{}", at.file, at.line, at.column), &at.file, at.line, requests);
        let indent = at.source.chars().take_while(|c| c.is_whitespace()).count();
        let pointed =
            format!("{}\n{:>column$}", at.source.trim_start(), "^", column = at.column.saturating_sub(indent).min(400));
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
