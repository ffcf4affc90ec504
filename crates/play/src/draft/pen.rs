//! Draws regions and clues on a draft.
//!
//! A stroke is a run of cells, made by a drag, by Shift and the arrows, or by Enter on each. The draft
//! shows it as it grows, and one Undo takes it all back.

use itertools::Itertools;
use nonet_layout::{Cell, CellSet, Clue, Digit, Kind, Shape, Size, Value};

use super::clues::toggle;
use super::{Draft, DraftGrid};
use crate::{Command, Direction, Gesture};

/// What a setter is putting on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DraftTool {
    /// Givens. The pen leaves these to its host.
    #[default]
    Digits,
    /// A stroke adds cells to the region that it starts in.
    Regions,
    /// A stroke makes a clue of this kind.
    Clue(&'static Kind),
}

/// The chosen tool, and what is being drawn or typed with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pen {
    tool: DraftTool,
    /// Whether a tap adds to the stroke, for those who cannot drag.
    pub joins_taps: bool,
    stroke: Vec<Cell>,
    /// The grid before the stroke or the number, and the grid that those have made of it.
    change: Option<(DraftGrid, DraftGrid)>,
    /// The number that is being typed.
    typed: Option<u16>,
}

impl DraftTool {
    /// Whether it takes numbers, and so has a use for a 0.
    pub fn takes_numbers(self) -> bool {
        matches!(self, Self::Clue(kind) if matches!(kind.value, Value::Number | Value::Optional) && kind.shape != Shape::Arrow)
    }
}

impl Pen {
    /// The chosen tool.
    pub fn tool(&self) -> DraftTool {
        self.tool
    }

    /// Chooses a tool, and ends any stroke.
    pub fn choose(&mut self, tool: DraftTool) {
        *self = Self { tool, joins_taps: self.joins_taps, ..Self::default() };
    }

    /// Carries out a command with its tool, and says whether it was one for the pen.
    pub fn handle(&mut self, draft: &mut Draft, command: Command) -> bool {
        // Something else, such as Undo, has changed the draft.
        if self.change.as_ref().is_some_and(|(_, made)| *made != draft.grid) {
            self.choose(self.tool);
        }
        if draft.is_drawing() {
            self.choose(DraftTool::Digits);
        }
        let (size, cursor) = (draft.grid.blank.size(), draft.selection.cursor);
        match command {
            _ if self.tool == DraftTool::Digits => return false,
            Command::Board(Gesture::Focus(cell)) => {
                if cell != cursor && self.typed.is_some() {
                    self.choose(self.tool);
                }
                draft.selection.cursor = cell;
            }
            Command::Board(Gesture::Drag(cell) | Gesture::Tap { cell, extend: true }) => {
                self.extend(draft, cell)
            }
            Command::Board(gesture) => {
                if !self.joins_taps
                    || self.typed.is_some()
                    || self.stroke.last() == Some(&gesture.cell())
                {
                    let was_joining = self.joins_taps && self.typed.is_none();
                    self.choose(self.tool);
                    if was_joining {
                        draft.selection.only(gesture.cell());
                        return true;
                    }
                }
                self.extend(draft, gesture.cell());
            }
            Command::Activate if self.stroke.last() == Some(&cursor) => self.choose(self.tool),
            Command::Activate => self.extend(draft, cursor),
            Command::Go { direction, extend: true } if leaves_grid(size, cursor, direction) => {}
            Command::Go { direction, extend } => {
                if extend && self.stroke.last() != Some(&cursor) || self.typed.is_some() {
                    self.choose(self.tool);
                }
                if extend && self.stroke.is_empty() {
                    self.extend(draft, cursor);
                }
                draft.selection.go(size, direction, false);
                if extend {
                    self.extend(draft, draft.selection.cursor);
                }
            }
            Command::Escape => self.choose(self.tool),
            Command::Type(digit, _) => self.type_number(draft, digit.into()),
            Command::Zero(_) => self.type_number(draft, 0),
            Command::Erase => match (self.tool, self.typed) {
                (DraftTool::Clue(kind), Some(typed @ 1..)) if self.tool.takes_numbers() => {
                    self.number_clue(draft, kind, typed / 10)
                }
                _ => self.erase(draft),
            },
            _ => return false,
        }
        draft.selection.cells = CellSet::from_iter(&self.stroke).with(draft.selection.cursor);
        true
    }

    /// Going back one cell shortens the stroke.
    fn extend(&mut self, draft: &mut Draft, cell: Cell) {
        if self.typed.is_some() {
            self.choose(self.tool);
        }
        match self.stroke[..] {
            [.., before, _] if before == cell => _ = self.stroke.pop(),
            [.., last] if last == cell => {}
            _ => self.stroke.push(cell),
        }
        draft.selection.cursor = cell;
        let (stroke, tool) = (self.stroke.clone(), self.tool);
        self.amend(draft, |grid| match tool {
            DraftTool::Clue(kind) => {
                grid.with_clues(|clues| draw(clues, kind, &stroke, grid.blank.size()))
            }
            _ => relabelled(grid, &stroke, grid.regions()[stroke[0].index()]),
        });
    }

    /// Makes the change on the grid as it was before this stroke or number, as one step of the history.
    fn amend(&mut self, draft: &mut Draft, change: impl FnOnce(&DraftGrid) -> DraftGrid) {
        let before = self.change.take().map_or_else(|| draft.grid.clone(), |(before, _)| before);
        if draft.grid != before {
            draft.past.pop();
            draft.grid = before.clone();
        }
        let made = change(&before);
        draft.replace(made.clone());
        self.change = Some((before, made));
    }

    fn type_number(&mut self, draft: &mut Draft, figure: u8) {
        if self.typed.is_none() {
            self.change = None;
        }
        let (size, cursor, figure) =
            (draft.grid.blank.size(), draft.selection.cursor, u16::from(figure));
        let typed = self.typed.replace(figure).unwrap_or(0);
        let digit = Digit::new(figure as u8).filter(|&digit| size.digits().contains(digit));
        match (self.tool, digit) {
            (DraftTool::Clue(kind), _) if self.tool.takes_numbers() => {
                let longer = 10 * typed + figure;
                let goes_on = figure < 10 && longer <= highest_value(kind, size);
                self.number_clue(draft, kind, if goes_on { longer } else { figure });
            }
            (DraftTool::Clue(kind), Some(_)) if kind.shape == Shape::Corner => draft.replace(
                draft
                    .grid
                    .with_clues(|clues| add_to_corner(clues, kind, corner(size, cursor), figure)),
            ),
            (DraftTool::Regions, Some(digit)) => {
                draft.replace(relabelled(&draft.grid, &[cursor], digit.index() as u8))
            }
            _ => {}
        }
    }

    fn number_clue(&mut self, draft: &mut Draft, kind: &'static Kind, number: u16) {
        let cursor = draft.selection.cursor;
        self.typed = Some(number);
        self.amend(draft, |grid| grid.with_clues(|clues| set_number(clues, kind, cursor, number)));
    }

    /// Takes away the latest clue at the cursor: of the tool's kind if there is one, and else of any.
    fn erase(&mut self, draft: &mut Draft) {
        let (cursor, clues) = (draft.selection.cursor, draft.grid.blank.layout().clues());
        let mut here = clues.iter().rev().filter(|clue| clue.cells.contains(&cursor));
        let own = here.clone().find(|clue| self.tool == DraftTool::Clue(clue.kind));
        if let Some(clue) = own.or(here.next()).cloned() {
            draft.remove_clue(&clue);
        }
        self.choose(self.tool);
    }
}

/// A typed number starts again when it would pass this.
fn highest_value(kind: &Kind, size: Size) -> u16 {
    match kind.shape {
        Shape::Cage | Shape::Straight => size.digits().sum(),
        Shape::Diagonal => size.area() as u16,
        _ => size.highest().into(),
    }
}

/// The cursor goes round the edges, but a stroke stops at them.
fn leaves_grid(size: Size, cell: Cell, direction: Direction) -> bool {
    let step = match direction {
        Direction::Up => (-1, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, -1),
        Direction::Right => (0, 1),
        Direction::RowStart | Direction::RowEnd => return false,
    };
    size.step(cell, step).is_none()
}

fn relabelled(grid: &DraftGrid, cells: &[Cell], label: u8) -> DraftGrid {
    let mut labels = grid.regions().to_vec();
    cells.iter().for_each(|cell| labels[cell.index()] = label);
    grid.with_regions(labels)
}

/// Adds what a stroke means for this kind of clue, which may be nothing yet.
fn draw(clues: &mut Vec<Clue>, kind: &'static Kind, stroke: &[Cell], size: Size) {
    match (kind.shape, stroke) {
        (Shape::Cell, _) => {
            stroke.iter().unique().for_each(|&cell| toggle(clues, Clue::new(kind, [cell], [])))
        }
        (_, [] | [_]) | (Shape::Corner, _) => {}
        (Shape::Cage | Shape::Group, _) => draw_group(clues, kind, stroke, size),
        (Shape::Pair, _) => {
            let is_edge =
                |&(a, b): &(Cell, Cell)| matches!(offset(size, a, b), (0, -1 | 1) | (-1 | 1, 0));
            stroke
                .iter()
                .copied()
                .tuple_windows()
                .filter(is_edge)
                .for_each(|(a, b)| draw_pair(clues, kind, [a.min(b), a.max(b)]));
        }
        (Shape::Straight | Shape::Diagonal, &[first, .., last]) => {
            let (down, right) = offset(size, first, last);
            let (down, right) = (down.signum(), right.signum());
            let start = size.ray(first, (-down, -right)).pop().unwrap_or(first);
            let cells = size.ray(start, (down, right));
            clues.retain(|clue| clue.kind != kind || clue.cells != cells);
            clues.push(Clue::new(kind, cells, [0]));
        }
        (Shape::Arrow, _) => {
            clues.push(Clue::new(kind, [&stroke[..1], &joined(stroke, size)].concat(), [1]))
        }
        _ => clues.push(Clue::new(kind, joined(stroke, size), [])),
    }
}

/// A stroke from inside a cage adds to it. Cells of other cages are passed over.
fn draw_group(clues: &mut Vec<Clue>, kind: &'static Kind, stroke: &[Cell], size: Size) {
    let begun = clues.iter().position(|clue| clue.kind == kind && clue.cells.contains(&stroke[0]));
    let mut group = begun.map_or_else(|| Clue::new(kind, [], []), |index| clues.remove(index));
    let is_taken = |cell: &&Cell| {
        kind.shape == Shape::Cage
            && clues.iter().any(|clue| clue.kind == kind && clue.cells.contains(cell))
    };
    let cells = group.cells.iter().chain(stroke.iter().filter(|cell| !is_taken(cell)));
    group.cells = cells.copied().unique().take(size.side()).sorted().collect();
    clues.push(group);
}

/// An edge has one mark. Drawing it again gives the kind's next letter, and then takes it away.
fn draw_pair(clues: &mut Vec<Clue>, kind: &'static Kind, cells: [Cell; 2]) {
    let is_here = |clue: &mut Clue| {
        clue.kind.shape == Shape::Pair && cells.iter().all(|cell| clue.cells.contains(cell))
    };
    let own = clues.extract_if(.., is_here).filter(|clue| clue.kind == kind).last();
    let values = match kind.value {
        Value::Letter(letters) => letters.iter().map(|&(_, value)| vec![value]).collect(),
        _ => vec![Vec::new()],
    };
    let next = own.map_or(0, |own| {
        values.iter().position(|v| *v == own.values).map_or(usize::MAX, |at| at + 1)
    });
    clues.extend(values.get(next).map(|values| Clue::new(kind, cells, values.clone())));
}

/// The latest clue at the cell gets the number. A cell in no cage becomes a cage of its own.
fn set_number(clues: &mut Vec<Clue>, kind: &'static Kind, cell: Cell, number: u16) {
    let values = if number == 0 && kind.value == Value::Optional { vec![] } else { vec![number] };
    match clues.iter_mut().rfind(|clue| clue.kind == kind && clue.cells.contains(&cell)) {
        Some(clue) => clue.values = values,
        None if kind.shape == Shape::Cage => clues.push(Clue::new(kind, [cell], values)),
        None => {}
    }
}

fn add_to_corner(clues: &mut Vec<Clue>, kind: &'static Kind, cells: Vec<Cell>, digit: u16) {
    match clues.iter_mut().find(|clue| clue.kind == kind && clue.cells == cells) {
        Some(clue) => clue.values.push(digit),
        None => clues.push(Clue::new(kind, cells, [digit])),
    }
}

/// The four cells round the cell's bottom right corner, or the nearest corner that has four.
fn corner(size: Size, cell: Cell) -> Vec<Cell> {
    let (row, column) = size.place(cell);
    let [row, column] = [row, column].map(|line| line.min(size.side() - 2));
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .iter()
        .filter_map(|(down, right)| size.cell(row + down, column + right))
        .collect()
}

/// The stroke, with the cells that a quick drag or a jump left out.
fn joined(stroke: &[Cell], size: Size) -> Vec<Cell> {
    let mut path = stroke[..1].to_vec();
    for &goal in stroke {
        while let Some(&last) = path.last().filter(|&&last| last != goal) {
            let (down, right) = offset(size, last, goal);
            path.push(size.step(last, (down.signum(), right.signum())).unwrap_or(goal));
        }
    }
    path
}

/// How many rows down and columns to the right the second cell is.
fn offset(size: Size, from: Cell, to: Cell) -> (isize, isize) {
    let ((row, column), (to_row, to_column)) = (size.place(from), size.place(to));
    (to_row as isize - row as isize, to_column as isize - column as isize)
}
