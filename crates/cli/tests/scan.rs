//! The whole scanner, on the pictures that `models/train/fixtures.py` renders.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn picture(name: &str) -> PathBuf {
    root("tests/pictures").join(name)
}

/// The exit status, and an object for each image.
fn scan(arguments: impl IntoIterator<Item = PathBuf>) -> (i32, Vec<Value>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    let output = command.args(["scan", "--json"]).args(arguments).output().unwrap();
    let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
    (output.status.code().unwrap(), rows.collect())
}

/// Asserts the givens and digits of each picture that `chosen` picks from a labelled folder.
fn assert_read_exactly(folder: &Path, chosen: impl Fn(&str) -> bool) -> usize {
    let labels = fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let rows = labels.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| chosen(row[0])).collect();
    let (status, readings) = scan(rows.iter().map(|row| folder.join(row[0])));
    let is_exact =
        |row: &[&str], read: &Value| read["givens"] == row[2] && read["digits"] == row[3];
    let misread = rows.iter().zip(&readings).filter(|(row, read)| !is_exact(row, read));
    assert_eq!(Vec::from_iter(misread.map(|(_, read)| read.to_string())), Vec::<String>::new());
    assert_eq!((status, readings.len()), (0, rows.len()));
    rows.len()
}

/// Several hold wrong entries, which must come through as they were written.
#[test]
fn every_rendered_picture_is_read_exactly() {
    assert!(assert_read_exactly(&root("tests/pictures"), |_| true) >= 15);
}

#[test]
#[ignore = "it needs the photos in ../shared/photos, which are not in the repository"]
fn photos_that_once_failed_stay_fixed() {
    let folder = root("../shared/photos");
    let list: Vec<_> = include_str!("../../../tests/pictures/once-failed.txt").lines().collect();
    assert_eq!(assert_read_exactly(&folder, |path| list.contains(&path)), list.len());
}

#[test]
fn corners_run_clockwise_from_the_puzzles_own_top_left() {
    let (_, rows) = scan(["newspaper.jpg", "upside-down.jpg"].map(picture));
    let tilted = [[170.0, 110.0], [690.0, 140.0], [730.0, 650.0], [120.0, 620.0]];
    for (row, first) in rows.iter().zip([0, 2]) {
        assert_eq!(row["status"], "sure");
        let found: [[f32; 2]; 4] = serde_json::from_value(row["corners"].clone()).unwrap();
        for (corner, [x, y]) in found.into_iter().enumerate() {
            let [wanted_x, wanted_y] = tilted[(first + corner) % 4];
            assert!((x - wanted_x).hypot(y - wanted_y) < 6.0, "{found:?}");
        }
    }
}

#[test]
fn a_failure_exits_1_with_advice() {
    let cases = [
        ("blurred.jpg", "blurred"),
        ("cut-off.jpg", "cut-off"),
        ("left-half.jpg", "cut-off"),
        ("no-grid.jpg", "no-grid"),
        ("empty.jpg", "empty"),
        ("jigsaw.jpg", "not-classic"),
        ("killer.jpg", "not-classic"),
        ("six.jpg", "not-classic"),
        ("samurai.png", "not-classic"),
    ];
    let (status, rows) = scan(cases.map(|(name, _)| picture(&format!("fails-{name}"))));
    assert_eq!(status, 1);
    let advice =
        cases.iter().zip(&rows).map(|(case, row)| (case.0, row["advice"].as_str().unwrap()));
    assert_eq!(Vec::from_iter(advice), cases);
    assert!(rows.iter().all(|row| row["status"] == "failed" && row["solution"].is_null()));
}

#[test]
fn print_that_the_edge_cuts_through_is_not_taken_for_handwriting() {
    let (_, rows) = scan([picture("fails-left-half.jpg")]);
    assert!(rows[0]["givens"].as_str().unwrap().starts_with("6.2."));
    assert_eq!(rows[0]["givens"], rows[0]["digits"]);
}

#[test]
fn every_puzzle_is_found_in_reading_order_and_a_solution_is_not_one() {
    let [four, beside] = ["four-puzzles.png", "beside-solution.jpg"].map(picture);
    let (status, rows) = scan(["--all".into(), four.clone(), beside]);
    let start = |row: &Value| row["givens"].as_str().unwrap()[..5].to_owned();
    assert_eq!(
        Vec::from_iter(rows.iter().map(start)),
        ["6.2.3", "7.3.4", "8.4.5", "9.5.6", "6.2.3"]
    );
    assert_eq!((status, &rows[2]["number"], &rows[4]["puzzles"]), (0, &json!(3), &json!(1)));

    let (_, rows) = scan([four]);
    assert_eq!((rows.len(), &rows[0]["puzzles"]), (1, &json!(4)));
}

#[test]
fn pencil_marks_are_read_or_else_reported() {
    let (_, rows) = scan(["two-weights.png", "handwritten.jpg", "newspaper.jpg"].map(picture));
    assert_eq!(rows[0]["marks"], json!({"12": [4, 5, 9], "31": [2, 9], "54": [3, 9], "63": [1]}));
    let seen = |row: &Value| {
        let read = row["marks"].as_object().unwrap().keys().map(|cell| cell.parse().unwrap());
        let unread = row["unread_marks"].as_array().unwrap().iter().map(|c| c.as_u64().unwrap());
        Vec::from_iter(BTreeSet::from_iter(read.chain(unread)))
    };
    assert_eq!([seen(&rows[1]), seen(&rows[2])], [vec![12, 31, 54, 63], vec![]]);
}

#[test]
fn a_lone_wrong_entry_is_doubtful_if_handwritten_and_sure_if_typed() {
    let (_, rows) = scan(["handwritten.jpg", "two-weights.png"].map(picture));
    assert_eq!([&rows[0]["doubtful"], &rows[1]["doubtful"]], [&json!([24]), &json!([])]);
}

#[test]
fn a_bad_file_exits_2_with_its_cause_and_the_rest_go_on() {
    let [jpeg, png] = ["newspaper.jpg", "small.png"].map(|name| fs::read(picture(name)).unwrap());
    let mut vast = png.clone();
    vast[16..24].copy_from_slice(&[0, 0, 0x4e, 0x20, 0, 0, 0x4e, 0x20]);
    let mut heavy = png.clone();
    heavy.resize(50_000_001, 0);
    // A picture of 10 × 10 whose one frame is 65,535 × 65,535.
    let swollen =
        b"GIF89a\x0a\0\x0a\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0\x02\x02\x44\x01\0;";
    let cases = [
        (swollen.to_vec(), "limit"),
        (b"just some words, and no picture".to_vec(), "not a picture"),
        (Vec::new(), "not a picture"),
        (jpeg[..jpeg.len() / 2].to_vec(), "cut short"),
        (png[..png.len() / 2].to_vec(), "cut short"),
        (vast, "20000 × 20000, over the limit of 120 megapixels"),
        (heavy, "over the limit of 50 MB"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let files = cases.iter().enumerate().map(|(number, (bytes, _))| {
        let path = folder.path().join(format!("{number}.jpg"));
        fs::write(&path, bytes).unwrap();
        path
    });
    let (status, rows) = scan(files.chain([picture("small.png")]));
    assert_eq!(status, 2);
    for (row, (_, cause)) in rows.iter().zip(&cases) {
        assert!(row["error"].as_str().unwrap().contains(cause), "{row}");
    }
    assert!(rows[cases.len()]["solution"].is_string());
}

#[test]
fn pictures_of_odd_shapes_fail_without_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    let files = [(1, 1), (2, 3000), (3000, 1), (70, 70), (300, 200)].map(|(width, height)| {
        let path = folder.path().join(format!("{width}.png"));
        let speckle = |x: u32, y: u32| image::Luma([((x * 31 + y * y * 17) % 256) as u8]);
        image::GrayImage::from_fn(width, height, speckle).save(&path).unwrap();
        path
    });
    let (status, rows) = scan(files);
    assert_eq!((status, rows.len()), (1, 5));
    assert!(rows.iter().all(|row| row["status"] == "failed"));
}

#[test]
fn stages_are_written_and_a_wrong_entry_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    command.args(["scan", "--stages"]).arg(folder.path()).arg(picture("handwritten.jpg"));
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(text.contains("wrong?   row 3, column 7\n"), "{text}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}
