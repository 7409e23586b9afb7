//! Values across the boundary. An id or a cell on its own crosses as an integer, which `lua_api` wraps and unwraps;
//! inside plain data it crosses as the object that scripts see.

use std::ops::Deref;
use std::sync::Arc;

use mlua::{
    BorrowedStr, Error, FromLua, Function, IntoLua, Lua, Result, Table, UserData, UserDataRef, Value as LuaValue,
};

use crate::world::{Cell, EntityId, Key, LongList, MAX_DURATION, Name, Value};

const MAX_DEPTH: usize = 32;
const MAX_SIZE: usize = 1_000_000;
const MAX_NAME_BYTES: usize = 200;
const TOO_MUCH: &str = "this data is too deep or too large to keep; look for a table that holds itself";

/// An error comes with the outermost key under which it lies.
type Converted<T> = std::result::Result<T, (Option<Key>, Error)>;

/// The Lua functions that make the objects that scripts see.
pub struct Constructors {
    entity: Function,
    cell: Function,
    long_list: Function,
}

impl Constructors {
    pub fn of(host: &Table) -> Result<Self> {
        Ok(Self { entity: host.raw_get("entity")?, cell: host.raw_get("cell")?, long_list: host.raw_get("long_list")? })
    }
}

/// A long list as it was when Lua borrowed it. Lua fetches the items that a script reads, one at a time.
pub struct LentList(pub Arc<LongList>);

impl UserData for LentList {}

impl IntoLua for EntityId {
    fn into_lua(self, _: &Lua) -> Result<LuaValue> {
        Ok(LuaValue::Integer(self.0.into()))
    }
}

impl FromLua for EntityId {
    fn from_lua(value: LuaValue, lua: &Lua) -> Result<Self> {
        whole(value, lua).map(Self)
    }
}

/// An id or a cell's key. mlua's own conversion is slow, so it is left to explain what is neither.
#[inline]
fn whole(value: LuaValue, lua: &Lua) -> Result<u32> {
    match value {
        LuaValue::Integer(number @ 0..=0xffff_ffff) => Ok(number as u32),
        other => u32::from_lua(other, lua),
    }
}

/// Keys sort in reading order. `cell.lua` packs them the same way.
pub fn cell_key(cell: Cell) -> i64 {
    (i64::from(cell.y) + 0x8000) << 16 | (i64::from(cell.x) + 0x8000)
}

impl IntoLua for Cell {
    fn into_lua(self, _: &Lua) -> Result<LuaValue> {
        Ok(LuaValue::Integer(cell_key(self)))
    }
}

impl FromLua for Cell {
    fn from_lua(value: LuaValue, lua: &Lua) -> Result<Self> {
        let key = i64::from(whole(value, lua)?);
        Ok(Self::new(((key & 0xffff) - 0x8000) as i16, ((key >> 16) - 0x8000) as i16))
    }
}

/// A name that a script chose, such as a tag. It is copied only where it is kept.
pub struct Word(BorrowedStr);

impl FromLua for Word {
    fn from_lua(value: LuaValue, lua: &Lua) -> Result<Self> {
        let found = value.type_name();
        let text = value.is_string().then(|| BorrowedStr::from_lua(value, lua)).transpose()?;
        text.filter(|text| text.len() <= MAX_NAME_BYTES).map(Self).ok_or_else(|| {
            let found = if found == "nil" { "nil".into() } else { format!("a {found}") };
            Error::runtime(format!("expected a name of at most {MAX_NAME_BYTES} bytes, found {found}"))
        })
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<Word> for Name {
    fn from(word: Word) -> Self {
        (*word).into()
    }
}

pub struct Finite(pub f64);

impl FromLua for Finite {
    fn from_lua(value: LuaValue, _: &Lua) -> Result<Self> {
        match value {
            LuaValue::Integer(number) => Ok(Self(number as f64)),
            LuaValue::Number(number) if number.is_finite() => Ok(Self(number)),
            LuaValue::Number(_) => Err(Error::runtime("this number is not finite; look for a division by zero")),
            LuaValue::String(_) => Err(Error::runtime(
                "expected a number, found text; units belong in YAML, and Lua counts 1000 ticks to a second",
            )),
            _ => Err(Error::runtime(format!("expected a number, found {}", describe(&value)))),
        }
    }
}

impl Finite {
    /// Rounded to the nearest tick; a span that is not nothing lasts at least one.
    pub fn ticks(&self) -> i64 {
        let limit = MAX_DURATION as f64;
        (if self.0 > 0.0 { self.0.round().max(1.0) } else { self.0.round() }).clamp(-limit, limit) as i64
    }

    pub fn whole(&self, what: &str, range: std::ops::RangeInclusive<u32>) -> std::result::Result<u32, String> {
        let is_valid = self.0.fract() == 0.0 && (f64::from(*range.start())..=f64::from(*range.end())).contains(&self.0);
        let fail =
            || format!("{what} cannot be {}; use a whole number from {} to {}", self.0, range.start(), range.end());
        is_valid.then_some(self.0 as u32).ok_or_else(fail)
    }
}

impl IntoLua for Value {
    fn into_lua(self, lua: &Lua) -> Result<LuaValue> {
        let constructor = |choose: fn(&Constructors) -> &Function| {
            let all = lua.app_data_ref::<Constructors>();
            all.map(|all| choose(&all).clone()).ok_or_else(|| Error::runtime("Lua has not started"))
        };
        match self {
            Self::Nil => Ok(LuaValue::Nil),
            Self::Bool(flag) => Ok(LuaValue::Boolean(flag)),
            Self::Int(number) => Ok(LuaValue::Integer(number)),
            Self::Number(number) => Ok(LuaValue::Number(number)),
            Self::Text(text) => (*text).into_lua(lua),
            Self::Entity(id) => constructor(|all| &all.entity)?.call(id),
            Self::Cell(cell) => constructor(|all| &all.cell)?.call(cell),
            Self::Long(list) => constructor(|all| &all.long_list)?.call((list.items.len(), LentList(list))),
            Self::List(items) => without_limit(lua, || lua.create_sequence_from(items))?.map(LuaValue::Table),
            Self::Map(entries) => {
                let entries = entries.into_iter().map(|(key, it)| (Self::from(key), it));
                without_limit(lua, || lua.create_table_from(entries))?.map(LuaValue::Table)
            }
        }
    }
}

/// Under a memory limit, mlua guards each string and entry with a `pcall`. Plain data has a size limit of its own, and
/// whatever Lua allocates next still meets the memory limit.
fn without_limit<R>(lua: &Lua, convert: impl FnOnce() -> R) -> Result<R> {
    let limit = lua.set_memory_limit(0)?;
    let converted = convert();
    lua.set_memory_limit(limit).map(|_| converted)
}

impl FromLua for Value {
    fn from_lua(value: LuaValue, lua: &Lua) -> Result<Self> {
        if value.is_nil() {
            return Ok(Self::Nil);
        }
        to_plain(lua, &value).map(Value::expanded).map_err(|(_, error)| error)
    }
}

/// A Lua value as plain data.
pub fn to_plain(lua: &Lua, value: &LuaValue) -> Converted<Value> {
    without_limit(lua, || plain(value, 0, &mut 0)).unwrap_or_else(|error| Err((None, error)))
}

/// The value lies inside `depth` tables, and adds to the `size` of what holds it.
fn plain(value: &LuaValue, depth: usize, size: &mut usize) -> Converted<Value> {
    let fail = |message: String| Err((None, Error::runtime(message)));
    let bytes = value.as_string().map(|text| text.as_bytes());
    let bytes = bytes.as_deref().unwrap_or_default();
    *size += 1 + bytes.len() / 8;
    if depth > MAX_DEPTH || *size > MAX_SIZE {
        return fail(TOO_MUCH.into());
    }
    match value {
        LuaValue::Nil => Ok(Value::Nil),
        LuaValue::Boolean(flag) => Ok(Value::Bool(*flag)),
        LuaValue::Integer(number) => Ok(Value::Int(*number)),
        LuaValue::Number(number) if number.is_finite() => Ok(Value::Number(*number)),
        LuaValue::Number(_) => fail("a number that is not finite cannot be kept; look for a division by zero".into()),
        LuaValue::String(_) => Ok(Value::text(&String::from_utf8_lossy(bytes))),
        LuaValue::Table(table) => {
            let Some(meta) = table.metatable() else { return plain_table(table, depth, size) };
            let mut read = || {
                Ok(match meta.raw_get::<Option<BorrowedStr>>("__pell")?.as_deref() {
                    Some("entity") => Ok(Value::Entity(table.raw_get("id")?)),
                    Some("cell") => Ok(Value::Cell(table.raw_get("_key")?)),
                    Some("constant") => plain_table(table, depth, size),
                    Some("view") => plain(&meta.raw_get("behind")?, depth + 1, size),
                    Some("long list") => {
                        plain_list(table, meta.raw_get("lent")?, &meta.raw_get("touched")?, depth, size)
                    }
                    _ => fail("an event or other object cannot be kept; keep the fields that you need from it".into()),
                })
            };
            read().unwrap_or_else(|error| Err((None, error)))
        }
        _ => {
            fail(format!("{} cannot be kept; keep numbers, text, entities, cells and tables of them", describe(value)))
        }
    }
}

fn plain_table(table: &Table, depth: usize, size: &mut usize) -> Converted<Value> {
    let entries = plain_entries(table.pairs(), depth, size)?;
    let is_list = entries.iter().zip(1..).all(|((key, _), index)| *key == Key::Int(index));
    Ok(if is_list { Value::list(entries, |(_, value)| value) } else { Value::Map(entries) })
}

/// Only the places that a script has read or assigned are looked at.
fn plain_list(
    table: &Table,
    lent: UserDataRef<LentList>,
    touched: &Table,
    depth: usize,
    size: &mut usize,
) -> Converted<Value> {
    let pairs =
        touched.pairs::<LuaValue, bool>().map(|pair| pair.and_then(|(key, _)| Ok((key.clone(), table.raw_get(key)?))));
    let list = lent.0.with(plain_entries(pairs, depth, &mut size.clone())?);
    *size += list.size() - 1;
    if depth + list.depth() > MAX_DEPTH || *size > MAX_SIZE { Err((None, Error::runtime(TOO_MUCH))) } else { Ok(list) }
}

/// Sorted by key.
fn plain_entries(
    pairs: impl Iterator<Item = Result<(LuaValue, LuaValue)>>,
    depth: usize,
    size: &mut usize,
) -> Converted<Vec<(Key, Value)>> {
    let mut entries = Vec::new();
    for pair in pairs {
        let (key, value) = pair.map_err(|error| (None, error))?;
        let key = match plain(&key, depth + 1, size)? {
            Value::Int(number) => Key::Int(number),
            Value::Text(text) => Key::Text(text),
            Value::Entity(id) => Key::Entity(id),
            Value::Cell(cell) => Key::Cell(cell),
            _ => {
                return Err((
                    None,
                    Error::runtime("this key cannot be kept; use whole numbers, text, entities or cells"),
                ));
            }
        };
        let value = plain(&value, depth + 1, size).map_err(|(_, error)| (Some(key.clone()), error))?;
        entries.push((key, value));
    }
    entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}

fn describe(value: &LuaValue) -> String {
    if value.is_nil() { "nil".into() } else { format!("a {}", value.type_name()) }
}
