use std::path::Path;
use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::Options;
use super::output::{count, fail, print, print_json, remark, report, status, wrong_call};
use crate::content::Problem;
use crate::protocol::shown;
use crate::session::{Error, Loaded, Project, Save, Session, Until};
use crate::study::{self, DEFAULT_LIMIT, Unattended};
use crate::testing::{self, Playback, Step};
use crate::world::Tick;

#[derive(Args)]
pub struct Arguments {
    /// A scenario file, the name of a scenario in a pack, or a save
    scenario: String,
    /// Show how each number came about
    #[arg(long)]
    explain: bool,
    /// Play on to the end as `pell sim` does, with the ruleset's stand-in for the player
    #[arg(long)]
    play_on: bool,
    /// The game time at which a fight that has not ended is stopped [default: 10min]
    #[arg(long, value_parser = super::lab::duration)]
    limit: Option<Tick>,
}

/// A fight that started, and how playing it went.
type Played = (Session, Result<(), Error>);

pub fn run(options: &Options, arguments: &Arguments) -> ExitCode {
    let (project, mut playback) = (Project::open(&options.root), Playback::default());
    let played = match Save::named(&arguments.scenario, &options.root) {
        Some(_) if options.seed.is_some() || !options.set.is_empty() => {
            return wrong_call("a save has its own seed and settings; leave out --seed and --set");
        }
        Some(path) if !path.exists() => return wrong_call(&format!("there is no {}", path.display())),
        Some(path) => open_save(&project, &path, arguments),
        None => play_scenario(&project, options, arguments, &mut playback),
    };
    let (session, problems) = match played {
        Ok((session, result)) => (session, result.err().map(Error::into_problems).unwrap_or_default()),
        Err(Error::Unknown(reason)) => return wrong_call(&reason),
        Err(error) => return fail(error, options.json),
    };
    if options.json {
        print_json(&document(&session, &playback, &problems, arguments.explain));
    } else {
        show(&session, &playback, arguments.explain);
    }
    if !problems.is_empty() {
        remark("");
        report(&problems);
    }
    status(problems.is_empty())
}

fn play_scenario(
    project: &Project,
    options: &Options,
    arguments: &Arguments,
    playback: &mut Playback,
) -> Result<Played, Error> {
    let (scenario, limit) = (project.scenario(&arguments.scenario)?.with(&options.set)?, arguments.limit());
    if arguments.play_on {
        let fight = Unattended::new(project, &scenario, options.seed)?;
        let mut session = Session::start(fight.content.clone(), &fight.setup, true)?;
        session.keep_whole_log();
        let result = fight.play_steps(&mut session, playback);
        let result = result.and_then(|()| session.advance(Until::Outcome(limit), None));
        return Ok((session, result));
    }
    let (content, setup, steps) = Step::prepare(project, &scenario, options.seed)?;
    let mut session = Session::start(content, &setup, true)?;
    session.keep_whole_log();
    let result = match steps.is_empty() {
        true => session.advance(Until::Outcome(limit), None),
        false => steps.iter().enumerate().try_for_each(|(index, step)| step.play(index, &mut session, playback)),
    };
    Ok((session, result))
}

fn open_save(project: &Project, path: &Path, arguments: &Arguments) -> Result<Played, Error> {
    let Loaded { mut session, gone, .. } = project.load(path)?;
    if !gone.is_empty() {
        remark(format_args!("Loaded without what no longer exists: {}", gone.join(", ")));
    }
    if !arguments.play_on {
        return Ok((session, Ok(())));
    }
    session.keep_whole_log();
    let until = Until::Outcome(session.now().saturating_add(arguments.limit()));
    let result = study::stand_in(&mut session, &[]).and_then(|()| session.advance(until, None));
    Ok((session, result))
}

impl Arguments {
    fn limit(&self) -> Tick {
        self.limit.unwrap_or(DEFAULT_LIMIT)
    }
}

fn show(session: &Session, playback: &Playback, explain: bool) {
    let trace = session.trace();
    print(session.board());
    if trace.lost_lines > 0 {
        print(format_args!("(The log is not whole: {} not kept.)", count(trace.lost_lines, "line")));
    }
    if let Some((_, first)) = trace.since(0).next().filter(|(index, _)| explain && *index > 0) {
        print(format_args!("(This fight is long, so only the lines from tick {} on are explained.)", first.tick));
    }
    testing::log_lines(session, explain, usize::MAX).into_iter().for_each(print);
    for it in &playback.refused {
        print(format_args!("refused: step {}, {}: {}: {}", it.step, it.actor, it.command, it.reason));
    }
    testing::waiting_question(session).into_iter().for_each(print);
    let outcome = session.outcome().map(|outcome| format!(", outcome {outcome}")).unwrap_or_default();
    print(format_args!("tick {}{outcome}, hash {:016x}", session.now(), session.hash()));
}

fn document(session: &Session, playback: &Playback, problems: &[Problem], explain: bool) -> serde_json::Value {
    let trace = session.trace();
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
    let mut document = shown::state(session);
    document["refused"] = json!(playback.refused);
    document["board"] = session.board().lines().collect();
    document["log"] = log.collect();
    document["lost_lines"] = json!(trace.lost_lines);
    document["problems"] = json!(problems);
    document
}
