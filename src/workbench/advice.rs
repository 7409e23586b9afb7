//! Asking the ruleset's best brain what it would do, and letting it play.

use super::Workbench;
use super::thinking::Moment;
use super::worker::Errand;
use crate::session::{Command, Error, Session};
use crate::world::{Cell, EntityId, Value};

/// How many commands are shown.
const MOST_SHOWN: usize = 5;

/// One command, and what the brain thinks of it.
#[derive(Clone)]
pub struct Advice {
    /// As a step writes it.
    pub text: String,
    /// Where it is aimed, or else where its actor stands.
    pub cell: Option<Cell>,
    /// How much better the position is expected to get.
    pub score: f64,
}

/// A question that has been asked about one moment of the fight.
pub struct Consultation {
    moment: Moment,
    errand: Option<Errand<Result<Vec<Advice>, Error>>>,
    /// Best first. None until the answer has come.
    pub answer: Option<Result<Vec<Advice>, String>>,
}

impl Workbench {
    pub fn ask_for_advice(&mut self) {
        let (Some(moment), Some(player), Some(fight)) = (self.moment(), self.player(), &self.fight) else { return };
        let errand = self.understudy.send(&fight.session, self.wake.clone(), move |copy| advise(copy, player));
        self.consultation = Some(Consultation { moment, errand: Some(errand), answer: None });
    }

    /// Takes up the answer once it has come, and forgets it once the fight has moved on.
    pub fn poll_advice(&mut self) {
        let moment = self.moment();
        self.consultation.take_if(|it| Some(it.moment) != moment);
        if let Some(consultation) = &mut self.consultation
            && let Some(answer) = consultation.errand.as_ref().and_then(Errand::poll)
        {
            (consultation.errand, consultation.answer) = (None, Some(answer.flatten().map_err(Error::summary)));
        }
    }

    /// Best first. There is none unless it has been asked for at this very moment.
    pub fn advice(&self) -> &[Advice] {
        self.consultation.as_ref().and_then(|it| it.answer.as_ref()?.as_deref().ok()).unwrap_or_default()
    }

    /// Gives each of the party the ruleset's best brain, and lets go of them.
    pub fn hand_over(&mut self) -> Result<(), Error> {
        self.attempt(|session| {
            session.held().ok_or_else(|| Error::Refused("you control nobody".into()))?;
            let ladder = session.ask_referee("ladder", None)?;
            let best = ladder.items().last().and_then(Value::as_text);
            let best = best.ok_or_else(|| Error::Refused("this ruleset has no brain to play for you".into()))?;
            let party: Vec<_> = session.party.iter().copied().filter(|id| session.name(*id).is_some()).collect();
            party.into_iter().try_for_each(|id| session.swap_brain(id, best, None))?;
            session.control(&[])
        })
    }
}

fn advise(session: &mut Session, player: EntityId) -> Result<Vec<Advice>, Error> {
    if !session.await_turn(player)? {
        return Err(Error::Refused("you have no turn coming".into()));
    }
    let read = |it: &Value| {
        let (command, here) = (Command::from_value(it), session.position(player));
        let ahead = here.zip(command.direction).map(|(here, step)| here.offset(step.x.into(), step.y.into()));
        let cell = command.target.and_then(|id| session.position(id)).or(command.cell).or(ahead).or(here);
        let hold = it.get("hold").and_then(Value::as_number).map(|it| crate::Unit::Duration.show(it));
        let text = command.text(command.targets().filter_map(|id| session.name(id)), session.content());
        let text = text + &hold.map(|hold| format!(", held for {hold}")).unwrap_or_default();
        Advice { text, cell, score: it.number_in("score") }
    };
    let advice: Vec<_> =
        session.ask_referee("advice", Some(player))?.items().iter().take(MOST_SHOWN).map(read).collect();
    if advice.is_empty() { Err(Error::Refused("the ruleset's brains have no advice here".into())) } else { Ok(advice) }
}
