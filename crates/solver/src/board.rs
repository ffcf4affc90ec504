//! The search state, and the deductions made without guessing.

use nonet_grid::{Candidate, Digit, Grid};

use crate::band;

/// Where each digit can still go. A solved cell keeps its own digit's bit.
#[derive(Clone, Copy)]
pub struct Board {
    /// By digit, then band.
    pub places: [[u32; 3]; 9],
    pub unsolved: [u32; 3],
    /// `places` as of each digit's last settling, so that unchanged digits are skipped.
    settled: [[u32; 3]; 9],
}

/// A candidate in the board's own coordinates.
#[derive(Clone, Copy)]
pub struct Spot {
    pub digit: usize,
    pub band: usize,
    pub bit: u32,
}

impl From<Candidate> for Spot {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit: digit.index(), band: cell.index() / 27, bit: cell.index() as u32 % 27 }
    }
}

pub struct Contradiction;

/// A band's cells by how many candidates they have.
pub struct Tally {
    pub one_or_more: u32,
    pub two_or_more: u32,
    pub three_or_more: u32,
}

impl Board {
    pub fn new(puzzle: &Grid) -> Self {
        let mut board =
            Self { places: [[band::ALL; 3]; 9], unsolved: [band::ALL; 3], settled: [[0; 3]; 9] };
        for given in puzzle.digits() {
            board.place(given.into());
        }
        board
    }

    /// Makes the spot its digit's only place in its row and box; propagation does the rest.
    /// If the spot was already ruled out, the row is left without a place: a contradiction.
    #[inline]
    pub fn place(&mut self, spot: Spot) {
        self.places[spot.digit][spot.band] &= !band::row_and_box(spot.bit) | 1 << spot.bit;
    }

    #[inline]
    pub fn remove(&mut self, spot: Spot) {
        self.places[spot.digit][spot.band] &= !(1 << spot.bit);
    }

    pub fn is_solved(&self) -> bool {
        self.unsolved == [0; 3]
    }

    /// Applies singles and locked candidates until nothing changes.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            let mut changed = false;
            for digit in 0..9 {
                if self.places[digit] != self.settled[digit] {
                    self.settle(digit)?;
                    changed = true;
                }
            }
            if !changed && !self.place_naked_singles()? {
                return Ok(());
            }
        }
    }

    /// One round of locked candidates for a digit. A hidden single of any unit ends up alone in its
    /// row, where it is solved.
    #[inline]
    fn settle(&mut self, digit: usize) -> Result<(), Contradiction> {
        let before = band::lock_columns(self.places[digit]);
        let after = before.map(band::lock_rows);
        if after.contains(&0) {
            return Err(Contradiction);
        }
        self.settled[digit] = before;
        for (band, places) in after.into_iter().enumerate() {
            let solved = band::alone_in_row(places) & self.unsolved[band];
            self.unsolved[band] &= !solved;
            for other in &mut self.places {
                other[band] &= !solved;
            }
        }
        self.places[digit] = after;
        Ok(())
    }

    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let mut placed = false;
        for band in 0..3 {
            let tally = self.tally(band);
            if tally.one_or_more != band::ALL {
                return Err(Contradiction);
            }
            let mut singles = self.unsolved[band] & !tally.two_or_more;
            while singles != 0 {
                // An earlier single of this loop may have taken the cell's last candidate.
                self.place(self.first_spot(band, singles.trailing_zeros()).ok_or(Contradiction)?);
                singles &= singles - 1;
                placed = true;
            }
        }
        Ok(placed)
    }

    #[inline]
    pub fn tally(&self, band: usize) -> Tally {
        let mut tally = Tally { one_or_more: 0, two_or_more: 0, three_or_more: 0 };
        for places in &self.places {
            tally.three_or_more |= tally.two_or_more & places[band];
            tally.two_or_more |= tally.one_or_more & places[band];
            tally.one_or_more |= places[band];
        }
        tally
    }

    /// The lowest candidate of a cell.
    #[inline]
    pub fn first_spot(&self, band: usize, bit: u32) -> Option<Spot> {
        let digit = self.places.iter().position(|places| places[band] >> bit & 1 == 1)?;
        Some(Spot { digit, band, bit })
    }

    /// The solution that a solved board holds.
    pub fn to_grid(self) -> Grid {
        Grid::from_fn(|cell| {
            let spot = self.first_spot(cell.index() / 27, cell.index() as u32 % 27)?;
            Digit::from_index(spot.digit)
        })
    }
}
