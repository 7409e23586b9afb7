//! The commands that write files.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Subcommand;
use serde_json::json;

use super::Options;
use super::output::{count, print, print_json, report, status, wrong_call};
use crate::authoring::{self, Error, Report};
use crate::content::Problem;

/// More files than this are counted, not listed.
const MOST_LISTED: usize = 16;

#[derive(Subcommand)]
pub enum Command {
    /// Make a project with its own pack, a scenario and a test
    #[command(after_help = "Examples:
  pell init my-game    make the folder my-game
  pell init .          use this folder, and keep the files that it has")]
    Init {
        /// The project's folder; it is made if it is missing
        dir: PathBuf,
    },
    /// Write a new definition with its script and its test, from a pack's template
    #[command(after_help = "Examples:
  pell new ability war_cry                in the project's own pack
  pell new status burning --pack magic    in the pack `magic`, which is made if it is missing")]
    New {
        /// Any kind that a pack has a template for; a wrong one lists them
        kind: String,
        /// Small letters, digits and underscores
        id: String,
        /// The pack to put it in
        #[arg(long, value_name = "NAME")]
        pack: Option<String>,
    },
    /// Copy a built-in pack into the project, to edit it
    #[command(after_help = "Example:
  pell copy core    write content/core and scripts/core")]
    Copy {
        /// The name of a built-in pack
        pack: String,
    },
    /// Refresh the annotations, schemas and reference in .pell/, and add any missing editor settings
    #[command(after_help = "Example:
  pell editor    after declaring a kind, a field, a stat or an event")]
    Editor,
}

pub(super) fn run(options: &Options, command: Command) -> ExitCode {
    let root = &options.root;
    let done = match command {
        Command::Init { dir } => {
            let root = root.strip_prefix(".").unwrap_or(root).join(dir);
            authoring::init(&root).map(|mut report| {
                report.notes.push(format!("In {}, run `pell` to play and `pell test` to test.", root.display()));
                report
            })
        }
        Command::New { kind, id, pack } => authoring::new_definition(root, &kind, &id, pack.as_deref()),
        Command::Copy { pack } => authoring::copy_pack(root, &pack),
        Command::Editor => authoring::set_up_editor(root),
    };
    conclude(options, done)
}

/// Tells what was written, or why nothing was.
pub(super) fn conclude(options: &Options, done: Result<Report, Error>) -> ExitCode {
    match &done {
        Ok(done) if options.json => print_json(&json!(done)),
        Ok(done) => show(done),
        Err(Error::Refused(reason)) => return wrong_call(reason),
        Err(error) => {
            let problems = [Problem::new(error.to_string())];
            report(&problems);
            if options.json {
                print_json(&json!({"problems": problems}));
            }
        }
    }
    status(done.is_ok())
}

fn show(done: &Report) {
    for (verb, paths) in [("wrote", &done.written), ("kept your", &done.kept)] {
        match paths.len() {
            0..=MOST_LISTED => paths.iter().for_each(|path| print(format_args!("{verb} {path}"))),
            many => print(format_args!("{verb} {}", count(many, "file"))),
        }
    }
    done.notes.iter().for_each(print);
}
