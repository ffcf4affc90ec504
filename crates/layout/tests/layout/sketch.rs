use nonet_layout::{Clue, Figure, Layout, Size, kinds};

fn sketch(clue: impl Fn(&dyn Fn(usize) -> nonet_layout::Cell) -> Clue) -> nonet_layout::Sketch {
    let size = Size::new(4).unwrap();
    Layout::new(size, None, vec![clue(&|index| size.cell_at(index).unwrap())]).unwrap().sketch()
}

#[test]
fn a_bent_cages_outline_is_closed_and_its_sum_is_in_its_first_cell() {
    let sketch = sketch(|cell| Clue::new(&kinds::KILLER, [5, 4, 1].map(cell), [7]));
    let mut ends = Vec::new();
    for figure in sketch.figures() {
        match figure {
            Figure::Dashes { ends: own, .. } => {
                ends.extend(own.map(|end| end.map(|at| (at * 100.0).round() as i32)))
            }
            Figure::Label { text, centre, .. } => {
                assert_eq!((&**text, centre.map(f32::floor)), ("7", [1.0, 0.0]))
            }
            _ => {}
        }
    }
    assert_eq!(ends.len(), 16);
    assert!(
        ends.iter().all(|end| ends.iter().filter(|&other| other == end).count() == 2),
        "{ends:?}"
    );
}

#[test]
fn a_clue_outside_the_grid_gets_a_margin() {
    for cells in [vec![0], vec![15], vec![1, 4], vec![14, 11]] {
        let sketch = sketch(|cell| {
            Clue::new(&kinds::LITTLE_KILLER, Vec::from_iter(cells.iter().copied().map(cell)), [3])
        });
        let Some(Figure::Label { centre, .. }) =
            sketch.figures().find(|f| matches!(f, Figure::Label { .. }))
        else {
            panic!()
        };
        let beyond = centre.map(|at| (at - 2.0).abs() - 2.0).into_iter().fold(0.0, f32::max);
        assert!(
            beyond > 0.3 && beyond < sketch.margins().into_iter().fold(0.0, f32::max),
            "{cells:?}"
        );
    }
}
