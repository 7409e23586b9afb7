//! Applies a scenario's `with` field: to its actors, to its ruleset, and as patches to definitions.
//!
//! The result does not depend on the order of the settings, unless two of them give the very same value.

use std::sync::Arc;

use super::{Project, Scenario};
use crate::content::{Content, Data, Declaration, MapEntry, Message, Node, Problems, descend, take};
use crate::world::Name;

/// One setting, with its target worked out.
struct Change<'e> {
    subject: Subject<'e>,
    /// The keys and list indices that lead from the subject to the value.
    path: Vec<&'e str>,
    /// Whether it adds to a list, as in `H.equip+`.
    adds: bool,
    entry: &'e MapEntry,
}

#[derive(PartialEq)]
enum Subject<'e> {
    /// An actor or the ruleset, by its keys in the scenario.
    Instance(Vec<&'e str>),
    /// A definition, with the number of those that it extends.
    Definition(Name, usize),
    Stat(&'e str),
}

impl Change<'_> {
    /// Parents come before their children, and a whole field before its parts.
    fn rank(&self) -> (usize, usize, bool) {
        let ancestors = if let Subject::Definition(_, ancestors) = self.subject { ancestors } else { 0 };
        (ancestors, self.path.len(), self.adds)
    }

    /// Whether its value spells out the very thing that `other` sets.
    fn covers(&self, other: &Self) -> bool {
        let Some(rest) = other.path.strip_prefix(&self.path[..]) else { return false };
        let has_it = rest.iter().try_fold(&self.entry.value, |node, key| node.child(key)).is_some();
        self.subject == other.subject && !self.adds && !other.adds && has_it
    }
}

/// Drops each change that a later one covers, and sorts the rest so that none undoes another.
fn in_order(changes: Vec<Change>) -> Vec<Change> {
    let mut kept: Vec<Change> = Vec::new();
    for change in changes {
        kept.retain(|earlier| !change.covers(earlier));
        kept.push(change);
    }
    kept.sort_by_key(Change::rank);
    kept
}

impl Scenario {
    /// Its content, with the changes to definitions laid over it as patches.
    pub(super) fn patched(&self, project: &Project, base: Arc<Content>, problems: &mut Problems) -> Arc<Content> {
        let entries = self.node.get("with").map_or(&[][..], |with| with.entries(problems));
        let entries = entries.iter().filter(|entry| self.instance_of(entry).is_none());
        let changes = entries.filter_map(|entry| entry.origin.check(problems, self.change_to_content(entry, &base)));
        let changes = in_order(changes.collect());
        if changes.is_empty() {
            return base;
        }
        let (mut library, mut content) = (project.library.clone(), base.clone());
        for (index, change) in changes.iter().enumerate() {
            // A path into a field needs the field as the earlier changes have left it.
            if change.needs_its_field() && changes[..index].iter().any(|it| it.path[0] == change.path[0]) {
                let mut reported_later = Problems::default();
                content =
                    Arc::new(library.resolve_packs(base.packs.clone(), base.ruleset.clone(), &mut reported_later));
            }
            library.declarations.extend(change.as_patch(project, &content));
        }
        Arc::new(library.resolve_packs(base.packs.clone(), base.ruleset.clone(), problems))
    }

    /// Its fields, with the changes to its actors and its ruleset made.
    pub(super) fn varied(&self, content: &Content) -> Node {
        let entries = self.node.get("with").map_or(&[][..], Node::entries_or_none);
        let changes = entries.iter().filter_map(|entry| {
            let place = self.instance_of(entry)?;
            let is_stat = |name: &str| place[0] == "actors" && content.stats.contains_key(name);
            let path = match through_stats(parts(entry).skip(1).collect(), is_stat) {
                path if path.is_empty() && !matches!(entry.value.data, Data::Map(_)) => vec!["is"],
                path => path,
            };
            Some(Change { subject: Subject::Instance(place), path, adds: entry.name.ends_with('+'), entry })
        });
        let mut changes = in_order(changes.collect());
        // The other changes may start from the fields of the definition that this one names.
        changes.sort_by_key(|change| !(change.path.is_empty() || change.path == ["is"]));
        let mut node = self.node.clone();
        for change in &changes {
            if let Subject::Instance(place) = &change.subject {
                let kind = (place[0] == "ruleset").then_some("ruleset");
                change.apply(descend(&mut node, place, change.entry), kind, content);
            }
        }
        node
    }

    /// The keys under which the scenario has what an entry changes, unless that is a definition.
    fn instance_of<'e>(&self, entry: &'e MapEntry) -> Option<Vec<&'e str>> {
        let first = parts(entry).next()?;
        let is_label = self.node.get("actors").is_some_and(|actors| actors.get(first).is_some());
        is_label.then(|| vec!["actors", first]).or_else(|| (first == "ruleset").then(|| vec![first]))
    }

    fn change_to_content<'e>(&self, entry: &'e MapEntry, content: &Content) -> Result<Change<'e>, Message> {
        let (parts, adds): (Vec<_>, _) = (parts(entry).collect(), entry.name.ends_with('+'));
        if let ["stat", name, field] = parts[..] {
            return content.look_up_stat(name).map(|_| Change {
                subject: Subject::Stat(name),
                path: vec![field],
                adds,
                entry,
            });
        }
        let named = |length: usize| content.look_up(&parts[..length].join("."), None, None).map(|it| (it, length));
        let found = (2..parts.len().min(4)).rev().find_map(|length| named(length).ok());
        let (definition, length) = found.map_or_else(|| named(1), Ok).map_err(|error| {
            let labels = self.node.get("actors").map_or(&[][..], Node::entries_or_none).iter().map(|it| &*it.name);
            let ids = content.definitions.values().map(|it| &*it.id);
            if error.unknown_name.is_some() {
                Message::unknown("actor or definition", parts[0], labels.chain(ids))
            } else {
                error
            }
        })?;
        let is_stat = |name: &str| content.stats.contains_key(name) && !definition.fields.contains_key(name);
        let path = through_stats(parts[length..].iter().copied().skip_while(|it| *it == "params").collect(), is_stat);
        let subject = Subject::Definition(definition.key.clone(), definition.lineage.len());
        match path[..] {
            [] => Err(format!("this names no field; write `{}.FIELD`", entry.name).into()),
            ["tags", _, ..] => Err(format!("a setting can only add tags; write `{}.tags=NAME`", definition.id).into()),
            _ => Ok(Change { subject, path, adds, entry }),
        }
    }
}

impl Change<'_> {
    /// Whether it changes a part of a field that would otherwise be replaced whole.
    fn needs_its_field(&self) -> bool {
        self.path.len() > 1 && !["stats", "look", "tags"].contains(&self.path[0])
    }

    /// Writes the value under `node`, as it would be typed in a file.
    fn write(&self, node: &mut Node) {
        let Some((last, parents)) = self.path.split_last() else { return };
        let (parent, added) = (descend(node, parents, self.entry), format!("{last}+"));
        if self.adds {
            descend(parent, &[&added], self.entry).append(&self.entry.value);
        } else {
            take(parent, &added);
            *descend(parent, &[last], self.entry) = self.entry.value.clone();
        }
    }

    fn as_patch(&self, project: &Project, content: &Content) -> Option<Declaration> {
        let mut body = Node::default();
        let (heading, id) = match &self.subject {
            Subject::Instance(_) => return None,
            Subject::Stat(name) => {
                let is_it =
                    |it: &&Declaration| (&*it.heading, &*it.id) == ("stat", name) && content.packs.contains(&it.pack);
                ("stat", format!("{}.{name}", project.library.declarations.iter().find(is_it)?.pack))
            }
            Subject::Definition(key, _) => {
                let definition = content.definitions.get(key)?;
                if let Some(field) = definition.nodes.get(self.path[0]).filter(|_| self.needs_its_field()) {
                    *descend(&mut body, &self.path[..1], self.entry) = field.clone();
                }
                (definition.kind(), format!("{}.{}", definition.pack, definition.id))
            }
        };
        self.write(&mut body);
        let (pack, origin) = (content.packs.last().cloned().unwrap_or_default(), self.entry.origin.clone());
        Some(Declaration { pack, heading: heading.into(), heading_origin: origin.clone(), id: id.into(), origin, body })
    }

    /// Changes an actor or the ruleset, as the scenario has written it.
    fn apply(&self, instance: &mut Node, kind: Option<&str>, content: &Content) {
        let Some(&field) = self.path.first() else { return change_instance(instance, self.entry) };
        if self.needs_its_field() {
            let name = instance.get("is").unwrap_or(instance);
            let definition = name.scalar_text().and_then(|it| content.find(it.trim(), kind, name.origin.pack()).ok());
            let inherited = definition.and_then(|it| it.nodes.get(field));
            let mut whole = instance.get(field).or(inherited).cloned().unwrap_or_default();
            take(instance, &format!("{field}+")).inspect(|more| whole.append(more));
            *descend(instance, &[field], self.entry) = whole;
        }
        self.write(instance);
    }
}

/// A setting for a whole actor: either another definition, or some fields to merge with its own.
pub(super) fn change_instance(instance: &mut Node, entry: &MapEntry) {
    match &entry.value.data {
        Data::Map(fields) => fields.iter().for_each(|it| descend(instance, &[&it.name], it).merge(&it.value)),
        _ => *descend(instance, &["is"], entry) = entry.value.clone(),
    }
}

/// The parts of a target, between its dots.
fn parts(entry: &MapEntry) -> impl Iterator<Item = &str> {
    entry.name.trim_end_matches('+').split('.')
}

/// A stat may be named as if it were a field.
fn through_stats(path: Vec<&str>, is_stat: impl Fn(&str) -> bool) -> Vec<&str> {
    match path[..] {
        [name] if is_stat(name) => vec!["stats", name],
        _ => path,
    }
}
