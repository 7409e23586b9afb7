//! "Why didn't it fire?" Runs a past command again, aside from the fight, watching one entity's handlers.

use super::Fight;
use super::timeline::Mark;
use crate::script::EntryKind;
use crate::session::{Error, Session};
use crate::world::EntityId;

/// What became of one handler.
pub struct Finding {
    pub handler: String,
    pub verdict: String,
    pub has_acted: bool,
}

/// `command` is the index in the trace of a command or a timer. It is run under the content as it is now.
pub fn why_not(fight: &mut Fight, watched: EntityId, command: usize) -> Result<Vec<Finding>, Error> {
    let Fight { session, timeline, .. } = fight;
    let refuse = |reason: &str| Error::Refused(reason.into());
    let marks = &timeline.marks[..timeline.position().max(1)];
    // A mark at a question is in the middle of a command.
    let is_usable = |mark: &Mark| mark.is_traced && mark.pending.is_none();
    let start = marks
        .iter()
        .rposition(|mark| is_usable(mark) && mark.trace_end <= command)
        .ok_or_else(|| refuse("that is from before this fight was loaded"))?;
    let (mark, end) =
        (&marks[start], marks[start + 1..].iter().find(|it| is_usable(it)).map_or(usize::MAX, |next| next.inputs));
    let ordinal = commands(session, mark.trace_end).iter().position(|index| *index == command);
    // A span of time that the mark was made in has to be finished first.
    let resumed =
        mark.inputs - usize::from(session.history.get(mark.inputs.wrapping_sub(1)) != mark.last_input.as_ref());
    let inputs: Vec<_> = session.history.iter().take(end).skip(resumed).cloned().collect();

    session.try_out(|fork| {
        fork.adopt(&mark.snapshot(Default::default()))?;
        let Some(handlers) = fork.handlers(watched)? else {
            return Err(refuse("it was not there yet"));
        };
        let sleeper = fork
            .world()
            .hosts(watched)
            .find(|id| fork.world().get(*id).is_ok_and(|it| it.dormant))
            .and_then(|id| fork.name(id));
        fork.watch(Some(watched));
        // Under new content a later input may be refused, by which time the command in question has run.
        let _ = inputs.into_iter().try_for_each(|input| fork.apply(input));

        let all = commands(fork, 0);
        let first = ordinal
            .and_then(|it| all.get(it))
            .ok_or_else(|| refuse("under the content as it is now, that no longer happens"))?;
        let last = all.iter().copied().find(|index| index > first).unwrap_or(usize::MAX);
        let trace = fork.trace();
        let finding = |handler: String| {
            let notes =
                trace.since(*first).take_while(|(index, _)| *index < last).filter_map(|(_, entry)| match &entry.kind {
                    EntryKind::Finding(name, what) if **name == *handler => Some((&**what, &entry.text)),
                    _ => None,
                });
            let notes: Vec<_> = notes.collect();
            let noted = |wanted: &str| notes.iter().find(|(what, _)| *what == wanted).map(|(_, blame)| blame);
            let verdict = match (noted("acted"), noted("overruled"), noted("forestalled"), noted("idle"), &sleeper) {
                (_, Some(blame), ..) => format!("It ran, and then the event was cancelled by {blame}."),
                (Some(_), ..) => "It ran and changed something.".into(),
                (_, _, Some(blame), ..) => format!("The event was cancelled before it heard, by {blame}."),
                (.., Some(_), _) => "It ran and changed nothing.".into(),
                (.., Some(sleeper)) => format!("It never heard the event: {sleeper} was dormant."),
                _ => "It never heard the event.".into(),
            };
            Finding { has_acted: noted("acted").is_some() && noted("overruled").is_none(), handler, verdict }
        };
        Ok(handlers.into_iter().map(finding).collect())
    })
}

fn commands(session: &Session, since: usize) -> Vec<usize> {
    session.trace().since(since).filter(|(_, entry)| entry.kind == EntryKind::Command).map(|(index, _)| index).collect()
}
