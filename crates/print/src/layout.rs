//! Arranges puzzles, captions and QR codes on pages.

use nonet_grid::{Grid, Snapshot};
use nonet_logic::Level;
use nonet_text::{Describe, t};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::canvas::{BLACK, CENTRE, GREY, LEFT, Page, RIGHT};
use crate::{Order, Paper, Pick, board, font};

/// Half an inch and a little: within what any printer can reach.
const MARGIN: f32 = 40.0;
const HEADER: f32 = 34.0;
const FOOTER: f32 = 16.0;
const GUTTER: f32 = 22.0;
const CAPTION: f32 = 20.0;
/// Phones read codes down to about half a millimetre a module, which this gives.
const CODE: f32 = 56.0;
/// A code needs four modules of white around it. The coarsest has 29, and a grid's border takes a little.
const QUIET: f32 = 4.0 * CODE / 29.0 + 1.5;
/// From the foot of a code to the baseline of its caption.
const CODE_CAPTION: f32 = QUIET + 5.0;
pub const SOLUTIONS_PER_PAGE: usize = 6;

/// Left, top, width and height.
pub type Slot = [f32; 4];

pub fn puzzles(order: &Order, puzzles: &[Pick], progress: Option<&Snapshot>) -> Vec<Page> {
    let (heading, footer) = (&order.heading(), &t!(sheet_set, code = order.code(puzzles)));
    let frame = Frame { paper: order.paper, heading, footer, per_page: order.per_page };
    frame.pages(
        puzzles,
        |pick| pick.level,
        |page, slot, caption, pick| {
            let link = order.site.as_deref().and_then(|site| code(site, &pick.puzzle));
            let ([left, top], side, code_corner) = fit(slot, link.is_some());
            let bare = pick.puzzle.into();
            let position =
                progress.filter(|position| position.givens == pick.puzzle).unwrap_or(&bare);
            board::draw(page, position, [left, top], side, board::BLUE);
            page.write(caption, [left, top - 7.0], LEFT, 10.0, BLACK);
            if order.class_set {
                let start = left + (0.42 * side).max(side - 190.0).max(96.0) + 14.0;
                let size = if side > 300.0 { 11.0 } else { 8.0 };
                page.write(t!(sheet_pupil_name), [start - 3.0, top - 7.0], RIGHT, size, BLACK);
                page.fill(GREY, [[start, top - 7.0, left + side - start, 0.4]]);
            }
            link.iter().for_each(|link| draw_code(page, link, code_corner));
        },
    )
}

pub fn solutions_heading(order: &Order) -> String {
    let title = order.heading();
    if order.class_set { t!(sheet_key_heading, title) } else { t!(sheet_solutions_heading, title) }
}

pub fn solutions(order: &Order, puzzles: &[Pick]) -> Vec<Page> {
    let (heading, footer) = (&solutions_heading(order), &t!(sheet_set, code = order.code(puzzles)));
    let frame = Frame { paper: order.paper, heading, footer, per_page: SOLUTIONS_PER_PAGE };
    frame.pages(
        puzzles,
        |pick| pick.level,
        |page, slot, caption, pick| {
            let ([left, top], side, _) = fit(slot, false);
            board::draw(
                page,
                &Snapshot { digits: pick.solution, ..pick.puzzle.into() },
                [left, top],
                side,
                GREY,
            );
            page.write(caption, [left, top - 7.0], LEFT, 10.0, BLACK);
        },
    )
}

/// What all the pages of a run have in common.
pub struct Frame<'a> {
    pub paper: Paper,
    pub heading: &'a str,
    pub footer: &'a str,
    pub per_page: usize,
}

impl Frame<'_> {
    /// `draw` is given each puzzle's slot and caption.
    pub fn pages<P>(
        &self,
        puzzles: &[P],
        level: fn(&P) -> Level,
        draw: impl Fn(&mut Page, Slot, String, &P),
    ) -> Vec<Page> {
        let Self { paper, heading, footer, per_page } = *self;
        let [width, height] = match paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let columns = if per_page > 2 { 2 } else { 1 };
        let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32;
        let across = share(width - 2.0 * MARGIN, columns);
        let down = share(height - 2.0 * MARGIN - HEADER - FOOTER, (per_page / columns).max(1));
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
                let left = MARGIN + across * (index % columns) as f32;
                let top = MARGIN + HEADER + down * (index / columns) as f32;
                let number = sheet * per_page + index + 1;
                let caption = t!(sheet_caption, number, level = level(pick).describe());
                draw(&mut page, [left, top, across - GUTTER, down - GUTTER], caption, pick);
            }
            page
        };
        puzzles.chunks(per_page.max(1)).enumerate().map(page).collect()
    }
}

/// The grid's corner and side, and its code's corner: below it or beside it, whichever leaves the
/// larger grid.
pub fn fit([left, top, width, height]: Slot, has_code: bool) -> ([f32; 2], f32, [f32; 2]) {
    let (room, height) = (if has_code { CODE + QUIET } else { 0.0 }, height - CAPTION);
    let (below, beside) =
        (width.min(height - room - CODE_CAPTION * f32::from(has_code)), height.min(width - room));
    let side = below.max(beside);
    let [wide, tall] = if below >= beside { [side, side + room] } else { [side + room, side] };
    let corner = [left + (width - wide) / 2.0, top + CAPTION + (height - tall) / 4.0];
    let lift = if below >= beside { 0.0 } else { CODE_CAPTION };
    (corner, side, [corner[0] + wide - CODE, corner[1] + tall - CODE - lift])
}

/// The cells go in a numeric segment, which makes the code much coarser.
fn code(site: &str, puzzle: &Grid) -> Option<QrCode> {
    let slash = if site.ends_with('/') || site.ends_with(".html") { "" } else { "/" };
    let start = QrSegment::make_bytes(format!("{site}{slash}#/play?p=").as_bytes());
    QrCode::encode_segments(
        &[start, QrSegment::make_numeric(&puzzle.to_link_text())],
        QrCodeEcc::Low,
    )
    .ok()
}

fn draw_code(page: &mut Page, code: &QrCode, [left, top]: [f32; 2]) {
    let module = CODE / code.size() as f32;
    let mut runs = Vec::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let length = (x..).take_while(|&x| code.get_module(x, y)).count();
            runs.push([
                left + x as f32 * module,
                top + y as f32 * module,
                length as f32 * module,
                module,
            ]);
        }
    }
    page.fill(BLACK, runs);
    let anchor = [left + CODE / 2.0, top + CODE + CODE_CAPTION];
    page.write(t!(sheet_code_caption), anchor, CENTRE, 7.0, GREY);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Left, top, right and bottom.
    fn bounds(boxes: &[Slot]) -> [f32; 4] {
        boxes.iter().fold([f32::MAX, f32::MAX, 0.0, 0.0], |[l, t, r, b], &[x, y, w, h]| {
            [l.min(x), t.min(y), r.max(x + w), b.max(y + h)]
        })
    }

    #[test]
    fn a_qr_code_has_four_modules_of_white_all_round() {
        let layouts = [Paper::A4, Paper::Letter].map(|paper| Order::PER_PAGE.map(|n| (paper, n)));
        for (paper, per_page) in layouts.concat() {
            let site = Some("http://a".to_owned());
            let order = Order { paper, per_page, site, ..Order::default() };
            let pick = order.pick(0).unwrap();
            let quiet = 4.0 * CODE / code("http://a", &pick.puzzle).unwrap().size() as f32;
            let page = puzzles(&order, &vec![pick; per_page], None).remove(0);
            let mut ink = Vec::from_iter(page.boxes.iter().map(|(_, boxes)| bounds(boxes)));
            ink.extend(page.texts.iter().map(|text| {
                let ([x, y], size) = (text.at, text.size);
                [x, y - 0.8 * size, x + size * font::width(&text.text), y + 0.25 * size]
            }));
            let codes =
                Vec::from_iter(ink.iter().filter(|ink| (ink[2] - ink[0] - CODE).abs() < 0.01));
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
