use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::output::{print, print_json, remark, report, status, wrong_call};
use super::{Options, coverage};
use crate::content::Problem;
use crate::debugger::{Coverage, Scripts};
use crate::session::{Project, Scenario};
use crate::testing::{self, Method, TestResult};
use crate::workbench::Watcher;

#[derive(Args)]
pub struct Arguments {
    /// Files, folders, or one document as in duel.yaml#2; tests/ under the root by default
    paths: Vec<PathBuf>,
    /// Run again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// List the lines of the project's scripts that no test runs
    #[arg(long)]
    coverage: bool,
    /// Also write how often each line ran to this file, in the LCOV format
    #[arg(long, value_name = "FILE")]
    lcov: Option<PathBuf>,
}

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

pub fn test(options: &Options, arguments: &Arguments) -> ExitCode {
    let paths = if arguments.paths.is_empty() { vec![options.root.join("tests")] } else { arguments.paths.clone() };
    let targets: Vec<_> = paths.into_iter().map(|path| Target::find(&options.root, path)).collect();
    let paths: Vec<_> = targets.iter().map(|target| target.path.clone()).collect();
    if let Some(missing) = paths.iter().find(|path| !path.exists()) {
        return wrong_call(&format!("there is no {}; name a scenario file, or a folder of them", missing.display()));
    }
    if !arguments.watch {
        return run_once(options, arguments, &targets);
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
        let result = run_once(options, arguments, &targets);
        remark("Watching for changes. Ctrl-C stops.");
        if saves.recv().is_err() {
            return result;
        }
        saves.try_iter().for_each(drop);
    }
}

fn run_once(options: &Options, arguments: &Arguments, targets: &[Target]) -> ExitCode {
    let project = Project::open(&options.root);
    let coverage = (arguments.coverage || arguments.lcov.is_some())
        .then(|| Coverage::new(Scripts::of_project(&project.library.sources).into()));
    let files =
        targets.iter().flat_map(|it| testing::scenario_files(&it.path).into_iter().map(|file| (file, it.document)));
    let test_file = |(file, document): (PathBuf, Option<usize>)| {
        let method = Method { seed: options.seed, replays: true, document, coverage: coverage.as_ref() };
        testing::test_file(&project, &file, &method)
    };
    let results: Vec<_> = Vec::from_iter(files).into_par_iter().flat_map_iter(test_file).collect();
    let mut shown: &[_] = &[];
    for result in results.iter().filter(|result| !result.passed) {
        // Broken content fails every scenario in the same way, which is worth reading in full only once.
        let is_repeated = result.problems.len() == shown.len()
            && result.problems.iter().zip(shown).all(|(it, last)| it.repeats(last));
        show_failure(result, !is_repeated);
        shown = &result.problems;
    }
    if results.is_empty() {
        return wrong_call("found no scenarios; a test is a .yaml file with `steps`");
    }
    let failed = results.iter().filter(|result| !result.passed).count();
    let passed = results.len() - failed;
    if options.json {
        let mut document = json!({"passed": passed, "failed": failed, "scenarios": results});
        coverage.iter().for_each(|it| document["coverage"] = coverage::to_json(it));
        print_json(&document);
    } else {
        coverage.iter().for_each(|it| coverage::show(it));
        print(format_args!("{passed} passed, {failed} failed"));
    }
    if let Some((path, coverage)) = arguments.lcov.as_ref().zip(coverage.as_ref())
        && let Err(error) = coverage::write_lcov(coverage, path)
    {
        return wrong_call(&format!("cannot write {}: {error}", path.display()));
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
