use js_sys::futures::JsFuture;
use nonet_grid::text::{BYTE_LIMIT, ReadErrorKind};
use nonet_layout::Snapshot;
use nonet_text::t;
use nonet_workers::JobError;
use nonet_workers::documents::{
    Contents, DocumentWorker, DrawBoard, Preview, Print, ReadText, Sheets,
};
use web_sys::Blob;

use super::{Worker, WorkerError};
use crate::platform::file::{LocalFile, SVG};

pub type Documents = Worker<DocumentWorker>;

/// The jobs that take or give files.
impl Documents {
    pub async fn read(self, file: &Blob) -> Result<Contents, WorkerError> {
        if file.size() > BYTE_LIMIT as f64 {
            return Err(WorkerError::Job(JobError::refused(ReadErrorKind::TooLong)));
        }
        let unreadable = |_| WorkerError::Job(JobError::Refused(t!(file_unreadable)));
        let bytes = JsFuture::from(file.array_buffer()).await.map_err(unreadable)?;
        Ok(self.run_with_files(ReadText, &[bytes]).await?.0)
    }

    pub async fn draw(self, snapshot: Snapshot) -> Result<LocalFile, WorkerError> {
        Ok(LocalFile::new(&self.run(DrawBoard(snapshot)).await?.into(), SVG))
    }

    /// The first page, and the set's code.
    pub async fn preview(self, sheets: Sheets) -> Result<(LocalFile, String), WorkerError> {
        let (page, code) = self.run(Preview(sheets)).await?;
        Ok((LocalFile::new(&page.into(), SVG), code))
    }

    /// The puzzles' PDF, and then the solutions' if they have their own.
    pub async fn print(self, sheets: Sheets) -> Result<Vec<LocalFile>, WorkerError> {
        let ((), files) = self.run_with_files(Print(sheets), &[]).await?;
        Ok(files.iter().map(|bytes| LocalFile::new(&bytes, "application/pdf")).collect())
    }
}
