//! Strings in the player's language. A `Text` is a view, an attribute and a `Label`, and each
//! follows a change of language.

use std::{
    fmt::Display,
    sync::{Arc, Mutex},
};

use leptos::{prelude::*, tachys::html::attribute::IntoAttributeValue};

use super::preferences;
use crate::i18n::{Lang, Text};

/// Tracked.
pub fn current() -> Lang {
    preferences::get().language.get()
}

impl Text {
    pub fn get(self) -> &'static str {
        self.in_lang(current())
    }
}

impl<const N: usize> Text<N> {
    /// With its arguments filled in.
    pub fn with(self, arguments: &[&dyn Display; N]) -> String {
        self.fill(current(), &arguments.map(ToString::to_string))
    }

    /// Like `with`, for a message that is kept and may be shown in another language later.
    pub fn message(self, arguments: &[&dyn Display; N]) -> Label {
        let arguments = arguments.map(ToString::to_string);
        (move || self.fill(current(), &arguments)).into()
    }
}

/// Any text on a screen: a `Text`, a string, or a closure that is read again when its signals change.
#[derive(Clone)]
pub struct Label(Arc<dyn Fn() -> String + Send + Sync>);

impl Label {
    pub fn get(&self) -> String {
        self.0()
    }
}

impl Default for Label {
    fn default() -> Self {
        String::new().into()
    }
}

impl<F: Fn() -> S + Send + Sync + 'static, S: Into<String>> From<F> for Label {
    fn from(read: F) -> Self {
        Self(Arc::new(move || read().into()))
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        (move || text.clone()).into()
    }
}

impl From<&'static str> for Label {
    fn from(text: &'static str) -> Self {
        text.to_owned().into()
    }
}

impl From<Text> for Label {
    fn from(text: Text) -> Self {
        (move || text.get()).into()
    }
}

impl IntoRender for Label {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        (move || self.get()).into_any()
    }
}

impl IntoRender for Text {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        Label::from(self).into_render()
    }
}

impl IntoAttributeValue for Label {
    type Output = Arc<Mutex<dyn FnMut() -> String + Send>>;

    fn into_attribute_value(self) -> Self::Output {
        Arc::new(Mutex::new(move || self.get()))
    }
}

impl IntoAttributeValue for Text {
    type Output = <Label as IntoAttributeValue>::Output;

    fn into_attribute_value(self) -> Self::Output {
        Label::from(self).into_attribute_value()
    }
}
