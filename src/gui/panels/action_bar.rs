//! What the player can do, with its keys, and why what is greyed cannot be done.

use egui::text::LayoutJob;
use egui::{FontId, Response, RichText, Role, TextFormat, Ui, WidgetInfo, vec2};

use crate::content::{Argument, Binding, Trigger};
use crate::gui::input::aim::{Sights, is_aimed, takes_several};
use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::{Action, Command};
use crate::world::Name;

#[derive(Default)]
pub struct ActionBar {
    /// The action under the mouse.
    pub hovered: Option<Name>,
    number: f64,
}

impl ActionBar {
    pub fn show(&mut self, ui: &mut Ui, sights: Sights, is_pacing: bool, requests: &mut Vec<Request>) {
        self.hovered = None;
        if sights.scene.player.is_none() {
            ui.weak(match sights.session.held() {
                Some(_) => "Somebody else is in control of your party.",
                None => "You are watching. Right-click someone and take control in the inspector.",
            });
            return;
        }
        let is_waiting = is_pacing || sights.session.question().is_some();
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(4.0, 4.0), vec2(6.0, 2.0));
            if is_waiting {
                ui.disable();
            }
            for action in sights.scene.actions.iter().filter(|action| !action.spec.hidden) {
                let is_armed = sights.aim.armed.as_ref() == Some(&action.id);
                let response = button(ui, action, is_armed);
                self.hovered = response.hovered().then(|| action.id.clone()).or(self.hovered.take());
                if response.clicked() {
                    let has_choice =
                        is_aimed(action) || action.spec.accepts(Argument::Number) || action.options.len() > 1;
                    let at_once = Command { option: action.options.first().cloned(), ..Command::new(&action.id) };
                    requests.push(if has_choice {
                        Request::Arm((!is_armed).then(|| action.id.clone()))
                    } else {
                        Request::Command(vec![at_once])
                    });
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.set_min_height(22.0);
            match sights.armed() {
                _ if is_pacing => {
                    requests.extend(ui.button("Skip").clicked().then_some(Request::Skip));
                    ui.weak("The others are taking their turns. Esc skips, and - and + change the speed.");
                }
                _ if is_waiting => drop(ui.weak("The fight waits for your answer.")),
                Some(action) if takes_several(action) => show_picking(ui, sights, action, requests),
                Some(action) => self.show_choices(ui, sights, action, requests),
                None if self.hovered.is_none() && sights.can_walk() => {
                    ui.weak("Click a cell in range to walk there, or a foe to attack it.");
                    if !sights.others_ready().is_empty() {
                        ui.weak("Shift+Tab chooses who acts.");
                    }
                }
                None => show_hint(ui, self.hovered.as_ref().and_then(|id| sights.scene.action(id))),
            }
        });
    }

    fn show_choices(&mut self, ui: &mut Ui, sights: Sights, action: &Action, requests: &mut Vec<Request>) {
        let mut command = sights.before_choosing(action);
        let title = ui.label(RichText::new(format!("{}:", action.name)).color(theme::ACCENT));
        if action.spec.accepts(Argument::Number) {
            ui.add(egui::DragValue::new(&mut self.number).range(-1e9..=1e9)).labelled_by(title.id);
            command.number = Some(self.number);
            requests.extend(
                (action.options.is_empty() && ui.button("Go").clicked())
                    .then(|| Request::Command(vec![command.clone()])),
            );
        }
        for (place, option) in action.options.iter().enumerate() {
            let has_key = !action.spec.accepts(Argument::Number);
            if theme::option_button(ui, option, has_key.then_some(place)).clicked() {
                requests.push(Request::Command(vec![Command { option: Some(option.clone()), ..command.clone() }]));
            }
        }
        ui.weak(match (is_aimed(action), action.spec.hold) {
            (true, true) => "click the board, and hold to charge. Esc cancels.",
            (true, false) => "click the board, or press a direction. Esc cancels.",
            (false, _) => "Esc cancels.",
        });
    }
}

/// For an action that takes several targets.
fn show_picking(ui: &mut Ui, sights: Sights, action: &Action, requests: &mut Vec<Request>) {
    let (picked, most) = (&sights.aim.picked, *action.spec.targets().end());
    ui.label(RichText::new(format!("{}:", action.name)).color(theme::ACCENT));
    for id in picked {
        theme::chip(ui, &sights.session.name(*id).unwrap_or_default(), theme::ERROR);
    }
    ui.weak(format!("click target {} of {most}. Esc cancels.", picked.len() + 1));
    if let Some(command) = sights.with_those_picked() {
        let enough = ui.button("That is enough").on_hover_text("Enter");
        requests.extend(enough.clicked().then(|| Request::Command(vec![command])));
    }
}

fn button(ui: &mut Ui, action: &Action, is_armed: bool) -> Response {
    let mut text = LayoutJob::default();
    text.append(&action.name, 0.0, TextFormat::simple(FontId::proportional(14.0), theme::TEXT));
    let key = action.spec.keys.first().map_or_else(|| " ".into(), key_name);
    text.append(&format!("\n{key}"), 0.0, TextFormat::simple(FontId::monospace(10.5), theme::ACCENT));
    let button =
        egui::Button::new(text).selected(is_armed).min_size(vec2(46.0, 36.0)).wrap_mode(egui::TextWrapMode::Extend);
    let response = ui.add_enabled(action.refusal.is_none(), button);
    let label = || {
        action.refusal.as_ref().map_or_else(|| action.name.to_string(), |reason| format!("{}: {reason}", action.name))
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, action.refusal.is_none(), label()));
    // A disabled widget senses nothing, and it is the greyed ones that most need explaining.
    response.union(ui.interact(response.rect, response.id.with("hover"), egui::Sense::hover()))
}

fn show_hint(ui: &mut Ui, hovered: Option<&Action>) {
    let Some(action) = hovered else {
        return drop(ui.weak("Point at an action to see what it does, or why it is greyed."));
    };
    if let Some(reason) = &action.refusal {
        ui.label(RichText::new(theme::sentence(reason)).color(theme::WARNING));
    }
    ui.add(egui::Label::new(&action.description).truncate());
}

fn key_name(binding: &Binding) -> String {
    let trigger = match &binding.trigger {
        Trigger::Direction => "arrow",
        Trigger::Click | Trigger::Ground => "click",
        Trigger::Key(key) => key,
    };
    format!("{}{}{trigger}", if binding.ctrl { "Ctrl+" } else { "" }, if binding.shift { "Shift+" } else { "" })
}
