//! The command line. Exit status: 0 fine, 1 a problem in the content or a failed test, 2 a wrong call.

mod authoring;
mod bundle;
mod check;
mod coverage;
mod export;
mod lab;
mod loot;
mod output;
mod root;
mod run;
mod serve;
mod test;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::session::{Project, Setting};
use output::{print, wrong_call};
use root::{check_root, find_root};

const EXAMPLES: &str = "Examples:
  pell init my-game                 make a project
  pell new ability war_cry          add an ability to it, with a script and a test
  pell                              go on with the last fight, or open the default one
  pell play arena                   open a pack's scenario by name
  pell check                        list every problem in every pack
  pell run fight.yaml --explain     play a scenario and show how each number came about
  pell test --watch                 run the scenarios under tests/ on every save
  pell sim hallway -n 500           see how often each side wins";

/// A data-driven combat scripting engine: write Lua, save, and see it in the fight.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// The project: the folder that holds content/ and scripts/ [default: this folder, or the nearest one above it]
    #[arg(long = "root", id = "root", global = true, value_name = "DIR")]
    named_root: Option<PathBuf>,
    /// The one that was named, or else found.
    #[arg(skip)]
    root: PathBuf,
    /// Use this seed instead of the scenario's own
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Change an actor or a definition for this command alone, as in H.STAT=3 or ID.FIELD=1d8
    #[arg(long, global = true, value_name = "TARGET=VALUE")]
    set: Vec<Setting>,
    /// Print one JSON document on standard output
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window (the default)
    #[command(after_help = "Examples:
  pell play arena              a pack's scenario, by name
  pell play tests/duel.yaml    the opening of a test, to play by hand")]
    Play {
        /// A scenario file, the name of a scenario in a pack, or a save
        scenario: Option<String>,
        /// Also print the fight's log, and each notice, on standard output
        #[arg(long)]
        log: bool,
    },
    /// Load every pack and list every problem
    #[command(after_help = "Examples:
  pell check                          the project in this folder
  pell check --root my-game --json    another, for a tool to read")]
    Check,
    /// Play a scenario or open a save without a window, and print the board and the log
    #[command(after_help = "Examples:
  pell run tests/duel.yaml --explain    play its steps, and show each number's working
  pell run hallway --seed 7 --play-on   play one fight as `pell sim` does
  pell run saves/quick.json             show a saved fight")]
    Run(run::Arguments),
    /// Run scenarios and check their expectations
    #[command(after_help = "Examples:
  pell test                            everything under tests/
  pell test tests/duel.yaml --watch    one file, on every save
  pell test --coverage                 list the lines that no test runs")]
    Test(test::Arguments),
    /// Debug a scenario or a test from an editor, over the Debug Adapter Protocol
    #[command(after_help = "Example:
  pell editor    write the settings with which VS Code and Neovim start pell dap")]
    Dap,
    #[command(flatten)]
    Lab(lab::Command),
    /// Print generated items
    #[command(after_help = "Example:
  pell loot -n 5 --ruleset mine --seed 7")]
    Loot {
        /// How many
        #[arg(short = 'n', long, default_value_t = 10)]
        count: usize,
        /// Whose generator to use; that of the default scenario otherwise
        #[arg(long)]
        ruleset: Option<String>,
    },
    /// Print the definitions of one kind, with all that they inherit, as CSV or JSON
    #[command(after_help = "Examples:
  pell export actor > actors.csv          a sheet, which a pack can list
  pell export actor --pack mine --json    one pack's actors, for another program")]
    Export(export::Arguments),
    /// Make a folder that a playtester opens with a double click, and that records their fights
    #[command(after_help = "Examples:
  pell bundle ../for-sam            it opens on the default scenario
  pell bundle ../for-sam hallway    on another")]
    Bundle(bundle::Arguments),
    /// Run fights for a game engine, over JSON-RPC on standard input and output
    #[command(after_help = "Example:
  pell serve --root my-game    then write one request on each line, and read one answer for each")]
    Serve,
    #[command(flatten)]
    Authoring(authoring::Command),
    /// Print a script that completes Pell's commands in a shell
    #[command(after_help = "Examples:
  source <(pell completions bash)
  pell completions fish > ~/.config/fish/completions/pell.fish
  pell completions powershell | Out-String | Invoke-Expression")]
    Completions {
        /// Whose syntax to write
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    #[cfg(feature = "window")]
    if let Some(status) = (std::env::args_os().len() <= 1).then(bundle::play_if_bundled).flatten() {
        return status;
    }
    let status = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(message) => {
            output::note(message.print());
            ExitCode::from(message.exit_code() as u8)
        }
    };
    output::conclude(status)
}

/// The project's folder. A command that writes packs may be given a folder that has none yet.
fn root(named: Option<&Path>, command: Option<&Command>) -> Result<PathBuf, String> {
    let here = Path::new(".");
    match (named, command) {
        (Some(folder), Some(Command::Authoring(_))) if folder.is_dir() => Ok(folder.into()),
        (Some(folder), _) => check_root(folder).map(|()| folder.into()).map_err(|reason| format!("--root {reason}")),
        (None, Some(Command::Authoring(authoring::Command::Init { .. }))) => Ok(here.into()),
        (None, _) if here.join("content").is_dir() => Ok(here.into()),
        (None, _) => Ok(find_root(here).unwrap_or(here.into())),
    }
}

fn run(Cli { command, mut options }: Cli) -> ExitCode {
    options.root = match root(options.named_root.as_deref(), command.as_ref()) {
        Ok(root) => root,
        Err(reason) => return wrong_call(&reason),
    };
    if !options.set.is_empty()
        && !matches!(
            command,
            None | Some(Command::Play { .. } | Command::Run(_) | Command::Dap | Command::Serve | Command::Lab(_))
        )
    {
        return wrong_call(
            "--set is for `pell play`, `pell run` and the balance lab; write it under the scenario's `with` instead",
        );
    }
    match command.unwrap_or(Command::Play { scenario: None, log: false }) {
        Command::Play { scenario, log } => play(options, scenario, log),
        Command::Check => check::check(&options),
        Command::Run(arguments) => run::run(&options, &arguments),
        Command::Test(arguments) => test::test(&options, &arguments),
        Command::Dap => {
            crate::dap::serve(options.root, crate::dap::Defaults { seed: options.seed, settings: options.set });
            ExitCode::SUCCESS
        }
        Command::Lab(command) => lab::run(&options, command),
        Command::Loot { count, ruleset } => loot::loot(&options, ruleset.as_deref(), count),
        Command::Export(arguments) => export::export(&options, &arguments),
        Command::Bundle(arguments) => bundle::bundle(&options, &arguments),
        Command::Serve => serve::serve(options),
        Command::Authoring(command) => authoring::run(&options, command),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> ExitCode {
    // Through a buffer, as the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pell", &mut script);
    print(String::from_utf8_lossy(&script).trim_end());
    ExitCode::SUCCESS
}

fn windowless_commands() -> String {
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name).filter(|name| !["play", "bundle"].contains(name));
    names.map(|name| format!("`pell {name}`")).collect::<Vec<_>>().join(", ")
}

#[cfg_attr(not(feature = "window"), allow(unused_variables))]
fn play(options: Options, scenario: Option<String>, log: bool) -> ExitCode {
    if let Some(Err(crate::Error::Unknown(reason))) =
        scenario.as_ref().map(|name| Project::open(&options.root).scenario(name))
    {
        return wrong_call(&reason);
    }
    #[cfg(feature = "window")]
    let opened = {
        let echo = log.then_some((|line| print(line)) as fn(&str));
        crate::gui::open(crate::gui::Options {
            root: options.root,
            scenario,
            seed: options.seed,
            settings: options.set.iter().map(Setting::to_string).collect(),
            echo,
            ..Default::default()
        })
    };
    #[cfg(not(feature = "window"))]
    let opened: Result<(), String> = Err("this pell was built without the `window` feature".into());
    opened.map_or_else(
        |reason| wrong_call(&format!("cannot open a window: {reason}; these need none: {}", windowless_commands())),
        |()| ExitCode::SUCCESS,
    )
}
