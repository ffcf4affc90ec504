use std::fmt;

use nonet_grid::Grid;
use nonet_solver::{Improper, solve};
use serde::Serialize;

use crate::batch::Report;

#[derive(Default, Serialize)]
pub struct Solved {
    puzzle: Option<Grid>,
    /// 2 stands for "more than one".
    solutions: Option<u8>,
    solution: Option<Grid>,
    #[serde(skip)]
    improper: Option<Improper>,
}

pub fn report(puzzle: Grid) -> Solved {
    let outcome = solve(&puzzle);
    let solutions = match outcome {
        Ok(_) => 1,
        Err(Improper::SeveralSolutions) => 2,
        Err(Improper::NoSolution | Improper::Clash(_)) => 0,
    };
    Solved {
        puzzle: Some(puzzle),
        solutions: Some(solutions),
        solution: outcome.ok(),
        improper: outcome.err(),
    }
}

impl Report for Solved {
    fn is_proper(&self) -> bool {
        self.solution.is_some()
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.solution, self.puzzle.zip(self.improper)) {
            (Some(solution), _) => write!(f, "{solution}"),
            (_, Some((puzzle, improper))) => write!(f, "{puzzle}  {improper}"),
            _ => Ok(()),
        }
    }
}
