use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_print::Order;
use nonet_text::Describe;

use crate::platform::file::LocalFile;
use crate::workers::{Documents, WorkerError};

/// The puzzles' file, and the solutions' if they have their own.
pub const FILE_NAMES: [&str; 2] = ["nonet.pdf", "nonet-solutions.pdf"];

/// Keeps a preview of an order up to date, and makes its PDFs on request.
#[derive(Clone, Copy)]
pub struct Printer {
    documents: Documents,
    order: Memo<Order>,
    /// The last preview that could be made.
    preview: RwSignal<Option<LocalFile>, LocalStorage>,
    is_previewing: StoredValue<bool>,
    files: RwSignal<Vec<LocalFile>, LocalStorage>,
    pub is_printing: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
}

impl Printer {
    pub fn new(order: Memo<Order>) -> Self {
        let printer = Self {
            documents: Documents::new(),
            order,
            preview: RwSignal::new_local(None),
            is_previewing: StoredValue::default(),
            files: RwSignal::new_local(Vec::new()),
            is_printing: RwSignal::default(),
            error: RwSignal::default(),
        };
        Effect::new(move || {
            order.track();
            printer.files.set(Vec::new());
            printer.cancel();
            if !std::mem::replace(&mut *printer.is_previewing.write_value(), true) {
                spawn_local(printer.refresh_preview());
            }
        });
        printer
    }

    pub fn preview_url(self) -> Option<String> {
        self.preview.read().as_ref().map(|page| page.url.clone())
    }

    pub fn file_urls(self) -> Vec<String> {
        self.files.read().iter().map(|file| file.url.clone()).collect()
    }

    pub fn puzzles_made(self) -> u64 {
        self.documents.progress.get().unwrap_or(0)
    }

    /// Makes the PDFs, and starts the download of the first.
    pub fn print(self) {
        if self.is_printing.get_untracked() {
            return;
        }
        self.is_printing.set(true);
        self.files.set(Vec::new());
        let order = self.order.get_untracked();
        spawn_local(async move {
            let outcome = self.documents.print(order).await;
            self.is_printing.try_set(false);
            match outcome {
                Ok(files) => {
                    files.first().inspect(|file| file.download_as(FILE_NAMES[0]));
                    self.files.try_set(files);
                    self.error.try_set(None);
                }
                Err(WorkerError::Cancelled) => {}
                Err(error) => _ = self.error.try_set(Some(error.describe())),
            }
        });
    }

    pub fn cancel(self) {
        if self.is_printing.get_untracked() {
            self.documents.cancel();
        }
    }

    /// Asks again if the order has changed meanwhile, or if cancelling a PDF ended the worker.
    async fn refresh_preview(self) {
        while let Some(order) = self.order.try_get_untracked() {
            match self.documents.preview(order.clone()).await {
                _ if self.order.try_get_untracked() != Some(order) => continue,
                Err(WorkerError::Cancelled) => continue,
                Ok(page) => {
                    self.preview.set(Some(page));
                    self.error.set(None);
                }
                Err(error) => self.error.set(Some(error.describe())),
            }
            return self.is_previewing.set_value(false);
        }
    }
}
