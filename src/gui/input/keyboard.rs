use std::time::Duration;

use egui::{Context, Event, Key, Modifiers};

use super::aim::Sights;
use super::keys;
use crate::debugger::Motion;
use crate::gui::request::{Debug, Nudge, Request};
use crate::gui::save_files;
use crate::session::Phase;
use crate::workbench::Goal;
use crate::world::Cell;

/// How long one arrow waits for a second, to make a diagonal with it.
const CHORD: f64 = 0.05;

const ARROWS: [(Key, Cell); 4] = [
    (Key::ArrowUp, Cell::new(0, -1)),
    (Key::ArrowRight, Cell::new(1, 0)),
    (Key::ArrowDown, Cell::new(0, 1)),
    (Key::ArrowLeft, Cell::new(-1, 0)),
];

/// The vi key, the numpad's digit, and what the numpad sends with Num Lock off.
const DIRECTIONS: [(&[Key], Cell); 8] = [
    (&[Key::K, Key::Num8], Cell::new(0, -1)),
    (&[Key::U, Key::Num9, Key::PageUp], Cell::new(1, -1)),
    (&[Key::L, Key::Num6], Cell::new(1, 0)),
    (&[Key::N, Key::Num3, Key::PageDown], Cell::new(1, 1)),
    (&[Key::J, Key::Num2], Cell::new(0, 1)),
    (&[Key::B, Key::Num1, Key::End], Cell::new(-1, 1)),
    (&[Key::H, Key::Num4], Cell::new(-1, 0)),
    (&[Key::Y, Key::Num7, Key::Home], Cell::new(-1, -1)),
];

/// One key going down or up.
#[derive(Clone, Copy)]
struct Stroke {
    key: Key,
    /// Where it is on the keyboard, whatever it types.
    place: Key,
    repeat: bool,
    modifiers: Modifiers,
}

/// A command is made from the fight as it stands, so each key is handed over only after the last has taken effect.
#[derive(Default)]
pub struct Keyboard {
    pending: std::collections::VecDeque<Event>,
    arrows_down: Vec<Key>,
    /// When the first arrow of a possible diagonal went down.
    chord: Option<(f64, Modifiers)>,
    /// The place of the key that is holding an action.
    holding: Option<Key>,
    /// While the debugger is open, no key gives a command.
    pub is_debugging: bool,
}

impl Keyboard {
    /// Takes the frame's keys away from the widgets, unless one is being typed into or a menu is open.
    pub fn capture(&mut self, context: &Context) {
        if context.text_edit_focused() || egui::Popup::is_any_open(context) {
            return;
        }
        context.memory_mut(|memory| {
            memory.move_focus(egui::FocusDirection::None);
            memory.stop_text_input();
        });
        // egui scales the whole window on these.
        let scales =
            |key: &Key, held: &Modifiers| held.command && [Key::Plus, Key::Equals, Key::Minus, Key::Num0].contains(key);
        let is_ours = |event: &mut Event| matches!(event, Event::Key { key, modifiers, .. } if !scales(key, modifiers));
        context.input_mut(|input| self.pending.extend(input.events.extract_if(.., is_ours)));
    }

    /// The next thing that the keys ask for.
    pub fn next_request(&mut self, context: &Context, sights: Option<Sights>) -> Option<Request> {
        let now = context.input(|input| input.time);
        while let Some(Event::Key { key, physical_key, pressed, repeat, modifiers }) = self.pending.pop_front() {
            let digit = keys::digit(key, physical_key).filter(|_| pressed && !repeat && !self.is_debugging);
            let choice = sights.zip(digit).and_then(|(sights, digit)| choose(digit, sights));
            let stroke = Stroke { key, place: physical_key.unwrap_or(key), repeat, modifiers };
            let request =
                choice.or_else(|| if pressed { self.press(stroke, now, sights) } else { self.lift(stroke, sights) });
            if request.is_some() {
                return request;
            }
        }
        if !context.input(|input| input.focused) {
            self.arrows_down.clear();
            return self.holding.take().map(|_| Request::Release);
        }
        let (began, _) = self.chord?;
        context.request_repaint_after(Duration::from_secs_f64(CHORD));
        if now - began < CHORD { None } else { self.end_chord(sights) }
    }

    fn press(&mut self, stroke: Stroke, now: f64, sights: Option<Sights>) -> Option<Request> {
        let Stroke { key, place, repeat, modifiers } = stroke;
        match key {
            Key::F2 => return Some(Request::Note),
            Key::F5 => return Some(Request::Restart),
            Key::F6 => return Some(Request::Save(save_files::QUICK.into())),
            Key::F9 => return Some(Request::QuickLoad),
            Key::Z if modifiers.ctrl || modifiers.command => {
                return Some(Request::Wind(if modifiers.shift { 1 } else { -1 }));
            }
            Key::F12 if !repeat => return Some(Request::Debug(Debug::Toggle)),
            _ if self.is_debugging => return debug(key, modifiers).map(Request::Debug),
            _ if modifiers.alt && !modifiers.ctrl && nudge(key).is_some() => return nudge(key).map(Request::View),
            Key::F10 => return Some(Request::Step),
            Key::P if !repeat => return Some(Request::TogglePause),
            Key::Plus | Key::Equals if !modifiers.command => return Some(Request::Speed(1)),
            Key::Minus if !modifiers.command => return Some(Request::Speed(-1)),
            _ => {}
        }
        let sights = sights.filter(|it| it.session.question().is_none())?;
        // A key that repeats would otherwise queue one more command, to be given after it is let go.
        if repeat && (self.holding.is_some() || !sights.scene.player.is_some_and(|it| sights.session.is_ready(it))) {
            return None;
        }
        if ARROWS.iter().any(|(arrow, _)| *arrow == key) {
            self.arrows_down.retain(|down| *down != key);
            self.arrows_down.push(key);
            self.chord = Some((now, modifiers));
            return if repeat || self.arrows_down.len() > 1 { self.end_chord(Some(sights)) } else { None };
        }
        let (bound, with) = keys::bound(key, Some(place), modifiers);
        let action = sights.for_key(bound.name(), with);
        if let Some((_, direction)) = DIRECTIONS.iter().find(|(keys, _)| keys.contains(&key) && action.is_none()) {
            return Some(Request::Command(sights.for_direction(*direction, modifiers)));
        }
        let request = match key {
            Key::Enter if sights.with_those_picked().is_some() => Request::Command(vec![sights.with_those_picked()?]),
            // Or it would end the turns of a whole party, one after the other.
            _ if repeat && sights.scene.is_in_rounds() => return None,
            Key::Tab if modifiers.shift && !sights.others_ready().is_empty() => {
                Request::Focus(sights.others_ready()[0])
            }
            Key::Tab => Request::Target(sights.next_target()),
            Key::Escape => Request::Cancel,
            _ => action?,
        };
        if matches!(&request, Request::Command(commands) if commands.iter().any(|it| it.phase == Phase::Begin)) {
            self.holding = Some(place);
        }
        Some(request)
    }

    fn lift(&mut self, Stroke { key, place, .. }: Stroke, sights: Option<Sights>) -> Option<Request> {
        if self.holding.take_if(|held| *held == place).is_some() {
            return Some(Request::Release);
        }
        let request = if self.arrows_down.contains(&key) { self.end_chord(sights) } else { None };
        self.arrows_down.retain(|down| *down != key);
        request
    }

    fn end_chord(&mut self, sights: Option<Sights>) -> Option<Request> {
        let (_, modifiers) = self.chord.take()?;
        let held = ARROWS.iter().filter(|(arrow, _)| self.arrows_down.contains(arrow));
        let direction = held.fold(Cell::default(), |sum, (_, step)| sum.offset(step.x.into(), step.y.into()));
        sights
            .filter(|_| direction != Cell::default())
            .map(|sights| Request::Command(sights.for_direction(direction, modifiers)))
    }
}

/// With Alt, these move the board's view.
fn nudge(key: Key) -> Option<Nudge> {
    match key {
        Key::Plus | Key::Equals => Some(Nudge::Zoom(1.25)),
        Key::Minus => Some(Nudge::Zoom(0.8)),
        Key::Num0 => Some(Nudge::Reset),
        _ => ARROWS.iter().find(|(arrow, _)| *arrow == key).map(|(_, step)| Nudge::Pan(*step)),
    }
}

fn debug(key: Key, modifiers: Modifiers) -> Option<Debug> {
    Some(Debug::Go(match (key, modifiers.shift) {
        (Key::Escape, _) => return Some(Debug::Toggle),
        (Key::F8, false) => Goal::Continue,
        (Key::F8, true) => Goal::Reverse,
        (Key::F10, false) => Goal::Step(Motion::Over),
        (Key::F10, true) => Goal::Step(Motion::Back),
        (Key::F11, false) => Goal::Step(Motion::Into),
        (Key::F11, true) => Goal::Step(Motion::Out),
        _ => return None,
    }))
}

/// A digit answers a question, or picks an option of the armed action.
fn choose(digit: usize, sights: Sights) -> Option<Request> {
    let place = digit.checked_sub(1)?;
    match sights.session.question() {
        Some(question) => question.options.get(place).cloned().map(Request::Answer),
        None => sights.with_option(place).map(|command| Request::Command(vec![command])),
    }
}
