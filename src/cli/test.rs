use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use rayon::prelude::*;
use serde_json::json;

use super::Options;
use super::output::{print, print_json, remark, report, status, wrong_call};
use crate::lab::{self, Verdict};
use crate::session::{Project, Watcher};

pub fn test(options: &Options, paths: Vec<PathBuf>, watch: bool) -> ExitCode {
    let paths = if paths.is_empty() { vec![options.root.join("tests")] } else { paths };
    let paths: Vec<_> = paths
        .into_iter()
        .map(|it| Some(options.root.join(&it)).filter(|in_root| !it.exists() && in_root.exists()).unwrap_or(it))
        .collect();
    if let Some(missing) = paths.iter().find(|path| !path.exists()) {
        return wrong_call(&format!("there is no {}; name a scenario file, or a folder of them", missing.display()));
    }
    if !watch {
        return run_once(options, &paths);
    }
    let (sender, saves) = mpsc::channel();
    let _watcher = match Watcher::new(&options.root, &paths, move || sender.send(()).unwrap_or_default()) {
        Ok(watcher) => watcher,
        Err(error) => return wrong_call(&format!("cannot watch for changes: {error}")),
    };
    loop {
        let result = run_once(options, &paths);
        remark("Watching for changes. Ctrl-C stops.");
        if saves.recv().is_err() {
            return result;
        }
        saves.try_iter().for_each(drop);
    }
}

fn run_once(options: &Options, paths: &[PathBuf]) -> ExitCode {
    let (project, files): (_, Vec<_>) =
        (Project::open(&options.root), paths.iter().flat_map(|it| lab::scenario_files(it)).collect());
    let verdicts: Vec<_> =
        files.par_iter().flat_map_iter(|file| lab::test_file(&project, file, options.seed, true)).collect();
    let mut shown: &[_] = &[];
    for verdict in verdicts.iter().filter(|verdict| !verdict.passed) {
        // Broken content fails every scenario in the same way, which is worth reading once.
        show_failure(verdict, verdict.problems != shown);
        shown = &verdict.problems;
    }
    if verdicts.is_empty() {
        return wrong_call("found no scenarios; a test is a .yaml file with `steps`");
    }
    let failed = verdicts.iter().filter(|verdict| !verdict.passed).count();
    let passed = verdicts.len() - failed;
    if options.json {
        print_json(&json!({"passed": passed, "failed": failed, "scenarios": verdicts}));
    } else {
        print(format_args!("{passed} passed, {failed} failed"));
    }
    status(failed == 0)
}

fn show_failure(verdict: &Verdict, in_full: bool) {
    remark(format_args!("FAILED {} ({})", verdict.name, verdict.id));
    if in_full {
        report(&verdict.problems);
    }
    if !verdict.board.is_empty() {
        verdict.board.lines().for_each(|row| remark(format_args!("  {row}")));
        remark(format_args!("\n{}\n", verdict.log.join("\n")));
    }
}
