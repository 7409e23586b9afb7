use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use walkdir::WalkDir;

use crate::content::is_litter;

/// A save may take several writes, to several files, so nothing is read until all the files have been still for this
/// long. `notify-debouncer-mini` times each path by itself, and would report one file while another is half-written.
const DEBOUNCE: Duration = Duration::from_millis(40);
/// Files that never stop changing are still read this often.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

enum Signal {
    Changed,
    Stop,
}

/// Calls back from its own thread once files have changed. It stops when dropped.
pub struct Watcher(Sender<Signal>);

impl Watcher {
    /// Watches `scripts/` and `content/` under `root`, and any `extra` files and folders. They need not exist yet.
    pub fn new(root: &Path, extra: &[PathBuf], on_change: impl Fn() + Send + 'static) -> Result<Self, notify::Error> {
        let places = Places::new(root, extra)?;
        let (sender, signals) = mpsc::channel();
        let changes = sender.clone();
        let mut _watching = places.watch(changes.clone())?;

        std::thread::spawn(move || {
            while let Ok(Signal::Changed) = signals.recv() {
                let start = Instant::now();
                while start.elapsed() < LONGEST_WAIT {
                    match signals.recv_timeout(DEBOUNCE) {
                        Ok(Signal::Changed) => {}
                        Ok(Signal::Stop) => return,
                        Err(_) => break,
                    }
                }
                // Folders may have been replaced, and links made. If this fails, the old watch goes on.
                if let Ok(fresh) = places.watch(changes.clone()) {
                    _watching = fresh;
                }
                on_change();
            }
        });
        Ok(Self(sender))
    }

    /// Acts as if a file had changed, for when a change may have gone unseen.
    #[cfg(feature = "window")]
    pub fn look_again(&self) {
        let _ = self.0.send(Signal::Changed);
    }
}

/// What to watch, as absolute paths that still mean the same after a folder has been replaced.
struct Places {
    root: PathBuf,
    extra: Vec<PathBuf>,
}

impl Places {
    fn new(root: &Path, extra: &[PathBuf]) -> std::io::Result<Self> {
        // A link is kept as it is, because it may come to lead elsewhere.
        let fixed = |path: &Path| std::path::absolute(if path.is_symlink() { path.into() } else { real(path) });
        Ok(Self { root: fixed(root)?, extra: extra.iter().map(|path| fixed(path)).collect::<Result<_, _>>()? })
    }

    fn watch(&self, changes: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
        let root = real(&self.root);
        let own = ["scripts", "content"].map(|folder| root.join(folder));
        // A link is followed only as far as loading follows it: to somewhere else inside the project.
        let entries = own.iter().flat_map(|folder| WalkDir::new(real(folder)).follow_root_links(false)).flatten();
        let links = entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_symlink());
        let targets: Vec<PathBuf> = (own.iter().cloned().chain(links))
            .map(|path| real(&path))
            .filter(|path| path.starts_with(&root) && *path != root)
            .chain(own.clone())
            .chain(self.extra.iter().map(|path| real(path)))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();

        let (wanted, roots) = (targets.clone(), [self.root.clone(), root.clone()]);
        let on_event = move |event: notify::Result<Event>| {
            if event.map_or(true, |event| is_change(&event, &wanted, &roots)) {
                let _ = changes.send(Signal::Changed);
            }
        };
        let mut watcher = RecommendedWatcher::new(on_event, Config::default().with_follow_symlinks(false))?;
        for outer in [&self.root, &root].into_iter().filter_map(|root| root.parent()) {
            // This sees the project's folder being replaced. It may not be ours to read, which is no reason to stop.
            let _ = watcher.watch(outer, RecursiveMode::NonRecursive);
        }
        for target in &targets {
            // Watching the parent sees a target that is created, or replaced by a rename.
            let parent = target.parent().filter(|parent| parent.is_dir());
            if let Some(parent) = parent.filter(|parent| !targets.iter().any(|it| parent.starts_with(it))) {
                watcher.watch(parent, RecursiveMode::NonRecursive)?;
            }
            if target.is_dir() && !target.is_symlink() {
                watcher.watch(target, RecursiveMode::Recursive)?;
            }
        }
        Ok(watcher)
    }
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

/// Reading a file raises events too; taking those for changes would reload for ever.
fn is_change(event: &Event, targets: &[PathBuf], roots: &[PathBuf]) -> bool {
    let is_read = matches!(event.kind, EventKind::Access(access) if access != AccessKind::Close(AccessMode::Write));
    let matters = |path: &PathBuf| {
        let mut insides = targets.iter().filter_map(|target| path.strip_prefix(target).ok());
        roots.contains(path) || insides.any(|inside| !inside.iter().any(|part| is_litter(&part.to_string_lossy())))
    };
    event.need_rescan() || (!is_read && event.paths.iter().any(matters))
}
