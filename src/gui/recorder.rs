//! Writes each of a playtester's fights to a file of its own, as it is played. None is ever deleted.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use super::save_files::safe_name;
use crate::workbench::{Departed, Notice, Rules, Workbench};

pub const FOLDER: &str = "recordings";
/// In seconds, the most play that a crash can lose.
const DELAY: f64 = 1.0;

pub struct Recorder {
    pub folder: PathBuf,
    rules: Arc<Rules>,
    /// Which fight it last wrote, at which input, with how many notes.
    written: Option<(usize, u64, usize)>,
    unwritten_since: Option<f64>,
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Recorder {
    /// The recordings go beside the program or, if that folder is read-only, among the user's documents.
    pub fn new(bench: &Workbench, game: &str) -> Self {
        let is_writable =
            |folder: &PathBuf| std::fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok();
        let own = bench.root.join(FOLDER);
        let other =
            dirs::document_dir().or_else(dirs::home_dir).map(|it| it.join(format!("{} {FOLDER}", safe_name(game))));
        let folder = [own.clone()].into_iter().chain(other).find(is_writable).unwrap_or(own);
        let rules = Arc::new(Rules::of(&bench.project.library.sources));
        Self { folder, rules, written: None, unwritten_since: None, writing: None }
    }

    pub fn keep(&mut self, context: &egui::Context, bench: &mut Workbench) {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished)
            && let Err(error) = self.await_writing()
        {
            bench.notice = Some(Notice::Declined(format!("Cannot record this fight: {error}.")));
            context.request_repaint();
        }
        if self.written == progress(bench) && bench.departed.is_empty() {
            return;
        }
        let now = context.input(|input| input.time);
        if now >= *self.unwritten_since.get_or_insert(now) + DELAY && self.writing.is_none() {
            self.write(bench);
        }
        context.request_repaint_after(Duration::from_secs_f64(DELAY));
    }

    /// Starts to write the fights that have changed.
    pub fn write(&mut self, bench: &mut Workbench) {
        let _ = self.await_writing();
        // In running time, standing still is playing too.
        let current = bench.fight.as_ref().filter(|it| it.is_played || it.session.now() > 0).map(Departed::of);
        let fights: Vec<_> = bench.departed.drain(..).chain(current).collect();
        let (folder, rules) = (self.folder.clone(), self.rules.clone());
        let write = move || {
            let results = fights.into_iter().map(|Departed { opened_at, scenario, mut record }| {
                record.rules = Some(rules.clone());
                record.write(&path_for(&folder, opened_at, &scenario))
            });
            results.collect::<Vec<_>>().into_iter().collect()
        };
        (self.written, self.unwritten_since) = (progress(bench), None);
        self.writing = thread::Builder::new().spawn(write).ok();
    }

    pub fn await_writing(&mut self) -> io::Result<()> {
        self.writing.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

/// As in `2027-01-31 18.05.09.250 Arena.json`, in UTC.
fn path_for(folder: &Path, opened_at: SystemTime, scenario: &str) -> PathBuf {
    let time = humantime::format_rfc3339_millis(opened_at.max(SystemTime::UNIX_EPOCH)).to_string();
    let (time, name) = (time.trim_end_matches('Z').replace('T', " ").replace(':', "."), safe_name(scenario));
    folder.join(format!("{time} {}.json", name.chars().take(40).collect::<String>()))
}

fn progress(bench: &Workbench) -> Option<(usize, u64, usize)> {
    bench.fight.as_ref().map(|fight| (bench.starts, fight.session.revision, fight.notes.len()))
}
