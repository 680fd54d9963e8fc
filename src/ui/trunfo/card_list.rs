//! The list of saved cards. A card is drawn once and kept while a filter hides it, and cards join
//! and leave the page in batches, so that a key never waits for a thousand of them.

use std::{cell::RefCell, rc::Rc};

use leptos::{ev::MouseEvent, prelude::*, tachys::view::any_view::AnyViewState};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{card::card_face, state::Editor, words};
use crate::{
    engine::Id,
    games::trunfo::{
        deck::{Card, Header, MAX_CARDS},
        store::SavedDeck,
    },
    i18n::{Text, trunfo as t},
    platform::{
        chance, dom,
        task::{self, Task},
    },
    ui::{
        reactive::effect,
        widgets::{announce, focus},
    },
};

const BATCH: usize = 36;
const BATCH_PAUSE_MS: u32 = 20;
/// Taking more cards than this off the page at once would hold up a key.
const REMOVAL_BATCH: usize = 200;

struct Drawn {
    id: Id,
    card: Card,
    element: Element,
    /// Keeps the card's listeners alive.
    _view: AnyViewState,
}

#[derive(Default)]
struct Drawings {
    /// The header and the language that the cards were drawn with.
    look: (Header, crate::i18n::Lang),
    cards: Vec<Drawn>,
}

impl Drawings {
    /// Returns what must leave the list, and forgets what no longer matches the deck.
    fn prune(&mut self, saved: &SavedDeck, visible: &[Id], list: &Element) -> Vec<Element> {
        let look = (saved.deck.header.clone(), crate::ui::language::current());
        let mut leaving = Vec::new();
        self.cards.retain(|drawn| {
            let is_current = look == self.look && saved.card(drawn.id) == Some(&drawn.card);
            if (!is_current || !visible.contains(&drawn.id)) && list.contains(Some(&drawn.element))
            {
                leaving.push(drawn.element.clone());
            }
            is_current
        });
        self.look = look;
        leaving
    }

    fn element(&mut self, saved: &SavedDeck, id: Id) -> Option<Element> {
        if let Some(drawn) = self.cards.iter().find(|drawn| drawn.id == id) {
            return Some(drawn.element.clone());
        }
        let card = saved.card(id)?.clone();
        let view = untrack(|| item(&saved.deck.header, id, &card)).build();
        let element = view.elements().pop()?;
        self.cards.push(Drawn {
            id,
            card,
            element: element.clone(),
            _view: view,
        });
        Some(element)
    }
}

pub fn card_list(editor: Editor, visible: Memo<Vec<Id>>) -> AnyView {
    let (drawings, placing) = (Rc::new(RefCell::new(Drawings::default())), Task::new());
    effect(move || {
        let (saved, visible, drawings) = (
            editor.library.current.get(),
            visible.get(),
            drawings.clone(),
        );
        let Ok(Some(list)) = document().query_selector(".deck .cards") else {
            return;
        };
        let leaving = drawings.borrow_mut().prune(&saved, &visible, &list);
        let list = without(list, &leaving);
        placing.run(async move {
            // Cards that are in place cost nothing, so a save or a deletion keeps the page's length.
            let (mut next, mut moved) = (list.first_child(), 0);
            for id in visible {
                let Some(element) = drawings.borrow_mut().element(&saved, id) else {
                    continue;
                };
                if element.is_same_node(next.as_ref()) {
                    next = element.next_sibling();
                    continue;
                }
                let _ = list.insert_before(&element, next.as_ref());
                moved += 1;
                if moved % BATCH == 0 {
                    task::sleep(BATCH_PAUSE_MS).await;
                }
            }
        });
    });
    view! { <div on:click=move |click| act(editor, &click).unwrap_or_default()><ul class="cards"></ul></div> }
        .into_any()
}

/// Where many cards leave, an empty list takes this one's place, which is hidden and then drained.
fn without(list: Element, leaving: &[Element]) -> Element {
    let successor = (leaving.len() > REMOVAL_BATCH).then(|| list.clone_node().ok());
    let Some(successor) = successor.flatten() else {
        leaving.iter().for_each(Element::remove);
        return list;
    };
    let _ = list.before_with_node_1(&successor);
    list.set_class_name("");
    dom::toggle(&list, "hidden", true);
    task::detach(async move {
        while list.child_element_count() > 0 {
            task::sleep(BATCH_PAUSE_MS).await;
            for card in (0..REMOVAL_BATCH).map_while(|_| list.last_element_child()) {
                card.remove();
            }
        }
        list.remove();
    });
    successor.unchecked_into()
}

/// Plain buttons, whose clicks the list takes: a thousand cards can't afford a listener each.
fn item(header: &Header, id: Id, card: &Card) -> AnyView {
    let button = |action: &'static str, label: Text| {
        let name = card.name.clone();
        view! { <button type="button" data-testid=action aria-description=name>{label.get()}</button> }.into_any()
    };
    let buttons = vec![
        button("edit-button", t::EDIT),
        button("copy-button", t::DUPLICATE),
        button("delete-button", t::DELETE),
    ];
    view! {
        <li data-testid="deck-card" data-id=id.to_string()>
            {card_face(header, card, None)}
            <div class="card-actions">{buttons}</div>
        </li>
    }
    .into_any()
}

fn act(editor: Editor, click: &MouseEvent) -> Option<()> {
    let library = editor.library;
    let button = event_target::<Element>(click).closest("button").ok()??;
    let item = button.closest("li").ok()??;
    let id: Id = item.get_attribute("data-id")?.parse().ok()?;
    let saved = library.current.get();
    match button.get_attribute("data-testid")?.as_str() {
        "edit-button" => editor.edit(Some(id)),
        "delete-button" => {
            let neighbour = item
                .next_element_sibling()
                .or(item.previous_element_sibling());
            let neighbour = neighbour.and_then(|item| item.get_attribute("data-id"));
            focus(&neighbour.map_or(".deck h2".into(), |id| {
                format!("[data-id='{id}'] button:last-child")
            }));
            library.remove_card(id);
            announce(t::CARD_DELETED.get());
        }
        _ if saved.card_ids.len() >= MAX_CARDS => {
            library.error.set(Some(
                t::NO_ROOM.message(&[&words::count_text(MAX_CARDS)]).into(),
            ));
        }
        _ => {
            let copy = Card {
                trunfo: false,
                code: saved.deck.next_code(),
                ..saved.card(id)?.clone()
            };
            library.put(saved.id, None, vec![chance::new_id()], vec![copy]);
            announce(t::CARD_SAVED.get());
        }
    }
    Some(())
}
