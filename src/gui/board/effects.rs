//! What the trace has for the board: motions, flashes and floating text. They play out in real time, and hold nothing up.

use egui::{Color32, Painter, Rect, vec2};

use super::camera::Camera;
use super::canvas::{Canvas, rounding};
use super::motions::Motions;
use crate::gui::scene::Scene;
use crate::gui::{fonts, theme};
use crate::script::{EntryKind, Motion, Trace};
use crate::session::Session;
use crate::world::{Cell, Tick};

const FLASH_SECONDS: f64 = 0.45;
const FLOAT_SECONDS: f64 = 1.1;
/// What happened at different ticks within one frame is shown this far apart, so that it can be told apart.
const STAGGER: f64 = 0.08;
/// The board is never further behind the fight than this.
const LONGEST_LAG: f64 = 0.5;
const MAX_EFFECTS: usize = 600;
/// Of the floats in view, only the newest are drawn.
const MOST_FLOATS: usize = 80;

struct Effect {
    at: Cell,
    color: Color32,
    text: Option<String>,
    start: f64,
}

#[derive(Default)]
pub struct Effects {
    seen: usize,
    playing: Vec<Effect>,
    pub motions: Motions,
}

impl Effects {
    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty() || self.motions.is_playing()
    }

    /// Plays nothing of what has happened so far.
    pub fn skip_to(&mut self, trace: &Trace) {
        *self = Self { seen: trace.end(), ..Self::default() };
    }

    /// Starts what is new in the trace, if it is near enough to the view to be seen.
    pub fn update(&mut self, session: &Session, scene: &Scene, is_near: impl Fn(Cell) -> bool, now: f64) {
        self.playing.retain(|it| now - it.start < if it.text.is_some() { FLOAT_SECONDS } else { FLASH_SECONDS });
        let (trace, latest) = (session.trace(), now + LONGEST_LAG);
        let is_seen = |cell: &Cell| is_near(*cell) && !scene.is_in_fog(*cell);
        // When the present tick's commands begin, and when the present command has got to.
        let (mut last_tick, mut tick_start, mut beat): (Option<Tick>, _, _) = (None, now - STAGGER, now);
        let mut last_command = None;
        for (index, entry) in trace.since(self.seen) {
            let (cells, color, text) = match &entry.kind {
                EntryKind::Command if entry.cause.is_none() => {
                    last_command = Some(index);
                    continue;
                }
                EntryKind::Flash(cells, color) => (&cells[..], *color, None),
                EntryKind::Float(cell, color) => (std::slice::from_ref(cell), *color, Some(&entry.text)),
                EntryKind::Motion(..) => (&[][..], Default::default(), None),
                _ => continue,
            };
            if last_tick.replace(entry.tick) != Some(entry.tick) {
                tick_start = (tick_start + STAGGER).min(latest);
            }
            beat = if last_command.take().is_some() { tick_start } else { beat.max(tick_start) };
            if let EntryKind::Motion(id, at, motion) = entry.kind
                && scene.shows(id)
                && (is_seen(&at) || matches!(motion, Motion::Move(to) if is_seen(&to)))
            {
                beat = self.motions.add(session, (id, at, motion), beat, latest).min(latest);
            }
            let shown = cells.iter().copied().filter(is_seen).take(MAX_EFFECTS.saturating_sub(self.playing.len()));
            self.playing.extend(shown.map(|at| Effect {
                at,
                color: theme::paint(color),
                text: text.cloned(),
                start: beat,
            }));
        }
        self.motions.drop_finished(now);
        self.seen = trace.end();
    }

    pub fn paint_flashes(&self, canvas: &mut Canvas, camera: Camera, now: f64) {
        let corner = rounding(4.0, camera.cell_size);
        for flash in self.playing.iter().filter(|it| it.text.is_none() && it.start <= now) {
            let left = 1.0 - ((now - flash.start) / FLASH_SECONDS).min(1.0) as f32;
            canvas.rect(camera.rect(flash.at).shrink(1.0), corner, flash.color.gamma_multiply(0.75 * left));
        }
    }

    /// An older float that would touch a newer one is lifted above it, so that two numbers never read as one.
    pub fn paint_floats(&self, painter: &Painter, camera: Camera, now: f64) {
        let font = fonts::on_board(painter.ctx(), (camera.cell_size * 0.46).max(14.0));
        let floats =
            self.playing.iter().rev().filter(|it| it.start <= now).filter_map(|it| Some((it, it.text.as_ref()?)));
        let mut taken: Vec<Rect> = Vec::new();
        for (float, text) in floats.take(MOST_FLOATS) {
            let progress = ((now - float.start) / FLOAT_SECONDS).min(1.0) as f32;
            let (rise, opacity) = (1.0 - (1.0 - progress).powi(3), (3.0 * (1.0 - progress)).min(1.0));
            let at = camera.rect(float.at).center() + vec2(0.0, -0.35 - 0.6 * rise) * camera.cell_size;
            // Laid out once and without a colour, as that changes on every frame.
            let galley = painter.layout_no_wrap(text.clone(), font.clone(), Color32::PLACEHOLDER);
            let mut rect = Rect::from_center_size(at, galley.size());
            while let Some(other) = taken.iter().find(|it| it.intersects(rect)) {
                rect = rect.translate(vec2(0.0, other.min.y - rect.max.y - 0.5));
            }
            taken.push(rect.expand2(vec2(font.size * 0.6, 0.0)));
            for outline in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
                painter.galley(rect.min + 1.3 * outline, galley.clone(), Color32::BLACK.gamma_multiply(opacity));
            }
            painter.galley(rect.min, galley, float.color.gamma_multiply(opacity));
        }
    }
}
