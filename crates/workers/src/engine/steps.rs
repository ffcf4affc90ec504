//! Explained steps. The checker proves each one before a player can see it.

use std::collections::BTreeSet;

use nonet_layout::{Candidate, CellSet, Puzzle};
use nonet_logic::{Effects, Geometry, Level, PlayerPosition, Position, Rating, Step, Technique};
use nonet_play::Explanation;
use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::{JobError, JobResult};

/// The step that leads on from a player's position, if there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHint(pub PlayerPosition);

impl FindHint {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let position = G::position_at(&self.0)?;
        let Some(hint) = position.hint() else { return Ok(None) };
        check(&hint.step, &position)?;
        Ok(Some(hint.explain(&position).widened()))
    }
}

/// As [`FindHint`], but a single in another cell is taken before one in an avoided cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHintElsewhere {
    pub position: PlayerPosition,
    pub avoided: CellSet,
}

impl FindHintElsewhere {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let is_elsewhere =
            |place: &[Candidate]| place.iter().all(|at| !self.avoided.contains(at.cell));
        let position = G::position_at(&self.position)?;
        let hint = FindHint(self.position).run::<G>()?;
        if hint.as_ref().is_none_or(|hint| is_elsewhere(&hint.place)) {
            return Ok(hint);
        }
        let singles = Technique::ALL.iter().filter(|technique| technique.level() == Level::Easy);
        let mut steps = singles.flat_map(|&technique| position.steps(technique));
        steps
            .find(|step| is_elsewhere(&step.effects().place))
            .map_or(Ok(hint), |s| explain(&s, &position).map(Some))
    }
}

/// The simplest step of one technique, or the simplest that has this effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindStep {
    pub position: PlayerPosition,
    pub technique: Technique,
    pub effect: Option<StepEffect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepEffect {
    Place(Candidate),
    Remove(Candidate),
}

impl FindStep {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let position = G::position_at(&self.position)?;
        let mut steps = position.steps(self.technique).into_iter();
        let step = steps.find(|step| {
            self.effect.is_none_or(|effect| effect.follows(&self.position, &step.effects()))
        });
        step.map(|step| explain(&step, &position)).transpose()
    }
}

impl StepEffect {
    fn follows(self, position: &PlayerPosition, effects: &Effects) -> bool {
        match self {
            Self::Place(candidate) => effects.place.contains(&candidate),
            Self::Remove(candidate) => position.refutes(effects, candidate),
        }
    }
}

/// Every step of one technique, leaving out those whose effects an earlier one has too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSteps {
    pub position: PlayerPosition,
    pub technique: Technique,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedStep {
    pub conclusion: String,
    pub formula: String,
}

impl ListSteps {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let position = G::position_at(&self.position)?;
        let listed = |step: Step<G>| ListedStep {
            conclusion: step.conclusion_in(&position),
            formula: step.formula(&position),
        };
        Ok(self.steps(&position).map(listed).collect())
    }

    fn steps<G: Geometry>(&self, position: &Position<G>) -> impl Iterator<Item = Step<G>> + use<G> {
        let mut effects = BTreeSet::new();
        let steps = position.steps(self.technique).into_iter();
        steps.filter(move |step| effects.insert(step.effects()))
    }
}

/// The step at this index of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChooseStep(pub ListSteps, pub usize);

impl ChooseStep {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let Self(list, index) = self;
        let position = G::position_at(&list.position)?;
        list.steps(&position).nth(index).map(|step| explain(&step, &position)).transpose()
    }
}

/// Every step of a proper puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveInSteps(pub Puzzle);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogicalSolution {
    pub rating: Option<Rating>,
    pub steps: Vec<Explanation>,
}

impl SolveInSteps {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        G::solve(&self.0)?;
        let steps = G::start_of(&self.0)?.path().map(|(at, step)| explain(&step, &at));
        Ok(LogicalSolution { rating: G::rating(&self.0), steps: steps.collect::<Result<_, _>>()? })
    }
}

pub(super) fn explain<G: Geometry>(
    step: &Step<G>,
    position: &Position<G>,
) -> Result<Explanation, JobError> {
    check(step, position).map(|()| step.explain(position).widened())
}

fn check<G: Geometry>(step: &Step<G>, position: &Position<G>) -> Result<(), JobError> {
    step.check(position).map_err(|_| JobError::UnprovenStep)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_does_not_follow_is_not_explained() {
        let position = Position::of_proper(&Technique::HiddenSingle.example());
        let mut step = position.next_step().unwrap();
        assert!(explain(&step, &position).is_ok());
        step.remove = vec![step.place[0]];
        assert_eq!(explain(&step, &position), Err(JobError::UnprovenStep));
    }
}
