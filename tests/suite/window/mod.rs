//! The window, driven through its widgets and keys, over real files and a real watcher.

mod authoring;
mod board;
mod clarity;
mod debugger;
mod hot_reload;
mod imports;
mod input;
mod keys;
mod lab;
mod layout;
mod looks;
mod memory;
mod panels;
mod playtest;
mod recordings;
mod rulesets;
mod tactics;
mod tuning;
mod workbench;

use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pell::gui::{App, Options};
use pell::{Cell, Session};

use crate::support::{Folder, actor};

struct Window(Harness<'static, Option<App>>);

impl Window {
    fn open(folder: &Folder, scenario: &str) -> Self {
        Self::open_with(Options { root: folder.root().into(), scenario: Some(scenario.into()), ..Options::default() })
    }

    fn open_with(options: Options) -> Self {
        Self::open_sized(options, [1360.0, 860.0])
    }

    fn open_sized(options: Options, size: [f32; 2]) -> Self {
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            app.get_or_insert_with(|| App::new(ui.ctx(), options.clone())).show(ui);
        };
        let mut window = Self(Harness::builder().with_size(size).with_step_dt(0.02).build_ui_state(frame, None));
        window.settle();
        window
    }

    /// Opens as `pell` or `pell play SCENARIO` does, with the folder's own `memory` in place of the user's.
    fn open_remembering(folder: &Folder, scenario: Option<&str>) -> Self {
        let (root, memory) = (folder.root().into(), Some(folder.path("memory")));
        Self::open_with(Options { root, memory, scenario: scenario.map(String::from), ..Options::default() })
    }

    fn close(mut self) {
        eframe::App::on_exit(self.0.state_mut().as_mut().unwrap(), None);
    }

    fn undo(&mut self) {
        self.press_with(Modifiers::CTRL, Key::Z);
    }

    fn session(&self) -> &Session {
        self.0.state().as_ref().unwrap().session().unwrap()
    }

    fn place_of(&self, label: &str) -> Cell {
        self.session().position(actor(self.session(), label)).unwrap()
    }

    fn settle(&mut self) {
        self.0.run_steps(3);
    }

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    /// Points `offset` cells from a piece, and presses and releases there.
    fn mouse(&mut self, piece: &str, offset: egui::Vec2, button: PointerButton, presses: &[bool]) {
        let rect = self.0.get_by_label(piece).rect();
        let pos = rect.center() + offset * rect.width();
        self.0.hover_at(pos);
        presses.iter().for_each(|&pressed| {
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE })
        });
        self.settle();
    }

    fn rect_of(&self, label: &str) -> egui::Rect {
        self.0.get_by_label(label).rect()
    }

    /// All that the last frame painted.
    fn shapes(&self) -> impl Iterator<Item = &egui::Shape> {
        self.0.output().shapes.iter().map(|it| &it.shape)
    }

    /// Where some text is painted on the board.
    fn painted(&self, text: &str) -> Option<egui::Rect> {
        let rects = self.shapes().filter_map(|shape| match shape {
            egui::Shape::Text(it) if it.galley.text() == text => Some(it.galley.rect.translate(it.pos.to_vec2())),
            _ => None,
        });
        rects.filter(|it| self.rect_of("Board").contains(it.center())).last()
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn assert_shows(&self, text: &str) {
        let shown =
            || self.0.query_all_by_role(Role::Label).filter_map(|label| label.value()).collect::<Vec<_>>().join(" | ");
        assert!(self.shows(text), "the window does not show `{text}`, but: {}", shown());
    }

    /// Draws frames until another thread has had its effect. The time limit is only there to end a failing test.
    fn await_that(&mut self, has_come: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !has_come(self) && start.elapsed() < Duration::from_secs(30) {
            std::thread::sleep(Duration::from_millis(20));
            self.0.step();
        }
    }

    #[track_caller]
    fn await_text(&mut self, text: &str) {
        self.await_that(|window| window.shows(text));
        self.assert_shows(text);
    }
}
