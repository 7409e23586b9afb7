use std::num::{NonZeroU64, NonZeroUsize};
use std::process::ExitCode;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Map, json};

use crate::cli::Options;
use crate::cli::output::{count, fail, print, print_json, remark, report, status, wrong_call};
use crate::content::{self, Unit};
use crate::lab::{Mean, Results, Study, rate_interval};
use crate::session::{Error, Project};
use crate::world::Tick;

#[derive(Args)]
pub struct Sim {
    /// A file, or the name of a scenario in a pack
    scenario: String,
    /// How many fights
    #[arg(short = 'n', long, default_value = "1000")]
    runs: NonZeroU64,
    /// How many threads; one for each core otherwise
    #[arg(long, value_name = "K")]
    threads: Option<NonZeroUsize>,
    /// The game time after which a fight is a stalemate
    #[arg(long, default_value = "10min", value_parser = duration)]
    limit: Tick,
}

fn duration(text: &str) -> Result<Tick, String> {
    match content::quantity(text)? {
        (ticks, Unit::Duration) if ticks >= 1.0 => Ok(ticks as Tick),
        _ => Err("write a duration such as 90s or 10min".into()),
    }
}

pub(super) fn sim(options: &Options, Sim { scenario, runs, threads, limit }: Sim) -> ExitCode {
    const MOST_THREADS: usize = 1024;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, |it| it.get().min(MOST_THREADS))).build();
    let pool = match pool {
        Ok(pool) => pool,
        Err(error) => return wrong_call(&format!("cannot start that many threads: {error}")),
    };
    let (project, bar) = (Project::open(&options.root), ProgressBar::new(runs.get()));
    let study = project.scenario(&scenario).and_then(|scenario| Study::new(&project, &scenario, options.seed, limit));
    let results = study.and_then(|study| pool.install(|| study.run(runs.get(), |done| bar.inc(done))));
    bar.finish_and_clear();
    let results = match results {
        Ok(results) => results,
        Err(Error::Refused(reason)) => return wrong_call(&reason),
        Err(error) => return fail(error, options.json),
    };
    match options.json {
        true => print_json(&document(&results, limit)),
        false => print_table(&results, limit),
    }
    if let Some((seed, problem)) = &results.failure {
        remark(format_args!("\nThe first run that failed has --seed {seed}:"));
        report(std::slice::from_ref(problem));
    }
    status(results.failure.is_none())
}

fn document(results: &Results, limit: Tick) -> serde_json::Value {
    let mean = |mean: &Mean| json!({"mean": mean.mean, "ci95": mean.interval()});
    let outcomes = results.outcomes.iter().map(|(name, &count)| {
        let (rate, ci95) = (count as f64 / results.runs as f64, rate_interval(count, results.runs));
        (name.to_string(), json!({"count": count, "rate": rate, "ci95": ci95}))
    });
    json!({
        "runs": results.runs,
        "actions": results.actions,
        "limit": limit,
        "outcomes": outcomes.collect::<Map<_, _>>(),
        "ticks": (results.duration.count > 0).then(|| mean(&results.duration)),
        "metrics": results.metrics.iter().map(|(name, it)| (name.to_string(), mean(it))).collect::<Map<_, _>>(),
        "failure": results.failure.as_ref().map(|(seed, problem)| json!({"seed": seed, "problem": problem})),
    })
}

fn print_table(results: &Results, limit: Tick) {
    let row = |name: &str, value: f64, [low, high]: [f64; 2], scale: f64, unit: &str| {
        print(format_args!("{name:<24} {:>9.1}{unit:1}   {:.1} to {:.1}", value * scale, low * scale, high * scale));
    };
    let (runs, limit) = (count(results.runs as usize, "run"), Unit::Duration.show(limit as f64));
    print(format_args!("{runs}, {}; a stalemate after {limit}\n", count(results.actions as usize, "action")));
    print(format_args!("{:38}95% interval", ""));
    for (name, &count) in &results.outcomes {
        row(name, count as f64 / results.runs as f64, rate_interval(count, results.runs), 100.0, "%");
    }
    if results.duration.count > 0 {
        row("time to an outcome", results.duration.mean, results.duration.interval(), 0.001, "s");
    }
    results.metrics.iter().for_each(|(name, it)| row(name, it.mean, it.interval(), 1.0, ""));
}
