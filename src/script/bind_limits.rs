//! How scripts pay for their work, and are stopped.

use mlua::{BorrowedBytes, Error, Result};

use super::binder::Binder;
use super::{budget, pattern};

/// So many steps of a pattern cost as much as one Lua instruction.
const PATTERN_STEPS_PER_WORK: u64 = 4;

pub fn bind(binder: &Binder) -> Result<()> {
    // Lua collects garbage when it runs out of memory, but not if it was building a string, so these two do it sooner.
    let near_the_limit = |held| held + budget::MAX_MEMORY / 2;
    binder.function("charge", move |lua, shared, ()| {
        shared.collect_beyond(lua, near_the_limit);
        shared.budget.check().map(|()| budget::COUNTDOWN).map_err(Error::runtime)
    })?;
    binder.function("spend", move |lua, shared, work: f64| {
        shared.collect_beyond(lua, near_the_limit);
        shared.budget.spend(work as u64).map_err(Error::runtime)
    })?;
    binder.function("breach", |_, shared, ()| Ok(shared.budget.breach()))?;
    binder.function("stop", |_, shared, reason: String| Err::<(), _>(Error::runtime(shared.budget.stop(&reason))))?;
    type Search = (BorrowedBytes, BorrowedBytes, usize, bool, bool);
    binder.function("spend_on_pattern", |_, shared, (text, pattern, start, is_anchored, all): Search| {
        let left = shared.budget.work_left();
        let work = pattern::steps(&text, &pattern, start, is_anchored, all, (left + 1) * PATTERN_STEPS_PER_WORK)
            / PATTERN_STEPS_PER_WORK;
        if work > left.max(budget::MAX_WORK / 2) {
            shared.budget.stop("this pattern could take too long on this text; use fewer of `*`, `+`, `-` and `?`");
        }
        shared.budget.spend(work).map_err(Error::runtime)
    })
}
