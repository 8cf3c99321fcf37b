//! The keys of a record's headers.

use strum::VariantArray;

use super::fields::number;
use crate::text::{fold, is_blank, narrow, nearest, trim};

/// A key that has a meaning, in one game at least.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Key {
    Game,
    Format,
    Rules,
    Players,
    Player,
    Simulated,
    Hand,
    First,
    Moves,
    Top,
    Pile,
    Bottom,
    Landlord,
    Bid,
}

/// The keys that mean something in every game.
pub(super) const COMMON: &[Key] = Key::VARIANTS.split_at(Key::Top as usize).0;

impl Key {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    /// The key written as `text`, with the seat number that `hand` and `player` take.
    pub(super) fn read(text: &str) -> Option<(Self, Option<u32>)> {
        let (word, seat) = split(text);
        let key: Self = fold(word).parse().ok()?;
        let takes_a_seat = matches!(key, Self::Hand | Self::Player);
        (takes_a_seat == seat.is_some()).then_some((key, seat))
    }

    /// The key among `known` that `text` is a slip of the hand away from.
    pub(super) fn nearly(text: &str, known: impl Iterator<Item = Self>) -> Option<&'static str> {
        let (word, _) = split(text);
        let long_enough = known.map(Self::name).filter(|name| name.len() >= 4);
        let (name, edits) = nearest(word, long_enough)?;
        (edits <= 1 && !fold(text).starts_with("x-")).then_some(name)
    }
}

/// `hand 2` as its word and its number.
#[inline]
fn split(text: &str) -> (&str, Option<u32>) {
    match *text.as_bytes() {
        [.., b'a'..=b'z'] => return (text, None),
        [.., b'a'..=b'z', b' ', digit @ b'0'..=b'9'] => {
            return (&text[..text.len() - 2], Some((digit - b'0').into()));
        }
        _ => {}
    }
    let word = text.trim_end_matches(|c| narrow(c).is_ascii_digit());
    match Some(&text[word.len()..]).filter(|digits| !digits.is_empty()).and_then(number) {
        Some(seat) => {
            (word.trim_end_matches(|c| is_blank(c) || matches!(narrow(c), '_' | '-')), Some(seat))
        }
        None => (trim(text), None),
    }
}
