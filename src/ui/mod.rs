//! The screens: a folder per app, on a shared shell, widgets and game controls.

mod account;
mod app;
mod bowling;
mod extras;
mod format;
mod grid;
mod language;
mod minefield;
mod play;
mod preferences;
mod reactive;
mod records;
mod route;
mod settings;
mod shell;
mod tower;
mod trunfo;
mod widgets;

use app::App;

/// Everything that opens in a window, in the order of the desktop.
static APPS: &[App] = &[
    grid::APP,
    tower::APP,
    minefield::APP,
    bowling::APP,
    trunfo::APP,
    records::APP,
    settings::APP,
    account::APP,
];

pub fn run() {
    // The page's own script shows the crash screen when the panic then traps.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
    leptos::mount::mount_to_body(shell::Shell);
}
