use nonet_layout::{Cell, Digit, Kind, Size, kinds};
use nonet_play::Direction::{self, Down, Left, Right};
use nonet_play::{Command, Draft, DraftTool, Gesture, Pen};

/// A setter at an empty 6 × 6. A place such as `23` is row 2, column 3.
struct Setter {
    draft: Draft,
    pen: Pen,
}

fn cell(place: usize) -> Cell {
    Size::new(6).unwrap().cell(place / 10 - 1, place % 10 - 1).unwrap()
}

impl Setter {
    fn with(tool: DraftTool) -> Self {
        let (mut draft, mut pen) = (Draft::default(), Pen::default());
        draft.set_size(Size::new(6).unwrap());
        pen.choose(tool);
        Self { draft, pen }
    }

    fn drawing(kind: &'static Kind) -> Self {
        Self::with(DraftTool::Clue(kind))
    }

    fn send(&mut self, command: Command) {
        assert!(self.pen.handle(&mut self.draft, command));
    }

    fn tap(&mut self, place: usize) {
        self.send(Command::Board(Gesture::Tap { cell: cell(place), extend: false }));
    }

    fn drag(&mut self, places: &[usize]) {
        self.tap(places[0]);
        places[1..].iter().for_each(|&place| self.send(Command::Board(Gesture::Drag(cell(place)))));
    }

    fn focus(&mut self, place: usize) {
        self.send(Command::Board(Gesture::Focus(cell(place))));
    }

    fn go(&mut self, directions: &[Direction], extend: bool) {
        directions.iter().for_each(|&direction| self.send(Command::Go { direction, extend }));
    }

    /// Enter on each cell, and again on the last.
    fn press_enter_on(&mut self, places: &[usize]) {
        for &place in places {
            self.focus(place);
            self.send(Command::Activate);
        }
        self.send(Command::Activate);
    }

    fn type_in(&mut self, figures: &str) {
        for figure in figures.chars().map(Digit::from_symbol) {
            self.send(figure.map_or(Command::Zero(None), |digit| Command::Type(digit, None)));
        }
    }

    /// The regions and clues, in the one-line form.
    fn line(&self) -> String {
        let line = self.draft.puzzle().to_line();
        line["n6x6.zj".len()..line.len() - ".end".len()].trim_start_matches('.').to_owned()
    }

    fn undone(&mut self) -> String {
        self.draft.undo();
        self.line()
    }
}

#[test]
fn each_shape_is_drawn_by_a_drag_by_taps_or_by_enter_and_is_one_undo() {
    let cases: [(_, &[usize], _); _] = [
        (&kinds::KILLER, &[22, 12, 11], "killer.11eg"),
        (&kinds::EXTRA_REGION, &[22, 23, 24, 34, 33, 32], "extra-region.22ee32ee"),
        (&kinds::THERMO, &[11, 22, 23], "thermo.11he"),
        (&kinds::RENBAN, &[11, 14], "renban.11eee"),
        (&kinds::ARROW, &[11, 12, 23], "arrow.1111ehv1"),
        (&kinds::WHITE_DOT, &[12, 11, 21], "white-dot.11e-11g"),
        (&kinds::XV, &[11, 12], "xv.11ev10"),
        (&kinds::ODD, &[11, 33], "odd.11-33"),
        (&kinds::SANDWICH, &[24, 23], "sandwich.26dddddv0"),
        (&kinds::LITTLE_KILLER, &[25, 36], "little-killer.14hhv0"),
    ];
    let by_taps = |setter: &mut Setter, places: &[usize]| {
        setter.pen.joins_taps = true;
        places.iter().for_each(|&place| setter.tap(place));
    };
    for (kind, places, line) in cases {
        for draw in [Setter::drag, Setter::press_enter_on, by_taps] {
            let mut setter = Setter::drawing(kind);
            draw(&mut setter, places);
            assert_eq!(setter.line(), line);
            assert_eq!(setter.undone(), "");
            assert_eq!(setter.draft.digits().size().side(), 6);
        }
    }
}

#[test]
fn shift_and_the_arrows_draw_and_go_back_but_not_round_the_edge() {
    let mut setter = Setter::drawing(&kinds::THERMO);
    setter.focus(12);
    setter.go(&[Left, Left, Down, Right, Left], true);
    assert_eq!(setter.line(), "thermo.12dg");
    setter.go(&[Down], false);
    setter.go(&[Right], true);
    assert_eq!(setter.line(), "thermo.12dg-31e");
    assert_eq!(setter.undone(), "thermo.12dg");
}

#[test]
fn in_tap_to_draw_a_second_tap_on_the_last_cell_ends_the_line() {
    let mut setter = Setter::drawing(&kinds::THERMO);
    setter.pen.joins_taps = true;
    [11, 12, 12, 31, 32].into_iter().for_each(|place| setter.tap(place));
    assert_eq!(setter.line(), "thermo.11e-31e");
}

#[test]
fn a_stroke_after_undo_does_not_bring_the_last_one_back() {
    let mut setter = Setter::drawing(&kinds::THERMO);
    setter.drag(&[11, 12]);
    setter.draft.undo();
    setter.go(&[Down], true);
    assert_eq!(setter.line(), "thermo.12g");
}

#[test]
fn a_stroke_from_a_cage_adds_to_it_and_passes_over_another() {
    let mut setter = Setter::drawing(&kinds::KILLER);
    setter.drag(&[11, 12]);
    setter.type_in("9");
    setter.drag(&[22, 23]);
    setter.drag(&[11, 21, 22]);
    assert_eq!(setter.line(), "killer.22e-11efv9");
}

#[test]
fn a_sum_is_typed_retyped_and_rubbed_out_as_one_change() {
    let mut setter = Setter::drawing(&kinds::KILLER);
    setter.drag(&[11, 12, 13]);
    for (figures, line) in
        [("15", "killer.11eev15"), ("10", "killer.11eev10"), ("9", "killer.11eev9")]
    {
        setter.type_in(figures);
        assert_eq!(setter.line(), line);
    }
    setter.type_in("13");
    setter.send(Command::Erase);
    assert_eq!(setter.line(), "killer.11eev1");
    setter.type_in("2");
    assert_eq!(setter.line(), "killer.11eev12");
    assert_eq!(setter.undone(), "killer.11ee");
}

#[test]
fn a_number_ends_when_the_cursor_leaves_its_cell() {
    let ways: [fn(&mut Setter); _] = [|s| s.tap(12), |s| s.focus(12), |s| s.go(&[Right], false)];
    for leave in ways {
        let mut setter = Setter::drawing(&kinds::KILLER);
        setter.tap(11);
        setter.type_in("1");
        leave(&mut setter);
        setter.type_in("5");
        assert_eq!(setter.line(), "killer.11v1-12v5");
    }
}

#[test]
fn outside_sums_and_quadruples_take_what_is_typed() {
    for (kind, figures, line) in [
        (&kinds::LITTLE_KILLER, "30", "little-killer.11hhhhhv30"),
        (&kinds::QUADRUPLE, "1371356", "quadruple.22efev1v3v1v3"),
    ] {
        let mut setter = Setter::drawing(kind);
        setter.drag(&[11, 22]);
        setter.type_in(figures);
        assert_eq!(setter.line(), line);
    }
}

#[test]
fn an_edge_has_one_mark_and_drawing_it_again_changes_it() {
    let mut setter = Setter::drawing(&kinds::WHITE_DOT);
    setter.drag(&[11, 12]);
    setter.pen.choose(DraftTool::Clue(&kinds::XV));
    for line in ["xv.11ev10", "xv.11ev5", ""] {
        setter.drag(&[12, 11]);
        assert_eq!(setter.line(), line);
    }
}

#[test]
fn erase_takes_the_tools_own_clue_first() {
    let mut setter = Setter::drawing(&kinds::THERMO);
    setter.drag(&[11, 12]);
    setter.pen.choose(DraftTool::Clue(&kinds::KILLER));
    setter.drag(&[21, 11]);
    for line in ["thermo.11e", "", ""] {
        setter.send(Command::Erase);
        assert_eq!(setter.line(), line);
    }
    assert_eq!(setter.undone(), "thermo.11e");
}

#[test]
fn regions_go_wrong_and_come_right_again() {
    let mut setter = Setter::with(DraftTool::Regions);
    setter.drag(&[13, 14]);
    assert_eq!(
        setter.draft.region_fault().unwrap(),
        "The region with row 1, column 1 has 7 cells, and needs 6."
    );
    assert!(setter.draft.scene(None).label(cell(14)).ends_with("region 1"));
    setter.focus(23);
    setter.type_in("2");
    assert_eq!(setter.draft.region_fault(), None);
    assert_eq!(setter.line(), "jigsaw.111122112222333444333444555666555666");
    assert_eq!((setter.undone(), setter.draft.region_fault().is_some()), (String::new(), true));
    assert_eq!((setter.undone(), setter.draft.region_fault()), (String::new(), None));
}

#[test]
fn a_draft_is_stored_with_its_clues_its_loose_regions_and_its_history() {
    let mut setter = Setter::drawing(&kinds::KILLER);
    setter.drag(&[11, 12]);
    setter.type_in("11");
    setter.draft.toggle_rule(&kinds::ANTI_KING);
    setter.draft.change_details(|details| details.title = "Kings".into());
    setter.draft.selection.only(cell(66));
    setter.draft.write(Digit::new(6), false);
    setter.pen.choose(DraftTool::Regions);
    setter.drag(&[13, 14]);
    let mut draft = setter.draft;
    let mut stored: Draft = serde_json::from_str(&serde_json::to_string(&draft).unwrap()).unwrap();
    assert_eq!(stored.puzzle().to_line(), "n6x6.zi6.anti-king.killer.11ev11.end");
    while draft.can_undo() {
        assert_eq!(
            (stored.puzzle(), stored.region_fault()),
            (draft.puzzle(), draft.region_fault())
        );
        [&mut draft, &mut stored].into_iter().for_each(Draft::undo);
    }
    assert!(stored.is_blank());
}

#[test]
fn a_title_that_is_typed_letter_by_letter_is_one_step_to_undo() {
    let Setter { mut draft, .. } = Setter::with(DraftTool::Digits);
    for title in ["A", "A ", "A b"] {
        draft.change_details(|details| details.title = title.into());
        assert_eq!(draft.puzzle().details().title, title);
    }
    draft.undo();
    assert_eq!((&*draft.puzzle().details().title, draft.digits().size().side()), ("", 6));
}
