//! The brains that search. `tests/projects/arts` has a scenario for each sort of action that they must play.

use pell::Session;
use serde_json::{Value, json};

use crate::support::{Folder, REPOSITORY, actor, assert_holds, log_of, pell_in};

fn sim(folder: &Folder, flags: &[&str]) -> Value {
    folder.pell(&[&["sim", "duel.yaml", "--json"], flags].concat()).json()
}

#[test]
fn the_expert_plays_every_action_that_the_tactician_does() {
    let (folder, path) = (Folder::with_arts(""), format!("{REPOSITORY}/tests/projects/arts/tests/tactician.yaml"));
    folder.write("tests/expert.yaml", &std::fs::read_to_string(path).unwrap().replace("tactician", "expert"));
    let output = folder.pell(&["test"]);
    assert_eq!(output.status, 0, "{}{}", output.stdout, output.stderr);
}

#[test]
fn a_comparison_sees_an_ability_that_no_brain_was_told_of() {
    let flags = ["compare", "duel.yaml", "--set", "H.abilities=[doom]", "--set", "a.max_hp=900", "-n", "10", "--json"];
    assert_eq!(Folder::with_arts("").pell(&flags).json()["differences"]["player"]["mean"], 1.0);
}

#[test]
fn a_spell_with_many_aims_does_not_crowd_out_the_other_abilities() {
    // The brute lasts long enough to deal twice the pupil's health, so the heal is needed.
    let results = sim(&Folder::with_arts("fireball, smite, mend, bleed_out"), &["-n", "5", "--set", "a.max_hp=120"]);
    assert_eq!(results["never_fired"], json!(["Pupil: Bleed Out"]));
}

#[test]
fn thinking_leaves_no_trace_so_a_tactician_that_finds_nothing_better_plays_the_chasers_fight() {
    let folder = Folder::with_arts("bleed_out, aid_foe, {is: gamble, chance: 0%}");
    let fight = |brain: &str| {
        let setting = format!("H.brain={brain}");
        let results = folder.pell(&["run", "duel.yaml", "--set", &setting, "--set", "H.max_hp=90", "--json"]).json();
        ["log", "metrics", "tick", "outcome", "board"].map(|field| results[field].clone())
    };
    assert_eq!(fight("tactician"), fight("chaser"));
}

/// What the hero does next, without the amounts that its dice decide.
fn next_choice(session: &mut Session) -> (Option<pell::Cell>, Vec<String>) {
    let (hero, known) = (actor(session, "H"), log_of(session).len());
    session.step(None).unwrap();
    let lines = log_of(session).into_iter().skip(known).take(1);
    (session.position(hero), lines.map(|line| line.replace(|it: char| it.is_ascii_digit(), "")).collect())
}

#[test]
fn changing_only_the_future_rolls_never_changes_a_choice() {
    for brain in ["tactician", "expert"] {
        let folder = Folder::with_arts("smite, rage, {is: mend, amount: 4}");
        folder.replace("duel.yaml", "is: pupil", &format!("is: pupil, brain: {brain}"));
        let mut session = folder.start("duel.yaml").unwrap();
        let (hero, mut choices) = (actor(&session, "H"), Vec::new());
        while choices.len() < 6 && session.await_turn(hero).unwrap() {
            let present = session.snapshot();
            let mut choose = |state: &pell::Snapshot| {
                session.restore(state);
                next_choice(&mut session)
            };
            let others = [1, 2].map(|seed| choose(&present.reseeded(seed)));
            choices.push(choose(&present));
            assert!(others.iter().all(|it| Some(it) == choices.last()), "{brain}: {others:?}, {choices:?}");
        }
        assert!(choices.iter().any(|(_, lines)| lines.concat().contains("Smite")), "{brain} searched: {choices:?}");
    }
}

#[test]
fn the_results_are_the_same_on_any_thread_count() {
    let folder = Folder::with_arts("smite, mend");
    let study = |threads| sim(&folder, &["--vary", "H.brain=tactician,expert", "-n", "3", "--threads", threads]);
    assert_eq!(study("1"), study("3"));
}

#[test]
fn the_expert_beats_a_maul_that_the_fencer_cannot_hurt() {
    // Such a shield is ready again before each blow of a maul.
    let wins = |brain: &str| {
        let settings = [format!("H.brain={brain}"), "H.equip+a.equip=[maul, shield]".into()];
        let flags = ["sim", "docs/balance/duel.yaml", "--set", &settings[0], "--set", &settings[1], "--limit", "120s"];
        pell_in(
            REPOSITORY.as_ref(),
            &[&flags[..], &["--set", "shield_block.lets_through=0", "-n", "2", "--json"]].concat(),
        )
        .json()["outcomes"]["player"]["count"]
            .clone()
    };
    assert_eq!((wins("fencer"), wins("expert")), (json!(0), json!(2)));
}

#[test]
fn a_report_says_when_a_hand_written_brain_passed_over_an_action() {
    let folder = Folder::with_arts("doom");
    let table = folder.pell(&["sim", "duel.yaml", "-n", "2", "--set", "H.brain=chaser"]).stdout;
    let (above, _) = table.split_once("95% interval").unwrap();
    assert_holds(above, "Pupil could have used Doom, but its brain `chaser` never did");
    assert_holds(above, "set H.brain=tactician");

    // Nothing is said of a searching brain, or of an action that could never be paid for.
    for settings in [["H.brain=tactician", "H.abilities=[bleed_out]"], ["H.brain=chaser", "H.abilities=[spark]"]] {
        let table = folder.pell(&["sim", "duel.yaml", "-n", "2", "--set", settings[0], "--set", settings[1]]).stdout;
        assert!(table.contains("95% interval") && !table.contains("could have used"), "{table}");
    }
}

#[test]
fn a_projects_own_tactician_expert_and_deaths_keep_their_meaning() {
    let folder = Folder::with_arts("doom");
    let own = "brain: {tactician: {extends: chaser}}\nactor: {expert: {extends: brute}}\n\
        rule: {toll: {every: actor, script: toll.lua}}";
    folder.write("content/arts/own.yaml", own);
    folder.write("scripts/arts/toll.lua", "return { on_kill = function() pell.measure('deaths', 7) end }");
    folder.replace("duel.yaml", "a: brute", "a: expert");
    let results = sim(&folder, &["-n", "2"]);
    assert_eq!(results["stand_in"], "H.brain=core.tactician");
    assert_eq!(
        (&results["metrics"]["damage/player/Doom"]["mean"], &results["metrics"]["deaths"]["mean"]),
        (&json!(40.0), &json!(7.0))
    );
    let own_brain = sim(&folder, &["-n", "2", "--set", "H.brain=tactician"]);
    assert_eq!(own_brain["never_fired"], json!(["Pupil: Doom"]));
    let table = folder.pell(&["sim", "duel.yaml", "-n", "2", "--set", "H.brain=tactician"]).stdout;
    assert_holds(&table, "set H.brain=core.tactician");
}

#[test]
fn a_slip_in_a_habit_or_a_worth_is_explained() {
    let folder = Folder::with_arts("smite");
    folder.write("content/arts/own.yaml", "brain: {odd: {extends: expert, params: {habit: tactician}}}");
    assert_holds(&folder.pell(&["check"]).stderr, "names no brain that plays without searching");

    folder.write("content/arts/own.yaml", "rule: {mute: {script: mute.lua}}");
    folder.write("scripts/arts/mute.lua", "return { worth = function() end }");
    let output = folder.pell(&["run", "duel.yaml", "--play-on", "--set", "ruleset.position_worth=mute"]);
    assert_holds(&output.stderr, "the `position_worth` rule `mute` gave no number");
}
