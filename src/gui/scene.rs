use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::content::{Content, Look};
use crate::import::TiledMap;
use crate::script::{Sight, View};
use crate::session::{Action, Piece, Session};
use crate::workbench::Workbench;
use crate::world::{Cell, EntityId, Name, Tick, World};

/// What the window draws of the fight. It is built again only after the fight has changed.
#[derive(Default)]
pub struct Scene {
    pub player: Option<EntityId>,
    /// Its `sight` is none while the designer has lifted the fog.
    pub view: View,
    /// Whether the fight has fog, lifted or not.
    pub has_fog: bool,
    pub actions: Vec<Action>,
    /// Those that the player's side sees.
    pub pieces: Vec<Piece>,
    /// Those who take turns, with how long each has to wait.
    pub turn_order: Vec<(EntityId, Tick)>,
    pub terrain: FxHashMap<Name, Look>,
    /// The scenario's Tiled map, for its pictures.
    pub map: Option<Arc<TiledMap>>,
}

impl Scene {
    pub fn of(bench: &mut Workbench, lifts_fog: bool) -> Self {
        let player = bench.player();
        // After a failure the fight may have gone back to content that works, so it is worth asking twice.
        let mut ask = || bench.attempt(move |session| session.view(player.or(session.held())));
        let mut view = ask().or_else(|_| ask()).unwrap_or_default();
        let mut ask = || bench.attempt(move |session| player.map_or(Ok(Vec::new()), |player| session.actions(player)));
        let actions = ask().unwrap_or_else(|_| player.map(|it| bench.actions_despite_failures(it)).unwrap_or_default());
        let Some(session) = bench.session() else { return Self::default() };
        let terrain = terrain_looks(&session.world(), session.content());
        let (has_fog, mut pieces) = (view.sight.is_some(), session.pieces());
        view.sight.take_if(|_| lifts_fog);
        if let Some(Sight { cells, hidden, .. }) = &view.sight {
            pieces.retain(|piece| !hidden.contains(&piece.id));
            view.overlays.iter_mut().for_each(|overlay| overlay.cells.retain(|cell| cells.contains(cell)));
        }
        let map = bench.fight.as_ref().and_then(|it| it.scenario.tiled.clone());
        if let Some(sprites) = map.as_ref().map(|it| &it.scenery.actors) {
            for piece in &mut pieces {
                let own = session.label(piece.id).and_then(|label| sprites.get(&label).cloned());
                piece.look.sprite = own.or(piece.look.sprite.take());
            }
        }
        Self { player, view, has_fog, actions, pieces, turn_order: session.turn_order(), terrain, map }
    }

    pub fn action(&self, id: &str) -> Option<&Action> {
        self.actions.iter().find(|action| &*action.id == id)
    }

    pub fn piece(&self, id: EntityId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn shows(&self, id: EntityId) -> bool {
        self.view.sight.as_ref().is_none_or(|sight| !sight.hidden.contains(&id))
    }

    pub fn is_in_fog(&self, cell: Cell) -> bool {
        self.view.sight.as_ref().is_some_and(|sight| !sight.cells.contains(&cell))
    }

    /// Whose knowledge the log is limited to.
    pub fn side(&self) -> Option<&str> {
        self.view.sight.as_ref().map(|sight| &*sight.side)
    }

    pub fn is_in_rounds(&self) -> bool {
        self.view.round.is_some()
    }

    /// Whether the fight goes in rounds, and the turn is not the player's.
    pub fn is_anothers_turn(&self, session: &Session) -> bool {
        self.is_in_rounds() && !self.player.is_some_and(|it| session.is_ready(it))
    }
}

pub fn terrain_looks(world: &World, content: &Content) -> FxHashMap<Name, Look> {
    let look = |key: &Name| Look::of(content.definitions.get(key).and_then(|it| it.params.get("look")));
    world.grid.palette.iter().map(|key| (key.clone(), look(key))).collect()
}
