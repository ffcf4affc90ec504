//! A run of pages with their margins, headings and footers.

use nonet_text::t;

use crate::canvas::{BLACK, CENTRE, GREY, LEFT, Page, RIGHT};
use crate::{Paper, Style, font, words};

const HEADER: f32 = 34.0;
const FOOTER: f32 = 16.0;
const GUTTER: f32 = 22.0;
/// What a booklet's inner margin has beyond its outer one.
const SPINE: f32 = 20.0;
/// From one line of prose to the next, as a share of the font's size.
const LEADING: f32 = 1.4;

/// Left, top, width and height.
pub type Slot = [f32; 4];

pub struct Pages<'a> {
    paper: Paper,
    pub style: Style,
    footer: &'a str,
    pub all: Vec<Page>,
    /// The last page's heading, and how far down it is used.
    heading: String,
    used: f32,
}

impl<'a> Pages<'a> {
    pub fn new(paper: Paper, style: Style, footer: &'a str) -> Self {
        Self { paper, style, footer, all: Vec::new(), heading: String::new(), used: 0.0 }
    }

    /// Starts a page with nothing on it.
    pub fn add_blank(&mut self) {
        self.all.push(Page::new(self.paper.size()));
    }

    /// Starts a page. With a line for a name, its heading moves to the left.
    pub fn add(&mut self, heading: &str, has_name_line: bool) {
        self.add_blank();
        let ([left, top, width, height], number) = (self.within_margins(), self.all.len());
        let (style, footer, right, bottom) = (self.style, self.footer, left + width, top + height);
        let ends = [(left, LEFT), (right, RIGHT)];
        let [inner, outer] = if self.is_left_hand() { [ends[1], ends[0]] } else { ends };
        (self.heading, self.used) = (heading.to_owned(), top + HEADER);
        let page = self.last();
        if has_name_line {
            page.write_within(heading, [left, top + 14.0], LEFT, 18.0, 0.45 * width);
            name_line(page, [left + width / 2.0, right], top + 14.0, style.text_size(11.0));
        } else {
            page.write_within(heading, [left + width / 2.0, top + 14.0], CENTRE, 18.0, width);
        }
        if style.footer {
            page.write(t!(sheet_credit), [inner.0, bottom], inner.1, 8.0, GREY);
            page.write_within(footer, [left + width / 2.0, bottom], CENTRE, 8.0, width - 150.0);
        }
        if style.is_booklet() {
            page.write(number, [outer.0, bottom], outer.1, style.text_size(10.0), BLACK);
        } else if style.footer {
            page.write(t!(sheet_page, number), [right, bottom], RIGHT, 8.0, GREY);
        }
    }

    pub fn last(&mut self) -> &mut Page {
        self.all.last_mut().expect("a page is added before it is drawn on")
    }

    /// The last page between its heading and its footer.
    pub fn body(&self) -> Slot {
        let [left, top, width, height] = self.within_margins();
        [left, top + HEADER, width, height - HEADER - FOOTER]
    }

    /// The place of the last page's puzzle with this index.
    pub fn slot(&self, index: usize, per_page: usize) -> Slot {
        let ([left, top, width, height], columns) = (self.body(), if per_page > 2 { 2 } else { 1 });
        let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32;
        let (across, down) = (share(width, columns), share(height, (per_page / columns).max(1)));
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        [left + across * column, top + down * row, across - GUTTER, down - GUTTER]
    }

    /// Takes this much of the page, below what was last taken, or else of a new page.
    pub fn take(&mut self, height: f32) -> Slot {
        let [_, top, _, whole] = self.body();
        if self.used + height > top + whole {
            self.add(&self.heading.clone(), false);
        }
        let [left, _, width, _] = self.body();
        self.used += height;
        [left, self.used - height, width, height]
    }

    /// Writes a paragraph below what was last taken, on as many pages as it needs.
    pub fn say(&mut self, paragraph: &str) {
        let size = self.style.text_size(if self.paper.is_small() { 10.0 } else { 11.0 });
        for line in words::wrap(&words::printable(paragraph), self.body()[2] / size) {
            let [left, top, ..] = self.take(LEADING * size);
            self.last().write(line, [left, top + size], LEFT, size, BLACK);
        }
        self.used += 0.6 * size;
    }

    fn is_left_hand(&self) -> bool {
        self.style.is_booklet() && self.all.len().is_multiple_of(2)
    }

    fn within_margins(&self) -> Slot {
        // Both are within what any printer can reach.
        let margin = if self.paper.is_small() { 30.0 } else { 40.0 };
        let ([width, height], spine) =
            (self.paper.size(), SPINE * f32::from(self.style.is_booklet()));
        let left = if self.is_left_hand() { margin } else { margin + spine };
        [left, margin, width - 2.0 * margin - spine, height - 2.0 * margin]
    }
}

/// A label and a line for a name, between two places on a baseline.
pub fn name_line(page: &mut Page, [left, right]: [f32; 2], baseline: f32, size: f32) {
    let label = t!(sheet_pupil_name);
    let start = left + size * font::width(&label) + 3.0;
    page.write(label, [left, baseline], LEFT, size, BLACK);
    page.fill(GREY, [[start, baseline, (right - start).max(0.0), 0.4]]);
}
