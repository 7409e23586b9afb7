//! All about one point of a study.

use egui::{Grid, RichText, Ui};

use super::plots;
use crate::gui::theme;
use crate::study::{DURATION, Figure, Point, Tally, by_owner};

/// The seed of a fight with this outcome, or with this metric at its median; failing that, of any.
pub fn example(tally: &Tally, figure: &Figure) -> Option<u64> {
    let sample = if figure.is_outcome { tally.outcomes.get(&figure.name) } else { tally.sample(&figure.name) };
    sample.or(tally.sample(DURATION)).or(tally.outcomes.values().next())?.typical_seed()
}

/// Gives the seed of a fight to open.
pub fn show(ui: &mut Ui, point: &Point, earlier: Option<&Point>, figures: &[Figure], chosen: &Figure) -> Option<u64> {
    let settings = point.settings.iter().chain(point.stand_in.as_ref().map(|it| &it.setting));
    let settings: Vec<_> = settings.map(ToString::to_string).collect();
    if !settings.is_empty() {
        theme::section(ui, &settings.join(",  "));
    }
    if let Some(reason) = &point.held {
        ui.colored_label(theme::WARNING, theme::sentence(reason));
    }
    if point.is_identical() {
        ui.colored_label(theme::WARNING, "The two sides played identical fights.");
    }
    let still: Vec<_> = point.tally.never_acted().map(|label| &**label).collect();
    if !still.is_empty() {
        ui.colored_label(theme::WARNING, format!("Never gave a command: {}", still.join(", ")));
    }
    let metric = Some(chosen).filter(|it| !it.is_outcome).or(figures.iter().find(|it| !it.is_outcome));
    let mut seed = metric.and_then(|metric| show_spread(ui, point, earlier, metric));
    ui.add_space(4.0);
    Grid::new("figures").striped(true).min_col_width(64.0).spacing([16.0, 4.0]).show(ui, |ui| {
        figures.iter().for_each(|figure| seed = show_row(ui, point, earlier, figure).or(seed));
    });
    if let Some(failure) = &point.tally.failure {
        ui.label(RichText::new(&failure.text).monospace().color(theme::ERROR));
    }
    let idle = by_owner(point.tally.never_fired());
    if !idle.is_empty() {
        theme::section(ui, "Never fired");
        ui.label(idle.join("\n"));
    }
    seed
}

fn show_spread(ui: &mut Ui, point: &Point, earlier: Option<&Point>, metric: &Figure) -> Option<u64> {
    let sample = point.tally.sample(&metric.name)?;
    let mut seed = plots::histogram(ui, sample, earlier.and_then(|it| it.tally.sample(&metric.name)), metric);
    ui.horizontal(|ui| {
        ui.weak("Open the");
        let [lowest, highest] = [sample.bins().next(), sample.bins().next_back()].map(|bin| bin.map(|(.., seed)| seed));
        for (title, fight) in [("Lowest", lowest), ("Median", sample.typical_seed()), ("Highest", highest)] {
            seed = fight.filter(|_| ui.small_button(title).clicked()).or(seed);
        }
    });
    seed
}

/// An outcome that came about is a link to such a fight.
fn show_row(ui: &mut Ui, point: &Point, earlier: Option<&Point>, figure: &Figure) -> Option<u64> {
    let estimate = figure.of(&point.tally)?;
    let (depth, name) = (figure.name.matches('/').count(), figure.name.rsplit('/').next().unwrap_or_default());
    let fight = point.tally.outcomes.get(&figure.name).filter(|_| figure.is_outcome).and_then(|it| it.typical_seed());
    let is_clicked = match fight {
        Some(_) => ui.link(name).on_hover_text("Open such a fight").clicked(),
        None => ui.label(format!("{}{name}", "    ".repeat(depth))).clicked(),
    };
    ui.label(plots::with_interval(figure, estimate));
    if let Some(difference) = point.difference().and_then(|tally| figure.of(tally)) {
        let color = if difference.excludes_zero() { theme::WARNING } else { theme::DIM };
        ui.colored_label(
            color,
            format!("{} ± {}", figure.show_signed(difference.mean), figure.show(difference.error())),
        );
    } else if let Some(was) = earlier.and_then(|it| figure.of(&it.tally)) {
        ui.weak(format!("was {}", figure.show(was.mean)));
    }
    ui.end_row();
    fight.filter(|_| is_clicked)
}
