//! Lets game time pass, and gives the player's commands when their turn comes.

use std::time::Duration;

use super::pacer::{self, Pacer};
use super::scene::Scene;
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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pause {
    #[default]
    No,
    /// At the start of running time, after an error and after rewinding: the next command ends it.
    UntilCommand,
    Yes,
}

#[derive(Default)]
pub struct Driver {
    /// Whether time runs, or waits for the player.
    pub is_running: bool,
    pub pause: Pause,
    speed: usize,
    /// Given before its actor's turn had come.
    queued: Option<(EntityId, Command)>,
    /// Begun, and not yet released.
    holding: Option<(EntityId, Command)>,
    /// The hold was let go while a question was waiting.
    owes_release: bool,
    /// While the fight goes in rounds.
    pacer: Option<Pacer>,
    /// Whether the pacer has more to play.
    is_pacing: bool,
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
        let pause =
            if is_running && session.is_some_and(|it| it.held().is_some()) { Pause::UntilCommand } else { Pause::No };
        Self { is_running, pause, speed: NORMAL_SPEED, ..Self::default() }
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    /// Whether real time is moving the clock, so that the window has to keep drawing.
    pub fn is_flowing(&self) -> bool {
        self.flow.is_some() || self.is_pacing
    }

    /// Whether others are taking their turns in a round.
    pub fn is_pacing(&self) -> bool {
        self.is_pacing
    }

    /// Plays all that comes before the party's next turn at once.
    pub fn skip(&mut self, bench: &mut Workbench) {
        self.end_pause_until_command();
        if let Some(held) = bench.session().and_then(Session::held) {
            self.pass_time(bench, move |session| session.await_party(held));
        }
    }

    pub fn answer(&mut self, bench: &mut Workbench, option: String) {
        self.end_pause_until_command();
        self.notice(bench.answer(option));
    }

    fn end_pause_until_command(&mut self) {
        if self.pause == Pause::UntilCommand {
            self.pause = Pause::No;
        }
    }

    /// Gives the first of the commands that would be accepted, now or when the player's turn comes.
    pub fn command(&mut self, bench: &mut Workbench, scene: &Scene, commands: &[Command]) {
        let Some(player) = bench.player() else { return };
        // The command was meant for a board that is about to change, and perhaps for another of the party.
        if self.pacer.is_some() && bench.session().is_some_and(pacer::has_more) {
            return self.skip(bench);
        }
        let is_accepted = |command: &&Command| {
            let command = Command::clone(command);
            matches!(bench.attempt(move |session| session.refusal(player, &command)), Ok(None))
        };
        let chosen = if commands.len() > 1 { commands.iter().find(is_accepted) } else { None };
        // If all are refused, the reason to show is that of an action which the player knows of.
        let known = commands.iter().find(|it| scene.action(&it.action).is_some_and(|it| !it.spec.hidden));
        let (Some(command), Some(session)) = (chosen.or(known).or(commands.first()), bench.session()) else { return };
        self.end_pause_until_command();
        let is_early = !session.is_ready(player) && session.next_turn(player).is_some() && session.question().is_none();
        if command.needs_turn(session.content()) && is_early {
            self.queued = Some((player, command.clone()));
            if self.pause == Pause::Yes {
                self.refusal =
                    Some("the fight is paused; press P, and this command is given when your turn comes".into());
            }
            self.await_player(bench);
        } else {
            self.submit(bench, player, command.clone());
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
        if let Some((_, unbegun)) = self.queued.as_mut().filter(|(_, queued)| queued.phase == Phase::Begin) {
            unbegun.phase = Phase::Run;
        }
        self.owes_release = self.holding.is_some() && bench.session().is_some_and(|it| it.question().is_some());
        if let Some((actor, held)) = self.holding.take_if(|_| !self.owes_release) {
            self.submit(bench, actor, Command { phase: Phase::Release, ..held });
        }
    }

    pub fn step(&mut self, bench: &mut Workbench) {
        self.pause = Pause::Yes;
        self.pass_time(bench, move |session| session.step(session.held()));
        self.submit_queued(bench);
    }

    /// Moves time on for a frame at `now`, in seconds. Says whether the fight may have changed.
    pub fn update(&mut self, bench: &mut Workbench, scene: &Scene, now: f64) -> bool {
        let has_thought = bench.poll_thinking().map(|result| self.notice(result)).is_some();
        if bench.debugging.is_open {
            (self.flow, self.is_pacing) = (None, false);
            return has_thought;
        } else if has_thought {
            self.submit_queued(bench);
        }
        let is_asked = bench.session().is_some_and(|it| it.question().is_some());
        let has_released = self.owes_release && !is_asked;
        if has_released {
            self.release(bench);
        }
        self.pacer = scene.is_in_rounds().then(|| self.pacer.take().unwrap_or_default());
        (self.is_pacing, self.queued) = (false, self.queued.take().filter(|_| !is_asked));
        if is_asked || has_released || self.pacer.is_some() {
            self.flow = None;
            // The scene is out of date if a brain has just finished, so the pacer looks at it on the next frame.
            return self.pace(bench, scene, now, !has_thought) || has_thought || has_released;
        }
        let has_waited = !bench.is_waiting() && self.await_player(bench) || has_thought;
        if bench.is_waiting() {
            // Game time stands still meanwhile, and does not make up for it afterwards.
            self.flow = self.flow.map(|(_, leftover)| (now, leftover));
            return has_waited;
        }
        let (player, previous) = (bench.player(), self.flow.take());
        let held = bench.session().and_then(Session::held);
        let Some(session) = bench.session().filter(|session| self.should_flow(session, player)) else {
            return has_waited;
        };
        let (since, leftover) = previous.unwrap_or((now, 0.0));
        let seconds = (now - since).clamp(0.0, LONGEST_FRAME);
        let ticks = leftover + seconds * 1000.0 * self.speed();
        let (start, limit) = (session.now(), session.now() + ticks as Tick);
        self.flow = Some((now, ticks.fract()));
        if session.world().grid.all_occupants().nth(CROWD).is_some() {
            let wait = player.and_then(|player| session.next_turn(player)).filter(|_| self.queued.is_some());
            let limit = wait.map_or(limit, |wait| limit.min(session.now() + wait));
            let slice = Duration::try_from_secs_f64(seconds * CROWD_SHARE).unwrap_or_default();
            self.pass_time(bench, move |session| session.advance_for(slice, limit, held));
            self.submit_queued(bench);
            return true;
        }
        if self.queued.is_some() {
            self.pass_time(bench, move |session| session.advance(Until::Ready(limit), held));
            self.submit_queued(bench);
        }
        // A script may have sent the fight back in time, and then the limit is far ahead.
        if self.pause == Pause::No && bench.session().is_some_and(|it| it.now() >= start) {
            self.pass_time(bench, move |session| session.advance(Until::Tick(limit), held));
        }
        true
    }

    /// Plays the next command of a round, if it is time to. Says whether it did.
    fn pace(&mut self, bench: &mut Workbench, scene: &Scene, now: f64, may_play: bool) -> bool {
        let speed = self.speed();
        let (Some(pacer), Some(session)) = (&mut self.pacer, bench.session()) else { return false };
        self.is_pacing = self.pause == Pause::No && pacer::has_more(session);
        if !self.is_pacing {
            pacer.rest(session);
        }
        let is_due = self.is_pacing && may_play && !bench.is_waiting() && pacer.is_due(session, scene, speed, now);
        if is_due {
            self.pass_time(bench, pacer::play_one);
        }
        is_due
    }

    fn should_flow(&self, session: &Session, player: Option<EntityId>) -> bool {
        let turn = player.and_then(|player| session.next_turn(player));
        let is_on = session.outcome().is_none() && session.next_due(session.held()).is_some();
        let is_busy = self.holding.is_some()
            || (self.is_running && player.is_some_and(|it| turn.is_some() && !session.is_ready(it)));
        // With nobody to wait for, time runs in either mode.
        self.pause == Pause::No && (is_busy || (is_on && (self.is_running || turn.is_none())))
    }

    /// When time waits for input, jumps to the player's turn. Says whether it had to.
    fn await_player(&mut self, bench: &mut Workbench) -> bool {
        let is_awaited = |it: &Session| {
            let is_coming = |player| !it.is_ready(player) && it.next_turn(player).is_some();
            it.player().is_some_and(is_coming) && it.question().is_none()
        };
        let may_jump = !self.is_running && self.pause == Pause::No && self.pacer.is_none();
        let awaited = bench.player().filter(|_| may_jump && bench.session().is_some_and(is_awaited));
        if let Some(player) = awaited {
            self.pass_time(bench, move |session| session.await_party(player));
            if bench.session().is_some_and(is_awaited) && !bench.is_waiting() {
                self.pause = Pause::UntilCommand;
            }
            self.submit_queued(bench);
        }
        awaited.is_some()
    }

    fn submit_queued(&mut self, bench: &mut Workbench) {
        let Some(session) = bench.session() else { return };
        self.queued.take_if(|(actor, _)| !session.controls(*actor) || session.question().is_some());
        let is_due = |actor| session.is_ready(actor) || session.next_turn(actor).is_none();
        if let Some((actor, command)) = self.queued.take_if(|(actor, _)| is_due(*actor)) {
            self.submit(bench, actor, command);
        }
    }

    fn submit(&mut self, bench: &mut Workbench, actor: EntityId, command: Command) {
        let given = command.clone();
        if self.attempt(bench, move |session| session.submit(actor, &given)) {
            self.holding = (command.phase == Phase::Begin).then_some((actor, command)).or(self.holding.take());
            self.await_player(bench);
        }
    }

    /// Says whether it went well. A script's failure pauses the fight.
    pub fn attempt<T>(
        &mut self,
        bench: &mut Workbench,
        act: impl Fn(&mut Session) -> Result<T, Error> + Send + Sync + 'static,
    ) -> bool {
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
