use egui::{Key, Modifiers, PointerButton, vec2};
use pell::Cell;

use super::Window;
use crate::support::{Folder, actor, health};

/// `H` goes first, and `G` second.
fn party(ruleset: &str, map: &str, others: &str) -> Folder {
    let heroes =
        "H: {is: fighter, name: Ann, stats: {initiative: 60}}, G: {is: fighter, name: Ben, stats: {initiative: 30}}";
    let map = map.replace('\n', "\n  ");
    Folder::with_table(&format!(
        "ruleset: {ruleset}\ndice: max\nplayer: [H, G]\nmap: |\n  {map}\nactors: {{{heroes}, {others}}}"
    ))
}

impl Window {
    fn click_cell(&mut self, piece: &str, across: f32, down: f32) {
        self.mouse(piece, vec2(across, down), PointerButton::Primary, &[true, false]);
    }

    fn await_turn_of(&mut self, label: &str) {
        let has_come = |window: &Self| {
            let (session, id) = (window.session(), actor(window.session(), label));
            session.player() == Some(id) && session.is_ready(id)
        };
        self.await_that(has_come);
        assert!(has_come(self));
        self.settle();
    }
}

#[test]
fn the_keys_go_to_whichever_hero_has_the_turn() {
    let folder = party("table", "H...\nG...\n###a", "a: dummy");
    let mut window = Window::open(&folder, "fight.yaml");
    [Key::L, Key::L, Key::L].into_iter().for_each(|key| window.press(key));
    assert_eq!([window.place_of("H"), window.place_of("G")], [Cell::new(2, 0), Cell::new(1, 1)]);
}

#[test]
fn you_play_a_foe_while_you_control_it() {
    let folder = party("table", "HG..a", "a: hunter");
    let steps = "\nsteps: [{lua: 'a:attach(\"thrall\", H)'}]";
    folder.write("fight.yaml", &(folder.read("fight.yaml") + steps));
    let mut window = Window::open(&folder, "fight.yaml");
    window.click("Play its steps");
    for _ in 0..3 {
        let is_its_turn = window.session().player() == Some(actor(window.session(), "a"));
        window.press(if is_its_turn { Key::H } else { Key::Space });
    }
    assert_eq!(window.session().stat(actor(window.session(), "G"), "hp"), Some(30.0));
    assert!(window.session().controls(actor(window.session(), "a")) && window.place_of("a").x < 4);
}

#[test]
fn a_click_walks_a_whole_path_and_enter_ends_the_turn() {
    let folder = party("in_rounds", "H.......\nG......a", "a: dummy");
    let mut window = Window::open(&folder, "fight.yaml");
    window.await_turn_of("H");
    ["Round 1", "Dummy", "End turn"].iter().for_each(|text| window.assert_shows(text));
    window.click_cell("Ann at [0, 0]", 6.0, 0.0);
    window.assert_shows("That is out of range");
    window.click_cell("Ann at [0, 0]", 4.0, 0.0);
    assert_eq!((window.place_of("H"), window.session().now()), (Cell::new(4, 0), 0));
    window.press(Key::Enter);
    window.await_turn_of("G");
}

#[test]
fn the_other_side_plays_a_command_at_a_time_until_it_is_skipped() {
    let folder = party("by_side", "HG....a", "a: hunter");
    let mut window = Window::open(&folder, "fight.yaml");
    window.await_turn_of("H");
    window.press_with(Modifiers::SHIFT, Key::Enter);
    window.await_that(|window| window.place_of("a").x < 6);
    assert_eq!(window.place_of("a"), Cell::new(5, 0));
    window.press(Key::Escape);
    assert_eq!((window.place_of("a"), health(window.session(), "G")), (Cell::new(2, 0), 28.0));
    assert_eq!(window.session().now(), 1000);
}

#[test]
fn by_side_a_click_chooses_who_acts() {
    let folder = party("by_side", "H..\nG..\n##a", "a: dummy");
    let mut window = Window::open(&folder, "fight.yaml");
    window.await_turn_of("H");
    window.click_cell("Ben at [0, 1]", 0.0, 0.0);
    window.press(Key::L);
    assert_eq!([window.place_of("H"), window.place_of("G")], [Cell::new(0, 0), Cell::new(1, 1)]);
}

#[test]
fn a_question_stops_the_clock_in_both_modes_and_undo_returns_to_it() {
    for time in ["waits", "runs"] {
        let folder = Folder::with_table(&format!(
            "ruleset: {{is: table, time: {time}}}\ndice: max\nmap: H.a\n\
             actors: {{H: {{is: fighter, abilities: [parry]}}, a: hunter}}"
        ));
        let mut window = Window::open(&folder, "fight.yaml");
        window.press(Key::L);
        window.await_text("Parry?");
        let asked_at = window.session().now();
        window.0.run_steps(60);
        assert_eq!(window.session().now(), asked_at, "{time}");
        window.press(Key::Num2);
        assert_eq!(health(window.session(), "H"), 28.0, "{time}");
        window.undo();
        window.click("yes");
        assert_eq!(health(window.session(), "H"), 30.0, "{time}");
    }
}

#[test]
fn several_targets_are_clicked_in_turn() {
    let folder = Folder::with_table(
        "ruleset: table\nmap: H.ab\nactors: {H: {is: fighter, abilities: [three_darts]}, a: dummy, b: dummy}",
    );
    let mut window = Window::open(&folder, "fight.yaml");
    window.press(Key::V);
    ["Dummy at [3, 0]", "Dummy at [2, 0]"].iter().for_each(|piece| window.click_cell(piece, 0.0, 0.0));
    assert_eq!(health(window.session(), "b"), 30.0);
    window.click_cell("Dummy at [3, 0]", 0.0, 0.0);
    assert_eq!([health(window.session(), "a"), health(window.session(), "b")], [29.0, 28.0]);
}

#[test]
fn a_large_piece_is_clicked_on_any_of_its_cells() {
    let folder = Folder::with_table("ruleset: table\ndice: max\nmap: |\n  O..\n  ..H\nactors: {H: fighter, O: ogre}");
    let mut window = Window::open(&folder, "fight.yaml");
    window.click_cell("Fighter at [2, 1]", -1.0, 0.0);
    assert_eq!(health(window.session(), "O"), 28.0);
}

#[test]
fn fog_hides_a_foe_from_the_board_the_order_and_the_log_until_it_is_lifted() {
    let others = "a: {is: hunter, name: Lurker}, b: {is: fighter, team: third, name: Victim}";
    let folder = party("{is: table, rules: [fog]}", "HG#ab", others);
    let mut window = Window::open(&folder, "fight.yaml");
    (0..2).for_each(|_| window.press(Key::Space));
    assert!(health(window.session(), "b") < 30.0 && !window.shows("Lurker"));
    window.click("Lift the fog");
    ["Lurker at [3, 0]", "Lurker hits Victim"].iter().for_each(|text| window.assert_shows(text));
}

#[test]
fn a_preview_does_not_give_away_a_hidden_foe() {
    let folder = Folder::with_table(
        "ruleset: foggy\nmap: H..a\nactors:\n  H: {is: fighter, abilities: [sweep]}\n  \
         a: {is: dummy, name: Lurker, statuses: [unseen]}",
    );
    let mut window = Window::open(&folder, "fight.yaml");
    window.click("Sweep");
    window.mouse("Fighter at [0, 0]", vec2(2.0, 0.0), PointerButton::Primary, &[]);
    assert!(!window.shows("hp -5"));
    window.click("Lift the fog");
    window.mouse("Fighter at [0, 0]", vec2(2.0, 0.0), PointerButton::Primary, &[]);
    window.assert_shows("hp -5");
}
