//! Inputs for the benchmarks, all made by the binary under test.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

pub(crate) fn generate(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardstep"));
    let output = command.arg("--generate").args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn write_repeated(path: &Path, text: &str, times: usize) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    (0..times).for_each(|_| file.write_all(text.as_bytes()).unwrap());
    file.flush().unwrap();
}

/// Generated games as matches of Botzone's second game, one a line, with all that its judge logs.
pub(crate) fn botzone_matches(count: usize) -> String {
    let records = generate(&format!("doudizhu --rules botzone2 --count {count}"));
    records.split_terminator("\n\n").fold(String::new(), |mut lines, record| {
        writeln!(lines, "{}", botzone_match(record)).unwrap();
        lines
    })
}

fn botzone_match(record: &str) -> Value {
    let rank_of = |id: &u8| b"3456789TJQKA2BR"[usize::from(id / 4 + id / 53)];
    let take = |from: &mut Vec<u8>, ranks: &str| -> Vec<u8> {
        ranks
            .bytes()
            .map(|rank| from.remove(from.iter().position(|id| rank_of(id) == rank).unwrap()))
            .collect()
    };
    let fields: Vec<_> = record.lines().filter_map(|line| line.split_once(": ")).collect();
    let mut deck: Vec<u8> = (0..54).collect();
    let dealt = fields.iter().filter(|(key, _)| key.starts_with("hand"));
    let mut hands: Vec<_> = dealt.map(|(_, ranks)| take(&mut deck, ranks)).collect();
    let deal = json!({ "allocation": hands, "publiccard": deck, "bid": [] });
    let landlord =
        cardstep::judge(record.as_bytes()).next().unwrap().unwrap().landlord.unwrap().number()
            as usize
            - 1;

    let request = |content: Value, display: &Value| json!({ "output": { "command": "request", "content": content, "display": display } });
    let mut log = vec![request(json!({ "0": { "own": hands[0], "bid": [] } }), &deal)];
    let (mut bids, mut history) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (seat, action) in
        fields.iter().filter_map(|(key, action)| Some((key.parse::<usize>().ok()? - 1, *action)))
    {
        let is_bidding = |bids: &[u8]| bids.len() < 3 && !bids.contains(&3);
        let mut display =
            json!({ "landlord": landlord, "bid": bids, "errored": [null, null, null] });
        let response = if is_bidding(&bids) {
            bids.push(action.strip_prefix("bid ").map_or(0, |bid| bid.parse().unwrap()));
            if is_bidding(&bids) {
                display.clone_from(&deal);
            } else {
                hands[landlord].append(&mut deck);
            }
            display["bid"] = json!(bids);
            json!(bids.last())
        } else {
            history =
                [history[1].clone(), take(&mut hands[seat], action.trim_start_matches("pass"))];
            display["event"] = json!({ "player": seat, "action": history[1] });
            json!(history[1])
        };
        log.push(json!({ seat.to_string(): { "verdict": "OK", "response": response } }));
        log.push(request(
            json!({ ((seat + 1) % 3).to_string(): { "history": history } }),
            &display,
        ));
    }
    json!({ "initdata": deal.to_string(), "log": log, "players": [{ "bot": "a" }, { "bot": "b" }, { "bot": "c" }] })
}
