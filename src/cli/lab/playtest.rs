//! `pell playtest`.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::replay::quoted;
use super::table::aligned;
use super::{Bounds, give_up, json, progress_bar, stop_on_ctrl_c, stopped_early};
use crate::cli::Options;
use crate::cli::output::{count, print, print_json, remark, report, status};
use crate::content::{Problem, Unit};
use crate::playtest::{AbilityWorth, DEFAULT_RUNS, Finding, Loss, Plan, Playtest, REPLAY_FOLDER, Report, Rung};
use crate::session::{Error, Project};
use crate::study::Figure;

#[derive(Args)]
pub struct Arguments {
    /// A file, or the name of a scenario in a pack
    scenario: String,
    /// How many seeds each brain plays [default: 40]
    #[arg(short = 'n', long)]
    runs: Option<NonZeroU64>,
    /// The label of the actor to play [default: the one that you would play, or else the first]
    #[arg(long, value_name = "LABEL")]
    actor: Option<String>,
    /// Weigh only this ability, which is quicker; it may be given several times [default: all of the hero's]
    #[arg(long = "ability", value_name = "ID")]
    abilities: Vec<String>,
    /// The folder for the findings' replays [default: saves/playtest in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    bounds: Bounds,
}

pub fn run(options: &Options, arguments: &Arguments) -> ExitCode {
    let runs = arguments.runs.map_or(DEFAULT_RUNS, NonZeroU64::get);
    let results = match play(options, arguments, runs) {
        Ok(results) => results,
        Err(error) => return give_up(error, options),
    };
    let folder = arguments.out.clone().unwrap_or_else(|| options.root.join(REPLAY_FOLDER));
    let folder = folder.strip_prefix(".").ok().filter(|it| it.iter().next().is_some()).unwrap_or(&folder);
    let write = |finding: &Finding| {
        let complain = |error| Problem::new(format!("cannot write a replay in {}: {error}", folder.display()));
        let written = finding.write_replay(folder).map_err(|error| report(&[complain(error)]));
        written.ok().map(|path| path.display().to_string())
    };
    let replays: Vec<_> = results.findings.iter().map(write).collect();
    if options.json {
        print_json(&document(&results, &replays));
    } else {
        print(table(&results, &replays, options).trim_end());
    }
    let problems: Vec<_> = results.findings.iter().filter_map(|it| it.problem.clone()).collect();
    if !problems.is_empty() {
        remark("");
        report(&problems);
    }
    if results.runs < runs {
        stopped_early()
    } else {
        status(problems.is_empty() && replays.iter().all(Option::is_some))
    }
}

fn play(options: &Options, arguments: &Arguments, runs: u64) -> Result<Report, Error> {
    let (stop, pool, project) = (stop_on_ctrl_c(), arguments.bounds.pool()?, Arc::new(Project::open(&options.root)));
    let scenario = project.scenario(&arguments.scenario)?.with(&options.set)?;
    let (actor, seed, limit) = (arguments.actor.clone(), options.seed, arguments.bounds.limit());
    let plan = Plan { project, scenario, actor, abilities: arguments.abilities.clone(), seed, limit, runs, stop };
    let playtest = pool.install(|| Playtest::new(plan))?;
    let bar = progress_bar(Some(runs));
    bar.tick();
    let results = pool.install(|| {
        playtest.run(|| {
            let ladder = playtest.progress().ladder;
            let rates = ladder.iter().map(|it| format!("{} {:.0}%", it.brain, 100.0 * it.wins.mean));
            bar.set_message(format!("({})", rates.collect::<Vec<_>>().join(", ")));
            bar.inc(1);
        })
    });
    bar.finish_and_clear();
    results
}

fn document(results: &Report, replays: &[Option<String>]) -> Value {
    let loss = |it: &Loss| json!({"brain": it.brain, "uses": it.uses, "worth": json::mean(it.wins), "health": it.health.map(json::mean)});
    let ability = |it: &AbilityWorth| {
        let mut ability = json!({"id": it.id, "name": it.name});
        json::extend(&mut ability, loss(it.headline()));
        ability["by_brain"] = it.losses.iter().map(loss).collect();
        ability
    };
    let finding = |(it, replay): (&Finding, _)| json!({"kind": it.kind, "text": it.text, "replay": replay, "ability": it.ability, "problem": it.problem});
    let rung = |Rung { brain, wins, errors }: &Rung| json!({"brain": brain, "rate": wins.mean, "ci95": [wins.low, wins.high], "errors": errors});
    json!({
        "format": json::FORMAT,
        "complete": results.runs == results.planned_runs,
        "runs": results.runs,
        "actor": results.hero,
        "ladder": results.ladder.iter().map(rung).collect::<Vec<_>>(),
        "abilities": results.abilities.iter().map(ability).collect::<Vec<_>>(),
        "findings": results.findings.iter().zip(replays).map(finding).collect::<Vec<_>>(),
    })
}

fn table(results: &Report, replays: &[Option<String>], options: &Options) -> String {
    if results.runs == 0 {
        return "No run was finished. With `--ability ID`, each run is quicker.".into();
    }
    let (rate, health) = (Figure::outcome("wins"), Figure::metric("health", Unit::Plain));
    let titles = |titles: &[&str]| vec![titles.iter().map(|it| it.to_string()).collect::<Vec<_>>()];
    let mut text = format!(
        "{} with {} as the hero; 95% intervals in brackets\n",
        count(results.runs as usize, "run"),
        results.hero
    );

    let mut rows = titles(&["brain", "wins"]);
    rows.extend(results.ladder.iter().map(|it| vec![it.brain.clone(), rate.show_with_interval(it.wins)]));
    text += &format!("\nDoes skill matter?\n{}", aligned(&rows));
    text.extend(results.ladder.iter().filter_map(Rung::caveat).map(|it| it + "\n"));

    let mut rows = titles(&["without", "played by", "uses", "wins lost", "health lost"]);
    for ability in &results.abilities {
        for (index, it) in ability.losses.iter().enumerate() {
            rows.push(vec![
                if index == 0 { ability.name.clone() } else { String::new() },
                it.brain.clone(),
                it.uses.map_or("passive".into(), |uses| uses.to_string()),
                it.health.map_or("-".into(), |_| rate.show_with_interval(it.wins)),
                it.health.map_or("-".into(), |it| health.show_with_interval(it)),
            ]);
        }
    }
    let worths =
        if rows.len() > 1 { aligned(&rows) } else { format!("{} has none but the basic ones.\n", results.hero) };
    text += &format!("\nWhat is each ability worth?\n{worths}\nWhat is broken?\n");

    let root = options.named_root.as_ref().map(|it| format!(" --root {}", quoted(&it.display().to_string())));
    for (finding, replay) in results.findings.iter().zip(replays) {
        text += &format!("{}: {}\n", finding.kind, finding.text);
        text.extend(replay.iter().map(|it| format!("  pell play {}{}\n", quoted(it), root.as_deref().unwrap_or(""))));
    }
    if results.findings.is_empty() {
        text += "Nothing was found.\n";
    }
    text
}
