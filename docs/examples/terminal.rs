//! A turn-based game in the terminal. It knows no rule: the packs supply the commands, the meters and the words.
//!
//! `cargo run --example terminal --no-default-features -- [SCENARIO]`, in a project's folder or any other.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use pell::{EntityId, EntryKind, Error, Project, Scenario, Session, Snapshot};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const HELP: &str = "Type a command, as in `move east` or `attack a`; or actions, undo, reload or quit.";

fn main() -> ExitCode {
    let played = play(std::env::args().nth(1).as_deref(), io::stdin().lock(), &mut io::stdout());
    played.map_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Plays until the fight is decided or the input ends.
pub fn play(scenario: Option<&str>, input: impl BufRead, out: &mut impl Write) -> Fallible<()> {
    let project = Project::open(".");
    let scenario = scenario.map_or_else(|| project.default_scenario(), |name| project.scenario(name))?;
    let fight = project.start(&scenario, None)?;
    let actors: Vec<_> = fight.turn_order().into_iter().map(|(id, _)| id).collect();
    let player = actors.iter().find(|id| !fight.has_brain(**id)).or(actors.first()).ok_or("nobody takes turns")?;
    writeln!(out, "{}\n{HELP}", scenario.name)?;

    let mut game = Game { scenario, fight, player: *player, earlier: Vec::new(), log_read: 0 };
    let mut lines = input.lines();
    loop {
        let may_act = game.fight.outcome().is_none() && game.fight.await_turn(game.player)?;
        game.draw(out)?;
        if !may_act || game.fight.outcome().is_some() {
            return Ok(writeln!(out, "Outcome: {}", game.fight.outcome().as_deref().unwrap_or("none"))?);
        }
        write!(out, "> ").and_then(|()| out.flush())?;
        let Some(line) = lines.next().transpose()?.filter(|line| line.trim() != "quit") else { return Ok(()) };
        // No error ends the game, as each leaves the fight as it was.
        match game.obey(line.trim()) {
            Ok(reply) => writeln!(out, "{reply}")?,
            Err(Error::Refused(reason)) => writeln!(out, "You cannot: {reason}")?,
            Err(error) => writeln!(out, "{error}")?,
        }
    }
}

struct Game {
    scenario: Scenario,
    fight: Session,
    player: EntityId,
    /// The fight before each of the player's commands.
    earlier: Vec<Snapshot>,
    /// The index of the first entry of the trace that is yet to be shown.
    log_read: usize,
}

impl Game {
    fn obey(&mut self, line: &str) -> Result<String, Error> {
        match line {
            "" | "help" => Ok(HELP.into()),
            "actions" => self.list_actions(),
            "undo" => {
                let Some(snapshot) = self.earlier.pop() else { return Ok("There is nothing to undo.".into()) };
                self.fight.restore(&snapshot);
                Ok("Undone.".into())
            }
            "reload" => {
                Project::open(".").reload(&self.scenario, &mut self.fight)?;
                // A snapshot belongs to the content that it was taken under.
                self.earlier.clear();
                Ok("Reloaded.".into())
            }
            command => {
                let before = self.fight.snapshot();
                self.fight.submit(self.player, &self.fight.parse(command)?)?;
                self.earlier.push(before);
                Ok(String::new())
            }
        }
    }

    fn list_actions(&self) -> Result<String, Error> {
        let actions = self.fight.actions(self.player)?.into_iter();
        let lines = actions.map(|action| match action.refusal {
            Some(reason) => format!("{:<10} Not now: {reason}", action.id),
            None => format!("{:<10} {}", action.id, action.description),
        });
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    fn draw(&mut self, out: &mut impl Write) -> Fallible<()> {
        for (index, entry) in self.fight.trace().since(self.log_read) {
            if let EntryKind::Message(_) = entry.kind {
                writeln!(out, "{}", entry.text)?;
            }
            self.log_read = index + 1;
        }
        write!(out, "{}", self.fight.board())?;
        let view = self.fight.view(Some(self.player))?;
        for piece in self.fight.pieces() {
            let meters = view.meters.iter().filter(|meter| meter.entity == piece.id);
            let meters: Vec<_> = meters.map(|it| format!("{} {:.0}/{:.0}", it.label, it.value, it.max)).collect();
            if let Some(name) = self.fight.name(piece.id).filter(|_| !meters.is_empty()) {
                writeln!(out, "{:<3}{name}: {}", self.fight.label(piece.id).unwrap_or_default(), meters.join(", "))?;
            }
        }
        Ok(())
    }
}
