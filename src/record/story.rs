//! The replay of a record: the game's state at every step, put into words on demand.

use std::sync::Arc;

use super::walk::{Event, How, walk};
use super::{Attempt, Judged, Moment, Narrator};
use crate::replay::{
    Accent, Explorer, FaultCode, Figure, Game, Hand, Label, Names, Problem, Replay, Seat, Severity,
    Snapshots, Story, Table, Trick, Viewpoint,
};

pub(super) struct RecordStory<G: Narrator> {
    pub(super) record: Arc<Judged<G>>,
    /// One for each snapshot.
    pub(super) frames: Vec<Frame<G>>,
}

pub(super) struct Frame<G: Narrator> {
    pub(super) state: G,
    /// How many of the record's lines lead to `state`.
    pub(super) lines: usize,
    pub(super) happening: Happening<G::Move>,
}

pub(super) enum Happening<M> {
    Deal,
    Moved { seat: Seat, action: M, how: How },
    Refused { seat: Seat, attempt: Attempt<M>, code: FaultCode, message: String },
}

pub(super) fn replay<G: Narrator>(record: Arc<Judged<G>>) -> Replay {
    let names = &record.verdict.names;
    let mut frames =
        vec![Frame { state: record.deal.clone(), lines: 0, happening: Happening::Deal }];
    let (mut snapshots, mut problems) = (Snapshots::new(), Vec::new());
    let walked = walk(&record.deal, &record.lines, names, |state, index, event| {
        let step = frames.len();
        let previous = &mut frames[step - 1];
        let (lines, happening) = match event {
            Event::Learned => {
                (previous.state, previous.lines) = (state.clone(), index + 1);
                return;
            }
            Event::Moved { seat, action, how, warning } => {
                let moment = Moment { before: &previous.state, seat, action, after: state };
                snapshots.push(seat, how == How::Written, G::leads_trick(&moment));
                problems.extend(warning.map(|code| Problem {
                    step,
                    severity: Severity::Warning,
                    message: state.explain_warning(code, names),
                }));
                let lines = index + usize::from(how != How::Implied);
                (lines, Happening::Moved { seat, action: action.clone(), how })
            }
            Event::Refused { seat, attempt, code, message } => {
                snapshots.push(seat, true, false);
                let headline = format!("Illegal move ({code}).");
                problems.push(Problem { step, severity: Severity::Fault, message: headline });
                (index, Happening::Refused { seat, attempt: attempt.clone(), code, message })
            }
        };
        frames.push(Frame { state: state.clone(), lines, happening });
    });
    debug_assert!(walked.is_ok(), "the judge has made this walk already");

    let met_on_the_way =
        problems.iter().filter(|problem| problem.severity == Severity::Warning).count();
    let about_the_end = record.verdict.warnings.iter().skip(met_on_the_way);
    problems.extend(about_the_end.map(|warning| Problem {
        step: frames.len() - 1,
        severity: Severity::Warning,
        message: warning.message.clone(),
    }));
    Replay::new(Game::new(record.clone()), snapshots, problems, RecordStory { record, frames })
}

impl<G: Narrator> RecordStory<G> {
    fn names(&self) -> &Names {
        &self.record.verdict.names
    }

    fn before(&self, step: usize) -> &G {
        &self.frames[step.saturating_sub(1)].state
    }

    /// The legal move made at `step`, if one was.
    pub(super) fn moment(&self, step: usize) -> Option<Moment<'_, G>> {
        let Frame { state: after, happening, .. } = &self.frames[step];
        let Happening::Moved { seat, action, .. } = happening else { return None };
        Some(Moment { before: self.before(step), seat: *seat, action, after })
    }
}

impl<G: Narrator> Story for RecordStory<G> {
    fn action(&self, step: usize) -> String {
        match &self.frames[step].happening {
            Happening::Refused { attempt, .. } => attempt.to_string(),
            _ => self.moment(step).map(|moment| G::spelled(&moment)).unwrap_or_default(),
        }
    }

    fn label(&self, step: usize, view: Viewpoint) -> Label {
        match &self.frames[step].happening {
            Happening::Moved { action, .. } => self.before(step).label(action),
            Happening::Refused { seat, attempt: Attempt::Move(action), .. } if view.sees(*seat) => {
                self.before(step).label(action)
            }
            Happening::Refused { attempt: Attempt::Failed(_), .. } => Label::plain("failed"),
            Happening::Refused { .. } => Label::plain("illegal"),
            Happening::Deal => Label::plain("deal"),
        }
    }

    fn sentence(&self, step: usize, view: Viewpoint) -> String {
        let names = self.names();
        let told = |moment| G::sentence(&moment, names, view);
        match &self.frames[step].happening {
            Happening::Deal => self.frames[step].state.opening(names),
            Happening::Moved { how: How::Instead, .. } => {
                let sentence = self.moment(step).map(told).unwrap_or_default();
                format!("The site takes over. {sentence}")
            }
            Happening::Moved { .. } => self.moment(step).map(told).unwrap_or_default(),
            Happening::Refused { message, .. } if view == Viewpoint::Everything => message.clone(),
            Happening::Refused { seat, code: FaultCode::BotFailed, .. } => {
                format!("{}'s bot failed.", names.of(*seat))
            }
            Happening::Refused { .. } => {
                "This move breaks a rule. The reason could give cards away.".to_owned()
            }
        }
    }

    fn note(&self, step: usize) -> Option<&str> {
        let frame = &self.frames[step];
        let line = match frame.happening {
            Happening::Moved { how: How::Written, .. } | Happening::Refused { .. } => {
                self.frames[step - 1].lines
            }
            _ => return None,
        };
        self.record.lines.get(line)?.note.as_deref()
    }

    fn figures(&self, step: usize) -> Vec<(&'static str, Figure)> {
        match self.frames[step].happening {
            Happening::Moved { seat, .. } | Happening::Refused { seat, .. } => {
                let left = self.hand(step, seat, Viewpoint::Everything).cards.len();
                vec![("cards_left", Figure::Count(left))]
            }
            Happening::Deal => Vec::new(),
        }
    }

    fn hand(&self, step: usize, seat: Seat, view: Viewpoint) -> Hand {
        self.frames[step].state.hand(self.before(step), seat, view)
    }

    fn table(&self, step: usize, trick: usize, view: Viewpoint) -> Table {
        let state = &self.frames[step].state;
        let first = trick.max(step.saturating_sub(Trick::MOST_STEPS));
        let plays = (first..=step).filter_map(|at| {
            let mut play = G::trick_play(&self.moment(at)?)?;
            for card in play.cards.up.iter_mut().filter(|_| at == step) {
                card.accent = Some(Accent::Fresh);
            }
            Some(play)
        });
        Table {
            to_move: state.to_move(),
            bottom: state.bottom(view),
            trick: state.trick(plays.collect()),
            unseen: match view {
                Viewpoint::Seat(seat) => Some(state.unseen(seat)),
                Viewpoint::Everything => None,
            },
        }
    }

    fn explorer(&self) -> Option<&dyn Explorer> {
        Some(self)
    }
}
