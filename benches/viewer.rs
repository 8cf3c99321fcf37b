//! How fast and how large the viewer is, in a real pseudo-terminal of 200×50. Needs Linux.

mod common;
#[path = "../tests/terminal/pty.rs"]
#[expect(dead_code, reason = "shared with the tests, which use the rest")]
mod pty;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use common::{botzone_matches, generate, write_repeated};
use pty::{CARDSTEP, Terminal};
use zip::write::SimpleFileOptions;

/// The viewer on `path`, and the milliseconds until its first frame.
fn open(path: &Path) -> (Terminal, f64) {
    let start = Instant::now();
    let mut terminal = Terminal::start(&[CARDSTEP, path.to_str().unwrap()], (200, 50));
    let first_frame = terminal.frame() - start;
    (terminal, 1e3 * first_frame.as_secs_f64())
}

/// The median milliseconds from a key to the end of its frame, over `keys` again and again.
fn key_to_frame(terminal: &mut Terminal, keys: &str) -> f64 {
    std::thread::sleep(Duration::from_millis(200));
    let mut press = |key: char| {
        let start = Instant::now();
        terminal.press(&key.to_string()).frame() - start
    };
    let mut times: Vec<Duration> = keys.chars().cycle().take(600).map(&mut press).collect();
    times.sort();
    1e3 * times[times.len() / 2].as_secs_f64()
}

fn proc_file(terminal: &Terminal, name: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{name}", terminal.child.process_id().unwrap())).unwrap()
}

fn peak_megabytes(terminal: &Terminal) -> f64 {
    let status = proc_file(terminal, "status");
    let kilobytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    kilobytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// The user and system time so far, in ticks of 10 ms.
fn ticks(terminal: &Terminal) -> u64 {
    proc_file(terminal, "stat")
        .split(' ')
        .skip(13)
        .take(2)
        .map(|field| field.parse::<u64>().unwrap())
        .sum()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("games");
    let there_and_back = "l".repeat(25) + &"h".repeat(25);

    for (name, arguments) in [
        ("contest log, N = 100,000, M = 300,000", "uno-log --players 100000 --moves 300000"),
        ("contest log, N = 100,000, M = 300", "uno-log --players 100000 --moves 300"),
        ("UNO record", "uno"),
        ("Dou Dizhu record", "doudizhu --seed 1"),
    ] {
        write_repeated(path, &generate(arguments), 1);
        let (mut terminal, first_frame) = open(path);
        let (step, jump) =
            (key_to_frame(&mut terminal, &there_and_back), key_to_frame(&mut terminal, "Gg"));
        let (megabytes, before) = (peak_megabytes(&terminal), ticks(&terminal));
        std::thread::sleep(Duration::from_secs(3));
        let idle = 10 * (ticks(&terminal) - before);
        println!(
            "{name}: first frame {first_frame:.0} ms, {megabytes:.0} MB, step {step:.2} ms, jump {jump:.2} ms, {idle} ms of CPU in 3 idle s"
        );
        terminal.press("q").child.wait().unwrap();
    }

    let matches = botzone_matches(1000);
    write_repeated(path, &matches, 100);
    let zipped = &folder.path().join("games.zip");
    let mut zip = zip::ZipWriter::new(File::create(zipped).unwrap());
    for (index, game) in matches.lines().cycle().take(100_000).enumerate() {
        zip.start_file(
            format!("matches/{index:06}.json"),
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(game.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    for (name, path) in [("one file", path), ("a zip with a file each", zipped)] {
        let start = Instant::now();
        let (mut terminal, first_frame) = open(path);
        terminal.wait_for("game 1/100000 ");
        let (indexed, megabytes) = (start.elapsed().as_secs_f64(), peak_megabytes(&terminal));
        println!(
            "100,000 Botzone matches in {name}: first frame {first_frame:.0} ms, indexed in {indexed:.1} s, {megabytes:.0} MB"
        );
        terminal.press("q").child.wait().unwrap();
    }
}
