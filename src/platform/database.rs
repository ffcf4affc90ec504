//! An IndexedDB connection that reopens itself, and transactions that say why they failed.

use std::cell::RefCell;
use std::rc::Rc;

use futures_channel::mpsc;
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use nonet_play::storage::StorageError;
use wasm_bindgen::JsCast;
use web_sys::{DomException, IdbTransaction};

/// Some browsers never answer a request to open, and play must start regardless.
const OPEN_TIMEOUT_MS: u32 = 4000;

fn cause_of(exception: Option<DomException>) -> StorageError {
    match exception.map(|exception| exception.name()).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        Some("ConstraintError") => StorageError::Conflict,
        Some("SecurityError") => StorageError::Blocked,
        _ => StorageError::Failed,
    }
}

fn storage_error(error: idb::Error) -> StorageError {
    cause_of(match error {
        idb::Error::DomException(exception) => Some(exception),
        idb::Error::AddFailed(thrown) | idb::Error::UpdateFailed(thrown) => thrown.dyn_into().ok(),
        _ => None,
    })
}

#[derive(Clone)]
pub struct Database {
    name: Rc<str>,
    stores: &'static [&'static str],
    connection: Rc<RefCell<Option<idb::Database>>>,
}

impl Database {
    pub fn new(name: &str, stores: &'static [&'static str]) -> Self {
        Self { name: name.into(), stores, connection: Rc::default() }
    }

    /// A transaction over every store. It does not wait if the connection is open.
    async fn begin(&self, mode: TransactionMode) -> Result<Transaction, StorageError> {
        let reused = self.connection.borrow().as_ref().map(|db| db.transaction(self.stores, mode));
        if let Some(Ok(transaction)) = reused {
            return Ok(transaction);
        }
        let mut database = self.open().await?;
        // A newer release in another tab must be free to upgrade.
        database.on_version_change(|event| {
            if let Ok(database) = event.database() {
                database.close();
            }
        });
        let transaction = database.transaction(self.stores, mode);
        if let Some(replaced) = self.connection.replace(Some(database)) {
            replaced.close();
        }
        transaction.map_err(storage_error)
    }

    /// Reads within one transaction, so that it sees no write half done.
    pub async fn read<T>(
        &self,
        read: impl AsyncFnOnce(&Transaction) -> Result<T, idb::Error>,
    ) -> Result<T, StorageError> {
        read(&self.begin(TransactionMode::ReadOnly).await?).await.map_err(storage_error)
    }

    /// Makes all of the changes or none. They are committed at once, so that they reach the disk
    /// even if the page is closing.
    pub async fn write(
        &self,
        change: impl FnOnce(&Transaction) -> Result<(), idb::Error>,
    ) -> Result<(), StorageError> {
        let transaction = self.begin(TransactionMode::ReadWrite).await?;
        if let Err(error) = change(&transaction) {
            let _ = transaction.abort();
            return Err(storage_error(error));
        }
        let mut transaction = transaction.commit().map_err(storage_error)?;
        // idb's own future drops the cause of a failure, so the events are read here.
        let (completed, mut outcome) = mpsc::unbounded();
        let aborted = completed.clone();
        transaction.on_complete(move |_| _ = completed.unbounded_send(Ok(())));
        transaction.on_abort(move |event| {
            let cause = event.target().and_then(|t| t.unchecked_into::<IdbTransaction>().error());
            _ = aborted.unbounded_send(Err(cause_of(cause)));
        });
        outcome.next().await.unwrap_or(Err(StorageError::Failed))
    }

    async fn open(&self) -> Result<idb::Database, StorageError> {
        let blocked = |error| match storage_error(error) {
            StorageError::Full => StorageError::Full,
            _ => StorageError::Blocked,
        };
        let mut request = Factory::new()
            .and_then(|factory| factory.open(&self.name, Some(1)))
            .map_err(blocked)?;
        let stores = self.stores;
        request.on_upgrade_needed(move |event| {
            for store in stores {
                let _ = event
                    .database()
                    .map(|db| db.create_object_store(store, ObjectStoreParams::new()));
            }
        });
        match select(request.into_future(), TimeoutFuture::new(OPEN_TIMEOUT_MS)).await {
            Either::Left((opened, _)) => opened.map_err(blocked),
            Either::Right((_, late)) => {
                // The request keeps its callbacks, so that a late first open still makes the stores.
                leptos::task::spawn_local(async { _ = late.await.map(|db| db.close()) });
                Err(StorageError::Blocked)
            }
        }
    }
}
