//! Counts how often each line of each script runs.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::Scripts;
use super::hook::{Hears, Hook, Listener, Sign};
use crate::content::{Content, Problems};
use crate::script::Vm;
use crate::world::Name;

/// About how many times slower a script runs while its lines are counted.
const SLOWDOWN: u32 = 20;

/// Any number of threads may add to it at once.
pub struct Coverage {
    pub scripts: Arc<Scripts>,
    /// By script, and then by the number of the line.
    counts: Vec<Vec<AtomicU64>>,
    /// Each set of packs whose loading has been counted.
    loaded: Mutex<BTreeSet<Vec<Name>>>,
}

impl Coverage {
    pub fn new(scripts: Arc<Scripts>) -> Arc<Self> {
        let zeros = |text: &str| (0..=text.lines().count()).map(|_| AtomicU64::new(0)).collect();
        let counts = scripts.all.iter().map(|it| zeros(&it.file.text)).collect();
        Arc::new(Self { counts, scripts, loaded: Mutex::default() })
    }

    pub fn count(&self, script: usize, line: usize) -> u64 {
        self.counter(script, line).map_or(0, |it| it.load(Ordering::Relaxed))
    }

    /// Counts all that a VM runs from now on, in futures too.
    pub fn follow(self: &Arc<Self>, vm: &Vm) {
        vm.insight().allow_time(SLOWDOWN);
        Hook::new(vm.insight(), self.scripts.clone()).start(vm.lua(), Hears::Futures, self.listener(Hears::Futures));
    }

    /// Counts the functions that run as the scripts load and are checked.
    pub fn follow_loading(self: &Arc<Self>, content: Arc<Content>) {
        let is_new = self.loaded.lock().is_ok_and(|mut loaded| loaded.insert(content.packs.clone()));
        if is_new && let Ok(vm) = Vm::without_scripts(content) {
            self.follow(&vm);
            vm.load_scripts(true, &mut Problems::default());
        }
    }

    fn counter(&self, script: usize, line: usize) -> Option<&AtomicU64> {
        self.counts.get(script)?.get(line)
    }

    fn listener(self: &Arc<Self>, hears: Hears) -> Listener {
        let coverage = self.clone();
        Box::new(move |_, _, sign| {
            if let Sign::Line(script, line) = sign {
                coverage.counter(script, line).map(|it| it.fetch_add(1, Ordering::Relaxed));
            }
            Some(hears)
        })
    }
}

#[cfg(feature = "window")]
impl super::Debugger {
    /// Counts the lines that the recording runs. `coverage` must be for the same content.
    pub fn cover(&mut self, coverage: &Arc<Coverage>) -> Result<(), crate::Error> {
        let mut next = super::StepId::default();
        while let Some(step) = self.replay.step_from(next)? {
            self.replay.listen_to(step, Hears::Lines, coverage.listener(Hears::Lines))?;
            next = step.next();
        }
        Ok(())
    }
}
