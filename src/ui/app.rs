//! What a game or a tool tells the shell about itself.

use leptos::prelude::AnyView;

use super::route::Route;
use crate::i18n::Text;

pub struct App {
    /// Names `public/icons/<name>.svg` (classic beside modern), the `open-<name>` link and the window's `data-app`.
    pub name: &'static str,
    pub title: Text,
    /// The first is the one that the icon opens.
    pub screens: &'static [Screen],
    pub kind: Kind,
}

pub type Screen = (Route, fn() -> AnyView);

pub enum Kind {
    Game(About),
    Tool,
    /// Reached from other screens, so it has no desktop icon.
    Hidden,
}

pub struct About {
    /// The paragraphs under the picture `public/help/<name>.svg`.
    pub help: &'static [Text],
    /// Each key, and what it does.
    pub keys: &'static [(Text, Text)],
    /// Words a `Rules::variant` for the records page.
    pub variant: fn(&str) -> String,
}

impl App {
    pub fn icon(&self) -> String {
        format!("icons/{}.svg", self.name)
    }

    pub fn about(&self) -> Option<&About> {
        match &self.kind {
            Kind::Game(about) => Some(about),
            Kind::Tool | Kind::Hidden => None,
        }
    }
}
