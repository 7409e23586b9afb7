//! Reading a request's parameters.

use serde_json::{Map, Value as Json};

use super::Failure;
use crate::content::unknown;
use crate::session::{Error, Session};
use crate::world::EntityId;

pub struct Params<'r>(Option<&'r Map<String, Json>>);

impl<'r> Params<'r> {
    /// `known` has the method's parameters, with spaces between them.
    pub fn of(params: Option<&'r Json>, known: &str) -> Result<Self, Failure> {
        let names = || known.split_whitespace();
        let flaw = match params {
            None | Some(Json::Null) => return Ok(Self(None)),
            // Lua cannot tell an empty list from an empty table.
            Some(Json::Array(items)) if items.is_empty() => return Ok(Self(None)),
            Some(Json::Object(map)) => match map.keys().find(|key| names().all(|it| it != *key)) {
                None => return Ok(Self(Some(map))),
                Some(key) if known.is_empty() => format!("this method takes no parameters; leave out `{key}`"),
                Some(key) => unknown("parameter", key, names()),
            },
            Some(_) => r#"parameters go by name; write "params": {"actor": "H"}"#.into(),
        };
        Err(Failure::wrong_params(flaw))
    }

    /// `what` says what `read` accepts.
    fn optional<T>(&self, name: &str, what: &str, read: impl Fn(&'r Json) -> Option<T>) -> Result<Option<T>, Failure> {
        let given = self.0.and_then(|it| it.get(name)).filter(|it| !it.is_null());
        let wrong = |found: &Json| Failure::wrong_params(format!("`{name}` cannot be {found}; make it {what}"));
        given.map(|found| read(found).ok_or_else(|| wrong(found))).transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<&'r str>, Failure> {
        self.optional(name, "text", Json::as_str)
    }

    pub fn needed_text(&self, name: &str) -> Result<&'r str, Failure> {
        needed(name, self.text(name)?)
    }

    pub fn texts(&self, name: &str) -> Result<Option<Vec<&'r str>>, Failure> {
        self.optional(name, "a list of text", |it| it.as_array()?.iter().map(Json::as_str).collect())
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, Failure> {
        self.optional(name, "a number", Json::as_f64)
    }

    /// It may be text, for languages whose numbers have under 64 bits.
    pub fn count(&self, name: &str) -> Result<Option<u64>, Failure> {
        let whole = |it: f64| (it.fract() == 0.0 && (0.0..9e15).contains(&it)).then_some(it as u64);
        let read = |it: &Json| it.as_u64().or_else(|| whole(it.as_f64()?)).or_else(|| it.as_str()?.parse().ok());
        self.optional(name, "a whole number that is not negative", read)
    }

    pub fn entity(&self, name: &str, session: &Session) -> Result<Option<EntityId>, Failure> {
        self.text(name)?.map(|it| entity_named(it, session)).transpose()
    }

    /// `actor`, or else whichever of the party is next.
    pub fn actor(&self, session: &Session) -> Result<EntityId, Failure> {
        needed("actor", self.entity("actor", session)?.or_else(|| session.player()))
    }
}

pub fn entity_named(name: &str, session: &Session) -> Result<EntityId, Failure> {
    let id = session.entity_named(name).map_err(Error::Unknown)?;
    session.world().get(id).map_err(Error::Unknown)?;
    Ok(id)
}

pub fn needed<T>(name: &str, value: Option<T>) -> Result<T, Failure> {
    value.ok_or_else(|| Failure::wrong_params(format!("`{name}` is missing; add it to the params")))
}
