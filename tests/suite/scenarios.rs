//! Every scenario. `pell test` also replays each in a fresh VM with no caches, and from a mid-fight snapshot, and compares hashes.

use std::path::Path;

use crate::support::{Folder, REPOSITORY, assert_holds, pell_in};

fn assert_all_pass(root: &str, path: &str) {
    let output = pell_in(&Path::new(REPOSITORY).join(root), &["test", path, "--json"]);
    assert_eq!(output.status, 0, "{}", output.stderr);
    assert!(output.json()["passed"].as_u64().unwrap() > 0);
}

#[test]
fn the_shipped_packs_pass_their_scenarios() {
    assert_all_pass(".", "tests/scenarios");
}

/// An unedited built-in script runs without the checks on its assignments, so this is where they get them.
#[test]
fn the_shipped_packs_pass_as_a_designers_own_scripts_too() {
    let folder = Folder::new(&[]);
    let files = walkdir::WalkDir::new(Path::new(REPOSITORY).join("scripts")).into_iter().flatten();
    for file in files.filter(|it| it.path().is_file()) {
        let path = file.path().strip_prefix(REPOSITORY).unwrap().to_str().unwrap();
        folder.write(path, &(std::fs::read_to_string(file.path()).unwrap() + "-- Edited.\n"));
    }
    assert_all_pass(folder.root().to_str().unwrap(), &format!("{REPOSITORY}/tests/scenarios"));
}

#[test]
fn the_core_pack_keeps_its_promises_to_new_abilities() {
    assert_all_pass("tests/projects/core", "tests");
}

#[test]
fn the_rules_hold_in_their_corner_cases() {
    assert_all_pass("tests/projects/corners", "tests");
}

#[test]
fn each_primitive_works_from_lua() {
    assert_all_pass("tests/projects/probe", "tests");
}

#[test]
fn the_primitives_of_tactics_games_work() {
    assert_all_pass("tests/projects/table", "tests");
}

#[test]
fn the_tactician_plays_abilities_that_it_was_never_told_of() {
    assert_all_pass("tests/projects/arts", "tests");
}

#[test]
fn a_game_without_combat_runs_without_core() {
    assert_all_pass("tests/projects/boxes", "tests");
    let output = pell_in(&Path::new(REPOSITORY).join("tests/projects/boxes"), &["run", "tests/boxes.yaml", "--json"]);
    assert_eq!(output.json()["actors"]["P"]["stats"], serde_json::json!({"pushes": 2}), "no stat of `core` is there");
}

#[test]
fn the_shipped_packs_have_no_problem() {
    let output = pell_in(Path::new(REPOSITORY), &["check", "--json"]);
    assert_eq!(output.json()["problems"], serde_json::json!([]));
}

/// Gives each question on the way its first option.
fn play_to(session: &mut pell::Session, tick: u64) -> Result<(), pell::Error> {
    session.advance(pell::Until::Tick(tick), None)?;
    while let Some(option) = session.question().map(|it| it.options[0].clone()) {
        session.answer(&option)?;
        session.advance(pell::Until::Tick(tick), None)?;
    }
    Ok(())
}

#[test]
fn every_playable_scenario_runs_for_a_minute() {
    let project = pell::Project::built_in();
    for scenario in project.scenarios() {
        let mut session = project.start(&scenario, None).unwrap_or_else(|error| panic!("{}: {error}", scenario.id));
        let hero = session.players()[0];
        for tick in (0..=60_000).step_by(3_000) {
            let shown =
                play_to(&mut session, tick).and_then(|()| session.view(Some(hero))).and_then(|_| session.actions(hero));
            shown.unwrap_or_else(|error| panic!("{}: {error}", scenario.id));
        }
        assert_eq!(session.now(), 60_000);
    }
}

#[test]
fn state_kept_in_a_file_level_local_fails_the_test() {
    let folder = Folder::new(&[
        (
            "content/mine/pack.yaml",
            "pack: {mine: {requires: core}}\nruleset: {mine: }\nability: {tally: {script: tally.lua}}",
        ),
        (
            "scripts/mine/tally.lua",
            "local count = 0\nreturn { on_acted = function(self) count = count + 1; self.state.count = count end }",
        ),
        (
            "tests/leak.yaml",
            "ruleset: mine\nmap: H\nactors: {H: {is: fighter, abilities: tally}}\nsteps: [H: wait, H: wait, H: wait]",
        ),
    ]);
    let output = folder.pell(&["test"]);
    assert_eq!(output.status, 1);
    assert_holds(&output.stderr, "`count` changes during a fight");
    assert_holds(&output.stderr, "scripts/mine/tally.lua:1");
}
