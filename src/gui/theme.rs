use egui::{Color32, CornerRadius, FontId, Frame, Margin, RichText, Stroke, TextStyle, Ui, vec2};

use crate::content::Color;

pub const BACKDROP: Color32 = Color32::from_rgb(0x14, 0x16, 0x1b);
pub const PANEL: Color32 = Color32::from_rgb(0x1c, 0x1f, 0x26);
pub const RAISED: Color32 = Color32::from_rgb(0x2a, 0x2f, 0x3a);
pub const LINE: Color32 = Color32::from_rgb(0x33, 0x39, 0x46);
pub const TEXT: Color32 = Color32::from_rgb(0xe4, 0xe6, 0xeb);
pub const DIM: Color32 = Color32::from_rgb(0x99, 0xa1, 0xb0);
pub const ACCENT: Color32 = Color32::from_rgb(0x62, 0xa8, 0xee);
pub const GOOD: Color32 = Color32::from_rgb(0x7c, 0xc5, 0x76);
pub const WARNING: Color32 = Color32::from_rgb(0xf0, 0xc8, 0x5a);
pub const ERROR: Color32 = Color32::from_rgb(0xf0, 0x75, 0x70);

pub fn install(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.style_mut_of(egui::Theme::Dark, |style| {
        for (text, size) in
            [(TextStyle::Small, 11.5), (TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 19.0)]
        {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.5));
        style.spacing.item_spacing = vec2(7.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, BACKDROP);
        visuals.weak_text_color = Some(DIM);
        visuals.selection.bg_fill = ACCENT.gamma_multiply(0.3);
        visuals.selection.stroke = Stroke::new(1.0, TEXT);
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, LINE);
        (widgets.inactive.weak_bg_fill, widgets.inactive.bg_fill) = (RAISED, RAISED);
        (widgets.hovered.weak_bg_fill, widgets.open.weak_bg_fill) = (LINE, LINE);
        for widget in [
            &mut widgets.noninteractive,
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
            &mut widgets.open,
        ] {
            (widget.fg_stroke.color, widget.corner_radius) = (TEXT, CornerRadius::same(5));
        }
    });
}

pub fn paint(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn panel_frame() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(12, 9))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).color(DIM).size(12.0).extra_letter_spacing(0.6));
}

/// A short label on a tinted pill.
pub fn chip(ui: &mut Ui, text: &str, color: Color32) -> egui::Response {
    let label = egui::Button::new(RichText::new(text).color(color).size(12.5)).sense(egui::Sense::hover());
    ui.add(
        label
            .fill(color.gamma_multiply(0.14))
            .stroke(Stroke::NONE)
            .corner_radius(9)
            .wrap_mode(egui::TextWrapMode::Truncate),
    )
}

pub fn seconds(ticks: crate::world::Tick) -> String {
    format!("{:.2}s", ticks as f64 / 1000.0)
}

/// A time since the start of the fight.
pub fn moment(tick: crate::world::Tick, is_in_rounds: bool) -> String {
    if is_in_rounds { format!("round {}", tick / 1000 + 1) } else { seconds(tick) }
}

/// A time that is left.
pub fn span(ticks: crate::world::Tick, is_in_rounds: bool) -> String {
    if is_in_rounds { crate::content::show_rounds(ticks.next_multiple_of(1000) as f64) } else { seconds(ticks) }
}

/// A reason, which scripts write in lower case, as a sentence.
pub fn sentence(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).chain(['.']).collect()
}

/// A button for one of several options. It shows the digit that chooses it, if its place from 0 has one.
pub fn option_button(ui: &mut Ui, option: &str, place: Option<usize>) -> egui::Response {
    let (label, key) = (option.replace('_', " "), place.filter(|it| *it < 9).map(|it| (it + 1).to_string()));
    let key = RichText::new(key.unwrap_or_default()).monospace().color(ACCENT);
    let button = ui.add(egui::Button::new(&label).shortcut_text(key));
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
    button
}
