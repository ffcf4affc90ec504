use nonet_generator::Variety;
use nonet_logic::Level;
use nonet_print::{Order, OrderError, Pick, Printable, VariantOrder, VariantPick};

use super::Sheets;

/// A preview makes no more classic puzzles than this, and of the slowest level or any other kind only
/// a page. So the first page of a longer set may come out with easier ones.
const MOST_PREVIEWED: usize = 50;

enum AnyOrder {
    Classic(Order),
    Variant(VariantOrder),
}

impl Sheets {
    fn any_order(&self) -> AnyOrder {
        let order = Order { given: Vec::new(), ..self.order.clone() };
        match self.given.as_ref().map(|given| &given.puzzle) {
            None if self.variety == Variety::CLASSIC => AnyOrder::Classic(order),
            None => AnyOrder::Variant(VariantOrder::new(order, self.variety)),
            Some(puzzle) => match puzzle.to_classic() {
                Some(givens) => AnyOrder::Classic(Order { given: vec![givens], ..order }),
                None => AnyOrder::Variant(VariantOrder::of_puzzles(order, vec![puzzle.clone()])),
            },
        }
    }
}

pub fn print(sheets: &Sheets, progress: &dyn Fn(usize)) -> Result<Vec<Vec<u8>>, OrderError> {
    match sheets.any_order() {
        AnyOrder::Classic(order) => print_order(&order, sheets, progress),
        AnyOrder::Variant(order) => print_order(&order, sheets, progress),
    }
}

fn print_order(
    order: &impl Printable,
    sheets: &Sheets,
    progress: &dyn Fn(usize),
) -> Result<Vec<Vec<u8>>, OrderError> {
    let pick = |index| order.pick(index).inspect(|_| progress(index + 1));
    let puzzles = order.gather(|indexes| indexes.map(pick).collect())?;
    let files = order.print_with(&puzzles, sheets.given.as_ref());
    Ok([files.puzzles].into_iter().chain(files.solutions).collect())
}

pub fn read_code(sheets: &Sheets, code: &str) -> Result<Order, OrderError> {
    match sheets.any_order() {
        AnyOrder::Classic(order) => order.with_code(code),
        AnyOrder::Variant(order) => Ok(order.with_code(code)?.order().clone()),
    }
}

/// The preview's puzzles, so that typing a title makes no new ones.
#[derive(Default)]
pub struct PreviewCache {
    classic: Picks<Pick>,
    variant: Picks<VariantPick>,
}

/// By kind, seed, index and level.
type Picks<P> = Vec<((Variety, u64, usize, Level), P)>;

impl PreviewCache {
    /// The first page, and the set's code if it has one.
    pub fn first_page(&mut self, sheets: &Sheets) -> Result<(String, String), OrderError> {
        match sheets.any_order() {
            AnyOrder::Classic(order) => first_page(&order, sheets, &mut self.classic),
            AnyOrder::Variant(order) => first_page(&order, sheets, &mut self.variant),
        }
    }
}

fn first_page<O: Printable>(
    printable: &O,
    sheets: &Sheets,
    known: &mut Picks<O::Pick>,
) -> Result<(String, String), OrderError> {
    let (order, is_new) = (printable.order(), sheets.given.is_none());
    known.retain(|&((variety, seed, ..), _)| (variety, seed) == (sheets.variety, order.seed));
    let pick = |index| {
        if !is_new {
            return printable.pick(index);
        }
        let key = (sheets.variety, order.seed, index, order.level_at(index)?);
        match known.iter().find(|(other, _)| *other == key) {
            Some((_, pick)) => Ok(pick.clone()),
            None => printable.pick(index).inspect(|pick| known.push((key, pick.clone()))),
        }
    };
    let puzzles = printable.gather(|indexes| {
        // Any new puzzle of a level that is on the first page may be sorted onto it.
        let last = order.level_at(order.per_page.min(indexes.len()).saturating_sub(1));
        let may_be_first =
            |&index: &usize| index < order.per_page || (is_new && order.level_at(index) == last);
        let is_slow = last == Ok(Level::Extreme) || sheets.variety != Variety::CLASSIC;
        let most = if is_slow { order.per_page } else { MOST_PREVIEWED };
        indexes.take(most).take_while(may_be_first).map(pick).collect()
    })?;
    let first = &puzzles[..puzzles.len().min(order.per_page)];
    Ok((
        printable.preview_with(first, sheets.given.as_ref()),
        printable.code(first).unwrap_or_default(),
    ))
}
