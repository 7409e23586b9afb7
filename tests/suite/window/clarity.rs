//! What the panels put first, and what they must not hide.

use egui::accesskit::Role;
use egui::{Event, Key, Rect, Shape, Vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::support::{DUEL, Folder, with_script};

fn duel() -> (Folder, Window) {
    let folder = Folder::new(&[("duel.yaml", &format!("description: Step east to lunge.\n{DUEL}"))]);
    let window = Window::open(&folder, "duel.yaml");
    (folder, window)
}

#[test]
fn why_writes_a_change_with_an_arrow_and_folds_away_what_numbers_start_at() {
    let (_folder, mut window) = duel();
    window.press(Key::L);
    window.click("Fighter hits Dummy with Lunge for 18.");
    assert!(window.shows("6 → 18") && !window.shows("sides starts at 6"));
    window.click("What the numbers start at");
    window.await_text("sides starts at 6");
}

#[test]
fn the_instructions_stay_and_neither_a_notice_nor_the_preview_is_on_the_board() {
    let (_folder, mut window) = duel();
    window.mouse("Dummy at [3, 1]", Vec2::ZERO, egui::PointerButton::Primary, &[]);
    let board = window.rect_of("Board");
    assert!(!board.intersects(window.0.get_by_label_contains("Preview of Move").rect()));
    window.press(Key::L);
    window.assert_shows("Step east to lunge.");
    window.press(Key::F6);
    assert!(!board.intersects(window.0.get_by_label_contains("Saved").rect()));
    assert_eq!(window.rect_of("Board"), board);
}

#[test]
fn a_long_line_of_the_log_wraps_and_the_last_line_stays_in_view() {
    let long = "word ".repeat(60);
    let folder = with_script(
        "H.a",
        &format!("return {{ run = function() for n = 1, 9 do pell.log(n .. '{long}') end pell.log('last') end }}"),
    );
    let mut window = Window::open(&folder, "fight.yaml");
    window.click("Hex");
    window.0.run_steps(30);
    let (ninth, last) = (window.rect_of(&format!("9{long}")), window.rect_of("last"));
    assert!(ninth.height() > 2.0 * last.height() && ninth.max.y <= last.min.y + 1.0, "{ninth} {last}");
    assert!((820.0..860.0).contains(&last.max.y), "{last}");
}

#[test]
fn the_inspector_lists_the_designer_s_stats_first_and_the_unused_ones_last() {
    let folder = with_script("H.a", "return { run = print }");
    folder.write("content/mine/stats.yaml", "stat: {zeal: {of: actor, base: 0}}");
    let window = Window::open(&folder, "fight.yaml");
    let tops = ["zeal", "max_hp", "Other stats", "vision"]
        .map(|it| window.0.get_all_by_label(it).next().unwrap().rect().top());
    assert!(tops.is_sorted(), "{tops:?}");
}

#[test]
fn the_turn_order_keeps_the_hero_behind_any_crowd() {
    let scenario = format!("ruleset: weapons\nplayer: H\nmap: {}.H\nactors: {{a: dummy, H: fighter}}", "a".repeat(12));
    let window = Window::open(&Folder::new(&[("crowd.yaml", &scenario)]), "crowd.yaml");
    window.assert_shows("4 more, and then");
    assert!(window.0.query_by_role_and_label(Role::Button, "Fighter").is_some());
}

#[test]
fn the_weapon_tab_gives_the_damage_and_the_recovery_that_a_blow_has() {
    let folder = Folder::new(&[(
        "duel.yaml",
        &DUEL.replace(".H.a...", "..Ha...").replace("[spear]", "[spear], stats: {strength: 2}"),
    )]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.click("Weapon");
    window.press(Key::L);
    // A Strength of 2 is less than the spear's weight.
    let seconds = window.session().now() as f64 / 1000.0;
    window.assert_shows(&format!("Damage 1d6 + 2 for its weight. Recovery {seconds}s."));
    window.assert_shows("hits Dummy for 8.");
}

#[test]
fn the_library_fills_in_the_descriptions_of_packs_outside_the_ruleset() {
    let (_folder, mut window) = duel();
    window.click("Library");
    window.type_into("Search", "{");
    window.assert_shows("Nothing has all of those words.");
}

#[test]
fn the_picker_groups_by_pack_and_enter_opens_the_first_match() {
    let (_folder, mut window) = duel();
    window.click("Scenario");
    ["In the pack melee", "In the pack weapons"].iter().for_each(|text| window.assert_shows(text));
    window.0.event(Event::Text("skirm".into()));
    window.settle();
    assert!(window.shows("In the pack tactics") && !window.shows("In the pack melee"));
    window.press(Key::Enter);
    window.assert_shows("Round 1");
}

/// No segment of the panel's lines may lie inside any of these nodes.
fn assert_lines_clear(window: &Window, nodes: &[&str], least_segments: usize) -> Vec<Rect> {
    let rects: Vec<_> = nodes.iter().map(|it| window.0.get_by_role_and_label(Role::Button, it).rect()).collect();
    let paths = window.shapes().filter_map(|shape| match shape {
        Shape::Path(it) if !it.closed => Some(it.points.clone()),
        Shape::LineSegment { points, .. } => Some(points.to_vec()),
        _ => None,
    });
    let segments: Vec<_> =
        paths.flat_map(|it| Vec::from_iter(it.array_windows::<2>().copied())).filter(|it| it[0].x > 950.0).collect();
    assert!(segments.len() >= least_segments);
    for point in segments.iter().flat_map(|[from, to]| (0..=50).map(|it| from.lerp(*to, it as f32 / 50.0))) {
        assert!(!rects.iter().any(|it| it.shrink(1.0).contains(point)), "a line passes {point}");
    }
    rects
}

#[test]
fn a_tree_goes_by_level_and_no_line_passes_behind_a_node() {
    let mut window = Window::open(&Folder::new(&[]), "doorway");
    window.click("Melee abilities");
    let by_level =
        ["Power", "Finesse", "Polearm Mastery", "Charge", "Subtlety", "Zone of Control", "Swift Strikes", "Strength"];
    assert!(assert_lines_clear(&window, &by_level, 30).is_sorted_by_key(Rect::top));
}

#[test]
fn a_tree_whose_talents_all_have_places_is_that_grid() {
    let folder = with_script("H.a", "return { run = print }");
    let talent = |id, row, after| {
        format!("  {id}: {{tree: lore, place: [0, {row}], requires: {{all: [{after}]}}, level: {}}}\n", 9 - row)
    };
    let talents = [talent("root", 0, ""), talent("bough", 1, ""), talent("leaf", 2, "root")].concat();
    folder.write("content/mine/lore.yaml", &format!("tree: {{lore: {{skill: melee}}}}\ntalent:\n{talents}"));
    folder.replace("fight.yaml", "[hex]", "[lore]");
    let mut window = Window::open(&folder, "fight.yaml");
    window.click("Lore");
    assert!(assert_lines_clear(&window, &["Root", "Bough", "Leaf"], 5).is_sorted_by_key(Rect::top));
}
