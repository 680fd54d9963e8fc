//! Which apps are open, and which screen the address puts in front.

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{
    platform::{address, events::listen},
    ui::{
        APPS,
        app::{App, Kind, Screen},
        route::{DESKTOP, Route},
    },
};

/// An app on the taskbar, with the screen that it was left on.
pub type Opened = (&'static App, Route);

#[derive(Clone, Copy)]
pub struct Desk {
    /// Changes with each visit to an address.
    visit: Signal<()>,
    pub opened: RwSignal<Vec<Opened>>,
}

impl Desk {
    pub fn new() -> Self {
        let location = use_location();
        let link_pasted = Trigger::new();
        // The router misses a fragment that comes back after a game took it off the address.
        listen(&window(), "hashchange", move |_: &web_sys::Event| {
            link_pasted.notify()
        });
        let visit = Signal::derive(move || {
            // A memo follows its source only once it has been read.
            location.pathname.read();
            location.search.read();
            link_pasted.track();
        });
        Self {
            visit,
            opened: RwSignal::new(Vec::new()),
        }
    }

    pub fn has_window(self) -> bool {
        self.visit.get();
        Route::here() != DESKTOP
    }

    pub fn front(self) -> Option<(&'static App, &'static Screen)> {
        self.visit.get();
        let here = Route::here();
        APPS.iter()
            .find_map(|app| Some((app, app.screens.iter().find(|(route, _)| *route == here)?)))
    }

    pub fn is_front(self, app: &App) -> bool {
        self.front()
            .is_some_and(|(front, _)| front.name == app.name)
    }

    /// Puts the front app on the taskbar. Its autosave, not its address, keeps the game.
    pub fn remember(self, app: &'static App) {
        let route =
            address::param("id").map_or_else(Route::here, |id| Route::here().with("id", &id));
        self.opened.maybe_update(|opened| {
            match opened.iter_mut().find(|(open, _)| open.name == app.name) {
                Some((_, left_at)) if *left_at == route => return false,
                Some((_, left_at)) => *left_at = route,
                None if matches!(app.kind, Kind::Hidden) => return false,
                None => opened.push((app, route)),
            }
            true
        });
    }

    pub fn close_front(self) {
        self.opened
            .update(|opened| opened.retain(|(app, _)| !self.is_front(app)));
        DESKTOP.go();
    }
}
