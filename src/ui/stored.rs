use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::web_storage::TAB;

/// A signal whose value survives a reload of this tab. `docs/saved-data.md` lists the keys.
pub fn stored_signal<T>(key: impl Into<String>) -> RwSignal<T>
where
    T: Default + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let key = key.into();
    let signal = RwSignal::new(TAB.load(&key).unwrap_or_default());
    let save = move |(): &(), _: Option<&()>, _| TAB.save(&key, &*signal.read_untracked());
    Effect::watch(move || signal.track(), save, false);
    signal
}
