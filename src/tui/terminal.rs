//! Taking the terminal over, and giving it back however the viewer ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;
use std::{panic, process, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use super::{HANG_UP, Message};

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// The terminal in raw mode, until this is dropped.
pub(super) struct Screen {
    /// Dropping a `Terminal` prints, and so panics, when the terminal is gone.
    terminal: ManuallyDrop<Terminal>,
    is_ours: bool,
}

impl Screen {
    /// Takes the terminal over, and starts to `post` its keys and the process's signals.
    pub(super) fn enter(post: &Sender<Message>) -> io::Result<Self> {
        signals::forward(post.clone())?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            _ = give_back();
            report(panic);
            // On any thread: the others must not go on drawing.
            process::exit(101);
        }));
        // The theme has dealt with NO_COLOR. Left to crossterm, it would cancel bold and reverse.
        crossterm::style::force_color_output(true);

        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), is_ours: true };
        take_over()?;
        let post = post.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
                _ = post.send(Message::Input(event));
            }
            _ = post.send(Message::End(HANG_UP));
        })?;
        Ok(screen)
    }

    /// crossterm's `read` spins rather than fails once the terminal is gone, so this must be asked.
    pub(super) fn is_lost() -> bool {
        !io::stdout().is_terminal()
    }

    /// Draws one frame, and gives its size.
    pub(super) fn draw(&mut self, render: impl FnOnce(&mut Frame<'_>)) -> io::Result<Rect> {
        if !self.is_ours {
            return Ok(self.terminal.get_frame().area());
        }
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        let area = self.terminal.draw(render)?.area;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(area)
    }

    /// Does what Ctrl-Z does outside raw mode. The signal comes back as [`Message::Suspend`].
    pub(super) fn ask_to_suspend(&mut self) -> io::Result<()> {
        if cfg!(unix) {
            self.release()?;
        }
        signals::stop_job()
    }

    /// Stops the process, and takes the terminal over again when it is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        self.release()?;
        signals::stop_self()?;
        self.is_ours = true;
        take_over()?;
        // Resizing forgets what was on the screen, and unlike `clear` asks the terminal nothing.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    fn release(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_ours) { give_back() } else { Ok(()) }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = self.release();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn give_back() -> io::Result<()> {
    let screen = execute!(
        io::stdout(),
        EndSynchronizedUpdate,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    terminal::disable_raw_mode().and(screen)
}

#[cfg(unix)]
mod signals {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};

    use super::{Message, Sender, io, thread};

    pub(super) fn forward(post: Sender<Message>) -> io::Result<()> {
        let mut signals =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let forward = move || {
            for signal in &mut signals {
                let number = u8::try_from(signal).unwrap_or_default();
                _ = post.send(if signal == SIGTSTP {
                    Message::Suspend
                } else {
                    Message::End(number)
                });
            }
        };
        thread::Builder::new().spawn(forward).map(drop)
    }

    /// The whole job, or a shell would go on waiting for the rest of a pipeline.
    pub(super) fn stop_job() -> io::Result<()> {
        Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
    }

    pub(super) fn stop_self() -> io::Result<()> {
        signal_hook::low_level::raise(SIGSTOP)
    }
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "the same signatures as where there are signals")]
mod signals {
    use super::{Message, Sender, io};

    pub(super) fn forward(_: Sender<Message>) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn stop_job() -> io::Result<()> {
        Ok(())
    }

    pub(super) fn stop_self() -> io::Result<()> {
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the viewer panic, so this test runs itself in a terminal and does.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const CUE: &str = "CARDSTEP_TEST_PANIC";
        if std::env::var_os(CUE).is_some() {
            let _screen = Screen::enter(&std::sync::mpsc::channel().0).unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(CUE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let output = io::read_to_string(pair.master.try_clone_reader().unwrap()).unwrap();

        let mut parser = vt100::Parser::default();
        parser.process(output.as_bytes());
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(
            !parser.screen().alternate_screen()
                && parser.screen().contents().contains("on purpose")
        );
        // Only a terminal that has left raw mode adds the carriage return.
        assert!(output.contains("on purpose\r\n"));
    }
}
