//! Setting up a situation by hand. Each change is an input, so it rewinds and replays.

use egui::{Key, TextEdit, Ui};

use crate::content::{Definition, Look, Shape};
use crate::gui::input::aim::Sights;
use crate::gui::scene::Scene;
use crate::gui::{Request, theme};
use crate::session::{Input, Session};
use crate::world::{Cell, EntityId, Name, Value};

/// What a click on the board does, in place of a command.
#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    Paint(Name),
    Add(Name),
    /// With whatever has been picked up.
    Move(Option<EntityId>),
    Remove,
}

#[derive(Default)]
pub struct Stage {
    pub brush: Option<Brush>,
    code: String,
    last_code: String,
}

impl Brush {
    pub fn hint(&self) -> &'static str {
        match self {
            Self::Paint(_) => "Click or drag to paint. Esc ends it.",
            Self::Add(_) => "Click a free cell to add one. Esc ends it.",
            Self::Move(None) => "Click what to move. Esc ends it.",
            Self::Move(Some(_)) => "Click where it goes.",
            Self::Remove => "Click what to remove. Esc ends it.",
        }
    }

    /// While the button is down on a cell. `is_new` on the frame that it went down.
    pub fn stroke(&self, sights: Sights, cell: Cell, is_new: bool) -> Vec<Request> {
        let (session, under) = (sights.session, sights.entity_on(cell));
        match self {
            Self::Paint(terrain) if session.world().grid.terrain(cell) != Some(terrain) => {
                vec![Request::Stage(Input::Paint(terrain.clone(), cell))]
            }
            Self::Add(key) if is_new => {
                let initial: String = key.rsplit('.').next().unwrap_or(key).chars().take(1).collect();
                let label =
                    (1..).map(|number| format!("{initial}{number}")).find(|label| session.labelled(label).is_none());
                vec![Request::Stage(Input::Spawn {
                    label: label.unwrap_or_default().into(),
                    reference: reference(key),
                    at: Some(cell),
                })]
            }
            Self::Move(None) if is_new => vec![Request::Brush(Some(Self::Move(under)))],
            Self::Move(Some(id)) if is_new => {
                vec![Request::Stage(Input::Place(session.handle_of(*id), cell)), Request::Brush(Some(Self::Move(None)))]
            }
            Self::Remove if is_new => {
                under.map(|id| Request::Stage(Input::Remove(session.handle_of(id)))).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }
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

pub fn reference(key: &Name) -> Value {
    Value::map([("is", Value::Text(key.clone()))])
}
