//! JSON Schemas (draft 7) for content files and scenarios.
//!
//! They are as old as the last `pell editor`, so they only suggest ids, and they check the field names of an instance
//! or a child only if its definition is built in: a designer's own may have gained params since.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use super::parse_yaml;
use crate::content::{Content, Data, Field, Library, Node, Type};

type Schemas = Map<String, Value>;

/// The entries of `schema.yaml`, as they are written.
pub fn engine_schemas() -> Schemas {
    parse_yaml(include_str!("schema.yaml")).first().map(entries).unwrap_or_default()
}

/// Every schema by name, for `#/definitions/`.
pub fn definitions(library: &Library, content: &Content) -> Schemas {
    let mut all = engine_schemas();
    let stats = |schema: &dyn Fn(Type) -> Value| -> Schemas {
        let described = |(name, stat): (&_, &crate::content::Stat)| {
            (format!("{name}"), describe(schema(Type::Number(stat.unit)), &stat.description))
        };
        content.stats.iter().map(described).collect()
    };
    let mut expected = stats(&|_| json!({"anyOf": [{"$ref": "range"}, {"$ref": "expected_entity"}]}));
    expected.extend(property_names(&all["expected_entity"]).map(|name| (name, json!({}))));
    let (mut built_in, mut own) = (BTreeSet::new(), BTreeSet::new());
    for it in library.declarations.iter().filter(|it| !it.id.contains('.')) {
        if it.origin.file.as_ref().is_some_and(|file| file.built_in) { &mut built_in } else { &mut own }
            .insert(&*it.id);
    }
    let declared = json!({
        "stats": {"properties": stats(&|holds| of_type(&holds))},
        "modifiers": {"properties": stats(&|_| json!({"list_of": "modifier"}))},
        "expected_stats": {"properties": expected, "additionalProperties": {"$ref": "expected_entity"}},
        "stat_name": suggestions(content.stats.keys()),
        "kind_name": suggestions(content.kinds.keys()),
        "pack_name": suggestions(library.packs.keys()),
        "built_in_name": {"pattern": format!(r"^(.*\.)?({})$", alternatives(built_in.difference(&own)))},
    });
    all.extend(declared.as_object().cloned().unwrap_or_default());

    let mut headings = Schemas::from_iter([("pack".into(), json!({"map_of": "pack"}))]);
    headings.insert("format".into(), describe(json!({"$ref": "integer"}), "The version of this format, which is 1."));
    headings.extend(["kind", "stat", "event"].map(|it| (it.into(), json!({"map_of": format!("{it}_declaration")}))));
    all.insert("instance.".into(), instance(&all, library, content, None));
    for (kind, details) in &content.kind_details {
        all.insert(format!("instance.{kind}"), instance(&all, library, content, Some(kind)));
        all.insert(format!("definition.{kind}"), definition(&all, library, content, kind));
        headings
            .insert(kind.to_string(), describe(json!({"map_of": format!("definition.{kind}")}), &details.description));
    }
    all.insert("content".into(), json!({"properties": headings}));
    all.values_mut().for_each(expand);
    all
}

fn definition(all: &Schemas, library: &Library, content: &Content, kind: &str) -> Value {
    let mut properties = properties(content.kind_details[kind].fields.iter().map(|(name, field)| (&**name, field)));
    properties.insert("extends".into(), ids(library, content, Some(kind)));
    let own = properties.keys().cloned().chain(params(content, Some(kind)).map(|(name, _)| name.into()));
    let names = own.chain(property_names(&all["shared"])).chain(property_names(&all["definition"]));
    closed(json!({"allOf": [{"$ref": "definition"}], "properties": properties}), "extends", names)
}

/// Of a kind or one that extends it; of any, for none.
fn instance(all: &Schemas, library: &Library, content: &Content, kind: Option<&str>) -> Value {
    let kinds = content.kind_details.iter().filter(|(id, _)| is_kind(content, id, kind));
    let fields: Vec<_> = kinds.flat_map(|(_, it)| &it.fields).map(|(name, field)| (&**name, field)).collect();
    let namesakes = params(content, kind).filter(|(name, _)| fields.iter().any(|(field, _)| field == name));
    let mut properties = properties(fields.iter().copied().chain(namesakes));
    let mut schema = ids(library, content, kind);
    properties.insert("is".into(), describe(schema.clone(), "The definition that it is an instance of."));
    let own = properties.keys().cloned().chain(params(content, kind).map(|(name, _)| name.into()));
    let names: Vec<_> = own.chain(property_names(&all["shared"])).chain(kind.is_none().then(|| "at".into())).collect();
    schema["type"] = all["shared"]["type"].clone();
    (schema["allOf"], schema["properties"]) = (json!([{"$ref": "shared"}]), properties.into());
    closed(schema, "is", names)
}

/// Allows only `names`, unless the field `parent` names a definition that is not built in.
fn closed(mut schema: Value, parent: &str, names: impl IntoIterator<Item = String>) -> Value {
    let names: BTreeSet<_> = names.into_iter().filter(|name| !name.ends_with('+')).collect();
    schema["additionalProperties"] = json!(true);
    schema["if"] =
        json!({"properties": {parent: {"$ref": "built_in_name"}}, "additionalProperties": true, "type": "object"});
    let pattern = format!(r"^({})\+?$", alternatives(names));
    schema["then"] = json!({"patternProperties": {pattern: {}}, "additionalProperties": false});
    schema
}

/// Where fields share a name, a value may suit any of them.
fn properties<'a>(fields: impl Iterator<Item = (&'a str, &'a Field)>) -> Schemas {
    let mut forms: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for (name, field) in fields {
        let mut schema = of_type(&field.holds);
        if matches!(field.holds, Type::Integer | Type::Number(_)) {
            let limits = [("minimum", field.min), ("maximum", field.max)];
            limits.into_iter().filter(|(_, limit)| limit.is_some()).for_each(|(key, it)| schema[key] = json!(it));
        }
        let default = field.default.as_ref().map(|node| format!(" Default: `{}`.", flow(node))).unwrap_or_default();
        let schema = describe(schema, format!("{} Type: {}.{default}", field.description, field.holds.name()).trim());
        let appending = matches!(field.holds, Type::List(_)).then(|| format!("{name}+"));
        for name in appending.into_iter().chain([name.into()]) {
            let known = forms.entry(name).or_default();
            known.extend((!known.contains(&schema)).then(|| schema.clone()));
        }
    }
    let either = |mut forms: Vec<Value>| if forms.len() == 1 { forms.remove(0) } else { json!({"anyOf": forms}) };
    forms.into_iter().map(|(name, forms)| (name, either(forms))).collect()
}

fn of_type(holds: &Type) -> Value {
    match holds {
        Type::Choice(choices) => {
            // YAML reads a choice such as `2` as a number.
            let bare = choices.iter().filter_map(|it| serde_json::from_str(it).ok()).filter(|it: &Value| !it.is_null());
            json!({"enum": choices.iter().map(|it| json!(it)).chain(bare).chain([Value::Null]).collect::<Vec<_>>()})
        }
        Type::Reference(kind) => json!({"$ref": format!("instance.{kind}")}),
        Type::List(inner) => json!({"list_of": of_type(inner)}),
        Type::Map(inner) | Type::MapByTag(inner) => json!({"map_of": of_type(inner)}),
        simple => json!({"$ref": simple.name()}),
    }
}

/// The fields that definitions add to those of their kind.
fn params<'a>(content: &'a Content, kind: Option<&str>) -> impl Iterator<Item = (&'a str, &'a Field)> {
    content.definitions.values().filter(move |it| kind.is_none_or(|kind| it.is_kind(kind))).flat_map(|definition| {
        let declared = &content.kind_details[definition.kind()].fields;
        definition.fields.iter().filter(|(name, _)| !declared.contains_key(*name)).map(|(name, it)| (&**name, it))
    })
}

fn ids(library: &Library, content: &Content, kind: Option<&str>) -> Value {
    let found = library.declarations.iter().filter(|it| !it.id.contains('.') && is_kind(content, &it.heading, kind));
    suggestions(found.map(|it| &it.id))
}

fn is_kind(content: &Content, own: &str, wanted: Option<&str>) -> bool {
    content.kinds.get(own).is_some_and(|ancestry| wanted.is_none_or(|kind| ancestry.iter().any(|it| **it == *kind)))
}

fn suggestions(names: impl Iterator<Item = impl ToString>) -> Value {
    json!({"type": ["string", "number", "null"], "examples": names.map(|it| it.to_string()).collect::<BTreeSet<_>>()})
}

/// Names as one regular expression. Any punctuation in them matches any character.
fn alternatives(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let plain = |name: &str| name.replace(|c: char| c.is_ascii_punctuation() && c != '_', ".");
    names.into_iter().map(|name| plain(name.as_ref())).collect::<Vec<_>>().join("|")
}

fn property_names(schema: &Value) -> impl Iterator<Item = String> {
    schema["properties"].as_object().into_iter().flat_map(Map::keys).cloned()
}

fn describe(mut schema: Value, description: &str) -> Value {
    if !description.is_empty() {
        schema["description"] = json!(description.trim());
    }
    schema
}

/// Writes out the shorthand that `schema.yaml` describes.
fn expand(schema: &mut Value) {
    let Some(map) = schema.as_object_mut() else { return };
    let inner = |it: Value| if it.is_string() { json!({"$ref": it}) } else { it };
    if let Some(item) = map.remove("list_of").map(inner) {
        map.insert("anyOf".into(), json!([{"type": "array", "items": item}, item]));
    }
    let values = map.remove("map_of").map(inner);
    if values.is_some() || map.contains_key("properties") {
        map.entry("additionalProperties").or_insert(values.unwrap_or(json!(false)));
        map.entry("type").or_insert(json!(["object", "null"]));
    }
    // An editor would show it in place of the field's name.
    map.remove("title");
    for (keyword, value) in map.iter_mut() {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(properties)) => properties.values_mut().for_each(expand),
            (_, Value::Array(schemas)) => schemas.iter_mut().for_each(expand),
            (_, other) => expand(other),
        }
    }
    // Draft 7 ignores whatever stands beside a `$ref`.
    if let Some(Value::String(name)) = map.remove("$ref") {
        let target = json!(format!("#/definitions/{name}"));
        let (keyword, value) = if map.is_empty() { ("$ref", target) } else { ("allOf", json!([{"$ref": target}])) };
        map.insert(keyword.into(), value);
    }
}

/// A value as it would be written on one line.
pub fn flow(node: &Node) -> String {
    to_json(node).to_string().replace('"', "").replace(',', ", ").replace(':', ": ")
}

fn entries(node: &Node) -> Schemas {
    node.entries_or_none().iter().map(|entry| (entry.name.to_string(), to_json(&entry.value))).collect()
}

fn to_json(node: &Node) -> Value {
    match &node.data {
        Data::Null | Data::Opaque(_) => Value::Null,
        Data::Bool(flag) => json!(flag),
        Data::Int(number) => json!(*number as i64),
        Data::Float(number) => json!(number),
        Data::Text(text) => json!(text),
        Data::List(items) => items.iter().map(to_json).collect(),
        Data::Map(_) => entries(node).into(),
    }
}
