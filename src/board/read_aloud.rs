//! The read-out keys, for boards that show no game.

use leptos::prelude::*;
use nonet_layout::Candidate;
use nonet_play::{Command, ReadAloud, Scene};

#[derive(Clone, Copy)]
pub struct BoardReader {
    scene: Memo<Scene>,
    read_aloud: StoredValue<ReadAloud>,
    /// As it was before the last command.
    before: StoredValue<ReadAloud>,
    answer: RwSignal<String>,
}

impl BoardReader {
    pub fn new(scene: Memo<Scene>) -> Self {
        let (read_aloud, before) = Default::default();
        Self { scene, read_aloud, before, answer: RwSignal::default() }
    }

    /// Says what the cursor's cell now holds.
    pub fn say_cursor(self) {
        self.answer.set(self.scene.with_untracked(|scene| scene.label(scene.cursor)));
    }

    /// Forgets the last command.
    pub fn forget_last_command(self) {
        self.read_aloud.set_value(self.before.get_value());
    }

    /// Answers the command if it is a question, and says whether it was.
    pub fn answers(self, command: Command) -> bool {
        let scene = self.scene.read_untracked();
        let Scene { puzzle, cells, cursor, .. } = &*scene;
        let is_ruled_out = |Candidate { cell, digit }: Candidate| {
            let shown = cells[cell.index()].notes.centre;
            !shown.is_empty() && !shown.contains(digit)
        };
        self.before.set_value(self.read_aloud.get_value());
        let answer = self.read_aloud.write_value().answer(
            command,
            puzzle.layout(),
            &scene.digits(),
            *cursor,
            is_ruled_out,
        );
        answer.map(|answer| self.answer.set(answer)).is_some()
    }
}

/// Says the reader's latest answer to screen readers.
#[component]
pub fn SpokenAnswer(reader: BoardReader) -> impl IntoView {
    view! {
        <p class="unseen narrator" aria-live="polite">
            {reader.answer}
        </p>
    }
}
