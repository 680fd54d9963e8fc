//! Changing an earlier ball. Where that leaves its frame short, the missing balls are asked for.

use super::{
    line::{Ball, Impossible, Line, Shot, Spot},
    scorekeeper::Entry,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub seat: u8,
    pub frame: u8,
    pub place: u8,
    /// The player's line, or only its start while the frame is short.
    pub draft: Line,
}

impl Correction {
    pub fn spot(&self) -> Option<Spot> {
        self.draft.before(self.frame, self.place).next()
    }

    /// The frame as the correction has it so far.
    pub fn shots(&self) -> &[Shot] {
        self.draft.frame(self.frame)
    }

    /// The move that makes the correction, once the frame fits back into `line`.
    pub fn enter(&mut self, line: &Line, ball: Ball) -> Result<Option<Entry>, Impossible> {
        let Self { seat, frame, .. } = *self;
        let balls = self.draft.amended(frame, self.place, ball)?;
        if line.corrected(frame, &balls).is_ok() {
            return Ok(Some(Entry::Correct { seat, frame, balls }));
        }
        self.place = balls.len() as u8;
        self.draft = line.before(frame, 0);
        for ball in balls {
            self.draft.push(ball)?;
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bowling::notation::parse;

    #[test]
    fn a_strike_corrected_to_less_asks_for_its_second_ball() {
        let line = parse("9/ X 72").unwrap();
        let mut correction = Correction {
            seat: 0,
            frame: 1,
            place: 0,
            draft: line.clone(),
        };
        assert_eq!(correction.enter(&line, Ball::Count(6)), Ok(None));
        assert_eq!(
            correction.spot().map(|spot| (spot.place, spot.standing)),
            Some((1, 4))
        );
        assert_eq!(correction.shots()[0].mark(), '6');
        let balls = vec![Ball::Count(6), Ball::Count(3)];
        let entry = Entry::Correct {
            seat: 0,
            frame: 1,
            balls,
        };
        assert_eq!(correction.enter(&line, Ball::Count(3)), Ok(Some(entry)));
    }
}
