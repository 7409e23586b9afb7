use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// For a thread that runs scripts, which may call deep.
pub const STACK_BYTES: usize = 8 << 20;
pub const MAX_MEMORY: usize = 64 << 20;
/// On top of that, as Lua holds the scripts and remembers something of each definition and entity.
pub const MEMORY_PER_SCRIPT_BYTE: usize = 8;
pub const MEMORY_PER_DEFINITION: usize = 8 << 10;
pub const MEMORY_PER_ENTITY: usize = 4 << 10;
/// The loop passes and calls that a script makes between two checks.
pub const COUNTDOWN: u64 = 100;
const WORK_PER_COUNT: u64 = 10;
const MAX_WORK: u64 = 20_000_000;
/// Catches what the count of work cannot see, such as slow library calls on huge strings.
/// It is the thread's own time, so that a busy or sleeping machine stops no sound script.
const MAX_TIME: Duration = Duration::from_millis(1400);
/// The thread's time is slow to read, so it counts only from this long after the first check.
const GRACE: Duration = Duration::from_millis(100);

pub const INTERRUPTED: &str = "this script was interrupted";

/// What one command, timer or script load may spend. A unit of work is about one Lua instruction.
#[derive(Default)]
pub struct Budget {
    work: Cell<u64>,
    /// Read at the first check, so that a short call never looks at the clock.
    started: Cell<Option<Instant>>,
    overdue_since: Cell<Option<Duration>>,
    /// Once a limit is passed it stays passed, so that `pcall` cannot carry on.
    breach: Cell<Option<&'static str>>,
    /// Set from another thread, to stop the script that is running.
    pub interrupt: RefCell<Option<Arc<AtomicBool>>>,
}

impl Budget {
    pub fn renew(&self) {
        self.work.set(0);
        self.started.set(None);
        self.overdue_since.set(None);
        self.breach.set(None);
    }

    pub fn is_breached(&self) -> bool {
        self.breach.get().is_some()
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Result<(), String> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() > MAX_WORK {
            self.breach.set(Some("this script ran too long and was stopped; look for a loop that never ends"));
        }
        self.breach.get().map_or(Ok(()), |message| Err(message.into()))
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.borrow().as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub fn check(&self) -> Result<(), String> {
        if self.is_interrupted() {
            self.breach.set(Some(INTERRUPTED));
        }
        match self.started.get() {
            None => self.started.set(Some(Instant::now())),
            Some(started) if started.elapsed() > GRACE => {
                let now = ThreadTime::try_now().map_or_else(|_| started.elapsed(), |it| it.as_duration());
                let since = self.overdue_since.get().unwrap_or(now);
                self.overdue_since.set(Some(since));
                if now.saturating_sub(since) > MAX_TIME {
                    self.work.set(u64::MAX);
                }
            }
            Some(_) => {}
        }
        self.spend(COUNTDOWN * WORK_PER_COUNT)
    }
}
