//! A match being played, and a match's sheet that came in a link.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    HOME, NEW_MATCH,
    alley::{Alley, Parts},
    export, focus_soon, group, heading, lane, link, live, new_match, note,
    scoreboard::{self, Marks},
    scorekeeper_link, words,
};
use crate::{
    engine::{Rules, link as share},
    games::bowling::{contest::Match, sheet::Sheet},
    i18n::{Text, bowling as t},
    platform::{address, dom::spelled, events::listen},
    ui::{
        account::use_account,
        extras::wasm_split,
        play::{Game, GameStatus, NewGameButton, ShareButton, UndoButtons, link_refusal},
        reactive::{fresh, when},
        widgets::{Button, Checkbox, ErrorLine, Refusal},
    },
};

fn sheet(sheet: &Sheet) -> AnyView {
    let turn = sheet.turn();
    let cursor = turn.map(|seat| (seat, sheet.rows[usize::from(seat)].line.frames_done()));
    scoreboard::sheet(
        sheet,
        Marks {
            turn,
            cursor,
            editable: false,
        },
    )
}

fn ways_out() -> AnyView {
    let links = vec![
        link(HOME, "matches-link", "button", t::MATCHES),
        scorekeeper_link(),
    ];
    group("bowling-actions", links)
}

fn dead_end(why: Refusal) -> AnyView {
    group(
        "bowling",
        vec![
            view! { <ErrorLine error=RwSignal::new(Some(why)) /> }.into_any(),
            ways_out(),
        ],
    )
}

/// Only read: it is stored nowhere, so it needs no profile and displaces nothing.
#[wasm_split(extras)]
pub fn shared(fragment: String) -> AnyView {
    let state = match share::to_game::<Match>(0, &fragment) {
        Ok(session) => session.state().clone(),
        Err(cause) => return dead_end(link_refusal(cause)),
    };
    let body = live(move || {
        let outcome = state.status().outcome_for(0).map_or("playing", |outcome| {
            ["won", "lost", "drawn"][outcome as usize]
        });
        let text = format!(
            "{} · {}",
            words::level(state.level).get(),
            words::standing(&state.sheet, state.sheet.turn())
        );
        let status = view! {
            <p role="status" data-testid="game-status" data-status=outcome data-busy="false" data-assisted="true">{text}</p>
        };
        group("bowling-list", vec![status.into_any(), sheet(&state.sheet)])
    });
    group("bowling", vec![heading(t::SHARED_SHEET), body, ways_out()])
}

pub fn screen() -> AnyView {
    let game = Game::<Match>::kept(
        address::param("id").and_then(|id| id.parse().ok()),
        words::match_refusal,
    );
    let account = use_account();
    let is_mine = Memo::new(move |_| {
        account
            .current()
            .and_then(|me| game.with(|state| state.includes(me.id)))
            == Some(true)
    });
    fresh(move || {
        let is_mine = is_mine.get();
        untrack(|| match game.with(Match::clone).filter(|_| is_mine) {
            Some(state) => playing(Alley::new(game, state)),
            None => dead_end(t::NO_SUCH_MATCH.into()),
        })
    })
}

fn playing(alley: Alley) -> AnyView {
    let Parts {
        game,
        shown,
        called,
        quick,
        ..
    } = alley.parts();
    listen(&window(), "keydown", move |key: &KeyboardEvent| {
        if key.key() == "Escape" {
            alley.skip();
        }
    });
    let toolbar = view! {
        <NewGameButton on_press=|| NEW_MATCH.go() />
        <UndoButtons history=game />
        <Button id="matches-link" label=t::MATCHES icon="list" class="compact" menu=true on_press=|| HOME.go() />
        {export::buttons(*game, move || vec![shown.get().sheet])}
        <ShareButton game />
    };
    let text =
        move || shown.with(|state| words::status(&state.sheet, &called.get(), state.sheet.turn()));
    let outcome = Signal::derive(move || shown.read().status().outcome_for(0));
    let call = live(move || {
        let state = shown.read();
        let call = called
            .read()
            .last()
            .map(|&seat| words::call(&state.sheet.rows[usize::from(seat)]));
        let call = call.filter(|call| call.ends_with('!'));
        view! { <b class="bowling-call" data-testid="bowling-call" aria-hidden="true">{call}</b> }
            .into_any()
    });
    let stage = vec![
        when(move || !quick.get(), move || lane::picture(alley)),
        live(move || rack(&shown.read())),
        call,
    ];
    let rival = live(move || {
        let state = shown.read();
        let bot = state.up().and_then(|(_, row, _)| row.bot).or(state
            .sheet
            .rows
            .iter()
            .find_map(|row| row.bot));
        bot.map(new_match::opponent).into_any()
    });
    group(
        "bowling bowling-match",
        vec![
            group("toolbar", vec![toolbar.into_any()]),
            view! { <GameStatus game text outcome /> <ErrorLine error=game.error() /> }.into_any(),
            group(
                "bowling-play",
                vec![group("bowling-stage", stage), controls(alley, rival)],
            ),
            live(move || sheet(&shown.read().sheet)),
        ],
    )
}

fn rack(state: &Match) -> AnyView {
    let standing = state.standing();
    let pin = |pin: usize| {
        view! { <span data-up=spelled(standing.has(pin))>{(pin + 1).to_string()}</span> }.into_any()
    };
    let label = format!(
        "{}: {}",
        t::STANDING.with(&[&standing.count()]),
        standing.name()
    );
    view! {
        <div class="bowling-rack" role="img" aria-label=label data-testid="pins-standing" data-count=standing.count().to_string()>
            {(0..10).map(pin).collect_view()}
        </div>
    }
    .into_any()
}

fn controls(alley: Alley, rival: AnyView) -> AnyView {
    let Parts {
        game,
        shown,
        quick,
        bumpers,
        animated,
        ..
    } = alley.parts();
    let is_over = move || shown.read().up().is_none();
    // Only `aria-disabled` while a ball rolls, so that the button keeps the focus.
    let throw = view! {
        <button
            type="button"
            class="primary"
            data-testid="throw-button"
            aria-disabled=move || spelled(!alley.is_ready())
            disabled=is_over
            on:click=move |_| alley.throw()
            on:keydown=move |key| if !quick.get() { lane::steer(alley, &key) }
        >
            {t::THROW}
        </button>
    };
    let skip = move || {
        alley.skip();
        focus_soon("[data-testid=throw-button]");
    };
    let skip = move || {
        view! { <Button id="skip-button" label=t::SKIP disabled=move || !game.animating().get() on_press=skip /> }.into_any()
    };
    let rematch = move || {
        focus_soon("[data-testid=rematch-button]");
        let again = move || {
            if let Some(lineup) = game.with_session(|session| session.deal().clone()) {
                new_match::begin(game, lineup);
            }
        };
        view! { <Button id="rematch-button" label=t::REMATCH on_press=again /> }.into_any()
    };
    let option = |id, label: Text, checked: RwSignal<bool>| {
        view! { <Checkbox id label checked on_change=move |on| checked.set(on) /> }.into_any()
    };
    let lane_options = move || {
        vec![
            option("bowling-bumpers", t::BUMPERS, bumpers),
            option("bowling-animations", t::ANIMATE, animated),
        ]
        .into_any()
    };
    let aiming = move || vec![lane::dials(alley), note(|| t::LANE_TIP.get().into())].into_any();
    group(
        "bowling-controls",
        vec![
            group(
                "bowling-actions",
                vec![
                    throw.into_any(),
                    when(move || !quick.get() && !is_over(), skip),
                    when(is_over, rematch),
                ],
            ),
            when(move || !quick.get(), aiming),
            group(
                "bowling-options",
                vec![
                    option("quick-throw", t::QUICK, quick),
                    when(move || !quick.get(), lane_options),
                ],
            ),
            rival,
        ],
    )
}
