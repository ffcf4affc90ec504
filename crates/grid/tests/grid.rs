use nonet_grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, ParseError, Transformation, Unit, UnitKind,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

fn full_grid() -> Grid {
    Grid::from_fn(|cell| Digit::from_index((cell.row() * 3 + cell.row() / 3 + cell.column()) % 9))
}

fn padded(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

#[test]
fn peers_are_the_cells_in_the_same_row_column_or_box() {
    for a in Cell::all() {
        let plain = CellSet::ALL.without(a).filter(|b| {
            let same_box = (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3);
            a.row() == b.row() || a.column() == b.column() || same_box
        });
        assert_eq!(a.peers(), plain);
        assert_eq!(plain.len(), 20);
    }
}

#[test]
fn each_kind_of_unit_tiles_the_grid() {
    for kind in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
        assert_eq!(kind.units().cells(), CellSet::ALL);
        assert!(kind.units().iter().all(|unit| unit.kind() == kind && unit.cells().len() == 9));
    }
}

#[test]
fn names_are_for_players() {
    assert_eq!(cell(4, 2).to_string(), "row 4, column 2");
    let names = cell(4, 8).units().map(|unit| unit.to_string());
    assert_eq!(names, ["row 4", "column 8", "the middle-right box"]);
}

#[test]
fn json_numbers_are_checked() {
    let candidate = Candidate::new(cell(9, 9), Digit::new(9).unwrap());
    assert_eq!(serde_json::to_string(&candidate).unwrap(), "[80,9]");
    assert_eq!(serde_json::from_str::<Candidate>("[80,9]").unwrap(), candidate);
    for bad in ["[81,1]", "[0,0]", "[0,10]"] {
        assert!(serde_json::from_str::<Candidate>(bad).is_err(), "{bad}");
    }
    assert!(serde_json::from_str::<Unit>("27").is_err());
    assert_eq!(serde_json::from_str::<DigitSet>("[1,9]").unwrap().bits(), 0b1_0000_0001);
}

#[test]
fn a_bad_line_names_its_fault() {
    assert_eq!(".".repeat(80).parse::<Grid>(), Err(ParseError::Length(80)));
    assert_eq!("0".repeat(82).parse::<Grid>(), Err(ParseError::Length(82)));
    assert_eq!("12é".parse::<Grid>(), Err(ParseError::Character { position: 3, found: 'é' }));
}

#[test]
fn a_clash_is_named_and_located() {
    let grid = padded("5..7....5");
    assert_eq!(grid.clash().unwrap().to_string(), "row 1 has more than one 5");
    assert_eq!(grid.conflicts(), CellSet::of(cell(1, 1)).with(cell(1, 9)));
    assert_eq!(full_grid().clash(), None);
}

#[test]
fn a_solution_must_be_full_legal_and_faithful() {
    assert!(full_grid().solves(&padded("123")));
    assert!(!full_grid().solves(&padded("2")));
    assert!(!padded("123").solves(&padded("123")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn lines_read_back(line in "[.1-9]{81}") {
        let grid: Grid = line.parse().unwrap();
        prop_assert_eq!(grid.to_string(), line);
        prop_assert_eq!(grid.to_link_text().parse(), Ok(grid));
        prop_assert_eq!(grid.clash().is_none(), grid.conflicts().is_empty());
    }

    #[test]
    fn only_81_characters_are_accepted(text in ".{0,100}") {
        prop_assert!(text.parse::<Grid>().is_err() || text.len() == 81);
    }

    #[test]
    fn a_disguise_keeps_the_rules_and_the_symmetry(number: u64, half in prop::collection::vec(0..81usize, 0..30)) {
        let opposite = |cell: Cell| Cell::from_index(80 - cell.index()).unwrap();
        let cells = half.into_iter().filter_map(Cell::from_index);
        let puzzle = full_grid().keeping(cells.flat_map(|cell| [cell, opposite(cell)]).collect());
        let disguise = Transformation::numbered(number);
        let disguised = disguise.apply(&puzzle);
        prop_assert!(disguise.apply(&full_grid()).solves(&disguised));
        prop_assert_eq!(disguised.filled().len(), puzzle.filled().len());
        prop_assert_eq!(disguised.filled().iter().map(opposite).collect::<CellSet>(), disguised.filled());
        prop_assert_eq!(disguise, Transformation::numbered(number % Transformation::COUNT));
    }
}

#[test]
fn a_snapshots_query_is_percent_decoded() {
    use nonet_grid::{LinkError, ParseError, Snapshot};

    let escaped = format!("theme=dark&p=%20%35{}", "%2E".repeat(80));
    let givens: Grid = format!("5{}", ".".repeat(80)).parse().unwrap();
    assert_eq!(Snapshot::from_query(&escaped), Some(Ok(givens.into())));
    assert_eq!(Snapshot::from_query(&format!("{escaped}&x")), Some(Ok(givens.into())));
    for found in ['%', '+'] {
        let error = LinkError::Puzzle(ParseError::Character { position: 1, found });
        assert_eq!(Snapshot::from_query(&format!("p={found}")), Some(Err(error)));
    }
}
