//! Printing. A closed pipe is not an error, and colours are dropped where they are not wanted.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

use crate::content::Problem;
use crate::session::{Error, Setting};

/// The first write that failed.
static FAILURE: OnceLock<io::Error> = OnceLock::new();

/// Remembers a failed write, for [`conclude`] to report.
pub fn note(written: io::Result<()>) {
    if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        FAILURE.get_or_init(|| error);
    }
}

/// The exit status, which is a failure if any output was lost.
pub fn conclude(intended: ExitCode) -> ExitCode {
    note(io::stdout().flush());
    let Some(error) = FAILURE.get() else { return intended };
    remark(Problem::new(format!("cannot write the output, so it is incomplete: {error}")).render(true));
    if intended == ExitCode::SUCCESS { ExitCode::FAILURE } else { intended }
}

pub fn print(text: impl Display) {
    note(writeln!(anstream::stdout(), "{text}"));
}

pub fn print_json(document: &serde_json::Value) {
    print(format_args!("{document:#}"));
}

/// To standard error.
pub fn remark(text: impl Display) {
    note(writeln!(anstream::stderr(), "{text}"));
}

pub fn report(problems: &[Problem]) {
    problems.iter().for_each(|problem| remark(format_args!("{}\n", problem.render(true))));
}

/// Reports an error that left nothing else to print.
pub fn fail(error: Error, json: bool) -> ExitCode {
    let problems = error.into_problems();
    report(&problems);
    if json {
        print_json(&serde_json::json!({"problems": problems}));
    }
    let is_in_a_setting = |problem: &Problem| problem.location.as_ref().is_some_and(|at| at.file == Setting::SOURCE);
    if problems.iter().all(is_in_a_setting) { ExitCode::from(2) } else { status(false) }
}

pub fn wrong_call(message: &str) -> ExitCode {
    remark(Problem::new(message).render(true));
    ExitCode::from(2)
}

pub fn status(is_fine: bool) -> ExitCode {
    ExitCode::from(u8::from(!is_fine))
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
