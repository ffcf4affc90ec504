//! Reads the list of clues under one key.

use itertools::Itertools;
use nonet_layout::{Cell, Clue, Kind, Shape, Size, Value};
use serde_json::Value as Json;

use crate::Outcome;
use crate::draft::Draft;
use crate::error::quoted;
use crate::json::{self, is_blank, items};

/// A result whose error says what is wrong with a clue.
type Part<T> = Result<T, String>;

pub const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub fn read(kind: &'static Kind, list: &Json, draft: &mut Draft) -> Outcome<()> {
    for item in list.as_array().ok_or_else(|| draft.fault(kind, "its key must hold a list"))? {
        if kind.shape == Shape::Cage && draft.describe_from_cage(&item["value"])? {
            continue;
        }
        // Setters use a clue with no number, or a circle with no arrow, as a picture for other rules.
        let is_unfinished = match (kind.shape, kind.value) {
            (Shape::Arrow, _) => item["lines"].is_array() && is_blank(&item["lines"]),
            (_, Value::Number) => item.is_object() && is_blank(&item["value"]),
            _ => false,
        };
        if is_unfinished {
            draft.doubt(format!("an unfinished {} clue", kind.name));
            continue;
        }
        let clues = read_item(kind, item, draft.size).map_err(|fault| draft.fault(kind, fault))?;
        for clue in clues {
            // A stray click in the editor leaves a line that goes nowhere.
            match kind.shape == Shape::Line && clue.cells.len() == 1 {
                true => draft.doubt(format!("a {} line of one cell", kind.name)),
                false => draft.add(clue)?,
            }
        }
    }
    Ok(())
}

/// An item with several lines is a clue for each.
pub fn read_item(kind: &'static Kind, item: &Json, size: Size) -> Part<Vec<Clue>> {
    let cells = |list: &Json| -> Part<Vec<Cell>> {
        items(list).iter().map(|name| cell(name, size)).collect()
    };
    let paths = || item["lines"].as_array().ok_or("it has no \"lines\"");
    if kind.shape == Shape::Arrow {
        let circle = cells(&item["cells"])?;
        if circle.len() > size.side() {
            return Err("its circle has too many cells".to_owned());
        }
        let arrow = |path| {
            Ok(Clue::new(kind, [&circle[..], &cells(path)?].concat(), [circle.len() as u16]))
        };
        return paths()?.iter().map(arrow).collect();
    }
    let groups = match kind.shape {
        Shape::Line => paths()?.iter().map(cells).try_collect()?,
        Shape::Cell => vec![vec![cell(&item["cell"], size)?]],
        Shape::Straight => vec![straight(&item["cell"], size)?],
        Shape::Diagonal if is_blank(&item["cells"]) => vec![diagonal(item, size)?],
        _ => vec![cells(&item["cells"])?],
    };
    let values =
        values(kind.value, item).map_err(|fault| match groups.iter().flatten().next() {
            Some(&first) => format!("at {}, {fault}", size.name(first)),
            None => fault,
        })?;
    Ok(groups.into_iter().map(|cells| Clue::new(kind, cells, values.clone())).collect())
}

fn values(value: Value, item: &Json) -> Part<Vec<u16>> {
    let invalid = |json: &Json| format!("its value {} is not valid", quoted(&json::text(json)));
    let number = |json: &Json| json::text(json).parse().map_err(|_| invalid(json));
    let single = &item["value"];
    match value {
        Value::Digits => items(&item["values"]).iter().map(number).collect(),
        _ if is_blank(single) => Ok(Vec::new()),
        Value::Letter(letters) => {
            let text = json::text(single).to_uppercase();
            let found = letters.iter().find(|(letter, _)| text.chars().eq([*letter]));
            found.map(|&(_, number)| vec![number]).ok_or_else(|| invalid(single))
        }
        _ => Ok(vec![number(single)?]),
    }
}

/// The row and column in a name such as `R1C1`, from 0. They may be off the grid.
pub fn place(name: &Json) -> Part<(isize, isize)> {
    let text = json::text(name).to_uppercase();
    let number = |digits: &str| digits.parse::<i16>().ok().map(|number| isize::from(number) - 1);
    let parts = text.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    parts
        .and_then(|(row, column)| number(row).zip(number(column)))
        .ok_or_else(|| format!("{} is not the name of a cell", quoted(&text)))
}

fn cell_at((row, column): (isize, isize), size: Size) -> Option<Cell> {
    size.cell(row.try_into().ok()?, column.try_into().ok()?)
}

pub fn cell(name: &Json, size: Size) -> Part<Cell> {
    cell_at(place(name)?, size).ok_or_else(|| format!("{} is off the grid", json::text(name)))
}

/// The cells that a clue outside the grid looks along.
fn ray(name: &Json, steps: &[(isize, isize)], size: Size) -> Part<Vec<Cell>> {
    let (row, column) = place(name)?;
    let inward = |&(down, right): &(isize, isize)| {
        Some(size.ray(cell_at((row + down, column + right), size)?, (down, right)))
    };
    let cells = steps.iter().find_map(inward).filter(|_| cell_at((row, column), size).is_none());
    cells.ok_or_else(|| format!("{} does not look into the grid from its edge", json::text(name)))
}

fn straight(name: &Json, size: Size) -> Part<Vec<Cell>> {
    ray(name, &[(0, 1), (0, -1), (1, 0), (-1, 0)], size)
}

fn diagonal(item: &Json, size: Size) -> Part<Vec<Cell>> {
    let direction = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
    ray(&item["cell"], &[direction.ok_or("it has no cells and no direction")?.1], size)
}
