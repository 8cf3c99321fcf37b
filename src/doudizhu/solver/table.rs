//! The results of solved leads, in bounded memory.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::scatter;
use crate::doudizhu::{Counts, Position};

const FIRST_BYTES: usize = 2 << 10;
/// What any table may grow to, whatever other threads do.
const OWN_BYTES: usize = 512 << 10;
const MOST_BYTES: usize = 32 << 20;
const GROWTH: usize = 4;

/// What is left for tables beyond [`OWN_BYTES`], in the whole process.
static SPARE_BYTES: AtomicUsize = AtomicUsize::new(192 << 20);

/// Three hands and the seat on lead, in full, above the low bits that an entry has for its result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(u128);

const LEADER_WINS: u128 = 1 << 5;
/// The logarithm of the nodes that the result took.
const WORK: u128 = LEADER_WINS - 1;

impl Key {
    pub(super) fn of(position: &Position) -> Self {
        const EVEN_RANKS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        // A byte holds a rank's three counts in base 5, and there is no sixteenth rank.
        let hands = position.hands.map(Counts::bits);
        let pack = |shift| hands.iter().fold(0, |sum, hand| sum * 5 + (hand >> shift & EVEN_RANKS));
        let low = pack(4) << 8 | (position.turn.index() as u64) << 6;
        Self(u128::from(pack(0)) << 64 | u128::from(low))
    }

    fn of_entry(entry: u128) -> Self {
        Self(entry & !(LEADER_WINS | WORK))
    }
}

/// One cache line of entries; 0 is an empty one.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([u128; 4]);

/// Starts small and grows as it fills. When it cannot, the cheapest results make way.
pub(super) struct Table {
    buckets: Vec<Bucket>,
    stored_since_growth: usize,
    most_bytes: usize,
    loan: Loan,
}

impl Table {
    /// A table that grows as far as the other threads leave room.
    pub(super) fn shared() -> Self {
        Self::up_to(MOST_BYTES)
    }

    /// A table that behaves the same whatever other threads do.
    pub(super) fn private() -> Self {
        Self::up_to(OWN_BYTES)
    }

    pub(super) fn up_to(most_bytes: usize) -> Self {
        let buckets = vec![Bucket::default(); FIRST_BYTES.min(most_bytes) / size_of::<Bucket>()];
        Self { buckets, stored_since_growth: 0, most_bytes, loan: Loan(0) }
    }

    pub(super) fn leader_wins(&self, key: Key) -> Option<bool> {
        let Bucket(entries) = &self.buckets[self.place(key)];
        let entry = entries.iter().find(|&&entry| Key::of_entry(entry) == key)?;
        Some(entry & LEADER_WINS != 0)
    }

    pub(super) fn store(&mut self, key: Key, leader_wins: bool, nodes: u64) {
        self.stored_since_growth += 1;
        if self.stored_since_growth > 2 * self.buckets.len() {
            self.stored_since_growth = 0;
            self.grow();
        }
        let work = u128::from(nodes.max(1).ilog2() + 1).min(WORK);
        self.put(key.0 | if leader_wins { LEADER_WINS } else { 0 } | work);
    }

    fn put(&mut self, entry: u128) {
        let place = self.place(Key::of_entry(entry));
        if let Some(cheapest) = self.buckets[place].0.iter_mut().min_by_key(|old| **old & WORK) {
            *cheapest = entry;
        }
    }

    fn place(&self, Key(key): Key) -> usize {
        let hash = scatter(scatter((key >> 64) as u64) ^ key as u64);
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    fn grow(&mut self) {
        let len = self.buckets.len() * GROWTH;
        let bytes = len * size_of::<Bucket>();
        if bytes > self.most_bytes {
            return;
        }
        let Some(loan) = Loan::take(if bytes > OWN_BYTES { bytes } else { 0 }) else { return };
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(len).is_err() {
            return;
        }
        buckets.resize(len, Bucket::default());
        let old = std::mem::replace(&mut self.buckets, buckets);
        for entry in old.into_iter().flat_map(|bucket| bucket.0).filter(|&entry| entry != 0) {
            self.put(entry);
        }
        self.loan = loan;
    }
}

/// Bytes out of [`SPARE_BYTES`], which go back when this is dropped.
struct Loan(usize);

impl Loan {
    fn take(bytes: usize) -> Option<Self> {
        SPARE_BYTES.fetch_update(Relaxed, Relaxed, |spare| spare.checked_sub(bytes)).ok()?;
        Some(Self(bytes))
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        SPARE_BYTES.fetch_add(self.0, Relaxed);
    }
}
