//! What is said of a study's results, and what makes them a failure.

use clap::Args;

use super::{Replay, csv, json, notes, table};
use crate::cli::output::{print, print_json, remark};
use crate::content::{Unit, quantity};
use crate::study::{Figure, Point, Results};

#[derive(Args)]
pub struct Report {
    /// Print CSV, one row for each figure of each point
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print only these outcomes and metrics in a table or CSV
    #[arg(long, value_name = "FIGURES", value_delimiter = ',')]
    show: Vec<String>,
}

impl Report {
    /// A figure that the study lacks is an error, and the rest is printed all the same: it may have taken hours.
    pub fn print(&self, results: &Results, is_json: bool, replay: &Replay) -> Result<(), String> {
        let chosen: Result<Vec<_>, _> = self.show.iter().map(|name| results.figure(name)).collect();
        let figures = chosen.as_deref().unwrap_or_default();
        match (is_json, self.csv) {
            (true, _) => print_json(&json::document(results, replay)),
            (_, true) => {
                print(csv::document(results, figures).map_err(|error| error.to_string())?.trim_end());
                notes::held(results).iter().chain(&results.oversights()).for_each(remark);
            }
            _ => print(table::document(results, figures, replay).trim_end()),
        }
        chosen.map(drop)
    }
}

#[derive(Args, Default)]
pub struct Gate {
    /// Fail if a difference is surely not zero, and larger than this: 5% for any outcome, or FIGURE=AMOUNT
    #[arg(long, value_name = "[FIGURE=]AMOUNT", value_parser = threshold)]
    fail_over: Vec<Threshold>,
}

#[derive(Clone)]
struct Threshold {
    figure: Option<String>,
    amount: f64,
    unit: Unit,
}

fn threshold(text: &str) -> Result<Threshold, String> {
    let (figure, amount) = text.rsplit_once('=').map_or((None, text), |(name, amount)| (Some(name.into()), amount));
    match quantity(amount)? {
        (amount, _) if amount < 0.0 => Err("it counts in both directions, so leave out the sign".into()),
        (amount, unit) if figure.is_none() && unit != Unit::Percent && amount != 0.0 => {
            Err("write a percentage for the outcomes, such as 5%, or FIGURE=AMOUNT".into())
        }
        (amount, unit) => Ok(Threshold { figure, amount, unit }),
    }
}

impl Gate {
    /// A line for each difference that is past a threshold.
    pub fn breaches(&self, results: &Results) -> Result<Vec<String>, String> {
        if !self.fail_over.is_empty() && results.points.iter().any(|point| point.base.is_none()) {
            return Err("--fail-over needs a comparison; make the shards with `pell compare`".into());
        }
        let mut breaches = Vec::new();
        for threshold in &self.fail_over {
            let figures = match &threshold.figure {
                Some(name) => vec![results.figure(name)?],
                None => results.figures().into_iter().filter(|figure| figure.is_outcome).collect(),
            };
            for figure in &figures {
                if threshold.unit != figure.unit && threshold.unit != Unit::Percent && threshold.amount != 0.0 {
                    let example = figure.show(1.0 / figure.scale());
                    return Err(format!("`{}` is in another unit; write its threshold as in {example}", figure.name));
                }
                breaches.extend(results.points.iter().filter_map(|point| threshold.breach(figure, point)));
            }
        }
        Ok(breaches)
    }
}

impl Threshold {
    fn breach(&self, figure: &Figure, point: &Point) -> Option<String> {
        let (base, difference) = point.base.as_ref()?;
        let difference = figure.of(difference)?;
        // For a figure that is no percentage itself, a percentage is a share of its base.
        let is_relative = self.unit == Unit::Percent && figure.unit != Unit::Percent;
        let most = self.amount * if is_relative { figure.of(base)?.mean.abs() } else { 1.0 };
        let place = if point.values.is_empty() { String::new() } else { format!(" at {}", point.values.join(", ")) };
        (difference.excludes_zero() && difference.mean.abs() > most).then(|| {
            let (name, change, most) = (&figure.name, figure.show_signed(difference.mean), figure.show(most));
            format!("FAILED: `{name}` changes by {change}{place}, which is over {most}")
        })
    }
}
