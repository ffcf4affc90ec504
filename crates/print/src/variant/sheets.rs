//! Arranges puzzles of any size and rule on pages, each with its rules below it.

use nonet_layout::{Grid, Sketch, Snapshot};
use nonet_text::t;

use super::plan::{Contents, LEADING, Plan};
use super::{VariantPick, board, words};
use crate::board::BLUE;
use crate::canvas::{BLACK, GREY, LEFT, Page};
use crate::layout::{Frame, SOLUTIONS_PER_PAGE, Slot, name_line, solutions_heading};
use crate::qr::Code;
use crate::{Order, OrderError, font};

/// A long caption is set smaller, down to this size, and then cut short.
const SMALLEST_CAPTION: f32 = 7.0;

/// Whether each puzzle has room for its rules and its code.
pub fn check(order: &Order, puzzles: &[VariantPick]) -> Result<(), OrderError> {
    let slot =
        Frame { paper: order.paper, heading: "", footer: "", per_page: order.per_page }.slot(0);
    (1..).zip(puzzles).try_for_each(|(number, pick)| {
        arrange(order, pick, &pick.puzzle.sketch(), slot).map(drop).map_err(|error| error(number))
    })
}

pub fn puzzles(
    order: &Order,
    footer: &str,
    puzzles: &[VariantPick],
    progress: Option<&Snapshot>,
) -> Vec<Page> {
    let frame =
        Frame { paper: order.paper, heading: &order.heading(), footer, per_page: order.per_page };
    frame.pages(puzzles, |page, slot, number, pick| {
        let (sketch, bare) = (pick.puzzle.sketch(), pick.puzzle.clone().into());
        // Only a puzzle that `gather` did not give can lack room.
        let (plan, code) =
            arrange(order, pick, &sketch, slot).unwrap_or_else(|_| (alone(&sketch, slot), None));
        let position = progress.filter(|position| position.puzzle.is_same_as(&pick.puzzle));
        board::draw(page, position.unwrap_or(&bare), &sketch, plan.board, plan.step, BLUE);

        let wide = board::extent(&sketch)[0] * plan.step;
        let right = if code.is_some() { slot[0] + slot[2] } else { plan.board[0] + wide };
        let end = match order.class_set {
            true => name_line(page, plan.board, right - plan.board[0]),
            false => slot[0] + slot[2],
        };
        write_caption(page, &words::caption(number, pick), plan.board, end);
        let ([left, top], size) = (plan.rules, plan.text_size);
        for (index, line) in plan.lines.iter().enumerate() {
            let baseline = top + ((index as f32 + 1.6) * LEADING - 0.3) * size;
            page.write(line, [left, baseline], LEFT, size, BLACK);
        }
        code.iter().for_each(|code| code.draw(page, plan.code));
    })
}

/// There is no page if no puzzle has a solution to show.
pub fn solutions(order: &Order, footer: &str, puzzles: &[VariantPick]) -> Vec<Page> {
    if puzzles.iter().all(|pick| pick.solution.is_none()) {
        return Vec::new();
    }
    let heading = &solutions_heading(order);
    let frame = Frame { paper: order.paper, heading, footer, per_page: SOLUTIONS_PER_PAGE };
    frame.pages(puzzles, |page, slot, number, pick| {
        let sketch = pick.puzzle.sketch();
        let Plan { board: [left, top], step, .. } = alone(&sketch, slot);
        write_caption(page, &words::caption(number, pick), [left, top], slot[0] + slot[2]);
        let Some(solution) = &pick.solution else {
            return page.write(t!(sheet_no_solution), [left, top + 10.0], LEFT, 8.0, GREY);
        };
        let mut solved = Snapshot::from(pick.puzzle.clone());
        solved.digits = Grid::from_numbers(sketch.size(), solution);
        board::draw(page, &solved, &sketch, [left, top], step, GREY);
    })
}

/// Makes an error from the puzzle's number.
type NoRoom = fn(usize) -> OrderError;

fn arrange(
    order: &Order,
    pick: &VariantPick,
    sketch: &Sketch,
    slot: Slot,
) -> Result<(Plan, Option<Code>), NoRoom> {
    let contents = Contents {
        extent: board::extent(sketch),
        rules: &words::rules(&pick.puzzle),
        text_size: if order.per_page > 2 { 7.5 } else { 10.0 },
        code: None,
    };
    let plan = contents.plan(slot).ok_or(OrderError::LongRules as NoRoom)?;
    let Some(site) = &order.site else { return Ok((plan, None)) };
    let with_code = Code::of_puzzle(site, &pick.puzzle).and_then(|code| {
        Some((Contents { code: Some(code.side), ..contents }.plan(slot)?, Some(code)))
    });
    with_code.ok_or(OrderError::LongLink)
}

fn alone(sketch: &Sketch, slot: Slot) -> Plan {
    Contents { extent: board::extent(sketch), rules: &[], text_size: 0.0, code: None }.alone(slot)
}

/// Above a board's corner, and no further right than `end`.
fn write_caption(page: &mut Page, caption: &str, [left, top]: [f32; 2], end: f32) {
    let size = ((end - left) / font::width(caption)).clamp(SMALLEST_CAPTION, 10.0);
    // Rounding must not cut a caption that was set to fit exactly.
    let caption = words::shortened(caption, (end - left) / size + 0.01);
    page.write(caption, [left, top - 7.0], LEFT, size, BLACK);
}

#[cfg(test)]
mod tests {
    use nonet_generator::{Rule, Variety};
    use nonet_layout::{Details, Size};

    use super::*;
    use crate::{Paper, VariantOrder};

    fn pick(rule: Rule) -> VariantPick {
        VariantOrder::new(Order::default(), Variety::new(Size::CLASSIC, &[rule])).pick(0).unwrap()
    }

    #[test]
    fn a_qr_code_is_coarse_enough_and_has_four_modules_of_white_all_round() {
        let site = format!("https://{}", "a".repeat(40));
        let layouts = [Paper::A4, Paper::Letter].map(|paper| Order::PER_PAGE.map(|n| (paper, n)));
        for pick in [Rule::Killer, Rule::X].map(pick) {
            let module = Code::of_puzzle(&site, &pick.puzzle).unwrap().module();
            assert!(module >= 0.5 / 25.4 * 72.0);
            for (paper, per_page) in layouts.concat() {
                let site = Some(site.clone());
                let order = Order { paper, per_page, site, class_set: true, ..Order::default() };
                let page = puzzles(&order, "Set", &vec![pick.clone(); per_page], None).remove(0);
                let ink = page.bounds();
                let lots = page.boxes.iter().zip(&ink);
                let codes = Vec::from_iter(lots.filter(|((ink, _), _)| *ink == BLACK));
                assert_eq!(codes.len(), per_page, "{paper:?}, {per_page}");
                for (_, code) in codes {
                    for other in ink.iter().filter(|&other| other != code) {
                        let gap = |axis: usize| {
                            (other[axis] - code[axis + 2]).max(code[axis] - other[axis + 2])
                        };
                        let gap = gap(0).max(gap(1));
                        assert!(gap >= 4.0 * module, "{paper:?}, {per_page}: {other:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_caption_names_the_setter_and_a_character_that_the_font_lacks_is_owned_up_to() {
        let texts = |title: &str| {
            let (mut pick, mut details) = (pick(Rule::X), Details::default());
            (details.title, details.author) = (title.to_owned(), "Zoe\u{308}".to_owned());
            pick.puzzle = pick.puzzle.with_details(details);
            let page = puzzles(&Order::default(), "", &[pick], None).remove(0);
            Vec::from_iter(page.texts.into_iter().map(|text| text.text)).join("\n")
        };
        let (plain, marked) = (texts("Ｘ\nmarks"), texts("Fog ☁\u{fe0f}"));
        assert!(plain.contains("No. 1 · Easy · X marks, by Zoë") && !plain.contains("[?]"));
        assert!(marked.contains("Fog [?], by Zoë") && marked.contains("[?] stands for"));
        assert!(texts(&"long ".repeat(40)).contains("…\n"));
    }
}
