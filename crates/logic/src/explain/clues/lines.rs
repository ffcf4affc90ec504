//! What clues that are not sums rule out in their own cells.

use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_layout::Clue;
use nonet_text::{list, t};

use super::{in_words, value};
use crate::check::clues::{Definition, Supposed};
use crate::check::sums::total;
use crate::explain::Draft;
use crate::geometry::*;

/// A longer list of a sandwich's fillings does not help.
const MOST_FILLINGS: usize = 4;

/// How far apart the neighbours on a whisper line are at least.
pub fn gap(clue: &Clue, side: usize) -> usize {
    clue.value().map_or(side.div_ceil(2), usize::from)
}

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn line(
        &mut self,
        definition: &Definition<G>,
        clue: &Clue,
        open: G::Cells,
        gone: &[CandidateOf<G>],
    ) {
        let cells = Vec::from_iter(clue.cells.iter().map(|&cell| cell.cast::<G::Cell>()));
        if let Some(placed) = self.step.place.first() {
            if let Some(filling) =
                self.position.filling(self.drawing.area).filter(|_| clue.kind.name == "sandwich")
            {
                return self.last_of_filling(filling, placed.digit);
            }
            return self.say(t!(
                only_one_fits,
                digit = placed.digit,
                digits = list::and(self.position.candidates(placed.cell))
            ));
        }
        let mut left = gone.to_vec();
        match clue.kind.name {
            "odd" | "even" => return,
            "thermo" => return self.thermo(&cells, gone),
            "between-line" => self.between(&cells, &mut left),
            "sandwich" => return self.sandwich(clue, gone),
            "quadruple" if !gone.is_empty() => return self.quadruple(clue, gone),
            "renban" => self.renban(self.drawing.area, &mut left),
            "whispers" => self.whisper(gap(clue, self.position.side()), &mut left),
            _ => {}
        }
        let all = self.drawing.area | open;
        self.argue_each(&left, |draft, cell, digits| {
            draft.no_partner(definition, all, cell, digits)
        });
    }

    /// The first other cell with no candidate to go with any of these digits, if there is one.
    fn no_partner(
        &mut self,
        definition: &Definition<G>,
        cells: G::Cells,
        cell: G::Cell,
        digits: G::Digits,
    ) {
        let position = self.position;
        let partners = |other: G::Cell, digit| {
            position.digits().filter(|partner| {
                let mut pair = Supposed::blank(position);
                pair.push(Candidate { cell, digit });
                pair.push(Candidate { cell: other, digit: partner });
                definition.holds(&pair) && (digit != partner || !position.sees(cell, other))
            })
        };
        let needed =
            |other| digits.iter().map(|digit| partners(other, digit)).collect::<G::Digits>();
        let blocker = cells
            .without(cell)
            .iter()
            .find(|&other| !needed(other).intersects(position.possible(other)));
        let (needed, digits) = (blocker.map(needed), list::or(digits));
        let place = self.letter(cell);
        let sentence = match blocker.zip(needed) {
            None => t!(no_way_with, place, digits),
            Some((_, needed)) if needed.is_empty() => t!(no_partner_at_all, digits),
            Some((other, needed)) => match position.grid()[other] {
                Some(digit) => t!(partner_is_placed, digits, digit),
                None if needed.len() > position.candidates(other).len().max(3) => t!(
                    no_partner_among,
                    place,
                    digits,
                    left = list::or(position.candidates(other)),
                    other = self.letter(other)
                ),
                None => t!(
                    no_partner,
                    place,
                    digits,
                    needed = list::or(needed),
                    other = self.letter(other)
                ),
            },
        };
        if !self.sentences.contains(&sentence) {
            self.say(sentence);
        }
    }

    fn thermo(&mut self, cells: &[G::Cell], gone: &[CandidateOf<G>]) {
        let possible =
            |cell: &G::Cell| self.position.possible(*cell).iter().map(value).collect_vec();
        let rising = cells.iter().scan(0, |last, cell| {
            *last = possible(cell).into_iter().find(|digit| digit > last)?;
            Some(*last)
        });
        let falling = cells.iter().rev().scan(i32::MAX, |last, cell| {
            *last = possible(cell).into_iter().rfind(|digit| digit < last)?;
            Some(*last)
        });
        let (least, most) = (rising.collect_vec(), falling.collect_vec());
        let breaks = |cell: &G::Cell, is_beyond: &dyn Fn(i32) -> bool| {
            gone.iter().any(|gone| gone.cell == *cell && is_beyond(value(gone.digit)))
        };
        if cells.iter().zip(&least).any(|(cell, &least)| breaks(cell, &|digit| digit < least)) {
            self.say(t!(thermo_least, digits = list::and(least)));
        }
        if cells.iter().rev().zip(&most).any(|(cell, &most)| breaks(cell, &|digit| digit > most)) {
            self.say(t!(thermo_most, digits = list::and(most)));
        }
    }

    /// Takes what it explains out of `gone`, as do the next two.
    fn between(&mut self, cells: &[G::Cell], gone: &mut Vec<CandidateOf<G>>) {
        let [first, .., last] = *cells else { return };
        let ends = self.position.possible(first) | self.position.possible(last);
        let Some((low, high)) = ends.iter().minmax().into_option() else { return };
        let is_outside = |c: &mut CandidateOf<G>| {
            ![first, last].contains(&c.cell) && (c.digit <= low || c.digit >= high)
        };
        if gone.extract_if(.., is_outside).count() > 0 {
            self.say(t!(between_ends, low_digit = low, high_digit = high));
        }
    }

    fn renban(&mut self, cells: G::Cells, gone: &mut Vec<CandidateOf<G>>) {
        let (position, digits) = (self.position, self.position.digits().iter().collect_vec());
        let present: G::Digits = cells.iter().map(|cell| position.possible(cell)).collect();
        let runs = digits.windows(cells.len().max(1)).filter(|run| {
            let run: G::Digits = run.iter().copied().collect();
            run.is_subset(present)
                && cells.iter().all(|cell| position.possible(cell).intersects(run))
        });
        let runs = runs.collect_vec();
        let used: G::Digits = runs.concat().into_iter().collect();
        gone.retain(|gone| used.contains(gone.digit));
        let names = runs
            .iter()
            .map(|run| t!(run_name, low_digit = run[0], high_digit = run[run.len() - 1]));
        let from = if runs.len() + cells.len() > digits.len() { "any" } else { "candidates" };
        self.say(t!(renban_runs, from, runs = list::or(names)));
    }

    fn whisper(&mut self, gap: usize, gone: &mut Vec<CandidateOf<G>>) {
        let (position, gap) = (self.position, gap as i32);
        let is_lonely =
            |digit| position.digits().iter().all(|other| (value(digit) - value(other)).abs() < gap);
        let lonely: G::Digits =
            gone.extract_if(.., |gone| is_lonely(gone.digit)).map(|c| c.digit).collect();
        if !lonely.is_empty() {
            self.say(t!(whisper_no_middle, digits = list::or(lonely)));
        }
        // With a gap of half the side, neighbours are on opposite sides of the middle.
        let side = position.side() as i32;
        let is_high = |digit| 2 * value(digit) > side;
        let is_settled = |cell| position.possible(cell).iter().map(is_high).all_equal();
        let Some(anchor) =
            self.drawing.area.iter().find(|&cell| is_settled(cell)).filter(|_| 2 * gap >= side)
        else {
            return;
        };
        let all = gone.clone();
        let is_on_wrong_side = |gone: &mut CandidateOf<G>| {
            let mut alike = position
                .candidates(gone.cell)
                .iter()
                .filter(|&d| is_high(d) == is_high(gone.digit));
            alike.all(|digit| {
                is_lonely(digit) || all.contains(&Candidate { cell: gone.cell, digit })
            })
        };
        if gone.extract_if(.., is_on_wrong_side).count() > 0 {
            let level = if position.possible(anchor).iter().all(is_high) { "high" } else { "low" };
            let place = self.letter(anchor);
            self.say(t!(whisper_turns, place, level));
        }
    }

    fn last_of_filling(&mut self, filling: G::Cells, digit: G::Digit) {
        let placed = self.position.placed_in(filling);
        self.drawing.witnesses = filling - self.position.empty_cells();
        self.say(t!(sandwich_rest, count = placed.len(), total = total::<G>(placed), digit));
    }

    fn sandwich(&mut self, clue: &Clue, gone: &[CandidateOf<G>]) {
        let (digits, highest) = (self.position.digits().iter().collect_vec(), self.position.side());
        let inner = digits[1..highest - 1].iter().copied().powerset().map(G::Digits::from_iter);
        let fillings =
            inner.filter(|&set| Some(total::<G>(set)) == clue.value().map(i32::from)).collect_vec();
        let lengths = fillings.iter().map(|set| set.len()).dedup().collect_vec();
        self.say(match fillings[..] {
            [only] if only.is_empty() => t!(sandwich_empty),
            _ if fillings.len() <= MOST_FILLINGS => {
                t!(
                    sandwich_fillings,
                    ways = list::or(fillings.iter().map(|set| set.iter().join("+")))
                )
            }
            _ => t!(sandwich_lengths, amounts = list::or(lengths.into_iter().map(in_words))),
        });
        let is_crust = |gone: &&CandidateOf<G>| [1, highest as i32].contains(&value(gone.digit));
        let (crusts, others): (Vec<_>, Vec<_>) = gone.iter().partition(is_crust);
        if !crusts.is_empty() {
            self.say(t!(sandwich_no_room, candidates = self.again(&crusts)));
        }
        if !others.is_empty() {
            let ends =
                if self.position.filling(self.drawing.area).is_some() { "placed" } else { "open" };
            self.say(t!(
                sandwich_no_filling,
                ends,
                number = highest,
                candidates = self.again(&others)
            ));
        }
    }

    fn quadruple(&mut self, clue: &Clue, gone: &[CandidateOf<G>]) {
        let wanted = self
            .position
            .digits()
            .filter(|d| clue.values.contains(&u16::from(Into::<u8>::into(d))));
        let cells: G::Cells = gone.iter().map(|gone| gone.cell).collect();
        self.drawing.cells = cells;
        let lost: G::Digits = gone.iter().map(|gone| gone.digit).collect();
        let place = self.names().cells(cells);
        self.say(match lost.intersects(wanted) {
            true => t!(quadruple_no_room, candidates = self.again(gone)),
            false => t!(quadruple_needs_cells, place, count = cells.len()),
        });
    }
}
