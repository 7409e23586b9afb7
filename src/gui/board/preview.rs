//! What the command under the mouse would do.

use std::time::Duration;

use egui::{Painter, RichText, Stroke, Ui};

use super::camera::Camera;
use crate::content::Argument;
use crate::gui::input::aim::{Aim, Sights, is_aimed};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::session::{Action, Command, Piece, Session};
use crate::workbench::Forecast;
use crate::world::{Cell, EntityId, shapes};

/// How far around the player cells are tried, for an action that can be aimed at any.
const RADIUS: i32 = 12;
const MOST_LINES: usize = 16;
/// How long the first samples may take, and then those of each frame while the pointer rests.
const FIRST_SAMPLING: Duration = Duration::from_millis(25);
const FURTHER_SAMPLING: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Preview {
    pub affected: Vec<Cell>,
    /// Where the chosen action can be aimed.
    pub choices: Vec<Cell>,
    /// Where the player stands, and then each step that it would take.
    path: Vec<Cell>,
    /// With the name of its action.
    forecast: Option<(String, Forecast)>,
    /// Why the armed action cannot be aimed at the cell under the mouse.
    refusal: Option<String>,
}

impl Preview {
    /// A script that fails here shows nothing; it is reported when the command is really given.
    pub fn update(
        &mut self,
        session: &mut Session,
        aim: &Aim,
        scene: &Scene,
        hovered_action: Option<&str>,
        samples_anew: bool,
    ) {
        // What the player's side does not see must not show in what a command would do.
        match scene.view.sight.iter().flat_map(|sight| &sight.hidden).copied().collect::<Vec<_>>()[..] {
            [] => self.foresee(session, aim, scene, hovered_action, samples_anew),
            ref hidden => {
                session.without(hidden, |known| self.foresee(known, aim, scene, hovered_action, samples_anew))
            }
        }
    }

    fn foresee(
        &mut self,
        session: &mut Session,
        aim: &Aim,
        scene: &Scene,
        hovered_action: Option<&str>,
        samples_anew: bool,
    ) {
        let Some(player) = scene.player else { return *self = Self::default() };
        let sights = Sights { aim, scene, session };
        let action = sights.armed().or(hovered_action.and_then(|id| scene.action(id)));
        self.choices =
            action.filter(|action| is_aimed(action)).map(|action| choices(sights, player, action)).unwrap_or_default();

        let commands = match (aim.hovered, action) {
            (Some(cell), _) => sights.for_click(cell, egui::Modifiers::NONE),
            (None, Some(action)) => sights.unaimed(action),
            (None, None) => Vec::new(),
        };
        let aimed = sights
            .armed()
            .zip(aim.hovered)
            .filter(|(it, _)| is_aimed(it) && it.options.is_empty() && !it.spec.accepts(Argument::Number));
        let aimed = aimed.filter(|(it, cell)| !it.spec.accepts(Argument::Target) || sights.entity_on(*cell).is_some());
        self.refusal =
            aimed.and_then(|(action, cell)| session.refusal(player, &sights.completed(action, cell)).ok().flatten());
        let Some(command) = accepted(session, player, commands.into_iter().map(|it| (it.clone(), it))).next() else {
            return (self.affected, self.path, self.forecast) = (Vec::new(), Vec::new(), None);
        };
        self.affected = session.aim(player, &command).unwrap_or_default();
        let steps = session.route(player, &command).unwrap_or_default();
        // One step has its arrow.
        self.path = session.position(player).filter(|_| steps.len() > 1).into_iter().chain(steps).collect();
        if samples_anew {
            let name = scene.action(&command.action).map(|action| action.name.to_string()).unwrap_or_default();
            let mut forecast = Forecast::new(session, player, &command);
            forecast.tells_the_wait = !scene.is_in_rounds();
            forecast.refine(session, FIRST_SAMPLING);
            self.forecast = Some((name, forecast));
        }
        self.light_cells();
    }

    /// Takes more samples, if there is more to learn. Says whether it did.
    pub fn refine(&mut self, session: &mut Session) -> bool {
        let Some((_, forecast)) = self.forecast.as_mut().filter(|(_, it)| !it.is_finished) else { return false };
        forecast.refine(session, FURTHER_SAMPLING);
        self.light_cells();
        true
    }

    fn light_cells(&mut self) {
        self.affected.extend(self.forecast.iter().flat_map(|(_, forecast)| &forecast.cells));
        self.affected.sort();
        self.affected.dedup();
    }

    pub fn paint_arrows(&self, painter: &Painter, camera: Camera) {
        let Some((_, forecast)) = self.forecast.as_ref().filter(|_| self.refusal.is_none()) else { return };
        let is_on_path = |(from, _): &&(Cell, Cell)| self.path.len() > 1 && self.path.first() == Some(from);
        paint_arrow(painter, camera, &self.path);
        forecast
            .moves
            .iter()
            .filter(|it| !is_on_path(it))
            .for_each(|(from, to)| paint_arrow(painter, camera, &[*from, *to]));
    }

    /// Whether it has anything to say besides its arrows.
    pub fn has_card(&self) -> bool {
        self.refusal.is_some() || self.forecast.as_ref().is_some_and(|(_, it)| !it.lines.is_empty())
    }

    pub fn show_card(&self, ui: &mut Ui) {
        let frame = egui::Frame::new().fill(theme::BACKDROP).stroke((1.0, theme::LINE));
        frame.corner_radius(6).inner_margin(7).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            if let Some(reason) = &self.refusal {
                ui.colored_label(theme::WARNING, theme::sentence(reason));
            } else if let Some((name, forecast)) = &self.forecast {
                let sampled =
                    |margin: f64| format!(", sampled {} times (±{:.0}%)", forecast.samples, (100.0 * margin).ceil());
                let sampled = forecast.margin().map(sampled).unwrap_or_default();
                ui.label(RichText::new(format!("Preview of {name}{sampled}")).small().color(theme::ACCENT));
                forecast.lines.iter().take(MOST_LINES).for_each(|line| drop(ui.label(RichText::new(line).size(12.5))));
                if let Some(more @ 1..) = forecast.lines.len().checked_sub(MOST_LINES) {
                    ui.weak(format!("and {more} more"));
                }
            }
        });
    }
}

/// From the edge of the first cell, through the others.
fn paint_arrow(painter: &Painter, camera: Camera, cells: &[Cell]) {
    let mut points: Vec<_> = cells.iter().map(|cell| camera.rect(*cell).center()).collect();
    let (&[first, second, ..], &[.., before, tip]) = (&points[..], &points[..]) else { return };
    let (stroke, heading) =
        (Stroke::new(2.0, theme::TEXT.gamma_multiply(0.8)), (tip - before).normalized() * camera.cell_size);
    points[0] = first + (second - first).normalized() * camera.cell_size * 0.42;
    painter.line(points, stroke);
    let (back, aside) = (tip - heading * 0.16, heading.rot90() * 0.12);
    painter.line(vec![back + aside, tip, back - aside], stroke);
}

fn choices(sights: Sights, player: EntityId, action: &Action) -> Vec<Cell> {
    let Some(origin) = sights.origin() else { return Vec::new() };
    let cells: Vec<Cell> = match () {
        () if action.spec.accepts(Argument::Target) => sights.scene.pieces.iter().flat_map(Piece::cells).collect(),
        () if action.spec.accepts(Argument::Cell) => shapes::disc(origin, RADIUS).collect(),
        () => origin.neighbors().collect(),
    };
    let on_map = cells.into_iter().filter(|cell| sights.session.world().grid.contains(*cell));
    accepted(sights.session, player, on_map.map(|cell| (cell, sights.completed(action, cell)))).collect()
}

/// The first failure ends the search, as each may take as long as the limit allows.
fn accepted<T>(
    session: &Session,
    player: EntityId,
    candidates: impl Iterator<Item = (T, Command)>,
) -> impl Iterator<Item = T> {
    let tried = candidates.map_while(move |(it, command)| Some((it, session.refusal(player, &command).ok()?)));
    tried.filter(|(_, refusal)| refusal.is_none()).map(|(it, _)| it)
}
