//! The definitions of one kind with all that they inherit, as JSON or as a sheet that loads back the same.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value as Json, json};

use crate::content::{Content, Data, Definition, MapEntry, Node, Problems, Type, Unit, quantity};
use crate::import::sheet::{Holds, guarded, key_for};
use crate::import::to_json;
use crate::testing::transcript::flow;
use crate::world::{Name, Value};

const FORMAT: u64 = 1;
/// These come before a kind's own fields.
const FIRST: [&str; 3] = ["extends", "abstract", "name"];

pub struct Export<'c> {
    content: &'c Content,
    kind: &'c Name,
    definitions: Vec<&'c Definition>,
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    /// As in `25%` and `0.5s`.
    WithUnits,
    /// Fractions and ticks, as scripts have them.
    Bare,
}

impl<'c> Export<'c> {
    /// Of all the ruleset's packs, unless one is named.
    pub fn new(content: &'c Content, kind: &str, pack: Option<&str>) -> Result<Self, String> {
        let kind = content.kind(kind)?;
        if let Some(pack) = pack.filter(|pack| content.packs.iter().all(|it| **it != **pack)) {
            return Err(crate::content::unknown("pack of this ruleset", pack, content.packs.iter().map(|it| &**it)));
        }
        let is_wanted = |it: &&Definition| it.kind() == &**kind && pack.is_none_or(|pack| *it.pack == *pack);
        Ok(Self { content, kind, definitions: content.definitions.values().filter(is_wanted).collect() })
    }

    pub fn json(&self) -> Json {
        let object = |it: &&Definition| {
            let fields =
                self.fields_of(it, Numbers::Bare).into_iter().map(|(name, node)| (name.to_string(), to_json(&node)));
            let mut object: Json =
                fields.chain([("id".into(), json!(it.id)), ("pack".into(), json!(it.pack))]).collect();
            object.sort_all_objects();
            object
        };
        json!({"format": FORMAT, "kind": self.kind, "definitions": self.definitions.iter().map(object).collect::<Json>()})
    }

    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let rows: Vec<_> = self.definitions.iter().map(|it| self.row_of(it)).collect();
        let mut headers: IndexSet<&str> =
            ["id"].into_iter().chain(rows.iter().flat_map(|it| it.keys().map(|it| &**it))).collect();
        let field = |header: &str| header.split('.').next().unwrap_or_default().to_string();
        let own = self.content.kind_details.get(self.kind).into_iter().flat_map(|it| it.fields.keys().map(|it| &**it));
        let order: IndexSet<_> = ["id"].into_iter().chain(FIRST).chain(own).chain(headers.clone()).map(field).collect();
        headers.sort_by_cached_key(|it| (field(it) == "description", order.get_index_of(&field(it))));

        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(&headers)?;
        for row in &rows {
            writer.write_record(headers.iter().map(|header| row.get(*header).map_or("", String::as_str)))?;
        }
        let text = writer.into_inner().map_err(|error| error.into_error())?;
        // Without a byte-order mark, Excel takes the file for a local code page.
        Ok(if text.is_ascii() { text } else { ["\u{feff}".as_bytes(), &text].concat() })
    }

    /// A mapping gets a column for each of its keys, if they can be headers.
    fn row_of(&self, definition: &Definition) -> IndexMap<String, String> {
        let mut row = IndexMap::from([("id".into(), guarded(&self.name_of(definition, self.kind), Holds::Text))]);
        let can_head = |it: &MapEntry| {
            *key_for(&it.name) == *it.name
                && &*it.name != "is"
                && it.name.chars().all(|it| it.is_alphanumeric() || it == '_')
        };
        for (name, node) in self.fields_of(definition, Numbers::WithUnits) {
            let holds = |path: &[&str]| Holds::of(path, self.kind, self.content);
            match &node.data {
                Data::Map(entries) if !entries.is_empty() && entries.iter().all(can_head) => row.extend(
                    entries
                        .iter()
                        .map(|it| (format!("{name}.{}", it.name), cell(&it.value, holds(&[&name, &it.name])))),
                ),
                _ => drop(row.insert(name.to_string(), cell(&node, holds(&[&name])))),
            }
        }
        row
    }

    /// Its id or, if that would mean another definition, `pack.id`.
    fn name_of(&self, it: &Definition, kind: &str) -> String {
        let is_plain = self.content.look_up(&it.id, Some(kind), None).is_ok_and(|found| found.key == it.key);
        if is_plain { it.id.to_string() } else { format!("{}.{}", it.pack, it.id) }
    }

    /// Each written so that it means the same in any pack.
    fn fields_of(&self, definition: &Definition, numbers: Numbers) -> IndexMap<Name, Node> {
        let own = |name: &Name| self.content.kind_details.get(self.kind).and_then(|it| it.fields.get(name));
        let (mut fields, mut params) = (IndexMap::new(), Vec::new());
        for (name, node) in [("name".into(), Node::default())].into_iter().chain(definition.nodes.clone()) {
            let value = definition.params.get(&name).unwrap_or(&Value::Nil);
            let data = match (&*name, definition.fields.get(&name)) {
                ("name" | "description", _) => value.as_text().map_or(Data::Null, |it| Data::Text(it.trim().into())),
                ("tags" | "look", _) if !node.is_null() => plain(value),
                ("script", _) => definition.script.as_deref().map_or(Data::Null, |it| Data::Text(it.into())),
                ("abstract", _) => Data::Bool(definition.is_abstract),
                ("extends", _) => self.resolved(&Type::Reference(self.kind.clone()), &node, numbers),
                ("stats", _) => self.stats(&node, numbers),
                (_, Some(field)) => self.resolved(&field.holds, &node, numbers),
                (_, None) => own_field(&name, &node),
            };
            let node = Node { data, ..node };
            match definition.fields.get(&name) {
                Some(field) if own(&name).is_none_or(|it| it.yields && !field.yields) => {
                    params.push(MapEntry { name, origin: node.origin.clone(), value: node });
                }
                _ => drop(fields.insert(name, node)),
            }
        }
        fields.extend(
            (!params.is_empty()).then(|| ("params".into(), Node { data: Data::map(params), ..Node::default() })),
        );
        fields
    }

    fn stats(&self, node: &Node, numbers: Numbers) -> Data {
        let unit = |name: &Name| self.content.stats.get(name).map_or(Type::Any, |it| Type::Number(it.unit));
        with_values(node, |it| self.resolved(&unit(&it.name), &it.value, numbers))
    }

    fn resolved(&self, holds: &Type, node: &Node, numbers: Numbers) -> Data {
        let within = |inner: &Type, it: &Node| Node { data: self.resolved(inner, it, numbers), ..Node::default() };
        let value = || self.content.read_value(holds, node, &mut Problems::default());
        match (holds, &node.data) {
            (_, Data::Null) => Data::Null,
            (Type::List(inner), _) => Data::list(node.items().iter().map(|it| within(inner, it))),
            (Type::Any, Data::List(items)) => Data::list(items.iter().map(|it| within(holds, it))),
            (Type::Map(inner) | Type::MapByTag(inner), _) => {
                with_values(node, |it| self.resolved(inner, &it.value, numbers))
            }
            (Type::Any, Data::Map(_)) => with_values(node, |it| self.resolved(holds, &it.value, numbers)),
            (Type::Any, _) => self.resolved(&Type::infer(node, self.content).unwrap_or(Type::Text), node, numbers),
            (Type::Reference(kind), _) => self.reference(kind, node, numbers).unwrap_or(node.data.clone()),
            (Type::Dice, _) => Data::Text(holds.show(&value()).into()),
            (Type::Number(unit @ (Unit::Percent | Unit::Duration)), _) if numbers == Numbers::WithUnits => {
                // The usual form may be rounded, and would turn rounds into seconds.
                let (shown, written) = (holds.show(&value()), node.scalar_text().unwrap_or_default());
                let is_exact = quantity(&shown).ok() == value().as_number().map(|it| (it, *unit));
                Data::Text(if is_exact && !written.to_lowercase().contains("round") { shown.into() } else { written })
            }
            _ => plain(&value()),
        }
    }

    fn reference(&self, kind: &str, node: &Node, numbers: Numbers) -> Option<Data> {
        let name = node.get("is").unwrap_or(node);
        let definition = self.content.look_up(name.scalar_text()?.trim(), Some(kind), name.origin.pack()).ok()?;
        let name = Data::Text(self.name_of(definition, kind).into());
        let field = |it: &MapEntry| match (&*it.name, definition.fields.get(it.name.trim_end_matches('+'))) {
            ("is", _) => name.clone(),
            ("stats", _) => self.stats(&it.value, numbers),
            (_, Some(field)) => self.resolved(&field.holds, &it.value, numbers),
            (_, None) => it.value.data.clone(),
        };
        Some(if node.get("is").is_some() { with_values(node, field) } else { name })
    }
}

/// A part of `action`, `modifiers` or another of Pell's own fields, in one form however it was written.
fn own_field(name: &str, node: &Node) -> Data {
    match (name, &node.data) {
        (_, Data::Null) => Data::Null,
        ("action", _) => with_values(node, |it| match &*it.name {
            "takes" | "key" => Data::list(it.value.items().iter().cloned()),
            _ => it.value.boolean().map_or(Data::Null, Data::Bool),
        }),
        ("every" | "blocks", _) => Data::list(node.items().iter().cloned()),
        (_, Data::Map(_)) => with_values(node, |it| own_field("", &it.value)),
        (_, Data::List(items)) => Data::list(items.iter().map(|it| Node { data: own_field("", it), ..it.clone() })),
        _ => match node.quantity() {
            Ok((number, Unit::Plain)) => plain(&Value::number(number)),
            _ => node.data.clone(),
        },
    }
}

fn with_values(node: &Node, value: impl Fn(&MapEntry) -> Data) -> Data {
    let entry = |it: &MapEntry| MapEntry { value: Node { data: value(it), ..Node::default() }, ..it.clone() };
    if node.is_null() { Data::Null } else { Data::map(node.entries_or_none().iter().map(entry)) }
}

/// With each cell as its two numbers.
fn plain(value: &Value) -> Data {
    let node = |data| Node { data, ..Node::default() };
    match value {
        Value::Cell(cell) => Data::list([cell.x, cell.y].map(|it| node(Data::Int(it.into())))),
        Value::Map(_) => {
            let entry = |(name, it): (&Name, &Value)| MapEntry {
                name: name.clone(),
                origin: Default::default(),
                value: node(plain(it)),
            };
            Data::map(value.fields().map(entry))
        }
        other => Node::from(other).data,
    }
}

fn cell(node: &Node, holds: Holds) -> String {
    let written = flow(node);
    match &node.data {
        // A spreadsheet does no harm to a percentage, and leaves other units alone unless there is a sign.
        Data::Text(text) if holds != Holds::Text && quantity(text).is_ok_and(|it| it.1 != Unit::Duration) => {
            text.to_string()
        }
        Data::Text(text) => guarded(text, holds),
        Data::List(_) if holds == Holds::List && written[1..].starts_with(char::is_alphabetic) => {
            let bare = &written[1..written.len() - 1];
            if guarded(bare, holds) == bare { bare.into() } else { written }
        }
        _ => written,
    }
}
