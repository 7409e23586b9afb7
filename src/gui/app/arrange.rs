//! Where each panel goes.

use egui::{CentralPanel, Frame, Panel, RichText, ScrollArea, Ui};

use super::{App, Panes};
use crate::content::Problem;
use crate::gui::board::{Marks, status};
use crate::gui::input::aim::Sights;
use crate::gui::layout::{Messages, Tab};
use crate::gui::panels::{
    advice, compare, inspector, legend, pack_panel, problems, question, timeline, toolbar, turn_order, turns,
};
use crate::gui::request::Request;
use crate::gui::theme;

impl App {
    pub(super) fn show_panels(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        self.layout.window = ui.max_rect().size().round().into();
        let mut all_problems = self.checker.merged_with(&self.bench.problems);
        all_problems.extend(self.watcher.as_ref().err().cloned());
        Panel::top("toolbar").frame(theme::panel_frame()).show(ui, |ui| {
            let Panes { driver, scene, .. } = &self.panes;
            toolbar::show(ui, &self.bench, &self.scenarios, (driver, scene), &mut self.saves, requests);
        });
        if self.bench.debugging.is_open {
            self.show_bottom(ui, &all_problems, requests);
            return self.show_debugger(ui, requests);
        } else if self.bench.fight.is_none() {
            CentralPanel::default().frame(theme::panel_frame().inner_margin(24)).show(ui, |ui| {
                ui.heading("The fight starts as soon as these are fixed and saved.");
                ui.add_space(12.0);
                problems::show(ui, &all_problems, &self.bench.debugging, requests);
            });
            return;
        }
        Panel::left("status")
            .frame(theme::panel_frame())
            .resizable(false)
            .exact_size(240.0)
            .show(ui, |ui| self.show_status(ui, requests));
        let side = Panel::right("side")
            .frame(theme::panel_frame())
            .default_size(self.layout.side_width)
            .size_range(300.0..=760.0);
        self.layout.side_width = side.show(ui, |ui| self.show_side(ui, requests)).response.rect.width().round();
        self.show_bottom(ui, &all_problems, requests);

        let Some(session) = self.bench.session() else { return };
        let Panes { scene, aim, preview, board, action_bar, stage, inspected, driver, .. } = &mut self.panes;
        let sights = Sights { aim, scene, session };
        Panel::bottom("actions")
            .frame(theme::panel_frame())
            .resizable(false)
            .show(ui, |ui| action_bar.show(ui, sights, driver.is_pacing(), requests));
        let center = CentralPanel::default().frame(Frame::new().fill(theme::BACKDROP)).show(ui, |ui| {
            self.toast.show(ui, ui.max_rect());
            let marks = Marks { preview, advice: self.bench.advice(), inspected: *inspected };
            let (area, hovered) = (ui.max_rect(), board.show(ui, sights, marks, stage.brush.as_ref(), requests));
            question::show(ui, area, session, requests);
            hovered
        });
        aim.hovered = center.inner;
    }

    fn show_bottom(&mut self, ui: &mut Ui, all_problems: &[Problem], requests: &mut Vec<Request>) {
        let bottom = Panel::bottom("messages").frame(theme::panel_frame()).resizable(true).size_range(90.0..=480.0);
        let bottom = bottom
            .default_size(self.layout.bottom_height)
            .show(ui, |ui| self.show_messages(ui, all_problems, requests));
        self.layout.bottom_height = bottom.response.rect.height().round();
    }

    fn show_status(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (Some(session), Panes { scene, aim, handed_over, .. }) = (self.bench.session(), &self.panes) else {
            return;
        };
        Panel::bottom("legend").frame(Frame::new()).show_separator_line(false).resizable(false).show(ui, legend::show);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for id in scene.player.or(handed_over.first().copied()).into_iter().chain(aim.target) {
                status::summary(ui, session, &scene.view, id);
                ui.add_space(4.0);
            }
            advice::show(ui, &self.bench, handed_over, requests);
            let mut is_lifted = self.lifts_fog;
            if scene.has_fog && ui.checkbox(&mut is_lifted, "Lift the fog").changed() {
                requests.push(Request::LiftFog(is_lifted));
            }
            turn_order::show(ui, session, scene, requests);
        });
    }

    fn show_side(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (Some(fight), Panes { scene, why, stage, inspected, is_new, .. }) = (&self.bench.fight, &mut self.panes)
        else {
            return;
        };
        let mut tabs = vec![
            (Tab::Inspector, "Inspector"),
            (Tab::Why, "Why"),
            (Tab::Library, "Library"),
            (Tab::Stage, "Stage"),
            (Tab::Lab, "Lab"),
        ];
        tabs.extend(self.bench.comparison.as_ref().map(|_| (Tab::Compare, "Compare")));
        for panel in &scene.view.panels {
            if !tabs.iter().any(|(_, title)| *title == panel.title) {
                tabs.push((Tab::Pack(panel.title.clone()), &panel.title));
            }
        }
        let tab = &mut self.layout.tab;
        if !tabs.iter().any(|(known, _)| known == tab) {
            *tab = Tab::Inspector;
        }
        // A designer who restarts while at work in another tab stays there.
        if std::mem::take(is_new) && *tab == Tab::Inspector {
            scene.view.panels.iter().find(|it| it.opens).inspect(|it| *tab = Tab::Pack(it.title.clone()));
        }
        for group in tabs.chunk_by(|a, b| matches!(a.0, Tab::Pack(_)) == matches!(b.0, Tab::Pack(_))) {
            ui.horizontal_wrapped(|ui| {
                group.iter().for_each(|(each, title)| drop(ui.selectable_value(tab, each.clone(), *title)))
            });
        }
        ui.separator();
        ScrollArea::vertical().id_salt(format!("{tab:?}")).auto_shrink(false).show(ui, |ui| match &*tab {
            Tab::Inspector => inspector::show(ui, &fight.session, scene, *inspected, requests),
            Tab::Why => {
                why.show(ui, &fight.session, *inspected, requests);
                turns::show_inquiry(ui, &self.bench, scene, *inspected, requests);
            }
            Tab::Library => self.library.show(ui, &self.bench, *inspected, requests),
            Tab::Stage => {
                stage.show(ui, &fight.session, requests);
                self.console.show(ui, &fight.session, scene, requests);
            }
            Tab::Lab => self.lab.show(ui, &self.bench, requests),
            Tab::Compare => self.bench.comparison.iter().for_each(|comparison| compare::show(ui, comparison, requests)),
            Tab::Pack(title) => scene
                .view
                .panels
                .iter()
                .filter(|it| it.title == *title)
                .for_each(|it| pack_panel::show(ui, it, requests)),
        });
    }

    fn show_messages(&mut self, ui: &mut Ui, all_problems: &[Problem], requests: &mut Vec<Request>) {
        let (Some(fight), shown, tests) = (&self.bench.fight, &mut self.layout.messages, &self.checker.tests) else {
            return;
        };
        ui.horizontal(|ui| {
            let counted = |title: &str, count: usize, color| match count {
                0 => RichText::new(title),
                _ => RichText::new(format!("{title} ({count})")).color(color),
            };
            let color = if all_problems.iter().any(Problem::is_error) { theme::ERROR } else { theme::WARNING };
            ui.selectable_value(shown, Messages::Log, "Log");
            ui.selectable_value(shown, Messages::Problems, counted("Problems", all_problems.len(), color));
            ui.selectable_value(shown, Messages::Tests, counted("Failing tests", tests.failed.len(), theme::ERROR));
            ui.separator();
            timeline::show(ui, &fight.timeline, self.bench.can_go_back(), requests);
        });
        match shown {
            Messages::Log => {
                let Panes { log, scene, .. } = &self.panes;
                log.show(ui, fight, scene, &self.bench.debugging, requests)
            }
            Messages::Problems => problems::show(ui, all_problems, &self.bench.debugging, requests),
            Messages::Tests => problems::show_tests(ui, tests, requests),
        }
    }
}
