//! One fight of a playtest, played a step at a time so as to note what the hero could do and did.

use std::collections::BTreeMap;

use super::stage::{Ability, Stage};
use crate::content::Problem;
use crate::session::{Command, Error, Phase, Session};
use crate::world::{EntityId, Tick, Value};

/// A loop is looked for on the hero's first turn, and then on every so many, up to a limit.
const TURNS_BETWEEN_LOOP_SEARCHES: u64 = 3;
const MOST_LOOP_SEARCHES: u64 = 10;
/// Beyond two for each entity. With more steps than this at one tick, time is let run by itself, which says why.
const MOST_STEPS_A_TICK: usize = 500;

#[derive(Clone, Default)]
pub struct Bout {
    pub seed: u64,
    pub rung: usize,
    pub outcome: Option<String>,
    pub end: Tick,
    pub has_won: bool,
    is_hurt: bool,
    /// At the end.
    pub health: f64,
    /// The hero's, each with its tick.
    pub commands: Vec<(Tick, Command)>,
    pub usage: Usage,
    pub failure: Option<Problem>,
    pub free_loop: Option<FreeLoop>,
}

/// Commands that can be repeated without end while no time passes.
#[derive(Clone)]
pub struct FreeLoop {
    /// How many of the hero's commands come before it.
    pub after: usize,
    pub cycle: Vec<Command>,
}

/// What a hero did with its turns.
#[derive(Clone, Default)]
pub struct Usage {
    pub turns: u64,
    /// Health that its foes lost, in thousandths so that sums do not depend on their order.
    pub harm: i64,
    pub actions: BTreeMap<String, ActionUsage>,
}

#[derive(Clone, Copy, Default)]
pub struct ActionUsage {
    pub uses: u64,
    /// The turns on which it could have been used, and those on which it was.
    pub chances: u64,
    pub taken: u64,
    /// From each of those turns to the next.
    pub harm: i64,
}

impl Usage {
    pub fn of(&self, action: &str) -> ActionUsage {
        self.actions.get(action).copied().unwrap_or_default()
    }

    pub fn has_used(&self, action: &str) -> bool {
        self.of(action).uses > 0
    }

    pub fn merge(&mut self, other: &Self) {
        (self.turns, self.harm) = (self.turns + other.turns, self.harm.saturating_add(other.harm));
        for (action, more) in &other.actions {
            let own = self.actions.entry(action.clone()).or_default();
            (own.uses, own.chances, own.taken) =
                (own.uses + more.uses, own.chances + more.chances, own.taken + more.taken);
            own.harm = own.harm.saturating_add(more.harm);
        }
    }
}

/// A bout that is under way.
struct Recorder<'a> {
    session: &'a mut Session,
    hero: EntityId,
    bout: &'a mut Bout,
    /// Whether to ask on each turn what the hero could do.
    notes_chances: bool,
    seeks_loops: bool,
    foes_health: Option<f64>,
    /// The actions of the hero's last turn.
    last_actions: Vec<String>,
}

impl Bout {
    /// A script that fails ends the fight, and is part of the result.
    pub fn play(
        stage: &Stage,
        session: &mut Session,
        seed: u64,
        rung: usize,
        forbidden: Option<&Ability>,
        seeks_loops: bool,
    ) -> Self {
        let mut bout = Self { seed, rung, ..Self::default() };
        let mut play = || {
            session.forbid(None)?;
            let hero = stage.open(session, seed)?;
            forbidden.map_or(Ok(()), |ability| ability.forbid(session, hero))?;
            stage.hand_over(session, hero, &bout)?;
            session.record_commands(Some(hero))?;
            let notes_chances = forbidden.is_none() && stage.judges().contains(&rung);
            let (bout, foes_health, last_actions) = (&mut bout, None, Vec::new());
            Recorder { session, hero, bout, notes_chances, seeks_loops, foes_health, last_actions }
                .play(stage.plan.limit)
        };
        bout.failure = play().err().and_then(|error| error.into_problems().into_iter().next());
        (bout.outcome, bout.end) = (session.outcome(), session.now());
        bout
    }

    /// A hero that has no health to lose, as in a puzzle, is not flawless for keeping it.
    pub fn is_flawless(&self) -> bool {
        self.has_won && self.failure.is_none() && !self.is_hurt && self.health > 0.0
    }

    pub fn has_stalled(&self) -> bool {
        self.outcome.is_none() && self.failure.is_none()
    }
}

impl Recorder<'_> {
    fn play(&mut self, limit: Tick) -> Result<(), Error> {
        let (mut tick, mut steps_at_tick) = (self.session.now(), 0);
        self.take_stock()?;
        while self.session.outcome().is_none() && self.session.next_due(None).is_some_and(|due| due <= limit) {
            let is_hero_turn = self.session.next_thinker() == Some(self.hero);
            if is_hero_turn {
                self.before_turn()?;
            }
            steps_at_tick = if self.session.now() == tick { steps_at_tick + 1 } else { 0 };
            tick = self.session.now();
            let patience = MOST_STEPS_A_TICK + 2 * self.session.world().entities.len();
            let result = match steps_at_tick > patience {
                true => self.session.advance(crate::Until::Outcome(tick), None),
                false => self.session.step(None),
            };
            self.note_commands(is_hero_turn)?;
            result?;
        }
        self.take_stock()
    }

    /// Brings the bout up to date with how the hero stands.
    fn take_stock(&mut self) -> Result<(), Error> {
        let standing = self.session.ask_referee("standing", Some(self.hero))?;
        let (health, foes_health) = (standing.number_in("health"), standing.number_in("foes_health"));
        let bout = &mut *self.bout;
        bout.is_hurt |= self.foes_health.is_some() && health < bout.health;
        (bout.health, bout.has_won) = (health, standing.is_true("has_won"));

        let harm = (1000.0 * (self.foes_health.replace(foes_health).unwrap_or(0.0) - foes_health).max(0.0)) as i64;
        bout.usage.harm = bout.usage.harm.saturating_add(harm);
        for action in &self.last_actions {
            let usage = bout.usage.actions.entry(action.clone()).or_default();
            usage.harm = usage.harm.saturating_add(harm);
        }
        Ok(())
    }

    fn before_turn(&mut self) -> Result<(), Error> {
        self.take_stock()?;
        let (turn, hero) = (self.bout.usage.turns, Some(self.hero));
        self.bout.usage.turns += 1;
        if self.notes_chances {
            for action in self.session.ask_referee("open_actions", hero)?.items().iter().filter_map(Value::as_text) {
                self.bout.usage.actions.entry(action.to_string()).or_default().chances += 1;
            }
        }
        let is_due = turn % TURNS_BETWEEN_LOOP_SEARCHES == 0 && turn / TURNS_BETWEEN_LOOP_SEARCHES < MOST_LOOP_SEARCHES;
        if self.seeks_loops && is_due && self.bout.free_loop.is_none() {
            // A script that fails here also fails for the brains that search, and is reported then.
            let cycle = self.session.ask_referee("free_loop", hero).unwrap_or_default();
            let cycle: Vec<_> = cycle.items().iter().map(Command::from_value).collect();
            self.bout.free_loop = (!cycle.is_empty()).then_some(FreeLoop { after: self.bout.commands.len(), cycle });
        }
        Ok(())
    }

    /// Leaves out what the hero did as a reaction, which a replay brings about by itself.
    fn note_commands(&mut self, is_hero_turn: bool) -> Result<(), Error> {
        if is_hero_turn {
            self.last_actions.clear();
        }
        let recorded = self.session.take_recorded()?;
        for (command, _) in recorded.into_iter().filter(|(_, is_by_brain)| is_hero_turn || *is_by_brain) {
            if command.phase != Phase::Release {
                let usage = self.bout.usage.actions.entry(command.action.clone()).or_default();
                usage.uses += 1;
                if !self.last_actions.contains(&command.action) {
                    usage.taken += 1;
                    self.last_actions.push(command.action.clone());
                }
            }
            self.bout.commands.push((self.session.now(), command));
        }
        Ok(())
    }
}
