//! A bout as a scenario. Where it can, it spells out the hero's commands, so that it is quick to play, easy to read,
//! and still shows the same thing once the brains have changed.

use std::collections::BTreeMap;

use super::bout::{Bout, Standing};
use super::stage::Stage;
use crate::content::Problem;
use crate::session::{Command, Error, Input, Phase, Session, Until};
use crate::testing::transcript::{self, draft, expectation, opening, scalar, step_text};
use crate::world::{EntityId, Tick};

/// How many times the replay of a loop goes round.
const ROUNDS_SHOWN: usize = 10;
/// How many commands the replay of a stall gives.
const STALL_SHOWN: usize = 60;
/// How long to wait for a script to fail after a command.
const AFTERMATH: Tick = 30_000;

/// Where a replay stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Whole,
    /// Once it is plain that nothing is happening.
    Stall,
    /// After a few rounds of the bout's loop.
    FreeLoop,
    /// At the step that fails.
    Failure,
}

pub fn write(stage: &Stage, bout: &Bout, ending: Ending, description: &str) -> Result<String, Error> {
    let (scenario, project) = (&stage.plan.scenario, &stage.plan.project);
    let mut head = opening(scenario, &format!("{}, replay", scenario.name), bout.seed, BTreeMap::new());
    head += &format!("description: {}\n", scalar(description));
    let mut session = Session::empty(stage.content.clone(), false)?;
    // A fight that fails as it is set up has only the scenario's own steps to show.
    let Ok(heroes) = stage.open(&mut session, bout.seed) else { return Ok(head + &transcript::own_steps(scenario)) };
    let start = session.snapshot();
    let mut steps = match by_commands(&mut session, &heroes, bout, ending) {
        Some(steps) => steps,
        None => {
            session.restore(&start);
            by_brain(stage, &mut session, &heroes, bout, ending)?
        }
    };
    if ending != Ending::Failure {
        let (played, allowed) = transcript::play(project, "replay.yaml", &draft(&head, &steps))?;
        steps.truncate(allowed);
        steps.push(expectation(&played));
    }
    Ok(draft(&head, &steps))
}

/// Gives nothing if the commands alone do not lead to the same fight, as when the brain passed a turn without one.
fn by_commands(session: &mut Session, heroes: &[EntityId], bout: &Bout, ending: Ending) -> Option<Vec<String>> {
    session.control(heroes).ok()?;
    let free_loop = bout.free_loop.as_ref().filter(|_| ending == Ending::FreeLoop);
    let is_cut_short = ending == Ending::Stall && bout.commands.len() > STALL_SHOWN;
    let shown = free_loop.map_or(if is_cut_short { STALL_SHOWN } else { bout.commands.len() }, |it| it.after);
    for &(tick, hero, ref command) in &bout.commands[..shown] {
        let wait = match command.phase {
            Phase::Release => until(session, hero, Until::Tick(tick)),
            _ => until(session, hero, Until::Ready(Tick::MAX)),
        };
        if let Err(steps) = attempt(session, wait, bout).and_then(|()| give(session, hero, command, bout)) {
            return steps.filter(|_| ending == Ending::Failure);
        }
    }
    match (ending, free_loop) {
        (Ending::Failure, _) => provoke(session, session.player()?, bout),
        (_, Some(found)) => {
            for command in found.cycle.iter().cycle().take(ROUNDS_SHOWN * found.cycle.len()) {
                let is_given =
                    session.await_turn(found.actor).and_then(|_| session.submit(found.actor, command)).is_ok();
                if !is_given || session.outcome().is_some() {
                    break;
                }
            }
            Some(transcript::steps(session))
        }
        _ if is_cut_short => session.outcome().is_none().then(|| transcript::steps(session)),
        _ => {
            session.advance(Until::Tick(bout.end), session.held()).ok()?;
            let health = Standing::of(session, heroes).ok()?.health;
            ((session.outcome(), health) == (bout.outcome.clone(), bout.health)).then(|| transcript::steps(session))
        }
    }
}

fn until(session: &Session, hero: EntityId, until: Until) -> Input {
    Input::Advance { until, held: Some(session.handle_of(hero)), max_steps: None }
}

fn give(session: &mut Session, hero: EntityId, command: &Command, bout: &Bout) -> Result<(), Option<Vec<String>>> {
    attempt(session, session.command_input(hero, command), bout)
}

/// If the input fails as the bout did, the error has the steps up to and including it.
fn attempt(session: &mut Session, input: Input, bout: &Bout) -> Result<(), Option<Vec<String>>> {
    let before = session.snapshot();
    let Err(error) = session.apply(input.clone()) else { return Ok(()) };
    session.restore(&before);
    let place = |problem: &Problem| problem.location.as_ref().map(|at| (at.file.clone(), at.line));
    let is_the_one = matches!((&error, &bout.failure), (Error::Script(it), Some(known)) if place(it) == place(known));
    let steps = || transcript::steps(session).into_iter().chain([step_text(&input, session.content())]).collect();
    Err(is_the_one.then(steps))
}

/// Looks for the command that leads to the bout's failure, which a brain may have met only in a future.
fn provoke(session: &mut Session, hero: EntityId, bout: &Bout) -> Option<Vec<String>> {
    if let Err(steps) = attempt(session, until(session, hero, Until::Ready(Tick::MAX)), bout) {
        return steps;
    }
    let (turn, commands) = (session.snapshot(), session.legal_commands(hero).unwrap_or_default());
    commands.iter().find_map(|command| {
        session.restore(&turn);
        let aftermath = until(session, hero, Until::Tick(session.now() + AFTERMATH));
        give(session, hero, command, bout).and_then(|()| attempt(session, aftermath, bout)).err().flatten()
    })
}

/// The brain plays the fight again, and so meets the same end.
fn by_brain(
    stage: &Stage,
    session: &mut Session,
    heroes: &[EntityId],
    bout: &Bout,
    ending: Ending,
) -> Result<Vec<String>, Error> {
    stage.hand_over(session, heroes, bout)?;
    let mut steps = transcript::steps(session);
    steps.push(format!("until: {}t", if ending == Ending::Failure { stage.plan.limit } else { bout.end }));
    Ok(steps)
}
