use nonet_grid::SharedPosition;
use nonet_layout::{
    CellMarks, Clue, ColourMark, Details, Digit, DigitSet, Drawn, Grid, Layout, LinkError, Puzzle,
    Size, Snapshot, kinds,
};

use crate::cells;

struct Dice(u64);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % end
    }

    /// Half of the time, none.
    fn digit(&mut self, size: Size) -> Option<Digit> {
        Digit::from_index(self.below(2 * size.side())).filter(|d| d.index() < size.side())
    }
}

/// Puts givens on the puzzle, and then some of the kinds of progress.
fn position(blank: &Puzzle, dice: &mut Dice) -> Snapshot {
    let size = blank.size();
    let givens = Grid::from_fn(size, |_| dice.digit(size));
    let mut snapshot = Snapshot::from(blank.with_givens(&givens));
    let [entries, corner, centre, ruled_out] = [(); 4].map(|()| dice.below(3) > 0);
    if entries {
        snapshot.digits = Grid::from_fn(size, |cell| givens[cell].or(dice.digit(size)));
    }
    for cell in snapshot.digits.empty_cells() {
        let mut marks =
            |has| DigitSet::from_bits(dice.below(if has { 1 << size.side() } else { 1 }) as u16);
        snapshot.marks[cell.index()] =
            CellMarks { corner: marks(corner), centre: marks(centre), ruled_out: marks(ruled_out) };
    }
    for _ in 0..dice.below(4) {
        let cell = size.cell_at(dice.below(size.area())).unwrap();
        snapshot.colours.push(ColourMark {
            cell,
            note: dice.digit(size),
            colour: dice.below(10) as u8,
        });
    }
    snapshot
}

fn drawn(size: Size) -> Puzzle {
    let (layout, mut details) = (Layout::plain(size), Details::default());
    let solution = Some(Grid::from_numbers(size, &[1, 2]));
    details.drawn = Some(Drawn { unknown: "fog".into(), sketch: layout.sketch(), solution });
    Puzzle::from(layout).with_details(details)
}

/// Of each size: plain, with a cage and a title, and drawn.
fn blanks() -> impl Iterator<Item = Puzzle> {
    Size::ALL.iter().flat_map(|&size| {
        let cage = Clue::new(&kinds::KILLER, cells(size, "11 12"), [3]);
        let mut details = Details::default();
        details.title = "Hop & skip = 🦘?".into();
        let titled =
            Puzzle::from(Layout::new(size, None, vec![cage]).unwrap()).with_details(details);
        [Layout::plain(size).into(), titled, drawn(size)]
    })
}

#[test]
fn a_position_of_any_size_survives_its_link_and_only_a_classic_one_suits_the_classic_reader() {
    let dice = &mut Dice(1);
    for blank in blanks() {
        for snapshot in (0..6).map(|_| position(&blank, dice)) {
            let query = snapshot.to_query();
            assert_eq!(
                nonet_grid::Snapshot::from_query(&query).unwrap().is_ok(),
                blank.is_classic()
            );
            assert_eq!(Snapshot::from_query(&query), Some(Ok(snapshot.clone())), "{query}");
            let json = serde_json::to_string(&(&snapshot, &snapshot.puzzle)).unwrap();
            let read: (Snapshot, Puzzle) = serde_json::from_str(&json).unwrap();
            assert_eq!(read, (snapshot.clone(), snapshot.puzzle));
        }
    }
}

#[test]
fn a_classic_link_is_the_classic_readers_whole_or_damaged() {
    let (dice, mut refused) = (&mut Dice(2), 0);
    for _ in 0..200 {
        let snapshot = position(&Puzzle::default(), dice);
        let (query, shared) = (snapshot.to_query(), snapshot.to_classic().unwrap());
        assert_eq!((shared.to_query(), Snapshot::from(shared)), (query.clone(), snapshot));
        for _ in 0..10 {
            let (mut damaged, at) = (query.clone(), dice.below(query.len()));
            let insert = ["", "0", "9", "A", "v", "z", ".", "&", "=", "%20", "+", "é", "&k=", "&e"];
            let end = [at, at + 1, query.len()][dice.below(3)];
            damaged.replace_range(at..end, insert[dice.below(insert.len())]);
            let expected = SharedPosition::from_query(&damaged).map(|read| match read {
                Ok(shared) => Ok(shared.into()),
                Err(nonet_grid::LinkError::Puzzle(error)) => Err(error.into()),
                Err(_) => Err(LinkError::Progress),
            });
            refused += usize::from(matches!(expected, Some(Err(_))));
            assert_eq!(Snapshot::from_query(&damaged), expected, "{damaged}");
        }
    }
    assert!((500..1800).contains(&refused), "{refused}");
}

#[test]
fn a_cut_link_is_refused_unless_it_lost_only_whole_parts() {
    let dice = &mut Dice(3);
    for blank in blanks() {
        let snapshot = position(&blank, dice);
        let query = snapshot.to_query();
        for _ in 0..40 {
            let (cut, lost) = query.split_at(2 + dice.below(query.len() - 2));
            let last = cut.rsplit('&').next().unwrap();
            match Snapshot::from_query(cut).unwrap() {
                Ok(read) => {
                    assert!(read.puzzle.is_same_as(&snapshot.puzzle), "{cut}");
                    let is_whole = lost.starts_with('&') || !last.contains('=');
                    assert!(is_whole || last.starts_with(['a', 'k']), "{cut}");
                }
                Err(_) => assert!(!lost.starts_with('&') || blank.drawn().is_some(), "{cut}"),
            }
        }
    }
}

#[test]
fn a_drawn_puzzle_is_refused_without_its_own_drawing() {
    let [small, large] = [4, 6].map(|side| drawn(Size::new(side).unwrap()).to_query());
    let (puzzle, other) = (small.split_once('&').unwrap().0, large.split_once('&').unwrap().1);
    for query in [puzzle.to_owned(), format!("{puzzle}&{other}")] {
        assert_eq!(Puzzle::from_query(&query), Some(Err(LinkError::Drawing)));
    }
}

#[test]
fn a_drawing_that_could_not_be_saved_is_refused() {
    let puzzle = drawn(Size::new(4).unwrap());
    for (width, is_read) in [("1e30", true), ("1e300", false)] {
        let json = serde_json::to_string(puzzle.details()).unwrap().replace("0.075", width);
        let query = format!("p={}&a={}", puzzle.to_link_text(), lz_str::compress_to_base64(&json));
        assert_eq!(Puzzle::from_query(&query).unwrap().is_ok(), is_read);
    }
}
