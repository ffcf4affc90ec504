//! Arranges puzzles, captions and QR codes on pages.

use nonet_grid::Snapshot;
use nonet_text::{Describe, t};

use crate::canvas::{BLACK, CENTRE, GREY, LEFT, Page, RIGHT};
use crate::qr::{self, Code};
use crate::{Order, Paper, Pick, board, font};

/// Half an inch and a little: within what any printer can reach.
const MARGIN: f32 = 40.0;
const HEADER: f32 = 34.0;
const FOOTER: f32 = 16.0;
const GUTTER: f32 = 22.0;
pub const CAPTION: f32 = 20.0;
pub const SOLUTIONS_PER_PAGE: usize = 6;

/// Left, top, width and height.
pub type Slot = [f32; 4];

pub fn puzzles(order: &Order, puzzles: &[Pick], progress: Option<&Snapshot>) -> Vec<Page> {
    let (heading, footer) = (&order.heading(), &t!(sheet_set, code = order.code(puzzles)));
    let frame = Frame { paper: order.paper, heading, footer, per_page: order.per_page };
    frame.pages(puzzles, |page, slot, number, pick| {
        let code = order.site.as_deref().and_then(|site| Code::of_classic(site, &pick.puzzle));
        let (corner, side, code_corner) = fit(slot, code.is_some());
        let bare = pick.puzzle.into();
        let position = progress.filter(|position| position.givens == pick.puzzle).unwrap_or(&bare);
        board::draw(page, position, corner, side, board::BLUE);
        write_caption(page, number, pick, corner);
        if order.class_set {
            name_line(page, corner, side);
        }
        code.iter().for_each(|code| code.draw(page, code_corner));
    })
}

/// A line for a pupil's name, above the right of a board. Returns where the room for a caption ends.
pub fn name_line(page: &mut Page, [left, top]: [f32; 2], side: f32) -> f32 {
    let start = left + (0.42 * side).max(side - 190.0).max(96.0) + 14.0;
    let (label, size) = (t!(sheet_pupil_name), if side > 300.0 { 11.0 } else { 8.0 });
    page.write(&label, [start - 3.0, top - 7.0], RIGHT, size, BLACK);
    page.fill(GREY, [[start, top - 7.0, left + side - start, 0.4]]);
    start - 6.0 - size * font::width(&label)
}

fn write_caption(page: &mut Page, number: usize, pick: &Pick, [left, top]: [f32; 2]) {
    let caption = t!(sheet_caption, number, level = pick.level.describe());
    page.write(caption, [left, top - 7.0], LEFT, 10.0, BLACK);
}

pub fn solutions_heading(order: &Order) -> String {
    let title = order.heading();
    if order.class_set { t!(sheet_key_heading, title) } else { t!(sheet_solutions_heading, title) }
}

pub fn solutions(order: &Order, puzzles: &[Pick]) -> Vec<Page> {
    let (heading, footer) = (&solutions_heading(order), &t!(sheet_set, code = order.code(puzzles)));
    let frame = Frame { paper: order.paper, heading, footer, per_page: SOLUTIONS_PER_PAGE };
    frame.pages(puzzles, |page, slot, number, pick| {
        let (corner, side, _) = fit(slot, false);
        let solved = Snapshot { digits: pick.solution, ..pick.puzzle.into() };
        board::draw(page, &solved, corner, side, GREY);
        write_caption(page, number, pick, corner);
    })
}

/// What all the pages of a run have in common.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub paper: Paper,
    pub heading: &'a str,
    pub footer: &'a str,
    pub per_page: usize,
}

impl Frame<'_> {
    fn size(&self) -> [f32; 2] {
        match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }

    /// The place of a page's puzzle with this index.
    pub fn slot(&self, index: usize) -> Slot {
        let ([width, height], columns) = (self.size(), if self.per_page > 2 { 2 } else { 1 });
        let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32;
        let across = share(width - 2.0 * MARGIN, columns);
        let down = share(height - 2.0 * MARGIN - HEADER - FOOTER, (self.per_page / columns).max(1));
        let left = MARGIN + across * (index % columns) as f32;
        let top = MARGIN + HEADER + down * (index / columns) as f32;
        [left, top, across - GUTTER, down - GUTTER]
    }

    /// `draw` is given each puzzle's slot and number.
    pub fn pages<P>(&self, puzzles: &[P], draw: impl Fn(&mut Page, Slot, usize, &P)) -> Vec<Page> {
        let (Self { heading, footer, per_page, .. }, [width, height]) = (*self, self.size());
        let page = |(sheet, puzzles): (usize, &[P])| {
            let mut page = Page::new([width, height]);
            let size = ((width - 2.0 * MARGIN) / font::width(heading)).min(18.0);
            page.write(heading, [width / 2.0, MARGIN + 14.0], CENTRE, size, BLACK);
            page.write(t!(sheet_credit), [MARGIN, height - MARGIN], LEFT, 8.0, GREY);
            page.write(footer, [width / 2.0, height - MARGIN], CENTRE, 8.0, BLACK);
            page.write(
                t!(sheet_page, number = sheet + 1),
                [width - MARGIN, height - MARGIN],
                RIGHT,
                8.0,
                GREY,
            );
            for (index, pick) in puzzles.iter().enumerate() {
                draw(&mut page, self.slot(index), sheet * per_page + index + 1, pick);
            }
            page
        };
        puzzles.chunks(per_page.max(1)).enumerate().map(page).collect()
    }
}

/// The grid's corner and side, and its code's corner: below it or beside it, whichever leaves the
/// larger grid.
fn fit([left, top, width, height]: Slot, has_code: bool) -> ([f32; 2], f32, [f32; 2]) {
    let (room, height) = (if has_code { qr::SIDE + qr::QUIET } else { 0.0 }, height - CAPTION);
    let (below, beside) =
        (width.min(height - room - qr::CAPTION * f32::from(has_code)), height.min(width - room));
    let side = below.max(beside);
    let [wide, tall] = if below >= beside { [side, side + room] } else { [side + room, side] };
    let corner = [left + (width - wide) / 2.0, top + CAPTION + (height - tall) / 4.0];
    let lift = if below >= beside { 0.0 } else { qr::CAPTION };
    (corner, side, [corner[0] + wide - qr::SIDE, corner[1] + tall - qr::SIDE - lift])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_qr_code_has_four_modules_of_white_all_round() {
        let layouts = [Paper::A4, Paper::Letter].map(|paper| Order::PER_PAGE.map(|n| (paper, n)));
        for (paper, per_page) in layouts.concat() {
            let site = Some("http://a".to_owned());
            let order = Order { paper, per_page, site, ..Order::default() };
            let pick = order.pick(0).unwrap();
            let quiet = 4.0 * Code::of_classic("http://a", &pick.puzzle).unwrap().module();
            let page = puzzles(&order, &vec![pick; per_page], None).remove(0);
            let ink = page.bounds();
            let codes =
                Vec::from_iter(ink.iter().filter(|ink| (ink[2] - ink[0] - qr::SIDE).abs() < 0.01));
            assert_eq!(codes.len(), per_page);
            for code in codes {
                for other in ink.iter().filter(|&other| other != code) {
                    let gap = |axis: usize| {
                        (other[axis] - code[axis + 2]).max(code[axis] - other[axis + 2])
                    };
                    assert!(gap(0).max(gap(1)) >= quiet, "{paper:?}, {per_page}: {other:?}");
                }
            }
        }
    }

    #[test]
    fn every_sheet_and_key_has_the_sets_code() {
        let order = Order { count: 7, ..Order::default() };
        let picks = Vec::from_iter((0..7).map(|index| order.pick(index).unwrap()));
        let footer = format!("Set {}", order.code(&picks));
        for page in puzzles(&order, &picks, None).iter().chain(&solutions(&order, &picks)) {
            assert!(page.texts.iter().any(|text| text.text == footer));
        }
    }
}
