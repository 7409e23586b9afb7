//! The expert's help, and the Lab tab's playtest and search.

use egui::Key;

use super::Window;
use crate::sim::COIN_TOSS;
use crate::support::{Folder, health};

#[test]
fn the_expert_marks_its_best_command_and_changes_nothing() {
    let folder = Folder::with_arts("doom");
    let mut window = Window::open(&folder, "duel.yaml");
    let hash = window.session().hash();
    window.click("What would an expert do?");
    window.await_text("doom Brute");
    assert_eq!(window.session().hash(), hash);

    window.press(Key::L);
    assert!(!window.shows("doom Brute"), "advice is for one moment");
}

#[test]
fn the_expert_plays_for_you_until_you_take_over() {
    let folder = Folder::with_arts("invoke");
    folder.replace("duel.yaml", "a: brute", "a: {is: dummy, stats: {max_hp: 900}}");
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Play for me");
    window.await_that(|window| health(window.session(), "a") < 900.0);
    window.click("Take over");
    window.assert_shows("Play for me");
    let lost = 900.0 - health(window.session(), "a");
    assert!(lost > 0.0 && lost % 9.0 == 0.0, "fire deals 9, and the foe has lost {lost}");
}

#[test]
fn a_foe_that_is_slow_to_think_answers_in_a_later_frame_as_it_would_have_at_once() {
    let folder = Folder::with_arts("");
    folder.replace("duel.yaml", "a: brute", "a: {is: brute, brain: expert, abilities: [fireball, mend, invoke]}");
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    window.await_that(|window| window.session().now() == 1000);
    // The fireball deals 12.
    assert_eq!(health(window.session(), "H"), 30.0 - 12.0);
    window.assert_shows("takes 12 from Fireball");
    window.undo();
    assert_eq!((window.session().now(), health(window.session(), "H")), (0, 30.0));
}

#[test]
fn a_playtest_plots_its_figures_and_a_finding_opens_its_replay_to_be_pinned() {
    let folder = Folder::with_arts("bleed_out, doom");
    let mut window = Window::open(&folder, "duel.yaml");
    ["Lab", "Playtest"].into_iter().for_each(|label| window.click(label));
    window.drag_to("runs each", 0, 1.0);
    window.click("Run playtest");
    window.await_text("Doom is always the best");
    ["Wins by brain", "Wins lost without it"].into_iter().for_each(|plot| window.assert_shows(plot));

    window.click("Open its replay");
    window.await_that(|window| window.session().outcome().is_some());
    assert_eq!(window.session().outcome().as_deref(), Some("player"));
    window.click("Pin");
    assert_eq!(folder.pell(&["test", "--json"]).json()["passed"], 1);
}

#[test]
fn the_lab_finds_the_value_for_a_rate() {
    let folder = Folder::new(&[("toss.yaml", &COIN_TOSS.replace("1d4", "1d3"))]);
    let mut window = Window::open(&folder, "toss.yaml");
    ["Lab", "Solve"].into_iter().for_each(|label| window.click(label));
    window.type_into("Vary", "a.max_hp=1..4");
    window.drag_to("runs each", 0, 100.0);
    window.click("Find the value");
    // A d3 deals 2 or more in two fights of three, which is near the 70% that the form starts with.
    window.await_text("a.max_hp=2 gives `player`");
}
