//! A reload is a transaction: the fight takes up the new definitions and keeps its state, or stays as it was.

use std::fs;

use pell::{Error, Until};

use crate::support::{DUEL, Folder, LUNGE_RULE, LUNGE_SCRIPT, SPEAR, actor, assert_holds, give, health};

#[test]
fn the_next_blow_follows_an_edited_script() {
    let folder = Folder::with_weapons();
    let mut session = folder.start("duel.yaml").unwrap();
    give(&mut session, "H", "move east").unwrap();
    give(&mut session, "H", "move west").unwrap();
    folder.replace(LUNGE_SCRIPT, LUNGE_RULE, r#"strike:multiply("damage", 10)"#);
    folder.reload("duel.yaml", &mut session).unwrap();
    give(&mut session, "H", "move east").unwrap();
    assert_eq!(health(&session, "a"), 1000.0 - 6.0 * 3.0 - 6.0 * 10.0);
}

#[test]
fn a_weapon_in_hand_takes_up_an_edited_number() {
    let folder = Folder::with_weapons();
    let mut session = folder.start("duel.yaml").unwrap();
    folder.replace(SPEAR, "damage: 1d6", "damage: 2d10");
    folder.reload("duel.yaml", &mut session).unwrap();
    give(&mut session, "H", "move east").unwrap();
    assert_eq!(health(&session, "a"), 1000.0 - 20.0 * 3.0);
}

#[test]
fn unchanged_content_keeps_the_hash() {
    let folder = Folder::new(&[]);
    let mut session = folder.start("arena").unwrap();
    session.advance(Until::Tick(7_000), None).unwrap();
    let before = session.hash();
    folder.reload("arena", &mut session).unwrap();
    assert_eq!(session.hash(), before);
}

const TALLY: &str = "return {
  created = function(self) self:after(5000, 'ring') end,
  ring = function(self) pell.log('old bell after ' .. self.state.actions) end,
  on_acted = function(self) self.state.actions = (self.state.actions or 0) + 1 end,
}";

fn folder_with_tally() -> Folder {
    Folder::new(&[
        ("duel.yaml", &DUEL.replace("dice: max", "dice: max\npacks: [mine]").replace("is: fighter", "is: keeper")),
        ("content/mine/keeper.yaml", "actor: {keeper: {extends: fighter, abilities: [tally], stats: {max_hp: 40}}}"),
        ("content/mine/tally.yaml", "ability: {tally: {script: tally.lua, modifiers: {armor: 2}}}"),
        ("scripts/mine/tally.lua", TALLY),
    ])
}

fn last_message(session: &pell::Session) -> String {
    session.trace().messages().last().unwrap().1.text.clone()
}

#[test]
fn position_health_timers_and_state_survive() {
    let folder = folder_with_tally();
    let mut session = folder.start("duel.yaml").unwrap();
    give(&mut session, "H", "move east").unwrap();
    give(&mut session, "H", "wait").unwrap();
    folder.replace("scripts/mine/tally.lua", "old bell", "new bell");
    folder.replace("content/mine/keeper.yaml", "max_hp: 40", "max_hp: 90");
    folder.reload("duel.yaml", &mut session).unwrap();

    let hero = actor(&session, "H");
    assert_eq!(session.position(hero), Some(pell::Cell::new(2, 1)));
    assert_eq!((health(&session, "H"), session.stat(hero, "max_hp"), health(&session, "a")), (40.0, Some(90.0), 982.0));
    session.advance(Until::Tick(4_999), None).unwrap();
    assert_holds(&last_message(&session), "Lunge");
    session.advance(Until::Tick(5_000), None).unwrap();
    assert_eq!(last_message(&session), "new bell after 2");
}

#[test]
fn live_actors_lose_and_gain_what_their_definition_grants() {
    let folder = folder_with_tally();
    let mut session = folder.start("duel.yaml").unwrap();
    for (old, new, armor) in [("[tally]", "[]", 0.0), ("[]", "[tally, tally]", 4.0)] {
        folder.replace("content/mine/keeper.yaml", old, new);
        assert!(folder.reload("duel.yaml", &mut session).unwrap().is_empty());
        assert_eq!(session.stat(actor(&session, "H"), "armor"), Some(armor));
    }
}

#[test]
fn a_deleted_ability_goes_with_its_pending_timer_and_is_named() {
    let folder = folder_with_tally();
    let mut session = folder.start("duel.yaml").unwrap();
    folder.replace("content/mine/keeper.yaml", "[tally]", "[]");
    fs::remove_file(folder.path("content/mine/tally.yaml")).unwrap();
    assert_eq!(folder.reload("duel.yaml", &mut session).unwrap(), ["mine.ability.tally"]);
    session.advance(Until::Tick(9_000), None).unwrap();
    assert_eq!(session.trace().messages().count(), 0);
}

#[test]
fn a_broken_or_missing_file_leaves_the_fight_as_it_was() {
    let folder = Folder::with_weapons();
    let mut session = folder.start("duel.yaml").unwrap();
    let before = session.hash();
    for (path, broken) in [
        (LUNGE_SCRIPT, Some("return {")),
        (LUNGE_SCRIPT, Some("")),
        (LUNGE_SCRIPT, None),
        (SPEAR, Some("weapon:\n  spe")),
        (SPEAR, None),
    ] {
        let whole = folder.read(path);
        broken.map_or_else(|| fs::remove_file(folder.path(path)).unwrap(), |text| folder.write(path, text));
        assert!(matches!(folder.reload("duel.yaml", &mut session), Err(Error::Content(_))), "{path} as {broken:?}");
        assert_eq!(session.hash(), before);
        folder.write(path, &whole);
    }
    give(&mut session, "H", "move east").unwrap();
    assert_eq!(health(&session, "a"), 982.0);
}

#[test]
fn one_file_lies_over_its_built_in_pack_and_a_patch_changes_one_field() {
    let folder = Folder::new(&[
        ("duel.yaml", &DUEL.replace("dice: max", "dice: max\npacks: [mine]")),
        (LUNGE_SCRIPT, &Folder::with_weapons().read(LUNGE_SCRIPT).replace(LUNGE_RULE, r#"strike:add("damage", 100)"#)),
        ("content/mine/patch.yaml", "weapon: {weapons.spear: {damage: 1d2}}"),
    ]);
    let mut session = folder.start("duel.yaml").unwrap();
    give(&mut session, "H", "move east").unwrap();
    assert_eq!(health(&session, "a"), 1000.0 - 102.0);
}
