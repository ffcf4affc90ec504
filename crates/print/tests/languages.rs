//! Fonts and the language belong to the whole program, so this is one test, in a program of its own.

use std::fs;

use nonet_generator::Variety;
use nonet_logic::Technique;
use nonet_print::{LargeFont, Order, OrderError, PuzzleSet, Source};
use nonet_text::Language;
use nonet_text::messages::samples;

fn titled(title: &str) -> PuzzleSet {
    let order = Order { title: title.into(), count: 1, ..Order::default() };
    PuzzleSet::new(order, Source::Needing(Variety::CLASSIC, Technique::Pointing))
}

/// Adds the fonts that the set asks for, and returns them.
fn add_fonts(set: &PuzzleSet) -> Vec<LargeFont> {
    let add =
        |font: &LargeFont| {
            assert!(font.install(
                fs::read(format!("../../assets/fonts/{}", font.file_name())).unwrap().leak()
            ));
        };
    std::iter::from_fn(|| set.missing_font().inspect(add)).collect()
}

fn print(set: &PuzzleSet) -> Result<Vec<u8>, OrderError> {
    Ok(set.print(&set.gather(|all| all.map(|index| set.pick(index)).collect())?).puzzles)
}

#[test]
fn fonts_are_asked_for_only_when_needed_and_every_language_prints() {
    assert_eq!(add_fonts(&titled("Größe, Łódź, Москва")), []);
    assert_eq!(add_fonts(&titled("今週のナンプレ")), [LargeFont::Japanese]);
    assert_eq!(add_fonts(&titled("每周数独题")), [LargeFont::Chinese]);
    let pdf = print(&titled("ナンプレ 数独题 Año")).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/FontFile").count(), 3);
    assert!(pdf.len() < 25_000, "{}", pdf.len());
    assert_eq!(print(&titled("스도쿠")), Err(OrderError::Character('스')));

    for language in Language::all() {
        language.activate(&language.source());
        assert!(print(&titled("")).is_ok());
        // Only the page shows arrows.
        let text =
            String::from_iter(samples(2).into_iter().map(|(_, text)| text)).replace(['↓', '→'], "");
        for piece in Vec::from_iter(text.chars()).chunks(40) {
            let order = Order { title: String::from_iter(piece), ..Order::default() };
            assert_eq!(order.check(), Ok(()), "{}", language.tag());
        }
    }
}
