//! The Transformer under tract. `models/neural.md` describes its two ONNX files.

use std::sync::Arc;

use tract_onnx::prelude::*;

use crate::{ModelError, Policy, Problem, Trail};

/// The logit of an action that the rule layers hold to be ruled out.
const NEVER: f32 = -1e4;

/// A trained pair of networks, run on tract: one follows the rules, and one guesses.
pub struct Model {
    rules: Stack,
    guess: Stack,
}

struct Stack(Arc<TypedRunnableModel>);

impl Model {
    /// From the ONNX files of its rule layers and its guess layers.
    pub fn new(rules: &[u8], guess: &[u8]) -> Result<Self, ModelError> {
        Ok(Self { rules: Stack::load(rules)?, guess: Stack::load(guess)? })
    }

    /// Each node's logit, then each node's logit for "open", then those of the three other tokens.
    fn rule_layers(&self, problem: &impl Problem, symbols: &[u8]) -> Result<Vec<f32>, ModelError> {
        let nodes = Vec::from_iter(0..problem.nodes());
        self.rules.run(problem, symbols, &nodes, 2 * nodes.len() + 3)
    }
}

impl Policy for Model {
    fn rules(&self, problem: &impl Problem, trail: &Trail) -> Result<Vec<f32>, ModelError> {
        let mut logits = self.rule_layers(problem, &problem.symbols(trail))?;
        logits.drain(problem.actions()..2 * problem.nodes());
        Ok(logits)
    }

    /// The guess layers work only on the nodes that the rule layers hold to be open.
    fn guess(&self, problem: &impl Problem, trail: &Trail) -> Result<Vec<f32>, ModelError> {
        let symbols = problem.symbols(trail);
        let openness = self.rule_layers(problem, &symbols)?.split_off(problem.nodes());
        let open = Vec::from_iter((0..problem.nodes()).filter(|&node| openness[node] > 0.0));
        let mut logits = vec![NEVER; problem.nodes()];
        if !open.is_empty() {
            let found = self.guess.run(problem, &symbols, &open, open.len())?;
            open.into_iter().zip(found).for_each(|(node, logit)| logits[node] = logit);
        }
        logits.truncate(problem.actions());
        Ok(logits)
    }
}

impl Stack {
    fn load(mut onnx: &[u8]) -> Result<Self, ModelError> {
        let model = tract_onnx::onnx().model_for_read(&mut onnx);
        let plan = model.and_then(|model| model.into_optimized()?.into_runnable());
        plan.map(Self).map_err(|error| ModelError(format!("{error:#}")))
    }

    fn run<P: Problem>(
        &self,
        problem: &P,
        symbols: &[u8],
        nodes: &[usize],
        outputs: usize,
    ) -> Result<Vec<f32>, ModelError> {
        let run = || -> TractResult<Vec<f32>> {
            let symbols = Vec::from_iter(nodes.iter().map(|&node| i64::from(symbols[node])));
            let mut inputs = tvec!(Tensor::from_shape(&[nodes.len()], &symbols)?.into());
            // Sudoku's rule layers have the grid's links built in.
            if self.0.model().inputs.len() > 1 {
                let shape = [P::HEADS, nodes.len(), nodes.len()];
                inputs.push(Tensor::from_shape(&shape, &masks(problem, nodes))?.into());
            }
            Ok(self.0.run(inputs)?[0].to_plain_array_view::<f32>()?.iter().copied().collect())
        };
        match run() {
            Ok(logits) if logits.len() == outputs => Ok(logits),
            Ok(_) => Err(ModelError("its output has the wrong size".to_owned())),
            Err(error) => Err(ModelError(format!("{error:#}"))),
        }
    }
}

/// By head, node and node: 1 where the first may attend to the second.
fn masks<P: Problem>(problem: &P, nodes: &[usize]) -> Vec<f32> {
    let pairs = nodes.iter().flat_map(|&node| nodes.iter().map(move |&other| (node, other)));
    let links = Vec::from_iter(pairs.map(|(node, other)| problem.link(node, other)));
    let mut masks = Vec::with_capacity(P::HEADS * links.len());
    for head in 0..P::HEADS {
        masks.extend(links.iter().map(|link| f32::from(link >> head & 1)));
    }
    masks
}
