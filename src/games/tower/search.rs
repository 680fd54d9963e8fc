//! The distance from every position of a few pieces to a finished stack, by Dijkstra's search
//! outward from the goals. A position is a number in base `pegs`, smallest piece lowest.

use super::{Move, PEGS};

const UNREACHED: u8 = u8::MAX;
const POSITIONS_PER_STEP: usize = 2_000;

pub struct Distances {
    pegs: u8,
    pieces: usize,
    /// The cost of moving the smallest piece, which may stand for a block of discs.
    smallest_cost: u8,
    table: Vec<u8>,
    /// Positions to expand, by distance. Those before `level` are done.
    queues: Vec<Vec<u32>>,
    level: usize,
}

impl Distances {
    pub fn new(pegs: u8, pieces: usize, smallest_cost: u8, goals: &[u8]) -> Self {
        let mut search = Self {
            pegs,
            pieces,
            smallest_cost,
            table: vec![UNREACHED; usize::from(pegs).pow(pieces as u32)],
            queues: vec![Vec::new(); UNREACHED.into()],
            level: 0,
        };
        for &goal in goals {
            search.reach(search.position(&vec![goal; pieces]), 0);
        }
        search
    }

    /// Expands some positions; true once every distance is known.
    pub fn advance(&mut self) -> bool {
        for _ in 0..POSITIONS_PER_STEP {
            let Some(queue) = self.queues.get_mut(self.level) else {
                return true;
            };
            let Some(position) = queue.pop() else {
                self.level += 1;
                continue;
            };
            let level = self.level as u8;
            // A position is queued again whenever a shorter way to it turns up.
            if self.table[position as usize] == level {
                for (_, next, cost) in self.ways_out(position) {
                    self.reach(next, level + cost);
                }
            }
        }
        false
    }

    pub fn of(&self, board: &[u8]) -> u8 {
        self.table[self.position(board) as usize]
    }

    /// A cheapest way from this position to a goal.
    pub fn path(&self, board: &[u8]) -> Vec<Move> {
        let distance = |position: u32| self.table[position as usize];
        let mut position = self.position(board);
        let mut moves = Vec::new();
        while let Some((step, next, _)) = self
            .ways_out(position)
            .find(|&(_, next, cost)| distance(next) + cost == distance(position))
        {
            moves.push(step);
            position = next;
        }
        moves
    }

    fn position(&self, board: &[u8]) -> u32 {
        let digit = |high, &peg| high * u32::from(self.pegs) + u32::from(peg);
        board.iter().rev().fold(0, digit)
    }

    fn reach(&mut self, position: u32, distance: u8) {
        let known = &mut self.table[position as usize];
        if distance < *known {
            *known = distance;
            self.queues[usize::from(distance)].push(position);
        }
    }

    /// Each legal move, with the position that it leads to and its cost.
    fn ways_out(&self, position: u32) -> WaysOut {
        let pegs = u32::from(self.pegs);
        let mut tops = [u32::MAX; *PEGS.end() as usize];
        let (mut rest, mut place) = (position, 1);
        for _ in 0..self.pieces {
            let top = &mut tops[(rest % pegs) as usize];
            *top = place.min(*top);
            rest /= pegs;
            place *= pegs;
        }
        WaysOut {
            position,
            tops,
            smallest_cost: self.smallest_cost,
            pegs: self.pegs,
            from: 0,
            to: self.pegs,
        }
    }
}

struct WaysOut {
    position: u32,
    /// The place value of each peg's top piece, which also orders the pieces by size.
    tops: [u32; *PEGS.end() as usize],
    smallest_cost: u8,
    pegs: u8,
    from: u8,
    to: u8,
}

impl Iterator for WaysOut {
    type Item = (Move, u32, u8);

    /// Tries the last peg first, so that among equal ways a solution ends where players expect.
    fn next(&mut self) -> Option<Self::Item> {
        while self.from < self.pegs {
            let Some(to) = self.to.checked_sub(1) else {
                (self.from, self.to) = (self.from + 1, self.pegs);
                continue;
            };
            self.to = to;
            let place = self.tops[usize::from(self.from)];
            if place < self.tops[usize::from(to)] {
                let next = self.position + u32::from(to) * place - u32::from(self.from) * place;
                let cost = if place == 1 { self.smallest_cost } else { 1 };
                return Some((Move::new(self.from, to), next, cost));
            }
        }
        None
    }
}
