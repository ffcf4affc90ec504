use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_logic::{Naming, Pattern, Role, Technique, hardest};

use crate::{examples, paths};

fn examples_in(naming: Naming) -> String {
    let mut worded = examples().map(|(position, step, _)| {
        let explanation = step.explain(&position);
        let text = |part| explanation.text_in(naming, part);
        let walk = (0..explanation.walk.len()).map(|part| format!("- {}\n", text(Some(part))));
        let (name, nudge) = (step.technique.name(), explanation.nudge_in(naming));
        format!("{name}\n{nudge}\n{}\n{}", text(None), walk.collect::<String>())
    });
    worded.join("\n")
}

#[test]
fn each_technique_reads_as_recorded() {
    insta::assert_snapshot!(examples_in(Naming::Coordinates));
}

#[test]
fn each_technique_points_at_its_drawing_as_recorded() {
    insta::assert_snapshot!(examples_in(Naming::Drawing));
}

#[test]
fn each_technique_has_its_formula_as_recorded() {
    let mut formulas = examples().map(|(position, step, _)| {
        format!("{}: {}", step.technique, step.explain(&position).formula)
    });
    insta::assert_snapshot!(formulas.join("\n"));
}

#[test]
fn words_lead_with_the_conclusion_and_point_only_at_what_is_drawn() {
    for (position, step, _) in examples().chain(paths()) {
        let explanation = step.explain(&position);
        let opening = explanation.text.split_inclusive('.').next().unwrap();
        match step.place.first() {
            Some(placed) => assert!(opening.ends_with(&format!(" {}.", placed.digit)), "{opening}"),
            None => assert!(opening.starts_with("Rule out the "), "{opening}"),
        }
        assert!(step.text(&position).starts_with(opening));

        for part in (0..explanation.walk.len()).map(Some).chain([None]) {
            let (text, drawn) =
                (explanation.text_in(Naming::Drawing, part), explanation.drawing_at(part));
            let has = |role| drawn.marks.iter().any(|&(_, marked)| marked == role);
            let pointers = [
                ("outlined", !drawn.cells.is_empty()),
                ("shaded", !drawn.area.is_empty()),
                ("ringed", !drawn.witnesses.is_empty()),
                ("in red", has(Role::Remove)),
                ("crossed-out", has(Role::RuledOut)),
                ("ell A", !drawn.lettered.is_empty()),
            ];
            for (word, is_drawn) in pointers {
                assert!(is_drawn || !text.contains(word), "{text}");
                for naming in [Naming::Coordinates, Naming::Notation] {
                    assert!(!explanation.text_in(naming, part).contains(word), "{text}");
                }
            }
            assert!(drawn.lettered.iter().tuple_combinations().all(|(a, &b)| !a.intersects(b)));
        }
    }
}

#[test]
fn a_forcing_chains_branches_each_have_a_style_of_their_own() {
    for (position, step, _) in examples().chain(paths()) {
        let Pattern::Forcing { branches, .. } = &step.pattern else { continue };
        let links = step.explain(&position).drawing.links;
        let styles =
            links.iter().map(|link| link.branch.unwrap()).map(|(t, d)| (t.name(), d.name()));
        assert_eq!(styles.unique().count(), branches.len());
    }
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
