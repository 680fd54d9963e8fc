//! The lesson's program in four languages. Each is whole, and prints a line for each move.

use super::lesson::{Call, Line};

pub struct Listing {
    /// Its value in an address.
    pub key: &'static str,
    pub name: &'static str,
    /// Its names for the pegs: from, to and spare.
    pegs: [&'static str; 3],
    /// `#` stands for the number of discs.
    text: &'static str,
    /// The index of each `Line`.
    lines: [usize; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Discs(u8),
    Peg(u8),
}

const PEGS: [&str; 3] = ["start", "goal", "spare"];
const ONE_FEWER: &str = "n - 1";

pub const LISTINGS: [Listing; 4] = [
    Listing {
        key: "portugol",
        name: "Portugol",
        pegs: ["origem", "destino", "apoio"],
        text: "programa {
 funcao hanoi(inteiro n, cadeia origem,
     cadeia destino, cadeia apoio) {
  se (n > 1)
   hanoi(n - 1, origem, apoio, destino)
  escreva(n, origem, destino, \"\\n\")
  se (n > 1)
   hanoi(n - 1, apoio, destino, origem)
 }
 funcao inicio() { hanoi(#, \"A\", \"C\", \"B\") }
}",
        lines: [9, 4, 5, 7],
    },
    Listing {
        key: "python",
        name: "Python",
        pegs: PEGS,
        text: r#"def hanoi(n, start, goal, spare):
  if n > 1:
    hanoi(n - 1, start, spare, goal)
  print(n, start, goal)
  if n > 1:
    hanoi(n - 1, spare, goal, start)

hanoi(#, "A", "C", "B")"#,
        lines: [7, 2, 3, 5],
    },
    Listing {
        key: "javascript",
        name: "JavaScript",
        pegs: PEGS,
        text: r#"function hanoi(n, start, goal, spare) {
  if (n > 1)
    hanoi(n - 1, start, spare, goal);
  console.log(n, start, goal);
  if (n > 1)
    hanoi(n - 1, spare, goal, start);
}
hanoi(#, "A", "C", "B");"#,
        lines: [7, 2, 3, 5],
    },
    Listing {
        key: "rust",
        name: "Rust",
        pegs: PEGS,
        text: r#"fn hanoi(n: u8, start: char,
    goal: char, spare: char) {
  if n > 1 {
    hanoi(n - 1, start, spare, goal);
  }
  println!("{} {} {}", n, start, goal);
  if n > 1 {
    hanoi(n - 1, spare, goal, start);
  }
}
fn main() { hanoi(#, 'A', 'C', 'B'); }"#,
        lines: [10, 3, 5, 7],
    },
];

impl Listing {
    pub fn lines(&self, discs: u8) -> Vec<String> {
        let filled = self.text.replace('#', &discs.to_string());
        filled.lines().map(str::to_owned).collect()
    }

    pub fn index_of(&self, line: Line) -> usize {
        self.lines[line as usize]
    }

    /// A line in pieces, each with its value in `frame` where it is an argument.
    pub fn pieces<'a>(&self, line: &'a str, frame: Call) -> Vec<(&'a str, Option<Value>)> {
        let pegs = [frame.from, frame.to, frame.spare()].map(Value::Peg);
        let value_of = |piece: &str| match piece {
            "n" => Some(Value::Discs(frame.discs)),
            ONE_FEWER => Some(Value::Discs(frame.discs - 1)),
            name => Some(pegs[self.pegs.iter().position(|&peg| peg == name)?]),
        };
        // With its backslash, the n of a line break is no argument.
        let is_name = |letter: char| letter.is_alphabetic() || letter == '\\';
        let (mut pieces, mut rest) = (Vec::new(), line);
        while let Some(first) = rest.chars().next() {
            let end = match rest.starts_with(ONE_FEWER) {
                true => Some(ONE_FEWER.len()),
                false => rest.find(|letter| is_name(letter) != is_name(first)),
            };
            let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
            pieces.push((piece, value_of(piece)));
            rest = after;
        }
        pieces
    }
}
