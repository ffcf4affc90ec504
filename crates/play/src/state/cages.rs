//! Help with sums: the selected cage's combinations, and what the selection adds up to.

use nonet_layout::{Cell, CellSet, Clue, DigitSet, kinds};

use super::PlayState;

/// What there is to say about the selected cells' sums.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CageSums {
    /// If they are all in one cage: its sum.
    pub cage: Option<u16>,
    /// The ways to make that sum that have the digits already in the cage, lowest digits first.
    pub combinations: Vec<Combination>,
    /// For several cells: the total of their digits, and of the cages that are selected whole.
    pub total: Option<u16>,
    /// How many of the cells are left out of that total, being empty and in no such cage.
    pub unknown: usize,
}

/// One set of digits that could fill a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combination {
    /// The digits.
    pub digits: DigitSet,
    /// Whether the player has struck it out.
    pub is_struck: bool,
}

impl PlayState {
    /// Whether the puzzle has clues that a player may want to add up.
    pub fn has_sums(&self) -> bool {
        let is_sum = |rule: &&str| {
            matches!(*rule, "killer" | "little-killer" | "sandwich" | "arrow" | "region-sum")
        };
        self.game.puzzle().definition.drawn().is_some() || self.layout().rules().iter().any(is_sum)
    }

    /// The sums of the selection.
    pub fn sums(&self) -> CageSums {
        let (digits, selected) = (self.game.digits(), self.selection.cells);
        let mut sums = CageSums::default();
        if let Some((first, cells, sum)) = self.selected_cage() {
            let placed = digits.digits_in(cells);
            let combination = |digits| Combination {
                digits,
                is_struck: self.game.annotations.struck.contains(&(first, digits)),
            };
            let all = ways_to_make(sum, cells.len(), self.size().digits());
            sums.combinations =
                all.into_iter().filter(|&way| placed.is_subset(way)).map(combination).collect();
            sums.cage = Some(sum);
        }
        let whole = Vec::from_iter(self.cages().filter(|&(_, cells, _)| cells.is_subset(selected)));
        let rest = selected - whole.iter().map(|&(_, cells, _)| cells).collect();
        let of_rest =
            rest.iter().filter_map(|cell| digits[cell]).map(|digit| u16::from(u8::from(digit)));
        let total = of_rest.chain(whole.iter().map(|&(.., sum)| sum)).fold(0, u16::saturating_add);
        sums.total = (selected.len() > 1 && total > 0).then_some(total);
        sums.unknown = (rest & digits.empty_cells()).len();
        sums
    }

    pub(super) fn strike_combination(&mut self, digits: DigitSet) {
        if let Some((first, ..)) = self.selected_cage() {
            self.game.annotations.toggle_combination(first, digits);
        }
    }

    /// Each cage that has a sum: its first cell, its cells and that sum.
    fn cages(&self) -> impl Iterator<Item = (Cell, CellSet, u16)> {
        self.layout().clues_of(&kinds::KILLER).filter_map(|cage: &Clue| {
            let cells = CellSet::from_iter(&cage.cells);
            Some((cells.first()?, cells, cage.value()?))
        })
    }

    fn selected_cage(&self) -> Option<(Cell, CellSet, u16)> {
        let selected = self.selection.cells;
        self.cages().find(|&(_, cells, _)| !selected.is_empty() && selected.is_subset(cells))
    }
}

/// The sets of this many of the digits that add up to `sum`.
fn ways_to_make(sum: u16, count: usize, digits: DigitSet) -> Vec<DigitSet> {
    let Some(lowest) = digits.first().filter(|_| count > 0 && digits.len() >= count) else {
        return Vec::from_iter((sum == 0 && count == 0).then_some(DigitSet::EMPTY));
    };
    let (Some(rest), higher) = (sum.checked_sub(u8::from(lowest).into()), digits.without(lowest))
    else {
        return Vec::new();
    };
    let with_it = ways_to_make(rest, count - 1, higher).into_iter().map(|way| way.with(lowest));
    with_it.chain(ways_to_make(sum, count, higher)).collect()
}
