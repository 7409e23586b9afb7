//! The balance lab's commands.

mod sim;

use std::process::ExitCode;

use clap::Subcommand;

use super::Options;

#[derive(Subcommand)]
pub enum Command {
    /// Play many seeds of one fight, and print how they came out
    Sim(sim::Sim),
}

pub(super) fn run(options: &Options, command: Command) -> ExitCode {
    match command {
        Command::Sim(sim) => sim::sim(options, sim),
    }
}
