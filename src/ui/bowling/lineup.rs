//! Who is on the scorekeeper's sheet, and their handicap.

use leptos::prelude::*;

use super::{focus_soon, group, heading, keypad::number, logbook, note, scorekeeper::Desk};
use crate::{
    games::bowling::{
        keeper::{Bowler, Entry, Handicap, MAX_BOWLERS, Setup, same_name},
        sheet::Sheet,
        stats,
    },
    i18n::{Text, bowling as t},
    ui::{
        account::{Account, use_account},
        language::Label,
        reactive::{effect, fresh, when},
        widgets::{Button, Checkbox, TextField},
    },
};

/// A name brings its profile and its average along, where this browser knows them.
fn named(account: Account, name: &str, games: &[Sheet]) -> Bowler {
    let roster = account.roster();
    let profile = roster
        .profiles()
        .find(|profile| same_name(&profile.name, name))
        .map(|profile| profile.id);
    let known = stats::per_player(games)
        .into_iter()
        .find(|stats| same_name(&stats.name, name));
    Bowler {
        name: name.into(),
        profile,
        stated_average: None,
        known_average: known.and_then(|stats| stats.average()),
    }
}

pub fn first() -> Setup {
    let account = use_account();
    let name = account
        .current()
        .map_or_else(|| t::PLAYER_N.with(&[&1]), |profile| profile.name);
    let games: Vec<Sheet> = logbook::read()
        .into_iter()
        .map(|(_, sheet)| sheet)
        .collect();
    Setup {
        bowlers: vec![named(account, &name, &games)],
        ..Setup::default()
    }
}

/// The same people in a new series, with averages that take in the game just played.
pub fn again(desk: Desk) -> Setup {
    let (mut setup, games) = (desk.setup(), desk.counted_sheets());
    setup.earlier.clear();
    for bowler in &mut setup.bowlers {
        *bowler = Bowler {
            stated_average: bowler.stated_average,
            ..named(desk.account, &bowler.name, &games)
        };
    }
    setup
}

pub fn panel(desk: Desk) -> AnyView {
    let game = desk.game;
    let count = Memo::new(move |_| desk.setup().bowlers.len());
    let add = move || {
        let bowlers = desk.setup().bowlers;
        let mut names = (bowlers.len() + 1..).map(|nth| t::PLAYER_N.with(&[&nth]));
        let name = names.find(|name| bowlers.iter().all(|bowler| !same_name(&bowler.name, name)));
        game.play(Entry::Join(named(
            desk.account,
            &name.unwrap_or_default(),
            &desk.past_sheets(),
        )));
        focus_soon("[data-testid=pins-0]");
    };
    let is_full = move || count.get() >= usize::from(MAX_BOWLERS);
    let started = Signal::derive(move || desk.sheet().has_started());
    let handicap = move || desk.setup().handicap.unwrap_or(Handicap::USUAL);
    let has_handicap = move || desk.setup().handicap.is_some();
    let set = move |handicap| {
        game.play(Entry::Handicap(handicap));
    };
    let terms = move || {
        let base = Field {
            id: "handicap-base",
            label: t::BASE,
            inputmode: "numeric",
            disabled: started,
            placeholder: "".into(),
        };
        let percent = Field {
            id: "handicap-percent",
            label: t::PERCENT,
            ..base.clone()
        };
        let fields = vec![
            base.view(
                Signal::derive(move || handicap().base.to_string()),
                Box::new(move |text| {
                    set(Some(Handicap {
                        base: number(text),
                        ..handicap()
                    }))
                }),
            ),
            percent.view(
                Signal::derive(move || handicap().percent.to_string()),
                Box::new(move |text| {
                    set(Some(Handicap {
                        percent: number(text),
                        ..handicap()
                    }))
                }),
            ),
        ];
        vec![
            group("bowling-fields", fields),
            note(|| t::HANDICAP_NOTE.get().into()),
        ]
        .into_any()
    };
    let actions = view! {
        <Button id="player-add-button" label=t::ADD_PLAYER disabled=is_full on_press=add />
        <Checkbox id="handicap-on" label=t::HANDICAP checked=has_handicap disabled=started on_change=move |on: bool| set(on.then_some(Handicap::USUAL)) />
    };
    let bowlers = fresh(move || {
        group(
            "bowling-list",
            (0..count.get() as u8)
                .map(|seat| bowler_fields(desk, seat))
                .collect(),
        )
    });
    group(
        "bowling-section bowling-lineup",
        vec![
            heading(t::PLAYERS),
            group("bowling-actions", vec![actions.into_any()]),
            when(has_handicap, terms),
            bowlers,
        ],
    )
}

fn bowler_fields(desk: Desk, seat: u8) -> AnyView {
    let bowler = move || {
        desk.setup()
            .bowlers
            .get(usize::from(seat))
            .cloned()
            .unwrap_or_default()
    };
    let started = Signal::derive(move || {
        desk.sheet()
            .rows
            .get(usize::from(seat))
            .is_some_and(|row| row.has_started())
    });
    let edit = move |bowler| {
        desk.game.play(Entry::Edit { seat, bowler });
    };
    let rename = move |name: &str| {
        let (old, mut new) = (
            bowler(),
            named(desk.account, name.trim(), &desk.past_sheets()),
        );
        new.stated_average = old.stated_average;
        if started.get() {
            new.known_average = old.known_average;
        }
        edit(new);
    };
    let written = |average: Option<u16>| {
        average
            .map(|average| average.to_string())
            .unwrap_or_default()
    };
    let average = move || {
        let placeholder = (move || written(bowler().known_average)).into();
        let state = move |text: &str| {
            edit(Bowler {
                stated_average: (!text.trim().is_empty()).then(|| number(text)),
                ..bowler()
            })
        };
        let field = Field {
            id: "bowler-average",
            label: t::AVERAGE,
            inputmode: "numeric",
            disabled: started,
            placeholder,
        };
        field.view(
            Signal::derive(move || written(bowler().stated_average)),
            Box::new(state),
        )
    };
    let name = Field {
        id: "bowler-name",
        label: t::NAME,
        inputmode: "text",
        disabled: Signal::default(),
        placeholder: "".into(),
    };
    let leave = move || {
        desk.game.play(Entry::Leave { seat });
        focus_soon("[data-testid=player-add-button]");
    };
    let (label, is_alone) = (
        move || t::REMOVE_OF.with(&[&bowler().name]),
        move || desk.setup().bowlers.len() == 1,
    );
    let parts = vec![
        name.view(Signal::derive(move || bowler().name), Box::new(rename)),
        when(move || desk.setup().handicap.is_some(), average),
        view! { <Button id="player-remove-button" label icon="trash" class="icon-only" disabled=is_alone on_press=leave /> }.into_any(),
    ];
    group("bowling-fields", parts)
}

/// A text field that makes one move when it is left, and not one for each key.
#[derive(Clone)]
struct Field {
    id: &'static str,
    label: Text,
    inputmode: &'static str,
    disabled: Signal<bool>,
    placeholder: Label,
}

impl Field {
    fn view(self, value: Signal<String>, commit: Box<dyn Fn(&str)>) -> AnyView {
        let Self {
            id,
            label,
            inputmode,
            disabled,
            placeholder,
        } = self;
        let draft = RwSignal::new(String::new());
        effect(move || draft.set(value.get()));
        view! {
            <div on:change=move |_| commit(&draft.get())>
                <TextField id label value=draft on_input=move |typed| draft.set(typed) inputmode disabled placeholder />
            </div>
        }
        .into_any()
    }
}
