use std::collections::BTreeMap;

use nonet_generator::Variety;
use nonet_logic::Level;
use nonet_print::{Order, OrderError, PuzzleSet, SetPuzzle, Source};

use super::PrintRequest;
use crate::JobError;

/// A preview makes no more classic puzzles than this, and of slower kinds only a page. So the first
/// page of a longer set may come out with easier ones.
const MOST_PREVIEWED: usize = 50;

impl PrintRequest {
    /// Fails if the worker lacks a font that they need.
    pub(super) fn with_fonts(&self) -> Result<&Self, JobError> {
        self.to_set().missing_font().map_or(Ok(self), |font| Err(JobError::MissingFont(font)))
    }

    fn to_set(&self) -> PuzzleSet {
        let set = PuzzleSet::new(self.order.clone(), self.source.clone());
        set.with_style(self.style).with_progress(self.progress.clone())
    }
}

/// Each file with its name.
pub fn print(
    request: &PrintRequest,
    progress: &dyn Fn(usize),
) -> Result<Vec<(String, Vec<u8>)>, OrderError> {
    let set = request.to_set();
    let pick = |index| set.pick(index).inspect(|_| progress(index + 1));
    let puzzles = set.gather(|indexes| indexes.map(pick).collect())?;
    let (names, first, second) = match (request.images, &puzzles[..]) {
        (None, _) => {
            let files = set.print(&puzzles);
            (["nonet.pdf", "nonet-solutions.pdf"].map(String::from), files.puzzles, files.solutions)
        }
        (Some(format), [only]) => {
            let (puzzle, solution) = set.images(0, only);
            (
                set.image_names(0, format),
                puzzle.write(format),
                solution.map(|image| image.write(format)),
            )
        }
        (Some(format), _) => {
            return Ok(vec![(set.file_stem() + ".zip", set.zip(&puzzles, format))]);
        }
    };
    Ok(names.into_iter().zip([first].into_iter().chain(second)).collect())
}

pub fn read_code(request: &PrintRequest, code: &str) -> Result<Order, OrderError> {
    Ok(request.to_set().with_code(code)?.order().clone())
}

/// The preview's puzzles, so that typing a title makes no new ones.
#[derive(Default)]
pub struct PreviewCache {
    source_and_seed: Option<(Source, u64)>,
    /// By index, and for a new puzzle by level.
    picks: BTreeMap<(usize, Option<Level>), SetPuzzle>,
}

impl PreviewCache {
    /// The first page or image, and the set's code.
    pub fn first_page(&mut self, request: &PrintRequest) -> Result<(String, String), OrderError> {
        let wanted = Some((request.source.clone(), request.order.seed));
        if self.source_and_seed != wanted {
            *self = Self { source_and_seed: wanted, picks: BTreeMap::new() };
        }
        let set = request.to_set();
        let (order, is_new) = (set.order(), !matches!(request.source, Source::Given(_)));
        let pick = |index| {
            let key = (index, order.level_at(index).ok().filter(|_| is_new));
            match self.picks.get(&key) {
                Some(pick) => Ok(pick.clone()),
                None => set.pick(index).inspect(|pick| _ = self.picks.insert(key, pick.clone())),
            }
        };
        let puzzles = set.gather(|indexes| {
            // Any new puzzle of a level that is on the first page may be sorted onto it.
            let last = order.level_at(order.per_page.min(indexes.len()).saturating_sub(1));
            let may_be_first =
                |&index: &usize| index < order.per_page || order.level_at(index) == last;
            let is_quick =
                request.source == Source::New(Variety::CLASSIC) && last != Ok(Level::Extreme);
            let most = if is_quick { MOST_PREVIEWED } else { order.per_page };
            indexes.take(most).take_while(may_be_first).map(pick).collect()
        })?;
        let picture = match puzzles.first().filter(|_| request.images.is_some()) {
            Some(first) => set.images(0, first).0.to_svg(),
            None => set.preview(&puzzles),
        };
        Ok((picture, set.code()?))
    }
}
