//! The fixtures here are as format 2 was first written. They never change.

use nonet_game::Colour;
use nonet_game::general::{Help, HintTaken, Puzzle, id_prefix};
use nonet_game::save::SaveError;
use nonet_game::save::backup::{self, Backup, Records};
use nonet_layout::{
    Candidate, Details, DigitSet, Drawn, Figure, Grid, Paint, Size, Sketch, Snapshot, kinds,
};
use nonet_logic::{Level, Technique};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SAVE: &str = include_str!("../../../../../tests/fixtures/save-v2.jsonl");
const BACKUP: &str = include_str!("../../../../../tests/fixtures/backup-v2.json");
const LINKS: &str = include_str!("../../../../../tests/fixtures/links-v2.txt");

const LABEL: Metadata =
    Metadata { daily: None, played_at: 1_798_700_000_000, solved_on: None, replay: false };

fn read(line: &str) -> nonet_layout::Puzzle {
    nonet_layout::Puzzle::from_line(line).unwrap().unwrap()
}

fn at(index: usize) -> Cell {
    Cell::from_index(index).unwrap()
}

/// The solution's first row counts up, and each other row is a shift of it. Its lower half is given.
fn shifted(line: &str, title: &str) -> Puzzle {
    let (blank, mut details) = (read(line), Details::default());
    let size = blank.size();
    let (rows, columns) = size.box_shape();
    let solution = Grid::from_fn(size, |cell| {
        let (row, column) = size.place(cell);
        Digit::from_index((row % rows * columns + row / rows + column) % size.side())
    });
    let givens = solution.keeping(size.all_cells().filter(|cell| cell.index() >= size.area() / 2));
    details.title = title.into();
    let definition = blank.with_givens(&givens).with_details(details);
    Puzzle { definition, solution, level: Some(Level::Easy) }
}

fn big() -> Game {
    let mut game = Game::new(shifted("n16x16.zzzzzzzzzv.thermo.1Aee.end", ""));
    let cells = CellSet::of(at(100));
    game.resume(0);
    let moves = [
        note(at(100), 10, NoteStyle::Corner),
        note(at(100), 16, NoteStyle::Centre),
        Move::PaintNote { cells, digit: digit(16), colour: Colour::Pink },
        Move::Paint { cells: CellSet::of(at(255)), colour: Colour::Blue },
        Move::Deduce { place: vec![], remove: vec![Candidate { cell: at(15), digit: digit(13) }] },
        enter(at(11), 12),
        Move::Reveal(at(127)),
    ];
    for (second, action) in (1..).zip(moves) {
        assert!(game.play(&action, second * 1000), "{action:?} did nothing");
    }
    let hint = HintTaken { cell: at(120), technique: Some(Technique::HiddenSingle) };
    game.take_help(Help::Hint(Some(hint)), 8000);
    game.undo(9000);
    game.pause(10_000);
    game
}

fn killer() -> Game {
    let mut game = Game::new(shifted("n9x9.zzzc.killer.11ev3-14egv17.end", "Two cages"));
    game.play(&enter(at(0), 1), 0);
    game.annotations.toggle_combination(at(3), DigitSet::from_iter([1, 7, 9].map(digit)));
    game
}

fn drawn_puzzle(rules: &str, has_solution: bool) -> Puzzle {
    let Puzzle { definition, solution, .. } = shifted("n4x4.p.end", "");
    let mut details = Details::default();
    details.rules = rules.into();
    let mut sketch = Sketch::of_clues(definition.size(), []);
    sketch.over.push(Figure::Disc { centre: [3.5, 0.5], radius: 0.4, paint: Paint::Grey });
    let solution = has_solution.then_some(solution);
    details.drawn = Some(Drawn { unknown: "maximum".into(), sketch, solution });
    Puzzle::of_drawn(&definition.with_details(details)).unwrap()
}

fn drawn(has_solution: bool) -> Game {
    let mut game = Game::new(drawn_puzzle("A grey cell is above its neighbours.", has_solution));
    game.play(&enter(at(0), 2), 0);
    game
}

fn samples() -> [Game; 4] {
    [big(), killer(), drawn(true), drawn(false)]
}

fn encoded(game: &Game) -> Vec<String> {
    [game.summary(LABEL, 0).encode()].into_iter().chain(game.log_from(0)).collect()
}

fn decoded(lines: &[impl AsRef<str>]) -> Result<Game, SaveError> {
    Game::restore(&Summary::decode(lines[0].as_ref())?, &lines[1..])
}

fn records() -> Vec<Records> {
    let record = |(number, game): (u64, Game)| Records {
        id: format!("{}/{number:016x}", id_prefix(&game.puzzle().definition)),
        summary: game.summary(LABEL, 0).encode(),
        log: game.log_from(0).collect(),
    };
    (1..).zip(samples()).map(record).collect()
}

#[test]
fn a_version_2_save_opens_whole_and_is_written_the_same() {
    let lines = Vec::from_iter(SAVE.lines());
    assert_eq!(decoded(&lines), Ok(big()));
    assert_eq!(encoded(&big()), lines);
    assert_eq!(big().notes(at(100), false).digits(), DigitSet::from_iter([10, 16].map(digit)));
}

#[test]
fn a_backup_of_version_2_games_opens_whole_under_the_same_ids() {
    let Backup { games, damaged, .. } = Backup::decode(BACKUP).unwrap();
    assert_eq!((&games, damaged), (&records(), 0));
    for (Records { summary, log, .. }, game) in games.into_iter().zip(samples()) {
        assert!(summary.starts_with(r#"{"version":2,"#), "{summary}");
        assert_eq!(nonet_game::save::Summary::decode(&summary), Err(SaveError::Newer));
        assert_eq!(decoded(&[vec![summary], log].concat()), Ok(game));
    }
}

#[test]
fn classic_games_keep_their_summaries_and_ids() {
    let stored = backup::decode(include_str!("../../../../../tests/fixtures/backup-v1.json"));
    let stored = stored.unwrap();
    assert!(!stored.is_empty());
    for Records { id, summary, log } in stored {
        let read = Summary::decode(&summary).unwrap();
        let game = Game::restore(&read, &log).unwrap();
        assert_eq!(game.summary(read.label, 0).encode(), summary);
        assert_eq!(Vec::from_iter(game.log_from(0)), log);
        assert_eq!(id_prefix(&game.puzzle().definition), id[..81]);
    }
}

#[test]
fn an_id_tells_rules_apart_but_not_titles() {
    let id = |line, title| id_prefix(&shifted(line, title).definition);
    let drawn_id = |rules| id_prefix(&drawn_puzzle(rules, true).definition);
    let ids = [
        id("n9x9.zzzc.end", ""),
        id("n9x9.zzzc.anti-king.end", ""),
        id("n9x9.zzzc.killer.11ev3.end", ""),
        id("n9x9.zzzc.killer.11ev4.end", ""),
        id("n4x4.p.end", ""),
        drawn_id("Grey cells are even."),
        drawn_id("Grey cells are odd."),
    ];
    for (index, id) in ids.iter().enumerate() {
        assert!(id.len() == 81 && !ids[..index].contains(id), "{id}");
    }
    assert_eq!(id("n9x9.zzzc.anti-king.end", "Kings"), ids[1]);
}

#[test]
fn a_drawn_puzzle_is_finished_by_its_stated_solution_or_else_by_any_grid_without_a_repeat() {
    for has_solution in [true, false] {
        let mut game = Game::new(drawn_puzzle("", has_solution));
        for (index, value) in [3, 4, 1, 2, 1, 2, 3, 3].into_iter().enumerate() {
            game.play(&enter(at(index), value), 0);
        }
        assert!(game.digits().is_full() && !game.is_solved());
        game.play(&enter(at(7), 4), 0);
        assert_eq!(
            (game.is_solved(), game.wrong_digits().is_empty()),
            (!has_solution, !has_solution)
        );
    }
}

#[test]
fn damage_is_named() {
    use SaveError::{Entry, Newer, Summary};
    let cases = [
        (killer(), 0, r#""version":2"#, r#""version":3"#, Newer),
        (killer(), 0, r#""version":2"#, r#""version":1"#, Summary),
        (killer(), 0, "11ev3", "11ev4", Summary),
        (killer(), 0, "11ev3", "19ev3", Summary),
        (killer(), 0, ".killer.", ".chess.", Summary),
        (killer(), 0, r#""solution":"12"#, r#""solution":"21"#, Summary),
        (killer(), 0, r#""solution":"1"#, r#""solution":"A"#, Summary),
        (killer(), 0, r#""solution":"1"#, r#""solution":"."#, Summary),
        (killer(), 0, r#""struck":[[3,"#, r#""struck":[[81,"#, Summary),
        (killer(), 0, "[1,7,9]", "[1,7,10]", Summary),
        (killer(), 0, r#""struck""#, r#""links":[[[[0,1],[81,1]],true]],"struck""#, Summary),
        (killer(), 1, r#""cell":0"#, r#""cell":81"#, Entry(1)),
        (killer(), 1, r#""digit":1"#, r#""digit":10"#, Entry(1)),
        (killer(), 1, r#""digit":1"#, r#""centre":[10]"#, Entry(1)),
        (killer(), 1, r#""digit":1"#, r#""note_colours":[[16,"pink"]]"#, Entry(1)),
        (killer(), 1, r#"{"set":[{"cell":0,"digit":1}]}"#, r#"{"hint_on":[81,null]}"#, Entry(1)),
        (big(), 1, r#""cell":100"#, r#""cell":256"#, Entry(1)),
        (big(), 1, "[10]", "[17]", Entry(1)),
        (drawn(true), 0, r#""drawn""#, r#""lost""#, Summary),
        (drawn(true), 0, r#""solution":"12"#, r#""solution":"21"#, Summary),
        (drawn(false), 0, r#""solution":"."#, r#""solution":"1"#, Summary),
        (drawn(false), 0, r#""digits":""#, r#""digits":"...................."#, Summary),
    ];
    for (game, line, from, to, error) in cases {
        let mut lines = encoded(&game);
        assert!(lines[line].contains(from), "{from}");
        lines[line] = lines[line].replacen(from, to, 1);
        assert_eq!(decoded(&lines), Err(error), "{to}");
    }
}

/// `cargo xtask test` gives these links to the last release, so they must be all that it could be sent.
#[test]
fn the_sample_links_are_written_the_same_and_have_every_size_and_rule() {
    let mut puzzles = Vec::new();
    for query in LINKS.lines() {
        let position = Snapshot::from_query(query).unwrap().unwrap();
        assert_eq!((&*position.to_query(), position.puzzle.is_classic()), (query, false));
        puzzles.push(position.puzzle);
    }
    let has = |is_so: &dyn Fn(&nonet_layout::Puzzle) -> bool| puzzles.iter().any(is_so);
    assert!(has(&|puzzle| puzzle.drawn().is_some()) && has(&|puzzle| puzzle.layout().is_jigsaw()));
    for &size in Size::ALL {
        assert!(has(&|puzzle| puzzle.size() == size), "{size:?}");
    }
    for kind in kinds::ALL.iter() {
        assert!(has(&|puzzle| puzzle.layout().clues_of(kind).count() > 0), "{kind:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_garbled_save_opens_or_is_refused_and_then_plays(game in 0..4usize, line: prop::sample::Index, at: prop::sample::Index, junk in "[0-9A-Ga-z\",.]{0,3}") {
        let Records { summary, log, .. } = backup::decode(BACKUP).unwrap().remove(game);
        let mut lines = [vec![summary], log].concat();
        let line = line.get_mut(&mut lines);
        let at = at.index(line.len());
        line.replace_range(at..=at, &junk);
        if let Ok(mut game) = decoded(&lines) {
            game.play(&Move::FillNotes, 0);
            while game.undo(0).is_some() {}
            prop_assert!(!game.position(false).has_progress());
        }
    }
}
