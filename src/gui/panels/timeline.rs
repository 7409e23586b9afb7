use egui::{Button, RichText, Slider, Ui};

use crate::gui::request::Request;
use crate::gui::theme;
use crate::workbench::Timeline;

const CAPTION_WIDTH: f32 = 140.0;
const LEAST_WIDTH: f32 = 40.0;

/// With `can_go_back`, Undo returns to the fight that this one replaced.
pub fn show(ui: &mut Ui, timeline: &Timeline, can_go_back: bool, requests: &mut Vec<Request>) {
    let (start, mut position, end) = (timeline.start(), timeline.position(), timeline.end());
    for (text, keys, is_possible, commands) in
        [("Undo", "Ctrl+Z", position > start || can_go_back, -1), ("Redo", "Ctrl+Shift+Z", position < end, 1)]
    {
        requests.extend(
            ui.add_enabled(is_possible, Button::new(text))
                .on_hover_text(keys)
                .clicked()
                .then_some(Request::Wind(commands)),
        );
    }
    if start == end || ui.available_width() < LEAST_WIDTH {
        return;
    }
    ui.spacing_mut().slider_width = ui.available_width() - CAPTION_WIDTH.min(ui.available_width() / 2.0);
    let slider = ui.add(Slider::new(&mut position, start..=end).show_value(false).trailing_fill(true));
    slider.widget_info(|| egui::WidgetInfo::slider(true, position as f64, "Timeline"));
    requests.extend(slider.changed().then_some(Request::Seek(position)));
    if let Some(next) = timeline.next() {
        ui.add(egui::Label::new(RichText::new(format!("before {next}")).small().color(theme::WARNING)).truncate());
    }
}
