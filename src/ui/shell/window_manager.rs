//! Which apps are open, which one the address puts in front, and where its window stands.

use leptos::prelude::*;

use crate::{
    platform::{address, storage},
    ui::{
        app::{App, Kind},
        reactive::{shed_readers, stored},
        route::{DESKTOP, Route},
        screens,
    },
};

const TASKBAR_KEY: &str = "taskbar";

#[derive(Clone, Copy)]
pub struct WindowManager {
    path: Memo<Route>,
    /// For each app on the taskbar, the address that it was left at.
    opened: RwSignal<Vec<Route>>,
    pub maximised: RwSignal<bool>,
    /// The name of the app whose window was there last; `None` until one has gone.
    pub last_app: RwSignal<Option<&'static str>>,
    /// Focus follows the window only once the player has gone somewhere.
    has_navigated: StoredValue<bool>,
}

fn app_at(route: &Route) -> Option<&'static App> {
    screens::at(route.path()).map(|screen| screen.app)
}

fn is_of(route: &Route, app: &App) -> bool {
    app_at(route).is_some_and(|open| open.name == app.name)
}

impl WindowManager {
    pub fn provide() -> Self {
        let saved: Vec<String> = storage::load_for_tab(TASKBAR_KEY).unwrap_or_default();
        let manager = Self {
            path: Memo::new(|_| {
                address::track();
                Route::here()
            }),
            opened: RwSignal::new(saved.iter().filter_map(|text| Route::parse(text)).collect()),
            maximised: stored("local.maximised", false),
            last_app: RwSignal::new(None),
            has_navigated: StoredValue::new(false),
        };
        manager.put_on_taskbar();
        let first_path = Route::here();
        Effect::new(move || {
            address::track();
            *manager.has_navigated.write_value() |= Route::here() != first_path;
            manager.put_on_taskbar();
        });
        Effect::new(move || {
            let addresses: Vec<String> = manager
                .opened
                .read()
                .iter()
                .map(|route| route.as_str().into())
                .collect();
            storage::save_for_tab(TASKBAR_KEY, &addresses);
        });
        provide_context(manager);
        manager
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn has_navigated(self) -> bool {
        self.has_navigated.get_value()
    }

    /// Tracked, like the other readers.
    pub fn has_window(self) -> bool {
        self.path.get() != DESKTOP
    }

    pub fn front(self) -> Option<&'static App> {
        app_at(&self.path.read())
    }

    pub fn is_front(self, app: &App) -> bool {
        is_of(&self.path.read(), app)
    }

    pub fn open_apps(self) -> Vec<&'static App> {
        self.opened.read().iter().filter_map(app_at).collect()
    }

    fn put_on_taskbar(self) {
        let here = Route::here_in_full();
        let Some(app) = app_at(&here).filter(|app| !matches!(app.kind, Kind::Hidden)) else {
            return;
        };
        self.opened.update(
            |opened| match opened.iter_mut().find(|route| is_of(route, app)) {
                Some(left_at) => *left_at = here,
                None => opened.push(here),
            },
        );
    }

    /// Brings an app to the front as it was left, or minimises the one that is there.
    pub fn switch_to(self, app: &App) {
        let left_at = self
            .opened
            .read()
            .iter()
            .find(|route| is_of(route, app))
            .cloned();
        left_at
            .filter(|_| !self.is_front(app))
            .unwrap_or(DESKTOP)
            .go();
    }

    pub fn close_front(self) {
        if let Some(app) = self.front() {
            self.opened.write().retain(|route| !is_of(route, app));
        }
        DESKTOP.go();
    }

    pub fn shed_readers(self) {
        shed_readers(&self.maximised);
    }
}
