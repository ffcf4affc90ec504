//! The `scf` form: 9 × 9 givens, and then sections that each start with `*` and a letter.

use itertools::iproduct;
use nonet_grid::text;
use nonet_layout::{Clue, Layout, Puzzle, kinds};

use crate::draft::Draft;
use crate::play::Purpose;
use crate::{Outcome, ReadErrorKind};

/// A character stands for at most six cells.
const SHORTEST: usize = 14;

/// None if it is too short to hold a grid, or has other characters than a grid's.
pub fn read_short(short: &str, purpose: Purpose) -> Option<Outcome> {
    let mut sections = short.split('*');
    let is_cells = |cells: &&str| cells.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
    let cells = sections.next().filter(|cells| cells.len() >= SHORTEST).filter(is_cells)?;
    let link = format!("https://sudokupad.app/scf{cells}");
    Some(match text::read(link.as_bytes()).into_iter().next()? {
        Ok(entry) => with_sections(&entry.snapshot.givens.into(), sections).and_then(|draft| {
            purpose.or_drawn(draft.clone().finish(), || {
                let sketch = Layout::new(draft.size, None, draft.clues().to_vec())?.sketch();
                Ok((draft, sketch))
            })
        }),
        Err(error) => Err(ReadErrorKind::Classic(error.cause)),
    })
}

fn with_sections<'a>(classic: &Puzzle, sections: impl Iterator<Item = &'a str>) -> Outcome<Draft> {
    let mut draft = Draft::new(9)?;
    draft.givens = classic.givens().to_vec();
    for (letter, text) in sections.filter_map(|section| section.split_at_checked(1)) {
        match letter {
            "t" => _ = draft.describe("title", &text.into())?,
            "a" => _ = draft.describe("author", &text.into())?,
            "r" => _ = draft.describe("rules", &text.into())?,
            "x" => {
                draft.add(Clue::global(&kinds::RISING_DIAGONAL))?;
                draft.add(Clue::global(&kinds::FALLING_DIAGONAL))?;
            }
            "w" => {
                for (top, left) in iproduct!([1, 5], [1, 5]) {
                    let places = iproduct!(top..top + 3, left..left + 3);
                    let cells = places.filter_map(|(row, column)| draft.size.cell(row, column));
                    draft.add(Clue::new(&kinds::EXTRA_REGION, Vec::from_iter(cells), []))?;
                }
            }
            _ => draft.doubt("a rule that Nonet does not know"),
        }
    }
    Ok(draft)
}
