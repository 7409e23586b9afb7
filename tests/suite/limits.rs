//! A stat that is written beyond its limit is an error, wherever it is written.

use crate::support::{Folder, assert_holds};

/// A goblin has 16 health.
fn run(goblin: &str, rest: &str, pack: &str, flags: &[&str]) -> crate::support::Output {
    let fight = format!("ruleset: weapons\npacks: [mine]\nmap: H.g\nactors:\n  H: fighter\n  g: {goblin}\n{rest}");
    let pack = format!("pack: {{mine: {{requires: [weapons]}}}}\n{pack}");
    let folder = Folder::new(&[("fight.yaml", &fight), ("content/mine/pack.yaml", &pack)]);
    folder.pell(&[flags, &["fight.yaml"]].concat())
}

#[test]
fn health_above_the_maximum_names_the_cap_and_its_own_line() {
    let giant = "actor: {giant: {extends: goblin, stats: {hp: 400}}}";
    for (goblin, rest, pack, flags, place) in [
        ("{is: goblin, stats: {hp: 400}}", "", "", &["run"][..], "fight.yaml:6"),
        ("{is: goblin, stats: {hp: 400}}", "", "", &["sim"], "fight.yaml:6"),
        ("goblin", "with: {g.hp: 400}", "", &["run"], "fight.yaml:7"),
        ("goblin", "", "", &["run", "--set", "goblin.hp=400"], "(setting)"),
        ("goblin", "", "", &["sim", "--vary", "g.hp=10,400"], "(setting)"),
        ("goblin", "steps: [set: {g: {hp: 400}}]", "", &["run"], "fight.yaml:7"),
        ("goblin", "steps: [spawn: {b: {is: goblin, at: [1, 0], stats: {hp: 400}}}]", "", &["run"], "fight.yaml:7"),
        ("giant", "", giant, &["run"], "pack.yaml:2"),
        ("goblin", "steps: [lua: pell.spawn('giant')]", giant, &["run"], "pack.yaml:2"),
    ] {
        let output = run(goblin, rest, pack, flags);
        assert_ne!(output.status, 0, "{goblin} {rest} {flags:?}");
        for part in ["`hp` cannot be 400", "`max_hp` keeps it at most 16", place] {
            assert_holds(&output.stderr, part);
        }
    }
}

#[test]
fn a_value_that_can_take_effect_is_taken() {
    let pack = "actor: {hurt: {extends: goblin, stats: {hp: 10}}}\nability: {hardy: {modifiers: {max_hp: 4}}}";
    for (goblin, steps, health) in [
        ("{is: goblin, stats: {hp: 16}}", "", 16),
        ("{is: goblin, stats: {hp: 400, max_hp: 400}}", "", 400),
        ("{is: goblin, abilities: [hardy], stats: {hp: 20}}", "", 20),
        ("{is: hurt, stats: {max_hp: 5}}", "", 5),
        ("goblin", "set: {g: {hp: 400, max_hp: 400}}, ", 400),
        ("goblin", "lua: 'g:set_stat(\"hp\", 400)', ", 16),
    ] {
        let output = run(goblin, &format!("steps: [{steps}expect: {{g: {{hp: {health}}}}}]"), pack, &["test"]);
        assert_eq!(output.status, 0, "{goblin} {steps}: {}", output.stderr);
    }
}

#[test]
fn another_stat_may_pass_its_limit_only_to_show_that_limit() {
    let soft = "{is: goblin, stats: {armor: -2}}";
    assert_holds(&run(soft, "", "", &["run"]).stderr, "`armor` cannot be -2");
    assert_eq!(run(soft, "steps: [expect: {g: {armor: 0}}]", "", &["test"]).status, 0);

    let crossing = run("goblin", "", "", &["sim", "-n", "1", "--vary", "g.armor=-1,2"]);
    assert_holds(&crossing.stdout, "At -1, `armor` cannot be -1");
    assert_eq!((crossing.status, run("goblin", "", "", &["sim", "--vary", "g.armor=-2,-1"]).status), (0, 2));
}

#[test]
fn a_pin_of_a_drag_past_the_maximum_still_passes() {
    let pin = "format: 1\nname: Duel, pinned\nsteps: [set: {g: {hp: 19}}, expect: {g: {hp: 16}}]";
    assert_eq!(run("goblin", pin, "", &["test"]).status, 0);
}

#[test]
fn check_finds_it_in_a_definition_that_no_scenario_uses_unless_a_script_may_raise_the_limit() {
    let pack = "pack: {mine: {requires: [weapons]}}\nability: {grown: {script: grown.lua}}\nactor:\n  \
        giant: {extends: goblin, stats: {hp: 400}}\n  troll: {extends: goblin, abilities: [grown], stats: {hp: 20}}";
    let script = "return { created = function(self) self:modify('max_hp', 'add', 4) end }";
    let output = Folder::new(&[("content/mine/pack.yaml", pack), ("scripts/mine/grown.lua", script)]).pell(&["check"]);
    assert_holds(&output.stdout, "1 error,");
    assert_holds(&output.stderr, "pack.yaml:4");
}
