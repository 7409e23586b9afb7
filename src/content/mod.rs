//! From YAML files to checked definitions. No Lua.
//!
//! [`Sources`] reads the files, [`Library`] parses them, and [`Content`] is the library as one ruleset sees it.

mod action;
mod asset;
mod build;
mod cycle;
mod definition;
mod dice;
mod edit;
mod evaluation;
mod event;
mod field;
mod file;
mod formula;
mod library;
mod limit;
mod look;
mod map;
mod message;
mod node;
mod problem;
mod reading;
mod sources;
mod sprite;
mod stat;
mod tags;
mod units;
mod yaml;

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use action::{ActionSpec, Argument, Binding, Trigger};
pub use asset::Asset;
pub use build::Kind;
pub use definition::Definition;
pub use edit::{descend, take};
pub use evaluation::{Evaluation, Explanation, Holders, Term};
pub use event::Event;
pub use field::Type;
pub use file::{DecodeError, File, decode};
pub use library::{Declaration, Library};
pub use look::{Color, Look, Shape};
pub use map::Map;
pub use message::{Message, advice, suggest, unknown};
pub use node::{Data, MapEntry, Node, Origin};
pub use problem::{Locals, Location, Problem, Problems, Severity};
pub use sources::Sources;
pub use sprite::Sprite;
pub use stat::Stat;
pub use units::Unit;
pub use yaml::parse;
#[cfg(feature = "cli")]
pub use {definition::title, field::Field, sources::is_litter};
#[cfg(feature = "window")]
pub use {file::MAX_FILE_BYTES, units::show_rounds};
#[cfg(feature = "import")]
pub use {library::Sheet, node::Spot, sprite::Flaw, units::quantity};

use crate::world::{Cell, Entity, EntityId, Name, Value, World};

pub type Table<T> = IndexMap<Name, T, FxBuildHasher>;

/// The definitions of one ruleset's packs, with patches and inheritance applied.
#[derive(Default)]
pub struct Content {
    pub sources: Arc<Sources>,
    /// Each after those that it requires.
    pub packs: Vec<Name>,
    /// The key of the ruleset's own definition.
    pub ruleset: Name,
    /// By key: `pack.kind.id`.
    pub definitions: Table<Definition>,
    pub stats: Table<Stat>,
    pub events: Table<Event>,
    /// Each kind's ancestry, itself included.
    pub kinds: Table<Vec<Name>>,
    /// What each kind declares and inherits.
    pub kind_details: Table<Kind>,
    /// A layer's index here is its bit in a mask.
    pub layers: Vec<Name>,
    /// Set once its scripts have been checked and found free of errors, so that further VMs need only load them.
    /// Warnings come from the first VM alone.
    pub has_sound_scripts: OnceLock<()>,
    /// By `pack.id`, the events that have given way to a project's own. Emitting one does nothing.
    pub silenced_events: Table<Event>,
    /// For each pack that declares its tags.
    declared_tags: Table<Vec<Name>>,
    /// The keys of the definitions that share an id.
    by_id: FxHashMap<Name, Vec<Name>>,
    /// Each pack, and all that it requires.
    visible: Table<Vec<Name>>,
}

impl Content {
    pub fn definition_of(&self, entity: &Entity) -> Result<&Definition, String> {
        self.definitions.get(&entity.definition).ok_or_else(|| format!("`{}` is no longer defined", entity.definition))
    }

    /// [`Self::look_up`], with its error as plain text.
    pub fn find(&self, name: &str, kind: Option<&str>, from: Option<&str>) -> Result<&Definition, String> {
        Ok(self.look_up(name, kind, from)?)
    }

    /// Finds a definition by `id`, `pack.id`, `kind.id` or `pack.kind.id`.
    ///
    /// A name written in a pack means that pack's own definition first, then one in a pack that it requires.
    pub fn look_up(&self, name: &str, kind: Option<&str>, from: Option<&str>) -> Result<&Definition, Message> {
        let of_kind = |definition: &&Definition| kind.is_none_or(|kind| definition.is_kind(kind));
        let (qualifier, id) = name.rsplit_once('.').unwrap_or(("", name));
        let mut found: Vec<&Definition> = (self.by_id.get(id).into_iter().flatten())
            .filter_map(|key| self.definitions.get(key))
            .filter(of_kind)
            .filter(|it| qualifier.is_empty() || *it.key == *name || *it.pack == *qualifier || it.is_kind(qualifier))
            .collect();
        if let Some(visible) = from.and_then(|pack| self.visible.get(pack)) {
            let rank = |it: &Definition| (Some(&*it.pack) == from, visible.contains(&it.pack));
            let best = found.iter().map(|it| rank(it)).max();
            found.retain(|it| Some(rank(it)) == best);
        }
        // A new built-in definition must not take a name from a project that already uses it.
        if found.len() > 1 && found.iter().any(|it| !self.sources.is_built_in(&it.pack)) {
            found.retain(|it| !self.sources.is_built_in(&it.pack));
        }
        match found[..] {
            [only] => Ok(only),
            [] => {
                let usable = self.definitions.values().filter(of_kind);
                Err(Message::unknown(kind.unwrap_or("definition"), name, usable.map(|it| &*it.id)))
            }
            _ => {
                let keys: Vec<_> = found.iter().map(|it| format!("`{}`", it.key)).collect();
                Err(format!("`{name}` is ambiguous; write one of {}", keys.join(", ")).into())
            }
        }
    }

    /// The id of a definition, if that is enough to find it, and otherwise the name as it is.
    #[cfg(feature = "cli")]
    pub fn shortest_name<'a>(&self, name: &'a str) -> &'a str {
        let id = name.rsplit('.').next().unwrap_or(name);
        let key = |name| self.look_up(name, None, None).ok().map(|it| &it.key);
        if key(id).is_some() && key(id) == key(name) { id } else { name }
    }

    /// Whether the file is in one of the ruleset's packs.
    pub fn has_pack_of(&self, file: &File) -> bool {
        self.packs.iter().any(|pack| file.pack() == Some(pack))
    }

    /// The kind of this name, if there is one.
    pub fn kind(&self, name: &str) -> Result<&Name, Message> {
        let found = self.kinds.get_key_value(name).map(|(kind, _)| kind);
        found.ok_or_else(|| Message::unknown("kind", name, self.kinds.keys().map(|it| &**it)))
    }

    /// An event by `id` or by `pack.id`, with the name that its handlers know it by.
    pub fn event(&self, name: &str) -> Result<(&Name, &Event), Message> {
        let id = name.split_once('.').map_or(name, |(_, id)| id);
        let found = self.silenced_events.get_key_value(name).or_else(|| self.events.get_key_value(id));
        found.ok_or_else(|| Message::unknown("event", name, self.events.keys().map(|it| &**it)))
    }

    /// The width and height of the cells that an entity is meant to cover, if that is more than one.
    pub fn footprint(&self, entity: &Entity) -> Option<Cell> {
        self.definition_of(entity).ok()?.footprint(entity.overrides.get(definition::FOOTPRINT))
    }

    pub fn look_up_stat(&self, name: &str) -> Result<&Stat, Message> {
        self.stat(name).map_err(|text| Message { text, unknown_name: Some(name.into()) })
    }

    /// A field of an entity: its own value if it has one, otherwise its definition's.
    pub fn param<'a>(&'a self, entity: &'a Entity, name: &str) -> Option<&'a Value> {
        entity.overrides.get(name).or_else(|| self.definitions.get(&entity.definition)?.params.get(name))
    }

    /// The same, unless an attachment has replaced it.
    pub fn live_param<'a>(&'a self, world: &'a World, id: EntityId, name: &str) -> Option<&'a Value> {
        let imposed = world.imposed_on(id).into_iter().rfind(|(field, _)| **field == *name);
        imposed.map(|(_, value)| value).or_else(|| self.param(world.get(id).ok()?, name))
    }

    /// A field of the ruleset's definition.
    #[cfg(feature = "window")]
    pub fn ruleset_field(&self, name: &str) -> Option<&Value> {
        self.definitions.get(&self.ruleset)?.params.get(name)
    }

    /// Whether an entity has this id, extends something that has, is of this kind, or has this tag.
    pub fn answers_to(&self, entity: &Entity, name: &str) -> bool {
        let Ok(definition) = self.definition_of(entity) else { return entity.tags.contains(name) };
        let is_declared = match entity.overrides.get("tags") {
            Some(own) => own.items().iter().filter_map(Value::as_text).any(|it| **it == *name),
            None => definition.tags.iter().any(|it| **it == *name),
        };
        is_declared
            || definition.lineage.iter().chain(&definition.kinds).any(|it| **it == *name)
            || (name.ends_with(&*definition.id) && definition.names().any(|it| *it == *name))
            || entity.tags.contains(name)
    }

    pub fn name_of(&self, entity: &Entity) -> Name {
        self.param(entity, "name").and_then(Value::as_text).unwrap_or(&entity.definition).clone()
    }

    pub fn layer_mask(&self, layer: &str) -> Result<u32, String> {
        let index = self.layers.iter().position(|known| &**known == layer);
        index.map(|index| 1 << index).ok_or_else(|| unknown("layer", layer, self.layers.iter().map(|it| &**it)))
    }

    /// Whether the terrain or an entity on a cell blocks any layer of `mask`. Off the map, all is solid.
    pub fn is_blocked(&self, world: &World, cell: Cell, mask: u32) -> bool {
        let blocks = |key: &Name| self.definitions.get(key).is_some_and(|definition| definition.blocks & mask != 0);
        world.grid.terrain(cell).is_none_or(blocks)
            || world.grid.occupants(cell).any(|id| world.get(id).is_ok_and(|entity| blocks(&entity.definition)))
    }
}
