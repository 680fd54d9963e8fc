//! The desktop around the games: icons, the front window, the taskbar and notices.

mod commands;
mod help;
mod menu;
mod notices;
mod taskbar;
mod title_bar;
mod window;
mod window_manager;

use leptos::{html, prelude::*};
use leptos_router::components::Router;

pub use commands::{Command, close_dialog, offer, show_dialog};
pub use notices::download_unreadable;
pub use window::Window;

use super::{
    APPS,
    app::App,
    preferences,
    route::{self, Link},
    screens::Screens,
    widgets::Announcer,
};
use crate::{i18n::shell as t, platform::address};
use window_manager::WindowManager;

#[component]
pub fn Shell() -> impl IntoView {
    preferences::get();
    route::follow_history();
    window::silence_closed_windows();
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
    commands::provide();
    let manager = WindowManager::provide();
    Effect::new(move || {
        let title = manager
            .has_window()
            .then(|| manager.front().map_or(t::NOT_FOUND, |app| app.title));
        document().set_title(&title.map_or("Fliperama".into(), |title| {
            format!("{} · Fliperama", title.get())
        }));
    });
    view! {
        <div class="shell" data-windowed=move || manager.has_window()>
            <notices::Notices />
            <main class="desktop">
                <nav class="icons" aria-label=t::DESKTOP>
                    {APPS.iter().map(|app| view! { <Icon app /> }).collect_view()}
                </nav>
                <div class="wordmark">
                    <h1>"Fliperama"</h1>
                    <p>{t::TAGLINE}</p>
                </div>
                <Screens />
            </main>
            <taskbar::Taskbar />
            <commands::ShellDialog />
            <Announcer />
        </div>
    }
}

/// It takes the focus when its app's window goes.
#[component]
fn Icon(app: &'static App) -> impl IntoView {
    let (manager, link) = (WindowManager::get(), NodeRef::<html::A>::new());
    Effect::new(move || {
        if !manager.has_window()
            && manager.last_app.get() == Some(app.name)
            && let Some(link) = link.get()
        {
            let _ = link.focus();
        }
    });
    view! {
        <Link to=app.home.clone() id=format!("open-{}", app.name) node_ref=link>
            <img src=app.icon() alt="" width="48" height="48" />
            <span>{app.title}</span>
        </Link>
    }
}
