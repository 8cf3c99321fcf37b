//! From bytes to games: decoding, finding each game, and a reader for each format.

mod botzone;
mod contest;
mod cursor;
mod decode;
mod detect;
mod douzero;
mod error;
mod passage;
mod ranks;
mod reader;
mod record;
mod rules;
mod scan;

pub(crate) use cursor::Point;
pub(crate) use decode::{Guess, is_zip};
pub(crate) use error::Cause;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use passage::{Format, Passage};
pub(crate) use reader::{MOST_KEPT_MOVES, Settings};
pub use reader::{Reader, judge, read};
pub use rules::{Rules, RulesError};
pub(crate) use scan::{Piece, Scanner};

/// What a [`Scanner`] can make of a contest log: the whole game, or only its verdict.
pub(crate) use crate::uno::log::{Keeper, LogSink, Tally};
