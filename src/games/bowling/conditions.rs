//! What makes one throw hook more than another: the oil on the lane, and the cover of the ball.

use serde::{Deserialize, Serialize};

use crate::engine::Stored;

/// The oil thins out over this many metres.
pub const OIL_FADE: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Oil {
    #[default]
    House,
    Long,
    Short,
    Flooded,
    Dry,
}

impl Stored for Oil {}

impl Oil {
    pub const ALL: [Self; 5] = [
        Self::House,
        Self::Long,
        Self::Short,
        Self::Flooded,
        Self::Dry,
    ];

    pub fn key(self) -> &'static str {
        ["house", "long", "short", "flooded", "dry"][self as usize]
    }

    /// Metres from the foul line to where it starts to thin out.
    pub fn length(self) -> f32 {
        [10.0, 13.0, 5.0, 15.0, 3.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    #[default]
    House,
    Plastic,
    Urethane,
    Reactive,
}

impl Cover {
    pub const ALL: [Self; 4] = [Self::House, Self::Plastic, Self::Urethane, Self::Reactive];

    pub fn key(self) -> &'static str {
        ["house", "plastic", "urethane", "reactive"][self as usize]
    }

    /// Sideways acceleration at full spin, `distance` metres down the lane.
    pub fn grip(self, oil: Oil, distance: f32) -> f32 {
        let (on_oil, added_when_dry) =
            [(0.04, 1.05), (0.01, 0.2), (0.45, 0.45), (0.04, 2.2)][self as usize];
        on_oil + added_when_dry * ((distance - oil.length()) / OIL_FADE).clamp(0.0, 1.0)
    }

    /// Over the whole lane, which sets the angle at which the ball meets the pins.
    pub fn total_grip(self, oil: Oil) -> f32 {
        (0..18u8)
            .map(|metre| self.grip(oil, f32::from(metre) + 0.5))
            .sum()
    }
}
