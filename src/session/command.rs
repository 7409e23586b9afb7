use mlua::IntoLuaMulti;
use serde::{Deserialize, Serialize};

use crate::content::{ActionSpec, Argument, Content, unknown};
use crate::world::{Cell, DIRECTIONS, EntityId, Value};

/// Which part of an action a command gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// All of it at once.
    #[default]
    Run,
    /// The start of a hold.
    Begin,
    /// The end of a hold.
    Release,
}

/// An action by name, with its arguments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Command {
    /// The id of the definition that offers it.
    pub action: String,
    /// Whether it is given whole, or begins or ends a hold.
    pub phase: Phase,
    /// An offset of one step.
    pub direction: Option<Cell>,
    /// An entity. Of several, the first.
    pub target: Option<EntityId>,
    /// The others, for an action that takes several targets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_targets: Vec<EntityId>,
    /// A place.
    pub cell: Option<Cell>,
    /// One of the action's options.
    pub option: Option<String>,
    /// Any number.
    pub number: Option<f64>,
}

impl Command {
    /// A command with no arguments yet.
    pub fn new(action: &str) -> Self {
        Self { action: action.into(), ..Self::default() }
    }

    /// All its targets, in order.
    pub fn targets(&self) -> impl Iterator<Item = EntityId> {
        self.target.iter().chain(&self.more_targets).copied()
    }

    /// The same command at these targets.
    pub fn with_targets(self, targets: impl IntoIterator<Item = EntityId>) -> Self {
        let mut targets = targets.into_iter();
        Self { target: targets.next(), more_targets: targets.collect(), ..self }
    }

    /// Reads `[use|begin|release] ACTION ARGUMENTS`, as in `move east`. Its targets are given apart, by name.
    pub(crate) fn parse<'t>(text: &'t str, content: &Content) -> Result<(Self, Vec<&'t str>), String> {
        let mut words =
            text.split(|c: char| c.is_whitespace() || "[],".contains(c)).filter(|it| !it.is_empty()).peekable();
        let phase = match words.next_if(|word| ["use", "begin", "release"].contains(word)) {
            Some("begin") => Phase::Begin,
            Some("release") => Phase::Release,
            _ => Phase::Run,
        };
        let name = words.next().ok_or("this command names no action; write one such as `wait`")?;
        let (spec, mut targets) = (declaration(name, content)?, Vec::new());
        let mut command = Self { phase, ..Self::new(name) };
        let usage = || {
            spec.takes.iter().fold(name.to_string(), |usage, (it, is_optional)| match it.name().to_uppercase() {
                word if *is_optional => format!("{usage} [{word}]"),
                word => format!("{usage} {word}"),
            })
        };
        for &(argument, is_optional) in &spec.takes {
            let Some(word) = words.next() else {
                if is_optional || phase == Phase::Release {
                    break;
                }
                return Err(format!("`{name}` lacks its {}; write `{}`", argument.name(), usage()));
            };
            match argument {
                Argument::Direction => command.direction = Some(direction(word)?),
                Argument::Target => targets.push(word),
                Argument::Option => command.option = Some(word.into()),
                Argument::Cell => {
                    let cell =
                        word.parse().ok().zip(words.next().and_then(|y| y.parse().ok())).map(|(x, y)| Cell::new(x, y));
                    command.cell = Some(cell.ok_or_else(|| format!("`{word}` is no cell; write one as in `[2, 1]`"))?);
                }
                Argument::Number => {
                    let number = word.parse().ok().filter(|number: &f64| number.is_finite());
                    command.number = Some(number.ok_or_else(|| format!("`{word}` is no number; write `{}`", usage()))?);
                }
            }
        }
        words.next().map_or(Ok((command, targets)), |extra| Err(format!("unexpected `{extra}`; write `{}`", usage())))
    }

    /// From a table with an `action`, a `phase` and arguments, as a script writes one.
    #[cfg(feature = "cli")]
    pub(crate) fn from_value(table: &Value) -> Self {
        let cell = |field| if let Some(Value::Cell(cell)) = table.get(field) { Some(*cell) } else { None };
        let entity = |value: &Value| if let Value::Entity(id) = value { Some(*id) } else { None };
        let targets = table.get("targets").or(table.get("target")).map_or(&[][..], Value::items);
        let command = Self {
            action: table.text_in("action").into(),
            phase: match table.text_in("phase") {
                "begin" => Phase::Begin,
                "release" => Phase::Release,
                _ => Phase::Run,
            },
            direction: cell("direction"),
            cell: cell("cell"),
            option: table.get("option").and_then(Value::as_text).map(|it| it.to_string()),
            number: table.get("number").and_then(Value::as_number),
            ..Self::default()
        };
        command.with_targets(targets.iter().filter_map(entity))
    }

    /// As [`Self::parse`] reads it.
    #[cfg(feature = "protocol")]
    pub(crate) fn text(&self, targets: impl IntoIterator<Item = impl ToString>, content: &Content) -> String {
        let mut targets = targets.into_iter();
        let phase = match self.phase {
            Phase::Run => None,
            Phase::Begin => Some("begin".to_string()),
            Phase::Release => Some("release".to_string()),
        };
        let word = |(argument, _): &(Argument, bool)| match argument {
            Argument::Direction => {
                DIRECTIONS.iter().find(|(_, it)| Some(*it) == self.direction).map(|(name, _)| name.to_string())
            }
            Argument::Target => targets.next().map(|it| it.to_string()),
            Argument::Cell => self.cell.map(|cell| format!("{},{}", cell.x, cell.y)),
            Argument::Option => self.option.clone(),
            Argument::Number => self.number.map(|number| number.to_string()),
        };
        let arguments = declaration(&self.action, content).map_or(&[][..], |spec| &spec.takes).iter().map_while(word);
        phase.into_iter().chain([self.action.clone()]).chain(arguments).collect::<Vec<_>>().join(" ")
    }

    /// Whether it has to wait for its actor's turn.
    #[cfg(feature = "cli")]
    pub(crate) fn needs_turn(&self, content: &Content) -> bool {
        self.phase != Phase::Release && !declaration(&self.action, content).is_ok_and(|spec| spec.anytime)
    }

    /// As the entry points take it. Lua makes a table of these for less than it costs to pass one.
    pub(super) fn for_lua(&self, actor: EntityId) -> impl IntoLuaMulti {
        let phase = match self.phase {
            Phase::Run => "run",
            Phase::Begin => "begin",
            Phase::Release => "release",
        };
        let (option, number) = (self.option.as_deref(), self.number.map(Value::number));
        let targets = (!self.more_targets.is_empty()).then(|| self.targets().collect::<Vec<_>>());
        (actor, &*self.action, phase, self.direction, self.target, self.cell, option, number, targets)
    }
}

/// Of several with one id, that of the last pack.
fn declaration<'c>(name: &str, content: &'c Content) -> Result<&'c ActionSpec, String> {
    let actions =
        || content.definitions.values().filter(|it| !it.is_abstract).filter_map(|it| Some((it, it.action.as_ref()?)));
    let found =
        actions().rfind(|(it, _)| *it.id == *name || (name.contains('.') && it.names().any(|known| *known == *name)));
    found.map(|(_, spec)| spec).ok_or_else(|| unknown("action", name, actions().map(|(it, _)| &*it.id)))
}

fn direction(word: &str) -> Result<Cell, String> {
    let found = DIRECTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, step)| *step);
    found.ok_or_else(|| unknown("direction", word, DIRECTIONS.map(|(name, _)| name)))
}
