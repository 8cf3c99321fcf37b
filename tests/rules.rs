//! The rules, case by case. Games are written on one line, with `;` between their lines.

fn game(lines: &str) -> cardstep::Game {
    let text = lines.replace("; ", "\n");
    cardstep::read(text.as_bytes())
        .next()
        .unwrap()
        .unwrap_or_else(|error| panic!("{lines}: {error}"))
}

/// The verdict line, then the codes of any warnings.
fn verdict(lines: &str) -> String {
    let game = game(lines);
    let warnings = game.verdict().warnings.iter().map(|warning| warning.code.to_string());
    let exported = cardstep::judge(game.to_string().as_bytes()).next().unwrap().unwrap();
    assert_eq!(exported.to_string(), game.verdict().to_string(), "the export of {lines}");
    [game.verdict().to_string()].into_iter().chain(warnings).collect::<Vec<_>>().join(" ")
}

/// Checks each continuation of `start`.
#[track_caller]
fn check(start: &str, cases: &[(&str, &str)]) {
    for (rest, expected) in cases {
        assert_eq!(verdict(&format!("{start}; {rest}")), *expected, "{start}; {rest}");
    }
}

#[test]
fn contest_log() {
    check(
        "",
        &[
            ("3 4 number number number number", "1 2"),
            ("3 2 skip number", "3 1"),
            ("3 2 reverse number", "3 1"),
            ("5 3 reverse skip number", "3 1"),
            // With two players a reverse is no skip.
            ("2 2 reverse number", "2 1"),
            ("1 2 skip reverse", "1 2"),
            ("4 3 drawtwo drawtwo number", "4 1"),
            // The other draw card does not stack: seat 2 draws, seat 3 plays it, and seat 4 draws.
            ("4 3 drawtwo drawfour number", "1 2"),
            // The last card has no effect.
            ("3 1 skip", "1 1"),
            ("3 2 number drawfour", "2 1"),
            ("2 3 drawtwo number number", "2 -1 impossible-log"),
            // Seat 1 starts with two cards by the arithmetic, and would have gone out at move 2.
            ("2 6 skip number drawtwo number skip skip", "1 2 impossible-log"),
            ("2 6 drawtwo number skip skip skip skip", "2 2"),
        ],
    );
}

#[test]
fn a_log_proves_only_the_cards_played_before_a_draw() {
    let replay = game("2 8 skip number drawtwo reverse number skip skip skip").replay();
    let hand =
        |step, seat| replay.step(step).unwrap().hand(cardstep::Seat::new(seat).unwrap()).unwrap();
    assert_eq!(hand(0, 1).known_cards().collect::<Vec<_>>(), ["Skp", "Num"]);
    assert_eq!((hand(0, 1).count(), hand(0, 1).is_exact()), (3, false));
    assert_eq!(
        (hand(0, 2).count(), hand(0, 2).is_exact(), hand(0, 2).known_cards().count()),
        (5, true, 5)
    );
    assert_eq!(hand(4, 1).known_cards().collect::<Vec<_>>(), ["Num"]);
}

const THREE: &str = "game: uno; hand 1: G4 GS GR G+2 W W+4 B7; hand 2: G8 Y+2; hand 3: G9";

#[test]
fn uno_opening_cards() {
    check(
        THREE,
        &[
            ("top: GS; moves:; 2: G8", "unfinished"),
            ("top: GR; moves:; 3: G9", "3 1 199"),
            ("top: G+2; moves:; 1: G4", "illegal 1 must-draw"),
            ("top: G+2; moves:; 1: draw R1 R2; 1: G4", "illegal 2 wrong-turn"),
            ("top: G+2; rules: rlcard; moves:; 1: draw R1 R2; 1: G4", "unfinished"),
            (
                "top: G+2; rules: stack; moves:; 1: G+2; 2: Y+2; 3: draw R1 R2 R3 R4 R5 R6",
                "unfinished",
            ),
            ("top: W blue; moves:; 1: G4", "illegal 1 no-match"),
            ("top: G1; first: 3; moves:; 3: G9", "3 1 199"),
        ],
    );
}

#[test]
fn uno_turns() {
    check(
        &format!("{THREE}; top: G7; moves:"),
        &[
            ("1: GS; 3: G9", "3 1 179"),
            ("1: GR; 2: G8", "illegal 2 wrong-turn"),
            ("1: B7; 2: G8", "illegal 2 no-match"),
            ("1: R1", "illegal 1 not-in-hand"),
            ("1: W", "illegal 1 no-color"),
            ("1: G4 swap 2", "illegal 1 bad-swap"),
            ("1: pass", "illegal 1 cannot-pass"),
            ("1: draw G1; 1: G1; 2: G8", "unfinished"),
            ("1: draw G1; 2: G8", "unfinished"),
            ("1: draw G1; 1: G4", "illegal 2 not-drawn-card"),
            ("1: draw G1; 1: draw G2", "illegal 2 already-drew"),
            ("1: draw G1; 2: failed timed out", "illegal 2 bot-failed"),
            ("1: draw G1 G2", "illegal 1 wrong-draw-count"),
            ("pile: R1; 1: draw R2", "illegal 1 not-in-pile"),
            ("1: G+2; 2: Y+2", "illegal 2 must-draw"),
            ("1: GS; 3: G9; 1: G4", "illegal 3 game-over"),
        ],
    );
    check(
        "game: uno; hand 1: GR G1; hand 2: R4; top: G7",
        &[
            ("moves:; 1: GR; 1: G1", "1 2 4"),
            ("rules: rlcard; moves:; 1: GR; 1: G1", "illegal 2 wrong-turn"),
        ],
    );
}

#[test]
fn uno_challenges_calls_and_catches() {
    check(
        THREE,
        &[
            (
                "top: G7; moves:; 1: W+4 green; 2: challenge; 1: draw R1 R2 R3 R4; 2: G8",
                "unfinished bluff",
            ),
            (
                "top: R7; moves:; 1: W+4 green; 2: challenge; 2: draw R1 R2 R3 R4 R5 R6; 3: G9",
                "3 1 170",
            ),
            ("top: R7; moves:; 1: W+4 green; 3: challenge", "illegal 2 cannot-challenge"),
            ("top: G7; moves:; 1: G4; 2: G8; 1: catch 2; 3: G9", "illegal 4 wrong-turn"),
            ("top: G7; moves:; 1: G4; 2: G8; 1: catch 2; 2: draw R1 R2; 3: G9", "3 1 190"),
            ("top: G7; moves:; 1: G4; 2: G8; 2: uno; 1: catch 2", "illegal 4 cannot-catch"),
            ("top: G7; moves:; 1: G4; 2: G8; 3: uno; 1: catch 2", "unfinished"),
            ("top: G7; rules: rlcard; moves:; 1: G4; 2: G8; 1: catch 2", "illegal 3 cannot-catch"),
        ],
    );
}

#[test]
fn uno_last_draw() {
    check(
        "game: uno; hand 1: W+4; hand 2: W+4; top: G7; rules: stack",
        &[
            ("moves:; 1: W+4", "1 1 50 missing-last-draw"),
            ("pile: R1 R2 R3 R4; moves:; 1: W+4", "1 1 60"),
            ("moves:; 1: W+4; 2: W+4", "illegal 2 must-draw"),
            ("moves:; 1: W+4; 2: challenge", "illegal 2 cannot-challenge"),
        ],
    );
}

#[test]
fn uno_switches_and_rlcard() {
    check(
        "game: uno; hand 1: R+2 R7 R0; hand 2: W+4 G5; hand 3: B+2 Y+2; top: R1",
        &[
            ("rules: stack; moves:; 1: R+2; 2: W+4 blue", "illegal 2 must-draw"),
            ("rules: stack-any; moves:; 1: R+2; 2: W+4 blue; 3: B+2", "unfinished"),
            ("rules: stack-any; moves:; 1: R+2; 2: W+4 blue; 3: Y+2", "illegal 3 must-draw"),
            ("rules: forced-play; moves:; 1: draw G1", "illegal 1 must-play"),
            ("rules: forced-play; first: 3; moves:; 3: draw R4; 1: R7", "illegal 2 must-play"),
            ("rules: draw-to-match; first: 3; moves:; 3: draw G4; 3: draw G1; 3: G1", "unfinished"),
            ("rules: draw-to-match; first: 3; moves:; 3: draw G4; 1: R7", "illegal 2 must-draw"),
            ("rules: seven-zero; moves:; 1: R7 swap 2; 2: R0; 3: R+2; 1: draw G1 G2", "3 2 98"),
            ("rules: seven-zero; moves:; 1: R7 swap 1", "illegal 1 bad-swap"),
            ("rules: rlcard; first: 3; moves:; 3: draw G1; 3: G1", "illegal 2 no-match"),
            ("rules: rlcard; first: 3; moves:; 3: draw W+4; 3: r-wild_draw_4; 1: R7", "unfinished"),
        ],
    );
    assert_eq!(
        verdict(
            "game: uno; rules: rlcard; hand 1: W+4 G1; hand 2: B2; top: R1; moves:; 1: W+4 red"
        ),
        "illegal 1 draw-four-barred"
    );
}

/// A hand of every card but `others`.
fn all_but(others: &[&str]) -> String {
    let values = || "0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 S S R R +2 +2".split(' ');
    let colored =
        "RGBY".chars().flat_map(|color| values().map(move |value| format!("{color}{value}")));
    let mut deck: Vec<String> =
        colored.chain(["W", "W+4"].repeat(4).into_iter().map(str::to_owned)).collect();
    for card in others {
        deck.remove(deck.iter().position(|held| held == card).unwrap());
    }
    deck.join(" ")
}

#[test]
fn uno_reshuffles() {
    let start = format!(
        "game: uno; hand 1: R+2 G1; hand 2: {}; top: R0",
        all_but(&["R+2", "G1", "R0", "Y0"])
    );
    check(
        &start,
        &[
            ("moves:; 1: R+2; 2: draw Y0 R0; 1: draw; 1: pass", "unfinished"),
            ("moves:; 1: R+2; 2: draw Y0 R+2", "illegal 2 not-in-pile"),
            ("moves:; 1: R+2; 2: draw Y0 R0; 1: draw R+2", "illegal 3 wrong-draw-count"),
            ("rules: rlcard; moves:; 1: R+2; 2: draw R+2 R0", "unfinished"),
        ],
    );
}

const DEAL: &str = "game: doudizhu; hand 1: 3456789TJQKA222BR; hand 2: 334455667788TTJJQ; hand 3: 345678999TJQQKKAA; bottom: KA2";
const SPRING: &str = "1: 3456789TJQKA; 2: pass; 3: pass; 1: 2222KA; 2: pass; 3: pass; 1: BR";

#[test]
fn doudizhu_bidding() {
    check(
        DEAL,
        &[
            ("moves:; 1: pass; 2: bid 0; 3: pass", "no-winner"),
            ("rules: botzone2; first: 2; moves:; 2: pass; 3: pass; 1: pass; 2: K", "unfinished"),
            ("moves:; 1: bid 1; 2: bid 3; 3: pass", "illegal 3 wrong-turn"),
            ("moves:; 1: bid 2; 2: bid 1", "illegal 2 bad-bid"),
            ("moves:; 1: bid 4", "illegal 1 bad-bid"),
            ("moves:; 1: 3", "illegal 1 bad-bid"),
            ("moves:; 1: bid 3; 1: 3; 2: bid 0", "illegal 3 bad-bid"),
            ("moves:; 1: bid 3; 1: pass", "illegal 2 cannot-pass"),
        ],
    );
}

#[test]
fn doudizhu_scores() {
    let scores = ["standard", "botzone2", "douzero", "rlcard", "botzone"].map(|rules| {
        verdict(&format!("{DEAL}; rules: {rules}; landlord: 1; bid: 3; moves:; {SPRING}"))
    });
    assert_eq!(
        scores,
        [
            "landlord 24 -12 -12",
            "landlord 24 -12 -12",
            "landlord 4 -2 -2",
            "landlord 1 0 0",
            "landlord 2.3 0 0"
        ]
    );
    let anti_spring = "landlord: 2; moves:; 2: 3; 3: pass; 1: R; 2: pass; 3: pass; 1: 3456789TJQKA; 2: pass; 3: pass; 1: 222B";
    check(&format!("{DEAL}; {anti_spring}"), &[("", "farmers 2 -4 2")]);
    check(&format!("{DEAL}; rules: botzone; {anti_spring}"), &[("", "farmers 2.055 0.01 2.055")]);
}

#[test]
fn doudizhu_plays() {
    let answer = |rules: &str, lead: &str, answer: &str| {
        let hands = format!("hand 1: {lead} 2; hand 2: {answer}");
        verdict(&format!(
            "game: doudizhu-endgame; rules: {rules}; {hands}; moves:; 1: {lead}; 2: {answer}"
        ))
    };
    for (rules, lead, reply, expected) in [
        ("standard", "333K", "4445", "farmers"),
        ("standard", "333K", "44455", "illegal 2 does-not-beat"),
        ("standard", "34567", "456789", "illegal 2 does-not-beat"),
        ("standard", "AAAA34", "5555", "farmers"),
        ("standard", "5555", "AAAA34", "illegal 2 does-not-beat"),
        ("standard", "BR", "5555", "illegal 2 does-not-beat"),
        ("standard", "3", "JQKA2", "illegal 2 not-a-combination"),
        ("standard", "333444BR", "5", "illegal 1 not-a-combination"),
        ("douzero", "333444BR", "55566677", "farmers"),
        ("botzone", "333444BR", "55566677", "illegal 2 not-a-combination"),
        ("standard", "333444555678", "999TTTJJJQQQ", "illegal 2 does-not-beat"),
        ("douzero", "333444555678", "999TTTJJJQQQ", "farmers"),
        ("botzone", "3333444456", "777788889T", "farmers"),
        ("botzone2", "3333444456", "7", "illegal 1 not-a-combination"),
    ] {
        assert_eq!(answer(rules, lead, reply), expected, "{reply} on {lead} under {rules}");
    }
}

#[test]
fn faults_say_why_and_what_else() {
    let message = |lines: &str| game(lines).verdict().fault().unwrap().message.clone();
    assert_eq!(
        message(&format!("{THREE}; players: a, b, c; top: R7; moves:; 1: G4")),
        "A green 4 does not go on a red 7. a could play B7, W or W+4, or draw."
    );
    assert_eq!(
        message("game: doudizhu-endgame; hand 1: 99A; hand 2: 55KK; moves:; 1: 99; 2: 55"),
        "A pair of 5s does not beat a pair of 9s. Seat 2 could pass, or play KK."
    );
    assert_eq!(
        message("game: doudizhu-endgame; hand 1: 33334444; hand 2: 5; moves:; 1: 33334444"),
        "33334444 is not a combination under `standard`. It is allowed under `botzone` and `botzone2`."
    );
}

#[test]
fn a_forbidden_pass_that_is_only_implied_is_the_passers_fault() {
    let game = game(
        "game: uno; rules: rlcard; hand 1: G5; hand 2: R1; top: R3; moves:; 1: draw R7; 2: R1",
    );
    let fault = game.verdict().fault().unwrap();
    assert_eq!((fault.move_number, fault.seat.number()), (2, 1));
}

#[test]
fn a_simulated_game_that_was_stopped_says_so() {
    let endless = format!("{THREE}; top: G7; simulated: yes; moves:{}", "; 1: uno".repeat(10_000));
    assert_eq!(verdict(&endless), "unfinished simulated stalled");
}
