//! `--set`, and a scenario's `with`.

use proptest::array::uniform12;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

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

/// The parts of a small project that settings can change. The chief extends the grunt.
#[derive(Clone)]
struct Written {
    grunt: [u32; 5],
    chief_strength: Option<u32>,
    chief_damage: Option<u32>,
    chief_weight: Option<u32>,
    hero: [u32; 2],
    hero_damage: Option<u32>,
    hero_has_shield: bool,
}

const UNCHANGED: Written = Written {
    grunt: [16, 0, 1, 3, 2],
    chief_strength: None,
    chief_damage: None,
    chief_weight: None,
    hero: [30, 0],
    hero_damage: None,
    hero_has_shield: false,
};

type Edit = fn(&mut Written, u32);

/// Each setting, where `N` is a number, with the same change made by hand.
const EDITS: [(&str, Edit); 12] = [
    ("grunt.max_hp=N", |it, n| it.grunt[0] = n),
    ("grunt.stats.armor=N", |it, n| it.grunt[1] = n),
    ("mine.grunt.strength=N", |it, n| it.grunt[2] = n),
    ("grunt.equip.0.damage=N", |it, n| it.grunt[3] = n),
    ("grunt.equip.0.weight=N", |it, n| it.grunt[4] = n),
    ("chief.strength=N", |it, n| it.chief_strength = Some(n)),
    ("chief.equip.0.damage=N", |it, n| it.chief_damage = Some(n)),
    ("chief.equip.0.weight=N", |it, n| it.chief_weight = Some(n)),
    ("H={stats: {max_hp: N}}", |it, n| it.hero[0] = n),
    ("H.armor=N", |it, n| it.hero[1] = n),
    ("H.equip.0.damage=N", |it, n| it.hero_damage = Some(n)),
    ("H.equip+=shield", |it, _| it.hero_has_shield = true),
];

impl Written {
    fn folder(&self, with: &str) -> Folder {
        let [health, armor, strength, damage, weight] = self.grunt;
        let club = |damage, weight| format!("equip: [{{is: club, damage: {damage}, weight: {weight}}}]");
        let mut chief = vec!["extends: grunt".to_string()];
        chief.extend(self.chief_strength.map(|it| format!("stats: {{strength: {it}}}")));
        if self.chief_damage.or(self.chief_weight).is_some() {
            chief.push(club(self.chief_damage.unwrap_or(damage), self.chief_weight.unwrap_or(weight)));
        }
        let pack = format!(
            "pack: {{mine: {{requires: [weapons]}}}}\nactor:\n  \
             grunt: {{stats: {{max_hp: {health}, armor: {armor}, strength: {strength}}}, {}}}\n  chief: {{{}}}",
            club(damage, weight),
            chief.join(", ")
        );
        let spear = self.hero_damage.map_or("spear".into(), |it| format!("{{is: spear, damage: {it}}}"));
        let ([health, armor], shield) = (self.hero, if self.hero_has_shield { ", shield" } else { "" });
        let fight = format!(
            "ruleset: weapons\npacks: [mine]\nmap: gHc\nwith: {{{with}}}\nactors:\n  g: grunt\n  c: chief\n  \
             H: {{is: fighter, stats: {{max_hp: {health}, armor: {armor}}}, equip: [{spear}{shield}]}}"
        );
        Folder::new(&[("content/mine/pack.yaml", &pack), ("fight.yaml", &format!("{fight}\n{BLOWS}"))])
    }
}

const BLOWS: &str = "steps: [H: attack g, c: attack H, g: attack H]";

#[test]
fn any_settings_in_any_order_equal_the_same_edits_in_the_files() {
    let config = Config { cases: 24, failure_persistence: None, max_shrink_iters: 30, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]));
    let chosen = subsequence((0..EDITS.len()).collect::<Vec<_>>(), 2..=EDITS.len()).prop_shuffle();
    let result = runner.run(&(chosen, uniform12(1..40u32), 0..EDITS.len()), |(chosen, numbers, in_with)| {
        let setting = |index: &usize| EDITS[*index].0.replace('N', &numbers[*index].to_string());
        let (own, flags) = chosen.split_at(in_with.min(chosen.len()));
        let with: Vec<_> = own.iter().map(|index| setting(index).replacen('=', ": ", 1)).collect();
        let flags: Vec<_> = flags.iter().map(|index| format!("--set={}", setting(index))).collect();
        let run = ["run", "fight.yaml", "--json"];
        let set = UNCHANGED
            .folder(&with.join(", "))
            .pell(&run.into_iter().chain(flags.iter().map(|it| &**it)).collect::<Vec<_>>());

        let mut edited = UNCHANGED;
        chosen.iter().for_each(|index| EDITS[*index].1(&mut edited, numbers[*index]));
        let by_hand = edited.folder("").pell(&run);
        prop_assert_eq!((set.status, by_hand.status), (0, 0), "{}{}", set.stderr, by_hand.stderr);
        prop_assert_eq!(set.json(), by_hand.json());
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn of_two_settings_for_one_value_the_last_wins_and_a_part_outlasts_its_whole() {
    for (settings, damage) in [
        (["H.strength=2", "H.stats={strength: 4}"], (6.0 + 4.0) * 3.0),
        (["H.stats={strength: 4}", "H.strength=2"], (6.0 + 2.0) * 3.0),
        (["H.strength=2", "H.stats={armor: 1}"], (6.0 + 2.0) * 3.0),
        (["H={stats: {strength: 2}}", "H={grip: 1}"], (6.0 + 2.0) * 3.0),
        (["H.equip.0.damage=1d10", "H.equip=[spear]"], 30.0),
        (["lunge.multiplier=2", "weapons.lunge.params.multiplier=5"], 30.0),
    ] {
        assert_eq!(after_a_lunge("", &settings), 1000.0 - damage, "{settings:?}");
    }
}
