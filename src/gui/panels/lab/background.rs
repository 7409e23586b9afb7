//! Work on threads of its own, so that the fight stays playable.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use egui::{DragValue, ProgressBar, Ui};

use crate::gui::theme;
use crate::session::Error;
use crate::study::thread_pool;

/// Leaves the processor to the window while it takes up a save, or while a number is being dragged.
const HEAD_START: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(200);

/// A study, a playtest or a search, which can be looked at while it runs.
pub trait Work: Send + Sync + 'static {
    type Results: Send;

    /// Plays on the current pool, and gives the results at the end.
    fn finish(&self) -> Result<Self::Results, Error>;
    /// With the share that is done. There are none until a fight has been played.
    fn so_far(&self) -> Option<(Self::Results, f32)>;
}

enum Report<W: Work> {
    Started(Arc<W>),
    Ended(Result<W::Results, Error>),
}

/// Dropping it stops the work.
pub struct Background<W: Work> {
    reports: Receiver<Report<W>>,
    work: Option<Arc<W>>,
    stop: Arc<AtomicBool>,
    copied_at: Instant,
    progress: f32,
    pub results: Option<W::Results>,
    pub error: Option<String>,
    pub is_running: bool,
}

impl<W: Work> Background<W> {
    /// `prepare` is given the flag that stops the work. With `waits`, it is not called at once.
    pub fn start(waits: bool, prepare: impl FnOnce(Arc<AtomicBool>) -> Result<W, Error> + Send + 'static) -> Self {
        let ((sender, reports), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = stop.clone();
        std::thread::spawn(move || {
            std::thread::sleep(if waits { HEAD_START } else { Duration::ZERO });
            // One core is the window's.
            let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
            let run = || {
                let work = Arc::new(prepare(flag.clone())?);
                let _ = sender.send(Report::Started(work.clone()));
                work.finish()
            };
            if !flag.load(Ordering::Relaxed) {
                let _ = sender.send(Report::Ended(thread_pool(threads).and_then(|pool| pool.install(run))));
            }
        });
        let copied_at = Instant::now();
        Self { reports, work: None, stop, copied_at, progress: 0.0, results: None, error: None, is_running: true }
    }

    pub fn poll(&mut self, context: &egui::Context) {
        while self.is_running {
            match self.reports.try_recv() {
                Ok(Report::Started(work)) => self.work = Some(work),
                Ok(Report::Ended(ended)) => {
                    let has_played = self.work.take().is_some_and(|work| work.so_far().is_some());
                    self.error = ended.as_ref().err().cloned().map(Error::summary);
                    (self.results, self.is_running) = (ended.ok().filter(|_| has_played), false);
                }
                Err(mpsc::TryRecvError::Disconnected) => self.is_running = false,
                Err(mpsc::TryRecvError::Empty) => break,
            }
        }
        if self.is_running && self.copied_at.elapsed() >= REDRAW {
            let (results, progress) = self.work.as_ref().and_then(|work| work.so_far()).unzip();
            (self.results, self.progress, self.copied_at) = (results, progress.unwrap_or(0.0), Instant::now());
        }
        if self.is_running {
            context.request_repaint_after(REDRAW);
        }
    }

    fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<W: Work> Drop for Background<W> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The button that starts or stops the work, its number of runs, and its progress. Says whether to start.
pub fn controls<W: Work>(ui: &mut Ui, title: &str, runs: &mut u64, last: Option<&Background<W>>) -> bool {
    let running = last.filter(|it| it.is_running);
    let row = ui.horizontal(|ui| {
        let is_clicked = ui.button(if running.is_some() { "Stop" } else { title }).clicked();
        running.filter(|_| is_clicked).inspect(|it| it.stop());
        ui.add(DragValue::new(runs).range(1..=1_000_000).speed(5)).labelled_by(ui.label("runs each").id);
        running.inspect(|it| drop(ui.add(ProgressBar::new(it.progress).desired_height(6.0))));
        is_clicked && running.is_none()
    });
    row.inner
}

/// Why the form cannot be run, or else why the work failed.
pub fn show_error<W: Work>(ui: &mut Ui, mistake: Option<&String>, last: Option<&Background<W>>) {
    if let Some(error) = mistake.or(last.and_then(|it| it.error.as_ref())) {
        ui.colored_label(theme::ERROR, theme::sentence(error.trim_end_matches('?')));
    }
}
