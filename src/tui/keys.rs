//! The table of keys, from which both the actions and the help are made.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::text::narrow;

/// Which way to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    On,
    Back,
}

impl Way {
    /// `from`, moved by `count` and kept within `0..=last`.
    pub(super) fn walk(self, from: usize, count: usize, last: usize) -> usize {
        match self {
            Self::On => from.saturating_add(count).min(last),
            Self::Back => from.min(last).saturating_sub(count),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Step(Way),
    /// To the first or the last.
    Edge(Way),
    Trick(Way),
    Problem(Way),
    Autoplay,
    Speed(Way),
    Game(Way),
    Games,
    Filter,
    OnlyProblems,
    Viewpoint,
    Choices,
    PlayOut,
    Analysis,
    Details,
    Write,
    Reload,
    Help,
    Confirm,
    Cancel,
    Quit,
    Suspend,
    Digit(u32),
    Type(char),
    Erase,
    EraseAll,
    Click(Position),
    Drag(Position),
}

/// A line of the help, and the keys that it is about.
pub(super) struct Binding {
    pub(super) keys: &'static [(KeyCode, Action)],
    pub(super) help: &'static str,
}

const ON: Action = Action::Step(Way::On);
const BACK: Action = Action::Step(Way::Back);
const FIRST: Action = Action::Edge(Way::Back);
const LAST: Action = Action::Edge(Way::On);

#[rustfmt::skip]
pub(super) const BINDINGS: &[Binding] = &[
    Binding { keys: &[(Right, ON), (Char('l'), ON), (Down, ON), (Char('j'), ON)], help: "step forward; a number first repeats a key" },
    Binding { keys: &[(Left, BACK), (Char('h'), BACK), (Up, BACK), (Char('k'), BACK)], help: "step back" },
    Binding { keys: &[(Home, FIRST), (Char('g'), FIRST), (End, LAST), (Char('G'), LAST)], help: "first, last; after a number, go to that move" },
    Binding { keys: &[(Char(']'), Action::Trick(Way::On)), (Char('['), Action::Trick(Way::Back)), (PageDown, Action::Trick(Way::On)), (PageUp, Action::Trick(Way::Back))], help: "next, previous trick" },
    Binding { keys: &[(Char('.'), Action::Problem(Way::On)), (Char(','), Action::Problem(Way::Back))], help: "next, previous problem: ✗ fault ! warning ? mistake" },
    Binding { keys: &[(Char(' '), Action::Autoplay), (Char('+'), Action::Speed(Way::On)), (Char('-'), Action::Speed(Way::Back))], help: "autoplay; faster, slower" },
    Binding { keys: &[(Tab, Action::Game(Way::On)), (BackTab, Action::Game(Way::Back))], help: "next, previous game" },
    Binding { keys: &[(Char('o'), Action::Games), (Char('/'), Action::Filter), (Char('!'), Action::OnlyProblems)], help: "list the games; filter by text; problems only" },
    Binding { keys: &[(Char('f'), Action::Viewpoint)], help: "see the table as each seat saw it" },
    Binding { keys: &[(Char('m'), Action::Choices), (Enter, Action::Confirm)], help: "list the legal moves; try one" },
    Binding { keys: &[(Char('p'), Action::PlayOut)], help: "let the built-in players finish from here" },
    Binding { keys: &[(Esc, Action::Cancel)], help: "close, or return to the recorded game" },
    Binding { keys: &[(Char('a'), Action::Analysis)], help: "perfect play with open hands (Dou Dizhu)" },
    Binding { keys: &[(Char('i'), Action::Details)], help: "this step's whole text, and the game's headers" },
    Binding { keys: &[(Char('w'), Action::Write), (Char('r'), Action::Reload)], help: "write this game or variation; reload the file" },
    Binding { keys: &[(Char('?'), Action::Help), (Char('q'), Action::Quit)], help: "help; quit" },
];

/// The lines of the help that are not about a plain key.
pub(super) const OTHER_HELP: [(&str, &str); 2] = [
    ("Ctrl-C Ctrl-Z", "quit, suspend"),
    ("mouse", "the wheel steps; click a move or the progress line"),
];

/// What the help calls a key.
pub(super) fn name(key: KeyCode) -> String {
    match key {
        Right => "→".to_owned(),
        Left => "←".to_owned(),
        Down => "↓".to_owned(),
        Up => "↑".to_owned(),
        PageDown => "PgDn".to_owned(),
        PageUp => "PgUp".to_owned(),
        BackTab => "Shift-Tab".to_owned(),
        other => other.to_string(),
    }
}

/// The action of an event. While the user `is_typing`, characters stand for themselves.
pub(super) fn action(event: &Event, is_typing: bool) -> Option<Action> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind != KeyEventKind::Release => key_action(key, is_typing),
        Event::Mouse(mouse) => match (mouse.kind, Position::new(mouse.column, mouse.row)) {
            (MouseEventKind::ScrollDown, _) => Some(ON),
            (MouseEventKind::ScrollUp, _) => Some(BACK),
            (MouseEventKind::Down(MouseButton::Left), at) => Some(Action::Click(at)),
            (MouseEventKind::Drag(MouseButton::Left), at) => Some(Action::Drag(at)),
            _ => None,
        },
        _ => None,
    }
}

fn key_action(key: &KeyEvent, is_typing: bool) -> Option<Action> {
    let bound = |code| {
        let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
        keys.find(|(key, _)| *key == code).map(|&(_, action)| action)
    };
    // AltGr arrives on Windows as Ctrl and Alt together, and only types a character.
    let has_control =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    match key.code {
        Char('c') if has_control => Some(Action::Quit),
        Char('z') if has_control => Some(Action::Suspend),
        Char('u') if has_control => Some(Action::EraseAll),
        Char('h') if has_control => Some(Action::Erase),
        Char(_) if has_control => None,
        KeyCode::Backspace => Some(Action::Erase),
        Char(c) if is_typing => Some(Action::Type(c)),
        // The same key as `+`, without Shift.
        Char('=') => bound(Char('+')),
        Char(c) => narrow(c).to_digit(10).map(Action::Digit).or_else(|| bound(Char(narrow(c)))),
        code => bound(code),
    }
}
