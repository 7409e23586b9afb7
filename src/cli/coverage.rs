//! What `pell test --coverage` prints and writes.

use std::io;
use std::path::Path;

use serde_json::{Value, json};

use super::output::{count, print};
use crate::content::File;
use crate::debugger::Coverage;
use crate::session::write_atomically;

/// The first line of an LCOV file names its test. Pell's also gives the version of its format.
const LCOV_TITLE: &str = "TN:pell_format_1\n";

/// One of the project's scripts.
struct Tally<'a> {
    file: &'a File,
    /// The number of each line that should run, and how often it did.
    lines: Vec<(usize, u64)>,
}

impl Tally<'_> {
    fn missed(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().filter(|(_, count)| *count == 0).map(|(line, _)| *line)
    }
}

fn tallies(coverage: &Coverage) -> impl Iterator<Item = Tally<'_>> {
    coverage.scripts.all.iter().enumerate().filter(|(_, it)| !it.file.built_in).map(|(index, script)| {
        let lines = (1..=script.file.text.lines().count()).filter(|line| script.should_run(*line));
        Tally { file: &script.file, lines: lines.map(|line| (line, coverage.count(index, line))).collect() }
    })
}

pub fn show(coverage: &Coverage) {
    let (mut all, mut missed) = (0, 0);
    for tally in tallies(coverage) {
        let text: Vec<_> = tally.file.text.lines().collect();
        tally.missed().for_each(|line| print(format_args!("{}:{line}: {}", tally.file.path, text[line - 1].trim())));
        (all, missed) = (all + tally.lines.len(), missed + tally.missed().count());
    }
    print(match missed {
        0 => format!("The tests run all {} in the project's functions.", count(all, "line")),
        _ => format!("No test runs {missed} of the {} in the project's functions.", count(all, "line")),
    });
}

pub fn to_json(coverage: &Coverage) -> Value {
    let entry =
        |it: Tally| json!({"file": it.file.path, "lines": it.lines.len(), "not_run": Vec::from_iter(it.missed())});
    tallies(coverage).map(entry).collect()
}

/// Its paths start from the project's root.
pub fn write_lcov(coverage: &Coverage, path: &Path) -> io::Result<()> {
    // `--lcov tests/duel.yaml` is an easy slip for a test that was meant to be run.
    if std::fs::read(path).is_ok_and(|old| !old.is_empty() && !old.starts_with(b"TN:") && !old.starts_with(b"SF:")) {
        return Err(io::Error::other("it is there already and is not LCOV; name another file"));
    }
    let mut text = String::from(LCOV_TITLE);
    for tally in tallies(coverage) {
        text += &format!("SF:{}\n", tally.file.path);
        text.extend(tally.lines.iter().map(|(line, count)| format!("DA:{line},{count}\n")));
        let found = tally.lines.len();
        text += &format!("LF:{found}\nLH:{}\nend_of_record\n", found - tally.missed().count());
    }
    write_atomically(path, text.as_bytes())
}
