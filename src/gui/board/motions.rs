//! Pieces that move, jab, shoot and vanish. The fight is already further on: these only show how it got there.

use std::f32::consts::PI;

use egui::{Color32, Painter, Stroke, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::camera::Camera;
use super::canvas::Canvas;
use super::pieces;
use crate::script::Motion;
use crate::session::{Piece, Session};
use crate::world::{Cell, EntityId};

/// In seconds.
const STEP: f64 = 0.1;
const LEAP: f64 = 0.2;
const JAB: f64 = 0.18;
const SHOT_PER_CELL: f64 = 0.025;
const VANISHING: f64 = 0.45;
/// A piece that goes further than this at once is not seen on its way.
const LONGEST_LEAP: f32 = 8.0;
/// In cells: how far a jab reaches, and how high a piece hops.
const REACH: f32 = 0.4;
const HOP: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Gait {
    Slide,
    Hop,
    /// There and back.
    Jab,
}

/// One stretch of a piece's way, or a shot's. Places are in cells.
struct Leg {
    start: f64,
    seconds: f64,
    from: Vec2,
    to: Vec2,
    gait: Gait,
}

#[derive(Default)]
pub struct Motions {
    /// For each piece, in order.
    legs: FxHashMap<EntityId, Vec<Leg>>,
    shots: Vec<Leg>,
    /// Those that have left the grid, with when they begin to fade.
    ghosts: Vec<(Piece, f64)>,
    /// Whose next move is a throw.
    thrown: Option<EntityId>,
}

fn point(cell: Cell) -> Vec2 {
    vec2(cell.x.into(), cell.y.into())
}

impl Leg {
    fn end(&self) -> f64 {
        self.start + self.seconds
    }

    fn progress(&self, now: f64) -> f32 {
        ((now - self.start) / self.seconds).clamp(0.0, 1.0) as f32
    }

    fn place(&self, now: f64) -> Vec2 {
        let (progress, way) = (self.progress(now), self.to - self.from);
        match self.gait {
            Gait::Slide => self.from + way * progress,
            Gait::Hop => self.from + way * progress - vec2(0.0, HOP * (PI * progress).sin()),
            Gait::Jab => self.from + way.normalized() * REACH * (PI * progress).sin(),
        }
    }
}

impl Motions {
    pub fn is_playing(&self) -> bool {
        !(self.legs.is_empty() && self.shots.is_empty() && self.ghosts.is_empty())
    }

    pub fn drop_finished(&mut self, now: f64) {
        self.legs.retain(|_, legs| {
            legs.retain(|it| it.end() > now);
            !legs.is_empty()
        });
        self.shots.retain(|it| it.end() > now);
        self.ghosts.retain(|(_, start)| start + VANISHING > now);
    }

    /// Plays a motion at `beat` or, if its piece is busy then, as soon after as `latest` allows. Gives the time for
    /// what follows from it, such as the number that a blow deals.
    pub fn add(
        &mut self,
        session: &Session,
        (id, at, motion): (EntityId, Cell, Motion),
        beat: f64,
        latest: f64,
    ) -> f64 {
        let (legs, from) = (self.legs.entry(id).or_default(), point(at));
        let mut start = legs.last().map_or(beat, |it| it.end().max(beat));
        if start > latest {
            legs.clear();
            start = beat;
        }
        let is_thrown = self.thrown.take() == Some(id);
        match motion {
            Motion::Move(to) if (point(to) - from).length() > LONGEST_LEAP => legs.clear(),
            Motion::Move(to) => {
                let (is_leap, to) = (at.distance(to) > 1, point(to));
                let gait = if is_leap || is_thrown { Gait::Hop } else { Gait::Slide };
                legs.push(Leg { start, seconds: if is_leap { LEAP } else { STEP }, from, to, gait });
            }
            Motion::Jab(to) => {
                legs.push(Leg { start, seconds: JAB, from, to: point(to), gait: Gait::Jab });
                return start + JAB / 2.0;
            }
            Motion::Shot(to) => {
                let seconds = (SHOT_PER_CELL * f64::from(at.distance(to))).clamp(STEP, 0.3);
                self.shots.push(Leg { start, seconds, from, to: point(to), gait: Gait::Slide });
                return start + seconds;
            }
            Motion::Vanish => {
                let size = session.world().get(id).map(|it| it.footprint.unwrap_or(Cell::new(1, 1)));
                self.ghosts.extend(size.map(|size| (Piece { id, at, size, look: session.look(id) }, start)));
            }
            Motion::Thrown => self.thrown = Some(id),
        }
        beat
    }

    /// Where to draw a piece's top left corner.
    pub fn place_of(&self, piece: &Piece, now: f64) -> Vec2 {
        let leg = self.legs.get(&piece.id).and_then(|legs| legs.iter().find(|it| it.end() > now));
        leg.map_or(point(piece.at), |leg| leg.place(now))
    }

    /// They shrink to the ground as they fade.
    pub fn paint_ghosts(&self, painter: &Painter, camera: Camera, now: f64) {
        for (piece, start) in &self.ghosts {
            let (left, whole) = (1.0 - ((now - start) / VANISHING).clamp(0.0, 1.0) as f32, camera.covered(piece));
            let whole = whole.translate(camera.rect_at(self.place_of(piece, now)).min - whole.min);
            let mut faint = painter.clone();
            faint.multiply_opacity(left);
            let rect = egui::Align2::CENTER_BOTTOM.align_size_within_rect(whole.size() * (0.5 + left / 2.0), whole);
            pieces::paint_piece(&mut Canvas::new(&faint), rect, piece);
        }
    }

    pub fn paint_shots(&self, painter: &Painter, camera: Camera, now: f64) {
        for shot in self.shots.iter().filter(|it| it.start <= now) {
            let tip = camera.rect_at(shot.place(now)).center();
            let tail = tip - (shot.to - shot.from).normalized() * camera.cell_size * 0.55;
            painter.line_segment([tail, tip], Stroke::new((camera.cell_size * 0.07).max(1.5), Color32::WHITE));
        }
    }
}
