//! Hands the world's journal to everything that caches a part of the world. Nothing else tells them of a change.

use std::cell::{OnceCell, RefCell};

use mlua::{Function, Result, Variadic};
use rustc_hash::FxHashMap;

use super::Shared;
use super::convert::cell_key;
use super::fault::root_message;
use super::routes::Routes;
use crate::content::Holders;
use crate::world::{Aspect, EntityId, Record};

/// How many records are passed to Lua in one call.
const BATCH: usize = 1000;

#[derive(Default)]
pub struct Caches {
    /// `journal.read` and `journal.read_all`, through which Lua's caches hear of each record.
    pub readers: OnceCell<(Function, Function)>,
    pub has_brain: RefCell<FxHashMap<EntityId, bool>>,
    pub hears_turns: RefCell<FxHashMap<EntityId, bool>>,
    pub holders: RefCell<FxHashMap<EntityId, Holders>>,
    pub routes: RefCell<Routes>,
}

impl Shared {
    /// Empties the journal. If that fails, the step cannot go on, whatever the script catches.
    pub(super) fn update_caches(&self) -> Result<()> {
        if self.world.borrow().journal.records.is_empty() {
            return Ok(());
        }
        let mut records = std::mem::take(&mut self.world.borrow_mut().journal.records);
        let result = self.tell_lua(records.drain(..).filter_map(|record| self.read_record(&record)));
        self.world.borrow_mut().journal.records = records;
        result.inspect_err(|error| drop(self.budget.stop(&root_message(error))))
    }

    /// Takes the newest record, for a binding to return to Lua. That saves a call.
    pub(super) fn take_record(&self) -> Option<i64> {
        let record = self.world.borrow_mut().journal.records.pop()?;
        self.read_record(&record)
    }

    fn tell_lua(&self, records: impl Iterator<Item = i64>) -> Result<()> {
        let (Some((read, read_all)), mut records) = (self.caches.readers.get(), records.peekable()) else {
            return Ok(());
        };
        while let Some(first) = records.next() {
            match records.peek() {
                None => read.call(first)?,
                Some(_) => read_all.call((first, Variadic::from_iter(records.by_ref().take(BATCH))))?,
            }
        }
        Ok(())
    }

    /// Updates Rust's own caches, and gives the record as `journal.lua` takes it: the entity or the cell, a detail,
    /// and the place of its reader in a list there.
    fn read_record(&self, record: &Record) -> Option<i64> {
        let (id, aspect) = match record {
            Record::Entity(id, aspect) => (id, aspect),
            Record::Map | Record::Cell(_) => {
                self.caches.routes.borrow_mut().notice(record);
                return if let Record::Cell(cell) = record { Some(cell_key(*cell) << 32) } else { None };
            }
        };
        // Counted from 1. A world from older content may name what is no longer defined, and that is 0.
        let place = |index: Option<usize>| index.map_or(0, |index| index as i64 + 1);
        let may_change_holders = match aspect {
            Aspect::Member(key) => self.content.definitions.get(key).is_none_or(|it| !it.modifiers.is_empty()),
            _ => matches!(aspect, Aspect::Identity(_) | Aspect::Modifiers),
        };
        if may_change_holders {
            self.caches.holders.borrow_mut().remove(id);
        }
        let (reader, detail) = match aspect {
            Aspect::Identity(key) | Aspect::Member(key) => {
                self.caches.has_brain.borrow_mut().remove(id);
                let reader = if matches!(aspect, Aspect::Identity(_)) { 1 } else { 2 };
                if reader == 1 || self.definers.borrow().get("on_turn").is_some_and(|keys| keys.contains(key)) {
                    self.caches.hears_turns.borrow_mut().remove(id);
                }
                (reader, place(self.content.definitions.get_index_of(key)))
            }
            Aspect::Timers => (3, 0),
            Aspect::Ancestry => (4, 0),
            Aspect::Place => (5, 0),
            Aspect::Tags => (6, 0),
            Aspect::TagsBelow => (7, 0),
            Aspect::Modifiers => (8, 0),
            Aspect::Stat(name) => (9, place(self.content.stats.get_index_of(name))),
            Aspect::State => (10, 0),
            Aspect::Attachments => (12, 0),
            Aspect::Turn => (11, self.world.borrow().clock.ready.contains(id).into()),
        };
        Some(i64::from(id.0) << 32 | detail << 4 | reader)
    }
}
