//! An ordinary file gives the same fight as a clean one.

use std::fs;

use crate::support::{DUEL, Folder, SPEAR, actor, give, health};
use crate::yard::{FIGHT, PACK, SCRIPT, THINGS, edited, fight, yard};

#[track_caller]
fn hash(folder: &Folder, form: &str) -> u64 {
    fight(folder).unwrap_or_else(|error| panic!("{form} is refused: {error}")).hash()
}

fn rename(folder: &Folder, from: &str, to: &str) {
    folder.write(to, &folder.read(from));
    fs::remove_file(folder.path(from)).unwrap();
}

#[test]
fn the_clean_files_mean_what_they_say_and_the_hash_sees_a_misreading() {
    let session = fight(&yard()).unwrap();
    let (dice, might) = (2.0 * 6.0 + 1.0, 2.0 + 10.0 + 3.0);
    assert_eq!(session.stat(actor(&session, "a"), "vigour"), Some(500.0 - dice - might));
    assert_eq!(session.next_turn(actor(&session, "H")), Some(500));
    for (path, old, new) in [
        (THINGS, "wary: false", "wary: nope"),
        (THINGS, "25%", "26%"),
        (THINGS, "Déjà", "Deja"),
        (PACK, "10t", "11t"),
        (SCRIPT, "Take\n", "Take \n"),
    ] {
        assert_ne!(hash(&edited(path, old, new), new), session.hash(), "{new}");
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference_to_yaml_or_lua() {
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }
    type Save = fn(&str) -> Vec<u8>;
    let forms: [(&str, Save); 8] = [
        ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE", |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("mixed line ends", |text| text.replacen('\n', "\r\n", 5).into()),
        ("no last newline", |text| text.trim_end().into()),
        ("blank lines around", |text| format!("\n\n{text}\n \n\n").into()),
    ];
    let clean = hash(&yard(), "clean");
    for (form, save) in forms {
        let folder = yard();
        for path in [FIGHT, PACK, THINGS, SCRIPT] {
            fs::write(folder.path(path), save(&folder.read(path))).unwrap();
        }
        assert_eq!(hash(&folder, form), clean, "{form}");
    }
}

#[test]
fn trailing_spaces_make_no_difference_outside_text() {
    let folder = yard();
    for path in [FIGHT, PACK, THINGS, SCRIPT] {
        let is_text = |line: &str| ["Deals", "every {", "[[", "Take"].iter().any(|part| line.contains(part));
        let pad = |line: &str| format!("{line}{}\n", if is_text(line) { "" } else { " \t " });
        folder.write(path, &folder.read(path).lines().map(pad).collect::<String>());
    }
    assert_eq!(hash(&folder, "trailing spaces"), hash(&yard(), "clean"));
}

#[test]
fn each_way_of_writing_a_value_gives_that_value() {
    let forms: &[(&str, &str, &[&str])] = &[
        (THINGS, "2d6+1", &["2D6+1", "2d6 + 1", "\"2d6+1\"", "2 d 6 +1"]),
        (THINGS, "1d8-1", &["d8-1", "D8 - 1", "1d8 \u{2212} 1", "1d8 \u{2013} 1"]),
        (THINGS, "pace: 0.5s", &["pace: 0.5 s", "pace: .5S", "pace: 500ms", "pace: '500 t'", "pace: 0.5\u{a0}turns"]),
        (THINGS, "delay: 2s", &["delay: 2 s", "delay: 2 Seconds", "delay: \"2turns\""]),
        (THINGS, "25%", &["25 %", "\"25%\"", "0.25", "25.0%"]),
        (THINGS, "30%", &["30 %", "'30%'"]),
        (THINGS, "1.5", &["\"1.5\"", "' 1.5 '", "1.50", "+1.5", "15e-1"]),
        (THINGS, "count: 12", &["count: '12'", "count: 12.0", "count: 012", "\"count\": 12", "count:   12 # a dozen"]),
        (THINGS, "reach: 3", &["reach: \"3\"", "reach: 3.0", "reach: 03"]),
        (THINGS, "bold: true", &["bold: yes", "bold: Yes", "bold: TRUE", "bold: on", "bold: 'true'"]),
        (THINGS, "keen: true", &["keen: yes", "keen: YES", "keen: True", "keen: \"true\""]),
        (THINGS, "wary: false", &["wary: no", "wary: No", "wary: FALSE", "wary: 'false'"]),
        (THINGS, "{takes: target}", &["{takes: [target], hold: no}", "\n      takes:\n      - target"]),
        (THINGS, "Déjà", &["De\u{301}ja\u{300}"]),
        (THINGS, "hitter.lua", &["./hitter.lua", ".\\hitter.lua"]),
        (THINGS, "thing:\n", &["---\nthing:\n", "%YAML 1.2\n--- # things\nthing:\n", "---\n---\nthing:\n"]),
        (THINGS, "charm:\n", &["---\ncharm:\n", "...\n---\ncharm:\n"]),
        (THINGS, "    count: 12\n", &["    <<: {count: 12, bold: false}\n", "    <<: [{count: 12}, {count: 1}]\n"]),
        (PACK, "2 + vigour * 1%", &["2+vigour*1 %", "\"2 + vigour / 100\"", "vigour * 0.01 \u{2212} -2"]),
        (PACK, "0.5s + might * 10t", &["0.5 s + might * 10 ticks"]),
        (FIGHT, "seed: 7", &["seed: '7'", "seed: 007"]),
        (FIGHT, "[ring]", &["ring", "[{is: ring}]", "[yard.ring]"]),
        (FIGHT, "map: |", &["map: |-", "map: |+", "map: | # the yard\n"]),
        (FIGHT, "name: Two", &["--- \nformat: 1\nname: Two"]),
        (FIGHT, "500}}\n", &["500}}\n...\n", "500}}\n---\n", "'500'}}\n# The end"]),
        (SCRIPT, "  end,\n}\n", &["\tend;\n};", "  end,\n} -- The end"]),
    ];
    let clean = hash(&yard(), "clean");
    for (path, usual, others) in forms {
        for form in *others {
            assert_eq!(hash(&edited(path, usual, form), form), clean, "{form}");
        }
    }
}

#[test]
fn an_anchor_is_the_same_as_writing_it_out() {
    let folder = edited(FIGHT, "H: {is: hitter,", "H: &hero {is: &same hitter,");
    let spelt = edited(FIGHT, "a: {is: hitter,", "a: {is: hitter, charms: [ring],");
    folder.replace(FIGHT, "a: {is: hitter,", "a: {is: *same,");
    assert_eq!(hash(&folder, "an alias"), hash(&yard(), "clean"));
    folder.replace(FIGHT, "a: {is: *same,", "a: {<<: *hero,");
    assert_eq!(hash(&folder, "a merge key"), hash(&spelt, "spelt out"));
}

#[test]
fn names_of_files_and_folders_make_no_difference() {
    let clean = hash(&yard(), "clean");
    for (things, script) in [
        ("things.yml", "hitter.lua"),
        ("THINGS.YAML", "my scripts/the hitter.lua"),
        ("my things/v1.2 (final).yaml", "épée/Ударник.lua"),
        ("武器/もの.yaml", "हथियार/योद्धा.lua"),
    ] {
        let folder = edited(THINGS, "hitter.lua", script);
        rename(&folder, THINGS, &format!("content/yard/{things}"));
        fs::remove_file(folder.path(SCRIPT)).unwrap();
        folder.write(&format!("scripts/yard/{script}"), &yard().read(SCRIPT));
        assert_eq!(hash(&folder, things), clean, "{things}");
    }
}

#[test]
fn an_accent_matches_however_the_file_system_keeps_it() {
    for (written, on_disk) in [("épée.lua", "e\u{301}pe\u{301}e.lua"), ("e\u{301}pe\u{301}e.lua", "épée.lua")] {
        let folder = edited(THINGS, "hitter.lua", written);
        rename(&folder, SCRIPT, &format!("scripts/yard/{on_disk}"));
        assert_eq!(hash(&folder, on_disk), hash(&yard(), "clean"));
    }
}

#[test]
fn ids_labels_and_packs_may_be_in_any_script() {
    for (id, label) in
        [("épée_légère", "É"), ("ударник", "Ж"), ("戦士", "武"), ("محارب", "م"), ("योद्धा", "य"), ("นักสู้", "น")]
    {
        let folder = edited(THINGS, "  hitter:", &format!("  {id}:"));
        folder.write(FIGHT, &folder.read(FIGHT).replace("is: hitter", &format!("is: {id}")).replace('H', label));
        folder.replace(PACK, "pack:\n  yard:", &format!("pack:\n  {id}:"));
        for part in ["content", "scripts"] {
            fs::rename(folder.path(&format!("{part}/yard")), folder.path(&format!("{part}/{id}"))).unwrap();
        }
        let mut session = folder.start(FIGHT).unwrap_or_else(|error| panic!("{error}"));
        give(&mut session, label, &format!("{id} a")).unwrap();
        assert_eq!(session.stat(actor(&session, "a"), "vigour"), Some(500.0 - 13.0 - 15.0), "{id}");
    }
}

#[test]
fn empty_files_and_litter_make_no_difference() {
    let folder = yard();
    for (name, text) in
        [("empty", ""), ("blank", " \n\n"), ("note", "# Later"), ("marks", "---\n...\n"), ("bare", "thing:")]
    {
        folder.write(&format!("content/yard/{name}.yaml"), text);
    }
    folder.write("scripts/yard/empty.lua", "");
    folder.write("scripts/yard/note.lua", "-- Later");
    let litter = ".DS_Store Thumbs.db desktop.ini Icon\r 4913 notes.txt ._NAME .NAME.swp .#NAME #NAME# NAME~ ~$NAME \
        NAME.bak NAME.orig NAME.tmp NAME___jb_tmp___ .goutputstream-1 .git/NAME .history/NAME __MACOSX/NAME";
    for (place, name) in [("content", "a.yaml"), ("content/yard", "a.yaml"), ("scripts/yard", "a.lua")] {
        for pattern in litter.split(' ').filter(|it| cfg!(unix) || !it.contains('\r')) {
            folder.write(&format!("{place}/{}", pattern.replace("NAME", name)), "\0{ (");
        }
    }
    assert_eq!(hash(&folder, "litter"), hash(&yard(), "clean"));
}

#[test]
fn a_yml_file_replaces_a_built_in_file_or_pack_as_a_yaml_file_does() {
    let spear = "weapon: {spear: {extends: spear_type, damage: 50, movesets: [standard]}}";
    let duel = DUEL.replace(".H.a", ".Ha.");
    let folder = Folder::new(&[("duel.yaml", &duel), (&SPEAR.replace(".yaml", ".yml"), spear)]);
    let mut session = folder.start("duel.yaml").unwrap();
    give(&mut session, "H", "move east").unwrap();
    assert_eq!(health(&session, "a"), 1000.0 - 50.0);

    let folder = Folder::new(&[("duel.yaml", &duel), ("content/weapons/pack.yml", "pack: {weapons: {}}")]);
    assert!(folder.start("duel.yaml").err().unwrap().to_string().contains("unknown ruleset `weapons`"));
}
