//! What the package's two modules share. Each function of theirs takes and gives JSON, and throws a
//! [`Failure`] as JSON, which `package/runtime.js` turns into a `NonetError`.

use std::fmt::Display;

use serde::Serialize;
use wasm_bindgen::JsValue;

/// `package/index.d.ts` says what each means.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadOption,
    BadPuzzle,
    UnknownRule,
    NoSolution,
    SeveralSolutions,
    CannotGenerate,
    BadImage,
    Internal,
}

#[derive(Serialize)]
pub struct Failure {
    pub code: Code,
    pub message: String,
    pub line: Option<u64>,
}

impl Code {
    pub fn because(self, cause: impl Display) -> Failure {
        Failure { code: self, message: cause.to_string(), line: None }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serde_json::to_string(&failure).unwrap_or_default().into()
    }
}

pub type Reply = Result<String, Failure>;

pub fn reply(value: &impl Serialize) -> Reply {
    serde_json::to_string(value).map_err(|error| Code::Internal.because(error))
}

/// Runs the manual's example in Rust as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
