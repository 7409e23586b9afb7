//! What is broken: the rules that turn a playtest's sums into findings.

use std::io;
use std::path::{Path, PathBuf};

use super::bout::Bout;
use super::replay::{self, Ending};
use super::stage::{Ability, Stage};
use super::tally::{Sight, Tally};
use crate::content::{Problem, Unit};
use crate::session::{Error, write_atomically};

/// An ability is always the best if it is used on this share of its chances...
const ALWAYS: f64 = 0.9;
/// ...and so fills this share of all turns. It is also if it does this share of all the harm to the foes.
const MOST_TURNS: f64 = 0.5;
const NEARLY_ALL_HARM: f64 = 0.9;
/// It is never the best if no brain uses it on more than this share of its chances.
const NEVER: f64 = 0.02;
/// A rare win without a scratch is luck. One in this share of the fights is a method.
const OFTEN: f64 = 0.5;
/// What the engine says when turns or commands keep coming at one tick.
const STOPPED_TIME: [&str; 2] = ["time has stopped", "commands that take no time"];

#[derive(Clone, Debug)]
pub struct Finding {
    /// `dominant`, `unused`, `flawless`, `stall`, `loop` or `error`.
    pub kind: &'static str,
    /// The id of the ability that it is about, if it is about one.
    pub ability: Option<String>,
    pub text: String,
    pub problem: Option<Problem>,
    /// The text of a scenario that shows it.
    pub replay: String,
    file_stem: String,
}

impl Finding {
    /// Writes its replay in a folder, and gives the path. It replaces no file that has something else in it.
    pub fn write_replay(&self, folder: &Path) -> io::Result<PathBuf> {
        let path = |number| match number {
            1 => folder.join(format!("{}.yaml", self.file_stem)),
            _ => folder.join(format!("{}_{number}.yaml", self.file_stem)),
        };
        let is_free =
            |path: &PathBuf| !path.exists() || std::fs::read(path).is_ok_and(|it| it == self.replay.as_bytes());
        let path = (1..).map(path).find(is_free).unwrap_or_default();
        write_atomically(&path, self.replay.as_bytes()).map(|()| path)
    }
}

/// A finding that has no replay yet.
struct Claim<'a> {
    kind: &'static str,
    ability: Option<&'a str>,
    text: String,
    bout: &'a Bout,
    ending: Ending,
}

pub fn of(stage: &Stage, tally: &Tally) -> Result<Vec<Finding>, Error> {
    let faults = tally.examples.iter().filter_map(|(sight, (_, bout))| fault(stage, sight, bout));
    let habits = stage.abilities.iter().enumerate().filter(|(_, it)| it.is_action);
    let habits = habits.filter_map(|(index, it)| dominant(stage, tally, index, it).or(unused(stage, tally, index, it)));
    let claims = faults.chain(stall(stage, tally)).chain(flawless(stage, tally)).chain(habits);
    let complete = |Claim { kind, ability, text, bout, ending }| {
        let stem = [&*stage.plan.scenario.short_id(), kind].into_iter().chain(ability).collect::<Vec<_>>().join("_");
        Ok(Finding {
            kind,
            ability: ability.map(String::from),
            replay: replay::write(stage, bout, ending, &text)?,
            problem: bout.failure.clone().filter(|_| ending == Ending::Failure),
            file_stem: stem.replace(|it: char| !it.is_alphanumeric(), "_"),
            text,
        })
    };
    claims.map(complete).collect()
}

fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn fault<'a>(stage: &'a Stage, sight: &'a Sight, bout: &'a Bout) -> Option<Claim<'a>> {
    match (sight, &bout.failure) {
        (Sight::Failure(place), Some(problem)) => {
            let is_loop = STOPPED_TIME.iter().any(|sign| problem.message.contains(sign));
            let place = if problem.location.is_some() { format!(" at {place}") } else { String::new() };
            let (kind, what) = if is_loop { ("loop", "The fight loops") } else { ("error", "A script fails") };
            let text = format!("{what}{place}: {}", problem.message);
            Some(Claim { kind, ability: None, text, bout, ending: Ending::Failure })
        }
        (Sight::FreeLoop(actions), _) => {
            let name =
                |id: &'a String| stage.abilities.iter().find(|it| it.id == *id).map_or(id, |it| &it.name).as_str();
            let names = actions.iter().map(name).collect::<Vec<_>>().join(" and ");
            let text = format!("{names} can be repeated without end while no time passes, and there is a gain in it.");
            Some(Claim { kind: "loop", ability: actions.first().map(|it| &**it), text, bout, ending: Ending::FreeLoop })
        }
        _ => None,
    }
}

/// The lowest brain is left out, as it may only be ignorant of the way to win.
fn stall<'a>(stage: &Stage, tally: &'a Tally) -> Option<Claim<'a>> {
    let rung = stage.judges().max_by_key(|rung| tally.rungs[*rung].stalls)?;
    let (_, bout) = tally.examples.get(&Sight::Stall(rung))?;
    let (brain, stalls, limit) = (&stage.ladder[rung], tally.rungs[rung].stalls, stage.plan.limit as f64);
    let text = format!(
        "Played by {brain}, {stalls} of {} fights have no outcome after {}.",
        tally.runs,
        Unit::Duration.show(limit)
    );
    Some(Claim { kind: "stall", ability: None, text, bout, ending: Ending::Stall })
}

fn flawless<'a>(stage: &Stage, tally: &'a Tally) -> Option<Claim<'a>> {
    let rung = tally.rungs.iter().position(|it| it.flawless > 0 && share(it.flawless, tally.runs) >= OFTEN)?;
    let (_, bout) = tally.examples.get(&Sight::Flawless(rung))?;
    let (brain, count) = (&stage.ladder[rung], tally.rungs[rung].flawless);
    let text =
        format!("Played by {brain}, {} wins {count} of {} fights without being hurt.", stage.names(), tally.runs);
    Some(Claim { kind: "flawless", ability: None, text, bout, ending: Ending::Whole })
}

fn dominant<'a>(stage: &Stage, tally: &'a Tally, index: usize, ability: &'a Ability) -> Option<Claim<'a>> {
    let (brain, all) = (stage.ladder.last()?, &tally.rungs.last()?.usage);
    let (own, (_, bout)) = (all.of(&ability.id), tally.examples.get(&Sight::Used(index))?);
    let (taken, harm) = (share(own.taken, own.chances).min(1.0), own.harm as f64 / all.harm.max(1) as f64);
    let fills_the_fight = taken >= ALWAYS && share(own.taken, all.turns) >= MOST_TURNS;
    let text = format!(
        "{} is always the best: {brain} uses it on {:.0}% of the turns when it can, for {:.0}% of the harm that it does.",
        ability.name,
        100.0 * taken,
        100.0 * harm
    );
    let claim = Claim { kind: "dominant", ability: Some(&ability.id), text, bout, ending: Ending::Whole };
    (fills_the_fight || (harm >= NEARLY_ALL_HARM && taken >= MOST_TURNS)).then_some(claim)
}

fn unused<'a>(stage: &Stage, tally: &'a Tally, index: usize, ability: &'a Ability) -> Option<Claim<'a>> {
    let (_, bout) = tally.examples.get(&Sight::Unused(index))?;
    let usages = || stage.judges().map(|rung| tally.rungs[rung].usage.of(&ability.id));
    let (taken, chances) = usages().fold((0, 0), |(taken, chances), it| (taken + it.taken, chances + it.chances));
    let brains = stage.ladder[stage.judges()].join(" and ");
    let text = match chances {
        0 => format!("{} gets no chance: it is refused on every turn of these fights.", ability.name),
        _ => format!(
            "{} is never the best: {brains} use it on {taken} of the {chances} turns when they can.",
            ability.name
        ),
    };
    // What everyone has need not suit every fight.
    let is_unused = !ability.is_common && usages().all(|it| share(it.taken, it.chances) <= NEVER);
    is_unused.then_some(Claim { kind: "unused", ability: Some(&ability.id), text, bout, ending: Ending::Whole })
}
