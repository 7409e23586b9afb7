use serde::{Deserialize, Serialize};

use super::Name;

/// How a modifier bears on a stat. They apply in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Operation {
    /// Added to the base.
    Add,
    /// Only the highest of its bucket is added.
    Highest,
    /// Percentages add up inside a bucket, down to -100% at most, and buckets multiply.
    Percent,
    /// Multiplies the total.
    Multiply,
    /// Replaces the total; the last one wins.
    Override,
}

impl Operation {
    pub(crate) const NAMES: [(&str, Self); 5] = [
        ("add", Self::Add),
        ("highest", Self::Highest),
        ("percent", Self::Percent),
        ("multiply", Self::Multiply),
        ("override", Self::Override),
    ];
}

/// A change to a stat. Its source is the entity that holds it, and it reaches that entity and each host above.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub stat: Name,
    pub operation: Operation,
    pub bucket: Option<Name>,
    pub amount: f64,
}

/// Combines modifiers, in any order, into one value.
#[derive(Default)]
pub struct Tally<'a> {
    buckets: Vec<(Operation, Option<&'a str>, f64)>,
}

impl<'a> Tally<'a> {
    pub fn include(&mut self, operation: Operation, bucket: Option<&'a str>, amount: f64) {
        let bucket = bucket.filter(|_| operation != Operation::Override);
        let Some((.., total)) = self.buckets.iter_mut().find(|known| (known.0, known.1) == (operation, bucket)) else {
            return self.buckets.push((operation, bucket, amount));
        };
        *total = match operation {
            Operation::Add | Operation::Percent => *total + amount,
            Operation::Highest => total.max(amount),
            Operation::Multiply => *total * amount,
            Operation::Override => amount,
        };
    }

    pub fn apply(&self, base: f64) -> f64 {
        let (mut sum, mut factor) = (base, 1.0);
        for &(operation, _, amount) in &self.buckets {
            match operation {
                Operation::Add | Operation::Highest => sum += amount,
                Operation::Percent => factor *= (1.0 + amount).max(0.0),
                Operation::Multiply => factor *= amount,
                Operation::Override => return amount,
            }
        }
        sum * factor
    }
}
