//! The last fight and the layout. They are written as they change, so that they outlast a crash.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::lab::workbench::{Notice, Workbench};
use crate::session::{Save, read_stored, write_atomically};

const FORMAT: u64 = 1;
/// The most play that a crash can lose.
const DELAY: f64 = 1.0;

#[derive(Serialize, Deserialize)]
struct LayoutFile {
    format: u64,
    #[serde(flatten)]
    layout: Layout,
}

pub struct Memory {
    folder: Option<PathBuf>,
    /// Until it has been gone back to.
    last_fight: Option<PathBuf>,
    /// Which fight it was, at which input and position, and the layout.
    written: (Option<(usize, u64, usize)>, Layout),
    unwritten_since: Option<f64>,
    /// A frame should not wait for the disk.
    writing: Option<JoinHandle<()>>,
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

impl Memory {
    pub fn open(folder: Option<PathBuf>, wants_last_fight: bool) -> (Self, Layout) {
        let layout = folder.as_deref().map(read_layout).unwrap_or_default();
        let last_fight = folder.as_ref().map(|it| it.join("fight.json")).filter(|it| wants_last_fight && it.exists());
        (Self { folder, last_fight, written: (None, layout.clone()), unwritten_since: None, writing: None }, layout)
    }

    /// Goes back to the last fight, once: at the start or, if the content is broken then, when it has been mended.
    pub fn resume(&mut self, bench: &mut Workbench) {
        let Some(path) = self.last_fight.take() else { return };
        bench.notice = match bench.load(&path) {
            Ok(gone) if gone.is_empty() => Some(Notice::Done("Back where you left off. F5 starts again.".into())),
            Ok(gone) => Some(Notice::Declined(format!("Back where you left off, without {}.", gone.join(", ")))),
            Err(_) if bench.fight.is_none() => return self.last_fight = Some(path),
            Err(_) => {
                // It may load again later, so the next write must not take its place.
                let aside = path.with_file_name("unloaded.json");
                let is_kept = std::fs::copy(&path, &aside).is_ok();
                is_kept.then(|| {
                    Notice::Declined(format!("The last fight does not load now. It is kept as {}", aside.display()))
                })
            }
        };
    }

    pub fn keep(&mut self, context: &egui::Context, bench: &Workbench, layout: &Layout) {
        if self.folder.is_none() || (self.written.0 == progress(bench) && self.written.1 == *layout) {
            return;
        }
        let now = context.input(|input| input.time);
        match *self.unwritten_since.get_or_insert(now) + DELAY - now {
            ..=0.0 if self.writing.as_ref().is_none_or(JoinHandle::is_finished) => self.write(bench, layout),
            ..=0.0 => context.request_repaint_after(Duration::from_secs_f64(DELAY)),
            wait => context.request_repaint_after(Duration::from_secs_f64(wait)),
        }
    }

    /// A folder that cannot be written only means that the window opens afresh.
    pub fn write(&mut self, bench: &Workbench, layout: &Layout) {
        let Some(folder) = self.folder.clone() else { return };
        let save = bench.fight.as_ref().map(|fight| Save::of(&fight.session, &fight.scenario));
        let file = serde_json::to_vec(&LayoutFile { format: FORMAT, layout: layout.clone() }).unwrap_or_default();
        let write = move || {
            let _ = save.map(|save| save.write(&folder.join("fight.json")));
            let _ = write_atomically(&folder.join("layout.json"), &file);
        };
        self.await_writing();
        self.writing = thread::Builder::new().spawn(write).ok();
        (self.written, self.unwritten_since) = ((progress(bench), layout.clone()), None);
    }

    pub fn await_writing(&mut self) {
        let _ = self.writing.take().map(JoinHandle::join);
    }
}

fn progress(bench: &Workbench) -> Option<(usize, u64, usize)> {
    bench.fight.as_ref().map(|fight| (bench.starts, fight.session.revision, fight.timeline.position()))
}
