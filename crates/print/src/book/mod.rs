//! A set as pages, and those as PDF.

mod example;
mod front;
mod pages;
mod plan;
mod sheets;
#[cfg(test)]
mod tests;

use crate::canvas::Page;
use crate::{Binding, Files, PuzzleSet, SetPuzzle, Solutions, Source, Style, pdf, svg};
use pages::Pages;

impl PuzzleSet {
    /// The puzzles are those that [`Self::gather`] gave.
    pub fn print(&self, puzzles: &[SetPuzzle]) -> Files {
        let ([book, key], title) = (self.pages(puzzles), self.order.heading());
        let is_folded = self.style.binding == Binding::Folded;
        Files {
            puzzles: pdf::write(&if is_folded { folded(book) } else { book }, &title, is_folded),
            solutions: (!key.is_empty()).then(|| pdf::write(&key, &title, false)),
        }
    }

    /// The first page of puzzles as SVG, beside the cover or the worked example if there is one. It
    /// needs only that page's puzzles.
    pub fn preview(&self, puzzles: &[SetPuzzle]) -> String {
        let (footer, shown) = (self.footer(), &puzzles[..puzzles.len().min(self.order.per_page)]);
        let mut pages = self.up_to_solutions(&footer, shown, self.size()).all;
        match (pages.pop(), pages.into_iter().next()) {
            (Some(last), Some(first)) => svg::write(&spread(first, last)),
            (only, _) => only.as_ref().map(svg::write).unwrap_or_default(),
        }
    }

    /// The pages in reading order, and those of the solutions' own file.
    fn pages(&self, puzzles: &[SetPuzzle]) -> [Vec<Page>; 2] {
        let footer = self.footer();
        let mut book = self.up_to_solutions(&footer, puzzles, puzzles.len());
        let mut key =
            Pages::new(self.order.paper, Style { binding: Binding::Sheets, ..self.style }, &footer);
        match self.order.solutions {
            _ if puzzles.iter().all(|pick| pick.solution.is_none()) => {}
            Solutions::Sheets => {
                // No puzzle faces a solution.
                if self.style.is_booklet() && book.all.len().is_multiple_of(2) {
                    book.add_blank();
                }
                self.add_solutions(&mut book, puzzles)
            }
            Solutions::File => self.add_solutions(&mut key, puzzles),
            Solutions::None => {}
        }
        [book.all, key.all]
    }

    /// `count` is how many puzzles the cover claims.
    fn up_to_solutions<'a>(
        &self,
        footer: &'a str,
        puzzles: &[SetPuzzle],
        count: usize,
    ) -> Pages<'a> {
        let mut pages = Pages::new(self.order.paper, self.style, footer);
        if self.style.is_booklet() {
            self.add_cover(&mut pages, puzzles, count);
            self.add_rules(&mut pages, puzzles);
        }
        if let Source::Needing(_, technique) = self.source {
            example::add(&mut pages, technique);
        }
        self.add_puzzles(&mut pages, puzzles);
        pages
    }
}

/// The sides of sheets that, stacked and folded, read in order. Eight pages give 8 1, 2 7, 6 3, 4 5.
fn folded(pages: Vec<Page>) -> Vec<Page> {
    let size = pages.first().map_or([0.0; 2], |page| page.size);
    let mut pages = std::collections::VecDeque::from(pages);
    pages.resize_with(pages.len().next_multiple_of(4), || Page::new(size));
    let side = |index: usize| {
        let (early, late) = (pages.pop_front()?, pages.pop_back()?);
        Some(if index.is_multiple_of(2) { spread(late, early) } else { spread(early, late) })
    };
    (0..).map_while(side).collect()
}

fn spread(mut left: Page, right: Page) -> Page {
    let width = left.size[0];
    left.size[0] += right.size[0];
    left.add(right, width);
    left
}
