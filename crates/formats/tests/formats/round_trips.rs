use nonet_formats::{Entry, Sudoku, fpuzzles_link, read, read_to_play, sudokupad_link};
use nonet_grid::text;
use nonet_layout::{Cell, Clue, Details, Kind, Layout, Puzzle, Shape, Size, Value, kinds};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{one, puzzle};

/// It may be malformed.
fn any_clue(kind: &'static Kind, size: Size, rng: &mut ChaCha8Rng) -> Clue {
    let count = match kind.shape {
        Shape::Global | Shape::Negative => 0,
        Shape::Cell => 1,
        Shape::Pair => 2,
        _ => rng.random_range(1..=4),
    };
    let mut cells: Vec<Cell> =
        (0..count).filter_map(|_| size.cell_at(rng.random_range(0..size.area()))).collect();
    let mut values = match kind.value {
        Value::Letter(letters) => vec![letters.choose(rng).unwrap().1],
        Value::Digits => (0..rng.random_range(0..3)).map(|_| rng.random_range(1..=4)).collect(),
        Value::Number => vec![rng.random_range(0..300)],
        Value::Optional if rng.random() => vec![rng.random_range(0..300)],
        _ => Vec::new(),
    };
    match kind.shape {
        Shape::Straight | Shape::Diagonal => {
            let (down, right) =
                (rng.random_range(-1..=1i8).into(), rng.random_range(-1..=1i8).into());
            let edge = *size.ray(cells[0], (down, right)).last().unwrap();
            cells = size.ray(edge, (-down, -right));
        }
        Shape::Arrow => {
            let circle = cells.len().div_ceil(2);
            cells.insert(circle, cells[0]);
            values = vec![circle as u16];
        }
        _ => {}
    }
    Clue::new(kind, cells, values)
}

fn any_puzzle(rng: &mut ChaCha8Rng) -> Puzzle {
    let size = *Size::ALL.choose(rng).unwrap();
    let mut regions = Layout::plain(size).regions().to_vec();
    if rng.random_ratio(1, 3) {
        regions.shuffle(rng);
    }
    let mut layout = Layout::new(size, Some(&regions), Vec::new()).unwrap();
    for _ in 0..rng.random_range(0..12) {
        let clue = any_clue(kinds::ALL.choose(rng).unwrap(), size, rng);
        layout =
            Layout::new(size, Some(&regions), [layout.clues(), &[clue]].concat()).unwrap_or(layout);
    }
    let filled = rng.random_range(0..=4);
    let given =
        |_| if rng.random_ratio(filled, 4) { rng.random_range(1..=size.highest()) } else { 0 };
    Puzzle::new(layout, size.cells().map(given).collect()).unwrap()
}

fn forms(puzzle: &Puzzle) -> [String; 4] {
    let entry = Entry::from(Sudoku::from(puzzle.clone()));
    let link = entry.puzzle.to_link("https://example.org/nonet");
    [entry.puzzle.to_string(), link, entry.to_fpuzzles(), entry.to_sudokupad()]
}

#[test]
fn every_form_gives_back_the_puzzle_and_no_doubt() {
    let (rng, mut unseen) = (&mut ChaCha8Rng::seed_from_u64(1), kinds::ALL.to_vec());
    for _ in 0..200 {
        let original = any_puzzle(rng);
        unseen.retain(|kind| original.layout().clues_of(kind).next().is_none());
        for text in forms(&original) {
            assert_eq!(puzzle(&text), original, "{text}");
            assert_eq!(one(&text).unwrap().doubt(), None, "{:?}", original.layout().rules());
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_setters_links_give_back_the_puzzle_with_its_details() {
    let (rng, mut unseen) = (&mut ChaCha8Rng::seed_from_u64(4), kinds::ALL.to_vec());
    for number in 0..100 {
        let mut details = Details::default();
        if number % 3 > 0 {
            (details.title, details.author) = ("Hop & \"skip\" 🦘".into(), "Zoë".into());
        }
        if number % 3 > 1 {
            details.rules = "Normal sudoku rules apply.\nNormal rules apply!".into();
        }
        let original = any_puzzle(rng).with_details(details);
        unseen.retain(|kind| original.layout().clues_of(kind).next().is_none());
        let own = format!("https://example.org/#/play?{}", original.to_query());
        for link in [own, sudokupad_link(&original).unwrap(), fpuzzles_link(&original).unwrap()] {
            assert_eq!(read_to_play(link.as_bytes()), [Ok(original.clone())], "{link}");
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_variants_line_survives_in_links_and_is_never_misread() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for _ in 0..200 {
        let original = any_puzzle(rng);
        if original.layout().is_classic() {
            continue;
        }
        let [line, link, ..] = forms(&original);
        assert!(line.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c)), "{line}");
        assert_eq!(puzzle(&format!("Try {link}, or not.")), original);
        let cut = &line[..rng.random_range(7..line.len())];
        assert!(read(cut.as_bytes()).iter().all(Result::is_err), "{cut}");
        for text in [line, link] {
            assert!(text::read(text.as_bytes()).iter().all(Result::is_err), "{text}");
        }
    }
}

#[test]
fn damaged_text_is_read_or_refused() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for _ in 0..100 {
        for text in forms(&any_puzzle(rng)) {
            let mut bytes = text.into_bytes();
            for _ in 0..3 {
                let at = rng.random_range(0..bytes.len());
                bytes[at] = *b"0179AGahvz.-,\"{}[]\n\xc3".choose(rng).unwrap();
                assert!(!read(&bytes).is_empty());
            }
        }
    }
}
