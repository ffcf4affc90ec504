use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use nonet_layout::{Details, Disguise, Drawn, Layout, Puzzle, Size, kinds};

/// The rules of a 4 × 4 in the one-line form, and how many disguises they allow.
const RULES: &[(&str, u64)] = &[
    ("", 4 * 4 * 2 * 24),
    ("jigsaw.1112312233423444.", 8 * 24),
    ("rising-diagonal.", 8 * 24),
    ("falling-diagonal.", 8 * 24),
    ("extra-region.12hh.", 8 * 24),
    ("disjoint-groups.", 8 * 24),
    ("anti-knight.", 8 * 24),
    ("anti-king.", 8 * 24),
    ("palindrome.12hh-21e33.", 8 * 24),
    ("palindrome.12h.", 8 * 24),
    ("killer.12eg.", 8 * 24),
    ("killer.12egv7.", 16),
    ("rising-diagonal.killer.12ev3.", 16),
    ("little-killer.12hhv5.", 16),
    ("thermo.12eg.", 16),
    ("white-dot.12e-31gv2.", 16),
    ("white-dot.11e-13e.non-consecutive.", 16),
    ("renban.12eg.", 16),
    ("whispers.12eg.", 16),
    ("between-line.11ee.", 16),
    ("odd.12.", 16),
    ("even.12-33.", 16),
    ("quadruple.12efev1v1v3.", 16),
    ("sandwich.21eeev3.", 8),
    ("arrow.1212egv1.", 8),
    ("black-dot.12e.", 8),
    ("black-dot.11e.negative-ratio.", 8),
    ("xv.12ev5.", 8),
    ("negative-xv.", 8),
    ("region-sum.11ee.", 8),
];

fn puzzle(line: &str) -> Puzzle {
    Puzzle::from_line(line).unwrap().unwrap()
}

/// All 576 grids whose rows and columns have each digit once.
fn latin_squares() -> Vec<Vec<u8>> {
    let rows = Vec::from_iter((1..=4).permutations(4));
    (0..4).fold(vec![Vec::new()], |starts, _| {
        let fits = |(start, row): &(&Vec<u8>, &Vec<u8>)| {
            start.iter().zip(row.iter().cycle()).all(|(above, own)| above != own)
        };
        iproduct!(&starts, &rows)
            .filter(fits)
            .map(|(start, row)| [&start[..], row].concat())
            .collect()
    })
}

#[test]
fn under_every_kind_the_disguised_solutions_are_the_solutions_of_the_disguised_puzzle() {
    let squares = latin_squares();
    let solutions = |puzzle: &Puzzle| {
        BTreeSet::from_iter(squares.iter().filter(|grid| puzzle.is_solved_by(grid)).cloned())
    };
    let mut covered = BTreeSet::new();
    for &(rules, count) in RULES {
        let original = puzzle(&format!("n4x4.a2n.{rules}end"));
        covered.extend(original.layout().clues().iter().map(|clue| clue.kind.name));
        assert_eq!(Disguise::count(&original), count, "{rules}");
        let before = solutions(&original);
        // An odd step meets every choice of flips.
        for number in (0..count).step_by(count as usize / 32 * 2 + 1) {
            let disguise = Disguise::numbered(&original, number);
            let moved = before.iter().map(|solution| disguise.digits(solution)).collect();
            assert_eq!(solutions(&disguise.puzzle()), moved, "{rules} {number}");
        }
    }
    assert_eq!(covered, kinds::ALL.iter().map(|kind| kind.name).collect());
}

#[test]
fn at_every_size_a_plain_grid_stays_solved_and_its_givens_symmetric() {
    for &size in Size::ALL {
        let ((high, wide), side) = (size.box_shape(), size.side());
        let digit = |(row, column)| (row % high * wide + row / high + column) % side + 1_usize;
        let solution = Vec::from_iter(size.cells().map(|cell| digit(size.place(cell)) as u8));
        let is_given = |index: usize| index.min(size.area() - 1 - index).is_multiple_of(5);
        let givens = (0..size.area()).map(|index| solution[index] * u8::from(is_given(index)));
        let original = Puzzle::new(Layout::plain(size), givens.collect()).unwrap();
        assert_eq!(Disguise::numbered(&original, 0).puzzle(), original);
        let copies = (1..20).map(|turn: u64| {
            let disguise = Disguise::numbered(&original, turn.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let copy = disguise.puzzle();
            assert!(copy.is_solved_by(&disguise.digits(&solution)) && !copy.layout().is_jigsaw());
            let pattern = Vec::from_iter(copy.givens().iter().map(|&digit| digit != 0));
            assert!(pattern.iter().eq(pattern.iter().rev()), "{size:?}");
            copy.to_line()
        });
        assert!(copies.unique().count() > 15, "{size:?}");
    }
}

#[test]
fn oblong_boxes_are_never_turned_and_a_sandwichs_sum_stays_above_or_to_the_left() {
    let original = puzzle("n6x6.zj.sandwich.21eeeeev5.end");
    let lines = (0..Disguise::count(&original)).map(|n| Disguise::numbered(&original, n).puzzle());
    assert_eq!(
        Vec::from_iter(lines.map(|copy| copy.to_line()).unique()),
        ["n6x6.zj.sandwich.21eeeeev5.end", "n6x6.zj.sandwich.51eeeeev5.end"]
    );
}

#[test]
fn a_disguise_drops_the_setters_wording_and_leaves_a_drawing_alone() {
    let mut details = Details::default();
    (details.title, details.rules) = ("Corner".into(), "R1C1 is 1.".into());
    let original = puzzle("n4x4.1o.end").with_details(details.clone());
    let copy = Disguise::numbered(&original, 99).puzzle();
    assert_eq!((&*copy.details().title, &*copy.details().rules), ("Corner", ""));

    details.drawn =
        Some(Drawn { unknown: "fog".into(), sketch: original.sketch(), solution: None });
    let drawn = original.with_details(details);
    assert_eq!(Disguise::count(&drawn), 1);
    let disguise = Disguise::numbered(&drawn, 99);
    assert_eq!(
        (disguise.puzzle(), &*disguise.digits(drawn.givens())),
        (drawn.clone(), drawn.givens())
    );
}
