//! What is printed under a study's table, to help to read it.

use std::collections::BTreeSet;

use super::Replay;
use crate::cli::output::count;
use crate::study::{Point, Results, Tally, WATCHED_RUNS, by_owner};

/// Paragraphs, each after a blank line.
pub fn of(results: &Results, replay: &Replay) -> String {
    let notes = [held(results), comparison(results), actors(results), never_fired(results), replays(results, replay)];
    notes.iter().filter(|lines| !lines.is_empty()).map(|lines| format!("\n{}\n", lines.join("\n"))).collect()
}

/// The points that lie beyond a stat's limit.
pub fn held(results: &Results) -> Vec<String> {
    let line =
        |point: &Point| Some(format!("At {}, {}.", point.values.join(", "), point.held.as_ref()?.split(';').next()?));
    results.points.iter().filter_map(line).collect()
}

fn comparison(results: &Results) -> Vec<String> {
    const MEANING: &str = "every pair had the same outcome, length and metrics";
    let identical: Vec<_> = results.points.iter().filter(|point| point.is_identical()).collect();
    if identical.len() == results.points.len() {
        return vec![format!("The two sides played identical fights: {MEANING}.")];
    }
    let places =
        identical.iter().map(|it| format!("At {}, the two sides played identical fights.", it.values.join(", ")));
    let is_comparison = results.points.iter().any(|point| point.base.is_some());
    is_comparison.then(|| "* Significant: the 95% interval excludes zero.".into()).into_iter().chain(places).collect()
}

/// Who played in a person's place, and who stood still.
fn actors(results: &Results) -> Vec<String> {
    let listed = |heading: &str, names: BTreeSet<String>| {
        (!names.is_empty()).then(|| format!("{heading}: {}", Vec::from_iter(names).join(", ")))
    };
    let stand_ins = results.points.iter().filter_map(|it| Some(it.stand_in.as_ref()?.setting.to_string()));
    let idle = |point: &Point| point.sides().flat_map(Tally::never_acted).map(|it| it.to_string()).collect();
    let idle: Vec<BTreeSet<String>> = results.points.iter().map(idle).collect();
    let (always, sometimes) =
        idle.iter().flatten().cloned().partition(|name| idle.iter().all(|names| names.contains(name)));
    let lines = [
        listed("Stand-in for the player", stand_ins.collect()),
        listed("Never gave a command", always),
        listed("Never gave a command at some points", sometimes),
    ];
    lines.into_iter().flatten().collect()
}

/// Only what fired at no point at all, a line for each owner.
fn never_fired(results: &Results) -> Vec<String> {
    let tallies = || results.points.iter().map(|point| &point.tally);
    let has_fired = |name: &String| tallies().any(|tally| tally.fired.get(name) == Some(&true));
    let names: BTreeSet<_> = tallies().flat_map(Tally::never_fired).filter(|it| !has_fired(it)).collect();
    let watched = tallies().map(|tally| tally.runs).max().unwrap_or(0).min(WATCHED_RUNS);
    let heading = (!names.is_empty()).then(|| format!("Never fired in the first {}:", count(watched as usize, "run")));
    let lines = heading.into_iter().chain(by_owner(names.into_iter()).into_iter().map(|line| format!("  {line}")));
    lines.filter(|_| watched > 0).collect()
}

/// For a study of one point, a command for each outcome that came about.
fn replays(results: &Results, replay: &Replay) -> Vec<String> {
    let [point] = &results.points[..] else { return Vec::new() };
    let lines = point.tally.outcomes.iter().filter_map(|(outcome, sample)| {
        Some(format!("  {outcome}: {}", replay.command(results, point, false, sample.typical_seed()?)))
    });
    (point.tally.runs > 0).then(|| "To see one fight of each outcome:".into()).into_iter().chain(lines).collect()
}
