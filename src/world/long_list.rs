//! A long list in a `state`. Its versions share their items, so changing a few costs the same at any length.

use std::collections::BTreeMap;

use imbl::Vector;
use serde::{Serialize, Serializer};

use super::{Key, Value};

#[derive(Clone, Debug, Default)]
pub struct LongList {
    pub items: Vector<Value>,
    /// The [`Value::size`] of all its items.
    pub(super) size: usize,
    /// No item has a greater [`Value::depth`].
    pub(super) depth: usize,
}

impl LongList {
    /// A shorter list is quicker to copy whole.
    pub const SHORTEST: usize = 64;

    pub fn new(items: impl IntoIterator<Item = Value>) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.put(list.items.len(), item));
        list
    }

    /// The list after some assignments, which are sorted by key and count from 1. Assigning nil removes an item.
    pub fn with(&self, changes: Vec<(Key, Value)>) -> Value {
        let mut list = self.clone();
        let (removals, assignments): (Vec<_>, Vec<_>) = changes.iter().partition(|(_, item)| *item == Value::Nil);
        let place = |key: &Key| if let Key::Int(place @ 1..) = key { usize::try_from(*place).ok() } else { None };
        let is_still_a_list = assignments.iter().all(|(key, item)| {
            let place = place(key).filter(|place| *place <= list.items.len() + 1);
            place.map(|place| list.put(place - 1, item.clone().with_long_lists())).is_some()
        }) && removals.iter().rev().all(|(key, _)| match place(key) {
            Some(place) if place <= list.items.len() => place == list.items.len() && list.pop(),
            _ => true,
        });
        if is_still_a_list {
            return match list.items.len() {
                Self::SHORTEST.. => Value::Long(list.into()),
                _ => Value::List(list.items.into_iter().collect()),
            };
        }
        let entries: BTreeMap<_, _> = (1..).map(Key::Int).zip(self.items.iter().cloned()).chain(changes).collect();
        Value::Map(entries.into_iter().filter(|(_, item)| *item != Value::Nil).collect())
    }

    fn put(&mut self, index: usize, item: Value) {
        (self.size, self.depth) = (self.size + item.size(), self.depth.max(item.depth()));
        match index < self.items.len() {
            true => self.size -= self.items.set(index, item).size(),
            false => self.items.push_back(item),
        }
    }

    fn pop(&mut self) -> bool {
        self.items.pop_back().map(|item| self.size -= item.size()).is_some()
    }
}

/// Only a list and its unchanged copies are equal, so that comparing never reads the items.
impl PartialEq for LongList {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Serialize for LongList {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.items.serialize(out)
    }
}
