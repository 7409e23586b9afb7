//! How the fight came to a moment: the chain of events, the calls, and what a brain has tried.

use egui::{Button, RichText, Ui};

use super::short_place;
use crate::gui::panels::turns;
use crate::gui::request::{Debug, Request};
use crate::gui::theme;
use crate::workbench::{Debugging, Sighting};

/// An endless recursion has hundreds.
const MOST_FRAMES: usize = 40;

pub fn show_welcome(ui: &mut Ui) {
    theme::section(ui, "Debugger");
    ui.label("Click a line of the log to open the moment that wrote it.");
    ui.label(
        "Or click a line's number to set a breakpoint, and go back to the fight with F8. It stops when that line runs.",
    );
}

pub fn show(ui: &mut Ui, debugging: &Debugging, sighting: &Sighting, is_in_rounds: bool, requests: &mut Vec<Request>) {
    theme::section(ui, &format!("Events at {}", theme::moment(sighting.world.clock.now, is_in_rounds)));
    ui.label(if sighting.events.is_empty() { "None is under way.".into() } else { sighting.events.join("  >  ") });

    theme::section(ui, "Call stack");
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, frame) in sighting.frames.iter().enumerate().take(MOST_FRAMES) {
        let is_own = debugging.scripts().and_then(|it| it.get(&frame.path)).is_some_and(|it| it.is_own);
        let title = RichText::new(format!("{}, {}", frame.function, short_place(&frame.path, frame.line)));
        let title = title.size(12.5).color(if is_own { theme::TEXT } else { theme::DIM });
        let row = ui.add(Button::selectable(index == sighting.frame, title).truncate());
        requests.extend(row.clicked().then_some(Request::Debug(Debug::Frame(index))));
    }
    if sighting.frames.len() > MOST_FRAMES {
        ui.weak("and more");
    }
    if let Some((name, turn)) = &sighting.turn {
        theme::section(ui, &format!("Why did {name} do that?"));
        turns::show_turn(ui, turn, requests);
    }
}
