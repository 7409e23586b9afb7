//! A study on threads of its own, so that the fight stays playable.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::session::{Error, Project, Scenario, Setting};
use crate::study::{Axis, Baseline, DEFAULT_LIMIT, Design, Results, Study, Target, thread_pool};

/// Leaves the processor to the window while it takes up a save, or while a number is being dragged.
const HEAD_START: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(200);

/// What the form asks for.
#[derive(Clone)]
pub struct Order {
    /// As its file last was.
    pub scenario: Scenario,
    pub settings: Vec<Setting>,
    pub axes: Vec<Axis>,
    /// With any, it is a comparison.
    pub changes: Vec<Setting>,
    pub runs: u64,
}

enum Report {
    Started(Arc<Study>),
    Ended(Result<(), Error>),
}

/// Dropping it stops the study.
pub struct Runner {
    reports: Receiver<Report>,
    study: Option<Arc<Study>>,
    stop: Arc<AtomicBool>,
    copied_at: Instant,
    pub results: Option<Results>,
    pub error: Option<String>,
    pub is_running: bool,
}

impl Runner {
    pub fn start(project: Arc<Project>, order: Order, waits: bool) -> Self {
        let ((sender, reports), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = stop.clone();
        std::thread::spawn(move || {
            std::thread::sleep(if waits { HEAD_START } else { Duration::ZERO });
            let ended = run(project, order, flag, |study| drop(sender.send(Report::Started(study))));
            let _ = sender.send(Report::Ended(ended));
        });
        Self { reports, study: None, stop, copied_at: Instant::now(), results: None, error: None, is_running: true }
    }

    pub fn poll(&mut self, context: &egui::Context) {
        if !self.is_running {
            return;
        }
        for report in self.reports.try_iter() {
            match report {
                Report::Started(study) => self.study = Some(study),
                Report::Ended(ended) => (self.error, self.is_running) = (ended.err().map(Error::summary), false),
            }
        }
        if !self.is_running || self.copied_at.elapsed() >= REDRAW {
            let results = self.study.as_ref().filter(|_| self.error.is_none()).map(|study| study.results().clone());
            (self.results, self.copied_at) = (results.filter(|it| it.runs() > 0), Instant::now());
        }
        context.request_repaint_after(REDRAW);
    }

    pub fn progress(&self) -> f32 {
        let share = |(study, results): (&Arc<Study>, &Results)| results.runs() as f32 / study.most_runs() as f32;
        self.study.as_ref().zip(self.results.as_ref()).map_or(0.0, share)
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.stop();
    }
}

fn run(project: Arc<Project>, order: Order, stop: Arc<AtomicBool>, started: impl Fn(Arc<Study>)) -> Result<(), Error> {
    if stop.load(Ordering::Relaxed) {
        return Ok(());
    }
    let Order { scenario, settings, axes, changes, runs } = order;
    let design = Design {
        project: project.clone(),
        scenarios: vec![scenario],
        settings,
        axes,
        baseline: (!changes.is_empty()).then_some(Baseline { project, changes }),
        seed: None,
        limit: DEFAULT_LIMIT,
        target: Target { runs, error: None },
        shard: (1, 1),
        stop,
    };
    // One core is the window's.
    let pool = thread_pool(std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1)))?;
    let study = Arc::new(pool.install(|| Study::new(design))?);
    started(study.clone());
    pool.install(|| study.run(drop))
}
