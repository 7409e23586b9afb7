//! The fight's log.

use std::collections::BTreeMap;

use egui::{Label, Rect, Response, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use crate::gui::request::{Debug, Question, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::script::{Entry, EntryKind};
use crate::session::Session;
use crate::workbench::{Debugging, Fight};

const ROW_HEIGHT: f32 = 18.0;
const TIME_WIDTH: f32 = 62.0;
const MOST_WRAPPED: usize = 400;

/// Only the rows in view are laid out.
#[derive(Default)]
pub struct Log {
    /// The index in the trace of each message.
    messages: Vec<usize>,
    /// By its place among those, the extra rows of each long line that has been in view lately.
    wrapped: BTreeMap<usize, usize>,
    /// The entries before this are listed for good. Those of a step that waits at a question may yet be replaced.
    settled: usize,
    echoed: usize,
    /// Whose knowledge `messages` is limited to.
    side: Option<String>,
}

impl Log {
    pub fn catch_up(&mut self, session: &Session, side: Option<&str>, echo: Option<fn(&str)>) {
        let trace = session.trace();
        if self.side.as_deref() != side {
            (self.side, self.settled) = (side.map(String::from), 0);
        }
        self.messages.truncate(self.messages.partition_point(|index| *index < self.settled.min(trace.end())));
        for (index, entry) in trace.since(self.settled).filter(|(_, it)| matches!(it.kind, EntryKind::Message(_))) {
            self.messages.extend(side.is_none_or(|side| entry.text_for(side).is_some()).then_some(index));
            echo.filter(|_| index >= self.echoed).inspect(|echo| echo(&entry.text));
        }
        self.messages.drain(..self.messages.partition_point(|index| trace.get(*index).is_none()));
        (self.settled, self.echoed) = (session.settled_trace_end(), trace.end());
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        fight: &Fight,
        scene: &Scene,
        debugging: &Debugging,
        requests: &mut Vec<Request>,
    ) {
        // The lines that come after the debugger's moment are faint.
        let (trace, present) =
            (fight.session.trace(), debugging.sighting.as_ref().map_or(usize::MAX, |it| it.trace_end));
        self.wrapped.retain(|place, _| *place < self.messages.len());
        let area =
            ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true).min_scrolled_height(0.0);
        area.show_viewport(ui, |ui, view| {
            let (corner, width) = (ui.min_rect().min, ui.available_width());
            ui.set_height(self.top_of(self.messages.len()));
            let mut place = (view.min.y / ROW_HEIGHT) as usize;
            while place > 0 && self.top_of(place) > view.min.y {
                place -= 1;
            }
            let mut top = self.top_of(place);
            while let Some(index) = self.messages.get(place).copied().filter(|_| top < view.max.y) {
                let row = Rect::from_min_size(corner + vec2(0.0, top), vec2(width, ROW_HEIGHT));
                let line = trace.get(index).map(|entry| show_line(ui, row, (index, entry), scene, index >= present));
                let rows = line.as_ref().map_or(1.0, |it| (it.rect.height() / ROW_HEIGHT).round().max(1.0));
                match line {
                    Some(line) if line.secondary_clicked() || (line.clicked() && debugging.is_open) => {
                        requests.push(Request::Debug(Debug::Entry(index)))
                    }
                    Some(line) if line.clicked() => requests.push(Request::Explain(Question::Message(index))),
                    _ => {}
                }
                if self.note_rows(place, rows as usize) {
                    ui.ctx().request_repaint();
                }
                (place, top) = (place + 1, top + rows * ROW_HEIGHT);
            }
        });
    }

    fn top_of(&self, place: usize) -> f32 {
        (place + self.wrapped.range(..place).map(|(_, extra)| extra).sum::<usize>()) as f32 * ROW_HEIGHT
    }

    /// Says whether that is news.
    fn note_rows(&mut self, place: usize, rows: usize) -> bool {
        let known = if rows > 1 { self.wrapped.insert(place, rows - 1) } else { self.wrapped.remove(&place) };
        if self.wrapped.len() > MOST_WRAPPED {
            self.wrapped.retain(|other, _| other.abs_diff(place) < MOST_WRAPPED / 2);
        }
        known.unwrap_or(0) != rows - 1
    }
}

/// It starts in `row`, and goes on below if it is too long for that.
fn show_line(ui: &mut Ui, row: Rect, (index, entry): (usize, &Entry), scene: &Scene, is_faint: bool) -> Response {
    let color = if let EntryKind::Message(Some(color)) = entry.kind { theme::paint(color) } else { theme::TEXT };
    let (time, text) = row.split_left_right_at_x(row.min.x + TIME_WIDTH);
    let part =
        |ui: &mut Ui, rect: Rect, name: &str| ui.new_child(UiBuilder::new().max_rect(rect).id_salt((index, name)));
    let moment = format!("{:>8}", theme::moment(entry.tick, scene.is_in_rounds()));
    part(ui, time, "time")
        .add(Label::new(RichText::new(moment).monospace().size(11.0).line_height(Some(ROW_HEIGHT)).weak()).extend());
    let words = scene.side().and_then(|side| entry.text_for(side)).unwrap_or(&entry.text);
    let words = RichText::new(words).color(color.gamma_multiply(if is_faint { 0.45 } else { 1.0 }));
    let line = part(ui, text, "text").add(Label::new(words.line_height(Some(ROW_HEIGHT))).wrap().sense(Sense::click()));
    line.on_hover_cursor(egui::CursorIcon::PointingHand)
}
