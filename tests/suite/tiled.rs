//! Maps from Tiled. Those in the project `keep` were written by Tiled 1.8.2.

use std::fs;

use pell::{Cell, Project, Until};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::support::{Folder, TILESET, YARD, YARD_MAP, actor, assert_holds};

const AS_TEXT: &str = "ruleset: keep
dice: max
map: |
  ########
  #....~~#
  #H.g.~g#
  #.d....#
  ########
legend: {'~': moat}
actors:
  d: dummy
  H: {is: fighter, equip: [pike_staff, shield], stats: {max_hp: 40}, name: 'Sir \"Ash\", the Bold'}
  g: {is: guard, stats: {armor: 1}}
";

fn hash_after_a_while(folder: &Folder, scenario: &str) -> u64 {
    let mut fight = folder.start(scenario).unwrap();
    fight.advance(Until::Tick(6000), None).unwrap();
    fight.hash()
}

#[test]
fn a_map_in_any_layer_format_gives_the_fight_that_the_same_map_in_text_does() {
    let folder = Folder::with_keep();
    folder.write("text.yaml", AS_TEXT);
    let (wanted, yard) = (hash_after_a_while(&folder, "text.yaml"), folder.read(YARD));
    for map in ["yard.tmx", "../maps/zlib.tmx", "content/keep/maps/zstd.tmx"] {
        folder.write(YARD, &yard.replace("yard.tmx", map));
        assert_eq!(hash_after_a_while(&folder, "yard"), wanted, "{map}");
    }
}

#[test]
fn the_scenario_and_its_settings_win_over_the_map_and_change_a_whole_group() {
    let folder = Folder::with_keep();
    folder.replace(YARD, "d: dummy", "d: dummy\n  H: {stats: {max_hp: 50}}");
    let actors =
        folder.pell(&["run", "yard", "--set", "g.armor=4", "--limit", "1t", "--json"]).json()["actors"].clone();
    assert_eq!(
        [&actors["H"]["stats"]["max_hp"], &actors["g"]["stats"]["armor"], &actors["g2"]["stats"]["armor"]],
        [50, 4, 4]
    );
}

#[test]
fn objects_of_one_name_may_differ_and_stand_where_tiled_shows_them() {
    let folder = Folder::with_keep();
    let objects = r#"
        <object id="3" name="g" gid="6" x="96" y="48" width="16" height="16"><properties><property name="armor" type="float" value="2.1"/></properties></object>
        <object id="6" type="rat" gid="6" x="16" y="32" width="16" height="32"/>
        <object id="7" name="turned" gid="6" x="64" y="16" width="16" height="16" rotation="90"/>
        <object id="8" name="big" type="rat" x="48" y="48" width="32" height="16"/>"#;
    folder.replace(YARD_MAP, r#"<object id="3" name="g" gid="6" x="96" y="48" width="16" height="16"/>"#, objects);
    let fight = folder.start("yard").unwrap();
    assert_eq!(["g", "g2"].map(|it| fight.stat(actor(&fight, it), "armor").unwrap()), [1.0, 2.1]);
    let places = ["rat", "turned", "big"].map(|it| fight.position(actor(&fight, it)).unwrap());
    assert_eq!(places, [Cell::new(1, 1), Cell::new(4, 1), Cell::new(3, 3)]);
}

#[test]
fn what_cannot_be_used_is_refused_by_name_at_its_line() {
    let template = r#"<object id="9" template="loop.tx"/>"#;
    let cases = [
        (YARD, "yard.tmx", "../maps/isometric.tmx", "isometric.tmx:2: this map is isometric"),
        (YARD, "yard.tmx", "../maps/infinite.tmx", "infinite.tmx:2: this map is infinite"),
        (YARD, "yard.tmx", "yard.tmj", "yard.yaml:5: Pell does not read Tiled's JSON maps"),
        (YARD, "yard.tmx", "yrd.tmx", "yard.yaml:5: there is no file content/keep/scenarios/yrd.tmx"),
        (YARD, "yard.tmx", "../../../../yard.tmx", "yard.yaml:5: yard.tmx is outside the project"),
        (
            YARD_MAP,
            "../art/tiles.tsx",
            "../../../../tiles.tsx",
            "yard.tmx:3: the map: tiles.tsx is outside the project",
        ),
        (
            YARD_MAP,
            r#"width="8" height="5" tilewidth"#,
            r#"width="1001" height="5" tilewidth"#,
            "1001 by 5, which is too large",
        ),
        (YARD_MAP, "3,1,1,2,2,1,1,3,\n", "", "yard.tmx:5: this layer does not have 40 tiles"),
        (YARD_MAP, r#" encoding="csv""#, "", "Tile Layer Format is XML"),
        (YARD_MAP, "</map>", "", "this file is cut short"),
        (
            YARD_MAP,
            r#"name="Ground""#,
            r#"name="Ground" offsetx="4""#,
            "yard.tmx:4: the layer `Ground`: it has an offset",
        ),
        (
            YARD_MAP,
            r#"type="fighter""#,
            r#"type="fihgter""#,
            "yard.tmx:24: the object `H`: unknown definition `fihgter`",
        ),
        (
            YARD_MAP,
            r#"name="max_hp""#,
            r#"name="max_hq""#,
            "the object `H`: unknown field `max_hq`; did you mean the stat `max_hp`",
        ),
        (YARD_MAP, r#"x="24""#, r#"x="-3""#, "the object `H`: it is off the map"),
        (YARD_MAP, "<point/>", r#"<polygon points="0,0 1,1"/>"#, "Pell cannot place a polygon"),
        (YARD_MAP, r#"name="d""#, r#"name="e""#, "the object `e`: nothing says what it is"),
        (YARD_MAP, r#"name="d""#, r#"name="a b""#, "commands cannot use this name"),
        (
            YARD_MAP,
            "</objectgroup>",
            &format!("{template}</objectgroup>"),
            "only the objects of a map can use a template",
        ),
        (YARD_MAP, "<objectgroup", &format!("{}<objectgroup", "<group>".repeat(5000)), "groups nest over 32 deep"),
        (TILESET, "moat", "mote", "tiles.tsx:7: a tile's class: unknown terrain `mote`"),
        (
            TILESET,
            r#"tilecount="6""#,
            r#"tilecount="4000000000""#,
            "tiles.tsx:2: this map's tilesets have over 200000 tiles",
        ),
    ];
    let folder = Folder::with_keep();
    folder.write("content/keep/scenarios/loop.tx", &format!("<template>{template}</template>"));
    for (file, old, new, complaint) in cases {
        let before = folder.read(file);
        folder.replace(file, old, new);
        assert_holds(&folder.complaints(), complaint);
        folder.write(file, &before);
    }
}

#[test]
fn a_missing_picture_is_only_a_warning() {
    let folder = Folder::with_keep();
    fs::remove_file(folder.path("content/keep/art/tiles.png")).unwrap();
    let output = folder.pell(&["check"]);
    assert_eq!(output.status, 0);
    ["there is no file content/keep/art/tiles.png", "tiles.tsx:3"]
        .iter()
        .for_each(|it| assert_holds(&output.stderr, it));
}

#[test]
fn a_save_outlives_its_map() {
    let folder = Folder::with_keep();
    let project = Project::open(folder.root());
    let scenario = project.scenario("yard").unwrap();
    let fight = project.start(&scenario, None).unwrap();
    fight.save(&scenario, folder.path("a.json")).unwrap();
    fs::remove_file(folder.path(YARD_MAP)).unwrap();

    let mut loaded = project.load(folder.path("a.json")).unwrap().session;
    loaded.advance(Until::Tick(6000), None).unwrap();
    loaded.restart(0).unwrap();
    assert_eq!(loaded.hash(), fight.hash());
}

#[test]
fn no_damage_to_a_map_a_tileset_or_a_sheet_is_a_panic() {
    let folder = Folder::with_keep();
    let files = [YARD_MAP, YARD_MAP, TILESET, "content/keep/weapons.csv"];
    let insertions =
        ["", "0", "-1", "99999999999", "4294967295", "NaN", "\"", "<", ">", "&", ",", ";", "\n", "é", "'", "["];
    let config = Config { cases: 150, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]));
    let edits = (0..files.len(), any::<prop::sample::Index>(), 0..4usize, 0..insertions.len());
    let result = runner.run(&edits, |(file, place, length, insertion)| {
        let text = folder.read(files[file]);
        let start = place.index(text.len() - length);
        folder.write(files[file], &format!("{}{}{}", &text[..start], insertions[insertion], &text[start + length..]));
        let project = Project::open(folder.root());
        prop_assert!(project.scenario("yard").is_ok());
        folder.write(files[file], &text);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
