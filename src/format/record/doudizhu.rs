//! Dou Dizhu in a record: the deal and moves.

use super::fields::number;
use super::{Headers, Key, Syntax, after_word};
use crate::doudizhu::{Deal, DealError, HIGHEST_BID, Move, Opening, Profile, State};
use crate::format::passage::{Slip, slip};
use crate::format::ranks::Notation;
use crate::format::rules::Scope;
use crate::format::{Cause, Settings};
use crate::replay::Seat;
use crate::text::{nearest, words};

pub(super) struct Doudizhu<const ENDGAME: bool>(Notation);

const VERBS: [&str; 3] = ["pass", "bid", "failed"];

impl<const ENDGAME: bool> Syntax for Doudizhu<ENDGAME> {
    type Game = State;
    const KEYS: &[Key] = &[Key::Bottom, Key::Landlord, Key::Bid];

    fn deal<'a>(headers: &Headers<'a>, settings: &Settings) -> Result<(Self, State), Slip<'a>> {
        let notation = Notation::of(headers.hands.iter().map(|hand| hand.value));
        let bottom = headers.value(Key::Bottom);
        let own_profile = headers.rules(Scope::Doudizhu)?.for_doudizhu(Profile::default());
        let deal = Deal {
            profile: settings.rules.for_doudizhu(own_profile),
            hands: headers
                .hands
                .iter()
                .map(|hand| notation.list(hand.value))
                .collect::<Result<_, _>>()?,
            bottom: notation.list(bottom.unwrap_or_default())?,
            opening: if ENDGAME { endgame_opening(headers)? } else { opening(headers)? },
        };
        let state = deal.start().map_err(|error| match (&error, bottom) {
            (DealError::HandSize { seat, .. }, _) => slip(headers.hands[seat.index()].value, error),
            (DealError::BottomSize(_) | DealError::BottomNotHeld(_), Some(bottom)) => {
                slip(bottom, error)
            }
            _ => headers.slip(error),
        })?;
        Ok((Self(notation), state))
    }

    #[inline]
    fn action<'a>(&self, text: &'a str, _: &Headers<'a>) -> Result<Move, Slip<'a>> {
        if after_word(text, "pass") == Some("") {
            Ok(Move::Pass)
        } else if let Some(bid) = after_word(text, "bid") {
            number(bid)
                .map(Move::Bid)
                .ok_or_else(|| slip(text, Cause::Expected("`bid` and a number")))
        } else {
            self.0.set(text).map(Move::Play).map_err(|unknown| {
                let word = words(text).next().unwrap_or(text);
                match nearest(word, VERBS) {
                    Some((_, ..=1)) => slip(text, Cause::unknown("move", text, VERBS)),
                    _ => unknown,
                }
            })
        }
    }
}

/// Whether `text` reads as a move.
pub(super) fn is_move(text: &str) -> bool {
    let is_cards = Notation::Plain.set(text).is_ok_and(|cards| !cards.counts.is_empty());
    is_cards || VERBS.iter().any(|verb| after_word(text, verb).is_some())
}

fn opening<'a>(headers: &Headers<'a>) -> Result<Opening, Slip<'a>> {
    let first = headers.seat_in(Key::First)?.unwrap_or(Seat::FIRST);
    match (headers.seat_in(Key::Landlord)?, headers.value(Key::Bid)) {
        (None, None) => Ok(Opening::Bidding { first }),
        (None, Some(bid)) => Err(slip(
            bid,
            Cause::Misplaced("`bid:` needs a `landlord:` line; or write the bids as moves"),
        )),
        (Some(landlord), None) => Ok(Opening::Landlord { landlord, bid: 1 }),
        (Some(landlord), Some(bid)) => match number(bid) {
            Some(bid @ 1..=HIGHEST_BID) => Ok(Opening::Landlord { landlord, bid }),
            _ => Err(slip(bid, Cause::Expected("a bid of 1, 2 or 3"))),
        },
    }
}

fn endgame_opening<'a>(headers: &Headers<'a>) -> Result<Opening, Slip<'a>> {
    if let Some(line) = headers.line(Key::Bottom).or(headers.line(Key::Bid)) {
        return Err(slip(line.key, Cause::Misplaced("an endgame has no bottom cards and no bid")));
    }
    let landlord = headers.seat_in(Key::Landlord)?.unwrap_or(Seat::FIRST);
    Ok(Opening::Endgame { landlord, lead: headers.seat_in(Key::First)?.unwrap_or(landlord) })
}
