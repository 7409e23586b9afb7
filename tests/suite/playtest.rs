//! `pell playtest` finds each fault that is planted in a small pack, and none in a sound one.

use serde_json::{Value, json};

use crate::support::{Folder, assert_holds};

/// Gives the exit status, the report, and the kinds of its findings.
fn playtest(folder: &Folder, flags: &[&str]) -> (i32, Value, Vec<String>) {
    let output = folder.pell(&[&["playtest", "duel.yaml", "--json", "--out", "tests"], flags].concat());
    let report = output.json();
    let kinds = report["findings"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap().into()).collect();
    (output.status, report, kinds)
}

fn replay(folder: &Folder, report: &Value, index: usize) -> Value {
    folder.pell(&["run", report["findings"][index]["replay"].as_str().unwrap(), "--json"]).json()
}

#[track_caller]
fn assert_replays_pass_as_tests(folder: &Folder) {
    let output = folder.pell(&["test"]);
    assert_eq!(output.status, 0, "{}{}", output.stdout, output.stderr);
}

#[test]
fn a_kill_from_afar_is_worth_every_win_and_is_flawless_and_dominant() {
    let folder = Folder::with_arts("doom");
    // Fists cannot bring down so much health in time.
    let (status, report, kinds) = playtest(&folder, &["-n", "4", "--set", "a.max_hp=900"]);
    let ladder: Vec<_> =
        report["ladder"].as_array().unwrap().iter().map(|it| json!([it["brain"], it["rate"]])).collect();
    assert_eq!(json!(ladder), json!([["chaser", 0.0], ["tactician", 1.0], ["expert", 1.0]]));
    let doom = &report["abilities"][0];
    assert_eq!(
        json!([doom["id"], doom["uses"], doom["worth"]["mean"], doom["health"]["mean"]]),
        json!(["doom", 4, 1.0, 30.0])
    );
    assert_eq!((status, kinds), (0, vec!["flawless".into(), "dominant".into()]));

    let fight = replay(&folder, &report, 0);
    assert_eq!((&fight["outcome"], &fight["actors"]["H"]["stats"]["hp"]), (&json!("player"), &json!(30)));
    assert_replays_pass_as_tests(&folder);
}

#[test]
fn a_sound_pack_gives_no_finding_and_the_same_report_on_any_thread_count() {
    let folder = Folder::with_arts("smite");
    let (status, report, kinds) = playtest(&folder, &["-n", "4", "--threads", "1"]);
    assert_eq!((status, kinds.len(), folder.path("tests").exists()), (0, 0, false), "{report}");
    assert_eq!(playtest(&folder, &["-n", "4", "--threads", "3"]).1, report);
}

#[test]
fn an_ability_that_only_hurts_is_unused_and_worth_nothing() {
    let folder = Folder::with_arts("bleed_out");
    let (_, report, kinds) = playtest(&folder, &["-n", "2"]);
    assert_eq!((kinds, &report["findings"][0]["ability"]), (vec!["unused".into()], &json!("bleed_out")));
    assert_eq!((&report["abilities"][0]["uses"], &report["abilities"][0]["worth"]["mean"]), (&json!(0), &json!(0.0)));
    assert_replays_pass_as_tests(&folder);
}

#[test]
fn a_passive_ability_is_weighed_by_taking_it_away() {
    let folder = Folder::with_arts("vigour");
    folder.write("content/arts/own.yaml", "ability: {vigour: {modifiers: {armor: 7}}}");
    // Armour cuts each of the brute's blows from 8 to 1, and the pupil needs seven of its own.
    let (_, report, _) = playtest(&folder, &["-n", "1", "--set", "dice=max"]);
    let vigour = &report["abilities"][0];
    assert_eq!(json!([vigour["id"], vigour["uses"], vigour["worth"]["mean"]]), json!(["vigour", null, 1.0]));
}

#[test]
fn a_way_to_be_safe_for_ever_is_a_stall() {
    let folder = Folder::with_arts("sanctuary");
    let (_, report, kinds) = playtest(&folder, &["-n", "1", "--limit", "20s", "--set", "a.max_hp=900"]);
    assert_eq!(kinds, ["stall"]);
    assert_eq!(replay(&folder, &report, 0)["outcome"], Value::Null);
    assert_replays_pass_as_tests(&folder);
}

#[test]
fn a_free_blow_is_a_loop_and_so_are_two_commands_that_pay_for_each_other() {
    for (abilities, names) in [("needle", "Needle can"), ("focus, spark", "Focus and Spark can")] {
        let folder = Folder::with_arts(abilities);
        let (_, report, kinds) = playtest(&folder, &["-n", "1", "--limit", "4s"]);
        assert_eq!(kinds[0], "loop");
        assert_holds(report["findings"][0]["text"].as_str().unwrap(), names);
        let log = replay(&folder, &report, 0)["log"].as_array().unwrap().clone();
        let at_the_last_tick = log.iter().filter(|it| it["tick"] == log.last().unwrap()["tick"]);
        assert!(at_the_last_tick.count() >= 10, "{log:?}");
        assert_replays_pass_as_tests(&folder);
    }
}

#[test]
fn a_free_blow_with_a_cooldown_is_no_loop() {
    let (_, _, kinds) = playtest(&Folder::with_arts("{is: needle, cooldown: 1turn}"), &["-n", "1"]);
    assert!(!kinds.contains(&"loop".into()), "{kinds:?}");
}

#[test]
fn a_script_error_is_found_with_the_command_that_causes_it() {
    let folder = Folder::with_arts("botch");
    let (status, report, kinds) = playtest(&folder, &["-n", "2"]);
    assert_eq!((status, kinds), (1, vec!["error".into()]));
    assert_eq!((&report["ladder"][0]["errors"], &report["ladder"][1]["errors"]), (&json!(0), &json!(2)));
    assert_holds(report["findings"][0]["text"].as_str().unwrap(), "scripts/arts/botch.lua:6");
    assert_eq!(replay(&folder, &report, 0)["problems"][0]["line"], 6);

    folder.write("scripts/arts/botch.lua", "return require('core.actions').script({})");
    assert_replays_pass_as_tests(&folder);
}

#[test]
fn the_table_answers_the_three_questions_and_no_other_file_is_replaced() {
    let folder = Folder::with_arts("doom");
    folder.write("saves/playtest/duel_flawless.yaml", "mine");
    let table = folder.pell(&["playtest", "duel.yaml", "-n", "1"]).stdout;
    for part in ["Does skill matter?", "What is each ability worth?", "What is broken?", "duel_flawless_2.yaml"] {
        assert_holds(&table, part);
    }
    assert_eq!(folder.read("saves/playtest/duel_flawless.yaml"), "mine");
}

#[test]
fn any_actor_can_be_the_hero_and_a_slip_in_its_label_is_explained() {
    let folder = Folder::with_arts("");
    let (_, report, _) = playtest(&folder, &["-n", "1", "--actor", "a", "--set", "a.abilities=[doom]"]);
    assert_eq!((&report["actor"], &report["abilities"][0]["id"]), (&json!("a"), &json!("doom")));
    let output = folder.pell(&["playtest", "duel.yaml", "--actor", "h"]);
    assert_eq!(output.status, 2);
    assert_holds(&output.stderr, "unknown actor `h`");
}

#[test]
fn it_can_weigh_one_ability_alone() {
    let folder = Folder::with_arts("doom, bleed_out");
    let (_, report, _) = playtest(&folder, &["-n", "1", "--ability", "doom"]);
    assert_eq!((&report["abilities"][0]["id"], &report["abilities"][1]), (&json!("doom"), &Value::Null));
    assert_holds(&folder.pell(&["playtest", "duel.yaml", "--ability", "dom"]).stderr, "did you mean `doom`?");
}

#[test]
fn a_brain_does_not_open_every_fight_on_the_same_guess() {
    // An even gamble looks good on some imagined dice and bad on others. Either way it ends the fight at once.
    let folder = Folder::with_arts("{is: gamble, chance: 50%}");
    let (_, report, _) = playtest(&folder, &["-n", "12", "--limit", "1t"]);
    let uses = report["abilities"][0]["uses"].as_u64().unwrap();
    assert!(0 < uses && uses < 12, "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_before_the_first_run_ends_gives_no_figures() {
    let arguments = ["playtest", "duel.yaml", "--set", "map=H#a", "--limit", "1000000h"];
    let report = Folder::with_arts("smite").interrupted(&arguments);
    assert_eq!([&report["runs"], &report["ladder"], &report["abilities"]], [&json!(0), &json!([]), &json!([])]);
}

#[test]
fn a_script_that_keeps_the_clock_from_moving_is_a_loop_and_not_an_error() {
    for script in [
        "return { on_turn = function(self) self.owner:delay(0) end }",
        "return { think = function(_, actor) actor:try('focus') actor:set_stat('mana', 0) end }",
    ] {
        let folder = Folder::with_arts("");
        folder.write("content/arts/own.yaml", "brain: {stuck: {script: stuck.lua}}");
        folder.write("scripts/arts/stuck.lua", script);
        let (_, report, kinds) = playtest(&folder, &["-n", "1", "--set", "a={brain: stuck, abilities: [focus]}"]);
        assert_eq!(kinds.first().map(String::as_str), Some("loop"), "{report}");
    }
}
