//! A set of puzzles of any size and rule, and its code.

mod copies;
mod needing;
mod pick;

use std::sync::OnceLock;

use nonet_generator::Variety;
use nonet_layout::{Puzzle, Snapshot};
use nonet_logic::Technique;
use nonet_text::t;
use serde::{Deserialize, Serialize};

use crate::{LargeFont, Order, OrderError, Style, words};
pub use pick::SetPuzzle;

/// An [`Order`] with its puzzles' source and its style.
///
/// ```
/// use nonet_generator::{Rule, Variety};
/// use nonet_layout::Size;
/// use nonet_print::{Order, PuzzleSet, Source};
///
/// let killers = Source::New(Variety::new(Size::CLASSIC, &[Rule::Killer]));
/// let set = PuzzleSet::new(Order { class_set: true, ..Order::default() }, killers);
/// let copies = set.gather(|indexes| indexes.map(|index| set.pick(index)).collect())?;
/// assert!(set.print(&copies).puzzles.starts_with(b"%PDF"));
/// # Ok::<(), nonet_print::OrderError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleSet {
    pub(crate) order: Order,
    pub(crate) source: Source,
    pub(crate) style: Style,
    progress: Option<Snapshot>,
    /// The sheets and the code both need the first puzzle, which may take seconds to make.
    first: OnceLock<Result<SetPuzzle, OrderError>>,
}

/// Where a set's puzzles come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Source {
    /// New ones of this kind, at the order's levels.
    New(Variety),
    /// New ones that need this technique, after its lesson's worked example. If classic Sudoku has
    /// no use for it, a classic kind stands for whatever kind its lesson has.
    Needing(Variety, Technique),
    /// These, which may be [drawn](Puzzle::drawn). The order's count matters only in a class set.
    Given(Vec<Puzzle>),
}

impl Source {
    /// The kind of its new puzzles. For given ones it is classic.
    pub fn variety(&self) -> Variety {
        match *self {
            Self::New(variety) | Self::Needing(variety, _) => variety,
            Self::Given(_) => Variety::CLASSIC,
        }
    }

    /// The technique that it asks for.
    pub fn technique(&self) -> Option<Technique> {
        match *self {
            Self::Needing(_, technique) => Some(technique),
            _ => None,
        }
    }
}

impl PuzzleSet {
    /// The source takes the place of the order's own given puzzles.
    pub fn new(mut order: Order, source: Source) -> Self {
        order.given.clear();
        match &source {
            Source::Given(all) if !order.class_set || all.is_empty() => order.count = all.len(),
            Source::Needing(_, technique) => order.levels = vec![technique.level()],
            _ => {}
        }
        Self { order, source, style: Style::default(), progress: None, first: OnceLock::new() }
    }

    /// The same set in another style.
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// With a player's entries and notes on the puzzle that they belong to.
    pub fn with_progress(self, progress: Option<Snapshot>) -> Self {
        Self { progress, ..self }
    }

    /// With what [`Self::pick`] gave for index 0 in an equal set, so that it is not made again.
    pub fn with_first(self, first: SetPuzzle) -> Self {
        Self { first: Ok(first).into(), ..self }
    }

    /// Its levels, count, seed and layout.
    pub fn order(&self) -> &Order {
        &self.order
    }

    /// How many puzzles it asks for, or how many pupils.
    pub fn size(&self) -> usize {
        self.order.count
    }

    /// A font that its title, its puzzles' words or the language in use need. [Install](LargeFont::install)
    /// it and ask again, until there is none, before anything else.
    pub fn missing_font(&self) -> Option<LargeFont> {
        let setters = self.given().into_iter().flatten().flat_map(words::of_setter);
        let mut texts = [t!(book_advice), self.order.heading()].into_iter().chain(setters.cloned());
        texts.find_map(|text| LargeFont::missing_for(&text))
    }

    /// The set that was printed with this code. Its source must be the one named beside the code.
    pub fn with_code(self, code: &str) -> Result<Self, OrderError> {
        let is_new = self.given().is_none();
        let (order, code) = self.order.read_code(code)?;
        if order.levels.is_empty() == is_new {
            return Err(OrderError::CodeSource);
        }
        let again =
            Self::new(order, self.source).with_style(self.style).with_progress(self.progress);
        again.check()?;
        if again.code()? == code { Ok(again) } else { Err(OrderError::Code) }
    }

    /// The code from which it can be made again. Fails if its first puzzle does.
    pub fn code(&self) -> Result<String, OrderError> {
        let mut first = self.pick(0)?;
        // The code of a classic class set checks the first pupil's copy.
        if self.order.class_set && first.puzzle.is_classic() {
            first = copies::of(&first, self.order.seed, 1).pop().unwrap_or(first);
        }
        let given = self.given().map(|puzzles| puzzles.iter().map(one_line));
        Ok(self.order.code_for(given, one_line(&first.puzzle)))
    }

    /// The code, and whatever else is needed to make the set again.
    pub(crate) fn footer(&self) -> String {
        let Ok(code) = self.code() else { return String::new() };
        let (variety, technique) =
            (self.source.variety(), self.source.technique().map_or("", Technique::id));
        let size = format!("{0}×{0}", variety.size().side());
        let words =
            [if variety == Variety::CLASSIC { "" } else { &size }, &variety.rule_ids(), technique];
        match Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ") {
            kind if kind.is_empty() => t!(sheet_set, code),
            kind => t!(sheet_variant_set, code, kind),
        }
    }

    /// The puzzle as it is to be shown.
    pub(crate) fn position(&self, pick: &SetPuzzle) -> Snapshot {
        let progress = self.progress.as_ref().filter(|own| own.puzzle.is_same_as(&pick.puzzle));
        progress.cloned().unwrap_or_else(|| pick.puzzle.clone().into())
    }

    fn given(&self) -> Option<&[Puzzle]> {
        match &self.source {
            Source::Given(puzzles) => Some(puzzles),
            _ => None,
        }
    }

    /// How many levels or given puzzles it draws on.
    fn sources(&self) -> usize {
        self.given().map_or(self.order.sorted_levels().len(), <[_]>::len)
    }

    fn check(&self) -> Result<(), OrderError> {
        self.order.check_with(self.sources())?;
        let has_drawing = self.given().into_iter().flatten().any(|puzzle| puzzle.drawn().is_some());
        if self.order.class_set && has_drawing { Err(OrderError::DrawnClassSet) } else { Ok(()) }
    }
}

pub fn one_line(puzzle: &Puzzle) -> String {
    if puzzle.is_classic() { puzzle.grid().to_string() } else { puzzle.to_line() }
}
