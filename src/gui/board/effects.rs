//! Flashes and floating text. They come from the trace, and play out in real time.

use egui::{Color32, FontId, Painter, vec2};

use super::camera::Camera;
use super::canvas::{Canvas, rounding};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::script::{EntryKind, Trace};
use crate::world::{Cell, Tick};

const FLASH_SECONDS: f64 = 0.45;
const FLOAT_SECONDS: f64 = 1.1;
/// What happened at different ticks within one frame is shown this far apart, so that it can be told apart.
const STAGGER: f64 = 0.08;
const LONGEST_STAGGER: f64 = 0.5;
const MAX_EFFECTS: usize = 600;

struct Effect {
    at: Cell,
    color: Color32,
    text: Option<String>,
    start: f64,
    /// How many floats were already on its cell.
    lane: usize,
}

#[derive(Default)]
pub struct Effects {
    seen: usize,
    playing: Vec<Effect>,
}

impl Effects {
    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Plays nothing of what has happened so far.
    pub fn skip_to(&mut self, trace: &Trace) {
        (self.seen, self.playing) = (trace.end(), Vec::new());
    }

    pub fn update(&mut self, trace: &Trace, scene: &Scene, now: f64) {
        self.playing.retain(|it| now - it.start < if it.text.is_some() { FLOAT_SECONDS } else { FLASH_SECONDS });
        let (mut last_tick, mut start): (Option<Tick>, _) = (None, now);
        for (_, entry) in trace.since(self.seen) {
            let (cells, color, text) = match &entry.kind {
                EntryKind::Flash(cells, color) => (&cells[..], color, None),
                EntryKind::Float(cell, color) => (std::slice::from_ref(cell), color, Some(&entry.text)),
                _ => continue,
            };
            if last_tick.replace(entry.tick).is_some_and(|last| last != entry.tick) {
                start = (start + STAGGER).min(now + LONGEST_STAGGER);
            }
            for &at in
                cells.iter().filter(|at| !scene.is_in_fog(**at)).take(MAX_EFFECTS.saturating_sub(self.playing.len()))
            {
                let lane =
                    self.playing.iter().filter(|it| it.at == at && it.text.is_some() && start - it.start < 0.4).count();
                self.playing.push(Effect { at, color: theme::paint(*color), text: text.cloned(), start, lane });
            }
        }
        self.seen = trace.end();
    }

    pub fn paint_flashes(&self, canvas: &mut Canvas, camera: Camera, now: f64) {
        let corner = rounding(4.0, camera.cell_size);
        for flash in self.playing.iter().filter(|it| it.text.is_none() && it.start <= now) {
            let left = 1.0 - ((now - flash.start) / FLASH_SECONDS).min(1.0) as f32;
            canvas.rect(camera.rect(flash.at).shrink(1.0), corner, flash.color.gamma_multiply(0.75 * left));
        }
    }

    pub fn paint_floats(&self, painter: &Painter, camera: Camera, now: f64) {
        let font = FontId::monospace((camera.cell_size * 0.46).max(14.0).round());
        for (float, text) in
            self.playing.iter().filter(|it| it.start <= now).filter_map(|it| Some((it, it.text.as_ref()?)))
        {
            let progress = ((now - float.start) / FLOAT_SECONDS).min(1.0) as f32;
            let (rise, opacity) = (1.0 - (1.0 - progress).powi(3), (3.0 * (1.0 - progress)).min(1.0));
            let sideways = [0.0, 0.45, -0.45][float.lane % 3];
            let at = camera.rect(float.at).center() + vec2(sideways, -0.35 - 0.6 * rise) * camera.cell_size;
            // Laid out once and without a colour, as that changes on every frame.
            let galley = painter.layout_no_wrap(text.clone(), font.clone(), Color32::PLACEHOLDER);
            let corner = at - galley.size() / 2.0;
            for outline in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
                painter.galley(corner + 1.3 * outline, galley.clone(), Color32::BLACK.gamma_multiply(opacity));
            }
            painter.galley(corner, galley, float.color.gamma_multiply(opacity));
        }
    }
}
