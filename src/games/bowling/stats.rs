//! What a player's games add up to.

use std::cmp::Reverse;

use super::{
    pins::Pins,
    scorekeeper::same_name,
    sheet::{Row, Sheet},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ratio {
    pub sum: u32,
    pub count: u32,
}

impl Ratio {
    fn add(&mut self, amount: u16) {
        self.sum += u32::from(amount);
        self.count += 1;
    }

    pub fn mean(self) -> Option<f64> {
        (self.count > 0).then(|| f64::from(self.sum) / f64::from(self.count))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub name: String,
    /// Pins over finished games, without handicap.
    pub games: Ratio,
    pub best: Option<u16>,
    /// Over every first ball at a rack, so each ball of the tenth frame counts.
    pub strikes: Ratio,
    pub first_ball: Ratio,
    /// Over every second ball at a rack.
    pub spares: Ratio,
    /// What first balls left standing and how often, most frequent first.
    pub leaves: Vec<(Pins, u32)>,
}

impl Stats {
    pub fn add(&mut self, row: &Row) {
        if row.is_finished() {
            self.games.add(row.score());
            self.best = self.best.max(Some(row.score()));
        }
        for shot in row.line.shots() {
            if !shot.spot.fresh {
                self.spares.add(shot.is_spare().into());
                continue;
            }
            self.strikes.add(shot.is_strike().into());
            self.first_ball.add(shot.ball.count().into());
            if let Some(left) = shot.left().filter(|left| (1..10).contains(&left.count())) {
                self.add_leave(left);
            }
        }
    }

    fn add_leave(&mut self, left: Pins) {
        match self.leaves.iter_mut().find(|(pins, _)| *pins == left) {
            Some((_, times)) => *times += 1,
            None => self.leaves.push((left, 1)),
        }
        self.leaves.sort_by_key(|&(_, times)| Reverse(times));
    }

    /// As leagues count it, with the fraction dropped.
    pub fn average(&self) -> Option<u16> {
        let Ratio { sum, count } = self.games;
        sum.checked_div(count).map(|average| average as u16)
    }
}

/// One entry for each person who has bowled on these sheets, in order of appearance.
pub fn per_player<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> Vec<Stats> {
    let mut all = Vec::new();
    sheets
        .into_iter()
        .for_each(|sheet| add_sheet(&mut all, sheet));
    all
}

pub fn add_sheet(all: &mut Vec<Stats>, sheet: &Sheet) {
    for row in sheet
        .rows
        .iter()
        .filter(|row| row.bot.is_none() && row.has_started())
    {
        let known = all
            .iter()
            .position(|stats| same_name(&stats.name, &row.name));
        let at = known.unwrap_or(all.len());
        if known.is_none() {
            let name = row.name.clone();
            all.push(Stats {
                name,
                ..Stats::default()
            });
        }
        all[at].add(row);
    }
}

/// One bowler's row in each game of a series, where there is one.
pub fn series_of<'a>(name: &str, games: &'a [Sheet]) -> Vec<Option<&'a Row>> {
    let find = |sheet: &'a Sheet| sheet.rows.iter().find(|row| same_name(&row.name, name));
    games.iter().map(find).collect()
}
