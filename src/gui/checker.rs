//! Checks the whole project and runs its tests on a thread of its own, so that a reload need not wait for them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::content::Problem;
use crate::session::Project;
use crate::testing::{self, TestResult};

/// Leaves the processor to the window while it takes up a save, or while a number is being dragged.
const HEAD_START: Duration = Duration::from_millis(500);

enum Report {
    Problems(Vec<Problem>),
    Failed(TestResult),
    /// With how many passed.
    Finished(usize),
}

#[derive(Default)]
pub struct TestRun {
    pub failed: Vec<TestResult>,
    /// None while they run.
    pub passed: Option<usize>,
    pub has_started: bool,
}

pub struct Checker {
    /// Each job has a number, and is dropped as soon as there is a later one.
    jobs: Sender<(usize, Arc<Project>, bool)>,
    latest: Arc<AtomicUsize>,
    reports: Receiver<(usize, Report)>,
    found: Vec<Problem>,
    pub tests: TestRun,
}

impl Checker {
    pub fn new(project: Arc<Project>, context: egui::Context) -> Self {
        let ((jobs, queue), (sender, reports)) = (mpsc::channel::<(usize, Arc<Project>, bool)>(), mpsc::channel());
        let latest = Arc::new(AtomicUsize::new(0));
        let wanted = latest.clone();
        std::thread::spawn(move || {
            for (job, project, runs_tests) in queue {
                let is_wanted = || wanted.load(Ordering::Relaxed) == job;
                if is_wanted() {
                    std::thread::sleep(HEAD_START);
                    work(&project, runs_tests, is_wanted, |report| {
                        let _ = sender.send((job, report));
                        context.request_repaint();
                    });
                }
            }
        });
        let mut checker = Self { jobs, latest, reports, found: Vec::new(), tests: TestRun::default() };
        checker.start_over(project, false);
        checker
    }

    pub fn start_over(&mut self, project: Arc<Project>, runs_tests: bool) {
        (self.found, self.tests) = (Vec::new(), TestRun { has_started: runs_tests, ..TestRun::default() });
        let _ = self.jobs.send((self.latest.fetch_add(1, Ordering::Relaxed) + 1, project, runs_tests));
    }

    /// The fight's own problems, then the others.
    pub fn merged_with(&mut self, own: &[Problem]) -> Vec<Problem> {
        for (_, report) in self.reports.try_iter().filter(|(job, _)| *job == self.latest.load(Ordering::Relaxed)) {
            match report {
                Report::Problems(problems) => self.found = problems,
                Report::Failed(result) => self.tests.failed.push(result),
                Report::Finished(passed) => self.tests.passed = Some(passed),
            }
        }
        let is_new =
            |problem: &&Problem| !own.iter().any(|it| it.location == problem.location && it.message == problem.message);
        own.iter().chain(self.found.iter().filter(is_new)).cloned().collect()
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.latest.store(0, Ordering::Relaxed);
    }
}

fn work(project: &Project, runs_tests: bool, is_wanted: impl Fn() -> bool, report: impl Fn(Report)) {
    let problems = if is_wanted() { testing::check(project) } else { return };
    if !problems.is_empty() {
        report(Report::Problems(problems));
    }
    if runs_tests {
        let files = project
            .root
            .iter()
            .map(|root| root.join("tests"))
            .filter(|it| it.is_dir())
            .flat_map(|it| testing::scenario_files(&it));
        let mut passed = 0;
        for result in
            files.take_while(|_| is_wanted()).flat_map(|file| testing::test_file(project, &file, &Default::default()))
        {
            match result.passed {
                true => passed += 1,
                false => report(Report::Failed(result)),
            }
        }
        report(Report::Finished(passed));
    }
}
