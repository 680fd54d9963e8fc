//! How near the Tower's unproven solutions come to the minimum, and how long they take.

use std::time::Instant;

use super::row;
use crate::{
    engine::{Rng, Rules, job::Job},
    games::tower::{Deal, Solver, Tower, search::Distances},
};

const SCRAMBLES: usize = 100;

pub fn run() {
    for (discs, pegs) in [(9, 4), (12, 4), (9, 5), (11, 5)] {
        let mut exact = Distances::new(pegs, discs.into(), 1, &[pegs - 1]);
        while !exact.advance() {}
        let rng = &mut Rng::new(1);
        let (mut found, mut fewest) = (0, 0);
        let started = Instant::now();
        for _ in 0..SCRAMBLES {
            let deal = Deal::scrambled(discs, pegs, rng);
            let tower = Tower::start(&deal).expect("a scramble is legal");
            found += Solver::new(&tower).finish().moves.len();
            fewest += usize::from(exact.of(&deal.board));
        }
        let mean = |total: usize| total as f64 / SCRAMBLES as f64;
        let ms = started.elapsed().as_secs_f64() * 1000.0 / SCRAMBLES as f64;
        let what = format!("Tower, {discs} scrambled discs on {pegs} pegs");
        let lengths = format!("{:.1} (minimum {:.1})", mean(found), mean(fewest));
        row(&format!("{what}: mean moves"), &lengths, "short");
        row(&format!("{what}: mean time"), &format!("{ms:.1} ms"), "");
    }
}
