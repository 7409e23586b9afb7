//! Bindings on each keyboard layout, and keys that cannot be obeyed.

use egui::{Event, Key, Modifiers};
use pell::Cell;

use super::Window;
use crate::support::{Folder, HEX, log_of, with_script};

/// The hero has an action for each binding, which logs that binding.
fn bound(bindings: &[&str]) -> (Folder, Window) {
    let folder = with_script("...\n.H.\n..a", "return { run = function(self) pell.log(self.name) end }");
    let ability = |(index, key)| format!("  k{index}: {{name: '{key}', script: hex.lua, action: {{key: '{key}'}}}}\n");
    folder.write(
        "content/mine/hex.yaml",
        &format!("ability:\n{}", String::from_iter(bindings.iter().enumerate().map(ability))),
    );
    folder.replace(
        "fight.yaml",
        "[hex]",
        &format!("[{}]", String::from_iter((0..bindings.len()).map(|it| format!("k{it},")))),
    );
    let window = Window::open(&folder, "fight.yaml");
    (folder, window)
}

impl Window {
    /// Presses the key at one place, which types another. Gives what that logs.
    fn strike(&mut self, place: Key, key: Key, modifiers: Modifiers) -> String {
        let before = log_of(self.session()).len();
        for pressed in [true, false] {
            self.0.event(Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers });
        }
        self.settle();
        log_of(self.session())[before..].concat()
    }
}

#[test]
fn punctuation_and_digits_mean_the_same_on_each_layout() {
    let (_folder, mut window) =
        bound(&["Semicolon", "shift+Semicolon", "Slash", "shift+Slash", "shift+Period", "1", "shift+1", "4"]);
    let (none, shift) = (Modifiers::NONE, Modifiers::SHIFT);
    for (layout, place, typed, modifiers, expected) in [
        ("US", Key::Semicolon, Key::Semicolon, none, "Semicolon"),
        ("US", Key::Semicolon, Key::Colon, shift, "shift+Semicolon"),
        ("US", Key::Slash, Key::Questionmark, shift, "shift+Slash"),
        ("US", Key::Period, Key::Period, shift, "shift+Period"),
        ("US", Key::Num1, Key::Num1, none, "1"),
        ("US", Key::Num1, Key::Exclamationmark, shift, "shift+1"),
        ("German", Key::Comma, Key::Semicolon, shift, "Semicolon"),
        ("German", Key::Num7, Key::Slash, shift, "Slash"),
        ("German", Key::Period, Key::Colon, shift, "shift+Period"),
        ("French", Key::Num4, Key::Quote, none, "4"),
        ("Dvorak", Key::Z, Key::Colon, shift, "shift+Semicolon"),
    ] {
        assert_eq!(window.strike(place, typed, modifiers), expected, "{layout} {typed:?}");
    }
    assert_eq!(window.place_of("H"), Cell::new(1, 1));
}

#[test]
fn the_numpad_still_moves_with_an_unbound_digit_or_with_num_lock_off() {
    let (_folder, mut window) = bound(&["1"]);
    assert_eq!(
        (window.strike(Key::Num1, Key::End, Modifiers::NONE), window.place_of("H")),
        (String::new(), Cell::new(0, 2))
    );
    assert_eq!(
        (window.strike(Key::Num8, Key::Num8, Modifiers::NONE), window.place_of("H")),
        (String::new(), Cell::new(0, 1))
    );
}

#[test]
fn ctrl_with_plus_minus_and_zero_scales_the_window() {
    let (_folder, mut window) = bound(&["Q"]);
    for (key, factor) in [(Key::Plus, 1.1), (Key::Equals, 1.2), (Key::Minus, 1.1), (Key::Num0, 1.0)] {
        window.press_with(Modifiers::COMMAND, key);
        assert_eq!(window.0.ctx.zoom_factor(), factor);
    }
}

#[test]
fn an_attack_with_nobody_to_aim_at_says_so_and_swallows_no_step() {
    let folder = Folder::new(&[("alone.yaml", "ruleset: weapons\nmap: H..\nactors: {H: fighter}")]);
    let mut window = Window::open(&folder, "alone.yaml");
    window.press(Key::F);
    assert!(!window.shows("Esc cancels"));
    window.press(Key::L);
    assert_eq!(window.place_of("H"), Cell::new(1, 0));
}

#[test]
fn aiming_ends_with_the_last_foe_and_a_step_away_from_any_target_is_a_step() {
    let folder = Folder::new(&[("pair.yaml", "ruleset: weapons\nmap: ..Ha\nactors: {H: fighter, a: dummy}")]);
    let mut window = Window::open(&folder, "pair.yaml");
    window.click("Attack");
    window.press(Key::H);
    assert_eq!((window.place_of("H"), window.shows("Esc cancels")), (Cell::new(1, 0), false));
    window.press(Key::L);
    window.click("Attack");
    window.assert_shows("Esc cancels");
    window.click("Stage");
    window.type_into("Lua", "require('core.damage').kill(a)");
    window.press(Key::Enter);
    assert!(!window.shows("Esc cancels"));
}

#[test]
fn a_move_while_paused_says_that_it_waits() {
    let (_folder, mut window) = bound(&["Q"]);
    [Key::P, Key::H].into_iter().for_each(|key| window.press(key));
    assert!(!window.shows("press P"));
    window.press(Key::K);
    window.assert_shows("The fight is paused; press P");
    window.press(Key::P);
    assert_eq!(window.place_of("H"), Cell::new(0, 0));
}

#[test]
fn running_time_starts_by_itself_only_if_nobody_is_there_to_start_it() {
    for (brain, has_started) in [("brain: chaser", true), ("", false)] {
        let scenario = format!(
            "ruleset: {{is: weapons, time: runs}}\nmap: H..g\nactors: {{H: {{is: fighter, {brain}}}, g: goblin}}"
        );
        let window = Window::open(&Folder::new(&[("fight.yaml", &scenario)]), "fight.yaml");
        assert_eq!(window.session().now() > 0, has_started);
    }
}

#[test]
fn an_action_whose_check_fails_is_greyed_alone() {
    let folder = with_script("H.a", "return { run = print, check = function(self) return self.state.a.b end }");
    let mut window = Window::open(&folder, "fight.yaml");
    ["Hex: its script fails: attempt to index", &format!("{HEX}:1")].iter().for_each(|text| window.assert_shows(text));
    window.click("Wait");
    assert_eq!(window.session().now(), 1000);
}

#[test]
fn a_refused_step_gives_its_own_reason_and_not_that_of_a_hidden_action() {
    let folder = Folder::new(&[("wall.yaml", "ruleset: themes\nmap: 'H#'\nactors: {H: fighter}")]);
    let mut window = Window::open(&folder, "wall.yaml");
    window.press(Key::L);
    window.assert_shows("Wall is in the way.");
}
