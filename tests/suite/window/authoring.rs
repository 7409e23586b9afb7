//! Staging, tuning, pinning, finding and saving.

use egui::accesskit::Role;
use egui::{Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use pell::gui::Options;

use super::Window;
use crate::support::{DUEL, Folder, SPEAR, actor, assert_holds, health};

impl Window {
    pub(super) fn type_into(&mut self, field: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, field).click();
        self.settle();
        self.0.get_by_role_and_label(Role::TextInput, field).type_text(text);
        self.settle();
    }

    pub(super) fn look_up(&mut self, query: &str, article: &str) {
        self.click("Library");
        self.type_into("Search", query);
        self.click(article);
    }

    pub(super) fn drag_to(&mut self, field: &str, ordinal: usize, value: f64) {
        self.0.get_all_by_role_and_label(Role::SpinButton, field).nth(ordinal).unwrap().set_value_accesskit(value);
        self.settle();
    }

    fn click_beside_hero(&mut self, east: f32, south: f32) {
        self.mouse("Fighter at [1, 1]", vec2(east, south), PointerButton::Primary, &[true, false]);
    }
}

#[test]
fn a_staged_situation_rewinds_and_is_pinned_as_a_test_that_passes() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    let start = window.session().hash();
    window.click("Stage");
    window.click("Wall");
    window.click_beside_hero(-1.0, 0.0);
    window.click("Rat");
    window.click_beside_hero(5.0, 1.0);
    window.click_beside_hero(5.0, -1.0);
    window.click("Remove");
    window.click_beside_hero(5.0, -1.0);
    window.0.get_all_by_label("Move").next().unwrap().click();
    window.settle();
    window.click_beside_hero(2.0, 0.0);
    window.click_beside_hero(1.0, 0.0);
    window.type_into("Lua", "a:set_stat('armor', 2)");
    window.press(Key::Enter);
    window.type_into("Lua", "H.at:distance(a.at) + 1");
    window.press(Key::Enter);
    window.assert_shows("= 2");
    window.type_into("Lua", "H:stat('hpp')");
    window.press(Key::Enter);
    window.assert_shows("did you mean `hp`?");
    window.look_up("thorns", "thorns  (ability in core)");
    window.click("Grant to Fighter");
    assert_eq!(window.session().board(), ".......\n#Ha....\n......r\n");

    window.press(Key::Escape);
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 996.0);
    window.click("Pin");
    let pinned = folder.read("tests/pinned/duel_1.yaml");
    for line in [
        "format: 1",
        "- paint: {wall: [[0, 1]]}",
        "- place: {a: [2, 1]}",
        "- attach: {H: thorns}",
        "- H: move east",
        "a: {at: [2, 1], hp: 996}",
    ] {
        assert_holds(&pinned, line);
    }
    assert_eq!(folder.pell(&["test"]).stdout.trim(), "1 passed, 0 failed");
    let run = folder.pell(&["run", "tests/pinned/duel_1.yaml", "--json"]).json();
    assert_eq!(run["hash"], format!("{:016x}", window.session().hash()));

    (0..9).for_each(|_| window.press_with(Modifiers::CTRL, Key::Z));
    assert_eq!(window.session().hash(), start);
}

#[test]
fn a_fight_in_running_time_with_a_held_key_pins_to_the_same_hash() {
    let folder = Folder::new(&[]);
    let mut window = Window::open(&folder, "themes/energy");
    for key in [Key::L, Key::L, Key::Q, Key::Space, Key::Q] {
        window.0.key_down(key);
        window.0.run_steps(37);
        window.0.key_up(key);
    }
    window.press(Key::P);
    window.click("Pin");
    assert_holds(&folder.read("tests/pinned/energy_1.yaml"), "H: release bolt");
    assert_eq!(folder.pell(&["test"]).status, 0);
    let run = folder.pell(&["run", "tests/pinned/energy_1.yaml", "--json"]).json();
    assert_eq!(run["hash"], format!("{:016x}", window.session().hash()));
}

#[test]
fn after_a_reload_the_window_shows_which_tests_now_fail() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    window.click("Pin");
    folder.replace(SPEAR, "1d6", "1d7");
    window.await_text("Failing tests (1)");
    window.click("Failing tests (1)");
    window.assert_shows("a hp: expected 982, found 979");
    window.click("Play");
    window.click("Play its steps");
    assert_eq!(health(window.session(), "a"), 979.0);
}

const ODD_SPEAR: &str = "\u{feff}# 10 é\r\nweapon:\r\n  spear:   # 1d6\r\n    weight: 4 # keep\r\n    damage: \"1d6\"\r\n    movesets: [lunge]";

#[test]
fn a_tuned_number_is_live_at_once_and_saving_changes_only_it() {
    let folder = Folder::new(&[("duel.yaml", DUEL), (SPEAR, ODD_SPEAR)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.look_up("spear weapons", "spear  (weapon in weapons)");
    window.drag_to("damage", 1, 10.0);
    window.drag_to("damage", 1, 12.0);
    window.drag_to("damage", 0, 2.0);
    window.press(Key::L);
    assert_eq!((health(window.session(), "a"), folder.read(SPEAR)), (1000.0 - 24.0 * 3.0, ODD_SPEAR.to_string()));

    folder.replace(SPEAR, "# keep", "# added meanwhile");
    window.click("Save to files");
    assert_eq!(folder.read(SPEAR), ODD_SPEAR.replace("\"1d6\"", "\"2d12\"").replace("# keep", "# added meanwhile"));
}

#[test]
fn saving_a_number_into_a_utf16_file_keeps_all_its_text_as_utf8() {
    let folder = Folder::new(&[("duel.yaml", DUEL), (SPEAR, "")]);
    let bytes: Vec<_> = ODD_SPEAR.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path(SPEAR), bytes).unwrap();
    let mut window = Window::open(&folder, "duel.yaml");
    window.look_up("spear weapons", "spear  (weapon in weapons)");
    window.drag_to("weight", 0, 9.0);
    window.click("Save to files");
    assert_eq!(folder.read(SPEAR), ODD_SPEAR.replace('\u{feff}', "").replace("weight: 4", "weight: 9"));
}

#[test]
fn a_number_edited_on_disk_meanwhile_is_never_overwritten() {
    let folder = Folder::new(&[("duel.yaml", DUEL), (SPEAR, ODD_SPEAR)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.look_up("spear weapons", "spear  (weapon in weapons)");
    window.drag_to("weight", 0, 9.0);
    folder.replace(SPEAR, "weight: 4", "weight: 5");
    window.click("Save to files");
    window.await_text("0 tuned");
    assert_holds(&folder.read(SPEAR), "weight: 5 # keep");
}

#[test]
fn tuning_a_built_in_duration_keeps_its_unit_and_copies_the_file_in() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.look_up("step_time", "step_time  (stat in core)");
    window.drag_to("base", 0, 2.5);
    assert_eq!(window.session().stat(actor(window.session(), "H"), "step_time"), Some(2500.0));
    window.click("Save to files");
    assert_holds(&folder.read("content/core/stats.yaml"), "base: 2.5turn,");
}

#[test]
fn the_library_finds_by_description_and_lists_what_uses_each() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.look_up("one free cell", "lunge  (moveset in weapons)");
    for text in ["strike for ×3 damage", "movesets: [lunge, fend]", "spear.yaml:"] {
        window.assert_shows(text);
    }
}

#[test]
fn a_fight_is_saved_and_loaded_by_key_and_a_bad_save_leaves_it_alone() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    [Key::L, Key::F6, Key::L].into_iter().for_each(|key| window.press(key));
    assert_eq!(health(window.session(), "a"), 976.0);
    window.click("Saves");
    window.click("quick");
    assert_eq!(health(window.session(), "a"), 982.0);
    assert_eq!(health(Window::open(&folder, folder.path("saves/quick.json").to_str().unwrap()).session(), "a"), 982.0);

    folder.write("saves/quick.json", "{\"form");
    window.press(Key::F9);
    window.assert_shows("cut short or damaged");
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 976.0);
}

#[test]
fn a_loaded_fight_rewinds_to_before_its_save_even_if_the_rules_have_changed() {
    for dice in ["1d6", "1d10"] {
        let folder = Folder::with_weapons();
        let mut saved = Window::open(&folder, "duel.yaml");
        [Key::L, Key::F6].into_iter().for_each(|key| saved.press(key));
        folder.replace(SPEAR, "1d6", dice);
        let mut window = Window::open(&folder, folder.path("saves/quick.json").to_str().unwrap());
        assert_eq!(health(window.session(), "a"), 982.0);
        window.press_with(Modifiers::CTRL, Key::Z);
        assert_eq!(health(window.session(), "a"), 1000.0);
    }
}

#[test]
fn the_window_reopens_on_the_last_fight_and_layout_without_being_closed_properly() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let options = Options { root: folder.root().into(), memory: Some(folder.path("memory")), ..Options::default() };
    let mut crashed = Window::open_with(Options { scenario: Some("duel.yaml".into()), ..options.clone() });
    crashed.press(Key::L);
    crashed.click("Stage");
    crashed.0.run_steps(60);
    // The layout is written last.
    crashed.await_that(|_| folder.path("memory/layout.json").exists());

    folder.write("content/weapons/slip.yaml", "{");
    let mut reopened = Window::open_with(options);
    reopened.assert_shows("invalid YAML");
    folder.write("content/weapons/slip.yaml", "");
    reopened.await_text("Back where you left off");
    assert_eq!(reopened.session().hash(), crashed.session().hash());
    reopened.assert_shows("Lua console");
    reopened.assert_shows("Lunge for 18");
}
