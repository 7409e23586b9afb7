use super::{Content, Data, Message, Node, Problems, Unit, dice, units};
use crate::world::{Name, Value};

/// What a field holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Any,
    Boolean,
    Text,
    Integer,
    Number(Unit),
    Dice,
    Cell,
    Color,
    Stat,
    Tag,
    Choice(Vec<Name>),
    /// A definition of this kind: `id` or `{is: id, field: value}`.
    Reference(Name),
    List(Box<Type>),
    Map(Box<Type>),
    /// A map whose keys are tags.
    MapByTag(Box<Type>),
}

const SIMPLE: [(&str, Type); 12] = [
    ("any", Type::Any),
    ("boolean", Type::Boolean),
    ("text", Type::Text),
    ("integer", Type::Integer),
    ("number", Type::Number(Unit::Plain)),
    ("percent", Type::Number(Unit::Percent)),
    ("duration", Type::Number(Unit::Duration)),
    ("dice", Type::Dice),
    ("cell", Type::Cell),
    ("color", Type::Color),
    ("stat", Type::Stat),
    ("tag", Type::Tag),
];

impl Type {
    /// As in `dice` or `list of map of number`.
    fn parse(text: &str, kinds: &[&str]) -> Result<Self, Message> {
        let words: Vec<_> = text.split(" of ").map(str::trim).take(8).collect();
        let Some((&last, containers)) = words.split_last() else { return Ok(Self::Any) };
        let inner = match SIMPLE.iter().find(|(name, _)| *name == last) {
            // A project may have a kind of this name.
            Some((_, Self::Tag)) if kinds.contains(&last) => Self::Reference(last.into()),
            Some((_, simple)) => simple.clone(),
            None if kinds.contains(&last) => Self::Reference(last.into()),
            None => {
                return Err(Message::unknown(
                    "type",
                    last,
                    SIMPLE.map(|(name, _)| name).into_iter().chain(kinds.to_vec()),
                ));
            }
        };
        containers.iter().rev().try_fold(inner, |inner, container| match *container {
            "list" => Ok(Self::List(Box::new(inner))),
            "map" => Ok(Self::Map(Box::new(inner))),
            "map by tag" => Ok(Self::MapByTag(Box::new(inner))),
            other => Err(Message::unknown("type", other, ["list", "map", "map by tag"])),
        })
    }

    /// As [`Self::parse`] reads it. A choice is its values.
    #[cfg(feature = "cli")]
    pub fn name(&self) -> String {
        match self {
            Self::Choice(choices) => choices.join(", "),
            Self::Reference(kind) => kind.to_string(),
            Self::List(inner) => format!("list of {}", inner.name()),
            Self::Map(inner) => format!("map of {}", inner.name()),
            Self::MapByTag(inner) => format!("map by tag of {}", inner.name()),
            _ => SIMPLE.iter().find(|(_, simple)| simple == self).map_or("any", |(name, _)| name).into(),
        }
    }

    /// The type of a parameter, from the way that its first value is written.
    pub fn infer(node: &Node, content: &Content) -> Result<Self, String> {
        let text = match &node.data {
            Data::Bool(_) => return Ok(Self::Boolean),
            Data::Int(_) | Data::Float(_) => return Ok(Self::Number(Unit::Plain)),
            Data::Text(text) => text.trim().replace(units::MINUS_SIGNS, "-"),
            _ => return Ok(Self::Any),
        };
        let is_numeric = text.trim_start_matches(['+', '-', '.']).starts_with(char::is_numeric);
        if !is_numeric && !text.starts_with(['d', 'D']) {
            let is_flag = ["yes", "no", "true", "false"].iter().any(|word| word.eq_ignore_ascii_case(&text));
            return Ok(if is_flag { Self::Boolean } else { Self::Text });
        }
        match node.quantity() {
            Ok((_, unit)) => Ok(Self::Number(unit)),
            _ if node.is_dice(|word| content.stats.contains_key(word)) => Ok(Self::Dice),
            Err(_) if is_numeric && !text.contains(' ') && text.contains(['d', 'D']) => node.dice().map(|_| Self::Dice),
            Err(error) if units::has_marks(&text) => Err(error),
            Err(error) if is_numeric && (!text.contains(' ') || units::has_misspelt_unit(&text)) => Err(error),
            _ => Ok(Self::Text),
        }
    }

    /// A value as a designer would write it.
    pub fn show(&self, value: &Value) -> String {
        match (self, value) {
            (Self::Number(unit), _) => value.as_number().map_or_else(|| value.to_string(), |number| unit.show(number)),
            (Self::Dice, Value::Map(_)) => dice::show(value),
            (Self::Reference(_), Value::Map(_)) => {
                let key = value.text_in("is");
                key.rsplit('.').next().unwrap_or_default().replace('_', " ")
            }
            (Self::List(inner), Value::List(items)) => {
                items.iter().map(|item| inner.show(item)).collect::<Vec<_>>().join(", ")
            }
            _ => value.to_string(),
        }
    }
}

/// One field of a kind, or one parameter of a definition.
#[derive(Clone, Debug)]
pub struct Field {
    pub holds: Type,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub description: Name,
    pub default: Option<Node>,
    pub required: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// Whether the definitions named here are attached to each instance.
    pub attach: bool,
    /// Whether a definition may replace it with a parameter of its own.
    pub yields: bool,
}

impl Field {
    pub fn new(holds: Type) -> Self {
        Self {
            holds,
            description: Name::default(),
            default: None,
            required: false,
            min: None,
            max: None,
            attach: false,
            yields: false,
        }
    }

    /// A type alone, or a mapping with `type` and more.
    pub fn read(node: &Node, kinds: &[&str], problems: &mut Problems) -> Self {
        let parse = |node: &Node| Type::parse(&node.text()?, kinds);
        if !matches!(node.data, Data::Map(_)) {
            return Self::new(node.origin.check(problems, parse(node)).unwrap_or(Type::Any));
        }
        let known = ["type", "one_of", "default", "required", "min", "max", "attach", "yields", "description"];
        node.allow_only(&known, problems);
        let choices = node.read_all("one_of", problems, Node::text);
        let fallback = if choices.is_empty() { Type::Any } else { Type::Choice(choices) };
        let limit = |node: &Node| node.quantity().map(|(number, _)| number);
        Self {
            holds: node.read("type", problems, parse).unwrap_or(fallback),
            description: node.read("description", problems, Node::text).unwrap_or_default(),
            default: node.get("default").cloned(),
            required: node.read("required", problems, Node::boolean).unwrap_or(false),
            min: node.read("min", problems, limit),
            max: node.read("max", problems, limit),
            attach: node.read("attach", problems, Node::boolean).unwrap_or(false),
            yields: node.read("yields", problems, Node::boolean).unwrap_or(false),
        }
    }

    pub fn check_range(&self, name: &str, value: &Value) -> Result<(), String> {
        let show = |number| self.holds.show(&Value::number(number));
        for number in value.items().iter().filter_map(Value::as_number) {
            if let Some(min) = self.min.filter(|min| number < *min) {
                return Err(format!("`{name}` cannot be {}; make it at least {}", show(number), show(min)));
            }
            if let Some(max) = self.max.filter(|max| number > *max) {
                return Err(format!("`{name}` cannot be {}; make it at most {}", show(number), show(max)));
            }
        }
        Ok(())
    }
}
