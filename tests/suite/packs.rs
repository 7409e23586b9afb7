//! What the shipped packs promise and a scenario cannot assert: load errors, and generated items in bulk.

use crate::support::{Folder, assert_holds};

/// The exit status and the diagnostics of `check`, with one more file.
fn check_with(requires: &str, yaml: &str) -> (i32, String) {
    let manifest = format!("pack: {{mine: {{requires: [{requires}]}}}}");
    let output = Folder::new(&[("content/mine/pack.yaml", &manifest), ("content/mine/a.yaml", yaml)]).pell(&["check"]);
    (output.status, output.stderr)
}

#[test]
fn a_stun_that_outlasts_its_recharge_is_reported_at_its_line() {
    // Weight 1 recovers in 700 ticks, so 3 SP come back in 2100.
    let weapon = |stun: &str| {
        format!("weapon:\n  sap:\n    damage: 1\n    weight: 1\n    specials: [{{is: stun, duration: {stun}}}]\n")
    };
    let (status, report) = check_with("weapons", &weapon("2100t"));
    assert_eq!(status, 0, "it is a warning");
    assert_holds(&report, "content/mine/a.yaml:5");
    assert_eq!(check_with("weapons", &weapon("2099t")), (0, String::new()));
}

#[test]
fn a_broken_ability_tree_does_not_load() {
    for (requirement, message) in [("swift_strikes", "cycle"), ("finese", "did you mean `finesse`?")] {
        let (status, report) =
            check_with("melee", &format!("talent:\n  melee.finesse:\n    requires: {{all: [{requirement}]}}\n"));
        assert_eq!(status, 1);
        assert_holds(&report, message);
        assert_holds(&report, ".yaml:");
    }
}

#[test]
fn margin_criticals_need_a_hit_policy_that_gives_a_margin() {
    for yaml in ["ruleset: {mine: {crit: margin}}", "ruleset: {melee.melee: {hit: percent}}"] {
        let (status, report) = check_with("core", yaml);
        assert_eq!(status, 1, "{yaml}");
        assert_holds(&report, "margin");
    }
    assert_eq!(check_with("core", "ruleset: {mine: {crit: margin, hit: opposed}}").0, 0);
}

#[test]
fn ten_thousand_generated_items_load_and_a_seed_repeats_them() {
    let folder = Folder::new(&[]);
    let names = |count: &str, seed: &str| -> Vec<String> {
        let items =
            folder.pell(&["loot", "-n", count, "--seed", seed, "--json"]).json()["items"].as_array().unwrap().clone();
        items.iter().map(|item| item["name"].as_str().unwrap().to_string()).collect()
    };
    let all = names("10000", "1");
    assert_eq!(all.len(), 10_000);
    assert_eq!(names("20", "1"), all[..20]);
    assert_ne!(names("20", "2"), all[..20]);
    // 5% are cursed; four standard errors of that in 10,000 are 87.
    assert!(all.iter().filter(|name| name.contains("Cursed")).count().abs_diff(500) < 87);
}
