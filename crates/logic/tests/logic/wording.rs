use nonet_grid::Candidate;
use nonet_logic::{Pattern, Role, Technique, hardest};

use crate::{examples, paths};

#[test]
fn each_technique_reads_as_recorded() {
    let worded = examples().map(|(position, step, _)| {
        let explanation = step.explain(&position);
        let walk: String =
            explanation.walk.iter().map(|part| format!("- {}\n", part.text)).collect();
        format!("{}\n{}\n{}\n{walk}", step.technique.name(), explanation.nudge, explanation.text)
    });
    insta::assert_snapshot!(worded.collect::<Vec<_>>().join("\n"));
}

#[test]
fn each_technique_has_a_lesson_whose_example_needs_it() {
    for &technique in Technique::ALL {
        let lesson = technique.lesson();
        assert_eq!(hardest(&lesson.example), Some(technique));
        assert!(!lesson.summary.is_empty() && lesson.idea.ends_with('.'), "{technique}");
        assert!(lesson.spotting.ends_with(['.', '?']), "{technique}");
    }
}

#[test]
fn drawings_mark_only_what_is_there_and_show_every_effect() {
    for (position, step, _) in examples().chain(paths()) {
        let explanation = step.explain(&position);
        let whole = &explanation.drawing;
        assert!(!explanation.area.is_empty() && !whole.cells.is_empty(), "{step:?}");
        assert!(step.remove.iter().all(|&gone| whole.marks.contains(&(gone, Role::Remove))));
        assert!(step.place.iter().all(|&placed| whole.marks.contains(&(placed, Role::Place))));
        // Past the last part is the drawing as a whole.
        for drawing in (0..=explanation.walk.len()).map(|part| explanation.drawing_at(Some(part))) {
            assert!(drawing.witnesses.is_subset(position.grid().filled()));
            assert!(
                drawing.links.iter().all(|link| position.has(link.from) && position.has(link.to))
            );
            for (candidate, role) in drawing.marks {
                assert_eq!(position.has(candidate), role != Role::RuledOut, "{step:?}");
            }
        }
    }
}

#[test]
fn a_chain_is_walked_one_link_a_part_strong_and_weak_in_turn() {
    let mut walked = 0;
    for (position, step, _) in examples().chain(paths()) {
        let Pattern::Chain(links) = &step.pattern else { continue };
        let explanation = step.explain(&position);
        assert_eq!(explanation.walk.len(), 2 * links.len() + 1);
        for part in 1..2 * links.len() {
            let drawn = explanation.drawing_at(Some(part)).links;
            let new =
                Vec::from_iter(drawn.iter().filter(|link| !link.past).map(|link| link.strong));
            assert_eq!((drawn.len(), new), (part, vec![part % 2 == 1]), "{step:?}");
        }
        walked += 1;
    }
    assert!(walked > 50);
}

#[test]
fn a_forcing_chains_summary_has_every_case() {
    let mut without_links = 0;
    for (position, step, _) in examples().chain(paths()) {
        let Pattern::Forcing { branches, .. } = &step.pattern else { continue };
        let text = step.explain(&position).text;
        assert_eq!(text.matches("If it is ").count(), branches.len(), "{text}");
        without_links += branches.iter().filter(|branch| branch.chain.is_empty()).count();
    }
    assert!(without_links > 0);
}

#[test]
fn a_hidden_single_shows_why_each_other_cell_is_out() {
    let (position, step, _) = examples().nth(1).unwrap();
    let Candidate { cell, digit } = step.place[0];
    let drawing = step.explain(&position).drawing;
    for other in (drawing.area & position.empty_cells()).without(cell) {
        assert!(
            drawing.witnesses.iter().any(|w| w.sees(other) && position.grid()[w] == Some(digit))
        );
    }
}
