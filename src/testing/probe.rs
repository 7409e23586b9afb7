//! The things that an expectation can look at in a fight.

use crate::script::View;
use crate::session::{Error, Session};
use crate::world::{Cell, EntityId, Name, Value};

pub enum Probe {
    Tick,
    Outcome,
    Board,
    /// The text of the one that is waiting.
    Question,
    LogHolds(Name),
    Metric(Name),
    At,
    Has(Name),
    NextTurn,
    Stat(Name),
    State(Name),
    Param(Name),
    Timer(Name),
    /// How many entities answer to a name.
    Count(Name),
    Terrain(Cell),
    /// The cells under all overlays with this label.
    Overlay(Name),
    Meter(Name),
    /// Whether some badge's label holds this text.
    Badge(Name),
    Action(Name),
    /// Whether its side can see the entity of this label.
    Sees(Name),
    /// The label of the actor whose orders it takes.
    Controller,
}

impl Probe {
    pub fn name(&self) -> String {
        match self {
            Self::Tick => "tick".into(),
            Self::Outcome => "outcome".into(),
            Self::Board => "board".into(),
            Self::Question => "question".into(),
            Self::Controller => "controller".into(),
            Self::Sees(label) => format!("sees {label}"),
            Self::At => "at".into(),
            Self::NextTurn => "next_turn".into(),
            Self::LogHolds(text) => format!("the log holds `{text}`"),
            Self::Has(name) => format!("has {name}"),
            Self::Timer(name) => format!("timer {name}"),
            Self::Count(name) => format!("the count of {name}"),
            Self::Terrain(cell) => format!("the terrain at {cell}"),
            Self::Overlay(label) => format!("the overlay `{label}`"),
            Self::Meter(label) => format!("the meter `{label}`"),
            Self::Badge(text) => format!("has a badge that says `{text}`"),
            Self::Action(id) => format!("has the action {id}"),
            Self::Metric(name) | Self::Stat(name) | Self::State(name) | Self::Param(name) => name.to_string(),
        }
    }

    pub fn read(&self, session: &Session, id: EntityId) -> Result<Value, String> {
        if let Some(shown) = self.read_shown(session, id).map_err(Error::summary)? {
            return Ok(shown);
        }
        let (world, ticks) = (session.world(), |ticks: u64| Value::Int(ticks as i64));
        let found = match self {
            Self::Tick => Some(ticks(session.now())),
            Self::Outcome => world.outcome.clone().map(Value::Text),
            Self::Board => Some(Value::text(&session.board())),
            Self::Question => session.question().map(|it| Value::text(&it.text)),
            Self::Controller => Some(Value::Text(session.handle_of(world.controller(id)))),
            Self::LogHolds(text) => {
                let trace = session.trace();
                match (trace.messages().any(|(_, entry)| entry.text.contains(&**text)), trace.lost_lines) {
                    (false, lost @ 1..) => return Err(format!("{lost} lines were too many to keep; log less often")),
                    (holds, _) => Some(Value::Bool(holds)),
                }
            }
            Self::Metric(name) => Some(Value::number(session.metric(name))),
            Self::Count(name) => {
                Some(Value::Int(world.entities.keys().filter(|id| session.answers_to(**id, name)).count() as i64))
            }
            Self::Terrain(cell) => {
                let terrain = world.grid.terrain(*cell).ok_or_else(|| format!("{cell} is off the map"))?;
                session.content().definitions.get(terrain).map(|it| Value::Text(it.id.clone()))
            }
            Self::Overlay(_) | Self::Meter(_) | Self::Badge(_) | Self::Action(_) | Self::Sees(_) => None,
            Self::At => session.position(id).map(Value::Cell),
            Self::NextTurn => session.next_turn(id).map(|wait| ticks(session.now() + wait)),
            Self::Stat(name) => Some(Value::number(session.content().stat_value(&world, id, name)?)),
            Self::State(name) => world.get(id)?.state.get(name).cloned().map(Value::expanded),
            Self::Param(name) => world.get(id).map(|_| session.content().live_param(&world, id, name).cloned())?,
            Self::Timer(name) => world.timer(id, name).map(|timer| ticks(timer.remaining(session.now()))),
            Self::Has(name) => {
                let mut has = false;
                world.visit_active(id, &mut |member, _| has |= session.answers_to(member, name));
                Some(Value::Bool(has))
            }
        };
        Ok(found.unwrap_or_default())
    }

    /// What the window would show, if that is what it looks at. Scripts run here, so the world must not be borrowed.
    fn read_shown(&self, session: &Session, id: EntityId) -> Result<Option<Value>, Error> {
        Ok(Some(match self {
            Self::Overlay(label) => {
                let overlays = view(session, id)?.overlays.into_iter().filter(|it| it.label.as_deref() == Some(label));
                cell_set(overlays.flat_map(|it| it.cells))
            }
            Self::Meter(label) => {
                let meter = view(session, id)?.meters.into_iter().find(|it| it.entity == id && it.label == **label);
                meter.map(|it| Value::number(it.value)).unwrap_or_default()
            }
            Self::Badge(text) => {
                Value::Bool(view(session, id)?.badges.iter().any(|it| it.entity == id && it.label.contains(&**text)))
            }
            Self::Action(name) => Value::Bool(session.actions(id)?.iter().any(|it| it.id == *name)),
            Self::Sees(label) => {
                let other = session.entity_named(label).map_err(Error::Unknown)?;
                Value::Bool(session.view(Some(id))?.sight.is_none_or(|sight| !sight.hidden.contains(&other)))
            }
            _ => return Ok(None),
        }))
    }
}

/// As the actor under control sees it, or else the subject, or else the scenario's first actor.
fn view(session: &Session, subject: EntityId) -> Result<View, Error> {
    let first = session.world().labels.values().min().copied();
    session.view(session.player().or(Some(subject).filter(|it| *it != EntityId::WORLD)).or(first))
}

/// In reading order, each once.
pub fn cell_set(cells: impl IntoIterator<Item = Cell>) -> Value {
    Value::list(std::collections::BTreeSet::from_iter(cells), Value::Cell)
}
