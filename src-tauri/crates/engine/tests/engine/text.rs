use mooncake_engine::*;
use proptest::prelude::*;

use crate::boards::*;

#[track_caller]
fn reads(texts: &[&str], rows: &str) {
    for text in texts {
        let found = text.parse::<Board>().map(|board| board.to_rows().join("/"));
        assert_eq!(found.as_deref(), Ok(rows), "{text:?}");
    }
}

fn written(rows: &[String], separator: &str) -> String {
    let spaced = |row: &String| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(separator)
    };
    rows.iter().map(spaced).collect::<Vec<_>>().join("\n")
}

#[test]
fn compact_text_reads_however_it_was_saved() {
    let texts = [
        "AB.#\n.BA.",
        "\u{feff}AB.#\r\n.BA.\r\n",
        "AB.#\r.BA.\r",
        "\n\n    AB.#  \n\t.BA.\n \n",
        "\tAB.#\n\t.BA.",
        "\"AB.#\"\n\".BA.\"",
        "AB.#,,\n.BA.,,\n,,",
        "[\n  \"AB.#\",\n  \".BA.\"\n]",
        "Level 1\nAB.#\n.BA.",
        "```text\nAB.#\n.BA.\n```",
        "Puzzle\n\nAB.#\n.BA.",
        "中秋快乐\nAB.#\n.BA.",
        "ＡＢ。＃\n．ＢＡ．",
    ];
    reads(&texts, "AB.#/.BA.");
}

#[test]
fn separated_text_reads_however_it_was_saved() {
    let texts = [
        "1, 12, 0, #\n, 12, 1, 0",
        "1;12;0;#\r\n;12;1;0\r\n",
        "1\t12\t\t#\n\t12\t1\t",
        "  1  12  0  #\n  0  12  1  .",
        "1,\t12,\t0,\t#\n0,\t12,\t1,\t0",
        "\"1\",\"12\",\"\",\"#\"\n\"\",\"12\",\"1\",\"\"",
        "1,12,0,#,\n0,12,1,0,",
        "1,12,0,#,\n0,12,1,0",
        "1.0,12.0,0.0,#\n0,12,01,0.00",
        "1,0;12,0;0,0;#\n0,0;12,0;1,0;0,0",
        "My board,,,\n,,,\n1,12,0,#\n0,12,1,0\n,,,",
        "sep=;\n1;12;0;#\n0;12;1;0",
        "Level 1\n1 12 0 #\n0 12 1 0",
        "[[1, 12, 0, #],\n [0, 12, 1, 0]]",
        "Lotus,red bean,,#\n,Red Bean,lotus,",
        "Cakes,,,\n,,,\nlotus,taro,,#\n,taro,lotus,",
        "莲蓉，五仁，0，＃\n0，五仁，莲蓉，0",
        "🥮\u{3000}🐇\u{3000}.\u{3000}#\n.\u{3000}🐇\u{3000}🥮\u{3000}.",
        "A B . #\n. B A .",
    ];
    reads(&texts, "AB.#/.BA.");
}

#[test]
fn empty_fields_at_the_edge_are_cells_where_the_board_writes_them_so() {
    reads(&[",,\n1,,\n,1,\n", "\t\t\n1\t\t\n\t1\t"], ".../A../.A.");
    reads(&["\tA\nA\t"], ".A/A.");
}

#[test]
fn blank_lines_that_can_be_neither_a_row_nor_a_gap_between_boards_are_skipped() {
    reads(&["AB.#\n\n.BA.", "1,2,0,#\n \n\n0,2,1,0"], "AB.#/.BA.");
    reads(&["AB\n\nBA\n\n", "1,2\r\r\n2,1\r\r\n"], "AB/BA");
    reads(&["AA\n\nBB\n\nCC"], "AA/BB/CC");
}

#[test]
fn a_first_row_with_names_of_its_own_is_no_title() {
    reads(&["cat,cat\n1,1", "cat cat\ndog dog", "AA,,\nBB,,"], "AA/BB");
    reads(&["moon\nABBA"], "moon/ABBA");
    reads(&["a,A\nA,a"], "aA/Aa");
}

#[test]
fn doubtful_text_gets_its_line_and_cause() {
    let cases = [
        (" \n", "the board is empty"),
        ("ABA\nABAB\nBABA", "3 on line 1, but 4 on line 2"),
        ("1,2\n1,2,3\n3,2,1", "2 on line 1"),
        ("\nAB?A\nABBA", "line 2: \"?\" is not a letter"),
        ("AB?A\nCDDC\nEFFE", "line 1: \"?\" is not a letter"),
        ("A11A\nCDDC\nEFFE", "line 1: \"1\" is not a letter"),
        ("AB?A\n\nCDDC\n\nEFFE", "line 1: \"?\" is not a letter"),
        ("AB BA\nABBA\nABBA", "line 1: \" \" is not a letter"),
        ("A,B,B,A\nABBA\nABBA", "line 1: \",\" is not a letter"),
        ("CCBA\nA,B,B,A\nA,B,B,B", "1 on line 1"),
        ("1122\n2211", "line 1: \"1\" is not a letter"),
        (
            "1;2;2\n1,2,2\n1,2,2",
            "line 1 separates its cells differently",
        ),
        (
            "1,2,2\n1,2 2,3\n1,3,2",
            "line 2 separates its cells differently",
        ),
        ("AB\n\nBA\nAB", "line 2 is blank"),
        ("1\t\t2\n\n2\t\t1\n", "line 2 is blank"),
        ("A.\n.A\n\nB.\n.B\n", "line 3 is blank"),
        ("| 1 | 1 |", "line 1: \"|\" is not a word"),
        ("1,-,1", "line 1: \"-\" is not a word"),
        ("A,B,C\n1,1,2\n2,3,3", "line 1 could be headings"),
        (&"A".repeat(49), "1 to 48 cells a side"),
        (&" ".repeat(MAX_TEXT_BYTES + 1), "64 KiB"),
    ];
    for (text, cause) in cases {
        let found = text.parse::<Board>().map_err(|error| error.to_string());
        assert!(
            found.as_ref().is_err_and(|it| it.contains(cause)),
            "{text:.40}: {found:?}"
        );
    }
}

#[test]
fn kinds_are_limited_and_come_in_pairs() {
    let numbers: Vec<String> = (1..=54).map(|number| number.to_string()).collect();
    let text = format!("{}\n{}", numbers[..27].join(","), numbers[27..].join(","));
    assert_eq!(
        text.parse::<Board>(),
        Err(Error::TooManyKinds { kinds: 54, max: 52 })
    );
    let odd = Position::new("AA\n.B".parse().unwrap(), Rules::default());
    assert_eq!(
        odd,
        Err(Error::OddKind {
            row: 2,
            col: 2,
            count: 1
        })
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_board_survives_every_way_of_writing_it(position in positions(9, 6, 52), separator in "|,|, |;|\t| ") {
        let board = position.board();
        let text = written(&board.to_rows(), &separator);
        prop_assert_eq!(&text.parse::<Board>()?, board);
        prop_assert_eq!(&format!("Saved on 2 May\n{text}").parse::<Board>()?, board);
        prop_assert_eq!(&serde_json::from_value::<Board>(serde_json::to_value(board)?)?, board);
    }

    #[test]
    fn a_short_first_row_is_never_dropped(position in positions(9, 6, 26), separator in "|,|;|\t| ") {
        let mut rows = position.board().to_rows();
        if rows.len() > 1 && rows[0].len() > 2 {
            rows[0].pop();
            let found = written(&rows, &separator).parse::<Board>();
            prop_assert!(matches!(found, Err(Error::RaggedRow { .. })), "{rows:?}");
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[AaB10.#,;\t \"\\[\\]\n\r月-]{0,24}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
