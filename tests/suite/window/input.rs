use egui::{Event, Key, Modifiers, PointerButton, vec2};
use pell::Cell;

use super::Window;
use crate::support::{DUEL, Folder, actor, health};

const OPEN_GROUND: &str = "ruleset: weapons\nmap: |\n  ...\n  .H.\n  ...\nactors: {H: fighter}";

/// Clockwise from north.
const AROUND: [Cell; 8] = [
    Cell::new(1, 0),
    Cell::new(2, 0),
    Cell::new(2, 1),
    Cell::new(2, 2),
    Cell::new(1, 2),
    Cell::new(0, 2),
    Cell::new(0, 1),
    Cell::new(0, 0),
];

fn assert_goes_all_round(mut go: impl FnMut(&mut Window, usize)) {
    let folder = Folder::new(&[("open.yaml", OPEN_GROUND)]);
    let mut window = Window::open(&folder, "open.yaml");
    for (index, cell) in AROUND.into_iter().enumerate() {
        go(&mut window, index);
        assert_eq!(window.place_of("H"), cell);
        window.press(Key::F5);
    }
}

#[test]
fn vi_keys_and_the_numpad_go_in_eight_directions() {
    use Key::*;
    for keys in [
        [K, U, L, N, J, B, H, Y],
        [Num8, Num9, Num6, Num3, Num2, Num1, Num4, Num7],
        [ArrowUp, PageUp, ArrowRight, PageDown, ArrowDown, End, ArrowLeft, Home],
    ] {
        assert_goes_all_round(|window, index| window.press(keys[index]));
    }
}

#[test]
fn two_arrows_make_one_diagonal_step() {
    let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    assert_goes_all_round(|window, index| {
        let mut chord = vec![arrows[index / 2], arrows[index.div_ceil(2) % 4]];
        chord.dedup();
        window.0.key_combination(&chord);
        window.settle();
        assert_eq!(window.session().now(), 1000);
    });
}

#[test]
fn a_click_steps_toward_it() {
    assert_goes_all_round(|window, index| {
        let offset = vec2(f32::from(AROUND[index].x - 1), f32::from(AROUND[index].y - 1));
        window.mouse("Fighter at [1, 1]", offset, PointerButton::Primary, &[true, false]);
    });
}

#[test]
fn ctrl_and_a_direction_uses_the_special() {
    let duel = DUEL.replace(".H.a", ".Ha.").replace("[spear]", "[{is: spear, specials: [force], sp: 3}]");
    let folder = Folder::new(&[("duel.yaml", &duel)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.press_with(Modifiers::CTRL, Key::ArrowRight);
    assert_eq!(window.place_of("a"), Cell::new(4, 1));
    window.press_with(Modifiers::CTRL, Key::L);
    window.assert_shows("It needs 3 sp and has 0.");
}

#[test]
fn running_time_pauses_steps_and_changes_speed() {
    let duel = DUEL.replace("is: dummy", "is: dummy, brain: chaser").replace("spear", "mace");
    let folder = Folder::new(&[("duel.yaml", &duel)]);
    let mut window = Window::open(&folder, "duel.yaml");
    let ticks_in_ten_frames = |window: &mut Window| {
        let before = window.session().now();
        window.0.run_steps(10);
        window.session().now() - before
    };
    assert_eq!(ticks_in_ten_frames(&mut window), 0, "time waits");
    window.click("Time runs");
    assert!(ticks_in_ten_frames(&mut window).abs_diff(200) <= 1);
    window.click("Faster");
    assert!(ticks_in_ten_frames(&mut window).abs_diff(400) <= 1);

    window.press(Key::F5);
    window.press(Key::P);
    window.press(Key::Space);
    assert_eq!((ticks_in_ten_frames(&mut window), window.place_of("a")), (0, Cell::new(3, 1)));
    window.press(Key::F10);
    assert_eq!(window.place_of("a"), Cell::new(3, 1), "its turn has only come");
    window.click("Step");
    assert_eq!((window.session().now(), window.place_of("a")), (0, Cell::new(2, 1)), "and now it has moved");
    window.click("Resume");
    assert_eq!(window.session().now(), 1000);
}

const CHARGE: &str = "return {
  run = function() end,
  begin = function(self) self.state.began = pell.now() end,
  release = function(self, command) command.target:add_stat('hp', self.state.began - pell.now()) end,
}";

#[test]
fn holding_a_key_or_the_button_holds_an_action() {
    let folder = Folder::new(&[
        ("duel.yaml", &DUEL.replace("dice: max", "packs: [mine]").replace("equip:", "abilities: [zap], equip:")),
        (
            "content/mine/zap.yaml",
            "ability: {zap: {script: zap.lua, action: {takes: target, hold: true, key: [Z, click]}}}",
        ),
        ("scripts/mine/zap.lua", CHARGE),
    ]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.0.key_down(Key::Z);
    window.0.run_steps(20);
    assert_eq!(health(window.session(), "a"), 1000.0);
    window.0.key_up(Key::Z);
    window.settle();
    let held = window.session().now();
    assert!((300..=420).contains(&held), "20 frames of 20 ticks, less the first");
    assert_eq!(health(window.session(), "a"), 1000.0 - held as f64);

    window.mouse("Dummy at [3, 1]", vec2(0.0, 0.0), PointerButton::Primary, &[true]);
    window.0.run_steps(10);
    window.mouse("Dummy at [3, 1]", vec2(0.0, 0.0), PointerButton::Primary, &[false]);
    assert!(window.session().now() >= held + 200);
    assert_eq!(health(window.session(), "a"), 1000.0 - window.session().now() as f64);
}

#[test]
fn anyone_can_be_inspected_and_controlled() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.mouse("Dummy at [3, 1]", vec2(0.0, 0.0), PointerButton::Secondary, &[true, false]);
    window.click("Take control");
    window.press(Key::L);
    assert_eq!((window.place_of("H"), window.place_of("a")), (Cell::new(1, 1), Cell::new(4, 1)));
}

#[test]
fn no_key_closes_the_window_or_breaks_a_script() {
    let folder = Folder::new(&[]);
    let mut window = Window::open(&folder, "arena");
    for modifiers in [Modifiers::NONE, Modifiers::CTRL, Modifiers::SHIFT] {
        let press = |key: &Key| {
            [true, false].map(|pressed| Event::Key { key: *key, physical_key: None, pressed, repeat: false, modifiers })
        };
        window
            .0
            .input_mut()
            .events
            .extend(Key::ALL.iter().filter(|key| !matches!(key, Key::F5 | Key::F10 | Key::P)).flat_map(press));
        window.settle();
    }
    assert!(window.session().now() > 0 && window.session().stat(actor(window.session(), "H"), "hp").is_some());
    assert!(!window.shows("Problems ("));
}

/// 36 pairs of chasers. `header` goes at the top of the scenario.
fn crowd(header: &str) -> (Folder, Window) {
    let actor = "brain: chaser, stats: {max_hp: 500}";
    let map = format!("  {}\n", "ab.".repeat(6)).repeat(6).replacen('a', "H", 1);
    let actors = [("H", "fighter, name: Hero"), ("a", "fighter"), ("b", "dummy")];
    let actors = actors.map(|(label, is)| format!("  {label}: {{is: {is}, {actor}}}\n")).concat();
    let scenario = format!("{header}\nmap: |\n{map}actors:\n{actors}");
    let folder = Folder::new(&[("crowd.yaml", &scenario)]);
    let window = Window::open(&folder, "crowd.yaml");
    (folder, window)
}

#[test]
fn in_a_running_crowd_a_refusal_shows_and_an_early_command_waits_for_its_very_tick() {
    let (_folder, mut window) = crowd("ruleset: {is: weapons, time: runs}\nplayer: H");
    window.press(Key::K);
    window.assert_shows("That is off the map");
    [Key::L, Key::L].into_iter().for_each(|key| window.press(key));
    let blows = |window: &Window| -> Vec<_> {
        let trace = window.session().trace();
        trace.messages().filter(|(_, it)| it.text.starts_with("Hero hits")).map(|(_, it)| it.tick).collect()
    };
    window.await_that(|window| blows(window).len() == 2);
    // Fists recover in 600 ticks.
    assert_eq!(blows(&window)[1] - blows(&window)[0], 600);
}

#[test]
fn a_crowd_that_is_spread_over_frames_fights_as_it_does_without_a_window() {
    let (folder, mut window) = crowd("ruleset: weapons");
    // All strike together every 600 ticks, and only then can a frame end with some still to come.
    while window.session().now() < 700 || window.session().now().is_multiple_of(600) {
        window.0.step();
    }
    let mut plain = folder.start("crowd.yaml").unwrap();
    plain.advance(pell::Until::Tick(window.session().now()), None).unwrap();
    assert_eq!(window.session().hash(), plain.hash());
}
