//! A second session on a thread of its own, for work on the fight that would take too long for a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::Wake;
use crate::script::STACK_BYTES;
use crate::session::{Error, Session};

/// It is given the thread's session, which is kept from one job to the next.
type Job = Box<dyn FnOnce(&mut Option<Session>) + Send>;

/// Its thread starts with the first errand, and ends when this is dropped.
#[derive(Default)]
pub struct Understudy {
    jobs: Option<Sender<Job>>,
}

/// Work that is under way. Dropping it stops that.
pub struct Errand<T> {
    answer: Receiver<Result<T, Error>>,
    stop: Arc<AtomicBool>,
}

impl Understudy {
    /// Runs `work` on a copy of the fight as it stands, whose trace goes on from the fight's own.
    pub fn send<T: Send + 'static>(
        &mut self,
        fight: &Session,
        wake: Wake,
        work: impl FnOnce(&mut Session) -> T + Send + 'static,
    ) -> Errand<T> {
        let (content, state, trace) = (fight.content().clone(), fight.snapshot(), fight.trace().sequel());
        let ((reply, answer), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = stop.clone();
        let job = move |kept: &mut Option<Session>| {
            let reused = kept.take().filter(|session| Arc::ptr_eq(session.content(), &content));
            let result = reused.map_or_else(|| Session::empty(content, true), Ok).map(|session| {
                let session = kept.insert(session);
                session.set_interrupt(Some(flag));
                session.restore(&state);
                *session.trace_mut() = trace;
                work(session)
            });
            let _ = reply.send(result);
            wake();
        };
        // If the thread has not started, the job is dropped and its errand says so.
        let _ = self.jobs.get_or_insert_with(start).send(Box::new(job));
        Errand { answer, stop }
    }
}

fn start() -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut session = None;
        jobs.into_iter().for_each(|job| job(&mut session));
    });
    sender
}

impl<T> Errand<T> {
    /// Gives nothing until it is done.
    pub fn poll(&self) -> Option<Result<T, Error>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Error::Refused("cannot start a thread to think on".into()))),
        }
    }
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
