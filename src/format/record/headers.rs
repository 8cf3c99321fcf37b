//! The lines above `moves:`.

use super::after_word;
use super::fields::{Fields, number};
use super::key::{COMMON, Key};
use crate::format::passage::{Slip, slip};
use crate::format::rules::Scope;
use crate::format::{Cause, Rules};
use crate::record::About;
use crate::replay::{Names, Seat};
use crate::text::{fold, listed, narrow, quote, shorten, trim};

/// The newest version of the record format.
const FORMAT: u64 = 1;

/// A record's headers, checked for slips but not yet for what the game makes of them.
pub(super) struct Headers<'a> {
    game_line: &'a str,
    known: Vec<(Key, Option<u32>, Fields<'a>)>,
    others: Vec<Fields<'a>>,
    /// The `hand N:` lines, in seat order.
    pub(super) hands: Vec<Fields<'a>>,
    names: Names,
}

impl<'a> Headers<'a> {
    /// `own_keys` are those that this game has beside the common ones.
    pub(super) fn new(
        game_line: &'a str,
        lines: Vec<Fields<'a>>,
        own_keys: &[Key],
    ) -> Result<Self, Slip<'a>> {
        const MOST_KNOWN: usize = 64;
        let keys = || COMMON.iter().chain(own_keys).copied();
        let (mut known, mut others) = (Vec::with_capacity(lines.len().min(MOST_KNOWN)), Vec::new());
        for line in lines {
            if let Some((key, seat)) =
                Key::read(line.key).filter(|(key, _)| keys().any(|own| own == *key))
            {
                if known.iter().any(|&(other, number, _)| (other, number) == (key, seat)) {
                    return Err(slip(line.key, Cause::Repeated(quote(line.key))));
                }
                if seat.is_some_and(|seat| !(1..=MOST_KNOWN as u32).contains(&seat)) {
                    return Err(slip(line.key, Cause::Expected("a seat from 1 to 10")));
                }
                known.push((key, seat, line));
            } else if line.key.is_empty() {
                return Err(slip(line.key, Cause::Expected("a key before the colon")));
            } else if number::<u64>(line.key).is_some() {
                return Err(slip(line.key, Cause::MoveBeforeMoves));
            } else if let Some(near) = Key::nearly(line.key, keys()) {
                let seat = if matches!(near, "hand" | "player") { " N" } else { "" };
                let hint = format!(
                    "did you mean `{near}{seat}:`? A header of your own can start with `x-`"
                );
                return Err(slip(line.key, Cause::hinted("header", line.key, hint)));
            } else {
                others.push(line);
            }
        }
        let mut headers =
            Self { game_line, known, others, hands: Vec::new(), names: Names::default() };
        headers.gather_hands()?;
        headers.gather_names()?;
        Ok(headers)
    }

    /// Refuses a player's move among the headers. A deal is held to more, lest a game that has
    /// lost its `moves:` line be played out: one header can read as a move by chance
    /// (`event: UNO`), but not under a key like `Seat 1`, and hardly two.
    pub(super) fn check_for_moves(
        &self,
        is_a_deal: bool,
        is_a_move: impl Fn(&'a str) -> bool,
    ) -> Result<(), Slip<'a>> {
        let moves = || {
            self.others
                .iter()
                .filter(|line| !fold(line.key).starts_with("x-") && is_a_move(line.value))
        };
        let by_name =
            moves().find(|line| self.names.iter().any(|(_, name)| fold(name) == fold(line.key)));
        let by_number = moves().find(|line| line.key.ends_with(|c| narrow(c).is_ascii_digit()));
        let mut worded = moves().filter(|line| number::<u64>(line.value).is_none());
        let first_of_two = worded.next().filter(|_| worded.next().is_some());
        match by_name.or(by_number.or(first_of_two).filter(|_| is_a_deal)) {
            Some(line) => Err(slip(line.key, Cause::MoveBeforeMoves)),
            None => Ok(()),
        }
    }

    /// Refuses a later format before anything else, since its other lines may mean anything.
    pub(super) fn check_format(lines: &[Fields<'a>]) -> Result<(), Slip<'a>> {
        let is_format = |line: &&Fields<'_>| after_word(line.key, Key::Format.name()) == Some("");
        let Some(&Fields { value, .. }) = lines.iter().find(is_format) else { return Ok(()) };
        match number::<f64>(value) {
            Some(version) if version > FORMAT as f64 => {
                Err(slip(value, Cause::LaterFormat(shorten(value, 32))))
            }
            _ if number(value) == Some(FORMAT) => Ok(()),
            _ => Err(slip(value, Cause::Expected("`format: 1`"))),
        }
    }

    fn numbered(&self, wanted: Key) -> impl Iterator<Item = (u32, Fields<'a>)> {
        let of_key = self.known.iter().filter(move |(key, ..)| *key == wanted);
        of_key.filter_map(|&(_, seat, line)| Some((seat?, line)))
    }

    fn gather_hands(&mut self) -> Result<(), Slip<'a>> {
        let seats = self.numbered(Key::Hand).map(|(seat, _)| seat).max().unwrap_or(1);
        let hand = |wanted| {
            let found = self.numbered(Key::Hand).find(|&(seat, _)| seat == wanted);
            found
                .map(|(_, line)| line)
                .ok_or_else(|| self.slip(Cause::Missing(format!("hand {wanted}"))))
        };
        self.hands = (1..=seats).map(hand).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn gather_names(&mut self) -> Result<(), Slip<'a>> {
        let (mut names, seats) = (Names::default(), self.hands.len());
        if let Some(list) = self.value(Key::Players) {
            let is_comma = |c| narrow(c) == ',';
            let each = list.trim_end_matches(is_comma).split(is_comma).map(trim);
            let count = each.clone().count();
            if count != seats && !list.is_empty() {
                return Err(slip(list, Cause::NameCount { names: count, seats }));
            }
            Seat::all(seats).zip(each).for_each(|(seat, name)| names.set(seat, name));
        }
        for (number, line) in self.numbered(Key::Player) {
            let seat = self.seat_at(number).ok_or_else(|| self.unknown_seat(line.key))?;
            names.set(seat, trim(line.rest));
        }
        self.names = names;
        Ok(())
    }

    /// A fault of the record as a whole.
    pub(super) fn slip(&self, cause: impl Into<Cause>) -> Slip<'a> {
        slip(self.game_line, cause)
    }

    pub(super) fn line(&self, wanted: Key) -> Option<Fields<'a>> {
        self.known.iter().find(|(key, ..)| *key == wanted).map(|&(.., line)| line)
    }

    pub(super) fn value(&self, key: Key) -> Option<&'a str> {
        self.line(key).map(|line| line.value)
    }

    /// The seat that a header names, if it is there.
    pub(super) fn seat_in(&self, key: Key) -> Result<Option<Seat>, Slip<'a>> {
        self.value(key).map(|value| self.seat(value)).transpose()
    }

    pub(super) fn rules(&self, scope: Scope) -> Result<Rules, Slip<'a>> {
        let list = self.value(Key::Rules).unwrap_or_default();
        Rules::read(list, scope).map_err(|(word, error)| slip(word, error))
    }

    /// The seat that a number or a name stands for.
    #[inline]
    pub(super) fn seat(&self, word: &'a str) -> Result<Seat, Slip<'a>> {
        let seat = match word.as_bytes() {
            &[digit @ b'0'..=b'9'] => self.seat_at((digit - b'0').into()),
            _ => number(word).map_or_else(|| self.named(word), |number| self.seat_at(number)),
        };
        seat.ok_or_else(|| self.unknown_seat(word))
    }

    fn seat_at(&self, number: u32) -> Option<Seat> {
        Seat::new(number).filter(|seat| seat.index() < self.hands.len())
    }

    /// The one seat with this name: as written, or failing that in any case and width.
    fn named(&self, word: &str) -> Option<Seat> {
        let only = |matches: &dyn Fn(&str) -> bool| {
            let mut seats = self.names.iter().filter(|(_, name)| matches(name));
            seats.next().filter(|_| seats.next().is_none()).map(|(seat, _)| seat)
        };
        let seat = only(&|name| name == word).or_else(|| only(&|name| fold(name) == fold(word)));
        seat.filter(|_| Key::read(word).is_none())
    }

    fn unknown_seat(&self, word: &'a str) -> Slip<'a> {
        let names = self.names.iter().filter(|(_, name)| self.named(name).is_some());
        let numbers = format!("1 to {}", self.hands.len());
        let known = listed([numbers].into_iter().chain(names.map(|(_, name)| quote(name))), "or");
        slip(word, Cause::hinted("seat", word, format!("expected {known}")))
    }

    pub(super) fn about(self) -> Result<About, Slip<'a>> {
        let simulated = match self.value(Key::Simulated) {
            None => false,
            Some(value) => match &*fold(value) {
                "yes" | "true" => true,
                "no" | "false" => false,
                _ => return Err(slip(value, Cause::Expected("`yes` or `no`"))),
            },
        };
        let headers = self.others.iter().map(|line| (line.key.to_owned(), line.value.to_owned()));
        Ok(About { names: self.names, headers: headers.collect(), simulated, claimed_scores: None })
    }
}
