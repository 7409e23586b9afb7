use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;

use rayon::prelude::*;
use serde_json::json;

use super::Options;
use super::output::{print, print_json, remark, report, status, wrong_call};
use crate::content::Problem;
use crate::session::{Project, Scenario};
use crate::testing::{self, TestResult};
use crate::workbench::Watcher;

/// A file or a folder, or one document of a file, as in `duel.yaml#2`.
struct Target {
    path: PathBuf,
    document: Option<usize>,
}

impl Target {
    /// From the current folder, or else from the root.
    fn find(root: &Path, typed: PathBuf) -> Self {
        let existing = |path: &Path| [path.into(), root.join(path)].into_iter().find(|it| it.exists());
        let whole = existing(&typed).map(|path| Self { path, document: None });
        let part = || {
            let (file, number) = Scenario::split_id(typed.to_str()?);
            Some(Self { path: existing(file.as_ref()).filter(|it| it.is_file())?, document: Some(number) })
        };
        whole.or_else(part).unwrap_or(Self { path: typed, document: None })
    }
}

pub fn test(options: &Options, paths: Vec<PathBuf>, watch: bool) -> ExitCode {
    let paths = if paths.is_empty() { vec![options.root.join("tests")] } else { paths };
    let targets: Vec<_> = paths.into_iter().map(|path| Target::find(&options.root, path)).collect();
    let paths: Vec<_> = targets.iter().map(|target| target.path.clone()).collect();
    if let Some(missing) = paths.iter().find(|path| !path.exists()) {
        return wrong_call(&format!("there is no {}; name a scenario file, or a folder of them", missing.display()));
    }
    if !watch {
        return run_once(options, &targets);
    }
    let (sender, saves) = mpsc::channel();
    let on_change = move || {
        let _ = sender.send(());
    };
    let _watcher = match Watcher::new(&options.root, &paths, on_change) {
        Ok(watcher) => watcher,
        Err(error) => return wrong_call(&format!("cannot watch for changes: {error}")),
    };
    let folder = std::env::current_dir();
    loop {
        // The folder may have been replaced, and a process stays in the old one.
        let _ = folder.as_ref().map(std::env::set_current_dir);
        let result = run_once(options, &targets);
        remark("Watching for changes. Ctrl-C stops.");
        if saves.recv().is_err() {
            return result;
        }
        saves.try_iter().for_each(drop);
    }
}

fn run_once(options: &Options, targets: &[Target]) -> ExitCode {
    let project = Project::open(&options.root);
    let files =
        targets.iter().flat_map(|it| testing::scenario_files(&it.path).into_iter().map(|file| (file, it.document)));
    let test_file = |(file, document): (PathBuf, Option<usize>)| {
        let results = testing::test_file(&project, &file, options.seed, true);
        // A file that does not parse has one result for all its documents.
        let is_broken = matches!(&results[..], [only] if !only.passed);
        (1..).zip(results).filter(move |(number, _)| is_broken || document.is_none_or(|it| it == *number))
    };
    let results: Vec<_> = Vec::from_iter(files).into_par_iter().flat_map_iter(test_file).map(|(_, it)| it).collect();
    let mut shown: &[_] = &[];
    for result in results.iter().filter(|result| !result.passed) {
        // Broken content fails every scenario in the same way, which is worth reading in full only once.
        show_failure(result, result.problems != shown);
        shown = &result.problems;
    }
    if results.is_empty() {
        return wrong_call("found no scenarios; a test is a .yaml file with `steps`");
    }
    let failed = results.iter().filter(|result| !result.passed).count();
    let passed = results.len() - failed;
    if options.json {
        print_json(&json!({"passed": passed, "failed": failed, "scenarios": results}));
    } else {
        print(format_args!("{passed} passed, {failed} failed"));
    }
    status(failed == 0)
}

fn show_failure(result: &TestResult, in_full: bool) {
    remark(format_args!("FAILED {} ({})", result.name, result.id));
    match result.problems.first().filter(|_| !in_full) {
        Some(Problem { message, location, .. }) => {
            let place = location.as_ref().map(|at| format!(" ({}:{})", at.file, at.line)).unwrap_or_default();
            remark(format_args!("  as above: {message}{place}"));
        }
        None => report(&result.problems),
    }
    if !result.board.is_empty() {
        result.board.lines().for_each(|row| remark(format_args!("  {row}")));
        remark(format_args!("\n{}\n", result.log.join("\n")));
    }
}
