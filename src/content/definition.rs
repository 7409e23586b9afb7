use super::field::Field;
use super::stat::DeclaredModifier;
use super::{ActionSpec, Content, Message, Node, Origin, Problems, Table, Type, units};
use crate::world::{Cell, Fields, Name, Value};

/// The engine's own fields that one instance may change.
pub const PER_INSTANCE: [&str; 5] = ["name", "description", "tags", "look", "stats"];
/// The engine's own fields that only a definition has.
pub const PER_DEFINITION: [&str; 9] =
    ["extends", "abstract", "script", "params", "modifiers", "action", "every", "layer", "blocks"];
/// One more that an instance may change. It is the engine's only where the definition has no field of that name.
pub const FOOTPRINT: &str = "footprint";
const NOT_INHERITED: [&str; 4] = ["name", "abstract", "every", "extends"];

/// Anything that content defines and a fight can have instances of.
#[derive(Debug, Default)]
pub struct Definition {
    /// `pack.kind.id`.
    pub key: Name,
    pub pack: Name,
    pub id: Name,
    /// Its kind's ancestry, ending in its own kind.
    pub kinds: Vec<Name>,
    /// The ids of what it extends, ending in its own.
    pub lineage: Vec<Name>,
    pub origin: Origin,
    pub is_abstract: bool,
    /// Its kind's fields, then its own parameters.
    pub fields: Table<Field>,
    /// Each field as it was written, after inheritance.
    pub nodes: Table<Node>,
    /// The values of `fields` and of the per-instance fields.
    pub params: Fields,
    /// The `tags` among `params`.
    pub tags: Vec<Name>,
    /// From the project's root.
    pub script: Option<String>,
    pub modifiers: Vec<DeclaredModifier>,
    pub action: Option<ActionSpec>,
    /// The keys of the definitions that attach to `every` instance of its kind.
    pub automatic: Vec<Name>,
    /// The layer that it needs free to stand on a cell, as a mask.
    pub layer: u32,
    /// The layers that it blocks, its own included.
    pub blocks: u32,
}

impl Definition {
    pub fn kind(&self) -> &str {
        self.kinds.last().map_or("", |kind| kind)
    }

    pub fn is_kind(&self, kind: &str) -> bool {
        self.kinds.iter().any(|known| &**known == kind)
    }

    pub fn origin_of(&self, field: &str) -> &Origin {
        self.nodes.get(field).map_or(&self.origin, |node| &node.origin)
    }

    /// The width and height of an instance, if it covers more than one cell. `own` is what it writes for that.
    pub fn footprint(&self, own: Option<&Value>) -> Option<Cell> {
        let Some(Value::Cell(size)) = own.or_else(|| self.params.get(FOOTPRINT)) else { return None };
        (!self.fields.contains_key(FOOTPRINT) && *size != Cell::new(1, 1)).then_some(*size)
    }

    /// All that one instance may change.
    pub(super) fn instance_fields(&self) -> impl Iterator<Item = &str> {
        let footprint = (!self.fields.contains_key(FOOTPRINT)).then_some(FOOTPRINT);
        self.fields.keys().map(|it| &**it).chain(PER_INSTANCE).chain(footprint)
    }

    pub(super) fn has_instance_field(&self, name: &str) -> bool {
        self.fields.contains_key(name) || PER_INSTANCE.contains(&name) || name == FOOTPRINT
    }

    /// Every name that an instance answers to, apart from its tags.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        let qualified = [&*self.pack, self.kind()].map(|prefix| format!("{prefix}.{}", self.id).into());
        self.lineage.iter().chain(&self.kinds).chain([&self.key]).cloned().chain(qualified)
    }

    /// What is attached to an instance with these overrides when it is made, as references.
    pub fn grants(&self, overrides: &Fields) -> Vec<Value> {
        let automatic = self.automatic.iter().map(|key| Value::map([("is", Value::Text(key.clone()))]));
        let attached = self.fields.iter().filter(|(_, field)| field.attach);
        let named =
            attached.filter_map(|(name, _)| overrides.get(name).or(self.params.get(name))).flat_map(Value::items);
        automatic.chain(named.filter(|item| item.get("is").is_some()).cloned()).collect()
    }

    /// Its description, with each `{field}` replaced by that field's value.
    pub fn describe(&self, overrides: &Fields) -> Result<String, String> {
        Ok(self.fill_description(overrides)?)
    }

    /// A value of one of its fields, as a designer would write it. A duration is in rounds if it was written so.
    pub fn show_field(&self, name: &str, value: &Value) -> String {
        let is_in_rounds =
            || self.nodes.get(name).and_then(Node::scalar_text).is_some_and(|it| units::is_in_rounds(&it));
        match value.as_number() {
            Some(ticks) if is_in_rounds() => units::show_rounds(ticks),
            _ => self.fields.get(name).map_or_else(|| value.to_string(), |field| field.holds.show(value)),
        }
    }

    pub(super) fn fill_description(&self, overrides: &Fields) -> Result<String, Message> {
        let value = |name: &str| overrides.get(name).or(self.params.get(name));
        let mut pieces = value("description").and_then(Value::as_text).map_or("", |text| text).trim().split('{');
        let mut text = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').ok_or("the description lacks a `}`; close each `{`")?;
            if !self.fields.contains_key(name) {
                return Err(Message::unknown("field", name, self.fields.keys().map(|it| &**it)));
            }
            text += &self.show_field(name, value(name).unwrap_or(&Value::Nil));
            text += rest;
        }
        Ok(text)
    }

    /// Lays one body on it: its kind's defaults, an ancestor, its own or a patch.
    pub(super) fn add_layer(&mut self, body: &Node, is_own: bool, content: &Content, problems: &mut Problems) {
        let params = body.get("params").map_or(&[][..], |params| params.entries(problems));
        for entry in params {
            if PER_INSTANCE.contains(&&*entry.name) || PER_DEFINITION.contains(&&*entry.name) || &*entry.name == "is" {
                entry.origin.report(problems, format!("`{}` is one of Pell's own fields; rename this one", entry.name));
            } else if entry.value.is_null() && entry.name.contains(' ') {
                let help = "inside { }, put quotes around text that has a comma";
                entry.origin.report(problems, format!("`{}` has no value; {help}", entry.name));
                self.fields.insert(entry.name.clone(), Field::new(Type::Any));
            } else if self.fields.get(entry.name.trim_end_matches('+')).is_none_or(|field| field.yields) {
                let holds = entry.value.origin.check(problems, Type::infer(&entry.value, content));
                self.fields.insert(entry.name.clone(), Field::new(holds.unwrap_or(Type::Text)));
            }
        }
        for entry in body.entries(problems).iter().chain(params) {
            let name = entry.name.trim_end_matches('+');
            if !self.has_instance_field(name) && !PER_DEFINITION.contains(&name) {
                if !problems.has_enough() {
                    let known = self.instance_fields().chain(PER_DEFINITION);
                    entry.origin.report(problems, content.unknown_field(name, known));
                }
            } else if name == "tags" || name != &*entry.name {
                self.nodes.entry(name.into()).or_default().append(&entry.value);
            } else if name == "look" {
                super::Look::merge(self.nodes.entry(name.into()).or_default(), &entry.value);
            } else if name != "params" && (is_own || !NOT_INHERITED.contains(&name)) {
                self.nodes.entry(name.into()).or_default().merge(&entry.value);
            }
        }
    }

    /// The values of its fields. This needs every other definition's fields, to check references.
    pub(super) fn read_params(&self, content: &Content, problems: &mut Problems) -> Fields {
        let mut params = Fields::from([("name".into(), Value::text(&title(&self.id)))]);
        let missing = Node { origin: self.origin.clone(), ..Node::default() };
        for name in self.instance_fields() {
            let node = match (self.nodes.get(name), self.fields.get(name)) {
                (Some(node), _) => node,
                (None, Some(field)) if self.is_abstract && field.required => continue,
                (None, _) => &missing,
            };
            match content.read_field(self, name, node, problems) {
                Value::Nil => {}
                value => drop(params.insert(name.into(), value)),
            }
        }
        params
    }

    /// The path in `script`. It starts from the scripts of the pack where it was written, or else from the root.
    pub(super) fn read_script(&self, content: &Content, problems: &mut Problems) -> Option<String> {
        let node = self.nodes.get("script").filter(|node| !node.is_null())?;
        let folder = format!("scripts/{}/", node.origin.pack().unwrap_or(&self.pack));
        let written = node.origin.check(problems, node.text())?.trim().replace('\\', "/");
        let path = format!("{folder}{}", written.trim_start_matches("./"));
        if content.sources.files.contains_key(&path) {
            return Some(path);
        } else if content.sources.files.get(&written).is_some_and(|it| it.is_script() && content.has_pack_of(it)) {
            return Some(written);
        } else if problems.has_enough() {
            return None;
        }
        let scripts = || content.sources.files.keys().filter_map(|path| path.strip_prefix(&folder));
        let stem = |path: &str| path.rsplit('/').next().unwrap_or(path).trim_end_matches(".lua").to_lowercase();
        let nearest = scripts().find(|it| stem(it) == stem(&written)).or_else(|| super::suggest(&written, scripts()));
        let help = match nearest {
            _ if written.starts_with('/') || written.contains("..") => format!("a script must lie under {folder}"),
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => format!("create it under {folder}"),
        };
        node.origin.report(problems, format!("missing script `{written}`; {help}"));
        None
    }
}

/// Some scripts, such as Thai and Devanagari, cannot spell a word without combining marks.
pub(super) fn is_id_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || unicode_normalization::char::is_combining_mark(c)
}

/// `arming_sword` as `Arming Sword`.
pub fn title(id: &str) -> String {
    let capital = |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    id.split('_').map(capital).collect::<Vec<String>>().join(" ")
}
