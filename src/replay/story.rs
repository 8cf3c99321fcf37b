//! What each kind of game supplies behind a [`Game`] and a [`Replay`].

use std::fmt::Display;
use std::sync::Arc;

use super::{Analysis, Budget, Hand, Label, Replay, Seat, Table, Verdict, Viewpoint};

/// A judged game. It displays as its export.
pub(crate) trait Source: Display + Send + Sync {
    fn verdict(&self) -> &Verdict;

    /// The headers that the rules have no use for, such as `event`.
    fn headers(&self) -> &[(String, String)] {
        &[]
    }

    fn replay(self: Arc<Self>) -> Replay;
}

/// The detail behind the snapshots, made on demand. Every `step` is the index of a snapshot.
pub(crate) trait Story: Send + Sync {
    /// The step as its format writes it.
    fn action(&self, step: usize) -> String;

    /// The step as a list of moves shows it.
    fn label(&self, step: usize, view: Viewpoint) -> Label;

    fn sentence(&self, step: usize, view: Viewpoint) -> String;

    fn note(&self, _step: usize) -> Option<&str> {
        None
    }

    /// The named columns that follow the action in a trace.
    fn figures(&self, step: usize) -> Vec<(&'static str, Figure)>;

    fn hand(&self, step: usize, seat: Seat, view: Viewpoint) -> Hand;

    /// The table at `step`, in the trick that began at the step `trick`.
    fn table(&self, step: usize, trick: usize, view: Viewpoint) -> Table;

    /// What can be done because every hand is known, if it is.
    fn explorer(&self) -> Option<&dyn Explorer> {
        None
    }
}

/// A value in a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Count(u64),
    Sign(char),
}

/// Other ways that a game with known hands could have gone.
pub(crate) trait Explorer: Send + Sync {
    /// The legal moves after `step`.
    fn choices(&self, step: usize) -> Vec<Choice>;

    /// The game up to `step`, continued another way; and the first step that is new.
    fn branch(&self, step: usize, with: Continuation) -> Option<(Replay, usize)>;

    fn can_analyze(&self) -> bool;

    /// Analyses from the end backwards, telling `progress` what is known so far.
    fn analyze(&self, budget: &Budget, progress: &mut dyn FnMut(&Analysis)) -> Option<Analysis>;

    /// Tells `found` whether each of the choices after `step` wins, as far as the budget goes.
    fn rate(&self, step: usize, budget: &Budget, found: &mut dyn FnMut(usize, bool));
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) seat: Seat,
    pub(crate) label: Label,
    /// The name of the play, where the game has such names.
    pub(crate) kind: String,
}

/// How a branch goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Continuation {
    /// With the choice at this index.
    Choice(usize),
    /// With the built-in players, to the end.
    PlayOut,
}
