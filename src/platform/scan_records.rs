//! What this device remembers of its scans: how they went, and corrections that were kept.

use idb::Transaction;
use js_sys::Array;
use nonet_play::storage::StorageError;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::database::Database;
use super::file::blob_of;

const SOLVED: &str = "solved";
const CORRECTIONS: &str = "corrections";
const LABELS_HEADER: &str = "path\tkind\tgivens\tdigits\tcorners\tlabels\tnote\n";

/// Both stores go by a picture's fingerprint, so that each picture counts once.
#[derive(Clone)]
pub struct ScanRecords(Database);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ScanCounts {
    pub pictures: usize,
    pub solved: usize,
    pub corrections: usize,
}

/// Each with its key.
#[derive(Clone)]
pub struct DeletedCorrections(Vec<(JsValue, JsValue)>);

impl ScanRecords {
    pub fn named(name: &str) -> Self {
        Self(Database::new(name, &[SOLVED, CORRECTIONS]))
    }

    /// Whether the scanner, unaided, got a puzzle with one solution from the picture.
    pub async fn record_outcome(
        &self,
        fingerprint: &str,
        solved: bool,
    ) -> Result<(), StorageError> {
        self.put(SOLVED, fingerprint, &solved.into()).await
    }

    /// `label` is the picture's line of `labels.tsv`, without the path.
    pub async fn keep_correction(
        &self,
        fingerprint: &str,
        label: &str,
        photo: &Blob,
    ) -> Result<(), StorageError> {
        let path = format!("train/corrections/{fingerprint}.jpg");
        self.put(CORRECTIONS, fingerprint, &Array::of3(&path.into(), photo, &label.into())).await
    }

    /// Returns what it deleted, for [`Self::restore_corrections`].
    pub async fn delete_corrections(&self) -> Result<DeletedCorrections, StorageError> {
        let read = async |transaction: &Transaction| {
            let store = transaction.object_store(CORRECTIONS)?;
            let keys = store.get_all_keys(None, None)?.await?;
            Ok(keys.into_iter().zip(store.get_all(None, None)?.await?).collect())
        };
        let deleted = DeletedCorrections(self.0.read(read).await?);
        self.0
            .write(|transaction| transaction.object_store(CORRECTIONS)?.clear().map(drop))
            .await?;
        Ok(deleted)
    }

    pub async fn restore_corrections(
        &self,
        deleted: &DeletedCorrections,
    ) -> Result<(), StorageError> {
        let put_back = |transaction: &Transaction| {
            let store = transaction.object_store(CORRECTIONS)?;
            deleted.0.iter().try_for_each(|(key, record)| store.put(record, Some(key)).map(drop))
        };
        self.0.write(put_back).await
    }

    pub async fn counts(&self) -> Result<ScanCounts, StorageError> {
        let outcomes = self.all(SOLVED).await?;
        let corrections = self
            .0
            .read(async |transaction| transaction.object_store(CORRECTIONS)?.count(None)?.await);
        Ok(ScanCounts {
            pictures: outcomes.len(),
            solved: outcomes.iter().filter(|solved| solved.is_truthy()).count(),
            corrections: corrections.await? as usize,
        })
    }

    /// The corrections' paths and files: a labelled folder, as training reads it.
    pub async fn export(&self) -> Result<Vec<(String, JsValue)>, StorageError> {
        let (mut files, mut labels) = (Vec::new(), LABELS_HEADER.to_owned());
        for record in self.all(CORRECTIONS).await? {
            let record: Array = record.unchecked_into();
            let [path, label] =
                [0, 2].map(|index| record.get(index).as_string().unwrap_or_default());
            labels += &format!("{path}\t{label}\n");
            files.push((path, record.get(1)));
        }
        files.push(("labels.tsv".to_owned(), blob_of(&labels.into(), "text/plain").into()));
        Ok(files)
    }

    async fn put(&self, store: &str, key: &str, value: &JsValue) -> Result<(), StorageError> {
        self.0.write(|t| t.object_store(store)?.put(value, Some(&key.into())).map(drop)).await
    }

    async fn all(&self, store: &str) -> Result<Vec<JsValue>, StorageError> {
        self.0
            .read(async |transaction| transaction.object_store(store)?.get_all(None, None)?.await)
            .await
    }
}
