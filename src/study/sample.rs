//! Statistics that come out the same in whatever order their values arrive, as all their sums are of integers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Standard errors to either side for 95%.
const Z: f64 = 1.959_964;
/// Values are kept in whole multiples of one over this.
const GRAIN: f64 = (1 << 20) as f64;
/// Values are cut to this size, so that their squares fit.
const LARGEST: f64 = 1e12;
/// The bits of a value that its bin keeps, which makes a bin at most a 64th as wide as its values are large.
const BIN_BITS: u32 = 7;

/// A mean or a rate, with its 95% interval. The ends for the mean of one value are not numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays sound at none and at all.
    pub fn of_rate(count: u64, runs: u64) -> Self {
        let (count, runs) = (count as f64, runs.max(1) as f64);
        let center = (count + Z * Z / 2.0) / (runs + Z * Z);
        let error = Z / (runs + Z * Z) * (count * (runs - count).max(0.0) / runs + Z * Z / 4.0).sqrt();
        let mean = count / runs;
        Self { mean, low: (center - error).max(0.0).min(mean), high: (center + error).min(1.0).max(mean) }
    }

    /// The difference between two rates that were measured on the same seeds. Of `pairs` pairs, `gained` had the
    /// outcome only on the new side and `lost` only on the base. This is Tango's score interval.
    pub fn of_paired_rates(gained: u64, lost: u64, pairs: u64) -> Self {
        let (gained, lost, pairs) = (gained as f64, lost as f64, pairs.max(1) as f64);
        let [low, high] = [lowest_difference(gained, lost, pairs), -lowest_difference(lost, gained, pairs)];
        Self { mean: (gained - lost) / pairs, low, high }
    }

    /// How far the interval reaches on its wider side.
    pub fn error(&self) -> f64 {
        (self.high - self.mean).max(self.mean - self.low)
    }

    pub fn excludes_zero(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// The lowest true difference that Tango's score test does not reject, found by bisection.
fn lowest_difference(gained: f64, lost: f64, pairs: f64) -> f64 {
    // Without a continuity correction, coverage falls to 85% when nearly every pair differs. It grows with the share
    // of such pairs, because `gained - lost` then moves in steps of two.
    let correction = 0.25 + 0.75 * (gained + lost) / pairs;
    let is_rejected = |difference: f64| {
        let linear = (2.0 * pairs - gained + lost) * difference - gained - lost;
        let discriminant = linear * linear + 8.0 * pairs * lost * difference * (1.0 - difference);
        let likeliest_loss = (discriminant.max(0.0).sqrt() - linear) / (4.0 * pairs);
        let variance = pairs * (2.0 * likeliest_loss + difference * (1.0 - difference));
        gained - lost - pairs * difference - correction > Z * variance.max(0.0).sqrt()
    };
    let (mut low, mut high) = (-1.0, (gained - lost) / pairs);
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        if is_rejected(middle) { low = middle } else { high = middle }
    }
    low
}

/// One value from each of some fights, in memory that does not grow with their number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sample {
    pub count: u64,
    sum: i128,
    squares: i128,
    /// By the value nearest zero in each: how many, and the lowest seed among them.
    bins: BTreeMap<i64, (u64, u64)>,
}

impl Sample {
    pub fn add(&mut self, value: f64, seed: u64) {
        let grains = (value.clamp(-LARGEST, LARGEST) * GRAIN).round() as i64;
        let dropped = (i64::BITS - grains.abs().leading_zeros()).saturating_sub(BIN_BITS);
        self.count += 1;
        self.sum += i128::from(grains);
        self.squares = self.squares.saturating_add(i128::from(grains).pow(2));
        self.add_to_bin((grains.abs() >> dropped << dropped) * grains.signum(), 1, seed);
    }

    pub fn merge(&mut self, other: &Self) {
        self.count = self.count.saturating_add(other.count);
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
        other.bins.iter().for_each(|(bin, (count, seed))| self.add_to_bin(*bin, *count, *seed));
    }

    fn add_to_bin(&mut self, bin: i64, count: u64, seed: u64) {
        let (known, lowest) = self.bins.entry(bin).or_insert((0, seed));
        (*known, *lowest) = (known.saturating_add(count), seed.min(*lowest));
    }

    /// By Student's t, over `count` fights. Those that gave no value count as zeros.
    pub fn estimate(&self, count: u64) -> Option<Estimate> {
        let exact = || i128::from(count).checked_mul(self.squares)?.checked_sub(self.sum.checked_pow(2)?);
        let (runs, sum) = (count as f64, self.sum as f64);
        let spread = exact().map_or_else(|| runs * self.squares as f64 - sum * sum, |spread| spread as f64);
        let error = student(runs - 1.0) * (spread.max(0.0) / (runs - 1.0).max(1.0)).sqrt() / runs / GRAIN;
        let mean = sum / runs / GRAIN;
        (count > 0).then_some(Estimate { mean, low: mean - error, high: mean + error })
    }

    /// Lowest first: a value, how many fights gave about that, and the seed of one.
    pub fn bins(&self) -> impl DoubleEndedIterator<Item = (f64, u64, u64)> {
        self.bins.iter().map(|(bin, (count, seed))| (*bin as f64 / GRAIN, *count, *seed))
    }

    /// The seed of a fight whose value is the median.
    pub fn typical_seed(&self) -> Option<u64> {
        let mut left = self.count.div_ceil(2);
        let holds_median = |(_, count, _): &(f64, u64, u64)| {
            left = left.saturating_sub(*count);
            left == 0
        };
        self.bins().find(holds_median).map(|(.., seed)| seed)
    }
}

/// Standard errors to either side for 95%, by degrees of freedom. From 3 on it is Fisher's series, good to 0.2%.
fn student(freedom: f64) -> f64 {
    const TERMS: [f64; 5] = [Z, 2.372_27, 2.822_50, 2.555_85, 1.589_53];
    match freedom {
        ..1.0 => f64::NAN,
        1.0 => 12.706,
        2.0 => 4.303,
        _ => TERMS.iter().rev().fold(0.0, |sum, term| sum / freedom + term),
    }
}
