//! A puzzle's rules for a player: the sentences, and a picture.

use nonet_layout::{Details, Layout, Puzzle, Size};
use nonet_text::{list, t};

use crate::format::kind_name;

/// For each rule, a small grid whose digits obey it. A rule with nothing to draw has one digit.
const SAMPLES: [(&str, &str); 23] = [
    ("jigsaw", "n4x4.123a4k.jigsaw.1112132233324444.end"),
    ("x", "n4x4.1d4d2d3.rising-diagonal.falling-diagonal.end"),
    ("diagonal", "n4x4.1d4d2d3.falling-diagonal.end"),
    ("windoku", "n9x9.zzzc.extra-region.22ee32ee42ee-26ee36ee46ee-62ee72ee82ee-66ee76ee86ee.end"),
    ("extra-region", "n4x4.e12b34e.extra-region.22efe.end"),
    ("disjoint-groups", "n4x4.1o.disjoint-groups.end"),
    ("anti-knight", "n4x4.e3j.anti-knight.end"),
    ("anti-king", "n4x4.e3j.anti-king.end"),
    ("killer", "n4x4.12h43c2.killer.11ev3-33egv9.end"),
    ("little-killer", "n4x4.a2d1d4d.little-killer.12hhv7.end"),
    ("sandwich", "n4x4.d134i.sandwich.21eeev3.end"),
    ("arrow", "n4x4.d3a2b1f.arrow.2121hcv1.end"),
    ("thermo", "n4x4.d1a4b2f.thermo.21hc.end"),
    ("kropki", "n4x4.a23f42e.white-dot.12e.black-dot.32e.end"),
    ("xv", "n4x4.e14i.xv.22ev5.end"),
    ("renban", "n4x4.d3a4b2f.renban.21hc.end"),
    ("whispers", "n4x4.d1a2b4f.whispers.21hc.end"),
    ("palindrome", "n4x4.a3b2d2d3a.palindrome.12fhh.end"),
    ("between-line", "n4x4.d1a4b3f.between-line.21hc.end"),
    ("region-sum", "n4x4.d123i.region-sum.21ee.end"),
    ("odd", "n4x4.e3d1e.odd.22-33.end"),
    ("even", "n4x4.e2d4e.even.22-33.end"),
    ("quadruple", "n4x4.e12b34e.quadruple.22efev1v4.end"),
];

/// What a player is told of a puzzle that is not plain classic Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesCard {
    /// Its title, or else its kind.
    pub heading: String,
    /// `By` and its setter, if one is named.
    pub credit: Option<String>,
    /// The rules, a paragraph each.
    pub paragraphs: Vec<String>,
    /// A small grid that shows its first rule.
    pub sample: Option<Puzzle>,
}

impl RulesCard {
    /// Whether there is one for this puzzle.
    pub fn exists(puzzle: &Puzzle) -> bool {
        !puzzle.is_classic() || *puzzle.details() != Details::default()
    }

    /// None for a classic puzzle about which its setter says nothing.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let (details, layout) = (puzzle.details(), puzzle.layout());
        let said = |text: &String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let own_words = match puzzle.drawn() {
            Some(drawn) if drawn.solution.is_some() => {
                t!(drawn_with_solution, unknown = &drawn.unknown)
            }
            Some(drawn) => t!(drawn_without_solution, unknown = &drawn.unknown),
            // What is special comes first, since that may be all that is in view.
            None => {
                let mut sentences = nonet_logic::rules(layout);
                sentences.rotate_left(usize::from(!layout.is_jigsaw()));
                list::sentences(sentences)
            }
        };
        Self::exists(puzzle).then(|| Self {
            heading: said(&details.title).unwrap_or_else(|| kind_name(puzzle)),
            credit: said(&details.author).map(|author| t!(rules_credit, author)),
            paragraphs: said(&details.rules).into_iter().chain([own_words]).collect(),
            sample: puzzle.drawn().is_none().then(|| sample_of(layout.size(), &layout.rules())),
        })
    }
}

/// A small grid that shows the first of these rules that has one, or else the size.
pub fn sample_of(size: Size, rules: &[&str]) -> Puzzle {
    let line = |rule| SAMPLES.iter().find(|(name, _)| name == rule).map(|&(_, line)| line);
    let of_size = match size.side() {
        4 => Some("n4x4.123434b2c4c.end"),
        6 => Some("n6x6.123456456c2e3e5e6e.end"),
        _ => None,
    };
    let sample = rules.iter().find_map(line).or(of_size).and_then(Puzzle::from_line);
    sample.and_then(Result::ok).unwrap_or_else(|| Layout::plain(size).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sample_has_its_own_rule_and_obeys_it() {
        let sizes = [4, 6].map(|side| (Size::new(side).unwrap(), vec![]));
        for (size, rules) in
            SAMPLES.map(|(rule, _)| (Size::CLASSIC, vec![rule])).iter().chain(&sizes)
        {
            let sample = sample_of(*size, rules);
            assert_eq!(&sample.layout().rules(), rules);
            assert!(sample.layout().conflicts(&sample.grid()).is_empty(), "{rules:?}");
            assert!(!sample.grid().filled().is_empty() || rules == &["windoku"], "{size:?}");
        }
    }
}
