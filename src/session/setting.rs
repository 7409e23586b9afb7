//! Changes to an actor or a definition that hold for one scenario: its `with` field, and `--set`.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Error, Project, Scenario};
use crate::content::{self, Content, Data, Declaration, Entry, File, Node, Problems, unknown};

/// The scenario's own fields that a setting may name. `packs` is added to, and the others are replaced.
const OF_THE_SCENARIO: [&str; 5] = ["ruleset", "packs", "map", "dice", "chance"];

/// `TARGET=VALUE`, where the value is YAML.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub target: String,
    pub value: String,
}

impl Setting {
    /// What its messages give in place of a file.
    pub const SOURCE: &str = "(setting)";

    /// A line for each of its targets. A `+` joins two, unless it ends the last and so means to add to a list.
    fn as_yaml(&self) -> String {
        let (targets, adds) = self.target.strip_suffix('+').map_or((&*self.target, ""), |targets| (targets, "+"));
        targets.split('+').map(|target| format!("{}{adds}: {}\n", target.trim(), self.value)).collect()
    }
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=').map(|(target, value)| (target.trim(), value.trim()));
        let (target, value) = (parts.filter(|(target, value)| !target.is_empty() && !value.is_empty()))
            .ok_or("write it as TARGET=VALUE, where the target is an actor's label or an id, a dot and a field")?;
        Ok(Self { target: target.into(), value: value.into() })
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.target, self.value)
    }
}

impl Scenario {
    /// The same scenario with more under `with`.
    pub(crate) fn with(mut self, settings: &[Setting]) -> Result<Self, Error> {
        let mut problems = Problems::default();
        for setting in settings {
            let file = Arc::new(File::new(Setting::SOURCE, &setting.as_yaml()));
            let documents = content::parse(&file, &mut problems).unwrap_or_default();
            for entry in documents.iter().flat_map(Node::entries_or_none) {
                if &*entry.name == "packs" {
                    descend(&mut self.node, &["packs"], entry).append(&entry.value);
                } else if OF_THE_SCENARIO.contains(&&*entry.name) {
                    *descend(&mut self.node, &[&entry.name], entry) = entry.value.clone();
                } else {
                    *descend(&mut self.node, &["with", &entry.name], entry) = entry.value.clone();
                }
            }
            self.settings.push(setting.clone());
        }
        if problems.has_errors() { Err(problems.into()) } else { Ok(self) }
    }

    /// Its content, with the changes to definitions laid over it as patches.
    pub(super) fn patched(&self, project: &Project, base: Arc<Content>, problems: &mut Problems) -> Arc<Content> {
        let entries = self.node.get("with").map_or(&[][..], |with| with.entries(problems));
        let patch = |entry: &Entry| entry.origin.check(problems, self.patch(entry, project, &base));
        let patches: Vec<_> =
            entries.iter().filter(|entry| self.instance_of(entry).is_none()).filter_map(patch).collect();
        if patches.is_empty() {
            return base;
        }
        let mut library = project.library.clone();
        library.declarations.extend(patches);
        Arc::new(library.resolve_packs(base.packs.clone(), base.ruleset.clone(), problems))
    }

    /// Its fields, with the changes to its actors and its ruleset made.
    pub(super) fn varied(&self, content: &Content) -> Node {
        let mut node = self.node.clone();
        for entry in self.node.get("with").map_or(&[][..], Node::entries_or_none) {
            let Some(place) = self.instance_of(entry) else { continue };
            let (instance, path) = (descend(&mut node, &place, entry), entry.name.split('.').skip(1));
            let path = through_stats(path.collect(), |name| place[0] == "actors" && content.stats.contains_key(name));
            match &entry.value.data {
                _ if !path.is_empty() => *descend(instance, &path, entry) = entry.value.clone(),
                Data::Map(fields) => {
                    fields.iter().for_each(|field| descend(instance, &[&field.name], field).merge(&field.value))
                }
                _ => *descend(instance, &["is"], entry) = entry.value.clone(),
            }
        }
        node
    }

    /// The keys under which the scenario has what an entry changes, unless that is a definition.
    fn instance_of<'e>(&self, entry: &'e Entry) -> Option<Vec<&'e str>> {
        let first = entry.name.split('.').next()?;
        let is_label = self.node.get("actors").is_some_and(|actors| actors.get(first).is_some());
        is_label.then(|| vec!["actors", first]).or_else(|| (first == "ruleset").then(|| vec![first]))
    }

    fn patch(&self, entry: &Entry, project: &Project, content: &Content) -> Result<Declaration, String> {
        let parts: Vec<&str> = entry.name.split('.').collect();
        let mut body = Node::default();
        let (heading, id) = if let ["stat", name, field] = parts[..] {
            content.stat(name)?;
            *descend(&mut body, &[field], entry) = entry.value.clone();
            let is_it =
                |it: &&Declaration| (&*it.heading, &*it.id) == ("stat", name) && content.packs.contains(&it.pack);
            let pack = project.library.declarations.iter().find(is_it).map_or("", |it| &it.pack);
            ("stat", format!("{pack}.{name}"))
        } else {
            let named = |length: usize| content.find(&parts[..length].join("."), None, None).map(|it| (it, length));
            let found = (2..parts.len().min(4)).rev().find_map(|length| named(length).ok());
            let (definition, length) = found.map_or_else(|| named(1), Ok).map_err(|error| {
                let labels = self.node.get("actors").map_or(&[][..], Node::entries_or_none).iter().map(|it| &*it.name);
                let ids = content.definitions.values().map(|it| &*it.id);
                if error.starts_with("unknown") {
                    unknown("actor or definition", parts[0], labels.chain(ids))
                } else {
                    error
                }
            })?;
            let is_stat = |name: &str| content.stats.contains_key(name) && !definition.fields.contains_key(name);
            let path =
                through_stats(parts[length..].iter().copied().skip_while(|it| *it == "params").collect(), is_stat);
            let field = path.first().ok_or_else(|| format!("this names no field; write `{}.FIELD`", entry.name))?;
            // Starting from what is there lets a path lead into a list.
            *descend(&mut body, &[field], entry) = definition.nodes.get(*field).cloned().unwrap_or_default();
            *descend(&mut body, &path, entry) = entry.value.clone();
            (definition.kind(), format!("{}.{}", definition.pack, definition.id))
        };
        let (pack, origin) = (content.packs.last().cloned().unwrap_or_default(), entry.origin.clone());
        Ok(Declaration { pack, heading: heading.into(), heading_origin: origin.clone(), id: id.into(), origin, body })
    }
}

/// A stat may be named as if it were a field.
fn through_stats(path: Vec<&str>, is_stat: impl Fn(&str) -> bool) -> Vec<&str> {
    match path[..] {
        [name] if is_stat(name) => vec!["stats", name],
        _ => path,
    }
}

/// The node at the end of some keys and indices, which is made if need be. An id on the way becomes `{is: id}`.
fn descend<'n>(node: &'n mut Node, path: &[&str], blame: &Entry) -> &'n mut Node {
    let Some((key, rest)) = path.split_first() else { return node };
    let entry = |name: &str, value| Entry { name: name.into(), origin: blame.origin.clone(), value };
    let index = key.parse::<usize>().ok().filter(|index| *index < node.items().len());
    node.data = match (std::mem::take(&mut node.data), index) {
        (Data::List(items), Some(_)) => Data::List(items),
        (data, Some(_)) => Data::list([Node { origin: node.origin.clone(), data }]),
        (Data::Map(entries), None) => Data::Map(entries),
        (Data::Null, None) => Data::map([]),
        (data, None) => Data::map([entry("is", Node { origin: node.origin.clone(), data })]),
    };
    if node.origin.file.is_none() {
        node.origin = blame.origin.clone();
    }
    let child = match (&mut node.data, index) {
        (Data::List(items), Some(index)) => &mut Arc::make_mut(items)[index],
        (Data::Map(entries), _) => {
            let entries = Arc::make_mut(entries);
            let found = entries.iter().position(|it| *it.name == **key);
            entries.extend(found.is_none().then(|| entry(key, Node::default())));
            let last = entries.len() - 1;
            &mut entries[found.unwrap_or(last)].value
        }
        _ => unreachable!("it has just been made a list or a mapping"),
    };
    descend(child, rest, blame)
}
