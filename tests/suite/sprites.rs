//! How a look's `sprite` is read and checked.

use std::fs;

use png::{BitDepth, ColorType};

use crate::support::{Folder, IMP, actor, assert_holds, picture, with_look};

fn sprite_of(folder: &Folder) -> Option<(String, Option<[u32; 4]>)> {
    let session = folder.start("fight.yaml").unwrap();
    session.look(actor(&session, "a")).sprite.map(|it| (it.path, it.area))
}

#[test]
fn a_sprite_is_a_file_beside_the_yaml_or_a_cell_of_one() {
    for (look, area) in [
        ("{sprite: imp.png}", None),
        ("{sprite: '..\\foes\\imp.png'}", None),
        ("{sprite: content/mine/foes/imp.png}", None),
        ("{sprite: {sheet: imp.png, size: 16, cell: [1, 0]}}", Some([16, 0, 16, 16])),
        ("{sprite: {sheet: ./imp.png, size: [4, 8], cell: [7, 1]}}", Some([28, 8, 4, 8])),
    ] {
        let folder = with_look(look);
        assert_eq!(sprite_of(&folder), Some((IMP.into(), area)), "{look}");
        assert_holds(&folder.pell(&["check"]).stdout, "0 errors, 0 warnings");
    }
}

#[test]
fn a_child_inherits_the_sheet_and_drops_the_sprite_for_a_look_of_its_own() {
    let folder = with_look("{sprite: {sheet: imp.png, size: 16, cell: [0, 0]}}");
    let scenario = folder.read("fight.yaml");
    let sprite = |child: &str, instance: &str| {
        folder.write("content/mine/child.yaml", &format!("actor: {{child: {{extends: imp, {child}}}}}"));
        folder.write("fight.yaml", &scenario.replace("a: imp", &format!("a: {{is: child, {instance}}}")));
        sprite_of(&folder).and_then(|(_, area)| area)
    };
    assert_eq!(sprite("", ""), Some([0, 0, 16, 16]));
    assert_eq!(sprite("look: {sprite: {cell: [1, 0]}}", ""), Some([16, 0, 16, 16]));
    assert_eq!(sprite("", "look: {sprite: {cell: [1, 0]}}"), Some([16, 0, 16, 16]));
    assert_eq!(
        [sprite("look: {color: pink}", ""), sprite("", "look: {glyph: I}"), sprite("look: {sprite: null}", "")],
        [None; 3]
    );
}

#[test]
fn a_picture_that_cannot_be_drawn_is_a_warning_at_its_line_and_the_fight_goes_on() {
    let sized = |width, height| Some(picture(width, height, ColorType::Grayscale, BitDepth::One));
    for (look, bytes, message) in [
        (
            "{sprite: imb.png}",
            None,
            "there is no picture content/mine/foes/imb.png; did you mean `content/mine/foes/imp.png`?",
        ),
        ("{sprite: Imp.PNG}", None, "did you mean `content/mine/foes/imp.png`?"),
        ("{sprite: imp.jpg}", None, "a picture must be a .png file"),
        ("{sprite: ../../../../out.png}", None, "put it in a pack"),
        ("{sprite: {sheet: imp.png, size: 16, cell: [2, 0]}}", None, "it has 2 columns and 1 rows"),
        ("{sprite: imp.png}", Some(b"\xff\xd8\xff\xe0 JFIF".to_vec()), "is not a PNG picture"),
        ("{sprite: imp.png}", Some(Vec::new()), "is not a PNG picture"),
        ("{sprite: imp.png}", sized(4097, 1), "is 4097 × 1 pixels; make it at most 4096"),
        ("{sprite: imp.png}", sized(1025, 1), "make it at most 1024"),
    ] {
        let folder = with_look(look);
        bytes.iter().for_each(|bytes| fs::write(folder.path(IMP), bytes).unwrap());
        let problem = folder.pell(&["check", "--json"]).json()["problems"][0].clone();
        assert_holds(problem["message"].as_str().unwrap(), message);
        let place = (problem["severity"].as_str(), problem["file"].as_str(), problem["line"].as_u64());
        assert_eq!(place, (Some("warning"), Some("content/mine/foes/imp.yaml"), Some(3)), "{look}");
        assert_eq!(folder.pell(&["run", "fight.yaml"]).status, 0);
    }
}

#[test]
fn a_sprite_that_is_written_wrongly_is_an_error() {
    for (sprite, message) in [
        ("{sheet: imp.png}", "needs three fields"),
        ("{size: 16, cell: [0, 0]}", "needs three fields"),
        ("{sheet: imp.png, size: 0, cell: [0, 0]}", "`size` is in pixels"),
        ("{sheet: imp.png, size: 16, cell: [-1, 0]}", "counted from 0"),
        ("{sheet: imp.png, size: 16, cel: [0, 0]}", "did you mean `cell`?"),
        ("[imp.png]", "expected"),
    ] {
        let output = with_look(&format!("{{sprite: {sprite}}}")).pell(&["check"]);
        assert_eq!(output.status, 1, "{sprite}");
        assert_holds(&output.stderr, message);
    }
}

#[test]
fn a_copied_pack_has_its_pictures() {
    let folder = Folder::new(&[]);
    folder.pell(&["init", "."]);
    folder.pell(&["copy", "weapons"]);
    assert!(folder.path("content/weapons/sprites.png").is_file());
    assert_holds(&folder.pell(&["check"]).stdout, "0 errors, 0 warnings");
}
