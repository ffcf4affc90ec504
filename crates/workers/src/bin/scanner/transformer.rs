use nonet_neural::Model;
use nonet_workers::Dispatcher;
use nonet_workers::transformer::Predict;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Transformer(Model);

#[wasm_bindgen]
impl Transformer {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &[u8], guess: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Model::new(rules, guess)?))
    }

    pub fn answer(&self, name: &str, json: &str) -> String {
        Dispatcher::new(name, json).on(|job: Predict| job.run(&self.0)).finish()
    }
}
