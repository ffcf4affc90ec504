use nonet_layout::{CellSet, Clue, Grid, Kind, Layout, Size, kinds};

use crate::cells;

fn size() -> Size {
    Size::new(4).unwrap()
}

fn clue(kind: &'static Kind, names: &str, values: &[u16]) -> Clue {
    Clue::new(kind, cells(size(), names), values)
}

/// `digits` are the grid's first cells.
#[track_caller]
fn check(clues: &[Clue], digits: &str, conflicts: &str, broken: &[&str]) {
    let layout = Layout::new(size(), None, clues.to_vec()).unwrap();
    let grid = Grid::parse(&format!("{digits:.<16}")).unwrap();
    assert_eq!(layout.conflicts(&grid), CellSet::from_iter(cells(size(), conflicts)));
    assert_eq!(Vec::from_iter(layout.broken_clues(&grid).iter().map(|c| c.kind.name)), broken);
}

#[test]
fn a_repeat_marks_both_cells_and_breaks_no_clue() {
    check(&[], "12.1", "11 14", &[]);
    check(&[], "12..2", "12 21", &[]);
    check(&[], ".1....1", "", &[]);
    check(&[Clue::global(&kinds::ANTI_KING)], ".1....1", "12 23", &[]);
    check(&[clue(&kinds::KILLER, "12 13 23", &[])], ".12...1", "12 23", &[]);
}

#[test]
fn a_cage_is_broken_once_its_sum_is_out_of_reach() {
    let cage = [clue(&kinds::KILLER, "11 12 13", &[6])];
    check(&cage, "12.4", "", &[]);
    check(&cage, "1234", "", &[]);
    check(&cage, "1243", "11 12 13", &["killer"]);
    check(&cage, "34.1", "11 12", &["killer"]);
}

#[test]
fn a_thermo_is_broken_by_a_fall() {
    let thermo = [clue(&kinds::THERMO, "11 12 13", &[])];
    check(&thermo, "1342", "", &[]);
    check(&thermo, "32.1", "11 12", &["thermo"]);
}

#[test]
fn a_negative_rule_marks_only_the_edges_that_break_it() {
    let clues = [clue(&kinds::XV, "11 12", &[5]), Clue::global(&kinds::NO_OTHER_XV)];
    check(&clues, "14", "", &[]);
    check(&clues, "1423", "13 14", &["negative-xv"]);
    check(&clues, "12", "11 12", &["xv"]);
}
