//! Sweeps, matrices, comparisons, shards and CSV.

use serde_json::{Value, json};

use crate::sim::COIN_TOSS;
use crate::support::{Folder, assert_holds};

/// A blow of the hero's fists deals 2, every 0.6 s, and the dummy never strikes back.
const DRILL: &str = "\
ruleset: weapons
dice: max
map: Ha
actors:
  H: {is: fighter, brain: chaser}
  a: {is: dummy, stats: {max_hp: 12}}
";

fn folder() -> Folder {
    Folder::new(&[("toss.yaml", COIN_TOSS), ("drill.yaml", DRILL)])
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn durations(results: &Value) -> Vec<f64> {
    results["points"].as_array().unwrap().iter().map(|point| point["duration"]["mean"].as_f64().unwrap()).collect()
}

#[test]
fn a_sweep_covers_a_stat_and_a_yaml_value_with_the_last_changing_fastest() {
    let results = folder().pell(&words("sweep drill.yaml a.max_hp=4..12:4 fists.damage=1d2,1d4 -n 2 --json")).json();
    // The first blow is at tick 0, so n blows take (n - 1) × 600.
    assert_eq!(durations(&results), [600.0, 0.0, 1800.0, 600.0, 3000.0, 1200.0]);
    assert_eq!((&results["points"][3]["values"], &results["runs"]), (&json!(["8", "1d4"]), &json!(12)));
}

#[test]
fn a_study_too_large_to_keep_its_points_prepared_gives_what_its_halves_do() {
    let points = |scenarios: &str| {
        let line = format!("sim {scenarios} --vary a.max_hp=1..17 -n 12 --json");
        let results = folder().pell(&words(&line)).json();
        let figures = |point: &Value| (point["outcomes"].clone(), point["duration"]["mean"].as_f64().unwrap());
        results["points"].as_array().unwrap().iter().map(figures).collect::<Vec<_>>()
    };
    assert_eq!(points("drill.yaml toss.yaml"), [points("drill.yaml"), points("toss.yaml")].concat());
}

#[cfg(target_os = "linux")]
#[test]
fn a_sweeps_memory_does_not_grow_with_its_points() {
    use std::io::Read;
    use std::process::{Command, Stdio};

    let folder = folder();
    let peak_kilobytes = |points: usize| -> usize {
        // The long name makes the report overfill its pipe, so that the process is still there to be measured.
        let line = format!("sweep drill.yaml fists.damage=1..{points}:1 -n 1 --threads 1 --json --set");
        let mut pell = Command::new(assert_cmd::cargo::cargo_bin!("pell"));
        pell.args(words(&line)).arg(format!("a.name={}", "a".repeat(4000)));
        let mut child = pell.current_dir(folder.root()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        assert!(child.wait_with_output().unwrap().status.success());
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    };
    // Keeping the content of 50 more points would take over 50 MB.
    let (few, many) = (peak_kilobytes(33), peak_kilobytes(83));
    assert!(many < few + 25_000, "{few} kB grew to {many} kB");
}

#[test]
fn a_range_keeps_its_unit_and_may_run_downward() {
    let results = folder().pell(&words("sweep drill.yaml by_weight.base=1s..0.5s:0.25s -n 1 --json")).json();
    assert_eq!(results["axes"][0]["values"], json!(["1s", "0.75s", "0.5s"]));
    assert_eq!(durations(&results), [5000.0, 3750.0, 2500.0]);
}

#[test]
fn a_range_without_a_step_ends_where_it_says() {
    for (range, values) in [
        ("a.max_hp=1..100", "1 11 21 31 41 51 60 70 80 90 100"),
        ("a.max_hp=26..1", "26 24 21 19 16 14 11 9 6 4 1"),
        ("a.armor=0..0.0002:0.00005", "0 0.00005 0.0001 0.00015 0.0002"),
        ("by_weight.base=1t..3t", "0.001s 0.002s 0.003s"),
    ] {
        let results = folder().pell(&["sweep", "drill.yaml", range, "-n", "1", "--json"]).json();
        assert_eq!(results["axes"][0]["values"], json!(words(values)));
    }
}

#[test]
fn two_axes_on_one_definition_both_count() {
    let folder = folder();
    folder.write("plain.yaml", &DRILL.replace("{is: dummy, stats: {max_hp: 12}}", "dummy"));
    let results = folder.pell(&words("sweep plain.yaml dummy.max_hp=4,8 dummy.armor=0,1 -n 1 --json")).json();
    assert_eq!(durations(&results), [600.0, 1800.0, 1800.0, 4200.0]);
}

#[test]
fn a_matrix_crosses_scenarios_builds_and_foes() {
    let folder = folder();
    folder.write("far.yaml", &DRILL.replace("Ha", "H..a"));
    let line = "sim drill.yaml far.yaml --vary H.unarmed.damage=1d6,1d12 --vary a.armor=0,3 -n 1 --set H.unarmed=fists";
    let results = folder.pell(&words(&format!("{line} --json"))).json();
    // 12 health takes 2, 4, 1 and 2 blows, and the far hero walks two turns first.
    assert_eq!(durations(&results), [600.0, 1800.0, 0.0, 600.0, 2600.0, 3800.0, 2000.0, 2600.0]);
    let table = folder.pell(&words(&format!("{line} --show duration"))).stdout;
    let row = table.lines().find(|row| row.starts_with("far, 1d6")).unwrap();
    assert_eq!(row.split_whitespace().filter(|it| it.ends_with('s')).collect::<Vec<_>>(), ["2.60s", "3.80s", "3.20s"]);
}

#[test]
fn a_wrong_axis_is_a_wrong_call_with_advice() {
    let folder = folder();
    for (axis, advice) in [
        ("fsts.damage=1..3", "did you mean `fists`"),
        ("fists.damge=1..3", "did you mean `damage`"),
        ("H.strenght=1..3", "did you mean the stat `strength`"),
        ("fists.damage=1d4..1d8", "list other values with commas"),
        ("by_weight.base=1..2", "needs a unit"),
        ("by_weight.base=1s..50%", "differ in their units"),
        ("H.strength=1..5:0", "cannot be 0"),
        ("H.strength=0..1e9:1", "take a larger step"),
        ("H.strength", "TARGET=FROM..TO"),
    ] {
        let output = folder.pell(&["sweep", "drill.yaml", axis]);
        assert_eq!(output.status, 2, "{axis}");
        assert_holds(&output.stderr, advice);
    }
}

#[test]
fn paired_seeds_show_no_difference_where_a_change_has_no_bearing() {
    let folder = folder();
    // One more roll on another stream, before every blow.
    folder.write("content/noise/a.yaml", "rule: {noise: {every: actor, script: noise.lua}}");
    folder.write("scripts/noise/noise.lua", "return { on_strike = function() pell.roll('noise', 1, 6) end }");
    let output = folder.pell(&words("compare toss.yaml --overlay noise -n 60 --fail-over 0 --json"));
    assert_eq!(output.status, 0);
    let (results, reach) = (output.json(), output.json()["differences"]["player"]["ci95"][1].as_f64().unwrap());
    assert_eq!((&results["differences"]["player"]["mean"], &results["identical"]), (&json!(0.0), &json!(true)));
    assert!(reach > 3.0 / 60.0, "sixty pairs cannot rule out a change in one pair of twenty");
    assert_holds(&folder.pell(&words("compare toss.yaml --overlay noise -n 5")).stdout, "played identical fights");
    let shorter = folder.pell(&words("compare drill.yaml --set a.max_hp=4 -n 5")).stdout;
    assert!(!shorter.contains("identical") && shorter.contains("same in every run"), "{shorter}");
}

#[test]
fn a_comparison_of_two_folders_gives_each_difference_and_fails_past_a_threshold() {
    let (new, old) = (folder(), folder());
    new.write("content/core/stronger.yaml", "weapon: {core.fists: {damage: 1d4}}");
    let compare = |threshold| {
        let against = old.root().to_str().unwrap();
        new.pell(&["compare", "drill.yaml", "--against", against, "-n", "5", "--json", "--fail-over", threshold])
    };
    let results = compare("1%").json();
    assert_eq!((&results["base"]["duration"]["mean"], &results["duration"]["mean"]), (&json!(3000.0), &json!(1200.0)));
    assert_eq!(results["differences"]["duration"], json!({"mean": -1800.0, "ci95": [-1800.0, -1800.0]}));

    let statuses = ["1%", "duration=2s", "duration=1s", "duration=61%", "duration=59%", "duration=1", "duraton=1s"];
    assert_eq!(statuses.map(|threshold| compare(threshold).status), [0, 0, 1, 0, 1, 2, 2]);
    assert_holds(&compare("duration=1s").stderr, "`duration` changes by -1.80s");
}

#[test]
fn a_change_in_a_rate_is_found_with_its_interval() {
    // Of the four faces that win or lose the toss, one more wins against a foe of 2 health.
    let output = folder().pell(&words("compare toss.yaml --set a.max_hp=2 -n 400 --fail-over 10% --json"));
    let results = output.json();
    let change = |index: usize| results["differences"]["player"]["ci95"][index].as_f64().unwrap();
    assert!(((change(0) + change(1)) / 2.0 - 0.25).abs() < 0.087, "four standard errors");
    // Paired, that is 1.97 × √(0.25 × 0.75 / 400) = 0.043 to either side, and unpaired it would be 0.065.
    assert!((change(1) - change(0)) / 2.0 < 0.05);
    assert_eq!(output.status, 1);
}

#[test]
fn merged_shards_print_exactly_what_one_machine_does() {
    let folder = folder();
    let study = "compare toss.yaml --vary a.max_hp=2,3 --set H.max_hp=2 -n 65";
    for shard in 1..=3 {
        folder.write(&format!("{shard}.json"), &folder.pell(&words(&format!("{study} --shard {shard}/3"))).stdout);
    }
    for format in ["", " --json", " --csv"] {
        let merged = folder.pell(&words(&format!("merge 3.json 1.json 2.json{format}")));
        assert_eq!((merged.status, merged.stdout), (0, folder.pell(&words(&format!("{study}{format}"))).stdout));
    }

    folder.write("other.json", &folder.pell(&words(&format!("{study} --shard 3/3 --seed 9"))).stdout);
    folder.write("cut.json", &folder.read("3.json")[..200]);
    folder.write("later.json", &folder.read("3.json").replacen("\"format\":1", "\"format\":2", 1));
    for (last, complaint) in [
        ("", "shard 3/3 is missing"),
        (" 2.json", "are the same shard"),
        (" other.json", "different studies"),
        (" cut.json", "not a whole shard"),
        (" later.json", "newer Pell"),
    ] {
        let output = folder.pell(&words(&format!("merge 1.json 2.json{last}")));
        assert_eq!((output.status, &*output.stdout), (1, ""));
        assert_holds(&output.stderr, complaint);
    }
}

#[test]
fn names_in_a_csv_stay_text_and_numbers_stay_numbers() {
    let folder = folder();
    let line = "sweep drill.yaml H.name==1+1,007,Mar-3,TRUE,Marshal,Zoë a.armor=-1,0 -n 1 --csv --show duration";
    let csv = folder.pell(&words(line)).stdout;
    let rows: Vec<_> = csv.strip_prefix('\u{feff}').unwrap().lines().collect();
    assert_eq!(rows[..2], ["H.name,a.armor,figure,unit,runs,mean,low,high", "'=1+1,-1,duration,s,1,3,,"]);
    let names: Vec<_> = rows[1..].iter().step_by(2).map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["'=1+1", "'007", "'Mar-3", "'TRUE", "Marshal", "Zoë"]);
}
