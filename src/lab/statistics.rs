/// Standard errors to either side for 95%.
const Z: f64 = 1.959_964;

/// A running mean, in constant memory.
#[derive(Default)]
pub struct Mean {
    pub count: u64,
    pub mean: f64,
    /// The sum of squared differences from the mean.
    spread: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.merge(&Self { count: 1, mean: value, spread: 0.0 });
    }

    /// Counts the samples in which nothing was measured.
    pub fn pad_with_zeros(&mut self, count: u64) {
        self.merge(&Self { count: count.saturating_sub(self.count), ..Self::default() });
    }

    pub fn merge(&mut self, other: &Self) {
        let (gap, share) = (other.mean - self.mean, other.count as f64 / (self.count + other.count).max(1) as f64);
        self.spread += other.spread + gap * gap * share * self.count as f64;
        self.mean += gap * share;
        self.count += other.count;
    }

    /// By the normal approximation.
    pub fn interval(&self) -> [f64; 2] {
        let count = self.count.max(2) as f64;
        let error = Z * (self.spread / (count - 1.0) / count).sqrt();
        [self.mean - error, self.mean + error]
    }
}

/// Wilson's interval for a rate, which stays sound at 0 and at all.
pub fn rate_interval(count: u64, runs: u64) -> [f64; 2] {
    let (count, runs) = (count as f64, runs.max(1) as f64);
    let center = (count + Z * Z / 2.0) / (runs + Z * Z);
    let error = Z / (runs + Z * Z) * (count * (runs - count) / runs + Z * Z / 4.0).sqrt();
    [(center - error).clamp(0.0, count / runs), (center + error).clamp(count / runs, 1.0)]
}
