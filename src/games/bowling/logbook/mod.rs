//! The real games that one player kept, and what they add up to. The sheets are the truth; this
//! reads a digest of them, so that opening it replays none.

pub mod editing;
pub mod export;
pub mod release1;
pub mod season;

use serde::{Deserialize, Serialize};

use super::{
    details::Details,
    scorekeeper::Scorekeeper,
    stats::{self, Stats},
};
use crate::engine::{
    Id, Rules, Store, Stored, archive,
    database::Refused,
    day::Day,
    id,
    notes::{Notes, Standing},
    saved_game::{self, SavedGame},
};

/// A sheet, with its notes.
pub type Kept = SavedGame<Scorekeeper>;

/// The day on the player's calendar of a moment, in milliseconds since 1970.
pub type Calendar = fn(u64) -> Day;

/// When a sheet was finished, or else last changed.
pub fn moment(id: Id, notes: &Notes) -> u64 {
    (notes.finished_at.or(notes.changed_at)).unwrap_or(id::made_at(id))
}

/// What the logbook needs of one sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub id: Id,
    /// `None` for the guest's and for release 1's, which show to all.
    pub owner: Option<Id>,
    moment: u64,
    details: Details,
    /// The first sheet of its series, which may be itself.
    series: Id,
    pub is_finished: bool,
    /// By seat.
    rows: Vec<(u8, Stats)>,
}

/// It is only a cache. After any change to it, or to how `Stats` counts, the next version has it derived again.
impl Stored for Page {}

impl Page {
    /// `None` for a sheet that came in a link, and for a blank one.
    fn of(kept: &Kept) -> Option<Self> {
        let keeper = kept.session.state();
        (kept.notes.is_own_effort() && keeper.sheet.has_started()).then(|| Self {
            id: kept.id(),
            owner: kept.notes.owner,
            moment: moment(kept.id(), &kept.notes),
            details: keeper.setup.details.clone(),
            series: keeper.setup.earlier.first().copied().unwrap_or(kept.id()),
            is_finished: keeper.is_finished(),
            rows: stats::of_sheet(&keeper.sheet).collect(),
        })
    }

    /// `Logbook::load` gives every page one.
    pub fn day(&self) -> Day {
        self.details.day.unwrap_or(Day(0))
    }

    pub fn details(&self) -> &Details {
        &self.details
    }
}

/// One person's finished game.
#[derive(Clone, Copy)]
pub struct Bowled<'a> {
    pub page: &'a Page,
    pub seat: u8,
    pub score: u16,
    pub stats: &'a Stats,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Logbook {
    /// Oldest first.
    pages: Vec<Page>,
}

impl Logbook {
    /// The player's own sheets, and those with no owner.
    pub async fn load(
        store: &Store,
        player: Option<Id>,
        calendar: Calendar,
    ) -> Result<Self, Refused> {
        let mut pages = archive::digest::<Scorekeeper, _>(store, Page::of).await?;
        let saves = saved_game::list(store, Scorekeeper::NAME).into_iter();
        let unfinished = saves.filter(|save| save.notes.standing == Standing::Open);
        pages.extend(unfinished.filter_map(|save| Page::of(&Kept::read(store, save.id)?)));
        pages.retain(|page| page.owner.is_none() || page.owner == player);
        for page in &mut pages {
            (page.details.day).get_or_insert_with(|| calendar(page.moment));
        }
        pages.sort_by_cached_key(|page| (page.day(), page.id));
        Ok(Self { pages })
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Oldest first.
    pub fn games(&self) -> impl Iterator<Item = Bowled<'_>> {
        self.pages.iter().flat_map(|page| {
            page.rows.iter().filter_map(move |(seat, stats)| {
                Some(Bowled {
                    page,
                    seat: *seat,
                    score: stats.best?,
                    stats,
                })
            })
        })
    }

    /// Each bowler's statistics, unfinished games included, without the sheet that is being scored.
    pub fn totals(&self, without: Option<Id>) -> Vec<Stats> {
        let mut totals = Vec::new();
        for page in self.pages.iter().filter(|page| Some(page.id) != without) {
            (page.rows.iter()).for_each(|(_, stats)| stats::add_to(&mut totals, stats));
        }
        totals
    }

    /// The sheets of the series that starts with `first`.
    pub fn series(&self, first: Id) -> Vec<Id> {
        let pages = self.pages.iter().filter(|page| page.series == first);
        pages.map(|page| page.id).collect()
    }
}

/// As they stand, on the disk or else in the archive. One that is gone is left out.
pub async fn sheets(store: &Store, ids: &[Id]) -> Result<Vec<Kept>, Refused> {
    let mut filed = archive::games(store, ids).await?.into_iter().peekable();
    let sheet = |&id: &Id| {
        let filed = filed.next_if(|game| game.summary.id == id);
        Kept::read(store, id).or_else(|| filed?.to_game())
    };
    Ok(ids.iter().filter_map(sheet).collect())
}
