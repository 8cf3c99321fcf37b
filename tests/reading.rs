//! The readers: files as people save them, slips, other people's formats, and damage.

use std::io::Write;

use cardstep::{Game, ReadErrorKind};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

const LOG: &str = include_str!("../assets/contest-log.txt");
const UNO: &str = include_str!("../assets/uno-stack-and-challenge.txt");
const DOUDIZHU: &str = include_str!("../assets/doudizhu-bomb.txt");
const DOUZERO: &str = include_str!("data/douzero.txt");
const BOTZONE: &str = include_str!("data/botzone.json");
const SAMPLES: [(&str, &str); 5] = [
    (LOG, "2 3"),
    (UNO, "1 5 37"),
    (DOUDIZHU, "landlord -12 -12 24"),
    (DOUZERO, "landlord 8 -4 -4"),
    (BOTZONE, "landlord 2.34 0.005 0.005"),
];
const DEAL: &str = "game: uno\nplayers: Gabe, North East\nhand 1: R5 R6\nhand 2: G1\ntop: R3\n";

fn verdicts(input: impl AsRef<[u8]>) -> Vec<String> {
    let line = |verdict: Result<_, _>| {
        verdict.map_or("unreadable".to_owned(), |verdict: cardstep::Verdict| verdict.to_string())
    };
    cardstep::judge(input.as_ref()).map(line).collect()
}

fn game(input: impl AsRef<[u8]>) -> Game {
    cardstep::read(input.as_ref()).next().unwrap().unwrap()
}

/// The one error that `input` gives, as `LINE:COLUMN: cause`.
fn error(input: &str) -> String {
    let [Err(error)] = &cardstep::read(input.as_bytes()).collect::<Vec<_>>()[..] else {
        panic!("{input}: {:?}", verdicts(input))
    };
    let at = error.location().unwrap();
    format!("{}:{}: {error}", at.line, at.column)
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn pretty(json: &str) -> String {
    serde_json::to_string_pretty(&serde_json::from_str::<Value>(json).unwrap()).unwrap() + "\n"
}

#[test]
fn files_as_people_save_them_give_the_same_verdict() {
    let pretty = pretty(BOTZONE);
    for (text, verdict) in SAMPLES.into_iter().chain([(&*pretty, SAMPLES[4].1)]) {
        let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let wide = |c| match c {
            '!'..='~' => char::from_u32(u32::from(c) + 0xFEE0).unwrap(),
            ' ' => '\u{3000}',
            c => c,
        };
        let mut forms: Vec<Vec<u8>> = vec![
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{FEFF}{text}\u{1A}").into(),
            utf16(u16::to_le_bytes, "\u{FEFF}"),
            utf16(u16::to_be_bytes, "\u{FEFF}"),
            utf16(u16::to_le_bytes, ""),
            text.trim_end().into(),
            format!("\n \n{}", text.replace('\n', " \n\n\t")).into(),
            format!("[Friday] table 2\n10:22\n2026\nSaved: yes\n# by my bot\n{text}# the end\n")
                .into(),
            gzip(text),
        ];
        if !text.starts_with('{') {
            forms.extend(
                [
                    text.to_uppercase(),
                    text.to_lowercase(),
                    text.chars().map(wide).collect(),
                    text.replace(' ', "\t\u{A0}"),
                ]
                .map(Into::into),
            );
        }
        for form in forms {
            assert_eq!(verdicts(&form), [verdict], "{}", String::from_utf8_lossy(&form));
        }
    }
}

#[test]
fn the_edge_of_a_block_changes_nothing() {
    let tail = "地主\r\ngame: uno\r\nplayer 1: 地主\r\nhand 1: R5\r\nhand 2: G1\r\ntop: R3\r\nmoves:\r\n1: R6\r\n";
    for padding in (1 << 16) - tail.len()..(1 << 16) {
        let game = game("x".repeat(padding) + tail);
        let fault = game.verdict().fault().unwrap();
        assert_eq!(
            (game.verdict().player(fault.seat), fault.location.as_ref().unwrap().line),
            (Some("地主"), 8)
        );
    }
}

#[test]
fn names_and_notes_stay_as_written() {
    for (encoding, name) in [
        (encoding_rs::GBK, "地主"),
        (encoding_rs::SHIFT_JIS, "たろう"),
        (encoding_rs::WINDOWS_1252, "Zoë Müller"),
    ] {
        let text = DEAL.replace("Gabe", name);
        assert_eq!(
            game(encoding.encode(&text).0).verdict().player(cardstep::Seat::new(1).unwrap()),
            Some(name)
        );
    }
    let text = format!(
        "{DEAL}player 1: Ａ, #1: \"x\"\nEvent: Ｂig\nmoves:\n1: R5 # Ｎote: #2\nnorth east: draw R1\n"
    );
    let exported = game(game(text).to_string());
    assert_eq!(exported.verdict().player(cardstep::Seat::new(1).unwrap()), Some("Ａ, #1: \"x\""));
    assert_eq!(exported.headers().collect::<Vec<_>>(), [("Event", "Ｂig")]);
    assert_eq!(exported.replay().step(1).unwrap().note(), Some("Ｎote: #2"));
}

#[test]
fn other_spellings_are_read() {
    assert_eq!(
        verdicts("4, 6\ndraw2, draw_two, Draw Two, +2 # four\ndraw-two draw 4"),
        verdicts("4 6 drawtwo drawtwo drawtwo drawtwo drawtwo drawfour")
    );
    let uno = game(
        "game: uno\nhand 1: red-5, g-draw_2, blue_skip, wild, wild_draw_4, +4, b-wild\nhand 2: y-reverse\ntop: r-wild\n",
    );
    assert!(uno.to_string().contains("hand 1: R5 G+2 BS W W W+4 W+4\nhand 2: YR\ntop: W red\n"));
    let hands = |one, other| {
        game(format!("game: doudizhu-endgame\nhand 1: {one}\nhand 2: {other}\nmoves:")).to_string()
    };
    assert!(hands("D3,10 x", "♠️j").contains("hand 1: 3TBR\nhand 2: ♠J\n"));
    assert!(hands("D3 S10", "BJ").contains("hand 1: ♦3 ♠T\nhand 2: B\n"));
}

#[test]
fn slips_are_located_and_never_invent_a_game() {
    let slips = [
        "3 2\nskip\n".to_owned(),
        "3 1 skip skip".into(),
        "0 1 skip".into(),
        "10000001 1 skip".into(),
        "3 2 skip 7".into(),
        format!("{DEAL}1: R5\n"),
        format!("{DEAL}Gabe: R5\n"),
        format!("{DEAL}Seat 1: R5\n"),
        format!("{DEAL}Ada: R5\nBo: draw G4\n"),
        "3 2 wild number".into(),
        "414\ndrawtwo\nskip\n".into(),
        format!("[{0},{0}]", BOTZONE.trim_end()),
        format!("{DEAL}move:\n"),
        format!("{DEAL}moves\n1: R5\n"),
        format!("{DEAL}moves: 1: R5\n"),
        format!("{DEAL}TOP: R4\n"),
        format!("{DEAL}format: 2\nsomething new\n"),
        format!("{DEAL}rules: stak\n"),
        format!("{DEAL}hand 4: G2\n"),
        format!("{DEAL}pile: R5 R5\n"),
        format!("{DEAL}moves:\n1: G9\n3: R5\n"),
        format!("{DEAL}moves:\n1: darw R1\n"),
        format!("{DEAL}moves:\n1: draw\n"),
        format!("{DEAL}moves:\n1: W pruple\n"),
        format!("{DEAL}moves:\nrules: stack\n"),
        DEAL.replace("game", "gmae"),
        DEAL.replace("game: uno\n", ""),
        DEAL.replace("Gabe, ", ""),
        DOUDIZHU.replacen(" B\n", " R\n", 1),
        DOUZERO.replace("U:A", "X:A"),
        pretty(BOTZONE).replacen("\"player\": 1", "\"player\": \"one\"", 1),
        BOTZONE.replacen("\"player\":1", "\"player\":7", 1),
        BOTZONE.replacen("[[0,", "[[54,", 1),
        BOTZONE[..600].into(),
    ];
    insta::assert_snapshot!(slips.map(|text| error(&text)).join("\n"));
    assert_eq!(verdicts(format!("{DEAL}moves:\nGabe: R5\nGabe: uno\n")), ["unfinished"]);
    assert_eq!(game(format!("{DEAL}event: UNO\nround: 3\n")).headers().count(), 2);
    let named_h = DEAL.replace("Gabe", "H");
    assert_eq!(
        verdicts(format!("{named_h}moves:\nH: R5 # a; b; c\n3 1 # N M\nskip")),
        ["unfinished", "1 1"]
    );
}

#[test]
fn one_bad_game_never_hides_the_others() {
    let pretty = pretty(BOTZONE);
    let cut_lines = (200..260).map(|end| format!("{}\n", &BOTZONE[..end]));
    let cut_pages =
        pretty.match_indices('\n').skip(5).take(90).map(|(end, _)| pretty[..=end].to_owned());
    let others = [
        "3 2 skip\n".to_owned(),
        "3 1 sikp\n".into(),
        "game: poker\n".into(),
        "3 2 wild number\n".into(),
        UNO.replace("game:", "game"),
        UNO.replace("game:", "gmae:"),
        DOUZERO.replace('3', "4"),
        BOTZONE.replacen('{', "}", 3),
    ];
    for bad in cut_lines.chain(cut_pages).chain(others) {
        for (good, verdict) in SAMPLES.into_iter().chain([(&*pretty, SAMPLES[4].1)]) {
            assert_eq!(
                verdicts([LOG, &bad, good].concat()),
                ["2 3", "unreadable", verdict],
                "{bad}{good}"
            );
        }
    }
    assert_eq!(
        verdicts([UNO, &UNO.replace("game: uno", ""), UNO].concat()),
        ["1 5 37", "unreadable", "1 5 37"]
    );
    assert_eq!(verdicts([BOTZONE.trim_end(), BOTZONE, BOTZONE].concat()), [SAMPLES[4].1; 3]);
}

#[test]
fn input_without_a_whole_game_says_why() {
    let kinds = |bytes: &[u8]| {
        cardstep::judge(bytes).map(|game| game.err().map(|error| error.kind())).collect::<Vec<_>>()
    };
    for nothing in [&b""[..], b"Dear diary,\n", b"\x89PNG\0\0", b"{\"name\": 1}"] {
        assert_eq!(kinds(nothing), [Some(ReadErrorKind::NoGame)]);
    }
    let packed = gzip(&UNO.repeat(2));
    assert_eq!(kinds(&packed[..packed.len() - 12]), [None, Some(ReadErrorKind::Io)]);
    let huge = format!("game: uno\nx-note: {}\n{UNO}", "x".repeat(64 << 20));
    assert_eq!(kinds(huge.as_bytes()), [Some(ReadErrorKind::TooLarge), None]);
}

fn botzone_with(change: impl FnOnce(&mut Value)) -> Game {
    let mut value: Value = serde_json::from_str(BOTZONE).unwrap();
    change(&mut value);
    game(value.to_string())
}

#[test]
fn botzone_in_all_three_shapes() {
    let whole = game(BOTZONE);
    assert!(whole.to_string().contains("players: alpha, beta, gamma\nmatch: m1\n"));
    assert!(
        whole
            .to_string()
            .contains("1: ♥3 ♥4 ♥5 ♥6 ♥7 ♥8 ♥9 ♥T ♥J ♥Q ♥K ♥A  # 12 ms: the longest straight\n")
    );
    assert_eq!(verdicts(BOTZONE.replace("straight", r"\ud83d")), [SAMPLES[4].1]);
    let log = botzone_with(|value| *value = value["log"].take());
    let displays = botzone_with(|value| {
        *value = value["log"]
            .as_array()
            .unwrap()
            .iter()
            .step_by(2)
            .map(|entry| entry["output"]["display"].clone())
            .collect();
    });
    assert_eq!([log, displays].map(|game| game.verdict().to_string()), [SAMPLES[4].1; 2]);
}

#[test]
fn botzone_faults() {
    let answer = |reply: Value| {
        let game = botzone_with(|value| value["log"][7]["0"] = reply);
        format!("{} / {}", game.verdict(), verdicts(game.to_string())[0])
    };
    assert_eq!(answer(json!({"verdict": "TLE"})), "illegal 4 bot-failed / illegal 4 bot-failed");
    assert_eq!(
        answer(json!({"verdict": "OK", "response": "K"})),
        "illegal 4 bot-failed / illegal 4 bot-failed"
    );
    assert_eq!(
        answer(json!({"verdict": "OK", "response": [1]})),
        "illegal 4 not-in-hand / illegal 4 not-in-hand"
    );
    for unheld in [[43], [99]] {
        assert_eq!(
            answer(json!({"verdict": "OK", "response": unheld})),
            "illegal 4 not-in-hand / illegal 4 bot-failed"
        );
    }
    let misscored = botzone_with(|value| value["log"][26]["output"]["display"]["0"] = json!(9));
    assert_eq!(misscored.verdict().warnings[0].code, cardstep::WarningCode::ScoreDiffers);
}

#[test]
fn botzone_plays_on_after_a_fault_in_its_second_game() {
    let game = botzone_with(|value| {
        let deal = &mut value["log"][0]["output"]["display"];
        deal["allocation"][0].as_array_mut().unwrap().truncate(17);
        let bidding = [
            json!({"0": {"verdict": "OK", "response": 3}}),
            json!({"output": {"display": {"landlord": 0, "bid": [3]}}}),
        ];
        value["log"][3]["1"]["response"] = json!([1]);
        value["log"][4]["output"]["display"]["errored"] = json!([null, "MISMATCH_CARDTYPE", null]);
        value["log"][9] = json!({});
        value["log"].as_array_mut().unwrap().splice(1..1, bidding);
    });
    assert_eq!(game.verdict().to_string(), "illegal 3 does-not-beat");
    let replay = game.replay();
    assert_eq!([3, 4].map(|step| replay.step(step).unwrap().action()), ["♦3", "pass"]);
    assert!(replay.steps().next_back().unwrap().sentence().contains("The landlord wins"));
}

/// Bytes that mean something in one format or another.
const SPICE: &[&str] = &[
    "\n",
    ":",
    " ",
    "#",
    ",",
    "0",
    "9",
    "99999999999999999999",
    "-1",
    "W",
    "[",
    "}",
    "\"",
    "\\",
    "＃",
    "♠",
    "\r",
    "\0",
    "moves:\n",
    "pile: R1\n",
    "draw",
    "null",
];

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(769), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_files_give_a_verdict_or_a_located_message(
        sample in 0..SAMPLES.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..4_usize, Just(usize::MAX)], prop::sample::select(SPICE)), 1..4),
    ) {
        let mut bytes = SAMPLES[sample].0.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..at.saturating_add(removed).min(bytes.len()), inserted.bytes());
        }
        let games: Vec<_> = cardstep::read(&bytes[..]).collect();
        prop_assert!(!games.is_empty());
        for read in games {
            match read {
                Ok(game) => {
                    prop_assert!(game.replay().steps().all(|step| !step.sentence().is_empty()));
                    let line = |verdict: String| verdict.replace("not-in-hand", "bot-failed");
                    prop_assert_eq!(line(verdicts(game.to_string()).concat()), line(game.verdict().to_string()));
                }
                Err(error) => prop_assert!(error.location().is_some() || error.kind() != ReadErrorKind::Invalid, "{}", error),
            }
        }
    }
}

#[test]
fn records_in_format_1_open_whole() {
    let saved = include_str!("data/format-1.txt");
    let expected =
        ["unfinished", "1 2 23 simulated", "illegal 5 bot-failed", "unfinished", "farmers"];
    assert_eq!(verdicts(saved), expected);
    let exported: String =
        cardstep::read(saved.as_bytes()).map(|game| game.unwrap().to_string()).collect();
    assert_eq!(exported, saved[saved.find("game:").unwrap()..]);
}
