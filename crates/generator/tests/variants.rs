use itertools::Itertools;
use nonet_generator::{
    GeneratedVariant, Recipe, Rule, Symmetry, VariantError, VariantRecipe, Variety, harder_variant,
};
use nonet_layout::{CellSet, Layout, Puzzle, Shape, Size, kinds};
use nonet_logic::{Level, Position};
use nonet_solver::general::{solutions, solve};

fn recipe(side: usize, rules: &[Rule], level: Level) -> VariantRecipe {
    VariantRecipe::new(Size::new(side).unwrap(), rules, level).unwrap()
}

fn several(side: usize, rules: &[Rule], level: Level) -> impl Iterator<Item = Puzzle> {
    let recipe = recipe(side, rules, level);
    (0..5).map(move |index| recipe.generate(1, index).unwrap().puzzle)
}

fn assert_made(side: usize, rules: &[Rule], level: Level) {
    let recipe = recipe(side, rules, level);
    let GeneratedVariant { puzzle, solution, .. } = recipe.generate(3, 0).unwrap();
    let (layout, path) = (puzzle.layout(), Position::of_proper_puzzle(&puzzle).assess());
    assert!(puzzle.is_solved_by(&solution), "{recipe}");
    assert_eq!(solve(&puzzle), Ok(solution), "{recipe}");
    assert_eq!((path.level(), path.effort.is_some()), (level, true), "{recipe}");
    assert_eq!(
        (layout.size().side(), layout.rules()),
        (side, rules.iter().sorted().map(|rule| rule.id()).collect())
    );
    if !rules.is_empty() {
        let plain = Puzzle::new(Layout::plain(layout.size()), puzzle.givens().to_vec()).unwrap();
        assert_ne!(solutions(&plain, 2).len(), 1, "{recipe}");
    }
}

#[test]
fn each_rule_is_made_at_each_level_up_to_expert() {
    for (&rule, &level) in Rule::ALL.iter().cartesian_product(&Level::ALL[..4]) {
        assert_made(9, &[rule], level);
    }
}

#[test]
fn the_highest_levels_are_made_too() {
    for level in [Level::Master, Level::Extreme] {
        assert_made(9, &[Rule::X], level);
    }
}

#[test]
fn each_size_is_made_plain_as_a_jigsaw_and_as_a_killer() {
    for (side, rules) in
        [4, 6, 8, 12, 16].into_iter().cartesian_product([&[][..], &[Rule::Jigsaw], &[Rule::Killer]])
    {
        assert_made(side, rules, if side > 6 { Level::Medium } else { Level::Easy });
    }
}

#[test]
fn a_mix_needs_each_of_its_rules() {
    assert_made(9, &[Rule::Killer, Rule::X], Level::Medium);
    for puzzle in several(9, &[Rule::Killer, Rule::X], Level::Medium) {
        for is_cage in [true, false] {
            let clues = puzzle
                .layout()
                .clues()
                .iter()
                .filter(|clue| (clue.kind == &kinds::KILLER) == is_cage);
            let layout = Layout::new(Size::CLASSIC, None, clues.cloned().collect()).unwrap();
            assert_eq!(
                solutions(&Puzzle::new(layout, puzzle.givens().to_vec()).unwrap(), 2).len(),
                2
            );
        }
    }
}

#[test]
fn a_killer_from_medium_up_has_no_givens_and_mostly_small_cages_all_over() {
    for puzzle in
        several(9, &[Rule::Killer], Level::Medium).chain(several(9, &[Rule::Killer], Level::Hard))
    {
        let sizes = puzzle.layout().clues().iter().map(|cage| cage.cells.len()).collect_vec();
        assert!(puzzle.givens().iter().all(|&digit| digit == 0));
        assert_eq!(sizes.iter().sum::<usize>(), 81);
        assert!(
            10 * sizes.iter().filter(|size| (2..=4).contains(*size)).count() >= 8 * sizes.len()
        );
    }
}

#[test]
fn jigsaw_regions_are_compact_and_their_solutions_ignore_the_boxes() {
    for puzzle in several(9, &[Rule::Jigsaw], Level::Easy) {
        let (size, regions) = (Size::CLASSIC, puzzle.layout().regions());
        let inner =
            size.pairs(&[(0, 1), (1, 0)]).filter(|[a, b]| regions[a.index()] == regions[b.index()]);
        let edges = inner.counts_by(|[cell, _]| regions[cell.index()]);
        // A box has 12 inner edges, and a snake 8.
        assert!(edges.len() == 9 && edges.values().all(|&count| count >= 9), "{regions:?}");
        assert!(!Layout::plain(size).is_solved_by(&solve(&puzzle).unwrap()));
    }
}

#[test]
fn lines_share_no_cell_and_do_not_cross() {
    for puzzle in several(9, &[Rule::Thermo, Rule::Arrow], Level::Medium) {
        let lines = puzzle
            .layout()
            .clues()
            .iter()
            .map(|clue| &clue.cells[usize::from(clue.kind.shape == Shape::Arrow)..]);
        assert_eq!(
            lines.clone().flatten().collect::<CellSet>().len(),
            lines.clone().flatten().count()
        );
        // Two diagonals cross where they have the same middle.
        let middles = lines.flat_map(|line| line.windows(2)).map(|pair| {
            let [a, b] = [pair[0], pair[1]].map(|cell| Size::CLASSIC.place(cell));
            (a.0 + b.0, a.1 + b.1)
        });
        assert!(middles.into_iter().all_unique());
    }
}

#[test]
fn givens_follow_the_symmetry() {
    let given = |symmetry| {
        let made =
            recipe(6, &[Rule::X], Level::Easy).with_symmetry(symmetry).generate(1, 0).unwrap();
        made.puzzle.givens().iter().map(|&digit| digit != 0).collect_vec()
    };
    let (turned, mirrored) = (given(Symmetry::Rotational), given(Symmetry::Mirror));
    assert!(turned.iter().eq(turned.iter().rev()));
    assert!(mirrored.chunks(6).all(|row| row.iter().eq(row.iter().rev())));
}

#[test]
fn a_seed_gives_the_same_puzzle_and_classic_is_the_classic_generators() {
    let killer = recipe(6, &[Rule::Killer], Level::Medium);
    assert_eq!(killer.generate(1, 2), killer.generate(1, 2));
    assert_ne!(killer.generate(1, 2), killer.generate(1, 3));
    let classic = recipe(9, &[], Level::Hard).generate(1, 2).unwrap().puzzle.to_classic();
    assert_eq!(classic, Some(Recipe::new(Level::Hard).generate(1, 2).unwrap().puzzle));
}

#[test]
fn an_order_that_cannot_be_met_is_refused_with_its_cause() {
    let refusal = recipe(4, &[], Level::Extreme).generate(1, 0).unwrap_err();
    assert!(matches!(&refusal, VariantError::Level { possible, .. } if possible == &[Level::Easy]));
    assert!(matches!(
        recipe(4, &[Rule::AntiKing], Level::Easy).generate(1, 0),
        Err(VariantError::NoGrid(_))
    ));
    let new = |side, rules| VariantRecipe::new(Size::new(side).unwrap(), rules, Level::Easy);
    assert_eq!(new(6, &[Rule::Windoku]), Err(VariantError::WindokuSize));
    assert_eq!(new(9, Rule::ALL), Err(VariantError::TooManyRules));
}

#[test]
fn a_harder_puzzle_has_the_same_rules_and_takes_more_effort() {
    let effort = |puzzle: &Puzzle| Position::of_proper_puzzle(puzzle).assess().effort;
    for (side, rules) in [(6, &[Rule::Killer][..]), (9, &[Rule::X]), (9, &[])] {
        let old = recipe(side, rules, Level::Easy).generate(1, 0).unwrap().puzzle;
        let (new, level) = harder_variant(&old, Level::Easy, 2).unwrap();
        assert_eq!(Variety::of(new.puzzle.layout()), Variety::of(old.layout()));
        assert_eq!(Position::of_proper_puzzle(&new.puzzle).assess().level(), level);
        assert!(effort(&new.puzzle) > effort(&old) && level <= Level::Medium, "{rules:?}");
    }
    let smallest = recipe(4, &[], Level::Easy).generate(1, 0).unwrap().puzzle;
    assert_eq!(harder_variant(&smallest, Level::Hard, 2).unwrap().1, Level::Easy);
    let renban = Puzzle::from_line("n4x4.p.renban.11e.end").unwrap().unwrap();
    let refusal = harder_variant(&renban, Level::Easy, 2).unwrap_err();
    assert_eq!(refusal, VariantError::UnknownRule("renban".into()));
}
