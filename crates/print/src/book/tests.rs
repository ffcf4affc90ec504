use nonet_generator::{Rule, Variety};
use nonet_layout::{Details, Size};
use nonet_logic::Technique;

use super::*;
use crate::canvas::BLACK;
use crate::qr::QrLink;
use crate::{Order, Paper};

fn set(order: Order, rules: &[Rule], style: Style) -> PuzzleSet {
    PuzzleSet::new(order, Source::New(Variety::new(Size::CLASSIC, rules))).with_style(style)
}

fn pick(rules: &[Rule]) -> SetPuzzle {
    set(Order::default(), rules, Style::default()).pick(0).unwrap()
}

/// The pages of a set that has this puzzle over and over.
fn pages(set: &PuzzleSet, pick: &SetPuzzle) -> Vec<Page> {
    let [book, _] = set.pages(&vec![pick.clone(); set.size()]);
    book
}

fn words(page: &Page) -> String {
    Vec::from_iter(page.texts.iter().map(|text| &*text.text).filter(|text| text.len() > 2))
        .join("\n")
}

fn booklet() -> Style {
    Style { binding: Binding::Booklet, ..Style::default() }
}

fn layouts() -> impl Iterator<Item = Order> {
    let of_paper = |&paper| {
        Order::PER_PAGE.map(|per_page| Order {
            paper,
            per_page,
            count: per_page,
            ..Order::default()
        })
    };
    Paper::ALL.iter().flat_map(of_paper)
}

#[test]
fn a_qr_code_is_coarse_enough_and_has_four_modules_of_white_all_round() {
    let site = format!("https://{}", "a".repeat(40));
    for pick in [&[][..], &[Rule::Killer], &[Rule::X]].map(pick) {
        let code = QrLink::of(&site, &pick.puzzle).unwrap();
        assert!(code.module() >= 0.5 / 25.4 * 72.0);
        for order in layouts().filter(|order| !order.paper.is_small() || order.per_page < 4) {
            let order = Order { site: Some(site.clone()), class_set: true, ..order };
            let ink = pages(&set(order.clone(), &[], Style::default()), &pick)[0].bounds();
            let is_code = |ink: &&[f32; 4]| {
                [0, 1].iter().all(|&axis| (ink[axis + 2] - ink[axis] - code.side).abs() < 0.01)
            };
            assert_eq!(ink.iter().filter(is_code).count(), order.per_page, "{order:?}");
            for own in ink.iter().filter(is_code) {
                for other in ink.iter().filter(|&other| other != own) {
                    let gap = |axis: usize| {
                        (other[axis] - own[axis + 2]).max(own[axis] - other[axis + 2])
                    };
                    assert!(gap(0).max(gap(1)) >= 4.0 * code.module(), "{order:?}: {other:?}");
                }
            }
        }
    }
}

#[test]
fn a_caption_names_the_setter_and_a_character_that_the_font_lacks_is_owned_up_to() {
    let texts = |title: &str| {
        let (mut pick, mut details) = (pick(&[Rule::X]), Details::default());
        (details.title, details.author) = (title.to_owned(), "Zoe\u{308}".to_owned());
        pick.puzzle = pick.puzzle.with_details(details);
        words(&pages(&set(Order::default(), &[], Style::default()), &pick)[0])
    };
    let (plain, marked) = (texts("Ｘ\nmarks"), texts("Fog ☁\u{fe0f}"));
    assert!(plain.contains("No. 1 · Easy · X marks, by Zoë") && !plain.contains("[?]"));
    assert!(marked.contains("Fog [?], by Zoë") && marked.contains("[?] stands for"));
    assert!(texts(&"long ".repeat(40)).contains("…\n"));
}

#[test]
fn every_sheet_and_key_has_the_sets_code_unless_it_has_no_footer() {
    for footer in [true, false] {
        let set =
            set(Order { count: 7, ..Order::default() }, &[], Style { footer, ..Style::default() });
        for page in pages(&set, &pick(&[])).iter().map(words) {
            let parts = [&format!("Set {}", set.code().unwrap()), "Made with Nonet", "Page "];
            assert_eq!(parts.map(|part| page.contains(part)), [footer; 3]);
        }
    }
}

#[test]
fn numbers_start_where_asked_and_only_pages_of_puzzles_have_a_name_line() {
    let style = Style { first_number: 41, name_line: true, ..Style::default() };
    let [sheet, key] = &Vec::from_iter(
        pages(&set(Order::default(), &[], style), &pick(&[])).iter().map(words),
    )[..] else {
        panic!()
    };
    assert!([sheet, key].iter().all(|page| page.contains("No. 41 ") && page.contains("No. 44 ")));
    assert_eq!([sheet, key].map(|page| page.matches("Name").count()), [1, 0]);
}

#[test]
fn a_booklet_has_a_cover_its_rules_once_and_no_solution_facing_a_puzzle() {
    let order = Order { paper: Paper::A5, per_page: 1, count: 4, ..Order::default() };
    let book = pages(&set(order, &[], booklet()), &pick(&[Rule::Killer]));
    let book = Vec::from_iter(book.iter().map(words));
    assert!(book[0].contains("4 puzzles · Easy") && book[1].contains("cage"), "{book:?}");
    assert!(book[2].contains("No. 1 ") && !book[2].contains("cage"));
    assert!(book[6].is_empty() && book[7].contains("Solutions") && book.len() == 8);
}

#[test]
fn nothing_in_a_booklet_comes_near_the_spine_or_an_edge_and_its_numbers_are_outermost() {
    let (pick, title) = (pick(&[Rule::Sandwich]), "Wide ".repeat(16));
    for (order, large_print) in layouts().flat_map(|order| [(order.clone(), true), (order, false)])
    {
        let order = Order { title: title.clone(), ..order };
        let book = pages(
            &set(order.clone(), &[], Style { large_print, name_line: true, ..booklet() }),
            &pick,
        );
        for (number, page) in (1..).zip(&book).filter(|(_, page)| !page.texts.is_empty()) {
            let ([width, height], is_right_hand) = (page.size, number % 2 == 1);
            let [from, to] =
                if is_right_hand { [49.0, width - 29.0] } else { [29.0, width - 49.0] };
            for [left, top, right, bottom] in page.bounds() {
                assert!(
                    left > from && right < to && top > 25.0 && bottom < height - 25.0,
                    "{order:?}, page {number}"
                );
            }
            let at_foot =
                page.texts.iter().filter(|text| text.at[1] > height - 41.0 && text.ink == BLACK);
            let sides = at_foot
                .filter(|text| text.text == number.to_string())
                .map(|text| text.at[0] > width / 2.0);
            assert_eq!(
                Vec::from_iter(sides),
                Vec::from_iter((number > 1).then_some(is_right_hand))
            );
        }
    }
}

#[test]
fn folded_sheets_read_in_order_with_blank_pages_at_the_end() {
    let numbered = |number: u8| {
        let mut page = Page::new([100.0; 2]);
        page.write(number, [50.0; 2], 0.0, 10.0, BLACK);
        page
    };
    let halves = |side: &Page| {
        [50.0, 150.0].map(|x| {
            side.texts
                .iter()
                .find(|text| text.at[0] == x)
                .map_or(0, |text| text.text.parse().unwrap())
        })
    };
    let sides = Vec::from_iter(folded((1..=7).map(numbered).collect()).iter().map(halves));
    assert_eq!(sides, [[0, 1], [2, 7], [6, 3], [4, 5]]);
}

#[test]
fn large_print_has_nothing_to_read_below_sixteen_points_but_its_footer() {
    let style = Style { large_print: true, footer: false, ..booklet() };
    let order = Order { per_page: 1, count: 1, ..Order::default() };
    for page in pages(&set(order, &[], style), &pick(&[])) {
        assert!(page.texts.iter().all(|text| text.size >= 16.0));
    }
}

#[test]
fn every_technique_has_a_worked_example_in_characters_that_print() {
    for &technique in Technique::every() {
        let mut pages = Pages::new(Paper::A4, Style::default(), "");
        example::add(&mut pages, technique);
        let text = String::from_iter(pages.all.iter().map(words));
        assert!(text.contains("In this example") && !text.contains("[?]"), "{technique}: {text}");
    }
}
