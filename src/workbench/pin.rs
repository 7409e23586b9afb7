//! A fight as a scenario test.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Fight, Workbench};
use crate::content::{Content, Data, File, Node, Problems};
use crate::session::{Error, Input, Project, Scenario, Session, Until, write_atomically};
use crate::testing::{Playback, Step};
use crate::world::{Value, show_number};

impl Workbench {
    /// Writes the fight so far under `tests/pinned/`, expecting what its commands lead to under the content as it
    /// is now. Tuned numbers that are not yet saved go under `with`. Gives the file's path, and the number of steps
    /// left out because they are no longer allowed.
    pub fn pin(&self) -> Result<(String, usize), Error> {
        let Fight { scenario, session, .. } =
            self.fight.as_ref().ok_or_else(|| Error::Refused("no fight is running".into()))?;
        let stem =
            scenario.file().and_then(|file| std::path::Path::new(&file.path).file_stem()?.to_str()).unwrap_or("fight");
        let mut paths = (1..).map(|number| format!("tests/pinned/{stem}_{number}.yaml"));
        let path = paths.find(|path| !self.root.join(path).exists()).unwrap_or_default();

        let draft = |opening: &str, steps: &[String]| {
            steps.iter().fold(format!("{opening}steps:\n"), |text, step| format!("{text}  - {step}\n"))
        };
        let (mut steps, tuned) = (steps(session), self.tuning.as_settings(session.content()));
        let as_played = draft(&opening(scenario, session, BTreeMap::new()), &steps);
        let (replay, allowed) = play(&self.project, &path, &as_played)?;
        let left_out = steps.drain(allowed.min(steps.len())..).count();
        steps.push(expectation(&replay));

        let text = draft(&opening(scenario, session, tuned), &steps);
        // `pell test` sees the files as they are on disk.
        let passes = || play(&Project::open(&self.root), &path, &text).is_ok_and(|(_, it)| it == steps.len());
        if self.tuning.len() > 0 && !passes() {
            let reason = "it depends on tuned numbers that a test cannot hold; choose Save to files first";
            return Err(Error::Refused(reason.into()));
        }
        write_atomically(&self.root.join(&path), text.as_bytes())
            .map_err(|error| Error::Refused(format!("cannot write {path}: {error}")))?;
        Ok((path, left_out))
    }
}

/// Plays a scenario's text up to the first step that fails. Gives the fight before that, and how many steps passed.
fn play(project: &Project, path: &str, text: &str) -> Result<(Session, usize), Error> {
    let mut problems = Problems::default();
    let scenario =
        Scenario::read_all(&Arc::new(File::new(path, text)), &mut problems).pop().ok_or(Error::from(problems))?;
    let (content, setup, steps) = Step::prepare(project, &scenario, None)?;
    let (mut replay, mut playback) = (Session::start(content, &setup, false)?, Playback::default());
    for (index, step) in steps.iter().enumerate() {
        let before = replay.snapshot();
        if step.play(index, &mut replay, &mut playback).is_err() || !playback.failures.is_empty() {
            replay.restore(&before);
            return Ok((replay, index));
        }
    }
    Ok((replay, steps.len()))
}

/// The scenario's own set-up, with the seed that was really used. Its own settings win over the `tuned` ones.
fn opening(scenario: &Scenario, session: &Session, mut tuned: BTreeMap<String, Node>) -> String {
    let mut text = format!(
        "format: 1\nname: {}\nseed: {}\n",
        scalar(&format!("{}, pinned", scenario.name)),
        session.world().random.seed
    );
    let is_kept = |name: &str| !["format", "name", "description", "default", "seed", "steps", "with"].contains(&name);
    for entry in scenario.node.entries_or_none().iter().filter(|entry| is_kept(&entry.name)) {
        let lines: Vec<String> = match (&*entry.name, &entry.value.data) {
            ("map", Data::Text(map)) => {
                ["|".into()].into_iter().chain(map.trim().lines().map(|row| row.trim().into())).collect()
            }
            ("actors" | "ruleset", Data::Map(fields)) => [String::new()]
                .into_iter()
                .chain(fields.iter().map(|it| format!("{}: {}", scalar(&it.name), flow(&it.value))))
                .collect(),
            _ => vec![flow(&entry.value)],
        };
        text += &format!("{}: {}\n", entry.name, lines.join("\n  ")).replace(": \n", ":\n");
    }
    let own = scenario.node.get("with").map_or(&[][..], Node::entries_or_none);
    tuned.retain(|target, _| own.iter().all(|entry| *entry.name != **target));
    let settings = tuned.iter().map(|(target, value)| (&**target, value));
    for (index, (target, value)) in settings.chain(own.iter().map(|it| (&*it.name, &it.value))).enumerate() {
        text += &format!("{}  {}: {}\n", if index == 0 { "with:\n" } else { "" }, scalar(target), flow(value));
    }
    text
}

/// The history, less what a scenario does anyway.
fn steps(session: &Session) -> Vec<String> {
    let (history, mut steps) = (&session.history, Vec::new());
    for (index, input) in history.iter().enumerate() {
        let is_implied = match (input, history.get(index + 1)) {
            (Input::Advance { until: Until::Ready(_), held, .. }, Some(Input::Command { actor, command, .. })) => {
                held.as_ref() == Some(actor) && command.needs_turn(session.content())
            }
            (Input::SetStat(who, stat, _), Some(Input::SetStat(same, again, _))) => (who, stat) == (same, again),
            (Input::Control(player), _) if index == 0 => {
                !player.as_ref().and_then(|it| session.labelled(it)).is_some_and(|it| session.has_brain(it))
            }
            _ => false,
        };
        steps.extend((!is_implied).then(|| step_text(input, session.content())));
    }
    steps
}

/// An input as a scenario step, without its dash.
pub(super) fn step_text(input: &Input, content: &Content) -> String {
    let shortest = |key: &str| {
        let id = key.rsplit('.').next().unwrap_or(key);
        scalar(if content.find(id, None, None).is_ok() { id } else { key })
    };
    let named = |reference: &Value| shortest(reference.get("is").and_then(Value::as_text).map_or("", |key| key));
    match input {
        Input::Command { actor, command, target } => {
            format!("{}: {}", scalar(actor), scalar(&command.text(target.as_deref(), content)))
        }
        Input::Advance { until: Until::Ready(_), held: Some(held), .. } => format!("await: {}", scalar(held)),
        Input::Advance { max_steps: Some(count), .. } => format!("step: {count}"),
        Input::Advance { until: Until::Tick(tick) | Until::Ready(tick) | Until::Outcome(tick), .. } => {
            format!("until: {tick}t")
        }
        Input::Control(player) => format!("control: {}", player.as_deref().map_or("null".into(), scalar)),
        Input::SetStat(who, stat, value) => {
            let unit =
                if content.stats.get(stat).is_some_and(|it| it.unit == crate::Unit::Duration) { "t" } else { "" };
            let is_share = content.stats.get(stat).is_some_and(|it| it.unit == crate::Unit::Percent);
            let value = if is_share { crate::Unit::Percent.show(*value) } else { format!("{value}{unit}") };
            format!("set: {{{}: {{{stat}: {value}}}}}", scalar(who))
        }
        Input::Spawn { label, reference, at } => {
            format!(
                "spawn: {{{label}: {{is: {}, at: {}}}}}",
                named(reference),
                at.map_or("null".into(), |at| at.to_string())
            )
        }
        Input::Attach(host, reference) => format!("attach: {{{}: {}}}", scalar(host), named(reference)),
        Input::Place(who, cell) => format!("place: {{{}: {cell}}}", scalar(who)),
        Input::Remove(who) => format!("remove: {}", scalar(who)),
        Input::Paint(terrain, cell) => format!("paint: {{{}: [{cell}]}}", shortest(terrain)),
        Input::Lua(code) => format!("lua: {}", scalar(code)),
        Input::ForceRolls(stream, results) => format!("rolls: {{{}: {results:?}}}", scalar(stream)),
    }
}

/// Where each labelled entity that has moved or changed stands, and its pools.
fn expectation(session: &Session) -> String {
    let (world, content) = (session.world(), session.content());
    let mut lines = vec!["expect:".to_string(), format!("tick: {}t", session.now())];
    lines.extend(world.outcome.as_ref().map(|outcome| format!("outcome: {}", scalar(outcome))));
    for (label, id) in
        world.labels.iter().filter(|(_, id)| session.next_turn(**id).is_some() || session.position(**id).is_none())
    {
        let pools = content
            .stats
            .iter()
            .filter(|(_, stat)| stat.is_pool)
            .filter_map(|(name, _)| Some((name, session.stat(*id, name)?)));
        // Four decimals would be too few to pass.
        let pools = pools.map(|(name, value)| {
            format!(", {name}: {}", if value.fract() == 0.0 { show_number(value) } else { format!("{value:.7}") })
        });
        let at = session.position(*id).map_or("null".into(), |at| at.to_string());
        lines.push(format!("{}: {{at: {at}{}}}", scalar(label), pools.collect::<String>()));
    }
    lines.join("\n      ")
}

fn flow(node: &Node) -> String {
    match &node.data {
        Data::List(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Data::Map(entries) => {
            format!(
                "{{{}}}",
                entries
                    .iter()
                    .map(|it| format!("{}: {}", scalar(&it.name), flow(&it.value)))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        Data::Text(text) => scalar(text),
        _ => node.scalar_text().map_or("null".into(), |text| text.to_string()),
    }
}

/// Bare where that is safe, and otherwise quoted.
fn scalar(text: &str) -> String {
    let is_plain =
        text.starts_with(char::is_alphanumeric) && text.chars().all(|c| c.is_alphanumeric() || " _./%+".contains(c));
    if is_plain && !text.ends_with(' ') && !["null", "true", "false"].contains(&text) {
        text.into()
    } else {
        serde_json::json!(text).to_string()
    }
}
