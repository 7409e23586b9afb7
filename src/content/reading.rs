//! Turns nodes into values of a declared type. Files and scripts both come through here.

use rustc_hash::FxHashSet;

use super::definition::FOOTPRINT;
use super::{Color, Content, Data, Definition, Look, Message, Node, Problems, Type, Unit, dice, suggest};
use crate::world::{Fields, MAX_FOOTPRINT, Name, Value};

impl Content {
    /// `id` or `{is: id, field: value}`, as a map whose `is` holds the definition's key.
    /// Keys in `besides` are the caller's to read.
    pub fn read_reference(
        &self,
        node: &Node,
        kind: Option<&str>,
        besides: &[&str],
        problems: &mut Problems,
    ) -> Option<Value> {
        let name = Some(node.get("is").unwrap_or(node)).filter(|name| self.is_worth_finding(name, problems))?;
        let found = name.scalar_text().ok_or_else(|| name.expected("an id, or `{is: id, field: value}`").into());
        let found = found.and_then(|text| self.look_up(text.trim(), kind, name.origin.pack()));
        let definition = name.origin.check(problems, found)?;
        if definition.is_abstract {
            let message = format!("`{}` is abstract; name a definition that extends it", definition.id);
            name.origin.report(problems, message);
        }
        let mut fields = Fields::from([("is".into(), Value::Text(definition.key.clone()))]);
        for entry in node.entries_or_none().iter().filter(|it| &*it.name != "is" && !besides.contains(&&*it.name)) {
            let name = entry.name.trim_end_matches('+');
            if !definition.has_instance_field(name) {
                let known = definition.instance_fields().chain(besides.iter().copied());
                entry.origin.report(problems, self.unknown_field(name, known));
                continue;
            }
            let mut whole = definition.nodes.get(name).cloned().unwrap_or_default();
            match node.entries_or_none().iter().find(|it| *it.name == *name) {
                Some(own) if name == "tags" => whole.append(&own.value),
                Some(own) if name == "look" => Look::merge(&mut whole, &own.value),
                Some(own) => whole = own.value.clone(),
                None => {}
            }
            node.get(&format!("{name}+")).inspect(|more| whole.append(more));
            fields.insert(name.into(), self.read_field(definition, name, &whole, problems));
        }
        Some(Value::map(fields))
    }

    /// A name that is nowhere costs a search of all definitions for a suggestion, which may never be shown.
    pub(super) fn is_worth_finding(&self, name: &Node, problems: &Problems) -> bool {
        let is_known = |name: Name| name.trim().rsplit('.').next().is_some_and(|id| self.by_id.contains_key(id));
        !problems.has_enough() || name.scalar_text().is_some_and(is_known)
    }

    pub(super) fn unknown_field<'a>(&self, name: &str, known: impl Iterator<Item = &'a str>) -> Message {
        if self.stats.contains_key(name) {
            return format!("`{name}` is a stat, not a field; write it under `stats`").into();
        }
        let known: Vec<_> = known.collect();
        match suggest(name, known.iter().copied())
            .map_or_else(|| suggest(name, self.stats.keys().map(|it| &**it)), |_| None)
        {
            Some(stat) => Message {
                text: format!("unknown field `{name}`; did you mean the stat `{stat}`, which goes under `stats`?"),
                unknown_name: Some(name.into()),
            },
            None => Message::unknown("field", name, known),
        }
    }

    /// One field of a definition, or of an instance of it.
    pub(super) fn read_field(
        &self,
        definition: &Definition,
        name: &str,
        node: &Node,
        problems: &mut Problems,
    ) -> Value {
        match (name, definition.fields.get(name)) {
            ("tags", _) => {
                // A child may repeat a tag that it also inherits.
                let mut seen = FxHashSet::default();
                let tags = node.items().iter().filter(|it| it.scalar_text().is_none_or(|tag| seen.insert(tag)));
                Value::list(tags, |tag| self.read_item(&Type::Tag, tag, problems))
            }
            (FOOTPRINT, None) => node.origin.check(problems, footprint(node)).unwrap_or_default(),
            ("look", _) => Look::read(node, &self.sources, problems),
            ("stats", _) => Value::map(
                self.read_stats(Some(definition), node, problems).into_iter().map(|(k, v)| (k, Value::number(v))),
            ),
            (_, None) => self.read_value(&Type::Text, node, problems),
            (_, Some(field)) => {
                let value = self.read_value(&field.holds, node, problems);
                node.origin.check(problems, field.check_range(name, &value));
                if field.required && node.is_null() {
                    node.origin.report(problems, format!("`{name}` is required; give it a value"));
                }
                value
            }
        }
    }

    /// A value that an attachment lays over a field of its owner's. Numbers have modifiers instead.
    pub fn read_imposed(&self, owner: &Definition, name: &str, value: &Value) -> Result<Value, String> {
        let missing = || Message::unknown("field", name, owner.fields.keys().map(|it| &**it));
        let holds = &owner.fields.get(name).ok_or_else(missing)?.holds;
        if !matches!(holds, Type::Text | Type::Tag | Type::Choice(_)) {
            return Err(format!("`{name}` does not hold text; to change a number, make it a stat and `modify` it"));
        }
        let mut problems = Problems::default();
        let value = self.read_value(holds, &Node::from(value), &mut problems);
        problems.into_sorted().into_iter().next().map_or(Ok(value), |problem| Err(problem.message))
    }

    /// `stat: value` pairs, for an instance of `definition` if that is known.
    pub fn read_stats(
        &self,
        definition: Option<&Definition>,
        node: &Node,
        problems: &mut Problems,
    ) -> Vec<(Name, f64)> {
        let mut stats = Vec::new();
        for entry in node.entries(problems) {
            let stat = self.look_up_stat(&entry.name);
            let stat = stat.and_then(|stat| Ok(definition.map_or(Ok(stat), |it| self.stat_of(it, &entry.name))?));
            let stat = entry.origin.check(problems, stat);
            let value = stat.and_then(|stat| entry.value.origin.check(problems, entry.value.measure(stat.unit)));
            stats.extend(value.map(|value| (entry.name.clone(), value)));
        }
        stats
    }

    /// Nil where there is a problem.
    pub fn read_value(&self, holds: &Type, node: &Node, problems: &mut Problems) -> Value {
        let read = match (holds, &node.data) {
            (Type::List(inner), _) => Ok(Value::list(node.items(), |item| self.read_item(inner, item, problems))),
            (Type::Map(inner), _) => Ok(self.read_map(inner, node, problems)),
            (Type::MapByTag(inner), _) => {
                node.entries_or_none().iter().for_each(|it| self.check_tag(&it.name, &it.origin, problems));
                Ok(self.read_map(inner, node, problems))
            }
            (_, Data::Null) => Ok(Value::Nil),
            (Type::Any, Data::List(items)) => Ok(Value::list(&**items, |item| self.read_item(holds, item, problems))),
            (Type::Any, Data::Map(_)) => Ok(self.read_map(holds, node, problems)),
            (Type::Any, Data::Opaque(value)) => Ok(value.clone()),
            (Type::Any, Data::Text(text)) if node.origin.file.is_none() => Ok(Value::Text(text.clone())),
            (Type::Any, _) => Type::infer(node, self).map(|inferred| self.read_value(&inferred, node, problems)),
            (Type::Boolean, _) => node.boolean().map(Value::Bool),
            (Type::Text | Type::Tag, Data::Float(_)) if node.origin.file.is_some() => {
                Err("this text reads as a number, which may lose digits; put quotes around it".into())
            }
            (Type::Text, _) => node.text().map(Value::Text),
            (Type::Tag, _) => node.text().inspect(|tag| self.check_tag(tag, &node.origin, problems)).map(Value::Text),
            (Type::Integer, _) => node.integer().map(Value::Int),
            (Type::Number(Unit::Duration), _) => node.duration().map(|ticks| Value::Int(ticks as i64)),
            (Type::Number(unit), _) => node.measure(*unit).map(Value::number),
            (Type::Dice, _) => node.dice().inspect(|dice| {
                for stat in dice::stats_in(dice) {
                    node.origin.check(problems, self.look_up_stat(stat));
                }
            }),
            (Type::Cell, _) => node.cell().map(Value::Cell),
            (Type::Color, _) => node.text().and_then(|text| Color::parse(&text).map(|_| Value::Text(text))),
            (Type::Stat, _) => node.text().map(|name| {
                let stat = node.origin.check(problems, self.look_up_stat(&name));
                stat.map_or(Value::Nil, |_| Value::Text(name))
            }),
            (Type::Choice(choices), _) => {
                node.choice("value", &choices.iter().map(|it| (&**it, &**it)).collect::<Vec<_>>()).map(Value::text)
            }
            (Type::Reference(kind), _) => Ok(self.read_reference(node, Some(kind), &[], problems).unwrap_or_default()),
        };
        node.origin.check(problems, read).unwrap_or_default()
    }

    /// A hole would end the list early for Lua.
    fn read_item(&self, holds: &Type, item: &Node, problems: &mut Problems) -> Value {
        if item.is_null() {
            item.origin.report(problems, "this list item is empty; fill it in or remove its dash");
        }
        self.read_value(holds, item, problems)
    }

    fn read_map(&self, holds: &Type, node: &Node, problems: &mut Problems) -> Value {
        let entries = node.entries(problems).iter().filter(|entry| !entry.value.is_null());
        Value::map(entries.map(|entry| (entry.name.clone(), self.read_value(holds, &entry.value, problems))))
    }
}

fn footprint(node: &Node) -> Result<Value, String> {
    match node.cell() {
        _ if node.is_null() => Ok(Value::Nil),
        Ok(size) if size.x.min(size.y) >= 1 && size.x.max(size.y) <= MAX_FOOTPRINT => Ok(Value::Cell(size)),
        _ => Err(format!("expected a width and a height from 1 to {MAX_FOOTPRINT}, as in `[2, 2]`")),
    }
}
