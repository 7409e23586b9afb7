use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use crate::content::Look;
use crate::script::View;
use crate::session::{Action, Piece, Session};
use crate::workbench::Workbench;
use crate::world::{EntityId, Name};

/// A scene that takes no longer than this to ask for is asked for on every frame.
const CHEAP: Duration = Duration::from_millis(4);
/// So is one with no more pieces than this: if it was slow, that will pass.
pub const CROWD: usize = 32;
/// A dearer one is gathered over this many frames. It is prime, as the ids of like entities are evenly spaced.
const PARTS: u32 = 29;

/// What the scripts say of the fight. It is asked for again only after the fight has changed.
#[derive(Default)]
pub struct Scene {
    pub player: Option<EntityId>,
    pub view: View,
    pub actions: Vec<Action>,
    pub pieces: Vec<Piece>,
    pub terrain: FxHashMap<Name, Look>,
    /// If it is dear to ask for, the parts of the next view so far, and how many they are.
    coming: Option<(View, u32)>,
}

impl Scene {
    pub fn of(bench: &mut Workbench) -> Self {
        let (player, began) = (bench.player(), Instant::now());
        // After a failure the fight may have gone back to content that works, so it is worth asking twice.
        let mut ask = || bench.attempt(|session| session.view(player));
        let view = ask().or_else(|_| ask()).unwrap_or_default();
        let mut ask = || bench.attempt(|session| player.map_or(Ok(Vec::new()), |player| session.actions(player)));
        let actions = ask().or_else(|_| ask()).unwrap_or_default();
        let Some(session) = bench.session() else { return Self::default() };
        let look = |key: &Name| {
            (key.clone(), Look::of(session.content().definitions.get(key).and_then(|it| it.params.get("look"))))
        };
        let pieces = session.pieces();
        let coming = (began.elapsed() > CHEAP && pieces.len() > CROWD).then(Default::default);
        Self { coming, player, view, actions, pieces, terrain: session.world().grid.palette.iter().map(look).collect() }
    }

    /// For a frame of running time: moves the pieces and asks for one part. Says whether that will do.
    pub fn keep_up(&mut self, session: &Session) -> bool {
        let is_same_terrain = session.world().grid.palette.iter().all(|key| self.terrain.contains_key(key));
        let Some((view, part)) = self.coming.take().filter(|_| is_same_terrain && session.player == self.player) else {
            return false;
        };
        self.pieces.retain_mut(|piece| session.position(piece.id).map(|at| piece.at = at).is_some());
        if self.pieces.len() != session.world().grid.all_occupants().count() {
            self.pieces = session.pieces();
        }
        self.coming = if part < PARTS {
            session.add_to_view(view, self.player, part, PARTS).ok().map(|view| (view, part + 1))
        } else {
            (self.view, self.pieces) = (view, session.pieces());
            let actions = self.player.map_or(Ok(Vec::new()), |player| session.actions(player));
            actions.map(|actions| self.actions = actions).ok().map(|()| Default::default())
        };
        self.coming.is_some()
    }

    pub fn action(&self, id: &str) -> Option<&Action> {
        self.actions.iter().find(|action| &*action.id == id)
    }
}
