//! Cutting a stream of text into games, so that one bad game never hides the next.

use std::collections::VecDeque;
use std::io::Read;

use super::botzone::{self, Extent};
use super::cursor::{Cursor, Point};
use super::decode::{Decoder, Guess};
use super::detect::{self, Start};
use super::passage::{Format, Passage};
use super::record::{self, Fields};
use super::{Cause, ReadError, Settings, contest};
use crate::replay::Location;
use crate::text::{is_blank, narrow};
use crate::uno::log::LogSink;

/// The most text that one game may take, in any format but the contest log.
const MOST_BYTES: usize = 64 << 20;

/// One game of a stream. A contest log is read as it goes by, into whatever its sink makes.
#[derive(Debug)]
pub(crate) enum Piece<L> {
    Log(L),
    Text(Passage),
    Unreadable(ReadError),
}

/// The games of a stream, in order. A stream without any gives one error.
pub(crate) struct Scanner<R, S: LogSink> {
    cursor: Cursor<R>,
    most_moves: u64,
    progress: Progress,
    /// Passages that are cut already.
    ready: VecDeque<Piece<S::Output>>,
    /// The first JSON values that are no matches, which are errors only if a game follows.
    foreign: Vec<ReadError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Nothing,
    Titles,
    Games,
}

/// A passage being gathered, which stops growing at the limit.
struct Gathered {
    start: Point,
    text: String,
    overflow: Option<Location>,
}

impl Gathered {
    fn at(start: Point) -> Self {
        Self { start, text: String::with_capacity(1024), overflow: None }
    }

    #[inline]
    fn push(&mut self, piece: &str) {
        if self.overflow.is_none() {
            self.text.push_str(piece);
            if self.text.len() > MOST_BYTES {
                self.overflow =
                    Some(Location::new(self.start.line, self.start.column, &self.text, 0..0));
                self.text = String::new();
            }
        }
    }

    fn finish<L>(self, format: Format) -> Piece<L> {
        match self.overflow {
            Some(location) => Piece::Unreadable(ReadError::at(location, Cause::TooLong)),
            None => Piece::Text(Passage { format, start: self.start, text: self.text }),
        }
    }
}

impl<R: Read, S: LogSink> Scanner<R, S> {
    /// A contest log with more than `most_moves` is refused.
    pub(crate) fn new(input: R, settings: &Settings, most_moves: u64) -> Self {
        let cursor = Cursor::new(Decoder::new(input, settings.encoding));
        Self {
            cursor,
            most_moves,
            progress: Progress::Nothing,
            ready: VecDeque::new(),
            foreign: Vec::new(),
        }
    }

    /// The encoding that had to be guessed, once.
    pub(crate) fn take_guess(&mut self) -> Option<Guess> {
        self.cursor.decoder.guess.take()
    }

    /// Whether every game has been given.
    pub(crate) fn is_exhausted(&mut self) -> bool {
        self.ready.is_empty() && self.cursor.peek().is_empty()
    }

    /// Passes over blanks, comments and titles, to the next game.
    fn find_start(&mut self) -> Option<Result<Start, ReadError>> {
        let mut stray = None;
        loop {
            self.cursor.skip_while(is_blank);
            let ahead = self.cursor.peek();
            let is_comment = ahead.starts_with(|c| narrow(c) == '#');
            let start = if is_comment { None } else { detect::likely_start(ahead) };
            if start.is_some() || ahead.is_empty() {
                return stray.map(Err).or(start.map(Ok));
            }
            if self.progress != Progress::Games {
                self.progress = Progress::Titles;
            } else if !is_comment && stray.is_none() {
                let length = detect::head(ahead).len();
                stray = Some(ReadError::at(self.cursor.locate(length), Cause::StrayLine));
            }
            self.cursor.take_line(|_| {});
        }
    }

    fn cut(&mut self, start: Start) -> Piece<S::Output> {
        let Start::Text(format) = start else {
            let log = contest::read::<S>(&mut self.cursor, self.most_moves);
            return log.map_or_else(Piece::Unreadable, Piece::Log);
        };
        let mut passage = Gathered::at(self.cursor.point());
        match format {
            Format::Douzero => self.cursor.take_line(|piece| passage.push(piece)),
            Format::Botzone => Extent::take(&mut self.cursor, |piece| passage.push(piece)),
            Format::Record => self.cut_record(&mut passage),
        }
        passage.finish(format)
    }

    /// A record runs to the next game. A second `moves:` after fresh headers shows a game that
    /// has lost its `game:` line, which must not take the one before it along.
    fn cut_record(&mut self, passage: &mut Gathered) {
        let (mut in_moves, mut fresh_headers) = (false, None);
        loop {
            self.cursor.take_line(|piece| passage.push(piece));
            let ahead = self.cursor.peek();
            if matches!(ahead.as_bytes(), [b'1'..=b'9', b':', ..]) {
                continue;
            }
            let fields = Fields::of(detect::head(ahead));
            let is_a_call =
                || fields.is_some_and(|line| record::is_a_players_call(line, &passage.text));
            if ahead.is_empty() || detect::certain_start(ahead).is_some() && !is_a_call() {
                return;
            }
            match fields.and_then(record::section_of) {
                Some(record::Section::Headers) if in_moves => {
                    fresh_headers.get_or_insert(passage.text.len());
                }
                Some(record::Section::Moves) => {
                    in_moves = true;
                    if let Some(at) = fresh_headers.take().filter(|_| passage.overflow.is_none()) {
                        let text = passage.text.split_off(at);
                        let orphan = Gathered {
                            start: passage.start.after(&passage.text),
                            text,
                            overflow: None,
                        };
                        self.ready
                            .push_back(std::mem::replace(passage, orphan).finish(Format::Record));
                    }
                }
                _ => {}
            }
        }
    }

    /// Queues whatever comes next, and says whether the stream goes on.
    fn advance(&mut self) -> bool {
        const MOST_FOREIGN: usize = 1000;
        let found = self.find_start();
        let piece =
            found.map(|start| start.map_or_else(Piece::Unreadable, |start| self.cut(start)));
        let failure = self.cursor.take_failure().map(|cause| Piece::Unreadable(cause.unplaced()));
        match failure.or(piece) {
            Some(Piece::Text(passage))
                if self.progress != Progress::Games && botzone::is_foreign(&passage) =>
            {
                if self.foreign.len() < MOST_FOREIGN {
                    self.foreign.push(botzone::foreign_error(&passage));
                }
            }
            Some(piece) => {
                self.progress = Progress::Games;
                self.ready.extend(self.foreign.drain(..).map(Piece::Unreadable).chain([piece]));
            }
            None => {
                let nothing = match std::mem::replace(&mut self.progress, Progress::Games) {
                    Progress::Games => return false,
                    Progress::Titles => Cause::NoGame,
                    Progress::Nothing => Cause::Empty,
                };
                let error = self.foreign.drain(..).next().unwrap_or_else(|| nothing.unplaced());
                self.ready.push_back(Piece::Unreadable(error));
            }
        }
        true
    }
}

impl<R: Read, S: LogSink> Iterator for Scanner<R, S> {
    type Item = Piece<S::Output>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.advance() {}
        self.ready.pop_front()
    }
}
