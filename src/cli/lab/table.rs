//! A study as aligned text.

use std::io::Write;

use tabwriter::{Alignment, TabWriter};

use super::{Replay, notes};
use crate::cli::output::count;
use crate::content::Unit;
use crate::study::{DURATION, Estimate, Figure, Point, Results, Tally};

/// With a longer value on the last axis, the columns are numbered instead.
const WIDEST_TITLE: usize = 16;

/// With no figures chosen: all for one point, the outcomes along one axis, and the first outcome across more.
pub fn document(results: &Results, chosen: &[Figure], replay: &Replay) -> String {
    let mut figures = if chosen.is_empty() { results.figures() } else { chosen.to_vec() };
    match results.axes.len() {
        1 if chosen.is_empty() => figures.retain(|figure| figure.is_outcome || figure.name == DURATION),
        2.. if chosen.is_empty() => figures.truncate(1),
        _ => {}
    }
    let (runs, actions) = (count(results.runs() as usize, "run"), count(results.actions() as usize, "action"));
    let heading = format!("{runs}, {actions}; a stalemate after {}\n", Unit::Duration.show(results.limit as f64));
    let body = match (&results.points[..], results.axes.len()) {
        ([point], 0) => one_point(point, &figures, chosen.is_empty()),
        (_, 1) => along_an_axis(results, &figures),
        _ => figures.iter().map(|figure| across_axes(results, figure)).collect::<Vec<_>>().join("\n"),
    };
    let oversights: String = results.oversights().iter().map(|sentence| format!("{sentence}\n")).collect();
    format!("{heading}{oversights}\n{body}{}", notes::of(results, replay))
}

/// A difference has its sign, and a star if its 95% interval excludes zero.
fn mean(figure: &Figure, point: &Point) -> String {
    match (figure.of(point.headline()), point.base.is_some()) {
        (None, _) => "-".into(),
        (Some(it), true) => format!("{}{}", figure.show_signed(it.mean), if it.excludes_zero() { "*" } else { " " }),
        (Some(it), false) => figure.show(it.mean),
    }
}

fn mean_and_error(figure: &Figure, point: &Point) -> String {
    let error = figure.of(point.headline()).map(|it| format!(" ±{}", figure.show(it.error())));
    mean(figure, point) + &error.unwrap_or_default()
}

fn one_point(point: &Point, figures: &[Figure], indents_parts: bool) -> String {
    let titles = if point.base.is_some() {
        &["", "base", "new", "difference ", "95% interval"][..]
    } else {
        &["", "mean", "95% interval"]
    };
    let mut rows = vec![titles.iter().map(|title| title.to_string()).collect()];
    for figure in figures {
        let name = match figure.name.rsplit_once('/').filter(|_| indents_parts) {
            Some((path, part)) => format!("{}{part}", "  ".repeat(path.split('/').count())),
            None => figure.name.clone(),
        };
        let side = |tally: &Tally| figure.of(tally).map_or("-".into(), |it| figure.show(it.mean));
        let sides = point.base.iter().flat_map(|(base, _)| [side(base), side(&point.tally)]);
        // Runs that all agree give no measure of how far the next might differ.
        let interval = |it: Estimate| match it.low == it.high {
            true => "same in every run".into(),
            false => format!("{} to {}", figure.show(it.low), figure.show(it.high)),
        };
        let rest = [mean(figure, point), figure.of(point.headline()).map(interval).unwrap_or_default()];
        rows.push([name].into_iter().chain(sides).chain(rest).collect());
    }
    aligned(&rows)
}

fn along_an_axis(results: &Results, figures: &[Figure]) -> String {
    let titles = results.axes.iter().map(|axis| axis.target.clone()).chain(figures.iter().map(|it| it.name.clone()));
    let row = |point: &Point| {
        point.values.iter().cloned().chain(figures.iter().map(|it| mean_and_error(it, point))).collect()
    };
    aligned(&[titles.collect()].into_iter().chain(results.points.iter().map(row)).collect::<Vec<_>>())
}

/// The last axis runs across, and the others down.
fn across_axes(results: &Results, figure: &Figure) -> String {
    let Some((across, down)) = results.axes.split_last() else { return String::new() };
    let estimates =
        |points: &[Point]| points.iter().filter_map(|point| figure.of(point.headline())).collect::<Vec<_>>();
    let mut errors: Vec<_> = estimates(&results.points).iter().map(Estimate::error).collect();
    errors.sort_by(f64::total_cmp);
    let (typical, worst) = (errors.get(errors.len() / 2).unwrap_or(&0.0), errors.last().unwrap_or(&0.0));
    let has_one_bound = figure.is_outcome || *worst <= 4.0 * typical;
    let cell = |point: &Point| if has_one_bound { mean(figure, point) } else { mean_and_error(figure, point) };

    let is_keyed = across.values.iter().any(|value| value.chars().count() > WIDEST_TITLE);
    let title = |(index, value): (usize, &String)| if is_keyed { format!("({})", index + 1) } else { value.clone() };
    let corner = down.iter().map(|axis| &*axis.target).collect::<Vec<_>>().join(", ") + " \\ " + &across.target;
    let titles = across.values.iter().enumerate().map(title).chain((across.values.len() > 1).then(|| "mean".into()));
    let mut rows = vec![[corner].into_iter().chain(titles).collect()];
    for points in results.points.chunks(across.values.len()) {
        let all = estimates(points);
        let overall =
            (all.len() > 1).then(|| figure.show(all.iter().map(|it| it.mean).sum::<f64>() / all.len() as f64));
        rows.push(
            [points[0].values[..down.len()].join(", ")]
                .into_iter()
                .chain(points.iter().map(cell))
                .chain([overall.unwrap_or_default()])
                .collect(),
        );
    }
    let bound = if has_one_bound { format!(", each within ±{}", figure.show(*worst)) } else { String::new() };
    let key = across.values.iter().enumerate().filter(|_| is_keyed).map(|it| format!("{} {}\n", title(it), it.1));
    format!("{}{bound}\n{}{}", figure.name, aligned(&rows), key.collect::<String>())
}

/// The first column to the left, and the others to the right. A `TabWriter` has one alignment, so it takes two.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let cell = |text: &String| text.replace(['\t', '\n'], " ") + "\t";
    let figures = align(rows.iter().map(|row| row[1..].iter().map(cell).collect()), Alignment::Right);
    let lines = rows.iter().zip(figures.lines()).map(|(row, figures)| cell(&row[0]) + figures);
    align(lines, Alignment::Left).lines().map(|line| line.trim_end().to_string() + "\n").collect()
}

fn align(mut lines: impl Iterator<Item = String>, alignment: Alignment) -> String {
    let mut writer = TabWriter::new(Vec::new()).minwidth(0).alignment(alignment);
    lines.try_for_each(|line| writeln!(writer, "{line}")).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into()
}
