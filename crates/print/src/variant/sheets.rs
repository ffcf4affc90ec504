//! Arranges puzzles of any size and rule on pages, each with its rules below it.

use nonet_logic::{Level, rules};

use super::{VariantPick, board};
use crate::Order;
use crate::canvas::{BLACK, LEFT, Page};
use crate::font;
use crate::layout::{Frame, SOLUTIONS_PER_PAGE, Slot, fit};

/// From one line of rules to the next, as a share of the font's size.
const LEADING: f32 = 1.3;

pub fn puzzles(order: &Order, footer: &str, puzzles: &[VariantPick]) -> Vec<Page> {
    let frame =
        Frame { paper: order.paper, heading: &order.heading(), footer, per_page: order.per_page };
    frame.pages(puzzles, level, |page, slot @ [left, top, width, height], caption, pick| {
        let (text, size) =
            (rules(pick.puzzle.layout()).join(" "), if order.per_page > 2 { 7.5 } else { 10.0 });
        let room = |lines: &[String]| (lines.len() as f32 + 0.6) * LEADING * size;
        // The rules start at the grid's left side, and may go on to the slot's right.
        let lines = wrap(&text, (width + 0.8 * fit(slot, false).1) / 2.0 / size);
        let ([left, top], side, _) = fit([left, top, width, height - room(&lines)], false);
        board::draw(page, &pick.puzzle, &[], [left, top], side);
        page.write(caption, [left, top - 7.0], LEFT, 10.0, BLACK);
        for count in 1..=lines.len() {
            let baseline = top + side + room(&lines[..count]) - 0.3 * size;
            page.write(&lines[count - 1], [left, baseline], LEFT, size, BLACK);
        }
    })
}

pub fn solutions(order: &Order, footer: &str, puzzles: &[VariantPick]) -> Vec<Page> {
    let heading = &crate::layout::solutions_heading(order);
    let frame = Frame { paper: order.paper, heading, footer, per_page: SOLUTIONS_PER_PAGE };
    frame.pages(puzzles, level, |page, slot: Slot, caption, pick| {
        let ([left, top], side, _) = fit(slot, false);
        board::draw(page, &pick.puzzle, &pick.solution, [left, top], side);
        page.write(caption, [left, top - 7.0], LEFT, 10.0, BLACK);
    })
}

fn level(pick: &VariantPick) -> Level {
    pick.level
}

/// `width` is a multiple of the font's size.
fn wrap(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if font::width(&format!("{line} {word}")) <= width => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
