//! One line of a record: `key: value  # comment`.

use crate::text::{fold, is_blank, narrow, trim};

/// The parts of a line, as trimmed slices of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) struct Fields<'a> {
    pub(in crate::format) key: &'a str,
    pub(in crate::format) value: &'a str,
    pub(super) comment: &'a str,
    /// All that follows the colon, comment included.
    pub(super) rest: &'a str,
}

impl<'a> Fields<'a> {
    /// `None` if no colon comes before the comment.
    #[inline]
    pub(in crate::format) fn of(line: &'a str) -> Option<Self> {
        let (code, comment) = without_comment(line);
        let (at, after) = match code.bytes().position(|byte| byte == b':' || !byte.is_ascii())? {
            at if code.as_bytes()[at] == b':' => (at, at + 1),
            _ => code
                .char_indices()
                .find(|&(_, c)| narrow(c) == ':')
                .map(|(at, c)| (at, at + c.len_utf8()))?,
        };
        Some(Self {
            key: trim(&code[..at]),
            value: trim(&code[after..]),
            comment,
            rest: &line[after..],
        })
    }

    /// The first line of `text` and what follows it, if that line is a move as programs write
    /// it. It gives what [`Fields::of`] would, in one pass: most of a large file is such lines.
    #[inline]
    pub(super) fn plain_move(text: &'a str) -> Option<(Self, &'a str)> {
        let [b'1'..=b'9', b':', b' ', after @ ..] = text.as_bytes() else { return None };
        let length = after.iter().position(|&byte| !matches!(byte, b' ' | b'$'..=b'~'))?;
        let (value, rest) = text[3..].split_at(length);
        let fields = Self { key: &text[..1], value: value.trim_ascii(), comment: "", rest: value };
        Some((fields, rest.strip_prefix('\n')?))
    }
}

/// A line up to its comment, and the comment's text.
#[inline]
pub(in crate::format) fn without_comment(line: &str) -> (&str, &str) {
    const FULL_WIDTH_LEAD: u8 = "＃".as_bytes()[0];
    let has_a_mark = memchr::memchr2(b'#', FULL_WIDTH_LEAD, line.as_bytes()).is_some();
    let starts_a_word =
        |&(at, _): &(usize, &str)| line[..at].chars().next_back().is_none_or(is_blank);
    match has_a_mark.then(|| line.match_indices(|c| narrow(c) == '#').find(starts_a_word)).flatten()
    {
        Some((at, mark)) => (&line[..at], trim(&line[at + mark.len()..])),
        None => (line, ""),
    }
}

/// A whole number, in either width.
pub(super) fn number<T: std::str::FromStr>(word: &str) -> Option<T> {
    fold(word).parse().ok()
}
