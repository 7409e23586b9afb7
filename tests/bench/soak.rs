//! A million random commands, a quarter in each ruleset. `PELL_SOAK` sets another number.

#[path = "../trust/play.rs"]
mod play;

use std::collections::BTreeSet;

use pell::{Error, Session};

use self::play::{Dice, Move, PLAYERS, RULESETS, Stage};

const COMMANDS: usize = 1_000_000;
/// Each fight has new builds, and all fights of a ruleset run in one Lua state.
const MOVES_A_FIGHT: usize = 250;
/// A change of weapon or theme changes the actions, and asking for them is slow.
const MOVES_BETWEEN_LOOKS: usize = 25;

#[derive(Default)]
struct Tally {
    given: usize,
    accepted: usize,
    errors: BTreeSet<String>,
}

/// A line of `/proc/self/status` in megabytes, or zero where there is none.
pub fn memory(line: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.split(line).nth(1).and_then(|rest| rest.split_whitespace().nth(1)?.parse::<f64>().ok());
    kibibytes.unwrap_or_default() * 1024.0 / 1e6
}

fn fight(session: &mut Session, dice: &mut Dice, tally: &mut Tally) -> Result<(), Error> {
    for _ in 0..MOVES_A_FIGHT / MOVES_BETWEEN_LOOKS {
        let mut players = Vec::new();
        for player in PLAYERS.iter().filter_map(|label| session.labelled(label)) {
            session.view(Some(player))?;
            players.push((player, session.actions(player)?));
        }
        for _ in (0..MOVES_BETWEEN_LOOKS).take_while(|_| !players.is_empty()) {
            let (player, actions) = dice.pick(&players);
            let next = Move::random(session, *player, actions, dice);
            tally.given += usize::from(matches!(next, Move::Give { .. }));
            tally.accepted += usize::from(next.play(session)?);
        }
    }
    Ok(())
}

#[divan::bench(args = RULESETS, sample_count = 1, sample_size = 1)]
fn soak(ruleset: &'static str) {
    let commands = std::env::var("PELL_SOAK").map_or(COMMANDS, |count| count.parse().unwrap()) / RULESETS.len();
    let (stage, mut tally, mut readings) = (Stage::new(ruleset), Tally::default(), Vec::new());
    let mut session = stage.project.start(&stage.scenario(0), None).unwrap();
    session.set_tracing(false);
    for seed in 0.. {
        let played = stage.project.start(&stage.scenario(seed), None).and_then(|new| {
            session.restore(&new.snapshot());
            fight(&mut session, &mut Dice::new(seed), &mut tally)
        });
        if let Some(error) = played.err().filter(|error| tally.errors.insert(error.to_string())) {
            eprintln!("\nIn fight {seed}: {error}");
        }
        readings.push(memory("VmRSS"));
        if tally.given >= commands {
            break;
        }
    }
    let (Tally { given, accepted, errors }, tenth) = (tally, readings.len().div_ceil(10));
    let peak = |readings: &[f64]| readings.iter().copied().fold(0.0, f64::max);
    let (early, late) = (peak(&readings[..tenth]), peak(&readings[readings.len() - tenth..]));
    eprintln!(
        "\nsoak {ruleset}: {given} commands in {} fights, {accepted} accepted, {} errors; \
         {early:.0} MB in the first tenth and {late:.0} MB in the last",
        readings.len(),
        errors.len()
    );
    assert!(errors.is_empty());
}
