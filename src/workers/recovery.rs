use leptos::prelude::*;

/// Tells when a worker that had failed works again, so that the failure's notice can go. It is in context.
#[derive(Clone, Copy, Default)]
pub struct WorkerRecovery {
    failing: StoredValue<Vec<&'static str>>,
    recovered: Trigger,
}

impl WorkerRecovery {
    pub fn on_recovery(self, listener: impl Fn() + 'static) {
        Effect::watch(move || self.recovered.track(), move |_, _, _| listener(), false);
    }

    pub(super) fn record(self, script: &'static str, works: bool) {
        let had_failed = self.failing.read_value().contains(&script);
        match (had_failed, works) {
            (false, false) => self.failing.write_value().push(script),
            (true, true) => {
                self.failing.write_value().retain(|&other| other != script);
                self.recovered.notify();
            }
            _ => {}
        }
    }
}
