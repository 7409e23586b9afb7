use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::content::{Unit, quantity};
use crate::session::Setting;

pub const MAX_POINTS: usize = 1000;
/// Of a range with no step, unless it is this few whole numbers or fewer.
const DEFAULT_POINTS: f64 = 11.0;
const MOST_WHOLE_POINTS: f64 = 21.0;

/// One thing that a study varies: `TARGET=A,B,C` or `TARGET=FROM..TO:STEP`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub target: String,
    /// As YAML.
    pub values: Vec<String>,
}

#[cfg(feature = "window")]
impl Axis {
    /// Its values, if they are all numbers. A duration is in seconds and a percentage in points, as they are written.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.values.iter().map(|value| quantity(value).ok().map(|(number, unit)| number * scale(unit))).collect()
    }
}

/// From ticks to seconds, and from a fraction to points.
pub fn scale(unit: Unit) -> f64 {
    match unit {
        Unit::Plain => 1.0,
        Unit::Percent => 100.0,
        Unit::Duration => 0.001,
    }
}

/// Of a number that has been scaled.
pub fn suffix(unit: Unit) -> &'static str {
    match unit {
        Unit::Plain => "",
        Unit::Percent => "%",
        Unit::Duration => "s",
    }
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Setting { target, value } =
            text.parse().map_err(|_| "write it as TARGET=FROM..TO, TARGET=FROM..TO:STEP or TARGET=A,B,C")?;
        let values = match value.split_once("..").filter(|(from, _)| quantity(from).is_ok()) {
            Some((from, rest)) => range(from, rest)?,
            None if value.contains("..") && !value.contains([',', '#', '"']) => {
                return Err("a range needs numbers; list other values with commas, as in 1d4,1d6,1d8".into());
            }
            None => list(&value),
        };
        if values.iter().any(String::is_empty) {
            return Err("one of the values is empty; remove the stray comma".into());
        }
        Ok(Self { target, values })
    }
}

/// `FROM..TO` or `FROM..TO:STEP`, in ticks, fractions or plain numbers.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub from: f64,
    pub to: f64,
    pub step: Option<f64>,
    pub unit: Unit,
}

impl Range {
    /// `rest` is what follows the two dots.
    pub fn read(from: &str, rest: &str) -> Result<Self, String> {
        let (to, step) = rest.split_once(':').map_or((rest, None), |(to, step)| (to, Some(step)));
        let (from, to, step) = (quantity(from)?, quantity(to)?, step.map(quantity).transpose()?);
        // Zero needs no unit.
        let mut units = [from, to].into_iter().chain(step).filter(|it| *it != (0.0, Unit::Plain)).map(|(_, unit)| unit);
        let unit = units.next().unwrap_or_default();
        if units.any(|other| other != unit) {
            return Err(
                "the ends and the step differ in their units; give all the same one, as in 0.5s..2s:0.25s".into()
            );
        }
        match step {
            Some((0.0, _)) => Err("the step cannot be 0; leave it out to have one chosen".into()),
            _ => Ok(Self { from: from.0, to: to.0, step: step.map(|(step, _)| step.abs()), unit }),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.unit != Unit::Percent && self.from.fract() == 0.0 && self.to.fract() == 0.0
    }
}

fn range(from: &str, rest: &str) -> Result<Vec<String>, String> {
    let range @ Range { from, to, step, unit } = Range::read(from, rest)?;
    let (span, is_whole) = (to - from, range.is_whole());
    let (stride, rounds) = match step {
        Some(step) => (step, false),
        None if span == 0.0 || (is_whole && span.abs() < MOST_WHOLE_POINTS) => (1.0, false),
        None => (span.abs() / (DEFAULT_POINTS - 1.0), is_whole),
    };
    let steps = (span.abs() / stride + 1e-9).floor();
    if steps.is_nan() || steps >= MAX_POINTS as f64 {
        return Err(format!("that is over {MAX_POINTS} values; take a larger step"));
    }
    let values = (0..=steps as usize).map(|index| from + index as f64 * stride.copysign(span));
    Ok(values.map(|value| written(if rounds { value.round() } else { value }, unit)).collect())
}

/// With twelve decimals, which hides the rounding of sums and keeps a small step.
pub fn written(value: f64, unit: Unit) -> String {
    let digits = format!("{:.12}", value * scale(unit));
    format!("{}{}", digits.parse().unwrap_or(value) + 0.0, suffix(unit))
}

/// Splits at the commas that are outside all brackets and double quotes.
fn list(text: &str) -> Vec<String> {
    let (mut depth, mut is_quoted) = (0, false);
    let splits = |symbol: char| {
        is_quoted ^= symbol == '"';
        depth += if is_quoted { 0 } else { i32::from("[{(".contains(symbol)) - i32::from("]})".contains(symbol)) };
        symbol == ',' && depth == 0 && !is_quoted
    };
    text.split(splits).map(|value| value.trim().into()).collect()
}
