//! A progress bar on standard error, for long runs on a terminal.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use crate::input::Input;

/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) enum Progress {
    Off,
    Waiting(Instant),
    Shown(ProgressBar),
}

impl Progress {
    pub(super) fn new() -> Self {
        if std::io::stderr().is_terminal() { Self::Waiting(Instant::now()) } else { Self::Off }
    }

    pub(super) fn update(&mut self, input: &Input, games: u64) {
        if matches!(self, Self::Waiting(start) if start.elapsed() > PATIENCE) {
            let (bar, template) = match input.total_bytes() {
                Some(total) => (ProgressBar::new(total), "[{wide_bar}] {percent:>3}%  {msg}"),
                None => (ProgressBar::no_length(), "{bytes} read, {msg}"),
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            *self = Self::Shown(
                bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear),
            );
        }
        if let Self::Shown(bar) = self {
            bar.set_message(format!("{} games", HumanCount(games)));
            bar.set_position(input.bytes_read());
        }
    }

    /// Takes the bar off the screen while `print` writes to it.
    pub(super) fn make_way<T>(&self, print: impl FnOnce() -> T) -> T {
        match self {
            Self::Shown(bar) => bar.suspend(print),
            Self::Off | Self::Waiting(_) => print(),
        }
    }
}
