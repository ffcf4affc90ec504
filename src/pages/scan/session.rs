use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_layout::Grid;
use nonet_play::{Draft, DraftGrid};
use nonet_vision::Quad;
use nonet_workers::scanner::Scanned;
use wasm_bindgen::JsValue;

use super::saved::SavedPhoto;
use crate::context::{PageProblem, use_engine, use_problem};
use crate::features::photo::GamePhotos;
use crate::platform::offline::keep_scanner;
use crate::platform::scan_records::{DeletedCorrections, ScanCounts, ScanRecords};
use crate::ui::stored_signal;
use crate::workers::{Engine, Photo, Scanner};

const MOST_EARLIER: usize = 6;

/// The Scan page's state. It is in context, and outlasts the page.
#[derive(Clone, Copy)]
pub struct ScanSession {
    engine: Engine,
    problem: PageProblem,
    records: StoredValue<ScanRecords, LocalStorage>,
    pub(super) scanner: Scanner,
    /// The puzzles of the last picture, if it has several.
    pub(super) choices: RwSignal<Vec<Rc<Photo>>, LocalStorage>,
    /// The puzzle under review.
    pub(super) photo: RwSignal<Option<Rc<Photo>>, LocalStorage>,
    saved_photo: RwSignal<Option<SavedPhoto>>,
    /// Its reading, as corrected.
    pub(super) draft: RwSignal<Draft>,
    /// The scans that were left for others, the latest first.
    pub(super) earlier: RwSignal<Vec<(SavedPhoto, Draft)>>,
    pub(super) pictures_in_progress: RwSignal<u32>,
    /// Whether the viewfinder is open.
    pub(super) is_filming: RwSignal<bool>,
    pub(super) counts: RwSignal<ScanCounts>,
    pub(super) deleted_corrections: RwSignal<Option<DeletedCorrections>, LocalStorage>,
}

impl ScanSession {
    pub fn new() -> Self {
        let saved_photo = stored_signal::<Option<SavedPhoto>>("nonet.scan-photo");
        let photo = saved_photo.read_untracked().as_ref().map(|saved| Rc::new(saved.to_photo()));
        let session = Self {
            engine: use_engine(),
            problem: use_problem(),
            records: StoredValue::new_local(ScanRecords::named("nonet-scans")),
            scanner: Scanner::new(),
            choices: RwSignal::new_local(Vec::new()),
            photo: RwSignal::new_local(photo),
            saved_photo,
            draft: stored_signal("nonet.scan-draft"),
            earlier: stored_signal("nonet.scan-earlier"),
            pictures_in_progress: RwSignal::default(),
            is_filming: RwSignal::default(),
            counts: RwSignal::default(),
            deleted_corrections: RwSignal::new_local(None),
        };
        let discarded = expect_context::<GamePhotos>().discarded;
        Effect::new(move || {
            if let Some(givens) = discarded.get() {
                session.forget(&givens);
            }
        });
        session
    }

    pub(super) fn records(self) -> ScanRecords {
        self.records.get_value()
    }

    pub(super) fn is_idle(self) -> bool {
        self.photo.read_untracked().is_none()
            && self.choices.read_untracked().is_empty()
            && self.pictures_in_progress.get_untracked() == 0
    }

    /// If storage cannot be read, the page shows no counts, and scanning works all the same.
    pub(super) async fn recount(self) {
        self.counts.set(self.records().counts().await.unwrap_or_default());
    }

    /// Reads a file or a frame. With corners, it is another go at the picture under review.
    pub fn read(self, image: JsValue, corners: Option<Quad>) {
        self.problem.clear();
        self.is_filming.set(false);
        // The review will ask the engine for a solution.
        self.engine.quick.warm_up();
        *self.pictures_in_progress.write() += 1;
        let corrected = self.photo.get_untracked().filter(|_| corners.is_some());
        spawn_local(async move {
            let outcome = self.scanner.read(image, corners).await;
            *self.pictures_in_progress.write() -= 1;
            match outcome.map(|photos| (photos, corrected)) {
                Ok((photos, Some(earlier))) => self.review_again(photos, &earlier).await,
                Ok((photos, None)) => self.receive(photos).await,
                Err(error) => self.problem.report(error),
            }
        });
    }

    /// Ends the review, and keeps it to come back to.
    pub(super) fn put_aside(self) {
        self.photo.set(None);
        let Some(photo) = self.saved_photo.write().take() else { return };
        let mut earlier = self.earlier.write();
        earlier.insert(0, (photo, self.draft.get_untracked()));
        if earlier.len() > MOST_EARLIER {
            // One that nobody has typed in goes before any that has corrections.
            let unworked = earlier.iter().rposition(|(_, draft)| !draft.is_corrected());
            earlier.remove(unworked.filter(|&index| index > 0).unwrap_or(MOST_EARLIER));
        }
    }

    pub(super) fn return_to(self, index: usize) {
        let Some((photo, draft)) = self.earlier.read_untracked().get(index).cloned() else {
            return;
        };
        self.earlier.write().remove(index);
        self.choices.set(Vec::new());
        self.draft.set(draft);
        self.photo.set(Some(Rc::new(photo.to_photo())));
        self.saved_photo.set(Some(photo));
        self.is_filming.set(false);
    }

    /// Reviews one of the last picture's puzzles, with any corrections that it has had.
    pub(super) fn choose(self, index: usize) {
        let Some(photo) = self.choices.read_untracked().get(index).cloned() else { return };
        let is_same =
            |(saved, _): &(SavedPhoto, _)| saved.fingerprint() == photo.scanned.fingerprint;
        let earlier = self.earlier.read_untracked().iter().position(is_same);
        self.draft.set(match earlier {
            Some(index) => self.earlier.write().remove(index).1,
            None => Draft::new(grid_of(&photo.scanned)),
        });
        spawn_local(self.show(photo));
    }

    async fn receive(self, photos: Vec<Photo>) {
        let photos = Vec::from_iter(photos.into_iter().map(Rc::new));
        let Some(first) = photos.first().cloned() else { return };
        let is_solved = photos.iter().any(|photo| photo.scanned.reading.solution.is_some());
        // On a first visit, the scanner may have come before there was a service worker to keep it.
        spawn_local(async { _ = keep_scanner(true).await });
        self.put_aside();
        if photos.len() > 1 {
            self.choices.set(photos);
        } else {
            self.choices.set(Vec::new());
            self.draft.set(Draft::new(grid_of(&first.scanned)));
            self.show(first.clone()).await;
        }
        // Only the solve rate depends on this, so a failure is not worth a message.
        _ = self.records().record_outcome(&first.scanned.fingerprint, is_solved).await;
        self.recount().await;
    }

    /// Takes another reading of a puzzle, unless the person has since left it.
    async fn review_again(self, mut photos: Vec<Photo>, earlier: &Rc<Photo>) {
        let Some(mut photo) = photos.pop().filter(|_| self.is_showing(earlier)) else { return };
        photo.scanned.fingerprint.clone_from(&earlier.scanned.fingerprint);
        let photo = Rc::new(photo);
        for choice in self.choices.write().iter_mut().filter(|choice| Rc::ptr_eq(choice, earlier)) {
            choice.clone_from(&photo);
        }
        self.draft.write().read_again(grid_of(&photo.scanned));
        self.show(photo).await;
    }

    async fn show(self, photo: Rc<Photo>) {
        self.photo.set(Some(photo.clone()));
        let saved = SavedPhoto::of(&photo).await;
        if self.is_showing(&photo) {
            self.saved_photo.set(Some(saved));
        }
    }

    fn is_showing(self, photo: &Rc<Photo>) -> bool {
        self.photo.get_untracked().is_some_and(|shown| Rc::ptr_eq(&shown, photo))
    }

    /// Drops this tab's scans of a puzzle.
    fn forget(self, givens: &Grid) {
        if self.draft.read_untracked().givens() == *givens {
            self.put_aside();
            self.choices.set(Vec::new());
        }
        self.earlier.write().retain(|(_, draft)| draft.givens() != *givens);
    }
}

pub(super) fn grid_of(Scanned { reading, size, .. }: &Scanned) -> DraftGrid {
    let out_of_view = nonet_grid::CellSet::ALL.filter(|cell| {
        let middle = [cell.column(), cell.row()].map(|line| line as f32 + 0.5);
        let is_inside =
            |at: [f32; 2]| (0..2).all(|axis| (0.0..size[axis] as f32).contains(&at[axis]));
        !reading.mesh.as_ref().is_some_and(|mesh| is_inside(mesh.at(middle)))
    });
    DraftGrid::scanned(
        reading.givens.into(),
        reading.digits.into(),
        reading.doubtful.into(),
        reading.repaired.into(),
    )
    .with_sight(reading.certain.into(), out_of_view.into())
    .with_marks(reading.marks.iter().map(|(&cell, &marks)| (cell.into(), marks.into())))
}
