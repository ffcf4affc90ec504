//! What a screen reader says of a cell.

use itertools::Itertools;
use nonet_layout::{Cell, Clue, Digit, DigitSet, Shape};
use nonet_logic::Role;
use nonet_text::{Describe, list, t};

use crate::{CellView, Flag, Scene};

impl Scene {
    /// The place and the content first, then errors, notes and colours, and then its region and clues.
    pub fn label(&self, cell: Cell) -> String {
        let (layout, (row, column)) = (self.puzzle.layout(), self.size().place(cell));
        let mut parts = self.cells[cell.index()].label_parts(row + 1, column + 1);
        if !self.puzzle.is_classic() || self.loose_regions.is_some() {
            let regions = self.loose_regions.as_deref();
            let regions = regions.or(self.has_own_regions().then(|| layout.regions()));
            parts.extend(regions.map(|labels| t!(cell_region, number = labels[cell.index()] + 1)));
            parts.extend(layout.clues().iter().filter_map(|clue| self.clue_label(clue, cell)));
        }
        list::commas(parts)
    }

    /// A drawn puzzle that has no regions has its rows in their place.
    fn has_own_regions(&self) -> bool {
        let (layout, side) = (self.puzzle.layout(), self.size().side());
        layout.is_jigsaw() && layout.regions().chunks(side).any(|row| !row.iter().all_equal())
    }

    /// What the clue is to this cell, if anything. A line says where it goes on, so that it can be followed.
    fn clue_label(&self, clue: &Clue, cell: Cell) -> Option<String> {
        let (size, kind) = (self.size(), clue.kind.name);
        let (row, column) = size.place(cell);
        let Some(index) = clue.cells.iter().position(|&own| own == cell) else {
            let is_on = match kind {
                "falling-diagonal" => row == column,
                "rising-diagonal" => row + column + 1 == size.side(),
                _ => false,
            };
            return is_on.then(|| t!(cell_clue, kind));
        };
        let (name, total) = (t!(cell_clue, kind), clue.cells.len());
        let name = match (kind, clue.value()) {
            ("xv", Some(total)) => t!(cell_xv, total = u32::from(total)),
            ("arrow", _) | (_, None) => name,
            _ => t!(cell_clue_with_value, name, value = clue.values.iter().join(" ")),
        };
        let towards = |other: Cell| (size, other);
        let words = match clue.kind.shape {
            Shape::Pair => t!(cell_clue_pair, name, cell = towards(clue.cells[1 - index])),
            Shape::Cage | Shape::Group | Shape::Corner => {
                t!(cell_clue_group, name, count = total, cell = towards(*clue.cells.iter().min()?))
            }
            Shape::Line | Shape::Arrow => {
                // An arrow's path comes after its circle's cells.
                let circle =
                    if clue.kind.shape == Shape::Arrow { clue.values[0].into() } else { 0 };
                let path = &clue.cells[circle..];
                let index = path.iter().position(|&own| own == cell).unwrap_or(0);
                let (number, total) = (index + 1, path.len());
                match path.get(number) {
                    Some(&next) if index == 0 => {
                        t!(cell_line_start, kind, name, count = total, cell = towards(next))
                    }
                    Some(&next) => t!(cell_line_middle, name, number, total, cell = towards(next)),
                    None => t!(cell_line_end, name),
                }
            }
            Shape::Straight | Shape::Diagonal => {
                t!(cell_clue_from, name, cell = towards(clue.cells[0]))
            }
            _ => name,
        };
        Some(match (self.broken_clues.contains(clue), self.spare_clues.contains(clue)) {
            (true, _) => t!(cell_clue_broken, clue = words),
            (_, true) => t!(cell_clue_spare, clue = words),
            _ => words,
        })
    }
}

impl CellView {
    fn label_parts(&self, row: usize, column: usize) -> Vec<String> {
        let mut parts = vec![match self.digit {
            Some(digit) if self.given => t!(cell_given, row, column, digit),
            Some(digit) => t!(cell_entry, row, column, digit),
            None => t!(cell_empty, row, column),
        }];
        parts.extend(self.conflict.then(|| t!(cell_conflict)));
        parts.extend(self.wrong.then(|| t!(cell_wrong)));
        parts.extend(self.flag.map(|flag| flag.describe()));
        parts.extend(self.digit_lists());
        for digit in Digit::all() {
            if let Some(Role::Colour(tint)) = self.marks[digit.index()] {
                parts.push(t!(cell_hint_colour, digit, colour = tint.describe()));
            }
            if let Some(colour) = self.notes.colours[digit.index()] {
                parts.push(t!(cell_note_colour, digit, colour = colour.describe()));
            }
        }
        parts.extend(self.colour.map(|colour| colour.describe()));
        parts
    }

    /// The notes and the hint's marks, each kind with its digits.
    fn digit_lists(&self) -> impl Iterator<Item = String> {
        type Wording = fn(String) -> String;
        let marked = |role| DigitSet::ALL.filter(|digit| self.marks[digit.index()] == Some(role));
        let lists: [(DigitSet, Wording); 10] = [
            (self.notes.corner, |digits| t!(cell_corner_notes, digits)),
            (self.notes.centre, |digits| t!(cell_centre_notes, digits)),
            (self.clashing_notes, |digits| t!(cell_conflicting_notes, digits)),
            (self.notes.crossed, |digits| t!(cell_ruled_out, digits)),
            (marked(Role::Key), |digits| t!(cell_hint_uses, digits)),
            (marked(Role::Extra), |digits| t!(cell_hint_extra, digits)),
            (marked(Role::True), |digits| t!(cell_hint_supposes, digits)),
            (marked(Role::False), |digits| t!(cell_hint_supposes_not, digits)),
            (marked(Role::Place), |digits| t!(cell_hint_places, digits)),
            (marked(Role::Remove), |digits| t!(cell_hint_removes, digits)),
        ];
        lists.into_iter().filter(|(digits, _)| !digits.is_empty()).map(|(digits, wording)| {
            wording(Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(" "))
        })
    }
}

impl Describe for Flag {
    fn describe(&self) -> String {
        match self {
            Self::Doubtful => t!(cell_doubtful),
            Self::Repaired => t!(cell_repaired),
            Self::Loose => t!(cell_loose),
            Self::Tried => t!(cell_tried),
            Self::Spare => t!(cell_spare),
        }
    }
}
