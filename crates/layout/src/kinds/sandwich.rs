use itertools::Itertools;

use crate::propagation::{Board, Digits, Group, Outcome, Propagator, bit};
use crate::sketch::moved;
use crate::{Cell, Clue, Kind, Layout, Shape, Value};

/// The digits between the line's lowest and highest add up to the value.
pub static SANDWICH: Kind = Kind {
    holds,
    constrain: |clue, constraints| {
        constraints.add(Sandwich { cells: clue.cells.clone(), sum: clue.values[0].into() });
    },
    draw: |clue, sketch| {
        let direction = moved(sketch.centre(clue.cells[1]), sketch.centre(clue.cells[0]), -1.0);
        sketch.outside(clue.values[0], clue.cells[0], direction, 0.95);
    },
    ..Kind::new("sandwich", "sandwichsum", Shape::Straight, Value::Number)
};

/// Some two cells are, or may yet be, the lowest and highest, with the right sums in and outside them.
fn holds(clue: &Clue, layout: &Layout, digits: &[u8]) -> bool {
    let (line, highest) = (Vec::from_iter(clue.digits(digits)), u16::from(layout.size().highest()));
    let is_crust = |digit| digit == 1 || digit == highest;
    let can_make = |parts: &[&[u16]], total: u16| {
        let digits = parts.iter().copied().flatten().copied();
        let with = |empty| digits.clone().map(|digit| if digit == 0 { empty } else { digit }).sum();
        !digits.clone().any(is_crust) && (with(2)..=with(highest - 1)).contains(&total)
    };
    let Some(rest) = (2..highest).sum::<u16>().checked_sub(clue.values[0]) else { return false };
    let ends = (0..line.len()).filter(|&index| line[index] == 0 || is_crust(line[index]));
    ends.tuple_combinations().any(|(start, end)| {
        can_make(&[&line[start + 1..end]], clue.values[0])
            && can_make(&[&line[..start], &line[end + 1..]], rest)
    })
}

struct Sandwich {
    cells: Vec<Cell>,
    sum: i32,
}

impl Propagator for Sandwich {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Tries each two places for the lowest and highest digits, and keeps what any of them allows.
    fn propagate(&self, board: &mut Board) -> Outcome {
        let (side, mut supported) = (self.cells.len(), [0; 16]);
        let crusts: Digits = bit(1) | bit(side as u16);
        let outer_sum = (side * (side - 1) / 2) as i32 - 1 - self.sum;
        let others = |index: usize| board[self.cells[index]] & !crusts;
        for (start, end) in
            (0..side).flat_map(|start| (start + 1..side).map(move |end| (start, end)))
        {
            let [first, last] = [start, end].map(|index| board[self.cells[index]] & crusts);
            if first == 0 || last == 0 || first | last != crusts {
                continue;
            }
            let outside = (0..start).chain(end + 1..side);
            let mut groups =
                [Group::of((start + 1..end).map(others)), Group::of(outside.clone().map(others))];
            let sums = groups.iter_mut().zip([self.sum, outer_sum]);
            if sums.into_iter().all(|(group, sum)| group.keep_sum(sum).is_ok()) {
                (supported[start], supported[end]) =
                    (supported[start] | first, supported[end] | last);
                let kept = groups.iter().flat_map(Group::digits);
                (start + 1..end)
                    .chain(outside)
                    .zip(kept)
                    .for_each(|(index, kept)| supported[index] |= kept);
            }
        }
        self.cells.iter().zip(supported).try_for_each(|(&cell, digits)| board.keep(cell, digits))
    }
}
