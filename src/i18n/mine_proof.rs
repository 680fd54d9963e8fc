//! A Minefield proof in words. "Covered" never includes a flag that the proof counts.

use super::{Lang, Text};
use crate::games::minefield::hint::{Clue, Hint, Lemma, Reason};

/// Past this many, unflagged mines share one sentence.
const MOST_LEMMAS: usize = 2;

strings! {
    FIRST: "A primeira casa é sempre segura.", "The first cell is always safe.";
    SATISFIED: "O {0} em destaque já tem {0|sua mina|suas minas}, então as outras vizinhas dele são seguras.", "The highlighted {0} already has its {0|mine|mines}, so its other neighbours are safe.";
    THEN_SATISFIED: "Assim o {0} ({1}) já tem {0|sua mina|suas minas}, e as outras vizinhas dele são seguras.", "So the {0} ({1}) has its {0|mine|mines}, and its other neighbours are safe.";
    ZERO: "A casa vazia em destaque não tem nenhuma mina ao redor.", "The highlighted empty cell has no mine around it.";
    CORNERED: "O {0} em destaque só tem {0} {0|vizinha fechada, então ela é mina|vizinhas fechadas, então todas são minas}.", "The highlighted {0} has only {0} covered {0|neighbour, so that is a mine|neighbours, so all are mines}.";
    CORNERED_MORE: "O {0} em destaque precisa de mais {1} {1|mina|minas}, e só tem mais {1} {1|vizinha fechada|vizinhas fechadas}.", "The highlighted {0} needs {1} more {1|mine|mines}, and has only {1} other covered {1|neighbour|neighbours}.";
    MINES: "{0} {0|mina|minas}", "{0} {0|mine|mines}";
    MORE_MINES: "mais {0} {0|mina|minas}", "{0} more {0|mine|mines}";
    SECOND: "segundo {0}", "second {0}";
    PAIR_SAFE: "O {0} ({1}) precisa de {4} nas casas que divide com o {2} ({3}). Isso completa o {5}, e as outras casas fechadas dele são seguras.", "The {0} ({1}) needs {4} in the cells it shares with the {2} ({3}). That completes the {5}, so its other covered cells are safe.";
    PAIR_MINE: "O {2} ({3}) só admite {4} nas casas que divide com o {0} ({1}). Para completar o {5}, as outras casas fechadas dele têm de ser minas.", "The {2} ({3}) allows only {4} in the cells it shares with the {0} ({1}). To complete the {5}, its other covered cells must be mines.";
    PAIR_FULL: "O {2} ({3}) não admite mais minas nas casas que divide com o {0} ({1}). Para completar o {4}, as outras casas fechadas dele têm de ser minas.", "The {2} ({3}) allows no more mines in the cells it shares with the {0} ({1}). To complete the {4}, its other covered cells must be mines.";
    NONE_LEFT: "Pelo total de minas, não falta nenhuma: as outras casas são seguras.", "By the total mine count, none is left: the other cells are safe.";
    ALL_LEFT: "Pelo total de minas, {0|falta|faltam} {0}, e só {0|resta|restam} {0} {0|casa|casas}.", "By the total mine count, {0} {0|is|are} left, with only {0} {0|cell|cells} to hold {0|it|them}.";
    CASES_SAFE: "Com uma mina ali, não haveria como satisfazer todos os números em destaque.", "With a mine there, the highlighted numbers could not all be met.";
    CASES_MINE: "Sem uma mina ali, não haveria como satisfazer todos os números em destaque.", "Without a mine there, the highlighted numbers could not all be met.";
    TOTAL: "Quem decide é o total de minas: {0|falta|faltam} {0}.", "The total mine count decides it: {0} {0|is|are} left.";
    TOTAL_DOUBTS: "Só contam as bandeiras que os números provam.", "Only the flags that the numbers prove are counted.";
    LEMMA_CORNERED: "Há {0|mina|minas} em {1}, mesmo sem bandeira: o {2} ({3}) só tem {2} {2|vizinha|vizinhas} por abrir.", "There {0|is a mine|are mines} at {1}, as if flagged: the {2} ({3}) has just {2} unopened {2|neighbour|neighbours}.";
    LEMMA_NUMBERS: "Há {0|mina|minas} em {1}, mesmo sem bandeira: nenhum outro arranjo satisfaz os números em destaque.", "There {0|is a mine|are mines} at {1}, as if flagged: no other layout meets the highlighted numbers.";
    LEMMA_MARKED: "Conte também {0|a bandeira clara|as bandeiras claras}, que os números em destaque provam.", "Count the pale {0|flag|flags} too, which the highlighted numbers prove.";
    DOUBTED: "{0|A bandeira|As bandeiras} em {1} não {0|conta|contam}: os números não {0|a|as} provam.", "The {0|flag|flags} at {1} {0|is|are} not counted: the numbers don't prove {0|it|them}.";
    PATTERN: "É o padrão {0}.", "This is the {0} pattern.";
    REDUCED_PATTERN: "É o padrão {0} reduzido: desconte as minas já achadas.", "This is a reduced {0} pattern: take away the mines that are found.";
}

pub struct Wording<'a> {
    pub lang: Lang,
    /// Names a cell as the screen shows it.
    pub place: &'a dyn Fn(usize) -> String,
}

impl Wording<'_> {
    /// Why the hint's cell is what it is. Empty for a hint that proves nothing.
    pub fn why(&self, hint: &Hint) -> String {
        self.after(self.lemmas(&hint.lemmas), hint)
    }

    /// For a game played without flags, in which nearly every proof rests on several unflagged
    /// mines: it leaves those to the board's marks.
    pub fn why_briefly(&self, hint: &Hint) -> String {
        match hint.lemmas.iter().map(|lemma| lemma.mines.len()).sum() {
            0 | 1 => self.why(hint),
            count => self.after(
                vec![self.say(LEMMA_MARKED, [usize::to_string(&count)])],
                hint,
            ),
        }
    }

    fn after(&self, mut sentences: Vec<String>, hint: &Hint) -> String {
        sentences.push(self.reason(hint));
        if !hint.doubted_flags.is_empty() {
            let doubts = match hint.reason {
                Reason::Total { .. } | Reason::NumbersAndTotal { .. } => self.say(TOTAL_DOUBTS, []),
                _ => self.say(DOUBTED, self.counted_places(&hint.doubted_flags)),
            };
            sentences.push(doubts);
        }
        sentences.extend(hint.pattern.as_ref().map(|seen| {
            let text = if seen.is_reduced {
                REDUCED_PATTERN
            } else {
                PATTERN
            };
            self.say(text, [seen.pattern.name().into()])
        }));
        sentences.join(" ")
    }

    fn reason(&self, hint: &Hint) -> String {
        let by_cases = self.say(if hint.mine { CASES_MINE } else { CASES_SAFE }, []);
        match hint.reason {
            Reason::Start => self.say(FIRST, []),
            Reason::Satisfied(Clue { number: 0, .. }) => self.say(ZERO, []),
            Reason::Satisfied(clue) if hint.lemmas.is_empty() => {
                self.say(SATISFIED, [clue.number.to_string()])
            }
            Reason::Satisfied(clue) => self.say(THEN_SATISFIED, self.named(clue)),
            Reason::Cornered(Clue {
                number, found: 0, ..
            }) => self.say(CORNERED, [number.to_string()]),
            Reason::Cornered(Clue { number, found, .. }) => self.say(
                CORNERED_MORE,
                [number, number - found].map(|count| count.to_string()),
            ),
            Reason::Pair { high, low, shared } => {
                let ([high_number, high_place], [low_number, low_place]) =
                    (self.named(high), self.named(low));
                let (text, subject) = if hint.mine {
                    (PAIR_MINE, low)
                } else {
                    (PAIR_SAFE, high)
                };
                let mines = self.say(
                    if subject.found > 0 { MORE_MINES } else { MINES },
                    [shared.to_string()],
                );
                let completed = match high.number == low.number {
                    true => self.say(SECOND, [low_number.clone()]),
                    false => if hint.mine { &high_number } else { &low_number }.clone(),
                };
                match shared {
                    0 => self.say(
                        PAIR_FULL,
                        [high_number, high_place, low_number, low_place, completed],
                    ),
                    _ => self.say(
                        text,
                        [
                            high_number,
                            high_place,
                            low_number,
                            low_place,
                            mines,
                            completed,
                        ],
                    ),
                }
            }
            Reason::Total { left: 0 } => self.say(NONE_LEFT, []),
            Reason::Total { left } => self.say(ALL_LEFT, [left.to_string()]),
            Reason::Numbers => by_cases,
            Reason::NumbersAndTotal { left } => {
                format!("{} {by_cases}", self.say(TOTAL, [left.to_string()]))
            }
            Reason::TooManyFlags { .. } | Reason::Guess(_) => String::new(),
        }
    }

    fn lemmas(&self, lemmas: &[Lemma]) -> Vec<String> {
        if lemmas.len() > MOST_LEMMAS {
            let mines: Vec<usize> = lemmas
                .iter()
                .flat_map(|lemma| &lemma.mines)
                .copied()
                .collect();
            return vec![self.say(LEMMA_NUMBERS, self.counted_places(&mines))];
        }
        let sentence = |lemma: &Lemma| {
            let [count, places] = self.counted_places(&lemma.mines);
            match lemma.cornered.map(|clue| self.named(clue)) {
                Some([number, place]) => self.say(LEMMA_CORNERED, [count, places, number, place]),
                None => self.say(LEMMA_NUMBERS, [count, places]),
            }
        };
        lemmas.iter().map(sentence).collect()
    }

    fn named(&self, clue: Clue) -> [String; 2] {
        [clue.number.to_string(), (self.place)(clue.cell)]
    }

    fn counted_places(&self, cells: &[usize]) -> [String; 2] {
        let places: Vec<String> = cells
            .iter()
            .map(|&cell| format!("({})", (self.place)(cell)))
            .collect();
        [cells.len().to_string(), places.join(", ")]
    }

    fn say<const N: usize>(&self, text: Text<N>, arguments: [String; N]) -> String {
        text.fill(self.lang, &arguments)
    }
}

#[cfg(test)]
mod tests;
