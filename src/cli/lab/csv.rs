//! A study as CSV: a row for each figure of each point. Durations are in seconds, and rates in percent.

use crate::study::{Figure, Results};
use crate::world::show_number;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

pub fn document(results: &Results, chosen: &[Figure]) -> Result<String, Box<dyn std::error::Error>> {
    let figures = if chosen.is_empty() { results.figures() } else { chosen.to_vec() };
    let is_comparison = results.points.iter().any(|point| point.base.is_some());
    let titles = if is_comparison { &["base", "new", "difference"][..] } else { &["mean"] };
    let titles = ["figure", "unit", "runs"].iter().chain(titles).chain(&["low", "high"]).map(|it| it.to_string());
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(results.axes.iter().map(|axis| as_text(&axis.target)).chain(titles))?;

    let is_numeric: Vec<_> =
        results.axes.iter().map(|axis| axis.values.iter().all(|it| it.parse().is_ok_and(f64::is_finite))).collect();
    for (point, figure) in results.points.iter().flat_map(|point| figures.iter().map(move |it| (point, it))) {
        let values = point
            .values
            .iter()
            .zip(&is_numeric)
            .map(|(value, is_number)| if *is_number { value.clone() } else { as_text(value) });
        let about = [as_text(&figure.name), figure.suffix().into(), point.tally.runs.to_string()];
        let sides =
            point.base.iter().flat_map(|(base, _)| [base, &point.tally]).map(|it| figure.of(it).map(|it| it.mean));
        let estimate = figure.of(point.headline());
        let numbers = sides.chain([estimate.map(|it| it.mean), estimate.map(|it| it.low), estimate.map(|it| it.high)]);
        let numbers = numbers.map(|number| {
            number.filter(|it| !it.is_nan()).map(|it| show_number(it * figure.scale())).unwrap_or_default()
        });
        writer.write_record(values.chain(about).chain(numbers))?;
    }
    let text = String::from_utf8(writer.into_inner()?)?;
    // Without the mark, Excel reads accents in a legacy encoding.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// An apostrophe keeps a spreadsheet from reading a name as a formula, a number, a date or a truth value.
fn as_text(name: &str) -> String {
    let word: String = name.chars().take_while(|it| it.is_alphabetic()).flat_map(char::to_lowercase).collect();
    let rest = name.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '-', '/', '.']);
    let is_month = word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(&word));
    let is_date = is_month && rest.starts_with(|it: char| it.is_ascii_digit());
    let is_misread = word.is_empty() || is_date || (rest.is_empty() && matches!(&*word, "true" | "false"));
    if is_misread { format!("'{name}") } else { name.into() }
}
