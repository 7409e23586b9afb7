//! What the window keeps between runs: recent fights, tuned numbers and the layout. They are written as they change,
//! so that they outlast a crash.

use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::recent::{self, Recent};
use crate::session::{read_stored, write_atomically};
use crate::workbench::{Departed, Notice, Record, Tuning, Workbench};

const FORMAT: u64 = 1;
/// The most play that a crash can lose.
const DELAY: f64 = 1.0;
/// A fight in which nothing was done. It is opened again only if there is no played one.
const UNPLAYED: &str = "unplayed.json";

#[derive(Serialize, Deserialize)]
struct LayoutFile {
    format: u64,
    #[serde(flatten)]
    layout: Layout,
}

#[derive(Serialize, Deserialize)]
struct TuningFile {
    format: u64,
    edits: Tuning,
}

/// Which fight it is, at which input and position.
type Progress = Option<(usize, u64, usize)>;

pub struct Memory {
    pub folder: Option<PathBuf>,
    /// Until it has been gone back to.
    last_fight: Option<PathBuf>,
    /// The fights that go on from a recent one's file, which their own then replaces.
    continued: Vec<(SystemTime, Recent)>,
    written: (Progress, Layout, Tuning),
    /// The file that this window last wrote its played fight to.
    own_file: Option<PathBuf>,
    unwritten_since: Option<f64>,
    /// A frame should not wait for the disk.
    writing: Option<JoinHandle<io::Result<()>>>,
    has_failed: bool,
}

/// One for each project, among the user's own data.
pub fn folder_for(root: &Path) -> Option<PathBuf> {
    let project = xxhash_rust::xxh3::xxh3_64(root.canonicalize().ok()?.as_os_str().as_encoded_bytes());
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("pell").join(format!("{project:016x}")))
}

pub fn read_layout(folder: &Path) -> Layout {
    let bytes = std::fs::read(folder.join("layout.json")).unwrap_or_default();
    read_stored(&bytes, FORMAT, |error| error).map(|file: LayoutFile| file.layout).unwrap_or_default()
}

fn read_tuning(folder: &Path) -> Tuning {
    let bytes = std::fs::read(folder.join("tuning.json")).unwrap_or_default();
    read_stored(&bytes, FORMAT, |error| error).map(|file: TuningFile| file.edits).unwrap_or_default()
}

impl Memory {
    pub fn open(folder: Option<PathBuf>, wants_last_fight: bool) -> (Self, Layout, Tuning) {
        let (layout, tuning) = folder.as_deref().map(|it| (read_layout(it), read_tuning(it))).unwrap_or_default();
        let last_fight = folder.as_deref().filter(|_| wants_last_fight).and_then(|folder| {
            let played = recent::list(folder).into_iter().next().map(|it| it.path);
            played.or(Some(folder.join(UNPLAYED)).filter(|it| it.exists()))
        });
        let memory = Self {
            folder,
            last_fight,
            continued: Vec::new(),
            written: (None, layout.clone(), tuning.clone()),
            own_file: None,
            unwritten_since: None,
            writing: None,
            has_failed: false,
        };
        (memory, layout, tuning)
    }

    /// Goes back to the last fight, once: at the start or, if the content is broken then, when it has been mended.
    pub fn resume(&mut self, bench: &mut Workbench) {
        let Some(path) = self.last_fight.take() else { return };
        let (file, earlier_notice) =
            (Recent::at(path.clone()).filter(|_| !path.ends_with(UNPLAYED)), bench.notice.take());
        let tuned = if bench.tuning.len() > 0 { ", with your unsaved tuning" } else { "" };
        let notice = match bench.load(&path) {
            Err(_) if bench.fight.is_none() => {
                (self.last_fight, bench.notice) = (Some(path), earlier_notice);
                return;
            }
            Err(_) => Notice::Declined("The last fight does not load now. It is kept in the Saves menu.".into()),
            Ok(gone) => {
                // It is on disk already, and another window may be further along with it.
                self.written.0 = progress(bench);
                if gone.is_empty() {
                    self.note_continued(file, bench);
                    Notice::Done(format!("Back where you left off{tuned}. F5 starts again."))
                } else {
                    Notice::Declined(format!("Back where you left off, without {}.", gone.join(", ")))
                }
            }
        };
        bench.notice = earlier_notice.filter(|it| matches!(it, Notice::Declined(_))).or(Some(notice));
    }

    /// Notes that the running fight has just been loaded, whole, from a recent one's file.
    pub fn note_continued(&mut self, file: Option<Recent>, bench: &mut Workbench) {
        if let Some((fight, file)) = bench.fight.as_mut().zip(file) {
            fight.is_played = true;
            self.continued.push((fight.opened_at, file));
        }
    }

    pub fn keep(&mut self, context: &egui::Context, bench: &mut Workbench, layout: &Layout) {
        if self.folder.is_none() {
            return bench.departed.clear();
        }
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            let failure = self.await_writing().err();
            if let Some(error) = failure.as_ref().filter(|_| !self.has_failed) {
                bench.notice = Some(Notice::Declined(format!("Cannot keep this fight for next time: {error}.")));
                context.request_repaint();
            }
            self.has_failed = failure.is_some();
        }
        let (fight, kept_layout, tuning) = &self.written;
        if (fight, kept_layout, tuning) == (&progress(bench), layout, &bench.tuning) {
            return;
        }
        let now = context.input(|input| input.time);
        match *self.unwritten_since.get_or_insert(now) + DELAY - now {
            wait if wait > 0.0 => return context.request_repaint_after(Duration::from_secs_f64(wait)),
            _ if self.writing.is_none() => self.write(bench, layout),
            _ => {}
        }
        context.request_repaint_after(Duration::from_secs_f64(DELAY));
    }

    /// Starts to write what has changed.
    pub fn write(&mut self, bench: &mut Workbench, layout: &Layout) {
        let Some(folder) = self.folder.clone() else { return };
        let _ = self.await_writing();
        // Another window that goes on from this fight deletes its file.
        let is_on_disk = !self.has_failed && self.own_file.as_ref().is_none_or(|path| path.exists());
        let current = bench.fight.as_ref().filter(|_| self.written.0 != progress(bench) || !is_on_disk);
        let unplayed = current.filter(|fight| !fight.is_played).map(Record::of);
        let current = current.filter(|fight| fight.is_played).map(Departed::of);
        self.own_file = match (&current, &unplayed) {
            (None, None) => self.own_file.take(),
            _ => current.as_ref().map(|it| recent::path_for(&folder, it.opened_at, &it.scenario)),
        };
        let played: Vec<_> = bench.departed.drain(..).chain(current).collect();
        let is_written = |(opened_at, _): &mut (SystemTime, _)| played.iter().any(|it| it.opened_at == *opened_at);
        let replaced: Vec<_> = self.continued.extract_if(.., is_written).collect();

        let written = (progress(bench), layout.clone(), bench.tuning.clone());
        let ((_, _, earlier_tuning), (_, layout, tuning)) =
            (std::mem::replace(&mut self.written, written.clone()), written);
        let write = move || {
            let mut results = Vec::new();
            for Departed { opened_at, scenario, record } in played {
                let result = record.write(&recent::path_for(&folder, opened_at, &scenario));
                let files = replaced.iter().filter(|(it, _)| *it == opened_at && result.is_ok());
                files.for_each(|(_, file)| file.remove_if_unchanged());
                results.push(result);
            }
            recent::remove_oldest(&folder);
            results.extend(unplayed.map(|record| record.write(&folder.join(UNPLAYED))));
            if tuning != earlier_tuning {
                let mut edits = read_tuning(&folder);
                edits.follow(&earlier_tuning, &tuning);
                results.push(write_json(&folder.join("tuning.json"), &TuningFile { format: FORMAT, edits }));
            }
            results.push(write_json(&folder.join("layout.json"), &LayoutFile { format: FORMAT, layout }));
            results.into_iter().collect()
        };
        (self.writing, self.unwritten_since) = (thread::Builder::new().spawn(write).ok(), None);
    }

    pub fn await_writing(&mut self) -> io::Result<()> {
        self.writing.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_atomically(path, &serde_json::to_vec(value)?)
}

fn progress(bench: &Workbench) -> Progress {
    bench.fight.as_ref().map(|fight| (bench.starts, fight.session.revision, fight.timeline.position()))
}
