//! Perfect play with open hands.

use std::collections::HashMap;
use std::time::Instant;

use super::{Play, Position};
use crate::replay::{Budget, Side};

/// A play, or `None` for a pass.
pub(super) struct Choice(pub(super) Option<Play>);

/// A memoised search over the positions of one game.
pub(super) struct Search {
    limit: Option<(Budget, Instant)>,
    known: HashMap<[u64; 5], Side>,
}

const MOST_POSITIONS: usize = 1 << 20;

impl Search {
    pub(super) fn within(budget: &Budget) -> Self {
        Self { limit: Some((budget.clone(), Instant::now())), known: HashMap::new() }
    }

    /// A search that is limited by positions rather than time, so that it is repeatable.
    pub(super) fn for_play() -> Self {
        Self { limit: None, known: HashMap::new() }
    }

    pub(super) fn solve(&mut self, position: &Position) -> Option<Side> {
        if let Some(seat) = position.winner() {
            return Some(position.side_of(seat));
        }
        let [first, second, third] = position.hands.map(super::Counts::bits);
        let (owner, play) = position.standing.unzip();
        let seats = position.turn.number() * 4 + owner.map_or(0, crate::replay::Seat::number);
        let shape = play.map_or(0, |play| u32::from(play.shape.length));
        let key = [
            first,
            second,
            third,
            play.map_or(0, |play| play.cards.bits()),
            (seats * 16 + shape).into(),
        ];
        if let Some(&side) = self.known.get(&key) {
            return Some(side);
        }
        let late = |(budget, start): &(Budget, Instant)| {
            budget.is_cancelled() || start.elapsed() > budget.time
        };
        if self.known.len() > MOST_POSITIONS || self.limit.as_ref().is_some_and(late) {
            return None;
        }
        let side = position.side_of(position.turn);
        let mut winner = side.other();
        for choice in choices(position) {
            if self.solve(&position.after(choice))? == side {
                winner = side;
                break;
            }
        }
        self.known.insert(key, winner);
        Some(winner)
    }

    /// A choice that wins for the side to move; `None` if there is none or the budget is spent.
    pub(super) fn winning_play(&mut self, position: &Position) -> Option<Choice> {
        let side = position.side_of(position.turn);
        choices(position)
            .find(|&choice| self.solve(&position.after(choice)) == Some(side))
            .map(Choice)
    }
}

fn choices(position: &Position) -> impl Iterator<Item = Option<Play>> + use<> {
    let mut plays = position.plays();
    plays.sort_by_key(|play| std::cmp::Reverse(play.cards.len()));
    plays.into_iter().map(Some).chain(position.standing.map(|_| None))
}
