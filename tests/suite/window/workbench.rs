//! Explaining, previewing, rewinding and replaying.

use egui::Key;
use egui::accesskit::Role;
use egui::{Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use pell::Cell;

use super::Window;
use crate::support::{DUEL, Folder, LUNGE_RULE, LUNGE_SCRIPT, SPEAR, health};

impl Window {
    fn ask_why_not(&mut self, ability: &str) {
        self.click("Why");
        self.click("Ability");
        self.click(ability);
    }
}

#[test]
fn a_click_on_the_log_says_why_22() {
    let duel = DUEL
        .replace("equip: [spear]", "stats: {strength: 6}, equip: [{is: spear, damage: 1d4}]")
        .replace("max_hp: 1000", "armor: 2");
    let folder = Folder::new(&[("duel.yaml", &duel)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    window.click("Fighter hits Dummy with Lunge for 22.");
    let line =
        Folder::with_weapons().read(LUNGE_SCRIPT).lines().position(|line| line.contains(LUNGE_RULE)).unwrap() + 1;
    // (4 + 4) × 3 - 2
    for text in ["1d4 rolls 4", "4 → 8", "8 → 24", "24 → 22", &format!("lunge.lua:{line}"), "Caused by Fighter: move"]
    {
        window.assert_shows(text);
    }
    window.click(&format!("lunge.lua:{line}"));
    window.assert_shows("lunge.lua is built in");
}

#[test]
fn a_click_on_a_stat_shows_each_modifier_with_its_line() {
    let folder = Folder::new(&[
        ("duel.yaml", &DUEL.replace("dice: max", "packs: [mine]").replace("equip:", "abilities: [hale], equip:")),
        (
            "content/mine/a.yaml",
            "ability:\n  hale:\n    modifiers:\n      max_hp:\n        - percent: 50%\n        - add: 10\n",
        ),
    ]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("= 60");
    for text in ["Fighter: max_hp is 60", "30 → 40", "a.yaml:6", "40 → 60", "a.yaml:5"] {
        window.assert_shows(text);
    }
}

#[test]
fn a_click_on_a_field_shows_where_it_was_written() {
    let folder = Folder::new(&[("duel.yaml", &DUEL.replace("[spear]", "[{is: spear, damage: 3d4}]"))]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Spear  (weapon)");
    window.0.run_steps(10);
    window.click("3d4");
    for text in ["Spear: damage is 3d4", "spear.yaml:", "1d6 → 3d4"] {
        window.assert_shows(text);
    }
}

#[test]
fn why_not_tells_unheard_from_idle_from_cancelled() {
    let folder = Folder::new(&[
        (
            "duel.yaml",
            &DUEL.replace("dice: max", "packs: [mine]").replace("is: dummy", "is: dummy, abilities: [truce]"),
        ),
        ("content/mine/a.yaml", "ability: {truce: {script: truce.lua}}"),
        (
            "scripts/mine/truce.lua",
            "return { priority = { on_targeted = 'first' }, on_targeted = function(_, strike) strike:cancel('peace') end }",
        ),
    ]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::H);
    let hash = window.session().hash();
    window.ask_why_not("Lunge (Spear)");
    window.assert_shows("It ran and changed nothing.");
    window.assert_shows("It never heard the event.");
    assert_eq!(window.session().hash(), hash);

    window.press(Key::L);
    window.press(Key::L);
    window.assert_shows("It ran and changed something.");
    window.assert_shows("The event was cancelled before it heard, by Truce: peace.");

    window.press(Key::D);
    window.press(Key::H);
    window.assert_shows("It never heard the event: Spear was dormant.");
}

#[test]
fn a_preview_shows_range_chance_reactions_and_recovery_and_changes_no_hash() {
    let duel = DUEL
        .replace("dice: max\n", "")
        .replace("[spear]", "[{is: spear, damage: 1d2}]")
        .replace("is: dummy", "is: dummy, abilities: [riposte]");
    let folder = Folder::new(&[("duel.yaml", &duel)]);
    let mut window = Window::open(&folder, "duel.yaml");
    let hash = window.session().hash();
    window.mouse("Fighter at [1, 1]", vec2(1.0, 0.0), egui::PointerButton::Primary, &[]);
    // Strength 0 is 4 short of the spear's weight, so its 1000 ticks take 60% longer.
    for text in [
        "sampled",
        "Dummy at [3, 1]: hp -3 to -6",
        "Fighter hits Dummy: 100%",
        "Dummy reacts with Riposte: 100%",
        "Next turn in 1.6s",
    ] {
        window.assert_shows(text);
    }
    window.mouse("Fighter at [1, 1]", vec2(-1.0, 0.0), egui::PointerButton::Primary, &[]);
    window.assert_shows("Next turn in 1s");
    assert!(!window.shows("sampled"), "a step rolls no dice");
    assert_eq!(window.session().hash(), hash);
}

#[test]
fn undo_redo_and_scrubbing_go_to_each_earlier_state_and_play_goes_on_from_there() {
    let folder = Folder::new(&[]);
    let mut window = Window::open(&folder, "arena");
    let mut states = vec![(window.session().hash(), window.session().trace().end())];
    for _ in 0..6 {
        window.press(Key::L);
        states.push((window.session().hash(), window.session().trace().end()));
    }
    let state = |window: &Window| (window.session().hash(), window.session().trace().end());
    window.undo();
    window.click("Undo");
    assert_eq!(state(&window), states[4]);
    window.click("Redo");
    window.press_with(Modifiers::CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(state(&window), states[6]);

    window.0.get_by_role_and_label(Role::Slider, "Timeline").set_value_accesskit(3.0);
    window.settle();
    assert_eq!(state(&window), states[2]);
    window.press(Key::G);
    window.click("Redo");
    assert_eq!(state(&window), states[3], "a refused command keeps the future");
    window.press(Key::Space);
    let branched = state(&window);
    window.press_with(Modifiers::CTRL | Modifiers::SHIFT, Key::Z);
    assert!(state(&window) == branched && branched != states[4], "an accepted one drops it");
}

#[test]
fn history_spans_a_reload() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    folder.replace(SPEAR, "[lunge, fend]", "[{is: lunge, multiplier: 5}]");
    window.await_text("Reloaded");
    window.undo();
    assert_eq!((health(window.session(), "a"), window.place_of("H")), (1000.0, Cell::new(1, 1)));
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 970.0);
}

#[test]
fn a_reload_replays_the_commands_beside_the_old_fight_and_either_can_be_kept() {
    for (button, health_after) in [("Keep this", 982.0), ("Keep the replay", 970.0)] {
        let folder = Folder::with_weapons();
        let mut window = Window::open(&folder, "duel.yaml");
        [Key::Space, Key::L].into_iter().for_each(|key| window.press(key));
        folder.replace(SPEAR, "1d6", "1d10");
        window.await_text("first go differently at 1.00s");
        for text in [
            "1.00s  Fighter hits Dummy with Lunge for 18.",
            "1.00s  Fighter hits Dummy with Lunge for 30.",
            "hp 982",
            "hp 970",
        ] {
            window.assert_shows(text);
        }
        window.click(button);
        assert_eq!(health(window.session(), "a"), health_after);
        window.undo();
        assert_eq!((health(window.session(), "a"), window.session().now()), (1000.0, 1000));
    }
}

#[test]
fn the_replay_is_of_the_last_of_several_quick_writes() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    folder.replace(SPEAR, "1d6", "1d8");
    // Long enough for a replay to begin on these dice, and too short for the folder to count as still.
    for _ in 0..2 {
        std::thread::sleep(std::time::Duration::from_millis(8));
        window.0.step();
    }
    folder.replace(SPEAR, "1d8", "1d10");
    window.await_text("Fighter hits Dummy with Lunge for 30.");
}

#[test]
fn in_running_time_both_sides_of_a_comparison_end_at_one_moment() {
    let folder = Folder::with_weapons();
    folder.replace("duel.yaml", "ruleset: weapons", "ruleset: {is: weapons, time: runs}");
    folder.replace("duel.yaml", "equip: [spear]", "stats: {max_hp: 1e6}, equip: [spear]");
    folder.replace("duel.yaml", "is: dummy", "is: fighter, team: foes, brain: chaser");
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    window.await_that(|window| health(window.session(), "H") < 1e6);
    folder.write(SPEAR, &format!("# No rule changes.\n{}", folder.read(SPEAR)));
    window.await_that(|window| window.0.state().as_ref().unwrap().has_comparison());
    window.click("Compare");
    window.assert_shows("your commands give the same fight");
}

#[test]
fn a_replay_that_fails_in_mid_blow_ends_as_it_stood_before_that_command() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    [Key::L, Key::F].into_iter().for_each(|key| window.press(key));
    let slip = "on_hit = function(_, strike) assert(strike.target:stat('hp') > 980, 'too deep') end, on_strike =";
    folder.replace(LUNGE_SCRIPT, "on_strike =", slip);
    window.await_text("The replay stops at command 2");
    // The lunge's 18 stays, and the bump's 6 is undone.
    ["too deep", "hp 976", "hp 982"].into_iter().for_each(|text| window.assert_shows(text));
}

#[test]
fn a_replay_stops_at_a_command_that_is_no_longer_legal() {
    let folder = Folder::with_weapons();
    let mut window = Window::open(&folder, "duel.yaml");
    [Key::L, Key::F, Key::F].into_iter().for_each(|key| window.press(key));
    folder.replace(SPEAR, "1d6", "1d300");
    window.await_text("The replay stops at command 3, `H: attack a`, which is no longer allowed");
}

#[test]
fn a_preview_counts_each_target_by_itself_and_grows_surer_while_the_pointer_rests() {
    let script = "for _, foe in ipairs(foes) do pell.observe('{foe} saves', {foe = foe}, pell.chance('save', 0.4)) end";
    let folder = crate::run::with_spell(script, "");
    let mut window = Window::open(&folder, "tests/fight.yaml");
    window.0.get_all_by_label_contains("Spell").last().unwrap().hover();
    window.await_text("sampled 10000 times (±1%)");
    for column in 1..=3 {
        let line = window.0.get_by_label_contains(&format!("Dummy saves at [{column}, 0]: ")).value().unwrap();
        let share: u32 = line.rsplit(' ').next().unwrap().trim_end_matches('%').parse().unwrap();
        assert!(share.abs_diff(40) <= 2, "four standard errors: {line}");
    }
}
