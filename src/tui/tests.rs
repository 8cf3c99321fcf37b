//! The viewer without a terminal: keys in, a buffer of cells out.

use std::fmt::Write;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::examples::EXAMPLES;
use super::keys::BINDINGS;
use super::library::Library;
use super::theme::Palette;
use super::{Look, Message, Options, panels};
use crate::format::Settings;
use crate::input::{Input, Target};
use crate::testing::config;

struct Viewer {
    app: App,
    inbox: Receiver<Message>,
    folder: TempDir,
}

fn example(file: &str) -> &'static str {
    EXAMPLES.iter().find(|example| example.file == file).unwrap().text
}

impl Viewer {
    /// The viewer on a file with this text, or on the examples, at 80×24.
    fn open(text: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("games.txt");
        let targets = text.map(|text| fs::write(&file, text).map(|()| Target::new(&file)).unwrap());
        let input =
            Input::new(targets.into_iter().collect(), Settings::default(), NonZeroUsize::MIN);
        let (post, inbox) = mpsc::channel();
        let library = Library::open(Arc::new(input), None, post.clone());
        while !library.index().is_done {
            inbox.recv().unwrap();
        }
        let first = library.first_to_show(None).unwrap().unwrap();
        let look = Look { palette: Palette::Full, ascii: false };
        let options = Options {
            game: None,
            at: None,
            selection: None,
            analyze: false,
            budget: Duration::MAX,
            look,
        };
        let mut viewer = Self { app: App::new(library, first, &options, post), inbox, folder };
        viewer.resize(80, 24);
        viewer
    }

    fn example(file: &str) -> Self {
        Self::open(Some(example(file)))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.app.size = Rect::new(0, 0, width, height);
        self
    }

    /// Types `keys`, in which a line feed is Enter and an escape is Esc.
    fn press(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            let code = match c {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                c => KeyCode::Char(c),
            };
            self.app.handle(&Event::Key(code.into()));
        }
        self
    }

    fn write_to(&mut self, path: &Path) -> &mut Self {
        self.press("w").app.handle(&Event::Key(crossterm::event::KeyEvent::new(
            KeyCode::Char('u'),
            KeyModifiers::CONTROL,
        )));
        self.press(&format!("{}\n", path.display()))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let column = line[..line.find(text).unwrap()].width();
        self.app.handle(&mouse(MouseEventKind::Down(MouseButton::Left), column as u16, row as u16));
        self
    }

    /// Takes in the background's news until the screen shows `text`.
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(
                self.inbox.recv_timeout(Duration::from_secs(60)).is_ok(),
                "no {text:?} in\n{}",
                self.text()
            );
            self.app.take_news();
        }
        self
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.app.size);
        panels::draw(&self.app, self.app.size, &mut buffer);
        buffer
    }

    fn text(&self) -> String {
        let buffer = self.buffer();
        let mut text = String::new();
        for row in buffer.content.chunks(buffer.area.width.into()) {
            let mut cells = row.iter();
            while let Some(cell) = cells.next() {
                text += cell.symbol();
                cells.by_ref().take(cell.symbol().width().saturating_sub(1)).count();
            }
            text.push('\n');
        }
        text
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }

    /// The screen, then a letter for the style of each cell, then what the letters mean.
    fn picture(&self) -> String {
        let (buffer, mut styles, mut map) = (self.buffer(), Vec::new(), String::new());
        let letter = |index: usize| ('a'..='z').chain('A'..='Z').nth(index).unwrap();
        for row in buffer.content.chunks(buffer.area.width.into()) {
            for style in
                row.iter().map(|cell| format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier))
            {
                if !styles.contains(&style) {
                    styles.push(style.clone());
                }
                map.push(letter(styles.iter().position(|known| *known == style).unwrap()));
            }
            map.push('\n');
        }
        for (index, style) in styles.iter().enumerate() {
            writeln!(map, "{}: {style}", letter(index)).unwrap();
        }
        format!("{}\n{map}", self.text())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn mouse(kind: MouseEventKind, column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

/// Ten seats, wide names, a hand of 40 cards, a long note; then a game that cannot be read.
fn awkward_games() -> String {
    let long_hand = "RG".chars().flat_map(|color| {
        "123456789S".repeat(2).chars().map(|value| format!("{color}{value} ")).collect::<Vec<_>>()
    });
    let others: String = (2..=10)
        .fold(String::new(), |hands, seat| hands + &format!("hand {seat}: B{0} Y{0}\n", seat - 1));
    format!(
        "game: uno\nplayer 1: 山田さん\nplayer 2: 地主\u{202E}\x1b[2J\nhand 1: {}\n{others}top: R0\nmoves:\n1: R1 # {}\n\ngame: uno\nhand 1: Q7\n",
        long_hand.collect::<String>(),
        "a long note 很长 ".repeat(40),
    )
}

#[test]
fn screens() {
    insta::assert_snapshot!("examples", Viewer::open(None).picture());
    insta::assert_snapshot!(
        "contest_draw",
        Viewer::example("contest-log.txt").press("5l").picture()
    );
    insta::assert_snapshot!(
        "contest_impossible",
        Viewer::example("contest-impossible.txt").press(".").picture()
    );
    insta::assert_snapshot!(
        "uno_stack",
        Viewer::example("uno-stack-and-challenge.txt").press("5g").picture()
    );
    insta::assert_snapshot!(
        "uno_illegal",
        Viewer::example("uno-illegal-move.txt").press("G").picture()
    );
    insta::assert_snapshot!(
        "uno_seat_view",
        Viewer::example("uno-stack-and-challenge.txt").press("8gf").resize(120, 36).picture()
    );
    insta::assert_snapshot!(
        "doudizhu_twenty_cards",
        Viewer::example("doudizhu-bomb.txt").press("3g").picture()
    );
    insta::assert_snapshot!(
        "doudizhu_scores",
        Viewer::example("doudizhu-bomb.txt").press("G").resize(200, 50).picture()
    );
    insta::assert_snapshot!("ten_seats", Viewer::open(Some(&awkward_games())).press("l").picture());
    insta::assert_snapshot!("help", Viewer::example("contest-log.txt").press("?").text());
    insta::assert_snapshot!(
        "smallest",
        Viewer::example("uno-illegal-move.txt").press("4l").resize(40, 12).text()
    );
}

#[test]
fn plain_looks_are_plain() {
    for example in EXAMPLES {
        let mut viewer = Viewer::example(example.file);
        viewer.app.look = Look { palette: Palette::None, ascii: true };
        for keys in ["", "5l", "f", "m", "\x1bG", "?"] {
            let buffer = viewer.press(keys).buffer();
            let is_plain = |cell: &ratatui::buffer::Cell| {
                cell.symbol().is_ascii() && (cell.fg, cell.bg) == Default::default()
            };
            assert!(buffer.content.iter().all(is_plain), "{}", viewer.picture());
        }
    }
}

#[test]
fn keys_get_around() {
    let mut viewer = Viewer::example("uno-stack-and-challenge.txt");
    viewer
        .press("3l")
        .shows("move 3/28")
        .press("h")
        .shows("move 2/28")
        .press("20G")
        .shows("move 20/28");
    viewer
        .press("g]]")
        .shows("move 7/28")
        .press("l[")
        .shows("move 7/28")
        .press("[")
        .shows("move 1/28");
    viewer
        .press(".")
        .shows("bluffs")
        .press(".")
        .shows("No later problem")
        .press("G,")
        .shows("move 8/28");
    viewer.press("99g").shows("move 28/28").shows("no move 99");
    viewer.press("g").click("3: R1").shows("move 3/28").click("!─").shows("move 8/28");
    viewer.app.handle(&mouse(MouseEventKind::ScrollDown, 0, 0));
    viewer.shows("move 9/28").resize(39, 12).shows("Too small");
}

#[test]
fn autoplay_follows_the_clock_and_stops_at_the_end() {
    let mut viewer = Viewer::example("uno-illegal-move.txt");
    let before = Instant::now();
    viewer.press(" +").shows("2/s").shows("move 1/9");
    assert!(!viewer.app.tick(before));
    while let Some(due) = viewer.app.autoplay.due() {
        assert!(viewer.app.tick(due));
    }
    viewer.shows("move 9/9").hides("2/s");
}

#[test]
fn seats_follow_the_turn_at_a_large_table() {
    let mut viewer = Viewer::open(Some("100000 3 reverse skip number"));
    viewer.press("G").shows("Seat 99998").shows("Seat 99995").shows("Seat 1 ").hides("Seat 50");
}

#[test]
fn the_list_filters_and_explains() {
    let text =
        [example("uno-stack-and-challenge.txt"), "game: poker\n", example("doudizhu-bomb.txt")]
            .concat();
    let mut viewer = Viewer::open(Some(&text));
    viewer.press("o").shows("3 games").shows("unreadable at line").shows("unknown game `poker`");
    viewer.press("!").shows("2 of 3").hides("gamma").press("\x1b/GAMMA\n").shows("1 of 3");
    viewer.press("\n").shows("game 3/3").shows("bids first");
    viewer.press("o\x1bg\n\t").shows("This game cannot be read").shows("^^^^^");
}

#[test]
fn users_text_cannot_command_the_terminal() {
    let mut viewer = Viewer::open(Some(&awkward_games()));
    for keys in ["l", "i", "\x1bo"] {
        let text = viewer.press(keys).text();
        assert!(
            text.lines().all(|line| line.width() == 80 && !line.contains(crate::text::is_unruly)),
            "{text}"
        );
    }
}

#[test]
fn a_variation_leaves_the_recorded_game_untouched() {
    let mut viewer = Viewer::example("uno-illegal-move.txt");
    let recorded = viewer.press("G").buffer();
    viewer.press("m").shows("3: draw 1").press("\n").shows("VARIATION").shows("hasty draws");
    viewer.press("pG").shows("wins").shows("simulated");
    assert_eq!(viewer.press("\x1b").buffer(), recorded);
    Viewer::example("contest-log.txt").press("m").shows("needs real hands");
}

#[test]
fn long_hands_and_long_moves_are_shown_whole() {
    Viewer::example("doudizhu-bomb.txt").press("3l").resize(60, 18).hides(" +");
    let airplane = "game: doudizhu-endgame\nhand 1: 333444555789TJQ\nhand 2: 2\nmoves:\n";
    Viewer::open(Some(airplane)).press("amG").shows("333444555TJQ");
}

#[test]
fn writing_asks_before_it_replaces() {
    let mut viewer = Viewer::example("uno-illegal-move.txt");
    let path = viewer.path("out.txt");
    let verdict =
        || crate::judge(fs::File::open(&path).unwrap()).next().unwrap().unwrap().to_string();
    viewer.write_to(&path).shows("Wrote");
    assert_eq!(verdict(), "illegal 9 no-match");
    viewer.press("Gm\n").write_to(&path).shows("Replace it?").press("n\x1b");
    assert_eq!(verdict(), "illegal 9 no-match");
    viewer.write_to(&path).press("y");
    assert_eq!(verdict(), "unfinished");
    assert_eq!(fs::read_dir(viewer.folder.path()).unwrap().count(), 2, "a temporary file is left");
    viewer.write_to(&path.join("below-a-file")).shows("Cannot write");
}

#[test]
fn reloading_keeps_the_place_even_through_a_slip() {
    let game = example("uno-illegal-move.txt");
    let mut viewer = Viewer::open(Some(&game.repeat(2)));
    viewer.press("\t5g");
    for (second, shown) in [
        (game.replace("Y1  ", "Q1  "), "cannot be read"),
        (game.replace("hasty", "mended"), "mended"),
    ] {
        fs::write(viewer.path("games.txt"), game.to_owned() + &second).unwrap();
        viewer.press("r").wait_for(shown);
    }
    viewer.shows("game 2/2").shows("move 5/9");
}

#[test]
fn analysis_marks_the_mistake_and_rates_the_moves() {
    let mut viewer =
        Viewer::open(Some("game: doudizhu-endgame\nhand 1: 3A\nhand 2: K\nmoves:\n1: 3\n2: K\n"));
    viewer.press("a").wait_for("a win for the landlord").shows("open hands");
    viewer.press(".").shows("move 1/2").shows("A kept the win");
    viewer.press("gm").wait_for("loses").wait_for(" wins┃");
    viewer.press("\x1bf").hides("open hands");
}

#[test]
fn analysis_says_why_it_has_no_answer() {
    let mut viewer = Viewer::open(Some(
        "game: doudizhu\nhand 1: 3456789TJQKA222BR\nhand 2: 33344455566677788\n\
         hand 3: 8999TTTJJJQQKKAA2\nbottom: QKA\nmoves:\n1: pass\n2: 3\n",
    ));
    viewer.press("a").wait_for("not during the bidding");
    viewer.press("G").wait_for("not after an illegal move");
}

#[test]
fn a_seat_sees_the_same_whatever_is_hidden() {
    let uno = |second, third, pile, drawn, note| {
        format!(
            "game: uno\nevent: {note}\nhand 1: R1 B5 B6\nhand 2: W+4 {second}\nhand 3: {third}\ntop: R3\npile: {pile}\nmoves:\n\
             1: R1\n2: W+4 blue # {note}\n3: draw\n1: B5\n2: draw {drawn}\n1: catch 2\n"
        )
    };
    let doudizhu = |second, third, note| {
        format!(
            "game: doudizhu\nhand 1: 3456789TJQKA222BR\nhand 2: {second}\nhand 3: {third}\nbottom: QKA\nmoves:\n\
             1: pass\n2: bid 3 # {note}\n2: 3\n3: 4\n1: 5\n2: Q\n"
        )
    };
    let pairs = [
        [
            uno("R7 Y2", "G0 G2", "Y3 Y4 Y5 Y6 B7", "B7", "a bluff"),
            uno("G7 Y9", "W Y0", "G3 G4 G5 G6 R9 R8", "R9", "honest"),
        ],
        [
            doudizhu("33445566778899TTJ", "3456789TJJQQKKAA2", "weak"),
            doudizhu("3456789TJJQQKKAA2", "33445566778899TTJ", "strong"),
        ],
    ];
    for pair in pairs {
        let [mut one, mut other] = pair.map(|text| Viewer::open(Some(&text)));
        assert_ne!(one.buffer(), other.buffer());
        for keys in ["f"].into_iter().chain(["l", "m", "\x1b", ".", "a"].repeat(8)) {
            one.press(keys);
            other.press(keys);
            for (width, height) in [(80, 24), (200, 50)] {
                assert_eq!(
                    one.resize(width, height).picture(),
                    other.resize(width, height).picture()
                );
            }
        }
    }
}

fn event() -> impl Strategy<Value = Event> {
    // Not `w`, which would write where the tests run.
    let bound = BINDINGS.iter().flat_map(|binding| binding.keys).map(|&(key, _)| key);
    let keys: Vec<KeyCode> = bound
        .filter(|&key| key != KeyCode::Char('w'))
        .chain("0379é".chars().map(KeyCode::Char))
        .chain([KeyCode::Backspace])
        .collect();
    let buttons = prop::sample::select(vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::ScrollDown,
    ]);
    prop_oneof![
        8 => prop::sample::select(keys).prop_map(|key| Event::Key(key.into())),
        1 => (buttons, 0..130_u16, 0..40_u16).prop_map(|(kind, x, y)| mouse(kind, x, y)),
        1 => (1..220_u16, 1..60_u16).prop_map(|(width, height)| Event::Resize(width, height)),
        1 => (38..84_u16, 10..26_u16).prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn no_keys_at_any_size_break_the_screen(events in prop::collection::vec(event(), 60)) {
        let texts = EXAMPLES.iter().map(|example| Some(example.text.to_owned())).chain([None, Some(awkward_games())]);
        for text in texts {
            let mut viewer = Viewer::open(text.as_deref());
            for event in [Event::Resize(1, 1), Event::Resize(80, 24)].iter().chain(&events) {
                if let Event::Resize(width, height) = *event {
                    viewer.resize(width, height);
                }
                viewer.app.handle(event);
                viewer.app.take_news();
                prop_assert!(viewer.buffer().content.iter().any(|cell| cell.symbol() != " "), "a blank screen");
            }
        }
    }
}
