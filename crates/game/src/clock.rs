use crate::Millis;

/// Playing time. It never runs backwards, whatever times it is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self { banked: self.elapsed(now), running_since: None };
    }

    pub fn advance_to(&mut self, elapsed: Millis) {
        self.banked = self.banked.max(elapsed);
    }
}
