//! A script's text, with the line that is about to run, the breakpoints, and the lines that the fight has run.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, ComboBox, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, WidgetInfo, pos2, vec2};

use super::colors;
use crate::content::File;
use crate::debugger::{Frame, Place, Script, Scripts};
use crate::gui::panels::source;
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::Debugging;

const ROW_HEIGHT: f32 = 17.0;
const GUTTER: f32 = 58.0;

#[derive(Default)]
pub struct Listing {
    path: Option<String>,
    /// A line to bring into view.
    sought: Option<usize>,
    /// The frame that it last turned to.
    followed: Option<(Place, usize, Frame)>,
    colored: Option<(Arc<File>, Vec<LayoutJob>)>,
    /// The lines that were in view on the last frame.
    in_view: std::ops::Range<usize>,
}

impl Listing {
    pub fn turn_to(&mut self, path: String, line: usize) {
        let is_in_view = self.path.as_ref() == Some(&path) && self.in_view.contains(&line);
        (self.path, self.sought) = (Some(path), Some(line).filter(|_| !is_in_view));
    }

    pub fn show(&mut self, ui: &mut Ui, debugging: &Debugging, requests: &mut Vec<Request>) {
        let current =
            debugging.sighting.as_ref().and_then(|it| Some((it.place, it.frame, it.frames.get(it.frame)?.clone())));
        if let Some((_, _, frame)) = current.as_ref().filter(|_| current != self.followed) {
            self.turn_to(frame.path.clone(), frame.line);
        }
        self.followed = current;
        let Some(scripts) = debugging.scripts() else { return };
        let first_own = || scripts.all.iter().position(|it| it.is_own);
        let Some(index) = self.path.as_ref().and_then(|it| scripts.index_of(it)).or_else(first_own) else { return };
        let script = &scripts.all[index];
        let current = self.followed.as_ref().filter(|(.., it)| it.path == script.file.path).map(|(.., it)| it.line);
        ui.horizontal(|ui| {
            self.show_picker(ui, debugging, scripts, script);
            source::link(ui, "Edit", &script.file.path, current.unwrap_or(1), requests);
            let key = if debugging.marks.is_complete {
                "Green lines have run; red ones never have."
            } else {
                "Marking the lines that have run…"
            };
            ui.add(egui::Label::new(RichText::new(key).small().weak()).truncate());
        });

        if !self.colored.as_ref().is_some_and(|(file, _)| *file == script.file) {
            self.colored = Some((
                script.file.clone(),
                colors::lines(&script.file.text, &TextStyle::Monospace.resolve(ui.style())),
            ));
        }
        let Some((_, lines)) = &self.colored else { return };
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::both().id_salt(&script.file.path).auto_shrink(false);
        if let Some(line) = self.sought.take() {
            area = area.vertical_scroll_offset((line as f32 * ROW_HEIGHT - ui.available_height() / 2.0).max(0.0));
        }
        area.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, rows| {
            // Less a row at each end, which may be cut off.
            self.in_view = if rows.start == 0 { 1 } else { rows.start + 3 }..rows.end.saturating_sub(2);
            for (number, job) in (rows.start + 1..).zip(&lines[rows]) {
                if show_line(ui, debugging, (index, script), (number, job), current == Some(number)) {
                    requests.push(Request::Debug(Debug::Breakpoint(script.file.path.clone(), number)));
                }
            }
        });
    }

    /// The project's own scripts come first, each with how many of its lines have never run.
    fn show_picker(&mut self, ui: &mut Ui, debugging: &Debugging, scripts: &Scripts, shown: &Script) {
        let name = |script: &Script| script.file.path.trim_start_matches("scripts/").to_string();
        let picker = ComboBox::from_id_salt("script").width(240.0).height(500.0).truncate().selected_text(name(shown));
        let picker = picker.show_ui(ui, |ui| {
            let (own, others): (Vec<_>, Vec<_>) = scripts.all.iter().enumerate().partition(|(_, it)| it.is_own);
            for (index, script) in own.into_iter().chain(others) {
                let lines = (1..=script.file.text.lines().count()).filter(|_| script.is_own);
                let missed = lines.filter(|line| has_run(debugging, (index, script), *line) == Some(false)).count();
                let title = if missed > 0 { format!("{} ({missed} never run)", name(script)) } else { name(script) };
                let title = RichText::new(title).color(if script.is_own { theme::TEXT } else { theme::DIM });
                if ui.selectable_label(script.file.path == shown.file.path, title).clicked() {
                    self.path = Some(script.file.path.clone());
                }
            }
        });
        picker.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, "Script"));
    }
}

/// None for a line with nothing to run, or while that is not yet known.
fn has_run(debugging: &Debugging, (index, script): (usize, &Script), line: usize) -> Option<bool> {
    let coverage = debugging.marks.coverage.as_ref().filter(|_| script.should_run(line))?;
    Some(coverage.count(index, line) > 0).filter(|has_run| *has_run || debugging.marks.is_complete)
}

/// Says whether its number was clicked.
fn show_line(
    ui: &mut Ui,
    debugging: &Debugging,
    script: (usize, &Script),
    (number, job): (usize, &LayoutJob),
    is_current: bool,
) -> bool {
    let text = ui.painter().layout_job(job.clone());
    let (_, row) = ui.allocate_space(vec2(ui.available_width().max(GUTTER + text.size().x), ROW_HEIGHT));
    let gutter = ui.interact(row.with_max_x(row.min.x + GUTTER), ui.scope_id().with(number), Sense::click());
    let breakpoint = debugging.breakpoints.iter().find(|it| it.line == number && it.file.path == script.1.file.path);
    let (has_run, painter) = (has_run(debugging, script, number), ui.painter());
    gutter.widget_info(|| {
        let notes = [
            (is_current, ", current"),
            (has_run == Some(false), ", never run"),
            (breakpoint.is_some(), ", breakpoint"),
        ];
        let notes: String = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        WidgetInfo::labeled(Role::Button, true, format!("Line {number}{notes}"))
    });

    let is_alarming = debugging.sighting.as_ref().is_some_and(|it| it.alarm.is_some());
    let fill = match (is_current, has_run) {
        (true, _) => Some(if is_alarming { theme::ERROR } else { theme::WARNING }.gamma_multiply(0.24)),
        (false, Some(false)) => Some(theme::ERROR.gamma_multiply(0.06)),
        (false, _) => None,
    };
    fill.map(|fill| painter.rect_filled(row, 0.0, fill));
    let dot = pos2(row.min.x + 8.0, row.center().y);
    if let Some(breakpoint) = breakpoint {
        painter.circle_filled(dot, 5.0, if breakpoint.condition.is_empty() { theme::ERROR } else { theme::WARNING });
    } else if gutter.hovered() && script.1.has_code(number) {
        painter.circle_stroke(dot, 4.5, (1.0, theme::ERROR));
    }
    let font = TextStyle::Monospace.resolve(ui.style());
    painter.text(pos2(row.min.x + GUTTER - 14.0, row.center().y), Align2::RIGHT_CENTER, number, font, theme::DIM);
    if let Some(has_run) = has_run {
        let bar = Rect::from_min_size(pos2(row.min.x + GUTTER - 9.0, row.min.y), vec2(3.0, ROW_HEIGHT));
        painter.rect_filled(bar, 0.0, if has_run { theme::GOOD } else { theme::ERROR });
    }
    painter.galley(pos2(row.min.x + GUTTER, row.center().y - text.size().y / 2.0), text, theme::TEXT);
    gutter.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
