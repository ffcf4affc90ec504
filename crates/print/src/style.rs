use serde::{Deserialize, Serialize};

/// How a set is laid out, beyond what its [`Order`](crate::Order) says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Style {
    /// Sheets, or a booklet.
    pub binding: Binding,
    /// Larger digits and words, heavier lines, and two solutions a page.
    pub large_print: bool,
    /// The first puzzle's number.
    pub first_number: u32,
    /// A line for a name at the head of each page. A class set has one for each puzzle anyway.
    pub name_line: bool,
    /// The credit, the set's code and the page's number. A booklet keeps its numbers without it.
    pub footer: bool,
}

/// How the pages are to be held together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Binding {
    /// They are not.
    #[default]
    Sheets,
    /// A cover, a page of rules and inner margins, in reading order.
    Booklet,
    /// The same, two pages a side, in the order for printing on both sides and folding.
    Folded,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            binding: Binding::Sheets,
            large_print: false,
            first_number: 1,
            name_line: false,
            footer: true,
        }
    }
}

impl Style {
    pub(crate) fn is_booklet(self) -> bool {
        self.binding != Binding::Sheets
    }

    /// The size of words that would otherwise have this one.
    pub(crate) fn text_size(self, usual: f32) -> f32 {
        if self.large_print { usual.max(16.0) } else { usual }
    }

    /// The number of the puzzle at this index.
    pub(crate) fn number(self, index: usize) -> u64 {
        u64::from(self.first_number) + index as u64
    }
}
