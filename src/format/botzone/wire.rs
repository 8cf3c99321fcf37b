//! The JSON that Botzone writes. Keys that are not named here are passed over.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use smallvec::SmallVec;

/// The bids, or the cards of a play: kept off the heap, as every move of a match has some.
pub(super) type Few = SmallVec<[i32; 6]>;

/// A match as the site exports it.
#[derive(Debug, Deserialize)]
#[serde(expecting = "a match")]
pub(super) struct Match<'a> {
    #[serde(borrow)]
    pub(super) log: Vec<Entry<'a>>,
    #[serde(default)]
    pub(super) players: Value,
    #[serde(default, rename = "_id")]
    pub(super) id: Value,
}

/// An entry of a log: the judge's, a bot's, or an empty one where the site plays for a bot.
#[derive(Debug, Deserialize)]
#[serde(expecting = "an entry of the log")]
pub(super) struct Entry<'a> {
    #[serde(borrow)]
    pub(super) output: Option<Output<'a>>,
    #[serde(borrow, rename = "0")]
    first: Option<Reply<'a>>,
    #[serde(borrow, rename = "1")]
    second: Option<Reply<'a>>,
    #[serde(borrow, rename = "2")]
    third: Option<Reply<'a>>,
}

impl<'a> Entry<'a> {
    /// The index of the seat that replied, and its reply.
    pub(super) fn reply(&self) -> Option<(usize, &Reply<'a>)> {
        let mut replies = [&self.first, &self.second, &self.third].into_iter().enumerate();
        replies.find_map(|(seat, reply)| Some((seat, reply.as_ref()?)))
    }
}

#[derive(Debug, Deserialize)]
#[serde(expecting = "the judge's output")]
pub(super) struct Output<'a> {
    #[serde(borrow)]
    pub(super) display: Option<Box<Display<'a>>>,
}

/// What the judge shows to spectators.
#[derive(Debug, Deserialize)]
#[serde(expecting = "a display")]
pub(super) struct Display<'a> {
    pub(super) allocation: Option<[Vec<i64>; 3]>,
    pub(super) publiccard: Option<Vec<i64>>,
    /// The bids so far.
    pub(super) bid: Option<Few>,
    pub(super) landlord: Option<i64>,
    pub(super) event: Option<Event>,
    #[serde(borrow)]
    pub(super) errored: Option<[Option<Word<'a>>; 3]>,
    #[serde(borrow, rename = "errorInfo")]
    pub(super) error_info: Option<Cow<'a, str>>,
    #[serde(rename = "0")]
    first: Option<f64>,
    #[serde(rename = "1")]
    second: Option<f64>,
    #[serde(rename = "2")]
    third: Option<f64>,
}

impl Display<'_> {
    pub(super) fn scores(&self) -> Option<[f64; 3]> {
        Some([self.first?, self.second?, self.third?])
    }
}

#[derive(Debug, Deserialize)]
#[serde(expecting = "an event")]
pub(super) struct Event {
    pub(super) player: usize,
    pub(super) action: Few,
}

/// A bot's turn. A bot can answer anything, and a limit on its length can cut an escaped character
/// in two, so its parts are left unparsed here.
#[derive(Debug, Deserialize)]
#[serde(expecting = "a bot's reply")]
pub(super) struct Reply<'a> {
    #[serde(borrow)]
    pub(super) verdict: Option<Word<'a>>,
    #[serde(borrow)]
    pub(super) response: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) time: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) debug: Option<&'a RawValue>,
}

/// A string that is borrowed where it can be, even inside an `Option`.
#[derive(Debug, Deserialize)]
pub(super) struct Word<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);
