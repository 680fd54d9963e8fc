//! A small board that shows each pattern.

use super::{View, analysis::Position, pattern::Pattern};

pub struct Example {
    pub view: View,
    /// The pattern's own cells, and what they alone prove.
    pub numbers: Vec<usize>,
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
}

pub fn example(pattern: Pattern, is_reduced: bool) -> Example {
    // The wall, where `s` is safe and `x` a mine; the pattern's first column; the rows below, plain and reduced.
    let (wall, first, rows) = match pattern {
        Pattern::OneOne => ("..s..", 0, ["11111-00000", "22111-F1000"]),
        Pattern::OneTwo => (".s..x.", 2, ["111221-000000", "112331-001F10"]),
        Pattern::OneTwoOne => ("sxsxs", 1, ["11211-00000", "12321-01F10"]),
        Pattern::OneTwoTwoOne => (".ssxxss.", 2, ["11122111-00000000", "11233111-001F1000"]),
    };
    let text = format!(
        "{}-{}",
        ".".repeat(wall.len()),
        rows[usize::from(is_reduced)]
    );
    let (position, _) = Position::parse(&text).expect("the examples are legal");
    let marked = |mark| wall.match_indices(mark).map(|(cell, _)| cell).collect();
    Example {
        view: position.view(0),
        numbers: (wall.len() + first..).take(pattern.needs().len()).collect(),
        safe: marked('s'),
        mines: marked('x'),
    }
}
