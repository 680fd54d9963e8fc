//! Turns a pointer's path into shifts. The cell that was grabbed stays under the pointer.

use crate::games::grid::{Axis, Shift};

/// A little over half a cell, so that a trembling hand doesn't go back and forth.
const STEP_AT: f32 = 0.55;
const TURN_AT: f32 = 0.6;
/// On small cells, a finger strays this far from its line without meaning to turn.
const STRAY_PX: f32 = 16.0;

/// Pairs are indexed by `Axis`: first along a row, which is x, then along a column.
#[derive(Clone, Copy)]
pub struct Drag {
    pub pointer: i32,
    at: [f32; 2],
    /// Where the pointer would be if the grabbed cell rested in its place.
    rest: [f32; 2],
    cell_px: f32,
    axis: Axis,
    has_stepped: bool,
}

impl Drag {
    pub fn new(pointer: i32, at: [f32; 2], cell_px: f32) -> Self {
        Self {
            pointer,
            at,
            rest: at,
            cell_px,
            axis: Axis::Row,
            has_stepped: false,
        }
    }

    /// The sliding line's axis, and how many cells forward of its place the pointer has it.
    pub fn pull(&self) -> (Axis, f32) {
        (self.axis, self.offset(self.axis))
    }

    /// The next shift that the pointer has earned, through the cell at `cursor`.
    pub fn step(&mut self, at: [f32; 2], cursor: [usize; 2]) -> Option<Shift> {
        self.at = at;
        let along = self.offset(self.axis).abs();
        let across = self.offset(self.axis.across()).abs();
        let turns = if self.has_stepped {
            along < STEP_AT && across > TURN_AT && across * self.cell_px > STRAY_PX
        } else {
            across > along
        };
        if turns {
            self.axis = self.axis.across();
        }
        let offset = self.offset(self.axis);
        if offset.abs() < STEP_AT {
            return None;
        }
        self.has_stepped = true;
        self.rest[self.axis as usize] += self.cell_px.copysign(offset);
        let line = cursor[self.axis.across() as usize];
        Some(Shift::new(self.axis, line, offset > 0.0))
    }

    fn offset(&self, axis: Axis) -> f32 {
        (self.at[axis as usize] - self.rest[axis as usize]) / self.cell_px
    }
}
