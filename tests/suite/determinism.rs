//! Content, seed and commands give one hash, and looking changes nothing.

use pell::{Error, Project, Session, Until};

use crate::support::{DUEL, Folder, actor, give, health};

fn arena(seed: u64) -> Session {
    let project = Project::built_in();
    project.start(&project.scenario("arena").unwrap(), Some(seed)).unwrap()
}

#[test]
fn one_seed_gives_one_hash_in_any_process_and_another_seed_another() {
    let folder = Folder::new(&[]);
    let hash = |seed: &str| folder.pell(&["run", "arena", "--json", "--seed", seed]).json()["hash"].clone();
    assert_eq!(hash("18446744073709551615"), hash("18446744073709551615"));
    assert_ne!(hash("18446744073709551615"), hash("18446744073709551614"));
}

#[test]
fn time_in_frames_is_time_in_one_span() {
    let (mut whole, mut framed) = (arena(3), arena(3));
    whole.advance(Until::Tick(9_000), None).unwrap();
    (0..=9_000).step_by(18).for_each(|tick| framed.advance(Until::Tick(tick), None).unwrap());
    assert_eq!(whole.hash(), framed.hash());
}

#[test]
fn previews_forks_and_refused_commands_change_nothing() {
    let (mut looked, mut plain) = (arena(5), arena(5));
    let hero = actor(&plain, "H");
    for _ in 0..8 {
        looked.await_turn(hero).unwrap();
        looked.actions(hero).unwrap();
        looked.view(Some(hero)).unwrap();
        looked.aim(hero, &looked.parse("move east").unwrap()).unwrap();
        give(&mut looked.fork().unwrap(), "H", "wait").unwrap();
        assert!(matches!(give(&mut looked, "H", "special east"), Err(Error::Refused(_))));
        give(&mut looked, "H", "wait").unwrap();
        give(&mut plain, "H", "wait").unwrap();
    }
    assert_eq!(looked.hash(), plain.hash());
}

#[test]
fn a_restored_snapshot_plays_on_as_the_original_did() {
    let mut session = arena(9);
    session.advance(Until::Tick(4_000), None).unwrap();
    let snapshot = session.snapshot();
    session.advance(Until::Tick(12_000), None).unwrap();
    let ending = session.hash();
    session.restore(&snapshot);
    assert_eq!(session.now(), 4_000);
    session.advance(Until::Tick(12_000), None).unwrap();
    assert_eq!(session.hash(), ending);
}

#[test]
fn a_roll_for_one_purpose_moves_no_other() {
    let damage_dealt = |abilities: &str| {
        let duel =
            DUEL.replace("dice: max", "packs: [mine]").replace("equip:", &format!("abilities: [{abilities}], equip:"));
        let folder = Folder::new(&[
            ("duel.yaml", &duel),
            ("content/mine/fidget.yaml", "ability: {fidget: {script: fidget.lua}}"),
            ("scripts/mine/fidget.lua", "return { on_strike = function() pell.roll('fidget', 3, 6) end }"),
        ]);
        let mut session = folder.start("duel.yaml").unwrap();
        (0..12)
            .map(|_| give(&mut session, "H", "move east").map(|()| health(&session, "a")).unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(damage_dealt(""), damage_dealt("fidget"));
}

#[test]
fn one_more_die_in_a_roll_moves_no_later_roll() {
    let blows_taken = |dice: &str| {
        let duel = DUEL
            .replace("dice: max\n", "")
            .replace(".H.a", ".Ha.")
            .replace("[spear]", &format!("[{{is: mace, damage: {dice}}}]"));
        let folder = Folder::new(&[("duel.yaml", &duel)]);
        let mut session = folder.start("duel.yaml").unwrap();
        let mut trade = || {
            give(&mut session, "H", "move east")
                .and_then(|()| give(&mut session, "a", "move west"))
                .map(|()| health(&session, "H"))
        };
        (0..12).map(|_| trade().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(blows_taken("2d6"), blows_taken("3d6"));
}
