//! The desktop around the games: icons, the front window, the taskbar and notices.

mod commands;
mod desk;
mod help;
mod menu;
mod notices;
mod taskbar;
mod window;

use leptos::prelude::*;
use leptos_router::components::Router;

pub use commands::{Command, close_dialog, offer, show_dialog};
pub use notices::download_unreadable;

use super::{
    APPS,
    app::{App, Kind},
    preferences,
    route::{self, Link},
    widgets::Announcer,
};
use crate::{i18n::shell as t, platform::address};
use desk::Desk;

#[component]
pub fn Shell() -> impl IntoView {
    preferences::get();
    if let Some(placeholder) = document().get_element_by_id("first-paint") {
        placeholder.remove();
    }
    view! {
        <Router base=address::base_path()>
            <Desktop />
        </Router>
    }
}

#[component]
fn Desktop() -> impl IntoView {
    route::connect();
    let desk = Desk::new();
    let dialog = commands::provide();
    view! {
        <div class="shell" data-windowed=move || desk.has_window()>
            <notices::Notices />
            <main class="desktop">
                <nav class="icons" aria-label=t::DESKTOP>{listed_apps().map(icon).collect_view()}</nav>
                <div class="wordmark">
                    <h1>"Fliperama"</h1>
                    <p>{t::TAGLINE}</p>
                </div>
                <window::FrontWindow desk />
            </main>
            <taskbar::Taskbar desk />
            {dialog}
            <Announcer />
        </div>
    }
}

fn listed_apps() -> impl Iterator<Item = &'static App> {
    APPS.iter().filter(|app| !matches!(app.kind, Kind::Hidden))
}

fn icon(app: &'static App) -> AnyView {
    view! {
        <Link to=app.screens[0].0.clone() id=format!("open-{}", app.name)>
            <img src=app.icon() alt="" width="48" height="48" />
            <span>{app.title}</span>
        </Link>
    }
    .into_any()
}
