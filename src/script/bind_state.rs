//! The `state` of entities and cells: lending it to Lua, and taking it back.

use mlua::{Error, Result, UserDataRef, Value as LuaValue};

use super::binder::Binder;
use super::convert::{LentList, to_plain};
use super::fault::root_message;
use crate::world::{EntityId, Value};

pub fn bind(binder: &Binder) -> Result<()> {
    binder.read("has_state", |_, world, id| Ok(world.last_seen(id).is_ok_and(|it| it.state != Value::Nil)))?;
    binder.read("state", |_, world, id| Ok(world.last_seen(id).ok().map(|it| it.state.clone().with_long_lists())))?;
    binder.read("cell_state", |_, world, cell| Ok(world.grid.state(cell).cloned().map(Value::with_long_lists)))?;
    binder.function("list_item", |_, _, (list, place): (UserDataRef<LentList>, usize)| {
        Ok(list.0.items.get(place.wrapping_sub(1)).cloned())
    })?;
    // An error is returned, with the key at fault, so that the caller can point at the line that set it.
    binder.writing_function("keep_state", |lua, shared, (id, cell, state): (Option<EntityId>, _, LuaValue)| {
        let state = match to_plain(lua, &state) {
            Ok(Value::List(items)) if items.is_empty() => Value::Nil,
            Ok(state) => state.with_long_lists(),
            Err((key, error)) => return Ok((Some(root_message(&error)), key.map(Value::from))),
        };
        let mut world = shared.world.borrow_mut();
        match (id, cell) {
            (Some(id), _) => world.set_state(id, state).map_err(Error::runtime)?,
            (_, Some(cell)) => world.grid.set_state(cell, state),
            _ => {}
        }
        Ok((None, None))
    })
}
