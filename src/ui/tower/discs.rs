//! The discs as the game and the lesson both draw them. A disc is always in the peg that holds
//! it; `style/tower.css` flies it there from where it was.

use std::cell::RefCell;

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
pub struct Discs(RefCell<Vec<u8>>);

impl Discs {
    /// Fills the pegs, which are the children of `root`. Where one disc moved, returns it and its peg.
    pub fn draw(&self, root: &Element, board: &[u8], leg: Leg) -> Option<(u8, u8)> {
        let last = self.0.replace(board.to_vec());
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

    /// Call when the pegs are replaced by empty ones.
    pub fn forget(&self) {
        self.0.take();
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
        set(&disc, "data-testid", "tower-disc");
        set(&disc, "data-size", &(index + 1).to_string());
        peg(root, at)?.append_child(&disc).ok()?;
    }
    Some(())
}

/// A peg's name for a screen reader.
pub fn describe(board: &[u8], peg: u8, name: &str) -> String {
    let (mut count, mut sizes) = (0, String::new());
    for (index, _) in board.iter().enumerate().rev().filter(|(_, at)| **at == peg) {
        sizes += &format!("{}{}", if count > 0 { ", " } else { "" }, index + 1);
        count += 1;
    }
    if count == 0 {
        t::PEG_EMPTY.with(&[&name])
    } else {
        t::PEG_HOLDS.with(&[&name, &count, &sizes])
    }
}

/// Writes only a change, so that the browser restyles no more than it must.
pub fn set(element: &Element, attribute: &str, value: &str) {
    if element.get_attribute(attribute).as_deref() != Some(value) {
        dom::set(element, attribute, value);
    }
}

pub fn set_number(element: &Element, property: &str, value: i32) {
    dom::set_style(element, property, &value.to_string());
}
