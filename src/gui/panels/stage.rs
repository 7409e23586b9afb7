//! Setting up a situation by hand. Each change is an input, so it rewinds and replays.

use egui::{Key, TextEdit, Ui};

use crate::content::{Definition, Look, Shape};
use crate::gui::request::{Brush, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::session::{Input, Session};
use crate::world::Name;

#[derive(Default)]
pub struct Stage {
    pub brush: Option<Brush>,
    code: String,
    last_code: String,
}

impl Stage {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, scene: &Scene, requests: &mut Vec<Request>) {
        let mut tools = |ui: &mut Ui, title: &str, tools: Vec<(Name, Brush)>| {
            theme::section(ui, title);
            ui.horizontal_wrapped(|ui| {
                for (name, brush) in tools {
                    let is_held = self.brush.as_ref() == Some(&brush)
                        || matches!((&self.brush, &brush), (Some(Brush::Move(_)), Brush::Move(_)));
                    let button = egui::Button::new(&*name).selected(is_held).wrap_mode(egui::TextWrapMode::Extend);
                    requests.extend(ui.add(button).clicked().then(|| Request::Brush((!is_held).then_some(brush))));
                }
            });
        };
        let of = |keeps: fn(&Definition) -> bool, brush: fn(Name) -> Brush| {
            let definitions = session.content().definitions.values().filter(|it| !it.is_abstract && keeps(it));
            definitions
                .filter_map(|it| Some((it.params.get("name")?.as_text()?.clone(), brush(it.key.clone()))))
                .collect()
        };
        tools(ui, "On the board", vec![("Move".into(), Brush::Move(None)), ("Remove".into(), Brush::Remove)]);
        tools(ui, "Paint terrain", of(|it| it.is_kind("terrain"), Brush::Paint));
        tools(ui, "Add", of(|it| it.layer != 0 || Look::of(it.params.get("look")).shape == Shape::Token, Brush::Add));
        ui.weak("The library places or grants anything else. The inspector sets stats, removes attachments and takes control.");
        self.show_console(ui, scene.player.map(|id| session.handle_of(id)), requests);
    }

    fn show_console(&mut self, ui: &mut Ui, player: Option<Name>, requests: &mut Vec<Request>) {
        theme::section(ui, "Lua console");
        let hint = format!("{}.at", player.as_deref().unwrap_or("pell.world"));
        let line = ui.add(
            TextEdit::singleline(&mut self.code)
                .code_editor()
                .lock_focus(false)
                .hint_text(hint)
                .desired_width(f32::INFINITY),
        );
        line.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, "Lua"));
        if line.has_focus() && ui.input(|input| input.key_pressed(Key::ArrowUp)) {
            self.code.clone_from(&self.last_code);
        }
        if line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !self.code.trim().is_empty() {
            self.last_code = std::mem::take(&mut self.code);
            requests.push(Request::Stage(Input::Lua(self.last_code.trim().into())));
            line.request_focus();
        }
        ui.weak("Each label names its actor. Enter runs the line and logs what it gives; Up brings it back; Esc returns to the fight.");
    }
}
