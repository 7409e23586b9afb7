//! Sprites and fonts in the window.

use std::fs;

use egui::{Shape, TextureId};
use png::{BitDepth, ColorType};

use super::Window;
use crate::support::{IMP, picture, with_look};

impl Window {
    /// The size in pixels of the sprite that is painted on the imp.
    fn sprite_size(&self) -> Option<[usize; 2]> {
        let cell = self.rect_of("Imp at [2, 0]");
        let texture = self.shapes().find_map(|shape| match shape {
            Shape::Mesh(it) if it.texture_id != TextureId::default() && cell.contains(it.calc_bounds().center()) => {
                Some(it.texture_id)
            }
            _ => None,
        });
        let manager = self.0.ctx.tex_manager();
        let meta = manager.read().meta(texture?)?.clone();
        assert_eq!(meta.options.magnification, egui::TextureFilter::Nearest);
        Some(meta.resolution)
    }
}

#[test]
fn a_sprite_takes_the_glyph_s_place_follows_its_file_and_gives_way_when_that_is_gone() {
    let folder = with_look("{glyph: I, sprite: imp.png}");
    let mut window = Window::open(&folder, "fight.yaml");
    assert_eq!((window.sprite_size(), window.painted("I")), (Some([32, 16]), None));

    let forms = [
        (ColorType::Indexed, BitDepth::Four),
        (ColorType::Grayscale, BitDepth::One),
        (ColorType::GrayscaleAlpha, BitDepth::Sixteen),
        (ColorType::Rgb, BitDepth::Eight),
        (ColorType::Rgba, BitDepth::Sixteen),
    ];
    for (side, (color, depth)) in (5..).zip(forms) {
        fs::write(folder.path(IMP), picture(side, side, color, depth)).unwrap();
        window.await_that(|window| window.sprite_size() == Some([side as usize; 2]));
        assert_eq!(window.sprite_size(), Some([side as usize; 2]), "{color:?}");
    }

    let whole = picture(64, 64, ColorType::Rgba, BitDepth::Eight);
    fs::write(folder.path(IMP), &whole[..whole.len() - 30]).unwrap();
    window.await_text("Problems (1)");
    window.click("Problems (1)");
    window.assert_shows("imp.png is damaged");
    fs::remove_file(folder.path(IMP)).unwrap();
    window.await_text("Problems (1)");
    window.await_that(|window| !window.shows("is damaged"));
    window.click("Problems (1)");
    window.await_text("there is no picture");
    assert!(window.sprite_size().is_none() && window.painted("I").is_some());
}

#[test]
fn a_sheet_s_cell_is_drawn_alone() {
    let folder = with_look("{sprite: {sheet: imp.png, size: [4, 8], cell: [7, 1]}}");
    assert_eq!(Window::open(&folder, "fight.yaml").sprite_size(), Some([4, 8]));
}

/// The harness has none of the system's fonts.
#[test]
fn a_character_that_no_font_has_is_reported_and_an_emoji_or_a_comment_is_not() {
    let folder = with_look("{glyph: 🐉} # 竜");
    let mut window = Window::open(&folder, "fight.yaml");
    window.0.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    window.click("Problems");
    window.assert_shows("No problems.");
    folder.replace("content/mine/foes/imp.yaml", "🐉", "鬼");
    window.await_text("Problems (1)");
    window.click("Problems (1)");
    ["no font has U+9B3C,", "imp.yaml:3:19"].iter().for_each(|text| window.assert_shows(text));
}

#[test]
fn a_pack_s_font_comes_first_on_the_board_and_a_file_that_is_no_font_is_reported() {
    let folder = with_look("{glyph: W}");
    let mut window = Window::open(&folder, "fight.yaml");
    let usual = window.painted("W").unwrap().width();
    // In a proportional font, W is wider than in the usual one.
    fs::write(
        folder.path("content/mine/own.ttf"),
        (*egui::FontDefinitions::default().font_data["Ubuntu-Light"].font).as_ref(),
    )
    .unwrap();
    folder.replace("content/mine/pack.yaml", "[core]", "[core], font: own.ttf");
    let is_wider = |window: &Window| window.painted("W").unwrap().width() > usual * 1.3;
    window.await_that(is_wider);
    assert!(is_wider(&window));

    folder.write("content/mine/own.ttf", "<html>Not found</html>");
    window.await_text("Problems (1)");
    window.click("Problems (1)");
    window.assert_shows("own.ttf is not a font");
}
