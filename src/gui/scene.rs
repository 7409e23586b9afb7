use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use crate::content::Look;
use crate::lab::workbench::Workbench;
use crate::script::View;
use crate::session::{Action, Piece, Session};
use crate::world::{EntityId, Name};

/// A scene that takes no longer than this to ask for is asked for on every frame.
const CHEAP: Duration = Duration::from_millis(4);
/// A dearer one waits this many times as long as it took.
const REST: u32 = 8;

/// What the scripts say of the fight. It is asked for again only after the fight has changed.
#[derive(Default)]
pub struct Scene {
    pub player: Option<EntityId>,
    pub view: View,
    pub actions: Vec<Action>,
    pub pieces: Vec<Piece>,
    pub terrain: FxHashMap<Name, Look>,
    /// Until then, running time moves only the pieces.
    fresh_until: Option<Instant>,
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
        let fresh_until = (began.elapsed() > CHEAP).then(|| Instant::now() + began.elapsed() * REST);
        Self {
            fresh_until,
            player,
            view,
            actions,
            pieces: session.pieces(),
            terrain: session.world().grid.palette.iter().map(look).collect(),
        }
    }

    /// For a frame of running time: moves the pieces, and says whether the rest may stay as it is.
    pub fn keep_up(&mut self, session: &Session) -> bool {
        let is_fresh = self.fresh_until.is_some_and(|until| Instant::now() < until);
        if is_fresh {
            self.pieces.retain_mut(|piece| session.position(piece.id).map(|at| piece.at = at).is_some());
        }
        is_fresh
    }

    pub fn action(&self, id: &str) -> Option<&Action> {
        self.actions.iter().find(|action| &*action.id == id)
    }
}
