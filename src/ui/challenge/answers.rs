//! The box that takes many answers at once.

use leptos::prelude::*;

use crate::{
    engine::{Occasion, challenge::table::MAX_RUNS},
    games::challenges::{self, Pasted},
    i18n::challenge as t,
    platform::{clock, storage},
    ui::{
        format,
        language::Label,
        widgets::{Button, Keyed, revealed},
    },
};

const MAX_CHARACTERS: usize = 1_000_000;

#[component]
pub fn AnswerBox(game: String, occasion: Occasion, on_added: Trigger) -> impl IntoView {
    let (text, report) = (
        RwSignal::new(String::new()),
        RwSignal::new((0, Label::default())),
    );
    let add = move || {
        let said = if text.read().len() > MAX_CHARACTERS {
            t::TOO_MUCH_TEXT.message(&[&format::number(MAX_CHARACTERS as f64, 0)])
        } else {
            let pasted = challenges::paste(
                &storage::store(),
                &game,
                occasion,
                &text.read(),
                clock::now(),
            );
            on_added.notify();
            (move || told(pasted)).into()
        };
        report.update(|report| *report = (report.0 + 1, said));
    };
    let line = move |presses: u32| {
        (presses > 0).then(|| view! { <p node_ref=revealed() data-testid="challenge-answers-result">{report.get().1}</p> })
    };
    view! {
        <label class="field">
            <span>{t::ANSWERS}</span>
            <textarea data-testid="challenge-answers" rows="2" on:input=move |event| text.set(event_target_value(&event))></textarea>
        </label>
        <Button id="challenge-answers-button" label=t::ANSWERS_MENU once=true disabled=move || text.read().is_empty() on_press=add />
        <div role="status"><Keyed key=move || report.read().0 children=line /></div>
    }
}

fn told(pasted: Pasted) -> String {
    let counted = [
        (t::ADDED, pasted.added),
        (t::KNOWN, pasted.known),
        (t::OF_OTHERS, pasted.of_other_challenges),
        (t::UNREADABLE, pasted.unreadable),
    ];
    let mut sentences: Vec<String> = counted
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(text, count)| text.with(&[count]))
        .collect();
    sentences.extend((pasted.without_room > 0).then(|| t::FULL.with(&[&MAX_RUNS])));
    if sentences.is_empty() {
        t::NO_LINKS.get().into()
    } else {
        sentences.join(" ")
    }
}
