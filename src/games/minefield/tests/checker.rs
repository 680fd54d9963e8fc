//! Oracles that see only a `View`, and share no code with the dealer, the odds or the hints.

use crate::{
    engine::{Rules, Status},
    games::minefield::{Action, Minefield, Seen, View},
};

pub fn neighbours(view: &View, cell: usize) -> Vec<usize> {
    let (rows, cols) = (view.shape.rows as i32, view.shape.cols as i32);
    let (row, col) = (cell as i32 / cols, cell as i32 % cols);
    let mut cells = Vec::with_capacity(8);
    for r in (row - 1).max(0)..(row + 2).min(rows) {
        for c in (col - 1).max(0)..(col + 2).min(cols) {
            if (r, c) != (row, col) {
                cells.push((r * cols + c) as usize);
            }
        }
    }
    cells
}

/// Every layout of the covered cells, as a bit per cell, that fits these numbers and this total.
pub fn layouts(view: &View, clues: &[usize], total: Option<usize>) -> Vec<u32> {
    let bits = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum::<u32>();
    let number = |&clue: &usize| match view.cells[clue] {
        Seen::Open(number) => Some((bits(&neighbours(view, clue)), u32::from(number))),
        _ => None,
    };
    let numbers: Vec<_> = clues.iter().filter_map(number).collect();
    let mut found = vec![0_u32];
    for cell in (0..view.cells.len()).filter(|&cell| view.cells[cell].is_covered()) {
        for index in 0..found.len() {
            let more = found[index] | 1 << cell;
            if total.is_none_or(|total| more.count_ones() as usize <= total)
                && numbers.iter().all(|&(a, n)| (more & a).count_ones() <= n)
            {
                found.push(more);
            }
        }
    }
    found.retain(|layout| {
        total.is_none_or(|total| layout.count_ones() as usize == total)
            && numbers.iter().all(|&(a, n)| (layout & a).count_ones() == n)
    });
    found
}

pub fn brute_force_odds(view: &View) -> Vec<f64> {
    let all: Vec<usize> = (0..view.cells.len()).collect();
    let found = layouts(view, &all, Some(view.mines));
    let mined = |cell: &usize| found.iter().filter(|&&l| l >> cell & 1 == 1).count();
    let chance = |cell| mined(cell) as f64 / found.len() as f64;
    all.iter().map(chance).collect()
}

/// Plays only proven moves, by bounding the mines in the cells that two numbers share.
pub fn clears_without_guessing(mut game: Minefield) -> bool {
    let cells = game.view().cells.len();
    let around: Vec<_> = (0..cells).map(|c| neighbours(game.view(), c)).collect();
    let mut finished = vec![false; cells];
    let sum = |view: &View, cell: usize| {
        let Seen::Open(number) = view.cells[cell] else {
            return None;
        };
        let those = |seen| around[cell].iter().filter(move |&&c| view.cells[c] == seen);
        let hidden: Vec<usize> = those(Seen::Hidden).copied().collect();
        Some((hidden, usize::from(number) - those(Seen::Flag).count()))
    };
    let mut compare = false;
    while !game.status().is_over() {
        let clicks = game.clicks();
        for (cell, finished) in finished.iter_mut().enumerate() {
            if *finished {
                continue;
            }
            let Some((hidden, need)) = sum(game.view(), cell) else {
                continue;
            };
            *finished = hidden.is_empty();
            settle(&mut game, &hidden, need, need);
            if !compare || need == 0 || need == hidden.len() {
                continue;
            }
            for &other in hidden.iter().flat_map(|&c| &around[c]) {
                let Some((theirs, their_need)) = sum(game.view(), other) else {
                    continue;
                };
                let (shared, own): (Vec<_>, Vec<_>) =
                    theirs.iter().partition(|c| hidden.contains(c));
                let least = need.saturating_sub(hidden.len() - shared.len());
                let most = need.min(shared.len());
                let at_least = their_need.saturating_sub(most);
                settle(&mut game, &own, at_least, their_need - least);
            }
        }
        if game.clicks() == clicks && compare {
            let view = game.view();
            let hidden: Vec<_> = (0..cells).filter(|&c| view.cells[c].can_open()).collect();
            let left = view.counter() as usize;
            settle(&mut game, &hidden, left, left);
            if game.clicks() == clicks {
                return false;
            }
        }
        compare = game.clicks() == clicks;
    }
    game.status() == Status::SOLO_WON
}

fn settle(game: &mut Minefield, cells: &[usize], at_least: usize, at_most: usize) {
    for &cell in cells {
        if at_most == 0 {
            _ = game.play(Action::Open.at(cell));
        } else if at_least == cells.len() {
            _ = game.play(Action::Flag.at(cell));
        }
    }
}
