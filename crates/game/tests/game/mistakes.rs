use nonet_game::Mistake;
use nonet_grid::Candidate;

use super::*;

#[test]
fn a_wrong_digit_that_breaks_no_rule_is_found() {
    let game = played(&[enter(cell(1, 1), 2), enter(cell(1, 3), 3)]);
    assert!(game.digits().conflicts().is_empty());
    assert_eq!(game.wrong_digits(), CellSet::of(cell(1, 1)));
}

#[test]
fn the_oldest_wrong_digit_comes_first_then_a_struck_out_truth() {
    let strike = Move::Strike { cells: CellSet::of(cell(1, 2)), digit: digit(2) };
    let mut game = played(&[strike, enter(cell(5, 5), 1), enter(cell(1, 1), 4)]);
    let expected = [
        Mistake::WrongDigit(Candidate::new(cell(5, 5), digit(1))),
        Mistake::WrongDigit(Candidate::new(cell(1, 1), digit(4))),
        Mistake::StruckOut(Candidate::new(cell(1, 2), digit(2))),
    ];
    for mistake in expected {
        assert_eq!(game.first_mistake(), Some(mistake));
        game.play(&mistake.correction(), 0);
    }
    assert_eq!(game.first_mistake(), None);
}

#[test]
fn a_given_is_never_blamed_or_changed() {
    let mut game = played(&[enter(cell(1, 1), 9)]);
    assert!(game.digits().conflicts().contains(cell(1, 9)));
    assert_eq!(game.wrong_digits(), CellSet::of(cell(1, 1)));
    assert!(!game.play(&enter(cell(1, 9), 1), 0));
    assert!(!game.play(&Move::Erase { cells: CellSet::of(cell(1, 9)) }, 0));
}

#[test]
fn a_reveal_counts_once_and_undo_does_not_hide_it() {
    let mut game = played(&[Move::Reveal(cell(1, 1))]);
    assert_eq!(game.digits()[cell(1, 1)], Some(digit(1)));
    assert!(!game.play(&Move::Reveal(cell(1, 1)), 0));
    game.undo(0);
    assert_eq!(game.help_taken().reveals, 1);
}
