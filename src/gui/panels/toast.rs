//! A notice that goes away by itself.

use std::time::Duration;

use egui::{Color32, Ui};

use crate::gui::theme;
use crate::workbench::Notice;

#[derive(Default)]
pub struct Toast {
    /// The text, its colour, and when it goes.
    shown: Option<(String, Color32, f64)>,
}

impl Toast {
    pub fn say(&mut self, text: String, color: Color32, now: f64) {
        let seconds = 2.0 + text.len() as f64 / 25.0;
        self.shown = Some((text, color, now + seconds.min(8.0)));
    }

    pub fn announce(&mut self, notice: Notice, now: f64) {
        let (text, color) = match notice {
            Notice::Reloaded(files, gone) if gone.is_empty() => {
                (format!("Reloaded {}", file_list(&files)), theme::GOOD)
            }
            Notice::Reloaded(files, gone) => {
                (format!("Reloaded {}. Gone from the fight: {}", file_list(&files), gone.join(", ")), theme::WARNING)
            }
            Notice::NeedsRestart => ("The scenario has changed. F5 starts it again.".into(), theme::WARNING),
            Notice::Done(text) => (text, theme::GOOD),
            Notice::Declined(text) => (text, theme::WARNING),
            Notice::Started | Notice::Stopped => return self.shown = None,
            Notice::Broken => ("That does not load. The fight stays on the last good content.".into(), theme::ERROR),
            Notice::Failed(true) => {
                ("A script failed and was undone. The fight is back on the last good content.".into(), theme::ERROR)
            }
            Notice::Failed(false) => ("A script failed and was undone. Fix it and save.".into(), theme::ERROR),
        };
        self.say(text, color, now);
    }

    pub fn text(&self) -> Option<&str> {
        self.shown.as_ref().map(|(text, ..)| text.as_str())
    }

    /// What there is to show on this frame.
    pub fn current(&mut self, ui: &Ui) -> Option<(&str, Color32)> {
        let now = ui.input(|input| input.time);
        self.shown.take_if(|(.., until)| *until <= now);
        let (text, color, until) = self.shown.as_ref()?;
        ui.ctx().request_repaint_after(Duration::from_secs_f64(until - now));
        Some((text, *color))
    }
}

fn file_list(paths: &[String]) -> String {
    const NAMED: usize = 3;
    let names: Vec<_> = paths.iter().take(NAMED).map(|path| path.rsplit('/').next().unwrap_or(path)).collect();
    match paths.len() {
        0 => "the files as they were".into(),
        count if count > NAMED => format!("{} and {} more", names.join(", "), count - NAMED),
        _ => names.join(", "),
    }
}
