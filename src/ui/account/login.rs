//! The screen that signs in and signs up.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{Account, use_account};
use crate::{
    engine::profile::{self, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, Profile, Secret},
    i18n::account as t,
    platform::{address, chance, task::Task},
    ui::{
        bowling,
        extras::{self, wasm_split},
        reactive::{effect, fresh},
        route::Route,
        widgets::{Button, ErrorLine, Refusal, TextField, focus},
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
    let (error, hashing) = (RwSignal::new(None), Task::new());
    let enter = move |is_new: bool| {
        let attempt = move |secret: Result<Option<Secret>, _>| {
            let entered =
                secret.and_then(|secret| enter(account, is_new, &name.get(), secret.as_ref()));
            error.set(entered.err().map(word));
        };
        match password.get() {
            typed if typed.is_empty() => attempt(Ok(None)),
            typed => extras::run(hashing, error, async move {
                attempt(secret(typed).await.map(Some))
            }),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        enter(false);
    };
    let shortcut = move |profile: &Profile| {
        let (label, locked) = (profile.name.clone(), profile.has_password());
        let chosen = label.clone();
        let pick = move || {
            name.set(chosen.clone());
            password.set(String::new());
            error.set(None);
            if locked {
                focus(".login [type=password]")
            } else {
                enter(false)
            }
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
                <Button id="signup-button" label=t::SIGN_UP on_press=move || enter(true) />
            </div>
            {shortcuts}
            {bowling::scorekeeper_link()}
            <p class="login-notice" data-testid="login-notice">{t::NOTICE}</p>
        </form>
    }
    .into_any()
}

#[wasm_split(extras)]
fn secret(password: String) -> Result<Secret, profile::Refusal> {
    Secret::new(password)
}

/// Signs in, to a profile that is made first where it is new.
fn enter(
    account: Account,
    is_new: bool,
    name: &str,
    secret: Option<&Secret>,
) -> Result<(), profile::Refusal> {
    let roster = account.roster();
    let id = if is_new {
        let salt = [chance::entropy(), chance::entropy()].map(u64::to_le_bytes);
        let profile = roster.sign_up(chance::new_id(), name, secret, salt.as_flattened())?;
        account.add(&profile);
        profile.id
    } else {
        roster.sign_in(name, secret)?
    };
    account.switch_to(Some(id));
    Ok(())
}

fn word(refusal: profile::Refusal) -> Refusal {
    use profile::Refusal::*;
    match refusal {
        NameMissing => t::NAME_MISSING.into(),
        NameTooLong => t::NAME_TOO_LONG.message(&[&MAX_NAME_CHARS]).into(),
        NameTaken => t::NAME_TAKEN.into(),
        PasswordTooLong => t::PASSWORD_TOO_LONG.message(&[&MAX_PASSWORD_CHARS]).into(),
        UnknownName => t::UNKNOWN_NAME.into(),
        WrongPassword => t::WRONG_PASSWORD.into(),
        HasNoPassword => t::HAS_NO_PASSWORD.into(),
    }
}
