//! Finds the numbers inside a value such as `1d6-1`, `0.5s` or `10 + 2 * strength`, and writes others in their place.

use std::ops::Range;

const MINUS: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

/// One number in some text, with the sign before it.
pub struct Numeral {
    pub span: Range<usize>,
    pub value: f64,
    /// Whether its sign adds it to what comes before, and so must always be written.
    pub is_term: bool,
}

/// Digits inside a name are no number, but the sides after the `d` of dice are one.
pub fn numerals(text: &str) -> Vec<Numeral> {
    let (mut found, mut index) = (Vec::new(), 0);
    let run = |from: usize, keeps: fn(char) -> bool| text.len() - text[from..].trim_start_matches(keeps).len();
    let is_digit_at = |index: usize| text.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    while let Some(symbol) = text[index..].chars().next() {
        if symbol.is_ascii_digit() || (symbol == '.' && is_digit_at(index + 1)) {
            let mut end = run(index, |it| it.is_ascii_digit() || it == '.');
            let exponent = end + 1 + usize::from(text.get(end + 1..).is_some_and(|rest| rest.starts_with(['+', '-'])));
            if text[end..].starts_with(['e', 'E']) && is_digit_at(exponent) {
                end = run(exponent, |it| it.is_ascii_digit());
            }
            found.extend(text[index..end].parse().ok().map(|value| signed(text, index..end, value)));
            index = end;
        } else if (symbol.is_alphabetic() || symbol == '_') && !is_dice_letter(text, index) {
            index = run(index, |it| it.is_alphanumeric() || it == '_');
        } else {
            index += symbol.len_utf8();
        }
    }
    found
}

/// Whether it is the `d` of dice, or a letter of the `kh` or the like that follows them.
fn is_dice_letter(text: &str, index: usize) -> bool {
    let (before, rest) = (&text[..index], text[index..].to_lowercase());
    let is_in_word = before.ends_with(|it: char| it.is_ascii_alphanumeric());
    let letters = if is_in_word { &["d", "k", "kh", "kl", "dl", "dh", "h", "l"][..] } else { &["d"] };
    letters.iter().filter_map(|it| rest.strip_prefix(it)).any(|after| after.starts_with(|it: char| it.is_ascii_digit()))
}

fn signed(text: &str, digits: Range<usize>, value: f64) -> Numeral {
    let before = text[..digits.start].trim_end_matches(' ');
    let Some(rest) = before.strip_suffix(MINUS).or(before.strip_suffix('+')) else {
        return Numeral { span: digits, value, is_term: false };
    };
    let is_term = rest.trim_end().ends_with(|it: char| it.is_alphanumeric() || "_%)".contains(it));
    Numeral { span: rest.len()..digits.end, value: if before.ends_with('+') { value } else { 0.0 - value }, is_term }
}

impl Numeral {
    /// `text`, in which it was found, with another number in its place.
    pub fn replaced(&self, text: &str, value: f64) -> String {
        let old = &text[self.span.clone()];
        let gap = if self.is_term && old.contains(' ') { " " } else { "" };
        let sign = match () {
            () if value < 0.0 => "-",
            () if self.is_term || old.starts_with('+') => "+",
            () => "",
        };
        format!("{}{sign}{gap}{}{}", &text[..self.span.start], value.abs(), &text[self.span.end..])
    }
}
