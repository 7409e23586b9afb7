use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{File, Message, Problem, Problems, unknown, yaml};
use crate::world::{Name, Value, show_number};

/// Where a node was written. One that a script made has no file.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub file: Option<Arc<File>>,
    ordinal: u32,
    pub spot: Option<Arc<Spot>>,
}

/// A place in a file that is not YAML, such as a sheet or a map.
#[derive(Debug)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
    /// What its own editor calls it, as in `row 5, column C (damage)`.
    pub caption: String,
    /// In a sheet: the column's header, and how many keys that stands for.
    pub header: Option<(Name, usize)>,
}

/// A YAML value that knows where it came from, through any amount of inheritance. Copies share their parts.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub origin: Origin,
    pub data: Data,
}

#[derive(Clone, Debug, Default)]
pub enum Data {
    #[default]
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(Name),
    List(Arc<Vec<Node>>),
    Map(Arc<Vec<MapEntry>>),
    /// An entity or a cell, from a script.
    Opaque(Value),
}

#[derive(Clone, Debug)]
pub struct MapEntry {
    pub name: Name,
    /// Of the key.
    pub origin: Origin,
    pub value: Node,
}

impl Data {
    pub fn list(items: impl IntoIterator<Item = Node>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    pub fn map(entries: impl IntoIterator<Item = MapEntry>) -> Self {
        Self::Map(Arc::new(entries.into_iter().collect()))
    }
}

impl Origin {
    pub(super) fn new(file: Arc<File>, ordinal: u32) -> Self {
        Self { file: Some(file), ordinal, spot: None }
    }

    #[cfg(feature = "import")]
    pub fn at(file: &Arc<File>, spot: Spot) -> Self {
        Self { file: Some(file.clone()), ordinal: 0, spot: Some(Arc::new(spot)) }
    }

    /// Whether it is read earlier than another node of the same file.
    pub fn is_before(&self, other: &Self) -> bool {
        self.ordinal < other.ordinal
    }

    pub fn pack(&self) -> Option<&str> {
        self.file.as_ref()?.pack()
    }

    pub fn problem(&self, message: impl Into<Message>) -> Problem {
        let Some(file) = &self.file else { return Problem::new(message) };
        if let Some(Spot { line, column, caption, .. }) = self.spot.as_deref() {
            let problem = Problem::at(file, *line, Some(*column), message);
            return Problem { message: format!("{caption}: {}", problem.message), ..problem };
        }
        let (line, column) = yaml::locate(file, self.ordinal).unwrap_or((1, 1));
        Problem::at(file, line, Some(column), message)
    }

    pub fn report(&self, problems: &mut Problems, message: impl Into<Message>) {
        if !problems.has_enough() {
            problems.push(self.problem(message));
            problems.bytes_reread += self.file.as_ref().map_or(0, |file| file.text.len());
        }
    }

    /// Unwraps a result, or reports its error here.
    pub fn check<T>(&self, problems: &mut Problems, result: Result<T, impl Into<Message>>) -> Option<T> {
        result.map_err(|message| self.report(problems, message)).ok()
    }

    /// As in `content/core/pack.yaml:12`.
    pub fn describe(&self) -> String {
        self.problem("").location.map(|at| format!("{}:{}", at.file, at.line)).unwrap_or_default()
    }
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null)
    }

    /// The items of a list; a lone value counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.data {
            Data::Null => &[],
            Data::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The number of values in it, itself included.
    pub fn size(&self) -> usize {
        1 + match &self.data {
            Data::List(items) => items.iter().map(Self::size).sum(),
            _ => self.entries_or_none().iter().map(|entry| entry.value.size()).sum::<usize>(),
        }
    }

    pub fn entries_or_none(&self) -> &[MapEntry] {
        if let Data::Map(entries) = &self.data { entries } else { &[] }
    }

    pub fn entries(&self, problems: &mut Problems) -> &[MapEntry] {
        if !matches!(&self.data, Data::Map(_)) && !self.items().is_empty() {
            self.origin.report(problems, self.expected("`name: value` pairs"));
        }
        self.entries_or_none()
    }

    /// Reports every key that is not one of `known`.
    pub fn allow_only(&self, known: &[&str], problems: &mut Problems) {
        for entry in self.entries(problems).iter().filter(|entry| !known.contains(&&*entry.name)) {
            entry.origin.report(problems, unknown("field", &entry.name, known.iter().copied()));
        }
    }

    /// A field that is present and not null.
    pub fn get(&self, name: &str) -> Option<&Node> {
        let entry = self.entries_or_none().iter().find(|entry| &*entry.name == name);
        entry.map(|entry| &entry.value).filter(|value| !value.is_null())
    }

    /// A field of a mapping, or an item of a list by its index.
    pub fn child(&self, key: &str) -> Option<&Node> {
        if let Data::List(items) = &self.data { items.get(key.parse::<usize>().ok()?) } else { self.get(key) }
    }

    /// Reads a field, if it is there, and reports an error at it.
    pub fn read<T, E: Into<Message>>(
        &self,
        name: &str,
        problems: &mut Problems,
        read: impl Fn(&Node) -> Result<T, E>,
    ) -> Option<T> {
        let node = self.get(name)?;
        node.origin.check(problems, read(node))
    }

    /// Reads each item of a list field, and reports each error at its item.
    pub fn read_all<T>(
        &self,
        name: &str,
        problems: &mut Problems,
        read: impl Fn(&Node) -> Result<T, String>,
    ) -> Vec<T> {
        let items = self.get(name).map_or(&[][..], Node::items);
        items.iter().filter_map(|item| item.origin.check(problems, read(item))).collect()
    }

    pub fn scalar_text(&self) -> Option<Name> {
        match &self.data {
            Data::Text(text) => Some(text.clone()),
            Data::Bool(flag) => Some(flag.to_string().into()),
            Data::Int(number) => Some(number.to_string().into()),
            Data::Float(number) => Some(number.to_string().into()),
            _ => None,
        }
    }

    pub fn text(&self) -> Result<Name, String> {
        self.scalar_text().ok_or_else(|| self.expected("text"))
    }

    pub fn boolean(&self) -> Result<bool, String> {
        match self.scalar_text().unwrap_or_default().trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.expected("`true` or `false`")),
        }
    }

    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, String> {
        let text = self.text()?;
        let found = choices.iter().find(|(name, _)| **name == *text.trim()).map(|(_, choice)| *choice);
        found.ok_or_else(|| unknown(what, &text, choices.iter().map(|(name, _)| *name)))
    }

    pub fn expected(&self, what: &str) -> String {
        let found = match &self.data {
            Data::Null => return format!("expected {what}, found nothing; a value that starts with # needs quotes"),
            Data::List(_) => "a list".into(),
            Data::Map(_) => "`name: value` pairs".into(),
            Data::Float(number) => format!("`{}`", show_number(*number)),
            Data::Opaque(value) => format!("`{value}`"),
            _ => format!("`{}`", self.scalar_text().unwrap_or_default()),
        };
        format!("expected {what}, found {found}")
    }

    /// Lays `over` on this node. Mappings merge key by key, unless `over` names another definition with `is`;
    /// anything else replaces.
    pub fn merge(&mut self, over: &Node) {
        match (&mut self.data, &over.data) {
            (Data::Map(entries), Data::Map(more)) if over.get("is").is_none() => {
                let places: FxHashMap<Name, usize> = entries.iter().map(|it| it.name.clone()).zip(0..).collect();
                let entries = Arc::make_mut(entries);
                for entry in more.iter() {
                    match places.get(&entry.name) {
                        Some(place) => entries[*place].value.merge(&entry.value),
                        None => entries.push(entry.clone()),
                    }
                }
            }
            _ => *self = over.clone(),
        }
    }

    pub fn append(&mut self, more: &Node) {
        let data = Data::list(self.items().iter().chain(more.items()).cloned());
        *self = Node { origin: more.origin.clone(), data };
    }
}

impl From<&Value> for Node {
    fn from(value: &Value) -> Self {
        let data = match value {
            Value::Nil => Data::Null,
            Value::Bool(flag) => Data::Bool(*flag),
            Value::Int(number) => Data::Int((*number).into()),
            Value::Number(number) => Data::Float(*number),
            Value::Text(text) => Data::Text(text.clone()),
            Value::List(items) => Data::list(items.iter().map(Self::from)),
            Value::Long(list) => Data::list(list.items.iter().map(Self::from)),
            Value::Map(entries) if value.fields().count() == entries.len() => {
                let entry = |(name, value): (&Name, &Value)| MapEntry {
                    name: name.clone(),
                    origin: Origin::default(),
                    value: value.into(),
                };
                Data::map(value.fields().map(entry))
            }
            Value::Map(_) | Value::Entity(_) | Value::Cell(_) => Data::Opaque(value.clone()),
        };
        Self { origin: Origin::default(), data }
    }
}
