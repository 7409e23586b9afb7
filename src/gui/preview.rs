use super::aim::{Aim, Sights, is_aimed};
use super::scene::Scene;
use crate::content::Argument;
use crate::session::{Command, Live};
use crate::world::{Cell, shapes};

/// How far around the player cells are tried, for an action that can be aimed at any.
const RADIUS: i32 = 12;

/// The cells that the command under the mouse would affect, and those that the chosen action can be aimed at.
#[derive(Default)]
pub struct Preview {
    pub affected: Vec<Cell>,
    pub choices: Vec<Cell>,
}

impl Preview {
    /// A script that fails here shows nothing; it is reported when the command is really given.
    pub fn of(live: &Live, aim: &Aim, scene: &Scene, hovered_action: Option<&str>) -> Self {
        let (Some(session), Some(player)) = (&live.session, scene.player) else { return Self::default() };
        let sights = Sights { aim, scene, session };
        let action = sights.armed().or(hovered_action.and_then(|id| scene.action(id)));
        // The first failure ends the search, as each may take as long as the limit allows.
        let accepted = |command: &Command| session.refusal(player, command).ok().map(|refusal| refusal.is_none());

        let commands = match (aim.hovered, action) {
            (Some(cell), _) => sights.for_click(cell, egui::Modifiers::NONE),
            (None, Some(action)) => sights.unaimed(action),
            (None, None) => Vec::new(),
        };
        let command = commands.iter().map_while(|it| Some((it, accepted(it)?))).find(|(_, is_accepted)| *is_accepted);
        let affected = command.and_then(|(command, _)| session.aim(player, command).ok()).unwrap_or_default();

        let Some((action, origin)) = action.filter(|action| is_aimed(action)).zip(sights.origin()) else {
            return Self { affected, ..Self::default() };
        };
        let cells: Vec<Cell> = match () {
            () if action.spec.accepts(Argument::Target) => scene.pieces.iter().map(|piece| piece.at).collect(),
            () if action.spec.accepts(Argument::Cell) => shapes::disc(origin, RADIUS).collect(),
            () => origin.neighbours().collect(),
        };
        let on_map = cells.into_iter().filter(|cell| session.world().grid.contains(*cell));
        let tried = on_map.map_while(|cell| Some((cell, accepted(&sights.aimed_at(action, Some(cell)))?)));
        Self { affected, choices: tried.filter(|(_, is_accepted)| *is_accepted).map(|(cell, _)| cell).collect() }
    }
}
