//! A string in both languages, and how its arguments are filled in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Portuguese,
    English,
}

impl Lang {
    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Portuguese => "pt-BR",
            Self::English => "en",
        }
    }
}

/// Both languages in one literal, split by a NUL: a table of pointers would weigh more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    pub const fn new(both: &'static str) -> Self {
        let bytes = both.as_bytes();
        let (mut arguments, mut language, mut at) = ([0u16; 2], 0, 0);
        while at < bytes.len() {
            match bytes[at] {
                0 => language = 1,
                b'{' => arguments[language] |= 1 << (bytes[at + 1] - b'0'),
                _ => {}
            }
            at += 1;
        }
        assert!(
            arguments[0] == arguments[1],
            "the two languages take different arguments"
        );
        Self(both)
    }

    pub fn in_lang(self, lang: Lang) -> &'static str {
        let (portuguese, english) = self.0.split_once('\0').unwrap_or_default();
        if lang == Lang::English {
            english
        } else {
            portuguese
        }
    }

    /// Arguments are copied and never read as a pattern, so a player's own braces stay text.
    pub fn fill(self, lang: Lang, arguments: &[String]) -> String {
        let mut rest = self.in_lang(lang);
        let mut filled = String::new();
        while let Some((before, open)) = rest.split_once('{') {
            let (slot, after) = open.split_once('}').unwrap_or_default();
            let index = slot.bytes().next().map_or(0, |digit| digit - b'0');
            let argument = arguments.get(usize::from(index)).map_or("", String::as_str);
            filled += before;
            filled += match slot.get(2..).and_then(|forms| forms.split_once('|')) {
                Some((singular, _)) if argument == "1" => singular,
                Some((_, plural)) => plural,
                None => argument,
            };
            rest = after;
        }
        filled + rest
    }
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
}
