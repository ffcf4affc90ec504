//! Games of other sizes and rules, written in the one-line form.

use nonet_game::general::{Game, Puzzle};
use nonet_layout::{Cell, Digit, DigitSet, Grid};
use nonet_play::{Command, Gesture};

use crate::tab::{Device, Tab};

pub fn read(line: &str) -> nonet_layout::Puzzle {
    nonet_layout::Puzzle::from_line(line).unwrap().unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn digits<const N: usize>(values: [u8; N]) -> DigitSet {
    values.into_iter().map(digit).collect()
}

impl Tab {
    /// Any solution will do, so that a test needs only the clues that it is about.
    pub fn of_line(line: &str) -> Self {
        let (tab, definition) = (Device::new().blank_tab(), read(line));
        let solution = nonet_solver::general::count(&definition, 2).first.unwrap();
        let solution = Grid::from_numbers(definition.size(), &solution);
        tab.play.show(Game::new(Puzzle { definition, solution, level: None }), |_| {});
        tab
    }

    /// `23` is row 2, column 3.
    pub fn cell(&self, place: usize) -> Cell {
        self.digits().size().cell(place / 10 - 1, place % 10 - 1).unwrap()
    }

    pub fn select(&self, places: &[usize]) {
        for (index, &place) in places.iter().enumerate() {
            self.send(Command::Board(Gesture::Tap { cell: self.cell(place), extend: index > 0 }));
        }
    }

    pub fn enter(&self, place: usize, value: u8) {
        self.select(&[place]);
        self.send(Command::Type(digit(value), None));
    }

    pub fn label(&self, place: usize) -> String {
        let cell = self.cell(place);
        self.read(|state| state.scene().label(cell))
    }
}
