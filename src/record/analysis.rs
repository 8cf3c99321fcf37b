//! Perfect play along a record.

use super::story::{Happening, RecordStory};
use super::{Narrator, Solver};
use crate::replay::{Analysis, Mistake, Side};

impl<G: Narrator> RecordStory<G> {
    /// Works from the end backwards, so that a spent budget cuts off only the opening.
    pub(super) fn analyze_with(
        &self,
        solver: &mut dyn Solver<G>,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let legal = self.frames.iter();
        let legal = legal.take_while(|frame| !matches!(frame.happening, Happening::Refused { .. }));
        let bidding_steps = legal.clone().take_while(|it| it.state.landlord().is_none()).count();
        let steps = legal.count();
        let mut analysis =
            Analysis { perfect: vec![None; steps], bidding_steps, mistakes: Vec::new() };
        progress(&analysis);
        for step in (0..steps).rev() {
            let state = &self.frames[step].state;
            let Some(landlord) = state.landlord() else { break };
            let mover = state.to_move().map(|seat| (seat, Side::of(seat, landlord)));
            let afterwards = analysis.winner_at(step + 1);
            analysis.perfect[step] = match mover {
                // The move that was made keeps the win, which is proof enough.
                Some((_, side)) if afterwards == Some(side) => afterwards,
                _ => solver.winner(state),
            };
            if let Some((seat, side)) = mover
                && analysis.perfect[step] == Some(side)
                && afterwards == Some(side.other())
                && let Some(better) = solver.winning_move(state)
            {
                let better = state.label(&better).text;
                analysis.mistakes.insert(0, Mistake { step: step + 1, seat, better });
            }
            progress(&analysis);
        }
        analysis
    }

    pub(super) fn rate_with(
        &self,
        step: usize,
        solver: &mut dyn Solver<G>,
        found: &mut dyn FnMut(usize, bool),
    ) {
        let state = &self.frames[step].state;
        let Some(landlord) = state.landlord() else { return };
        for (index, (seat, action)) in self.legal_moves(step).into_iter().enumerate() {
            let mut after = state.clone();
            if after.apply(seat, &action).is_ok()
                && let Some(winner) = solver.winner(&after)
            {
                found(index, winner == Side::of(seat, landlord));
            }
        }
    }
}
