//! Watching the files that the fight comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::Context;

use crate::content::Problem;
use crate::workbench::Watcher;

pub struct Follower {
    /// None until it has been told what to watch.
    watcher: Option<Result<Watcher, Problem>>,
    /// What it watches besides the packs.
    extra: Vec<PathBuf>,
    /// Set by the watcher, and cleared when the files are read.
    has_changed: Arc<AtomicBool>,
    context: Context,
}

impl Follower {
    pub fn new(context: Context) -> Self {
        Self { watcher: None, extra: Vec::new(), has_changed: Arc::default(), context }
    }

    pub fn watch(&mut self, root: &Path, extra: Vec<PathBuf>) {
        if self.watcher.is_some() && self.extra == extra {
            return;
        }
        let (flag, context) = (self.has_changed.clone(), self.context.clone());
        let on_change = move || {
            flag.store(true, Ordering::Relaxed);
            context.request_repaint();
        };
        // A file may have been saved before the first watcher began.
        if self.watcher.is_none() {
            on_change();
        }
        let failure = |error| Problem::new(format!("cannot watch for saves: {error}; F5 reads the files again"));
        (self.watcher, self.extra) = (Some(Watcher::new(root, &extra, on_change).map_err(failure)), extra);
    }

    /// Acts as if a file had changed. A watcher can miss a change, on a network drive for one.
    pub fn look_again(&self) {
        match &self.watcher {
            Some(Ok(watcher)) => watcher.look_again(),
            Some(Err(_)) => self.has_changed.store(true, Ordering::Relaxed),
            None => {}
        }
    }

    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }

    pub fn failure(&self) -> Option<&Problem> {
        self.watcher.as_ref()?.as_ref().err()
    }
}
