use std::sync::Arc;

use tract_onnx::prelude::*;

/// A model could not be loaded or run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a scanner model cannot be used: {0}")]
pub struct ModelError(String);

/// An ONNX model with one input of a fixed shape, and one output.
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

    pub fn run(&self, input: &[f32]) -> Result<Vec<f32>, ModelError> {
        let run = || -> TractResult<Vec<f32>> {
            let outputs = self.plan.run(tvec!(Tensor::from_shape(&self.input, input)?.into()))?;
            Ok(outputs[0].to_plain_array_view::<f32>()?.iter().copied().collect())
        };
        match run() {
            Ok(output) if output.len() == self.outputs => Ok(output),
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
