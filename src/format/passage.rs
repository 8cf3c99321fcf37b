//! The text of one game, cut out of its file and not yet parsed.

use super::cursor::Point;
use super::{Cause, ReadError, Settings, botzone, douzero, record};
use crate::record::{Narrator, Record};
use crate::replay::{Game, Location};

/// The formats that are parsed a whole game at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Record,
    Botzone,
    Douzero,
}

/// The text of one game. Parsing it needs nothing else, so any thread can.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) format: Format,
    pub(crate) start: Point,
    pub(crate) text: String,
}

/// A cause, with the slice of the passage that it concerns.
pub(super) struct Slip<'a>(pub(super) &'a str, pub(super) Box<Cause>);

pub(super) fn slip(at: &str, cause: impl Into<Cause>) -> Slip<'_> {
    Slip(at, Box::new(cause.into()))
}

impl Passage {
    /// Parses and judges the game.
    pub(crate) fn read(&self, settings: &Settings) -> Result<Game, ReadError> {
        let read = match self.format {
            Format::Record => record::read(self, settings),
            Format::Botzone => botzone::read(self, settings),
            Format::Douzero => douzero::read(self, settings),
        };
        read.map_err(|Slip(at, cause)| ReadError::at(self.locate(at), *cause))
    }

    /// Judges a record whose lines `find` can point to in this passage.
    pub(super) fn judge<'a, G: Narrator>(
        &'a self,
        record: Record<G>,
        settings: &Settings,
        find: impl Fn(usize) -> &'a str,
    ) -> Result<Game, Slip<'a>> {
        let judged = record.judge(settings.seed, |origin| Some(self.locate(find(origin))));
        judged.map(Game::from).map_err(|(origin, cause)| slip(find(origin), cause))
    }

    /// Where `slice`, a part of this passage, starts in it.
    pub(super) fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }

    pub(super) fn locate(&self, slice: &str) -> Location {
        let start = self.offset(slice);
        let span = start..start.saturating_add(slice.len());
        let span = if self.text.get(span.clone()).is_some() { span } else { 0..0 };
        let Point { line, column } = self.start.after(&self.text[..span.start]);
        Location::new(line, column, &self.text, span)
    }
}
