//! Grid as a challenge.

use super::{Deal, Grid};
use crate::engine::{
    challenge::{Challenge, Dealing},
    day::Day,
};

impl Challenge for Grid {
    fn daily(day: Day) -> Option<Dealing<Deal>> {
        Some(Box::new(move || Some(Deal::daily(day))))
    }
}
