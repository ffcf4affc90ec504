use std::collections::BTreeMap;

use nonet_generator::Variety;
use nonet_logic::Level;
use nonet_print::{FileKind, Order, OrderError, PuzzleSet, SetPuzzle, Source};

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
    let (kind, names) = match (request.images, puzzles.len()) {
        (None, _) => (FileKind::Pdf, vec!["nonet.pdf".into(), "nonet-solutions.pdf".into()]),
        (Some(format), 1) => (FileKind::Image(format), set.image_names(0, format).into()),
        (Some(format), _) => (FileKind::Zip(format), vec![set.file_stem() + ".zip"]),
    };
    Ok(names.into_iter().zip(set.write(&puzzles, kind)).collect())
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
        let mut set = request.to_set();
        let (order, is_new) = (&set.order().clone(), !matches!(request.source, Source::Given(_)));
        let key_of = |index| (index, order.level_at(index).ok().filter(|_| is_new));
        // The set's code needs this one too.
        if let Some(first) = self.picks.get(&key_of(0)) {
            set = set.with_first(first.clone());
        }
        let pick = |index| {
            let key = key_of(index);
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
