//! Each kind of mistake is reported at its place, with a way out.

use crate::support::{DUEL, Folder, assert_holds};

const MANIFEST: (&str, &str) = ("content/mine/pack.yaml", "pack: {mine: {requires: [weapons]}}");

/// Each as `file:line:column message`.
fn problems(files: &[(&str, &str)]) -> String {
    let output = Folder::new(&[files, &[MANIFEST]].concat()).pell(&["check", "--json"]);
    let found = output.json()["problems"].as_array().unwrap().clone();
    assert_eq!(output.status, i32::from(found.iter().any(|it| it["severity"] == "error")));
    let line = |it: &serde_json::Value| {
        let name = it["file"].as_str().unwrap().rsplit('/').next().unwrap().to_string();
        format!("{name}:{}:{} {}\n", it["line"], it["column"], it["message"].as_str().unwrap())
    };
    found.iter().map(line).collect()
}

#[track_caller]
fn assert_reports(files: &[(&str, &str)], expected: &[&str]) {
    let found = problems(files);
    expected.iter().for_each(|part| assert_holds(&found, part));
    assert_eq!(found.lines().count(), expected.len(), "{found}");
}

#[test]
fn all_problems_come_in_one_pass() {
    let yaml = "\
weapon:
  pole:
    damage: 2x6
    wieght: 3
    weight: -1
    reach: far
    movesets: [lnuge]
ability:
  hex:
    script: hx.lua
    cooldown: 3
    modifiers: {strenght: 1}
    description: Lasts {cooldwn}.
wepon:
  stick: {}
";
    assert_reports(
        &[
            ("content/mine/a.yaml", yaml),
            ("content/mine/b.yaml", "actor:\n  x: [1, 2\n"),
            ("scripts/mine/hex.lua", "return {\n  x = = 1\n}"),
        ],
        &[
            "a.yaml:3:13 expected dice such as `2d6`, `1d8+1`, `2d20kh1` or `1d8+strength`, found `2x6`",
            "a.yaml:4:5 unknown field `wieght`; did you mean `weight`?",
            "a.yaml:5:13 `weight` cannot be -1; make it at least 0",
            "a.yaml:6:12 expected a whole number, found `far`",
            "a.yaml:7:16 unknown moveset `lnuge`; did you mean `lunge`?",
            "a.yaml:10:13 missing script `hx.lua`; did you mean `hex.lua`?",
            "a.yaml:11:15 `3` needs a unit; write `3s` for seconds or `3t` for ticks",
            "a.yaml:12:17 unknown stat `strenght`; did you mean `strength`?",
            "a.yaml:13:18 unknown field `cooldwn`; did you mean `cooldown`?",
            "a.yaml:14:1 unknown kind `wepon`; did you mean `weapon`?",
            "b.yaml:2:1 invalid YAML",
            "hex.lua:2:5 invalid Lua",
        ],
    );
}

#[test]
fn names_from_a_file_that_does_not_parse_are_not_reported_as_unknown() {
    let broken = "stat: {luck: {}}\nevent: {wink: {}}\nstatus: {dizzy: {}}\nkind: {charm: {}}\nactor: [";
    let user = "\
stat: {fate: {base: 2 * luck}}
charm: {ring: {}}
status: {reeling: {extends: dizzy, script: reel.lua}}
actor: {imp: {stats: {luck: 1, pluck: 1}}}
";
    let script = "return { on_any_wink = function(self) self.owner:attach('dizzy') end }";
    assert_reports(
        &[("content/mine/a.yaml", broken), ("content/mine/b.yaml", user), ("scripts/mine/reel.lua", script)],
        &["invalid YAML", "b.yaml:4:32 unknown stat `pluck`"],
    );
}

#[test]
fn a_problem_shows_its_source_line() {
    let output = Folder::new(&[MANIFEST, ("content/mine/a.yaml", "actor:\n  imp:\n    taem: red\n")]).pell(&["check"]);
    for part in ["content/mine/a.yaml:3:5", "3 |     taem: red", "^^^^", "help: did you mean `team`?"] {
        assert_holds(&output.stderr, part);
    }
}

#[test]
fn misspelt_names_in_a_script_are_found_without_running_it() {
    let script = "\
return {
  on_strkie = function(self)
    self.owner:stat(\"dexterty\")
    pell.emit(\"damagd\")
    self.owner:attach(\"stuned\")
    return self.params.bonsu -- not self.params.this, nor pell.emit(\"that\")
  end,
}";
    assert_reports(
        &[
            ("content/mine/a.yaml", "ability: {hex: {script: hex.lua, params: {bonus: 1}}}"),
            ("scripts/mine/hex.lua", script),
        ],
        &[
            "hex.lua:2:3 unknown event handler `on_strkie`; did you mean `on_strike`?",
            "hex.lua:3:22 unknown stat `dexterty`; did you mean `dexterity`?",
            "hex.lua:4:16 unknown event `damagd`; did you mean `damaged`?",
            "hex.lua:5:24 unknown definition `stuned`; did you mean `stunned`?",
            "hex.lua:6:24 unknown parameter `bonsu` of `hex`; did you mean `bonus`?",
        ],
    );
}

#[test]
fn every_kind_of_cycle_is_an_error() {
    let yaml = "\
stat:
  hen: {base: egg + 1}
  egg: {base: hen}
ability:
  ping: {extends: pong}
  pong: {extends: ping}
  feedback: {modifiers: {armor: armor * 2}}
rule:
  nest: {every: rule}
";
    assert_reports(
        &[("content/mine/a.yaml", yaml), ("scripts/mine/loop.lua", "return require('mine.loop')")],
        &[
            "a.yaml:2:3 stats depend on each other in a cycle: hen -> egg -> hen",
            "a.yaml:5:19 `extends` goes round in a cycle",
            "a.yaml:7:33 stats depend on each other in a cycle: armor -> armor",
            "a.yaml:9:3 definitions attach each other in a cycle",
            "loop.lua:1:1 scripts require each other in a cycle",
        ],
    );
}

#[test]
fn stats_that_would_take_for_ever_to_work_out_are_refused() {
    let doubling =
        (1..=20).fold("stat:\n  s0:\n".to_string(), |yaml, n| format!("{yaml}  s{n}: {{base: s{0} + s{0}}}\n", n - 1));
    assert_reports(&[("content/mine/a.yaml", &doubling)], &["a web of over 100000 paths"]);
}

#[test]
fn duplicates_are_errors() {
    assert_reports(
        &[
            ("content/mine/a.yaml", "actor:\n  imp:\n    team: a\n    team: b\n"),
            ("content/mine/b.yaml", "actor:\n  imp: {}\n"),
        ],
        &["a.yaml:4:5 `team` is given twice", "b.yaml:2:3 the actor `imp` is already defined at content/mine/a.yaml:2"],
    );
}

#[test]
fn an_inherited_mistake_is_reported_once_where_it_was_written() {
    let yaml = "actor:\n  imp: {size: tiyn}\n  red_imp: {extends: imp}\n  blue_imp: {extends: imp}\n";
    assert_reports(&[("content/mine/a.yaml", yaml)], &["a.yaml:2:15 unknown value `tiyn`; did you mean `tiny`?"]);
}

#[test]
fn a_bare_name_that_two_of_a_projects_packs_have_lists_both() {
    let (spear, scenario) = ("weapon: {spear: {damage: 1}}", DUEL.replace("dice: max", "packs: [mine, ours]"));
    let with = |second: &'static str| {
        let manifest = ("content/ours/pack.yaml", "pack: {ours: {requires: [core]}}");
        [
            manifest,
            ("content/mine/a.yaml", spear),
            ("content/ours/a.yaml", second),
            ("content/other/scenarios/duel.yaml", &*scenario),
        ]
    };
    assert_reports(
        &with(spear),
        &["duel.yaml:9:28 `spear` is ambiguous; write one of `mine.weapon.spear`, `ours.weapon.spear`"],
    );
    assert_reports(&with("weapon: {pole: {damage: 1}}"), &[]);
}

#[test]
fn a_scenario_is_checked_down_to_its_steps() {
    let steps = "steps:\n  - H: mvoe east\n  - H: move est\n  - Q: wait\n  - expect: {a: {hpp: 1, lacks: stuned}}\n";
    assert_reports(
        &[("content/mine/scenarios/duel.yaml", &(DUEL.replace(".H.a...", ".H.a.z.") + steps))],
        &[
            "duel.yaml:6:8 nothing is called `z`",
            "duel.yaml:12:8 unknown action `mvoe`; did you mean `move`?",
            "duel.yaml:13:8 unknown direction `est`; did you mean `east`?",
            "duel.yaml:14:5 unknown actor or step `Q`",
            "duel.yaml:15:18 unknown stat `hpp`; did you mean `hp`?",
            "duel.yaml:15:33 unknown definition or tag `stuned`; did you mean `stunned`?",
        ],
    );
}

#[test]
fn ambiguous_forms_name_their_fix() {
    for (yaml, expected) in [
        ("actor:\n\timp: {}\n", "indent with spaces, not tabs"),
        ("```yaml\nactor: {}\n```\n", "remove the ``` lines"),
        ("item:\n  rock:\n    name:\u{a0}Rock\n    weight: 1\n", "no-break space"),
        ("item:\n  rock:\n    weight: 1,5\n", "write decimals with a point"),
        ("item:\n  rock:\n    weight: .nan\n", "expected a finite number"),
        ("actor:\n  imp:\n    max_hp: 3\n", "write it under `stats`"),
        ("ability:\n  hex:\n    params: {wait: 2scs}\n", "unknown unit `scs`"),
        ("ability:\n  hex:\n    modifiers: {max_hp: 50%}\n", "write `{percent: 50%}`"),
        (&"[".repeat(100_000), "brackets nest over"),
    ] {
        assert_reports(&[("content/mine/a.yaml", yaml)], &[expected]);
    }
}

#[test]
fn ordinary_files_and_litter_are_no_problem() {
    assert_reports(
        &[
            (
                "content/mine/a.yml",
                "\u{feff}---\r\nactor:\r\n  imp: &imp {team: red}  \r\n  ïmp:\r\n    <<: *imp\r\n...\r\n",
            ),
            ("content/mine/empty.yaml", "# nothing yet"),
            ("content/mine/.a.yml.swp", "\0{"),
            ("content/mine/a.yml~", "{"),
            ("scripts/mine/.#hex.lua", "("),
            ("scripts/mine/hex.lua", "\u{feff}return {}\r\n"),
        ],
        &[],
    );
}

#[test]
fn a_pack_that_forgets_to_require_another_is_told_which() {
    assert_reports(
        &[("content/new/a.yaml", "ability: {hex: }")],
        &["write `pack: {new: {requires: [core]}}` in content/new/pack.yaml"],
    );
}

#[test]
fn a_misspelt_hook_is_a_warning() {
    let files = [
        ("content/mine/a.yaml", "ability: {hex: {script: hex.lua}}"),
        ("scripts/mine/hex.lua", "return { create = print }"),
    ];
    assert_reports(&files, &["hex.lua:1:10 nothing calls `create`; did you mean `created`?"]);
}

#[test]
fn the_linter_reads_code_and_not_strings_or_a_scripts_own_methods() {
    let script = r#"local bus = {}
function bus:emit(name) end
return {
  on_damaged = function(self, hurt)
    pell.log("try self.params.nothing, or x:stat('nothing')")
    pell.log([[pell.spawn("nobody")]])
    bus:emit("changed")
    hurt:emit("dide")
    pell.log("it has " .. self.params.nothing)
  end,
}"#;
    assert_reports(
        &[("content/mine/a.yaml", "ability: {hex: {script: hex.lua}}"), ("scripts/mine/hex.lua", script)],
        &["hex.lua:8:16 unknown event `dide`", "hex.lua:9:39 unknown parameter `nothing`"],
    );
}

#[test]
fn a_mark_that_starts_a_block_is_not_taken_for_empty_text() {
    let yaml = "terrain:\n  stairs:\n    description: >\n    look:\n      glyph: >\n  pole:\n    symbol: |\n  \
        gap: {look: {glyph: ''}}\n  door: {look: {glyph: '>'}}";
    assert_reports(
        &[("content/mine/a.yaml", yaml)],
        &["a.yaml:5:14 `>` starts a block", "a.yaml:7:13 `|` starts a block"],
    );
}
