use rustc_hash::FxHashMap;

use crate::content::Look;
use crate::script::View;
use crate::session::{Action, Piece};
use crate::workbench::Workbench;
use crate::world::{EntityId, Name};

/// What the window draws of the fight. It is built again only after the fight has changed.
#[derive(Default)]
pub struct Scene {
    pub player: Option<EntityId>,
    pub view: View,
    pub actions: Vec<Action>,
    pub pieces: Vec<Piece>,
    pub terrain: FxHashMap<Name, Look>,
}

impl Scene {
    pub fn of(bench: &mut Workbench) -> Self {
        let player = bench.player();
        // After a failure the fight may have gone back to content that works, so it is worth asking twice.
        let mut ask = || bench.attempt(|session| session.view(player));
        let view = ask().or_else(|_| ask()).unwrap_or_default();
        let mut ask = || bench.attempt(|session| player.map_or(Ok(Vec::new()), |player| session.actions(player)));
        let actions = ask().or_else(|_| ask()).unwrap_or_default();
        let Some(session) = bench.session() else { return Self::default() };
        let look = |key: &Name| {
            (key.clone(), Look::of(session.content().definitions.get(key).and_then(|it| it.params.get("look"))))
        };
        let terrain = session.world().grid.palette.iter().map(look).collect();
        Self { player, view, actions, pieces: session.pieces(), terrain }
    }

    pub fn action(&self, id: &str) -> Option<&Action> {
        self.actions.iter().find(|action| &*action.id == id)
    }
}
