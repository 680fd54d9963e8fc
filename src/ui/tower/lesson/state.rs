//! Where the lesson stands. It is remembered, and kept in the address so that a link opens that step.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    engine::Stored,
    games::tower::{
        DISCS,
        lesson::{self, Line, MAX_DISCS, Moment},
        listing::{LISTINGS, Listing},
    },
    i18n::{Lang, tower_lesson as t},
    platform::address,
    ui::{
        language::{self, Label},
        reactive::remembered,
        widgets::Refusal,
    },
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Place {
    discs: u8,
    played: usize,
}

impl Stored for Place {}

#[derive(Clone, Copy)]
pub struct Lesson {
    /// Read it through `discs` and `index`, which keep a stored value within bounds.
    place: RwSignal<Place>,
    /// How many calls have begun since the last move.
    calls: RwSignal<usize>,
    pub discs: Memo<u8>,
    /// The moments at which the lesson stops.
    stops: Memo<Vec<Moment>>,
    /// A step is a line, and not a move.
    pub is_by_line: RwSignal<bool>,
    /// An index of `LISTINGS`, plus one; 0 until the player chooses.
    listing: RwSignal<usize>,
    pub playing: RwSignal<bool>,
    pub is_asking: RwSignal<bool>,
    pub error: RwSignal<Option<Refusal>>,
}

impl Lesson {
    pub fn open() -> Self {
        let start = Place {
            discs: *DISCS.start(),
            played: 0,
        };
        let place = remembered("tower.lesson", start);
        let discs = Memo::new(move |_| place.get().discs.clamp(1, MAX_DISCS));
        let is_by_line = remembered("tower.lesson-by-line", false);
        let stops = Memo::new(move |_| {
            let (mut stops, is_by_line) = (lesson::moments(discs.get()), is_by_line.get());
            stops.retain(|moment| is_by_line || matches!(moment.line, Line::Start | Line::Move));
            stops
        });
        let lesson = Self {
            place,
            calls: RwSignal::new(0),
            discs,
            stops,
            is_by_line,
            listing: remembered("tower.lesson-code", 0),
            playing: RwSignal::new(false),
            is_asking: RwSignal::new(address::param("ask").is_some()),
            error: RwSignal::new(None),
        };
        lesson
            .error
            .set(untrack(|| lesson.follow_address()).err().map(Refusal::from));
        lesson
    }

    /// An address with a bad parameter changes nothing.
    fn follow_address(self) -> Result<(), Label> {
        let named = |key: String| LISTINGS.iter().position(|listing| listing.key == key);
        let listing = address::param("code")
            .map(|key| named(key).ok_or(t::BAD_CODE))
            .transpose()?;
        let discs =
            number("discs", 1..=MAX_DISCS.into()).ok_or(t::BAD_DISCS.message(&[&MAX_DISCS]))?;
        let discs = discs.map_or(self.discs.get(), |discs| discs as u8);
        let total = lesson::move_count(discs);
        let played = number("step", 0..=total).ok_or(t::BAD_STEP.message(&[&discs, &total]))?;
        let after = |moment: &&Moment| moment.played == played.unwrap_or(0);
        let most = lesson::moments(discs).iter().filter(after).count() - 1;
        let calls = number("calls", 0..=most).ok_or(t::BAD_CALLS.message(&[&most]))?;
        if played.is_some() || address::param("discs").is_some() {
            self.place.set(Place {
                discs,
                played: played.unwrap_or(0),
            });
            self.calls.set(calls.unwrap_or(0));
        }
        if self.calls.get() > 0 {
            self.is_by_line.set(true);
        }
        listing
            .into_iter()
            .for_each(|index| self.listing.set(index + 1));
        Ok(())
    }

    fn write_address(self) {
        let (discs, played, calls) = (self.discs.get(), self.moment().played, self.calls.get());
        address::set_params(&[
            ("discs", Some(discs.to_string())),
            ("step", Some(played.to_string())),
            ("calls", (calls > 0).then(|| calls.to_string())),
            ("ask", self.is_asking.get().then(|| "1".into())),
            (
                "code",
                (self.listing.get() > 0).then(|| self.listing().key.into()),
            ),
        ]);
        self.error.maybe_update(|error| error.take().is_some());
    }

    /// Portuguese readers start with Portugol, and others with Python.
    pub fn listing(self) -> &'static Listing {
        let usual = usize::from(language::current() != Lang::Portuguese);
        &LISTINGS[self.listing.get().checked_sub(1).unwrap_or(usual) % LISTINGS.len()]
    }

    pub fn choose_listing(self, key: &str) {
        let index = LISTINGS.iter().position(|listing| listing.key == key);
        self.listing.set(index.map_or(0, |index| index + 1));
        self.write_address();
    }

    pub fn choose_discs(self, discs: u8) {
        self.playing.set(false);
        self.place.set(Place { discs, played: 0 });
        self.calls.set(0);
        self.write_address();
    }

    /// It plays or it asks, never both. Asked at the end, it starts over.
    pub fn ask(self, is_asking: bool) {
        self.is_asking.set(is_asking);
        let is_over = is_asking && self.next_moment().is_none();
        self.stop_at(if is_over { 0 } else { self.index() });
    }

    pub fn step_by_line(self, is_by_line: bool) {
        self.is_by_line.set(is_by_line);
        self.calls.set(0);
        self.write_address();
    }

    pub fn last(self) -> usize {
        self.stops.read().len() - 1
    }

    /// The index of the stop at that move, before any call that follows it.
    fn index_after(self, played: usize) -> usize {
        (self.stops.read()).partition_point(|moment| moment.played < played)
    }

    /// Of the present stop.
    pub fn index(self) -> usize {
        (self.index_after(self.place.get().played) + self.calls.get()).min(self.last())
    }

    pub fn moment(self) -> Moment {
        let index = self.index();
        self.stops.read()[index]
    }

    pub fn next_moment(self) -> Option<Moment> {
        let index = self.index() + 1;
        self.stops.read().get(index).copied()
    }

    pub fn show(self, index: usize) {
        let index = index.min(self.last());
        let played = self.stops.read()[index].played;
        self.place.write().played = played;
        self.calls.set(index - self.index_after(played));
        self.write_address();
    }

    pub fn stop_at(self, index: usize) {
        self.playing.set(false);
        self.show(index);
    }

    pub fn step_by(self, stops: isize) {
        self.stop_at(self.index().saturating_add_signed(stops));
    }
}

/// `None` for a parameter that is no number in its range, and `Some(None)` for one that is absent.
fn number(name: &str, range: RangeInclusive<usize>) -> Option<Option<usize>> {
    address::param(name).map_or(Some(None), |text| {
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .map(Some)
    })
}
