//! Where chance and ids come from. `?seed=N` fixes all chance until the page is loaded again.

use std::cell::{Cell, RefCell};

use super::{address, clock};
use crate::engine::{Id, Rng, id::RANDOM_BITS};

thread_local! {
    static SEED: Cell<Option<u64>> = const { Cell::new(None) };
    static STREAM: RefCell<Rng> = RefCell::new(Rng::new(entropy()));
    static LAST_ID: Cell<Id> = const { Cell::new(0) };
}

/// Starts the seeded stream again, so that a screen draws the same however it was reached.
pub fn begin_screen() {
    if let Some(seed) = seed_in_address().or(SEED.get()) {
        SEED.set(Some(seed));
        STREAM.set(Rng::new(seed));
    }
}

pub fn seed_in_address() -> Option<u64> {
    address::param("seed")?.parse().ok()
}

pub fn is_seeded() -> bool {
    SEED.get().is_some()
}

/// A new stream for one deal, throw or shuffle.
pub fn rng() -> Rng {
    STREAM.with_borrow_mut(Rng::fork)
}

/// Bits from the system that no seed fixes: for ids and salts.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| panic!("this browser has no crypto.getRandomValues"))
}

/// Unique across browsers in practice, and larger than every id that this page made before.
pub fn new_id() -> Id {
    let id = (clock::now() << RANDOM_BITS) | (entropy() >> (64 - RANDOM_BITS));
    LAST_ID.set(id.max(LAST_ID.get() + 1));
    LAST_ID.get()
}
