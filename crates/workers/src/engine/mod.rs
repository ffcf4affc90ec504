//! The engine worker: it makes, solves, grades and explains puzzles.
//!
//! There are two, with the same jobs: one for classic Sudoku, and one for every other size and rule.
//! Each job says which it needs.

mod analysis;
mod coaching;
mod lab;
mod puzzles;
mod rules;
mod steps;

use nonet_coach::Review;
use nonet_game::general::{Puzzle, Summary};
use nonet_generator::experiment::Trial;
use nonet_generator::{GenerationTrace, Variety};
use nonet_layout::{Candidate, CellSet};
use nonet_logic::{Classic, Variant};
use nonet_play::Explanation;

pub use analysis::{
    AddGivens, Diagnose, Diagnosis, FindSpares, FindTrueCandidates, SolutionCount, TrueCandidates,
};
pub use coaching::{
    DrawExample, ExampleDrawing, Exercise, MakeExercise, RecallExercise, ReviewGame,
};
pub use lab::{CountSolutions, RunTrial, TraceGeneration, TrySolvers};
pub use puzzles::{Daily, Generate, GenerateVariant, Grade, Harder, Open, Report};
pub use steps::{
    ChooseStep, FindHint, FindHintElsewhere, FindStep, ListSteps, ListedStep, LogicalSolution,
    SolveInSteps, StepEffect,
};

use crate::job::jobs;
use crate::{Dispatcher, WorkerScript};
use rules::Rules;

pub struct EngineWorker;

impl WorkerScript for EngineWorker {
    const SCRIPT: &str = "engine-loader.js";
}

impl EngineWorker {
    /// The script of the engine for classic puzzles, or else of the other.
    pub fn script(is_classic: bool) -> &'static str {
        if is_classic { Self::SCRIPT } else { "variants-loader.js" }
    }
}

fn script_for(puzzle: &nonet_layout::Puzzle) -> &'static str {
    EngineWorker::script(puzzle.is_classic())
}

jobs!(EngineWorker {
    Generate: "generate" => Puzzle,
    GenerateVariant: "generate-variant" => Puzzle where |_| EngineWorker::script(false),
    Harder: "harder" => Puzzle where |job| script_for(&job.than.definition),
    Daily: "daily" => Puzzle where |job| EngineWorker::script(job.which.variety() == Variety::CLASSIC),
    Open: "open" => Puzzle where |job| script_for(&job.0),
    Grade: "grade" => Report where |job| script_for(&job.0),
    FindHint: "hint" => Option<Explanation> where |job| script_for(&job.0.puzzle),
    FindHintElsewhere: "hint-elsewhere" => Option<Explanation> where |job| script_for(&job.position.puzzle),
    FindStep: "step" => Option<Explanation> where |job| script_for(&job.position.puzzle),
    ListSteps: "list-steps" => Vec<ListedStep> where |job| script_for(&job.position.puzzle),
    ChooseStep: "choose-step" => Option<Explanation> where |job| script_for(&job.0.position.puzzle),
    MakeExercise: "exercise" => Exercise where |job| EngineWorker::script(job.technique.is_classic()),
    DrawExample: "draw-example" => ExampleDrawing where |job| EngineWorker::script(job.0.is_classic()),
    RecallExercise: "recall" => Exercise where |job| script_for(&job.position.puzzle),
    ReviewGame: "review" => Review where |job| {
        script_for(&Summary::decode(&job.0.summary).map(|game| game.puzzle).unwrap_or_default().definition)
    },
    SolveInSteps: "solve" => LogicalSolution where |job| script_for(&job.0),
    Diagnose: "diagnose" => Diagnosis where |job| script_for(&job.0),
    FindTrueCandidates: "true-candidates" => TrueCandidates where |_| EngineWorker::script(false),
    AddGivens: "add-givens" => (Vec<Candidate>, bool) where |_| EngineWorker::script(false),
    FindSpares: "spares" => (CellSet, Vec<usize>) where |_| EngineWorker::script(false),
    CountSolutions: "count" => SolutionCount,
    RunTrial: "trial" => Trial,
    TrySolvers: "try" => Trial,
    TraceGeneration: "trace" => GenerationTrace,
});

/// Does the named job for a classic puzzle, and returns its reply as JSON.
pub fn answer(name: &str, json: &str) -> String {
    for_any_rules::<Classic>(Dispatcher::new(name, json))
        .on(Generate::run)
        .on(CountSolutions::run)
        .on(RunTrial::run)
        .on(TrySolvers::run)
        .on(TraceGeneration::run)
        .finish()
}

/// As [`answer`], for every other size and rule.
pub fn answer_variant(name: &str, json: &str) -> String {
    for_any_rules::<Variant>(Dispatcher::new(name, json))
        .on(GenerateVariant::run)
        .on(FindTrueCandidates::run)
        .on(AddGivens::run)
        .on(FindSpares::run)
        .finish()
}

fn for_any_rules<G: Rules>(dispatcher: Dispatcher) -> Dispatcher {
    dispatcher
        .on(Harder::run::<G>)
        .on(Daily::run::<G>)
        .on(Open::run::<G>)
        .on(Grade::run::<G>)
        .on(FindHint::run::<G>)
        .on(FindHintElsewhere::run::<G>)
        .on(FindStep::run::<G>)
        .on(ListSteps::run::<G>)
        .on(ChooseStep::run::<G>)
        .on(MakeExercise::run::<G>)
        .on(DrawExample::run::<G>)
        .on(RecallExercise::run::<G>)
        .on(ReviewGame::run::<G>)
        .on(SolveInSteps::run::<G>)
        .on(Diagnose::run::<G>)
}
