//! The shipped rulesets' own screens, which are all drawn from their scripts' requests.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::support::{Folder, actor, health};

#[test]
fn the_ability_tree_learns_unlearns_and_says_what_is_missing() {
    let scenario = "ruleset: melee\nmap: Ha\nactors: {H: {is: fighter, stats: {melee: 20}}, a: dummy}";
    let folder = Folder::new(&[("duel.yaml", scenario)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Melee abilities");
    window.click("Subtlety");
    window.assert_shows("needs Finesse");
    for strength in [1.0, 0.0] {
        window.click("Strength");
        assert_eq!(window.session().stat(actor(window.session(), "H"), "strength"), Some(strength));
    }
    assert_eq!(window.session().now(), 0, "and takes no time");
}

#[test]
fn a_mastery_level_set_in_the_inspector_counts_at_once() {
    let scenario = "ruleset: themes\nmap: Ha\nactors: {H: {is: fighter, theme: unarmed}, a: dummy}";
    let folder = Folder::new(&[("duel.yaml", scenario)]);
    let mut window = Window::open(&folder, "duel.yaml");
    for (level, has_flurry) in [(49.0, false), (50.0, true)] {
        window.0.get_by_role_and_label(Role::SpinButton, "unarmed_mastery").set_value_accesskit(level);
        window.settle();
        assert_eq!(window.0.query_by_role_and_label(Role::Button, "Flurry").is_some(), has_flurry);
    }
}

#[test]
fn a_held_key_charges_a_bolt_to_three_times_its_damage() {
    let scenario = "ruleset: themes\nchance: never\nmap: H.a\nactors: {H: {is: fighter, theme: energy}, a: dummy}";
    let folder = Folder::new(&[("duel.yaml", scenario)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.0.key_down(Key::Q);
    // 3.2 seconds: full, and within the grace before it burns.
    window.0.run_steps(160);
    window.0.key_up(Key::Q);
    window.settle();
    assert_eq!((health(window.session(), "a"), health(window.session(), "H")), (100.0 - 20.0 * 3.0, 100.0));
}

#[test]
fn the_campaign_goes_through_a_whole_cycle_of_themes() {
    let folder = Folder::new(&[]);
    let mut window = Window::open(&folder, "themes/campaign");
    (0..3).for_each(|_| window.press(Key::Plus));
    for lesson in [
        "Sir Aldric teaches Adept the Armed theme at the Iron Fortress",
        "Hawk Eye teaches Adept the Ranged theme at the Wind Valley",
        "Archmage Vera teaches Adept the Energy theme at the Crystal Spire",
        "Grandmaster Kai teaches Adept the Unarmed theme at the Desert Temple",
    ] {
        window.press(Key::Enter);
        window.await_text(lesson);
    }
}

#[test]
fn the_campaign_opens_on_its_journey_and_keeps_skipping_apart() {
    let folder = Folder::new(&[]);
    let mut window = Window::open(&folder, "themes/campaign");
    window.assert_shows("Enter the tournament");
    window.assert_shows("Martial Versatility");
    window.click("Training");
    assert!(window.shows("Casual Mining") && !window.shows("Skip"));
    window.click("Designer's tools");
    window.assert_shows("Skip 10 h");
}

#[test]
fn a_theme_is_shifted_by_two_keys_while_time_runs() {
    let levels = "{unarmed_mastery: 50, armed_mastery: 50, ranged_mastery: 50, energy_mastery: 50}";
    let scenario =
        format!("ruleset: themes\nmap: .Ha\nactors: {{H: {{is: fighter, theme: unarmed, stats: {levels}}}, a: dummy}}");
    let folder = Folder::new(&[("duel.yaml", &scenario)]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    window.press_with(egui::Modifiers::SHIFT, Key::V);
    let asked_at = window.session().now();
    window.press_with(egui::Modifiers::SHIFT, Key::Num3);
    window.await_text("takes up the Ranged theme");
    assert!(window.session().now() > asked_at);
    assert_eq!(window.place_of("H"), pell::Cell::new(1, 0), "the digit was no step");
}
