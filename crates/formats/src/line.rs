//! Nonet's one-line form, as in `n4x4.b3m.anti-king.killer.11ev3-44dv7.end`.
//!
//! It has only letters, digits, `.` and `-`, which links and chat apps leave alone. The last word
//! shows that no clue was cut off. `docs/formats.md` describes the parts.

use itertools::Itertools;
use nonet_layout::{Cell, Clue, Kind, Puzzle, Shape, Size, kinds};

use crate::draft::Draft;
use crate::error::{quoted, unknown};
use crate::{Outcome, ReadErrorKind};

const DAMAGED: ReadErrorKind = ReadErrorKind::Damaged("one-line puzzle");
/// The letters `a` to `h` step to a cell's neighbours, in reading order.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// One character for each digit, with `A` for 10, `G` for 16 and `.` for an empty cell.
pub fn symbols(digits: &[u8]) -> String {
    digits.iter().map(|&digit| symbol(digit.into())).collect()
}

fn symbol(number: usize) -> char {
    b".123456789ABCDEFG".get(number).map_or('?', |&byte| byte.into())
}

fn number_of(symbol: char) -> Option<u8> {
    matches!(symbol, '1'..='9' | 'A'..='G').then(|| symbol.to_digit(17)).flatten().map(|n| n as u8)
}

fn has_cells(kind: &Kind) -> bool {
    !matches!(kind.shape, Shape::Global | Shape::Negative)
}

pub fn write(puzzle: &Puzzle) -> String {
    let (layout, size) = (puzzle.layout(), puzzle.layout().size());
    let mut parts = vec![format!("n{0}x{0}", size.side()), write_givens(puzzle.givens())];
    if layout.is_jigsaw() {
        let labels = layout.regions().iter().map(|&region| symbol(usize::from(region) + 1));
        parts.extend(["jigsaw".to_owned(), labels.collect()]);
    }
    for clues in layout.clues().chunk_by(|a, b| a.kind == b.kind) {
        parts.push(clues[0].kind.name.to_owned());
        if has_cells(clues[0].kind) {
            parts.push(clues.iter().map(|clue| write_clue(clue, size)).join("-"));
        }
    }
    parts.join(".") + ".end"
}

fn write_givens(givens: &[u8]) -> String {
    let runs = givens.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(26));
    runs.map(|run| match run[0] {
        0 => char::from(b'a' + run.len() as u8 - 1),
        digit => symbol(digit.into()),
    })
    .collect()
}

fn write_clue(clue: &Clue, size: Size) -> String {
    let (mut text, mut last) = (String::new(), None);
    for &cell in &clue.cells {
        let leads_here = |&step| last.and_then(|last| size.step(last, step)) == Some(cell);
        let (row, column) = size.place(cell);
        match STEPS.iter().position(leads_here) {
            Some(index) => text.push(char::from(b'a' + index as u8)),
            None => text.extend([symbol(row + 1), symbol(column + 1)]),
        }
        last = Some(cell);
    }
    text.extend(clue.values.iter().map(|value| format!("v{value}")));
    text
}

/// None unless the word starts as this form does.
pub fn read(word: &str) -> Option<Outcome> {
    let (size, rest) = word.strip_prefix('n')?.split_once('.')?;
    let (side, _) = size.split_once('x').filter(|(rows, columns)| rows == columns)?;
    Some(read_parts(side.parse().ok()?, rest))
}

fn read_parts(side: usize, text: &str) -> Outcome {
    let mut draft = Draft::new(side)?;
    let mut parts = text.strip_suffix(".end").ok_or(DAMAGED)?.split('.');
    draft.givens = parts.next().and_then(read_givens).ok_or(DAMAGED)?;
    while let Some(name) = parts.next() {
        match kinds::ALL.iter().find(|kind| kind.name == name) {
            Some(kind) if has_cells(kind) => {
                for text in parts.next().ok_or(DAMAGED)?.split('-') {
                    let clue = read_clue(kind, text, draft.size);
                    draft.add(clue.map_err(|fault| draft.fault(kind, fault))?)?;
                }
            }
            Some(kind) => draft.add(Clue::global(kind))?,
            None if name == "jigsaw" => {
                let labels = parts.next().and_then(|text| text.chars().map(number_of).collect());
                draft.regions = labels.ok_or(DAMAGED)?;
            }
            None => return unknown(format!("the rule {}", quoted(name))),
        }
    }
    draft.finish()
}

fn read_givens(text: &str) -> Option<Vec<u8>> {
    let mut givens = Vec::new();
    for character in text.chars().take(1000) {
        match character {
            'a'..='z' => givens.extend((b'a'..=character as u8).map(|_| 0)),
            _ => givens.push(number_of(character)?),
        }
    }
    Some(givens)
}

fn read_clue(kind: &'static Kind, text: &str, size: Size) -> Result<Clue, String> {
    let unreadable = || format!("{} cannot be read", quoted(text));
    let mut fields = text.split('v');
    let mut characters = fields.next().unwrap_or_default().chars();
    let mut cells = Vec::<Cell>::new();
    while let Some(character) = characters.next() {
        cells.push(match (character, cells.last()) {
            ('a'..='h', Some(&last)) => {
                size.step(last, STEPS[character as usize - 'a' as usize])
                    .ok_or_else(|| format!("it steps off the grid from {}", size.name(last)))?
            }
            _ => {
                let place = number_of(character).zip(characters.next().and_then(number_of));
                let (row, column) = place.ok_or_else(unreadable)?;
                size.cell(usize::from(row) - 1, usize::from(column) - 1)
                    .ok_or_else(|| format!("R{row}C{column} is off the grid"))?
            }
        });
    }
    let values: Vec<u16> = fields.map(str::parse).try_collect().map_err(|_| unreadable())?;
    Ok(Clue::new(kind, cells, values))
}
