//! `pell solve`, and the number of foes as a setting.

use serde_json::{Value, json};

use crate::sim::COIN_TOSS;
use crate::support::{Folder, Output, assert_holds};

/// With a d10, the hero's one blow kills a foe of `n` health in `11 - n` fights of 10.
fn solve(arguments: &[&str]) -> Output {
    let toss = COIN_TOSS.replace("1d4", "1d10");
    let folder = Folder::new(&[("toss.yaml", &toss)]);
    let output = folder.pell(&[&["solve", "toss.yaml"], arguments].concat());
    assert_eq!(folder.read("toss.yaml"), toss);
    output
}

#[test]
fn it_finds_the_value_that_the_arithmetic_gives() {
    let output = solve(&["a.max_hp=1..10", "--for", "player=60%", "-n", "400", "--json"]);
    let found = output.json();
    assert_eq!((output.status, &found["value"]), (0, &json!(5)));
    let [low, high] = [0, 1].map(|end| found["ci95"][end].as_f64().unwrap());
    assert!(low < 0.62 && 0.58 < high && high - low < 0.11, "{found}");
}

#[test]
fn it_says_so_when_no_value_gives_the_rate() {
    for (range, why) in
        [("a.max_hp=1..3", "higher at every value"), ("a.max_hp=1..21:10", "jumps from 100% at 1 to 0% at 11")]
    {
        let output = solve(&[range, "--for", "player=40%", "-n", "100", "--json"]);
        assert_eq!((output.status, &output.json()["value"]), (1, &Value::Null));
        assert_holds(&output.stderr, why);
    }
}

#[test]
fn a_wrong_call_is_explained() {
    for (range, goal, help) in [
        ("a.max_hp=5", "player=50%", "TARGET=FROM..TO"),
        ("a.max_hp=5..5", "player=50%", "only one value"),
        ("a.max_hp=1..9", "player=150%", "as in player=70%"),
        ("a.max_hp=1..9", "playr=50%", "did you mean `player`?"),
        ("a.max_hq=1..9", "player=50%", "`max_hp`"),
    ] {
        let output = solve(&[range, "--for", goal, "-n", "2"]);
        assert_ne!(output.status, 0);
        assert_holds(&output.stderr, help);
    }
}

/// The hero kills a foe with each blow, and each foe that gets a turn deals 2.
const QUEUE: &str = "\
ruleset: weapons
dice: max
map: |
  ...
  .Hg
  ...
actors:
  H: {is: fighter, brain: chaser, stats: {max_hp: 5}, unarmed: {is: fists, damage: 50}}
  g: {is: dummy, brain: chaser, unarmed: {is: fists, damage: 2}, count: 1}
";

#[test]
fn a_study_varies_the_count_and_reports_each_actors_deaths_and_health() {
    let folder = Folder::new(&[("queue.yaml", QUEUE)]);
    let results = folder.pell(&["sweep", "queue.yaml", "g.count=1,2,8", "-n", "1", "--json"]).json();
    let figures = |point: usize| {
        let metrics = &results["points"][point]["metrics"];
        ["deaths/H", "health_left/H", "deaths/g", "health_left/g"].map(|it| metrics[it]["mean"].as_f64().unwrap())
    };
    assert_eq!([0, 1, 2].map(figures), [[0.0, 5.0, 1.0, 0.0], [0.0, 3.0, 2.0, 0.0], [1.0, 0.0, 1.0, 7.0 * 30.0]]);

    for (count, help) in
        [("9", "the map has room for 8 of `g`"), ("-1", "a whole number from 0"), ("many", "a whole number from 0")]
    {
        assert_holds(&folder.pell(&["run", "queue.yaml", "--set", &format!("g.count={count}")]).stderr, help);
    }
}
