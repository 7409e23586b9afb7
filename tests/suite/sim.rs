use serde_json::json;

use crate::support::{Folder, assert_holds};

/// The hero strikes first with 1d4 at a foe of 3 health, which kills with its own first blow: the hero wins half.
pub const COIN_TOSS: &str = "\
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
    assert_eq!((&results["outcomes"]["stalemate"]["rate"], &results["duration"]), (&json!(1.0), &json!(null)));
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
    assert_eq!((output.status, &results["outcomes"]["enemy"]["count"]), (1, &json!(0)));
    let count = |outcome: &str| results["outcomes"][outcome]["count"].as_u64().unwrap();
    assert_eq!(count("player") + count("error"), 40);
    assert_eq!(results["metrics"]["damage"], json!({"mean": 3.0, "ci95": [3.0, 3.0]}));
    assert_holds(
        &folder.pell(&["run", "toss.yaml", "--seed", &results["failure"]["seed"].to_string()]).stderr,
        "jinxed",
    );
}

#[test]
fn damage_is_reported_by_side_and_source_with_its_rate_and_the_time_to_kill() {
    // A lunge for 18 at tick 0 and then bumps for 6, each 1.6 s after the last: the third blow makes 30.
    let scenario = "ruleset: weapons\ndice: max\nmap: H.a\nplayer: H\n\
        actors: {H: {is: fighter, equip: [spear], abilities: [riposte]}, a: dummy}";
    let folder = Folder::new(&[("lunge.yaml", scenario)]);
    let results = folder.pell(&["sim", "lunge.yaml", "-n", "3", "--json"]).json();
    let mean = |metric: &str| results["metrics"][metric]["mean"].as_f64().unwrap();
    assert_eq!(results["settings"], json!(["H.brain=tactician"]));
    assert_eq!([mean("damage/player/Lunge"), mean("damage/player/Spear"), mean("damage")], [18.0, 12.0, 30.0]);
    assert_eq!((mean("time_to_kill/player"), mean("damage_per_second/player")), (3200.0, 30.0 / 3.2));
    assert_eq!(results["outcomes"]["enemy"]["count"], 0, "a declared outcome is listed though it never came about");

    let idle: Vec<_> = results["never_fired"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    assert!(idle.contains(&"Fighter: Riposte") && idle.contains(&"Fighter: Fend"), "the dummy never acts: {idle:?}");
    assert!(!idle.contains(&"Fighter: Lunge"));
}

#[test]
fn a_target_error_stops_as_soon_as_it_is_met() {
    let folder = Folder::new(&[("toss.yaml", COIN_TOSS)]);
    let sim = |threads| folder.pell(&["sim", "toss.yaml", "--error", "4%", "--threads", threads, "--json"]).json();
    let results = sim("1");
    assert_eq!(results, sim("2"));
    // Near one half it takes (1.96 × 0.5 / 0.04)² = 600 runs.
    assert!((590..700).contains(&results["runs"].as_u64().unwrap()), "{}", results["runs"]);
    let [low, high] = [0, 1].map(|end| results["outcomes"]["player"]["ci95"][end].as_f64().unwrap());
    assert!(high - low <= 0.08);
}

/// Each fight measures one roll of a billion-sided die, under the metric `face` and as a part named after the roll.
fn study_of_one_die(runs: &str, seed: &str) -> serde_json::Value {
    let script = "return { created = function()
        local face = pell.roll('face', 1, 1000000000)
        pell.measure('face', face, tostring(face))
    end }";
    let folder = Folder::new(&[
        ("fight.yaml", "ruleset: weapons\npacks: [mine]\nmap: H\nactors: {H: fighter}"),
        ("content/mine/a.yaml", "rule: {gauge: {every: actor, script: gauge.lua}}"),
        ("scripts/mine/gauge.lua", script),
    ]);
    folder.pell(&["sim", "fight.yaml", "-n", runs, "--seed", seed, "--limit", "1s", "--json"]).json()["metrics"].clone()
}

fn faces(metrics: &serde_json::Value) -> Vec<f64> {
    metrics.as_object().unwrap().keys().filter_map(|name| name.strip_prefix("face/")?.parse().ok()).collect()
}

#[test]
fn the_interval_of_a_mean_widens_for_few_runs_and_one_run_has_none() {
    assert_eq!(study_of_one_die("1", "1")["face"]["ci95"], json!([null, null]));

    let metrics = study_of_one_die("4", "1");
    let mean = faces(&metrics).iter().sum::<f64>() / 4.0;
    let deviation = (faces(&metrics).iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 3.0).sqrt();
    let reach = metrics["face"]["ci95"][1].as_f64().unwrap() - mean;
    assert!((reach / (deviation / 2.0) - 3.182).abs() < 0.01, "Student's t for three degrees of freedom");
}

#[test]
fn studies_with_neighbouring_seeds_share_no_fight() {
    let mut all: Vec<_> = ["1", "2", "3"].iter().flat_map(|seed| faces(&study_of_one_die("30", seed))).collect();
    all.sort_by(f64::total_cmp);
    all.dedup();
    assert_eq!(all.len(), 90);
}

#[test]
fn a_script_that_keeps_state_in_lua_is_named_and_one_that_keeps_constants_is_not() {
    let sim = |script: &str| {
        let folder = Folder::new(&[
            ("toss.yaml", &format!("packs: [mine]\n{COIN_TOSS}")),
            ("content/mine/a.yaml", "rule: {tally: {every: actor, script: tally.lua}}"),
            ("scripts/mine/tally.lua", script),
        ]);
        folder.pell(&["sim", "toss.yaml", "-n", "20"])
    };
    for (script, name) in [
        ("\nlocal kills = 0\nreturn { on_kill = function() kills = kills + 1 end }", "`kills`"),
        ("\nlocal odd = false\nreturn { on_kill = function() odd = not odd end }", "`odd`"),
        ("\nlocal seen = { by = {} }\nreturn { on_kill = function(self) seen.by[self.id] = true end }", "`seen`"),
        ("local script = {}\nfunction script.on_kill() script.last = pell.now() + 1 end\nreturn script", "`last`"),
    ] {
        let output = sim(script);
        assert_eq!((output.status, &*output.stdout), (1, ""));
        assert_holds(&output.stderr, &format!("{name} changes during a fight"));
        assert_holds(&output.stderr, "scripts/mine/tally.lua:2");
    }
    assert_eq!(sim("local WORDS = { 'a' }\nreturn { on_kill = function() pell.log(WORDS[1]) end }").status, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_results_so_far() {
    let results = interrupted(COIN_TOSS, &["-n", "1000000000"]);
    let counted: u64 = results["outcomes"].as_object().unwrap().values().map(|it| it["count"].as_u64().unwrap()).sum();
    assert_eq!(results["runs"], counted);
}

/// Neither of these would come to an end for hours.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_a_study_in_the_middle_of_a_fight_and_while_it_prepares() {
    let walled = COIN_TOSS.replace("Ha", "H#a");
    for flags in [&["--limit", "1000000h"][..], &["--limit", "1000000h", "--vary", "fighter.armor=1..1000:1"]] {
        assert_eq!(interrupted(&walled, flags)["runs"], 0);
    }
}

#[cfg(target_os = "linux")]
fn interrupted(scenario: &str, flags: &[&str]) -> serde_json::Value {
    Folder::new(&[("fight.yaml", scenario)]).interrupted(&[&["sim", "fight.yaml"], flags].concat())
}
