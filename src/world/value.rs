use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Cell, EntityId, LongList};

pub type Name = Arc<str>;
pub type Fields = BTreeMap<Name, Value>;

/// Nested plain data: what YAML gives to Lua, and what Lua may keep in the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Number(f64),
    Text(Name),
    Entity(EntityId),
    Cell(Cell),
    List(Vec<Value>),
    /// Sorted by key.
    Map(Vec<(Key, Value)>),
    /// Only in a `state`. A file has it as any other list.
    #[serde(rename(serialize = "list"), skip_deserializing)]
    Long(Arc<LongList>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Int(i64),
    Text(Name),
    Entity(EntityId),
    Cell(Cell),
}

impl Value {
    /// A whole number becomes an integer, so that Lua prints `3` and not `3.0`.
    pub fn number(number: f64) -> Self {
        if number.fract() == 0.0 && number.abs() < 9e15 { Self::Int(number as i64) } else { Self::Number(number) }
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn map<K: Into<Name>>(entries: impl IntoIterator<Item = (K, Value)>) -> Self {
        let sorted: Fields = entries.into_iter().map(|(key, value)| (key.into(), value)).collect();
        Self::Map(sorted.into_iter().map(|(key, value)| (Key::Text(key), value)).collect())
    }

    pub fn list<T>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> Value) -> Self {
        Self::List(items.into_iter().map(convert).collect())
    }

    /// The entries of a map that have text for a key.
    pub fn fields(&self) -> impl Iterator<Item = (&Name, &Value)> {
        let entries = if let Self::Map(entries) = self { entries.as_slice() } else { &[] };
        entries.iter().filter_map(|(key, value)| if let Key::Text(name) = key { Some((name, value)) } else { None })
    }

    pub fn get(&self, field: &str) -> Option<&Value> {
        self.fields().find(|(name, _)| &***name == field).map(|(_, value)| value)
    }

    /// Whether a field of a map is `true`.
    #[cfg(feature = "cli")]
    pub fn is_true(&self, field: &str) -> bool {
        self.get(field) == Some(&Self::Bool(true))
    }

    /// The number in a field of a map, or 0.
    pub fn number_in(&self, field: &str) -> f64 {
        self.get(field).and_then(Self::as_number).unwrap_or_default()
    }

    /// The text in a field of a map, or none.
    pub fn text_in(&self, field: &str) -> &str {
        self.get(field).and_then(Self::as_text).map_or("", |text| text)
    }

    /// The items of a list; a lone value counts as a list of one.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::Nil => &[],
            Self::List(items) => items,
            lone => std::slice::from_ref(lone),
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&Name> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The same data, with every list of [`LongList::SHORTEST`] items or more as a long list.
    pub fn with_long_lists(self) -> Self {
        match self.map_inner(Self::with_long_lists) {
            Self::List(items) if items.len() >= LongList::SHORTEST => Self::Long(LongList::new(items).into()),
            other => other,
        }
    }

    /// The same data, with every long list as an ordinary one.
    pub fn expanded(self) -> Self {
        match self {
            Self::Long(list) => Self::list(list.items.iter().cloned(), Self::expanded),
            other => other.map_inner(Self::expanded),
        }
    }

    fn map_inner(mut self, convert: fn(Self) -> Self) -> Self {
        let apply = |item: &mut Self| *item = convert(std::mem::take(item));
        match &mut self {
            Self::List(items) => items.iter_mut().for_each(apply),
            Self::Map(entries) => entries.iter_mut().map(|(_, item)| item).for_each(apply),
            _ => {}
        }
        self
    }

    /// How many keys and values it holds, itself included. Each 8 bytes of text count as one more.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len() / 8,
            Self::List(items) => items.iter().map(|it| 1 + it.size()).sum(),
            Self::Map(entries) => entries.iter().map(|(key, it)| Self::from(key.clone()).size() + it.size()).sum(),
            Self::Long(list) => list.size + list.items.len(),
            _ => 0,
        }
    }

    /// How many tables lie around its innermost value.
    pub fn depth(&self) -> usize {
        match self {
            Self::List(items) => items.iter().map(|it| 1 + it.depth()).max().unwrap_or(0),
            Self::Map(entries) => entries.iter().map(|(_, it)| 1 + it.depth()).max().unwrap_or(0),
            Self::Long(list) => 1 + list.depth,
            _ => 0,
        }
    }

    /// The natural JSON form: an entity is its id and a cell is `[x, y]`.
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Nil => json!(null),
            Self::Bool(flag) => json!(flag),
            Self::Int(number) => json!(number),
            Self::Number(number) => json!(number),
            Self::Text(text) => json!(text),
            Self::Entity(id) => json!(id),
            Self::Cell(cell) => json!(cell),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Long(_) => self.clone().expanded().to_json(),
            Self::Map(entries) => {
                entries.iter().map(|(key, value)| (Self::from(key.clone()).to_string(), value.to_json())).collect()
            }
        }
    }
}

impl From<Key> for Value {
    fn from(key: Key) -> Self {
        match key {
            Key::Int(number) => Self::Int(number),
            Key::Text(text) => Self::Text(text),
            Key::Entity(id) => Self::Entity(id),
            Key::Cell(cell) => Self::Cell(cell),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nil => write!(out, "nothing"),
            Self::Bool(flag) => write!(out, "{flag}"),
            Self::Int(number) => write!(out, "{number}"),
            Self::Number(number) => write!(out, "{}", show_number(*number)),
            Self::Text(text) => write!(out, "{text}"),
            Self::Entity(id) => write!(out, "{id}"),
            Self::Cell(cell) => write!(out, "{cell}"),
            Self::Long(_) => write!(out, "{}", self.clone().expanded()),
            Self::List(items) => write!(out, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Map(entries) => {
                let pairs: Vec<_> =
                    entries.iter().map(|(key, value)| format!("{}: {value}", Self::from(key.clone()))).collect();
                write!(out, "{{{}}}", pairs.join(", "))
            }
        }
    }
}

/// At most four decimals, and no trailing zeros.
pub fn show_number(number: f64) -> String {
    let text = format!("{number:.4}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        trimmed => trimmed.into(),
    }
}
