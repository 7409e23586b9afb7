//! `--set`, and a scenario's `with`.

use crate::support::{DUEL, Folder, assert_holds};

/// What a lunge leaves of the dummy's 1000 health. Unchanged, it deals 6 × 3.
fn after_a_lunge(with: &str, settings: &[&str]) -> f64 {
    let folder = Folder::new(&[("duel.yaml", &format!("{DUEL}with: {{{with}}}\nsteps: [H: move east]"))]);
    let flags = settings.iter().flat_map(|setting| ["--set", setting]);
    let output = folder.pell(&["run", "duel.yaml", "--json"].into_iter().chain(flags).collect::<Vec<_>>());
    output.json()["actors"]["a"]["stats"]["hp"].as_f64().unwrap_or_else(|| panic!("{}", output.stderr))
}

#[test]
fn each_form_of_target_changes_what_it_names() {
    for (setting, damage) in [
        ("a.name=Post", 18.0),
        ("H.strength=2", (6.0 + 2.0) * 3.0),
        ("H.stats.strength=2", (6.0 + 2.0) * 3.0),
        ("H={stats: {strength: 2}}", (6.0 + 2.0) * 3.0),
        ("fighter.strength=2", (6.0 + 2.0) * 3.0),
        ("H.strength+a.armor=2", (6.0 + 2.0) * 3.0 - 2.0),
        ("stat.armor.base=5", 18.0 - 5.0),
        ("H.equip.0.damage=1d10", 30.0),
        ("spear.damage=2d4", 24.0),
        ("weapons.lunge.params.multiplier=5", 30.0),
        ("lunge.multiplier=5", 30.0),
        ("dice=min", 3.0),
    ] {
        assert_eq!(after_a_lunge("", &[setting]), 1000.0 - damage, "{setting}");
    }
}

#[test]
fn a_flag_lies_over_the_scenarios_own_settings() {
    assert_eq!(after_a_lunge("lunge.multiplier: 2, spear.damage: 1d10", &[]), 1000.0 - 20.0);
    assert_eq!(after_a_lunge("lunge.multiplier: 2, spear.damage: 1d10", &["lunge.multiplier=4"]), 1000.0 - 40.0);
}

#[test]
fn a_scenarios_settings_reach_no_other_scenario_and_a_slip_has_its_line() {
    let test = |with, health| format!("{DUEL}{with}steps: [H: move east, expect: {{a: {{hp: {health}}}}}]\n");
    let folder =
        Folder::new(&[("tests/a.yaml", &[test("with: {lunge.multiplier: 2}\n", 988), test("", 982)].join("---\n"))]);
    assert_holds(&folder.pell(&["test"]).stdout, "2 passed, 0 failed");

    folder.write("tests/a.yaml", &test("with: {lunge.multiplyer: 2}\n", 988));
    let output = folder.pell(&["test"]);
    assert_holds(&output.stderr, "did you mean `multiplier`");
    assert_holds(&output.stderr, "a.yaml:11");
}
