//! A study as JSON. Durations are in ticks, and rates are fractions.

use serde_json::{Map, Value, json};

use super::Replay;
use crate::study::{Chance, DURATION, Estimate, Failure, Figure, Point, Results, Tally};

pub const FORMAT: u64 = 1;

/// A study of one point has that point's fields at the top.
pub fn document(results: &Results, replay: &Replay) -> Value {
    let figures = results.figures();
    let point = |it: &Point| point(it, &figures, &|is_base, seed| replay.command(results, it, is_base, seed));
    let mut document = json!({"format": FORMAT, "complete": results.is_complete, "limit": results.limit});
    let rest = match &results.points[..] {
        [only] if results.axes.is_empty() => point(only),
        points => json!({
            "runs": results.runs(),
            "actions": results.actions(),
            "axes": results.axes,
            "points": points.iter().map(point).collect::<Vec<_>>(),
        }),
    };
    extend(&mut document, rest);
    document
}

pub fn mean(estimate: Estimate) -> Value {
    json!({"mean": estimate.mean, "ci95": [estimate.low, estimate.high]})
}

pub fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

/// `command` gives the command that replays a seed, on the base side or the new.
fn point(point: &Point, figures: &[Figure], command: &dyn Fn(bool, u64) -> String) -> Value {
    let settings: Vec<_> = point.all_settings().iter().map(ToString::to_string).collect();
    let mut document = json!({"values": point.values, "settings": settings});
    document["held"] = json!(point.held);
    document["stand_in"] = json!(point.stand_in.as_ref().map(|it| it.setting.to_string()));
    extend(&mut document, side(&point.tally, figures, &|seed| command(false, seed)));
    document["never_fired"] = json!(point.tally.never_fired().collect::<Vec<_>>());
    let missed = |(title, it): (&String, &Chance)| json!({"action": title, "brain": it.brain, "try": it.setting});
    document["never_used"] = point.tally.missed().map(missed).collect();
    if let Some((base, difference)) = &point.base {
        let change = |figure: &Figure| {
            let it = figure.of(difference)?;
            Some((figure.name.clone(), mean(it)))
        };
        document["base"] = side(base, figures, &|seed| command(true, seed));
        document["identical"] = json!(point.is_identical());
        document["differences"] = figures.iter().filter_map(change).collect();
    }
    document
}

fn side(tally: &Tally, figures: &[Figure], command: &dyn Fn(u64) -> String) -> Value {
    let (mut outcomes, mut metrics) = (Map::new(), Map::new());
    for (figure, it) in figures.iter().filter_map(|figure| Some((figure, figure.of(tally)?))) {
        let (name, ci95) = (figure.name.clone(), [it.low, it.high]);
        if figure.is_outcome {
            let sample = tally.outcomes.get(&name);
            let (count, seed) = (sample.map_or(0, |it| it.count), sample.and_then(|it| it.typical_seed()));
            let replay = seed.map(command);
            outcomes
                .insert(name, json!({"count": count, "rate": it.mean, "ci95": ci95, "seed": seed, "replay": replay}));
        } else {
            metrics.insert(name, json!({"mean": it.mean, "ci95": ci95}));
        }
    }
    let failure = |it: &Failure| json!({"seed": it.seed, "replay": command(it.seed), "problem": it.problem});
    json!({
        "runs": tally.runs,
        "actions": tally.actions,
        "outcomes": outcomes,
        DURATION: metrics.shift_remove(DURATION),
        "metrics": metrics,
        "never_acted": tally.never_acted().collect::<Vec<_>>(),
        "failure": tally.failure.as_ref().map(failure),
    })
}
