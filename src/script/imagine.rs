//! Looking ahead: a script plays on in a copy of the world, with other dice, and the copy is then thrown away.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use mlua::{Error, Function, MultiValue, Result};

use super::Shared;
use super::binder::Binder;
use super::convert::Finite;
use crate::world::{EntityId, Tick, Value, World};

/// The futures and their steps that one real step may imagine. This stops an endless search that does little work
/// of its own.
const MAX_STEPS: u32 = 300_000;
const MAX_NESTING: u32 = 32;

#[derive(Default)]
pub struct Imagination {
    /// The real world, while a future stands in for it.
    real: RefCell<Option<World>>,
    nesting: Cell<u32>,
    steps: Cell<u32>,
    /// Whether the last error came from a future.
    pub has_failed: Cell<bool>,
    /// When to give up, for a caller that would rather have another thread do the work.
    pub deadline: Cell<Option<Instant>>,
    pub has_given_up: Cell<bool>,
}

impl Imagination {
    pub fn is_on(&self) -> bool {
        self.nesting.get() > 0
    }

    pub fn renew(&self) {
        self.steps.set(0);
        self.has_failed.set(false);
    }
}

impl Shared {
    fn count_imagined_step(&self) -> Result<()> {
        let Imagination { steps, deadline, has_given_up, .. } = &self.imagination;
        steps.set(steps.get() + 1);
        if steps.get() > MAX_STEPS {
            self.budget.stop(&format!("this script looks over {MAX_STEPS} steps ahead at once; have it search less"));
        } else if deadline.get().is_some_and(|it| Instant::now() > it) {
            has_given_up.set(true);
            self.budget.stop("looking ahead takes too long to wait for");
        }
        self.budget.spend(0).map_err(Error::runtime)
    }

    /// Runs `play` on a copy of the world. With no seed, a future within a future goes on with the dice that it has.
    fn imagine(&self, seed: Option<u64>, actor: Option<EntityId>, play: &Function) -> Result<MultiValue> {
        let Imagination { real, nesting, has_failed, .. } = &self.imagination;
        self.count_imagined_step()?;
        if nesting.get() >= MAX_NESTING {
            return Err(Error::runtime(format!("futures nest at most {MAX_NESTING} deep; imagine them one by one")));
        }
        let (present, is_outermost) = (self.world.borrow().branch(), nesting.replace(nesting.get() + 1) == 0);
        if is_outermost {
            real.replace(Some(present.clone()));
        }
        if let Some(seed) = seed.or(is_outermost.then_some(0)) {
            self.world.borrow_mut().imagine_dice(seed);
        }
        self.world.borrow_mut().roll_for(actor.unwrap_or(EntityId::WORLD));
        let (traced, work) = (self.trace.borrow_mut().silence(), self.budget.set_aside());

        let result = play.call::<MultiValue>(());

        has_failed.set(result.is_err());
        self.budget.resume(work);
        self.trace.borrow_mut().resume(traced);
        nesting.set(nesting.get() - 1);
        if is_outermost {
            real.take();
        }
        self.world.borrow_mut().return_to(present);
        self.update_caches().and(result)
    }

    /// Takes the next step off a future's clock: an actor whose brain is to think, or a timer with its name and data.
    fn next_step(&self, limit: Tick, held: Option<EntityId>, thinks: bool) -> Option<(EntityId, Value, Value)> {
        self.world.borrow_mut().end_step();
        let thinker = if thinks { self.next_thinker(|id| Some(id) == held) } else { None };
        let mut world = self.world.borrow_mut();
        let timer = || world.pop_timer(limit).map(|(owner, timer)| (owner, Value::Text(timer.name), timer.data));
        let step = thinker.map(|id| (id, Value::Nil, Value::Nil)).or_else(timer);
        match &step {
            Some((id, ..)) => world.roll_for(*id),
            None => world.clock.now = world.clock.now.max(limit),
        }
        step
    }
}

pub fn bind(binder: &Binder) -> Result<()> {
    binder.function("imagine", |_, shared, (seed, actor, play): (Option<Finite>, _, Function)| {
        shared.imagine(seed.map(|it| it.0.to_bits()), actor, &play)
    })?;
    binder.function("next_step", |_, shared, (limit, held, thinks): (Finite, _, bool)| {
        shared.count_imagined_step()?;
        shared.budget.resume(0);
        let step = shared.next_step(limit.ticks().max(0) as Tick, held, thinks);
        shared.update_caches()?;
        Ok(step.map_or((None, Value::Nil, Value::Nil), |(id, name, data)| (Some(id), name, data)))
    })?;
    binder.function("has_future_failed", |_, shared, ()| Ok(shared.imagination.has_failed.get()))?;
    binder.read("last_id", |_, world, ()| Ok(world.last_id()))?;
    binder.read("has_rolled", |_, world, ()| Ok(!world.random.is_untouched()))?;
    binder.function("fingerprint", |_, shared, ()| {
        Ok(shared.imagination.real.borrow().as_ref().map(|real| shared.world.borrow().fingerprint(real) as i64))
    })
}
