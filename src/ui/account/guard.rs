//! What other screens show of the account: the guard, and the bar that names the profile.

use leptos::prelude::*;

use super::{DEFAULT_NEXT, LOGIN, use_account};
use crate::{
    i18n::account as t,
    ui::{
        route::{Link, Route},
        widgets::{Button, Keyed, Show},
    },
};

/// Shows the profile bar and its children to a signed-in player, anew for each profile, and sends
/// anyone else to sign in and come back.
#[component]
pub fn SignedIn(
    /// The children show the profile bar, where they have room for it.
    #[prop(optional)]
    places_own_bar: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let account = use_account();
    let profile = Memo::new(move |_| account.player());
    // After a sign-out, the next person has no use for the last one's page.
    let login = if profile.get_untracked().is_some() {
        LOGIN
    } else {
        login_and_back()
    };
    Effect::new(move || {
        if profile.get().is_none() {
            login.redirect();
        }
    });
    view! { <Keyed key=move || profile.get() children=move |profile| profile.map(|_| ((!places_own_bar).then(ProfileBar), children())) /> }
}

fn login_and_back() -> Route {
    match Route::here_in_full() {
        here if here == DEFAULT_NEXT => LOGIN,
        here => LOGIN.with("next", here.as_str()),
    }
}

/// Names the signed-in profile and signs it out, or offers the guest a way in.
#[component]
pub fn ProfileBar() -> impl IntoView {
    let account = use_account();
    let name = Memo::new(move |_| account.current().map(|profile| profile.name));
    let guest = || {
        view! {
            <span>{t::PLAYING_AS_GUEST}</span>
            <Link to=login_and_back() id="login-link" class="button">{t::SIGN_IN}</Link>
        }
    };
    view! {
        <div class="profile-bar">
            <Show when=move || name.read().is_some() fallback=guest>
                <span>{t::PLAYING_AS} " " <b data-testid="current-profile">{name}</b></span>
                <Button id="logout-button" label=t::SIGN_OUT on_press=move || account.switch_to(None) />
            </Show>
        </div>
    }
}
