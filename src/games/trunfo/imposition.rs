//! Which card goes where on the printed pages.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backs {
    None,
    /// Each back stands beside its front, to be folded over and glued.
    Fold,
    /// Each page of fronts is followed by its backs, for a printer that flips on the long edge.
    Duplex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Front(usize),
    Back,
    Blank,
}

/// Slots run row by row: three by three, or four rows of a front and a back to fold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub slots: Vec<Slot>,
    /// The other side of the page before it.
    pub reverse: bool,
}

pub fn pages(cards: usize, backs: Backs) -> Vec<Page> {
    let per_page = if backs == Backs::Fold { 4 } else { 9 };
    let mut pages = Vec::new();
    for first in (0..cards).step_by(per_page) {
        let count = per_page.min(cards - first);
        let mut slots = Vec::new();
        for card in first..first + count {
            slots.push(Slot::Front(card));
            slots.extend((backs == Backs::Fold).then_some(Slot::Back));
        }
        pages.push(Page {
            slots,
            reverse: false,
        });
        if backs == Backs::Duplex {
            // Turning the paper over swaps the outer columns.
            let behind = |slot: usize| slot / 3 * 3 + 2 - slot % 3;
            let slots = (0..per_page).map(|slot| {
                if behind(slot) < count {
                    Slot::Back
                } else {
                    Slot::Blank
                }
            });
            pages.push(Page {
                slots: slots.collect(),
                reverse: true,
            });
        }
    }
    pages
}
