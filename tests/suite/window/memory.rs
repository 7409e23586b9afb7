//! No fight is lost to a restart, another scenario, a second window or a change of the rules.

use egui::{Key, Modifiers};

use super::Window;
use crate::support::{DUEL, Folder, REPOSITORY, SPEAR, health};

/// A window in which the dummy has taken one lunge, and has 982 health.
fn played(folder: &Folder) -> Window {
    let mut window = Window::open_remembering(folder, Some("duel.yaml"));
    window.press(Key::L);
    window
}

fn dummy(window: &Window) -> f64 {
    health(window.session(), "a")
}

#[test]
fn undo_takes_back_a_restart_and_goes_on_into_that_fight() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = played(&folder);
    let hash = window.session().hash();
    [Key::F5, Key::F5].into_iter().for_each(|key| window.press(key));
    assert_eq!(dummy(&window), 1000.0);
    window.undo();
    assert_eq!(window.session().hash(), hash);
    window.undo();
    assert_eq!(dummy(&window), 1000.0);
    window.press_with(Modifiers::CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.session().hash(), hash);
}

#[test]
fn an_unplayed_fight_never_takes_the_place_of_a_played_one() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = played(&folder);
    window.press(Key::F5);
    window.close();
    Window::open_remembering(&folder, Some("weapons/arena")).close();
    assert_eq!(dummy(&Window::open_remembering(&folder, None)), 982.0);
}

#[test]
fn two_windows_keep_a_fight_each() {
    let folder = Folder::new(&[("duel.yaml", DUEL), ("other.yaml", &DUEL.replace("Duel", "Other"))]);
    let (first, mut second) = (played(&folder), Window::open_remembering(&folder, Some("other.yaml")));
    [Key::L, Key::L].into_iter().for_each(|key| second.press(key));
    first.close();
    second.close();

    let mut window = Window::open_remembering(&folder, None);
    assert_eq!(dummy(&window), 1000.0 - 18.0 - 6.0);
    window.press(Key::L);
    window.click("Saves");
    window.click("Duel, just now");
    assert_eq!(dummy(&window), 982.0);
    window.close();
    assert_eq!(folder.path("memory/fights").read_dir().unwrap().count(), 2, "going on with a fight makes no copy");
}

#[test]
fn undo_and_redo_outlast_the_window_and_an_edit_in_mid_fight() {
    let folder = Folder::with_weapons();
    let mut window = played(&folder);
    folder.replace(SPEAR, "1d6", "1d10");
    window.await_text("Reloaded spear.yaml");
    [Key::L, Key::L].into_iter().for_each(|key| window.press(key));
    window.undo();
    window.close();

    let mut window = Window::open_remembering(&folder, None);
    let mut seen = vec![dummy(&window)];
    window.press_with(Modifiers::CTRL | Modifiers::SHIFT, Key::Z);
    for _ in 0..4 {
        seen.push(dummy(&window));
        window.undo();
    }
    assert_eq!(seen, [972.0, 962.0, 972.0, 982.0, 1000.0]);
    window.press(Key::L);
    assert_eq!(dummy(&window), 1000.0 - 30.0);
}

#[test]
fn the_last_fight_of_format_1_opens() {
    let fixture = std::path::Path::new(REPOSITORY).join("tests/fixtures/format_1");
    let memory = Folder::new(&[("fight.json", &std::fs::read_to_string(fixture.join("saves/midway.json")).unwrap())]);
    let options = pell::gui::Options { root: fixture, memory: Some(memory.root().into()), ..Default::default() };
    assert_eq!(dummy(&Window::open_with(options)), 197.0);
}
