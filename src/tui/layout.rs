//! Where everything goes. Drawing and the mouse both ask here.
//!
//! Below 80×24 things give way in order: lines of text, the list of moves, the line of keys, and
//! then the frames of cards and hands.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

pub(super) const SMALLEST: Size = Size::new(40, 12);

/// The parts of the screen while a game is shown. One that has given way is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Areas {
    pub(super) header: Rect,
    pub(super) hands: Rect,
    pub(super) bottom: Rect,
    pub(super) trick: Rect,
    pub(super) moves: Rect,
    /// The unseen cards or the game's headers, under the moves.
    pub(super) aside: Rect,
    /// The legal moves, which cover the list of moves.
    pub(super) choices: Rect,
    pub(super) story: Rect,
    pub(super) bar: Rect,
    pub(super) outcome: Rect,
    pub(super) footer: Rect,
}

impl Areas {
    /// `counter_rows` is the height of the counter of unseen cards, if it is shown.
    pub(super) fn new(screen: Rect, counter_rows: Option<u16>) -> Self {
        let Rect { width, height, .. } = screen;
        let story_rows = match height {
            28.. => 4,
            19.. => 3,
            _ => 2,
        };
        let rows =
            [Length(1), Fill(1), Length(story_rows), Length(1), Length((height >= 16).into())];
        let [header, body, story, progress, footer] = Layout::vertical(rows).areas(screen);

        let side_width = match width {
            160.. => 42,
            110.. => 30,
            72.. => 20,
            _ => 0,
        };
        let [table, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(body);
        let lower_rows = if body.height < 11 { 3 } else { (body.height / 7 * 2).clamp(5, 12) };
        let spare_rows = body.height.saturating_sub(lower_rows);
        // Three hands share their rows evenly, and the trick gets what is left over.
        let hands_rows = if spare_rows > 9 { spare_rows / 3 * 3 } else { spare_rows };
        let [hands, lower] = Layout::vertical([Length(hands_rows), Fill(1)]).areas(table);
        let [bottom, trick] =
            Layout::horizontal([Length((table.width / 10 * 3).clamp(19, 44)), Fill(1)])
                .areas(lower);

        let aside_rows = counter_rows
            .map_or(if height >= 30 && side_width >= 30 { lower.height } else { 0 }, |rows| {
                rows + 2
            });
        let [moves, aside] = Layout::vertical([Fill(1), Length(aside_rows)]).areas(side);
        let choices = if side.is_empty() {
            Layout::horizontal([Fill(1), Length(20)]).split(body)[1]
        } else {
            moves
        };
        let outcome_width = if width >= 110 { side_width } else { (width / 3).min(27) };
        let [bar, outcome] = Layout::horizontal([Fill(1), Length(outcome_width)])
            .horizontal_margin(1)
            .spacing(1)
            .areas(progress);
        Self {
            header,
            hands,
            bottom,
            trick,
            moves,
            aside,
            choices,
            story: story.inner(Margin::new(1, 0)),
            bar,
            outcome,
            footer,
        }
    }
}

pub(super) fn is_too_small(screen: Rect) -> bool {
    screen.width < SMALLEST.width || screen.height < SMALLEST.height
}

/// What a framed panel has room for.
pub(super) fn inside(panel: Rect) -> Rect {
    panel.inner(Margin::new(1, 1))
}

/// The rows of the list of games, below its heading.
pub(super) fn game_rows(screen: Rect) -> Rect {
    Layout::vertical([Length(3), Fill(1), Length(2)]).horizontal_margin(1).split(screen)[1]
}

/// The items of a list that fit in `rows`, with `current` near the middle.
pub(super) fn window(current: usize, items: usize, rows: u16) -> Range<usize> {
    let rows = usize::from(rows);
    let first = current.saturating_sub(rows / 2).min(items.saturating_sub(rows));
    first..items.min(first + rows)
}

/// The cell of a bar `width` wide that stands for `step` of `0..=last`.
pub(super) fn cell_of(step: usize, last: usize, width: u16) -> u16 {
    ((step as u64 * u64::from(width.saturating_sub(1)) + last as u64 / 2) / last.max(1) as u64)
        as u16
}

/// The step that a cell of that bar stands for.
pub(super) fn step_at(cell: u16, last: usize, width: u16) -> usize {
    let span = u64::from(width.saturating_sub(1).max(1));
    ((u64::from(cell) * last as u64 + span / 2) / span).min(last as u64) as usize
}
