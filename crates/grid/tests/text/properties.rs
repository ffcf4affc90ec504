use nonet_grid::text::{self, Form};
use nonet_grid::{
    Cell, CellSet, ColourMark, Digit, DigitSet, Grid, Marks, SharedPosition, Snapshot,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::samples::{rows, sample};
use crate::{SOLUTION, only};

fn cells() -> impl Strategy<Value = CellSet> {
    any::<u128>().prop_map(|bits| CellSet::ALL.filter(|cell| bits >> cell.index() & 1 == 1))
}

fn grid() -> impl Strategy<Value = Grid> {
    (vec(1..=9u8, 81), cells(), cells()).prop_map(|(digits, some, others)| {
        Grid::from_fn(|cell| Digit::new(digits[cell.index()])).keeping(some & others)
    })
}

fn snapshot() -> impl Strategy<Value = Snapshot> {
    (grid(), cells(), vec(any::<u16>(), 3 * 81)).prop_map(|(digits, givens, masks)| {
        let marks = |kind: usize| -> Marks {
            let mut marks = [DigitSet::EMPTY; 81];
            for cell in CellSet::ALL - digits.filled() {
                marks[cell.index()] = DigitSet::ALL
                    .filter(|digit| masks[81 * kind + cell.index()] >> digit.index() & 1 == 1);
            }
            marks
        };
        Snapshot {
            givens: digits.keeping(givens),
            digits,
            corner: marks(0),
            centre: marks(1),
            ruled_out: marks(2),
        }
    })
}

/// Bare puzzles, positions with only entries, and positions with everything.
fn position() -> impl Strategy<Value = SharedPosition> {
    let mark = (0..81usize, 0..=9u8, 0..6u8).prop_map(|(cell, note, colour)| ColourMark {
        cell: Cell::from_index(cell).unwrap(),
        note: Digit::new(note),
        colour,
    });
    let sound = (cells(), cells())
        .prop_map(|(digits, givens)| {
            let digits = SOLUTION.parse::<Grid>().unwrap().keeping(digits);
            Snapshot { digits, ..digits.keeping(givens).into() }
        })
        .boxed();
    // Late in a game, a wrong entry leaves cells with no candidate.
    let late = (cells(), cells(), cells(), 0..81usize).prop_map(|(some, others, givens, wrong)| {
        let mut digits = SOLUTION.parse::<Grid>().unwrap().keeping(some | others);
        digits[Cell::from_index(wrong).unwrap()] = Digit::new(5);
        Snapshot { digits, ..digits.keeping(givens).into() }.into()
    });
    prop_oneof![
        late,
        sound.clone().prop_map(|snapshot| snapshot.digits.into()),
        sound.prop_map(SharedPosition::from),
        (snapshot(), vec(mark, 0..5))
            .prop_map(|(snapshot, colours)| SharedPosition { snapshot, colours }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, cases: 1500, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_written_reads_back(snapshot in snapshot()) {
        let givens = snapshot.givens;
        for written in [givens.to_string(), givens.to_link_text(), text::boxed(&givens)] {
            prop_assert_eq!(only(written), givens.into());
        }
        prop_assert_eq!(&only(format!("https://example.org/#/play?{}", snapshot.to_query())), &snapshot);
        prop_assert_eq!(serde_json::from_str::<Snapshot>(&serde_json::to_string(&snapshot).unwrap()).unwrap(), snapshot);
    }

    #[test]
    fn every_form_of_a_position_reads_back_the_same(position in position(), form in select(Form::ALL), quoted: bool) {
        let written = form.write(&position, "https://example.org/nonet/");
        let mailed = written.lines().map(|line| format!("> {line}\r\n")).collect();
        let read = text::read(if quoted { &mailed } else { &written }.as_bytes());
        prop_assert_eq!(Vec::from_iter(read.into_iter().map(|read| read.map(|entry| entry.position()))), [Ok(position)], "{}", written);
    }

    #[test]
    fn a_line_wrapped_at_any_usual_width_is_rejoined(some in cells(), width in 30..=78usize) {
        let grid = SOLUTION.parse::<Grid>().unwrap().keeping(some);
        let lines = Vec::from_iter(grid.to_link_text().as_bytes().chunks(width).map(<[u8]>::to_vec));
        prop_assert_eq!(only(lines.join(&b'\n')), grid.into());
    }

    #[test]
    fn pencil_marks_read_back(some in cells(), others in cells()) {
        let digits = SOLUTION.parse::<Grid>().unwrap().keeping(some & others);
        let read = only(text::pencil_marks(&digits, |cell| digits.candidates(cell)));
        for cell in Cell::all() {
            let written = digits[cell].map_or(digits.candidates(cell), DigitSet::of);
            prop_assert_eq!(read.digits[cell].map_or(read.centre[cell.index()], DigitSet::of), written);
        }
    }

    #[test]
    fn a_grid_with_a_cell_too_many_or_too_few_is_never_read(grid in grid(), at: Index, extra: bool) {
        let mut written = text::boxed(&grid);
        let places = Vec::from_iter(written.match_indices(|c: char| c == '.' || c.is_ascii_digit()).map(|(at, _)| at));
        let at = *at.get(&places);
        written.replace_range(at..=at, if extra { "5 5" } else { "" });
        prop_assert!(text::read(written.as_bytes()).iter().all(Result::is_err));
    }

    #[test]
    fn no_bytes_panic(bytes in vec(any::<u8>(), 0..300)) {
        prop_assert!(!text::read(&bytes).is_empty());
    }

    #[test]
    fn no_damage_to_a_sample_panics(
        name in select(Vec::from_iter(rows().map(|(name, _)| name))),
        edits in vec((any::<Index>(), 0..12usize, select(vec!["", "\n", "\t", "|", ",", "+", "é", "…", ":", "0", "u", "%", "\n\n\n", "[State]\n"])), 1..6),
    ) {
        let mut bytes = sample(name);
        for (at, length, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), insert.bytes());
        }
        prop_assert!(!text::read(&bytes).is_empty());
    }
}
