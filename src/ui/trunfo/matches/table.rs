//! The cards on the table, and the buttons that move a match on.

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    screen::{Screen, Stage},
    words,
};
use crate::{
    engine::Rules,
    games::trunfo::{
        deck::{Card, Header},
        matches::{CardRef, Match, Round, Setup, View},
    },
    i18n::{Text, trunfo_match as t},
    platform::dom,
    ui::{
        reactive::{effect, fresh},
        trunfo::{
            card::{card_back, card_face, shrink},
            words::{attribute_name, value_text},
        },
        widgets::{Button, focus},
    },
};

const ATTRIBUTE_IDS: [&str; 6] = [
    "match-attr-1",
    "match-attr-2",
    "match-attr-3",
    "match-attr-4",
    "match-attr-5",
    "match-attr-6",
];

pub fn view(screen: Screen) -> AnyView {
    let on_key = move |key: KeyboardEvent| {
        let count = screen.game.with(|game| game.setup().attribute_count());
        if let (Ok(digit @ 1..), Some(count)) = (key.key().parse::<usize>(), count)
            && digit <= count
            && !(key.ctrl_key() || key.alt_key() || key.meta_key())
        {
            screen.choose(digit - 1);
        }
    };
    let content = fresh(move || {
        let stage = screen.stage();
        effect(move || after_drawing(screen));
        stage
            .and_then(|stage| screen.game.with(|game| draw(screen, game, stage)))
            .into_any()
    });
    view! { <div class="match-play" on:keydown=on_key>{content}</div> }.into_any()
}

fn draw(screen: Screen, game: &Match, stage: Stage) -> AnyView {
    let setup = game.setup();
    let button = |id, label: Text, press: fn(Screen)| {
        view! { <Button id label class="primary" on_press=move || press(screen) /> }.into_any()
    };
    let (class, places, action) = match (stage, game.last_round()) {
        (Stage::Compare, Some(round)) => {
            let action = match (game.status().is_over(), game.people_are_out()) {
                (true, _) => button("match-start-button", t::AGAIN, play_again),
                (_, true) => button("match-next-button", t::SEE_END, Screen::next),
                _ => button("match-next-button", t::NEXT, Screen::next),
            };
            let cards = round
                .shown
                .iter()
                .map(|&(seat, card)| compared(setup, round, seat, card));
            ("match-table", cards.collect(), Some(action))
        }
        (Stage::Pass(seat), _) => {
            let action = button("match-reveal-button", t::REVEAL, Screen::reveal);
            ("match-table", vec![face_down(setup, seat)], Some(action))
        }
        (Stage::Choose(seat), _) => (
            "match-table hand",
            hand(screen, &game.view(seat), true),
            None,
        ),
        // A person who plays alone may look at their card meanwhile.
        (Stage::Think(_), _) if setup.people().count() == 1 => {
            ("match-table hand", hand(screen, &game.view(0), false), None)
        }
        (Stage::Think(seat), _) => ("match-table", vec![face_down(setup, seat)], None),
        _ => ("match-table", Vec::new(), None),
    };
    let count = places.len().to_string();
    view! {
        <div class=class data-count=count>{places}</div>
        <div class="match-action">{action}</div>
    }
    .into_any()
}

fn play_again(screen: Screen) {
    if let Some(setup) = screen.game.with(|game| game.setup().clone()) {
        screen.start(setup);
    }
}

fn place(class: &'static str, caption: String, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class><p class="match-owner">{caption}</p>{content}</div> }.into_any()
}

fn face_down(setup: &Setup, seat: usize) -> AnyView {
    let back = card_back(setup.header_of(seat));
    place(
        "match-place down",
        words::name(&setup.players, seat),
        vec![back],
    )
}

/// One seat's card, its attributes as buttons, and the back of the next rival's card.
fn hand(screen: Screen, view: &View, may_choose: bool) -> Vec<AnyView> {
    let setup = view.setup;
    let (header, count) = (setup.header_of(view.seat), setup.attribute_count());
    let Some(card) = view.card.map(|card| setup.card(card)) else {
        return Vec::new();
    };
    // The card's own rows are too small for a finger, but they are what a mouse goes for.
    let row = |index: usize, content: AnyView| {
        match may_choose && index < count {
        true => view! { <div class="match-row open" on:click=move |_| screen.choose(index)>{content}</div> }.into_any(),
        false => view! { <div class="match-row">{content}</div> }.into_any(),
    }
    };
    let button = |index: usize| {
        let hint = if header.attributes[index].low_wins {
            t::LOW_WINS.get()
        } else {
            ""
        };
        view! {
            <button type="button" data-testid=ATTRIBUTE_IDS[index] disabled=!may_choose on:click=move |_| screen.choose(index)>
                <span>{attribute_name(header, index)}<span class="match-low">{hint}</span></span>
                {shown_value(header, card, index)}
            </button>
        }
        .into_any()
    };
    let buttons: Vec<_> = (0..count).map(button).collect();
    let mut places = vec![
        place(
            "match-place",
            words::name(&setup.players, view.seat),
            vec![card_face(header, card, Some(&row))],
        ),
        view! { <div class="match-choices">{buttons}</div> }.into_any(),
    ];
    if let [(rival, _)] = view.rivals[..] {
        places.push(face_down(setup, rival));
    }
    places
}

fn shown_value(header: &Header, card: &Card, attribute: usize) -> AnyView {
    let text = format!(
        "{} {}",
        value_text(card.values[attribute]),
        header.attributes[attribute].unit
    );
    let size = shrink(&text, 7);
    view! { <b style=size>{text}</b> }.into_any()
}

fn compared(setup: &Setup, round: &Round, seat: usize, card: CardRef) -> AnyView {
    let (header, card) = (setup.header_of(seat), setup.card(card));
    let row = |index: usize, content: AnyView| {
        let class = if index == round.attribute {
            "match-row chosen"
        } else {
            "match-row"
        };
        view! { <div class=class>{content}</div> }.into_any()
    };
    let (class, verdict) = match round.best.contains(&seat) {
        true if round.winner().is_some() => ("match-place best", t::WINNER.get()),
        true => ("match-place best", t::TIED.get()),
        false => ("match-place", ""),
    };
    let content = view! {
        <div class="match-turn" data-testid="match-card">
            {card_face(header, card, Some(&row))}
            <div class="match-ghost">{card_back(header)}</div>
        </div>
        <p class="match-value">
            <span>{attribute_name(header, round.attribute)}</span>
            {shown_value(header, card, round.attribute)}
            <span class="match-verdict">{verdict}</span>
        </p>
    };
    place(
        class,
        words::name(&setup.players, seat),
        vec![content.into_any()],
    )
}

/// Aims the flying cards at the pile that takes them, and puts focus on the next thing to press.
fn after_drawing(screen: Screen) {
    let winner = untrack(|| screen.game.with(|game| game.last_round()?.winner()));
    let piles = all(".match-pile");
    if let Some(target) = winner
        .flatten()
        .map_or(piles.last(), |seat| piles.get(seat))
    {
        let to = target.get_bounding_client_rect();
        for card in all(".match-turn") {
            let from = card.get_bounding_client_rect();
            let x = to.x() - from.x() + (to.width() - from.width()) / 2.0;
            let y = to.y() - from.y() + (to.height() - from.height()) / 2.0;
            dom::set_style(&card, "--flight", &format!("{}px {}px", x as i32, y as i32));
        }
    }
    if screen.has_acted.get_untracked() && all(".window :focus, dialog :focus").is_empty() {
        focus(".match-play button:enabled");
    }
}

fn all(selector: &str) -> Vec<HtmlElement> {
    let Ok(list) = document().query_selector_all(selector) else {
        return Vec::new();
    };
    let nodes = (0..list.length()).filter_map(|index| list.get(index));
    nodes.map(JsCast::unchecked_into).collect()
}
