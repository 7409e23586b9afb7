//! Each limit in `docs/limits.md`: within it all is well, and past it the refusal is clear.

mod files;
mod scripts;

use std::process::Command;

use crate::support::{Folder, Output, assert_holds};
use crate::yard::{FIGHT, SCRIPT, edited, yard};

const MORE: &str = "content/yard/more.yaml";

/// Plays the fight with 2 GiB of address space and a minute of processor time, where the system has such caps.
fn run(folder: &Folder, steps: &str) -> Output {
    folder.write(FIGHT, &format!("{}steps: [{steps}]\n", folder.read(FIGHT)));
    let pell = env!("CARGO_BIN_EXE_pell");
    let mut command = Command::new(if cfg!(target_os = "linux") { "sh" } else { pell });
    if cfg!(target_os = "linux") {
        command.args(["-c", r#"ulimit -v 2097152 && ulimit -t 60 && exec "$0" "$@""#, pell]);
    }
    let output = command
        .args(["run", FIGHT, "--json"])
        .env("RAYON_NUM_THREADS", "2")
        .current_dir(folder.root())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap_or_else(|| panic!("a cap or a crash ended it: {}", output.status));
    Output { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[track_caller]
fn assert_refused(folder: &Folder, message: &str) -> usize {
    let output = run(folder, "H: hitter a, advance: 1s");
    let problems = output.json()["problems"].as_array().unwrap().clone();
    let messages: Vec<_> = problems.iter().map(|it| it["message"].as_str().unwrap()).collect();
    assert_holds(&messages.join("\n"), message);
    assert_eq!(output.status, 1);
    problems.len()
}

#[track_caller]
fn assert_accepted(folder: &Folder) -> serde_json::Value {
    let output = run(folder, "H: hitter a, advance: 1s");
    assert_eq!(output.status, 0, "{}", output.json()["problems"]);
    output.json()
}

#[track_caller]
fn assert_limit(folder: impl Fn(usize) -> Folder, within: usize, past: usize, message: &str) {
    assert_accepted(&folder(within));
    assert_refused(&folder(past), message);
}

fn with_yaml(text: &str) -> Folder {
    let folder = yard();
    folder.write(MORE, text);
    folder
}

/// `code` runs in the blow.
fn with_lua(code: &str) -> Folder {
    edited(SCRIPT, "self:delay(self.params.pace)", &format!("self:delay(500) {code}"))
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}
