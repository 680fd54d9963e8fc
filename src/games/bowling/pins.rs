//! Sets of pins, and where each one stands.

use serde::{Deserialize, Serialize};

/// Each pin's column, in half spacings from the middle, and its row behind the head pin.
pub const LAYOUT: [(i8, u8); 10] = [
    (0, 0),
    (-1, 1),
    (1, 1),
    (-2, 2),
    (0, 2),
    (2, 2),
    (-3, 3),
    (-1, 3),
    (1, 3),
    (3, 3),
];

/// Bit 0 is the head pin. Pins are indexed from 0 here, and numbered from 1 for people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pins(pub u16);

impl Pins {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x3ff);

    /// By their numbers, from 1 to 10.
    pub fn numbered(numbers: &[usize]) -> Self {
        Self(
            numbers
                .iter()
                .fold(0, |bits, number| bits | 1 << (number - 1)),
        )
    }

    /// Reads what `name` writes.
    pub fn named(name: &str) -> Option<Self> {
        let number = |text: &str| text.parse().ok().filter(|number| (1..=10).contains(number));
        let numbers: Option<Vec<usize>> = name.split('-').map(number).collect();
        Some(Self::numbered(&numbers?))
    }

    /// Some pins, and not all.
    pub fn is_leave(self) -> bool {
        (1..Self::ALL.0).contains(&self.0)
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn has(self, pin: usize) -> bool {
        self.0 >> pin & 1 == 1
    }

    pub fn toggled(self, pin: usize) -> Self {
        Self(self.0 ^ 1 << pin)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..10).filter(move |&pin| self.has(pin))
    }

    /// The USBC's rule: the head pin is down, and so is a pin between two that stand, or just ahead of two.
    pub fn is_split(self) -> bool {
        let columns = self
            .iter()
            .fold(0u32, |columns, pin| columns | 1 << (LAYOUT[pin].0 + 3));
        let groups = (columns & !(columns << 1)).count_ones();
        let stands_at = |place: (i8, u8)| self.iter().any(|pin| LAYOUT[pin] == place);
        let fell_ahead_of_two = Self::ALL.without(self).iter().any(|pin| {
            let (column, row) = LAYOUT[pin];
            stands_at((column - 1, row + 1)) && stands_at((column + 1, row + 1))
        });
        !self.has(0) && (groups > 1 || fell_ahead_of_two)
    }

    /// As bowlers name a leave: `7-10`.
    pub fn name(self) -> String {
        let numbers: Vec<String> = self.iter().map(|pin| (pin + 1).to_string()).collect();
        numbers.join("-")
    }
}
