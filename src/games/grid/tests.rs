use super::*;
use crate::engine::{Rng, Rules, Status, codec, day::Day, job::Job, testing};

fn game(board: &str, goal: Goal) -> Grid {
    Grid::start(&Deal::parse(board, goal).unwrap()).unwrap()
}

fn written(board: &Board) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>();
    let rows: Vec<_> = board.cells().chunks(board.size()).map(row).collect();
    rows.join("-")
}

fn named(name: &str) -> Shift {
    Shift::all(32)
        .find(|shift| shift.to_string() == name)
        .unwrap()
}

#[test]
fn a_size_is_refused_by_the_first_rule_it_breaks() {
    let cases: [(&[&str], _); 6] = [
        (
            &[
                "", " ", "abc", "4.5", "4,0", "-1.5", "1e1", "0x10", "4 4", "-", "--4",
            ],
            "integer",
        ),
        (
            &["0", "-0", "-4", "-3", "-99999999999999999999999"],
            "positive",
        ),
        (&["1", "2", "3"], "min"),
        (&["33", "34", "36", "99999999999999999999999"], "max"),
        (&["5", "31"], "even"),
        (&["6", "10", "30"], "half-even"),
    ];
    for (texts, rule) in cases {
        for text in texts {
            assert_eq!(
                parse_size(text).map_err(SizeRule::name),
                Err(rule),
                "{text:?}"
            );
        }
    }
    let sizes: Vec<_> = (0..100)
        .flat_map(|size| parse_size(&size.to_string()))
        .collect();
    assert_eq!(sizes, [4, 8, 12, 16, 20, 24, 28, 32]);
    assert_eq!([" 8 ", "+8", "008"].map(parse_size), [Ok(8); 3]);
}

#[test]
fn a_malformed_board_is_refused_with_its_cause() {
    let six = ["012301"; 6].join("-");
    for (board, refusal) in [
        ("", Refusal::NotSquare),
        ("0011-0011-2233", Refusal::NotSquare),
        ("0011-0011-2233-223", Refusal::NotSquare),
        ("0011-0011-2233-2234", Refusal::NotAColour),
        ("0011-0011-2233-22é", Refusal::NotAColour),
        ("0011-0011-2233-2232", Refusal::UnequalColours),
        ("01-23", Refusal::Size(SizeRule::Min)),
        (&six, Refusal::Size(SizeRule::HalfEven)),
    ] {
        assert_eq!(Deal::parse(board, Goal::Groups), Err(refusal), "{board}");
    }
}

#[test]
fn shifts_wrap_toward_their_button() {
    for (name, after) in [
        ("E0", "1230-1230-2301-3012"),
        ("D1", "0123-0123-2301-3012"),
        ("C2", "0133-1200-2311-3022"),
        ("B3", "0122-1233-2300-3011"),
    ] {
        let mut game = game("0123-1230-2301-3012", Goal::Squares);
        game.play(named(name)).unwrap();
        assert_eq!(written(game.board()), after, "{name}");
    }
}

#[test]
fn each_goal_is_won_by_its_own_boards() {
    for (board, groups, squares) in [
        ("3300-3300-1122-1122", 16, 16),
        ("0000-1111-2222-3333", 16, 8),
        ("0001-2011-2231-2333", 16, 12),
        // Neither the board's edge nor a corner joins cells.
        ("0110-0110-2233-2233", 14, 12),
        ("0101-1010-2233-2233", 10, 12),
    ] {
        for (goal, placed) in [(Goal::Groups, groups), (Goal::Squares, squares)] {
            let game = game(board, goal);
            assert_eq!(game.placed(), placed, "{board} {goal:?}");
            assert_eq!(game.status().is_over(), placed == 16);
        }
    }
}

#[test]
fn groups_agree_with_a_flood_fill() {
    fn flood(cells: &mut [u8], size: usize, (row, column): (usize, usize), colour: u8) -> usize {
        if row >= size || column >= size || cells[row * size + column] != colour {
            return 0;
        }
        cells[row * size + column] = u8::MAX;
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let sides = [
            (up, column),
            (row + 1, column),
            (row, left),
            (row, column + 1),
        ];
        1 + sides
            .map(|at| flood(cells, size, at, colour))
            .iter()
            .sum::<usize>()
    }
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let (size, level) = (
            4 + 4 * rng.below(4),
            [Level::Random, Level::Easy][rng.below(2)],
        );
        let board = Deal::new(size, Goal::Squares, level, rng).board().unwrap();
        let (mut cells, mut count, mut largest) = (board.cells.clone(), 0, [0; COLOURS]);
        for (cell, &colour) in board.cells.iter().enumerate() {
            let found = flood(&mut cells, size, (cell / size, cell % size), colour);
            count += usize::from(found > 0);
            largest[usize::from(colour)] = found.max(largest[usize::from(colour)]);
        }
        assert_eq!(
            (board.groups().count, board.groups().largest),
            (count, largest)
        );
    }
}

#[test]
fn no_move_follows_a_win_or_leaves_the_board() {
    let mut game = game("0011-0011-2332-2233", Goal::Squares);
    assert_eq!(game.play(named("E4")), Err(Refusal::NoSuchLine));
    game.play(named("D2")).unwrap();
    assert_eq!(game.status(), Status::SOLO_WON);
    assert_eq!(game.play(named("D2")), Err(Refusal::AlreadyWon));
}

#[test]
fn deals_have_equal_colours_and_are_never_won() {
    for seed in 0..4000 {
        let (goal, level) = (
            Goal::BOTH[seed % 2],
            [Level::Random, Level::Easy][seed / 2 % 2],
        );
        let size = if seed < 64 { 4 + seed / 8 * 4 } else { 4 };
        let game = Grid::start(&Deal::new(size, goal, level, &mut Rng::new(seed as u64))).unwrap();
        assert_eq!(game.status(), Status::SOLO_PLAYING);
        for colour in ['0', '1', '2', '3'] {
            assert_eq!(
                written(game.board()).matches(colour).count(),
                size * size / 4
            );
        }
    }
}

#[test]
fn random_deals_put_any_colour_anywhere() {
    let mut census = [[0; COLOURS]; 16];
    let rng = &mut Rng::new(7);
    for _ in 0..4000 {
        let board = Deal::new(4, Goal::Groups, Level::Random, rng)
            .board()
            .unwrap();
        for (cell, &colour) in board.cells().iter().enumerate() {
            census[cell][usize::from(colour)] += 1;
        }
    }
    assert!(
        census
            .as_flattened()
            .iter()
            .all(|count| (880..1120).contains(count))
    );
}

#[test]
fn the_daily_puzzle_never_changes() {
    let boards = [0, 20_812, 20_813, 30_000].map(|day| {
        let game = Grid::start(&Deal::daily(Day(day))).unwrap();
        assert_eq!(game.variant(), "4/squares");
        written(game.board())
    });
    assert_eq!(
        boards,
        [
            "0322-3021-1031-1023",
            "1002-1222-1031-3033",
            "3011-2003-2011-3322",
            "1232-0121-3002-3310"
        ]
    );
}

#[test]
fn easy_deals_have_records_of_their_own() {
    let deal = Deal::new(8, Goal::Groups, Level::Easy, &mut Rng::new(0));
    assert_eq!(Grid::start(&deal).unwrap().variant(), "8/groups/easy");
}

#[test]
fn the_stored_form_never_changes() {
    let deal = Deal::parse("0011-0011-2332-2233", Goal::Squares).unwrap();
    let bytes = codec::to_bytes(&(deal, ["E0", "C1", "D2", "B31"].map(named)));
    assert_eq!(bytes, [1, 0, 4, 0x50, 0x50, 0xbe, 0xfa, 0, 5, 10, 127]);
}

#[test]
fn keeps_the_properties_of_every_game() {
    testing::check_rules::<Grid>(
        |rng| {
            Deal::new(
                4 + 4 * rng.below(3),
                Goal::BOTH[rng.below(2)],
                Level::Easy,
                rng,
            )
        },
        any_shift,
    );
}

fn any_shift(game: &Grid, rng: &mut Rng) -> Shift {
    let line = rng.below(game.board().size() + 1);
    Shift::new(Axis::BOTH[rng.below(2)], line, rng.below(2) == 0)
}

#[test]
fn passes_the_model_test() {
    testing::check_life::<Grid>(testing::Generators {
        deal: |rng| Deal::new(4, Goal::Groups, Level::Easy, rng),
        step: any_shift,
        solve: |game| solver::Solver::new(game.board(), Goal::Groups).finish(),
    });
}

#[test]
fn parsers_survive_mutations() {
    testing::mutate_text(&["0011-0011-2332-2233"], |text| {
        if let Ok(deal) = Deal::parse(text, Goal::Groups) {
            assert_eq!(written(&deal.board().unwrap()), text);
        }
    });
    testing::mutate_text(&["4", "32", "-12"], |text| {
        assert!(parse_size(text).map_or(true, |size| size % 4 == 0 && size <= 32));
    });
}
