//! Which lines the fight has run. It is replayed for this while the debugger is open, so playing pays nothing.

use std::sync::Arc;

use super::recording;
use crate::debugger::{Act, Bookmark, Coverage, Debugger, Stretch};
use crate::workbench::Workbench;
use crate::workbench::thinking::Moment;
use crate::workbench::worker::{Errand, Worker};

#[derive(Default)]
pub struct Marks {
    /// It fills up as the replay goes on.
    pub coverage: Option<Arc<Coverage>>,
    /// Until then, a line with no count may yet have run.
    pub is_complete: bool,
    moment: Option<Moment>,
    errand: Option<Errand<()>>,
    worker: Worker<()>,
}

impl Workbench {
    /// Says whether they have just been completed.
    pub(super) fn update_marks(&mut self) -> bool {
        let marks = &mut self.debugging.marks;
        let result = marks.errand.as_ref().and_then(Errand::poll);
        result.iter().for_each(|result| (marks.errand, marks.is_complete) = (None, result.is_ok()));
        self.renew_marks();
        result.is_some()
    }

    fn renew_marks(&mut self) {
        let (moment, debugging) = (self.moment(), &mut self.debugging);
        let (marks, Some((content, scripts))) = (&mut debugging.marks, debugging.scripts.clone()) else { return };
        if !debugging.is_open {
            (marks.errand, marks.coverage) = (None, None);
            return;
        } else if marks.moment == moment && marks.coverage.as_ref().is_some_and(|it| Arc::ptr_eq(&it.scripts, &scripts))
        {
            return;
        }
        let open = debugging.subject.as_ref().map(|it| it.stretches.to_vec());
        let mut stretches = open.or_else(|| self.fight.as_ref().map(recording::of)).unwrap_or_default();
        // What draws the fight and checks the player's actions is in no history.
        let draw = Act::Other(Arc::new(|session| {
            session.view(session.player())?;
            session.player().map_or(Ok(()), |player| session.actions(player).map(drop))
        }));
        stretches.extend(self.fight.as_ref().map(|it| Stretch::new(&Bookmark::of(&it.session), vec![draw])));

        let coverage = Coverage::new(scripts);
        (marks.coverage, marks.moment, marks.is_complete) = (Some(coverage.clone()), moment, false);
        marks.errand = Some(marks.worker.send(self.wake.clone(), move |_, stop| {
            coverage.follow_loading(content.clone());
            let mut debugger = Debugger::new(content, stretches.into())?;
            debugger.set_interrupt(stop);
            debugger.cover(&coverage)
        }));
    }
}
