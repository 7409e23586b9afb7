//! What is wrong: in the running fight, elsewhere in the project, and in its tests.

use egui::{Label, RichText, ScrollArea, Ui};

use super::source;
use crate::content::Problem;
use crate::gui::checker::TestRun;
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::Debugging;

/// Broken content fails every test alike.
const MOST_TESTS_SHOWN: usize = 50;

pub fn show(ui: &mut Ui, problems: &[Problem], debugging: &Debugging, requests: &mut Vec<Request>) {
    ScrollArea::vertical().id_salt("problems").auto_shrink(false).show(ui, |ui| {
        if problems.is_empty() {
            ui.weak("No problems.");
        }
        for problem in problems {
            let debug = debugging.can_open(problem).then(|| Debug::Failure(problem.clone()));
            show_problem(ui, problem, debug, requests);
        }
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
            for problem in result.problems.iter().take(3) {
                let debug = (!problem.traceback.is_empty()).then(|| Debug::Test(result.id.clone()));
                show_problem(ui, problem, debug, requests);
            }
        }
    });
}

fn show_problem(ui: &mut Ui, problem: &Problem, debug: Option<Debug>, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (title, help) = problem.title_and_help();
    ui.horizontal_wrapped(|ui| {
        debug.into_iter().for_each(|debug| source::debug_button(ui, debug, requests));
        ui.label(RichText::new(title).color(if problem.is_error() { theme::ERROR } else { theme::WARNING }));
    });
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
    for variable in problem.locals.iter().flat_map(|it| &it.values) {
        ui.add(Label::new(RichText::new(format!("  {variable}")).monospace()).truncate());
    }
    for frame in &problem.traceback {
        ui.label(RichText::new(format!("  {frame}")).monospace().small().weak());
    }
    ui.add_space(8.0);
}
