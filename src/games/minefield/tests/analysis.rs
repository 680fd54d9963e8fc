use super::checker::{brute_force_odds, layouts};
use crate::{
    engine::{Rng, job::Job, testing},
    games::minefield::{
        Seen, Shape,
        analysis::{Position, Unreadable, analyse},
        odds::Impossible,
    },
};

fn position(text: &str) -> Position {
    Position::parse(text).unwrap().0
}

#[test]
fn a_drawn_position_is_refused_exactly_where_no_layout_fits() {
    let (rng, mut outcomes) = (&mut Rng::new(1), [0; 4]);
    for _ in 0..30_000 {
        let shape = Shape {
            rows: 1 + rng.below(4),
            cols: 2 + rng.below(3),
        };
        let mut cell = |_| match rng.below(12) {
            number @ 0..4 => Seen::Open(number as u8),
            4 => Seen::Flag,
            _ => Seen::Hidden,
        };
        let drawn = Position {
            shape,
            cells: (0..shape.cells()).map(&mut cell).collect(),
        };
        let (view, all) = (drawn.view(rng.below(7)), Vec::from_iter(0..shape.cells()));
        let totals: Vec<usize> = layouts(&view, &all, None)
            .iter()
            .map(|layout| layout.count_ones() as usize)
            .collect();
        match analyse(view.clone()).finish() {
            Ok(analysis) => {
                assert!(totals.contains(&view.mines));
                assert!(
                    analysis
                        .chances
                        .iter()
                        .zip(brute_force_odds(&view))
                        .all(|(ours, theirs)| (ours.mine - theirs).abs() < 1e-9)
                );
                outcomes[0] += 1;
            }
            Err(Impossible::Total { least, most }) => {
                assert!(!totals.contains(&view.mines));
                assert_eq!(
                    (Some(&least), Some(&most)),
                    (totals.iter().min(), totals.iter().max())
                );
                outcomes[1] += 1;
            }
            Err(cause @ (Impossible::NoRoom(cell) | Impossible::Unmet(cell))) => {
                assert!(totals.is_empty() && view.number(cell).is_some());
                let fails_alone = layouts(&view, &[cell], None).is_empty();
                assert_eq!(fails_alone, matches!(cause, Impossible::NoRoom(_)));
                outcomes[2 + usize::from(fails_alone)] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}

#[test]
fn a_finished_position_has_no_hint() {
    assert_eq!(
        analyse(position("1F-11").view(1)).finish().unwrap().hint,
        None
    );
    assert!(
        analyse(position("1.-11").view(1))
            .finish()
            .unwrap()
            .hint
            .unwrap()
            .mine
    );
}

#[test]
fn a_position_reads_the_same_however_it_was_pasted() {
    let clean = position("1..-12F-...");
    for text in [
        "1..\r\n12F\r\n...\r\n\r\n",
        "\u{feff} 1 . .\n 1 2 f\n . . .",
        "1\t?\t?\n1\t2\t*\n?\t?\t?",
        "|1|#|#|/|1|2|F|/|#|#|#|",
    ] {
        assert_eq!(Position::parse(text), Ok((clean.clone(), None)), "{text}");
    }
    assert_eq!(
        Position::parse("3x3x2\n1HH\n12F\nHHH"),
        Ok((clean.clone(), Some(2)))
    );
    assert_eq!(clean.to_text(), "1..-12F-...");
    assert_eq!(
        clean.resized(Shape { rows: 2, cols: 4 }).to_text(),
        "1...-12F."
    );
}

#[test]
fn bad_text_is_refused_by_cause() {
    for (text, cause) in [
        ("1..-12", Unreadable::Ragged(2)),
        ("19.", Unreadable::Character('9')),
        ("", Unreadable::Size(Shape { rows: 0, cols: 0 })),
        (
            &".".repeat(101),
            Unreadable::Size(Shape { rows: 1, cols: 101 }),
        ),
        (&".".repeat(300_000), Unreadable::TooLarge),
    ] {
        assert_eq!(Position::parse(text), Err(cause));
    }
}

#[test]
fn no_mutation_of_a_position_panics() {
    testing::mutate_text(&["1..-12.-...", "3x3x2\n1HH\n12F\nHHH"], |text| {
        if let Ok((position, mines)) = Position::parse(text) {
            assert_eq!(position.cells.len(), position.shape.cells());
            _ = analyse(position.view(mines.unwrap_or(2))).finish();
        }
    });
}
