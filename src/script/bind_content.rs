//! Definitions and events, as plain data.

use mlua::{BorrowedStr, Error, Result};

use super::binder::Binder;
use super::convert::Word;
use crate::content::{ActionSpec, Definition, Problem, Severity, suggest, unknown};
use crate::world::{Fields, Name, Value};

pub fn bind(binder: &Binder) -> Result<()> {
    // These two keep the type of their error, as a script may call them while it loads.
    binder.function("find", |_, shared, (name, pack): (BorrowedStr, Option<BorrowedStr>)| {
        let found = shared.content.look_up(&name, None, pack.as_deref()).map_err(Error::external)?;
        Ok(Value::Text(found.key.clone()))
    })?;
    binder.function("event", |_, shared, name: Word| {
        let (name, event) = shared.content.event(&name).map_err(Error::external)?;
        let heard_by = event.heard_by.iter().filter(|_| !shared.content.silenced_events.contains_key(name));
        Ok(Value::map([
            ("name", Value::Text(name.clone())),
            ("heard_by", Value::list(heard_by, |(role, handler)| texts([role, handler]))),
            ("numbers", Value::map(event.numbers.iter().map(|(name, start, _)| (name.clone(), Value::number(*start))))),
        ]))
    })?;
    binder.read("keys_of_kind", |content, _, kind: BorrowedStr| {
        content.kind(&kind)?;
        let found = content.definitions.values().filter(|it| it.is_kind(&kind) && !it.is_abstract);
        Ok(Value::list(found, |it| Value::Text(it.key.clone())))
    })?;
    binder.read("definition", |content, _, key: BorrowedStr| content.find(&key, None, None).map(definition))?;
    binder.read("key_at", |content, _, place: usize| {
        Ok(content.definitions.get_index(place.wrapping_sub(1)).map(|(key, _)| Value::Text(key.clone())))
    })?;
    binder.read("stat_at", |content, _, place: usize| {
        Ok(content.stats.get_index(place.wrapping_sub(1)).map(|(name, _)| Value::Text(name.clone())))
    })?;
    binder.read("unknown", |_, _, (what, name, candidates): (String, String, Vec<String>)| {
        Ok(unknown(&what, &name, candidates.iter().map(String::as_str)))
    })?;
    // With advice in place of the choices, for when none is near.
    binder.read("unknown_or", |_, _, (what, name, candidates, advice): (String, String, Vec<String>, String)| {
        let candidates = || candidates.iter().map(String::as_str);
        Ok(match suggest(&name, candidates()) {
            Some(_) => unknown(&what, &name, candidates()),
            None => format!("unknown {what} `{name}`; {advice}"),
        })
    })?;
    binder.function(
        "report",
        |_, shared, (key, field, message, is_error): (BorrowedStr, Option<String>, String, bool)| {
            let definition = shared.content.find(&key, None, None).map_err(Error::runtime)?;
            let (mut problems, origin) =
                (shared.problems.borrow_mut(), definition.origin_of(&field.unwrap_or_default()));
            if !problems.has_enough() {
                let severity = if is_error { Severity::Error } else { Severity::Warning };
                problems.push(Problem { severity, ..origin.problem(message) });
            }
            Ok(())
        },
    )
}

fn texts<'a>(names: impl IntoIterator<Item = &'a Name>) -> Value {
    Value::list(names, |name| Value::Text(name.clone()))
}

fn definition(it: &Definition) -> Value {
    Value::map([
        ("id", Value::Text(it.id.clone())),
        ("pack", Value::Text(it.pack.clone())),
        ("kind", Value::text(it.kind())),
        ("description", Value::text(&it.describe(&Fields::new()).unwrap_or_default())),
        ("params", Value::map(it.params.clone())),
        ("kinds", texts(&it.kinds)),
        ("fields", texts(it.fields.keys())),
        ("names", Value::list(it.names(), Value::Text)),
        ("script", it.script.as_deref().map(Value::text).unwrap_or_default()),
        ("is_automatic", Value::Bool(it.nodes.contains_key("every"))),
        ("has_modifiers", Value::Bool(!it.modifiers.is_empty())),
        ("action", it.action.as_ref().map(action).unwrap_or_default()),
    ])
}

fn action(spec: &ActionSpec) -> Value {
    // Backward, so that the first of several targets says whether one is needed.
    let takes = spec.takes.iter().rev().map(|(argument, optional)| (argument.name(), Value::Bool(!optional)));
    let (least, most) = spec.targets().into_inner();
    Value::map([
        ("takes", Value::map(takes)),
        ("least_targets", Value::Int(least as i64)),
        ("most_targets", Value::Int(most as i64)),
        ("hold", Value::Bool(spec.hold)),
        ("anytime", Value::Bool(spec.anytime)),
        ("hidden", Value::Bool(spec.hidden)),
    ])
}
