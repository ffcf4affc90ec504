//! Prints sheets, renders them with an independent PDF reader, and reads them back.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::{GrayImage, imageops};
use nonet_print::{Order, PuzzleSet, Source};
use serde_json::Value;

fn nonet(folder: &Path, args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_nonet"))
        .current_dir(folder)
        .args(args.split_whitespace())
        .output()
        .unwrap()
}

/// Each page, at 216 dots an inch.
fn render(file: &Path) -> Vec<GrayImage> {
    let pdf = Pdf::new(fs::read(file).unwrap()).unwrap();
    let settings = PixmapSettings { x_scale: 3.0, y_scale: 3.0, ..PixmapSettings::default() };
    let pages = pdf.pages().iter().map(|page| {
        let pixels = hayro::render(
            page,
            &RenderCache::new(),
            &InterpreterSettings::default(),
            &RenderSettings::default(),
            &settings,
        );
        // Ink over white paper.
        let greys = pixels.data().iter().map(|pixel| pixel.g + (255 - pixel.a)).collect();
        GrayImage::from_vec(pixels.width().into(), pixels.height().into(), greys).unwrap()
    });
    pages.collect()
}

fn scan(folder: &Path, page: &GrayImage) -> Value {
    page.save(folder.join("page.png")).unwrap();
    serde_json::from_slice(&nonet(folder, "scan --json page.png").stdout).unwrap()
}

/// What each QR code on the page says.
fn links(page: &GrayImage) -> Vec<String> {
    let (width, height) = (page.width() as usize, page.height() as usize);
    let mut codes = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| {
        page.as_raw()[y * width + x]
    });
    codes.detect_grids().iter().filter_map(|code| Some(code.decode().ok()?.1)).collect()
}

#[test]
fn a_sheet_scans_back_as_its_puzzle_its_code_links_to_it_and_its_key_solves_it() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let made: Value =
        serde_json::from_slice(&nonet(folder, "generate -l hard -s 5 --json").stdout).unwrap();
    let print = "print -l hard -s 5 -n 1 --per-page 1 --title Łódź --site https://example.org/nonet --solutions file -o a.pdf";
    assert!(nonet(folder, print).status.success());

    let [sheet] = &render(&folder.join("a.pdf"))[..] else { panic!() };
    assert_eq!(scan(folder, sheet)["givens"], made["puzzle"]);
    let cells = made["puzzle"].as_str().unwrap().replace('.', "0");
    assert_eq!(links(sheet), [format!("https://example.org/nonet/#/play?p={cells}")]);

    let key = &render(&folder.join("a-solutions.pdf"))[0];
    let corner = imageops::crop_imm(key, 0, 0, key.width() / 2, key.height() / 2).to_image();
    assert_eq!(scan(folder, &corner)["digits"], made["solution"]);
}

#[test]
fn the_file_is_the_one_that_the_page_makes_for_the_same_order_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let order = Order { count: 9, seed: 3, ..Order::default() };
    let files = order
        .print(&order.gather(|indexes| indexes.map(|index| order.pick(index)).collect()).unwrap());
    for threads in [1, 3] {
        nonet(folder.path(), &format!("print --count 9 --seed 3 --threads {threads}"));
        assert!(fs::read(folder.path().join("nonet.pdf")).unwrap() == files.puzzles);
    }
}

#[test]
fn a_bad_order_names_its_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("--count 1001", 2, "1,000 puzzles"),
        ("--per-page 3", 2, "1, 2, 4 or 6"),
        ("--per-page 0", 2, "1, 2, 4 or 6"),
        ("--class-set --level easy,hard --count 1", 2, "one pupil for each"),
        ("--output a.jpg", 2, "PDF, SVG and PNG"),
        ("--output a.svg --count 2", 2, ".zip"),
        ("--output a.svg --format png", 2, "disagrees"),
        ("--output a.zip --booklet", 2, "for a PDF"),
        ("--size 6 --technique innie", 2, "needs innie"),
        ("--site example.org", 2, "https://"),
        ("--output absent/a.pdf", 2, "cannot write absent/a.pdf"),
        ("--count 1000 --level extreme --output absent/a.pdf", 2, "cannot write absent/a.pdf"),
        ("--output .", 2, "it is a folder"),
        ("--output - --solutions file", 2, "two files"),
        ("--set 1-4-ABC-00", 2, "mistyped"),
        ("absent.txt", 2, "cannot read absent.txt"),
        (&".".repeat(81), 1, "more than one solution"),
    ];
    for (args, status, cause) in cases {
        let run = nonet(folder.path(), &format!("print {args}"));
        assert_eq!(run.status.code(), Some(status), "{args}");
        assert!(String::from_utf8_lossy(&run.stderr).contains(cause), "{args}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn an_input_is_never_written_over() {
    let temporary = tempfile::tempdir().unwrap();
    let (folder, puzzle) = (temporary.path(), nonet(temporary.path(), "generate").stdout);
    for (input, options) in
        [("mine.sdm", "-o ./mine.sdm"), ("a-solutions.pdf", "-o a.pdf --solutions file")]
    {
        fs::write(folder.join(input), &puzzle).unwrap();
        let run = nonet(folder, &format!("print {input} {options}"));
        assert!(String::from_utf8_lossy(&run.stderr).contains("also an input"), "{options}");
        assert_eq!(
            (run.status.code(), fs::read(folder.join(input)).unwrap()),
            (Some(2), puzzle.clone())
        );
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("nonet.pdf"), "old").unwrap();
    let limited = format!("trap '' XFSZ; ulimit -f 1; '{}' print", env!("CARGO_BIN_EXE_nonet"));
    let run = Command::new("sh").current_dir(&folder).args(["-c", &limited]).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("nonet.pdf")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_sets_code_makes_it_again_on_standard_output() {
    let folder = tempfile::tempdir().unwrap();
    let order = Order { count: 5, seed: 77, ..Order::default() };
    let puzzles = order.gather(|indexes| indexes.map(|index| order.pick(index)).collect()).unwrap();
    let code = PuzzleSet::new(order.clone(), Source::New(Default::default())).code().unwrap();
    let again = nonet(folder.path(), &format!("print --set {code} -o -"));
    assert!(again.stdout == order.print(&puzzles).puzzles);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_variant_is_printed_new_or_from_a_file_with_its_clues_drawn() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    fs::write(
        folder.join("k.txt"),
        nonet(folder, "generate --size 6 --rules killer -l medium -s 5").stdout,
    )
    .unwrap();
    assert!(nonet(folder, "print k.txt --per-page 1 -o given.pdf").status.success());
    assert!(
        nonet(folder, "print --size 6 --rules killer -l medium -s 5 -n 1 --per-page 1 -o new.pdf")
            .status
            .success()
    );
    assert!(
        nonet(
            folder,
            "print --size 6 --rules killer -l medium -s 6 -n 1 --per-page 1 -o other.pdf"
        )
        .status
        .success()
    );

    // Without the footer, which has a code only for a new set. These killers differ only in their cages.
    let [given, new, other] = ["given.pdf", "new.pdf", "other.pdf"].map(|name| {
        let [sheet, _key] = &render(&folder.join(name))[..] else { panic!() };
        imageops::crop_imm(sheet, 0, 0, sheet.width(), sheet.height() * 9 / 10).to_image()
    });
    assert!(given == new && new != other);
}

#[test]
fn each_copy_in_a_variants_class_set_has_a_code_that_opens_that_copy() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let print = "print --size 6 --rules killer -s 5 --class-set --per-page 2 --solutions none --site https://example.org";
    assert!(nonet(folder, print).status.success());
    let [sheet] = &render(&folder.join("nonet.pdf"))[..] else { panic!() };
    let [one, other] = &links(sheet)[..] else { panic!() };
    assert!(one != other && one.starts_with("https://example.org/#/play?p=n6x6."));
    assert!(nonet(folder, &format!("solve {one} {other}")).status.success());
}

#[test]
fn an_image_is_what_its_name_says_and_scans_back_as_its_puzzle_and_its_solution() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let json = |args: &str| serde_json::from_slice::<Value>(&nonet(folder, args).stdout).unwrap();
    for name in ["one.png", "one.SVG", "all.zip"] {
        assert!(nonet(folder, &format!("print -s 5 -o {name}")).status.success());
    }
    let made = json("generate -s 5 --json");
    assert_eq!(json("scan --json one.png")["givens"], made["puzzle"]);
    assert_eq!(json("scan --json one-solution.png")["digits"], made["solution"]);
    assert!(fs::read_to_string(folder.join("one.SVG")).unwrap().starts_with("<svg"));
    let zip = zip::ZipArchive::new(fs::File::open(folder.join("all.zip")).unwrap()).unwrap();
    assert_eq!((zip.len(), zip.name_for_index(7)), (8, Some("sudoku-4-solution.png")));
}

#[test]
fn a_folded_booklet_is_two_pages_a_side_with_its_first_puzzle_on_the_third() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    assert!(nonet(folder, "print --fold -n 3 -s 5 --site https://example.org").status.success());
    let sides = render(&folder.join("nonet.pdf"));
    assert_eq!((sides.len(), sides[0].width() / 3, sides[0].height() / 3), (4, 841, 595));
    assert_eq!(Vec::from_iter(sides.iter().map(|side| links(side).len())), [0, 0, 1, 2]);
}
