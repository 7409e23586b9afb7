//! A study as JSON. Durations are in ticks, and rates are fractions.

use serde_json::{Map, Value, json};

use crate::lab::balance::{DURATION, Figure, Point, Results, Tally};

const FORMAT: u64 = 1;

/// A study of one point has that point's fields at the top.
pub fn document(results: &Results) -> Value {
    let figures = results.figures();
    let mut document = json!({"format": FORMAT, "complete": results.is_complete, "limit": results.limit});
    let rest = match &results.points[..] {
        [only] if results.axes.is_empty() => point(only, &figures),
        points => json!({
            "runs": results.runs(),
            "actions": results.actions(),
            "axes": results.axes,
            "points": points.iter().map(|it| point(it, &figures)).collect::<Vec<_>>(),
        }),
    };
    extend(&mut document, rest);
    document
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

fn point(point: &Point, figures: &[Figure]) -> Value {
    let settings: Vec<_> = point.settings.iter().map(ToString::to_string).collect();
    let mut document = json!({"values": point.values, "settings": settings});
    extend(&mut document, side(&point.tally, figures));
    document["never_fired"] = json!(point.tally.never_fired().collect::<Vec<_>>());
    if let Some((base, difference)) = &point.base {
        let change = |figure: &Figure| {
            let it = figure.of(difference)?;
            Some((figure.name.clone(), json!({"mean": it.mean, "ci95": [it.low, it.high]})))
        };
        document["base"] = side(base, figures);
        document["differences"] = figures.iter().filter_map(change).collect();
    }
    document
}

fn side(tally: &Tally, figures: &[Figure]) -> Value {
    let (mut outcomes, mut metrics) = (Map::new(), Map::new());
    for (figure, it) in figures.iter().filter_map(|figure| Some((figure, figure.of(tally)?))) {
        let (name, ci95) = (figure.name.clone(), [it.low, it.high]);
        if figure.is_outcome {
            let sample = tally.outcomes.get(&name);
            let (count, seed) = (sample.map_or(0, |it| it.count), sample.and_then(|it| it.typical_seed()));
            outcomes.insert(name, json!({"count": count, "rate": it.mean, "ci95": ci95, "seed": seed}));
        } else {
            metrics.insert(name, json!({"mean": it.mean, "ci95": ci95}));
        }
    }
    json!({
        "runs": tally.runs,
        "actions": tally.actions,
        "outcomes": outcomes,
        DURATION: metrics.shift_remove(DURATION),
        "metrics": metrics,
        "failure": tally.failure.as_ref().map(|it| json!({"seed": it.seed, "problem": it.problem})),
    })
}
