use std::sync::Arc;

use tract_onnx::prelude::*;

/// A model could not be loaded or run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a scanner model cannot be used: {0}")]
pub struct ModelError(String);

/// An ONNX model with one input of a fixed shape, an output of a fixed size, and perhaps a second.
pub struct Network {
    plan: Arc<TypedRunnableModel>,
    input: [usize; 4],
    outputs: usize,
}

impl Network {
    pub fn load(mut onnx: &[u8], input: [usize; 4], outputs: usize) -> Result<Self, ModelError> {
        let model = tract_onnx::onnx().model_for_read(&mut onnx);
        let plan = model.and_then(|model| model.into_optimized()?.into_runnable());
        Ok(Self { plan: plan.map_err(|error| ModelError(format!("{error:#}")))?, input, outputs })
    }

    /// The first output, and the second, which is empty if there is none.
    pub fn run(&self, input: &[f32]) -> Result<(Vec<f32>, Vec<f32>), ModelError> {
        let run = || -> TractResult<_> {
            let outputs = self.plan.run(tvec!(Tensor::from_shape(&self.input, input)?.into()))?;
            let values = |index: usize| match outputs.get(index) {
                Some(output) => Ok(output.to_plain_array_view::<f32>()?.iter().copied().collect()),
                None => TractResult::Ok(Vec::new()),
            };
            Ok((values(0)?, values(1)?))
        };
        match run() {
            Ok(outputs) if outputs.0.len() == self.outputs => Ok(outputs),
            Ok(_) => Err(ModelError("its output has the wrong size".to_owned())),
            Err(error) => Err(ModelError(format!("{error:#}"))),
        }
    }
}

pub fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let top = logits.into_iter().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| (logit - top).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
