//! What `pell run` and `pell test` say of a fight: all of it, and nothing that is not so.

use serde_json::{Value, json};

use crate::support::{DUEL, Folder, REPOSITORY, assert_holds, pell_in};

/// The hero has an action `spell`, and three dummies stand by.
pub fn with_spell(script: &str, rest: &str) -> Folder {
    let fight = "ruleset: weapons\npacks: [mine]\nmap: Haaa\nactors: {H: {is: fighter, abilities: [spell]}, a: dummy}";
    Folder::new(&[
        ("tests/fight.yaml", &format!("{fight}\n{rest}")),
        ("content/mine/a.yaml", "ability: {spell: {script: spell.lua, action: {key: Q}}}"),
        ("scripts/mine/spell.lua", &format!("{PRELUDE}\n{script}\nend }}")),
    ])
}

const PRELUDE: &str = "local damage = require('core.damage')
return { run = function(self)
  local foes = {}
  for _, it in ipairs(pell.entities('dummy')) do foes[#foes + 1] = it end";

/// For each log line about a dummy, how many dice rolls explain it.
fn rolls_shown(script: &str) -> Vec<usize> {
    let output = with_spell(script, "steps: [H: spell]").pell(&["run", "tests/fight.yaml", "--explain", "--json"]);
    let is_roll = |line: &&Value| line["text"].as_str().unwrap().contains(" rolls ");
    let log = output.json()["log"].as_array().unwrap_or_else(|| panic!("{}", output.stderr)).clone();
    let lines = log.iter().filter(|line| line["text"].as_str().unwrap().starts_with("Dummy"));
    lines.map(|line| line["working"].as_array().unwrap().iter().filter(is_roll).count()).collect()
}

#[test]
fn a_roll_for_several_victims_explains_each_of_them_and_no_other() {
    let (roll, each) = ("local amount = 8 + pell.roll('fire', 2, 6)\n", "for index, foe in ipairs(foes) do\n");
    for (script, shown) in [
        (format!("{roll}{each}damage.deal(foe, amount) end"), [1, 1, 1]),
        (format!("{roll}pell.log('Boom.')\n{each}damage.deal(foe, amount - 3 * index) end"), [1, 1, 1]),
        (format!("{roll}{each}pell.roll('save', 1, 20)\ndamage.deal(foe, amount) end"), [2, 2, 2]),
        (format!("{roll}{each}damage.deal(foe, 0 * amount + pell.roll('fire', 1, 6)) end"), [2, 1, 1]),
        (
            format!("{roll}damage.deal(foes[1], amount)\ndamage.deal(foes[2], amount // 2)\ndamage.deal(foes[3], 1)"),
            [1, 1, 0],
        ),
    ] {
        assert_eq!(rolls_shown(&script), shown, "{script}");
    }
}

#[test]
fn a_miss_shows_no_roll_of_the_hit_before_it() {
    let script = "local strikes, fists = require('core.strikes'), self.owner:find('fists')
        for _, foe in ipairs(foes) do strikes.make(self.owner, { target = foe, area = true, weapon = fists }) end";
    let folder =
        with_spell(script, "with: {ruleset.hit: opposed}\nrolls: {hit: [19, 1, 1, 19, 1, 19]}\nsteps: [H: spell]");
    let printed = folder.pell(&["run", "tests/fight.yaml", "--explain"]).stdout;
    assert_eq!(["misses", "hit: 1d20", "damage: 1d2"].map(|it| printed.matches(it).count()), [2, 6, 1], "{printed}");
}

#[test]
fn the_start_of_a_long_log_is_printed_and_checked() {
    // More lines than the trace's 131,072 entries.
    let script = "for _ = 1, 20000 do pell.log('Drip.') end";
    let steps =
        |expectation| format!("steps: [lua: pell.log('First.'), {}expect: {{{expectation}}}]", "H: spell, ".repeat(7));
    let folder = with_spell(script, &steps("not_log: First."));
    assert_holds(&folder.pell(&["test"]).stderr, "expected false, found true");
    let printed = folder.pell(&["run", "tests/fight.yaml"]).stdout;
    assert_eq!((printed.matches("  First.\n").count(), printed.matches("Drip.").count()), (1, 140_000));
}

#[test]
fn text_under_state_is_compared_as_text_and_a_number_as_a_number() {
    for (lua, written, passes) in [
        ("'4200 5200'", "'4200 5200'", true),
        ("'2s'", "'2s'", true),
        ("{'007', 'yes', '1d6'}", "['007', 'yes', '1d6']", true),
        ("'7'", "'007'", false),
        ("2000", "2s", true),
        ("2", "2s", false),
    ] {
        let steps = format!("steps: [H: spell, expect: {{H: {{state: {{note: {written}}}}}}}]");
        let output = with_spell(&format!("self.owner.state.note = {lua}"), &steps).pell(&["test"]);
        assert_eq!(output.status == 0, passes, "{lua} as {written}: {}", output.stderr);
    }
}

#[test]
fn every_failed_scenario_says_why() {
    let folder = with_spell("error('fizzled')", "steps: [H: spell]");
    folder.write("tests/again.yaml", &folder.read("tests/fight.yaml"));
    let report = folder.pell(&["test"]).stderr;
    assert_eq!(report.split("FAILED").filter(|part| part.contains("fizzled")).count(), 2, "{report}");
}

#[test]
fn timers_run_though_nobody_has_a_brain() {
    let fight = DUEL.replace("is: dummy", "is: dummy, statuses: [{is: poisoned, amount: 3}]");
    let run = Folder::new(&[("duel.yaml", &fight)]).pell(&["run", "duel.yaml", "--json"]).json();
    assert_eq!((&run["tick"], &run["actors"]["a"]["stats"]["hp"]), (&json!(5000), &json!(1000 - 5 * 3)));
}

#[test]
fn a_save_is_shown_as_a_scenario_is() {
    let folder = Folder::new(&[("duel.yaml", &format!("{DUEL}steps: [H: move east]"))]);
    let (project, mut session) = (pell::Project::open(folder.root()), folder.start("duel.yaml").unwrap());
    crate::support::give(&mut session, "H", "move east").unwrap();
    session.save(&project.scenario("duel.yaml").unwrap(), folder.path("saves/a.json")).unwrap();
    for flags in [&[][..], &["--json"]] {
        let [saved, played] = ["saves/a.json", "duel.yaml"].map(|file| folder.pell(&[&["run", file], flags].concat()));
        assert_eq!((saved.status, saved.stdout), (0, played.stdout));
    }
    folder.write("cut.json", &folder.read("saves/a.json")[..99]);
    assert_holds(&folder.pell(&["run", "cut.json"]).stderr, "cut short or damaged");

    let fixture = std::path::Path::new(REPOSITORY).join("tests/fixtures/format_1");
    assert_eq!(pell_in(&fixture, &["run", "saves/midway.json", "--json"]).json()["tick"], 1000);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    for arguments in [&["run", "duel.yaml"][..], &["sim", "duel.yaml", "-n", "1", "--shard", "1/1"], &["--help"]] {
        let mut pell = std::process::Command::new(env!("CARGO_BIN_EXE_pell"));
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = pell.current_dir(folder.root()).args(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}");
        assert_holds(&String::from_utf8_lossy(&output.stderr), "cannot write the output");
    }
}

#[test]
fn each_expectation_of_what_is_shown_can_fail() {
    for (expectation, complaint) in [
        ("metrics: {damage/player: 1}", "expected 1, found 0"),
        ("count: {dummy: 2}", "expected 2, found 3"),
        ("count: {dumy: 0}", "did you mean `dummy`"),
        ("terrain: {wall: [[1, 0]]}", "expected wall, found floor"),
        ("overlays: {Fire: [[1, 0]]}", "the overlay `Fire`"),
        ("H: {meters: {Health: 29}}", "expected 29, found 30"),
        ("H: {badges: Spear}", "expected true, found false"),
        ("H: {not_actions: spell}", "expected false, found true"),
        ("H: {not_actions: spel}", "did you mean `spell`"),
    ] {
        assert_holds(&with_spell("", &format!("steps: [expect: {{{expectation}}}]")).pell(&["test"]).stderr, complaint);
    }
}

#[test]
fn a_save_and_a_reload_each_lose_what_a_script_keeps_outside_its_state() {
    for step in ["save", "reload"] {
        let folder = with_spell("", &format!("steps: [H: spell, {step}, H: spell, expect: {{log: Cast 2}}]"));
        let script = "local casts = 0\nreturn { run = function() casts = casts + 1 pell.log('Cast ' .. casts) end }";
        folder.write("scripts/mine/spell.lua", script);
        assert_holds(&folder.pell(&["test"]).stderr, "expected true, found false");
    }
}
