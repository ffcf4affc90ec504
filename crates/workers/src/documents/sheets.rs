use nonet_logic::Level;
use nonet_print::{Order, OrderError, Pick};

use super::Sheets;

/// A preview makes no more puzzles than this, and of the slowest level only a page. So the first page
/// of a longer set may come out with easier ones.
const MOST_PREVIEWED: usize = 50;

pub fn print(sheets: &Sheets, progress: &dyn Fn(usize)) -> Result<Vec<Vec<u8>>, OrderError> {
    let order = &sheets.order;
    let pick = |index| order.pick(index).inspect(|_| progress(index + 1));
    let puzzles = order.gather(|indexes| indexes.map(pick).collect())?;
    let files = order.print_with(&puzzles, sheets.progress.as_ref());
    Ok([files.puzzles].into_iter().chain(files.solutions).collect())
}

/// The preview's puzzles by seed, index and level, so that typing a title makes no new ones.
#[derive(Default)]
pub struct PreviewCache(Vec<((u64, usize, Level), Pick)>);

impl PreviewCache {
    pub fn first_page(&mut self, sheets: &Sheets) -> Result<(String, String), OrderError> {
        let Sheets { order, progress } = sheets;
        self.0.retain(|&((seed, ..), _)| seed == order.seed);
        let puzzles = order.gather(|indexes| {
            // Any new puzzle of a level that is on the first page may be sorted onto it.
            let last = order.level_at(order.per_page.min(indexes.len()).saturating_sub(1));
            let may_be_first = |&index: &usize| {
                index < order.per_page || (order.given.is_empty() && order.level_at(index) == last)
            };
            let most = if last == Ok(Level::Extreme) { order.per_page } else { MOST_PREVIEWED };
            indexes
                .take(most)
                .take_while(may_be_first)
                .map(|index| self.pick(order, index))
                .collect()
        })?;
        let first = &puzzles[..puzzles.len().min(order.per_page)];
        Ok((order.preview_with(first, progress.as_ref()), order.code(first)))
    }

    fn pick(&mut self, order: &Order, index: usize) -> Result<Pick, OrderError> {
        if !order.given.is_empty() {
            return order.pick(index);
        }
        let key = (order.seed, index, order.level_at(index)?);
        match self.0.iter().find(|(known, _)| *known == key) {
            Some(&(_, pick)) => Ok(pick),
            None => order.pick(index).inspect(|&pick| self.0.push((key, pick))),
        }
    }
}
