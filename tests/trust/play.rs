//! Random builds and random commands in the shipped rulesets. The soak benchmark uses this too.

use std::fmt::Write;
use std::path::Path;

use pell::{Action, Argument, Cell, Command, EntityId, Error, Phase, Project, Scenario, Session, Until};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub const RULESETS: [&str; 4] = ["weapons", "melee", "themes", "crossover"];
/// Those who are given commands. Each has a random build, and the foes are the packs' own.
pub const PLAYERS: [&str; 2] = ["H", "J"];

const MAP: &str = "
  #########
  #.i...a.#
  #.HJ.#..#
  #.k.b..c#
  #########";

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> &'a T {
        &from[self.below(from.len())]
    }
}

/// One ruleset, with the pack in `stage/` laid over it.
pub struct Stage {
    pub project: Project,
    ruleset: &'static str,
    /// Each as `kind/key`.
    catalogue: Vec<String>,
}

impl Stage {
    pub fn new(ruleset: &'static str) -> Self {
        let mut stage = Self { project: Self::open(), ruleset, catalogue: Vec::new() };
        let session = stage.project.start(&stage.with_actors(0, ""), None).unwrap_or_else(|error| panic!("{error}"));
        let chores = session.actions(session.labelled("Z").unwrap()).unwrap();
        stage.catalogue = chores.into_iter().flat_map(|chore| chore.options).collect();
        stage
    }

    pub fn open() -> Project {
        Project::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/trust/stage"))
    }

    /// The keys of the definitions of some kinds.
    pub fn all(&self, kinds: &[&str]) -> Vec<&str> {
        let entries = self.catalogue.iter().filter_map(|entry| entry.split_once('/'));
        entries.filter(|(kind, _)| kinds.contains(kind)).map(|(_, key)| key).collect()
    }

    /// So many keys of some kinds, with commas between.
    fn some(&self, dice: &mut Dice, kinds: &[&str], fewest: usize, most: usize) -> String {
        let (all, count) = (self.all(kinds), fewest + dice.below(most - fewest + 1));
        (0..count).filter(|_| !all.is_empty()).map(|_| *dice.pick(&all)).collect::<Vec<_>>().join(", ")
    }

    /// An actor's fields for random weapons, gear, abilities and a theme.
    pub fn build(&self, dice: &mut Dice) -> String {
        let (weapons, gear) = (self.some(dice, &["weapon"], 1, 2), self.some(dice, &["item"], 0, 2));
        let (abilities, theme) = (self.some(dice, &["ability"], 0, 6), self.some(dice, &["theme"], 1, 1));
        let theme = if theme.is_empty() { theme } else { format!(", theme: {theme}") };
        format!("equip: [{weapons}, {gear}], abilities: [{abilities}]{theme}")
    }

    /// A fight between two random builds and three random foes, with two items on the floor.
    pub fn scenario(&self, seed: u64) -> Scenario {
        let (mut dice, mut actors) = (Dice::new(seed), String::new());
        for label in PLAYERS {
            let build = self.build(&mut dice);
            writeln!(actors, "  {label}: {{is: core.fighter, stats: {{max_hp: 400, strength: 8}}, {build}}}").unwrap();
        }
        let mut some = |kinds: &[&str], fewest, most| self.some(&mut dice, kinds, fewest, most);
        for label in ["a", "b", "c"] {
            writeln!(actors, "  {label}: {{is: {}, team: enemy}}", some(&["actor"], 1, 1)).unwrap();
        }
        for label in ["i", "k"] {
            writeln!(actors, "  {label}: {}", some(&["weapon", "item"], 1, 1)).unwrap();
        }
        self.with_actors(seed, &format!("{actors}map: |{MAP}"))
    }

    pub fn with_actors(&self, seed: u64, actors: &str) -> Scenario {
        let head = format!("ruleset: {}\npacks: [stage]\nseed: {seed}\n", self.ruleset);
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("{head}actors:\n  Z: {{is: stage.stagehand, at: null}}\n{actors}")).unwrap();
        self.project.scenario(file.path().to_str().unwrap()).unwrap_or_else(|error| panic!("{error}"))
    }
}

/// One thing that a person at the window might do.
#[derive(Clone, Debug)]
pub enum Move {
    /// It waits for the actor's turn first, or else is given out of turn.
    Give {
        actor: EntityId,
        command: Command,
        waits: bool,
    },
    Pass(u64),
}

impl Move {
    /// `actions` are those of `actor`.
    pub fn random(session: &Session, actor: EntityId, actions: &[Action], dice: &mut Dice) -> Self {
        let Some(here) = session.position(actor).filter(|_| !actions.is_empty() && dice.below(8) > 0) else {
            return Self::Pass(dice.below(1500) as u64);
        };
        // Steps are what brings on blows, so they get more than their share.
        let step = actions.iter().find(|action| &*action.id == "move").filter(|_| dice.below(3) == 0);
        let action = step.unwrap_or_else(|| dice.pick(actions));
        let mut command = Command::new(&action.id);
        if action.spec.hold {
            command.phase = *dice.pick(&[Phase::Run, Phase::Begin, Phase::Release]);
        }
        for &(argument, is_optional) in &action.spec.takes {
            let mut offset = |reach: i16| dice.below(2 * reach as usize + 1) as i16 - reach;
            match argument {
                _ if is_optional && offset(1) == 0 => break,
                Argument::Direction => command.direction = Some(Cell::new(offset(1), offset(1))),
                Argument::Cell => command.cell = Some(Cell::new(here.x + offset(3), here.y + offset(3))),
                Argument::Number => command.number = Some(offset(5).into()),
                Argument::Target => command.target = Some(dice.pick(&session.pieces()).id),
                _ if action.options.is_empty() => command.option = Some("nothing".into()),
                _ => command.option = Some(dice.pick(&action.options).clone()),
            }
        }
        Self::Give { actor, command, waits: dice.below(10) > 0 }
    }

    /// Lets the time pass that it waits for.
    pub fn wait(&self, session: &mut Session) -> Result<(), Error> {
        match self {
            Self::Give { actor, waits: true, .. } => session.await_turn(*actor).map(drop),
            Self::Give { .. } => Ok(()),
            Self::Pass(ticks) => session.advance(Until::Tick(session.now().saturating_add(*ticks)), None),
        }
    }

    /// Gives its command. Says whether one was accepted.
    pub fn give(&self, session: &mut Session) -> Result<bool, Error> {
        let Self::Give { actor, command, .. } = self else { return Ok(false) };
        match session.submit(*actor, command) {
            Err(Error::Refused(_)) => Ok(false),
            result => result.map(|()| true),
        }
    }

    pub fn play(&self, session: &mut Session) -> Result<bool, Error> {
        self.wait(session)?;
        self.give(session)
    }
}
