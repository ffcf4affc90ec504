//! Regions and cages, which are lists of `[row, column]`.

use nonet_layout::{Cell, CellSet, Clue, Size, kinds};
use serde_json::Value as Json;

use super::picture::diagonal_through;
use crate::Outcome;
use crate::draft::Draft;
use crate::error::{quoted, unknown};
use crate::json::{self, is_blank, items};

/// Takes in the cages that only carry a fact, such as the title, and returns the others.
pub fn without_facts<'a>(cages: &'a Json, draft: &mut Draft) -> Outcome<Vec<&'a Json>> {
    let mut real = Vec::new();
    for cage in items(cages) {
        if draft.describe_from_cage(&cage["value"])? {
            continue;
        }
        if !is_blank(&cage["cells"]) {
            real.push(cage);
        } else if !is_blank(&cage["value"]) {
            draft.doubt(format!("the note {}", quoted(&json::text(&cage["value"]))));
        }
    }
    Ok(real)
}

pub fn read_regions(regions: &Json, draft: &mut Draft) -> Outcome<()> {
    if is_blank(regions) {
        draft.doubt("a grid with no regions");
        return Ok(());
    }
    // Cells that no region lists make one more, which is well formed if just one was left out.
    draft.regions.fill(0);
    let mut label = 0;
    for region in items(regions).iter().filter(|region| !is_blank(region)) {
        let cells =
            cells(region, draft.size).map_err(|fault| draft.fault(&kinds::EXTRA_REGION, fault))?;
        if cells.iter().all(|cell| draft.regions[cell.index()] == 0) && label < u8::MAX {
            label += 1;
            cells.iter().for_each(|cell| draft.regions[cell.index()] = label);
        } else {
            draft.add(Clue::new(&kinds::EXTRA_REGION, cells, []))?;
        }
    }
    Ok(())
}

pub fn read(cages: &[&Json], draft: &mut Draft) -> Outcome<()> {
    for cage in cages {
        let cells = cells(&cage["cells"], draft.size)
            .map_err(|fault| draft.fault(&kinds::KILLER, fault))?;
        let place = cells.first().map(|&cell| draft.size.name(cell)).unwrap_or_default();
        let (value, is_unique) = (json::text(&cage["value"]), json::is_true(&cage["unique"]));
        if json::is_true(&cage["hidden"]) {
            // These let SudokuPad check a rule that is drawn some other way.
            match is_unique && value.is_empty() {
                true => add_house(cells, draft)?,
                false => draft.doubt(format!("a hidden cage at {place}")),
            }
            continue;
        }
        if !is_unique && !cage["unique"].is_null() {
            return unknown(format!("a cage at {place} in which digits may repeat"));
        }
        let sum = match value.parse() {
            Ok(sum) => vec![sum],
            Err(_) if value.is_empty() => Vec::new(),
            Err(_) => {
                return unknown(format!("a cage at {place} with the clue {}", quoted(&value)));
            }
        };
        draft.add(Clue::new(&kinds::KILLER, cells, sum))?;
    }
    Ok(())
}

/// Adds that the cells differ, unless plain Sudoku says so already.
fn add_house(cells: Vec<Cell>, draft: &mut Draft) -> Outcome<()> {
    let size = draft.size;
    let share = |key: &dyn Fn(Cell) -> usize| cells.iter().all(|&cell| key(cell) == key(cells[0]));
    let is_implied = share(&|cell| size.place(cell).0)
        || share(&|cell| size.place(cell).1)
        || share(&|cell| draft.regions[cell.index()].into());
    match diagonal_through(CellSet::from_iter(&cells), size) {
        Some(diagonal) => draft.add(Clue::global(diagonal)),
        None if is_implied => Ok(()),
        None => draft.add(Clue::new(&kinds::EXTRA_REGION, cells, [])),
    }
}

fn cells(list: &Json, size: Size) -> Result<Vec<Cell>, String> {
    let cell = |place: &Json| {
        let number = |index: usize| json::text(&place[index]).parse::<i16>().ok().map(i32::from);
        let (row, column) = number(0).zip(number(1)).ok_or("one of its cells cannot be read")?;
        let index = |number: i32| usize::try_from(number).ok();
        let cell = index(row).zip(index(column)).and_then(|(row, column)| size.cell(row, column));
        cell.ok_or_else(|| format!("R{}C{} is off the grid", row + 1, column + 1))
    };
    items(list).iter().map(cell).collect()
}
