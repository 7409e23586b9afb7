//! A fight's timeline as the stretches that the debugger replays: one from each mark to the next.

use crate::debugger::{Bookmark, Stretch};
use crate::workbench::Fight;
use crate::workbench::timeline::Mark;

/// From the start, or else from where it was loaded, to the present.
pub fn of(fight: &Fight) -> Vec<Stretch> {
    until(fight, marks_so_far(fight), &Bookmark::of(&fight.session))
}

/// How many of the timeline's marks lie in the past.
pub fn marks_so_far(fight: &Fight) -> usize {
    fight.timeline.position().max(1)
}

/// Up to a point that came after so many marks.
pub fn until(fight: &Fight, marks: usize, end: &Bookmark) -> Vec<Stretch> {
    let session = &fight.session;
    let is_from_start = fight.timeline.marks.first().is_some_and(|it| it.inputs <= 1 && it.world.clock.now == 0);
    let setup = session.setup().filter(|_| is_from_start);
    let opening = setup.map(|setup| Stretch::opening(setup, session.world().random.seed));
    let points = bookmarks(fight, 0, marks).filter(|it| it.inputs <= end.inputs).chain([end.clone()]);
    opening.into_iter().chain(through(fight, points.collect())).collect()
}

/// From a point that came after so many marks, to the present.
pub fn since(fight: &Fight, marks: usize, start: &Bookmark) -> Vec<Stretch> {
    let later = bookmarks(fight, marks, marks_so_far(fight));
    through(fight, [start.clone()].into_iter().chain(later).chain([Bookmark::of(&fight.session)]).collect())
}

/// Those from a file are left out, as the trace does not have what followed them.
fn bookmarks(fight: &Fight, first: usize, end: usize) -> impl Iterator<Item = Bookmark> {
    let bookmark = |mark: &Mark| Bookmark {
        state: mark.snapshot(Default::default()),
        inputs: mark.inputs,
        last_input: mark.last_input.clone(),
        trace_end: mark.trace_end,
    };
    fight.timeline.marks.iter().take(end).skip(first).filter(|it| it.is_traced).map(bookmark)
}

fn through(fight: &Fight, points: Vec<Bookmark>) -> Vec<Stretch> {
    points.array_windows().map(|[start, end]| Stretch::between(start, end, &fight.session.history)).collect()
}
