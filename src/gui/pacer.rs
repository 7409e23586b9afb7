//! In a fight that goes in rounds, everyone else's commands are played one at a time, with a pause after each that the
//! player can see.

use super::scene::Scene;
use crate::script::EntryKind;
use crate::session::{Error, Session, Until};
use crate::world::{Cell, EntityId, Tick};

/// In seconds at normal speed: the pause after a piece has moved, and after a line of the log.
const AFTER_A_MOVE: f64 = 0.16;
const AFTER_A_LINE: f64 = 0.55;
/// The most timers that one frame runs in a row, when none of them shows anything.
const MOST_QUIET_STEPS: usize = 50;

#[derive(Default)]
pub struct Pacer {
    /// When the next command may be played, in seconds.
    due: f64,
    places: Vec<(EntityId, Cell)>,
    /// How much of the trace it has looked at.
    seen: usize,
}

impl Pacer {
    /// Takes note of what the player has been shown, and says whether they have had time to take it in.
    pub fn is_due(&mut self, session: &Session, scene: &Scene, speed: f64, now: f64) -> bool {
        let (trace, places): (_, Vec<_>) = (session.trace(), scene.pieces.iter().map(|it| (it.id, it.at)).collect());
        let mut lines = trace.since(self.seen).filter(|(_, entry)| matches!(entry.kind, EntryKind::Message(_)));
        if lines.any(|(_, entry)| scene.side().is_none_or(|side| entry.text_for(side).is_some())) {
            self.due = now + AFTER_A_LINE / speed;
        } else if places != self.places {
            self.due = now + AFTER_A_MOVE / speed;
        }
        (self.places, self.seen) = (places, trace.end());
        now >= self.due
    }

    /// While the player is in play, nothing that happens needs a pause.
    pub fn rest(&mut self, session: &Session) {
        (self.seen, self.due) = (session.trace().end(), 0.0);
    }
}

/// Whether there is anything to play before the party acts.
pub fn has_more(session: &Session) -> bool {
    let has_turn = session.player().is_some_and(|player| session.next_turn(player).is_some());
    let is_awaited = match session.held().filter(|_| has_turn) {
        Some(held) => !session.has_turn_come(held),
        None => session.outcome().is_none(),
    };
    is_awaited && session.question().is_none() && session.next_due(session.held()).is_some()
}

/// Plays up to the end of the next command, or of the next timer that writes a line.
pub fn play_one(session: &mut Session) -> Result<(), Error> {
    for _ in 0..MOST_QUIET_STEPS {
        let (held, seen, is_command) =
            (session.held(), session.trace().end(), session.next_thinker(&session.party).is_some());
        match session.player().and_then(|player| session.next_turn(player)) {
            Some(_) => session.advance_by(Until::Ready(Tick::MAX), held, Some(1))?,
            None => session.step(held)?,
        }
        let has_logged = session.trace().since(seen).any(|(_, entry)| matches!(entry.kind, EntryKind::Message(_)));
        if is_command || has_logged || !has_more(session) {
            break;
        }
    }
    Ok(())
}
