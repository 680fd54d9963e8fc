//! Taking over the games that have no owner.

use leptos::prelude::*;

use super::book::Book;
use crate::{
    engine::Id,
    games::bowling::{logbook::editing::Edit, scorekeeper::Bowler},
    i18n::bowling_logbook as t,
    ui::{account::use_account, widgets::Button},
};

#[component]
pub fn Claim(book: Book, unowned: Memo<Vec<Id>>) -> impl IntoView {
    let account = use_account();
    let claim = move || {
        let mut sheets = unowned.get();
        sheets.dedup();
        if let Some(me) = account.current() {
            let owner = Bowler {
                name: me.name,
                profile: Some(me.id),
                ..Bowler::default()
            };
            book.edit(sheets, Edit::Claim(owner), t::CLAIMED);
        }
    };
    view! {
        <div class="bowling-offer">
            <p>{move || t::UNOWNED.with(&[&unowned.read().len()])}</p>
            <Button id="logbook-claim-button" label=t::CLAIM once=true on_press=claim />
        </div>
    }
}
