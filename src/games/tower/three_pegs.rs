//! With three pegs the shortest way is forced: a disc can move only when all the smaller ones
//! stand on the third peg.

use super::Move;

pub fn third_peg(one: u8, other: u8) -> u8 {
    3 - one - other
}

/// The fewest moves that stack every disc on `goal`.
pub fn distance(board: &[u8], mut goal: u8) -> u32 {
    let mut moves = 0;
    for (smaller, &peg) in board.iter().enumerate().rev() {
        if peg != goal {
            // The disc itself, then the 2^smaller - 1 moves that put the rest back on it.
            moves += 1 << smaller;
            goal = third_peg(peg, goal);
        }
    }
    moves
}

/// Stacks every disc on `goal`, and appends the moves that do it.
pub fn gather(board: &mut [u8], goal: u8, moves: &mut Vec<Move>) {
    let Some((largest, smaller)) = board.split_last_mut() else {
        return;
    };
    if *largest != goal {
        gather(smaller, third_peg(*largest, goal), moves);
        moves.push(Move::new(*largest, goal));
        *largest = goal;
    }
    gather(smaller, goal, moves);
}
