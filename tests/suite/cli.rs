use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::support::{DUEL, Folder, SPEAR, assert_holds};

fn duel_with(steps: &str) -> String {
    format!("{DUEL}steps:\n{steps}")
}

#[test]
fn run_prints_the_board_and_the_log_and_can_explain() {
    let folder = Folder::new(&[("duel.yaml", &duel_with("  - H: move east\n"))]);
    let plain = folder.pell(&["run", "duel.yaml"]);
    assert_eq!(plain.status, 0);
    assert_holds(&plain.stdout, "..Ha...");
    assert_holds(&plain.stdout, "Fighter hits Dummy with Lunge for 18.");
    assert!(!plain.stdout.contains("lunge.lua"));

    let explained = folder.pell(&["run", "duel.yaml", "--explain"]).stdout;
    for part in ["1d6 rolls 6", "Lunge, lunge.lua:", "damage = 6 × 3 = 18"] {
        assert_holds(&explained, part);
    }
}

/// The working of each line of the log, by its text.
fn workings(folder: &Folder) -> Vec<(String, String)> {
    let run = folder.pell(&["run", "duel.yaml", "--explain", "--json"]).json();
    let lines = run["log"].as_array().unwrap().iter();
    lines.map(|line| (line["text"].as_str().unwrap().into(), line["working"].to_string())).collect()
}

#[test]
fn a_handler_that_logs_keeps_its_own_rolls_and_takes_none_from_the_blow() {
    let duel = duel_with("  - H: move east\n").replace("dice: max", "dice: max\npacks: [mine]");
    let boast = "return { on_scale = function(self, strike)
        strike:multiply('damage', pell.roll('luck', 1, 2))
        pell.log('It boasts.')
    end }";
    let folder = Folder::new(&[
        ("duel.yaml", &duel.replace("equip:", "abilities: [boast], equip:")),
        ("content/mine/boast.yaml", "ability: {boast: {script: boast.lua}}"),
        ("scripts/mine/boast.lua", boast),
    ]);
    let [(_, of_boast), (blow, of_blow)] = &workings(&folder)[..] else { panic!("expected two lines") };
    assert_holds(blow, "for 36."); // 6 × 3 × 2
    assert_holds(of_boast, "luck: 1d2 rolls 2");
    assert!(!of_boast.contains("1d6 rolls"), "{of_boast}");
    ["1d6 rolls 6", "damage ×2", "damage ×3"].iter().for_each(|part| assert_holds(of_blow, part));
    assert!(!of_blow.contains("luck"), "{of_blow}");
}

#[test]
fn a_roll_that_no_line_of_its_own_event_follows_goes_to_the_next_line() {
    let duel = duel_with("  - H: dare\n").replace("dice: max", "dice: max\npacks: [mine]");
    let dare = "return {
        run = function(self) pell.roll('luck', 1, 2) pell.emit('dared', { by = self }) end,
        on_dared = function() pell.log('It dares.') end,
    }";
    let folder = Folder::new(&[
        ("duel.yaml", &duel.replace("equip:", "abilities: [dare], equip:")),
        (
            "content/mine/dare.yaml",
            "event: {dared: {heard_by: {by: on_dared}}}\nability: {dare: {script: dare.lua, action: {}}}",
        ),
        ("scripts/mine/dare.lua", dare),
    ]);
    assert_holds(&workings(&folder)[0].1, "luck: 1d2 rolls 2");
}

#[test]
fn run_lists_refusals_and_goes_on_where_test_fails() {
    let duel = duel_with("  - H: special east\n  - H: move east\n  - H: move east\n").replace("1000", "20");
    let folder = Folder::new(&[("duel.yaml", &duel)]);
    let output = folder.pell(&["run", "duel.yaml", "--json"]);
    let run = output.json();
    assert_eq!(
        (output.status, &run["refused"][0]["step"], &run["refused"][0]["command"]),
        (0, &json!(1), &json!("special east"))
    );
    assert_eq!((&run["actors"]["H"]["at"], &run["actors"]["H"]["stats"]["hp"]), (&json!([2, 1]), &json!(30)));
    assert_eq!((&run["actors"]["a"]["at"], &run["actors"]["a"]["stats"]["hp"]), (&json!(null), &json!(0)));
    assert_eq!(run["outcome"], "player");

    let test = folder.pell(&["test", "duel.yaml"]);
    assert_eq!(test.status, 1);
    assert_holds(&test.stderr, "this command was refused");
}

#[test]
fn a_failed_expectation_shows_the_board_both_values_and_the_log() {
    let folder = Folder::new(&[("tests/duel.yaml", &duel_with("  - H: move east\n  - expect: {a: {hp: 990}}\n"))]);
    let output = folder.pell(&["test"]);
    assert_eq!((output.status, output.stdout.trim()), (1, "0 passed, 1 failed"));
    for part in ["tests/duel.yaml:13:22", "a hp: expected 990, found 982", "..Ha...", "with Lunge for 18"] {
        assert_holds(&output.stderr, part);
    }
}

#[test]
fn each_kind_of_expectation_can_fail() {
    let wrong = [
        "expect: {tick: 1t}",
        "expect: {outcome: player}",
        "expect: {log: nonsense}",
        "expect: {not_log: Lunge}",
        "expect: {board: Ha}",
        "expect: {metrics: {damage: 17}}",
        "expect: {H: {at: [1, 1]}}",
        "expect: {H: {has: stunned}}",
        "expect: {H: {lacks: lunge}}",
        "expect: {H: {next_turn: 0s}}",
        "expect: {H: {hp: {max: 29}}}",
        "expect: {H: {spear: {sp: 0}}}",
        "expect: {H: {mace: {sp: 1}}}",
        "expect: {H: {state: {grip: 2}}}",
        "expect: {H: {params: {team: enemy}}}",
        "expect: {H: {in_combat: {timers: {expire: 9s}}}}",
        "{H: wait, refused: true}",
        "{H: special east, refused: nonsense}",
    ];
    let documents = wrong.map(|step| duel_with(&format!("  - H: move east\n  - {step}\n"))).join("---\n");
    let report = Folder::new(&[("tests/wrong.yaml", &documents)]).pell(&["test", "--json"]).json();
    assert_eq!((&report["passed"], &report["failed"]), (&json!(0), &json!(wrong.len())));
    assert!(
        report["scenarios"].as_array().unwrap().iter().all(|it| it["board"].is_string()),
        "each was played, and so was valid"
    );
}

#[test]
fn a_wrong_call_exits_with_2_and_broken_content_with_1() {
    let folder = Folder::new(&[("bad.yaml", &DUEL.replace("spear", "speer"))]);
    for call in [
        &["fly"][..],
        &["run"],
        &["run", "arna"],
        &["play", "arna"],
        &["test"],
        &["check", "--root", "nowhere"],
        &["check", "--seed", "-1"],
    ] {
        assert_eq!(folder.pell(call).status, 2, "{call:?}");
    }
    assert_holds(&folder.pell(&["run", "arna"]).stderr, "did you mean `arena`?");
    let output = folder.pell(&["run", "bad.yaml", "--json"]);
    assert_eq!((output.status, &output.json()["problems"][0]["line"]), (1, &json!(9)));
}

#[test]
fn test_watch_runs_again_on_each_save() {
    let folder = Folder::with_weapons();
    folder.write("tests/duel.yaml", &duel_with("  - H: move east\n  - expect: {a: {hp: 982}}\n"));
    let mut watch = Command::new(assert_cmd::cargo::cargo_bin!("pell"));
    let mut child = watch
        .current_dir(folder.root())
        .args(["test", "--watch"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let ((sender, lines), stdout) = (mpsc::channel(), BufReader::new(child.stdout.take().unwrap()));
    std::thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let reports = |wanted: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(30)).ok()).any(|line| line == wanted)
    };

    let mut seen = vec![reports("1 passed, 0 failed")];
    folder.replace(SPEAR, "damage: 1d6", "damage: 1d7");
    seen.push(reports("0 passed, 1 failed"));
    folder.replace("tests/duel.yaml", "982", "979");
    seen.push(reports("1 passed, 0 failed"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(seen, [true; 3]);
}
