//! Lets game time pass, and gives the player's commands when their turn comes.

use std::time::Duration;

use crate::session::{Command, Error, Phase, Session, Until};
use crate::workbench::Workbench;
use crate::world::{EntityId, Tick};

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 3;
/// A frame that comes later than this, after a stall or a sleep, does not make the fight jump.
const LONGEST_FRAME: f64 = 0.1;
/// More pieces than this on the board are a crowd.
const CROWD: usize = 32;
/// The share of each frame that a crowd gets to act in. If it needs more, game time slows down and the window does not.
const CROWD_SHARE: f64 = 0.125;

#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    No,
    /// At the start of running time, after an error and after rewinding: the next command ends it.
    UntilCommand,
    Yes,
}

pub struct Driver {
    /// Whether time runs, or waits for the player.
    pub is_running: bool,
    pub pause: Pause,
    speed: usize,
    /// Given before the player's turn had come.
    queued: Option<Command>,
    /// Begun, and not yet released.
    holding: Option<Command>,
    /// The moment of the last frame in which time flowed, and the fraction of a tick that was left over.
    flow: Option<(f64, f64)>,
    /// Why the last command was refused, until it is shown.
    pub refusal: Option<String>,
}

impl Driver {
    pub fn new(session: Option<&Session>) -> Self {
        let time = session
            .and_then(|it| it.content().param(it.world().get(EntityId::WORLD).ok()?, "time")?.as_text().cloned());
        let is_running = time.as_deref() == Some("runs");
        let pause = if is_running { Pause::UntilCommand } else { Pause::No };
        Self { is_running, pause, speed: NORMAL_SPEED, queued: None, holding: None, flow: None, refusal: None }
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    /// Whether real time is moving the clock, so that the window has to keep drawing.
    pub fn is_flowing(&self) -> bool {
        self.flow.is_some()
    }

    /// Gives the first of the commands that would be accepted, now or when the player's turn comes.
    pub fn command(&mut self, bench: &mut Workbench, commands: &[Command]) {
        let Some(player) = bench.player() else { return };
        let is_accepted =
            |command: &&Command| matches!(bench.attempt(|session| session.refusal(player, command)), Ok(None));
        let chosen = if commands.len() > 1 { commands.iter().find(is_accepted) } else { None };
        let (Some(command), Some(session)) = (chosen.or(commands.first()), bench.session()) else { return };
        if self.pause == Pause::UntilCommand {
            self.pause = Pause::No;
        }
        if command.needs_turn(session.content()) && !session.is_ready(player) && session.next_turn(player).is_some() {
            self.queued = Some(command.clone());
            self.await_player(bench);
        } else {
            self.submit(bench, command.clone());
        }
    }

    /// Does nothing if it is paused already.
    pub fn pause_until_command(&mut self) {
        if self.pause == Pause::No {
            self.pause = Pause::UntilCommand;
        }
    }

    pub fn forget_commands(&mut self) {
        (self.queued, self.holding) = (None, None);
    }

    pub fn release(&mut self, bench: &mut Workbench) {
        if let Some(unbegun) = self.queued.as_mut().filter(|queued| queued.phase == Phase::Begin) {
            unbegun.phase = Phase::Run;
        }
        if let Some(held) = self.holding.take() {
            self.submit(bench, Command { phase: Phase::Release, ..held });
        }
    }

    pub fn step(&mut self, bench: &mut Workbench) {
        let player = bench.player();
        self.pause = Pause::Yes;
        self.pass_time(bench, move |session| session.step(player));
        self.submit_queued(bench);
    }

    /// Moves time on for a frame at `now`, in seconds. Says whether the fight may have changed.
    pub fn update(&mut self, bench: &mut Workbench, now: f64) -> bool {
        let has_thought = bench.poll_thinking().map(|result| self.notice(result)).is_some();
        if has_thought {
            self.submit_queued(bench);
        }
        let has_waited = !bench.is_thinking() && self.await_player(bench) || has_thought;
        if bench.is_thinking() {
            // Game time stands still meanwhile, and does not make up for it afterwards.
            self.flow = self.flow.map(|(_, leftover)| (now, leftover));
            return has_waited;
        }
        let (player, previous) = (bench.player(), self.flow.take());
        let Some(session) = bench.session().filter(|session| self.should_flow(session, player)) else {
            return has_waited;
        };
        let (since, leftover) = previous.unwrap_or((now, 0.0));
        let seconds = (now - since).clamp(0.0, LONGEST_FRAME);
        let ticks = leftover + seconds * 1000.0 * self.speed();
        let limit = session.now() + ticks as Tick;
        self.flow = Some((now, ticks.fract()));
        if session.world().grid.all_occupants().nth(CROWD).is_some() {
            let wait = player.and_then(|player| session.next_turn(player)).filter(|_| self.queued.is_some());
            let limit = wait.map_or(limit, |wait| limit.min(session.now() + wait));
            let slice = Duration::try_from_secs_f64(seconds * CROWD_SHARE).unwrap_or_default();
            self.pass_time(bench, move |session| session.advance_for(slice, limit, player));
            self.submit_queued(bench);
            return true;
        }
        if self.queued.is_some() {
            self.pass_time(bench, move |session| session.advance(Until::Ready(limit), player));
            self.submit_queued(bench);
        }
        if self.pause == Pause::No {
            self.pass_time(bench, move |session| session.advance(Until::Tick(limit), player));
        }
        true
    }

    fn should_flow(&self, session: &Session, player: Option<EntityId>) -> bool {
        let turn = player.and_then(|player| session.next_turn(player));
        let is_on = session.outcome().is_none() && session.next_due(player).is_some();
        let is_busy = self.holding.is_some()
            || (self.is_running && player.is_some_and(|it| turn.is_some() && !session.is_ready(it)));
        // With nobody to wait for, time runs in either mode.
        self.pause == Pause::No && (is_busy || (is_on && (self.is_running || turn.is_none())))
    }

    /// When time waits for input, jumps to the player's turn. Says whether it had to.
    fn await_player(&mut self, bench: &mut Workbench) -> bool {
        let is_awaited = |player: &EntityId| {
            bench.session().is_some_and(|it| !it.is_ready(*player) && it.next_turn(*player).is_some())
        };
        let awaited = bench.player().filter(is_awaited).filter(|_| !self.is_running && self.pause == Pause::No);
        if let Some(player) = awaited {
            self.pass_time(bench, move |session| session.await_turn(player).map(drop));
            let is_put_off = |it: &Session| it.next_turn(player).is_some() && !it.is_ready(player);
            if bench.session().is_some_and(is_put_off) && !bench.is_thinking() {
                self.pause = Pause::UntilCommand;
            }
            self.submit_queued(bench);
        }
        awaited.is_some()
    }

    fn submit_queued(&mut self, bench: &mut Workbench) {
        let is_due = bench
            .session()
            .zip(bench.player())
            .is_some_and(|(it, player)| it.is_ready(player) || it.next_turn(player).is_none());
        if let Some(command) = self.queued.take_if(|_| is_due) {
            self.submit(bench, command);
        }
    }

    fn submit(&mut self, bench: &mut Workbench, command: Command) {
        let Some(player) = bench.player() else { return };
        if self.attempt(bench, |session| session.submit(player, &command)) {
            self.holding = (command.phase == Phase::Begin).then_some(command).or(self.holding.take());
            self.await_player(bench);
        }
    }

    /// Says whether it went well. A script's failure pauses the fight.
    pub fn attempt<T>(&mut self, bench: &mut Workbench, act: impl Fn(&mut Session) -> Result<T, Error>) -> bool {
        self.notice(bench.attempt(act))
    }

    fn pass_time(
        &mut self,
        bench: &mut Workbench,
        pass: impl Fn(&mut Session) -> Result<(), Error> + Send + Sync + 'static,
    ) {
        self.notice(bench.pass_time(pass));
    }

    pub fn notice<T>(&mut self, result: Result<T, Error>) -> bool {
        match result {
            Ok(_) => return true,
            Err(Error::Refused(reason) | Error::Unknown(reason)) => self.refusal = Some(reason),
            Err(error) => {
                self.refusal = Some(format!("a script failed: {}", error.summary()));
                (self.queued, self.flow) = (None, None);
                self.pause_until_command();
            }
        }
        false
    }
}
