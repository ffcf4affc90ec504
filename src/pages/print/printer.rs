use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::Describe;
use nonet_workers::documents::PrintRequest;

use crate::features::export::Exporter;
use crate::platform::file::LocalFile;
use crate::workers::{Documents, NamedFile, WorkerError};

/// Keeps a preview of an order up to date, and makes its files on request.
#[derive(Clone, Copy)]
pub struct Printer {
    pub documents: Documents,
    pub exporter: Exporter,
    /// None while the form does not make an order.
    request: Memo<Option<PrintRequest>>,
    /// The last preview that could be made.
    preview: RwSignal<Option<LocalFile>, LocalStorage>,
    /// What that was of, and its set's code.
    pub previewed: RwSignal<Option<(PrintRequest, String)>>,
    is_previewing: StoredValue<bool>,
    pub files: RwSignal<Vec<NamedFile>, LocalStorage>,
    pub is_printing: RwSignal<bool>,
    /// Set while a set's code is being read, so that no other set is shown or printed meanwhile.
    pub is_reading_code: RwSignal<bool>,
    /// The files were asked for during that.
    pub is_print_waiting: StoredValue<bool>,
    pub error: RwSignal<Option<String>>,
}

impl Printer {
    pub fn new(wanted: impl Fn() -> Option<PrintRequest> + Send + Sync + 'static) -> Self {
        let is_reading_code = RwSignal::new(false);
        let request = Memo::new(move |_| wanted().filter(|_| !is_reading_code.get()));
        let printer = Self {
            documents: Documents::new(),
            exporter: Exporter::new(),
            request,
            preview: RwSignal::new_local(None),
            previewed: RwSignal::default(),
            is_previewing: StoredValue::default(),
            files: RwSignal::new_local(Vec::new()),
            is_printing: RwSignal::default(),
            is_reading_code,
            is_print_waiting: StoredValue::default(),
            error: RwSignal::default(),
        };
        Effect::new(move || {
            request.track();
            printer.files.set(Vec::new());
            printer.exporter.say(String::new());
            printer.cancel();
            if !std::mem::replace(&mut *printer.is_previewing.write_value(), true) {
                spawn_local(printer.refresh_preview());
            }
            if printer.is_print_waiting.get_value() {
                printer.print();
            }
        });
        printer
    }

    pub fn preview_url(self) -> Option<String> {
        self.preview.read().as_ref().map(|page| page.url.clone())
    }

    pub fn puzzles_made(self) -> u64 {
        self.documents.progress.get().unwrap_or(0)
    }

    /// Makes the files, and saves the first.
    pub fn print(self) {
        self.is_print_waiting.set_value(self.is_reading_code.get_untracked());
        let Some(request) =
            self.request.get_untracked().filter(|_| !self.is_printing.get_untracked())
        else {
            return;
        };
        self.is_printing.set(true);
        self.files.set(Vec::new());
        spawn_local(async move {
            let outcome = self.documents.print(request.clone()).await;
            self.is_printing.try_set(false);
            match outcome {
                // The order changed while a font was fetched, when there was no job to cancel.
                _ if self.request.try_get_untracked().flatten() != Some(request) => {}
                Ok(files) => {
                    files
                        .first()
                        .inspect(|first| self.exporter.save(first.file.clone(), &first.name));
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
        while let Some(request) = self.request.try_get_untracked().flatten() {
            match self.documents.preview(request.clone()).await {
                _ if self.request.try_get_untracked().flatten().as_ref() != Some(&request) => {
                    continue;
                }
                Err(WorkerError::Cancelled) => continue,
                Ok((page, code)) => {
                    self.preview.set(Some(page));
                    self.previewed.set(Some((request, code)));
                    self.error.set(None);
                }
                Err(error) => self.error.set(Some(error.describe())),
            }
            break;
        }
        self.is_previewing.try_set_value(false);
    }
}
