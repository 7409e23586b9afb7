//! The last fight and the layout. They are written as they change, so that they outlast a crash.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::lab::workbench::{Notice, Workbench};
use crate::session::write_atomically;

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
    /// Which fight it was, at which input and position, and the layout.
    written: ((usize, u64, usize), Layout),
    unwritten_since: Option<f64>,
}

/// One for each project, among the user's own data.
pub fn folder_for(root: &Path) -> Option<PathBuf> {
    let project = xxhash_rust::xxh3::xxh3_64(root.canonicalize().ok()?.as_os_str().as_encoded_bytes());
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("pell").join(format!("{project:016x}")))
}

pub fn read_layout(folder: &Path) -> Layout {
    let file = std::fs::read(folder.join("layout.json"))
        .ok()
        .and_then(|bytes| serde_json::from_slice::<LayoutFile>(&bytes).ok());
    file.filter(|file| file.format <= FORMAT).map(|file| file.layout).unwrap_or_default()
}

impl Memory {
    /// Given a workbench, goes back to the last fight there.
    pub fn open(folder: Option<PathBuf>, bench: Option<&mut Workbench>) -> (Self, Layout) {
        let layout = folder.as_deref().map(read_layout).unwrap_or_default();
        let mut written = (1, 1, 1);
        if let Some((bench, fight)) =
            bench.zip(folder.as_ref().map(|it| it.join("fight.json")).filter(|it| it.exists()))
        {
            bench.notice = match bench.load(&fight) {
                Ok(gone) if gone.is_empty() => Some(Notice::Done("Back where you left off. F5 starts again.".into())),
                Ok(gone) => Some(Notice::Declined(format!("Back where you left off, without {}.", gone.join(", ")))),
                Err(_) => {
                    // It may load again once the content is mended, so the next write must not take its place.
                    let aside = fight.with_file_name("unloaded.json");
                    let kept = std::fs::copy(&fight, &aside).is_ok();
                    kept.then(|| {
                        Notice::Declined(format!("The last fight does not load now. It is kept as {}", aside.display()))
                    })
                }
            };
            written = progress(bench);
        }
        (Self { folder, written: (written, layout.clone()), unwritten_since: None }, layout)
    }

    pub fn keep(&mut self, context: &egui::Context, bench: &Workbench, layout: &Layout) {
        if self.folder.is_none() || (self.written.0 == progress(bench) && self.written.1 == *layout) {
            return;
        }
        let now = context.input(|input| input.time);
        match *self.unwritten_since.get_or_insert(now) + DELAY - now {
            ..=0.0 => self.write(bench, layout),
            wait => context.request_repaint_after(Duration::from_secs_f64(wait)),
        }
    }

    /// A folder that cannot be written only means that the window opens afresh.
    pub fn write(&mut self, bench: &Workbench, layout: &Layout) {
        let Some(folder) = &self.folder else { return };
        if let Some(fight) = &bench.fight {
            let _ = fight.session.save(&fight.scenario, folder.join("fight.json"));
        }
        let file = serde_json::to_vec(&LayoutFile { format: FORMAT, layout: layout.clone() }).unwrap_or_default();
        let _ = write_atomically(&folder.join("layout.json"), &file);
        (self.written, self.unwritten_since) = ((progress(bench), layout.clone()), None);
    }
}

fn progress(bench: &Workbench) -> (usize, u64, usize) {
    bench.fight.as_ref().map_or((0, 0, 0), |fight| (bench.starts, fight.session.revision, fight.timeline.position()))
}
