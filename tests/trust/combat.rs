//! What holds of the rules of combat, tried on random builds that brains play in each shipped ruleset.

use std::collections::{BTreeMap, BTreeSet};

use pell::{Cell, EntityId, EntryKind, Session, Until};

use crate::play::{Dice, RULESETS, Stage};
use crate::support::actor;

const ROOM: &str = "#######\n#A...X#\n#..#..#\n#B...Y#\n#######";
const LONGEST_FIGHT: u64 = 40_000;

/// Calls `property` with each ruleset and each of so many seeds. `PROPTEST_CASES` asks for another number.
fn for_each_seed(fights: u64, property: impl Fn(&Stage, u64)) {
    let fights = std::env::var("PROPTEST_CASES").map_or(fights, |cases| cases.parse().unwrap());
    for ruleset in RULESETS {
        let stage = Stage::new(ruleset);
        (0..fights).for_each(|seed| property(&stage, seed));
    }
}

/// Each actor has a random build, a brain, its team and any more fields.
fn start(stage: &Stage, seed: u64, map: &str, actors: &[(&str, &str)], more: &str) -> Session {
    let mut dice = Dice::new(seed);
    let line = |(label, team): &(&str, &str)| {
        format!("  {label}: {{is: core.fighter, team: {team}, brain: core.chaser, {}{more}}}\n", stage.build(&mut dice))
    };
    let text = format!("{}map: {map:?}", actors.iter().map(line).collect::<String>());
    stage.project.start(&stage.with_actors(seed, &text), None).unwrap_or_else(|error| panic!("{error}"))
}

fn two_a_side(stage: &Stage, seed: u64, [left, right]: [&str; 2], more: &str) -> Session {
    start(stage, seed, ROOM, &[("A", left), ("B", left), ("X", right), ("Y", right)], more)
}

/// Runs one timer or turn. Gives the index in the trace at which it began, or nothing if the fight is over.
fn step(session: &mut Session) -> Option<usize> {
    session.next_due(None).filter(|due| *due < LONGEST_FIGHT && session.outcome().is_none())?;
    let first = session.trace().end();
    session.step(None).unwrap_or_else(|error| panic!("{error}"));
    Some(first)
}

fn log_since(session: &Session, first: usize) -> String {
    session.trace().messages().filter(|(index, _)| *index >= first).map(|(_, it)| format!("{}\n", it.text)).collect()
}

#[test]
fn the_health_that_is_lost_is_the_damage_that_is_measured() {
    for_each_seed(25, |stage, seed| {
        let mut session = two_a_side(stage, seed, ["player", "enemy"], "");
        let ids = ["A", "B", "X", "Y"].map(|label| actor(&session, label));
        let total = |session: &Session, stat| ids.iter().map(|id| session.stat(*id, stat).unwrap()).sum::<f64>();
        let books = |session: &Session| (total(session, "hp") + session.metric("damage"), total(session, "max_hp"));
        let mut before = books(&session);
        while let Some(first) = step(&mut session) {
            let (now, log) = (books(&session), log_since(&session, first));
            let may_differ = log.contains("regains") || now.1 != before.1;
            assert!(may_differ || (now.0 - before.0).abs() < 1e-6, "seed {seed}: {before:?} became {now:?}\n{log}");
            before = now;
        }
        let sides = ["player", "enemy", "nobody"].map(|side| session.metric(&format!("damage/{side}")));
        assert!((sides.iter().sum::<f64>() - session.metric("damage")).abs() < 1e-6);
    });
}

#[test]
fn swapping_the_teams_swaps_the_result() {
    for_each_seed(8, |stage, seed| {
        // A ruleset may favour the player's team on purpose, so neither side is that.
        let [(outcome, red, blue), mirrored] = [["red", "blue"], ["blue", "red"]].map(|teams| {
            let mut session = two_a_side(stage, seed, teams, "");
            session.advance(Until::Outcome(LONGEST_FIGHT), None).unwrap();
            (session.outcome(), session.metric("damage/red"), session.metric("damage/blue"))
        });
        let other = |team: String| {
            ["red", "blue"].iter().position(|it| **it == team).map_or(team, |it| ["blue", "red"][it].into())
        };
        assert_eq!((outcome.map(other), blue, red), mirrored, "seed {seed}");
    });
}

#[test]
fn two_equal_builds_that_the_same_status_wears_down_draw() {
    for_each_seed(12, |stage, seed| {
        let mut dice = Dice::new(seed);
        let poison = format!("statuses: [{{is: core.poisoned, amount: {}, duration: 1h}}]", 5 + dice.below(20));
        let build = format!("is: core.fighter, {poison}, {}", stage.build(&mut dice));
        let actors = format!("  A: {{team: red, {build}}}\n  X: {{team: blue, {build}}}\nmap: A#X");
        let mut session = stage.project.start(&stage.with_actors(seed, &actors), None).unwrap();
        session.advance(Until::Outcome(600_000), None).unwrap();
        assert_eq!(session.outcome().as_deref(), Some("draw"), "seed {seed}");
    });
}

/// A room of random walls, with a way from `A` to the two cells east of `X`, so that any weapon has room to strike.
/// `Y` may be shut in.
fn maze(dice: &mut Dice) -> String {
    loop {
        let mut rows: Vec<Vec<char>> =
            (0..7).map(|_| (0..13).map(|_| *dice.pick(&['#', '.', '.'])).collect()).collect();
        let [a, x, y] = [(); 3].map(|()| (dice.below(13), dice.below(7)));
        [(a, 'A'), (x, 'X'), (y, 'Y')].iter().for_each(|((column, row), mark)| rows[*row][*column] = *mark);
        let (mut reached, mut open) = (BTreeSet::from([a]), vec![a]);
        while let Some((column, row)) = open.pop() {
            let around =
                [(column + 1, row), (column.wrapping_sub(1), row), (column, row + 1), (column, row.wrapping_sub(1))];
            let is_free = |(column, row): &(usize, usize)| {
                rows.get(*row).and_then(|it| it.get(*column)).is_some_and(|it| !"#XY".contains(*it))
            };
            open.extend(around.into_iter().filter(|cell| is_free(cell) && reached.insert(*cell)));
        }
        if (1..=2).all(|steps| reached.contains(&(x.0 + steps, x.1))) && BTreeSet::from([a, x, y]).len() == 3 {
            return rows.iter().map(|row| row.iter().collect::<String>() + "\n").collect();
        }
    }
}

#[test]
fn a_brain_with_a_foe_that_it_can_reach_lands_a_blow() {
    for_each_seed(40, |stage, seed| {
        let mut dice = Dice::new(seed);
        let (map, build, brains) = (maze(&mut dice), stage.build(&mut dice), ["core.chaser", "core.skirmisher"]);
        let hunter = format!("{{is: core.fighter, brain: {}, {build}}}", dice.pick(&brains));
        let actors = format!("  A: {hunter}\n  X: core.dummy\n  Y: core.dummy\nmap: {map:?}");
        let mut session = stage.project.start(&stage.with_actors(seed, &actors), None).unwrap();
        while session.metric("damage/player") == 0.0 && session.now() < 300_000 {
            session.advance(Until::Tick(session.now() + 5000), None).unwrap_or_else(|error| panic!("{error}"));
        }
        assert!(session.metric("damage/player") > 0.0, "{hunter} in\n{map}\nends as\n{}", session.board());
    });
}

#[test]
fn a_wind_up_hits_only_on_cells_that_it_has_marked() {
    let landed = std::cell::Cell::new(0);
    for_each_seed(15, |stage, seed| {
        let mut session = two_a_side(stage, seed, ["player", "enemy"], ", statuses: [stage.deliberate]");
        loop {
            let overlays = session.view(None).unwrap().overlays;
            let warnings = overlays.iter().filter(|it| it.label.as_deref() == Some("About to be struck"));
            let marked: BTreeSet<Cell> = warnings.flat_map(|it| it.cells.clone()).collect();
            let places: BTreeMap<Cell, EntityId> = session.pieces().iter().map(|it| (it.at, it.id)).collect();
            let Some(first) = step(&mut session) else { break };
            let trace = session.trace();
            // The stage's status flashes the cell of each blow that was wound up, in a colour of its own.
            for (_, entry) in trace.since(first) {
                let EntryKind::Flash(cells, pell::Color([1, 2, 3])) = &entry.kind else { continue };
                let has_not_moved =
                    session.pieces().iter().all(|it| it.at != cells[0] || places.get(&it.at) == Some(&it.id));
                assert!(
                    marked.contains(&cells[0]) || !has_not_moved,
                    "seed {seed}: {}\n{}",
                    cells[0],
                    log_since(&session, first)
                );
                landed.set(landed.get() + 1);
            }
        }
    });
    assert!(landed.get() > 200, "too few wind-ups landed to show anything");
}
