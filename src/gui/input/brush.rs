//! What a click on the board asks for while a brush is held.

use super::aim::Sights;
use crate::gui::request::{Brush, Request};
use crate::session::Input;
use crate::world::{Cell, Name, Value};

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

pub fn reference(key: &Name) -> Value {
    Value::map([("is", Value::Text(key.clone()))])
}
