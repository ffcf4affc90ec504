//! One cell of the photo, large, and whether it holds what was read.

use leptos::prelude::*;
use nonet_layout::{Digit, Size};
use nonet_play::{Command, Draft, Question};
use nonet_text::t;

use super::ScanSession;
use crate::board::key_command;
use crate::features::photo::{CellOutline, Focus, GridPhoto, PhotoView};
use crate::platform::events::on_page_key;
use crate::ui::autofocus;
use crate::ui::form::Button;

/// One element serves every question, so that the focus can stay on Yes.
#[component]
pub fn Questions(
    photo: GridPhoto,
    question: Memo<Option<Question>>,
    is_handwritten: bool,
    #[prop(into)] on_skip: Callback<()>,
) -> impl IntoView {
    let ScanSession { draft, .. } = expect_context();
    let answer = move |change: &dyn Fn(&mut Question)| {
        if let Some(mut answer) = question.get_untracked() {
            change(&mut answer);
            draft.write().answer(answer.cell, answer.digit, answer.is_entry);
        }
    };
    let write = move |digit: Option<Digit>| answer(&|answer| answer.digit = digit);
    on_page_key(move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        match key_command(event, Size::CLASSIC) {
            // A key that is held down must not answer the next question unseen.
            _ if event.repeat() && event.key() != "Tab" => {}
            Some(Command::Type(digit, _)) => write(Some(digit)),
            Some(Command::Erase | Command::Zero(None)) => write(None),
            Some(Command::Undo) => draft.update(Draft::undo),
            Some(Command::Redo) => draft.update(Draft::redo),
            _ if is_plain && event.key().eq_ignore_ascii_case(&t!(question_yes_key)) => {
                answer(&|_| {})
            }
            _ => return,
        }
        event.prevent_default();
    });
    let cell = Memo::new(move |_| Some(question.get()?.cell));
    let wording = move || {
        let Question { digit, is_entry, .. } = question.get()?;
        Some(match digit {
            None => t!(question_empty),
            Some(digit) if !is_entry => t!(question_given, digit),
            Some(digit) if is_handwritten => t!(question_written, digit),
            Some(digit) => t!(question_typed, digit),
        })
    };
    let place = move || {
        let Question { cell, left, .. } = question.get()?;
        Some(t!(question_place, cell = (Size::CLASSIC, cell), count = left - 1))
    };
    let has_digit = move || question.get().is_some_and(|question| question.digit.is_some());
    let other_role = move || match question.get()?.is_entry {
        true => Some(t!(question_is_given)),
        false => Some(t!(question_is_entry)),
    };
    // A double tap must not answer the next question unseen.
    let stage = move || cell.get().map(|cell| cell.index());
    let key = move |digit: Digit| {
        view! {
            <button class="outline" data-stage=stage on:click=move |_| write(Some(digit))>
                {u8::from(digit)}
            </button>
        }
    };
    let mesh = photo.placing.mesh.clone();

    view! {
        <section class="question">
            <PhotoView
                photo
                focus=Signal::derive(move || cell.get().map_or(Focus::Grid, Focus::Cell))
                label=t!(question_photo)
            >
                <CellOutline mesh cell />
            </PhotoView>
            <div class="asking">
                <div id="question" aria-live="polite" aria-atomic="true">
                    <h2>{wording}</h2>
                    <p class="aside">{place}</p>
                </div>
                <button
                    class="primary"
                    aria-describedby="question"
                    node_ref=autofocus()
                    data-stage=stage
                    on:click=move |_| answer(&|_| {})
                >
                    {t!(question_yes)}
                </button>
                <div class="others" role="group" aria-label=t!(question_others)>
                    {Size::CLASSIC.digits().iter().map(key).collect_view()}
                    <button class="outline word" data-stage=stage on:click=move |_| write(None)>
                        {t!(question_nothing)}
                    </button>
                </div>
                <div class="more">
                    <Button
                        class="quiet"
                        idle=move || !draft.read().can_undo()
                        on_press=move |()| draft.update(Draft::undo)
                    >
                        {t!(undo)}
                    </Button>
                    <button
                        class="quiet"
                        hidden=move || !has_digit()
                        data-stage=stage
                        on:click=move |_| answer(&|answer| answer.is_entry ^= true)
                    >
                        {other_role}
                    </button>
                    <button class="quiet" on:click=move |_| on_skip.run(())>
                        {t!(question_skip)}
                    </button>
                </div>
            </div>
        </section>
    }
}
