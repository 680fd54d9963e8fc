//! The form for a new match: a level, and who plays.

use leptos::prelude::*;

use super::{
    HOME, focus_soon, group, heading, link, live, match_route, note,
    scoreboard::{fact, portrait},
    words,
};
use crate::{
    engine::{Id, profile::Profile},
    games::bowling::{
        bots::{BOTS, Level},
        contest::{Lineup, MAX_PLAYERS, Match, Player},
    },
    i18n::bowling as t,
    platform::chance,
    ui::{
        account::use_account,
        play::{Game, Source},
        reactive::fresh,
        widgets::{Button, ErrorLine, Options, Select},
    },
};

/// The seats after the first: a profile, or `None` for a bot that is drawn at the start.
type Rivals = RwSignal<Vec<Option<Id>>>;

/// Saves a match and goes to it. `game` is only there to do the saving, and to show a refusal.
pub fn begin(game: Game<Match>, lineup: Lineup) {
    if game.start(lineup, Source::Dealt)
        && let Some(id) = game.facts().id
    {
        match_route(id).go();
    }
}

pub fn opponent(bot: u8) -> AnyView {
    let about = fact(
        "opponent-style",
        BOTS[usize::from(bot)].name.into(),
        words::style(bot).into(),
    );
    group("bowling-opponent", vec![portrait(bot), about])
}

pub fn screen() -> AnyView {
    let (account, game) = (
        use_account(),
        Game::<Match>::kept(None, words::match_refusal),
    );
    let (level, rivals): (_, Rivals) = (RwSignal::new(Level::Medium), RwSignal::new(vec![None]));
    let create = move || {
        let (roster, rng, mut drawn) = (account.roster(), &mut chance::rng(), Vec::<u8>::new());
        let me = account.current().map(|profile| profile.id);
        let mut players = Vec::new();
        for seat in [me].iter().chain(&rivals.get()) {
            players.push(match seat.and_then(|id| roster.get(id)) {
                Some(Profile { id, name, .. }) => Player::Person {
                    profile: id.to_owned(),
                    name: name.clone(),
                },
                None => {
                    let bot = level.get().draw_bot(&drawn, rng);
                    drawn.push(bot);
                    Player::Bot(bot)
                }
            });
        }
        begin(
            game,
            Lineup {
                level: level.get(),
                players,
            },
        );
    };
    let levels: Options = Level::ALL
        .iter()
        .map(|&level| (level.key().into(), words::level(level).into()))
        .collect();
    let choose = move |key: String| level.set(Level::from_key(&key).unwrap_or(Level::Medium));
    let opponents = live(move || {
        group(
            "bowling-cards",
            (0..3)
                .map(|nth| opponent(level.get() as u8 * 3 + nth))
                .collect(),
        )
    });
    let count = Memo::new(move |_| rivals.with(Vec::len));
    let seats = fresh(move || {
        group(
            "bowling-list",
            (0..count.get()).map(|index| seat(rivals, index)).collect(),
        )
    });
    let add = move || {
        rivals.write().push(None);
        focus_soon("[data-testid=match-create-button]");
    };
    let is_full = move || count.get() + 1 >= usize::from(MAX_PLAYERS);
    let actions = vec![
        view! { <Button id="match-create-button" label=t::CREATE class="primary" on_press=create /> }.into_any(),
        view! { <Button id="player-add-button" label=t::ADD_PLAYER disabled=is_full on_press=add /> }.into_any(),
        link(HOME, "matches-link", "button", t::MATCHES),
    ];
    group(
        "bowling bowling-form",
        vec![
            heading(t::NEW_MATCH),
            view! { <Select id="match-difficulty" label=t::DIFFICULTY options=levels value=move || level.get().key().to_owned() on_change=choose /> }.into_any(),
            note(move || t::LEVEL_NOTE.with(&[&level.get().average()])),
            opponents,
            heading(t::PLAYERS),
            live(move || fact("match-owner", t::PLAYER_N.with(&[&1]), account.current().map(|me| me.name).unwrap_or_default())),
            seats,
            view! { <ErrorLine error=game.error() /> }.into_any(),
            group("bowling-actions", actions),
        ],
    )
}

fn seat(rivals: Rivals, index: usize) -> AnyView {
    let account = use_account();
    let options = move || {
        let me = account.current().map(|profile| profile.id);
        let mut options: Options = vec![("bot".into(), t::ANY_BOT.into())];
        for profile in account
            .roster()
            .profiles()
            .filter(|profile| Some(profile.id) != me)
        {
            options.push((profile.id.to_string(), profile.name.clone().into()));
        }
        options
    };
    let value = move || {
        rivals
            .read()
            .get(index)
            .copied()
            .flatten()
            .map_or("bot".into(), |id| id.to_string())
    };
    let label = move || t::PLAYER_N.with(&[&(index + 2)]);
    let remove = move || {
        rivals.write().remove(index);
        focus_soon("[data-testid=player-add-button]");
    };
    let parts = vec![
        view! { <Select id="match-player" label options value on_change=move |id: String| rivals.write()[index] = id.parse().ok() /> }.into_any(),
        view! { <Button id="player-remove-button" label=move || t::REMOVE_OF.with(&[&label()]) icon="trash" class="icon-only" on_press=remove /> }.into_any(),
    ];
    group("bowling-fields", parts)
}
