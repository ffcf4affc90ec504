//! A setter's changes to a draft's size, regions, clues and details. Each can be undone.

use nonet_layout::{Candidate, Clue, Details, Kind, Layout, LayoutError, Puzzle, Size};
use nonet_text::t;

use super::{Draft, DraftGrid};

impl Draft {
    /// Starts afresh at another size, with the same details.
    pub fn set_size(&mut self, size: Size) {
        if size != self.grid.blank.size() {
            let mut details = self.grid.blank.details().clone();
            details.drawn = None;
            self.replace(DraftGrid::read(
                Puzzle::from(Layout::plain(size)).with_details(details).into(),
            ));
        }
    }

    /// Changes the title, the setter or the rules' text. A run of such changes is one step to undo.
    pub fn change_details(&mut self, change: impl FnOnce(&mut Details)) {
        let mut details = self.grid.blank.details().clone();
        change(&mut details);
        let changed = self.grid.with_details(details.clone());
        if self.past.last().is_some_and(|before| before.with_details(details) == changed) {
            self.undo();
            self.future.clear();
        }
        self.replace(changed);
    }

    /// Whether it is only a setter's drawing, which takes no more regions or clues.
    pub fn is_drawing(&self) -> bool {
        self.grid.blank.drawn().is_some()
    }

    /// Whether it has a clue or a rule of this kind.
    pub fn has(&self, kind: &Kind) -> bool {
        self.grid.blank.layout().clues_of(kind).next().is_some()
    }

    /// Adds a rule for the whole grid, or takes it away.
    pub fn toggle_rule(&mut self, kind: &'static Kind) {
        let rule = Clue::global(kind);
        self.replace(self.grid.with_clues(|clues| toggle(clues, rule)));
    }

    /// Takes a clue away.
    pub fn remove_clue(&mut self, clue: &Clue) {
        self.replace(self.grid.with_clues(|clues| clues.retain(|own| own != clue)));
    }

    /// Adds givens, as one change.
    pub fn add_givens(&mut self, givens: &[Candidate]) {
        let mut grid = self.grid.clone();
        givens.iter().for_each(|given| grid.correct(given.cell, Some(given.digit), false));
        self.replace(grid);
    }

    /// While the regions are not the right sizes, a sentence on one that is not.
    pub fn region_fault(&self) -> Option<String> {
        let (labels, size) = (self.grid.loose_regions.as_ref()?, self.grid.blank.size());
        let count_of = |label: &u8| labels.iter().filter(|&other| other == label).count();
        let (cell, label) =
            size.cells().zip(labels).find(|(_, label)| count_of(label) != size.side())?;
        Some(t!(
            draft_region_size,
            cell = (size, cell),
            count = count_of(label),
            total = size.side()
        ))
    }
}

impl DraftGrid {
    pub(super) fn regions(&self) -> &[u8] {
        self.loose_regions.as_deref().unwrap_or(self.blank.layout().regions())
    }

    fn with_details(&self, details: Details) -> Self {
        Self { blank: self.blank.clone().with_details(details), ..self.clone() }
    }

    pub(super) fn with_regions(&self, labels: Vec<u8>) -> Self {
        match self.with_layout(&labels, self.blank.layout().clues().to_vec()) {
            Ok(grid) => Self { loose_regions: None, ..grid },
            Err(_) => Self { loose_regions: Some(labels), ..self.clone() },
        }
    }

    /// It is unchanged if the clues would be malformed.
    pub(super) fn with_clues(&self, change: impl FnOnce(&mut Vec<Clue>)) -> Self {
        let mut clues = self.blank.layout().clues().to_vec();
        change(&mut clues);
        self.with_layout(self.blank.layout().regions(), clues).unwrap_or_else(|_| self.clone())
    }

    fn with_layout(&self, regions: &[u8], clues: Vec<Clue>) -> Result<Self, LayoutError> {
        let layout = Layout::new(self.blank.size(), Some(regions), clues)?;
        Ok(Self {
            blank: Puzzle::from(layout).with_details(self.blank.details().clone()),
            ..self.clone()
        })
    }
}

pub(super) fn toggle(clues: &mut Vec<Clue>, clue: Clue) {
    if clues.extract_if(.., |own| *own == clue).count() == 0 {
        clues.push(clue);
    }
}
