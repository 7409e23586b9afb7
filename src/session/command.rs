use crate::content::{ActionSpec, Argument, Content, unknown};
use crate::world::{Cell, DIRECTIONS, EntityId, Value};

/// Which part of an action a command gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Command {
    /// The id of the definition that offers it.
    pub action: String,
    /// Whether it is given whole, or begins or ends a hold.
    pub phase: Phase,
    /// An offset of one step.
    pub direction: Option<Cell>,
    /// An entity.
    pub target: Option<EntityId>,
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

    /// Reads `[use|begin|release] ACTION ARGUMENTS`, as in `move east`. Also gives the action's declaration.
    pub(crate) fn parse<'c>(
        text: &str,
        content: &'c Content,
        entity_named: impl Fn(&str) -> Result<EntityId, String>,
    ) -> Result<(Self, &'c ActionSpec), String> {
        let mut words =
            text.split(|c: char| c.is_whitespace() || "[],".contains(c)).filter(|it| !it.is_empty()).peekable();
        let phase = match words.next_if(|word| ["use", "begin", "release"].contains(word)) {
            Some("begin") => Phase::Begin,
            Some("release") => Phase::Release,
            _ => Phase::Run,
        };
        let name = words.next().ok_or("this command names no action; write one such as `wait`")?;
        let actions = || {
            content.definitions.values().filter(|it| !it.is_abstract).filter_map(|it| Some((it, it.action.as_ref()?)))
        };
        let is_named = |it: &crate::content::Definition| {
            *it.id == *name || (name.contains('.') && it.names().any(|n| *n == *name))
        };
        let found = actions().rfind(|(it, _)| is_named(it));
        let (_, spec) = found.ok_or_else(|| unknown("action", name, actions().map(|(it, _)| &*it.id)))?;

        let mut command = Self { phase, ..Self::new(name) };
        let usage = || {
            spec.takes.iter().fold(name.to_string(), |usage, (it, _)| format!("{usage} {}", it.name().to_uppercase()))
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
                Argument::Target => command.target = Some(entity_named(word)?),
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
        words.next().map_or(Ok((command, spec)), |extra| Err(format!("unexpected `{extra}`; write `{}`", usage())))
    }

    /// As the script receives them.
    pub(super) fn arguments(&self) -> Value {
        let phase = match self.phase {
            Phase::Run => "run",
            Phase::Begin => "begin",
            Phase::Release => "release",
        };
        let all = [
            ("phase", Some(Value::text(phase))),
            ("direction", self.direction.map(Value::Cell)),
            ("target", self.target.map(Value::Entity)),
            ("cell", self.cell.map(Value::Cell)),
            ("option", self.option.as_deref().map(Value::text)),
            ("number", self.number.map(Value::number)),
        ];
        Value::map(all.into_iter().filter_map(|(name, value)| Some((name, value?))))
    }
}

fn direction(word: &str) -> Result<Cell, String> {
    let found = DIRECTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, step)| *step);
    found.ok_or_else(|| unknown("direction", word, DIRECTIONS.map(|(name, _)| name)))
}
