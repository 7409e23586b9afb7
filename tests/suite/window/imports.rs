//! Sheets and Tiled maps in the window.

use egui::{Key, Shape, TextureId};
use pell::Cell;

use super::Window;
use crate::support::{FOES_SHEET, Folder, TILESET, WEAPONS_SHEET, YARD, YARD_MAP, actor, health};

#[test]
fn a_saved_sheet_reaches_the_fight_and_a_broken_one_does_not() {
    let folder = Folder::with_keep();
    folder.replace(FOES_SHEET, ",14,", ",100,");
    let mut window = Window::open(&folder, "yard");
    window.press(Key::Space);
    folder.replace(FOES_SHEET, ",100,", ",6-Jan,");
    window.await_text("row 2, column C (max_hp)");
    folder.replace(FOES_SHEET, ",6-Jan,", ",200,");
    window.await_text("Reloaded foes.csv");
    let guard = actor(window.session(), "g");
    assert_eq!((window.session().stat(guard, "max_hp"), health(window.session(), "g")), (Some(200.0), 100.0));
}

#[test]
fn a_dragged_number_is_saved_to_its_cell_in_the_sheet_s_own_style() {
    let sheet = |[dice, weight, luck, amount]: [&str; 4]| {
        format!(
            "\u{feff}Waffen;;\r\n\r\nID;Extends;Damage;Weight;params.luck;abilities\r\ncudgel;mace;2d4;3;0,5\r\n\
            pike_staff;spear;\"1d{dice}\";{weight};{luck};dash, {{is: thorns, amount: {amount}}}\r\n;;;"
        )
    };
    let folder = Folder::with_keep();
    folder.write(WEAPONS_SHEET, &sheet(["8", "5,00", "12,5%", "2"]));
    let mut window = Window::open(&folder, "yard");
    window.look_up("pike_staff", "pike_staff  (weapon in keep)");
    for (label, ordinal, number) in
        [("damage", 1, 10.0), ("weight", 0, 6.0), ("luck", 0, 20.5), ("abilities 1 amount", 0, 3.0)]
    {
        window.drag_to(label, ordinal, number);
    }
    // 10 × 3, less the guard's armour of 1.
    window.press(Key::L);
    window.assert_shows("with Lunge for 29.");
    window.click("Save to files");
    assert_eq!(folder.read(WEAPONS_SHEET), sheet(["10", "6", "20,5%", "3"]));
}

#[test]
fn a_map_outside_the_packs_is_drawn_followed_and_pinned() {
    let folder = Folder::with_keep();
    for (from, to) in [(YARD, "levels/a.yaml"), (YARD_MAP, "levels/yard.tmx"), (TILESET, "art/tiles.tsx")] {
        folder.write(to, &folder.read(from));
    }
    std::fs::copy(folder.path("content/keep/art/tiles.png"), folder.path("art/tiles.png")).unwrap();
    let mut window = Window::open(&folder, "levels/a.yaml");
    // The ground's 40 tiles and 4 flags, 2 guards, and under them the 37 floors and walls that the pack `weapons` draws.
    let corners = window.shapes().map(|shape| match shape {
        Shape::Mesh(it) if it.texture_id != TextureId::default() => it.vertices.len(),
        _ => 0,
    });
    assert_eq!(corners.sum::<usize>(), 4 * (40 + 4 + 2 + 37));

    folder.replace("levels/yard.tmx", r#"x="24" y="40""#, r#"x="24" y="24""#);
    window.await_that(|window| window.place_of("H") == Cell::new(1, 1));
    assert_eq!(window.place_of("H"), Cell::new(1, 1));
    folder.replace("art/tiles.tsx", "moat", "mote");
    window.await_text("unknown terrain `mote`");
    folder.replace("art/tiles.tsx", "mote", "moat");
    window.await_that(|window| !window.shows("unknown terrain"));

    window.press(Key::L);
    window.click("Pin");
    std::fs::remove_dir_all(folder.path("levels")).unwrap();
    assert_eq!(folder.pell(&["test"]).stdout.trim(), "1 passed, 0 failed");
}
