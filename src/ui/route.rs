//! Every link and every navigation goes through `Route`, which knows the site's base path.

use std::{borrow::Cow, cell::OnceCell};

use leptos::{ev::MouseEvent, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};

use crate::platform::address;

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static NAVIGATE: OnceCell<Navigate> = const { OnceCell::new() };
}

/// A path from the site's root, with its query. The build gives each literal passed to `at` a
/// folder of its own, so that deep links work on a plain file server.
#[derive(Clone, PartialEq)]
pub struct Route(Cow<'static, str>);

pub const DESKTOP: Route = Route::at("/");

/// Call once, inside the router.
pub fn connect() {
    NAVIGATE.with(|navigate| drop(navigate.set(Box::new(use_navigate()))));
}

impl Route {
    pub const fn at(path: &'static str) -> Self {
        Self(Cow::Borrowed(path))
    }

    /// The present screen, without its query.
    pub fn here() -> Self {
        let path = address::path();
        let inside = path.strip_prefix(&address::base_path()).unwrap_or(&path);
        Self(format!("/{}", inside.trim_matches('/')).into())
    }

    /// One of this site's screens, from text such as a `next` parameter.
    pub fn parse(text: &str) -> Option<Self> {
        let path = text.split(['?', '#']).next()?;
        let mut screens = super::APPS.iter().flat_map(|app| app.screens);
        screens
            .any(|(route, _)| route.as_str() == path)
            .then(|| Self(text.to_owned().into()))
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let separator = if self.0.contains('?') { '&' } else { '?' };
        Self(format!("{}{separator}{name}={}", self.0, address::encode(value)).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn href(&self) -> String {
        address::base_path() + &self.0
    }

    /// An absolute address of this screen for someone else to open.
    pub fn share_url(&self, fragment: &str) -> String {
        format!("{}{}/#{fragment}", address::base_url(), &self.0[1..])
    }

    pub fn go(&self) {
        self.navigate(false);
    }

    /// Goes there and leaves no step in the history, as a guard does.
    pub fn redirect(&self) {
        self.navigate(true);
    }

    /// Follows a click on a link, unless it asks for another tab.
    pub fn follow(&self, click: &MouseEvent) {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            self.go();
        }
    }

    fn navigate(&self, replace: bool) {
        NAVIGATE.with(|navigate| {
            if let Some(navigate) = navigate.get() {
                navigate(
                    &self.href(),
                    NavigateOptions {
                        replace,
                        // Resolving would drop the desktop's final slash, and leave the offline scope.
                        resolve: false,
                        ..NavigateOptions::default()
                    },
                );
            }
        });
    }
}

#[component]
pub fn Link(
    to: Route,
    #[prop(optional, into)] id: Option<String>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <a href=to.href() class=class data-testid=id on:click=move |click| to.follow(&click)>
            {children()}
        </a>
    }
}
