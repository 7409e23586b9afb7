//! The interval for a difference between two rates, checked over every result that a comparison can have.

use serde_json::json;

use crate::support::Folder;

/// For each count of pairs that gained a win and that lost one, the interval that Pell prints. They come from a shard
/// with one point for each, in the first format.
fn intervals(runs: i64) -> Vec<(i64, i64, [f64; 2])> {
    let counts: Vec<_> = (0..=runs).flat_map(|gained| (0..=runs - gained).map(move |lost| (gained, lost))).collect();
    let tally = |outcomes, is_of_differences| {
        json!({"runs": runs, "measured": runs, "actions": 0, "outcomes": outcomes, "totals": {}, "means": {},
            "fired": {}, "failure": null, "is_of_differences": is_of_differences})
    };
    let point = |(gained, lost): &(i64, i64)| {
        let bins = json!({"1048576": [gained, 0], "-1048576": [lost, 0]});
        let wins = json!({"count": gained + lost, "sum": (gained - lost) << 20, "squares": (gained + lost) << 40, "bins": bins});
        let side = tally(json!({}), false);
        json!({"scenario": "", "settings": [], "values": [""], "tally": side, "base": [side, tally(json!({"win": wins}), true)]})
    };
    let shard = json!({"format": 1, "study": "", "shard": [1, 1], "is_complete": true, "limit": 1,
        "axes": [{"target": "", "values": vec![""; counts.len()]}], "points": counts.iter().map(point).collect::<Vec<_>>(),
        "declared": [{"name": "win", "is_outcome": true, "is_total": false, "unit": "percent"}]});
    let results = Folder::new(&[("shard.json", &shard.to_string())]).pell(&["merge", "shard.json", "--json"]).json();
    let ends =
        |index: usize| [0, 1].map(|end| results["points"][index]["differences"]["win"]["ci95"][end].as_f64().unwrap());
    counts.iter().enumerate().map(|(index, (gained, lost))| (*gained, *lost, ends(index))).collect()
}

#[test]
fn the_interval_of_a_paired_difference_covers_the_truth_at_least_93_times_in_100() {
    let factorial = |number: i64| (1..=number).map(|it| it as f64).product::<f64>();
    // Fine steps near zero and near one, where intervals for rates are at their worst.
    let rare = (0..20).map(|step| f64::from(step) * 0.0025);
    let chances: Vec<f64> =
        rare.clone().chain((1..20).map(|step| f64::from(step) * 0.05)).chain(rare.map(|it| 1.0 - it)).collect();
    for runs in [10, 11, 12, 13, 15, 20, 30, 40, 60] {
        let ways =
            |gained, lost| factorial(runs) / factorial(gained) / factorial(lost) / factorial(runs - gained - lost);
        let all: Vec<_> =
            intervals(runs).into_iter().map(|(gained, lost, ends)| (gained, lost, ends, ways(gained, lost))).collect();
        for (gain, loss) in chances.iter().flat_map(|gain| chances.iter().map(move |loss| (*gain, *loss))) {
            let (truth, same) = (gain - loss, 1.0 - gain - loss);
            let covering = all.iter().filter(|(.., [low, high], _)| *low <= truth + 1e-9 && truth <= *high + 1e-9);
            let likelihood = |(gained, lost, _, ways): &(i64, i64, _, f64)| {
                ways * gain.powi(*gained as i32)
                    * loss.powi(*lost as i32)
                    * same.max(0.0).powi((runs - gained - lost) as i32)
            };
            let coverage: f64 = if same < -1e-9 { 1.0 } else { covering.map(likelihood).sum() };
            assert!(coverage >= 0.93, "{coverage} at {runs} runs, gaining {gain} and losing {loss}");
        }
    }
}

#[test]
fn the_interval_is_not_much_wider_than_it_has_to_be() {
    let all = intervals(40);
    let of = |counts| all.iter().find(|(gained, lost, _)| (*gained, *lost) == counts).unwrap().2;
    // With no pair differing, a change that shows in 7.2% of pairs is still missed one time in twenty: 0.928⁴⁰ = 0.05.
    let [low, high] = of((0, 0));
    assert!(low == -high && (0.072..0.11).contains(&high), "{low} to {high}");
    // Ten gains and no loss would come about once in 2¹⁰ tries if the sides were alike.
    assert!(of((10, 0))[0] > 0.1 && of((0, 10))[1] < -0.1);
}
