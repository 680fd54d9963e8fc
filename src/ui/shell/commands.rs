//! What a screen may ask of the shell: entries in the window's menu, and a dialog.

use std::{cell::Cell, sync::Arc};

use leptos::prelude::*;

use crate::{
    i18n::{Text, shell as t},
    ui::{app::App, language::Label, widgets::Dialog},
};

#[derive(Clone)]
pub struct Command {
    pub label: Label,
    pub run: Callback<()>,
    pub disabled: Signal<bool>,
    /// Goes below the commands of the screen's own buttons.
    pub is_last: bool,
    /// Makes the entry a link to this app, with its icon.
    pub app: Option<&'static App>,
}

impl Command {
    pub fn new(label: Label, run: Callback<()>) -> Self {
        Self {
            label,
            run,
            disabled: Signal::default(),
            is_last: false,
            app: None,
        }
    }
}

type Content = Arc<dyn Fn() -> AnyView + Send + Sync>;

#[derive(Clone, Copy)]
struct Services {
    commands: StoredValue<Vec<Arc<Command>>>,
    dialog: RwSignal<(Text, Content)>,
    dialog_open: RwSignal<bool>,
}

thread_local! {
    static SERVICES: Cell<Option<Services>> = const { Cell::new(None) };
}

fn services() -> Services {
    SERVICES
        .get()
        .expect("the shell provides its services first")
}

/// Returns the shell's one dialog, for it to mount.
pub(super) fn provide() -> AnyView {
    let empty: Content = Arc::new(|| ().into_any());
    let (dialog, open) = (RwSignal::new((t::ABOUT, empty)), RwSignal::new(false));
    SERVICES.set(Some(Services {
        commands: StoredValue::new(Vec::new()),
        dialog,
        dialog_open: open,
    }));
    view! {
        <Dialog id="shell-dialog" title=move || dialog.get().0.get() open>
            {dialog.get_untracked().1()}
        </Dialog>
    }
    .into_any()
}

/// Lists a command in the window's first menu while the current component lives.
pub fn offer(command: Command) {
    let (commands, command) = (services().commands, Arc::new(command));
    commands.write_value().push(command.clone());
    on_cleanup(move || {
        commands
            .write_value()
            .retain(|listed| !Arc::ptr_eq(listed, &command))
    });
}

pub(super) fn offered() -> Vec<Command> {
    let commands = services().commands.get_value();
    let group = |last| {
        commands
            .iter()
            .filter(move |command| command.is_last == last)
    };
    group(false)
        .chain(group(true))
        .map(|command| Command::clone(command))
        .collect()
}

pub fn show_dialog(title: Text, content: impl Fn() -> AnyView + Send + Sync + 'static) {
    services().dialog.set((title, Arc::new(content)));
    services().dialog_open.set(true);
}

pub fn close_dialog() {
    services().dialog_open.set(false);
}
