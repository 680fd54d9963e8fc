//! The logbook: the real games that a player kept, and what they add up to. It needs no profile.

mod book;
mod figures;
mod filters;
mod import;
mod import_words;
mod outings;

use leptos::prelude::*;

use self::{
    book::Book,
    figures::{Leaves, SeasonFigures},
    filters::Filters,
    import::{Import, ImportPreview},
    outings::{Outing, Outings},
};
use super::{SCOREKEEPER, ways_out::MatchesLink, words};
use crate::{
    engine::Id,
    games::bowling::{
        details::Field,
        logbook::{
            editing::Edit,
            export,
            season::{Figures, Season},
        },
        scorekeeper::Bowler,
    },
    i18n::{Text, bowling, bowling_logbook as t, records},
    platform::{clock, files, task::Task},
    ui::{
        account::{ProfileBar, use_account},
        filing::filed_store,
        format,
        play::{MATCH_PARAM, RedoButton, UndoButton},
        route::{Link, Route},
        shell::Section,
        widgets::{Button, EmptyScreen, ErrorLine, FilePicker, For, Keyed, Loaded, Show},
    },
};

const GAMES_PER_PAGE: usize = 60;

fn sheet_route(id: Id) -> Route {
    SCOREKEEPER.with(MATCH_PARAM, &id.to_string())
}

/// What the screen shows of the games that pass the filters.
#[derive(PartialEq)]
struct Shown {
    figures: Figures,
    /// Newest first.
    outings: Vec<Outing>,
    has_more: bool,
    /// The sheet of each game that has no owner.
    unowned: Vec<Id>,
}

impl Shown {
    /// It lists whole outings, until it has `wanted` games.
    fn of(season: &Season, wanted: usize) -> Self {
        let mut listed = 0;
        let newest = season.outings.iter().rev().take_while(|outing| {
            listed += outing.games.len();
            listed - outing.games.len() < wanted
        });
        let outings: Vec<Outing> = newest.map(Outing::of).collect();
        let unowned = season.games.iter().filter(|game| game.page.owner.is_none());
        Self {
            figures: season.figures(),
            has_more: outings.len() < season.outings.len(),
            outings,
            unowned: unowned.map(|game| game.page.id).collect(),
        }
    }
}

#[component]
pub fn LogbookScreen() -> impl IntoView {
    let account = use_account();
    let screen = |player| {
        view! { <Loaded future=book::load(player) children=move |logbook| view! { <Pages book=Book::new(logbook, player) /> } /> }
    };
    view! {
        <Keyed key=move || account.player() children=screen />
        <ProfileBar />
    }
}

#[component]
fn Pages(book: Book) -> impl IntoView {
    let (filter, wanted) = (filters::in_address(), RwSignal::new(GAMES_PER_PAGE));
    let shown = Memo::new(move |_| {
        Shown::of(
            &Season::of(&book.logbook.read(), &filter.read()),
            wanted.get(),
        )
    });
    let figures = Memo::new(move |_| shown.read().figures.clone());
    let is_empty = Memo::new(move |_| book.logbook.read().games().next().is_none());
    let import = Import::new(book);
    files::on_drop(move |mut files, _| import.open(files.swap_remove(0)));
    view! {
        <div class="bowling logbook">
            <div class="bowling-heading">
                <h3>{t::TITLE}</h3>
                <div class="toolbar">
                    <UndoButton history=book.edits />
                    <RedoButton history=book.edits />
                </div>
            </div>
            <div class="bowling-places">
                <Link to=SCOREKEEPER id="scorekeeper-link" class="button primary">{t::KEEP_SCORE}</Link>
                <FilePicker id="logbook-import" label=t::IMPORT accept=".xlsx,.ods,.csv,.tsv,.txt,text/csv" menu=true on_pick=move |mut files| import.open(files.swap_remove(0)) />
                <ExportButton book disabled=is_empty />
                <MatchesLink />
            </div>
            <ErrorLine error=book.error />
            <ImportPreview import />
            <UnfinishedSheets book />
            <Show when=move || !is_empty.get() fallback=|| view! { <EmptyScreen id="logbook-empty" picture="help/bowling.svg" text=t::EMPTY>""</EmptyScreen> }>
                <Filters book filter />
                <Claim book unowned=move || shown.read().unowned.clone() />
                <Show when=move || !shown.read().outings.is_empty() fallback=|| view! { <p data-testid="logbook-no-match">{t::NO_MATCH}</p> }>
                    <div class="logbook-columns">
                        <div class="bowling-section">
                            <SeasonFigures figures />
                            <Leaves figures />
                        </div>
                        <div class="bowling-section">
                            <Outings book outings=move || shown.read().outings.clone() />
                            <Show when=move || shown.read().has_more>
                                <Button id="logbook-more-button" label=records::MORE on_press=move || *wanted.write() += GAMES_PER_PAGE />
                            </Show>
                        </div>
                    </div>
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn ExportButton(book: Book, disabled: Memo<bool>) -> impl IntoView {
    let exporting = Task::new();
    let download = move || {
        let [league, alley, ball, note] = Field::ALL.map(words::field);
        let headings = [
            bowling::DATE,
            bowling::PLAYER,
            bowling::SCORE,
            bowling::LINE,
            t::LEAVES,
            league,
            alley,
            ball,
            note,
        ];
        let (headings, name, logbook) = (
            headings.map(Text::get),
            t::FILE_NAME.get(),
            book.logbook.get(),
        );
        exporting.run(async move {
            match export::csv(&filed_store().await, &logbook, headings, clock::iso_date).await {
                Ok(csv) => files::download(name, "text/csv", csv.as_bytes()),
                Err(_) => book.error.set(Some(records::UNREADABLE.into())),
            }
        });
    };
    view! { <Button id="logbook-export-csv" label=bowling::EXPORT icon="download" menu=Section::Files once=true disabled on_press=download /> }
}

#[component]
fn UnfinishedSheets(book: Book) -> impl IntoView {
    let unfinished = move || -> Vec<_> {
        let logbook = book.logbook.read();
        let pages = logbook
            .pages()
            .iter()
            .rev()
            .filter(|page| !page.is_finished);
        pages.map(|page| (page.id, page.day())).collect()
    };
    let link = |(id, day)| view! { <Link to=sheet_route(id) id="logbook-unfinished" class="button">{move || t::GOES_ON.with(&[&format::day(day)])}</Link> };
    view! { <div class="toolbar logbook-unfinished"><For each=unfinished key=|sheet| *sheet children=link /></div> }
}

#[component]
fn Claim(book: Book, #[prop(into)] unowned: Signal<Vec<Id>>) -> impl IntoView {
    let account = use_account();
    let claim = move || {
        let mut sheets = unowned.get();
        sheets.dedup();
        if let Some(me) = account.current() {
            let owner = Bowler {
                name: me.name,
                profile: Some(me.id),
                ..Bowler::default()
            };
            book.edit(sheets, Edit::Claim(owner), t::CLAIMED);
        }
    };
    view! {
        <Show when=move || book.player.is_some() && !unowned.read().is_empty()>
            <div class="logbook-claim">
                <p>{move || t::UNOWNED.with(&[&unowned.read().len()])}</p>
                <Button id="logbook-claim-button" label=t::CLAIM once=true on_press=claim />
            </div>
        </Show>
    }
}
