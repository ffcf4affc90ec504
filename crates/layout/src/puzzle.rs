use std::sync::{Arc, LazyLock};

use crate::{Details, Drawn, Grid, Layout, LayoutError, Size, Sketch};

static CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| Layout::plain(Size::CLASSIC).into());
static NO_DETAILS: LazyLock<Details> = LazyLock::new(Details::default);

/// A layout with its givens. Whether they obey its rules is not checked. Clones share the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Arc<Layout>,
    givens: Vec<u8>,
    details: Option<Arc<Details>>,
}

impl Puzzle {
    /// The givens are row by row, with 0 for an empty cell.
    pub fn new(layout: Layout, givens: Vec<u8>) -> Result<Self, LayoutError> {
        let size = layout.size();
        if givens.len() != size.area() {
            return Err(LayoutError::Cells { needed: size.area(), found: givens.len() });
        }
        match size.cells().zip(&givens).find(|&(_, &digit)| digit > size.highest()) {
            Some((cell, &digit)) => {
                Err(LayoutError::Given { place: size.name(cell), digit, highest: size.highest() })
            }
            None => Ok(Self { layout: layout.into(), givens, details: None }),
        }
    }

    /// The same layout and details with other givens.
    pub fn with_givens(&self, givens: &Grid) -> Self {
        let givens = Grid::from_numbers(self.size(), &givens.to_numbers()).to_numbers();
        Self { givens, ..self.clone() }
    }

    /// The same puzzle with other details.
    pub fn with_details(self, details: Details) -> Self {
        Self { details: (details != *NO_DETAILS).then(|| details.into()), ..self }
    }

    /// Its size, regions and clues.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// Row by row, with 0 for an empty cell.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The givens as a grid.
    pub fn grid(&self) -> Grid {
        Grid::from_numbers(self.size(), &self.givens)
    }

    /// What its setter says about it.
    pub fn details(&self) -> &Details {
        self.details.as_deref().unwrap_or(&NO_DETAILS)
    }

    /// Set if it has a rule that Nonet cannot follow.
    pub fn drawn(&self) -> Option<&Drawn> {
        self.details.as_ref()?.drawn.as_ref()
    }

    /// Whether it is classic 9 × 9 Sudoku.
    pub fn is_classic(&self) -> bool {
        self.layout.is_classic() && self.drawn().is_none()
    }

    /// Whether the two have the same givens and rules, whatever their titles.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.givens == other.givens && self.looks_like(other)
    }

    /// Whether the two are alike but for their givens and titles.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.layout == other.layout
            && (self.details == other.details || self.drawn() == other.drawn())
    }

    /// How it looks, without its givens.
    pub fn sketch(&self) -> Sketch {
        self.drawn().map_or_else(|| self.layout.sketch(), |drawn| drawn.sketch.clone())
    }

    /// Its givens, if it is a classic 9 × 9.
    pub fn to_classic(&self) -> Option<nonet_grid::Grid> {
        self.is_classic().then(|| self.grid().to_classic())?
    }

    /// Whether these digits keep the givens, and solve the layout.
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        let keeps = |(&given, &digit)| given == 0 || given == digit;
        self.layout.is_solved_by(digits) && self.givens.iter().zip(digits).all(keeps)
    }
}

/// The empty classic grid.
impl Default for Puzzle {
    fn default() -> Self {
        nonet_grid::Grid::EMPTY.into()
    }
}

/// With no givens.
impl From<Layout> for Puzzle {
    fn from(layout: Layout) -> Self {
        Self { givens: vec![0; layout.size().area()], layout: layout.into(), details: None }
    }
}

impl From<nonet_grid::Grid> for Puzzle {
    fn from(grid: nonet_grid::Grid) -> Self {
        Self { layout: CLASSIC.clone(), givens: Grid::from(grid).to_numbers(), details: None }
    }
}
