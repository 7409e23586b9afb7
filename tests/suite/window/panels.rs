use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use pell::Cell;

use super::Window;
use crate::support::{DUEL, Folder, health};

#[test]
fn the_action_bar_says_why_an_action_is_greyed_and_gives_the_others() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.0.get_by_label("Pick up: there is nothing here").hover();
    window.settle();
    window.assert_shows("There is nothing here.");
    window.click("Drop");
    window.click("Pick up");
    window.assert_shows("Fighter picks up Spear.");
}

#[test]
fn the_inspector_shows_modifiers_attachments_and_timers_and_sets_a_stat() {
    let folder = Folder::new(&[
        ("duel.yaml", &DUEL.replace("dice: max", "packs: [mine]").replace("equip:", "statuses: [blessed], equip:")),
        ("content/mine/a.yaml", "status: {blessed: {duration: 4s, modifiers: {max_hp: {percent: 50%}}}}"),
    ]);
    let mut window = Window::open(&folder, "duel.yaml");
    for text in ["+50%", "= 45", "Blessed  (status, expire 4.00s)", "Spear  (weapon)"] {
        window.assert_shows(text);
    }
    window.0.get_by_role_and_label(Role::SpinButton, "hp").set_value_accesskit(7.0);
    window.settle();
    assert_eq!(health(window.session(), "H"), 7.0);
}

#[test]
fn the_turn_order_says_when_each_acts() {
    let folder = Folder::new(&[(
        "duel.yaml",
        &DUEL.replace("max_hp: 1000", "step_time: 1.25s").replace("is: dummy", "is: dummy, brain: chaser"),
    )]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::Space);
    let top_of = |label| window.0.get_by_label(label).rect().top();
    assert!(top_of("now") < top_of("0.25s"));
}

#[test]
fn the_picker_starts_another_scenario_and_restart_starts_over() {
    let folder = Folder::new(&[("content/aa/scenarios/duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "arena");
    window.click("Scenario");
    window.click("Duel");
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 982.0);
    window.click("Restart");
    assert_eq!((health(window.session(), "a"), window.place_of("H")), (1000.0, Cell::new(1, 1)));
}

#[test]
fn a_scenario_with_steps_can_be_played_to_their_end() {
    let folder = Folder::new(&[("duel.yaml", &format!("{DUEL}steps: [H: move east, H: move east]"))]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Play its steps");
    assert_eq!(health(window.session(), "a"), 1000.0 - 18.0 - 6.0);
}

#[test]
fn a_pack_draws_its_own_panel_and_a_click_gives_its_command() {
    let folder = Folder::new(&[("duel.yaml", &DUEL.replace("[spear]", "[spear, mace]"))]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Equipment");
    window.click("Mace");
    window.assert_shows("Fighter readies Mace.");
}

#[test]
fn every_scenario_opens_with_its_keys_shown() {
    let folder = Folder::new(&[]);
    for scenario in pell::Project::built_in().scenarios() {
        let window = Window::open(&folder, &scenario.id);
        window.assert_shows("y k u");
        assert!(!window.shows("Problems ("), "{}", scenario.id);
    }
}

#[test]
fn an_idle_window_asks_for_no_more_frames() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    window.0.run_steps(100);
    // Reading the files at the start raised watch events, which must not come back as changes.
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert!(!window.0.ctx.has_requested_repaint(), "{:?}", window.0.ctx.repaint_causes());
}
