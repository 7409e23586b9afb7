//! The expert's best commands, marked where each is aimed.

use egui::{Align2, Color32, FontId, Painter, Stroke, StrokeKind, vec2};

use super::camera::Camera;
use crate::gui::theme;
use crate::workbench::Advice;

/// A score in hundredths, with its sign.
pub fn points(advice: &Advice) -> String {
    format!("{:+.1}", 100.0 * advice.score).replace("-0.0", "+0.0")
}

/// Of several commands for one cell, only the best is marked.
pub fn paint(painter: &Painter, camera: Camera, all: &[Advice]) {
    for (place, advice) in all.iter().enumerate() {
        let Some(cell) = advice.cell.filter(|_| all[..place].iter().all(|it| it.cell != advice.cell)) else { continue };
        let (rect, (color, width)) =
            (camera.rect(cell), if place == 0 { (theme::GOOD, 2.5) } else { (theme::TEXT, 1.0) });
        painter.rect_stroke(rect.shrink(1.0), 4.0, Stroke::new(width, color), StrokeKind::Inside);
        let font = FontId::proportional((camera.cell_size * 0.26).clamp(9.0, 14.0));
        let text = painter.layout_no_wrap(points(advice), font, color);
        let label = Align2::CENTER_TOP.anchor_size(rect.center_top() + vec2(0.0, 3.0), text.size());
        painter.rect_filled(label.expand2(vec2(2.0, 0.0)), 2.0, Color32::from_black_alpha(200));
        painter.galley(label.min, text, color);
    }
}
