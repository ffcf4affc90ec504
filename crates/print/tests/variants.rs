use nonet_generator::Rule;
use nonet_layout::Size;
use nonet_logic::Level;
use nonet_print::{Order, OrderError, VariantOrder, VariantPick};

fn killers(order: Order) -> VariantOrder {
    VariantOrder::new(order, Size::new(6).unwrap(), &[Rule::Killer])
}

fn gather(order: &VariantOrder) -> Vec<VariantPick> {
    order.gather(|indexes| indexes.map(|index| order.pick(index)).collect()).unwrap()
}

#[test]
fn a_set_comes_by_level_and_is_made_again_from_its_code() {
    let order =
        killers(Order { levels: vec![Level::Easy, Level::Medium], seed: 9, ..Order::default() });
    let puzzles = gather(&order);
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(|pick| pick.level.id())),
        ["easy", "easy", "medium", "medium"]
    );

    let code = order.code().unwrap();
    assert_eq!(gather(&killers(Order::default()).with_code(&code).unwrap()), puzzles);
    let other_rule = VariantOrder::new(Order::default(), Size::new(6).unwrap(), &[Rule::X]);
    assert_eq!(other_rule.with_code(&code), Err(OrderError::Code));
}

#[test]
fn a_given_puzzle_that_comes_twice_is_printed_once() {
    let puzzle = killers(Order::default()).pick(0).unwrap().puzzle;
    assert_eq!(gather(&VariantOrder::of_puzzles(Order::default(), vec![puzzle; 2])).len(), 1);
}
