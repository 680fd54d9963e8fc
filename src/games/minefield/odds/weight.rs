//! A count of mine layouts. A 100×100 board has some 10^2000, far past the range of `f64`.

const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits * STEP^scale`, with `digits` zero or in `1..STEP`. What is not zero never becomes zero,
/// so a cell is certain exactly when the weight against it is.
#[derive(Clone, Copy)]
pub struct Weight {
    digits: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Self = Self::small(0.0);
    pub const ONE: Self = Self::small(1.0);

    const fn small(digits: f64) -> Self {
        Self { digits, scale: 0 }
    }

    fn new(digits: f64, scale: i32) -> Self {
        let (digits, scale) = match digits {
            0.0 => (0.0, 0),
            ..1.0 => (digits * STEP, scale - 1),
            STEP.. => (digits / STEP, scale + 1),
            _ => (digits, scale),
        };
        Self { digits, scale }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    pub fn times(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }

    pub fn add_product(&mut self, left: Self, right: Self) {
        self.add(Self::new(
            left.digits * right.digits,
            left.scale + right.scale,
        ));
    }

    pub fn add(&mut self, other: Self) {
        let (ours, theirs, scale) = self.aligned(other);
        *self = Self::new(ours + theirs, scale);
    }

    /// `self / (self + other)`: 0 or 1 only when one of them is zero.
    pub fn share(self, other: Self) -> f64 {
        let (ours, theirs, _) = self.aligned(other);
        let share = ours / (ours + theirs);
        if self.is_zero() || other.is_zero() {
            return share;
        }
        share.clamp(f64::EPSILON, 1.0 - f64::EPSILON)
    }

    fn aligned(self, other: Self) -> (f64, f64, i32) {
        match self.scale - other.scale {
            0 => (self.digits, other.digits, self.scale),
            _ if self.is_zero() => (0.0, other.digits, other.scale),
            _ if other.is_zero() => (self.digits, 0.0, self.scale),
            1 => (self.digits, other.digits / STEP, self.scale),
            -1 => (self.digits / STEP, other.digits, other.scale),
            2.. => (self.digits, 0.0, self.scale),
            _ => (0.0, other.digits, other.scale),
        }
    }
}
