//! When a search must give up.

use std::time::Instant;

use crate::replay::Budget;

const NODES_PER_CLOCK_CHECK: u64 = 1024;

/// The budget ran out.
#[derive(Debug)]
pub(super) struct Spent;

/// Counts nodes, and refuses them when the budget is spent.
pub(super) struct Limit {
    measure: Measure,
    nodes: u64,
    next_check: u64,
}

enum Measure {
    Time(Budget, Instant),
    Nodes { total: u64, fewest: u64 },
}

impl Limit {
    pub(super) fn by_time(budget: &Budget) -> Self {
        Self { measure: Measure::Time(budget.clone(), Instant::now()), nodes: 0, next_check: 0 }
    }

    /// Each question may take half of what is left of `total`, and at least `fewest`, so that a
    /// hard one does not starve the easier ones after it.
    pub(super) fn by_nodes(total: u64, fewest: u64) -> Self {
        Self { measure: Measure::Nodes { total, fewest }, nodes: 0, next_check: 0 }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Starts on a question.
    pub(super) fn begin(&mut self) -> Result<(), Spent> {
        let Measure::Nodes { total, fewest } = self.measure else { return self.check() };
        self.next_check = self.nodes + fewest.max(total.saturating_sub(self.nodes) / 2);
        Ok(())
    }

    pub(super) fn count_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    fn check(&mut self) -> Result<(), Spent> {
        let Measure::Time(budget, start) = &self.measure else { return Err(Spent) };
        if budget.is_cancelled() || start.elapsed() >= budget.time {
            return Err(Spent);
        }
        self.next_check = self.nodes + NODES_PER_CLOCK_CHECK;
        Ok(())
    }
}
