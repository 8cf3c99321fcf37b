//! The list of games.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::parts::{draw_lines, fitted, frame, padded};
use crate::text::counted;
use crate::tui::app::App;
use crate::tui::layout::{game_rows, window};
use crate::tui::library::{Outline, Row};
use crate::tui::theme::{BOLD, DIM, SELECTED};

/// The cells before a row, for the cursor and the mark of a problem.
const MARKS: usize = 2;
const GAP: &str = "  ";

pub(super) fn draw(app: &App, selected: usize, screen: Rect, buffer: &mut Buffer) {
    let (index, shortlist, list) = (app.library.index(), &app.shortlist, game_rows(screen));
    let rows = &index.so_far.rows;
    let all = counted(rows.len(), if app.library.is_examples() { "example" } else { "game" });
    let title = [
        Some(if shortlist.is_filtered() {
            format!("{} of {all}", shortlist.rows.len())
        } else {
            all
        }),
        shortlist.only_problems.then(|| "with problems".to_owned()),
        (!shortlist.text.is_empty())
            .then(|| format!("matching \"{}\"", fitted(&shortlist.text, 24))),
        (!index.is_done).then(|| "so far…".to_owned()),
    ];
    let mut block = frame(&title.into_iter().flatten().collect::<Vec<_>>().join(" "));
    if let Some(row) = shortlist.rows.get(selected).and_then(|&row| rows.get(row)) {
        let about = match &row.content {
            Ok(game) if app.library.is_examples() => {
                format!("assets/{}: {}", row.place.origin, game.result)
            }
            _ => row.place.to_string(),
        };
        block = block.title_bottom(format!(
            " {} ",
            fitted(&about, usize::from(list.width).saturating_sub(2))
        ));
    }
    block.render(Rect { y: screen.y + 1, height: screen.height - 2, ..screen }, buffer);

    let listed = window(selected, shortlist.rows.len(), list.height);
    let shown = listed.clone().filter_map(|at| rows.get(shortlist.rows[at])?.content.as_ref().ok());
    let columns = Columns::new(&shown, rows.len(), list.width, app.library.is_examples());
    let heading = columns.line("#", ["Game", "Players", "Result", "Moves", "About"]);
    Line::styled(format!("  {heading}"), BOLD)
        .render(Rect { y: list.y - 1, height: 1, ..list }, buffer);
    let line = |at: usize| {
        let (number, row) = (shortlist.rows[at] + 1, rows.get(shortlist.rows[at])?);
        let (mark, style) =
            row.severity().map_or((" ", Style::new()), |severity| app.look.problem(severity));
        let text = padded(&columns.row(number, row), usize::from(list.width).saturating_sub(MARKS));
        Some(if at == selected {
            Line::styled(format!("▸{mark}{text}"), SELECTED)
        } else {
            Line::from(vec![Span::raw(" "), Span::styled(mark, style), Span::raw(text)])
        })
    };
    draw_lines(listed.filter_map(line), list, buffer);
    if shortlist.rows.is_empty() {
        draw_lines([Line::styled("  No game passes the filter.", DIM)], list, buffer);
    }
}

/// The widths of the number, the game, players, result, moves and remark; 0 hides a column.
struct Columns([usize; 6]);

impl Columns {
    /// Each column is as wide as the rows on the screen need, while there is room.
    fn new<'a>(
        shown: &(impl Iterator<Item = &'a Outline> + Clone),
        games: usize,
        width: u16,
        are_examples: bool,
    ) -> Self {
        let need = |text: fn(&Outline) -> &str| {
            shown.clone().map(|game| text(game).width()).fold(7, usize::max)
        };
        let mut room = usize::from(width).saturating_sub(MARKS);
        let mut take = |wanted: usize, least: usize| {
            let given =
                Some(wanted.min(room)).filter(|&given| given >= least.min(wanted)).unwrap_or(0);
            room = room.saturating_sub(if given > 0 { given + GAP.len() } else { 0 });
            given
        };
        let number = take(games.to_string().len() + 1, 0);
        let (kind, moves) = if width >= 70 {
            (take(need(|game| game.kind.title()), 0), take(7, 0))
        } else {
            (0, 0)
        };
        // Examples are chosen by what they are about, and other games by who played and won.
        let example = if are_examples { take(need(|game| &game.remark), 0) } else { 0 };
        let result = take(need(|game| &game.result).min(usize::from(width) / 5 * 2), 16);
        let players = take(need(|game| &game.players), 10);
        let remark = if are_examples { example } else { take(usize::MAX, 10) };
        Self([number, kind, players, result, moves, remark])
    }

    fn line(&self, number: &str, [kind, players, result, moves, remark]: [&str; 5]) -> String {
        let Self(widths @ [number_width, .., moves_width, _]) = *self;
        let (number, moves) =
            (format!("{number:>number_width$}"), format!("{moves:>moves_width$}"));
        let cells = [&number, kind, players, result, &moves, remark].into_iter().zip(widths);
        cells
            .filter(|&(_, width)| width > 0)
            .map(|(text, width)| padded(text, width))
            .collect::<Vec<_>>()
            .join(GAP)
    }

    fn row(&self, number: usize, row: &Row) -> String {
        match &row.content {
            Ok(Outline { kind, players, result, remark, moves, .. }) => {
                let remark = if remark.is_empty() {
                    row.place.origin.file_name()
                } else {
                    remark.to_string()
                };
                let line = self.line(
                    &number.to_string(),
                    [kind.title(), players, result, &moves.to_string(), &remark],
                );
                line.trim_end().to_owned()
            }
            Err(error) => {
                let line =
                    error.location().map(|at| format!(" at line {}", at.line)).unwrap_or_default();
                format!("{number:>width$}  unreadable{line}: {error}", width = self.0[0])
            }
        }
    }
}
