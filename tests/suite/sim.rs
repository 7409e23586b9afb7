use serde_json::json;

use crate::support::{Folder, assert_holds};

/// The hero strikes first with 1d4 at a foe of 3 health, which kills with its own first blow: the hero wins half.
const COIN_TOSS: &str = "\
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, brain: chaser, stats: {max_hp: 1}, unarmed: {is: fists, damage: 1d4}}
  a: {is: dummy, brain: chaser, stats: {max_hp: 3}}
";

#[test]
fn rates_match_the_arithmetic_and_are_the_same_on_any_thread_count() {
    let folder = Folder::new(&[("toss.yaml", COIN_TOSS)]);
    let sim = |threads| folder.pell(&["sim", "toss.yaml", "-n", "400", "--threads", threads, "--json"]).json();
    let results = sim("1");
    assert_eq!(results, sim("3"));

    let wins = results["outcomes"]["player"]["count"].as_u64().unwrap();
    assert!(wins.abs_diff(200) < 40, "four standard errors");
    assert_eq!((&results["runs"], &results["outcomes"]["enemy"]["count"]), (&json!(400), &json!(400 - wins)));
    assert_eq!(results["actions"], wins + 2 * (400 - wins));
    // Near one half, 400 runs give about 4.9 points to either side.
    let [low, high] = [0, 1].map(|end| results["outcomes"]["player"]["ci95"][end].as_f64().unwrap());
    assert!((high - low - 0.0975).abs() < 0.002 && low < wins as f64 / 400.0 && high > wins as f64 / 400.0);
}

#[test]
fn a_fight_that_never_ends_is_a_stalemate_at_the_limit() {
    let folder = Folder::new(&[("walled.yaml", &COIN_TOSS.replace("Ha", "H#a"))]);
    let results = folder.pell(&["sim", "walled.yaml", "-n", "10", "--limit", "4.5s", "--json"]).json();
    assert_eq!((&results["outcomes"]["stalemate"]["rate"], &results["ticks"]), (&json!(1.0), &json!(null)));
    assert_eq!(results["actions"], 10 * 2 * 5, "both wait at 0, 1, 2, 3 and 4 seconds");
    // Wilson's lower bound for n of n is n / (n + 1.96²).
    assert!((results["outcomes"]["stalemate"]["ci95"][0].as_f64().unwrap() - 10.0 / 13.8415).abs() < 1e-4);
}

#[test]
fn a_script_error_is_counted_with_a_seed_that_reproduces_it() {
    let folder = Folder::new(&[
        ("toss.yaml", &format!("packs: [mine]\n{COIN_TOSS}")),
        ("content/mine/a.yaml", "rule: {jinx: {every: actor, script: jinx.lua}}"),
        ("scripts/mine/jinx.lua", "return { on_kill = function(self) assert(self.owner.label == 'H', 'jinxed') end }"),
    ]);
    let output = folder.pell(&["sim", "toss.yaml", "-n", "40", "--json"]);
    let results = output.json();
    assert_eq!((output.status, &results["outcomes"]["enemy"]), (1, &json!(null)));
    let count = |outcome: &str| results["outcomes"][outcome]["count"].as_u64().unwrap();
    assert_eq!(count("player") + count("error"), 40);
    assert_eq!(results["metrics"]["damage"], json!({"mean": 3.0, "ci95": [3.0, 3.0]}));
    assert_holds(
        &folder.pell(&["run", "toss.yaml", "--seed", &results["failure"]["seed"].to_string()]).stderr,
        "jinxed",
    );
}
