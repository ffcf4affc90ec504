//! What the Scan page says of a reading.

use nonet_game::general::Puzzle;
use nonet_layout::{CellSet, Size};
use nonet_play::Draft;
use nonet_play::format::level_name;
use nonet_text::{list, t};
use nonet_vision::{Advice, Reading};

/// A heading, and the sentences under it.
pub type Verdict = (String, String);

/// The scanner's advice holds until the player changes a given.
pub fn standing_advice(reading: &Reading, draft: &Draft) -> Option<Advice> {
    reading.advice.filter(|_| draft.givens() == reading.givens.into())
}

/// On the puzzle, and how well it was read. `questions` are those that are still open.
pub fn on_reading(
    reading: &Reading,
    draft: &Draft,
    solved: Option<Result<Puzzle, String>>,
    questions: usize,
) -> Verdict {
    let [good, wrong, unread] = [t!(review_good), t!(review_wrong), t!(review_unread)];
    let doubts = questions.max(draft.doubts());
    match (standing_advice(reading, draft), solved) {
        (Some(Advice::NoSolution), _) => (wrong, t!(advice_no_solution)),
        (Some(Advice::SeveralSolutions), _) => (wrong, t!(advice_several)),
        (Some(Advice::NotClassic), _) => (t!(review_not_classic), t!(advice_not_classic)),
        (Some(Advice::Empty), _) => (t!(review_empty), t!(advice_empty)),
        (Some(Advice::CutOff), _) => (unread, t!(advice_cut_off)),
        (Some(Advice::Blurred), _) => (unread, t!(advice_blurred)),
        (Some(_), _) => (unread, t!(advice_no_grid)),
        (None, Some(Err(reason))) => (wrong, reason),
        _ if doubts > 0 => (t!(review_doubtful), t!(review_compare, count = doubts)),
        (None, Some(Ok(puzzle))) => (good, t!(level_and_proper, level = level_name(puzzle.level))),
        (None, None) => (good, String::new()),
    }
}

/// On the player's own digits.
pub fn on_work(draft: &Draft, mistakes: CellSet) -> Verdict {
    let places =
        || list::and(mistakes.iter().map(|cell| t!(work_place, cell = (Size::CLASSIC, cell))));
    let (heading, detail) = match mistakes.len() {
        0 if !draft.has_entries() => (t!(work_unbegun), None),
        0 if draft.unseen() > 0 => (t!(work_right_in_view), None),
        0 if draft.digits().is_full() => (t!(work_solved), Some(t!(work_solved_detail))),
        0 => (t!(work_right), None),
        count @ ..=2 => (t!(work_wrong, count), Some(t!(work_wrong_places, places = places()))),
        count => (t!(work_wrong, count), Some(t!(work_wrong_ringed))),
    };
    let unseen = (draft.unseen() > 0).then(|| t!(work_unseen, count = draft.unseen()));
    (heading, list::sentences(detail.into_iter().chain(unseen)))
}

/// What became of the pencil marks, if there were any.
pub fn on_marks(reading: &Reading) -> String {
    let read = (!reading.marks.is_empty()).then(|| t!(marks_read, count = reading.marks.len()));
    let unread = reading.unread_marks.len();
    list::sentences(read.into_iter().chain((unread > 0).then(|| t!(marks_unread, count = unread))))
}
