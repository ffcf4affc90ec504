//! What a sum rules out: by its combinations of digits, or by how little or much its cells can make.

use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_layout::{Cell, Equation};
use nonet_text::{list, t};

use super::{by_cell, in_words, value};
use crate::check::clues::Supposed;
use crate::check::sums::{combinations, reachable, total};
use crate::explain::Draft;
use crate::geometry::*;

/// A longer list of combinations does not help.
const MOST_COMBINATIONS: usize = 6;
/// The most cells whose losses are argued one by one.
const MOST_ARGUED: usize = 2;

/// The first side adds up to the second and the total. Often the second is empty.
pub struct Sum<G: Geometry> {
    sides: [Vec<(Cell, i32)>; 2],
    pub total: i32,
    /// What each side adds up to, as the subject of a sentence.
    names: [String; 2],
    cells: [G::Cells; 2],
}

impl<G: Geometry> Sum<G> {
    pub fn new(sum: &Equation) -> Self {
        let side = |sign: i32| {
            let terms = sum.terms.iter().map(|&(cell, weight)| (cell, weight * sign));
            terms.filter(|&(_, weight)| weight > 0).collect_vec()
        };
        let sides = [side(1), side(-1)];
        let cells = sides
            .each_ref()
            .map(|terms| terms.iter().map(|term| term.0.cast::<G::Cell>()).collect());
        Self { sides, total: sum.total, names: Default::default(), cells }
    }

    pub fn cells(&self) -> G::Cells {
        self.cells[0] | self.cells[1]
    }

    pub fn is_one_sided(&self) -> bool {
        self.sides[1].is_empty()
    }

    pub fn doubled(&self) -> G::Cells {
        let doubled = self.sides.iter().flatten().filter(|&&(_, weight)| weight == 2);
        doubled.map(|&(cell, _)| cell.cast::<G::Cell>()).collect()
    }

    pub fn name_arrow(&mut self, circle: G::Cell) {
        self.names = self.cells.map(|cells| match cells.contains(circle) {
            true => t!(side_circle),
            false => t!(side_arrow),
        });
    }
}

impl<G: Geometry> Draft<'_, G> {
    /// Letters the two sides, and returns their names.
    pub(super) fn letter_sides(&mut self, sum: &mut Sum<G>) -> [String; 2] {
        sum.cells.into_iter().for_each(|cells| _ = self.drawing.add_letter(cells));
        let name = |cells: G::Cells| {
            t!(side_cells, cells = self.names().cells(cells), count = cells.len())
        };
        sum.names = sum.cells.map(name);
        sum.names.clone()
    }

    /// `gone` are the candidates that its own cells lose.
    pub(super) fn sum(&mut self, sum: &Sum<G>, gone: &[CandidateOf<G>]) {
        if !sum.is_one_sided() {
            return self.balance(sum, gone);
        }
        let (position, open) = (self.position, sum.cells() & self.position.empty_cells());
        let placed =
            |&(cell, weight): &(Cell, i32)| Some(value(position.grid()[cell.cast()]?) * weight);
        let filled: i32 = sum.sides[0].iter().filter_map(placed).sum();
        let (count, rest) = (open.len(), sum.total - filled);
        if open != sum.cells() {
            let filled_count = sum.cells().len() - count;
            self.say(t!(
                sum_rest,
                filled_count,
                filled_total = filled,
                count,
                amount = in_words(count),
                total = rest
            ));
        }
        if count == 1 {
            return;
        }
        let all_differ = open.iter().all(|cell| open.without(cell).is_subset(position.peers(cell)));
        let used = match all_differ && sum.doubled().is_empty() {
            true => self.combinations(sum.cells(), rest, gone),
            false => None,
        };
        let left = gone.iter().filter(|gone| used.is_none_or(|used| used.contains(gone.digit)));
        self.argue_each(&left.copied().collect_vec(), |draft, cell, digits| {
            draft.others_cannot(&sum.sides[0], rest, cell, digits);
        });
    }

    /// Lists them if they are few and show something, and returns the digits that they use.
    fn combinations(
        &mut self,
        cells: G::Cells,
        rest: i32,
        gone: &[CandidateOf<G>],
    ) -> Option<G::Digits> {
        let (position, open) = (self.position, cells & self.position.empty_cells());
        let seen = position.placed_in(position.common_peers(open) & cells);
        let with = |options: &dyn Fn(G::Cell) -> G::Digits| {
            let sets =
                combinations::<G>(open, options).into_iter().filter(|&set| total::<G>(set) == rest);
            let sets = sets.sorted_by_key(|set| set.iter().collect_vec()).collect_vec();
            let used: G::Digits = sets.iter().copied().collect();
            let always = sets.iter().fold(used, |common, &set| common & set);
            let shows = |c: &&CandidateOf<G>| match open.contains(c.cell) {
                true => !used.contains(c.digit),
                false => always.contains(c.digit),
            };
            (self.step.remove.iter().filter(shows).count(), sets, used)
        };
        let (any, left) =
            (with(&|_| position.digits() - seen), with(&|cell| position.candidates(cell)));
        let from = match any.0 == left.0 && any.1.len() <= MOST_COMBINATIONS {
            true if seen.is_empty() => "any",
            true => "unused",
            false => "candidates",
        };
        let (shown, sets, used) = if from == "candidates" { left } else { any };
        if shown == 0 && !gone.is_empty() || !(1..=MOST_COMBINATIONS).contains(&sets.len()) {
            return None;
        }
        let ways = match sets[..] {
            [only] => list::and(only),
            _ => list::or(sets.iter().map(|set| set.iter().join("+"))),
        };
        self.say(t!(sum_combinations, from, ways, amount = in_words(open.len()), total = rest));
        Some(used)
    }

    /// Argues for the first few cells, and sums up the rest.
    pub(super) fn argue_each(
        &mut self,
        gone: &[CandidateOf<G>],
        argue: impl Fn(&mut Self, G::Cell, G::Digits),
    ) {
        let cells = by_cell::<G>(gone);
        cells.iter().take(MOST_ARGUED).for_each(|&(cell, digits)| argue(self, cell, digits));
        if cells.len() > MOST_ARGUED {
            self.say(t!(others_likewise));
        }
    }

    /// What these terms can make with the candidate true.
    fn sums_with(&self, terms: &[(Cell, i32)], candidate: CandidateOf<G>) -> Vec<i32> {
        let mut supposed = Supposed::new(self.position);
        supposed.push(candidate);
        reachable(self.position, terms, |cell| supposed.options(cell))
    }

    fn others_cannot(
        &mut self,
        terms: &[(Cell, i32)],
        rest: i32,
        cell: G::Cell,
        digits: G::Digits,
    ) {
        let is_open = |term: &&(Cell, i32)| self.position.grid()[term.0.cast()].is_none();
        let (own, others): (Vec<(Cell, i32)>, Vec<_>) =
            terms.iter().filter(is_open).partition(|term| term.0 == cell.cast());
        let needed = |digit| rest - value(digit) * own[0].1;
        let sums = reachable(self.position, &others, |cell| self.position.candidates(cell));
        let (least, most) = (sums.first().copied().unwrap_or(0), sums.last().copied().unwrap_or(0));
        let (high, low) =
            (digits.filter(|d| needed(d) < least), digits.filter(|d| needed(d) > most));
        let (place, count) = (self.letter(cell), others.len());
        if !high.is_empty() {
            self.say(t!(
                sum_too_high,
                place = &place,
                count,
                total = least,
                digits = list::or(high)
            ));
        }
        if !low.is_empty() {
            self.say(t!(sum_too_low, place = &place, count, total = most, digits = list::or(low)));
        }
        let between = digits - high - low;
        let is_twin = |digit| count == 1 && needed(digit) == value(digit);
        match between.single() {
            _ if between.is_empty() => {}
            Some(digit) if is_twin(digit) => self.say(t!(sum_twin, place, digit)),
            _ => {
                let totals = list::or(between.iter().map(needed));
                self.say(t!(sum_no_match, place, count, totals, digits = list::or(between)));
            }
        }
    }

    fn balance(&mut self, sum: &Sum<G>, gone: &[CandidateOf<G>]) {
        let position = self.position;
        let Some(placed) = self.step.place.first() else {
            return self
                .argue_each(gone, |draft, cell, digits| draft.sides_differ(sum, cell, digits));
        };
        let own = usize::from(sum.cells[1].contains(placed.cell));
        let filled = |side: usize| -> i32 {
            let digit =
                |&(cell, weight): &(Cell, i32)| Some(value(position.grid()[cell.cast()]?) * weight);
            sum.sides[side].iter().filter_map(digit).sum()
        };
        let (name, other) = (&sum.names[own], &sum.names[1 - own]);
        self.say(t!(balance_other_full, other, total = filled(1 - own)));
        if filled(own) > 0 {
            self.say(t!(balance_so_far, name, total = filled(own), digit = placed.digit));
        }
    }

    fn sides_differ(&mut self, sum: &Sum<G>, cell: G::Cell, digits: G::Digits) {
        let own = usize::from(sum.cells[1].contains(cell));
        let offset = if own == 0 { sum.total } else { -sum.total };
        let ends = |side: usize, digit| {
            let sums = self.sums_with(&sum.sides[side], Candidate { cell, digit });
            Some((*sums.first()?, *sums.last()?))
        };
        let both = |digit| ends(own, digit).zip(ends(1 - own, digit));
        let high = digits.filter(|d| both(d).is_some_and(|(own, other)| own.0 > other.1 + offset));
        let low = digits.filter(|d| both(d).is_some_and(|(own, other)| own.1 < other.0 + offset));
        let (too_high, too_low) = (high.first().and_then(both), low.iter().last().and_then(both));

        let (name, place) = (&sum.names[own], self.letter(cell));
        let other = &match (&sum.names[1 - own], offset) {
            (name, 0) => name.clone(),
            (name, 1..) => t!(side_plus, name, total = offset),
            (name, _) => t!(side_less, name, total = -offset),
        };
        let role = if sum.cells[own].len() == 1 { "whole" } else { "part" };
        if let Some(((own_total, _), (_, total))) = too_high {
            let (digits, total) = (list::or(high), total + offset);
            self.say(t!(
                balance_too_high,
                role,
                name,
                other,
                place = &place,
                digits,
                own_total,
                total
            ));
        }
        if let Some(((_, own_total), (total, _))) = too_low {
            let (digits, total) = (list::or(low), total + offset);
            self.say(t!(
                balance_too_low,
                role,
                name,
                other,
                place = &place,
                digits,
                own_total,
                total
            ));
        }
        if digits != high | low {
            self.say(t!(balance_no_match, place, digits = list::or(digits - high - low)));
        }
    }
}
