//! The front window: its title bar, its menus and the screen inside.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    html,
    prelude::*,
};

use super::{Command, close_dialog, commands, desk::Desk, help, menu::Menu, taskbar};
use crate::{
    i18n::{Text, shell as t},
    platform::{
        chance, dom,
        events::{comes_from, listen},
    },
    ui::{
        app::App,
        preferences::{self, Preferences},
        reactive::{effect, fresh, shed_readers, stored},
        route::{DESKTOP, Link},
        widgets::{Button, focus},
    },
};

/// This much of a dragged title bar, in pixels, always stays on the desktop.
const GRIP: i32 = 120;

#[component]
pub fn FrontWindow(desk: Desk) -> impl IntoView {
    let maximised = stored("local.maximised", false);
    let offset = RwSignal::new((0, 0));
    // The selector of what takes the focus on the desktop; `None` until the first change of route.
    let last_icon = StoredValue::new(None::<String>);
    fresh(move || {
        let (has_window, front) = (desk.has_window(), desk.front());
        untrack(|| {
            close_dialog();
            // The first screen follows no other, so start-up skips this.
            if last_icon.read_value().is_some() {
                let Preferences {
                    english,
                    modern,
                    sound,
                } = preferences::get();
                [english, modern, sound, maximised]
                    .iter()
                    .for_each(shed_readers);
                shed_readers(&offset);
            }
            chance::begin_screen();
            let app = front.map(|(app, _)| app);
            let title = has_window.then(|| app.map_or(t::NOT_FOUND, |app| app.title));
            effect(move || {
                document().set_title(&title.map_or("Fliperama".into(), |title| {
                    format!("{} · Fliperama", title.get())
                }));
            });
            let icon = format!("[data-testid=open-{}]", app.map_or("grid", |app| app.name));
            if let Some(left) = last_icon.write_value().replace(icon) {
                effect(move || {
                    focus_unless_placed(if has_window {
                        ".desktop .window"
                    } else {
                        &left
                    })
                });
            }
            let Some(title) = title else {
                return ().into_any();
            };
            let content = match front {
                Some((app, (_, screen))) => {
                    desk.remember(app);
                    screen()
                }
                None => not_found(),
            };
            view! { <Window desk app title maximised offset>{content}</Window> }.into_any()
        })
    })
}

/// Leaves alone a screen that placed the focus itself.
fn focus_unless_placed(selector: &str) {
    if dom::find(".window :focus").is_none() {
        focus(selector);
    }
}

fn not_found() -> AnyView {
    view! {
        <div class="stack" data-testid="not-found">
            <p>{t::NOT_FOUND_WHY}</p>
            <Link to=DESKTOP class="button">{t::TO_DESKTOP}</Link>
        </div>
    }
    .into_any()
}

#[component]
fn Window(
    desk: Desk,
    app: Option<&'static App>,
    title: Text,
    maximised: RwSignal<bool>,
    offset: RwSignal<(i32, i32)>,
    children: Children,
) -> impl IntoView {
    let frame = NodeRef::<html::Section>::new();
    let grabbed_at = StoredValue::new(None::<(i32, i32)>);
    let grab = move |press: PointerEvent| {
        if press.button() == 0 && !comes_from(&press, "button") && !maximised.get() {
            let (x, y) = offset.get();
            grabbed_at.set_value(Some((press.client_x() - x, press.client_y() - y)));
            let _ =
                event_target::<web_sys::Element>(&press).set_pointer_capture(press.pointer_id());
        }
    };
    let drag = move |pointer: PointerEvent| {
        if let (Some((x, y)), Some(frame)) = (grabbed_at.get_value(), frame.get())
            && let Some(desktop) = frame.parent_element()
        {
            let (left, top) = (frame.offset_left(), frame.offset_top());
            let x = (pointer.client_x() - x)
                .min(desktop.client_width() - left - GRIP)
                .max(GRIP * 2 - left - frame.offset_width());
            let y = (pointer.client_y() - y)
                .min(desktop.client_height() - top - GRIP / 2)
                .max(-top);
            offset.set((x, y));
        }
    };
    let toggle_size = move || maximised.set(!maximised.get());
    listen(&window(), "keydown", move |key: &KeyboardEvent| {
        if let Some(app) = app.filter(|app| app.about().is_some() && key.key() == "F1") {
            key.prevent_default();
            help::show_help(app);
        }
    });
    view! {
        <section
            class="window"
            node_ref=frame
            tabindex="-1"
            aria-label=title
            data-testid="window"
            data-app=app.map(|app| app.name)
            data-maximised=move || maximised.get()
            style:translate=move || match offset.get() {
                (0, 0) => String::new(),
                (x, y) => format!("{x}px {y}px"),
            }
        >
            <div
                class="titlebar"
                data-testid="window-title"
                on:pointerdown=grab
                on:pointermove=drag
                on:lostpointercapture=move |_| grabbed_at.set_value(None)
                on:dblclick=move |click| {
                    if !comes_from(&click, "button") {
                        toggle_size();
                    }
                }
            >
                <img src=app.map_or("icons/app.svg".into(), App::icon) alt="" width="16" height="16" />
                <h1>{title}</h1>
                <Button id="window-minimise" label=t::MINIMISE icon="minimise" class="icon-only" on_press=|| DESKTOP.go() />
                <Button
                    id="window-maximise"
                    label=move || if maximised.get() { t::RESTORE.get() } else { t::MAXIMISE.get() }
                    icon="maximise"
                    class="icon-only"
                    on_press=toggle_size
                />
                <Button id="window-close" label=t::CLOSE icon="close" class="icon-only" on_press=move || desk.close_front() />
            </div>
            {menubar(desk, app.filter(|app| app.about().is_some()))}
            <div class="window-body">{children()}</div>
        </section>
    }
}

fn menubar(desk: Desk, game: Option<&'static App>) -> AnyView {
    let first = move || {
        let mut commands = commands::offered();
        commands.push(Command::new(
            t::CLOSE.into(),
            (move || desk.close_front()).into(),
        ));
        commands
    };
    let help = move || {
        let how = game
            .map(|app| Command::new(t::HOW_TO_PLAY.into(), (move || help::show_help(app)).into()));
        how.into_iter()
            .chain([Command::new(t::ABOUT.into(), help::show_about.into())])
            .collect::<Vec<_>>()
    };
    view! {
        <div class="menubar">
            <Menu name="game" label=if game.is_some() { t::MENU_GAME } else { t::MENU_FILE } commands=first />
            <Menu name="view" label=t::MENU_VIEW commands=|| taskbar::switches().to_vec() />
            <Menu name="help" label=t::MENU_HELP commands=help />
        </div>
    }
    .into_any()
}
