//! The computer's choice of an attribute, from what its seat can see.

use super::{CardRef, Level, Round, View};
use crate::engine::Rng;

pub fn choose(view: &View, level: Level, rng: &mut Rng) -> u8 {
    let count = view.setup.attribute_count();
    let (Some(card), Level::Medium | Level::Hard) = (view.card, level) else {
        return rng.below(count) as u8;
    };
    let (mut choice, mut best) = (0, (-1.0, 0.0));
    for attribute in 0..count {
        // Where counting cards shows no difference, the card's strongest side is the natural choice.
        let worth =
            [level == Level::Hard, false].map(|counts| worth(view, card, attribute, counts));
        if (worth[0], worth[1]) > best {
            (choice, best) = (attribute, (worth[0], worth[1]));
        }
    }
    choice as u8
}

/// The chance to win the round, plus half the chance to tie it, taking rivals as independent.
fn worth(view: &View, card: CardRef, attribute: usize, counts_cards: bool) -> f32 {
    let setup = view.setup;
    let (mut wins_all, mut loses_none) = (1.0, 1.0);
    for &(rival, remembered) in &view.rivals {
        let deck = setup.deck_of(rival);
        let may_hold = |other: &CardRef| match remembered {
            _ if *other == card => false,
            _ if !counts_cards => true,
            Some(known) => *other == known,
            None => view.unseen[deck][other.index],
        };
        let cards = (0..setup.decks[deck].cards.len()).map(|index| CardRef { deck, index });
        let (mut total, mut wins, mut survivals) = (0u16, 0u16, 0u16);
        for other in cards.filter(may_hold) {
            let duel = Round::judge(
                setup,
                view.seat,
                attribute,
                vec![(view.seat, card), (rival, other)],
                0,
            );
            total += 1;
            wins += u16::from(duel.winner() == Some(view.seat));
            survivals += u16::from(duel.best.contains(&view.seat));
        }
        wins_all *= f32::from(wins) / f32::from(total);
        loses_none *= f32::from(survivals) / f32::from(total);
    }
    (wins_all + loses_none) / 2.0
}

/// Lets computers of these levels play a seeded match out, for tests and benchmarks.
#[cfg(not(target_arch = "wasm32"))]
pub fn play_out(setup: &super::Setup, levels: &[Level], seed: u64) -> super::Match {
    use crate::engine::{Rules, Status};
    let rng = &mut Rng::new(seed);
    let mut game = super::Match::start(&setup.clone().shuffle(rng)).expect("a sound setup");
    while let Status::Playing { turn } = game.status() {
        let seat = usize::from(turn);
        let choice = choose(&game.view(seat), levels[seat], rng);
        game.play(choice).expect("the computer plays by the rules");
    }
    game
}
