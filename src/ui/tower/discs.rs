//! The discs as the game and the lesson both draw them. A disc is always in the peg that holds
//! it; `style/tower.css` flies it there from where it was.

use std::fmt::Display;

use leptos::prelude::*;

use crate::i18n::tower as t;

#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    /// The peg of each disc, smallest first.
    pub board: Vec<u8>,
    pub flight: Option<Flight>,
}

/// The one disc by which a scene differs from the last.
#[derive(Clone, Copy, PartialEq)]
pub struct Flight {
    pub disc: u8,
    from: u8,
    pub to: u8,
    /// How many discs it stood on.
    from_level: u8,
    leg: Leg,
}

/// Where a flight begins, since the player's hand may have done the start of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Leg {
    Lift,
    Travel,
    Drop,
}

impl Scene {
    pub fn after(last: Option<&Self>, board: Vec<u8>, leg: Leg) -> Self {
        let flight = last.and_then(|last| last.flight_to(&board, leg));
        Self { board, flight }
    }

    fn flight_to(&self, board: &[u8], leg: Leg) -> Option<Flight> {
        let pairs = (1..).zip(self.board.iter().zip(board));
        let mut moved = pairs.filter(|(_, (from, to))| from != to);
        let (disc, (&from, &to)) = moved.next()?;
        let from_level = self.stack(from).len() as u8 - 1;
        (moved.next().is_none() && board.len() == self.board.len()).then_some(Flight {
            disc,
            from,
            to,
            from_level,
            leg,
        })
    }

    /// The discs on a peg, bottom first.
    fn stack(&self, peg: u8) -> Vec<u8> {
        let discs = (1..=self.board.len() as u8).rev();
        discs
            .filter(|&disc| self.board[usize::from(disc - 1)] == peg)
            .collect()
    }

    /// A peg's name for a screen reader.
    pub fn describe(&self, peg: u8, name: &dyn Display) -> String {
        let sizes: Vec<_> = self.stack(peg).iter().map(u8::to_string).collect();
        match sizes.len() {
            0 => t::PEG_EMPTY.with(&[name]),
            count => t::PEG_HOLDS.with(&[name, &count, &sizes.join(", ")]),
        }
    }
}

pub fn stack(scene: Memo<Scene>, peg: u8) -> AnyView {
    let discs = move || {
        let scene = scene.get();
        let disc = |size| disc(size, scene.flight.filter(|flight| flight.disc == size));
        scene
            .stack(peg)
            .into_iter()
            .map(disc)
            .collect::<Vec<_>>()
            .into_any()
    };
    discs.into_any()
}

fn disc(size: u8, flight: Option<Flight>) -> AnyView {
    let numbers =
        flight.map(|flight| [flight.from, flight.to, flight.from_level, flight.leg as u8]);
    let number = |index: usize| numbers.map(|numbers| numbers[index].to_string());
    view! {
        <span
            class=if flight.is_some() { "tower-disc flying" } else { "tower-disc" }
            data-testid="tower-disc"
            data-size=size.to_string()
            style=("--from", number(0))
            style=("--to", number(1))
            style=("--from-level", number(2))
            style=("--leg", number(3))
        ></span>
    }
    .into_any()
}
