//! Drawing terrain and entities from their looks.

use egui::{Color32, Rect, Stroke, vec2};
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, SMALL_CELL, rounding};
use crate::content::{Look, Shape};
use crate::gui::theme;
use crate::script::View;
use crate::session::Piece;
use crate::world::{Cell, EntityId};

/// A thinner bar has square ends.
const THIN_BAR: f32 = 4.0;
/// Of meters, and of badges, on one cell.
const MOST_MARKS: usize = 3;

/// A large piece stands on a base, which shows the cells that it covers.
pub fn paint_piece(canvas: &mut Canvas, rect: Rect, piece: &Piece) {
    if piece.size != Cell::new(1, 1) {
        canvas.rect(rect.shrink(2.0), 6.0, theme::paint(piece.look.color).gamma_multiply(0.22));
    }
    paint_look(canvas, rect, &piece.look);
}

/// A sprite keeps its proportions, and stands on the bottom of its cell.
pub fn paint_look(canvas: &mut Canvas, rect: Rect, look: &Look) {
    match canvas.sprite_of(look) {
        Some((texture, pixels)) => {
            let size = pixels * (rect.size() / pixels).min_elem();
            canvas.sprite(egui::Align2::CENTER_BOTTOM.align_size_within_rect(size, rect), texture);
        }
        None => paint_glyph(canvas, rect, look),
    }
}

pub fn paint_glyph(canvas: &mut Canvas, rect: Rect, look: &Look) {
    let (color, size, center) = (theme::paint(look.color), rect.size().min_elem(), rect.center());
    let (lighter, corner) = (color.lerp_to_gamma(Color32::WHITE, 0.4), rounding(2.0, size));
    let (ink, glyph_size) = match look.shape {
        Shape::Tile => {
            canvas.rect(rect.shrink(0.75), corner, color);
            (lighter, 0.5)
        }
        Shape::Block => {
            canvas.rect(rect, corner, color.lerp_to_gamma(Color32::BLACK, 0.4));
            canvas.rect(rect.shrink(0.75).with_max_y(rect.max.y - size * 0.14), corner, color);
            (lighter, 0.5)
        }
        Shape::Mark => {
            let corners =
                [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)].map(|it| center + it * size * 0.36);
            canvas.add(egui::Shape::convex_polygon(
                corners.into(),
                theme::BACKDROP.lerp_to_gamma(color, 0.16),
                Stroke::new(1.2, color),
            ));
            (color, 0.36)
        }
        Shape::Token if size < SMALL_CELL => {
            canvas.add(egui::Shape::circle_filled(center, size * 0.38, color));
            (theme::BACKDROP, 0.46)
        }
        Shape::Token => {
            let shadow = center + vec2(0.0, size * 0.05);
            canvas.add(egui::Shape::circle_filled(shadow, size * 0.37, Color32::from_black_alpha(110)));
            canvas.ringed_disc(center, size * 0.36, color, Stroke::new(size * 0.03, lighter));
            (theme::BACKDROP, 0.46)
        }
    };
    if let Some(glyph) = &look.glyph {
        // Twice, a hair apart, as the font has no bold.
        canvas.glyph(center, glyph.chars().take(2).collect(), size * glyph_size, ink, &[-0.3, 0.3]);
    }
}

pub fn paint_bar(canvas: &mut Canvas, rect: Rect, value: f64, max: f64, color: Color32) {
    let share = if max > 0.0 { (value / max).clamp(0.0, 1.0) as f32 } else { 0.0 };
    let radius = if rect.height() < THIN_BAR { 0.0 } else { (rect.height() / 2.0).min(4.0) };
    canvas.rect(rect.expand(1.0), radius, theme::BACKDROP);
    if share > 0.0 {
        canvas.rect(rect.with_max_x(rect.min.x + rect.width() * share), radius, color);
    }
    // A few whole points read better as segments.
    if max.fract() == 0.0 && (2.0..=6.0).contains(&max) && value.fract() == 0.0 {
        for notch in 1..max as usize {
            let x = rect.min.x + rect.width() * notch as f32 / max as f32;
            canvas.add(egui::Shape::vline(x, rect.y_range(), Stroke::new(1.5, theme::PANEL)));
        }
    }
}

/// Each entity's meters along the bottom of its cell, and its badges along the top. `size` is that of a cell.
pub fn paint_marks(canvas: &mut Canvas, places: &FxHashMap<EntityId, Rect>, view: &View, size: f32) {
    let mut painted = FxHashMap::default();
    let mut next_place = |id: EntityId, is_badge: bool| {
        let count: &mut usize = painted.entry((id, is_badge)).or_default();
        *count += 1;
        places.get(&id).filter(|_| *count <= MOST_MARKS).map(|rect| (*rect, (*count - 1) as f32))
    };
    for meter in view.meters.iter().filter(|it| it.on_board) {
        let Some((rect, row)) = next_place(meter.entity, false) else { continue };
        let height = (size * 0.075).max(2.5);
        let corner = rect.left_bottom() + vec2(size * 0.12, (row - 1.4) * (height + 1.5));
        paint_bar(
            canvas,
            Rect::from_min_size(corner, vec2(rect.width() - size * 0.24, height)),
            meter.value,
            meter.max,
            theme::paint(meter.color),
        );
    }
    for (badge, glyph) in view.badges.iter().filter_map(|it| Some((it, it.glyph.as_ref()?))) {
        let Some((rect, index)) = next_place(badge.entity, true) else { continue };
        let (radius, color) = ((size * 0.17).max(5.5), theme::paint(badge.color));
        let center = rect.right_top() + vec2(-radius * (0.9 + 2.0 * index), radius * 0.9);
        canvas.ringed_disc(center, radius, theme::BACKDROP, Stroke::new(1.2, color));
        canvas.glyph(center, glyph.clone(), radius * 1.6, color, &[0.0]);
    }
}
