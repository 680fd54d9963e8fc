//! What a screen may ask of the shell: entries in the window's menu, and a dialog.

use std::{cell::Cell, sync::Arc};

use leptos::prelude::*;

use crate::{
    i18n::{Text, shell as t},
    ui::{app::App, language::Label, widgets::Dialog},
};

/// The parts of a menu, from the top. A line stands between two of them.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Start,
    Level,
    Options,
    Records,
    Play,
    Files,
    Go,
    /// The only one that is in the View menu, and not in the first.
    View,
}

#[derive(Clone)]
pub struct Command {
    pub label: Label,
    pub run: Callback<()>,
    pub disabled: Signal<bool>,
    /// For a switch, or one of several choices.
    pub checked: Option<Signal<bool>>,
    pub section: Section,
    /// Makes the entry a link to this app, with its icon.
    pub app: Option<&'static App>,
}

impl Command {
    pub fn new(label: Label, run: Callback<()>) -> Self {
        Self {
            label,
            run,
            disabled: Signal::default(),
            checked: None,
            section: Section::Go,
            app: None,
        }
    }
}

#[derive(Clone, Copy)]
struct Services {
    commands: StoredValue<Vec<Arc<Command>>>,
    dialog: RwSignal<(Text, ViewFn)>,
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

pub(super) fn provide() {
    SERVICES.set(Some(Services {
        commands: StoredValue::new(Vec::new()),
        dialog: RwSignal::new((t::ABOUT, ViewFn::default())),
        dialog_open: RwSignal::new(false),
    }));
}

#[component]
pub(super) fn ShellDialog() -> impl IntoView {
    let Services {
        dialog,
        dialog_open,
        ..
    } = services();
    view! {
        <Dialog id="shell-dialog" title=move || dialog.get().0.get() open=dialog_open>
            {dialog.get_untracked().1.run()}
        </Dialog>
    }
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

/// Lists a command that has no button of its own.
pub fn offer_in(section: Section, label: impl Into<Label>, run: impl Into<Callback<()>>) {
    offer(Command {
        section,
        ..Command::new(label.into(), run.into())
    });
}

pub(super) fn offered(sections: &[Section]) -> Vec<Command> {
    let commands = services().commands.get_value();
    let of = |&section| {
        commands
            .iter()
            .filter(move |command| command.section == section)
    };
    sections
        .iter()
        .flat_map(of)
        .map(|command| Command::clone(command))
        .collect()
}

pub fn show_dialog(title: Text, content: impl Into<ViewFn>) {
    services().dialog.set((title, content.into()));
    services().dialog_open.set(true);
}

pub fn close_dialog() {
    services().dialog_open.set(false);
}
