//! A form that could mean two things is refused at its line, with the cause and the fix.

use std::fs;

use crate::support::{actor, assert_holds};
use crate::yard::{FIGHT, PACK, SCRIPT, THINGS, complaint, edited, fight, yard};

/// Each case is the clean text, what stands in its place, and the start and the end of one problem.
#[track_caller]
fn assert_refused(path: &str, cases: &[(&str, &str, &str, &str)]) {
    for (old, new, cause, fix) in cases {
        let found = complaint(&edited(path, old, new));
        let is_it = |line: &str| line.contains(cause) && line.contains(fix);
        assert!(found.lines().any(is_it), "for `{new}`, no `{cause}` with `{fix}` in:\n{found}");
    }
}

#[test]
fn numbers() {
    const POINT: &str = "write decimals with a point, as in 1.5, and thousands with no mark";
    assert_refused(
        THINGS,
        &[
            ("1.5", "1,5", "things.yaml:12 expected a number, found `1,5`", POINT),
            ("1.5", "1 500", "things.yaml:12 expected a number", POINT),
            ("reach: 3", "reach: 1,5", "things.yaml:18 expected a number", POINT),
            ("reach: 3", "reach: 12 000", "things.yaml:18 expected a number", POINT),
            ("reach: 3", "reach: 12'000", "things.yaml:18 expected a number", POINT),
            ("reach: 3", "reach: ３", "things.yaml:18 expected a number", "`３`"),
            ("delay: 2s", "delay: 1,5 s", "things.yaml:21 expected a number", POINT),
            ("{might: 3}", "{might: 1,5}", "things.yaml:27 the comma before `5` splits a number", POINT),
            ("{fire: 50%}", "{fire: 0,5}", "things.yaml:16 the comma before `5` splits a number", POINT),
            ("pace: 0.5s", "pace: 2", "things.yaml:10 `2` needs a unit", "`2s` for seconds or `2t` for ticks"),
            ("25%", "25", "things.yaml:11 `25` needs a unit", "write `25%`"),
            ("2d6+1", "2d6 1d4", "things.yaml:9 expected dice", "such as `2d6`, `1d8+1`"),
            ("2d6+1", "2d6kh3", "things.yaml:9 `2d6kh3` cannot be rolled", "as in `2d20kh1`"),
            ("2d6+1", "2d6+mihgt", "things.yaml:9 unknown stat `mihgt`", "did you mean `might`"),
            ("bold: true", "bold: 1", "things.yaml:14 expected", "`true` or `false`"),
            ("Déjà vu", "1.10", "things.yaml:15 this text reads as a number", "put quotes around it"),
        ],
    );
    assert_refused(PACK, &[("2 + vigour * 1%", "'2 + vigour * 0,5'", "pack.yaml:24 unexpected `,`", POINT)]);
}

#[test]
fn a_number_that_is_not_finite_is_refused_where_it_arises() {
    const FINITE: &str = "finite number";
    assert_refused(
        THINGS,
        &[
            ("1.5", ".inf", "things.yaml:12", FINITE),
            ("1.5", ".NaN", "things.yaml:12", FINITE),
            ("1.5", "1e999", "things.yaml:12", FINITE),
            ("reach: 3", "reach: -.inf", "things.yaml:18", FINITE),
            ("delay: 2s", "delay: 1e308h", "things.yaml:21", FINITE),
            ("{might: 3}", "{might: 1 / 0}", "things.yaml:27", FINITE),
            ("{might: 3}", "{might: sqrt(-1)}", "things.yaml:27", FINITE),
            ("{might: 3}", "{might: [1e308, 1e308]}", "the stat `might` (content/yard/pack.yaml:24)", FINITE),
        ],
    );
    for formula in ["1 / (vigour - 500)", "'min(1 / (vigour - 500), 9)'", "sqrt(vigour - 501) > 1", "9 ^ vigour"] {
        assert_refused(PACK, &[("2 + vigour * 1%", formula, "the stat `might` (content/yard/pack.yaml:24)", FINITE)]);
    }
    assert_refused(
        PACK,
        &[("2 + vigour * 1%", "2, max: 0 / (vigour - 500)", "the stat at content/yard/pack.yaml:24", FINITE)],
    );
    for line in ["self.state.odd = 0 / 0", "self:set_stat('might', 1 / 0)", "self:delay(-1 / 0)"] {
        assert_refused(SCRIPT, &[("self:delay(0)", line, "hitter.lua:12", "not finite")]);
    }
}

#[test]
fn a_test_can_guard_a_division() {
    let session = fight(&edited(PACK, "2 + vigour * 1%", "'if(vigour == 500, 7, 1000 / (vigour - 500))'")).unwrap();
    assert_eq!(session.stat(actor(&session, "H"), "might"), Some(1000.0 / 500.0 + 3.0));
}

#[test]
fn layout() {
    assert_refused(
        THINGS,
        &[
            ("  hitter:", "\thitter:", "things.yaml:2 invalid YAML", "indent with spaces, not tabs"),
            ("      extra", "    \u{a0}\u{a0}extra", "things.yaml:23 this line is indented with no-break", "plain"),
            ("{fire: 50%}", "{fire:50%}", "things.yaml:16 `fire:50%` reads as one word", "space after the colon"),
            ("    count: 12", "    <<: base", "things.yaml:13 `<<` has nothing to merge", "`<<: *base`"),
            ("count: 12", "count: *dozen", "things.yaml:13 invalid YAML", "put `&name` above it"),
            ("Déjà vu", "Again: yes", "things.yaml:15 invalid YAML", "quotes around text that has a colon"),
            ("Déjà vu", "\u{1b}[1mBold", "invalid YAML: control characters", "plain UTF-8 text"),
            ("modifiers: {might: 3}", "params: {cry: Stop, or else}", "things.yaml:27 `or else` has no", "quotes"),
            ("  ring:", "<<<<<<< HEAD\n  ring:\n=======\n  band:\n>>>>>>> new", "invalid YAML", "merge conflict"),
        ],
    );
}

#[test]
fn maps() {
    assert_refused(
        FIGHT,
        &[
            ("#H.a#", "#H.a", "fight.yaml:7 this row has 4 cells and the first has 5", "make them equal"),
            ("#H.a#", "#H a#", "fight.yaml:7 this map has a space in it", "`.` for floor"),
            ("map: |", "map: >", "fight.yaml:5 this map has a space in it", "write `map: |`"),
            ("#H.a#", "#h.a#", "fight.yaml:7 nothing is called `h`", "add it under `actors`"),
        ],
    );
}

#[test]
fn names_in_the_wrong_case() {
    assert_refused(
        THINGS,
        &[
            ("hitter.lua", "Hitter.lua", "things.yaml:7 missing script `Hitter.lua`", "did you mean `hitter.lua`?"),
            ("hitter.lua", "hitter", "things.yaml:7 missing script `hitter`", "did you mean `hitter.lua`?"),
            ("damage: 2d6", "Damage: 2d6", "things.yaml:9 unknown field `Damage`", "did you mean `damage`?"),
        ],
    );
    assert_refused(FIGHT, &[("[ring]", "[RING]", "fight.yaml:10 unknown charm `RING`", "did you mean `ring`?")]);
    assert_refused(
        SCRIPT,
        &[("return {", "require('Yard.Hitter') return {", "hitter.lua:6 unknown module", "`yard.hitter`?")],
    );
}

#[test]
fn a_file_in_a_legacy_encoding() {
    let folder = yard();
    fs::write(folder.path(THINGS), folder.read(THINGS).chars().map(|latin| latin as u8).collect::<Vec<_>>()).unwrap();
    assert_holds(&complaint(&folder), "things.yaml:15 this file is not Unicode text; save it as UTF-8");
}

#[test]
fn utf16_with_no_byte_order_mark() {
    for (path, name) in [(THINGS, "things.yaml"), (SCRIPT, "hitter.lua"), (FIGHT, "fight.yaml")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let folder = yard();
            fs::write(folder.path(path), folder.read(path).encode_utf16().flat_map(order).collect::<Vec<_>>()).unwrap();
            let expected = format!("{name}:1 this file looks like UTF-16 with no byte-order mark; save it as UTF-8");
            assert_holds(&complaint(&folder), &expected);
        }
    }
}
