//! What holds of any fight, tried on random builds and commands in each shipped ruleset.

use std::collections::BTreeSet;

use pell::{Action, Command, EntityId, Error, Inspection, Session};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::play::{Dice, Move, PLAYERS, RULESETS, Stage};
use crate::support::{Folder, actor, assert_holds};

/// `PROPTEST_CASES` asks for more.
const FIGHTS: u32 = 3;
const MOVES: usize = 25;

/// Calls `property` with the seed of a build and one seed for each move. A failure is shrunk to few moves.
fn for_any_fight(property: impl Fn(&Stage, u64, &[u64]) -> Result<(), Error>) {
    let cases = std::env::var("PROPTEST_CASES").map_or(FIGHTS, |cases| cases.parse().unwrap());
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 20, ..Config::default() };
    let fights = (any::<u64>().no_shrink(), prop::collection::vec(any::<u64>().no_shrink(), 1..2 * MOVES));
    for (ruleset, seed) in RULESETS.into_iter().zip(1..) {
        let stage = Stage::new(ruleset);
        let mut runner =
            TestRunner::new_with_rng(config.clone(), TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]));
        let result = runner.run(&fights, |(build, moves)| Ok(property(&stage, build, &moves)?));
        result.unwrap_or_else(|failure| panic!("in `{ruleset}`: {failure}"));
    }
}

/// The players' actions as they were at the start. Asking at each move would take most of the time.
struct Players(Vec<(EntityId, Vec<Action>)>);

impl Players {
    fn of(session: &Session) -> Result<Self, Error> {
        let players = PLAYERS.map(|label| actor(session, label));
        players.into_iter().map(|id| Ok((id, session.actions(id)?))).collect::<Result<_, _>>().map(Self)
    }

    fn next_move(&self, session: &Session, seed: u64) -> Move {
        let mut dice = Dice::new(seed);
        let (player, actions) = dice.pick(&self.0);
        Move::random(session, *player, actions, &mut dice)
    }
}

fn chore(session: &mut Session, name: &str, target: Option<EntityId>, option: Option<String>) -> Result<(), Error> {
    let mut command = Command::new(name);
    (command.target, command.option) = (target, option);
    session.submit(actor(session, "Z"), &command)
}

fn assert_no_two_blockers_share_a_cell(session: &Session) {
    let mut taken = BTreeSet::new();
    let walls = (0..9).flat_map(|x| [(x, 0), (x, 4)]).chain((1..4).flat_map(|y| [(0, y), (8, y)])).chain([(5, 2)]);
    taken.extend(walls);
    // Only actors have health.
    for piece in session.pieces().iter().filter(|piece| session.stat(piece.id, "hp").is_some()) {
        assert!(taken.insert((piece.at.x, piece.at.y)), "two blockers are on {}:\n{}", piece.at, session.board());
    }
}

#[test]
fn no_script_fails_time_never_runs_back_and_no_two_blockers_share_a_cell() {
    let accepted = std::cell::Cell::new(0);
    for_any_fight(|stage, build, seeds| {
        let mut session = stage.project.start(&stage.scenario(build), None)?;
        let players = Players::of(&session)?;
        for seed in seeds {
            let before = session.now();
            accepted.set(accepted.get() + usize::from(players.next_move(&session, *seed).play(&mut session)?));
            assert!(session.now() >= before && session.next_due(None).is_none_or(|due| due >= session.now()));
            assert_no_two_blockers_share_a_cell(&session);
        }
        let ticks: Vec<_> = session.trace().messages().map(|(_, entry)| entry.tick).collect();
        assert!(ticks.is_sorted(), "the log runs back: {ticks:?}");
        Ok(())
    });
    assert!(accepted.get() > RULESETS.len() * MOVES, "too few commands were accepted to show anything");
}

#[test]
fn a_replay_a_snapshot_a_save_and_a_reload_each_give_the_same_hash() {
    let (folder, reread) = (Folder::new(&[]), Stage::open());
    for_any_fight(|stage, build, seeds| {
        let scenario = stage.scenario(build);
        let (mut session, mut moves) = (stage.project.start(&scenario, None)?, Vec::new());
        let players = Players::of(&session)?;
        let (half, start, mut midway) = (seeds.len() / 2, session.snapshot(), session.snapshot());
        for (index, seed) in seeds.iter().enumerate() {
            if index == half {
                midway = session.snapshot();
                session.save(&scenario, folder.path("save.json")).unwrap();
            }
            moves.push(players.next_move(&session, *seed));
            moves[index].play(&mut session)?;
        }
        let ending = session.hash();
        let play = |session: &mut Session, moves: &[Move]| {
            moves.iter().try_for_each(|it| it.play(session).map(drop)).map(|()| session.hash())
        };

        let mut replay = stage.project.start(&scenario, None)?;
        replay.set_tracing(false);
        assert_eq!(play(&mut replay, &moves)?, ending, "a replay");
        replay.set_caching(false);
        replay.restore(&start);
        assert_eq!(play(&mut replay, &moves)?, ending, "a replay with no caches");
        session.restore(&midway);
        assert_eq!(play(&mut session, &moves[half..])?, ending, "a restored snapshot");
        assert_eq!(play(&mut reread.load(folder.path("save.json"))?.session, &moves[half..])?, ending, "a save");
        session.restore(&midway);
        let before = session.hash();
        assert_eq!((reread.reload(&scenario, &mut session)?, session.hash()), (Vec::new(), before), "a reload");
        assert_eq!(play(&mut session, &moves[half..])?, ending, "after a reload");
        Ok(())
    });
}

/// The hash cannot see what Lua remembers, so a fight that was left alone has to end in the same way as well.
#[test]
fn a_refused_command_a_preview_and_a_failed_script_change_nothing() {
    for_any_fight(|stage, build, seeds| {
        let mut session = stage.project.start(&stage.scenario(build), None)?;
        let players = Players::of(&session)?;
        let mut undisturbed = session.fork()?;
        for (index, seed) in seeds.iter().enumerate() {
            let next = players.next_move(&session, *seed);
            next.wait(&mut session)?;
            let before = (session.hash(), session.trace().end());
            if let Move::Give { actor, command, .. } = &next {
                session.refusal(*actor, command)?;
                session.aim(*actor, command)?;
                session.view(Some(*actor))?;
                if index == seeds.len() / 2 {
                    session.actions(*actor)?;
                    next.give(&mut session.fork()?)?;
                }
                if seed % 4 == 0 && session.position(*actor).is_some() {
                    let Err(Error::Script(problem)) = chore(&mut session, "fail", Some(*actor), None) else { panic!() };
                    assert_holds(&problem.message, "failed on purpose");
                }
            }
            if next.give(&mut session)? || matches!(next, Move::Pass(_)) {
                next.play(&mut undisturbed)?;
            } else {
                assert_eq!((session.hash(), session.trace().end()), before, "{next:?}");
                next.wait(&mut undisturbed)?;
            }
        }
        assert_eq!(session.hash(), undisturbed.hash());
        Ok(())
    });
}

/// Every modifier on an entity, and every timer on it or on what it hosts, apart from its turn.
fn traces(entity: &Inspection) -> Vec<String> {
    let terms = entity.stats.iter().flat_map(|stat| {
        let terms = &stat.explanation.as_ref().unwrap().terms;
        terms.iter().map(|term| format!("{}: {:?} from {}", stat.name, term.operation, term.source))
    });
    let timers =
        entity.timers.iter().filter(|(name, _)| &**name != "turn").map(|(name, _)| format!("{} {name}", entity.name));
    terms.chain(timers).chain(entity.attachments.iter().flat_map(traces)).collect()
}

#[test]
fn removing_an_attachment_leaves_no_modifier_or_timer_behind() {
    let (folder, had_traces) = (Folder::new(&[]), std::cell::Cell::new(0));
    for_any_fight(|stage, build, seeds| {
        let scenario = stage.scenario(build);
        let mut session = stage.project.start(&scenario, None)?;
        let players = Players::of(&session)?;
        for seed in seeds {
            players.next_move(&session, *seed).play(&mut session)?;
            let (mut dice, Some(host)) = (Dice::new(!seed), session.labelled("H")) else { break };
            let kinds = *dice.pick(&[&["status"][..], &["ability"], &["item", "weapon"]]);
            let lent = dice.pick(&stage.all(kinds)).to_string();
            let traces = |session: &Session| traces(&session.inspect(host).unwrap());
            let before = traces(&session);
            chore(&mut session, "lend", Some(host), Some(lent.clone()))?;
            had_traces.set(had_traces.get() + usize::from(traces(&session) != before));
            chore(&mut session, "take_back", None, None)?;
            let left: Vec<_> = traces(&session).into_iter().filter(|trace| !before.contains(trace)).collect();
            assert!(left.is_empty(), "{lent} left {left:?}");
        }

        // The clock's own queue shows only in a save. By now the fight itself has removed statuses and the dead.
        session.save(&scenario, folder.path("save.json")).unwrap();
        let save: serde_json::Value = serde_json::from_str(&folder.read("save.json")).unwrap();
        for slot in save["world"]["clock"]["queue"].as_array().unwrap() {
            assert!(save["world"]["entities"][slot["owner"].to_string()].is_object(), "{slot} has no owner");
        }
        Ok(())
    });
    assert!(had_traces.get() > MOVES, "too few attachments had a modifier or a timer to show anything");
}
