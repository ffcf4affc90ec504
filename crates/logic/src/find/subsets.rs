use super::{Flow, Found, GO_ON, offer};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

/// N cells of a unit with N candidates between them use those digits up.
pub fn naked<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    size: usize,
    found: Found<G>,
) -> Flow {
    for unit in open_units(position, size) {
        let options = position.cells_in(unit).iter().map(|cell| (cell, position.candidates(cell)));
        tight_subsets(options, size, &mut |cells: G::Cells| {
            let digits = position.digits_among(cells);
            let remove = position.candidates_among(position.cells_in(unit) - cells, digits);
            offer(
                Step::removing(technique, Pattern::NakedSubset { unit, cells, digits }, remove),
                found,
            )
        })?;
    }
    GO_ON
}

/// N digits with N places between them in a unit fill those cells.
pub fn hidden<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    size: usize,
    found: Found<G>,
) -> Flow {
    for unit in open_units(position, size) {
        let places = |digit| position.places_in(unit, digit);
        let options = position.digits().iter().map(|digit| (digit, places(digit)));
        tight_subsets(options, size, &mut |digits: G::Digits| {
            let cells = digits.iter().map(places).collect();
            let remove = position.candidates_among(cells, position.digits() - digits);
            offer(
                Step::removing(technique, Pattern::HiddenSubset { unit, cells, digits }, remove),
                found,
            )
        })?;
    }
    GO_ON
}

/// The units with an empty cell to spare beside a subset of this size.
fn open_units<G: Geometry>(
    position: &Position<G>,
    size: usize,
) -> impl Iterator<Item = G::Unit> + '_ {
    position
        .units()
        .iter()
        .filter(move |&unit| (position.cells_in(unit) & position.empty_cells()).len() > size)
}

/// Visits each choice of `size` items that have only `size` options between them: the one idea
/// behind subsets and fish. There are at most sixteen items.
pub fn tight_subsets<Item: Copy, Items: FromIterator<Item>, T: Member, Options: Set<T>>(
    items: impl Iterator<Item = (Item, Options)>,
    size: usize,
    visit: &mut dyn FnMut(Items) -> Flow,
) -> Flow {
    let (mut kept, mut options, mut count) = ([None; 16], [Options::EMPTY; 16], 0);
    for (item, own) in items.filter(|(_, own)| (2..=size).contains(&own.len())) {
        (kept[count], options[count]) = (Some(item), own);
        count += 1;
    }
    extend(&options[..count], size, 0, Options::EMPTY, &mut |chosen| {
        visit((0..count).filter(|index| chosen >> index & 1 == 1).filter_map(|i| kept[i]).collect())
    })
}

/// Adds items after the last one chosen, for as long as their options stay few enough.
fn extend<T: Member, Options: Set<T>>(
    options: &[Options],
    size: usize,
    chosen: u16,
    union: Options,
    visit: &mut dyn FnMut(u16) -> Flow,
) -> Flow {
    if chosen.count_ones() as usize == size {
        return if union.len() == size { visit(chosen) } else { GO_ON };
    }
    for index in (u16::BITS - chosen.leading_zeros()) as usize..options.len() {
        let union = union | options[index];
        if union.len() <= size {
            extend(options, size, chosen | 1 << index, union, visit)?;
        }
    }
    GO_ON
}
