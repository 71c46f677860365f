//! Codes that are damaged, forged or too large.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use mooncake_engine::Rules;
use mooncake_run::{Error, Event, MAX_CODE_BYTES, MAX_SHARED_ENTRIES, Run, Share};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::games::*;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let symbols = ALPHABET.into();
    Specification {
        symbols,
        ..Specification::new()
    }
    .encoding()
    .unwrap()
});

/// A code with a right checksum round any body.
fn forge(version: u8, body: &[u8]) -> String {
    let covered = [&[version][..], &(body.len() as u16).to_be_bytes(), body].concat();
    let checksum = crc32fast::hash(&covered).to_le_bytes();
    format!(
        "MCLINK-{}",
        BASE32.encode(&[&covered[..], &checksum].concat())
    )
}

fn body_of(share: &Share) -> Vec<u8> {
    let bytes = BASE32
        .decode(&share.encode().unwrap().as_bytes()[7..])
        .unwrap();
    bytes[3..bytes.len() - 4].to_vec()
}

/// Packs a body that is written as 0s and 1s.
fn packed(bits: &str) -> Vec<u8> {
    let bits = bits.replace(' ', "");
    let byte = |it| u8::from_str_radix(&format!("{:0<8}", str::from_utf8(it).unwrap()), 2);
    bits.as_bytes()
        .chunks(8)
        .map(|it| byte(it).unwrap())
        .collect()
}

fn run(board: &str, events: impl IntoIterator<Item = Event>) -> Share {
    share(Run {
        start: start(board),
        log: log(events),
    })
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn edited_text_is_the_same_game_or_none(
        run in small_runs(),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, "[0-9A-Z]{0,2}|."), 1..4),
    ) {
        let sent = share(run);
        let mut text: Vec<char> = sent.encode().unwrap().chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        match Share::decode(&String::from_iter(text)) {
            Ok(received) => assert_eq!(received, sent),
            Err(error) => assert!(matches!(error, Error::CodeDamaged | Error::NoCodeFound)),
        }
    }

    #[test]
    fn a_forged_body_is_refused_or_really_playable(run in small_runs(), at: Index, flips in 1..=255u8) {
        let mut body = body_of(&share(run));
        *at.get_mut(&mut body) ^= flips;
        if let Ok(Share { start, log, .. }) = Share::decode(&forge(1, &body)) {
            played(&Run { start, log: log.unwrap_or_default() });
        }
    }
}

#[test]
fn every_wrong_letter_and_every_cut_is_damage() {
    let code = run("ABBA", [pair([0, 1, 0, 2]), Event::Undo])
        .encode()
        .unwrap();
    for at in "MCLINK-".len()..code.len() {
        assert_eq!(Share::decode(&code[..at]), Err(Error::CodeDamaged));
        for letter in ALPHABET.chars().filter(|&it| !code[at..].starts_with(it)) {
            let typo = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
            assert_eq!(Share::decode(&typo), Err(Error::CodeDamaged));
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let body = body_of(&run("AA", []));
    assert!(Share::decode(&forge(1, &body)).is_ok());
    for (text, error) in [
        (String::new(), Error::NoCodeFound),
        ("Mooncake Link, anyone?".into(), Error::NoCodeFound),
        (forge(2, b"?"), Error::CodeFromNewerVersion { version: 2 }),
        (forge(0, &body), Error::CodeDamaged),
        (forge(1, &[]), Error::CodeDamaged),
        (forge(1, &[&body[..], &[0]].concat()), Error::CodeDamaged),
        ("MCLINK07ZZZZZZ".repeat(4600), Error::CodeDamaged),
    ] {
        assert_eq!(Share::decode(&text), Err(error));
    }
}

#[test]
fn an_impossible_run_is_not_written() {
    let (win, hint) = (pair([0, 0, 0, 1]), Event::Hint);
    let mut backwards = run("AA", [hint.clone(), win.clone()]);
    backwards.log.as_mut().unwrap()[1].at_ms = 999;
    let board = Box::new("BB".parse().unwrap());
    for share in [
        backwards,
        run("AA", [win.clone(), Event::Undo]),
        run("AA", [Event::GiveUp, win.clone()]),
        run("AA", [Event::TimeUp, win.clone()]),
        run("AA", [hint.clone(), Event::PlayOn]),
        run("AA", [hint.clone(), pair([0, 0, 200, 200])]),
        run("AA", [hint.clone(), Event::Rewind { steps: u32::MAX }]),
        run(
            "AA",
            [
                hint,
                Event::Shuffle {
                    board,
                    forced: false,
                },
            ],
        ),
    ] {
        assert!(
            matches!(share.encode(), Err(Error::ImpossibleRun { entry: 2, .. })),
            "{share:?}"
        );
    }
}

/// The board `AB/BA`, no name, and a run of `count` entries with a time scale of 0.
fn crossed(count: usize, entries: &str) -> Result<Share, Error> {
    let board = "0 0000 000001 000001 000010 10 11 11 10";
    let bits = format!("{board} 0 1 {count:016b} 00000 {entries}");
    Share::decode(&forge(1, &packed(&bits)))
}

#[test]
fn an_impossible_run_is_not_believed() {
    let (hint, give_up, undo, blocked_move) = ("0 1 0011", "0 1 0111", "0 1 0000", "0 0 00");
    assert!(crossed(2, &[hint, give_up].concat()).is_ok());
    for entries in [[give_up, hint], [hint, undo], [hint, blocked_move]] {
        let refusal = crossed(2, &entries.concat());
        assert!(
            matches!(refusal, Err(Error::ImpossibleRun { entry: 2, .. })),
            "{refusal:?}"
        );
    }
}

#[test]
fn a_run_past_the_limit_is_refused_before_any_entry_is_read() {
    let limit = MAX_SHARED_ENTRIES;
    assert_eq!(crossed(limit + 1, ""), Err(Error::RunTooLong { limit }));
    let hints = |count| run("AA", vec![Event::Hint; count]);
    assert_eq!(hints(limit + 1).encode(), Err(Error::RunTooLong { limit }));
    assert_eq!(
        Share::decode(&hints(limit).encode().unwrap()),
        Ok(hints(limit))
    );
}

#[test]
fn text_and_names_have_limits() {
    let mut sent = run("AA", []);
    sent.name = Some("🥮".repeat(40));
    let mut text = sent.encode().unwrap();
    text += &" ".repeat(MAX_CODE_BYTES - text.len());
    assert_eq!(Share::decode(&text).as_ref(), Ok(&sent));
    assert_eq!(Share::decode(&(text + " ")), Err(Error::CODE_TOO_LONG));
    sent.name = Some("x".repeat(41));
    assert_eq!(sent.encode(), Err(Error::NameTooLong { limit: 40 }));

    let start = scatter([48, 48, 52, 0], Rules::default(), &mut dice(1));
    let (board, forced) = (Box::new(start.board().clone()), false);
    let log = log(vec![Event::Shuffle { board, forced }; 24]);
    assert_eq!(
        share(Run { start, log }).encode(),
        Err(Error::CODE_TOO_LONG)
    );
}
