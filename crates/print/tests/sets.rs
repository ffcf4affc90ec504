use std::io::{Cursor, Read};

use nonet_generator::{Rule, Variety};
use nonet_layout::{Size, Snapshot};
use nonet_logic::{Level, Position, Technique};
use nonet_print::{
    Image, ImageFormat, Order, OrderError, PuzzleSet, SetPuzzle, Solutions, Source, Style,
};
use tiny_skia::Pixmap;

fn kind(side: usize, rules: &[Rule]) -> Variety {
    Variety::new(Size::new(side).unwrap(), rules)
}

fn gather(set: &PuzzleSet) -> Result<Vec<SetPuzzle>, OrderError> {
    set.gather(|indexes| indexes.map(|index| set.pick(index)).collect())
}

#[test]
fn a_set_of_any_kind_rises_in_effort() {
    for variety in [Variety::CLASSIC, kind(6, &[Rule::Killer])] {
        let order = Order { levels: vec![Level::Medium], count: 8, ..Order::default() };
        let puzzles = gather(&PuzzleSet::new(order, Source::New(variety))).unwrap();
        let effort = |pick: &SetPuzzle| Position::of_proper_puzzle(&pick.puzzle).assess().effort;
        assert!(puzzles.is_sorted_by_key(effort) && effort(&puzzles[0]) < effort(&puzzles[7]));
    }
}

#[test]
fn each_puzzle_of_a_worksheet_needs_its_technique_and_the_code_makes_it_again() {
    for (variety, technique) in [
        (Variety::CLASSIC, Technique::XWing),
        (Variety::CLASSIC, Technique::Innie),
        (kind(6, &[Rule::Killer]), Technique::Innie),
        (kind(8, &[]), Technique::Pointing),
    ] {
        let set = |order| PuzzleSet::new(order, Source::Needing(variety, technique));
        let first = set(Order { count: 3, seed: 8, ..Order::default() });
        let puzzles = gather(&first).unwrap();
        assert_eq!(puzzles.len(), 3);
        for pick in &puzzles {
            let mut path = Position::of_proper_puzzle(&pick.puzzle).path();
            assert!(path.any(|(_, step)| step.technique == technique), "{technique}");
        }
        let again = set(Order::default()).with_code(&first.code().unwrap()).unwrap();
        assert_eq!(gather(&again).unwrap(), puzzles);
    }
    let singles =
        PuzzleSet::new(Order::default(), Source::Needing(kind(4, &[]), Technique::NakedSingle));
    assert_eq!(gather(&singles).map(|all| all.len()), Ok(4));
    let hopeless =
        PuzzleSet::new(Order::default(), Source::Needing(kind(6, &[]), Technique::Innie));
    assert_eq!(gather(&hopeless), Err(OrderError::Technique(Technique::Innie)));
}

#[test]
fn a_mixed_class_set_has_one_puzzle_of_each_level_in_equal_shares() {
    let levels = vec![Level::Hard, Level::Easy];
    let order = Order { levels, count: 5, class_set: true, ..Order::default() };
    let copies = gather(&PuzzleSet::new(order, Source::New(Variety::CLASSIC))).unwrap();
    let shape = |copy: &SetPuzzle| (copy.level.unwrap(), copy.puzzle.grid().filled().len());
    let (easy, hard) = (shape(&copies[0]), shape(&copies[4]));
    assert_eq!(Vec::from_iter(copies.iter().map(shape)), [easy, easy, easy, hard, hard]);
    assert_eq!((easy.0, hard.0), (Level::Easy, Level::Hard));
    assert!(copies.windows(2).all(|pair| pair[0].solution != pair[1].solution));
}

#[test]
fn a_zip_has_each_numbered_image_under_a_name_that_sorts_and_is_no_path() {
    let mut style = Style::default();
    style.first_number = 9;
    let order = Order { count: 2, title: "../Week 3".into(), ..Order::default() };
    let set = |order| PuzzleSet::new(order, Source::New(kind(4, &[]))).with_style(style);
    let (whole, bare) = (set(order.clone()), set(Order { solutions: Solutions::None, ..order }));
    let puzzles = gather(&whole).unwrap();
    let open = |set: &PuzzleSet| {
        zip::ZipArchive::new(Cursor::new(set.zip(&puzzles, ImageFormat::Svg))).unwrap()
    };
    let names =
        ["week-3-09.svg", "week-3-09-solution.svg", "week-3-10.svg", "week-3-10-solution.svg"];
    assert_eq!(Vec::from_iter(open(&whole).file_names()), names);
    assert_eq!(open(&bare).len(), 2);
    let mut solution = String::new();
    open(&whole).by_index(3).unwrap().read_to_string(&mut solution).unwrap();
    assert_eq!(solution, whole.images(1, &puzzles[1]).1.unwrap().to_svg());
}

#[test]
fn a_png_has_its_clues_and_each_state_of_a_puzzle_has_its_own_name() {
    let pick =
        PuzzleSet::new(Order::default(), Source::New(kind(6, &[Rule::Thermo]))).pick(0).unwrap();
    let start = Snapshot::from(pick.puzzle);
    let pixels = Pixmap::decode_png(&Image::of(&start).write(ImageFormat::Png)).unwrap();
    assert_eq!((pixels.width(), pixels.height()), (1152, 1152));
    let bulb = start.puzzle.layout().clues()[0].cells[0];
    let (row, column) = start.puzzle.size().place(bulb);
    let [x, y] =
        [column as f32 + 0.25, row as f32 + 0.5].map(|cells| (45.0 + 177.0 * cells) as u32);
    assert_eq!(pixels.pixel(x, y).unwrap().green(), 190);

    let (mut noted, mut solved) = (start.clone(), start.clone());
    noted.marks[start.digits.empty_cells().first().unwrap().index()].centre =
        start.puzzle.size().digits();
    solved.digits = pick.solution.unwrap();
    let [start, noted, solved] = [start, noted, solved].map(|own| ImageFormat::Png.name_for(&own));
    assert_eq!(solved, start.replace(".png", "-solution.png"));
    assert!(noted != start && noted != solved);
}

fn given() -> Source {
    let cells = "96.....322.395.684.....3951.8..9.1.717.582.633.6.7..9.6572.....492.153.683.....45";
    Source::Given(vec![cells.parse::<nonet_grid::Grid>().unwrap().into()])
}

#[test]
fn a_code_gives_its_set_however_it_is_typed_and_a_wrong_one_is_refused() {
    let (new, plain) = (Source::New(Variety::CLASSIC), Order::default);
    for (order, source) in [
        (Order { levels: vec![Level::Easy, Level::Hard], seed: u64::MAX, ..plain() }, new.clone()),
        (Order { class_set: true, count: 30, seed: 1 << 30, ..plain() }, new.clone()),
        (Order { class_set: true, seed: 9, ..plain() }, given()),
        (Order { seed: 9, ..plain() }, given()),
    ] {
        let (set, blank) = (PuzzleSet::new(order, source.clone()), PuzzleSet::new(plain(), source));
        let code = set.code().unwrap();
        let typed = format!(" {} ", code.to_lowercase().replace('0', "o").replace('-', " – "));
        assert_eq!(gather(&blank.clone().with_code(&typed).unwrap()), gather(&set), "{code}");
        assert_eq!(blank.with_code(&code.replacen('-', "-1", 1)).err(), Some(OrderError::Code));
    }
    let fault = |code| PuzzleSet::new(plain(), new.clone()).with_code(code).err();
    assert_eq!(fault("0-1-ABC-00"), Some(OrderError::CodeSource));
    for code in ["", "9-1-A-00", "1-x-A-00", "1-1-ZZZZZZZZZZZZZZ-00"] {
        assert_eq!(fault(code), Some(OrderError::Code), "{code}");
    }
}

#[test]
fn codes_of_given_puzzles_that_are_already_on_paper_still_work() {
    for (code, size) in [("C0-6-9-96", 6), ("0-1-MQYSZ3J-EX", 1)] {
        let again = PuzzleSet::new(Order::default(), given()).with_code(code);
        assert_eq!(again.map(|set| set.size()), Ok(size));
    }
}
