//! Drawing terrain and entities from their looks.

use egui::{Align2, Color32, FontId, Painter, Rect, Stroke, vec2};

use super::theme;
use crate::content::{Look, Shape};
use crate::script::View;
use crate::world::EntityId;

pub fn paint_look(painter: &Painter, rect: Rect, look: &Look) {
    let (color, size, center) = (theme::paint(look.color), rect.width(), rect.center());
    let lighter = color.lerp_to_gamma(Color32::WHITE, 0.4);
    let (ink, glyph_size) = match look.shape {
        Shape::Tile => {
            painter.rect_filled(rect.shrink(0.75), 2.0, color);
            (lighter, 0.5)
        }
        Shape::Block => {
            painter.rect_filled(rect, 2.0, color.lerp_to_gamma(Color32::BLACK, 0.4));
            painter.rect_filled(rect.shrink(0.75).with_max_y(rect.max.y - size * 0.14), 2.0, color);
            (lighter, 0.5)
        }
        Shape::Mark => {
            let corners =
                [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)].map(|it| center + it * size * 0.36);
            painter.add(egui::Shape::convex_polygon(
                corners.into(),
                theme::BACKDROP.lerp_to_gamma(color, 0.16),
                Stroke::new(1.2, color),
            ));
            (color, 0.36)
        }
        Shape::Token => {
            painter.circle_filled(center + vec2(0.0, size * 0.05), size * 0.37, Color32::from_black_alpha(110));
            painter.circle(center, size * 0.36, color, Stroke::new(size * 0.03, lighter));
            (theme::BACKDROP, 0.46)
        }
    };
    if let Some(glyph) = &look.glyph {
        let font = FontId::monospace((size * glyph_size).round().max(1.0));
        let glyph: String = glyph.chars().take(2).collect();
        // Twice, a hair apart, as the font has no bold.
        for nudge in [-0.3, 0.3] {
            painter.text(center + vec2(nudge, 0.0), Align2::CENTER_CENTER, &glyph, font.clone(), ink);
        }
    }
}

pub fn paint_bar(painter: &Painter, rect: Rect, value: f64, max: f64, color: Color32) {
    let (share, radius) =
        (if max > 0.0 { (value / max).clamp(0.0, 1.0) as f32 } else { 0.0 }, (rect.height() / 2.0).min(4.0));
    painter.rect_filled(rect.expand(1.0), radius, theme::BACKDROP);
    if share > 0.0 {
        painter.rect_filled(rect.with_max_x(rect.min.x + rect.width() * share), radius, color);
    }
    // A few whole points read better as segments.
    if max.fract() == 0.0 && (2.0..=6.0).contains(&max) && value.fract() == 0.0 {
        for notch in 1..max as usize {
            painter.vline(
                rect.min.x + rect.width() * notch as f32 / max as f32,
                rect.y_range(),
                Stroke::new(1.5, theme::PANEL),
            );
        }
    }
}

/// An entity's meters along the bottom of its cell, and its badges along the top.
pub fn paint_marks(painter: &Painter, rect: Rect, id: EntityId, view: &View) {
    let size = rect.width();
    let height = (size * 0.075).max(2.5);
    for (row, meter) in view.meters.iter().filter(|it| it.entity == id && it.on_board).take(3).enumerate() {
        let corner = rect.left_bottom() + vec2(size * 0.12, (row as f32 - 1.4) * (height + 1.5));
        paint_bar(
            painter,
            Rect::from_min_size(corner, vec2(size * 0.76, height)),
            meter.value,
            meter.max,
            theme::paint(meter.color),
        );
    }
    let badges = view.badges.iter().filter(|it| it.entity == id).filter_map(|it| Some((it.glyph.as_ref()?, it.color)));
    for (index, (glyph, color)) in badges.take(3).enumerate() {
        let (radius, color) = ((size * 0.17).max(5.5), theme::paint(color));
        let center = rect.right_top() + vec2(-radius * (0.9 + 2.0 * index as f32), radius * 0.9);
        painter.circle(center, radius, theme::BACKDROP, Stroke::new(1.2, color));
        painter.text(center, Align2::CENTER_CENTER, glyph, FontId::monospace((radius * 1.6).round()), color);
    }
}
