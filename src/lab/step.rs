use std::sync::Arc;

use serde::Serialize;

use super::expectation::Expectation;
use crate::content::{Content, Node, Origin, Problem, Problems, unknown};
use crate::session::{Command, Error, Input, Phase, Placement, Project, Scenario, Session, Setup, Until, read_rolls};
use crate::world::{EntityId, Name, Tick, Value};

const KEYWORDS: [&str; 7] = ["expect", "advance", "await", "set", "spawn", "attach", "rolls"];

/// One item of a scenario's `steps`.
pub struct Step {
    origin: Origin,
    kind: StepKind,
}

enum StepKind {
    /// `refused` is text that the reason must hold.
    Command {
        actor: Name,
        text: Name,
        refused: Option<Name>,
    },
    Advance(Tick),
    Await(Name),
    Expect(Vec<Expectation>),
    Set(Vec<(Name, Name, f64)>),
    Attach(Vec<(Name, Value)>),
    Inputs(Vec<Input>),
}

/// A command that the rules did not allow.
#[derive(Debug, Serialize)]
pub struct Refusal {
    /// Counted from 1.
    pub step: usize,
    pub actor: Name,
    pub command: Name,
    pub reason: String,
}

/// What playing steps brought to light.
#[derive(Default)]
pub struct Playback {
    pub refused: Vec<Refusal>,
    /// Unmet expectations, and refusals that were not expected.
    pub failures: Vec<Problem>,
}

impl Step {
    /// Checks a scenario whole: its content, its set-up and its steps.
    pub fn prepare(
        project: &Project,
        scenario: &Scenario,
        seed: Option<u64>,
    ) -> Result<(Arc<Content>, Setup, Vec<Self>), Error> {
        let mut problems = Problems::default();
        let Some((content, setup)) = project.prepare_with(scenario, seed, &mut problems) else {
            return Err(problems.into());
        };
        let steps = Self::read_all(scenario, &content, &setup, &mut problems);
        if problems.has_errors() { Err(project.failure(Some(content), problems)) } else { Ok((content, setup, steps)) }
    }

    fn read_all(scenario: &Scenario, content: &Content, setup: &Setup, problems: &mut Problems) -> Vec<Self> {
        let mut labels: Vec<Name> = setup.placements.iter().map(|placement| placement.label.clone()).collect();
        let items = scenario.node.get("steps").map_or(&[][..], Node::items);
        items.iter().filter_map(|item| Self::read(item, &mut labels, content, problems)).collect()
    }

    fn read(item: &Node, labels: &mut Vec<Name>, content: &Content, problems: &mut Problems) -> Option<Self> {
        let entries: Vec<_> = item.entries_or_none().iter().filter(|entry| &*entry.name != "refused").collect();
        let [entry] = entries[..] else {
            item.origin.report(problems, "a step is one thing, as in `- H: move east`; start each with its own dash");
            return None;
        };
        let (node, origin) = (&entry.value, entry.value.origin.clone());
        let known = |label: &str| match labels.iter().any(|it| **it == *label) || label.starts_with('#') {
            true => Ok(Name::from(label)),
            false => Err(unknown("actor", label, labels.iter().map(|it| &**it))),
        };
        let each_actor = |problems: &mut Problems| -> Vec<(Name, &Node)> {
            let entries = node.entries(problems).iter();
            entries.filter_map(|it| Some((it.origin.check(problems, known(&it.name))?, &it.value))).collect()
        };
        let kind = match &*entry.name {
            "advance" => StepKind::Advance(origin.check(problems, node.duration())?),
            "await" => StepKind::Await(origin.check(problems, node.text().and_then(|label| known(&label)))?),
            "expect" => StepKind::Expect(Expectation::read_all(node, labels, content, problems)),
            "rolls" => {
                StepKind::Inputs(read_rolls(node, problems).into_iter().map(|(a, b)| Input::ForceRolls(a, b)).collect())
            }
            "spawn" => {
                let placements = Placement::read_all(node, &[], content, problems);
                labels.extend(placements.iter().map(|placement| placement.label.clone()));
                StepKind::Inputs(placements.into_iter().map(Input::Spawn).collect())
            }
            "set" => {
                let mut changes = Vec::new();
                for (actor, stats) in each_actor(problems) {
                    changes.extend(
                        content.read_stats(None, stats, problems).into_iter().map(|(a, b)| (actor.clone(), a, b)),
                    );
                }
                StepKind::Set(changes)
            }
            "attach" => {
                let items = each_actor(problems)
                    .into_iter()
                    .flat_map(|(actor, node)| node.items().iter().map(move |it| (actor.clone(), it)));
                StepKind::Attach(
                    items
                        .filter_map(|(actor, it)| Some((actor, content.read_reference(it, None, &[], problems)?)))
                        .collect(),
                )
            }
            label if known(label).is_err() => {
                entry
                    .origin
                    .report(problems, unknown("actor or step", label, labels.iter().map(|it| &**it).chain(KEYWORDS)));
                return None;
            }
            label => {
                let text = origin.check(problems, node.text())?;
                origin.check(problems, Command::parse(&text, content, |word| known(word).map(|_| EntityId::WORLD)))?;
                let refused = item.read("refused", problems, |node| match node.boolean() {
                    Ok(is_refused) => Ok(is_refused.then(Name::default)),
                    Err(_) => node.text().map(Some),
                });
                return Some(Self {
                    origin,
                    kind: StepKind::Command { actor: label.into(), text, refused: refused.flatten() },
                });
            }
        };
        if let Some(refused) = item.get("refused") {
            refused.origin.report(problems, "only a command can be refused; move this under one");
        }
        Some(Self { origin, kind })
    }

    /// Plays the step at `index` of its scenario. Only a script's failure is an error.
    pub fn play(&self, index: usize, session: &mut Session, playback: &mut Playback) -> Result<(), Error> {
        match self.perform(index, session, playback) {
            Err(Error::Refused(reason)) => Err(Error::Content(vec![self.origin.problem(reason)])),
            result => result,
        }
    }

    fn perform(&self, index: usize, session: &mut Session, playback: &mut Playback) -> Result<(), Error> {
        let entity = |session: &Session, label: &str| session.entity_named(label).map_err(Error::Refused);
        match &self.kind {
            StepKind::Advance(ticks) => session.advance(Until::Tick(session.now().saturating_add(*ticks)), None),
            StepKind::Await(actor) => session.await_turn(entity(session, actor)?).map(drop),
            StepKind::Inputs(inputs) => inputs.iter().try_for_each(|input| session.apply(input.clone())),
            StepKind::Set(all) => {
                all.iter().try_for_each(|(actor, stat, to)| session.set_stat(entity(session, actor)?, stat, *to))
            }
            StepKind::Attach(all) => all
                .iter()
                .try_for_each(|(actor, what)| session.apply(Input::Attach(entity(session, actor)?, what.clone()))),
            StepKind::Expect(expectations) => {
                playback.failures.extend(expectations.iter().filter_map(|expectation| expectation.failure(session)));
                Ok(())
            }
            StepKind::Command { actor, text, refused } => {
                let failure = match (give(session, actor, text), refused) {
                    (Ok(()), None) => None,
                    (Ok(()), Some(_)) => Some("expected this command to be refused, and it was accepted".to_string()),
                    (Err(Error::Refused(reason)), expected) => {
                        let failure = match expected {
                            None => Some(format!(
                                "this command was refused: {reason}; if it should be, add `refused: true`"
                            )),
                            Some(part) if reason.contains(&**part) => None,
                            Some(part) => Some(format!("expected a refusal that says `{part}`, found `{reason}`")),
                        };
                        playback.refused.push(Refusal {
                            step: index + 1,
                            actor: actor.clone(),
                            command: text.clone(),
                            reason,
                        });
                        failure
                    }
                    (Err(error), _) => return Err(error),
                };
                playback.failures.extend(failure.map(|message| self.origin.problem(message)));
                Ok(())
            }
        }
    }
}

/// Runs time until the actor may give the command, and gives it.
fn give(session: &mut Session, actor: &str, text: &str) -> Result<(), Error> {
    let actor = session.entity_named(actor).map_err(Error::Refused)?;
    let (command, spec) =
        Command::parse(text, session.content(), |word| session.entity_named(word)).map_err(Error::Refused)?;
    if !spec.anytime && command.phase != Phase::Release {
        session.await_turn(actor)?;
    }
    session.submit(actor, &command)
}
