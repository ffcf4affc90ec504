use std::rc::Rc;

use js_sys::Array;
use js_sys::futures::JsFuture;
use nonet_grid::text::{BYTE_LIMIT, ReadErrorKind};
use nonet_text::t;
use nonet_workers::documents::{
    AddFont, DocumentWorker, DrawBoard, Preview, Print, PrintRequest, ReadText, TextContents,
};
use nonet_workers::{Job, JobError};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::{Worker, WorkerError};
use crate::platform::file::{LocalFile, fetch};
use crate::platform::offline::keep_file;

const SVG: &str = "image/svg+xml";

pub type Documents = Worker<DocumentWorker>;

#[derive(Clone)]
pub struct NamedFile {
    pub file: Rc<LocalFile>,
    pub name: String,
}

impl NamedFile {
    fn new((name, contents): (String, JsValue)) -> Self {
        let media_type = match name.rsplit('.').next() {
            Some("svg") => SVG,
            Some("png") => "image/png",
            Some("zip") => "application/zip",
            _ => "application/pdf",
        };
        Self { file: LocalFile::new(&contents, media_type).into(), name }
    }
}

/// The jobs that take or give files.
impl Documents {
    pub async fn read(self, file: &Blob) -> Result<TextContents, WorkerError> {
        if file.size() > BYTE_LIMIT as f64 {
            return Err(WorkerError::Job(JobError::refused(ReadErrorKind::TooLong)));
        }
        let unreadable = |_| WorkerError::Job(JobError::Refused(t!(file_unreadable)));
        let bytes = JsFuture::from(file.array_buffer()).await.map_err(unreadable)?;
        Ok(self.run_with_files(ReadText, &[bytes]).await?.0)
    }

    pub async fn draw(self, job: DrawBoard) -> Result<NamedFile, WorkerError> {
        let (name, files) = self.run_with_files(job, &[]).await?;
        Ok(NamedFile::new((name, files.get(0))))
    }

    /// For a job about sheets. It fetches each large font that the worker asks for.
    pub async fn run_with_fonts<J>(self, job: J) -> Result<(J::Reply, Array), WorkerError>
    where
        J: Job<Worker = DocumentWorker> + Clone,
    {
        loop {
            let outcome = self.run_with_files(job.clone(), &[]).await;
            let Err(WorkerError::Job(JobError::MissingFont(font))) = outcome else {
                return outcome;
            };
            let name = format!("fonts/{}", font.file_name());
            keep_file(&name);
            let Some(file) = fetch(&name).await else {
                return outcome;
            };
            let Ok(bytes) = JsFuture::from(file.array_buffer()).await else { return outcome };
            self.run_with_files(AddFont(font), &[bytes]).await?;
        }
    }

    /// The first page, and the set's code.
    pub async fn preview(self, request: PrintRequest) -> Result<(LocalFile, String), WorkerError> {
        let (page, code) = self.run_with_fonts(Preview(request)).await?.0;
        Ok((LocalFile::new(&page.into(), SVG), code))
    }

    /// The puzzles' file, and then the solutions' if they have their own.
    pub async fn print(self, request: PrintRequest) -> Result<Vec<NamedFile>, WorkerError> {
        let (names, files) = self.run_with_fonts(Print(request)).await?;
        Ok(names.into_iter().zip(files).map(NamedFile::new).collect())
    }
}
