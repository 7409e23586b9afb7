//! Gives a library's declarations their meaning under one ruleset.

use rustc_hash::FxHashMap;

use super::definition::{PER_DEFINITION, PER_INSTANCE};
use super::field::Field;
use super::library::{Declaration, ENGINE_PACK};
use super::stat::DeclaredModifier;
use super::{ActionSpec, Content, Definition, Event, Library, Message, Node, Problems, Stat, Table, cycle};
use crate::world::{Fields, Name, Value};

/// Headings whose ids are shared by all packs of a ruleset, and which have no instances.
const SCHEMA: [&str; 3] = ["kind", "stat", "event"];

/// Inheritance copies values, as an alias does. All definitions together may hold this many, and so many more each.
const MAX_VALUES: (usize, usize) = (1_000_000, 200);

/// A declaration, and then each patch of it in pack order.
struct Patched<'a> {
    first: &'a Declaration,
    bodies: Vec<&'a Node>,
}

impl Patched<'_> {
    fn merged(&self) -> Node {
        let mut merged = self.first.body.clone();
        self.bodies.iter().skip(1).filter(|body| !body.is_null()).for_each(|body| merged.merge(body));
        merged
    }

    fn last(&self, field: &str) -> Option<&Node> {
        self.bodies.iter().rev().find_map(|body| body.get(field))
    }
}

#[derive(Default)]
pub struct Kind {
    pub description: Name,
    pub fields: Table<Field>,
    defaults: Vec<Node>,
}

impl Library {
    /// The content of a ruleset, with any `extra` packs laid over it. An error means that no such ruleset exists.
    pub fn resolve(&self, ruleset: &str, extra: &[Name], problems: &mut Problems) -> Result<Content, String> {
        let ruleset = self.ruleset(ruleset)?;
        let packs = self.packs_of(ruleset, extra, problems);
        Ok(self.resolve_packs(packs, key(&ruleset.pack, "ruleset", &ruleset.id), problems))
    }

    pub fn resolve_packs(&self, packs: Vec<Name>, ruleset: Name, problems: &mut Problems) -> Content {
        problems.extend(self.problems(Some(&packs)));
        let visible = packs.iter().map(|pack| (pack.clone(), self.with_requirements([pack]))).collect();
        let mut content = Content { sources: self.sources.clone(), packs, ruleset, visible, ..Content::default() };
        content.declared_tags = self.tags.clone();
        content.declared_tags.retain(|pack, _| content.packs.contains(pack));
        let (declared, replaced) = self.gather(&content.packs, problems);
        let under = |heading: &'static str| declared.values().filter(move |it| &*it.first.heading == heading);

        let kinds = content
            .read_kinds(under("kind").map(|it| (it.first.id.clone(), (it.first, it.merged()))).collect(), problems);
        let stat_names: Vec<&str> = under("stat").map(|it| &*it.first.id).collect();
        let stat =
            |it: &Patched| Stat::read(&it.first.id, &it.merged(), &it.first.origin, &stat_names, &content, problems);
        content.stats = under("stat").map(|it| it.first.id.clone()).zip(under("stat").map(stat)).collect();
        content.events = under("event").map(|it| (it.first.id.clone(), Event::read(&it.merged(), problems))).collect();
        content.give_way(&replaced, problems);
        content.declare(self, &declared, problems);
        content.inherit(&declared, &kinds, problems);
        content.kind_details = kinds;
        content.read_definitions(problems);
        content.check_cycles(problems);
        content
    }

    /// Also gives the declarations that have yielded to those of a later pack.
    fn gather(&self, packs: &[Name], problems: &mut Problems) -> (Table<Patched<'_>>, Vec<&Declaration>) {
        let in_order = || packs.iter().flat_map(|pack| self.declarations.iter().filter(move |it| it.pack == *pack));
        let key_of = |it: &Declaration, pack: &str, id: &str| {
            key(if SCHEMA.contains(&&*it.heading) { "" } else { pack }, &it.heading, id)
        };
        let (mut declared, mut replaced) = (Table::<Patched>::default(), Vec::new());
        for it in in_order().filter(|it| !it.id.contains('.')) {
            let key = key_of(it, &it.pack, &it.id);
            if problems.has_enough() && declared.contains_key(&key) {
                continue;
            } else if it.id.is_empty() || !it.id.chars().all(super::definition::is_id_char) {
                let message = format!("`{}` cannot be an id; use letters, digits and underscores", it.id);
                it.origin.report(problems, message);
            } else if let Some(Patched { first, .. }) = declared.get(&key) {
                if first.yields_to(it) {
                    replaced
                        .extend(declared.insert(key, Patched { first: it, bodies: vec![&it.body] }).map(|it| it.first));
                    continue;
                } else if it.yields_to(first) {
                    replaced.push(it);
                    continue;
                }
                let (id, place, pack) = (&it.id, first.origin.describe(), &first.pack);
                problems.bytes_reread += first.origin.file.as_ref().map_or(0, |file| file.text.len());
                let help = format!("rename this one, or call it `{pack}.{id}` to change the other");
                it.origin.report(problems, format!("the {} `{id}` is already defined at {place}; {help}", it.heading));
            } else {
                declared.insert(key, Patched { first: it, bodies: vec![&it.body] });
            }
        }
        // The definitions of a kind go with it.
        for kind in replaced.iter().filter(|it| &*it.heading == "kind") {
            declared.retain(|_, it| (&it.first.heading, &it.first.pack) != (&kind.id, &kind.pack));
        }
        for (it, (pack, id)) in in_order().filter_map(|it| Some((it, it.id.split_once('.')?))) {
            match declared.get_mut(&key_of(it, pack, id)) {
                Some(patched) if *patched.first.pack == *pack => patched.bodies.push(&it.body),
                // One overlay may patch several packs, of which a ruleset loads only some.
                _ if self.packs.contains_key(pack) && !packs.iter().any(|loaded| **loaded == *pack) => {}
                _ if problems.has_enough() => {}
                _ => {
                    let siblings = declared.values().map(|it| it.first).filter(|first| first.heading == it.heading);
                    let names: Vec<_> = siblings.map(|first| format!("{}.{}", first.pack, first.id)).collect();
                    it.origin.report(problems, Message::unknown(&it.heading, &it.id, names.iter().map(String::as_str)));
                }
            }
        }
        (declared, replaced)
    }
}

impl Declaration {
    fn yields_to(&self, other: &Self) -> bool {
        self.pack != other.pack && self.body.get("yields").is_some_and(|it| it.boolean() == Ok(true))
    }
}

impl Content {
    /// An event that yields calls no handler which another event also calls, and none at all once it is replaced.
    fn give_way(&mut self, replaced: &[&Declaration], problems: &mut Problems) {
        for it in replaced.iter().filter(|it| &*it.heading == "event") {
            self.silenced_events.insert(format!("{}.{}", it.pack, it.id).into(), Event::read(&it.body, problems));
        }
        let others = self.events.values().filter(|it| !it.yields).flat_map(|it| &it.heard_by);
        let taken: Vec<_> = others.map(|(_, handler)| handler.clone()).collect();
        for event in self.events.values_mut().filter(|it| it.yields) {
            event.heard_by.retain(|(_, handler)| !taken.contains(handler));
        }
    }

    pub(super) fn kind_named(&self, node: &Node) -> Result<Name, Message> {
        self.kind(&node.text()?).cloned()
    }

    fn read_kinds(&mut self, bodies: Table<(&Declaration, Node)>, problems: &mut Problems) -> Table<Kind> {
        self.kinds = bodies.keys().map(|id| (id.clone(), Vec::new())).collect();
        let parent = |(id, (_, body)): (&Name, &(_, Node))| {
            body.allow_only(&["description", "extends", "fields", "defaults", "yields"], problems);
            Some((
                id.clone(),
                (body.read("extends", problems, |node| self.kind_named(node))?, body.get("extends")?.clone()),
            ))
        };
        let parents = bodies.iter().filter_map(parent).collect();
        self.kinds = ancestries(bodies.keys(), parents, problems);

        let names: Vec<&str> = bodies.keys().map(|it| &**it).collect();
        let mut kinds = Table::<Kind>::default();
        for (id, ancestry) in &self.kinds {
            let kind = kinds.entry(id.clone()).or_default();
            for (_, body) in ancestry.iter().filter_map(|ancestor| bodies.get(ancestor)) {
                kind.description = body.read("description", problems, Node::text).unwrap_or(kind.description.clone());
                kind.defaults.extend(body.get("defaults").cloned());
                for entry in body.get("fields").map_or(&[][..], |fields| fields.entries(problems)) {
                    if PER_INSTANCE.contains(&&*entry.name) || PER_DEFINITION.contains(&&*entry.name) {
                        entry.origin.report(problems, format!("every kind has `{}`; rename this field", entry.name));
                    }
                    kind.fields.insert(entry.name.clone(), Field::read(&entry.value, &names, problems));
                }
            }
        }
        kinds
    }

    /// Makes every definition findable by name, before any is read.
    fn declare(&mut self, library: &Library, declared: &Table<Patched>, problems: &mut Problems) {
        for (key, patched) in declared.iter().filter(|(_, it)| !SCHEMA.contains(&&*it.first.heading)) {
            let Declaration { pack, heading, id, origin, heading_origin, .. } = patched.first.clone();
            let Some(kinds) = self.kinds.get(&heading).cloned() else {
                if problems.has_enough() {
                    continue;
                }
                let known = self.kinds.keys().map(|it| &**it).chain(SCHEMA).chain(["pack"]);
                let elsewhere = library.declarations.iter().find(|it| &*it.heading == "kind" && it.id == heading);
                let help = elsewhere.map(|it| format!("the kind `{heading}` is in the pack `{0}`; write `pack: {{{pack}: {{requires: [{0}]}}}}` in content/{pack}/pack.yaml", it.pack));
                heading_origin
                    .report(problems, help.map_or_else(|| Message::unknown("kind", &heading, known), Message::from));
                continue;
            };
            self.by_id.entry(id.clone()).or_default().push(key.clone());
            let definition = Definition { key: key.clone(), pack, id, kinds, origin, ..Definition::default() };
            self.definitions.insert(key.clone(), definition);
        }
    }

    fn inherit(&mut self, declared: &Table<Patched>, kinds: &Table<Kind>, problems: &mut Problems) {
        let parent = |(key, child): (&Name, &Definition)| {
            let node = declared.get(key)?.last("extends").filter(|it| self.is_worth_finding(it, problems))?;
            let found = node
                .text()
                .map_err(Message::from)
                .and_then(|name| self.look_up(&name, Some(child.kind()), node.origin.pack()));
            Some((key.clone(), (node.origin.check(problems, found)?.key.clone(), node.clone())))
        };
        let parents = self.definitions.iter().filter_map(parent).collect();
        let ancestries = ancestries(self.definitions.keys(), parents, problems);
        // Other rulesets may use packs that this one lacks.
        self.definitions.retain(|key, it| it.kind() != "ruleset" || *key == self.ruleset);

        let mut room = MAX_VALUES.0 + MAX_VALUES.1 * self.definitions.len();
        for (key, ancestry) in &ancestries {
            let Some(mut definition) = self.definitions.get_mut(key).map(std::mem::take) else { continue };
            if let Some(kind) = kinds.get(definition.kind()) {
                definition.fields = kind.fields.clone();
                let default = |(name, field): (&Name, &Field)| Some((name.clone(), field.default.clone()?));
                definition.nodes = kind.fields.iter().filter_map(default).collect();
                kind.defaults.iter().for_each(|body| definition.add_layer(body, false, self, problems));
            }
            for (ancestor, patched) in ancestry.iter().filter_map(|it| Some((it, declared.get(it)?))) {
                definition.lineage.push(patched.first.id.clone());
                patched.bodies.iter().for_each(|body| definition.add_layer(body, ancestor == key, self, problems));
            }
            let flag = definition.nodes.get("abstract").and_then(|node| node.origin.check(problems, node.boolean()));
            definition.is_abstract = flag.unwrap_or(false);
            let size = definition.fields.len() + definition.nodes.values().map(Node::size).sum::<usize>();
            self.definitions.insert(key.clone(), definition);
            let Some(left) = room.checked_sub(size) else {
                let message = "with this one, definitions hold too many values; keep a long list in one definition, \
                    and have the others name it and not extend it";
                return self.definitions[key].origin.report(problems, message);
            };
            room = left;
        }
    }

    fn read_definitions(&mut self, problems: &mut Problems) {
        let mut automatic = Vec::new();
        for index in 0..self.definitions.len() {
            let definition = &self.definitions[index];
            let field = |name| definition.nodes.get(name).filter(|node| !node.is_null());
            let (layer, blocks) = (field("layer").cloned(), field("blocks").cloned());
            for node in field("every").filter(|_| !definition.is_abstract).map_or(&[][..], Node::items) {
                automatic
                    .extend(node.origin.check(problems, self.kind_named(node)).map(|it| (it, definition.key.clone())));
            }
            let read = (
                definition.read_params(self, problems),
                definition.read_script(self, problems),
                DeclaredModifier::read_all(definition, self, problems),
                field("action").map(|node| ActionSpec::read(node, problems)),
            );
            let masks = (self.mask(layer.as_ref(), problems), self.mask(blocks.as_ref(), problems));
            let it = &mut self.definitions[index];
            (it.params, it.script, it.modifiers, it.action) = read;
            it.tags =
                it.params.get("tags").into_iter().flat_map(Value::items).filter_map(Value::as_text).cloned().collect();
            (it.layer, it.blocks) = (masks.0, masks.0 | masks.1);
            if !it.is_abstract {
                it.origin_of("description").check(problems, it.fill_description(&Fields::new()));
            }
        }
        for definition in self.definitions.values_mut() {
            let wanted = automatic.iter().filter(|(kind, _)| definition.is_kind(kind));
            definition.automatic = wanted.map(|(_, key)| key.clone()).collect();
        }
    }

    /// Layers need no declaration: each is numbered when it is first named.
    fn mask(&mut self, node: Option<&Node>, problems: &mut Problems) -> u32 {
        let mut bit = |node: &Node| {
            let name = node.text()?;
            if !self.layers.contains(&name) {
                if self.layers.len() == u32::BITS as usize {
                    return Err(format!("there can be at most {} layers; reuse one", u32::BITS));
                }
                self.layers.push(name.clone());
            }
            self.layer_mask(&name)
        };
        node.map_or(&[][..], Node::items)
            .iter()
            .filter_map(|it| it.origin.check(problems, bit(it)))
            .fold(0, |a, b| a | b)
    }

    fn check_cycles(&self, problems: &mut Problems) {
        let mut inputs: FxHashMap<&Name, Vec<(&Name, &super::Origin)>> = FxHashMap::default();
        for (name, stat) in &self.stats {
            inputs.entry(name).or_default().extend(stat.inputs().map(|input| (input, &stat.origin)));
        }
        for (definition, modifier) in self.definitions.values().flat_map(|it| it.modifiers.iter().map(move |m| (it, m)))
        {
            let stats = modifier.amount.variables().into_iter().filter(|name| !definition.fields.contains_key(*name));
            inputs.entry(&modifier.stat).or_default().extend(stats.map(|input| (input, &modifier.origin)));
        }
        let inputs_of = |name: &Name| inputs.get(name).map_or(&[][..], Vec::as_slice);
        for (name, cycle) in
            cycle::find(self.stats.keys(), |it| inputs_of(it).iter().map(|(a, _)| Name::clone(a)).collect())
        {
            let second = inputs_of(&name).iter().find(|(input, _)| cycle.starts_with(&format!("{name} -> {input}")));
            let message = format!("stats depend on each other in a cycle: {cycle}; make one of them independent");
            second.map_or(&self.stats[&name].origin, |(_, origin)| origin).report(problems, message);
        }

        let granted = |key: &Name| {
            let grants = self.definitions.get(key).map(|it| it.grants(&Fields::new())).unwrap_or_default();
            grants.iter().filter_map(|it| it.get("is").and_then(Value::as_text).cloned()).collect()
        };
        for (key, cycle) in cycle::find(self.definitions.keys(), granted) {
            let message = format!("definitions attach each other in a cycle: {cycle}; take one out");
            self.definitions.get(&key).map(|it| it.origin.clone()).unwrap_or_default().report(problems, message);
        }
    }
}

fn key(pack: &str, kind: &str, id: &str) -> Name {
    format!("{}.{kind}.{id}", if pack.is_empty() { ENGINE_PACK } else { pack }).into()
}

/// Each name's ancestors, ending in itself. `parents` holds each parent with the node that names it.
fn ancestries<'a>(
    names: impl Iterator<Item = &'a Name> + Clone,
    mut parents: Table<(Name, Node)>,
    problems: &mut Problems,
) -> Table<Vec<Name>> {
    for (name, cycle) in
        cycle::find(names.clone(), |it| parents.get(it).map(|(parent, _)| parent.clone()).into_iter().collect())
    {
        if let Some((_, node)) = parents.swap_remove(&name) {
            node.origin.report(problems, format!("`extends` goes round in a cycle: {cycle}; take one out"));
        }
    }
    let ancestry = |name: &Name| {
        let up = std::iter::successors(Some(name), |it| parents.get(*it).map(|(parent, _)| parent));
        let mut chain: Vec<Name> = up.cloned().collect();
        chain.reverse();
        (name.clone(), chain)
    };
    names.map(ancestry).collect()
}
