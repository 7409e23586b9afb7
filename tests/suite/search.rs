//! What an agent that searches for a good command needs of a session.

use pell::{Session, Until};

use crate::support::{Folder, actor, give, health, log_of};

const FIGHT: &str = "ruleset: weapons\nmap: |\n  ###\n  Ha#\n  .##
actors:\n  H: {is: fighter, equip: [longsword]}\n  a: {is: fighter, team: enemy, brain: chaser, stats: {max_hp: 500}}";

fn ending(session: &mut Session) -> u64 {
    (0..3).for_each(|_| give(session, "H", "attack a").unwrap());
    session.hash()
}

#[test]
fn a_restart_plays_the_fight_that_a_new_session_on_that_seed_plays() {
    let folder = Folder::new(&[("fight.yaml", FIGHT)]);
    let project = pell::Project::open(folder.root());
    let scenario = project.scenario("fight.yaml").unwrap();
    let mut reused = project.start(&scenario, None).unwrap();
    for (seed, is_tracing) in [(1, true), (2, false), (3, false), (1, false), (2, true)] {
        reused.set_tracing(is_tracing);
        reused.restart(seed).unwrap();
        let mut fresh = project.start(&scenario, Some(seed)).unwrap();
        assert_eq!(ending(&mut reused), ending(&mut fresh), "seed {seed}");
        assert_eq!(log_of(&reused), if is_tracing { log_of(&fresh) } else { Vec::new() });
    }
    reused.save(&scenario, folder.path("save.json")).unwrap();
    let mut loaded = project.load(folder.path("save.json")).unwrap().session;
    loaded.restart(2).unwrap();
    assert_eq!(ending(&mut loaded), reused.hash());
}

#[test]
fn a_reseeded_snapshot_has_other_rolls_and_leaves_the_real_ones_alone() {
    let mut session = Folder::new(&[("fight.yaml", FIGHT)]).start("fight.yaml").unwrap();
    session.advance(Until::Tick(500), None).unwrap();
    let now = session.snapshot();
    let mut health_after = |snapshot: &pell::Snapshot| {
        session.restore(snapshot);
        ending(&mut session);
        health(&session, "a") as i64
    };
    let real = health_after(&now);
    let tried: Vec<_> = (0..20).map(|seed| health_after(&now.reseeded(seed))).collect();
    assert!(tried.iter().any(|it| *it != tried[0]));
    assert_eq!((health_after(&now.reseeded(7)), health_after(&now)), (tried[7], real));
}

#[test]
fn the_legal_commands_are_those_that_would_be_accepted() {
    let mut session = Folder::new(&[("fight.yaml", FIGHT)]).start("fight.yaml").unwrap();
    let hero = actor(&session, "H");
    session.await_turn(hero).unwrap();
    let (legal, now) = (session.legal_commands(hero).unwrap(), session.snapshot());
    let is_legal = |text| legal.contains(&session.parse(text).unwrap());
    assert!(["move east", "move south", "attack a", "wait"].into_iter().all(is_legal), "{legal:?}");
    assert!(!["move north", "move west", "move southeast", "attack H", "pick_up"].into_iter().any(is_legal));
    for command in &legal {
        session.restore(&now);
        session.submit(hero, command).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    }
}
