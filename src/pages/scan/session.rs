use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_play::{Draft, DraftGrid};
use nonet_vision::{Quad, Reading};
use wasm_bindgen::JsValue;

use super::saved::SavedPhoto;
use crate::context::{PageProblem, use_engine, use_problem};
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
    /// The picture under review.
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
        Self {
            engine: use_engine(),
            problem: use_problem(),
            records: StoredValue::new_local(ScanRecords::named("nonet-scans")),
            scanner: Scanner::new(),
            photo: RwSignal::new_local(photo),
            saved_photo,
            draft: stored_signal("nonet.scan-draft"),
            earlier: stored_signal("nonet.scan-earlier"),
            pictures_in_progress: RwSignal::default(),
            is_filming: RwSignal::default(),
            counts: RwSignal::default(),
            deleted_corrections: RwSignal::new_local(None),
        }
    }

    pub(super) fn records(self) -> ScanRecords {
        self.records.get_value()
    }

    pub(super) fn is_idle(self) -> bool {
        self.photo.read_untracked().is_none() && self.pictures_in_progress.get_untracked() == 0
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
        spawn_local(async move {
            let outcome = self.scanner.read(image, corners).await;
            *self.pictures_in_progress.write() -= 1;
            match outcome {
                Ok(photo) => self.review(photo, corners.is_some()).await,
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
        self.draft.set(draft);
        self.photo.set(Some(Rc::new(photo.to_photo())));
        self.saved_photo.set(Some(photo));
        self.is_filming.set(false);
    }

    async fn review(self, mut photo: Photo, is_second_go: bool) {
        if let Some(earlier) = self.photo.get_untracked().filter(|_| is_second_go) {
            photo.scanned.fingerprint.clone_from(&earlier.scanned.fingerprint);
        }
        // On a first visit, the scanner may have come before there was a service worker to keep it.
        spawn_local(async { _ = keep_scanner(true).await });
        let (saved, photo) = (SavedPhoto::of(&photo).await, Rc::new(photo));
        if is_second_go {
            self.draft.write().read_again(grid_of(&photo.scanned.reading));
        } else {
            self.put_aside();
            self.draft.set(Draft::new(grid_of(&photo.scanned.reading)));
        }
        self.saved_photo.set(Some(saved));
        self.photo.set(Some(photo.clone()));
        if !is_second_go {
            let is_solved = photo.scanned.reading.solution.is_some();
            // Only the solve rate depends on this, so a failure is not worth a message.
            _ = self.records().record_outcome(&photo.scanned.fingerprint, is_solved).await;
            self.recount().await;
        }
    }
}

pub(super) fn grid_of(reading: &Reading) -> DraftGrid {
    DraftGrid::scanned(reading.givens, reading.digits, reading.doubtful, reading.repaired)
}
