//! How the rule of 45 gives a sum.

use itertools::Itertools;
use nonet_layout::{Layout, kinds};
use nonet_text::{list, t};

use super::{Sum, in_words};
use crate::Derivation;
use crate::explain::Draft;
use crate::geometry::*;

/// More clues than this are counted, and not named.
const MOST_NAMED: usize = 2;
/// Of more cages than this, only the first few sums are listed.
const MOST_LISTED: usize = 10;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn derivation(
        &mut self,
        layout: &Layout,
        derivation: &Derivation<G>,
        sum: &mut Sum<G>,
    ) {
        let position = self.position;
        let units: G::Units = derivation.units.iter().map(|&(unit, _)| unit).collect();
        let clues =
            Vec::from_iter(derivation.sums.iter().map(|(index, _)| &layout.clues()[index.clue]));
        let cells_of = |cells: &[nonet_layout::Cell]| {
            cells.iter().map(|&c| c.cast::<G::Cell>()).collect::<G::Cells>()
        };
        let area = position.cells_in_all(units);
        let are_cages = clues.iter().all(|clue| clue.kind == &kinds::KILLER);
        let what = if are_cages { "cages" } else { "clues" };
        self.nudge(area, |names| t!(derived_nudge, units = names.units(units), what));
        self.drawing.area = area;
        self.drawing.reach =
            clues.iter().map(|clue| cells_of(&clue.cells)).collect::<G::Cells>() - area;
        self.drawing.cells = sum.cells();

        let (names, count) = (self.names(), clues.len());
        let is_plain = derivation.units.iter().all(|&(_, times)| times == 1)
            && derivation.sums.iter().all(|&(_, times)| times == -1);
        let whole = units.len() * position.side() * (position.side() + 1) / 2;
        if is_plain && are_cages {
            let total: u32 = clues.iter().filter_map(|clue| clue.value()).map(u32::from).sum();
            self.say(t!(
                derived_whole,
                units = names.units(units),
                count = units.len(),
                total = whole
            ));
            let place = if self.drawing.reach.is_empty() { "inside" } else { "across" };
            let totals = match count <= MOST_LISTED {
                true => list::and(clues.iter().filter_map(|clue| clue.value())),
                false => t!(
                    derived_many_totals,
                    totals = clues.iter().filter_map(|clue| clue.value()).take(3).join(", ")
                ),
            };
            self.say(t!(derived_cages, place, count, amount = in_words(count), totals, total));
        } else {
            let clues = match count {
                1..=MOST_NAMED => {
                    list::and(clues.iter().map(|clue| names.clue(clue, cells_of(&clue.cells))))
                }
                _ => t!(derived_counted, amount = in_words(count), what),
            };
            let each = position.side() * (position.side() + 1) / 2;
            self.say(match units.len() {
                0 => t!(derived_from_clues, clues),
                count => {
                    t!(derived_from_units, units = names.units(units), count, total = each, clues)
                }
            });
        }

        let doubled = sum.doubled();
        let sentence = match sum.is_one_sided() {
            true => {
                let (cells, count) = (names.cells(sum.cells()), sum.cells().len());
                let place = if sum.cells().intersects(area) { "inside" } else { "outside" };
                t!(derived_total, cells, count, total = sum.total, place)
            }
            false => {
                let [one, other] = self.letter_sides(sum);
                match sum.total {
                    total @ 0.. => t!(derived_balance, one, other, total),
                    total => t!(derived_balance, one = other, other = one, total = -total),
                }
            }
        };
        self.say(sentence);
        if !doubled.is_empty() {
            self.say(t!(
                derived_doubled,
                cells = self.names().cells(doubled),
                count = doubled.len()
            ));
        }
    }
}
