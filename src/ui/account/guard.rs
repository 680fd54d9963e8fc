//! What other screens show of the account: the guard, and the bar that names the profile.

use leptos::prelude::*;

use super::{LOGIN, login, use_account};
use crate::{
    i18n::account as t,
    platform::address,
    ui::{
        reactive::{effect, fresh},
        route::{Link, Route},
        widgets::Button,
    },
};

/// Shows the profile bar and its children to a signed-in player, anew for each profile, and sends
/// anyone else to sign in and come back.
#[component]
pub fn SignedIn(children: ChildrenFn) -> impl IntoView {
    let account = use_account();
    let profile = Memo::new(move |_| {
        let id = account.current().map(|profile| profile.id.to_string());
        id.unwrap_or_default()
    });
    let is_signed_in = move || !profile.get().is_empty();
    // After a sign-out, the next person has no use for the last one's page.
    let login = if untrack(is_signed_in) {
        LOGIN
    } else {
        login_and_back()
    };
    effect(move || {
        if !is_signed_in() {
            login.redirect();
        }
    });
    fresh(move || match is_signed_in() {
        true => untrack(|| vec![ProfileBar().into_any(), children()]).into_any(),
        false => ().into_any(),
    })
}

fn login_and_back() -> Route {
    let mut here = Route::here().as_str().to_owned();
    for (mark, part) in [
        ('?', address::query_without("lang")),
        ('#', address::fragment()),
    ] {
        if !part.is_empty() {
            here.push(mark);
            here += &part;
        }
    }
    if here == login::DEFAULT_NEXT.as_str() {
        LOGIN
    } else {
        LOGIN.with("next", &here)
    }
}

/// Names the signed-in profile and signs it out, or offers the guest a way in.
#[component]
pub fn ProfileBar() -> impl IntoView {
    let account = use_account();
    let content =
        fresh(move || {
            match account.current().map(|profile| profile.name) {
        Some(name) => view! {
            <span>{t::PLAYING_AS} " " <b data-testid="current-profile">{name}</b></span>
            <Button id="logout-button" label=t::SIGN_OUT on_press=move || account.switch_to(None) />
        }
        .into_any(),
        None => view! {
            <span>{t::PLAYING_AS_GUEST}</span>
            <Link to=login_and_back() id="login-link" class="button">{t::SIGN_IN}</Link>
        }
        .into_any(),
    }
        });
    view! { <div class="profile-bar">{content}</div> }
}
