use std::fs;

use nonet_game::general::{Game, Move};
use nonet_generator::Rule;
use nonet_grid::text::Reader;
use nonet_layout::{Details, Puzzle, Snapshot};
use nonet_logic::Level;
use nonet_print::{Order, Solutions, Source, Style};
use nonet_solver::check_reading;
use nonet_text::Describe;
use nonet_workers::documents::*;
use nonet_workers::{Job, JobResult};

use crate::engine::generated;
use crate::variants::{made, variety};

fn ask<J: Job<Worker = DocumentWorker>>(job: J, file: &[u8]) -> (JobResult<J>, Vec<Vec<u8>>) {
    let json = serde_json::to_string(&job).unwrap();
    let (reply, files) = DocumentWorker::default().answer(J::NAME, &json, file, &|_| {});
    (serde_json::from_str(&reply).unwrap(), files)
}

fn read_one(text: &str) -> Item {
    let [item] = ask(ReadText, text.as_bytes()).0.unwrap().items.try_into().unwrap();
    item
}

fn signed(puzzle: Puzzle) -> Puzzle {
    let mut details = Details::default();
    (details.title, details.author) = ("Tuesday".into(), "A. Setter".into());
    puzzle.with_details(details)
}

#[test]
fn exported_links_are_read_back_with_their_title_and_author() {
    for made in [made(variety(6, &[Rule::Killer])), generated(Level::Easy, 1)] {
        let puzzle = signed(made.definition);
        let (pad, fpuzzles) = ask(WriteLinks(puzzle.clone()), &[]).0.unwrap().unwrap();
        for link in [pad, fpuzzles, format!("https://example.org/#/play?{}", puzzle.to_query())] {
            let item = read_one(&link);
            let read = item.puzzle.unwrap();
            assert!(
                read.definition.is_same_as(&puzzle) && read.solution == made.solution,
                "{link}"
            );
            assert_eq!(item.title.as_deref(), Some("Tuesday"), "{link}");
            assert_eq!(read.definition.details().author, "A. Setter", "{link}");
        }
    }
}

#[test]
fn a_pasted_link_keeps_its_progress() {
    for made in [made(variety(6, &[Rule::Killer])), generated(Level::Easy, 1)] {
        let mut game = Game::new(made);
        game.play(&Move::Reveal(game.digits().empty_cells().first().unwrap()), 0);
        game.play(&Move::FillNotes, 0);
        let position = game.position(false);
        let text = format!("Stuck: https://example.org/#/play?{}", position.to_query());
        assert_eq!(read_one(&text).position, Some(position));
    }
}

#[test]
fn a_puzzle_with_an_unknown_rule_is_read_as_its_drawing() {
    let (row, solution) = ("[{},{},{},{}]", [4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2, 1, 2, 3, 4]);
    let json = format!(
        r#"{{"size":4,"grid":[{row},{row},{row},{row}],"maximum":[{{"cell":"R1C1"}}],"solution":{solution:?}}}"#
    );
    let puzzle = read_one(&json).puzzle.unwrap();
    assert!(puzzle.definition.drawn().unwrap().unknown.contains("maximum"));
    assert_eq!((puzzle.solution.to_numbers(), puzzle.level), (solution.to_vec(), None));
    assert_eq!(ask(WriteLinks(puzzle.definition), &[]).0, Ok(None));
}

#[test]
fn every_classic_sample_is_read_as_the_classic_reader_alone_reads_it() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../grid/tests/text/samples");
    let mut count = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        // The first is their key, and the others are not classic.
        let name = path.file_name().unwrap().to_str().unwrap();
        let others = ["expected.tsv", "bad-url-rule-", "bad-url-even-", "bad-tatham-variant"];
        if others.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        let (file, mut reader) = (fs::read(&path).unwrap(), Reader::default());
        reader.feed(&file);
        let mut classic = reader.into_readings();
        classic.drop_strays();
        let TextContents { total, items } = ask(ReadText, &file).0.unwrap();
        assert_eq!((total, items.is_empty()), (classic.len(), false), "{name}");
        for (item, reading) in items.into_iter().zip(classic.iter_from(0)) {
            match check_reading(reading) {
                Ok(entry) => {
                    let mut read = item.position.unwrap();
                    read.puzzle = read.puzzle.with_details(Details::default());
                    let expected = (Snapshot::from(entry.position()), entry.title);
                    assert_eq!((read, item.title), expected, "{name}");
                }
                Err(error) => assert_eq!(item.puzzle, Err(error.cause.describe()), "{name}"),
            }
        }
        count += 1;
    }
    assert!(count > 70);
}

#[test]
fn a_killer_class_set_is_previewed_printed_and_found_again_by_its_code() {
    let order = Order {
        levels: vec![Level::Easy],
        count: 3,
        seed: 5,
        class_set: true,
        per_page: 2,
        solutions: Solutions::File,
        ..Order::default()
    };
    let source = Source::New(variety(6, &[Rule::Killer]));
    let request =
        PrintRequest { order, source, style: Style::default(), progress: None, images: None };
    let preview = |request| ask(Preview(request), &[]).0.unwrap();
    let (page, code) = preview(request.clone());
    assert!(page.contains("<svg") && !code.is_empty());
    assert_ne!(
        preview(PrintRequest { source: Source::New(variety(6, &[])), ..request.clone() }).0,
        page
    );

    let (reply, files) = ask(Print(request.clone()), &[]);
    assert_eq!((reply.unwrap().len(), files.len()), (2, 2));
    assert!(files.iter().all(|file| file.starts_with(b"%PDF-")));

    let other =
        PrintRequest { order: Order { seed: 6, ..request.order.clone() }, ..request.clone() };
    let order = ask(ReadCode { request: other, code }, &[]).0.unwrap();
    assert_eq!(preview(PrintRequest { order, ..request }).0, page);
}
