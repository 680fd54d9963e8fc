//! The discs as the game and the lesson both draw them. A disc is always in the peg that holds
//! it; `style/tower.css` flies it there from where it was.

use leptos::prelude::document;
use web_sys::Element;

use crate::{games::tower::Move, i18n::tower as t, platform::dom};

/// Where a flight begins, since the player's hand may have done the start of it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Leg {
    #[default]
    Lift,
    Travel,
    Drop,
}

/// Remembers the board that it drew last: the peg of each disc, smallest first.
#[derive(Default)]
pub struct Discs(Vec<u8>);

impl Discs {
    /// Fills the pegs, which are the children of `root`. Where one disc moved, returns it and its peg.
    pub fn draw(&mut self, root: &Element, board: &[u8], leg: Leg) -> Option<(u8, u8)> {
        let last = std::mem::replace(&mut self.0, board.to_vec());
        let mut moved = (1..)
            .zip(last.iter().zip(board))
            .filter(|(_, (from, to))| from != to);
        match (moved.next(), moved.next(), last.len() == board.len()) {
            (None, _, true) => None,
            (Some((size, (&from, &to))), None, true)
                if is_top(&last, size) && is_top(board, size) =>
            {
                fly(root, Move::new(from, to), leg).map(|()| (size, to))
            }
            _ => rebuild(root, board).and(None),
        }
    }
}

fn is_top(board: &[u8], size: u8) -> bool {
    let index = usize::from(size - 1);
    !board[..index].contains(&board[index])
}

pub fn peg(root: &Element, peg: u8) -> Option<Element> {
    root.children().item(peg.into())
}

fn fly(root: &Element, step: Move, leg: Leg) -> Option<()> {
    let source = peg(root, step.from())?;
    let disc = source.last_element_child()?;
    // Inserting it again starts its animation again.
    peg(root, step.to())?.append_child(&disc).ok()?;
    disc.set_class_name("tower-disc flying");
    set_number(
        &disc,
        "--back",
        i32::from(step.from()) - i32::from(step.to()),
    );
    set_number(&disc, "--from-level", source.child_element_count() as i32);
    set_number(&disc, "--leg", leg as i32);
    Some(())
}

fn rebuild(root: &Element, board: &[u8]) -> Option<()> {
    for peg in (0..).map_while(|index| peg(root, index)) {
        peg.set_text_content(None);
    }
    set_number(root, "--discs", board.len() as i32);
    for (index, &at) in board.iter().enumerate().rev() {
        let disc = document().create_element("span").ok()?;
        disc.set_class_name("tower-disc");
        dom::set(&disc, "data-testid", "tower-disc");
        dom::set(&disc, "data-size", &(index + 1).to_string());
        peg(root, at)?.append_child(&disc).ok()?;
    }
    Some(())
}

/// A peg's name for a screen reader.
pub fn describe(board: &[u8], peg: u8, name: &str) -> String {
    let on_peg = (1..=board.len())
        .rev()
        .filter(|size| board[size - 1] == peg);
    let sizes: Vec<String> = on_peg.map(|size| size.to_string()).collect();
    if sizes.is_empty() {
        t::PEG_EMPTY.with(&[&name])
    } else {
        t::PEG_HOLDS.with(&[&name, &sizes.len(), &sizes.join(", ")])
    }
}

pub fn set_number(element: &Element, property: &str, value: i32) {
    dom::set_style(element, property, &value.to_string());
}
