//! The ladder of rivals. It needs no profile.

use leptos::{html, prelude::*};

use super::{
    match_route,
    opponent::Portrait,
    starting::{first_player, go_to_new_match},
    ways_out::MatchesLink,
    words,
};
use crate::{
    engine::Id,
    games::bowling::{
        bots::{BOTS, Level},
        career::{self, Career, LADDER, Rung},
        contest::Match,
        matches,
    },
    i18n::bowling as t,
    platform::{dom, storage},
    ui::{
        account::{ProfileBar, use_account},
        play::Game,
        widgets::{Button, Keyed},
    },
};

#[component]
pub fn CareerScreen() -> impl IntoView {
    let (account, changed) = (use_account(), Trigger::new());
    storage::on_outside_change(career::PREFIX, move || changed.notify());
    let progress = move || {
        changed.track();
        let player = account.player();
        (player, Career::load(&storage::store(), player).beaten)
    };
    let guests_lead = move || {
        let ((player, beaten), guests) = (progress(), Career::load(&storage::store(), None).beaten);
        Some((player?, guests)).filter(|_| guests > beaten)
    };
    let offer = move |(profile, beaten): (Id, u8)| {
        let take_over = move || {
            career::take_over_guests(&storage::store(), profile);
            changed.notify();
        };
        view! {
            <div class="bowling-offer">
                <p>{t::GUESTS_CAREER.message(&[&beaten])}</p>
                <Button id="career-claim-button" label=t::THAT_WAS_ME once=true on_press=take_over />
            </div>
        }
    };
    view! {
        <Keyed key=guests_lead children=move |lead| lead.map(offer) />
        <Keyed key=progress children=|(player, beaten)| view! { <Ladder player career=Career { beaten } /> } />
        <ProfileBar />
    }
}

#[component]
fn Ladder(player: Option<Id>, career: Career) -> impl IntoView {
    let (account, game) = (use_account(), Game::<Match>::listed(words::refusal));
    let unfinished = matches::unfinished(&storage::store(), player);
    let rival = |rival: u8| {
        let mut games = unfinished.iter();
        let begun = games.find(|game| game.session.state().career_rival() == Some(rival));
        let begun = begun.map(|game| game.id());
        let play = move || match begun {
            Some(id) => match_route(id).go(),
            None => go_to_new_match(game, career::lineup(first_player(account), rival)),
        };
        view! { <Rival rival rung=career.rung(rival) is_begun=begun.is_some() on_press=play /> }
    };
    let level = |level: Level| {
        let rivals = (0..BOTS.len() as u8).filter(|&bot| Level::of_bot(bot) == level);
        let rivals = rivals.map(rival).collect_view();
        view! {
            <h4>{move || t::LEVEL_AVERAGE.with(&[&words::level(level).get(), &level.average()])}</h4>
            <div class="bowling-rivals">{rivals}</div>
        }
    };
    let levels = Level::ALL.map(level);
    let is_champion = usize::from(career.beaten) == BOTS.len();
    view! {
        <div class="bowling bowling-career">
            <div class="bowling-heading">
                <h3>{t::CAREER} " · " {t::CAREER_PROGRESS.message(&[&career.beaten, &BOTS.len()])}</h3>
                <MatchesLink />
            </div>
            <p class="bowling-note">{if is_champion { t::CHAMPION } else { t::CAREER_NOTE }}</p>
            {levels}
        </div>
    }
}

#[component]
fn Rival(
    rival: u8,
    rung: Rung,
    is_begun: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let (name, (oil, prize)) = (BOTS[usize::from(rival)].name, LADDER[usize::from(rival)]);
    let (state, word) = match rung {
        Rung::Locked => ("locked", t::RIVAL_LOCKED),
        Rung::Open => ("open", t::RIVAL_OPEN),
        Rung::Beaten => ("beaten", t::RIVAL_BEATEN),
    };
    let button = NodeRef::<html::Button>::new();
    Effect::new(move || {
        if let Some(button) = button.get().filter(|_| rung == Rung::Open) {
            request_animation_frame(move || dom::reveal(&button));
        }
    });
    view! {
        <button
            type="button"
            node_ref=button
            class="bowling-rival"
            data-testid="career-rival"
            data-name=name
            data-state=state
            disabled={rung == Rung::Locked}
            on:click=move |_| on_press.run(())
        >
            <Portrait bot=rival />
            <b>{name}</b>
            <em>{if is_begun && rung != Rung::Locked { t::RIVAL_RESUME } else { word }}</em>
            <span>{move || words::style(rival)}</span>
            <span>{move || words::oil(oil)}</span>
            {prize.map(|prize| view! { <strong>{move || t::PRIZE_OF.with(&[&words::prize(prize)])}</strong> })}
        </button>
    }
}
