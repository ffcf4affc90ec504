use leptos::prelude::*;
use nonet_play::Observed;

/// A signal that follows one of `nonet_play`'s observed values.
pub fn observe<T: Clone + PartialEq + Send + Sync + 'static>(observed: &Observed<T>) -> Memo<T> {
    let changed = Trigger::new();
    observed.subscribe(move || changed.notify());
    let observed = StoredValue::new_local(observed.clone());
    Memo::new(move |_| {
        changed.track();
        observed.read_value().get()
    })
}
