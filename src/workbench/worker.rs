//! A thread for work that would take too long for a frame. It keeps something, such as a Lua state, between jobs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::Wake;
use crate::script::STACK_BYTES;
use crate::session::Error;

type Job<Kept> = Box<dyn FnOnce(&mut Option<Kept>) + Send>;

/// Its thread starts with the first errand, and ends when this is dropped. Errands are done in order.
pub struct Worker<Kept> {
    jobs: Option<Sender<Job<Kept>>>,
}

/// Work that is under way. Dropping it stops that.
pub struct Errand<T> {
    answer: Receiver<Result<T, Error>>,
    stop: Arc<AtomicBool>,
}

impl<Kept> Default for Worker<Kept> {
    fn default() -> Self {
        Self { jobs: None }
    }
}

impl<Kept: 'static> Worker<Kept> {
    /// `work` is also given a flag, which is set once its answer is no longer wanted.
    pub fn send<T: Send + 'static>(
        &mut self,
        wake: Wake,
        work: impl FnOnce(&mut Option<Kept>, Arc<AtomicBool>) -> Result<T, Error> + Send + 'static,
    ) -> Errand<T> {
        let ((reply, answer), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = stop.clone();
        let job = move |kept: &mut Option<Kept>| {
            let _ = reply.send(work(kept, flag));
            wake();
        };
        // If the thread has not started, the job is dropped and its errand says so.
        let _ = self.jobs.get_or_insert_with(start).send(Box::new(job));
        Errand { answer, stop }
    }
}

fn start<Kept: 'static>() -> Sender<Job<Kept>> {
    let (sender, jobs) = mpsc::channel::<Job<Kept>>();
    let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut kept = None;
        jobs.into_iter().for_each(|job| job(&mut kept));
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
