//! Checks that regions and clues are well formed. They may still be impossible to satisfy.

use itertools::Itertools;

use crate::{Cell, CellSet, Clue, ClueFault, Layout, LayoutError, Shape, Size, Value};

/// A fault, and the cell that it is at.
type Fault = (ClueFault, Option<Cell>);

/// Numbers the regions in the order that they first come.
pub fn regions(size: Size, labels: &[u8]) -> Result<Vec<u8>, LayoutError> {
    if labels.len() != size.area() {
        return Err(LayoutError::Cells { needed: size.area(), found: labels.len() });
    }
    let (mut numbers, mut count) = ([None; 256], 0);
    let number = |(cell, &label): (Cell, &u8)| {
        if let Some(number) = numbers[usize::from(label)] {
            return Ok(number);
        }
        let found = labels.iter().filter(|&&other| other == label).count();
        if found != size.side() {
            return Err(LayoutError::Region { place: size.name(cell), needed: size.side(), found });
        }
        count += 1;
        Ok(*numbers[usize::from(label)].insert(count - 1))
    };
    size.cells().zip(labels).map(number).collect()
}

pub fn clues(size: Size, clues: &[Clue]) -> Result<(), LayoutError> {
    if clues.len() > Layout::MOST_CLUES {
        return Err(LayoutError::TooManyClues);
    }
    let mut caged = CellSet::EMPTY;
    for (index, clue) in clues.iter().enumerate() {
        let checked = cells(size, clue, &mut caged).and_then(|()| values(size, clue));
        checked.map_err(|(fault, cell)| LayoutError::Clue {
            kind: clue.kind.name,
            number: clues[..=index].iter().filter(|other| other.kind == clue.kind).count(),
            place: cell.or(clue.cells.first().copied()).map(|cell| size.name(cell)),
            fault,
        })?;
    }
    Ok(())
}

fn cells(size: Size, Clue { kind, cells, .. }: &Clue, caged: &mut CellSet) -> Result<(), Fault> {
    if let Some(&cell) = cells.iter().find(|cell| cell.index() >= size.area()) {
        return Err((ClueFault::OffGrid, Some(cell)));
    }
    let (least, most) = match kind.shape {
        Shape::Global | Shape::Negative => (0, 0),
        Shape::Cell => (1, 1),
        Shape::Pair => (2, 2),
        Shape::Corner => (1, 4),
        Shape::Group | Shape::Cage | Shape::Diagonal => (1, size.side()),
        Shape::Straight => (size.side(), size.side()),
        Shape::Line => (2, Layout::LONGEST_LINE),
        Shape::Arrow => (3, Layout::LONGEST_LINE),
    };
    if !(least..=most).contains(&cells.len()) {
        return Err((ClueFault::CellCount { found: cells.len(), least, most }, None));
    }
    let mut seen = CellSet::EMPTY;
    for &cell in cells.iter().filter(|_| !matches!(kind.shape, Shape::Line | Shape::Arrow)) {
        if seen.contains(cell) {
            return Err((ClueFault::RepeatedCell, Some(cell)));
        }
        seen.insert(cell);
    }
    let is_ray = |steps: [(isize, isize); 4]| {
        let is_whole = |(down, right): (isize, isize)| {
            size.step(cells[0], (-down, -right)).is_none()
                && size.ray(cells[0], (down, right)) == *cells
        };
        steps.into_iter().any(is_whole).then_some(()).ok_or((ClueFault::NotStraight, None))
    };
    match kind.shape {
        Shape::Straight => is_ray([(0, 1), (0, -1), (1, 0), (-1, 0)]),
        Shape::Diagonal => is_ray([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
        Shape::Cage => {
            let shared = (seen & *caged).pop();
            *caged |= seen;
            shared.map_or(Ok(()), |cell| Err((ClueFault::Overlap, Some(cell))))
        }
        _ => Ok(()),
    }
}

fn values(size: Size, Clue { kind, cells, values }: &Clue) -> Result<(), Fault> {
    let is_valid = match (kind.value, &values[..]) {
        (Value::None | Value::Optional, []) | (Value::Number | Value::Optional, [_]) => true,
        (Value::Letter(letters), [value]) => letters.iter().any(|(_, known)| known == value),
        (Value::Digits, digits) => {
            digits.len() <= cells.len()
                && digits.iter().all(|d| (1..=size.highest().into()).contains(d))
        }
        _ => false,
    };
    if !is_valid {
        return Err((ClueFault::Value, None));
    }
    if kind.shape == Shape::Arrow {
        let is_sound = cells.split_at_checked(values[0].into()).is_some_and(|(circle, path)| {
            circle.len() <= 3
                && circle.iter().all_unique()
                && path.len() >= 2
                && circle.contains(&path[0])
        });
        return is_sound.then_some(()).ok_or((ClueFault::Circle, None));
    }
    Ok(())
}
