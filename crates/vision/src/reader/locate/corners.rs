//! The corner network: for pictures whose lines are too broken, faint or absent to follow.

use crate::Quad;
use crate::reader::network::{ModelError, Network};
use crate::reader::plane::argmax;
use crate::reader::pyramid::Pyramid;

const SIDE: usize = 128;
const HEATMAP: usize = 32;

pub struct CornerFinder(Network);

impl CornerFinder {
    pub fn load(onnx: &[u8]) -> Result<Self, ModelError> {
        Network::load(onnx, [1, 1, SIDE, SIDE], 4 * HEATMAP * HEATMAP).map(Self)
    }

    /// Its best guess, whether or not there is a grid.
    pub fn find(&self, pyramid: &Pyramid) -> Result<Quad, ModelError> {
        let grey = pyramid.grey(3 * SIDE, 3 * SIDE).blurred(1);
        let values: Vec<_> =
            (0..SIDE * SIDE).map(|i| grey[[i % SIDE * 3 + 1, i / SIDE * 3 + 1]]).collect();
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        let variance =
            values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / values.len() as f32;
        let input: Vec<_> =
            values.iter().map(|value| (value - mean) / (variance.sqrt() + 4.0)).collect();

        let (heatmaps, [width, height]) = (self.0.run(&input)?.0, pyramid.size());
        Ok([0, 1, 2, 3].map(|corner| {
            let [x, y] = peak(&heatmaps[corner * HEATMAP * HEATMAP..][..HEATMAP * HEATMAP]);
            [x * width, y * height]
        }))
    }
}

/// The centre of mass around the highest logit, from 0 to 1.
fn peak(logits: &[f32]) -> [f32; 2] {
    let top = argmax(logits.iter().copied());
    let place = |index: usize| [index % HEATMAP, index / HEATMAP];
    let is_near =
        |&index: &usize| (0..2).all(|axis| place(index)[axis].abs_diff(place(top)[axis]) <= 2);
    let weight = |index: usize| (logits[index] - logits[top]).exp();
    let near = || (0..logits.len()).filter(is_near);
    let total: f32 = near().map(weight).sum();
    [0, 1].map(|axis| {
        near().map(|i| weight(i) * (place(i)[axis] as f32 + 0.5)).sum::<f32>()
            / total
            / HEATMAP as f32
    })
}
