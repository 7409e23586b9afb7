use std::fs;

use egui::Key;

use super::Window;
use crate::support::{DUEL, Folder, LUNGE_RULE, LUNGE_SCRIPT, SPEAR, health};

impl Window {
    /// Lunges and steps back. Gives the damage.
    fn lunge(&mut self) -> f64 {
        let before = health(self.session(), "a");
        self.press(Key::L);
        self.press(Key::H);
        before - health(self.session(), "a")
    }

    #[track_caller]
    fn await_damage(&mut self, damage: f64) {
        let has_come = (0..5).any(|_| {
            self.await_notice("Reloaded");
            self.lunge() == damage
        });
        assert!(has_come, "a lunge never came to deal {damage}");
    }

    /// Lets the last notice go, so that the next is known to be new.
    fn await_notice(&mut self, text: &str) {
        self.await_text(text);
        self.0.input_mut().time = Some(self.0.ctx.time() + 10.0);
        self.settle();
        assert!(!self.shows(text));
    }
}

#[test]
fn every_save_by_rename_reloads_and_swap_files_do_not() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    let script = folder.read(LUNGE_SCRIPT);
    for multiplier in [4, 5, 6] {
        let temporary = format!("{LUNGE_SCRIPT}___jb_tmp___");
        folder.write("scripts/weapons/movesets/.lunge.lua.swp", "\0(");
        folder.write(&temporary, &script.replace("self.params.multiplier", &multiplier.to_string()));
        fs::rename(folder.path(LUNGE_SCRIPT), folder.path(&format!("{LUNGE_SCRIPT}~"))).unwrap();
        fs::rename(folder.path(&temporary), folder.path(LUNGE_SCRIPT)).unwrap();
        window.await_notice("Reloaded lunge.lua");
        assert_eq!(window.lunge(), 6.0 * f64::from(multiplier));
    }
}

#[test]
fn added_renamed_and_deleted_files_reload() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    folder.write("content/weapons/new/hide.yaml", "rule: {thick_hide: {every: actor, modifiers: {armor: 5}}}");
    window.await_notice("Reloaded hide.yaml");
    assert_eq!(window.lunge(), 13.0);

    fs::rename(folder.path("content/weapons/new/hide.yaml"), folder.path("content/weapons/new/skin.yaml")).unwrap();
    window.await_notice("Reloaded skin.yaml, hide.yaml");
    assert_eq!(window.lunge(), 13.0);

    fs::remove_dir_all(folder.path("content/weapons/new")).unwrap();
    window.await_notice("Gone from the fight: weapons.rule.thick_hide");
    assert_eq!(window.lunge(), 18.0);
}

#[test]
fn a_content_folder_that_appears_later_is_watched() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    let spear = Folder::with_weapons().read(SPEAR);
    for sides in [10, 20] {
        folder.write(SPEAR, &spear.replace("damage: 1d6", &format!("damage: 1d{sides}")));
        window.await_notice("Reloaded spear.yaml");
        assert_eq!(window.lunge(), 3.0 * f64::from(sides));
    }
}

#[test]
fn a_half_written_file_leaves_the_last_good_content_until_it_is_whole() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    let spear = folder.read(SPEAR).replace("damage: 1d6", "damage: 1d10");
    folder.write(SPEAR, "weapon:\n  spear: {damage: ");
    window.await_notice("The fight stays on the last good content");
    window.assert_shows("spear.yaml:2");
    assert_eq!(window.lunge(), 18.0);

    folder.write(SPEAR, &spear);
    window.await_notice("Reloaded spear.yaml");
    assert_eq!(window.lunge(), 30.0);
    assert!(!window.shows("Problems ("));
}

#[test]
fn a_script_that_fails_in_play_is_undone_and_the_fight_goes_on_under_the_last_good_one() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    let script = folder.read(LUNGE_SCRIPT);
    for (fault, message) in [("while true do end", "ran too long"), ("strike.oops()", "field 'oops'")] {
        folder.write(LUNGE_SCRIPT, &script.replace(LUNGE_RULE, fault));
        window.await_notice("Reloaded lunge.lua");
        let before = window.session().hash();
        window.press(Key::L);
        assert_eq!(window.session().hash(), before);
        for text in [message, "movesets/lunge.lua:", "Paused", "back on the last good content"] {
            window.assert_shows(text);
        }
        assert_eq!(window.lunge(), 18.0);
    }
}

#[test]
fn broken_content_at_the_start_opens_on_its_problems_and_plays_once_fixed() {
    let folder = Folder::with_weapons();
    folder.replace(SPEAR, "weight: 4", "wieght: 4");
    let mut window = Window::open(&folder, "duel.yaml");
    window.assert_shows("did you mean `weight`?");
    assert!(!window.shows("Board"));
    folder.replace(SPEAR, "wieght", "weight");
    window.await_text("Board");
    window.settle();
    assert_eq!(window.lunge(), 18.0);
}

#[test]
fn an_edited_scenario_restarts_only_a_fight_that_has_not_begun() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    folder.replace("duel.yaml", "is: dummy", "is: dummy, name: Post");
    window.await_text("Post at [3, 1]");
    window.lunge();
    folder.replace("duel.yaml", "Post", "Pillar");
    window.await_notice("F5 starts it again");
    assert_eq!(health(window.session(), "a"), 982.0);
    window.press(Key::F5);
    window.assert_shows("Pillar at [3, 1]");
}

#[test]
fn a_problem_in_another_pack_is_listed_and_stops_nothing() {
    let folder = Folder::new(&[("duel.yaml", DUEL), ("content/other/a.yaml", "{")]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.await_text("Problems (1)");
    assert_eq!(window.lunge(), 18.0);
}

#[test]
fn an_actor_returns_with_its_definition_whether_or_not_the_fight_went_on() {
    const IMP: (&str, &str) = ("content/weapons/imp.yaml", "actor: {imp: {stats: {max_hp: 9}, equip: [club]}}");
    let steps = "steps: [spawn: {i: {is: imp, at: [0, 1]}}, set: {i: {hp: 4}}]";
    let folder = Folder::new(&[("duel.yaml", &format!("{DUEL}{steps}")), IMP]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Play its steps");
    let hash = window.session().hash();
    for plays_meanwhile in [false, true] {
        folder.write(IMP.0, "");
        window.await_notice("Gone from the fight: weapons.actor.imp");
        assert_eq!(window.session().labelled("i"), None);
        if plays_meanwhile {
            window.press(Key::H);
        }
        folder.write(IMP.0, IMP.1);
        window.await_notice("Reloaded imp.yaml");
        assert_eq!((health(window.session(), "i"), window.session().hash() == hash), (4.0, !plays_meanwhile));
    }
    assert_eq!(window.place_of("H"), pell::Cell::new(0, 1));
    assert_eq!(window.place_of("i").distance(window.place_of("H")), 1, "its own cell is taken");
}

#[test]
fn saves_are_still_seen_after_the_projects_folder_is_replaced() {
    let spear = Folder::with_weapons().read(SPEAR);
    let outer = Folder::new(&[]);
    let write = |project: &str, sides: u32| {
        outer.write(&format!("{project}/duel.yaml"), DUEL);
        outer.write(&format!("{project}/{SPEAR}"), &spear.replace("1d6", &format!("1d{sides}")));
    };
    write("game", 6);
    let scenario = Some("duel.yaml".into());
    let mut window = Window::open_with(pell::gui::Options { root: outer.path("game"), scenario, ..Default::default() });
    write("newer", 10);
    fs::rename(outer.path("game"), outer.path("older")).unwrap();
    fs::rename(outer.path("newer"), outer.path("game")).unwrap();
    window.await_damage(30.0);
    write("game", 20);
    window.await_damage(60.0);
}

#[cfg(unix)]
#[test]
fn a_link_that_is_made_later_is_followed() {
    const HIDE: &str = "rule: {hide: {every: actor, modifiers: {armor: 5}}}";
    let folder = Folder::new(&[("duel.yaml", DUEL), ("content/weapons/a.yaml", ""), ("drafts/hide.yaml", HIDE)]);
    let mut window = Window::open(&folder, "duel.yaml");
    std::os::unix::fs::symlink(folder.path("drafts"), folder.path("content/weapons/drafts")).unwrap();
    window.await_damage(13.0);
    folder.replace("drafts/hide.yaml", "5", "8");
    window.await_damage(10.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_change_that_the_watcher_missed_is_read_when_the_window_regains_focus() {
    let folder = Folder::with_weapons();
    let elsewhere = Folder::new(&[]);
    // A write through another hard link raises no event in the project's folder.
    fs::hard_link(folder.path(SPEAR), elsewhere.path("spear.yaml")).unwrap();
    let mut window = Window::open(&folder, "duel.yaml");
    elsewhere.replace("spear.yaml", "1d6", "1d10");
    assert_eq!(window.lunge(), 18.0);
    window.0.event(egui::Event::WindowFocused(true));
    window.await_damage(30.0);
}
