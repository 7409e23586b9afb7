//! A second session on a thread of its own, for work on the fight that would take too long for a frame.

use std::sync::Arc;

use super::Wake;
use super::worker::{Errand, Worker};
use crate::session::Session;

#[derive(Default)]
pub struct Understudy(Worker<Session>);

impl Understudy {
    /// Runs `work` on a copy of the fight as it stands, whose trace goes on from the fight's own.
    pub fn send<T: Send + 'static>(
        &mut self,
        fight: &Session,
        wake: Wake,
        work: impl FnOnce(&mut Session) -> T + Send + 'static,
    ) -> Errand<T> {
        let (content, state, trace) = (fight.content().clone(), fight.snapshot(), fight.trace().sequel());
        self.0.send(wake, move |kept, stop| {
            let reused = kept.take().filter(|session| Arc::ptr_eq(session.content(), &content));
            let session = kept.insert(reused.map_or_else(|| Session::empty(content, true), Ok)?);
            session.set_interrupt(Some(stop));
            session.restore(&state);
            *session.trace_mut() = trace;
            Ok(work(session))
        })
    }
}
