//! Every string the player reads, in Brazilian Portuguese and English. A string that lacks a
//! language, or whose languages take different arguments, fails to compile.

/// Declares `NAME: "português", "English";` as constants. `{0}` stands for an argument, and
/// `{0|carta|cartas}` for the singular or the plural that it calls for.
macro_rules! strings {
    ($($name:ident: $portuguese:literal, $english:literal;)*) => {
        $(pub const $name: $crate::i18n::Text =
            $crate::i18n::Text::new(concat!($portuguese, "\0", $english));)*
    };
}

mod text;

pub use text::{Lang, Text};

pub mod account;
pub mod bowling;
pub mod grid;
pub mod minefield;
pub mod play;
pub mod records;
pub mod settings;
pub mod shell;
pub mod tower;
pub mod trunfo;
pub mod trunfo_match;
pub mod trunfo_sheets;
