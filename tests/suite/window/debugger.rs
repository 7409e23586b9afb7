//! The debugger in the window.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use pell::gui::App;

use super::Window;
use crate::support::{COUNTING_HEX, Folder, HEX, health, log_of, with_steps};

/// Each of the goblins `a` and `b` has the brain `mine.lua`, and stands two cells from the hero.
fn with_brain(script: &str, time: &str) -> Folder {
    let actors = "{H: {is: fighter, stats: {max_hp: 999}}, a: {is: goblin, brain: mine}, b: {is: goblin, brain: mine}}";
    Folder::new(&[
        (
            "fight.yaml",
            &format!("ruleset: {{is: weapons, time: {time}}}\npacks: [mine]\nmap: a.H.b\nactors: {actors}\n"),
        ),
        ("content/mine/mine.yaml", "brain: {mine: {script: mine.lua}}"),
        ("scripts/mine/mine.lua", script),
    ])
}

const SHOUTER: &str = "return { think = function(self, actor)
  self.state.turns = (self.state.turns or 0) + 1
  pell.log('{who} {turns}', { who = actor.label, turns = self.state.turns })
  actor:delay(1000)
end }";

impl Window {
    fn app(&self) -> &App {
        self.0.state().as_ref().unwrap()
    }

    fn await_debugger(&mut self) {
        // A search that has ended may let time pass, and so start another.
        for _ in 0..3 {
            self.await_that(|window| !window.app().is_debugger_busy());
            self.0.step();
        }
    }

    /// Presses each key, and waits for what the debugger makes of it.
    fn debug_keys(&mut self, modifiers: Modifiers, keys: &[Key]) {
        for key in keys {
            self.press_with(modifiers, *key);
            self.await_debugger();
        }
    }

    fn debug_click(&mut self, label: &str) {
        self.click(label);
        self.await_debugger();
    }

    fn current_line(&self) -> Option<usize> {
        let label = self.0.query_by_label_contains(", current")?.accesskit_node().label()?;
        label.strip_prefix("Line ")?.split(',').next()?.parse().ok()
    }

    fn debug_type(&mut self, field: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, field).focus();
        self.0.step();
        self.0.event(Event::Text(text.into()));
        self.debug_keys(Modifiers::NONE, &[Key::Enter]);
    }

    /// Sets one in the first of the project's scripts, and goes back to the fight.
    fn set_breakpoint(&mut self, line: usize, condition: &str) {
        self.press(Key::F12);
        self.await_text("Green lines");
        let number = format!("Line {line}");
        let label =
            [number.clone(), format!("{number}, never run")].into_iter().find(|it| self.0.query_by_label(it).is_some());
        self.click(&label.unwrap());
        self.debug_type("Condition", condition);
        self.debug_keys(Modifiers::NONE, &[Key::F8]);
    }

    fn is_debugging(&self) -> bool {
        self.shows("Back to the fight")
    }
}

fn after_hexes(count: usize) -> (Folder, Window) {
    let folder = with_steps(COUNTING_HEX, "");
    folder.replace("content/mine/hex.yaml", "key: X", "key: Q");
    let mut window = Window::open(&folder, "fight.yaml");
    (0..count).for_each(|_| window.press(Key::Q));
    (folder, window)
}

#[test]
fn a_line_of_the_log_opens_its_moment_and_stepping_back_comes_to_the_designer_s_script() {
    let (_folder, mut window) = after_hexes(3);
    let hash = window.session().hash();
    window.0.get_by_label("Dummy takes 12 from Hex.").click_secondary();
    window.settle();
    window.await_debugger();
    for text in ["announce, damage.lua", "run, hex.lua:15", "Fighter: hex", "dealt = 12", "lit at [0, 0] and [2, 0]"] {
        window.assert_shows(text);
    }
    window.debug_keys(Modifiers::SHIFT, &[Key::F10]);
    assert_eq!(window.current_line(), Some(15));
    ["total = 12", "uses = 2", "last = 6"].iter().for_each(|text| window.assert_shows(text));
    window.debug_keys(Modifiers::NONE, &[Key::F11]);
    assert_eq!(window.current_line(), Some(20));
    window.assert_shows("Fighter: hex  >  damaged");

    window.debug_click("run, hex.lua:15");
    window.debug_type("Expression", "a:remove() return total * 2");
    window.assert_shows("total * 2 = 24");
    window.debug_keys(Modifiers::NONE, &[Key::Q, Key::Escape]);
    assert_eq!((window.is_debugging(), window.session().hash()), (false, hash));
}

#[test]
fn a_term_of_a_stat_opens_the_line_that_brought_it_in() {
    let script = "return { run = function(self)\nlocal n = 1\nself:modify('armor', 'add', 7)\nself.owner:set_stat('hp', 9)\nn = 2\nend }";
    let folder = with_steps(script, "H: hex, H: wait, H: wait");
    let mut window = Window::open(&folder, "tests/t.yaml");
    window.click("Play its steps");
    for (stat, line) in [("armor", 3), ("hp", 4)] {
        window.click("Inspector");
        window.0.get_by_role_and_label(Role::Label, stat).click();
        window.settle();
        window.debug_click("Debug");
        assert_eq!(window.current_line(), Some(line), "{stat}");
        window.press(Key::Escape);
    }
}

#[test]
fn an_error_opens_its_moment_which_runs_again_when_a_fix_is_saved() {
    let folder = with_steps("return { run = function(self)\nlocal bonus\npell.log(bonus + 1)\nend }", "H: hex");
    let mut window = Window::open(&folder, "tests/t.yaml");
    window.click("Play its steps");
    window.assert_shows("bonus = nil");
    window.debug_click("Debug");
    assert_eq!(window.current_line(), Some(3));

    folder.replace(HEX, "local bonus", "-- Mended.\nlocal bonus = 4");
    window.await_text("bonus = 4");
    assert_eq!((window.current_line(), window.shows("arithmetic")), (Some(4), false));
}

#[test]
fn an_error_that_keeps_the_fight_from_starting_opens_too() {
    let folder = with_steps("return { run = print, created = function()\nlocal n = 3\nerror('early')\nend }", "");
    let mut window = Window::open(&folder, "fight.yaml");
    window.debug_click("Debug");
    assert_eq!((window.current_line(), window.shows("n = 3")), (Some(3), true));
}

#[test]
fn an_endless_loop_opens_on_an_early_pass() {
    let folder = with_steps("return { run = function()\nlocal n = 0\nwhile n >= 0 do\nn = n + 1\nend\nend }", "H: hex");
    let mut window = Window::open(&folder, "tests/t.yaml");
    window.click("Play its steps");
    window.debug_click("Debug");
    ["this loop never ends", "n = 99"].iter().for_each(|text| window.assert_shows(text));
}

#[test]
fn lines_are_marked_only_if_the_fight_has_never_run_them() {
    let (_folder, mut window) = after_hexes(0);
    window.press(Key::F12);
    window.await_text("Line 10, never run");
    window.debug_keys(Modifiers::NONE, &[Key::F12, Key::Q, Key::F12]);
    window.await_text("Green lines");
    let marked: Vec<_> =
        window.0.query_all_by_label_contains(", never run").map(|it| it.accesskit_node().label()).collect();
    assert_eq!(marked, [Some("Line 24, never run".into())]);
}

#[test]
fn a_breakpoint_waits_for_its_condition_and_moves_with_its_line_on_a_reload() {
    let (folder, mut window) = after_hexes(0);
    window.set_breakpoint(15, "total > 6");
    window.debug_keys(Modifiers::NONE, &[Key::Q]);
    assert!(!window.is_debugging());

    folder.replace(HEX, "    local total = 0\n", "    -- Two\n    -- more.\n    local total = 0\n");
    window.await_text("Reloaded hex.lua");
    window.debug_keys(Modifiers::NONE, &[Key::Q]);
    assert_eq!((window.current_line(), window.session().now()), (Some(17), 1000));
    window.debug_keys(Modifiers::NONE, &[Key::F8]);
    assert_eq!((window.is_debugging(), window.session().now()), (false, 2000));
    assert_eq!(health(window.session(), "a"), 82.0);
}

#[test]
fn a_breakpoint_pauses_at_the_turn_that_hits_it_and_the_fight_comes_out_the_same() {
    let folder = with_brain(SHOUTER, "waits");
    let mut plain = Window::open(&folder, "fight.yaml");
    (0..3).for_each(|_| plain.press(Key::Space));

    let mut window = Window::open(&folder, "fight.yaml");
    window.set_breakpoint(3, "actor == a and self.state.turns == 2");
    window.debug_keys(Modifiers::NONE, &[Key::Space, Key::Space]);
    assert_eq!(window.current_line(), Some(3));
    assert_eq!(log_of(window.session()), ["a 1", "b 1", "a 2"]);
    window.debug_keys(Modifiers::SHIFT, &[Key::F10, Key::F10]);
    window.assert_shows("actor = Goblin (b)");
    window.debug_keys(Modifiers::NONE, &[Key::F8, Key::F8, Key::Space]);
    assert_eq!(log_of(window.session()), log_of(plain.session()));
    assert_eq!(window.session().hash(), plain.session().hash());

    window.undo();
    window.press_with(Modifiers::CTRL | Modifiers::SHIFT, Key::Z);
    window.await_debugger();
    assert_eq!((window.is_debugging(), window.session().hash()), (false, plain.session().hash()));
}

#[test]
fn a_breakpoint_stops_running_time_at_its_tick() {
    let folder = with_brain(SHOUTER, "runs");
    let mut window = Window::open(&folder, "fight.yaml");
    window.set_breakpoint(3, "self.state.turns == 2");
    window.press(Key::Space);
    window.await_that(|window| window.current_line().is_some());
    window.0.run_steps(20);
    assert_eq!((window.session().now(), log_of(window.session()).len()), (1000, 3));
}

#[test]
fn a_refused_command_stops_at_a_breakpoint_in_its_check() {
    let (folder, mut window) = after_hexes(0);
    folder.write(HEX, "return { run = print, check = function()\nreturn 'never'\nend }");
    window.await_text("Reloaded hex.lua");
    window.set_breakpoint(2, "");
    assert!(!window.is_debugging());
    window.debug_keys(Modifiers::NONE, &[Key::Q]);
    assert_eq!(window.current_line(), Some(2));
}

fn ask_why(window: &mut Window, who: &str) {
    window.click("Why");
    window.0.get_by_role_and_label(Role::ComboBox, "Brain").click();
    window.settle();
    window.0.get_by_role_and_label(Role::Button, who).click();
    window.settle();
    window.await_debugger();
}

#[test]
fn a_brain_s_turn_lists_what_it_tried_and_why_each_was_refused() {
    let script = "return { think = function(_, actor)
      pell.consider('sulking', 2, 'it is cross')
      actor:try('move', { direction = pell.cell(0, -1) })
      actor:try('fly')
    end }";
    let folder = with_brain(script, "waits");
    let mut window = Window::open(&folder, "fight.yaml");
    window.press(Key::Space);
    ask_why(&mut window, "Goblin at [0, 0]");
    for text in [
        "sulking",
        "scores +2.0, it is cross",
        "move north",
        "refused: it has no action `fly`",
        "No command was accepted",
    ] {
        window.assert_shows(text);
    }
    window.debug_click("fly");
    assert_eq!(window.current_line(), Some(4));
    window.assert_shows("Why did Goblin do that?");
}

#[test]
fn a_searching_brain_lists_its_scores_and_the_turns_that_were_lost_or_put_off() {
    for (brain, weighed) in [("expert", "after"), ("tactician", "its habit")] {
        let folder =
            with_steps(COUNTING_HEX, "advance: 1.5s, attach: {H: lost_turn}, advance: 1s, attach: {H: stunned}");
        folder.replace("tests/t.yaml", "is: fighter,", &format!("is: fighter, brain: {brain},"));
        let mut window = Window::open(&folder, "tests/t.yaml");
        window.click("Play its steps");
        window.await_that(|window| window.session().now() >= 2500);
        window.press(Key::P);
        ask_why(&mut window, "Fighter at [0, 0]");
        ["scores +", weighed, "given", "It lost this turn", "put off by 1.50s"]
            .iter()
            .for_each(|text| window.assert_shows(text));
    }
}

/// The debugger's replay has to match the fight, in each kind of time and through every sort of input.
#[test]
fn every_line_of_the_log_opens_at_the_line_that_wrote_it() {
    let keys = [Key::L, Key::L, Key::F, Key::Enter, Key::Num1, Key::Space, Key::Escape, Key::L, Key::F10, Key::P];
    for scenario in ["arena", "tactics/skirmish", "corridors"] {
        let folder = Folder::new(&[]);
        let mut window = Window::open(&folder, scenario);
        for key in keys.iter().cycle().take(60) {
            window.press(*key);
            window.0.run_steps(4);
        }
        window.press(Key::F12);
        let lines: Vec<_> = window.session().trace().messages().map(|(index, it)| (index, it.source.clone())).collect();
        assert!(lines.len() >= 4, "{scenario} logged {} lines", lines.len());
        for (index, source) in lines.iter().step_by(lines.len().div_ceil(12)) {
            window.0.state_mut().as_mut().unwrap().debug_entry(*index);
            window.await_debugger();
            let (file, line) = source.as_ref().unwrap();
            window.assert_shows(&format!("{}:{line}", file.rsplit('/').next().unwrap()));
            assert_eq!(window.current_line(), Some(*line), "{scenario}");
        }
    }
}

#[test]
fn the_console_goes_back_and_forth_through_its_history() {
    let (_folder, mut window) = after_hexes(0);
    window.click("Stage");
    ["1 + 1", "{{2}, 3}"].iter().for_each(|code| window.debug_type("Lua", code));
    window.assert_shows("{{2}, 3}");
    window.0.event(Event::Text("draft".into()));
    let mut typed = |key| {
        window.press(key);
        window.0.get_by_role_and_label(Role::TextInput, "Lua").value().unwrap()
    };
    let seen = [Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::ArrowDown, Key::ArrowDown].map(&mut typed);
    assert_eq!(seen, ["{{2}, 3}", "1 + 1", "1 + 1", "{{2}, 3}", "draft"]);
}
