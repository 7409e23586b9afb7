//! Studies in the window.

use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::sim::COIN_TOSS;
use crate::support::{Folder, SPEAR, actor, health};

/// A lunge deals 18, and each bump 6 more, 1.6 s after the last blow.
const DRILL: &str = "\
name: Drill
ruleset: weapons
dice: max
map: H.a
player: H
actors: {H: {is: fighter, equip: [spear]}, a: dummy}
";

impl Window {
    fn study(&mut self, fields: &[(&str, &str)], runs: f64, when_done: &str) {
        self.click("Lab");
        fields.iter().for_each(|(field, text)| self.type_into(field, text));
        self.drag_to("runs each", 0, runs);
        self.click("Run study");
        self.await_text(when_done);
        self.await_text("Run study");
    }

    /// At shares of its width and height.
    fn click_plot(&mut self, plot: &str, x: f32, y: f32) {
        let pos = self.0.get_by_label(plot).rect().lerp_inside([x, y]);
        self.0.hover_at(pos);
        self.settle();
        for pressed in [true, false] {
            self.0.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.settle();
    }
}

#[test]
fn a_study_runs_again_on_a_save_and_keeps_the_last_result_beside_it() {
    let folder = Folder::with_weapons();
    folder.write("drill.yaml", DRILL);
    let mut window = Window::open(&folder, "drill.yaml");
    let hash = window.session().hash();
    window.study(&[], 4.0, "Drill, 4 fights");
    window.assert_shows("3.20s ± 0.00s");
    window.assert_shows("Fighter: Fend");
    assert_eq!(window.session().hash(), hash);

    // A lunge for 24, and one bump.
    folder.replace(SPEAR, "damage: 1d6", "damage: 1d8");
    window.await_text("1.60s ± 0.00s");
    window.assert_shows("was 3.20s");
}

#[test]
fn a_click_on_a_curve_opens_that_fight_on_the_timeline_and_a_save_keeps_its_setting() {
    let folder = Folder::new(&[("drill.yaml", DRILL)]);
    let mut window = Window::open(&folder, "drill.yaml");
    window.study(&[("Vary", "spear.damage=1d3,1d6,1d10")], 2.0, "Drill, 6 fights");
    window.click_plot("Curve", 0.05, 0.5);
    // A lunge for 9, and seven bumps for 3.
    assert_eq!((window.session().outcome().as_deref(), window.session().now()), (Some("player"), 7 * 1600));

    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!((health(window.session(), "a"), window.session().outcome()), (3.0, None));
    window.press(Key::F6);
    window.press(Key::F9);
    window.press(Key::F5);
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 30.0 - 9.0);
}

#[test]
fn a_click_on_a_heat_map_opens_the_fight_of_that_cell() {
    let folder = Folder::new(&[("drill.yaml", DRILL)]);
    let mut window = Window::open(&folder, "drill.yaml");
    window.study(&[("Vary", "H.strength=0,1"), ("Across", "a.max_hp=10,20,40")], 1.0, "Drill, 6 fights");
    window.click_plot("Heat map", 0.9, 0.1);
    let stat = |label, name| window.session().stat(actor(window.session(), label), name);
    assert_eq!((stat("H", "strength"), stat("a", "max_hp")), (Some(1.0), Some(40.0)));
}

#[test]
fn an_outcome_and_an_outlier_each_open_the_very_fight_that_had_them() {
    let folder = Folder::new(&[("toss.yaml", COIN_TOSS)]);
    let mut window = Window::open(&folder, "toss.yaml");
    window.study(&[], 40.0, "40 fights");
    for outcome in ["enemy", "player"] {
        window.0.get_by_role_and_label(egui::accesskit::Role::Link, outcome).click();
        window.settle();
        assert_eq!(window.session().outcome().as_deref(), Some(outcome));
    }

    folder.replace(
        "toss.yaml",
        "a: {is: dummy, brain: chaser, stats: {max_hp: 3}}",
        "a: {is: dummy, stats: {max_hp: 2}}",
    );
    window.await_text("was 0.00s");
    window.await_text("Run study");
    // Only a first roll of 1 needs a second blow.
    window.click_plot("Histogram", 0.95, 0.5);
    assert_eq!(window.session().now(), 600);
    window.click("Lowest");
    assert_eq!(window.session().now(), 0);
}

#[test]
fn a_comparison_shows_each_difference_and_a_slip_in_the_form_is_explained() {
    let folder = Folder::new(&[("drill.yaml", DRILL)]);
    let mut window = Window::open(&folder, "drill.yaml");
    window.study(&[("Compare", "lunge.multiplier=4")], 2.0, "Drill, 2 fights");
    window.assert_shows("-1.60s ± 0.00s");
    window.type_into("Vary", "spar.weight=1..3");
    window.click("Run study");
    window.await_text("did you mean `spear`");
}

#[test]
fn a_number_in_the_library_is_swept_with_one_click() {
    let folder = Folder::new(&[("drill.yaml", DRILL)]);
    let mut window = Window::open(&folder, "drill.yaml");
    window.click("Lab");
    window.drag_to("runs each", 0, 1.0);
    window.look_up("spear", "spear  (weapon in weapons)");
    window.click("Sweep");
    // A weight of 4 is swept from 1 to 9.
    window.await_text("Drill, 9 fights");
}
