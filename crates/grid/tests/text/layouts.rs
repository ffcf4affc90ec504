//! Layouts and accidents that the samples do not cover.

use nonet_grid::text;

use crate::{PUZZLE, SOLUTION, only, puzzle, read};

fn rows(of: &str, row: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cells = |index: usize| (0..9).map(|column| &of[9 * index + column..][..1]).collect();
    (0..9).map(|index| row(index, cells(index)) + "\n").collect()
}

fn plain(of: &str) -> String {
    rows(of, |_, cells| cells.concat())
}

fn blank(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| cell.replace('.', "")).collect()
}

fn threes(cells: &[&str], between: &str) -> String {
    Vec::from_iter(cells.chunks(3).map(|three| three.join(" "))).join(between)
}

#[test]
fn each_of_these_is_the_one_puzzle() {
    let zeros = PUZZLE.replace('.', "0");
    let array = rows(&zeros, |_, cells| format!("  [{}],", cells.join(", ")));
    let csv = rows(PUZZLE, |_, cells| blank(&cells).join(","));
    let texts = [
        format!("Sunday,,,,,,,,\n,,,,,,,,\n{csv},,,,,,,,"),
        ",,,,,,,,,\n".to_owned()
            + &rows(PUZZLE, |_, cells| format!(",{}", blank(&cells).join(","))),
        rows(PUZZLE, |row, cells| {
            format!(
                "\t{}{}",
                threes(&cells, "!"),
                if row % 3 == 2 { "\n\t---!---!---" } else { "" }
            )
        }),
        format!("#12 {PUZZLE}\n# {}", PUZZLE.replace('3', ".")),
        format!("**{PUZZLE}**"),
        format!("Try {zeros}."),
        format!("grid = [{}]", array.trim()),
        format!("{PUZZLE} https://sudokupad.app/abc123"),
        format!("Try this one: {PUZZLE}\nIt took me an hour!"),
        format!("\"{zeros}\",\"{SOLUTION}\""),
        format!("{PUZZLE}\n{SOLUTION}"),
        format!("{{\"puzzle\":\"{zeros}\",\"rating\":2.5}}"),
        format!("{}\n{PUZZLE}\n{}", "-".repeat(81), "=".repeat(81)),
        format!("[code]{PUZZLE}[/code]"),
        plain(PUZZLE).replace('\n', " "),
        plain(PUZZLE).trim().replace('\n', "/"),
        plain(PUZZLE).replace('\n', "\r"),
        plain(PUZZLE).replace('\n', "\n\n"),
        plain(PUZZLE).replace('.', "·"),
        format!("25.12.2026\n{}2026-12-26", plain(PUZZLE)),
        format!("20261225\n{}", plain(PUZZLE)),
        format!("```text\n{}```", plain(PUZZLE)),
        format!("Puzzle:\n{}\nSolution:\n{}", plain(PUZZLE), plain(SOLUTION)),
        format!("[\n{array}]"),
        format!("[{}]", array.replace(['\n', ' '], "").trim_end_matches(',')),
        rows(PUZZLE, |_, cells| blank(&cells).join(",")).trim_end().replace('\n', ","),
        rows(PUZZLE, |_, cells| format!("> > {}", cells.join(" "))),
        rows(PUZZLE, |row, cells| threes(&cells, "  ") + if row % 3 == 2 { "\n" } else { "" }),
        rows(PUZZLE, |row, cells| {
            format!(
                "║ {} ║{}",
                threes(&cells, " │ "),
                if row % 3 == 2 { "\n╟───┼───╢" } else { "" }
            )
        }),
        rows(PUZZLE, |row, cells| format!("r{}: {}", row + 1, cells.concat())),
        "    1 2 3   4 5 6   7 8 9\n".to_owned()
            + &rows(PUZZLE, |row, cells| format!("{} | {} |", row + 1, threes(&cells, " | "))),
        rows(PUZZLE, |row, cells| format!("{}   {}", cells.concat(), &SOLUTION[9 * row..][..9])),
        rows(PUZZLE, |row, cells| {
            cells.concat().replace('.', "-") + if row == 2 || row == 5 { "\n---------" } else { "" }
        }),
        rows(PUZZLE, |_, cells| format!("+---+---+\n| {} |", cells.join(" | ").replace('.', " "))),
        "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n".to_owned()
            + &rows(PUZZLE, |_, cells| format!("| {} |", blank(&cells).join(" | "))),
        rows(PUZZLE, |_, cells| format!("\"{}\"", blank(&cells).join("\",\""))),
        rows(PUZZLE, |_, cells| format!(",{},,", blank(&cells).join(","))),
        rows(&zeros, |_, cells| cells.join(";")),
        ",A,B,C,D,E,F,G,H,I\n".to_owned()
            + &rows(PUZZLE, |row, cells| format!("{},{}", row + 1, blank(&cells).join(","))),
        "Sunday,,,,,,,,\n".to_owned() + &rows(PUZZLE, |_, cells| blank(&cells).join(",")),
        format!("(see https://example.org/sudoku?grid={PUZZLE}&lang=en)"),
        format!("It is at https://sudoku.coach/en/solver/{zeros}."),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", PUZZLE.replace('.', "%2E")),
        format!("<a href=\"https://example.org/nonet/#/play?p={zeros}\">Play</a>"),
        format!("https://example.org/embed.html?p={zeros}&theme=dark"),
        format!("<opensudoku><game\ndata='{zeros}'/></opensudoku>"),
    ];
    let misread = Vec::from_iter(
        texts.iter().map(|text| (text, read(text))).filter(|(_, found)| *found != [PUZZLE]),
    );
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn utf16_needs_no_byte_order_mark() {
    let bytes = Vec::from_iter(plain(PUZZLE).encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(only(bytes).givens, puzzle());
}

#[test]
fn a_sheets_first_or_last_row_may_be_a_blank_line() {
    for puzzle in [format!("{:.>81}", &PUZZLE[9..]), format!("{:.<81}", &PUZZLE[..72])] {
        let sheet = rows(&puzzle, |_, cells| blank(&cells).join("\t").trim_end().to_owned());
        assert_eq!(read(&sheet), [puzzle]);
    }
}

#[test]
fn a_forum_grid_may_flag_its_cells_and_follow_its_puzzle() {
    let marks = text::pencil_marks(&puzzle(), |cell| puzzle().candidates(cell));
    let snapshot = only(&marks);
    assert_eq!(only(marks.replacen(" 49 ", "a49* ", 1).replacen(" 78 ", " 7-8 ", 1)), snapshot);
    let together = only(plain(PUZZLE) + "\n" + &marks);
    assert_eq!((together.givens, together.centre), (puzzle(), snapshot.centre));
}

#[test]
fn sudokupads_own_formats_are_read_and_variants_refused() {
    let link = |prefix: &str, json: String| {
        read(&format!("https://sudokupad.app/{prefix}{}", lz_str::compress_to_base64(&json)))
            .concat()
    };
    let grid = |cell: &dyn Fn(&str) -> String| {
        rows(PUZZLE, |_, cells| {
            format!("[{}]", Vec::from_iter(cells.into_iter().map(cell)).join(","))
        })
        .trim()
        .replace('\n', ",")
    };
    let short = grid(&|cell| if cell == "." { String::new() } else { format!("{{v:{cell}}}") });
    let regions = "re:[[[0,0],[0,1],[1,2]]],ca:[{v:'title: It\\'s, [easy]'}]";
    assert_eq!(link("scl", format!("{{id:'x',ce:[{short}],{regions}}}")), PUZZLE);
    assert!(
        link("ctc", format!("{{ce:[{short}],l:[{{c:#F,wp:[[0,0],[1,1]]}}]}}"))
            .contains("variant (lines")
    );
    assert!(link("scl", format!("{{ce:[{short}],re:[[[0,0],[0,3]]]}}")).contains("jigsaw"));

    let full = grid(&|cell| {
        if cell == "." { "{}".into() } else { format!(r#"{{"value":{cell},"given":true}}"#) }
    });
    assert_eq!(link("fpuz", format!(r#"{{"size":9,"grid":[{full}],"antiking":false}}"#)), PUZZLE);
    assert!(
        link("fpuzzles", format!(r#"{{"size":9,"grid":[{full}],"antiknight":true}}"#))
            .contains("variant (antiknight)")
    );
}

#[test]
fn a_setters_words_are_a_rule_only_if_they_state_one() {
    let link = |extra: &str| {
        let grid = format!("[{}]", vec![format!("[{}]", ["{}"; 9].join(",")); 9].join(","));
        let json = format!(r#"{{"grid":{grid},{extra}}}"#);
        let link = format!("https://sudokupad.app/fpuz{}", lz_str::compress_to_base64(&json));
        let reading = text::read(link.as_bytes()).remove(0);
        reading.map(|entry| entry.possible_rule.is_some()).map_err(|error| error.to_string())
    };
    assert_eq!(link(r#""title":"Knight","ruleset":"Normal Sudoku rules apply.""#), Ok(false));
    assert_eq!(link(r#""ruleset":"Have fun!""#), Ok(true));
    assert!(link(r#""ruleset":"No repeats on a DIAGONAL""#).unwrap_err().contains("(diagonal)"));
    assert!(link(r#""cage":[{"cells":["R1C1"],"value":"7"}]"#).unwrap_err().contains("(cages)"));
    assert!(link(r#""\u001b[2J":true"#).unwrap_err().contains(r"(\u{1b}[2J)"));
    let short = "https://sudokupad.app/scfH6JgIDY5da9qUYuU5dZ1cEDkI9F4";
    assert!(read(&format!("{short}*x*tMorning"))[0].contains("variant (diagonal)"));
}

#[test]
fn programs_numbers_and_blanks_in_a_frame_are_cells() {
    let with = |empty: &'static str, suffix: &'static str| {
        move |cell: &str| if cell == "." { empty.to_owned() } else { format!("{cell}{suffix}") }
    };
    let listed = |gap: &str, cell: &dyn Fn(&str) -> String| {
        rows(PUZZLE, |_, cells| Vec::from_iter(cells.into_iter().map(cell)).join(gap))
    };
    let indexed = listed(",", &with("", ".0"))
        .lines()
        .zip(0..)
        .fold(",0,1,2,3,4,5,6,7,8\n".to_owned(), |text, (row, index)| {
            format!("{text}{index},{row}\n")
        });
    let nullable = Vec::from_iter(PUZZLE.chars().map(|cell| cell.to_digit(10)));
    let blanks = PUZZLE.replace('.', " ");
    let boxes =
        |cells: Vec<&str>, gap| Vec::from_iter(cells.chunks(3).map(|three| three.join(gap)));
    for text in [
        listed(", ", &with("None", "")),
        listed(" ", &with("-1", "")),
        listed(" ", &with("0.", ".")),
        listed("\t", &with("NaN", ".0")),
        indexed,
        serde_json::to_string_pretty(&Vec::from_iter(nullable.chunks(9))).unwrap(),
        serde_json::to_string_pretty(&serde_json::json!({ "puzzle": nullable })).unwrap(),
        rows(&blanks, |_, cells| boxes(cells, " ").join(" | ").trim_end().to_owned()),
        rows(&blanks, |_, cells| format!("|{}|", boxes(cells, "").join("|"))),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn oddities_beside_a_puzzle_do_not_stop_it() {
    for text in [
        format!(
            r#"<opensudoku><name><![CDATA[A & B]]></name><game data="{PUZZLE}"/></opensudoku >"#
        ),
        format!("https://example.org/#/play?p={PUZZLE}&k=abc"),
        format!("Title\0 here\n{PUZZLE}"),
        format!("{PUZZLE} {}", "a0".repeat(81)),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    let other = PUZZLE.replace("..17", "...7");
    let linked =
        format!("https://example.org/#/play?p={PUZZLE}\n{}", text::boxed(&other.parse().unwrap()));
    assert_eq!(read(&linked), [PUZZLE, &other]);
}

#[test]
fn a_number_that_would_break_a_rule_does_not_complete_a_short_line() {
    let text = format!("{}\n2026", &PUZZLE.replace('.', "0")[..77]);
    assert_eq!(read(&text)[0], "a puzzle has 81 cells, and this has 77");
}

#[test]
fn a_very_long_line_gives_each_of_its_puzzles() {
    assert_eq!(read(&format!("{:?}", [PUZZLE; 1000])), [PUZZLE; 1000]);
}

#[test]
fn a_picture_is_one_fault_whatever_its_bytes_look_like() {
    let jpeg = [&b"\xff\xd8\xff\xe0\0\x10JFIF\0\n"[..], PUZZLE.as_bytes()].concat();
    let found = crate::summary(text::read(&jpeg));
    assert_eq!(found, ["this is not a text file; if it is a picture of a puzzle, scan it"]);
}

#[test]
fn each_of_these_is_refused_with_its_cause() {
    let zeros = PUZZLE.replace('.', "0");
    let numbered = rows(PUZZLE, |row, cells| format!("{} | {}", row + 1, cells.concat()));
    let cases = [
        (numbered.replacen("4 |", ",,,,\n4 |", 1), "10 rows"),
        (rows(&zeros, |_, cells| cells.join("\t")).replacen("\t0\n", "\n", 1), "row 1 has 8 cells"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "variant"),
        (format!("{}.", &zeros[..80]), "this has 80"),
        (format!("See https://sudoku.coach/en/play/{}.", &zeros[..80]), "holds 80 cells"),
        (format!("quizzes,solutions\n{},{SOLUTION}", &zeros[1..]), "this has 80"),
        (format!("{}\n\n{}", &zeros[..80], "Rating 7"), "this has 80"),
        (format!("{}\n{}", &PUZZLE[..77], "2026 was a good year"), "this has 77"),
        (format!("{}\n---", &PUZZLE[..78]), "this has 78"),
        (plain(PUZZLE)[10..].to_owned(), "8 rows"),
        (plain(PUZZLE) + ".........\n", "10 rows"),
        (PUZZLE.replacen('5', "S", 1), "row 1, column 7 has \"S\""),
        (
            rows(PUZZLE, |_, cells| cells.join(" ")).replacen("3 7 .", "37 . .", 1),
            "row 1 has 10 cells",
        ),
        (
            rows(PUZZLE, |_, cells| blank(&cells).join(",")).replacen("3,7,", "3,", 1),
            "row 1 has 8 cells",
        ),
        (
            rows(PUZZLE, |_, cells| blank(&cells).join("\t")).replacen("3\t", "33\t", 1),
            "row 1, column 1 has \"33\"",
        ),
        (
            plain(PUZZLE).replacen("\n.", ".\n", 1).replace('\n', " "),
            "row 1 has 10 cells, and row 2 has 8",
        ),
        (format!("#/play?p={}", &PUZZLE[..70]), "the link holds 70 cells"),
        ("https://sudoku.coach/en/s/AbC1".to_owned(), "on sudoku.coach's server"),
        ("3x3k:zzzc,_a_b_c_d".to_owned(), "killer"),
        ("3x3db#123456789012345".to_owned(), "random seeds"),
        ("<?xml version='1.0'?>\n<opensudoku><game data=".to_owned(), "XML is damaged"),
        ("1".repeat(text::BYTE_LIMIT + 1), "limit of 20 MB"),
        (String::new(), "no puzzle"),
    ];
    for (text, cause) in cases {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].contains(cause), "{cause}: {found:?}");
    }
}

#[test]
fn in_a_list_a_bad_item_is_reported_by_line_and_headings_are_not() {
    let faults = |text: String| {
        let readings = text::read(text.as_bytes());
        let lines = Vec::from_iter(
            readings.iter().filter_map(|reading| Some(reading.as_ref().err()?.line)),
        );
        (readings.len() - lines.len(), lines)
    };
    assert_eq!(
        faults(format!(
            "Mine\n{PUZZLE}\nnot one\nPuzzle 2\n{PUZZLE}\nDifficulty: Easy\n123456789\n{PUZZLE}\noops"
        )),
        (3, vec![3, 7, 9])
    );
    let grids = [plain(PUZZLE), plain(PUZZLE)[10..].to_owned(), plain(PUZZLE)];
    assert_eq!(faults(grids.join("\n")), (2, vec![11]));
    assert_eq!(
        faults(format!("{}Grid 02\n{}", plain(PUZZLE), &plain(PUZZLE)[..40])),
        (1, vec![11])
    );
    let csv = rows(PUZZLE, |_, cells| blank(&cells).join(","));
    assert_eq!(faults(format!("{csv},,,,,,,,\n{csv}")), (2, vec![]));
    assert_eq!(faults(plain(PUZZLE).repeat(250)), (250, vec![]));
}
