use leptos::prelude::*;
use nonet_text::Describe;

/// What has gone wrong on the open page, as a sentence. Every page but Play shows it as a banner.
#[derive(Clone, Copy, Default)]
pub struct PageProblem(RwSignal<Option<String>>);

pub fn use_problem() -> PageProblem {
    expect_context()
}

impl PageProblem {
    pub fn get(self) -> Option<String> {
        self.0.get()
    }

    pub fn show(self, sentence: String) {
        self.0.set(Some(sentence));
    }

    pub fn report(self, error: impl Describe) {
        self.show(error.describe());
    }

    pub fn clear(self) {
        self.0.set(None);
    }
}
