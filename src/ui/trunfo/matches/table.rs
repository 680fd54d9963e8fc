//! The table at each stage of a round, and the button that moves a match on.

use leptos::{either::EitherOf4, ev::KeyboardEvent, prelude::*};

use super::{
    places::{ComparedCard, FaceDown, Hand, Owner},
    screen::{Screen, Stage},
};
use crate::{
    engine::Rules,
    games::trunfo::matches::Match,
    i18n::{Text, trunfo_match as t},
    platform::dom,
    ui::{
        language,
        widgets::{Button, Keyed, focus},
    },
};

#[component]
pub fn MatchTable(screen: Screen) -> impl IntoView {
    let game = screen.game;
    let on_key = move |key: KeyboardEvent| {
        let count = game.with(|game| game.setup().attribute_count());
        if let (Ok(digit @ 1..), Some(count)) = (key.key().parse::<usize>(), count)
            && digit <= count
            && !(key.ctrl_key() || key.alt_key() || key.meta_key())
        {
            screen.choose(digit - 1);
        }
    };
    // Each moment gets new elements, so that their animations start again.
    let moment = move || {
        let last_choice = game.with(|game| game.last_round().map(|round| round.attribute));
        (
            screen.stage(),
            screen.position(),
            last_choice,
            language::current(),
        )
    };
    view! {
        <div class="match-play" on:keydown=on_key>
            <Keyed key=moment let((stage, _, _, _))>
                {stage.map(|stage| view! { <Moment screen stage /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Moment(screen: Screen, stage: Stage) -> impl IntoView {
    Effect::new(move || {
        let is_focus_lost = dom::find(".window :focus, dialog :focus").is_none();
        if screen.has_acted.get_untracked() && is_focus_lost {
            focus(".match-play button:enabled");
        }
    });
    let places = screen.game.with(|game| match stage {
        Stage::Compare => EitherOf4::A(view! { <Comparison screen /> }),
        Stage::Choose(seat) => EitherOf4::B(view! { <OwnCard screen seat may_choose=true /> }),
        // A person who plays alone may look at their card meanwhile.
        Stage::Think(_) if game.setup().people().count() == 1 => {
            EitherOf4::B(view! { <OwnCard screen seat=0 may_choose=false /> })
        }
        Stage::Pass(seat) | Stage::Think(seat) => EitherOf4::C(view! {
            <div class="match-table" data-count="1"><FaceDown owner=Owner::of(game.setup(), seat) /></div>
        }),
        Stage::Finish => EitherOf4::D(view! { <div class="match-table" data-count="0"></div> }),
    });
    let button = screen
        .game
        .with(|game| next_step(game, stage))
        .flatten()
        .map(|Step { id, label, take }| {
            view! { <Button id label class="primary" on_press=move || take(screen) /> }
        });
    view! {
        {places}
        <div class="match-action">{button}</div>
    }
}

/// What the button under the cards does.
struct Step {
    id: &'static str,
    label: Text,
    take: fn(Screen),
}

fn next_step(game: &Match, stage: Stage) -> Option<Step> {
    let step = |id, label, take: fn(Screen)| Some(Step { id, label, take });
    match stage {
        Stage::Compare if game.status().is_over() => {
            step("match-start-button", t::AGAIN, Screen::play_again)
        }
        Stage::Compare if game.people_are_out() => {
            step("match-next-button", t::SEE_END, Screen::next)
        }
        Stage::Compare => step("match-next-button", t::NEXT, Screen::next),
        Stage::Pass(_) => step("match-reveal-button", t::REVEAL, Screen::reveal),
        Stage::Choose(_) | Stage::Think(_) | Stage::Finish => None,
    }
}

/// The last round's cards, face up.
#[component]
fn Comparison(screen: Screen) -> impl IntoView {
    screen.game.with(|game| {
        let (setup, round) = (game.setup(), game.last_round()?);
        let cards = round.shown.iter().map(|&(seat, card)| {
            view! {
                <ComparedCard
                    owner=Owner::of(setup, seat)
                    card=setup.card(card).clone()
                    attribute=round.attribute
                    is_best=round.best.contains(&seat)
                    winner=round.winner()
                />
            }
        });
        let cards = cards.collect_view();
        Some(view! { <div class="match-table" data-count=round.shown.len()>{cards}</div> })
    })
}

/// One seat's card and, where only one rival is left, the back of the rival's.
#[component]
fn OwnCard(screen: Screen, seat: usize, may_choose: bool) -> impl IntoView {
    let on_choose = Callback::new(move |attribute| screen.choose(attribute));
    screen.game.with(|game| {
        let (setup, seen) = (game.setup(), game.view(seat));
        let card = setup.card(seen.card?).clone();
        let rival = match seen.rivals[..] {
            [(rival, _)] => Some(Owner::of(setup, rival)),
            _ => None,
        };
        let count = 2 + usize::from(rival.is_some());
        Some(view! {
            <div class="match-table hand" data-count=count>
                <Hand owner=Owner::of(setup, seat) card attribute_count=setup.attribute_count() may_choose on_choose />
                {rival.map(|owner| view! { <FaceDown owner /> })}
            </div>
        })
    })
}
