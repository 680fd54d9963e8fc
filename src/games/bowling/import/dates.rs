//! Dates as people type them, in Portuguese and English.

use chrono::{Datelike, NaiveDate};

use super::protocol::{Doubt, Order};
use crate::engine::{
    day::Day,
    tables::{Cell, text},
};

const MONTHS: [[&str; 2]; 12] = [
    ["janeiro", "january"],
    ["fevereiro", "february"],
    ["marco", "march"],
    ["abril", "april"],
    ["maio", "may"],
    ["junho", "june"],
    ["julho", "july"],
    ["agosto", "august"],
    ["setembro", "september"],
    ["outubro", "october"],
    ["novembro", "november"],
    ["dezembro", "december"],
];
/// Words that add nothing to a date, beside the days of the week.
const FILLERS: [&str; 11] = [
    "de", "of", "o", "st", "nd", "rd", "th", "feira", "as", "at", "t",
];
const WEEKDAYS: [&str; 14] = [
    "domingo",
    "segunda",
    "terca",
    "quarta",
    "quinta",
    "sexta",
    "sabado",
    "sunday",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
];
const LONGEST: usize = 60;
/// The number that a spreadsheet stores for 1 January 1970.
const SERIAL_OF_DAY_0: u32 = 25_569;
/// A year of two digits from this one on is of the last century.
const FIRST_SHORT_YEAR: u32 = 70;

/// What a cell means if its day comes first, and if its month does. Most mean the same both ways.
pub type Readings = [Option<Day>; 2];

pub fn is_date(cell: &Cell) -> bool {
    read(cell) != [None; 2]
}

pub fn read(cell: &Cell) -> Readings {
    let text = cell.text();
    let Some((numbers, month)) = parts(&text).filter(|_| text.len() <= LONGEST) else {
        return [None; 2];
    };
    let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
    let sure = match (month, &numbers[..]) {
        (Some(month), &[year, day]) if year.len() == 4 => date(year, &month.to_string(), day),
        (Some(month), &[day, year]) => date(year, &month.to_string(), day),
        (None, &[year, month, day]) if year.len() == 4 => date(year, month, day),
        (None, &[one, other, year]) => return [date(year, other, one), date(year, one, other)],
        (None, &[digits]) if digits.len() == 8 => date(&digits[..4], &digits[4..6], &digits[6..]),
        // A date whose cell lost its format, perhaps with the time as a fraction.
        (None, &[serial] | &[serial, _]) if serial.len() == 5 => {
            let days = serial.parse::<u32>().ok();
            days.and_then(|days| days.checked_sub(SERIAL_OF_DAY_0))
                .map(Day)
        }
        _ => None,
    };
    [sure; 2]
}

/// The numbers of a date, and its month where a word names it. `None` with any unknown word.
fn parts(text: &str) -> Option<(Vec<String>, Option<usize>)> {
    let (mut numbers, mut month) = (Vec::new(), None);
    let letters: Vec<char> = without_time(text).chars().collect();
    let kind = |letter: &char| (letter.is_ascii_digit(), letter.is_alphabetic());
    for run in letters.chunk_by(|one, next| kind(one) == kind(next)) {
        let word = text::key(&String::from_iter(run));
        let abbreviates = |name: &&str| word.len() >= 3 && name.starts_with(&word);
        if run[0].is_ascii_digit() {
            numbers.push(word);
        } else if let Some(index) = MONTHS
            .iter()
            .position(|names| names.iter().any(abbreviates))
        {
            month = Some(index + 1);
        } else if !(word.is_empty()
            || FILLERS.contains(&&*word)
            || WEEKDAYS.iter().any(abbreviates))
        {
            return None;
        }
    }
    Some((numbers, month))
}

/// Cuts a text where its `19:30` or `19h30` starts.
fn without_time(text: &str) -> &str {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut marks = text.match_indices([':', 'h']);
    match marks.find(|&(at, _)| text[..at].ends_with(is_digit)) {
        Some((at, _)) => text[..at].trim_end_matches(is_digit),
        None => text,
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<Day> {
    let year = match (year.len(), year.parse::<u32>().ok()?) {
        (2, short @ FIRST_SHORT_YEAR..) => 1900 + short,
        (2, short) => 2000 + short,
        (4, year) => year,
        _ => return None,
    };
    let date = NaiveDate::from_ymd_opt(year as i32, month.parse().ok()?, day.parse().ok()?)?;
    let days = date.num_days_from_ce() - NaiveDate::default().num_days_from_ce();
    u32::try_from(days).ok().map(Day)
}

/// The order that a column's dates prove, and else the first date that needs one.
pub fn order_of<'a>(cells: impl Iterator<Item = &'a Cell>) -> (Option<Order>, Option<Doubt>) {
    let (mut proven, mut doubt) = ([false; 2], None);
    for cell in cells {
        match read(cell) {
            [Some(_), None] => proven[0] = true,
            [None, Some(_)] => proven[1] = true,
            [Some(one), Some(other)] if one != other && doubt.is_none() => {
                doubt = Some(Doubt {
                    written: cell.text(),
                    readings: [one, other],
                });
            }
            _ => {}
        }
    }
    match proven {
        [true, false] => (Some(Order::DayFirst), None),
        [false, true] => (Some(Order::MonthFirst), None),
        _ => (None, doubt),
    }
}
