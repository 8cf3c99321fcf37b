//! The rows of the library that pass the user's filter.

use crate::tui::keys::Way;
use crate::tui::library::Row;

#[derive(Debug, Default)]
pub(in crate::tui) struct Shortlist {
    pub(in crate::tui) text: String,
    pub(in crate::tui) only_problems: bool,
    /// Indices into the library, ascending.
    pub(in crate::tui) rows: Vec<usize>,
    /// How many rows of the library have been looked at.
    seen: usize,
}

impl Shortlist {
    pub(in crate::tui) fn is_filtered(&self) -> bool {
        self.only_problems || !self.text.is_empty()
    }

    /// Takes in the rows that have been added.
    pub(super) fn catch_up(&mut self, all: &[Row]) {
        let words = self.text.to_lowercase();
        let passes =
            |row: &Row| (!self.only_problems || row.severity().is_some()) && row.mentions(&words);
        self.rows.extend((self.seen..all.len()).filter(|&index| passes(&all[index])));
        self.seen = all.len();
    }

    /// Starts again, after the filter or the library has changed.
    pub(super) fn redo(&mut self, all: &[Row]) {
        (self.rows, self.seen) = (Vec::new(), 0);
        self.catch_up(all);
    }

    /// Where `row` is, or would be, in the list.
    pub(super) fn position_of(&self, row: usize) -> usize {
        self.rows.partition_point(|&listed| listed < row).min(self.rows.len().saturating_sub(1))
    }

    /// The listed row `count` places from `row`, or as near to that as there is one.
    pub(super) fn neighbour(&self, row: usize, way: Way, count: usize) -> Option<usize> {
        let (before, from) = self.rows.split_at(self.rows.partition_point(|&listed| listed < row));
        match way {
            Way::On => from.iter().filter(|&&listed| listed != row).take(count).last().copied(),
            Way::Back => before.iter().rev().take(count).next_back().copied(),
        }
    }
}
