//! What perfect play with open hands makes of a game.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Seat, Side};

/// Who wins with perfect play along a game, and the moves that changed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Analysis {
    /// Entry `k` is the winner after `k` legal moves, where that is known.
    pub(crate) perfect: Vec<Option<Side>>,
    /// How many steps come before there is a landlord, and so have no sides to win.
    pub(crate) bidding_steps: usize,
    pub(crate) mistakes: Vec<Mistake>,
}

impl Analysis {
    pub(crate) fn winner_at(&self, step: usize) -> Option<Side> {
        self.perfect.get(step).copied().flatten()
    }

    pub(crate) fn mistake_at(&self, step: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.step == step)
    }
}

/// A move that turned its side's win into a loss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The step, which is also the move's number: an analysed game has no implied steps.
    pub(crate) step: usize,
    pub(crate) seat: Seat,
    /// A move that kept the win, as a record writes it.
    pub(crate) better: String,
}

/// How long a search may run. Clones share one switch that calls it off.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub(crate) time: Duration,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    pub(crate) fn new(time: Duration) -> Self {
        Self { time, cancelled: Arc::default() }
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
