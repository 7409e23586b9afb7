//! One fight of a playtest, played a step at a time so as to note what the heroes could do and did.

use std::collections::BTreeMap;

use super::stage::{Ability, Stage};
use crate::content::Problem;
use crate::session::{Command, Error, Phase, Session, Until};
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
    /// The heroes', each with its tick and its actor.
    pub commands: Vec<(Tick, EntityId, Command)>,
    pub usage: Usage,
    pub failure: Option<Problem>,
    pub free_loop: Option<FreeLoop>,
}

/// Commands that can be repeated without end while no time passes.
#[derive(Clone)]
pub struct FreeLoop {
    /// How many of the heroes' commands come before it.
    pub after: usize,
    pub actor: EntityId,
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

/// How the referee says that some heroes stand, taken together.
pub struct Standing {
    has_won: bool,
    pub health: f64,
    foes_health: f64,
}

impl Standing {
    pub fn of(session: &Session, heroes: &[EntityId]) -> Result<Self, Error> {
        let each: Vec<_> =
            heroes.iter().map(|id| session.ask_referee("standing", Some(*id))).collect::<Result<_, _>>()?;
        // The first that takes its own orders, as the others may have been turned against it.
        let leader = heroes.iter().position(|id| session.world().controller(*id) == *id).and_then(|it| each.get(it));
        Ok(Self {
            has_won: leader.is_some_and(|it| it.is_true("has_won")),
            health: each.iter().map(|it| it.number_in("health")).sum(),
            foes_health: leader.or(each.first()).map_or(0.0, |it| it.number_in("foes_health")),
        })
    }
}

/// A bout that is under way.
struct Recorder<'a> {
    session: &'a mut Session,
    heroes: Vec<EntityId>,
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
            session.forbid(&[], "")?;
            let heroes = stage.open(session, seed)?;
            forbidden.map_or(Ok(()), |ability| ability.forbid(session, &heroes))?;
            stage.hand_over(session, &heroes, &bout)?;
            session.record_commands(&heroes)?;
            let notes_chances = forbidden.is_none() && stage.judges().contains(&rung);
            let (bout, foes_health, last_actions) = (&mut bout, None, Vec::new());
            Recorder { session, heroes, bout, notes_chances, seeks_loops, foes_health, last_actions }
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
        while let Some(due) =
            self.session.next_due(None).filter(|due| *due <= limit && self.session.outcome().is_none())
        {
            let hero = self.session.next_thinker(&[]).filter(|id| self.heroes.contains(id));
            hero.map_or(Ok(()), |hero| self.before_turn(hero))?;
            steps_at_tick = if self.session.now() == tick { steps_at_tick + 1 } else { 0 };
            tick = self.session.now();
            let patience = MOST_STEPS_A_TICK + 2 * self.session.world().entities.len();
            let result = self.session.advance_by(Until::Outcome(due), None, (steps_at_tick <= patience).then_some(1));
            self.note_commands(hero)?;
            result?;
        }
        self.take_stock()
    }

    /// Brings the bout up to date with how the heroes stand.
    fn take_stock(&mut self) -> Result<(), Error> {
        let Standing { has_won, health, foes_health } = Standing::of(self.session, &self.heroes)?;
        let bout = &mut *self.bout;
        bout.is_hurt |= self.foes_health.is_some() && health < bout.health;
        (bout.health, bout.has_won) = (health, has_won);

        let harm = (1000.0 * (self.foes_health.replace(foes_health).unwrap_or(0.0) - foes_health).max(0.0)) as i64;
        bout.usage.harm = bout.usage.harm.saturating_add(harm);
        for action in &self.last_actions {
            let usage = bout.usage.actions.entry(action.clone()).or_default();
            usage.harm = usage.harm.saturating_add(harm);
        }
        Ok(())
    }

    fn before_turn(&mut self, actor: EntityId) -> Result<(), Error> {
        self.take_stock()?;
        let (turn, hero) = (self.bout.usage.turns, Some(actor));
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
            self.bout.free_loop =
                (!cycle.is_empty()).then_some(FreeLoop { after: self.bout.commands.len(), actor, cycle });
        }
        Ok(())
    }

    /// Leaves out what a hero did as a reaction, which a replay brings about by itself.
    fn note_commands(&mut self, thinker: Option<EntityId>) -> Result<(), Error> {
        if thinker.is_some() {
            self.last_actions.clear();
        }
        let recorded = self.session.take_recorded()?;
        for (actor, command, _) in
            recorded.into_iter().filter(|(id, _, is_by_brain)| thinker == Some(*id) || *is_by_brain)
        {
            if command.phase != Phase::Release {
                let usage = self.bout.usage.actions.entry(command.action.clone()).or_default();
                usage.uses += 1;
                if !self.last_actions.contains(&command.action) {
                    usage.taken += 1;
                    self.last_actions.push(command.action.clone());
                }
            }
            self.bout.commands.push((self.session.now(), actor, command));
        }
        Ok(())
    }
}
