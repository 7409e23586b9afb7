use imbl::OrdSet;
use serde::{Deserialize, Serialize};

use super::{Aspect, EntityId, Name, Value, World};

/// A moment or a span of game time. A second and a turn are both 1000 ticks.
pub type Tick = u64;

/// About 3,000 years: long enough for anything, and short enough that sums stay exact in Lua.
pub const MAX_DURATION: Tick = 100_000_000_000_000;

/// The name of the timer that counts down to its owner's next turn.
pub const TURN: &str = "turn";

/// An entity has at most one timer of each name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub name: Name,
    pub data: Value,
    /// The tick that it is due, or while it is held the ticks that it has left.
    due: Tick,
    order: u64,
    pub paused: bool,
    /// Its owner, or a host above that, is suspended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_suspended: bool,
    /// It comes before the other timers of its tick, as the end of a duration does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_first: bool,
}

/// A timer's place in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub due: Tick,
    pub is_turn: bool,
    order: u64,
    pub owner: EntityId,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_first: bool,
}

/// Within a tick: the timers that go first, the other timers, and then turns, each in the order of scheduling.
impl Ord for Slot {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let key = |it: &Self| (it.due, it.is_turn, !it.is_first, it.order, it.owner);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Slot {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    pub now: Tick,
    scheduled: u64,
    pub queue: OrdSet<Slot>,
    /// The entities whose turn has come and that have not yet spent it, longest waiting first.
    pub ready: Vec<EntityId>,
    /// Each with whether it was dormant before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) suspended: Vec<(EntityId, bool)>,
}

impl Clock {
    /// Whether a timer that is no turn has yet to run at this tick.
    pub fn has_timer_due(&self) -> bool {
        self.queue.get_min().is_some_and(|slot| slot.due <= self.now && !slot.is_turn)
    }

    /// Whether its counters, as read from a file, leave room to count on.
    pub(super) fn is_in_range(&self) -> bool {
        self.now.max(self.scheduled) < 1 << 62
    }
}

impl Timer {
    fn turn(after: Tick, paused: bool) -> Self {
        Self { name: TURN.into(), data: Value::Nil, due: after, order: 0, paused, is_suspended: false, is_first: false }
    }

    pub fn any_but_turn(timers: &[Self]) -> bool {
        timers.iter().any(|timer| &*timer.name != TURN)
    }

    pub fn is_held(&self) -> bool {
        self.paused || self.is_suspended
    }

    pub fn remaining(&self, now: Tick) -> Tick {
        if self.is_held() { self.due } else { self.due.saturating_sub(now) }
    }

    fn slot(&self, owner: EntityId) -> Slot {
        Slot { due: self.due, is_turn: &*self.name == TURN, order: self.order, owner, is_first: self.is_first }
    }
}

impl World {
    pub fn timer(&self, owner: EntityId, name: &str) -> Option<&Timer> {
        self.entities.get(&owner)?.timers.iter().find(|timer| &*timer.name == name)
    }

    /// Adds an entity and its attachments, depth first, if they have a timer or a turn that has come.
    pub fn find_timed(&self, id: EntityId, found: &mut Vec<EntityId>) {
        let Ok(entity) = self.get(id) else { return };
        found.extend((!entity.timers.is_empty() || self.clock.ready.contains(&id)).then_some(id));
        entity.attachments.iter().for_each(|attachment| self.find_timed(*attachment, found));
    }

    /// Starts a timer, or restarts the one of that name. It stays paused if that one was, or if its owner is.
    pub fn schedule(
        &mut self,
        owner: EntityId,
        name: &str,
        after: Tick,
        data: Value,
        is_first: bool,
    ) -> Result<(), String> {
        let (name, paused) = match self.cancel_timer(owner, name)? {
            Some(old) => (old.name, old.paused),
            None => {
                self.journal.note(owner, Aspect::Timers);
                (name.into(), self.get(owner)?.paused)
            }
        };
        let is_first = is_first && &*name != TURN;
        self.insert_timer(owner, Timer { name, data, due: after, order: 0, paused, is_suspended: false, is_first })
    }

    /// Moves a timer later or, with negative `ticks`, earlier. An entity with no pending turn gets one.
    pub fn delay(&mut self, owner: EntityId, name: &str, ticks: i64) -> Result<(), String> {
        let now = self.clock.now;
        match self.cancel_timer(owner, name)? {
            Some(timer) => {
                let due = timer.remaining(now).saturating_add_signed(ticks);
                self.insert_timer(owner, Timer { due, ..timer })
            }
            None if name == TURN => {
                self.insert_timer(owner, Timer::turn(ticks.max(0) as Tick, self.get(owner)?.paused))
            }
            None => Ok(()),
        }
    }

    /// Pauses or resumes one timer, or all that the owner has and will have. A turn that has come is taken back.
    pub fn pause_timers(&mut self, owner: EntityId, name: Option<&str>, paused: bool) -> Result<(), String> {
        let now = self.clock.now;
        if name.is_none() {
            self.unrecorded(owner)?.paused = paused;
        }
        if paused && name.is_none_or(|name| name == TURN) && self.clock.ready.contains(&owner) {
            self.cancel_timer(owner, TURN)?;
            self.insert_timer(owner, Timer::turn(0, true))?;
        }
        for timer in
            self.take_timers(owner, |timer| timer.paused != paused && name.is_none_or(|n| n == &*timer.name))?
        {
            self.insert_timer(owner, Timer { due: timer.remaining(now), paused, ..timer })?;
        }
        Ok(())
    }

    /// Whether an entity, or a host above it, is suspended.
    pub fn is_suspended(&self, id: EntityId) -> bool {
        self.clock.suspended.iter().any(|(suspended, _)| self.hosts(id).any(|it| it == *suspended))
    }

    /// Makes an entity dormant and holds every timer in it, at any depth, or undoes that.
    pub fn set_suspended(&mut self, id: EntityId, is_suspended: bool) -> Result<(), String> {
        let (dormant, suspended) = (self.get(id)?.dormant, &mut self.clock.suspended);
        let dormant = match suspended.iter().position(|(known, _)| *known == id) {
            Some(index) if !is_suspended => suspended.remove(index).1,
            None if is_suspended => {
                suspended.push((id, dormant));
                true
            }
            _ => return Ok(()),
        };
        self.set_dormant(id, dormant)?;
        self.refresh_suspension(id)
    }

    /// Holds or lets go the timers of an entity and its attachments, after a change in what is suspended above them.
    pub(super) fn refresh_suspension(&mut self, id: EntityId) -> Result<(), String> {
        let (now, is_suspended) = (self.clock.now, self.is_suspended(id));
        if is_suspended && self.clock.ready.contains(&id) {
            self.delay(id, TURN, 0)?;
        }
        for timer in self.take_timers(id, |timer| timer.is_suspended != is_suspended)? {
            self.insert_timer(id, Timer { due: timer.remaining(now), ..timer })?;
        }
        self.get(id)?.attachments.clone().into_iter().try_for_each(|below| self.refresh_suspension(below))
    }

    /// Cancelling the turn also ends a turn that has already come.
    pub fn cancel_timer(&mut self, owner: EntityId, name: &str) -> Result<Option<Timer>, String> {
        if name == TURN && self.clock.ready.contains(&owner) {
            self.clock.ready.retain(|ready| *ready != owner);
            self.journal.note(owner, Aspect::Turn);
        }
        let Some(place) = self.get(owner)?.timers.iter().position(|it| &*it.name == name) else { return Ok(None) };
        let timer = self.unrecorded(owner)?.timers.remove(place);
        self.clock.queue.remove(&timer.slot(owner));
        Ok(Some(timer))
    }

    /// Cancels all that the owner has, with a turn that has already come.
    pub fn cancel_timers(&mut self, owner: EntityId) -> Result<(), String> {
        self.cancel_timer(owner, TURN)?;
        self.take_timers(owner, |_| true).map(drop)
    }

    /// Jumps to the next timer that is due by `limit` and takes it off the clock.
    pub fn pop_timer(&mut self, limit: Tick) -> Option<(EntityId, Timer)> {
        let slot = *self.clock.queue.get_min().filter(|slot| slot.due <= limit)?;
        self.clock.queue.remove(&slot);
        self.clock.now = self.clock.now.max(slot.due);
        let timers = &mut self.unrecorded(slot.owner).ok()?.timers;
        let timer = timers.remove(timers.iter().position(|timer| timer.order == slot.order)?);
        if slot.is_turn {
            self.clock.ready.push(slot.owner);
            self.journal.note(slot.owner, Aspect::Turn);
        }
        Some((slot.owner, timer))
    }

    /// `timer.due` comes in as the ticks left.
    fn insert_timer(&mut self, owner: EntityId, mut timer: Timer) -> Result<(), String> {
        self.clock.scheduled += 1;
        timer.order = self.clock.scheduled;
        timer.due = timer.due.min(MAX_DURATION);
        timer.is_suspended = self.is_suspended(owner);
        if !timer.is_held() {
            timer.due = timer.due.saturating_add(self.clock.now);
            self.clock.queue.insert(timer.slot(owner));
        }
        self.unrecorded(owner)?.timers.push(timer);
        Ok(())
    }

    fn take_timers(&mut self, owner: EntityId, chosen: impl Fn(&Timer) -> bool) -> Result<Vec<Timer>, String> {
        let taken: Vec<_> = self.unrecorded(owner)?.timers.extract_if(.., |timer| chosen(timer)).collect();
        for timer in &taken {
            self.clock.queue.remove(&timer.slot(owner));
        }
        Ok(taken)
    }
}
