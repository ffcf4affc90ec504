//! An IndexedDB connection that reopens itself, and transactions that say why they failed.

use std::cell::RefCell;
use std::rc::Rc;

use futures_channel::mpsc;
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsCast;
use web_sys::{DomException, IdbTransaction};

/// Some browsers never answer a request to open, and play must start regardless.
const OPEN_TIMEOUT_MS: u32 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("this device's storage is full")]
    Full,
    #[error("the browser is blocking storage")]
    Blocked,
    #[error("another tab has changed this game")]
    Conflict,
}

impl From<Option<DomException>> for StorageError {
    fn from(exception: Option<DomException>) -> Self {
        match exception.map(|exception| exception.name()).as_deref() {
            Some("QuotaExceededError") => Self::Full,
            Some("ConstraintError") => Self::Conflict,
            _ => Self::Blocked,
        }
    }
}

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        Self::from(match error {
            idb::Error::DomException(exception) => Some(exception),
            idb::Error::AddFailed(thrown) | idb::Error::UpdateFailed(thrown) => {
                thrown.dyn_into().ok()
            }
            _ => None,
        })
    }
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
    pub async fn begin(&self, mode: TransactionMode) -> Result<Transaction, StorageError> {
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
        Ok(transaction?)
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
            return Err(error.into());
        }
        let mut transaction = transaction.commit()?;
        // idb's own future drops the cause of a failure, so the events are read here.
        let (completed, mut outcome) = mpsc::unbounded();
        let aborted = completed.clone();
        transaction.on_complete(move |_| _ = completed.unbounded_send(Ok(())));
        transaction.on_abort(move |event| {
            let cause = event.target().and_then(|t| t.unchecked_into::<IdbTransaction>().error());
            _ = aborted.unbounded_send(Err(cause.into()));
        });
        outcome.next().await.unwrap_or(Err(StorageError::Blocked))
    }

    async fn open(&self) -> Result<idb::Database, StorageError> {
        let mut request = Factory::new()?.open(&self.name, Some(1))?;
        let stores = self.stores;
        request.on_upgrade_needed(move |event| {
            for store in stores {
                let _ = event
                    .database()
                    .map(|db| db.create_object_store(store, ObjectStoreParams::new()));
            }
        });
        match select(request.into_future(), TimeoutFuture::new(OPEN_TIMEOUT_MS)).await {
            Either::Left((opened, _)) => Ok(opened?),
            Either::Right((_, late)) => {
                // The request keeps its callbacks, so that a late first open still makes the stores.
                leptos::task::spawn_local(async { _ = late.await.map(|db| db.close()) });
                Err(StorageError::Blocked)
            }
        }
    }
}
