use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use walkdir::WalkDir;

use crate::content::is_litter;

/// Editors save in several moves. Nothing is read until the folder has been still for this long.
const QUIET: Duration = Duration::from_millis(40);
/// A folder that is never still is read this often all the same.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Most saves are whole by now.
const LULL: Duration = Duration::from_millis(3);

/// How far a change has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    /// The files may be half-written, so what is read now must not reach a fight.
    Begun,
    Settled,
}

enum Signal {
    Changed,
    Stop,
}

/// Calls back from a thread of its own, as files change and once they have. It stops when dropped.
pub struct Watcher(Sender<Signal>);

impl Watcher {
    /// Watches `scripts/` and `content/` under `root`, and any `extra` files and folders. They need not exist yet.
    pub fn new(
        root: &Path,
        extra: &[PathBuf],
        on_change: impl Fn(Saving) + Send + 'static,
    ) -> Result<Self, notify::Error> {
        let real =
            |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into());
        let root = real(root);
        let own = ["scripts", "content"].map(|folder| root.join(folder));
        // A link is followed only as far as loading follows it: to somewhere else inside the project.
        let entries = own.iter().flat_map(|folder| WalkDir::new(folder).follow_root_links(false)).flatten();
        let links = entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_symlink());
        let targets: Vec<PathBuf> = (own.iter().cloned().chain(links))
            .map(|path| real(&path))
            .filter(|path| path.starts_with(&root) && *path != root)
            .chain(extra.iter().map(|path| real(path)))
            .collect();

        let (sender, signals) = mpsc::channel();
        let (changes, wanted) = (sender.clone(), targets.clone());
        let on_event = move |event: notify::Result<Event>| {
            if event.map_or(true, |event| is_change(&event, &wanted)) {
                let _ = changes.send(Signal::Changed);
            }
        };
        let mut watcher = RecommendedWatcher::new(on_event, Config::default().with_follow_symlinks(false))?;
        let mut watch_all = move || -> notify::Result<()> {
            for target in &targets {
                // Watching the parent sees a target that is created, or replaced by a rename.
                if let Some(parent) = target.parent().filter(|parent| !targets.iter().any(|it| parent.starts_with(it)))
                {
                    watcher.watch(parent, RecursiveMode::NonRecursive)?;
                }
                if target.is_dir() {
                    watcher.watch(target, RecursiveMode::Recursive)?;
                }
            }
            Ok(())
        };
        watch_all()?;

        std::thread::spawn(move || {
            while let Ok(Signal::Changed) = signals.recv() {
                let start = Instant::now();
                let mut last_change = start;
                let mut await_quiet = |quiet: Duration| loop {
                    match signals.recv_timeout(quiet.saturating_sub(last_change.elapsed())) {
                        Ok(Signal::Stop) => return false,
                        Ok(Signal::Changed) if start.elapsed() < LONGEST_WAIT => last_change = Instant::now(),
                        _ => return true,
                    }
                };
                if !await_quiet(LULL) {
                    return;
                }
                on_change(Saving::Begun);
                if !await_quiet(QUIET) {
                    return;
                }
                // A folder that is gone for now is picked up when its return raises the next event.
                let _ = watch_all();
                on_change(Saving::Settled);
            }
        });
        Ok(Self(sender))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

/// Reading a file raises events too; taking those for changes would reload for ever.
fn is_change(event: &Event, targets: &[PathBuf]) -> bool {
    let is_read = matches!(event.kind, EventKind::Access(access) if access != AccessKind::Close(AccessMode::Write));
    let matters = |path: &PathBuf| {
        let mut insides = targets.iter().filter_map(|target| path.strip_prefix(target).ok());
        insides.any(|inside| !inside.iter().any(|part| is_litter(&part.to_string_lossy())))
    };
    event.need_rescan() || (!is_read && event.paths.iter().any(matters))
}
