//! The table at each stage of a round.

use leptos::{either::EitherOf4, ev::KeyboardEvent, prelude::*};

use super::{
    places::{ComparedCard, FaceDown, Hand, Owner},
    screen::{Screen, Stage},
    words,
};
use crate::{
    platform::dom,
    ui::{language, widgets::Keyed},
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
            dom::find(".match-play button:enabled, .match-step:enabled")
                .iter()
                .for_each(dom::focus_in_place);
        }
    });
    screen.game.with(|game| match stage {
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
    })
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
                    card=words::card(setup.card(card))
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
        let card = words::card(setup.card(seen.card?));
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
