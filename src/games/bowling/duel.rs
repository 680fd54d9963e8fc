//! A challenge on the lane: one person bowls, frame by frame, against another's recorded game.

use serde::{Deserialize, Serialize};

use super::{
    bots::Level,
    career::Career,
    conditions::{Cover, Oil},
    contest::{Match, Throw},
    line::Impossible,
    matches,
    physics::Delivery,
    sheet::{Error, MAX_NAME_CHARS, Row, Scored},
    thrower::{OnLane, Style, Turn},
};
use crate::engine::{
    Genre, Id, Rng, Rules, Score, Seat, Session, Status, Stored,
    challenge::Challenge,
    codec::{self, Unreadable},
    saved_game::SavedGame,
};

const RIVAL: u8 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    level: Level,
    allows_bumpers: bool,
    /// Like the rival's, it is empty where the screen has a default.
    name: String,
    /// A name and a whole game. With none, this is the recorded game itself.
    rival: Option<(String, Vec<Throw>)>,
    oil: Oil,
}

impl Stored for Deal {
    const VERSION: u32 = 2;

    /// Version 1 knew only the house's oil.
    fn upgrade(_: u32, input: &mut &[u8]) -> Result<Self, Unreadable> {
        let (level, allows_bumpers, name, rival) = codec::take(input)?;
        Ok(Self {
            level,
            allows_bumpers,
            name,
            rival,
            oil: Oil::House,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    game: Match,
    deal: Deal,
}

impl AsRef<Match> for Duel {
    fn as_ref(&self) -> &Match {
        &self.game
    }
}

/// The throws of one seat, among all those of a game.
fn throws_of<R: OnLane>(session: &Session<R>, seat: u8) -> Option<Vec<Throw>> {
    let (mut state, mut throws) = (R::start(session.deal()).ok()?, Vec::new());
    for &throw in session.played() {
        throws.extend((state.turn()?.seat == seat).then_some(throw));
        state.play(throw).ok()?;
    }
    Some(throws)
}

impl Duel {
    /// One player's part of a match, on the conditions that it had.
    pub fn out_of(game: &SavedGame<Match>, player: Option<Id>) -> Option<SavedGame<Self>> {
        let state = game.session.state();
        let throws = throws_of(&game.session, matches::seat_of(state, &game.notes, player)?)?;
        let deal = Deal {
            level: state.level,
            allows_bumpers: throws.iter().any(|throw| throw.bumpers),
            name: String::new(),
            rival: None,
            oil: state.oil,
        };
        Some(SavedGame::new(
            Session::replayed(game.id(), deal, throws).ok()?,
            game.notes,
        ))
    }

    /// The rival's next throw, while it is the rival's turn.
    fn recorded(&self) -> Option<Throw> {
        let (_, row, _) = self.game.up().filter(|&(seat, ..)| seat == RIVAL)?;
        self.deal
            .rival
            .as_ref()?
            .1
            .get(row.line.shots().len())
            .copied()
    }
}

impl Rules for Duel {
    type Deal = Deal;
    type Move = Throw;
    type Change = Scored;
    type Error = Error;

    const NAME: &'static str = "duel";
    const GENRE: Genre = Genre::Contest;

    fn start(deal: &Deal) -> Result<Self, Error> {
        let row = |name: &String| match name.chars().count() {
            0..=MAX_NAME_CHARS => Ok(Row {
                name: name.clone(),
                ..Row::default()
            }),
            _ => Err(Error::BadName),
        };
        let mut rows = vec![row(&deal.name)?];
        if let Some((name, throws)) = &deal.rival {
            let alone = Session::<Self>::replayed(
                0,
                Deal {
                    rival: None,
                    ..deal.clone()
                },
                throws.clone(),
            )?;
            rows.push(
                alone
                    .is_over()
                    .then(|| row(name))
                    .ok_or(Error::OffTerms)??,
            );
        }
        Ok(Self {
            game: Match::of_rows(deal.level, deal.oil, rows),
            deal: deal.clone(),
        })
    }

    fn play(&mut self, throw: Throw) -> Result<Scored, Error> {
        self.game.up().ok_or(Impossible::AfterLastBall)?;
        let is_as_recorded = self.recorded().is_none_or(|recorded| recorded == throw);
        if !is_as_recorded || (throw.bumpers && !self.deal.allows_bumpers) {
            return Err(Error::OffTerms);
        }
        self.game.play(throw)
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn awaits_person(&self) -> bool {
        self.recorded().is_none()
    }

    fn variant(&self) -> String {
        format!("{}/{}", self.game.variant(), Self::NAME)
    }

    fn seats(&self) -> Vec<Seat> {
        self.game.seats()
    }

    fn scores(&self) -> Vec<Score> {
        self.game.scores()
    }
}

impl OnLane for Duel {
    fn turn(&self) -> Option<Turn> {
        self.game.turn()
    }

    fn allows_bumpers(&self) -> bool {
        self.deal.allows_bumpers
    }

    fn oil(&self) -> Oil {
        self.deal.oil
    }

    fn allows_quick_throw(&self) -> bool {
        true
    }

    /// The sender may have had any of them.
    fn covers(&self, _: Career) -> Vec<Cover> {
        Cover::ALL.into()
    }

    fn throw(&self, style: Style, rng: Rng) -> Option<(Throw, Option<Delivery>)> {
        let bumpers = style.bumpers && self.allows_bumpers();
        match self.recorded() {
            Some(recorded) => Some((recorded, None)),
            None => self.game.throw(Style { bumpers, ..style }, rng),
        }
    }
}

impl Challenge for Duel {
    fn own_part(session: &Session<Self>) -> Option<(Deal, Vec<Throw>)> {
        Some((session.deal().clone(), throws_of(session, 0)?))
    }

    /// The house's oil goes unsaid.
    fn write_terms(deal: &Deal) -> Vec<u8> {
        match deal.oil {
            Oil::House => codec::to_bytes(&(deal.level, deal.allows_bumpers)),
            oil => codec::to_bytes(&(deal.level, deal.allows_bumpers, oil)),
        }
    }

    fn read_terms(mut terms: &[u8], sender: &str) -> Option<Deal> {
        let (level, allows_bumpers) = codec::take(&mut terms).ok()?;
        let oil = match terms {
            [] => Oil::House,
            rest => codec::from_bytes(rest).ok()?,
        };
        Some(Deal {
            level,
            allows_bumpers,
            name: sender.into(),
            rival: None,
            oil,
        })
    }

    fn deal_against(run: &Session<Self>, player: &str) -> Deal {
        Deal {
            name: player.chars().take(MAX_NAME_CHARS).collect(),
            rival: Some((run.deal().name.clone(), run.played().to_vec())),
            ..run.deal().clone()
        }
    }

    fn points(&self) -> Option<u16> {
        Some(self.game.sheet.rows[0].score())
    }
}
