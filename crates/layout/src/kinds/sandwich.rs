use crate::propagation::{Board, Digits, Group, Outcome, Propagator, bit};
use crate::{Cell, Clue, Kind, Layout, Shape, Value};

/// The digits between the line's lowest and highest add up to the value.
pub static SANDWICH: Kind = Kind {
    holds,
    constrain: |clue, constraints| {
        constraints.add(Sandwich { cells: clue.cells.clone(), sum: clue.values[0].into() });
    },
    ..Kind::new("sandwich", "sandwichsum", Shape::Straight, Value::Number)
};

fn holds(clue: &Clue, layout: &Layout, digits: &[u8]) -> bool {
    let (line, highest) = (clue.digits(digits), u16::from(layout.size().highest()));
    let parts = Vec::from_iter(line.split(|&digit| digit == 1 || digit == highest));
    matches!(parts[..], [_, inside, _] if clue.values[0] == inside.iter().sum::<u16>())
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
