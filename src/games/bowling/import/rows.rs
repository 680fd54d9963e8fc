//! Turns the rows under the titles into games, and says which cells it can't read.

use super::{
    columns::Layout,
    dates,
    protocol::{Cause, Doubt, Game, MAX_GAMES, Order, Remark, Request, Role},
    scores,
};
use crate::{
    engine::{
        day::Day,
        tables::{Cell, Fault, Row, remark, text},
    },
    games::bowling::{
        details::{Details, Field},
        notation,
        sheet::{self, MAX_NAME_CHARS},
    },
};

const SUMMARIES: [&str; 10] = [
    "total",
    "totais",
    "totals",
    "totalgeral",
    "soma",
    "sum",
    "media",
    "medias",
    "average",
    "avg",
];
/// A column with at least one empty cell in this many has a value only where it changes.
const FILLED_DOWN_SHARE: usize = 4;

#[derive(Default)]
pub struct Reading {
    pub games: Vec<Game>,
    pub problems: Vec<Remark>,
    pub notes: Vec<Remark>,
    pub doubt: Option<Doubt>,
}

pub fn read(body: &[&Row], layout: &Layout, request: &Request) -> Result<Reading, Fault> {
    let mut reading = Reading::default();
    let (date, player) = (layout.first(Role::Date), layout.first(Role::Player));
    let mut rows: Vec<Row> = Vec::new();
    for &row in body {
        let is_summary =
            |&column: &usize| SUMMARIES.contains(&&*text::key(&row.cell(column).text()));
        match date.into_iter().chain(player).find(is_summary) {
            Some(column) => reading.notes.push(remark(row, column, Cause::Totals)),
            None => rows.push(row.clone()),
        }
    }
    for column in date.into_iter().chain(player) {
        reading.notes.extend(fill_down(&mut rows, column));
    }
    let days = layout
        .columns
        .iter()
        .filter(|column| column.role == Role::DaysGame);
    let in_titles = days.map(|column| layout.titles.cell(column.index.into()));
    let in_rows = rows.iter().filter_map(|row| Some(row.cell(date?)));
    let (proven, doubt) = dates::order_of(in_titles.chain(in_rows));
    let order = proven.or(request.choices.order).unwrap_or(Order::DayFirst);
    reading.doubt = doubt;
    for row in &rows {
        let reader = Reader {
            row,
            layout,
            request,
        };
        match reader.games(order) {
            Ok(games) if games.is_empty() => {
                reading
                    .notes
                    .push(remark(row, date.or(player).unwrap_or(0), Cause::NoGame))
            }
            Ok(games) => reading.games.extend(games),
            Err(problem) => reading.problems.push(problem),
        }
        if reading.games.len() > MAX_GAMES {
            return Err(Fault::TooManyRows);
        }
    }
    Ok(reading)
}

/// Merged cells, and a date that is written once for its three games. A stray gap is left to be refused.
fn fill_down(rows: &mut [Row], column: usize) -> Option<Remark> {
    let gaps: Vec<usize> = (1..rows.len())
        .filter(|&at| rows[at].cell(column).is_empty())
        .collect();
    if gaps.len() < 2 || gaps.len() * FILLED_DOWN_SHARE < rows.len() {
        return None;
    }
    for &at in &gaps {
        let (above, cells) = (rows[at - 1].cell(column).clone(), &mut rows[at].cells);
        cells.resize(cells.len().max(column + 1), Cell::Text(String::new()));
        cells[column] = above;
    }
    Some(remark(&rows[gaps[0]], column, Cause::FilledDown))
}

/// A game, with its column where that one's title dates it.
type Bowled = (Option<usize>, sheet::Row);

struct Reader<'a> {
    row: &'a Row,
    layout: &'a Layout,
    request: &'a Request,
}

impl Reader<'_> {
    fn games(&self, order: Order) -> Result<Vec<Game>, Remark> {
        let mut past_titles = self.layout.titles.cells.len()..self.row.cells.len();
        if let Some(column) = past_titles.find(|&column| !self.row.cell(column).is_empty()) {
            return Err(remark(self.row, column, Cause::ExtraCell));
        }
        let bowled = self.bowled()?;
        if bowled.is_empty() {
            return Ok(Vec::new());
        }
        let mut details = Details::default();
        for field in Field::ALL {
            if let Some(column) = self.layout.first(Role::Detail(field)) {
                details.texts[field as usize] = self.text(column, field.max_chars())?;
            }
        }
        let game = |(dated_column, row): Bowled| {
            let day = match (dated_column, self.layout.first(Role::Date)) {
                (Some(column), _) => self.day(&self.layout.titles, column, order)?,
                (None, Some(column)) => self.day(self.row, column, order)?,
                (None, None) => return Err(remark(self.row, 0, Cause::NoDate)),
            };
            Ok(Game {
                player: match row.name.is_empty() {
                    true => self.player()?,
                    false => row.name.clone(),
                },
                score: row.score(),
                balls: row.line.balls(),
                details: Details {
                    day: Some(day),
                    ..details.clone()
                },
            })
        };
        bowled.into_iter().map(game).collect()
    }

    fn day(&self, row: &Row, column: usize, order: Order) -> Result<Day, Remark> {
        let (cell, refuse) = (row.cell(column), |cause| remark(row, column, cause));
        let readings = dates::read(cell);
        match readings[order as usize].or(readings[0]).or(readings[1]) {
            Some(day) if day <= self.request.today => Ok(day),
            Some(_) => Err(refuse(Cause::FutureDate)),
            None if cell.is_empty() => Err(refuse(Cause::NoDate)),
            None => Err(refuse(Cause::NotADate)),
        }
    }

    fn text(&self, column: usize, limit: u16) -> Result<String, Remark> {
        let text = self.row.cell(column).text();
        match text.chars().nth(limit.into()) {
            Some(_) => Err(remark(self.row, column, Cause::TooLong { limit })),
            None => Ok(text),
        }
    }

    fn player(&self) -> Result<String, Remark> {
        let Some(column) = self.layout.first(Role::Player) else {
            return Ok(self.request.player.clone());
        };
        let name = self.text(column, MAX_NAME_CHARS as u16)?;
        Some(name)
            .filter(|name| !name.trim().is_empty())
            .ok_or_else(|| remark(self.row, column, Cause::NoPlayer))
    }

    fn score(&self, column: usize) -> Result<Option<sheet::Row>, Remark> {
        scores::read(self.row.cell(column)).map_err(|cause| remark(self.row, column, cause))
    }

    /// The row's games. One has a name only where its column's title gives it.
    fn bowled(&self) -> Result<Vec<Bowled>, Remark> {
        let mut line = self.line()?;
        let mut games = Vec::new();
        for column in self.layout.in_playing_order() {
            let name = match column.role {
                Role::Game | Role::DaysGame => String::new(),
                Role::TitlesGame => column.title.chars().take(MAX_NAME_CHARS).collect(),
                _ => continue,
            };
            let index = usize::from(column.index);
            let game = match (line.take(), self.score(index)?) {
                (Some(line), Some(total)) if line.score() != total.score() => {
                    return Err(remark(self.row, index, Cause::OtherTotal(line.score())));
                }
                (line, total) => line.or(total),
            };
            let dated_column = (column.role == Role::DaysGame).then_some(index);
            games.extend(game.map(|game| (dated_column, sheet::Row { name, ..game })));
        }
        games.extend(line.map(|line| (None, line)));
        Ok(games)
    }

    fn line(&self) -> Result<Option<sheet::Row>, Remark> {
        let line = self
            .layout
            .first(Role::Line)
            .map(|column| self.score(column));
        let mut game = line.transpose()?.flatten();
        if let Some((game, column)) = game.as_mut().zip(self.layout.first(Role::Leaves)) {
            game.line = notation::with_leaves(&game.line, &self.row.cell(column).text())
                .ok_or_else(|| remark(self.row, column, Cause::BadLeaves))?;
        }
        Ok(game)
    }
}
