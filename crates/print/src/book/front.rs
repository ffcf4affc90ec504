//! A booklet's cover, and its page of rules.

use nonet_logic::Level;
use nonet_text::{Describe, t};

use super::pages::Pages;
use crate::board::{Board, Look};
use crate::canvas::{BLACK, CENTRE, GREY};
use crate::{PuzzleSet, SetPuzzle, Solutions, Source, words};

impl PuzzleSet {
    pub(super) fn add_cover(&self, pages: &mut Pages, puzzles: &[SetPuzzle], count: usize) {
        pages.add_blank();
        let ([left, top, width, height], page) = (pages.body(), pages.last());
        let (middle, title) = (left + width / 2.0, self.order.heading());
        let in_size = |share: f32| (share * width, words::wrap(&title, 1.0 / share));
        let mut larger = [0.11, 0.075].map(in_size).into_iter();
        let (size, lines) = larger.find(|(_, lines)| lines.len() <= 2).unwrap_or(in_size(0.05));
        let mut baseline = top + 0.12 * height - 0.6 * size * lines.len() as f32;
        for line in lines {
            baseline += 1.2 * size;
            page.write(line, [middle, baseline], CENTRE, size, BLACK);
        }
        let subtitle = match (&self.source, &self.order.sorted_levels()[..]) {
            (Source::Given(_), _) | (_, []) => t!(cover_count, count),
            (Source::Needing(_, technique), _) => {
                t!(cover_count_of, count, name = technique.describe())
            }
            (_, [level]) => t!(cover_count_of, count, name = level.describe()),
            (_, [first, .., last]) => {
                t!(cover_count_range, count, first = first.describe(), last = last.describe())
            }
        };
        page.write_within(
            &subtitle,
            [middle, baseline + 0.09 * width],
            CENTRE,
            0.048 * width,
            width,
        );
        if let Some(pick) = puzzles.first() {
            let board = Board::of(pick.puzzle.clone().into());
            let [wide, tall] = board.extent();
            let step = 0.72 * width / wide.max(tall);
            board.draw(page, [middle - wide * step / 2.0, top + 0.36 * height], step, Look::PLAYED);
        }
        if self.style.footer {
            page.write(t!(sheet_credit), [middle, top + height], CENTRE, 9.0, GREY);
        }
    }

    pub(super) fn add_rules(&self, pages: &mut Pages, puzzles: &[SetPuzzle]) {
        pages.add(&t!(book_rules_heading), false);
        let rules = match puzzles.first().filter(|_| !self.has_own_rules(puzzles)) {
            Some(pick) => words::rules(&pick.puzzle),
            None => vec![t!(book_own_rules)],
        };
        let is_checked = puzzles.iter().all(|pick| pick.puzzle.drawn().is_none());
        let notes = [
            is_checked.then(|| t!(book_one_solution)),
            is_checked.then(|| t!(book_advice)),
            self.order.site.is_some().then(|| t!(book_codes)),
            (self.order.solutions == Solutions::Sheets).then(|| t!(book_solutions)),
        ];
        // The levels' summaries name the techniques of plain Sudoku.
        let is_plain = puzzles.iter().all(|pick| pick.puzzle.layout().clues().is_empty());
        let levels = Level::ALL
            .iter()
            .filter(|&&own| is_plain && puzzles.iter().any(|pick| pick.level == Some(own)));
        let levels =
            levels.map(|level| t!(book_level, level = level.describe(), summary = level.summary()));
        for paragraph in rules.into_iter().chain(notes.into_iter().flatten()).chain(levels) {
            pages.say(&paragraph);
        }
    }
}
