//! Each plot gives what was clicked in it.

use egui::{Color32, Rgba, Ui, WidgetInfo};
use egui_plot::{
    Bar, BarChart, FilledArea, GridInput, GridMark, HLine, Heatmap, Line, LineStyle, Plot, PlotPoint, PlotResponse,
    Points,
};

use crate::gui::theme;
use crate::study::{Axis, Estimate, Figure, Goal, Point, Probe, Results, Sample, Solution, Span, Tally};

const HEIGHT: f32 = 200.0;
const BARS: usize = 24;
/// About as many names as fit along an axis.
const NAMES: usize = 6;

fn plot<'a>(name: &str, height: f32) -> Plot<'a> {
    let plot = Plot::new(name).height(height).grid_color(theme::LINE).show_x(false).show_y(false).show_crosshair(false);
    plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false).allow_axis_zoom_drag(false)
}

/// What `pick` finds under the pointer, once it is clicked. Until then its text is shown.
fn picked<T>(shown: PlotResponse<()>, name: &str, pick: impl Fn(PlotPoint) -> Option<(T, String)>) -> Option<T> {
    let PlotResponse { response, transform, .. } = shown;
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, name));
    let (found, text) = pick(transform.value_from_position(response.interact_pointer_pos().or(response.hover_pos())?))?;
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
    response.on_hover_text_at_pointer(format!("{text}\nClick to open such a fight.")).clicked().then_some(found)
}

/// Marks at the `places` of at most so many of an axis's values, and the names for them.
fn names_of(
    axis: &Axis,
    places: Vec<f64>,
    most: usize,
) -> (impl Fn(GridInput) -> Vec<GridMark>, impl Fn(GridMark) -> String) {
    let stride = places.len().div_ceil(most).max(1);
    let named: Vec<(f64, String)> = places.into_iter().zip(axis.values.clone()).step_by(stride).collect();
    let places: Vec<f64> = named.iter().map(|(place, _)| *place).collect();
    // A step as wide as the plot keeps every mark at full strength.
    let marks = move |grid: GridInput| {
        places.iter().map(|it| GridMark { value: *it, step_size: grid.bounds.1 - grid.bounds.0 }).collect()
    };
    let name = move |mark: GridMark| {
        let found = named.iter().find(|(place, _)| *place == mark.value);
        found.map(|(_, name)| name.chars().take(12).collect()).unwrap_or_default()
    };
    (marks, name)
}

/// A rate's interval is lopsided near its ends.
pub fn with_interval(figure: &Figure, estimate: Estimate) -> String {
    let [mean, low, high, error] =
        [estimate.mean, estimate.low, estimate.high, estimate.error()].map(|it| figure.show(it));
    if figure.is_outcome { format!("{mean}  ({low} to {high})") } else { format!("{mean} ± {error}") }
}

fn describe(point: &Point, earlier: Option<&Point>, figure: &Figure) -> String {
    let now = figure.of(point.headline()).map(|it| with_interval(figure, it));
    let was = earlier.and_then(|it| figure.of(it.headline())).map(|it| format!(", was {}", figure.show(it.mean)));
    format!("{}: {}{}", point.values.join(", "), now.unwrap_or("none".into()), was.unwrap_or_default())
}

/// A figure along one axis, with its 95% band. Gives the index of a point.
pub fn curve(ui: &mut Ui, results: &Results, ghost: Option<&Results>, figure: &Figure) -> Option<usize> {
    let axis = results.axes.first()?;
    let xs = axis.numbers().unwrap_or_else(|| (0..axis.values.len()).map(|index| index as f64).collect());
    let rows = |results: &Results, side: fn(&Point) -> Option<&Tally>| {
        let estimates = results.points.iter().zip(&xs).filter_map(|(point, x)| Some((*x, figure.of(side(point)?)?)));
        let mut rows: Vec<_> = estimates
            .map(|(x, it)| {
                (x, [it.mean, it.low, it.high].map(|y| figure.scale() * if y.is_nan() { it.mean } else { y }))
            })
            .collect();
        rows.sort_by(|a, b| a.0.total_cmp(&b.0));
        rows
    };
    let series = [
        (ghost.map(|ghost| rows(ghost, |it| Some(&it.tally))).unwrap_or_default(), theme::DIM),
        (rows(results, |it| it.base.as_ref().map(|(base, _)| base)), theme::WARNING),
        (rows(results, |it| Some(&it.tally)), theme::ACCENT),
    ];
    let suffix = figure.suffix();
    let mut plot = plot("curve", HEIGHT).x_axis_label(&axis.target);
    plot = plot.y_axis_formatter(move |mark, _| format!("{}{suffix}", crate::world::show_number(mark.value)));
    if figure.is_outcome {
        plot = plot.include_y(0).include_y(100);
    }
    let (marks, name) = names_of(axis, xs.clone(), NAMES);
    plot = plot.x_grid_spacer(marks).x_axis_formatter(move |mark, _| name(mark));
    let shown = plot.show(ui, |plot| {
        for (rows, color) in series.iter().filter(|(rows, _)| !rows.is_empty()) {
            let column = |index: usize| rows.iter().map(|row| row.1[index]).collect::<Vec<_>>();
            let (xs, means): (Vec<_>, Vec<_>) = rows.iter().map(|row| (row.0, [row.0, row.1[0]])).unzip();
            plot.add(FilledArea::new("", &xs, &column(1), &column(2)).fill_color(color.gamma_multiply(0.16)));
            let style = if *color == theme::DIM { LineStyle::dashed_loose() } else { LineStyle::Solid };
            plot.line(Line::new("", means.clone()).color(*color).width(1.6).style(style));
            if *color == theme::ACCENT {
                plot.points(Points::new("", means).color(*color).radius(3.0));
            }
        }
    });
    let clicked = picked(shown, "Curve", |at| {
        let nearest = (0..xs.len()).min_by(|a, b| (xs[*a] - at.x).abs().total_cmp(&(xs[*b] - at.x).abs()))?;
        Some((nearest, describe(results.points.get(nearest)?, ghost.and_then(|it| it.points.get(nearest)), figure)))
    });
    legend(ui, ghost.is_some(), !series[1].0.is_empty());
    clicked
}

fn legend(ui: &mut Ui, has_ghost: bool, has_base: bool) {
    ui.horizontal(|ui| {
        let entries = [
            ("now", theme::ACCENT, has_ghost || has_base),
            ("base", theme::WARNING, has_base),
            ("before the last save", theme::DIM, has_ghost),
        ];
        entries.into_iter().filter(|entry| entry.2).for_each(|(text, color, _)| drop(theme::chip(ui, text, color)));
    });
}

/// A figure, or in a comparison its difference, across two axes. Gives the index of a point.
pub fn heat_map(ui: &mut Ui, results: &Results, ghost: Option<&Results>, figure: &Figure) -> Option<usize> {
    let [down, across] = &results.axes[..] else { return None };
    let values = |results: &Results| -> Vec<f64> {
        results
            .points
            .iter()
            .map(|point| figure.of(point.headline()).map_or(f64::NAN, |it| it.mean * figure.scale()))
            .collect()
    };
    // One scale for both, so that a colour means the same in each.
    let all = [results].into_iter().chain(ghost).flat_map(values);
    let (low, high) = all.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), it| (low.min(it), high.max(it)));
    let (columns, rows) = (across.values.len(), down.values.len());
    let centers = |count: usize| (0..count).map(|index| index as f64 + 0.5).collect();
    let draw = |ui: &mut Ui, results: &Results, name: &str, height: f32, strength: f32| {
        let color = move |value: f64| match value.is_nan() {
            true => theme::BACKDROP,
            false => theme::BACKDROP.lerp_to_gamma(heat((value - low) / (high - low).max(1e-9)), strength),
        };
        let digits = usize::from(high.abs().max(low.abs()) < 10.0);
        let text = move |value: f64| if value.is_nan() { String::new() } else { format!("{value:.digits$}") };
        let map = Heatmap::new(values(results), columns).custom_mapping(Box::new(color)).formatter(Box::new(text));
        let ((x_marks, x_name), (y_marks, y_name)) =
            (names_of(across, centers(columns), NAMES), names_of(down, centers(rows), height as usize / 16));
        (plot(name, height).show_grid(false).show_background(false).set_margin_fraction(egui::Vec2::ZERO))
            .x_axis_label(&across.target)
            .y_axis_label(&down.target)
            .x_grid_spacer(x_marks)
            .y_grid_spacer(y_marks)
            .x_axis_formatter(move |mark, _| x_name(mark))
            .y_axis_formatter(move |mark, _| y_name(mark))
            .show(ui, |plot| plot.heatmap(map.show_labels(columns <= 13 && height / rows as f32 >= 16.0)))
    };
    let clicked = picked(draw(ui, results, "heat", 260.0, 1.0), "Heat map", |at| {
        let index = (at.y as usize).min(rows - 1) * columns + (at.x as usize).min(columns - 1);
        Some((index, describe(results.points.get(index)?, ghost.and_then(|it| it.points.get(index)), figure)))
    });
    if let Some(ghost) = ghost {
        theme::section(ui, "before the last save");
        draw(ui, ghost, "heat before", 150.0, 0.5);
    }
    clicked
}

/// A rate for each name, from the top down, with a line across its 95% interval.
pub fn bars(ui: &mut Ui, title: &str, rates: &[(String, Estimate)]) {
    let places: Vec<_> = (0..rates.len()).map(|index| -(index as f64)).collect();
    let names = Axis { target: String::new(), values: rates.iter().map(|(name, _)| name.clone()).collect() };
    let (marks, name) = names_of(&names, places.clone(), rates.len().max(1));
    let plot = plot(title, 44.0 + 22.0 * rates.len() as f32).x_axis_label(title).include_x(0).include_x(100);
    let plot = plot.y_grid_spacer(marks).y_axis_formatter(move |mark, _| name(mark)).show_grid([true, false]);
    let plot = plot.include_y(0.5).include_y(0.5 - rates.len() as f64).y_axis_min_width(84.0);
    let shown = plot.x_axis_formatter(|mark, _| format!("{}%", mark.value)).show(ui, |plot| {
        let bar = |(y, (_, rate)): (&f64, &(String, Estimate))| {
            Bar::new(*y, 100.0 * rate.mean).width(0.6).fill(theme::ACCENT.gamma_multiply(0.75))
        };
        plot.bar_chart(BarChart::new("", places.iter().zip(rates).map(bar).collect()).horizontal().allow_hover(false));
        for (y, (_, rate)) in places.iter().zip(rates) {
            plot.line(Line::new("", vec![[100.0 * rate.low, *y], [100.0 * rate.high, *y]]).color(theme::TEXT));
        }
    });
    shown.response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, title));
}

/// The values that a search has tried, the rate that it wants, and its answer.
pub fn search(ui: &mut Ui, solution: &Solution, span: &Span, goal: &Goal) {
    let point = |probe: &Probe, rate: f64| [probe.number * span.scale(), 100.0 * rate];
    let means: Vec<_> = solution.probes.iter().map(|it| point(it, it.rate.mean)).collect();
    let plot = plot("search", HEIGHT).x_axis_label(&span.target).include_y(0).include_y(100);
    let shown = plot.y_axis_formatter(|mark, _| format!("{}%", mark.value)).show(ui, |plot| {
        plot.hline(HLine::new("", 100.0 * goal.rate).color(theme::WARNING).style(LineStyle::dashed_loose()));
        plot.line(Line::new("", means.clone()).color(theme::ACCENT).width(1.6));
        plot.points(Points::new("", means).color(theme::ACCENT).radius(3.0));
        for it in &solution.probes {
            plot.line(Line::new("", vec![point(it, it.rate.low), point(it, it.rate.high)]).color(theme::ACCENT));
        }
        let answer = solution.nearest.iter().filter(|_| solution.is_found).map(|it| point(it, it.rate.mean));
        plot.points(Points::new("", answer.collect::<Vec<_>>()).color(theme::GOOD).radius(5.0));
    });
    shown.response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, "Search"));
}

/// From dark blue through teal to gold, which keeps its order in grey and for the colour-blind.
fn heat(share: f64) -> Color32 {
    let stops =
        [Color32::from_rgb(0x23, 0x32, 0x5c), Color32::from_rgb(0x2f, 0x8f, 0x94), theme::WARNING].map(Rgba::from);
    let along = share.clamp(0.0, 1.0) as f32 * 2.0;
    let first = (along as usize).min(1);
    egui::lerp(stops[first]..=stops[first + 1], along - first as f32).into()
}

/// How a metric is spread over the fights. Gives the seed of one in the bar that is nearest the click.
pub fn histogram(ui: &mut Ui, sample: &Sample, ghost: Option<&Sample>, figure: &Figure) -> Option<u64> {
    let values = || [sample].into_iter().chain(ghost).flat_map(Sample::bins).map(|(value, ..)| value * figure.scale());
    let (low, high) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
    let width = if high > low { (high - low) / (BARS - 1) as f64 } else { 1.0 };
    // Whole numbers in bars of uneven content would look like a comb.
    let width = if values().all(|it| it.fract() == 0.0) { width.ceil() } else { width };
    let bars = |sample: &Sample| {
        let mut bars = std::collections::BTreeMap::<usize, (f64, u64)>::new();
        for (value, count, seed) in sample.bins() {
            let index = ((value * figure.scale() - low) / width + 0.499) as usize;
            bars.entry(index).or_insert((0.0, seed)).0 += 100.0 * count as f64 / sample.count as f64;
        }
        bars.into_iter().map(|(index, (share, seed))| (low + index as f64 * width, share, seed)).collect::<Vec<_>>()
    };
    let (now, suffix) = (bars(sample), figure.suffix());
    let charts =
        [(ghost.map(bars).unwrap_or_default(), theme::DIM, 0.12, 1.0), (now.clone(), theme::ACCENT, 0.75, 0.7)];
    let plot =
        plot("histogram", 140.0).x_axis_label(&figure.name).include_x(low - 2.0 * width).include_x(high + 2.0 * width);
    let plot = plot.x_axis_formatter(move |mark, _| format!("{}{suffix}", crate::world::show_number(mark.value)));
    let shown = plot.show_axes([true, false]).show_grid([true, false]).show(ui, |plot| {
        for (bars, color, opacity, breadth) in charts {
            let bar = |(at, share, _): &(f64, f64, u64)| {
                Bar::new(*at, *share).width(width * breadth).fill(color.gamma_multiply(opacity)).stroke((0.5, color))
            };
            plot.bar_chart(BarChart::new("", bars.iter().map(bar).collect()).allow_hover(false));
        }
    });
    picked(shown, "Histogram", |at| {
        let (value, share, seed) = now.iter().min_by(|a, b| (a.0 - at.x).abs().total_cmp(&(b.0 - at.x).abs()))?;
        Some((*seed, format!("About {}: {share:.1}% of the fights", figure.show(value / figure.scale()))))
    })
}
