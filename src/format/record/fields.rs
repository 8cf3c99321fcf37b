//! One line of a record: `key: value  # comment`.

use crate::text::{fold, is_blank, narrow};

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
        let (at, colon) = code.char_indices().find(|&(_, c)| narrow(c) == ':')?;
        let after = at + colon.len_utf8();
        Some(Self {
            key: trim(&code[..at]),
            value: trim(&code[after..]),
            comment,
            rest: &line[after..],
        })
    }
}

/// A line up to its comment, and the comment's text.
#[inline]
pub(in crate::format) fn without_comment(line: &str) -> (&str, &str) {
    let mut after_blank = true;
    for (at, c) in line.char_indices() {
        if after_blank && narrow(c) == '#' {
            return (&line[..at], trim(&line[at + c.len_utf8()..]));
        }
        after_blank = is_blank(c);
    }
    (line, "")
}

#[inline]
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// A whole number, in either width.
pub(super) fn number<T: std::str::FromStr>(word: &str) -> Option<T> {
    fold(word).parse().ok()
}
