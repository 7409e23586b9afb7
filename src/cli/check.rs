use std::process::ExitCode;

use serde_json::json;

use super::Options;
use super::output::{count, print, print_json, remark, report, status};
use crate::session::Project;
use crate::testing;

pub fn check(options: &Options) -> ExitCode {
    let project = Project::open(&options.root);
    let problems = testing::check(&project);
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let packs: Vec<_> = project.library.packs.keys().cloned().collect();
    report(&problems);
    if project.library.sources.files.values().all(|file| file.built_in) && problems.is_empty() {
        remark("There are no packs in this folder or above it, so only the built-in ones were checked.");
    }
    if options.json {
        print_json(&json!({"ok": errors == 0, "packs": packs, "problems": problems}));
    } else {
        print(format_args!(
            "{}, {} in {}",
            count(errors, "error"),
            count(problems.len() - errors, "warning"),
            packs.join(", ")
        ));
    }
    status(errors == 0)
}
