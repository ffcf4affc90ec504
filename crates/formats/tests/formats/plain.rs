use itertools::Itertools;
use nonet_formats::{read, symbols};

use crate::{full, givens, one, puzzle, refusal};

type Alphabet = fn(u8) -> String;

const NUMBERS: Alphabet = |digit| digit.to_string();
const MIXED: Alphabet = |digit| symbols(&[digit]);
const HEX: Alphabet = |digit| format!("{:x}", digit - 1);
const LETTERS: Alphabet = |digit| char::from(b'A' + digit - 1).to_string();

fn cells(side: usize, alphabet: Alphabet, empty: &str) -> Vec<String> {
    givens(side)
        .iter()
        .map(|&digit| if digit == 0 { empty.to_owned() } else { alphabet(digit) })
        .collect()
}

fn grid(cells: &[String], gap: &str) -> String {
    cells.chunks(cells.len().isqrt()).map(|row| row.join(gap)).join("\n")
}

fn boxed(cells: &[String]) -> String {
    let side = cells.len().isqrt();
    let row = |row: &[String]| {
        format!("| {} |\n", row.chunks(side / side.isqrt()).map(|part| part.join(" ")).join(" | "))
    };
    let rule = "+-----+-----+\n";
    let bands = cells.chunks(side * side.isqrt()).map(|band| band.chunks(side).map(row).join(""));
    format!("A title\n{rule}{}{rule}", bands.collect_vec().join(rule))
}

#[test]
fn every_size_is_read_in_every_layout_and_alphabet() {
    for side in [4, 6, 8, 12, 16] {
        let mut alphabets =
            vec![(MIXED, "."), (MIXED, "0"), (MIXED, "-"), (NUMBERS, "."), (NUMBERS, "0")];
        if side > 9 {
            alphabets.extend([(HEX, "."), (LETTERS, "."), (LETTERS, "0")]);
        }
        for (alphabet, empty) in alphabets {
            let cells = cells(side, alphabet, empty);
            let mut texts = vec![boxed(&cells), grid(&cells, " ").replace('\n', "\n\n")];
            let is_packable = cells.iter().all(|cell| cell.len() == 1);
            for gap in [" ", ",", "\t", ", "].into_iter().chain(is_packable.then_some("")) {
                texts.extend([cells.join(gap), grid(&cells, gap)]);
            }
            texts.push(format!("[[{}]]", grid(&cells, ", ").replace('\n', "],\n [")));
            for text in texts {
                assert_eq!(puzzle(&text).givens(), givens(side), "{text}");
            }
        }
        for gap in [",", "\t", ";"] {
            assert_eq!(puzzle(&grid(&cells(side, NUMBERS, ""), gap)).givens(), givens(side));
        }
    }
}

#[test]
fn sixteen_lines_of_sixteen_low_digits_are_a_list() {
    let readings = read("1..2.3....4.....\n".repeat(16).as_bytes());
    assert_eq!(readings.len(), 16);
    assert!(readings.iter().all(|reading| reading.as_ref().unwrap().puzzle.size().side() == 4));
}

#[test]
fn a_solution_beside_or_below_its_puzzle_is_not_another() {
    let (line, solution) = (symbols(&givens(6)), symbols(&full(6)));
    for gap in [",", " ", "\n"] {
        let entry = one(&format!("{line}{gap}{solution}")).unwrap();
        assert_eq!(entry.solve().unwrap(), Ok(full(6)));
    }
}

#[test]
fn a_row_of_dashes_can_be_empty_cells() {
    assert_eq!(symbols(puzzle("1-3-\n----\n-1-2\n----").givens()), "1.3......1.2....");
}

#[test]
fn a_fault_in_a_large_grid_is_named() {
    let mut cells = cells(16, MIXED, ".");
    let text = grid(&cells, "");
    assert_eq!(refusal(&text[1..]), "row 1 has 15 cells, and needs 16");
    cells[17] = "K".to_owned();
    assert!(refusal(&cells.concat()).starts_with("R2C2 has \"K\""));
    cells[17] = "0".to_owned();
    assert!(refusal(&cells.concat()).contains("ambiguous whether 0 is a digit"));
}

#[test]
fn a_large_sheet_is_read_as_programs_save_it() {
    let sheet = grid(&cells(12, NUMBERS, ""), ",");
    let texts = [
        sheet.replace('\n', ",\n") + ",",
        format!("A title,,,,,,,,,,,\n,,,,,,,,,,,\n{sheet}\n,,,,,,,,,,,"),
        grid(&cells(12, |digit| format!("{digit}.0"), "NaN"), ","),
    ];
    for text in texts {
        assert_eq!(puzzle(&text).givens(), givens(12), "{text}");
    }
    assert!(refusal(&sheet.replacen(",3,", ",#REF!,", 1)).starts_with("R1C3 has"));
}
