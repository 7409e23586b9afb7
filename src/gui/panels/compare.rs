//! The fight as it was played, beside the same commands under the new rules.

use egui::{Label, RichText, Ui};

use crate::gui::request::Request;
use crate::gui::theme;
use crate::workbench::{Account, Comparison, Verdict};

const LINES_BEFORE: usize = 3;
const LINES_SHOWN: usize = 60;

pub fn show(ui: &mut Ui, comparison: &Comparison, requests: &mut Vec<Request>) {
    let Some(comparison @ Verdict { old, new, first_difference, .. }) = &comparison.verdict else {
        return drop(ui.weak("Replaying your commands under the new rules."));
    };
    let tick = first_difference.and_then(|line| [old, new].iter().filter_map(|side| Some(side.log.get(line)?.0)).min());
    ui.label(match tick {
        Some(tick) => format!("Under the new rules, your commands first go differently at {}.", theme::seconds(tick)),
        None if comparison.differs() => {
            "Under the new rules, your commands give the same log and another ending.".into()
        }
        None => "Under the new rules, your commands give the same fight.".into(),
    });
    ui.columns(2, |columns| {
        for (column, (title, button, is_new)) in
            columns.iter_mut().zip([("As played", "Keep this", false), ("Replayed", "Keep the replay", true)])
        {
            theme::section(column, title);
            requests.extend(column.button(button).clicked().then_some(Request::Keep(is_new)));
        }
    });
    show_endings(ui, comparison);
    ui.separator();
    let first = first_difference.unwrap_or(old.log.len()).saturating_sub(LINES_BEFORE);
    for line in (first..old.log.len().max(new.log.len())).take(LINES_SHOWN) {
        let text = |side: &Account| side.log.get(line).map(|(tick, text)| format!("{}  {text}", theme::seconds(*tick)));
        show_pair(ui, [text(old), text(new)]);
    }
}

pub fn show_endings(ui: &mut Ui, Verdict { old, new, stopped, .. }: &Verdict) {
    for line in 0..old.ending.len().max(new.ending.len()) {
        show_pair(ui, [old, new].map(|side| side.ending.get(line).cloned()));
    }
    if let Some(reason) = stopped {
        ui.colored_label(theme::WARNING, reason);
    }
}

/// Dim where the two agree.
fn show_pair(ui: &mut Ui, sides: [Option<String>; 2]) {
    let colors = if sides[0] == sides[1] { [theme::DIM; 2] } else { [theme::TEXT, theme::WARNING] };
    ui.columns(2, |columns| {
        for ((column, text), color) in columns.iter_mut().zip(sides).zip(colors) {
            column.vertical(|ui| {
                ui.add(Label::new(RichText::new(text.unwrap_or_default()).size(12.5).color(color)).wrap())
            });
        }
    });
}
