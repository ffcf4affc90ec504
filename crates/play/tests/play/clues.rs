use nonet_layout::{Details, Drawn, Grid, Layout, Size};
use nonet_play::{Command, Hint, PlayState};

use crate::tab::Tab;
use crate::variant::{digit, digits, read};

const JIGSAW: &str = "n4x4.d4k.jigsaw.1112132233324444.end";

fn conflicts(tab: &Tab) -> Vec<usize> {
    let scene = tab.read(PlayState::scene);
    let cells = scene.size().cells().filter(|cell| scene.cells[cell.index()].conflict);
    cells.map(|cell| scene.size().place(cell)).map(|(row, column)| 10 * row + column + 11).collect()
}

#[test]
fn automatic_candidates_follow_cages_and_knights_moves() {
    for (line, loser) in [("n9x9.zzzc.killer.33eg.end", 44), ("n9x9.zzzc.anti-knight.end", 45)] {
        let tab = Tab::of_line(line);
        tab.play.change_settings(|settings| settings.auto_candidates = true);
        tab.enter(33, 5);
        let scene = tab.read(PlayState::scene);
        let shown = |place| scene.cells[tab.cell(place).index()].notes.centre;
        let all = Size::CLASSIC.digits();
        assert_eq!((shown(loser), shown(55)), (all.without(digit(5)), all), "{line}");
    }
}

#[test]
fn a_broken_cage_or_thermometer_is_marked_until_it_is_mended() {
    for (line, kind) in [("n6x6.zj.killer.11ev7.end", "cage"), ("n6x6.zj.thermo.11e.end", "thermo")]
    {
        let tab = Tab::of_line(line);
        tab.enter(11, 3);
        tab.enter(66, 1);
        assert_eq!(conflicts(&tab), [0; 0]);
        tab.enter(12, 2);
        assert_eq!(conflicts(&tab), [11, 12]);
        assert_eq!(tab.read(PlayState::scene).broken_clues, read(line).layout().clues());
        let label = tab.label(12);
        assert!(label.contains(", conflict, broken ") && label.contains(kind), "{label}");
        tab.enter(12, 4);
        assert_eq!((conflicts(&tab), tab.read(PlayState::scene).broken_clues), (vec![], vec![]));
    }
}

#[test]
fn a_paused_game_hides_its_clues() {
    let tab = Tab::of_line("n6x6.zj.killer.11ev7.end");
    tab.play.edit(|state| state.can_pause = true);
    tab.send(Command::TogglePause);
    assert_eq!(*tab.read(PlayState::scene).puzzle.layout(), Layout::plain(Size::new(6).unwrap()));
}

#[test]
fn a_mistakes_hint_names_the_rule_that_it_breaks() {
    let cases = [
        ("n4x4.1o.killer.11ev3.end", 12, 4, "box 1", "it breaks the rule of its cage"),
        (
            "n4x4.1o.anti-knight.end",
            23,
            1,
            "box 2",
            "by this puzzle’s rules it must differ from the one in row 1, column 1",
        ),
        (JIGSAW, 13, 4, "region 1", "region 1 has another 4"),
    ];
    for (line, place, value, area, reason) in cases {
        let tab = Tab::of_line(line);
        tab.enter(place, value);
        tab.send(Command::Hint);
        assert_eq!(tab.said(), format!("One of your digits in {area} is wrong."));
        tab.send(Command::Hint);
        assert!(
            tab.said().ends_with(&format!(" is wrong: {reason}. Take it out.")),
            "{}",
            tab.said()
        );
        tab.send(Command::Hint);
        assert_eq!(tab.digits(), read(line).grid());
    }
}

fn drawn(solution: Option<&str>) -> Tab {
    let (puzzle, mut details) = (read("n4x4.1o.end"), Details::default());
    let (sketch, solution) = (puzzle.sketch(), solution.and_then(Grid::parse));
    details.drawn = Some(Drawn { unknown: "maximum".into(), sketch, solution });
    Tab::following(puzzle.with_details(details))
}

#[test]
fn a_drawn_puzzle_has_no_hints_but_is_checked_against_its_stated_solution() {
    let tab = drawn(Some("1234341221434321"));
    tab.enter(12, 3);
    tab.send(Command::Hint);
    assert!(tab.read(|state| matches!(&state.hint, Hint::Stuck(why) if why.contains("(maximum)"))));
    tab.send(Command::Check);
    assert_eq!(tab.said(), "One digit is wrong, in row 1, column 2.");
    tab.send(Command::Reveal);
    let (cell, help) = (tab.cell(12), tab.game().help_taken());
    assert_eq!((tab.digits()[cell], help.hints, help.checks), (Some(digit(2)), 0, 1));
    tab.solve();
    assert!(tab.reload().game().is_solved());
}

#[test]
fn without_a_solution_check_and_reveal_say_so_and_count_as_no_help() {
    let tab = drawn(None);
    tab.enter(12, 1);
    for command in [Command::Check, Command::Reveal] {
        tab.play.edit(|state| state.announce(""));
        tab.send(command);
        assert!(tab.said().starts_with("Nonet does not have this puzzle’s solution"));
    }
    assert_eq!((conflicts(&tab), tab.game().help_taken()), (vec![11, 12], Default::default()));
}

#[test]
fn a_cage_lists_the_combinations_that_have_its_digits() {
    let tab = Tab::of_line("n6x6.zj.killer.11eev9-41ev9.end");
    let listed = || Vec::from_iter(tab.read(PlayState::sums).combinations.iter().map(|c| c.digits));
    tab.select(&[12]);
    assert_eq!(tab.read(PlayState::sums).cage, Some(9));
    assert_eq!(listed(), [[1, 2, 6], [1, 3, 5], [2, 3, 4]].map(digits));
    tab.enter(11, 3);
    assert_eq!(listed(), [[1, 3, 5], [2, 3, 4]].map(digits));
    tab.select(&[41, 42]);
    assert_eq!(listed(), [[3, 6], [4, 5]].map(digits));
    tab.select(&[11, 41]);
    assert_eq!((tab.read(PlayState::sums).cage, listed()), (None, vec![]));
}

#[test]
fn a_struck_combination_belongs_to_one_cage_and_is_saved_without_a_move() {
    let tab = Tab::following(read("n4x4.b343b2214343b.killer.11gv4-22ev5-32ev5.end"));
    let struck = |tab: &Tab, place| {
        tab.select(&[place]);
        Vec::from_iter(tab.read(PlayState::sums).combinations.iter().map(|way| way.is_struck))
    };
    assert_eq!(struck(&tab, 22), [false, false]);
    tab.send(Command::StrikeCombination(digits([1, 4])));
    let tab = tab.kill();
    assert_eq!((struck(&tab, 32), struck(&tab, 23)), (vec![false], vec![true, false]));
    tab.send(Command::StrikeCombination(digits([1, 4])));
    assert_eq!((struck(&tab, 23), tab.game().is_untouched()), (vec![false, false], true));
}

#[test]
fn a_selection_adds_up_its_whole_cages_and_its_other_digits() {
    let tab = Tab::of_line("n6x6.zj.killer.11eev9-41ev9.end");
    tab.enter(11, 3);
    tab.enter(66, 5);
    for (places, total, unknown) in [
        (&[66][..], None, 0),
        (&[11, 66], Some(8), 0),
        (&[11, 12, 13], Some(9), 0),
        (&[11, 12, 41, 42, 66], Some(17), 1),
        (&[12, 55], None, 2),
    ] {
        tab.select(places);
        let sums = tab.read(PlayState::sums);
        assert_eq!((sums.total, sums.unknown), (total, unknown), "{places:?}");
    }
}

#[test]
fn a_label_has_the_place_and_the_content_and_then_the_region_and_clues() {
    let cases = [
        ("killer.11egv12", 12, ", cage 12 of 3 cells from row 1, column 1"),
        ("killer.11egv12", 13, ""),
        ("thermo.11eh", 11, ", bulb of thermometer of 3 cells going to row 1, column 2"),
        ("thermo.11eh", 12, ", thermometer 2 of 3 going to row 2, column 3"),
        ("thermo.11eh", 23, ", end of thermometer"),
        ("arrow.1111ggv1", 11, ", circle of arrow going to row 2, column 1"),
        ("arrow.1111ggv1", 31, ", end of arrow"),
        (
            "white-dot.11e.black-dot.12g",
            12,
            ", white dot with row 1, column 1, black dot with row 2, column 2",
        ),
        ("xv.11ev5", 11, ", V with row 1, column 2"),
        ("rising-diagonal.falling-diagonal", 61, ", rising diagonal"),
        ("rising-diagonal.falling-diagonal", 22, ", falling diagonal"),
        ("rising-diagonal.falling-diagonal", 12, ""),
    ];
    for (clues, place, words) in cases {
        let label = Tab::of_line(&format!("n6x6.zj.{clues}.end")).label(place);
        assert_eq!(label, format!("Row {}, column {}, empty{words}", place / 10, place % 10));
    }
    assert_eq!(Tab::of_line(JIGSAW).label(21), "Row 2, column 1, 4, given, region 1");
}
