//! Reads each sentence back as a player would, and checks what it says against the board.

use std::collections::{BTreeMap, BTreeSet};

use super::Wording;
use crate::{
    engine::{Lang, Rng, Rules, job::Job},
    games::minefield::{
        Action, Minefield, Seen, Setup, View,
        hint::{Hint, Reason, hint},
        review::explain,
        tests::{checker::neighbours, dig_if_safe, is_mine, opened, played},
    },
};

fn said(hint: &Hint, place: &dyn Fn(usize) -> String) -> String {
    Wording {
        lang: Lang::English,
        place,
    }
    .why(hint)
}

fn in_rows_and_columns(game: &Minefield) -> String {
    let cols = game.view().shape.cols;
    said(&hint(game.view()).finish(), &|cell| {
        format!("row {}, column {}", cell / cols + 1, cell % cols + 1)
    })
}

#[test]
fn a_flag_makes_it_one_more_mine() {
    let mut game = played("x.x.-....-....-..x.", &[1, 12]);
    game.play(Action::Flag.at(0)).unwrap();
    let sentence = in_rows_and_columns(&game);
    assert!(
        sentence.contains("needs 1 more mine in the cells it shares")
            && sentence.contains("its other covered cells are safe"),
        "{sentence}"
    );
}

#[test]
fn a_proof_names_the_mines_that_have_no_flag() {
    let mut game = played(".x..x", &[0, 2]);
    game.play(Action::Flag.at(3)).unwrap();
    assert_eq!(
        in_rows_and_columns(&game),
        "There is a mine at (row 1, column 2), as if flagged: the 1 (row 1, column 1) has just 1 unopened neighbour. So the 1 (row 1, column 3) has its mine, and its other neighbours are safe."
    );
    let mut game = played("....-....-....-x...-..x.", &[0]);
    game.play(Action::Flag.at(17)).unwrap();
    let sentence = in_rows_and_columns(&game);
    assert!(!sentence.contains("already has"), "{sentence}");
}

/// What a reader knows: the board, and which flags the sentences so far say to count.
struct Reader<'a> {
    game: &'a Minefield,
    hint: &'a Hint,
    flags: BTreeSet<usize>,
}

impl Reader<'_> {
    fn view(&self) -> &View {
        self.game.view()
    }

    fn unopened(&self, clue: usize) -> BTreeSet<usize> {
        neighbours(self.view(), clue)
            .into_iter()
            .filter(|&cell| self.view().cells[cell].is_covered())
            .collect()
    }

    fn covered(&self, clue: usize) -> BTreeSet<usize> {
        &self.unopened(clue) - &self.flags
    }

    fn flagged(&self, clue: usize) -> usize {
        (&self.unopened(clue) & &self.flags).len()
    }

    /// Also checks the number that the sentence gives the cell.
    fn need(&self, number: usize, clue: usize) -> usize {
        assert_eq!(self.view().cells[clue], Seen::Open(number as u8));
        assert!(self.hint.proof.contains(&clue));
        assert!(
            (&self.unopened(clue) & &self.flags)
                .iter()
                .all(|&cell| is_mine(self.game, cell))
        );
        number - self.flagged(clue)
    }

    fn the_highlighted(&self) -> usize {
        let numbers: Vec<_> = self
            .hint
            .proof
            .iter()
            .filter(|&&cell| self.view().number(cell).is_some())
            .collect();
        assert_eq!(numbers.len(), 1);
        *numbers[0]
    }

    fn concludes(&self, cells: &BTreeSet<usize>, mine: bool) {
        assert!(cells.contains(&self.hint.cell) && self.hint.mine == mine);
        assert!(cells.iter().all(|&cell| is_mine(self.game, cell) == mine));
    }

    fn pair(
        &self,
        [high_number, high, low_number, low]: [usize; 4],
        shared_mines: usize,
        says_more: bool,
        mine: bool,
    ) {
        let (high_own, low_own) = (
            &self.covered(high) - &self.covered(low),
            &self.covered(low) - &self.covered(high),
        );
        let shared = &self.covered(high) & &self.covered(low);
        assert_eq!(
            shared
                .iter()
                .filter(|&&cell| is_mine(self.game, cell))
                .count(),
            shared_mines
        );
        assert_eq!(
            (self.need(low_number, low), self.need(high_number, high)),
            (shared_mines, shared_mines + high_own.len())
        );
        assert!(
            shared_mines == 0 || says_more == (self.flagged(if mine { low } else { high }) > 0)
        );
        self.concludes(if mine { &high_own } else { &low_own }, mine);
    }

    /// Returns the kind of sentence that it was.
    fn check(&mut self, sentence: &str, rest: &str) -> &'static str {
        let (has, n) = (|words| sentence.contains(words), figures(sentence));
        if has("unopened") {
            let [.., number, clue, count] = n[..] else {
                panic!()
            };
            let mines = BTreeSet::from_iter(n[..n.len() - 3].iter().copied());
            assert!(
                self.view().number(clue) == Some(number as u8)
                    && count == number
                    && self.unopened(clue).len() == count
            );
            assert!(mines.is_subset(&self.unopened(clue)) && mines.is_disjoint(&self.flags));
            self.flags.extend(mines);
            "a cornered lemma"
        } else if has("There") {
            assert!(
                n.iter()
                    .all(|&cell| is_mine(self.game, cell) && self.flags.insert(cell))
            );
            "a lemma"
        } else if has("already has") || has("So the") || has("empty cell") {
            let clue = n.get(1).copied().unwrap_or_else(|| self.the_highlighted());
            assert_eq!(self.need(n.first().copied().unwrap_or(0), clue), 0);
            self.concludes(&self.covered(clue), false);
            "satisfied"
        } else if has("has only") {
            let clue = self.the_highlighted();
            assert_eq!(
                (self.need(n[0], clue), self.covered(clue).len()),
                (n[1], n[n.len() - 1])
            );
            assert_eq!(
                (n[1], has("more")),
                (n[n.len() - 1], self.flagged(clue) > 0)
            );
            self.concludes(&self.covered(clue), true);
            "cornered"
        } else if has("allows no more") {
            self.pair([n[2], n[3], n[0], n[1]], 0, true, true);
            "a full pair"
        } else if has("allows only") {
            assert_eq!(figures(rest)[0], n[3]);
            self.pair([n[3], n[4], n[0], n[1]], n[2], has("more"), true);
            "a pair's mines"
        } else if has("shares") {
            assert_eq!(figures(rest)[0], n[3]);
            self.pair([n[0], n[1], n[3], n[4]], n[2], has("more"), false);
            "a pair's safe cells"
        } else if has("total mine count") {
            let flags =
                (0..self.view().cells.len()).filter(|&cell| self.view().cells[cell] == Seen::Flag);
            let counted = flags
                .filter(|cell| *cell != self.hint.cell && !self.hint.doubted_flags.contains(cell))
                .count();
            assert_eq!(n.first().copied().unwrap_or(0), self.view().mines - counted);
            assert_eq!(
                rest.contains("Only the flags"),
                !self.hint.doubted_flags.is_empty()
            );
            "the total"
        } else if has("pattern") {
            let numbers = &self.hint.pattern.as_ref().unwrap().numbers;
            let shown: Vec<usize> = numbers
                .iter()
                .map(|&cell| self.view().number(cell).unwrap().into())
                .collect();
            let mines = |&cell: &usize| {
                self.unopened(cell)
                    .iter()
                    .filter(|&&other| is_mine(self.game, other))
                    .count()
            };
            assert_eq!(numbers.iter().map(mines).collect::<Vec<_>>(), shown);
            assert!(
                shown.len() == n.len()
                    && (shown != n) == has("reduced")
                    && shown.iter().zip(&n).all(|(shown, need)| shown >= need)
            );
            "a pattern"
        } else {
            assert!(
                ["complete", "could not all be met", "counted"]
                    .into_iter()
                    .any(has),
                "unread"
            );
            "no figure"
        }
    }
}

fn figures(text: &str) -> Vec<usize> {
    text.split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

fn check(game: &Minefield, hint: &Hint, kinds: &mut BTreeMap<&'static str, usize>) {
    let text = said(hint, &|cell| cell.to_string());
    let is_flag = |&cell: &usize| game.view().cells[cell] == Seen::Flag && cell != hint.cell;
    let mut flags: BTreeSet<usize> = (0..game.view().cells.len()).filter(is_flag).collect();
    for doubt in text
        .split(". ")
        .filter(|sentence| sentence.contains("not counted"))
    {
        assert!(figures(doubt).iter().all(|cell| flags.remove(cell)));
        *kinds.entry("a doubted flag").or_default() += 1;
    }
    let (mut reader, mut rest) = (Reader { game, hint, flags }, text.as_str());
    while !rest.is_empty() {
        let (sentence, after) = rest.split_once(". ").unwrap_or((rest, ""));
        let kind = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            reader.check(sentence, after)
        }));
        *kinds
            .entry(kind.unwrap_or_else(|_| panic!("{text}\n{hint:?}\n{:?}", game.view())))
            .or_default() += 1;
        rest = after;
    }
}

#[test]
fn each_number_and_cell_in_a_sentence_is_true_over_1000_games_with_flags() {
    let mut kinds = BTreeMap::new();
    for seed in 0..1000 {
        let (rng, mut game) = (
            &mut Rng::new(seed),
            opened(Setup::new(8, 9, 14), false, seed),
        );
        while !game.status().is_over() {
            // Some flags are guesses, and some of those are wrong.
            if rng.below(6) == 0 {
                _ = game.play(Action::Flag.at(rng.below(72)));
            }
            let next = hint(game.view()).finish();
            check(&game, &next, &mut kinds);
            let tried = Action::Open.at(rng.below(72));
            if game.view().targets(tried).is_ok() {
                let explained = explain(game.view(), tried).finish();
                explained
                    .own_proof
                    .iter()
                    .chain(&explained.safe_proof)
                    .for_each(|proof| check(&game, proof, &mut kinds));
            }
            let is_flagged = |cell: usize| game.view().cells[cell] == Seen::Flag;
            let step = match next.reason {
                Reason::TooManyFlags { .. } => Action::Unmark.at(*next
                    .proof
                    .iter()
                    .find(|&&cell| !is_mine(&game, cell))
                    .unwrap()),
                _ if is_flagged(next.cell) => Action::Unmark.at(next.cell),
                _ if next.mine => Action::Flag.at(next.cell),
                _ => Action::Open.at(next.cell),
            };
            game.play(step).unwrap();
            if !game.status().is_over() && rng.below(10) == 0 {
                dig_if_safe(&mut game, rng.below(72));
            }
        }
    }
    assert!(
        kinds.len() == 11 && kinds.values().all(|&count| count >= 5),
        "{kinds:?}"
    );
}
