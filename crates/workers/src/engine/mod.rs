//! The engine worker: it makes, solves, grades and explains puzzles.

mod analysis;
mod puzzles;
mod steps;

use nonet_game::Puzzle;
use nonet_generator::GenerationTrace;
use nonet_generator::experiment::Trial;
use nonet_logic::Explanation;

pub use analysis::{
    CountSolutions, Diagnose, Diagnosis, RunTrial, SolutionCount, TraceGeneration, TrySolvers,
};
pub use puzzles::{Daily, Generate, Grade, Open, Report};
pub use steps::{
    Exercise, FindHint, FindHintElsewhere, FindStep, LogicalSolution, MakeExercise, SolveInSteps,
    StepEffect,
};

use crate::job::jobs;
use crate::{Dispatcher, WorkerScript};

pub struct EngineWorker;

impl WorkerScript for EngineWorker {
    const SCRIPT: &str = "engine-loader.js";
}

jobs!(EngineWorker {
    Generate: "generate" => Puzzle,
    Daily: "daily" => Puzzle,
    Open: "open" => Puzzle,
    Grade: "grade" => Report,
    FindHint: "hint" => Option<Explanation>,
    FindHintElsewhere: "hint-elsewhere" => Option<Explanation>,
    FindStep: "step" => Option<Explanation>,
    MakeExercise: "exercise" => Exercise,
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
        .on(Daily::run)
        .on(Open::run)
        .on(Grade::run)
        .on(FindHint::run)
        .on(FindHintElsewhere::run)
        .on(FindStep::run)
        .on(MakeExercise::run)
        .on(SolveInSteps::run)
        .on(Diagnose::run)
        .on(CountSolutions::run)
        .on(RunTrial::run)
        .on(TrySolvers::run)
        .on(TraceGeneration::run)
        .finish()
}
