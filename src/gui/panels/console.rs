//! The Lua console. Each line is an input, so it rewinds and replays.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, RichText, TextEdit, Ui};

use crate::gui::request::Request;
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::session::{Input, Session};

/// The console shows its latest answers whole, as the log has one row for each.
const ANSWERS_SHOWN: usize = 3;
/// How far back in the trace to look for them.
const ENTRIES_SEARCHED: usize = 2000;
const HELP: &str =
    "Each label names its actor. Enter runs the line; Up and Down go through earlier ones; Esc returns to the fight.";

#[derive(Default)]
pub struct Console {
    code: String,
    /// Oldest first.
    history: Vec<String>,
    /// How far back in the history the line is, and what was being typed before.
    recalled: Option<(usize, String)>,
}

impl Console {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, scene: &Scene, requests: &mut Vec<Request>) {
        theme::section(ui, "Lua console");
        let hint = format!("{}.at", scene.player.map_or("pell.world".into(), |id| session.handle_of(id)));
        let edit = TextEdit::singleline(&mut self.code).code_editor().lock_focus(false).hint_text(hint);
        let mut output = edit.desired_width(f32::INFINITY).show(ui);
        let (line, pressed) = (&output.response, |key| ui.input(|input| input.key_pressed(key)));
        line.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, "Lua"));
        if line.has_focus() && (pressed(Key::ArrowUp) || pressed(Key::ArrowDown)) {
            self.recall(if pressed(Key::ArrowUp) { 1 } else { -1 });
            output.state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.code.chars().count()))));
            output.state.store(ui.ctx(), line.id);
        } else if line.lost_focus() && pressed(Key::Enter) && !self.code.trim().is_empty() {
            let code = std::mem::take(&mut self.code).trim().to_string();
            requests.push(Request::Stage(Input::Lua(code.as_str().into())));
            self.history.retain(|earlier| *earlier != code);
            self.history.push(code);
            self.recalled = None;
            line.request_focus();
        }
        ui.weak(HELP);

        let trace = session.trace();
        let recent = trace.since(trace.end().saturating_sub(ENTRIES_SEARCHED)).rev();
        let answers = recent.filter_map(|(_, entry)| entry.text.strip_prefix("> ")?.split_once("   = "));
        for (code, answer) in answers.take(ANSWERS_SHOWN) {
            ui.label(RichText::new(code).monospace().weak());
            ui.label(RichText::new(answer).monospace().color(theme::ACCENT));
        }
    }

    /// Goes back through the history or, with a negative count, forward.
    fn recall(&mut self, steps: isize) {
        let (back, draft) = self.recalled.take().unwrap_or_else(|| (0, self.code.clone()));
        let back = back.saturating_add_signed(steps).min(self.history.len());
        self.code = self.history.get(self.history.len() - back).unwrap_or(&draft).clone();
        self.recalled = (back > 0).then_some((back, draft));
    }
}
