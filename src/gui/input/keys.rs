//! Which of a pack's keys a press stands for. The window is told the character that was typed and the place of its key,
//! and on most layouts Shift changes the first.

use egui::{Key, Modifiers};

const PUNCTUATION: [Key; 4] = [Key::Period, Key::Comma, Key::Semicolon, Key::Slash];
/// What the numpad sends with Num Lock off. Its keys have the places of the digits.
const NAVIGATION: [Key; 9] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Insert,
];

/// The digit on a key, whatever it types: a French keyboard needs Shift for its digits.
pub fn digit(typed: Key, place: Option<Key>) -> Option<usize> {
    place.unwrap_or(typed).name().parse().ok().filter(|_| !NAVIGATION.contains(&typed))
}

/// The key and the modifiers to look for among the bindings.
pub fn bound(typed: Key, place: Option<Key>, modifiers: Modifiers) -> (Key, Modifiers) {
    let place = place.unwrap_or(typed);
    match typed {
        // Shift was needed to type it, as for `;` and `/` on a German keyboard.
        _ if PUNCTUATION.contains(&typed) => {
            (typed, Modifiers { shift: modifiers.shift && place == typed, ..modifiers })
        }
        _ if digit(typed, Some(place)).is_some() => (place, modifiers),
        _ if modifiers.shift
            && PUNCTUATION.contains(&place)
            && !typed.name().chars().all(|it| it.is_ascii_uppercase()) =>
        {
            (place, modifiers)
        }
        Key::Colon if modifiers.shift => (Key::Semicolon, modifiers),
        Key::Questionmark if modifiers.shift => (Key::Slash, modifiers),
        _ => (typed, modifiers),
    }
}
