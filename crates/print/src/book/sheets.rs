//! Arranges puzzles and solutions on pages, with their captions, rules and QR codes.

use nonet_text::t;

use super::pages::{Pages, Slot, name_line};
use super::plan::{LEADING, Plan, SlotContents};
use crate::board::{Board, Look};
use crate::canvas::{BLACK, GREY, LEFT, Page};
use crate::qr::QrLink;
use crate::{OrderError, PuzzleSet, SetPuzzle, font, words};

/// A long caption is set smaller, down to this size, and then cut short.
const SMALLEST_CAPTION: f32 = 7.0;

/// Makes an error from the puzzle's number.
type NoRoom = fn(usize) -> OrderError;

impl PuzzleSet {
    /// Whether each puzzle has room for its rules and its code.
    pub(crate) fn check_room(&self, puzzles: &[SetPuzzle]) -> Result<(), OrderError> {
        let slot = Pages::new(self.order.paper, self.style, "").slot(0, self.order.per_page);
        let has_rules = self.has_own_rules(puzzles);
        (1..).zip(puzzles).try_for_each(|(number, pick)| {
            let arranged = self.arrange(&Board::of(self.position(pick)), has_rules, slot);
            arranged.map(drop).map_err(|error| error(number))
        })
    }

    pub(super) fn add_puzzles(&self, pages: &mut Pages, puzzles: &[SetPuzzle]) {
        let (order, style, has_rules) = (&self.order, self.style, self.has_own_rules(puzzles));
        let (heading, per_page) = (order.heading(), order.per_page.max(1));
        for (index, pick) in puzzles.iter().enumerate() {
            let number = style.number(index);
            if index % per_page == 0 {
                pages.add(&heading, style.name_line && !order.class_set);
            }
            let (slot, board) =
                (pages.slot(index % per_page, per_page), Board::of(self.position(pick)));
            // Only a puzzle that `gather` did not give can lack room.
            let (plan, code) = self
                .arrange(&board, has_rules, slot)
                .unwrap_or_else(|_| (alone(&board, slot), None));
            let page = pages.last();
            board.draw(
                page,
                plan.board,
                plan.step,
                Look { is_large: style.large_print, ..Look::PLAYED },
            );

            let ([left, top], mut end) = (plan.board, slot[0] + slot[2]);
            if order.class_set {
                let right = if code.is_some() { end } else { left + board.extent()[0] * plan.step };
                end = (left + 0.42 * (right - left)).max(right - 210.0);
                let size = style.text_size(if right - left > 300.0 { 11.0 } else { 8.0 });
                name_line(page, [end + 3.0, right], top - 7.0, size);
            }
            self.write_caption(page, &words::caption(number, pick), plan.board, end);
            let ([left, top], size) = (plan.rules, plan.text_size);
            for (index, line) in plan.lines.iter().enumerate() {
                let baseline = top + ((index as f32 + 1.6) * LEADING - 0.3) * size;
                page.write(line, [left, baseline], LEFT, size, BLACK);
            }
            code.iter().for_each(|code| code.draw(page, plan.code));
        }
    }

    pub(super) fn add_solutions(&self, pages: &mut Pages, puzzles: &[SetPuzzle]) {
        let (title, is_large) = (self.order.heading(), self.style.large_print);
        let heading = match self.order.class_set {
            true => t!(sheet_key_heading, title),
            false => t!(sheet_solutions_heading, title),
        };
        let per_page = if is_large { 2 } else { 6 };
        for (index, pick) in puzzles.iter().enumerate() {
            let number = self.style.number(index);
            if index % per_page == 0 {
                pages.add(&heading, false);
            }
            let board = Board::of(pick.solved().unwrap_or_else(|| pick.puzzle.clone().into()));
            let (slot, page) = (pages.slot(index % per_page, per_page), pages.last());
            let Plan { board: [left, top], step, .. } = alone(&board, slot);
            self.write_caption(page, &words::caption(number, pick), [left, top], slot[0] + slot[2]);
            match pick.solution {
                Some(_) => board.draw(page, [left, top], step, Look { is_large, ..Look::SOLVED }),
                None => page.write(t!(sheet_no_solution), [left, top + 10.0], LEFT, 8.0, GREY),
            }
        }
    }

    /// Whether each puzzle has its rules below it. Those that a whole booklet shares have a page.
    pub(super) fn has_own_rules(&self, puzzles: &[SetPuzzle]) -> bool {
        let mut rules = puzzles.iter().map(|pick| words::rules(&pick.puzzle));
        let first = rules.next();
        !self.style.is_booklet() || rules.any(|own| Some(own) != first)
    }

    fn arrange(
        &self,
        board: &Board,
        has_rules: bool,
        slot: Slot,
    ) -> Result<(Plan, Option<QrLink>), NoRoom> {
        let puzzle = &board.position.puzzle;
        let rules = (has_rules && !puzzle.is_classic()).then(|| words::rules(puzzle));
        let contents = SlotContents {
            extent: board.extent(),
            rules: &rules.unwrap_or_default(),
            text_size: self.style.text_size(if slot[2] < 300.0 { 7.5 } else { 10.0 }),
            code: None,
        };
        let plan = contents.plan(slot).ok_or(OrderError::LongRules as NoRoom)?;
        let Some(site) = &self.order.site else { return Ok((plan, None)) };
        let with_code = QrLink::of(site, puzzle).and_then(|code| {
            Some((SlotContents { code: Some(code.side), ..contents }.plan(slot)?, Some(code)))
        });
        with_code.ok_or(OrderError::LongLink)
    }

    /// Above a board's corner, and no further right than `end`.
    fn write_caption(&self, page: &mut Page, caption: &str, [left, top]: [f32; 2], end: f32) {
        let size = ((end - left) / font::width(caption))
            .clamp(SMALLEST_CAPTION, self.style.text_size(10.0));
        // Rounding must not cut a caption that was set to fit exactly.
        let caption = words::shortened(caption, (end - left) / size + 0.01);
        page.write(caption, [left, top - 7.0], LEFT, size, BLACK);
    }
}

fn alone(board: &Board, slot: Slot) -> Plan {
    SlotContents { extent: board.extent(), rules: &[], text_size: 0.0, code: None }.alone(slot)
}
