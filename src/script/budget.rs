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
/// A script that looks ahead may have this many times the work and the time, over all its futures.
const LOOKING_AHEAD: u32 = 20;
/// The thread's clock is slow to read, so it counts only from this long after the first check.
const GRACE: Duration = Duration::from_millis(100);

pub const INTERRUPTED: &str = "this script was interrupted";
const TOO_LONG: &str = "this script ran too long and was stopped; look for a loop that never ends";

/// A unit of work is about one Lua instruction.
#[derive(Default)]
pub struct Budget {
    work: Cell<u64>,
    /// The work of the futures that are over. It is None until one has begun.
    imagined: Cell<Option<u64>>,
    /// Read at the first check, so that a short call never looks at the clock.
    started: Cell<Option<Instant>>,
    /// When the time began to count, and how much is allowed. Both are on the thread's own clock, which stands still
    /// while the machine is busy with something else.
    allowance: Cell<Option<(Duration, Duration)>>,
    /// Once a limit is passed it stays passed, so that `pcall` cannot carry on.
    breach: RefCell<Option<String>>,
    /// How many more times the usual time is allowed, while a tool is slowing scripts down.
    pub extra_time: Cell<u32>,
    /// Set from another thread, to stop the script that is running.
    pub interrupt: RefCell<Option<Arc<AtomicBool>>>,
}

impl Budget {
    pub fn renew(&self) {
        self.breach.take();
        self.work.set(0);
        self.imagined.set(None);
        self.started.set(None);
        self.allowance.set(None);
    }

    /// Starts a new count of work for a future, and gives the old one.
    pub fn set_aside(&self) -> u64 {
        self.imagined.set(self.imagined.get().or(Some(0)));
        self.work.replace(0)
    }

    /// Charges the present count to looking ahead, and goes on from another.
    pub fn resume(&self, work: u64) {
        let imagined = self.imagined.get().unwrap_or(0).saturating_add(self.work.get());
        self.imagined.set(Some(imagined));
        if imagined > MAX_WORK * u64::from(LOOKING_AHEAD) {
            self.stop(TOO_LONG);
        } else if self.breach.borrow().is_none() {
            self.work.set(work);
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
        self.work.get() > MAX_WORK || self.allowance.get().is_some() && self.breach.borrow().is_some()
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
                let (from, time) = self.allowance.get().unwrap_or_else(|| (now(), time_for_a_job(now) * MAX_JOBS));
                self.allowance.set(Some((from, time)));
                if now() > from + time * self.imagined.get().map_or(1, |_| LOOKING_AHEAD) * (1 + self.extra_time.get())
                {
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
