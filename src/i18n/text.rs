//! A string in every language, and how its arguments are filled in.

use super::Lang;

/// Takes exactly `ARGUMENTS` arguments, so a call that leaves one out fails to compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<const ARGUMENTS: usize = 0>(&'static [&'static str; Lang::COUNT]);

/// A bit for each argument that a pattern mentions.
const fn arguments_in(pattern: &str) -> u16 {
    let bytes = pattern.as_bytes();
    let (mut mentioned, mut at) = (0, 0);
    while at < bytes.len() {
        if bytes[at] == b'{' {
            mentioned |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    mentioned
}

pub const fn argument_count(pattern: &str) -> usize {
    (u16::BITS - arguments_in(pattern).leading_zeros()) as usize
}

impl<const ARGUMENTS: usize> Text<ARGUMENTS> {
    pub const fn new(patterns: &'static [&'static str; Lang::COUNT]) -> Self {
        let mut lang = 1;
        while lang < Lang::COUNT {
            assert!(
                arguments_in(patterns[lang]) == arguments_in(patterns[0]),
                "the languages take different arguments"
            );
            lang += 1;
        }
        Self(patterns)
    }

    pub fn fill(self, lang: Lang, arguments: &[String; ARGUMENTS]) -> String {
        fill(lang.pick(*self.0), arguments)
    }
}

impl Text {
    pub fn in_lang(self, lang: Lang) -> &'static str {
        lang.pick(*self.0)
    }
}

/// Arguments are copied and never read as a pattern, so a player's own braces stay text.
fn fill(mut pattern: &str, arguments: &[String]) -> String {
    let mut filled = String::new();
    while let Some((before, open)) = pattern.split_once('{') {
        let (slot, after) = open.split_once('}').unwrap_or((open, ""));
        let argument = &arguments[usize::from(slot.as_bytes()[0] - b'0')];
        filled += before;
        filled += match slot.get(2..).and_then(|forms| forms.split_once('|')) {
            Some((singular, _)) if argument == "1" => singular,
            Some((_, plural)) => plural,
            None => argument,
        };
        pattern = after;
    }
    filled + pattern
}

#[cfg(test)]
mod tests {
    use super::*;

    strings! {
        CARDS: "{1} tem {0} {0|carta|cartas}", "{0} {0|card|cards} for {1}";
    }

    #[test]
    fn fills_arguments_and_plurals_in_each_language() {
        let fill = |lang, count: &str| CARDS.fill(lang, &[count.into(), "Ana".into()]);
        assert_eq!(fill(Lang::Portuguese, "1"), "Ana tem 1 carta");
        assert_eq!(fill(Lang::Portuguese, "0"), "Ana tem 0 cartas");
        assert_eq!(fill(Lang::English, "21"), "21 cards for Ana");
    }

    #[test]
    fn an_argument_stays_text() {
        assert_eq!(
            CARDS.fill(Lang::English, &["2".into(), "{0}".into()]),
            "2 cards for {0}"
        );
    }

    #[test]
    fn a_pattern_asks_for_every_argument_up_to_its_last() {
        assert_eq!(["Oi", "{0}", "{2|a|b} {0}"].map(argument_count), [0, 1, 3]);
    }
}
