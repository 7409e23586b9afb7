//! Who plays in a study, what is said of those who do not, and playing one of its fights again.

use serde_json::{Value, json};

use crate::sim::COIN_TOSS;
use crate::support::{Folder, assert_holds};

/// The hero kills the goblin with any blow, and loses if it never strikes.
const WALKOVER: &str = "\
ruleset: weapons
map: H..g
actors:
  g: goblin
  H: {is: fighter, unarmed: {is: fists, damage: 50}}
";

fn sim(scenario: &str, flags: &[&str]) -> (i32, Value) {
    let output = Folder::new(&[("fight.yaml", scenario)]).pell(&[flags, &["fight.yaml", "-n", "4", "--json"]].concat());
    (output.status, output.json())
}

#[test]
fn the_actor_that_a_person_would_play_gets_the_stand_in_when_the_steps_end() {
    for more in ["", "player: H", "steps: [H: wait]", "player: H\nsteps: [H: wait, expect: {not_log: dies}]"] {
        let (status, results) = sim(&format!("{WALKOVER}{more}"), &["sim"]);
        assert_eq!((status, &results["outcomes"]["player"]["count"]), (0, &json!(4)), "{more}");
        assert_eq!((&results["stand_in"], &results["never_acted"]), (&json!("H.brain=tactician"), &json!([])));
    }
}

#[test]
fn an_actor_that_never_gives_a_command_is_named() {
    let (_, results) = sim(&format!("{WALKOVER}player: null"), &["sim"]);
    assert_eq!((&results["outcomes"]["enemy"]["count"], &results["never_acted"]), (&json!(4), &json!(["H"])));

    let drill = WALKOVER.replace("goblin", "dummy").replace("is: fighter", "is: fighter, brain: chaser");
    let table = Folder::new(&[("drill.yaml", &drill)]).pell(&["sim", "drill.yaml", "-n", "2"]).stdout;
    assert_holds(&table, "Never gave a command: g\n");
    assert!(!table.contains("Stand-in"), "a dummy is no player: {table}");
}

#[test]
fn the_base_of_a_comparison_has_a_stand_in_of_its_own() {
    let (_, results) = sim(WALKOVER, &["compare", "--set", "H.brain=chaser"]);
    assert_eq!((&results["base"]["outcomes"]["player"]["count"], &results["identical"]), (&json!(4), &json!(true)));
}

#[test]
fn a_step_that_does_not_go_as_written_fails_the_study() {
    for (steps, complaint) in [
        ("H: move north", "was refused"),
        ("expect: {g: {hp: 3}}", "expected 3, found 16"),
        ("lua: pell.log('boo'), expect: {not_log: boo}", "expected false, found true"),
    ] {
        let (status, results) = sim(&format!("{WALKOVER}steps: [{steps}]"), &["sim"]);
        assert_eq!((status, &results["outcomes"]["error"]["count"]), (1, &json!(4)));
        assert_holds(results["failure"]["problem"]["message"].as_str().unwrap(), complaint);
    }
    assert_eq!(sim(&format!("{WALKOVER}steps: [{{H: move north, refused: true}}]"), &["sim"]).0, 0);
}

#[test]
fn an_unused_action_never_fired_even_if_it_has_modifiers() {
    let pack = "ability:\n  stance: {script: nothing.lua, action: {key: Q}, modifiers: {armor: 1}}\n  \
        hide: {script: nothing.lua, modifiers: {armor: 1}}";
    let fight = format!("packs: [mine]\n{}", WALKOVER.replace("is: fighter", "is: fighter, abilities: [stance, hide]"));
    let script = "return { run = function() end, on_died = function() end }";
    let folder =
        Folder::new(&[("fight.yaml", &fight), ("content/mine/a.yaml", pack), ("scripts/mine/nothing.lua", script)]);
    assert_eq!(
        folder.pell(&["sim", "fight.yaml", "-n", "2", "--json"]).json()["never_fired"],
        json!(["Fighter: Stance"])
    );
}

#[cfg(unix)]
#[test]
fn each_printed_command_plays_the_fight_that_it_stands_for() {
    let toss = COIN_TOSS.replace("is: fighter, brain: chaser", "is: fighter");
    for steps in ["", "steps: [lua: H.state.ready = true]"] {
        let folder = Folder::new(&[("my toss.yaml", &format!("{toss}{steps}"))]);
        let flags = ["sim", "my toss.yaml", "-n", "20", "--seed", "5", "--set", "a.name=\"Bo's $HOME\"", "--json"];
        let results = folder.pell(&flags).json();
        for outcome in ["player", "enemy"] {
            let command = results["outcomes"][outcome]["replay"].as_str().unwrap().replacen("pell", "\"$0\"", 1);
            let mut shell = std::process::Command::new("sh");
            let output = shell.args(["-c", &command, env!("CARGO_BIN_EXE_pell")]).current_dir(folder.root()).output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            [&format!("outcome {outcome}"), "Bo's $HOME"].iter().for_each(|part| assert_holds(&printed, part));
        }
    }
}
