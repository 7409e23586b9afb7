//! Where each panel goes.

use std::ops::RangeInclusive;

use egui::{Align2, CentralPanel, Frame, Margin, Panel, RichText, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::{App, Panes};
use crate::content::Problem;
use crate::gui::board::{Marks, status};
use crate::gui::input::aim::Sights;
use crate::gui::layout::{Messages, Tab};
use crate::gui::panels::{
    advice, compare, headline, inspector, legend, notes, pack_panel, problems, question, timeline, turn_order, turns,
};
use crate::gui::pictures::Pictures;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::workbench::Fight;

/// The panels can take no more than leaves this for the board, with its notices and the action bar.
const LEAST_CENTER: Vec2 = vec2(480.0, 490.0);
const STATUS_WIDTHS: RangeInclusive<f32> = 190.0..=340.0;
const LEAST_SIDE_WIDTH: f32 = 300.0;
const LEAST_BOTTOM_HEIGHT: f32 = 90.0;

/// Shows a panel that can be dragged to another size, or shut. Gives its size if it is open.
fn show_folding(
    ui: &mut Ui,
    panel: Panel,
    (wish, usual): (&mut Option<bool>, bool),
    show: impl FnOnce(&mut Ui),
) -> Option<Vec2> {
    let mut is_open = wish.unwrap_or(usual);
    let shown = panel.frame(theme::panel_frame()).resizable(true).show_collapsible(ui, &mut is_open, show);
    if is_open != wish.unwrap_or(usual) {
        *wish = Some(is_open);
    }
    shown.filter(|_| is_open).map(|it| it.response.rect.size().round())
}

impl App {
    pub(super) fn show_panels(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        self.layout.window = ui.max_rect().size().round().into();
        let has_tools = self.playtester.is_none();
        let all_problems = if has_tools || self.bench.fight.is_none() { self.all_problems(ui) } else { Vec::new() };
        Panel::top("toolbar").frame(theme::panel_frame()).show(ui, |ui| {
            if !has_tools {
                return self.show_playtester_toolbar(ui, requests);
            }
            let Panes { driver, scene, .. } = &self.panes;
            self.toolbar.show(ui, &self.bench, (driver, scene), self.layout.is_narrow(), requests);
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
        self.open_first_tab();
        let (mut wish, is_narrow) = (self.layout.shows_status, self.layout.is_narrow());
        let most = STATUS_WIDTHS
            .end()
            .min(ui.available_width() - LEAST_CENTER.x - LEAST_SIDE_WIDTH)
            .max(*STATUS_WIDTHS.start());
        let width = self.layout.status_width.unwrap_or(if is_narrow { 210.0 } else { 240.0 });
        let status = Panel::left("status").default_size(width).size_range(*STATUS_WIDTHS.start()..=most);
        let size = show_folding(ui, status, (&mut wish, true), |ui| self.show_status(ui, requests));
        (self.layout.shows_status, self.layout.status_width) = (wish, size.map(|it| it.x).or(self.layout.status_width));

        let (mut wish, most) = (self.layout.shows_side, (ui.available_width() - LEAST_CENTER.x).max(LEAST_SIDE_WIDTH));
        let side = Panel::right("side").default_size(self.layout.side_width).size_range(LEAST_SIDE_WIDTH..=most);
        let size = match self.has_side_panel() {
            true => show_folding(ui, side, (&mut wish, !is_narrow), |ui| self.show_side(ui, requests)),
            false => None,
        };
        (self.layout.shows_side, self.layout.side_width) = (wish, size.map_or(self.layout.side_width, |it| it.x));

        self.show_bottom(ui, &all_problems, requests);
        self.show_center(ui, &all_problems, requests);
    }

    /// A playtester has only the packs' panels there.
    fn has_side_panel(&self) -> bool {
        self.playtester.is_none() || !self.panes.scene.view.panels.is_empty()
    }

    /// The fight's own problems, and then the others.
    fn all_problems(&mut self, ui: &Ui) -> Vec<Problem> {
        let warnings = self.bench.fight.iter().flat_map(|it| &it.warnings).chain(self.fonts.problems());
        let own: Vec<_> = self.bench.problems.iter().chain(warnings).cloned().collect();
        let others = Pictures::of(ui.ctx()).problems().into_iter().chain(self.follower.failure().cloned());
        self.checker.merged_with(&own).into_iter().chain(others).collect()
    }

    /// A fight may ask to open on one of its panels. A designer who restarts while at work in another tab stays there.
    fn open_first_tab(&mut self) {
        let first = self.panes.scene.view.panels.iter().find(|it| it.opens);
        if std::mem::take(&mut self.panes.is_new) && self.layout.tab == Tab::Inspector {
            first.into_iter().for_each(|it| self.layout.turn_to(Tab::Pack(it.title.clone())));
        }
    }

    fn show_bottom(&mut self, ui: &mut Ui, all_problems: &[Problem], requests: &mut Vec<Request>) {
        let (mut wish, most) =
            (self.layout.shows_bottom, (ui.available_height() - LEAST_CENTER.y).max(LEAST_BOTTOM_HEIGHT));
        let bottom =
            Panel::bottom("messages").default_size(self.layout.bottom_height).size_range(LEAST_BOTTOM_HEIGHT..=most);
        let size = show_folding(ui, bottom, (&mut wish, true), |ui| self.show_messages(ui, all_problems, requests));
        (self.layout.shows_bottom, self.layout.bottom_height) =
            (wish, size.map_or(self.layout.bottom_height, |it| it.y));
    }

    fn show_center(&mut self, ui: &mut Ui, all_problems: &[Problem], requests: &mut Vec<Request>) {
        let has_side_panel = self.has_side_panel();
        let Some(Fight { session, scenario, .. }) = &self.bench.fight else { return };
        let Panes { scene, aim, preview, board, action_bar, stage, inspected, driver, .. } = &mut self.panes;
        let sights = Sights { aim, scene, session };
        Panel::bottom("actions")
            .frame(theme::panel_frame().inner_margin(Margin { left: 12, right: 12, top: 6, bottom: 2 }))
            .resizable(false)
            .show(ui, |ui| action_bar.show(ui, sights, driver.is_pacing(), requests));
        let center = CentralPanel::default().frame(Frame::new().fill(theme::BACKDROP)).show(ui, |ui| {
            Frame::new().inner_margin(vec2(10.0, 5.0)).show(ui, |ui| {
                let has_problems = all_problems.iter().any(Problem::is_error);
                headline::show(
                    ui,
                    &mut self.toast,
                    (&scenario.description, driver.pause),
                    (&mut self.layout, has_problems, has_side_panel),
                );
            });
            let marks = Marks { preview, advice: self.bench.advice(), inspected: *inspected };
            let (area, hovered) =
                (ui.available_rect_before_wrap(), board.show(ui, sights, marks, stage.brush.as_ref(), requests));
            question::show(ui, area, session, requests);
            // Its usual place is shut, so it takes the corner that is further from the mouse.
            if preview.has_card() && self.layout.shows_status == Some(false) {
                let is_left = ui.pointer_hover_pos().is_some_and(|it| it.x > area.center().x);
                let corner = if is_left { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
                let card = corner.align_size_within_rect(vec2(220.0, area.height() - 12.0), area.shrink(6.0));
                preview.show_card(&mut ui.new_child(UiBuilder::new().max_rect(card)));
            }
            hovered
        });
        aim.hovered = center.inner;
    }

    fn show_status(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (Some(session), Panes { scene, aim, handed_over, preview, .. }) = (self.bench.session(), &self.panes)
        else {
            return;
        };
        let has_tools = self.playtester.is_none();
        let foot = Panel::bottom(if preview.has_card() { "preview" } else { "legend" });
        foot.frame(Frame::new()).show_separator_line(false).resizable(false).show(ui, |ui| match preview.has_card() {
            true => preview.show_card(ui),
            false => legend::show(ui, self.layout.is_short() || ui.available_width() < legend::WIDTH, has_tools),
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for id in scene.player.or(handed_over.first().copied()).into_iter().chain(aim.target) {
                status::summary(ui, session, &scene.view, id);
                ui.add_space(4.0);
            }
            if has_tools {
                advice::show(ui, &self.bench, handed_over, requests);
            }
            let mut is_lifted = self.lifts_fog;
            if has_tools && scene.has_fog && ui.checkbox(&mut is_lifted, "Lift the fog").changed() {
                requests.push(Request::LiftFog(is_lifted));
            }
            turn_order::show(ui, session, scene, requests);
        });
    }

    fn show_side(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (Some(fight), Panes { scene, why, stage, inspected, .. }) = (&self.bench.fight, &mut self.panes) else {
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
        tabs.retain(|_| self.playtester.is_none());
        for panel in &scene.view.panels {
            if !tabs.iter().any(|(_, title)| *title == panel.title) {
                tabs.push((Tab::Pack(panel.title.clone()), &panel.title));
            }
        }
        let tab = &mut self.layout.tab;
        if !tabs.iter().any(|(known, _)| known == tab) {
            *tab = tabs.first().map(|(first, _)| first.clone()).unwrap_or_default();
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
        if self.playtester.is_some() {
            return self.panes.log.show(ui, fight, &self.panes.scene, &self.bench.debugging, requests);
        } else if *shown == Messages::Notes && fight.notes.is_empty() {
            *shown = Messages::Log;
        }
        ui.horizontal(|ui| {
            let counted = |title: &str, count: usize, color| match count {
                0 => RichText::new(title),
                _ => RichText::new(format!("{title} ({count})")).color(color),
            };
            let color = if all_problems.iter().any(Problem::is_error) { theme::ERROR } else { theme::WARNING };
            ui.selectable_value(shown, Messages::Log, "Log");
            ui.selectable_value(shown, Messages::Problems, counted("Problems", all_problems.len(), color));
            ui.selectable_value(shown, Messages::Tests, counted("Failing tests", tests.failed.len(), theme::ERROR));
            if !fight.notes.is_empty() {
                ui.selectable_value(shown, Messages::Notes, counted("Notes", fight.notes.len(), theme::ACCENT));
            }
            ui.separator();
            timeline::show(ui, &fight.timeline, self.bench.can_go_back(), requests);
        });
        match shown {
            Messages::Log => {
                let Panes { log, scene, .. } = &mut self.panes;
                log.show(ui, fight, scene, &self.bench.debugging, requests)
            }
            Messages::Problems => problems::show(ui, all_problems, &self.bench.debugging, requests),
            Messages::Notes => notes::show(ui, fight, &self.panes.scene, requests),
            Messages::Tests => problems::show_tests(ui, tests, requests),
        }
    }
}
