//! Shortest solutions of the 4×4 board: breadth-first search from both ends.
//!
//! A position is two 16-bit planes, one for each bit of a colour. Positions that differ only in
//! the names of their colours count as one, which leaves 2.6 of the 63 million.

use crate::{
    engine::job::Job,
    games::grid::{Axis, Board, Goal, Shift},
};

pub const SIZE: usize = 4;
const FULL: u32 = 0xffff;
const BOTH_PLANES: u32 = 0x1_0001;
const FIRST_COLUMN: u32 = 0x1111;
const LAST_COLUMN: u32 = 0x8888;
/// The hardest board takes five shifts from each end, which reach under 250,000 positions.
const INDEX_BITS: u32 = 19;
const NODES_PER_STEP: usize = 1000;

#[derive(Clone, Copy)]
struct Node {
    position: u32,
    /// The node that this one was reached from, and how; none at either end.
    from: Option<(u32, Shift)>,
    near_goal: bool,
}

pub struct Exact {
    nodes: Vec<Node>,
    /// Open addressing: a node's place in `nodes` plus one, or 0.
    index: Vec<u32>,
    /// The last complete layer on the board's side, and on the goal's.
    frontiers: [Vec<u32>; 2],
    /// What remains of the layer that is being expanded.
    pending: Vec<u32>,
}

impl Exact {
    /// The board is not yet won.
    pub fn new(board: &Board, goal: Goal) -> Self {
        let mut search = Self {
            nodes: Vec::new(),
            index: vec![0; 1 << INDEX_BITS],
            frontiers: [Vec::new(), Vec::new()],
            pending: Vec::new(),
        };
        let mut position = 0;
        for (cell, &colour) in board.cells.iter().enumerate() {
            position |= planes(colour.into()) << cell;
        }
        search.visit(position, None, false);
        let pieces = match goal {
            Goal::Groups => tetrominoes(),
            Goal::Squares => vec![0x0033, 0x00cc, 0x3300, 0xcc00],
        };
        search.add_won_boards(&pieces, 0, 0, 0);
        search
    }

    /// Tiles the board with pieces, a colour each.
    fn add_won_boards(&mut self, pieces: &[u32], covered: u32, position: u32, colour: u32) {
        if covered == FULL {
            self.visit(position, None, true);
            return;
        }
        let first_free = 1 << covered.trailing_ones();
        for &piece in pieces {
            if piece & first_free != 0 && piece & covered == 0 {
                let position = position | (piece * planes(colour));
                self.add_won_boards(pieces, covered | piece, position, colour + 1);
            }
        }
    }

    /// Records a new position. Returns its node if the other side has reached it already.
    fn visit(&mut self, position: u32, from: Option<(u32, Shift)>, near_goal: bool) -> Option<u32> {
        let position = canonical(position);
        let mut slot = (position.wrapping_mul(0x9e37_79b1) >> (32 - INDEX_BITS)) as usize;
        while let Some(known) = self.index[slot].checked_sub(1) {
            let node = &self.nodes[known as usize];
            if node.position == position {
                return (node.near_goal != near_goal).then_some(known);
            }
            slot = (slot + 1) % (1 << INDEX_BITS);
        }
        self.frontiers[usize::from(near_goal)].push(self.nodes.len() as u32);
        self.nodes.push(Node {
            position,
            from,
            near_goal,
        });
        self.index[slot] = self.nodes.len() as u32;
        None
    }

    /// The path through the shift that joins a node of the board's side to one of the goal's.
    fn path(&self, mut before: u32, joint: Shift, mut after: u32) -> Vec<Shift> {
        let mut shifts = vec![joint];
        while let Some((parent, shift)) = self.nodes[before as usize].from {
            shifts.insert(0, shift);
            before = parent;
        }
        while let Some((parent, shift)) = self.nodes[after as usize].from {
            shifts.push(shift.reversed());
            after = parent;
        }
        shifts
    }
}

impl Job for Exact {
    type Output = Vec<Shift>;

    fn step(&mut self) -> Option<Vec<Shift>> {
        if self.pending.is_empty() {
            let smaller = usize::from(self.frontiers[1].len() < self.frontiers[0].len());
            self.pending = std::mem::take(&mut self.frontiers[smaller]);
        }
        for _ in 0..NODES_PER_STEP {
            let parent = self.pending.pop()?;
            let node = self.nodes[parent as usize];
            for shift in Shift::all(SIZE) {
                let position = shifted(node.position, shift);
                // Whole layers take turns, so the first meeting is on a shortest path.
                if let Some(met) = self.visit(position, Some((parent, shift)), node.near_goal) {
                    return Some(if node.near_goal {
                        self.path(met, shift.reversed(), parent)
                    } else {
                        self.path(parent, shift, met)
                    });
                }
            }
        }
        None
    }
}

/// A colour in the first cell.
fn planes(colour: u32) -> u32 {
    colour & 1 | (colour >> 1) << 16
}

fn shifted(position: u32, shift: Shift) -> u32 {
    let (line, stride) = match shift.axis() {
        Axis::Row => (0xf << (SIZE * shift.line()), 1),
        Axis::Column => (FIRST_COLUMN << shift.line(), 4),
    };
    let by = stride * if shift.is_forward() { 1 } else { 3 };
    let mut result = position & !(line * BOTH_PLANES);
    for plane in [0, 16] {
        let cells = position >> plane & line;
        result |= ((cells << by | cells >> (4 * stride - by)) & line) << plane;
    }
    result
}

/// Renaming colours only complements the two planes and their exclusive or, and permutes the three.
fn canonical(position: u32) -> u32 {
    let position = position ^ ((position & BOTH_PLANES) * FULL);
    let (a, b) = (position & FULL, position >> 16);
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    match a ^ b {
        third if third < low => third << 16 | low,
        third if third < high => low << 16 | third,
        _ => low << 16 | high,
    }
}

/// Every set of four cells that are joined side to side.
fn tetrominoes() -> Vec<u32> {
    let mut pieces: Vec<u32> = (0..16).map(|cell| 1 << cell).collect();
    for _ in 1..4 {
        for piece in std::mem::take(&mut pieces) {
            let beside = (piece & !LAST_COLUMN) << 1 | (piece & !FIRST_COLUMN) >> 1;
            let around = (beside | piece << SIZE | piece >> SIZE) & !piece;
            for cell in 0..16 {
                let grown = piece | 1 << cell;
                if around >> cell & 1 == 1 && !pieces.contains(&grown) {
                    pieces.push(grown);
                }
            }
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::grid::Deal;

    #[test]
    fn starts_from_every_won_board() {
        let deal = Deal::parse("0123-1230-2301-3012", Goal::Groups).unwrap();
        for (goal, won) in [(Goal::Groups, 2808), (Goal::Squares, 24)] {
            let search = Exact::new(&deal.board().unwrap(), goal);
            assert_eq!(search.frontiers[1].len() * 24, won);
        }
    }
}
