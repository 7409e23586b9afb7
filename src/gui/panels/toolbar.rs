//! The scenario, the saves, and the controls for time.

use egui::{Align, Layout, RichText, Role, Ui, WidgetInfo};

use super::picker::Picker;
use super::saves::Saves;
use crate::gui::driver::{Driver, Pause};
use crate::gui::request::{Debug, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::workbench::Workbench;
use crate::world::Tick;

/// With less room than this, the controls for time go on a row of their own.
const TIME_WIDTH: f32 = 440.0;

pub struct Toolbar {
    pub picker: Picker,
    saves: Saves,
}

pub fn button(ui: &mut Ui, text: &str, hint: &str, request: Request, requests: &mut Vec<Request>) {
    requests.extend(ui.button(text).on_hover_text(hint).clicked().then_some(request));
}

impl Toolbar {
    pub fn new(saves: Saves) -> Self {
        Self { picker: Picker::default(), saves }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        bench: &Workbench,
        time: (&Driver, &Scene),
        is_narrow: bool,
        requests: &mut Vec<Request>,
    ) {
        let scenario = bench.fight.as_ref().map(|fight| &fight.scenario);
        let mut now = bench.session().filter(|_| !bench.debugging.is_open).map(|it| it.now());
        ui.spacing_mut().item_spacing.x = if is_narrow { 4.0 } else { 7.0 };
        ui.horizontal(|ui| {
            if !is_narrow {
                ui.label(RichText::new("Pell").heading().color(theme::ACCENT));
                ui.add_space(8.0);
            }
            self.picker.show(ui, scenario, if is_narrow { 170.0 } else { 190.0 }, requests);
            self.saves.show(ui, &bench.root, requests);
            button(ui, "Restart", "F5", Request::Restart, requests);
            if scenario.is_some_and(|scenario| scenario.node.get("steps").is_some()) {
                let hint = "Start again, play the scenario's steps, and go on from there";
                button(ui, "Play its steps", hint, Request::PlaySteps, requests);
            }
            if bench.debugging.is_open {
                button(ui, "Back to the fight", "Esc", Request::Debug(Debug::Toggle), requests);
            } else if now.is_some() {
                button(ui, "Pin", "Write this fight as a test under tests/pinned/", Request::Pin, requests);
                button(
                    ui,
                    "Debugger",
                    "F12: read the scripts, and set breakpoints",
                    Request::Debug(Debug::Toggle),
                    requests,
                );
            }
            now.take_if(|_| ui.available_width() >= TIME_WIDTH)
                .into_iter()
                .for_each(|now| show_time(ui, now, time, true, requests));
        });
        now.into_iter().for_each(|now| drop(ui.horizontal(|ui| show_time(ui, now, time, true, requests))));
    }
}

pub fn show_time(
    ui: &mut Ui,
    now: Tick,
    (driver, scene): (&Driver, &Scene),
    has_tools: bool,
    requests: &mut Vec<Request>,
) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(RichText::new(format!("{:>8}", theme::moment(now, scene.is_in_rounds()))).monospace());
        let mut change_speed = |ui: &mut Ui, sign: &str, name: &str, notches| {
            let button = ui.button(RichText::new(sign).monospace()).on_hover_text(format!("{name}: the key {sign}"));
            button.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            requests.extend(button.clicked().then_some(Request::Speed(notches)));
        };
        change_speed(ui, "+", "Faster", 1);
        ui.label(RichText::new(format!("{:^5}", format!("{}×", driver.speed()))).monospace());
        change_speed(ui, "-", "Slower", -1);
        if has_tools {
            button(ui, "Step", "F10: the one next timer or turn", Request::Step, requests);
        }
        button(ui, if driver.pause == Pause::No { "Pause" } else { "Resume" }, "P", Request::TogglePause, requests);
        for (is_running, text) in
            [(true, "Time runs"), (false, "Time waits")].into_iter().filter(|_| has_tools && !scene.is_in_rounds())
        {
            let is_clicked = ui.selectable_label(driver.is_running == is_running, text).clicked();
            requests.extend(is_clicked.then_some(Request::SetRunning(is_running)));
        }
    });
}
