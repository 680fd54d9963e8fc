//! The lesson's program in four languages. Each is whole, and prints a line for each move.

use super::lesson::Line;

pub struct Listing {
    /// Its value in an address.
    pub key: &'static str,
    pub name: &'static str,
    /// The number of discs, then the pegs: from, to and spare.
    pub parameters: [&'static str; 4],
    /// `#` stands for the number of discs.
    text: &'static str,
    /// The index of each `Line`.
    lines: [usize; 4],
}

const PARAMETERS: [&str; 4] = ["n", "start", "goal", "spare"];

pub const LISTINGS: [Listing; 4] = [
    Listing {
        key: "portugol",
        name: "Portugol",
        parameters: ["n", "origem", "destino", "apoio"],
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
        parameters: PARAMETERS,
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
        parameters: PARAMETERS,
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
        parameters: PARAMETERS,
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

    /// A line in pieces, each with the index of the parameter that it names, if it does.
    pub fn pieces<'a>(&self, line: &'a str) -> Vec<(&'a str, Option<usize>)> {
        // With its backslash, the n of a line break is no parameter.
        let is_name = |letter: char| letter.is_alphabetic() || letter == '\\';
        let (mut pieces, mut rest) = (Vec::new(), line);
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|letter| is_name(letter) != is_name(first));
            let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
            pieces.push((
                piece,
                self.parameters.iter().position(|&name| name == piece),
            ));
            rest = after;
        }
        pieces
    }
}
