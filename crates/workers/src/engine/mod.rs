//! The engine worker: it makes, solves, grades and explains puzzles.

mod analysis;
mod coaching;
mod puzzles;
mod steps;

use nonet_coach::Review;
use nonet_game::Puzzle;
use nonet_generator::GenerationTrace;
use nonet_generator::experiment::Trial;
use nonet_logic::{Drawing, Explanation};

pub use analysis::{
    CountSolutions, Diagnose, Diagnosis, RunTrial, SolutionCount, TraceGeneration, TrySolvers,
};
pub use coaching::{DrawExample, Exercise, MakeExercise, RecallExercise, ReviewGame};
pub use puzzles::{Daily, Generate, Grade, Harder, Open, Report};
pub use steps::{
    ChooseStep, FindHint, FindHintElsewhere, FindStep, ListSteps, ListedStep, LogicalSolution,
    SolveInSteps, StepEffect,
};

use crate::job::jobs;
use crate::{Dispatcher, WorkerScript};

pub struct EngineWorker;

impl WorkerScript for EngineWorker {
    const SCRIPT: &str = "engine-loader.js";
}

jobs!(EngineWorker {
    Generate: "generate" => Puzzle,
    Harder: "harder" => Puzzle,
    Daily: "daily" => Puzzle,
    Open: "open" => Puzzle,
    Grade: "grade" => Report,
    FindHint: "hint" => Option<Explanation>,
    FindHintElsewhere: "hint-elsewhere" => Option<Explanation>,
    FindStep: "step" => Option<Explanation>,
    ListSteps: "list-steps" => Vec<ListedStep>,
    ChooseStep: "choose-step" => Option<Explanation>,
    MakeExercise: "exercise" => Exercise,
    DrawExample: "draw-example" => Drawing,
    RecallExercise: "recall" => Exercise,
    ReviewGame: "review" => Review,
    SolveInSteps: "solve" => LogicalSolution,
    Diagnose: "diagnose" => Diagnosis,
    CountSolutions: "count" => SolutionCount,
    RunTrial: "trial" => Trial,
    TrySolvers: "try" => Trial,
    TraceGeneration: "trace" => GenerationTrace,
});

/// Does the named job, and returns its reply as JSON.
pub fn answer(name: &str, json: &str) -> String {
    Dispatcher::new(name, json)
        .on(Generate::run)
        .on(Harder::run)
        .on(Daily::run)
        .on(Open::run)
        .on(Grade::run)
        .on(FindHint::run)
        .on(FindHintElsewhere::run)
        .on(FindStep::run)
        .on(ListSteps::run)
        .on(ChooseStep::run)
        .on(MakeExercise::run)
        .on(DrawExample::run)
        .on(RecallExercise::run)
        .on(ReviewGame::run)
        .on(SolveInSteps::run)
        .on(Diagnose::run)
        .on(CountSolutions::run)
        .on(RunTrial::run)
        .on(TrySolvers::run)
        .on(TraceGeneration::run)
        .finish()
}
