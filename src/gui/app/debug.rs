//! The window while the debugger is open, and how its requests are carried out.

use egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use super::App;
use crate::gui::board::still;
use crate::gui::panels::debugger::{breakpoints, controls, stack};
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::Goal;

/// Of the left panel's height.
const BOARD_SHARE: f32 = 0.33;

impl App {
    pub(super) fn debug(&mut self, request: Debug, now: f64) {
        let (bench, mut reads_again) = (&mut self.bench, false);
        let debugging = &mut bench.debugging;
        match request {
            Debug::Toggle if debugging.is_open => debugging.close(),
            Debug::Toggle => debugging.is_open = true,
            Debug::Entry(index) => bench.debug_entry(index),
            Debug::Failure(problem) => bench.debug_failure(&problem),
            Debug::Test(id) => {
                self.show_fight(|bench| bench.replay(id), now);
                let failure = self.bench.problems.iter().find(|it| self.bench.debugging.can_open(it)).cloned();
                failure.inspect(|problem| self.bench.debug_failure(problem));
            }
            Debug::Go(goal) => bench.debug(goal),
            Debug::StopLooking => debugging.stop_looking(),
            Debug::Frame(frame) => (debugging.query.frame, reads_again) = (Some(frame), true),
            Debug::Fold(path) => {
                reads_again = debugging.query.unfolded.remove(&path) || debugging.query.unfolded.insert(path)
            }
            Debug::Watch(code) => {
                let watches = &mut debugging.query.watches;
                match watches.iter().position(|it| *it == code) {
                    Some(index) => drop(watches.remove(index)),
                    None => watches.push(code),
                }
                reads_again = true;
            }
            Debug::StepEverywhere(is_wanted) => debugging.query.steps_everywhere = is_wanted,
            Debug::Breakpoint(path, line) => debugging.toggle_breakpoint(&path, line),
            Debug::RemoveBreakpoint(index) if index < debugging.breakpoints.len() => {
                drop(debugging.breakpoints.remove(index))
            }
            Debug::RemoveBreakpoint(_) => {}
            Debug::Condition(index, code) => {
                debugging.breakpoints.get_mut(index).into_iter().zip([code]).for_each(|(it, code)| it.condition = code)
            }
            Debug::Turns(actor, count) => bench.inquire(actor, count),
        }
        if reads_again {
            self.bench.debug(Goal::Stay);
        }
    }

    /// In all the room that the toolbar and the log have left.
    pub(super) fn show_debugger(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (debugging, panel, width) = (&self.bench.debugging, &mut self.debugger, ui.available_width());
        let side = |panel: Panel, share: f32| {
            panel.frame(theme::panel_frame()).default_size(width * share).size_range(200.0..=width * 0.4)
        };
        let mut pointed_at = None;
        side(Panel::right("debugger variables"), 0.27).show(ui, |ui| {
            Panel::bottom("breakpoints").frame(Frame::new()).resizable(false).show(ui, |ui| {
                if let Some((path, line)) = breakpoints::show(ui, debugging, requests) {
                    panel.source.turn_to(path, line);
                }
            });
            let variables = ScrollArea::vertical().auto_shrink(false);
            pointed_at = variables.show(ui, |ui| panel.variables.show(ui, debugging, requests)).inner;
        });
        side(Panel::left("debugger stack"), 0.22).show(ui, |ui| {
            let (Some(sighting), Some(content)) = (&debugging.sighting, debugging.content()) else {
                return stack::show_welcome(ui);
            };
            still::show(ui, ui.available_height() * BOARD_SHARE, sighting, content, pointed_at);
            let is_in_rounds = self.panes.scene.is_in_rounds();
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| stack::show(ui, debugging, sighting, is_in_rounds, requests));
        });
        CentralPanel::default().frame(Frame::new().fill(theme::BACKDROP).inner_margin(9)).show(ui, |ui| {
            controls::show(ui, debugging, requests);
            if let Some((text, color)) = self.toast.current(ui) {
                Panel::bottom("notice")
                    .frame(Frame::new())
                    .resizable(false)
                    .show(ui, |ui| ui.colored_label(color, text));
            }
            panel.source.show(ui, debugging, requests);
        });
    }
}
