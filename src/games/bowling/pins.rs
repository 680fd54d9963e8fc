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

    /// The head pin is down, and an empty column parts the pins that stand.
    pub fn is_split(self) -> bool {
        let columns = self
            .iter()
            .fold(0u32, |columns, pin| columns | 1 << (LAYOUT[pin].0 + 3));
        let groups = (columns & !(columns << 1)).count_ones();
        !self.has(0) && groups > 1
    }

    /// As bowlers name a leave: `7-10`.
    pub fn name(self) -> String {
        let numbers: Vec<String> = self.iter().map(|pin| (pin + 1).to_string()).collect();
        numbers.join("-")
    }
}
