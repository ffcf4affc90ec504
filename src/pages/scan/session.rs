use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_vision::Quad;
use wasm_bindgen::JsValue;

use crate::context::{PageProblem, use_engine, use_problem};
use crate::features::editor::Draft;
use crate::platform::offline::keep_scanner;
use crate::platform::scan_records::{ScanCounts, ScanRecords};
use crate::workers::{Engine, Photo, Scanner};

/// The Scan page's state. It is in context, and outlasts the page.
#[derive(Clone, Copy)]
pub struct ScanSession {
    engine: Engine,
    problem: PageProblem,
    records: StoredValue<ScanRecords, LocalStorage>,
    pub(super) scanner: Scanner,
    /// The picture under review.
    pub(super) photo: RwSignal<Option<Rc<Photo>>, LocalStorage>,
    /// Its reading, as corrected.
    pub(super) draft: RwSignal<Draft>,
    pub(super) pictures_in_progress: RwSignal<u32>,
    /// Whether the viewfinder is open.
    pub(super) is_filming: RwSignal<bool>,
    pub(super) counts: RwSignal<ScanCounts>,
}

impl ScanSession {
    pub fn new() -> Self {
        Self {
            engine: use_engine(),
            problem: use_problem(),
            records: StoredValue::new_local(ScanRecords::named("nonet-scans")),
            scanner: Scanner::new(),
            photo: RwSignal::new_local(None),
            draft: RwSignal::default(),
            pictures_in_progress: RwSignal::default(),
            is_filming: RwSignal::default(),
            counts: RwSignal::default(),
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

    async fn review(self, mut photo: Photo, is_second_go: bool) {
        if let Some(earlier) = self.photo.get_untracked().filter(|_| is_second_go) {
            photo.scanned.fingerprint.clone_from(&earlier.scanned.fingerprint);
        }
        // On a first visit, the scanner may have come before there was a service worker to keep it.
        spawn_local(async { _ = keep_scanner(true).await });
        let photo = Rc::new(photo);
        self.draft.set(Draft::of(&photo.scanned.reading));
        self.photo.set(Some(photo.clone()));
        if !is_second_go {
            let is_solved = photo.scanned.reading.solution.is_some();
            // Only the solve rate depends on this, so a failure is not worth a message.
            _ = self.records().record_outcome(&photo.scanned.fingerprint, is_solved).await;
            self.recount().await;
        }
    }
}
