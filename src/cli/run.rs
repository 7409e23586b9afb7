use std::process::ExitCode;

use serde_json::{Map, json};

use super::Options;
use super::output::{fail, print, print_json, remark, report, status, wrong_call};
use crate::content::Problem;
use crate::lab::balance::DEFAULT_LIMIT;
use crate::lab::{self, Playback, Step};
use crate::session::{Error, Project, Session, Until};
use crate::world::{EntityId, Value};

pub fn run(options: &Options, name: &str, explain: bool) -> ExitCode {
    let project = Project::open(&options.root);
    let started = project.scenario(name).and_then(|scenario| scenario.with(&options.set)).and_then(|scenario| {
        let (content, setup, steps) = Step::prepare(&project, &scenario, options.seed)?;
        Ok((Session::start(content, &setup, true)?, steps))
    });
    let (mut session, steps) = match started {
        Ok(started) => started,
        Err(Error::Unknown(reason)) => return wrong_call(&reason),
        Err(error) => return fail(error, options.json),
    };

    let mut playback = Playback::default();
    let played = match steps.is_empty() && session.turn_order().iter().any(|(id, _)| session.has_brain(*id)) {
        true => session.advance(Until::Outcome(DEFAULT_LIMIT), None),
        false => steps.iter().enumerate().try_for_each(|(index, step)| step.play(index, &mut session, &mut playback)),
    };
    let problems = played.err().map(Error::into_problems).unwrap_or_default();
    if options.json {
        print_json(&document(&session, &playback, &problems, explain));
    } else {
        print(session.board());
        lab::log_lines(&session, explain, usize::MAX).into_iter().for_each(print);
        playback.refused.iter().for_each(|it| {
            print(format_args!("refused: step {}, {}: {}: {}", it.step, it.actor, it.command, it.reason))
        });
        let outcome = session.outcome().map(|outcome| format!(", outcome {outcome}")).unwrap_or_default();
        print(format_args!("tick {}{outcome}, hash {:016x}", session.now(), session.hash()));
    }
    if !problems.is_empty() {
        remark("");
        report(&problems);
    }
    status(problems.is_empty())
}

fn document(session: &Session, playback: &Playback, problems: &[Problem], explain: bool) -> serde_json::Value {
    let (world, trace) = (session.world(), session.trace());
    let log = trace.messages().map(|(index, message)| {
        let mut line = json!({"tick": message.tick, "text": message.text});
        if explain {
            line["working"] = trace
                .working(index)
                .iter()
                .map(|it| json!({"text": it.entry.text, "effect": it.effect, "by": it.entry.credit()}))
                .collect();
        }
        line
    });
    json!({
        "tick": session.now(),
        "hash": format!("{:016x}", session.hash()),
        "outcome": world.outcome,
        "refused": playback.refused,
        "actors": world.labels.iter().map(|(label, id)| (label.to_string(), entity(session, *id))).collect::<Map<_, _>>(),
        "metrics": Value::map(world.metrics.parts.iter().map(|(name, it)| (name.clone(), Value::number(it.total)))).to_json(),
        "board": session.board().lines().collect::<Vec<_>>(),
        "log": log.collect::<Vec<_>>(),
        "problems": problems,
    })
}

fn entity(session: &Session, id: EntityId) -> serde_json::Value {
    let (world, content) = (session.world(), session.content());
    let Ok(found) = world.get(id) else { return json!(null) };
    let stats = content
        .stats
        .keys()
        .filter_map(|name| Some((name.to_string(), Value::number(session.stat(id, name)?).to_json())));
    let is_automatic = |id: &EntityId| {
        world
            .get(*id)
            .is_ok_and(|it| content.definition_of(found).is_ok_and(|host| host.automatic.contains(&it.definition)))
    };
    json!({
        "is": content.definition_of(found).map(|definition| &definition.id).ok(),
        "at": found.at,
        "next_turn": session.next_turn(id).map(|wait| session.now() + wait),
        "stats": stats.collect::<Map<_, _>>(),
        "attachments": found.attachments.iter().filter(|id| !is_automatic(id)).map(|id| entity(session, *id)).collect::<Vec<_>>(),
    })
}
