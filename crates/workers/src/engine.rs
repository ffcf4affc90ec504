use nonet_game::Puzzle;
use nonet_generator::daily;
use nonet_grid::{CellSet, Grid};
use nonet_logic::{Level, Position, level_up_to};
use nonet_solver::solve;

use crate::{Answer, Reply, Request};

pub fn answer(request: Request) -> Answer {
    match request {
        Request::Generate { recipe, seed } => {
            let made = recipe.generate(seed, 0).map_err(|unmet| unmet.to_string())?;
            let level = Some(recipe.level);
            Ok(Reply::Puzzle(Box::new(Puzzle {
                givens: made.puzzle,
                solution: made.solution,
                level,
            })))
        }
        Request::Daily { level, day } => {
            open(daily(level, day).ok_or_else(|| format!("there is no daily {level} puzzle"))?)
        }
        Request::Open { givens } => open(givens),
        Request::Hint { digits, ruled_out } => {
            let mut position = Position::new(&digits);
            ruled_out.into_iter().for_each(|candidate| position.rule_out(candidate));
            Ok(Reply::Hint(position.next_step().map(|step| Box::new(step.explain(&position)))))
        }
    }
}

/// [`answer`], from message to message.
pub fn answer_json(request: &str) -> String {
    let request = serde_json::from_str(request).map_err(|error| format!("bad request: {error}"));
    serde_json::to_string(&request.and_then(answer)).expect("replies have no maps")
}

fn open(givens: Grid) -> Answer {
    let solution = solve(&givens).map_err(|improper| improper.to_string())?;
    if givens.filled() == CellSet::ALL {
        return Err("the puzzle has no empty cell".to_owned());
    }
    Ok(Reply::Puzzle(Box::new(Puzzle {
        givens,
        solution,
        level: level_up_to(&givens, Level::Expert),
    })))
}
