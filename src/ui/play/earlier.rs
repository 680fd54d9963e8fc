//! The list of displaced games, from which any can be brought back.

use leptos::prelude::*;

use super::Controls;
use crate::{
    engine::{Id, save},
    i18n::play as t,
    platform::{chance, storage},
    ui::{
        extras::{later, wasm_split},
        format,
        shell::{self, Command},
        widgets::Button,
    },
};

pub(super) fn offer(game: Controls) {
    let show = move || shell::show_dialog(t::EARLIER, move || later(list(game)));
    shell::offer(Command {
        is_last: true,
        ..Command::new(t::EARLIER.into(), show.into())
    });
}

#[wasm_split(extras)]
fn list(game: Controls) -> AnyView {
    let mut saves = storage::with_vault(|vault| save::list(vault, game.parts().name));
    let front = game.driver().facts().id;
    saves.retain(|(id, _)| front != Some(*id));
    if saves.is_empty() {
        return view! { <p>{t::EARLIER_NONE}</p> }.into_any();
    }
    let row = move |(id, head): (Id, save::Head)| {
        let text = if head.over {
            t::EARLIER_OVER
        } else {
            t::EARLIER_OPEN
        };
        let label = text.with(&[&format::date_time(chance::made_at(id)), &head.cursor]);
        let bring_back = move || {
            game.bring_back(id);
            shell::close_dialog();
        };
        view! { <Button id="earlier-game" label on_press=bring_back /> }.into_any()
    };
    view! { <div class="stack">{saves.into_iter().map(row).collect_view()}</div> }.into_any()
}
