//! The buttons that move from one moment to another.

use egui::{Button, Ui};

use crate::debugger::Motion;
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::{Debugging, Goal};

pub fn show(ui: &mut Ui, debugging: &Debugging, requests: &mut Vec<Request>) {
    let has_moment = debugging.sighting.is_some();
    let buttons = [
        ("Back", "Shift+F10: to the line before this one", Goal::Step(Motion::Back)),
        ("Over", "F10: to the next line", Goal::Step(Motion::Over)),
        ("Into", "F11: into the function or the handler that this line calls", Goal::Step(Motion::Into)),
        ("Out", "Shift+F11: out to the caller", Goal::Step(Motion::Out)),
        ("Last breakpoint", "Shift+F8: back to the last breakpoint that was hit", Goal::Reverse),
        ("Continue", "F8: on to the next breakpoint, or else back to the fight", Goal::Continue),
    ];
    ui.horizontal_wrapped(|ui| {
        for (text, hint, goal) in buttons {
            let button = ui.add_enabled(has_moment || matches!(goal, Goal::Continue), Button::new(text));
            requests.extend(button.on_hover_text(hint).clicked().then_some(Request::Debug(Debug::Go(goal))));
        }
        let mut is_everywhere = debugging.query.steps_everywhere;
        let checkbox = ui
            .checkbox(&mut is_everywhere, "Built-in scripts")
            .on_hover_text("Step through `core` and the other built-in packs too");
        requests.extend(checkbox.changed().then_some(Request::Debug(Debug::StepEverywhere(is_everywhere))));
        if debugging.is_busy() && ui.button("Stop looking").clicked() {
            requests.push(Request::Debug(Debug::StopLooking));
        }
    });
    if let Some(alarm) = debugging.sighting.as_ref().and_then(|it| it.alarm.as_ref()) {
        ui.colored_label(theme::ERROR, alarm);
    }
    if let Some(remark) = &debugging.remark {
        ui.colored_label(theme::WARNING, theme::sentence(remark));
    }
}
