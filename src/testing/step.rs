use std::sync::Arc;

use serde::Serialize;

use super::expectation::Expectation;
use crate::content::{Content, Node, Origin, Problem, Problems, unknown};
use crate::session::{Command, Error, Input, Party, Placement, Project, Scenario, Session, Setup, Until, read_rolls};
use crate::world::{Name, Tick};

const KEYWORDS: &str =
    "expect answer advance until await step control set spawn attach place remove paint lua rolls save reload";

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
        input: Input,
        refused: Option<Name>,
    },
    Advance(Tick),
    Until(Tick),
    Await(Name),
    Single(i64),
    Expect(Vec<Expectation>),
    Inputs(Vec<Input>),
    /// Stats to set, each of which must take effect.
    Set(Vec<Input>),
    /// Goes on in a fresh Lua state, from a world that has been written out and read back if `is_saved`.
    Restart {
        is_saved: bool,
    },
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
    /// Skips `save` and `reload`, which change nothing in a sound fight. A study counts what happens in its VM.
    pub keeps_its_vm: bool,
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
        let steps = items.iter().filter_map(|item| Self::read(item, &mut labels, content, problems));
        // A pin records a drag in the inspector, which stops at the stat's limit however far the pointer went.
        let as_recorded = |step: Self| match step.kind {
            StepKind::Set(inputs) if scenario.is_pinned() => Self { kind: StepKind::Inputs(inputs), ..step },
            _ => step,
        };
        steps.map(as_recorded).collect()
    }

    fn read(item: &Node, labels: &mut Vec<Name>, content: &Content, problems: &mut Problems) -> Option<Self> {
        let only_key = match item.entries_or_none() {
            [entry] if !labels.contains(&entry.name) => Some(entry.name.clone()),
            _ => item.scalar_text(),
        };
        if let Some(word @ ("save" | "reload")) = only_key.as_deref() {
            if let Some(extra) = item.get(word).filter(|it| it.boolean() != Ok(true)) {
                extra.origin.report(problems, format!("this step takes no value; write `- {word}`"));
            }
            return Some(Self { origin: item.origin.clone(), kind: StepKind::Restart { is_saved: word == "save" } });
        }
        let entries: Vec<_> = item.entries_or_none().iter().filter(|entry| &*entry.name != "refused").collect();
        let [entry] = entries[..] else {
            item.origin.report(problems, "a step is one thing, as in `- H: move east`; start each with its own dash");
            return None;
        };
        let (node, origin) = (&entry.value, entry.value.origin.clone());
        let is_known =
            |name: &str| name == "world" || name.starts_with(['#', '@']) || labels.iter().any(|it| **it == *name);
        let known = |label: &str| match label.split('/').next().is_some_and(is_known) {
            true => Ok(Name::from(label)),
            false => Err(unknown("actor", label, labels.iter().map(|it| &**it))),
        };
        let actor = |node: &Node| node.text().and_then(|label| known(&label));
        let kind = match &*entry.name {
            "advance" => StepKind::Advance(origin.check(problems, node.duration())?),
            "until" => StepKind::Until(origin.check(problems, node.duration())?),
            "await" => StepKind::Await(origin.check(problems, actor(node))?),
            "expect" => StepKind::Expect(Expectation::read_all(node, labels, content, problems)),
            "rolls" => {
                StepKind::Inputs(read_rolls(node, problems).into_iter().map(|(a, b)| Input::ForceRolls(a, b)).collect())
            }
            "spawn" => {
                let placements = Placement::read_all(node, None, content, problems);
                labels.extend(placements.iter().map(|placement| placement.label.clone()));
                let spawn = |Placement { label, reference, at, .. }| Input::Spawn { label, reference, at };
                StepKind::Inputs(placements.into_iter().map(spawn).collect())
            }
            "step" => StepKind::Single(origin.check(problems, node.integer())?),
            "control" => StepKind::Inputs(vec![Input::Control(Party(item.read_all("control", problems, actor)))]),
            "answer" if known("answer").is_err() => {
                StepKind::Inputs(vec![Input::Answer(origin.check(problems, node.text())?)])
            }
            "lua" => StepKind::Inputs(vec![Input::Lua(origin.check(problems, node.text())?)]),
            "remove" => {
                StepKind::Inputs(item.read_all("remove", problems, actor).into_iter().map(Input::Remove).collect())
            }
            "paint" => {
                let mut inputs = Vec::new();
                for terrain in node.entries(problems) {
                    terrain.origin.check(problems, content.look_up(&terrain.name, Some("terrain"), None));
                    let cells = node.read_all(&terrain.name, problems, Node::cell);
                    inputs.extend(cells.into_iter().map(|cell| Input::Paint(terrain.name.clone(), cell)));
                }
                StepKind::Inputs(inputs)
            }
            "set" | "attach" | "place" => {
                let mut inputs = Vec::new();
                for it in node.entries(problems) {
                    let Some(who) = it.origin.check(problems, known(&it.name)) else { continue };
                    inputs.extend(read_staging(&entry.name, &who, &it.value, content, problems));
                }
                if &*entry.name == "set" { StepKind::Set(inputs) } else { StepKind::Inputs(inputs) }
            }
            label if known(label).is_err() => {
                entry.origin.report(
                    problems,
                    unknown("actor or step", label, labels.iter().map(|it| &**it).chain(KEYWORDS.split(' '))),
                );
                return None;
            }
            label => {
                let text = origin.check(problems, node.text())?;
                let (command, targets) = origin.check(problems, Command::parse(&text, content))?;
                let targets = origin.check(problems, targets.into_iter().map(known).collect::<Result<Vec<_>, _>>())?;
                let input = Input::command(label.into(), &command, targets);
                let refused = item.read("refused", problems, |node| match node.boolean() {
                    Ok(is_refused) => Ok(is_refused.then(Name::default)),
                    Err(_) => node.text().map(Some),
                });
                return Some(Self {
                    origin,
                    kind: StepKind::Command { actor: label.into(), text, input, refused: refused.flatten() },
                });
            }
        };
        if let Some(refused) = item.get("refused") {
            refused.origin.report(problems, "only a command can be refused; move this under one");
        }
        Some(Self { origin, kind })
    }

    pub fn reads_log(&self) -> bool {
        matches!(&self.kind, StepKind::Expect(all) if all.iter().any(Expectation::reads_log))
    }

    /// Plays the step at `index` of its scenario. A refused command or an unmet expectation goes into `playback`;
    /// anything else that goes wrong is an error.
    pub fn play(&self, index: usize, session: &mut Session, playback: &mut Playback) -> Result<(), Error> {
        match self.perform(index, session, playback) {
            Err(Error::Refused(reason)) => Err(Error::Content(vec![self.origin.problem(reason)])),
            result => result,
        }
    }

    /// Plays steps that must all go as written.
    pub fn play_all(steps: &[Self], session: &mut Session, playback: &mut Playback) -> Result<(), Error> {
        for (index, step) in steps.iter().enumerate() {
            step.play(index, session, playback)?;
            if !playback.failures.is_empty() {
                return Err(Error::Content(std::mem::take(&mut playback.failures)));
            }
        }
        Ok(())
    }

    fn perform(&self, index: usize, session: &mut Session, playback: &mut Playback) -> Result<(), Error> {
        let entity = |session: &Session, label: &str| session.entity_named(label).map_err(Error::Refused);
        match &self.kind {
            StepKind::Advance(ticks) => {
                session.advance(Until::Tick(session.now().saturating_add(*ticks)), session.held())
            }
            StepKind::Until(tick) => session.advance(Until::Tick(*tick), session.held()),
            StepKind::Await(actor) => {
                let actor = entity(session, actor)?;
                session.await_party(actor)
            }
            StepKind::Inputs(inputs) => inputs.iter().try_for_each(|input| session.apply(input.clone())),
            StepKind::Set(inputs) => inputs.iter().try_for_each(|input| set_stat(session, input)),
            StepKind::Restart { .. } if playback.keeps_its_vm => Ok(()),
            StepKind::Restart { is_saved } => {
                let state = if *is_saved { session.snapshot().through_a_save()? } else { session.snapshot() };
                session.swap_content(session.content().clone(), &state).map(drop)
            }
            StepKind::Single(count) => (0..*count.min(&1_000_000)).try_for_each(|_| session.step(session.held())),
            StepKind::Expect(expectations) => {
                playback.failures.extend(expectations.iter().filter_map(|expectation| expectation.failure(session)));
                Ok(())
            }
            StepKind::Command { actor, text, input, refused } => {
                let failure = match (session.apply_in_turn(input.clone()), refused) {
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

/// Refuses a value that the stat's limits have cut.
fn set_stat(session: &mut Session, input: &Input) -> Result<(), Error> {
    let Input::SetStat(who, stat, value) = input else { return Ok(()) };
    let id = session.entity_named(who).map_err(Error::Refused)?;
    session.apply(input.clone())?;
    let excess = session.beyond_limits(id, stat, *value);
    excess.map_or(Ok(()), |reason| Err(Error::Refused(reason)))
}

/// What `set`, `attach` or `place` says of one entity.
fn read_staging(step: &str, who: &Name, node: &Node, content: &Content, problems: &mut Problems) -> Vec<Input> {
    match step {
        "set" => {
            let mut stats = content.read_stats(None, node, problems);
            // Pools come last, so that `{hp: 99, max_hp: 99}` raises the limit first.
            stats.sort_by_key(|(stat, _)| content.stat(stat).is_ok_and(|it| it.is_pool));
            stats.into_iter().map(|(stat, to)| Input::SetStat(who.clone(), stat, to)).collect()
        }
        "attach" => {
            let references = node.items().iter().filter_map(|item| content.read_reference(item, None, &[], problems));
            references.map(|reference| Input::Attach(who.clone(), reference)).collect()
        }
        _ => node.origin.check(problems, node.cell()).map(|cell| Input::Place(who.clone(), cell)).into_iter().collect(),
    }
}
