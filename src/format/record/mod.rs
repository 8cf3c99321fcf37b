//! The project's own record format: `game:`, headers, `moves:`, then a move a line.

mod doudizhu;
mod fields;
mod headers;
mod key;
mod uno;

use self::fields::number;
pub(super) use self::fields::{Fields, without_comment};
use self::headers::Headers;
use self::key::Key;
use super::passage::{Passage, Slip, slip};
use super::{Cause, Settings};
use crate::record::{Attempt, Entry, Line, Narrator, Record};
use crate::replay::Game;
use crate::text::{fold, fold_char, is_separator, quote, trim};

const GAMES: [&str; 3] = ["uno", "doudizhu", "doudizhu-endgame"];

/// What a game adds to the common syntax.
trait Syntax: Sized {
    type Game: Narrator;

    /// The keys that it has beside the common ones.
    const KEYS: &[Key];

    /// Reads the deal, and with it whatever is needed to read the moves.
    fn deal<'a>(headers: &Headers<'a>, settings: &Settings)
    -> Result<(Self, Self::Game), Slip<'a>>;

    fn action<'a>(&self, text: &'a str, headers: &Headers<'a>) -> Result<MoveOf<Self>, Slip<'a>>;

    /// Reads a header that may stand among the moves.
    fn aside(_key: Key, _value: &str) -> Option<Result<Entry<Self::Game>, Slip<'_>>> {
        None
    }
}

type MoveOf<S> = <<S as Syntax>::Game as crate::record::Referee>::Move;

pub(super) fn read<'a>(passage: &'a Passage, settings: &Settings) -> Result<Game, Slip<'a>> {
    let mut lines = lines(&passage.text);
    let first = lines.next().unwrap_or_else(|| Err(slip(&passage.text, Cause::NoGameLine)))?;
    if Key::read(first.key) != Some((Key::Game, None)) {
        let misspelt = is_game_line(first).then(|| Cause::unknown("header", first.key, ["game"]));
        return Err(slip(first.key, misspelt.unwrap_or(Cause::NoGameLine)));
    }
    let (mut headers, mut ending) = (Vec::with_capacity(16), None);
    headers.push(first);
    for line in lines.by_ref() {
        match line {
            Ok(header) if !is_moves_line(header) => headers.push(header),
            last => {
                ending = Some(last);
                break;
            }
        }
    }
    Headers::check_format(&headers)?;
    let moves = match ending.transpose()? {
        Some(Fields { value, .. }) if !value.is_empty() => {
            return Err(slip(
                value,
                Cause::Expected("nothing after `moves:`; a move takes a line of its own"),
            ));
        }
        moves_line => moves_line.map(|_| lines),
    };
    match GAMES.iter().position(|&game| game == fold(first.value)) {
        Some(0) => read_as::<uno::Uno>(passage, headers, moves, settings),
        Some(1) => read_as::<doudizhu::Doudizhu<false>>(passage, headers, moves, settings),
        Some(_) => read_as::<doudizhu::Doudizhu<true>>(passage, headers, moves, settings),
        None => Err(slip(first.value, Cause::unknown("game", first.value, GAMES))),
    }
}

fn read_as<'a, S: Syntax>(
    passage: &'a Passage,
    headers: Vec<Fields<'a>>,
    moves: Option<impl Iterator<Item = Result<Fields<'a>, Slip<'a>>>>,
    settings: &Settings,
) -> Result<Game, Slip<'a>> {
    let first_line = passage.text.lines().next().unwrap_or_default();
    let headers = Headers::new(first_line, headers, S::KEYS)?;
    let (syntax, deal) = S::deal(&headers, settings)?;
    let is_a_move = |text: &'a str| !text.is_empty() && syntax.action(text, &headers).is_ok();
    headers.check_for_moves(moves.is_none(), is_a_move)?;
    let read_all = |moves| {
        let mut lines = Vec::with_capacity(64);
        for fields in moves {
            let fields: Fields<'a> = fields?;
            let note = (!fields.comment.is_empty()).then(|| fields.comment.into());
            let entry = entry(&syntax, fields, &headers)?;
            lines.push(Line { origin: passage.offset(fields.key), entry, note });
        }
        Ok(lines)
    };
    let lines = moves.map(read_all).transpose()?;
    let record = Record { about: headers.about()?, deal, lines };
    passage.judge(record, settings, |origin| {
        trim(without_comment(passage.text[origin..].lines().next().unwrap_or_default()).0)
    })
}

#[inline]
fn entry<'a, S: Syntax>(
    syntax: &S,
    line: Fields<'a>,
    headers: &Headers<'a>,
) -> Result<Entry<S::Game>, Slip<'a>> {
    let seat = match headers.seat(line.key) {
        Ok(seat) => seat,
        Err(unknown) => {
            let (key, _) = Key::read(line.key).ok_or(unknown)?;
            let misplaced =
                if key == Key::Moves { Cause::Repeated } else { Cause::HeaderAmongMoves };
            return S::aside(key, line.value)
                .unwrap_or_else(|| Err(slip(line.key, misplaced(quote(line.key)))));
        }
    };
    let attempt = match after_word(line.value, "failed") {
        Some(reason) => Attempt::Failed(reason.into()),
        None if line.value.chars().all(is_separator) => {
            return Err(slip(line.key, Cause::Expected("a move after the colon")));
        }
        None => Attempt::Move(syntax.action(line.value, headers)?),
    };
    Ok(Entry::Turn(seat, attempt))
}

/// What follows `word`, if `text` starts with it and no letter follows.
#[expect(
    clippy::inline_always,
    reason = "measured: with `word` known, the first test is one compare"
)]
#[inline(always)]
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let first = *text.as_bytes().first()?;
    if first.is_ascii() && !word.as_bytes().starts_with(&[first.to_ascii_lowercase()]) {
        return None;
    }
    if text == word {
        return Some(&text[text.len()..]);
    }
    let mut chars = text.chars();
    let starts_with_it = word.chars().all(|letter| chars.next().map(fold_char) == Some(letter));
    let rest = chars.as_str();
    (starts_with_it && !rest.starts_with(char::is_alphabetic))
        .then(|| rest.trim_start_matches(is_separator))
}

/// The lines that are neither blank nor comments.
#[inline]
fn lines(mut text: &str) -> impl Iterator<Item = Result<Fields<'_>, Slip<'_>>> {
    std::iter::from_fn(move || {
        while !text.is_empty() {
            if let Some((fields, rest)) = Fields::plain_move(text) {
                text = rest;
                return Some(Ok(fields));
            }
            let line;
            (line, text) = text
                .split_at(memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |end| end + 1));
            if let Some(fields) = Fields::of(line) {
                return Some(Ok(fields));
            }
            let words = trim(without_comment(line).0);
            if !words.is_empty() {
                let expected = "`key: value` or `SEAT: move`; this line has no colon";
                return Some(Err(slip(words, Cause::Expected(expected))));
            }
        }
        None
    })
}

/// The length of the whole lines at the start of `text` that plainly carry a record on: blank
/// lines, moves, and above the moves the headers that programs write.
pub(super) fn plain_lines(text: &str, in_moves: bool) -> usize {
    const HEADERS: [&[u8]; 8] =
        [b"hand ", b"rule", b"form", b"play", b"simu", b"top:", b"pile", b"bott"];
    let is_plain = |line: &[u8]| match line {
        [b'1'..=b'9', b':', ..] | [b'\n', ..] => true,
        _ => !in_moves && HEADERS.iter().any(|start| line.starts_with(start)),
    };
    let (bytes, mut length) = (text.as_bytes(), 0);
    let mut ends = memchr::memchr_iter(b'\n', bytes);
    while is_plain(&bytes[length..])
        && let Some(end) = ends.next()
    {
        length = end + 1;
    }
    length
}

fn is_moves_line(line: Fields<'_>) -> bool {
    after_word(line.key, Key::Moves.name()) == Some("")
}

/// Whether nothing in the passage names a game, deals a hand or makes a move.
pub(super) fn is_hollow(passage: &Passage) -> bool {
    !lines(&passage.text).flatten().any(|line| match Key::read(line.key) {
        Some((Key::Hand, _)) => true,
        Some((Key::Game, _)) => names_a_game(line.value),
        _ => is_a_numbered_move(line),
    })
}

/// Whether the line starts a record: `game:`, or a slip of it before a game's name.
pub(super) fn is_game_line(line: Fields<'_>) -> bool {
    after_word(line.key, Key::Game.name()) == Some("")
        || names_a_game(line.value) && Key::nearly(line.key, [Key::Game].into_iter()).is_some()
}

/// Whether a line such as `Gabe: uno` is no slip for `game: uno`, since the record has that name.
pub(super) fn is_a_players_call(line: Fields<'_>, record_so_far: &str) -> bool {
    let names_it = |earlier: Fields<'_>| {
        matches!(Key::read(earlier.key), Some((Key::Players | Key::Player, _)))
            && fold(earlier.rest).contains(&*fold(line.key))
    };
    Key::read(line.key).is_none()
        && is_game_line(line)
        && lines(record_so_far).take(64).flatten().any(names_it)
}

/// Whether a line outside any game is a header or a move, rather than a title.
pub(super) fn belongs_to_a_record(line: Fields<'_>) -> bool {
    Key::read(line.key).is_some() || is_a_numbered_move(line)
}

/// `1: R5`, unlike the time `10:22`.
fn is_a_numbered_move(line: Fields<'_>) -> bool {
    let is_a_time = line.rest.starts_with(|c: char| c.is_ascii_digit());
    number::<u8>(line.key).is_some() && !is_a_time && is_a_move(line.value)
}

fn names_a_game(text: &str) -> bool {
    GAMES.iter().any(|game| after_word(text, game) == Some(""))
}

/// Whether this is a `game:` line that has lost its colon.
pub(super) fn lacks_its_colon(line: &str) -> bool {
    after_word(line, Key::Game.name())
        .is_some_and(|rest| names_a_game(trim(rest.trim_start_matches(['=', ';']))))
}

/// The part of a record that a header marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Headers,
    Moves,
}

pub(super) fn section_of(line: Fields<'_>) -> Option<Section> {
    match Key::read(line.key) {
        Some((Key::Moves, _)) => Some(Section::Moves),
        Some((Key::Pile, _)) => None,
        None if number::<u8>(line.key).is_some() || is_a_move(line.value) => None,
        _ => Some(Section::Headers),
    }
}

fn is_a_move(text: &str) -> bool {
    uno::is_move(text) || doudizhu::is_move(text)
}
