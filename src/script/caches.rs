//! Hands the world's journal to everything that caches a part of the world. Nothing else tells them of a change.

use std::cell::{OnceCell, RefCell};

use mlua::{Function, Result};
use rustc_hash::FxHashMap;

use super::Shared;
use super::fault::root_message;
use super::routes::Routes;
use crate::world::{Aspect, EntityId, Record};

#[derive(Default)]
pub struct Caches {
    /// `journal.read`, through which Lua's caches hear of each record.
    pub reader: OnceCell<Function>,
    pub has_brain: RefCell<FxHashMap<EntityId, bool>>,
    pub routes: RefCell<Routes>,
}

impl Shared {
    /// Empties the journal. If that fails, the step cannot go on, whatever the script catches.
    pub(super) fn update_caches(&self) -> Result<()> {
        if self.world.borrow().journal.records.is_empty() {
            return Ok(());
        }
        let mut records = std::mem::take(&mut self.world.borrow_mut().journal.records);
        let result = records.drain(..).try_for_each(|record| self.read_record(record));
        self.world.borrow_mut().journal.records = records;
        result.inspect_err(|error| drop(self.budget.stop(&root_message(error))))
    }

    fn read_record(&self, record: Record) -> Result<()> {
        let Record::Entity(id, aspect) = record else {
            self.caches.routes.borrow_mut().notice(&record);
            return Ok(());
        };
        let Some(reader) = self.caches.reader.get() else { return Ok(()) };
        // The numbers are places in the list in `journal.lua`.
        match &aspect {
            Aspect::Identity(key) | Aspect::Member(key) => {
                self.caches.has_brain.borrow_mut().remove(&id);
                // A world from older content may have an instance of what is no longer defined.
                let key = self.content.definitions.contains_key(key).then_some(&**key);
                reader.call((id, if matches!(aspect, Aspect::Identity(_)) { 1 } else { 2 }, key))
            }
            Aspect::Host => reader.call((id, 3)),
            Aspect::Ancestry => reader.call((id, 4)),
            Aspect::Place => reader.call((id, 5)),
            Aspect::Tags => reader.call((id, 6)),
            Aspect::Modifiers => reader.call((id, 7)),
            Aspect::Stat(name) => reader.call((id, 8, self.content.stats.contains_key(name).then_some(&**name))),
            Aspect::State => reader.call((id, 9)),
            Aspect::Turn => {
                let is_ready = self.world.borrow().clock.ready.contains(&id);
                reader.call((id, 10, is_ready))
            }
        }
    }
}
