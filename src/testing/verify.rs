//! Proof that a fight's state is all in its world: nothing hides in Lua, and nothing is lost in a save.

use std::sync::Arc;

use crate::content::{Content, Problem};
use crate::session::{Error, Input, Session, Setup};

const HELP: &str = "look for a script that keeps something in a file-level local, not in `state`; \
    if there is none, this is a fault in Pell";

/// Plays a fight's inputs again in a fresh VM that drops every cache before every step, and their second half in
/// another that starts from a saved snapshot. Both must reach the fight's own hash. They run without a trace, which
/// must make no difference either.
pub fn verify(content: &Arc<Content>, setup: &Setup, original: &Session) -> Result<(), Error> {
    let inputs: Vec<_> = original.history.iter().cloned().collect();
    let (first_half, second_half) = inputs.split_at(inputs.len() / 2);
    let play =
        |session: &mut Session, inputs: &[Input]| inputs.iter().try_for_each(|input| session.apply(input.clone()));
    let finish = |mut session: Session, what: &str| match play(&mut session, second_half) {
        Ok(()) if session.hash() == original.hash() => Ok(()),
        Err(error @ Error::Script(_)) => Err(error),
        _ => Err(Error::Script(
            name_the_leak(content, setup, &inputs)
                .unwrap_or_else(|| Problem::new(format!("{what} ends in another state; {HELP}"))),
        )),
    };

    let mut replay = original.blank()?;
    replay.set_caching(false);
    replay.begin(setup, setup.seed())?;
    play(&mut replay, first_half)?;
    let snapshot = replay.snapshot().through_a_save()?;
    finish(replay, "a replay in a fresh VM, with no caches,")?;

    let mut restored = original.blank()?;
    restored.restore(&snapshot);
    finish(restored, "the fight restored from a mid-fight snapshot")
}

/// Looking takes longer than most tests do, so it is done only once one has failed.
fn name_the_leak(content: &Arc<Content>, setup: &Setup, inputs: &[Input]) -> Option<Problem> {
    let mut session = Session::empty(content.clone(), false).ok()?;
    session.find_leak();
    session.begin(setup, setup.seed()).ok()?;
    inputs.iter().find_map(|input| session.apply(input.clone()).ok().and_then(|()| session.find_leak()))
}
