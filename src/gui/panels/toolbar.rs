//! The scenario picker and the controls for time.

use egui::{Align, ComboBox, Layout, RichText, Ui};

use super::saves::Saves;
use crate::gui::driver::{Driver, Pause};
use crate::gui::request::{Debug, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::session::Scenario;
use crate::workbench::Workbench;

pub fn show(
    ui: &mut Ui,
    bench: &Workbench,
    scenarios: &[Scenario],
    (driver, scene): (&Driver, &Scene),
    saves: &mut Saves,
    requests: &mut Vec<Request>,
) {
    let (mut mode, scenario) = (None, bench.fight.as_ref().map(|fight| &fight.scenario));
    ui.horizontal(|ui| {
        ui.label(RichText::new("Pell").heading().color(theme::ACCENT));
        ui.add_space(8.0);
        show_picker(ui, scenario, scenarios, requests);
        saves.show(ui, &bench.root, requests);
        let mut button = |ui: &mut Ui, text: &str, hint: &str, request: Request| {
            requests.extend(ui.button(text).on_hover_text(hint).clicked().then_some(request));
        };
        button(ui, "Restart", "F5", Request::Restart);
        if scenario.is_some_and(|scenario| scenario.node.get("steps").is_some()) {
            button(
                ui,
                "Play its steps",
                "Start again, play the scenario's steps, and go on from there",
                Request::PlaySteps,
            );
        }
        if bench.debugging.is_open {
            button(ui, "Back to the fight", "Esc", Request::Debug(Debug::Toggle));
        }
        let Some(session) = bench.session().filter(|_| !bench.debugging.is_open) else { return };
        button(ui, "Pin", "Write this fight as a test under tests/pinned/", Request::Pin);
        button(ui, "Debugger", "F12: read the scripts, and set breakpoints", Request::Debug(Debug::Toggle));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(format!("{:>8}", theme::moment(session.now(), scene.is_in_rounds()))).monospace());
            ui.separator();
            button(ui, "Faster", "+", Request::Speed(1));
            ui.label(RichText::new(format!("{:^5}", format!("{}×", driver.speed()))).monospace());
            button(ui, "Slower", "-", Request::Speed(-1));
            ui.separator();
            button(ui, "Step", "F10: the one next timer or turn", Request::Step);
            button(ui, if driver.pause == Pause::No { "Pause" } else { "Resume" }, "P", Request::TogglePause);
            ui.separator();
            for (is_running, text) in
                [(true, "Time runs"), (false, "Time waits")].into_iter().filter(|_| !scene.is_in_rounds())
            {
                mode =
                    ui.selectable_label(driver.is_running == is_running, text).clicked().then_some(is_running).or(mode);
            }
            match driver.pause {
                Pause::No => {}
                Pause::UntilCommand => drop(theme::chip(ui, "Paused until you act", theme::WARNING)),
                Pause::Yes => drop(theme::chip(ui, "Paused", theme::WARNING)),
            }
        });
    });
    requests.extend(mode.map(Request::SetRunning));
}

fn show_picker(ui: &mut Ui, current: Option<&Scenario>, scenarios: &[Scenario], requests: &mut Vec<Request>) {
    let picker = ComboBox::from_id_salt("scenario").selected_text(current.map_or("Choose a scenario", |it| &it.name));
    let picker = picker.width(190.0).height(600.0).truncate().show_ui(ui, |ui| {
        let pack =
            |scenario: &Scenario| scenario.file().and_then(|file| file.pack().map(String::from)).unwrap_or_default();
        for group in scenarios.chunk_by(|a, b| pack(a) == pack(b)) {
            theme::section(ui, &group.first().map(pack).unwrap_or_default());
            for scenario in group {
                let row = ui.selectable_label(current.is_some_and(|it| it.id == scenario.id), &scenario.name);
                let row = if scenario.description.is_empty() { row } else { row.on_hover_text(&scenario.description) };
                requests.extend(row.clicked().then(|| Request::Choose(scenario.id.clone())));
            }
        }
    });
    picker.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ComboBox, true, "Scenario"));
}
