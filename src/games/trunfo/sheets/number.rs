//! Numbers as people write them: `1.355,90`, `R$ 12`, `−40 °C`, `1,5 mil`.

use unicode_normalization::UnicodeNormalization;

use super::{
    protocol::{Cause, Decimal},
    table::Cell,
    text,
};
use crate::games::trunfo::deck::Value;

const CURRENCIES: [&str; 6] = ["R$", "US$", "$", "€", "£", "¥"];
const LONGEST_UNIT: usize = 16;
const LONGEST_TEXT: usize = 400;
/// Words that scale a number, each with its power of ten.
const SCALES: [(&[&str], i32); 4] = [
    (&["mil", "thousand"], 3),
    (&["milhao", "milhoes", "million"], 6),
    (&["bi", "bilhao", "bilhoes", "billion"], 9),
    (&["tri", "trilhao", "trilhoes", "trillion"], 12),
];

/// What a cell is worth under each decimal mark. At least one of the two holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub comma: Option<Value>,
    pub point: Option<Value>,
    pub unit: String,
}

impl Reading {
    /// The mark that this cell proves its writer to use, if it proves one.
    pub fn proves(&self) -> Option<Decimal> {
        match (self.comma, self.point) {
            (Some(_), None) => Some(Decimal::Comma),
            (None, Some(_)) => Some(Decimal::Point),
            _ => None,
        }
    }

    pub fn is_ambiguous(&self) -> bool {
        self.proves().is_none() && self.comma != self.point
    }

    pub fn value(&self, preferred: Decimal) -> Value {
        let value = match preferred {
            Decimal::Comma => self.comma.or(self.point),
            Decimal::Point => self.point.or(self.comma),
        };
        value.unwrap_or_default()
    }
}

pub fn read(cell: &Cell) -> Result<Reading, Cause> {
    let (comma, point, unit) = match cell {
        _ if cell.is_empty() => return Err(Cause::NoValue),
        Cell::Date(_) => return Err(Cause::Date),
        Cell::Number(plain) => (Some(plain.clone()), Some(plain.clone()), String::new()),
        Cell::Text(raw) if raw.len() > LONGEST_TEXT => return Err(Cause::NotANumber),
        Cell::Text(_) => spell_plainly(&cell.text()).ok_or(Cause::NotANumber)?,
    };
    let [comma, point] = [comma, point].map(|plain| exact(&plain?));
    comma.or(point).ok_or(Cause::OutOfRange)?;
    Ok(Reading { comma, point, unit })
}

/// `None` for a number too large for a card, or so small that it would turn into zero.
fn exact(plain: &str) -> Option<Value> {
    let mut digits = plain.chars().take_while(|&letter| letter != 'e');
    let is_zero = !digits.any(|digit| ('1'..='9').contains(&digit));
    Value::parse(plain).filter(|&value| is_zero || value != Value::default())
}

/// The number in plain form under a decimal comma and under a decimal point, and its unit.
fn spell_plainly(written: &str) -> Option<(Option<String>, Option<String>, String)> {
    let plain: String = written.chars().map(plain_letter).collect();
    let (negative, rest) = split_sign(plain.trim_start_matches('\''));
    let currency = CURRENCIES.into_iter().find(|sign| rest.starts_with(sign));
    let rest = rest[currency.map_or(0, str::len)..].trim_start();
    let (negative_inside, rest) = split_sign(rest);
    if negative && negative_inside {
        return None;
    }
    let end = rest.find(|letter| !matches!(letter, '0'..='9' | '.' | ',' | ' '));
    let (digits, rest) = rest.split_at(end.unwrap_or(rest.len()));
    let (exponent, rest) = split_exponent(rest);
    let (scale, unit) = split_scale(rest.trim());
    if !is_unit(unit) {
        return None;
    }
    let sign = if negative || negative_inside { "-" } else { "" };
    let value = |decimal, thousands| {
        let digits = ungrouped(digits.trim_end(), decimal, thousands)?;
        Some(format!("{sign}{digits}e{}", exponent + scale))
    };
    let (comma, point) = (value(',', '.'), value('.', ','));
    let unit = [currency.unwrap_or_default(), unit].join(" ").trim().into();
    (comma.is_some() || point.is_some()).then_some((comma, point, unit))
}

/// Typographic minus signs and spaces, and full-width digits.
fn plain_letter(letter: char) -> char {
    match letter {
        '−' | '–' | '‐' | '‑' => '-',
        '\u{ff01}'..='\u{ff5e}' => letter.nfkc().next().unwrap_or(letter),
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// Also the accountants' negatives, `(12)` and `12-`.
fn split_sign(text: &str) -> (bool, &str) {
    let negative = text
        .strip_prefix('-')
        .or_else(|| text.strip_suffix('-'))
        .or_else(|| text.strip_prefix('(')?.strip_suffix(')'));
    let rest = negative.or(text.strip_prefix('+')).unwrap_or(text);
    (negative.is_some(), rest.trim())
}

/// `e24`, `E+24`, `x10^24` or `× 10²⁴`.
fn split_exponent(text: &str) -> (i32, &str) {
    let found = || {
        let power = text.strip_prefix(['e', 'E']).or_else(|| {
            let power = text.strip_prefix(['x', '×'])?.trim().strip_prefix("10")?;
            let raised = Some(power).filter(|power| !power.starts_with(|c: char| c.is_ascii()));
            power.strip_prefix('^').or(raised)
        })?;
        let end = power.find(|letter: char| !letter.is_numeric() && !"+-⁻".contains(letter));
        let (digits, rest) = power.split_at(end.unwrap_or(power.len()));
        let digits: String = digits.nfkc().map(plain_letter).collect();
        Some((i32::from(digits.parse::<i16>().ok()?), rest))
    };
    found().unwrap_or((0, text))
}

fn split_scale(text: &str) -> (i32, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    let word = text::key(word);
    match SCALES.iter().find(|(words, _)| words.contains(&&*word)) {
        Some(&(_, power)) => (power, rest.strip_prefix("de ").unwrap_or(rest)),
        None => (0, text),
    }
}

/// Turns away `1/2`, `10-12`, `1h30` and `3 a 5`, which only begin with a number.
fn is_unit(text: &str) -> bool {
    let body = text
        .strip_suffix(['2', '3'])
        .filter(|body| body.ends_with(['m', 's']));
    let body = body.unwrap_or(text);
    body.is_empty()
        || body.starts_with(|first: char| first.is_alphabetic() || "%°℃℉€$£\"'‰㎡".contains(first))
            && !body.contains(|letter: char| letter.is_ascii_digit())
            && body.chars().count() <= LONGEST_UNIT
}

/// The digits as Rust parses them, if they are well formed under these marks.
fn ungrouped(digits: &str, decimal: char, thousands: char) -> Option<String> {
    let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
    let groups: Vec<&str> = whole.split([thousands, ' ']).collect();
    let is_grouped_well = groups.len() == 1
        || (1..=3).contains(&groups[0].len())
            && !whole.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
    let whole = groups.concat();
    let all = format!("{whole}{fraction}");
    let is_digits = !all.is_empty() && all.bytes().all(|byte| byte.is_ascii_digit());
    (is_grouped_well && is_digits).then(|| format!("0{whole}.{fraction}0"))
}

/// Whether two spellings name one unit, as `ano` and `Anos` do, or `ºC` and `°C`.
pub fn same_unit(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|unit| {
        let key = text::key(&unit.replace('º', ""));
        if key.is_empty() { unit.into() } else { key }
    });
    let is_plural = |long: &str, short: &str| {
        short.len() > 2 && matches!(long.strip_prefix(short), Some("s" | "es"))
    };
    one == other || is_plural(&one, &other) || is_plural(&other, &one)
}

/// Without grouping, and never with exactly three decimals, which could be read as thousands.
pub fn write(value: Value, decimal: Decimal) -> String {
    let mut written = value.to_string();
    if read(&Cell::Text(written.clone())).is_ok_and(|reading| reading.is_ambiguous()) {
        written.push('0');
    }
    match decimal {
        Decimal::Comma => written.replace('.', ","),
        Decimal::Point => written,
    }
}
