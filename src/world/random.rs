use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Name;

pub const MAX_DICE: u32 = 10_000;
pub const MAX_SIDES: u32 = 1_000_000_000;

/// Dice that are rolled together, of which some may not count.
#[derive(Clone, Copy, Default)]
pub struct Pool {
    pub count: u32,
    pub sides: u32,
    pub drop_lowest: u32,
    pub drop_highest: u32,
}

impl Pool {
    /// Takes the dice that do not count out of `faces`, and gives them. At least one die always counts.
    pub fn drop_from(self, faces: &mut Vec<u32>) -> Vec<u32> {
        let mut dropped = Vec::new();
        if self.drop_lowest > 0 || self.drop_highest > 0 {
            faces.sort_unstable_by(|a, b| b.cmp(a));
            dropped.extend(faces.drain(..faces.len().saturating_sub(1).min(self.drop_highest as usize)));
            dropped
                .extend(faces.drain(faces.len().saturating_sub(self.drop_lowest as usize).max(faces.len().min(1))..));
        }
        dropped
    }
}

/// By the dice that it keeps or by those that it drops, whichever are fewer.
impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}d{}", self.count, self.sides)?;
        for (dropped, drops, keeps) in [(self.drop_lowest, "dl", "kh"), (self.drop_highest, "dh", "kl")] {
            match self.count.saturating_sub(dropped).max(1) {
                _ if dropped == 0 => {}
                kept if kept <= dropped => write!(out, "{keeps}{kept}")?,
                _ => write!(out, "{drops}{dropped}")?,
            }
        }
        Ok(())
    }
}

/// The face that every die shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiceMode {
    #[default]
    Random,
    Max,
    Min,
}

/// The result of every chance strictly between 0 and 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChanceMode {
    #[default]
    Random,
    Never,
    Always,
}

/// Named streams, each seeded apart, so that one more roll for one purpose moves no other.
///
/// Only the generator's raw output is used: `rand`'s distributions may change between its versions, and replays may not.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Random {
    pub seed: u64,
    dice: DiceMode,
    chance: ChanceMode,
    streams: BTreeMap<Name, Xoshiro256PlusPlus>,
    forced: BTreeMap<Name, VecDeque<u32>>,
    /// Only in an imagined future: whose streams the rolls come from.
    #[serde(skip)]
    pub(super) roller: Option<u64>,
    /// How many numbers each of those streams has given, by a hash of its roller and name.
    #[serde(skip)]
    imagined: Vec<(u64, u64)>,
}

impl Random {
    pub fn new(seed: u64, dice: DiceMode, chance: ChanceMode) -> Self {
        Self { seed, dice, chance, ..Self::default() }
    }

    /// The same settings on other streams, so that a trial reveals no real roll.
    pub fn reseeded(&self, seed: u64) -> Self {
        Self::new(seed, self.dice, self.chance)
    }

    /// Whether the seed has had no say yet.
    pub fn is_untouched(&self) -> bool {
        self.streams.is_empty() && self.imagined.is_empty()
    }

    /// Queues the next results of a stream: a face for a die or a pick, and 1 or 0 for a chance.
    pub fn force(&mut self, stream: Name, results: &[u32]) {
        self.forced.entry(stream).or_default().extend(results);
    }

    /// The face of each die. A roll takes one number from its stream however many dice it has, so that one more die
    /// moves no later roll.
    pub fn roll(&mut self, stream: &str, count: u32, sides: u32) -> Vec<u32> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.next(stream));
        let face = |_| match (self.next_forced(stream), self.dice) {
            (Some(forced), _) => forced.clamp(1, sides),
            (None, DiceMode::Random) => one_of(dice.next_u64(), sides),
            (None, DiceMode::Max) => sides,
            (None, DiceMode::Min) => 1,
        };
        (0..count).filter(|_| sides > 0).map(face).collect()
    }

    /// One of `1..=count`, whatever the dice mode.
    pub fn pick(&mut self, stream: &str, count: u32) -> u32 {
        match self.next_forced(stream) {
            Some(forced) => forced.clamp(1, count.max(1)),
            None => one_of(self.next(stream), count),
        }
    }

    pub fn chance(&mut self, stream: &str, probability: f64) -> bool {
        if probability <= 0.0 || probability >= 1.0 {
            return probability >= 1.0;
        }
        match (self.next_forced(stream), self.chance) {
            (Some(forced), _) => forced != 0,
            (None, ChanceMode::Random) => ((self.next(stream) >> 11) as f64) < probability * (1u64 << 53) as f64,
            (None, mode) => mode == ChanceMode::Always,
        }
    }

    fn next_forced(&mut self, stream: &str) -> Option<u32> {
        self.forced.get_mut(stream)?.pop_front()
    }

    fn next(&mut self, stream: &str) -> u64 {
        if let Some(roller) = self.roller {
            return self.next_imagined(xxh3_64_with_seed(stream.as_bytes(), self.seed ^ roller));
        }
        if let Some(generator) = self.streams.get_mut(stream) {
            return generator.next_u64();
        }
        let seed = xxh3_64_with_seed(stream.as_bytes(), self.seed);
        self.streams.entry(stream.into()).or_insert(Xoshiro256PlusPlus::seed_from_u64(seed)).next_u64()
    }

    fn next_imagined(&mut self, stream: u64) -> u64 {
        let place = self.imagined.iter().position(|(known, _)| *known == stream).unwrap_or_else(|| {
            self.imagined.push((stream, 0));
            self.imagined.len() - 1
        });
        self.imagined[place].1 += 1;
        xxh3_64_with_seed(&self.imagined[place].1.to_le_bytes(), stream)
    }
}

fn one_of(bits: u64, count: u32) -> u32 {
    1 + ((u128::from(bits) * u128::from(count)) >> 64) as u32
}
