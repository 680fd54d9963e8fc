//! Chance for dealers, bots and physics. Rules never draw from it.

use rand::{Rng as _, SeedableRng};

/// A named algorithm with helpers of our own, because rand's ranges and shuffles may change
/// between its releases, and a daily puzzle must not.
#[derive(Clone, Debug)]
pub struct Rng(rand_pcg::Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::Pcg32::seed_from_u64(seed))
    }

    /// An independent stream, so that how much one user draws does not affect the next.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// Uniform in `0..bound`, with a bias below `bound / 2^32`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Uniform in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
