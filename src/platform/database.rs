//! An IndexedDB connection that reopens itself, and transactions that say why they failed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_channel::mpsc;
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use leptos::prelude::window;
use nonet_play::storage::StorageError;
use wasm_bindgen::JsCast;
use web_sys::{DomException, IdbRequest, IdbTransaction};

/// Some browsers never answer a request to open, and play must start regardless.
const OPEN_TIMEOUT_MS: u32 = 4000;
const AWAY_CHECK_MS: u32 = 200;

fn cause_of(exception: Option<DomException>) -> StorageError {
    match exception.map(|exception| exception.name()).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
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
    /// The browser is leaving the page, which it may freeze and later show again.
    is_away: Rc<Cell<bool>>,
}

impl Database {
    pub fn new(name: &str, stores: &'static [&'static str]) -> Self {
        let is_away = Rc::new(Cell::new(false));
        for (event, is_leaving) in [("pagehide", true), ("pageshow", false)] {
            let is_away = is_away.clone();
            EventListener::new(&window(), event, move |_| is_away.set(is_leaving)).forget();
        }
        Self { name: name.into(), stores, connection: Rc::default(), is_away }
    }

    /// A transaction over every store, and a listener that aborts it if the page is left. In WebKit, a
    /// frozen page's transaction would keep every other page waiting.
    async fn begin(
        &self,
        mode: TransactionMode,
    ) -> Result<(Transaction, EventListener), StorageError> {
        while self.is_away.get() {
            TimeoutFuture::new(AWAY_CHECK_MS).await;
        }
        let transaction = IdbTransaction::from(self.connect_and_begin(mode).await?);
        let aborted = transaction.clone();
        Ok((
            transaction.into(),
            EventListener::new(&window(), "pagehide", move |_| _ = aborted.abort()),
        ))
    }

    async fn connect_and_begin(&self, mode: TransactionMode) -> Result<Transaction, StorageError> {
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
        read: impl AsyncFn(&Transaction) -> Result<T, idb::Error>,
    ) -> Result<T, StorageError> {
        self.with_second_try(async || {
            let (transaction, _abort) = self.begin(TransactionMode::ReadOnly).await?;
            read(&transaction).await.map_err(storage_error)
        })
        .await
    }

    /// Makes all of the changes or none.
    pub async fn write(
        &self,
        change: impl Fn(&Transaction) -> Result<(), idb::Error>,
    ) -> Result<(), StorageError> {
        self.check_and_write(async |transaction| change(transaction).map(|()| true)).await
    }

    /// As [`Self::write`], for a change that reads first. If it gives false, that is a conflict.
    ///
    /// The browser is left to commit. After a call to `commit`, Firefox would go on past a request
    /// that fails, and WebKit would lose the cause.
    pub async fn check_and_write(
        &self,
        change: impl AsyncFn(&Transaction) -> Result<bool, idb::Error>,
    ) -> Result<(), StorageError> {
        self.with_second_try(async || {
            let (transaction, _abort) = self.begin(TransactionMode::ReadWrite).await?;
            let error = match change(&transaction).await {
                Ok(true) => return outcome_of(transaction.into()).await,
                Ok(false) => StorageError::Conflict,
                Err(error) => storage_error(error),
            };
            _ = transaction.abort();
            Err(error)
        })
        .await
    }

    /// iOS breaks the connections of a page in the background, and only a new one works again.
    async fn with_second_try<T>(
        &self,
        attempt: impl AsyncFn() -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        match attempt().await {
            Err(StorageError::Failed) => {
                self.connection.take().inspect(idb::Database::close);
                attempt().await
            }
            outcome => outcome,
        }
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

/// Waits for a transaction to end. The first request that fails gives the cause, which idb's own
/// future would drop.
async fn outcome_of(transaction: IdbTransaction) -> Result<(), StorageError> {
    let (sender, mut outcomes) = mpsc::unbounded();
    let _listeners = ["complete", "error", "abort"].map(|name| {
        let (sender, ended) = (sender.clone(), transaction.clone());
        EventListener::new(&transaction, name, move |event| {
            let request = event.target().and_then(|target| target.dyn_into::<IdbRequest>().ok());
            let cause = request.and_then(|request| request.error().ok()?).or_else(|| ended.error());
            _ = sender.unbounded_send(if name == "complete" {
                Ok(())
            } else {
                Err(cause_of(cause))
            });
        })
    });
    outcomes.next().await.unwrap_or(Err(StorageError::Failed))
}
