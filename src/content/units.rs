//! Numbers as designers write them: `3`, `25%`, `0.5s`, `2rounds`.

use super::{Data, Node, suggest, unknown};
use crate::world::{Cell, MAX_DURATION, Tick, Value, show_number};

const TICKS_IN: [(&[&str], f64); 5] = [
    (&["t", "tick", "ticks", "ms"], 1.0),
    (&["s", "sec", "second", "seconds"], 1000.0),
    (&["turn", "turns", "round", "rounds"], 1000.0),
    (&["min", "minute", "minutes"], 60_000.0),
    (&["h", "hour", "hours"], 3_600_000.0),
];
const SUGGESTED_UNITS: [&str; 9] = ["%", "t", "s", "turn", "turns", "round", "rounds", "min", "h"];

/// What word processors make of a hyphen.
pub(super) const MINUS_SIGNS: [char; 2] = ['\u{2212}', '\u{2013}'];
pub(super) const COMMA_HELP: &str = "write decimals with a point, as in 1.5, and thousands with no mark";

/// What a number measures, which decides how it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Unit {
    /// A bare number.
    #[default]
    Plain,
    /// A fraction, written as in `25%`.
    Percent,
    /// Ticks, written as in `0.5s`.
    Duration,
}

impl Unit {
    /// A number as a designer would write it.
    pub fn show(self, number: f64) -> String {
        match self {
            Self::Plain => show_number(number),
            Self::Percent => format!("{}%", show_number(number * 100.0)),
            Self::Duration => format!("{}s", show_number(number / 1000.0)),
        }
    }
}

/// As in `2 rounds`.
pub fn show_rounds(ticks: f64) -> String {
    format!("{} round{}", show_number(ticks / 1000.0), if ticks == 1000.0 { "" } else { "s" })
}

/// Whether a duration is written in rounds.
pub(super) fn is_in_rounds(text: &str) -> bool {
    split_unit(text.trim()).1.to_lowercase().starts_with("round")
}

/// A number with an optional unit, such as `0.5 s`.
pub fn quantity(text: &str) -> Result<(f64, Unit), String> {
    let text = text.trim().replace(MINUS_SIGNS, "-");
    let (digits, suffix) = split_unit(&text);
    let Ok(number) = digits.trim().parse::<f64>() else {
        let help = if has_marks(&text) { format!("; {COMMA_HELP}") } else { String::new() };
        return Err(format!("expected a number, found `{text}`{help}"));
    };
    let (number, unit) = match suffix.to_lowercase().as_str() {
        "" => (number, Unit::Plain),
        "%" => (number / 100.0, Unit::Percent),
        suffix => match TICKS_IN.iter().find(|(names, _)| names.contains(&suffix)) {
            Some((_, ticks)) => (number * ticks, Unit::Duration),
            None => return Err(unknown("unit", suffix, SUGGESTED_UNITS)),
        },
    };
    if number.is_finite() { Ok((number, unit)) } else { Err(format!("expected a finite number, found `{text}`")) }
}

fn split_unit(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_alphabetic() || c == '%').len())
}

/// Whether it is a number and then nearly a unit, such as `2 truns`.
pub(super) fn has_misspelt_unit(text: &str) -> bool {
    let (digits, suffix) = split_unit(text);
    digits.trim().parse::<f64>().is_ok() && !is_unit(suffix) && suggest(suffix, SUGGESTED_UNITS).is_some()
}

pub(super) fn is_unit(word: &str) -> bool {
    word == "%" || TICKS_IN.iter().any(|(names, _)| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// Whether it is a number with a decimal comma or marks between its thousands, such as `1,5 s` or `12 000`.
pub(super) fn has_marks(text: &str) -> bool {
    let (number, suffix) = split_unit(text);
    let is_mark = |c: char| c.is_whitespace() || ",_'\u{2019}".contains(c);
    let groups: Vec<_> = number.trim().trim_start_matches(['+', '-']).split(is_mark).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.chars().all(|c| c.is_ascii_digit() || c == '.');
    groups.len() > 1 && groups.iter().all(is_digits) && (suffix.is_empty() || is_unit(suffix))
}

impl Node {
    pub fn quantity(&self) -> Result<(f64, Unit), String> {
        match &self.data {
            Data::Int(number) => Ok((*number as f64, Unit::Plain)),
            Data::Float(number) if number.is_finite() => Ok((*number, Unit::Plain)),
            Data::Text(text) => quantity(text),
            _ => Err(self.expected("a finite number")),
        }
    }

    /// A number in the given unit. Scripts deal in bare ticks and fractions; files must say what they mean.
    pub fn measure(&self, unit: Unit) -> Result<f64, String> {
        let (number, written) = self.quantity()?;
        let shown = || show_number(number);
        match (unit, written) {
            _ if unit == written => Ok(number),
            (_, Unit::Plain) if number == 0.0 || self.origin.file.is_none() => Ok(number),
            (Unit::Plain, Unit::Percent) => Ok(number),
            (Unit::Percent, Unit::Plain) if number.abs() < 1.0 => Ok(number),
            (Unit::Percent, Unit::Plain) => Err(format!("`{0}` needs a unit; write `{0}%` for a percentage", shown())),
            (Unit::Duration, Unit::Plain) => {
                Err(format!("`{0}` needs a unit; write `{0}s` for seconds or `{0}t` for ticks", shown()))
            }
            (Unit::Plain, _) => Err(self.expected("a number with no unit")),
            (Unit::Percent, _) => Err(self.expected("a percentage such as `25%`")),
            (Unit::Duration, _) => Err(self.expected("a duration such as `0.5s`")),
        }
    }

    pub fn number(&self) -> Result<f64, String> {
        self.measure(Unit::Plain)
    }

    pub fn integer(&self) -> Result<i64, String> {
        let whole = self.number().ok().filter(|number| number.fract() == 0.0 && number.abs() < 9e15);
        whole.map(|number| number as i64).ok_or_else(|| self.expected("a whole number"))
    }

    /// Rounded to the nearest tick, and at least one unless it is zero.
    pub fn duration(&self) -> Result<Tick, String> {
        match self.measure(Unit::Duration)? {
            0.0 => Ok(0),
            ticks if ticks > 0.0 && ticks <= MAX_DURATION as f64 => Ok((ticks.round() as Tick).max(1)),
            _ => Err(self.expected("a duration from 0s to 3,000 years")),
        }
    }

    pub fn cell(&self) -> Result<Cell, String> {
        let coordinate = |node: &Node| i16::try_from(node.integer().ok()?).ok();
        let cell = match (&self.data, self.items()) {
            (Data::Opaque(Value::Cell(cell)), _) => Some(*cell),
            (_, [x, y]) => coordinate(x).zip(coordinate(y)).map(|(x, y)| Cell::new(x, y)),
            _ => None,
        };
        cell.ok_or_else(|| self.expected("a cell such as `[2, 1]`"))
    }
}
