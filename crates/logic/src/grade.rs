use std::ops::ControlFlow;

use nonet_grid::Grid;

use crate::find::{GO_ON, SearchContext, net};
use crate::{Geometry, Level, Position, Rating, Step, Technique, ladder, rating};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The first level whose techniques finish it.
    pub level: Level,
    /// Its hardest step on Sudoku Explainer's scale.
    pub rating: Rating,
    /// The hardest technique on the ladder's path; none for a grid that is already full.
    pub hardest: Option<Technique>,
}

/// Grades a proper puzzle.
pub fn grade(puzzle: &Grid) -> Grade {
    let hardest = hardest(puzzle);
    Grade {
        level: hardest.map_or(Level::Easy, Technique::level),
        rating: rating::rate(puzzle),
        hardest,
    }
}

/// The hardest technique on a proper puzzle's path, without walking more of it than need be.
pub fn hardest(puzzle: &Grid) -> Option<Technique> {
    hardest_up_to(puzzle, Technique::NestedNet)
}

/// Like [`hardest`], but none too if that is above `ceiling`.
pub fn hardest_up_to(puzzle: &Grid, ceiling: Technique) -> Option<Technique> {
    let mut position = Position::of_proper(puzzle);
    let mut hardest = None;
    while !position.is_full() {
        let Some(step) = ladder::first_of(
            &position,
            short_of_nets(&position).take_while(|&rung| rung <= ceiling),
        ) else {
            hardest = (ceiling >= Technique::DynamicNet).then(|| hardest_net(position));
            break;
        };
        hardest = hardest.max(Some(step.technique));
        position.apply(&step);
        if hardest >= Some(Technique::NakedSingle) {
            position.place_singles();
        }
    }
    hardest.filter(|&hardest| hardest <= ceiling)
}

fn short_of_nets(position: &Position) -> impl Iterator<Item = Technique> + use<> {
    ladder::rungs(position, ..).take_while(|&rung| rung < Technique::DynamicNet)
}

/// For a position that needs a net. Dynamic nets can do most of what easier techniques can, and in
/// bulk, so those are asked only when the nets run out.
fn hardest_net(mut position: Position) -> Technique {
    loop {
        net::exhaust_dynamic(&mut position);
        if position.is_full() {
            return Technique::DynamicNet;
        }
        match ladder::first_of(&position, short_of_nets(&position)) {
            Some(step) => position.apply(&step),
            None => return Technique::NestedNet,
        }
    }
}

/// A proper puzzle's level, or none if it is above `ceiling`. Much faster than [`grade`].
pub fn level_up_to(puzzle: &Grid, ceiling: Level) -> Option<Level> {
    Position::of_proper(puzzle).level_up_to(ceiling)
}

impl<G: Geometry> Position<G> {
    /// The first level whose techniques finish it, or none if that is above `ceiling`. Below
    /// [`Level::Extreme`], a level also proves that there is just one way to finish, unless that
    /// [was assumed](Self::assuming_proper). That level is not tried, and is given to all the rest.
    pub fn level_up_to(mut self, ceiling: Level) -> Option<Level> {
        let level = self.solve_up_to(ceiling.min(Level::Master));
        if self.is_full() { Some(level) } else { (ceiling == Level::Extreme).then_some(ceiling) }
    }

    /// Takes steps of up to this level until there is none, and returns the highest that it needed.
    pub fn solve_up_to(&mut self, ceiling: Level) -> Level {
        let mut level = Level::Easy;
        loop {
            self.place_singles();
            if self.is_full() {
                return level;
            }
            let steps = self.next_steps(ceiling);
            let Some(first) = steps.first() else { return level };
            level = level.max(first.technique.level());
            steps.iter().for_each(|step| self.apply(step));
        }
    }

    /// The simplest step, where there is no single. Clues give many small ones, so all of their
    /// technique's come at once.
    fn next_steps(&self, ceiling: Level) -> Vec<Step<G>> {
        let (context, mut steps) = (SearchContext::new(self), Vec::new());
        let rungs = ladder::rungs(self, ..=ceiling).skip_while(|&t| t <= Technique::NakedSingle);
        for technique in rungs {
            let wants_all = self.layout().is_some() && technique.level() <= Level::Hard;
            _ = G::search(&context, technique, &mut |step| {
                steps.push(step);
                if wants_all { GO_ON } else { ControlFlow::Break(()) }
            });
            if !steps.is_empty() {
                break;
            }
        }
        steps
    }
}
