//! The screen that signs in and signs up.

use leptos::{ev::SubmitEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::use_account;
use crate::{
    engine::{
        Id,
        profile::{self, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, Profile},
    },
    i18n::account as t,
    platform::{address, chance},
    ui::{
        reactive::{effect, fresh},
        route::Route,
        widgets::{Button, ErrorLine, Refusal, TextField},
    },
};

pub const DEFAULT_NEXT: Route = Route::at("/bowling");

pub fn screen() -> AnyView {
    let account = use_account();
    let next = address::param("next").and_then(|next| Route::parse(&next));
    let next = next.unwrap_or(DEFAULT_NEXT);
    effect(move || {
        if account.current().is_some() {
            next.redirect();
        }
    });

    let (name, password) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let error = RwSignal::new(None);
    let enter = move |attempt: Result<Id, profile::Refusal>| match attempt {
        Ok(id) => account.switch_to(Some(id)),
        Err(refusal) => error.set(Some(word(refusal))),
    };
    let sign_in = move || enter(account.roster().sign_in(&name.get(), &password.get()));
    let sign_up = move || {
        let salt = [chance::entropy(), chance::entropy()].map(u64::to_le_bytes);
        let (id, roster) = (chance::new_id(), account.roster());
        let made = roster.sign_up(id, &name.get(), &password.get(), salt.as_flattened());
        enter(made.inspect(|profile| account.add(profile)).map(|_| id));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        sign_in();
    };
    let shortcut = move |profile: &Profile| {
        let (label, locked) = (profile.name.clone(), profile.has_password());
        let chosen = label.clone();
        let pick = move || {
            name.set(chosen.clone());
            password.set(String::new());
            error.set(None);
            if locked { focus_password() } else { sign_in() }
        };
        let class = if locked { "locked" } else { "" };
        view! { <Button id="login-profile" label class on_press=pick /> }.into_any()
    };
    let shortcuts = fresh(move || {
        let buttons: Vec<_> = account.roster().profiles().map(shortcut).collect();
        if buttons.is_empty() {
            return ().into_any();
        }
        view! { <h2>{t::ON_THIS_BROWSER}</h2><div class="row">{buttons}</div> }.into_any()
    });
    view! {
        <form class="login stack" on:submit=submit>
            <p class="login-welcome">{t::WELCOME}</p>
            <TextField id="login-name" label=t::NAME autocomplete="username" value=name on_input=move |text| name.set(text) />
            <TextField id="login-password" label=t::PASSWORD kind="password" autocomplete="current-password" value=password on_input=move |text| password.set(text) />
            <ErrorLine id="login-error" error />
            <div class="row">
                <button type="submit" class="primary" data-testid="login-button">{t::SIGN_IN}</button>
                <Button id="signup-button" label=t::SIGN_UP on_press=sign_up />
            </div>
            {shortcuts}
            <p class="login-notice" data-testid="login-notice">{t::NOTICE}</p>
        </form>
    }
    .into_any()
}

fn focus_password() {
    if let Ok(Some(field)) = document().query_selector(".login [type=password]") {
        let _ = field.unchecked_into::<HtmlElement>().focus();
    }
}

fn word(refusal: profile::Refusal) -> Refusal {
    use profile::Refusal::*;
    let (text, limit) = match refusal {
        NameMissing => (t::NAME_MISSING, 0),
        NameTooLong => (t::NAME_TOO_LONG, MAX_NAME_CHARS),
        NameTaken => (t::NAME_TAKEN, 0),
        PasswordTooLong => (t::PASSWORD_TOO_LONG, MAX_PASSWORD_CHARS),
        UnknownName => (t::UNKNOWN_NAME, 0),
        WrongPassword => (t::WRONG_PASSWORD, 0),
        HasNoPassword => (t::HAS_NO_PASSWORD, 0),
    };
    text.message(&[&limit]).into()
}
