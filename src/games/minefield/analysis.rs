//! A position from anywhere: its text, its odds and its hint.

use super::{
    Action, Seen, Setup, Shape, View,
    formats::MAX_INPUT_BYTES,
    hint::{Hint, hint},
    odds::{self, Chance, Impossible},
    task::{Pace, Task},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    Size(Shape),
    Character(char),
    /// This row, counted from 1, is not as long as the first.
    Ragged(usize),
}

/// What a player sees, without the total of mines.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub shape: Shape,
    /// Each is hidden, a flag or open.
    pub cells: Vec<Seen>,
}

impl Position {
    /// Reads `1..-12.-...`, or the same with a row on each line. Where a first line such as
    /// `30x16x99` gives the size, the mines that it names come back too.
    pub fn parse(text: &str) -> Result<(Self, Option<usize>), Unreadable> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let mut rows = (text.split(['-', '/', '\n', '\r']))
            .map(|row| row.trim_matches(is_filler))
            .filter(|row| !row.is_empty())
            .peekable();
        let mines = rows.peek().and_then(|first| mines_in_heading(first));
        let (mut shape, mut cells) = (Shape { rows: 0, cols: 0 }, Vec::new());
        for row in rows.skip(mines.is_some().into()) {
            for character in row.chars().filter(|&character| !is_filler(character)) {
                cells.push(match character {
                    '0'..='8' => Seen::Open(character as u8 - b'0'),
                    '.' | '?' | '#' | 'H' | 'h' => Seen::Hidden,
                    'F' | 'f' | '*' => Seen::Flag,
                    other => return Err(Unreadable::Character(other)),
                });
            }
            shape.rows += 1;
            if shape.rows == 1 {
                shape.cols = cells.len();
            } else if cells.len() != shape.cells() {
                return Err(Unreadable::Ragged(shape.rows));
            }
        }
        match shape.is_legal() {
            true => Ok((Self { shape, cells }, mines)),
            false => Err(Unreadable::Size(shape)),
        }
    }

    pub fn to_text(&self) -> String {
        let symbol = |seen: &Seen| match *seen {
            Seen::Open(number) => char::from(b'0' + number),
            Seen::Flag => 'F',
            _ => '.',
        };
        let rows = self.cells.chunks(self.shape.cols);
        let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
        rows.join("-")
    }

    /// Keeps the top left corner. New cells are covered.
    pub fn resized(&self, shape: Shape) -> Self {
        let kept = |cell| match shape.row_col(cell) {
            (row, col) if row < self.shape.rows && col < self.shape.cols => {
                self.cells[row * self.shape.cols + col]
            }
            _ => Seen::Hidden,
        };
        Self {
            shape,
            cells: (0..shape.cells()).map(kept).collect(),
        }
    }

    pub fn view(&self, mines: usize) -> View {
        let mut view = View::covered(Setup {
            shape: self.shape,
            mines,
        });
        for (cell, &seen) in self.cells.iter().enumerate() {
            match seen {
                Seen::Flag => _ = view.mark(cell, Action::Flag),
                _ => view.cells[cell] = seen,
            }
        }
        view
    }
}

/// What spreadsheets and editors put around cells.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || ",;|\u{feff}".contains(character)
}

fn mines_in_heading(line: &str) -> Option<usize> {
    match line
        .split('x')
        .map(|part| part.parse().ok())
        .collect::<Option<Vec<usize>>>()?[..]
    {
        [_, _, mines] => Some(mines),
        _ => None,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub chances: Vec<Chance>,
    /// `None` where only mines are left covered, each with its flag.
    pub hint: Option<Hint>,
}

pub fn analyse(view: View) -> Task<Result<Analysis, Impossible>> {
    Task::new(async move {
        odds::check(&view, &mut Pace::default()).await?;
        let chances = odds::odds(&view).await;
        let is_done = |(seen, chance): (&Seen, &Chance)| {
            !seen.is_covered() || (*seen == Seen::Flag && chance.mine == 1.0)
        };
        let hint = match view.cells.iter().zip(&chances).all(is_done) {
            true => None,
            false => Some(hint(&view).await),
        };
        Ok(Analysis { chances, hint })
    })
}
