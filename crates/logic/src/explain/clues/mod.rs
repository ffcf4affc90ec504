//! Steps from clues. Each states its rule, and then why that leaves no room for what is ruled out.

mod derivation;
mod lines;
mod names;
mod sums;
mod ways;

use itertools::Itertools;
use nonet_layout::Clue;
use nonet_text::{list, t};

use super::{Draft, Role};
use crate::check::clues::Filling;
use crate::geometry::*;
use crate::{Cases, Part, Rule, Technique};
use sums::Sum;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn clue(&mut self, cases: &Cases<G>) {
        let Some(filling) = Filling::of(self.position, cases) else { return };
        let (part, definition) = (&cases.part, &filling.part);
        let open = part.cells & self.position.empty_cells();
        let is_listed = matches!(
            self.step.technique,
            Technique::EachWay | Technique::ClueConflict | Technique::CluePair
        );
        self.drawing.witnesses = part.cells - open;
        self.drawing.mark(self.position.candidates_among(open, self.position.digits()), Role::Key);

        let mut sum = definition.sums.first().map(Sum::new);
        match (&part.rule, definition.clue, &mut sum) {
            (Rule::Sum(derivation), _, Some(sum)) => {
                self.derivation(definition.layout, derivation, sum)
            }
            (_, Some(clue), sum) => self.state_rule(clue, part, sum.as_mut()),
            _ => return,
        }
        let (own, others): (Vec<_>, Vec<_>) =
            self.step.remove.iter().partition(|gone| open.contains(gone.cell));
        match (sum, definition.clue) {
            _ if is_listed => return self.ways(&filling, cases),
            (Some(sum), _) => self.sum(&sum, &own),
            (None, Some(clue)) => self.line(definition, clue, open, &own),
            (None, None) => {}
        }
        self.must_hold(open, &others);
    }

    fn state_rule(&mut self, clue: &Clue, part: &Part<G>, sum: Option<&mut Sum<G>>) {
        self.nudge(part.cells, |names| t!(clue_nudge, name = names.part(part)));
        self.drawing.area = part.cells;
        let (name, kind) = (self.names().part(part), clue.kind.name);
        let (limit, highest) = (clue.value().map(u32::from), self.position.side());
        let sentence = match (kind, sum) {
            ("arrow", Some(sum)) => {
                sum.name_arrow(clue.cells[0].cast());
                t!(rule_arrow, name, count = limit.unwrap_or(1))
            }
            ("region-sum", Some(sum)) => {
                let [one, other] = self.letter_sides(sum);
                t!(rule_region_sum, name, one, other)
            }
            ("xv", Some(sum)) => t!(rule_xv, name, total = sum.total),
            (_, Some(sum)) => t!(rule_sum, name, total = sum.total),
            ("white-dot", _) => t!(rule_white_dot, name, number = limit.unwrap_or(1)),
            ("black-dot", _) => t!(rule_black_dot, name, number = limit.unwrap_or(2)),
            ("whispers", _) => t!(rule_whispers, name, number = lines::gap(clue, highest)),
            ("sandwich", _) => {
                t!(rule_sandwich, name, number = highest, total = limit.unwrap_or(0))
            }
            ("quadruple", _) => {
                t!(rule_quadruple, name, digits = list::and(clue.values.iter().sorted()))
            }
            ("renban", _) => t!(rule_renban, name, amount = in_words(part.cells.len())),
            _ => t!(rule_other, kind, name),
        };
        self.say(sentence);
    }

    /// For candidates outside the part.
    fn must_hold(&mut self, open: G::Cells, gone: &[CandidateOf<G>]) {
        let digits: G::Digits = gone.iter().map(|gone| gone.digit).collect();
        if digits.is_empty() {
            return;
        }
        let places = self.position.candidates_among(open, digits);
        self.drawing.mark(places.iter().copied(), Role::Extra);
        self.drawing.cells |= places.iter().map(|place| place.cell).collect();
        let candidates = self.again(gone);
        self.say(match digits.single() {
            Some(digit) => t!(must_hold_one, wanted = t!(a_digit, digit), digit, candidates),
            None => t!(must_hold_several, digits = list::and(digits)),
        });
    }

    /// Some of the candidates that the conclusion has named. All of them need no second list.
    fn again(&self, gone: &[CandidateOf<G>]) -> String {
        let is_all = gone.len() > 2 && gone.len() == self.step.remove.len();
        if is_all && !self.names().point() {
            t!(all_those_candidates)
        } else {
            self.names().removed(gone)
        }
    }

    /// The cell's name, which is a letter if it can have one.
    fn letter(&mut self, cell: G::Cell) -> String {
        self.drawing.add_letter(G::Cells::of(cell));
        self.names().cell(cell)
    }
}

fn in_words(count: usize) -> String {
    t!(count_in_words, count)
}

/// Each cell with its digits among these candidates, in reading order.
fn by_cell<G: Geometry>(candidates: &[CandidateOf<G>]) -> Vec<(G::Cell, G::Digits)> {
    let digits = |cell| candidates.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect();
    candidates.iter().map(|c| c.cell).sorted().dedup().map(|cell| (cell, digits(cell))).collect()
}

fn value(digit: impl Into<u8>) -> i32 {
    digit.into().into()
}
