//! Setting up a situation by hand. Each change is an input, so it rewinds and replays.

use egui::Ui;

use crate::content::{Definition, Look, Shape};
use crate::gui::request::{Brush, Request};
use crate::gui::theme;
use crate::session::Session;
use crate::world::Name;

#[derive(Default)]
pub struct Stage {
    pub brush: Option<Brush>,
}

impl Stage {
    pub fn show(&self, ui: &mut Ui, session: &Session, requests: &mut Vec<Request>) {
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
    }
}
