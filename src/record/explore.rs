//! What if: the legal moves at a step, and the games that branch from it.

use std::sync::Arc;

use rand::SeedableRng;

use super::judge::play_out;
use super::story::{Happening, RecordStory};
use super::{About, Attempt, Dice, Entry, Line, Narrator, Record};
use crate::replay::{Analysis, Budget, Choice, Continuation, Explorer, Replay, Seat, Source};

/// The header that marks a variation, so that a saved one is not taken for the real game.
const VARIATION: &str = "x-variation";

impl<G: Narrator> RecordStory<G> {
    pub(super) fn legal_moves(&self, step: usize) -> Vec<(Seat, G::Move)> {
        self.frames[step].state.legal_moves(&mut Dice::seed_from_u64(self.record.seed))
    }

    /// The lines that lead to `step`, as a legal game.
    fn lines_to(&self, step: usize) -> Vec<Line<G>> {
        let as_played = |line: &Line<G>| match &line.entry {
            Entry::Overruled(seat, overruled) => Line {
                entry: Entry::Turn(*seat, Attempt::Move(overruled.instead.clone())),
                ..line.clone()
            },
            _ => line.clone(),
        };
        self.record.lines[..self.frames[step].lines].iter().map(as_played).collect()
    }
}

impl<G: Narrator> Explorer for RecordStory<G> {
    fn choices(&self, step: usize) -> Vec<Choice> {
        let state = &self.frames[step].state;
        let choice = |(seat, action)| Choice {
            seat,
            label: state.label(&action),
            kind: state.kind_of(&action),
        };
        self.legal_moves(step).into_iter().map(choice).collect()
    }

    fn branch(&self, step: usize, with: Continuation) -> Option<(Replay, usize)> {
        let record = &self.record;
        let new_lines = match with {
            Continuation::Choice(index) => {
                let (seat, action) = self.legal_moves(step).into_iter().nth(index)?;
                vec![Line::made_up(seat, action)]
            }
            Continuation::PlayOut => play_out(self.frames[step].state.clone(), record.seed),
        };
        new_lines.first()?;

        let mut lines = self.lines_to(step);
        let mut headers = record.headers.clone();
        if headers.iter().all(|(key, _)| key != VARIATION) {
            let kept = lines.iter().filter(|line| matches!(line.entry, Entry::Turn(..))).count();
            headers.push((VARIATION.to_owned(), format!("from move {}", kept + 1)));
        }
        lines.extend(new_lines);
        let about = About {
            names: record.verdict.names.clone(),
            headers,
            simulated: record.verdict.simulated || with == Continuation::PlayOut,
            claimed_scores: None,
        };
        let branch = Record { about, deal: record.deal.clone(), lines: Some(lines) };
        let replay = Arc::new(branch.judge(record.seed, |_| None).ok()?).replay();
        let shared = self.frames[..=step].iter();
        let shared = shared.filter(|frame| !matches!(frame.happening, Happening::Refused { .. }));
        Some((replay, shared.count()))
    }

    fn can_analyze(&self) -> bool {
        G::SOLVER.is_some()
    }

    fn analyze(&self, budget: &Budget, progress: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        G::SOLVER.map(|solver| self.analyze_with(solver(budget).as_mut(), progress))
    }

    fn rate(&self, step: usize, budget: &Budget, found: &mut dyn FnMut(usize, bool)) {
        if let Some(solver) = G::SOLVER {
            self.rate_with(step, solver(budget).as_mut(), found);
        }
    }
}
