//! `pell solve`.

use std::num::NonZeroU64;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::table::aligned;
use super::{Bounds, DEFAULT_RUNS, give_up, json, progress_bar, stop_on_ctrl_c, stopped_early};
use crate::cli::Options;
use crate::cli::output::{print, print_json, remark, status};
use crate::session::{Error, Project};
use crate::study::{Figure, Goal, Probe, Question, Solution, Solver, Span};

#[derive(Args)]
pub struct Arguments {
    /// A file, or the name of a scenario in a pack
    scenario: String,
    /// TARGET=FROM..TO, or TARGET=FROM..TO:STEP to keep to multiples of a step
    #[arg(value_name = "RANGE")]
    span: Span,
    /// The outcome and the rate that you want for it, as in player=70%
    #[arg(long = "for", value_name = "OUTCOME=RATE")]
    goal: Goal,
    /// How many fights for a value near the answer [default: 1000]
    #[arg(short = 'n', long)]
    runs: Option<NonZeroU64>,
    #[command(flatten)]
    bounds: Bounds,
}

pub fn run(options: &Options, arguments: &Arguments) -> ExitCode {
    let solution = match solve(options, arguments) {
        Ok(solution) => solution,
        Err(error) => return give_up(error, options),
    };
    let verdict = solution.verdict(&arguments.goal);
    if options.json {
        print_json(&document(&solution));
        (!solution.is_found).then(|| remark(&verdict));
    } else {
        print(format_args!("{}\n{verdict}", table(&solution, arguments)));
    }
    if solution.is_complete { status(solution.is_found) } else { stopped_early() }
}

fn solve(options: &Options, arguments: &Arguments) -> Result<Solution, Error> {
    let (stop, pool, project) = (stop_on_ctrl_c(), arguments.bounds.pool()?, Arc::new(Project::open(&options.root)));
    let solver = Solver::new(Question {
        scenario: project.scenario(&arguments.scenario)?,
        project,
        settings: options.set.clone(),
        span: arguments.span.clone(),
        goal: arguments.goal.clone(),
        seed: options.seed,
        limit: arguments.bounds.limit(),
        runs: arguments.runs.map_or(DEFAULT_RUNS, NonZeroU64::get),
        stop,
    });
    let bar = progress_bar(None);
    let ran = pool.install(|| solver.run(|done| bar.inc(done)));
    bar.finish_and_clear();
    ran.map(|()| solver.solution().clone())
}

fn document(solution: &Solution) -> Value {
    let probe = |it: &Probe| {
        let (value, ci95) = (crate::world::Value::number(it.number).to_json(), [it.rate.low, it.rate.high]);
        json!({"value": value, "rate": it.rate.mean, "ci95": ci95, "runs": it.runs, "setting": it.setting.to_string()})
    };
    let mut document =
        json!({"format": json::FORMAT, "complete": solution.is_complete, "value": null, "rate": null, "ci95": null});
    json::extend(&mut document, json!(solution.nearest.as_ref().filter(|_| solution.is_found).map(probe)));
    document["nearest"] = json!(solution.nearest.as_ref().map(probe));
    document["tried"] = solution.probes.iter().map(probe).collect();
    document
}

fn table(solution: &Solution, arguments: &Arguments) -> String {
    let figure = Figure::outcome(&arguments.goal.outcome);
    let titles = vec![arguments.span.target.clone(), figure.name.clone(), "runs".into()];
    let row = |it: &Probe| vec![it.setting.value.clone(), figure.show_with_interval(it.rate), it.runs.to_string()];
    aligned(&[titles].into_iter().chain(solution.probes.iter().map(row)).collect::<Vec<_>>())
}
