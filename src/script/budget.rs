//! The limits on what one command, timer or script load may spend.

use std::cell::{Cell, RefCell};
use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// For a thread that runs scripts, which may call deep.
#[cfg(feature = "cli")]
pub const STACK_BYTES: usize = 8 << 20;
pub const MAX_MEMORY: usize = 64 << 20;
/// On top of that, as Lua holds the scripts and caches something of each definition and entity.
pub const MEMORY_PER_SCRIPT_BYTE: usize = 8;
pub const MEMORY_PER_DEFINITION: usize = 8 << 10;
pub const MEMORY_PER_ENTITY: usize = 4 << 10;
/// The loop passes and calls that a script makes between two checks.
pub const COUNTDOWN: u64 = 100;
const WORK_PER_COUNT: u64 = 10;
pub const MAX_WORK: u64 = 20_000_000;
/// The count of work cannot see inside a library call, such as one on a huge string, so time has a limit too. Its unit
/// is the time that this machine takes for a fixed job, so a slow machine allows as much as a fast one.
const MAX_JOBS: u32 = 5000;
/// The thread's clock is slow to read, so it counts only from this long after the first check.
const GRACE: Duration = Duration::from_millis(100);

pub const INTERRUPTED: &str = "this script was interrupted";
const TOO_LONG: &str = "this script ran too long and was stopped; look for a loop that never ends";

/// A unit of work is about one Lua instruction.
#[derive(Default)]
pub struct Budget {
    work: Cell<u64>,
    /// Read at the first check, so that a short call never looks at the clock.
    started: Cell<Option<Instant>>,
    /// On the thread's own clock, which stands still while the machine is busy with something else.
    deadline: Cell<Option<Duration>>,
    /// Once a limit is passed it stays passed, so that `pcall` cannot carry on.
    breach: RefCell<Option<String>>,
    /// Set from another thread, to stop the script that is running.
    pub interrupt: RefCell<Option<Arc<AtomicBool>>>,
}

impl Budget {
    pub fn renew(&self) {
        self.breach.take();
        self.resume(0);
    }

    pub fn work_done(&self) -> u64 {
        self.work.get()
    }

    /// Goes on from an earlier count of work, and starts the time again, unless a limit has been passed.
    pub fn resume(&self, work: u64) {
        if self.breach.borrow().is_none() {
            self.work.set(work);
            self.started.set(None);
            self.deadline.set(None);
        }
    }

    /// Why nothing more may run, if that is so.
    pub fn breach(&self) -> Option<String> {
        self.breach.borrow().clone()
    }

    /// Lets nothing more run under this budget. The first reason stands, and is given back.
    pub fn stop(&self, reason: &str) -> String {
        self.breach.borrow_mut().get_or_insert_with(|| reason.into()).clone()
    }

    pub fn has_run_too_long(&self) -> bool {
        self.work.get() > MAX_WORK || self.deadline.get().is_some() && self.breach.borrow().is_some()
    }

    pub fn work_left(&self) -> u64 {
        MAX_WORK.saturating_sub(self.work.get())
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Result<(), String> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() > MAX_WORK {
            self.stop(TOO_LONG);
        }
        self.breach().map_or(Ok(()), Err)
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.borrow().as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Charges for one countdown.
    pub fn check(&self) -> Result<(), String> {
        if self.is_interrupted() {
            self.stop(INTERRUPTED);
        }
        match self.started.get() {
            None => self.started.set(Some(Instant::now())),
            Some(started) if started.elapsed() > GRACE => {
                let now = || ThreadTime::try_now().map_or_else(|_| started.elapsed(), |it| it.as_duration());
                let deadline = self.deadline.get().unwrap_or_else(|| now() + time_for_a_job(now) * MAX_JOBS);
                self.deadline.set(Some(deadline));
                if now() > deadline {
                    self.stop(TOO_LONG);
                }
            }
            Some(_) => {}
        }
        self.spend(COUNTDOWN * WORK_PER_COUNT)
    }
}

/// About half a millisecond. The job is repeated until the clock has moved, as some move only 64 times a second.
fn time_for_a_job(now: impl Fn() -> Duration) -> Duration {
    let (start, mut jobs) = (now(), 0);
    while jobs == 0 || now().saturating_sub(start) < Duration::from_millis(10) {
        black_box((0..400_000).fold(1u64, |mixed, _| black_box(mixed.wrapping_mul(mixed) ^ 0x9e37_79b9)));
        jobs += 1;
    }
    now().saturating_sub(start) / jobs
}
