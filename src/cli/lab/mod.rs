//! The balance lab's commands. All of them run one kind of study, and print it in the same ways.

mod csv;
mod json;
mod notes;
mod playtest;
mod replay;
mod report;
mod solve;
mod table;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{ArgGroup, Args, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use super::Options;
use super::output::{fail, print, remark, status, wrong_call};
use super::root::check_root;
use crate::content::{Problem, Unit, quantity};
use crate::session::{Error, Project, Setting};
use crate::study::{Axis, Baseline, DEFAULT_LIMIT, Design, Results, Study, Target, thread_pool};
use crate::world::Tick;
use replay::Replay;
use report::{Gate, Report};

const DEFAULT_RUNS: u64 = 1000;
/// With `--error` and no `-n`.
const MOST_RUNS: u64 = 1_000_000;
const MOST_THREADS: usize = 1024;
/// As a shell reports a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(Subcommand)]
pub enum Command {
    /// Play many seeds of a fight, and print how they came out
    #[command(after_help = "Examples:
  pell sim hallway -n 500                                 outcomes and metrics, with 95% intervals
  pell sim hallway --error 1%                             until each outcome is known to one point
  pell sim one.yaml two.yaml --vary H=x,y --vary a=z,w    a matrix of scenarios, builds and foes")]
    Sim {
        #[command(flatten)]
        fights: Fights,
        #[command(flatten)]
        plan: Plan,
    },
    /// Play a fight for each value in a range, in one dimension or two
    #[command(after_help = "Examples:
  pell sweep fight.yaml LABEL.STAT=0..10
  pell sweep fight.yaml ID.FIELD=0.5s..2s:0.25s ID.FIELD=1d4,1d6,1d8 --csv")]
    Sweep {
        /// A file, or the name of a scenario in a pack
        scenario: String,
        /// TARGET=FROM..TO, TARGET=FROM..TO:STEP or TARGET=A,B,C
        #[arg(required = true, num_args = 1..=2, value_name = "RANGE")]
        axes: Vec<Axis>,
        #[command(flatten)]
        plan: Plan,
    },
    /// Play the same seeds under two versions of the content, and print each difference
    #[command(group = ArgGroup::new("change").args(["against", "overlay", "set"]).required(true).multiple(true))]
    #[command(after_help = "Examples:
  pell compare hallway --against ../main --fail-over 5%   this project against another copy of it
  pell compare swarm --overlay tuned                      with a pack laid over it, against without
  pell compare hallway --set ID.FIELD=6                   with one value changed, against as it is")]
    Compare {
        #[command(flatten)]
        fights: Fights,
        /// The project to compare this one with
        #[arg(long, value_name = "DIR")]
        against: Option<PathBuf>,
        /// A pack that only the new side has
        #[arg(long, value_name = "PACK")]
        overlay: Vec<String>,
        #[command(flatten)]
        gate: Gate,
        #[command(flatten)]
        plan: Plan,
    },
    /// Say whether skill matters in a fight, what each ability is worth, and what is broken
    #[command(after_help = "Examples:
  pell playtest hallway                       the hero is played by each brain, with and without each ability
  pell playtest duel.yaml --actor a -n 100    another actor, and more runs
  pell playtest duel.yaml --out tests/found   keep the replays as tests")]
    Playtest(playtest::Arguments),
    /// Find the value of one setting that gives an outcome a wanted rate
    #[command(after_help = "Examples:
  pell solve fight.yaml LABEL.max_hp=10..200 --for player=70%
  pell solve fight.yaml LABEL.count=1..12 --for player=50%
  pell solve fight.yaml ID.cooldown=1s..10s:0.5s --for enemy=25%")]
    Solve(solve::Arguments),
    /// Join the shards of a study, and print it as if it had run on one machine
    #[command(after_help = "Example:
  pell sim hallway --shard 1/2 > 1.json
  pell sim hallway --shard 2/2 > 2.json
  pell merge 1.json 2.json")]
    Merge {
        /// What --shard printed, one file for each shard
        #[arg(required = true)]
        shards: Vec<PathBuf>,
        #[command(flatten)]
        gate: Gate,
        #[command(flatten)]
        report: Report,
    },
}

#[derive(Args)]
pub struct Fights {
    /// Files, or the names of scenarios in packs
    #[arg(required = true)]
    scenarios: Vec<String>,
    /// Play each of these values too: TARGET=A,B,C or TARGET=FROM..TO
    #[arg(long, value_name = "TARGET=VALUES")]
    vary: Vec<Axis>,
}

#[derive(Args)]
pub struct Plan {
    /// How many fights for each point; with --error, the most [default: 1000]
    #[arg(short = 'n', long)]
    runs: Option<NonZeroU64>,
    /// Stop once each outcome's rate is known to within this, as in 1%
    #[arg(long, value_parser = share, conflicts_with = "shard")]
    error: Option<f64>,
    #[command(flatten)]
    bounds: Bounds,
    /// Play only part I of N, and print it for `pell merge`
    #[arg(long, value_name = "I/N", value_parser = shard, conflicts_with = "csv")]
    shard: Option<(u64, u64)>,
    #[command(flatten)]
    report: Report,
}

#[derive(Args)]
pub struct Bounds {
    /// The game time after which a fight is a stalemate [default: 10min]
    #[arg(long, value_parser = duration)]
    limit: Option<Tick>,
    /// How many threads; one for each core otherwise
    #[arg(long, value_name = "K")]
    threads: Option<NonZeroUsize>,
}

impl Bounds {
    fn limit(&self) -> Tick {
        self.limit.unwrap_or(DEFAULT_LIMIT)
    }

    fn pool(&self) -> Result<rayon::ThreadPool, Error> {
        thread_pool(self.threads.map_or(0, |it| it.get().min(MOST_THREADS)))
    }
}

/// Shown on a terminal only. Without a number of runs to count up to, it has a spinner.
fn progress_bar(runs: Option<u64>) -> ProgressBar {
    let template = match runs {
        Some(_) => "{wide_bar} {human_pos}/{human_len} runs, {eta} left {msg}",
        None => "{spinner} {human_pos} runs {msg}",
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(runs.unwrap_or(0)).with_style(style)
}

/// Reports an error that ended a study before it had anything to show.
fn give_up(error: Error, options: &Options) -> ExitCode {
    match error {
        Error::Refused(reason) | Error::Unknown(reason) => wrong_call(&reason),
        error => fail(error, options.json),
    }
}

fn stopped_early() -> ExitCode {
    remark("\nStopped early: these are the results so far.");
    ExitCode::from(INTERRUPTED)
}

pub(super) fn duration(text: &str) -> Result<Tick, String> {
    match quantity(text)? {
        (ticks, Unit::Duration) if ticks >= 1.0 => Ok(ticks as Tick),
        _ => Err("write a duration such as 90s or 10min".into()),
    }
}

fn share(text: &str) -> Result<f64, String> {
    match quantity(text)? {
        (share, Unit::Percent | Unit::Plain) if share > 0.0 && share < 1.0 => Ok(share),
        _ => Err("write a percentage between 0% and 100%, such as 1%".into()),
    }
}

fn shard(text: &str) -> Result<(u64, u64), String> {
    let parts = text.split_once('/').and_then(|(part, count)| part.trim().parse().ok().zip(count.trim().parse().ok()));
    parts.filter(|(part, count)| (1..=*count).contains(part)).ok_or("write it as in 2/4, counting from 1".into())
}

pub(super) fn run(options: &Options, command: Command) -> ExitCode {
    let mut replay = Replay { root: options.named_root.clone(), against: None };
    let play = |fights, against: Option<PathBuf>, changes: Option<Vec<Setting>>, plan: &Plan| {
        let stop = stop_on_ctrl_c();
        let (own, other) = (Arc::new(Project::open(&options.root)), against.map(Project::open).map(Arc::new));
        let baseline = changes.map(|changes| Baseline { project: other.unwrap_or(own.clone()), changes });
        study(options, own, fights, baseline, plan, stop)
    };
    let (results, report, gate) = match command {
        Command::Sim { fights, plan } => (play(fights, None, None, &plan), plan, Gate::default()),
        Command::Sweep { scenario, axes, plan } => {
            (play(Fights { scenarios: vec![scenario], vary: axes }, None, None, &plan), plan, Gate::default())
        }
        Command::Compare { fights, against, overlay, gate, plan } => {
            if let Some(Err(reason)) = against.as_deref().map(check_root) {
                return wrong_call(&format!("--against {reason}"));
            }
            replay.against.clone_from(&against);
            let overlays = overlay.into_iter().map(|pack| Setting { target: "packs".into(), value: pack });
            let changes = overlays.chain(options.set.clone()).collect();
            (play(fights, against, Some(changes), &plan), plan, gate)
        }
        Command::Playtest(arguments) => return playtest::run(options, &arguments),
        Command::Solve(arguments) => return solve::run(options, &arguments),
        Command::Merge { shards, gate, report } => {
            return match merge(&shards) {
                Ok(results) => conclude(options, &results, &report, &gate, &replay),
                Err(message) => fail(Error::Content(vec![Problem::new(message)]), options.json),
            };
        }
    };
    match results {
        Err(error) => give_up(error, options),
        Ok(results) if report.shard.is_some() => {
            print(serde_json::to_string(&results).unwrap_or_default());
            // A script's failure is left for the merge to report, so that every shard is kept.
            if results.is_complete { status(true) } else { ExitCode::from(INTERRUPTED) }
        }
        Ok(results) => conclude(options, &results, &report.report, &gate, &replay),
    }
}

/// A flag that the first Ctrl-C sets. The second ends the program.
fn stop_on_ctrl_c() -> Arc<AtomicBool> {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    // Without a handler Ctrl-C only loses the partial results, which is no reason not to start.
    let _ = ctrlc::set_handler(move || {
        if flag.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    });
    stop
}

fn study(
    options: &Options,
    project: Arc<Project>,
    fights: Fights,
    baseline: Option<Baseline>,
    plan: &Plan,
    stop: Arc<AtomicBool>,
) -> Result<Results, Error> {
    let pool = plan.bounds.pool()?;
    let runs = plan.runs.map_or(if plan.error.is_some() { MOST_RUNS } else { DEFAULT_RUNS }, NonZeroU64::get);
    let design = Design {
        scenarios: fights.scenarios.iter().map(|name| project.scenario(name)).collect::<Result<_, _>>()?,
        project,
        settings: if baseline.is_some() { Vec::new() } else { options.set.clone() },
        axes: fights.vary,
        baseline,
        seed: options.seed,
        limit: plan.bounds.limit(),
        target: Target { runs, error: plan.error },
        shard: plan.shard.unwrap_or((1, 1)),
        stop,
    };
    let study = pool.install(|| Study::new(design))?;

    let bar = progress_bar(plan.error.is_none().then(|| study.most_runs()));
    let ran = pool.install(|| study.run(|done| bar.inc(done)));
    bar.finish_and_clear();
    ran.map(|()| study.results().clone())
}

fn merge(paths: &[PathBuf]) -> Result<Results, String> {
    let read = |path: &PathBuf| {
        // Some shells write a redirected output as UTF-16.
        let bytes = std::fs::read(path).map_err(|error| error.to_string());
        let text = bytes.and_then(|bytes| crate::content::decode(&bytes).map_err(|error| error.to_string()));
        let shard = text.and_then(|text| Results::read_shard(text.as_bytes()));
        shard
            .map(|shard| (path.display().to_string(), shard))
            .map_err(|reason| format!("cannot read {}: {reason}", path.display()))
    };
    Results::merge(paths.iter().map(read).collect::<Result<_, _>>()?)
}

fn conclude(options: &Options, results: &Results, report: &Report, gate: &Gate, replay: &Replay) -> ExitCode {
    let printed = report.print(results, options.json, replay);
    let breaches = match printed.and_then(|()| gate.breaches(results)) {
        Ok(breaches) => breaches,
        Err(reason) => return wrong_call(&reason),
    };
    let failure = replay.first_failure(results);
    failure.iter().chain(&breaches).for_each(|text| remark(format_args!("\n{text}")));
    if !results.is_complete {
        return stopped_early();
    }
    status(failure.is_none() && breaches.is_empty())
}
