//! Dragged numbers: how they are written to files, and that they are not lost before then.

use egui::Key;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::Window;
use crate::support::{DUEL, Folder, SPEAR, assert_holds, health};

/// Ways to write a value: as it is, which of its numbers is dragged, and as it should become. `N` is the new number,
/// `S` that number with its sign, and `P` its size.
const FORMS: [(&str, usize, &str); 24] = [
    ("7", 0, "N"),
    ("-7", 0, "N"),
    ("+7", 0, "S"),
    ("7.50", 0, "N"),
    (".5", 0, "N"),
    ("1e3", 0, "N"),
    ("2.5E-1", 0, "N"),
    ("0x1F", 0, "N"),
    ("0o17", 0, "N"),
    ("'7'", 0, "'N'"),
    ("\"7 s\"", 0, "\"N s\""),
    ("1e3t", 0, "Nt"),
    ("25% # 25 of 100", 0, "N% # 25 of 100"),
    ("&tier-1 1", 0, "&tier-1 N"),
    ("!!float 7", 0, "!!float N"),
    ("&x2 # 2\n        2", 0, "&x2 # 2\n        N"),
    ("&d6 1d6", 1, "&d6 1dP"),
    ("1d6-1", 2, "1d6S"),
    ("1d6+1", 2, "1d6S"),
    ("1d6\u{2212}1", 2, "1d6S"),
    (">-\n        2d8", 0, ">-\n        Pd8"),
    ("*shared", 0, "N"),
    ("*dice", 1, "1dP"),
    ("[*shared, *shared]", 0, "[N, *shared]"),
];

fn file(values: &[String], line_end: &str) -> String {
    let params = values.iter().enumerate().map(|(index, value)| format!("      p{index}: {value}\n"));
    let head = "ability:\n  first: {params: {a: &shared 3, b: &dice 1d4, c: *shared}}\n  probe:\n    params:\n";
    format!("{head}{}", params.collect::<String>()).replace('\n', line_end)
}

#[test]
fn saving_changes_the_dragged_number_alone_however_it_is_written() {
    let config = Config { cases: 2, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[3; 32]));
    for forms in FORMS.chunks(8) {
        let numbers = prop::collection::vec(prop_oneof![-99..-40, 40..99], forms.len());
        let cases = (Just(forms.to_vec()).prop_shuffle(), numbers, prop_oneof![Just("\n"), Just("\r\n")]);
        let result = runner.run(&cases, |(forms, numbers, line_end): (Vec<_>, Vec<i32>, _)| {
            let before: Vec<_> = forms.iter().map(|form| form.0.to_string()).collect();
            let folder = Folder::new(&[("duel.yaml", DUEL), ("content/mine/a.yaml", &file(&before, line_end))]);
            let mut window = Window::open(&folder, "duel.yaml");
            window.look_up("probe", "probe  (ability in mine)");
            let mut after = Vec::new();
            for (index, ((old, ordinal, new), number)) in forms.iter().zip(numbers).enumerate() {
                let number = if new.contains('P') { number.abs() } else { number };
                let label = if old.starts_with('[') { format!("p{index} 0") } else { format!("p{index}") };
                window.drag_to(&label, *ordinal, number.into());
                after.push(new.replace(['N', 'P'], &number.to_string()).replace('S', &format!("{number:+}")));
            }
            window.click("Save to files");
            prop_assert_eq!(folder.read("content/mine/a.yaml"), file(&after, line_end));
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn a_number_that_cannot_be_changed_alone_or_to_that_is_refused() {
    let yaml = "ability:\n  first: {params: &all {power: 3}}\n  probe: {params: {<<: *all, hurt: 1d6}}";
    let folder = Folder::new(&[("duel.yaml", DUEL), ("content/mine/a.yaml", yaml)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.look_up("probe", "probe  (ability in mine)");
    window.drag_to("power", 0, 9.0);
    window.assert_shows("takes its value from content/mine/a.yaml:2");
    window.drag_to("hurt", 1, 0.0);
    window.assert_shows("`1d0` cannot be rolled");
    window.assert_shows("0 tuned");
}

fn with_a_d10(folder: &Folder) -> Window {
    let mut window = Window::open_remembering(folder, Some("duel.yaml"));
    window.look_up("spear weapons", "spear  (weapon in weapons)");
    window.drag_to("damage", 1, 10.0);
    window
}

#[test]
fn unsaved_tuning_is_there_when_the_window_opens_again() {
    let folder = Folder::with_weapons();
    with_a_d10(&folder).close();
    let mut window = Window::open_remembering(&folder, None);
    window.assert_shows("with your unsaved tuning");
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 1000.0 - 30.0);
    window.click("Save to files");
    window.close();
    assert_holds(&folder.read(SPEAR), "damage: 1d10");
    Window::open_remembering(&folder, None).assert_shows("Back where you left off. F5");
}

#[test]
fn a_pin_holds_the_tuning_that_is_not_yet_saved() {
    let folder = Folder::with_weapons();
    let mut window = with_a_d10(&folder);
    window.press(Key::L);
    window.click("Pin");
    assert_holds(&folder.read("tests/pinned/duel_1.yaml"), "hp: 970");
    assert_eq!(folder.pell(&["test"]).stdout.trim(), "1 passed, 0 failed");
    assert_holds(&folder.read(SPEAR), "damage: 1d6");
}
