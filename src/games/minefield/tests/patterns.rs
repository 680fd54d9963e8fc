use super::checker::{layouts, neighbours};
use crate::{
    engine::job::Job,
    games::minefield::{
        Action, Seen, analysis::Position, examples::example, hint::hint, pattern::Pattern,
        review::explain,
    },
};

fn named(position: &str, mines: usize) -> Option<(&'static str, bool)> {
    let view = Position::parse(position).unwrap().0.view(mines);
    hint(&view)
        .finish()
        .pattern
        .map(|seen| (seen.pattern.name(), seen.is_reduced))
}

#[test]
fn a_hint_names_the_longest_pattern_in_any_direction() {
    for (position, mines, expected) in [
        (".....-.....-11111", 4, Some(("1-1", false))),
        ("......-......-.1111.-.1001.", 8, Some(("1-1", false))),
        (".......-.......-.2122..-.1001..", 8, Some(("1-2", false))),
        (".......-.......-.21212.-.10001.", 8, Some(("1-2-1", false))),
        (
            "....-..21-..10-..20-..10-..21-....",
            8,
            Some(("1-2-1", false)),
        ),
        (
            "........-........-.212212.-.100001.",
            9,
            Some(("1-2-2-1", false)),
        ),
        (".......-.......-.22322.-.11F11.", 9, Some(("1-2-1", true))),
        ("1.-11", 1, None),
    ] {
        assert_eq!(named(position, mines), expected, "{position}");
    }
}

#[test]
fn a_review_names_the_pattern_whose_mines_made_a_cell_safe() {
    let view = Position::parse(".......-.......-.21212.-.10001.")
        .unwrap()
        .0
        .view(8);
    let proof = explain(&view, Action::Open.at(10))
        .finish()
        .own_proof
        .unwrap();
    assert_eq!(
        proof.pattern.map(|seen| seen.pattern),
        Some(Pattern::OneTwoOne)
    );
}

#[test]
fn each_example_shows_all_that_its_numbers_prove_and_no_more() {
    for (pattern, is_reduced) in Pattern::ALL
        .into_iter()
        .flat_map(|pattern| [(pattern, false), (pattern, true)])
    {
        let shown = example(pattern, is_reduced);
        let (view, all) = (&shown.view, Vec::from_iter(0..shown.view.cells.len()));
        let flags: u32 = all
            .iter()
            .filter(|&&cell| view.cells[cell] == Seen::Flag)
            .map(|cell| 1 << cell)
            .sum();
        assert_eq!(flags > 0, is_reduced);
        let fitting = |clues| {
            layouts(view, clues, None)
                .into_iter()
                .filter(|layout| layout & flags == flags)
                .collect::<Vec<_>>()
        };
        assert!(!fitting(&all).is_empty());
        let always = |mine| {
            (0..view.shape.cols)
                .filter(|&cell| {
                    fitting(&shown.numbers)
                        .iter()
                        .all(|layout| (layout >> cell & 1 == 1) == mine)
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (always(false), always(true)),
            (shown.safe.clone(), shown.mines.clone())
        );
        let need = |&cell: &usize| {
            view.number(cell).unwrap() as usize
                - neighbours(view, cell)
                    .iter()
                    .filter(|&&other| flags >> other & 1 == 1)
                    .count()
        };
        assert_eq!(
            shown.numbers.iter().map(need).collect::<Vec<_>>(),
            pattern.needs()
        );
    }
}
