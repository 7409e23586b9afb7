use std::ops::RangeInclusive;

use super::{Node, Problems, unknown};

/// What a command can carry. Each is the name of a field on the command that the script receives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// One of the eight directions.
    Direction,
    /// An entity.
    Target,
    /// A place on the grid.
    Cell,
    /// One of the words that the script's `options` lists.
    Option,
    /// Any number.
    Number,
}

impl Argument {
    const NAMES: [(&str, Self); 5] = [
        ("direction", Self::Direction),
        ("target", Self::Target),
        ("cell", Self::Cell),
        ("option", Self::Option),
        ("number", Self::Number),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, argument)| *argument == self).map_or("", |(name, _)| name)
    }
}

/// What sets off an action in the window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Trigger {
    /// Any of the direction keys, or a click toward a cell.
    Direction,
    /// A click on an entity.
    Click,
    /// A click on a cell where no actor stands.
    Ground,
    /// One key, by name.
    Key(String),
}

/// A trigger with its modifier keys, as in `ctrl+direction`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Binding {
    /// What is pressed.
    pub trigger: Trigger,
    /// Whether Ctrl is held.
    pub ctrl: bool,
    /// Whether Shift is held.
    pub shift: bool,
}

impl Binding {
    /// The window keeps the other letters for directions and for its own controls. A digit is a direction until it is bound.
    const KEYS: &str = "A C D E F G I M O Q R S T V W X Z 0 1 2 3 4 5 6 7 8 9 Space Enter Period Comma Semicolon Slash";

    fn read(node: &Node) -> Result<Self, String> {
        let text = node.text()?.to_lowercase().replace(' ', "");
        let (ctrl, text) = text.strip_prefix("ctrl+").map_or((false, &*text), |rest| (true, rest));
        let (shift, text) = text.strip_prefix("shift+").map_or((false, text), |rest| (true, rest));
        let trigger = match (text, Self::KEYS.split(' ').find(|key| key.eq_ignore_ascii_case(text))) {
            ("z" | "x" | "c" | "v" | "0", _) if ctrl => {
                return Err(format!("the window keeps ctrl+{text} for itself; choose another key"));
            }
            ("direction", _) => Trigger::Direction,
            ("click", _) => Trigger::Click,
            ("ground", _) => Trigger::Ground,
            (_, Some(key)) => Trigger::Key(key.into()),
            _ => {
                return Err(format!(
                    "the key `{text}` is unknown or taken; use direction, click, ground or one of {}",
                    Self::KEYS
                ));
            }
        };
        Ok(Self { trigger, ctrl, shift })
    }
}

/// The `action` field: a definition that has one gives its owner a command, named by the definition's id.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ActionSpec {
    /// In the order that a typed command gives them, each with whether it may be left out.
    pub takes: Vec<(Argument, bool)>,
    /// Its keys in the window.
    pub keys: Vec<Binding>,
    /// Whether it can be begun and later released.
    pub hold: bool,
    /// Whether it may be given while its actor waits for a turn.
    pub anytime: bool,
    /// Whether the action bar leaves it out.
    pub hidden: bool,
    /// Whether it is a tool, which a playtester should not have.
    pub for_designer: bool,
}

impl ActionSpec {
    pub(super) fn read(node: &Node, problems: &mut Problems) -> Self {
        node.allow_only(&["takes", "key", "hold", "anytime", "hidden", "for_designer"], problems);
        let argument = |node: &Node| {
            let text = node.text()?;
            let name = text.strip_prefix("optional ").unwrap_or(&text);
            let found = Argument::NAMES.iter().find(|(known, _)| *known == name);
            let names = Argument::NAMES.iter().map(|(name, _)| *name);
            found.map(|(_, found)| (*found, name != &*text)).ok_or_else(|| unknown("argument", name, names))
        };
        let takes = node.read_all("takes", problems, argument);
        let is_repeat = |(index, (it, _)): &(usize, &(Argument, bool))| takes[..*index].iter().any(|(a, _)| a == it);
        let repeat = takes.iter().enumerate().filter(is_repeat).find(|(_, (it, _))| *it != Argument::Target);
        if let (Some((_, (argument, _))), Some(node)) = (repeat, node.get("takes")) {
            let help = "take one, and have the script `ask` for the next";
            node.origin
                .report(problems, format!("only `target` can be taken twice, not `{}`; {help}", argument.name()));
        }
        let mut flag = |name| node.read(name, problems, Node::boolean).unwrap_or(false);
        Self {
            hold: flag("hold"),
            anytime: flag("anytime"),
            hidden: flag("hidden"),
            for_designer: flag("for_designer"),
            takes,
            keys: node.read_all("key", problems, Binding::read),
        }
    }

    /// The fewest and the most targets that a command of this action has.
    pub fn targets(&self) -> RangeInclusive<usize> {
        let targets = || self.takes.iter().filter(|(argument, _)| *argument == Argument::Target);
        targets().filter(|(_, is_optional)| !is_optional).count()..=targets().count()
    }

    /// Whether a command of this action can carry `argument`.
    pub fn accepts(&self, argument: Argument) -> bool {
        self.takes.iter().any(|(taken, _)| *taken == argument)
    }
}
