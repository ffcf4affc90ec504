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
    store_after(key, signal, move || signal.track());
    signal
}

/// The same for a large value, which is stored only when this part of it changes.
pub fn stored_signal_by<T, Part>(key: String, part: fn(&T) -> Part) -> RwSignal<T>
where
    T: Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    Part: PartialEq + Send + Sync + 'static,
{
    let signal = RwSignal::new(TAB.load(&key).unwrap_or_default());
    let part = Memo::new(move |_| signal.with(part));
    store_after(key, signal, move || part.with(|_| {}));
    signal
}

fn store_after<T>(key: String, signal: RwSignal<T>, track: impl Fn() + 'static)
where
    T: Serialize + Send + Sync + 'static,
{
    let save = move |(): &(), _: Option<&()>, _| TAB.save(&key, &*signal.read_untracked());
    Effect::watch(track, save, false);
}
