//! A game counts for someone else's profile only with its password, which is asked for once.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{Account, notify};
use crate::{
    engine::{
        Id,
        profile::{self, Profile},
    },
    i18n::account as t,
    platform::{password, storage, task::Task},
    ui::widgets::{ErrorLine, TextField},
};

fn key(asker: Option<Id>, profile: Id) -> String {
    format!("local.consent.{:x}.{profile:x}", asker.unwrap_or(0))
}

impl Account {
    /// Whether whoever is signed in may put games into a profile's records. Tracked.
    pub fn may_credit(self, profile: Id) -> bool {
        let asker = profile::signed_in(&storage::store());
        let key = key(asker, profile);
        self.roster().get(profile).is_some_and(|profile| {
            !profile.has_password()
                || asker == Some(profile.id)
                || storage::load(&key).or_else(|| storage::load_for_tab(&key)) == Some(true)
        })
    }
}

/// The guest could be anyone tomorrow, so what is granted to the guest ends with the tab.
fn grant(profile: Id) {
    match profile::signed_in(&storage::store()) {
        None => storage::save_for_tab(&key(None, profile), &true),
        asker => storage::save(&key(asker, profile), &true),
    }
    notify();
}

#[component]
pub fn ConsentForm(
    profile: Profile,
    #[prop(optional, into)] on_granted: Option<Callback<()>>,
) -> impl IntoView {
    let (typed, error, checking) = (
        RwSignal::new(String::new()),
        RwSignal::new(None),
        Task::new(),
    );
    let label = t::CONSENT.message(&[&profile.name]);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (profile, secret) = (profile.clone(), password::secret(typed.get()));
        checking.run(async move {
            if !profile.accepts(secret.ok().flatten().as_ref()).await {
                return error.set(Some(t::WRONG_PASSWORD.into()));
            }
            grant(profile.id);
            on_granted.inspect(|granted| granted.run(()));
        });
    };
    view! {
        <form class="consent" on:submit=submit>
            <TextField id="consent-password" label kind="password" value=typed on_input=move |text| typed.set(text) />
            <button type="submit" data-testid="consent-button">{t::CONFIRM}</button>
            <ErrorLine id="consent-error" error />
        </form>
    }
}
