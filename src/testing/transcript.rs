//! A fight that has been played, written as the text of a scenario that plays it again.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Playback, Step};
use crate::content::{Content, Data, File, Node, Problems};
use crate::session::{Error, Input, Project, Scenario, Session, Until};
use crate::world::{Name, Value, show_number};

/// A whole scenario, from its opening and its steps.
pub fn draft(opening: &str, steps: &[String]) -> String {
    steps.iter().fold(format!("{opening}steps:\n"), |text, step| format!("{text}  - {step}\n"))
}

/// Plays a scenario's text up to the first step that fails. Gives the fight before that, and how many steps passed.
pub fn play(project: &Project, path: &str, text: &str) -> Result<(Session, usize), Error> {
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

/// The scenario's own set-up, under another name and seed. Its own settings win over the `tuned` ones.
pub fn opening(scenario: &Scenario, name: &str, seed: u64, mut tuned: BTreeMap<String, Node>) -> String {
    let mut text = format!("format: 1\nname: {}\nseed: {seed}\n", scalar(name));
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

/// The steps that a scenario's own file has, under their heading.
pub fn own_steps(scenario: &Scenario) -> String {
    scenario.node.get("steps").map(|steps| format!("steps: {}\n", flow(steps))).unwrap_or_default()
}

/// The history, less what a scenario does anyway.
pub fn steps(session: &Session) -> Vec<String> {
    let (history, mut steps) = (&session.history, Vec::new());
    // With nobody in control, another actor that took the player's orders would play by itself.
    let is_alone = |player: &Name| {
        history.iter().all(|input| match input {
            Input::Command { actor, .. } | Input::Advance { held: Some(actor), .. } => actor == player,
            _ => !matches!(input, Input::Answer(_)),
        })
    };
    for (index, input) in history.iter().enumerate() {
        let is_implied = match (input, history.get(index + 1)) {
            (Input::Advance { until: Until::Ready(_), held, .. }, Some(Input::Command { actor, command, .. })) => {
                held.as_ref() == Some(actor) && command.needs_turn(session.content())
            }
            (Input::SetStat(who, stat, _), Some(Input::SetStat(same, again, _))) => (who, stat) == (same, again),
            (Input::Control(party), _) if index == 0 => match &party.0[..] {
                [player] => is_alone(player) && !session.labelled(player).is_some_and(|it| session.has_brain(it)),
                party => party.is_empty(),
            },
            _ => false,
        };
        steps.extend((!is_implied).then(|| step_text(input, session.content())));
    }
    steps
}

/// An input as a scenario step, without its dash.
pub fn step_text(input: &Input, content: &Content) -> String {
    let shortest = |key: &str| scalar(content.shortest_name(key));
    let named = |reference: &Value| shortest(reference.text_in("is"));
    match input {
        Input::Command { actor, command, target, more_targets } => {
            format!("{}: {}", scalar(actor), scalar(&command.text(target.iter().chain(more_targets), content)))
        }
        Input::Answer(option) => format!("answer: {}", scalar(option)),
        Input::Advance { until: Until::Ready(_), held: Some(held), .. } => format!("await: {}", scalar(held)),
        Input::Advance { max_steps: Some(count), .. } => format!("step: {count}"),
        Input::Advance {
            until: Until::Tick(tick) | Until::Ready(tick) | Until::Outcome(tick) | Until::Return(tick),
            ..
        } => {
            format!("until: {tick}t")
        }
        Input::Control(party) => match &party.0[..] {
            [] => "control: null".into(),
            [player] => format!("control: {}", scalar(player)),
            party => format!("control: [{}]", party.iter().map(|it| scalar(it)).collect::<Vec<_>>().join(", ")),
        },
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
pub fn expectation(session: &Session) -> String {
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

/// As YAML on one line.
pub fn flow(node: &Node) -> String {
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
        Data::Text(text) if is_not_text_when_bare(text) => serde_json::json!(text).to_string(),
        Data::Text(text) => scalar(text),
        _ => node.scalar_text().map_or("null".into(), |text| text.to_string()),
    }
}

fn is_not_text_when_bare(text: &str) -> bool {
    text.parse::<f64>().is_ok()
        || ["0x", "0o", "0b"].iter().any(|start| text.starts_with(start))
        || ["null", "true", "false"].contains(&&*text.to_lowercase())
}

/// Bare where that is safe, and otherwise quoted.
pub fn scalar(text: &str) -> String {
    let is_plain =
        text.starts_with(char::is_alphanumeric) && text.chars().all(|c| c.is_alphanumeric() || " _./%+".contains(c));
    if is_plain && !text.ends_with(' ') && !["null", "true", "false"].contains(&text) {
        text.into()
    } else {
        serde_json::json!(text).to_string()
    }
}
