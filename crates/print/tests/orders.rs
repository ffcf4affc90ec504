use std::collections::HashSet;

use nonet_grid::{Cell, Grid, Snapshot};
use nonet_logic::{Level, effort, grade};
use nonet_print::{Order, OrderError, Pick, Solutions, picture};
use nonet_solver::{Improper, solve};

fn gather(order: &Order) -> Result<Vec<Pick>, OrderError> {
    order.gather(|indexes| indexes.map(|index| order.pick(index)).collect())
}

fn pages(pdf: &[u8]) -> usize {
    String::from_utf8_lossy(pdf).matches("/Type /Page\n").count()
}

#[test]
fn a_mix_comes_in_equal_shares_easiest_first_and_truly_labelled() {
    let puzzles =
        gather(&Order { levels: vec![Level::Hard, Level::Easy], count: 6, ..Order::default() })
            .unwrap();
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(|pick| pick.level)),
        [[Level::Easy; 3], [Level::Hard; 3]].concat()
    );
    assert!(puzzles.is_sorted_by_key(|pick| (pick.level, effort(&pick.puzzle))));
    assert!(puzzles.iter().all(|pick| grade(&pick.puzzle).level == pick.level));
    assert!(puzzles.iter().all(|pick| solve(&pick.puzzle) == Ok(pick.solution)));
}

#[test]
fn a_repeat_is_replaced_if_it_is_new_and_dropped_if_it_was_given() {
    let order = Order::default();
    let puzzles = order.gather(|indexes| indexes.map(|_| order.pick(0)).collect()).unwrap();
    assert_eq!(HashSet::<Grid>::from_iter(puzzles.iter().map(|pick| pick.puzzle)).len(), 4);
    let given = [0, 1, 0].map(|index| puzzles[index].puzzle).to_vec();
    assert_eq!(gather(&Order { given, ..order }).unwrap(), puzzles[..2]);
}

#[test]
fn a_class_set_is_one_puzzle_in_different_disguises() {
    let order =
        Order { levels: vec![Level::Expert], count: 30, class_set: true, ..Order::default() };
    let (copies, original) = (gather(&order).unwrap(), order.pick(0).unwrap().puzzle);
    assert_eq!(HashSet::<Grid>::from_iter(copies.iter().map(|copy| copy.solution)).len(), 30);
    assert!(
        HashSet::<u128>::from_iter(copies.iter().map(|copy| copy.puzzle.filled().bits())).len()
            > 20
    );
    for copy in copies {
        assert_eq!(solve(&copy.puzzle), Ok(copy.solution));
        assert_eq!(copy.puzzle.filled().len(), original.filled().len());
        assert_eq!(grade(&copy.puzzle).rating, grade(&original).rating);
    }
}

#[test]
fn solutions_go_on_their_own_sheets_in_their_own_file_or_nowhere() {
    for (per_page, sheets) in [(1, 7), (2, 4), (4, 2), (6, 2)] {
        let counts = [Solutions::Sheets, Solutions::File, Solutions::None].map(|solutions| {
            let order = Order { count: 7, per_page, solutions, ..Order::default() };
            let files = order.print(&gather(&order).unwrap());
            (pages(&files.puzzles), files.solutions.as_deref().map(pages))
        });
        assert_eq!(counts, [(sheets + 2, None), (sheets, Some(2)), (sheets, None)]);
    }
}

#[test]
fn a_bad_order_is_refused_before_any_work() {
    let plain = Order::default;
    let cases = [
        (Order { count: 1001, ..plain() }, OrderError::Count(1001)),
        (Order { count: 0, ..plain() }, OrderError::Count(0)),
        (Order { per_page: 3, ..plain() }, OrderError::PerPage(3)),
        (Order { levels: Vec::new(), ..plain() }, OrderError::NoLevel),
        (
            Order { levels: Level::ALL.to_vec(), class_set: true, count: 5, ..plain() },
            OrderError::MixedClassSet,
        ),
        (Order { title: "x".repeat(81), ..plain() }, OrderError::LongTitle),
        (Order { title: "Café 数独".into(), ..plain() }, OrderError::Character('数')),
        (Order { site: Some("javascript:alert(1)".into()), ..plain() }, OrderError::Site),
    ];
    for (order, refusal) in cases {
        assert_eq!(order.gather(|_| panic!("{refusal} came too late")), Err(refusal.clone()));
    }
    let blank = Order { given: vec![Grid::EMPTY], ..plain() };
    assert_eq!(gather(&blank), Err(OrderError::Improper(1, Improper::SeveralSolutions)));
}

#[test]
fn a_title_is_drawn_the_same_however_its_accents_are_typed_and_is_never_markup() {
    let preview = |title: &str| {
        let order = Order { title: title.into(), ..Order::default() };
        order.preview(&gather(&order).unwrap())
    };
    assert_eq!(preview("Cafe\u{301}"), preview("Café"));
    assert_ne!(preview("Cafe"), preview("Café"));
    assert!(!preview("</svg><script>").contains("script"));
}

#[test]
fn a_picture_has_a_figure_for_each_digit_and_note() {
    let Pick { puzzle, .. } = Order::default().pick(0).unwrap();
    let mut snapshot = Snapshot::from(puzzle);
    let cell = Cell::all().find(|&cell| puzzle[cell].is_none()).unwrap();
    snapshot.centre[cell.index()] = puzzle.candidates(cell);
    let figures = puzzle.filled().len() + puzzle.candidates(cell).len();
    assert_eq!(picture(&snapshot).matches("<use ").count(), figures);
}
