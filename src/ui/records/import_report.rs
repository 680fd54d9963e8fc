//! Takes recordings on the history, and tells how their import goes.

use leptos::prelude::*;
use web_sys::File;

use super::{
    Pages,
    import::{self, Failure, Report},
};
use crate::{
    engine::{Id, Rules},
    games::minefield::{
        MAX_SIDE, Minefield,
        recordings::{Fault, Format, MAX_FILE_BYTES, MAX_FILES},
    },
    i18n::{mine_study as t, play, records},
    platform::files,
    ui::{
        app::App,
        format,
        language::Label,
        play::REPLAY_PARAM,
        reactive::shed_readers,
        route::Link,
        widgets::{Button, FilePicker, For, Show, revealed},
    },
};

const MAX_FILE_MB: usize = MAX_FILE_BYTES / 1_000_000;

fn cause(failure: Failure) -> Label {
    match failure {
        Failure::NoReader => t::NO_READER.into(),
        Failure::NoRoom => t::NO_SPACE.into(),
        Failure::File(Fault::NotARecording) => t::NOT_A_RECORDING.into(),
        Failure::File(Fault::TooLarge) => t::FILE_TOO_LARGE.message(&[&MAX_FILE_MB]),
        Failure::File(Fault::Empty) => t::FILE_EMPTY.into(),
        Failure::File(Fault::CutShort) => t::CUT_SHORT.into(),
        Failure::File(Fault::Version) => t::VERSION.into(),
        Failure::File(Fault::Damaged) => t::DAMAGED.into(),
        Failure::File(Fault::Size(shape)) => {
            t::BOARD_SIZE.message(&[&shape.cols, &shape.rows, &MAX_SIDE])
        }
        Failure::File(Fault::Unfinished) => t::UNFINISHED.into(),
    }
}

fn told(report: &Report) -> String {
    if report.is_running {
        return t::READING.with(&[&report.read, &report.total]);
    }
    let counted = [
        (t::ADDED, report.added),
        (t::KNOWN, report.known),
        (t::FAILED, report.failed.len()),
    ];
    let sentences = counted.iter().filter(|(_, count)| *count > 0);
    sentences
        .map(|(text, count)| text.with(&[count]))
        .collect::<Vec<_>>()
        .join(" ")
}

/// `on_start` lets the list drop a filter that would hide the new games.
#[component]
pub fn RecordingsImport(
    player: Signal<Option<Id>>,
    pages: Pages,
    #[prop(into)] on_start: Callback<()>,
) -> impl IntoView {
    let report = RwSignal::from(import::report());
    let take = move |files: Vec<File>| {
        let count = files.len();
        let too_many = move || {
            t::TOO_MANY_FILES.with(&[
                &format::number(count as f64, 0),
                &format::number(MAX_FILES as f64, 0),
            ])
        };
        pages
            .error
            .set((count > MAX_FILES).then(|| Label::from(too_many).into()));
        if (1..=MAX_FILES).contains(&count) {
            on_start.run(());
            import::start(files, player.get_untracked());
        }
    };
    take(import::handed_over());
    files::on_drop(move |dropped, _| take(dropped));
    let added = Memo::new(move |_| report.read().added);
    Effect::new(move || {
        if added.get() > 0 {
            pages.changed.notify();
        }
    });
    let is_running = move || report.read().is_running;
    let dismiss = || {
        let report = import::report();
        report.maybe_update(|report| !report.is_running && std::mem::take(report).total > 0);
    };
    on_cleanup(move || {
        dismiss();
        shed_readers(&import::report());
    });
    let replay = move || {
        let id = report.with(|report| report.last_game.filter(|_| report.total == 1))?;
        let to = App::playing(Minefield::NAME)?
            .1
            .with(REPLAY_PARAM, &id.to_string());
        Some(
            view! { <Link to id="replay-import-open" class="button primary" attr:data-icon="play"><span>{records::OPEN}</span></Link> },
        )
    };
    let failed = |(_, (name, failure)): (usize, (String, Failure))| {
        view! { <li data-testid="replay-import-failure"><bdi>{name}</bdi> ": " {cause(failure)}</li> }
    };
    view! {
        <div class="history-import">
            <FilePicker id="replay-import" label=t::IMPORT accept=Format::EXTENSIONS multiple=true menu=true on_pick=take />
            <p class="muted">{move || t::IMPORT_HINT.with(&[&format::number(MAX_FILES as f64, 0), &MAX_FILE_MB])}</p>
        </div>
        <Show when=move || report.read().total != 0>
            <div
                node_ref=revealed()
                class="hint import-report"
                data-testid="replay-import-result"
                aria-busy=move || is_running().then_some("true")
                data-added=move || report.read().added
                data-known=move || report.read().known
                data-failed=move || report.read().failed.len()
            >
                <p role="status">{move || told(&report.read())}</p>
                {replay}
                <Button id="replay-import-close-button" label=play::DISMISS icon="close" class="icon-only" once=true disabled=is_running on_press=dismiss />
                <Show when=is_running>
                    <progress data-testid="replay-import-progress" aria-label=t::IMPORT max=move || report.read().total value=move || report.read().read></progress>
                </Show>
                <ul tabindex="0" aria-label=t::IMPORT>
                    <For each=move || report.get().failed.into_iter().enumerate() key=|(at, (name, _))| (*at, name.clone()) children=failed />
                </ul>
            </div>
        </Show>
    }
}
