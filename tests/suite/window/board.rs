//! The board's view and its animations.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use pell::{Cell, EntryKind, Motion};

use super::Window;
use crate::support::{DUEL, Folder, actor, give, with_script};

/// The hero stands at [60, 40] of a map that is `width` × 80.
fn wide_map(width: usize) -> (Folder, Window) {
    let mut rows = vec![".".repeat(width); 80];
    rows[40].replace_range(60..61, "H");
    let scenario = format!("ruleset: weapons\nmap: |\n  {}\nactors: {{H: fighter}}", rows.join("\n  "));
    let folder = Folder::new(&[("wide.yaml", &scenario)]);
    let window = Window::open(&folder, "wide.yaml");
    (folder, window)
}

impl Window {
    fn hero_rect(&mut self) -> Option<egui::Rect> {
        self.0.run_steps(30);
        let label = format!("Fighter at {}", self.place_of("H"));
        self.shows(&label).then(|| self.rect_of(&label))
    }
}

#[test]
fn the_view_follows_the_hero_across_a_large_map() {
    let (_folder, mut window) = wide_map(120);
    for key in [Key::L, Key::K] {
        (0..30).for_each(|_| window.press(key));
        let hero = window.hero_rect().unwrap();
        assert!(window.rect_of("Board").shrink(64.0).contains_rect(hero) && hero.width() == 32.0, "{hero}");
    }
}

#[test]
fn keys_zoom_and_pan_and_the_next_move_brings_the_view_back() {
    let (_folder, mut window) = wide_map(120);
    window.press_with(Modifiers::ALT, Key::Plus);
    assert_eq!(window.hero_rect().unwrap().width(), 40.0);
    (0..4).for_each(|_| window.press_with(Modifiers::ALT, Key::ArrowRight));
    assert_eq!((window.hero_rect(), window.place_of("H")), (None, Cell::new(60, 40)));
    window.press(Key::L);
    assert!(window.hero_rect().is_some());
    window.press_with(Modifiers::ALT, Key::Num0);
    assert_eq!(window.hero_rect().unwrap().width(), 32.0);
}

#[test]
fn a_drag_pans_and_the_wheel_zooms_about_the_mouse() {
    let (_folder, mut window) = wide_map(120);
    let (before, button, modifiers) = (window.hero_rect().unwrap(), PointerButton::Secondary, Modifiers::NONE);
    let (from, way) = (before.center() + vec2(50.0, 50.0), vec2(96.0, -64.0));
    window.0.hover_at(from);
    window.0.event(Event::PointerButton { pos: from, button, pressed: true, modifiers });
    window.0.hover_at(from + way);
    window.0.event(Event::PointerButton { pos: from + way, button, pressed: false, modifiers });
    let dragged = window.hero_rect().unwrap();
    assert_eq!(dragged, before.translate(way));

    window.0.hover_at(dragged.center());
    let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
    window.0.event(Event::MouseWheel {
        unit,
        delta: vec2(0.0, 150.0),
        phase,
        modifiers,
        source: egui::MouseWheelSource::Unknown,
    });
    let zoomed = window.hero_rect().unwrap();
    assert!(zoomed.width() > 48.0 && zoomed.center().distance(dragged.center()) < 3.0, "{zoomed}");
}

#[test]
fn a_frame_paints_no_more_on_a_larger_map() {
    let [small, large] = [120, 1000].map(|width| wide_map(width).1.shapes().count());
    assert_eq!(small, large);
}

#[test]
fn a_move_is_made_at_once_and_shown_over_several_frames_and_then_the_window_rests() {
    let folder = Folder::new(&[("walk.yaml", "ruleset: weapons\nmap: H...\nactors: {H: fighter}")]);
    let mut window = Window::open(&folder, "walk.yaml");
    let start = window.painted("H").unwrap().center().x;
    window.0.key_press(Key::L);
    window.0.step();
    let goal = window.rect_of("Fighter at [1, 0]").center().x;
    window.0.step();
    let on_the_way = window.painted("H").unwrap().center().x;
    assert!(start + 2.0 < on_the_way && on_the_way < goal - 2.0, "{start} {on_the_way} {goal}");
    window.0.key_press(Key::L);
    window.0.step();
    assert_eq!(window.place_of("H"), Cell::new(2, 0));
    window.0.run_steps(30);
    assert!((window.painted("H").unwrap().center().x - window.rect_of("Fighter at [2, 0]").center().x).abs() < 1.0);
    assert!(window.0.output().viewport_output.values().all(|it| it.repaint_delay.as_secs() > 60));
}

#[test]
fn the_trace_has_moves_blows_shots_throws_and_deaths() {
    let motions = |scenario: String, command: &str| {
        let mut session = Folder::new(&[("duel.yaml", &scenario)]).start("duel.yaml").unwrap();
        give(&mut session, "H", command).unwrap();
        let (hero, trace) = (actor(&session, "H"), session.trace());
        let motion = |(_, entry): (usize, &pell::Entry)| match entry.kind {
            EntryKind::Motion(id, _, motion) => Some((id == hero, motion)),
            _ => None,
        };
        trace.since(0).filter_map(motion).collect::<Vec<_>>()
    };
    let (step, foe) = (Cell::new(2, 1), Cell::new(3, 1));
    let lunge = [(true, Motion::Move(step)), (true, Motion::Jab(foe)), (false, Motion::Vanish)];
    assert_eq!(motions(DUEL.replace("1000", "1"), "move east"), lunge);
    assert_eq!(motions(DUEL.replace("spear", "shortbow"), "attack a"), [(true, Motion::Shot(foe))]);

    let push = "return { run = function() require('core.movement').push(pell.labelled('a'), pell.cell(1, 0), 1) end }";
    let mut session = with_script("Ha.", push).start("fight.yaml").unwrap();
    give(&mut session, "H", "hex").unwrap();
    let kinds: Vec<_> = session.trace().since(0).map(|(_, it)| it.kind.clone()).collect();
    let thrown = |motion| EntryKind::Motion(actor(&session, "a"), Cell::new(1, 0), motion);
    assert!(kinds.contains(&thrown(Motion::Thrown)) && kinds.contains(&thrown(Motion::Move(Cell::new(2, 0)))));
}

#[test]
fn whoever_dies_fades_away() {
    let folder = Folder::new(&[("duel.yaml", &DUEL.replace("1000", "1"))]);
    let mut window = Window::open(&folder, "duel.yaml");
    window.press(Key::L);
    assert!(window.painted("a").is_some() && !window.shows("Dummy at"));
    window.0.run_steps(50);
    assert!(window.painted("a").is_none());
}

#[test]
fn two_floating_numbers_never_read_as_one() {
    for second in ["a.at", "H.at"] {
        let folder = with_script("Ha", "return { run = print }");
        folder.replace(
            "fight.yaml",
            "map: |\n  Ha",
            &format!("map: |\n  {0}\n  Ha{1}", ".".repeat(40), ".".repeat(38)),
        );
        let mut window = Window::open(&folder, "fight.yaml");
        window.click("Stage");
        window.type_into("Lua", &format!("pell.float(a.at, 9) pell.float({second}, 12)"));
        window.press(Key::Enter);
        for _ in 0..8 {
            window.0.run_steps(4);
            let (nine, twelve) = (window.painted("9").unwrap(), window.painted("12").unwrap());
            assert!(!nine.expand2(vec2(8.0, -1.0)).intersects(twelve), "{nine} {twelve}");
        }
    }
}
