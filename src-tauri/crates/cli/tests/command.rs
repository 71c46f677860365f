//! The built command, as a person or a program calls it.

use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};

use mooncake_engine::{Move, Position};
use serde_json::{Value, from_value, json};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn answers(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mooncake"));
    command.args(args.split_whitespace());
    command
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command(args).stdin(file).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran {
        status: output.status.code().unwrap(),
        out,
        err,
    }
}

/// Whether the solution in `answer` clears the position in `given`.
fn clears(given: &Value, answer: &Value) -> bool {
    let (board, rules) = (
        from_value(given["board"].clone()),
        from_value(given.clone()),
    );
    let solution: Vec<Move> = from_value(answer["solution"].clone()).unwrap();
    Position::new(board.unwrap(), rules.unwrap())
        .unwrap()
        .is_solved_by(&solution)
}

#[test]
fn people_get_moves_verdicts_and_luck() {
    assert_eq!(
        run("moves", "ABA").out,
        "1 move\nA  [0, 0] to [0, 2]  via [-1, 0] [-1, 2]\n"
    );
    let solved = run("solve --link FREE --shift left", "ABBA");
    assert_eq!(
        solved.out,
        "winnable in 2 moves\n   1. B  [0, 1] to [0, 2]\n   2. A  [0, 0] to [0, 1]\n"
    );
    let lost = run("solve", "AB\nBA");
    assert!(lost.out.starts_with("lost") && lost.status == 0);
    assert_eq!(run("rate", "AA").out, "luck 100.0% (easy)\n");
}

#[test]
fn a_printed_deal_reads_back_and_its_seed_repeats_it() {
    let dealt = run("deal --cols 8 --rows 4 --difficulty easy", "");
    assert!(
        run("solve", &dealt.out)
            .out
            .starts_with("winnable in 16 moves")
    );
    let seed = dealt.err.lines().next().unwrap();
    assert_eq!(
        run(
            &format!("deal --cols 8 --rows 4 --difficulty easy --{seed}"),
            ""
        )
        .out,
        dealt.out
    );
    assert!(
        run("shuffle --solution", &dealt.out)
            .out
            .contains("\n\nwinnable in 16 moves")
    );
}

#[test]
fn a_shape_keeps_its_stones_and_gaps() {
    assert_eq!(
        run("deal --shape - --seed 1", ".xx.\nx##x").out,
        ".AA.\nA##A\n"
    );
}

#[test]
fn a_file_in_unicode_text_is_read() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let bytes: Vec<u8> = "\u{feff}月\t月\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    file.write_all(&bytes).unwrap();
    let output = command("moves").arg(file.path()).output().unwrap();
    assert_eq!(output.stdout, b"1 move\nA  [0, 0] to [0, 1]\n");
}

#[test]
fn json_answers_feed_the_next_verb() {
    let dealt = run(
        "deal --cols 8 --rows 6 --shift down --difficulty normal --count 3 --seed 1 --json",
        "",
    );
    let [solved, shuffled, rated] = ["solve", "shuffle", "rate"]
        .map(|verb| run(&format!("{verb} --json"), &dealt.out).answers());
    assert_eq!((dealt.answers().len(), dealt.err.as_str()), (3, ""));
    for (i, deal) in dealt.answers().iter().enumerate() {
        assert!(
            clears(deal, deal) && clears(deal, &solved[i]) && clears(&shuffled[i], &shuffled[i])
        );
        assert_eq!(
            (&deal["shift"], &solved[i]["verdict"]),
            (&json!("down"), &json!("winnable"))
        );
        assert!(deal["luck"].is_f64() && rated[i]["luck"].is_f64() && rated[i]["micros"].is_u64());
    }
}

#[test]
fn a_line_overrides_the_rules_of_the_call() {
    let lines = "{\"board\":[\"ABA\"]}\n\n{\"board\":[\"ABA\"],\"link\":\"two-corners\"}";
    let answers = run("moves --json --link free", lines).answers();
    assert_eq!(answers[0]["paths"], json!([]));
    assert_eq!(
        answers[1]["paths"],
        json!([[[0, 0], [-1, 0], [-1, 2], [0, 2]]])
    );
}

#[test]
fn a_bad_line_is_refused_and_the_next_is_answered() {
    let good = br#"{"board":["AA"]}"#;
    let padded = |length: usize| [&vec![b' '; length - good.len()][..], good].concat();
    let cases: [(&[u8], &str); 7] = [
        (b"{", "not a JSON position"),
        (b"\xff", "UTF-8"),
        (br#"{"board":["AB"]}"#, "odd number"),
        (br#"{"board":["AA"],"shift":"sideways"}"#, "sideways"),
        (&padded((1 << 20) + 1), "1 MiB"),
        (&padded((1 << 20) + 2), "1 MiB"),
        (&padded(3 << 20), "1 MiB"),
    ];
    for (bad, cause) in cases {
        let ran = run("solve --json", [bad, good].join(&b'\n'));
        let [refused, answered] = &ran.answers()[..] else {
            panic!("{}", ran.out)
        };
        assert!(
            refused["error"].as_str().unwrap().contains(cause),
            "{refused}"
        );
        assert_eq!((&answered["verdict"], ran.status), (&json!("winnable"), 1));
    }
    assert_eq!(run("solve --json", padded(1 << 20)).status, 0);
}

#[test]
fn refusals_exit_with_one_and_wrong_calls_with_two() {
    let cases = [
        ("solve", "AA\nB", 1, "line 2"),
        ("solve", &"月".repeat(30_000), 1, "64 KiB"),
        ("solve no-such-board.txt", "", 1, "no-such-board.txt"),
        ("shuffle --link free", "A#A", 1, "stones"),
        ("deal --cols 3 --rows 3", "", 1, "odd number"),
        ("deal --cols 4000000", "", 1, "1 to 48"),
        ("encode", "AB", 1, "odd number"),
        ("decode", "hello", 1, "no share code"),
        ("decode MCLINK-0400", "", 1, "damaged"),
        ("decode", &"月".repeat(30_000), 1, "64 KiB"),
        ("review", &run("encode", "AA").out, 1, "no run"),
        ("solve --shift sideways", "", 2, "possible values"),
        ("", "", 2, "Usage"),
    ];
    for (args, input, status, cause) in cases {
        let ran = run(args, input);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{args}");
        assert!(ran.err.contains(cause), "{args}: {}", ran.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut endless = command("deal --count 1000000000 --json");
    let mut child = endless
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// The first move leaves two pairs crossed.
fn lost_run() -> Value {
    json!({
        "board": ["AB.", "BA.", ".AA"], "link": "two-corners", "shift": "none", "name": "\u{1b}[2J月",
        "log": [{"at_ms": 1500, "event": {"move": [2, 1, 2, 2]}}, {"at_ms": 64000, "event": "give-up"}],
    })
}

fn code_of(share: &Value) -> String {
    let answers = run("encode --json", share.to_string()).answers();
    answers[0]["code"].as_str().unwrap().into()
}

#[test]
fn a_board_goes_through_a_code_and_a_chat() {
    let code = run("encode --shift down --name Jade", "AB.#\n.BA.").out;
    let pasted = run("decode", format!("试试：「{code}」"));
    assert_eq!(pasted.out, "AB.#\n.BA.\n");
    assert_eq!(
        pasted.err,
        "rules: --link two-corners --shift down\nfrom: \"Jade\"\n"
    );
    assert_eq!(run(&format!("decode {code}"), "").out, pasted.out);
    assert!(!run("decode", code_of(&lost_run())).err.contains('\u{1b}'));
}

#[test]
fn json_decodes_to_what_was_encoded_and_goes_on_past_damage() {
    let code = code_of(&lost_run());
    let lines = [&code[..20], &code].map(|code| json!({ "code": code }).to_string());
    let ran = run("decode --json", lines.join("\n"));
    let mut answers = ran.answers();
    assert!(answers[0]["error"].as_str().unwrap().contains("damaged"));
    answers[1]
        .as_object_mut()
        .unwrap()
        .remove("micros")
        .unwrap();
    assert_eq!((&answers[1], ran.status), (&lost_run(), 1));
}

#[test]
fn a_review_names_the_losing_move_and_a_better_one() {
    let code = code_of(&lost_run());
    let text = run("review", &code).out;
    assert!(
        text.contains("step 1 lost the game\n  played:  A  [2, 1] to [2, 2]\n  instead: A"),
        "{text}"
    );
    let review = &run("review --json", json!({ "code": code }).to_string()).answers()[0];
    assert_eq!(
        review["frames"][1],
        json!({"event": {"move": [2, 1, 2, 2]}, "at_ms": 1500, "took_ms": 1500, "verdict": "lost"})
    );
    let mistake = &review["mistakes"][0];
    assert_eq!(
        (&mistake["frame"], &mistake["proved"]),
        (&json!(0), &json!(true))
    );
    assert!(mistake["instead"].is_array() && mistake["instead"] != json!([2, 1, 2, 2]));
}
