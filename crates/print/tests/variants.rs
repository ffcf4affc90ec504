use std::collections::HashSet;

use nonet_generator::{Rule, Variety};
use nonet_layout::{Details, Digit, Drawn, Figure, Grid, Paint, Puzzle, Size, Snapshot};
use nonet_logic::Level;
use nonet_print::{
    Order, OrderError, PuzzleSet, SetPuzzle, Solutions, Source, picture, picture_of,
};
use nonet_solver::general::solve;

fn six(rule: Rule) -> Variety {
    Variety::new(Size::new(6).unwrap(), &[rule])
}

fn new(order: Order, variety: Variety) -> PuzzleSet {
    PuzzleSet::new(order, Source::New(variety))
}

fn of_puzzles(order: Order, puzzles: Vec<Puzzle>) -> PuzzleSet {
    PuzzleSet::new(order, Source::Given(puzzles))
}

fn killers(order: Order) -> PuzzleSet {
    new(order, six(Rule::Killer))
}

fn killer() -> Puzzle {
    killers(Order::default()).pick(0).unwrap().puzzle
}

fn try_gather(order: &PuzzleSet) -> Result<Vec<SetPuzzle>, OrderError> {
    order.gather(|indexes| indexes.map(|index| order.pick(index)).collect())
}

fn gather(order: &PuzzleSet) -> Vec<SetPuzzle> {
    try_gather(order).unwrap()
}

/// An empty 4 × 4 whose rules Nonet cannot follow.
fn drawn(rules: &str, figures: Vec<Figure>, solution: Option<&str>) -> Puzzle {
    let (empty, mut details) =
        (Puzzle::from_line("n4x4.p.end").unwrap().unwrap(), Details::default());
    let (mut sketch, solution) = (empty.sketch(), solution.and_then(Grid::parse));
    sketch.over.extend(figures);
    details.rules = rules.to_owned();
    details.drawn = Some(Drawn { unknown: "fog".into(), sketch, solution });
    empty.with_details(details)
}

#[test]
fn a_set_comes_by_level_and_is_made_again_from_its_code() {
    let order =
        killers(Order { levels: vec![Level::Easy, Level::Medium], seed: 9, ..Order::default() });
    let puzzles = gather(&order);
    assert_eq!(
        Vec::from_iter(puzzles.iter().filter_map(|pick| pick.level).map(Level::id)),
        ["easy", "easy", "medium", "medium"]
    );

    let code = order.code().unwrap();
    assert_eq!(gather(&killers(Order::default()).with_code(&code).unwrap()), puzzles);
    let other_rule = new(Order::default(), six(Rule::X));
    assert_eq!(other_rule.with_code(&code).err(), Some(OrderError::Code));
    let given = of_puzzles(Order::default(), vec![killer()]);
    assert_eq!(given.with_code(&code).err(), Some(OrderError::CodeSource));
}

#[test]
fn a_given_puzzle_that_comes_twice_is_printed_once() {
    assert_eq!(gather(&of_puzzles(Order::default(), vec![killer(); 2])).len(), 1);
}

#[test]
fn a_class_set_goes_round_its_disguises_and_is_made_again_from_its_code() {
    let class = Order { class_set: true, count: 20, seed: 5, ..Order::default() };
    for (rule, disguises) in [(Rule::Arrow, 4), (Rule::Killer, 8), (Rule::X, 20)] {
        let copies = gather(&new(class.clone(), six(rule)));
        assert_eq!(copies.len(), 20);
        for run in copies.windows(disguises) {
            let answers =
                HashSet::<_>::from_iter(run.iter().map(|copy| copy.solution.unwrap().to_numbers()));
            assert_eq!(answers.len(), disguises, "{rule}");
        }
        assert!(copies.iter().all(|copy| solve(&copy.puzzle).ok() == copy.solution.map(|grid| grid.to_numbers())), "{rule}");
    }
    let order = of_puzzles(class, vec![killer()]);
    let again = of_puzzles(Order::default(), vec![killer()]);
    assert_eq!(gather(&again.with_code(&order.code().unwrap()).unwrap()), gather(&order));
}

#[test]
fn a_preview_needs_only_its_own_page_and_shows_a_players_entries_on_their_puzzle() {
    let order = killers(Order { count: 1000, per_page: 2, ..Order::default() });
    let picks = order.gather(|all| all.take(2).map(|index| order.pick(index)).collect()).unwrap();
    let mut finished = Snapshot::from(picks[0].puzzle.clone());
    finished.digits = picks[0].solution.unwrap();
    for (pick, is_changed) in picks.chunks(1).zip([true, false]) {
        let [with, without] =
            [Some(finished.clone()), None].map(|at| order.clone().with_progress(at).preview(pick));
        assert_eq!(with != without, is_changed);
    }
}

#[test]
fn a_classic_position_looks_the_same_by_either_way_in() {
    let order = Order::default();
    let pick = order.pick(0).unwrap();
    let classic = nonet_grid::Snapshot { digits: pick.solution, ..pick.puzzle.into() };
    let mut general = Snapshot::from(Puzzle::from(pick.puzzle));
    general.digits = pick.solution.into();
    assert_eq!(picture_of(&general), picture(&classic));
}

#[test]
fn a_picture_has_each_note_that_is_not_ruled_out() {
    let mut snapshot = Snapshot::from(drawn("", Vec::new(), None));
    snapshot.marks[0].centre = snapshot.puzzle.size().digits();
    snapshot.marks[0].ruled_out = Digit::new(2).into_iter().collect();
    assert_eq!(picture_of(&snapshot).matches("<use ").count(), 3);
}

#[test]
fn a_drawing_keeps_its_shapes_colours_and_angles_and_survives_wild_lengths() {
    let label = |centre, angle| Figure::Label {
        text: "<".into(),
        centre,
        size: 0.4,
        angle,
        paint: Paint::Black,
    };
    let figures = vec![
        Figure::Polygon {
            points: vec![[0.0; 2], [1.0, 0.0], [1.0; 2]],
            paint: Paint::Colour([1, 2, 3]),
        },
        label([1.0; 2], 90.0),
        label([f32::MAX; 2], 0.0),
        Figure::Disc { centre: [f32::MIN; 2], radius: f32::MAX, paint: Paint::White },
        Figure::Line { points: Vec::new(), width: -1.0, paint: Paint::Ink },
    ];
    let svg = picture_of(&drawn("", figures, None).into());
    assert!(svg.contains(r##"fill="#010203""##) && svg.contains("rotate(90 "));
    assert_eq!(svg.matches("<use ").count(), 1);
    assert!(!svg.contains("inf") && !svg.contains("NaN"));
}

#[test]
fn a_drawn_puzzle_has_no_level_no_class_set_and_only_the_solution_that_came_with_it() {
    let order = Order { solutions: Solutions::File, ..Order::default() };
    for stated in [None, Some("1234341221434...")] {
        let order = of_puzzles(order.clone(), vec![drawn("Fog.", Vec::new(), stated)]);
        let picks = gather(&order);
        assert_eq!(picks[0].level, None);
        assert_eq!(order.print(&picks).solutions.is_some(), stated.is_some());
    }
    let class = Order { class_set: true, ..order };
    let class = of_puzzles(class, vec![drawn("Fog.", Vec::new(), None)]);
    assert_eq!(try_gather(&class), Err(OrderError::DrawnClassSet));
}

#[test]
fn a_drawn_puzzle_is_printed_once_and_one_with_another_drawing_is_kept() {
    let dot = Figure::Disc { centre: [0.5; 2], radius: 0.2, paint: Paint::Ink };
    let (plain, dotted) = (drawn("", Vec::new(), None), drawn("", vec![dot], None));
    let set = of_puzzles(Order::default(), vec![plain.clone(), dotted.clone(), plain.clone()]);
    assert_eq!(Vec::from_iter(gather(&set).into_iter().map(|pick| pick.puzzle)), [plain, dotted]);
}

#[test]
fn a_first_puzzle_that_is_handed_over_is_not_made_again() {
    let other = killers(Order::default()).pick(1).unwrap();
    assert_eq!(killers(Order::default()).with_first(other.clone()).pick(0), Ok(other));
}

#[test]
fn what_does_not_fit_six_a_page_is_refused_and_fits_one_a_page() {
    let site = Some("https://example.org".to_owned());
    let numbers = |count: u64| String::from_iter((0..count).map(|n| format!("{} ", n * n * 7919)));
    for (words, site, refusal) in
        [(300, None, OrderError::LongRules(2)), (40, site, OrderError::LongLink(2))]
    {
        let puzzles = vec![killer(), drawn(&numbers(words), Vec::new(), None)];
        let [six, one] = [6, 1].map(|per_page| {
            let order = Order { per_page, site: site.clone(), ..Order::default() };
            try_gather(&of_puzzles(order, puzzles.clone())).err()
        });
        assert_eq!((six, one), (Some(refusal), None));
    }
}
