//! The window as a playtester gets it in a bundle: the fight, a recorder and notes, with none of the designer's tools.

use egui::{Context, Id, Key, Modal, Modifiers, RichText, Role, TextEdit, Ui, WidgetInfo};

use super::App;
use crate::gui::driver::Pause;
use crate::gui::panels::toolbar;
use crate::gui::recorder::Recorder;
use crate::gui::request::Request;
use crate::gui::theme;
use crate::workbench::{Notice, Workbench};

const MOST_CHARACTERS: usize = 4000;

pub struct Playtester {
    game: String,
    pub recorder: Recorder,
    /// The note that is being typed, and the pause that the fight had before.
    draft: Option<(String, Pause)>,
    /// How many of the workbench's problems are in the notes already.
    problems_noted: usize,
}

impl Playtester {
    pub fn new(game: String, bench: &Workbench) -> Self {
        Self { recorder: Recorder::new(bench, &game), game, draft: None, problems_noted: 0 }
    }
}

impl Request {
    /// All else would change the fight from outside its rules, look behind them, or write a file.
    pub(super) fn is_for_playtesters(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Command(_) | Text(_) | Release | Arm(_) | Target(_) | Pick(_) | Answer(_) | Focus(_) | Skip | Cancel
        ) || matches!(self, Refuse(_) | View(_) | Choose(_) | Restart | TogglePause | Speed(_) | Note)
    }
}

impl App {
    pub(super) fn show_playtester_toolbar(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let Some(Playtester { game, recorder, .. }) = &self.playtester else { return };
        ui.horizontal(|ui| {
            ui.label(RichText::new(game.chars().take(24).collect::<String>()).heading().color(theme::ACCENT));
            self.toolbar.picker.show(ui, self.bench.fight.as_ref().map(|it| &it.scenario), 190.0, requests);
            toolbar::button(ui, "Restart", "F5", Request::Restart, requests);
            toolbar::button(ui, "Leave a note", "F2", Request::Note, requests);
            let hint =
                format!("Each fight is recorded in {}. Send those files to the designer.", recorder.folder.display());
            if ui.button("Recordings").on_hover_text(hint).clicked() {
                let _ = open::that_detached(&recorder.folder);
            }
            if let Some(session) = self.bench.session() {
                toolbar::show_time(ui, session.now(), (&self.panes.driver, &self.panes.scene), false, requests);
            }
        });
    }

    pub(super) fn hide_tools_from_playtester(&mut self) {
        if self.playtester.is_some() {
            self.panes.scene.actions.retain(|it| !it.spec.for_designer);
            self.panes.scene.view.panels.retain(|it| !it.for_designer);
        }
    }

    /// Time stands still while a note is typed.
    pub(super) fn begin_note(&mut self) {
        if let Some(Playtester { draft: draft @ None, .. }) = &mut self.playtester {
            *draft = Some((String::new(), std::mem::replace(&mut self.panes.driver.pause, Pause::Yes)));
        }
    }

    pub(super) fn show_note(&mut self, context: &Context) {
        let Some((text, _)) = self.playtester.as_mut().and_then(|it| it.draft.as_mut()) else { return };
        let is_entered = context.input_mut(|it| !it.modifiers.shift && it.consume_key(Modifiers::NONE, Key::Enter));
        let is_escaped = context.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Escape));
        let dialog = Modal::new(Id::unique("note")).show(context, |ui| {
            ui.label("Tell the designer what you think, at this moment of the fight.");
            let field = ui.add(TextEdit::multiline(text).desired_width(420.0).char_limit(MOST_CHARACTERS));
            field.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, "Note"));
            field.request_focus();
            let buttons = |ui: &mut Ui| [ui.button("Keep (Enter)").clicked(), ui.button("Cancel (Esc)").clicked()];
            ui.horizontal(buttons).inner
        });
        match dialog.inner {
            [is_kept, _] if is_kept || is_entered => self.end_note(true),
            [_, is_cancelled] if is_cancelled || is_escaped => self.end_note(false),
            _ => {}
        }
    }

    pub(super) fn end_note(&mut self, is_kept: bool) {
        let Some((text, pause)) = self.playtester.as_mut().and_then(|it| it.draft.take()) else { return };
        self.panes.driver.pause = pause;
        if is_kept && !text.trim().is_empty() {
            self.bench.leave_note(text.trim().into());
            self.bench.notice = Some(Notice::Done("Noted. Thank you.".into()));
        }
    }

    /// A playtester cannot fix a script, so its failure goes into the recording. Gives what they are told instead.
    pub(super) fn reword_for_playtester(&mut self, notice: Notice) -> Notice {
        let Some(Playtester { problems_noted, .. }) = &mut self.playtester else { return notice };
        let new = self.bench.problems.get(*problems_noted..).unwrap_or_default().to_vec();
        *problems_noted = self.bench.problems.len();
        for problem in new {
            let place = problem.location.map(|at| format!(" at {}:{}", at.file, at.line)).unwrap_or_default();
            self.bench.leave_note(format!("Pell: an error{place}: {}", problem.message));
        }
        match notice {
            Notice::Failed(_) | Notice::Broken | Notice::Stopped => {
                Notice::Declined("That ran into a bug, and was undone. The recording has it for the designer.".into())
            }
            Notice::Done(text) if text.starts_with("Undo") => Notice::Started,
            other => other,
        }
    }
}
